import numpy as np


def perceptron(x, w, b):
    a = w @ x + b
    return 1 if a >= 0 else 0


x = np.array([0, 1])
w = np.array([1, 1])
print(perceptron(x, w, -0.5))
