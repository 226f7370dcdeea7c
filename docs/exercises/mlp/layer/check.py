import numpy as np

from primer_live.checks import (
    expect_close,
    expect_true,
    generate_cases,
    sample_near_zero,
    sample_quarters,
)


def make_case(rng, size):
    rows, inputs, units = rng.integers(1, size + 2, 3)
    X, W = sample_quarters(rng, rows, inputs), sample_quarters(rng, inputs, units)
    return X, W, [sample_near_zero(rng) - total for total in X[0] @ W]


def check_answer(answer):
    X = np.array([[2, 2], [0, 3], [4, 3], [1, 0]])
    W = np.array([[1, 0, -1], [0, 1, -1]])
    fixed_cases = [(X, W, [-1, -1, 5]), (W, X[:3], [3, 0])]
    for X, W, b in [*fixed_cases, *generate_cases(make_case, count=60, max_size=6)]:
        expected = np.where(X @ W + b > 0, 1, 0)
        actual = answer.layer(X.copy(), W.copy(), np.array(b))
        shapes = {"got": np.shape(actual), "want": expected.shape, "x": X.shape, "w": W.shape}
        expect_true(np.shape(actual) == expected.shape, "shape", **shapes)
        for x, actual_row, expected_row in zip(X, actual, expected, strict=True):
            expect_close(actual_row, expected_row, at=x, W=W, b=b)
