from nnprimer import Perceptron

p = Perceptron([2, -1], -1)
