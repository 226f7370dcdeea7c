import numpy as np

from primer_live.checks import expect_function, generate_cases


def make_case(rng, size):
    """Small cases often omit a class, whose row and column must still be present."""
    classes = int(rng.integers(2, 7))
    return *rng.integers(classes, size=(2, size)), classes


def compute_confusion_matrix(t, y, classes):
    return np.eye(classes)[t].T @ np.eye(classes)[y]


def check_answer(answer):
    rows = [([0, 0, 1, 2], [0, 1, 1, 1], 3), ([1, 1, 1, 0, 0], [0, 0, 1, 0, 0], 2)]
    rows += generate_cases(make_case, max_size=40)
    cases = [{"t": np.array(t), "y": np.array(y), "classes": n} for t, y, n in rows]
    expect_function(answer.confusion, compute_confusion_matrix, cases)
