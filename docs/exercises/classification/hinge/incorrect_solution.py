import numpy as np

from nnprimer import datasets, plot


def hinge_delta(a, t):
    s = np.where(t == 1, 1, -1)
    return np.where(s * a < 0, -s, 0)


def predict(X):
    return np.where(X @ w + b > 0, 1, 0)


X, t = datasets.blobs(n=60, noise=0.5)
w, b = np.zeros(2), 0.0
for _ in range(100):
    delta = hinge_delta(X @ w + b, t)
    w = w - 0.5 * delta @ X / len(X)
    b = b - 0.5 * np.mean(delta)
plot.regions(predict, X, t)
plot.show()
