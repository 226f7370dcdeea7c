from primer_live.checks import expect_true


def check_answer(answer):
    total = answer.first + 1 - 2
    expect_true(total > 1.5, "wrong", total=total)
