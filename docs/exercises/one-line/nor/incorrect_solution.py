from nnprimer import Perceptron

p = Perceptron([-1, -1], -0.5)
