import numpy as np

from primer_live.checks import expect_close, generate_cases, sample_quarters

FIXED_CASES = [
    ("a²", lambda a: a**2, 3.0, 6),
    ("5 − 2a", lambda a: 5 - 2 * a, 0.0, -2),
    ("a³", lambda a: a**3, -1.0, 3),
    ("a²", lambda a: a**2, -200.0, -400),
    ("|a|", abs, 0.01, 1),
    ("|a|", abs, -0.01, -1),
]


def make_case(rng, _):
    k, at = sample_quarters(rng, 2).tolist()
    if rng.random() < 0.5:
        return f"{k:g} sin(a)", lambda a: k * np.sin(a), at, k * np.cos(at)
    return f"{k:g}a² + a", lambda a: k * a**2 + a, at, 2 * k * at + 1


def check_answer(answer):
    for name, f, at, expected in [*FIXED_CASES, *generate_cases(make_case)]:
        expect_close(answer.slope(f, at), expected, tolerance=0.01, f=name, at=at)
