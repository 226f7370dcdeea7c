from itertools import pairwise

from primer_live.checks import expect_function, generate_cases


def count_parameters(sizes):
    return sum((inputs + 1) * units for inputs, units in pairwise(sizes))


def make_case(rng, layer_count):
    return rng.integers(1, 3 * layer_count + 2, layer_count + 1).tolist()


def check_answer(answer):
    shapes = [[2, 2, 1], [2, 1], [2, 16, 16, 1], [4, 8, 3], *generate_cases(make_case, max_size=7)]
    expect_function(answer.count, count_parameters, [{"at": sizes} for sizes in shapes])
