import numpy as np


def softmax(a):
    powers = np.exp(a / a.max())
    return powers / powers.sum()


sums = np.array([2.0, 1.0, -1.0])
print(softmax(sums).round(2))
