import numpy as np

from primer_live.checks import expect_function, generate_cases

FIXED_CASES = [
    ([[0.1, 0.9], [0.6, 0.4]], 0.8),
    ([[0.2, 0.2, 0.6], [0.3, 0.4, 0.3], [0.5, 0.25, 0.25]], 0.5),
    ([[0.9, 0.1], [0.02, 0.98]], 0.95),
]


def make_case(rng, size):
    Y = rng.dirichlet(np.ones(rng.integers(2, 6)), size)
    return Y, float(rng.choice([Y[0].max(), round(rng.random(), 2)]))


def predict_or_abstain(Y, threshold):
    return [row.argmax() if row.max() >= threshold else -1 for row in Y]


def check_answer(answer):
    cases = [
        {"Y": np.array(Y), "least": threshold}
        for Y, threshold in [*FIXED_CASES, *generate_cases(make_case)]
    ]
    expect_function(answer.careful, predict_or_abstain, cases)
