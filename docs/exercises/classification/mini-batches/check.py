import numpy as np

from primer_live.checks import expect_close, generate_cases, sample_quarters


def make_case(rng, count):
    x, t = sample_quarters(rng, 2, count)
    return sample_quarters(rng), x, t, rng.choice([0.01, 0.1]), int(rng.integers(1, count + 2))


def check_answer(answer):
    rides = np.array([[1.0, 2, 3, 4], [3, 5, 5, 8]])
    fixed_cases = [(0.0, *rides, 0.05, size) for size in (2, 1, 4, 3)]
    for initial_w, x, t, rate, size in [*fixed_cases, *generate_cases(make_case)]:
        w = initial_w
        for i in range(0, len(x), size):
            w -= rate * ((w * x - t) * x)[i : i + size].mean()
        actual = answer.epoch(initial_w, x.copy(), t.copy(), rate, size)
        expect_close(actual, w, count=len(x), size=size, w=initial_w, x=x, t=t, rate=rate)
