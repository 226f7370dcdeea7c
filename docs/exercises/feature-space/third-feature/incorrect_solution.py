from nnprimer import Perceptron


def feature(x1, x2):
    return x1 + x2


p = Perceptron([1, 1, -2], -0.5)
X = [(0, 0), (0, 1), (1, 0), (1, 1)]
for x1, x2 in X:
    z = feature(x1, x2)
    print(x1, x2, "->", p([x1, x2, z]))
