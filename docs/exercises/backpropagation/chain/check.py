import numpy as np

from primer_live.checks import expect_function, generate_cases, sample_quarters


def compute_slope(w, v, x, t):
    def compute_loss(w):
        return (v / (1 + np.exp(-w * x)) - t) ** 2 / 2

    return round((compute_loss(w + 1e-5) - compute_loss(w - 1e-5)) / 2e-5, 7)


def check_answer(answer):
    rows = [(0, 4, 3, 1), (0.5, -2, 1, 0), (-1, 3, -2, 1)]
    rows += generate_cases(lambda rng, _: sample_quarters(rng, 4).tolist())
    cases = [dict(zip("wvxt", row, strict=True)) for row in rows]
    expect_function(answer.slope, compute_slope, cases, tolerance=1e-4)
