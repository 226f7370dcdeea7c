import numpy as np


def slope(w, v, x, t):
    z = 1 / (1 + np.exp(-w * x))
    y = v * z
    return (y - t) * z * (1 - z) * x


print(slope(w=0, v=4, x=3, t=1))
