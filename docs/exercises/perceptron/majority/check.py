from itertools import product

from nnprimer import Perceptron
from primer_live.checks import expect_instance, expect_outputs


def check_answer(answer):
    vote = expect_instance(answer, "vote", Perceptron)
    expect_outputs(vote, lambda *votes: sum(votes) >= 2, product([0, 1], repeat=3))
