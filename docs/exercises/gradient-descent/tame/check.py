import numpy as np

from primer_live.checks import expect_close


def check_answer(answer):
    x, t, w = np.array([10, 20, 30, 40]), np.array([3, 5, 5, 8]), 0.0
    for _ in range(20):
        w -= answer.rate * np.mean((w * x - t) * x)
    expect_close(w, 0.2, tolerance=0.001)
