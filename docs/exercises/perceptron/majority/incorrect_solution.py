from nnprimer import Perceptron

vote = Perceptron([1, 1, 1], -2)
