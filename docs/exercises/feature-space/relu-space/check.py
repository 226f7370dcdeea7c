from itertools import product

from nnprimer import Layer, Network, Perceptron, relu
from primer_live.checks import expect_instance, expect_outputs


def check_answer(answer):
    hidden = Layer([[1, 1], [1, 1]], [-0.5, -1.5], relu)
    net = Network([hidden, expect_instance(answer, "p", Perceptron).as_layer()])
    expect_outputs(net, lambda x1, x2: x1 != x2, product([0, 1], repeat=2), z=hidden)
