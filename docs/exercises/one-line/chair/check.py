from itertools import product

from nnprimer import Perceptron
from primer_live.checks import expect_instance, expect_outputs


def check_answer(answer):
    p = expect_instance(answer, "p", Perceptron)
    expect_outputs(p, lambda chair, a, b: chair and (a or b), product([0, 1], repeat=3))
