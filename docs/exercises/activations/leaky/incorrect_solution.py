import numpy as np

from nnprimer import plot


def leaky(a):
    return np.maximum(0.1, a)


sums = np.linspace(-3, 3, 61)
plot.curve(sums, leaky(sums))
plot.show()
