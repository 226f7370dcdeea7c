import numpy as np

from nnprimer import datasets, plot


def shrink(image):
    side = len(image) // 2
    small = np.zeros((side, side))
    for i in range(side):
        for j in range(side):
            y, x = 2 * i, 2 * j
            rows = image[y : y + 1]
            block = rows[:, x : x + 1]
            small[i, j] = block.mean()
    return small


X, t = datasets.mnist()
small = shrink(X[0].reshape(28, 28))
plot.images([small])
plot.show()
