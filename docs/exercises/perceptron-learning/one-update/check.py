import numpy as np

from primer_live.checks import expect_close, generate_cases, sample_near_zero, sample_quarters

FIXED_CASES = [
    ((0, 0), 0, (0, 1), 1),
    ((1, 1), 1, (1, 0), 0),
    ((1, 1), 0, (1, 1), 1),
    ((1, 1), -1, (1, 0), 0),
    ((1, -1), 0.5, (-2, 0.5), 1),
    ((1, 1), -3, (1, 1), 0),
]


def make_case(rng, size):
    w, x = sample_quarters(rng, 2, size)
    return w, sample_near_zero(rng) - float(w @ x), x, int(rng.integers(2))


def check_answer(answer):
    for w, b, x, t in [*FIXED_CASES, *generate_cases(make_case)]:
        error = t - int(np.dot(w, x) + b > 0)
        new_w, new_b = answer.update(np.array(w, float), b, np.array(x, float), t)
        expect_close(new_w, np.add(w, np.multiply(error, x)), w=w, b=b, x=x, t=t)
        expect_close(new_b, b + error, "bias", w=w, b=b, x=x, t=t)
