import numpy as np


def careful(Y, least):
    y = Y.argmax(axis=1)
    y[Y.max(axis=1) > least] = -1
    return y


Y = np.array([[0.1, 0.9], [0.6, 0.4]])
print(careful(Y, 0.8))
