import numpy as np


def backward(X, W, z, dz):
    delta = np.maximum(dz, 0)
    dW = X.T @ delta
    db = delta.sum(axis=0)
    dX = delta @ W.T
    return dW, db, dX


X = np.array([[1.0, 2.0]])
W = np.array([[1, -1, 2], [0.5, -1, 1]])
b = np.array([0.0, 1.0, -1.0])
z = np.maximum(X @ W + b, 0)
dz = np.array([[1.0, 2.0, -3.0]])
print(backward(X, W, z, dz))
