import numpy as np

from primer_live.checks import expect_function, generate_cases, sample_quarters

FIXED_CASES = [
    {"a": np.array([-2, 0.5, 2]), "t": np.array([1, 1, 1])},
    {"a": np.array([-2, -0.5, 2]), "t": np.array([0, 0, 0])},
]


def compute_hinge_delta(a, t):
    s = 2 * t - 1
    return -s * (s * a < 1)


def make_case(rng, count):
    # Near the hinge point but never at it, where the loss has no derivative.
    a = sample_quarters(rng, count) + rng.choice([-0.001, 0.001], count)
    return {"a": a, "t": rng.integers(2, size=count)}


def check_answer(answer):
    expect_function(
        answer.hinge_delta, compute_hinge_delta, [*FIXED_CASES, *generate_cases(make_case)]
    )
