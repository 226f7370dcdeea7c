import numpy as np

from primer_live.checks import expect_function, generate_cases, sample_quarters


def make_case(rng, size):
    return sample_quarters(rng, size) * rng.choice([0.001, 1, 1, 1000], size)


def check_answer(answer):
    sums = [(-2.0, 0.0, 3.0), (-50.0, -0.5, 0.05, 50.0), *generate_cases(make_case)]
    cases = [{"at": np.array(a)} for a in sums]
    expect_function(answer.leaky, lambda a: np.maximum(a, 0.1 * a), cases)
