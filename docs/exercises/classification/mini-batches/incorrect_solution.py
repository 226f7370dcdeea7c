import numpy as np


def epoch(w, x, t, rate, size):
    for i in range(0, len(x), size):
        xs = x[i : i + size]
        ts = t[i : i + size]
        delta = w * xs - ts
        slope = np.sum(delta * xs) / size
        w = w - rate * slope
    return w


x = np.array([1, 2, 3, 4])
t = np.array([3, 5, 5, 8])
print(epoch(0, x, t, rate=0.05, size=2))
