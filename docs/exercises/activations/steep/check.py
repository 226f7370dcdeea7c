from nnprimer import Perceptron, sigmoid
from primer_live.checks import expect_close, show_regions


def check_answer(answer):
    unit = Perceptron([answer.w1, answer.w2], answer.b)
    X, t = [(0, 0), (0, 1), (1, 0), (1, 1)], [0, 1, 1, 1]
    y = sigmoid(unit.weighted_sum(X))
    show_regions(unit, X, t, error_mask=abs(y - t) > 0.01)
    for x, actual, expected in zip(X, y, t, strict=True):
        expect_close(actual, expected, tolerance=0.01, at=x)
