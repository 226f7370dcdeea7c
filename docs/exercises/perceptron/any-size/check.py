import numpy as np

from primer_live.checks import expect_function, generate_cases, sample_near_zero, sample_quarters

FIXED_CASES = [
    ([0, 1], [1, 1], -0.5),
    ([0, 0], [1, 1], -0.5),
    ([1, 1, 1], [1, 1, -2], -0.5),
    ([2], [-1], 3),
    ([1, 0, 2, 3], [-1, 5, -1, 2], -2),
    ([1, 1], [1, 1], -2),
    ([0, 0], [1, 1], 0.000001),
]


def make_case(rng, size):
    x, w = sample_quarters(rng, 2, size)
    return x, w, sample_near_zero(rng) - float(w @ x)


def check_answer(answer):
    rows = [*FIXED_CASES, *generate_cases(make_case)]
    cases = [{"x": np.array(x), "w": np.array(w), "b": b} for x, w, b in rows]
    expect_function(answer.perceptron, lambda x, w, b: int(w @ x + b > 0), cases)
