from itertools import product

from nnprimer import Layer, Network, Perceptron, step
from primer_live.checks import expect_instance, expect_outputs


def is_in_star(x1, x2):
    return (x1 > 1 and x2 > 1 and x1 + x2 < 5) or (x1 < 3 and x2 < 3 and x1 + x2 > 3)


def check_answer(answer):
    W = [[1, 0, -1, -1, 0, 1], [0, 1, -1, 0, -1, 1]]
    lines = Layer(W, [-1, -1, 5, 3, 3, -3], step)
    net = Network([lines, expect_instance(answer, "p", Perceptron).as_layer()])
    tips = [(1.3, 1.3), (3.4, 1.3), (1.3, 3.4), (2.7, 2.7), (0.6, 2.7), (2.7, 0.6)]
    gaps = [(2, 0), (0, 2), (3.5, 0.5), (0.5, 3.5), (4, 2), (2, 4)]
    # The output depends only on a point's cell, and this grid has a point in every cell.
    grid = product([k / 2 + 0.2 for k in range(-6, 15)], repeat=2)
    expect_outputs(net, is_in_star, [(2, 2), *tips, *gaps], grid, z=lines)
