from itertools import product

from nnprimer import Network
from primer_live.checks import expect_instance, expect_outputs


def check_answer(answer):
    net = expect_instance(answer, "net", Network)
    expect_outputs(net, lambda x1, x2: x1 == x2, product([0, 1], repeat=2))
