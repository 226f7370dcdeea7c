"""The ten digits as pen strokes, about 100 units high, with the y axis pointing down."""

import numpy as np


def create_arc(x, y, radius_x, radius_y, start_degrees, end_degrees):
    angles = np.radians(np.linspace(start_degrees, end_degrees, 12))
    return np.c_[x + radius_x * np.cos(angles), y + radius_y * np.sin(angles)].tolist()


DIGITS = [
    [create_arc(30, 50, 30, 50, -90, -460)],
    [[[8, 0], [0, 100]]],
    [[*create_arc(30, 25, 28, 25, 190, 400), [0, 100], [65, 100]]],
    [create_arc(28, 24, 26, 24, 210, 450) + create_arc(28, 74, 32, 26, -90, 150)],
    [[[15, 0], [0, 60], [70, 60]], [[55, 5], [50, 100]]],
    [[[10, 0], [6, 45], *create_arc(28, 69, 32, 31, -130, 150)], [[10, 0], [62, 0]]],
    [[[45, 0], [10, 50], *create_arc(28, 78, 24, 22, 190, -150)]],
    [[[0, 0], [65, 0], [22, 100]]],
    [create_arc(30, 23, 24, 23, 90, 450) + create_arc(30, 73, 30, 27, -90, -450)],
    [[*create_arc(28, 25, 28, 25, 0, -360), [52, 100]]],
]


def fit_strokes(digit, height=100, left=0, top=0):
    return [(np.array(stroke) * height / 100 + [left, top]).tolist() for stroke in DIGITS[digit]]
