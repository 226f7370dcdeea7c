"""Figures for numpy.md. A module named numpy.py would shadow NumPy in this directory."""

import numpy as np

from nnprimer import plot


def broadcasting():
    X, row = np.array([[1, 2, 3], [4, 5, 6]]), np.array([10, 20, 30])
    picture = plot.Picture(kind="diagram", size=(300, 60))
    matrices = [X, np.broadcast_to(row, X.shape), X + row]
    for k, matrix in enumerate(matrices):
        for (i, j), value in np.ndenumerate(matrix):
            x, y, is_broadcast = 3 + 108 * k + 26 * j, 30 - 26 * i, k == 1 and i > 0
            cell = [(x, y), (x + 26, y), (x + 26, y + 26), (x, y + 26)]
            picture.area([cell], None if is_broadcast else k, edge="faint" if is_broadcast else k)
            picture.label((x + 13, y + 13), value, "muted" if is_broadcast else "ink", size=11)
    return plot.paint(picture.label((96, 30), "+", size=14).label((204, 30), "=", size=14))
