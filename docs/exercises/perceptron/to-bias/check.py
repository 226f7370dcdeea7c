from primer_live.checks import expect_close


def check_answer(answer):
    expect_close(-answer.b, 2.5)
