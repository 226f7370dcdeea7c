import numpy as np

from primer_live.checks import expect_close, expect_true, generate_cases, sample_quarters

FIXED_CASE = (
    np.array([[1.0, 2], [-1, 0.5], [2, -1], [0.5, 1]]),
    np.array([[1.0, -1, 2], [0.5, -1, 1]]),
    np.array([0.25, 1.25, -1]),
    np.array([[1.0, 2, -3], [2, -1, 1], [-2, 0.5, 1], [3, 1, 2]]),
)


def make_case(rng, size):
    rows, inputs, units = rng.integers(1, size + 2, 3)
    X, W = sample_quarters(rng, rows, inputs), sample_quarters(rng, inputs, units)
    # The first sample's sums are near 0 but never 0, where ReLU has no derivative.
    b = rng.choice([-1, -0.001, 0.001, 0.1], units) + 0.0001 - X[0] @ W
    return X, W, b, sample_quarters(rng, rows, units)


def check_answer(answer):
    for X, W, b, dz in [FIXED_CASE, *generate_cases(make_case, count=60, max_size=6)]:
        z = np.maximum(X @ W + b, 0)
        delta = np.where(z > 0, dz, 0)
        expected_gradients = {"dW": X.T @ delta, "db": delta.sum(axis=0), "dX": delta @ W.T}
        dW, db, dX = answer.backward(X.copy(), W.copy(), z, dz.copy())
        for (name, expected), actual in zip(expected_gradients.items(), (dW, db, dX), strict=True):
            is_same_shape = np.squeeze(actual).shape == expected.squeeze().shape
            expect_true(
                is_same_shape, "shape", name=name, got=np.shape(actual), want=expected.shape
            )
            expect_close(actual, expected, tolerance=1e-4, name=name)
