import numpy as np

rate = 0.01

x = np.array([10, 20, 30, 40])
t = np.array([3, 5, 5, 8])
w = 0
for _ in range(20):
    slope = np.mean((w * x - t) * x)
    w = w - rate * slope
print(w)
