import numpy as np

W = np.full((2, 4), 0.1)
V = np.full((4, 1), -0.1)


def h(a):
    return 1 / (1 + np.exp(-a))


b_hidden, b = np.zeros(4), np.zeros(1)
rows = [[0, 0], [0, 1], [1, 0], [1, 1]]
X = np.array(rows)
t = np.array([[0], [1], [1], [0]])
for _ in range(3000):
    z = h(X @ W + b_hidden)
    y = h(z @ V + b)
    delta = (y - t) * y * (1 - y)
    back = delta @ V.T * z * (1 - z)
    V = V - z.T @ delta
    b = b - delta.sum(axis=0)
    W = W - X.T @ back
    b_hidden = b_hidden - back.sum(axis=0)
print(W.round(2))
print(y.ravel().round(2))
