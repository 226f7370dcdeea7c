import numpy as np


def confusion(t, y, classes):
    shape = (classes, classes)
    table = np.zeros(shape, int)
    for target, answer in zip(t, y, strict=True):
        table[answer, target] += 1
    return table


t, y = [0, 0, 1, 2], [0, 1, 1, 1]
print(confusion(t, y, 3))
