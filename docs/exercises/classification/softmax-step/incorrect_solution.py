import numpy as np


def softmax(A):
    top = A.max(axis=1, keepdims=True)
    E = np.exp(A - top)
    total = E.sum(axis=1, keepdims=True)
    return E / total


def gradient(W, b, X, T):
    Y = softmax(X @ W + b)
    delta = Y - T
    dW = X.T @ delta
    db = delta.sum(axis=0)
    return dW, db


X = np.array([[1.0, 2.0], [0.0, -1.0]])
T = np.array([[0, 1, 0], [1, 0, 0]])
W, b = np.zeros((2, 3)), np.zeros(3)
dW, db = gradient(W, b, X, T)
print(dW.round(2))
print(db.round(2))
