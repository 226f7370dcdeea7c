import numpy as np


def layer(X, W, b):
    a = X @ W - b
    return np.where(a > 0, 1, 0)
