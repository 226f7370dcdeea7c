import numpy as np


def update(w, b, x, t):
    y = 1 if w @ x + b > 0 else 0
    return w + (t - y) * x, b


w = np.array([0, 0])
x = np.array([0, 1])
print(update(w, 0, x, 1))
