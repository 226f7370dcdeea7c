import numpy as np

from primer_live.checks import expect_close, expect_true, generate_cases, sample_quarters

FIXED_CASE = (
    np.zeros((2, 3)),
    np.zeros(3),
    np.array([[1.0, 2], [0, -1]]),
    np.array([[0.0, 1, 0], [1, 0, 0]]),
)


def make_case(rng, size):
    rows, inputs, classes = rng.integers(1, size + 2, 3) + np.array([0, 0, 1])
    W, b = sample_quarters(rng, inputs, classes), sample_quarters(rng, classes)
    T = np.eye(classes)[rng.integers(classes, size=rows)]
    return W, b, sample_quarters(rng, rows, inputs), T


def check_answer(answer):
    for W, b, X, T in [FIXED_CASE, *generate_cases(make_case, count=60, max_size=6)]:
        powers = np.exp(X @ W + b)
        delta = (powers / powers.sum(axis=1, keepdims=True) - T) / len(X)
        expected_gradients = {"dW": X.T @ delta, "db": delta.sum(axis=0)}
        dW, db = answer.gradient(W.copy(), b.copy(), X.copy(), T.copy())
        for (name, expected), actual in zip(expected_gradients.items(), (dW, db), strict=True):
            is_same_shape = np.squeeze(actual).shape == expected.squeeze().shape
            expect_true(
                is_same_shape, "shape", name=name, got=np.shape(actual), want=expected.shape
            )
            expect_close(actual, expected, tolerance=1e-4, name=name, count=len(X))
