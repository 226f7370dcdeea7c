from itertools import product

from nnprimer import Network
from primer_live.checks import expect_instance, expect_outputs, generate_cases, sample_quarters


def is_in_square(*x):
    return min(x) > 1 and max(x) < 3


def check_answer(answer):
    net = expect_instance(answer, "net", Network)
    edges = [edge + offset for offset in (0.05, -0.05, 0.0001, -0.0001) for edge in (1, 3)]
    extra_points = [
        *product([2, 0, 4, *edges, -10, 10, -1000, 1000], repeat=2),
        *generate_cases(lambda rng, size: 2.01 + sample_quarters(rng, 2, max_abs=size), count=600),
    ]
    expect_outputs(net, is_in_square, [(2, 2), (2, 0), (2, 4), (0, 2), (4, 2)], extra_points)
