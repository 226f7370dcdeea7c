import numpy as np

from primer_live.checks import expect_function, generate_cases, sample_quarters

FIXED_CASES = [
    ([[40, 3000], [50, 5000]], [[45, 6000], [55, 4000]]),
    ([[-7, 1], [-1, 1], [1, 5], [7, 5]], [[10, 1], [-5, 4]]),
    ([[0, 1], [0, 1], [0, 1], [0, 1], [5, 11]], [[3, 3]]),
]


def make_case(rng, size):
    columns, new_row_count = rng.integers(1, 5, 2)
    scale = rng.choice([0.1, 1, 100], columns)
    train = sample_quarters(rng, size + 1, columns)
    train[rng.integers(size + 1)] += 7  # skews each column, and makes it non-constant
    return train * scale, sample_quarters(rng, new_row_count, columns, max_abs=20) * scale


def standardize_columns(train, new):
    return (new - train.mean(axis=0)) / train.std(axis=0)


def check_answer(answer):
    pairs = [*FIXED_CASES, *generate_cases(make_case)]
    cases = [{"train": np.array(a, float), "new": np.array(b, float)} for a, b in pairs]
    # The tolerance allows an epsilon in the divisor.
    expect_function(answer.standardise, standardize_columns, cases, tolerance=0.001)
