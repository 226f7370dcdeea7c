from primer_live.checks import expect_close


def check_answer(answer):
    expect_close(answer.layers, 3)
    expect_close(answer.hidden_layers, 2, message_key="hidden")
    expect_close(answer.weights, 41, message_key="weights")
