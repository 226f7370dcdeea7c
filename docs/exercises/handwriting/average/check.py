import numpy as np

from primer_live.checks import expect_function, generate_cases, sample_quarters

FIXED_CASES = [
    ([[0.0, 6], [9, 1], [3, 0], [5, 4], [9, 0]], [7, 2, 7, 2, 7], digit) for digit in (7, 2)
]


def make_case(rng, size):
    t = rng.integers(0, 10, 3 * size)
    return sample_quarters(rng, len(t), rng.integers(2, 6)), t, int(rng.choice(t))


def compute_average(X, t, digit):
    return (t == digit) @ X / np.sum(t == digit)


def check_answer(answer):
    rows = [*FIXED_CASES, *generate_cases(make_case)]
    cases = [{"X": np.array(X), "t": np.array(t), "digit": digit} for X, t, digit in rows]
    expect_function(answer.average, compute_average, cases)
