import numpy as np

from nnprimer import Perceptron
from primer_live.checks import expect_close, expect_instance, show_regions


def check_answer(answer):
    p = expect_instance(answer, "p", Perceptron)
    # Both sums are linear, so three points determine them. A distant one amplifies small errors.
    X = np.array([(0, 0), (1, 0), (0, 1), (-1, 0), (0, -1), (1000, -3000)])
    x1, x2 = X.T
    expected_sums = 2 * (x1 + 2 * x2 + 1) + (3 * x1 - x2 - 2) + 1
    error_mask = abs(p.weighted_sum(X) - expected_sums) > 1e-6
    show_regions(p, X[:-1], np.where(expected_sums > 0, 1, 0)[:-1], error_mask[:-1])
    for x, expected in zip(X, expected_sums, strict=True):
        expect_close(p.weighted_sum(x), expected, at=x)
