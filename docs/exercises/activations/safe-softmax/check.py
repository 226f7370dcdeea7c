import numpy as np

from nnprimer import softmax
from primer_live.checks import expect_function, generate_cases, sample_quarters

FIXED_CASES = [(2, 1, -1), (1000, 999), (-1000, -1001, -1002), (1000, -1000), (-1000, 1000)]


def make_case(rng, size):
    """Return sums in one tight cluster, or in several that are far apart."""
    cluster_centres = rng.choice([0, -1000, 1000, -50_000, 50_000], rng.integers(1, 4))
    return rng.choice(cluster_centres, size) + sample_quarters(rng, size, max_abs=8)


def check_answer(answer):
    cases = [{"at": np.array(a, float)} for a in [*FIXED_CASES, *generate_cases(make_case)]]
    expect_function(answer.softmax, softmax, cases)
