from itertools import combinations, product

import numpy as np
from figure_helpers import (
    CLASSES,
    GREEN,
    INK,
    MUTED,
    ORANGE,
    PAPER,
    SQUARE,
    create_canvas,
    create_panel,
    draw_arrow,
    draw_label,
)
from matplotlib.patches import Polygon, Rectangle

from nnprimer import Layer, Network, Perceptron, datasets, gates, identity, plot, step

X, t = datasets.xor()
hidden, output = gates.XOR.layers
triangle_sides = Layer([[1, 0, -1], [0, 1, -1]], [-1, -1, 5], step)


def moves(name):
    classes = np.where(t == 1, "A", "B")
    return [["$(x_1, x_2)$", "$(z_1, z_2)$", name], *zip(X, hidden(X), classes, strict=True)]


def two_spaces(before, after):
    inputs = plot.points(X, t, ax=create_panel(2.2, 2.35, before), names={})
    features = plot.points(hidden(X), t, ax=create_panel(2.2, 2.35, after), names={})
    features.set(xlabel="z₁", ylabel="z₂")
    for x in X:
        draw_label(inputs, x - (0, 0.25), f"({x[0]:g}, {x[1]:g})")
    features.plot(0, 1, "o", ms=10, mfc="none", mec=MUTED)
    draw_arrow(features, (0.1, 0.9), (0.88, 0.12), color=INK)
    return [[inputs, features]]


def one_line():
    ax = plot.hidden_space(gates.XOR, X, t, ax=create_panel(), names=CLASSES)
    ax.set_title("z₁ − 2z₂ − 0.5 = 0")
    return ax


def strips_to_points():
    inputs = plot.regions(gates.XOR, ax=create_panel(2.2, 2.2), box=SQUARE, names={})
    features = plot.regions(output, ax=create_panel(2.2, 2.2), box=SQUARE, names={})
    features.set(xlabel="z₁", ylabel="z₂")
    for number, x in enumerate([(-0.1, -0.1), (0.5, 0.5), (1.1, 1.1)], start=1):
        circle_style = {"boxstyle": "circle,pad=0.25", "fc": PAPER, "ec": INK}
        draw_label(inputs, x, str(number), bbox=circle_style)
        draw_label(features, hidden(x), str(number), bbox=circle_style)
    return [[inputs, features]]


def bend(before, after):
    panels = []
    for points, symbol, title in [(hidden.weighted_sum(X), "a", before), (hidden(X), "z", after)]:
        ax = plot.points(
            points, t, ax=create_panel(2.2, 2.35, title), box=(-1, 2, -1.8, 1.4), names={}
        )
        ax.plot(*points.T, ":", color=MUTED, zorder=1)
        ax.set(xlabel=f"{symbol}₁", ylabel=f"{symbol}₂")
        panels.append(ax)
    return [panels]


def no_step():
    network = Network([Layer(hidden.weights, hidden.bias, identity), output])
    ax = plot.regions(network, X, t, ax=create_panel(3, 3.4, "2 − x₁ − x₂ = 0"), names=CLASSES)
    misclassified = X[network.classify(X) != t]
    ax.scatter(*misclassified.T, s=420, facecolors="none", edgecolors=INK, linewidths=1.3)
    return ax


def triangle():
    network = Network([triangle_sides, Perceptron([1, 1, 1], -2.5)])
    ax = plot.regions(network, ax=create_panel(3.3, 3.3), box=(-1.5, 7, -1.5, 7), names={})
    for p, q in combinations([(1, 1), (4, 1), (1, 4)], 2):
        ax.axline(p, q, color=INK, lw=0.9)
    for x in [(1.9, 1.8), (-0.3, -0.3), (2.8, -0.3), (-0.3, 2.8), (4, 4), (6.2, 0.2), (0.2, 6.2)]:
        draw_label(ax, x, "".join(map(str, triangle_sides(x))))
    ax.set(xticks=[1, 4], yticks=[1, 4])
    return ax


def cube():
    def project_to_canvas(z):
        return np.array([50, 28]) + np.asarray(z) @ [[120, 0], [52, 40], [0, 120]]

    ax = create_canvas(270, 220)
    corners = np.array(list(product([0, 1], repeat=3)))
    for p, q in combinations(corners, 2):
        if np.abs(p - q).sum() == 1:
            ax.plot(*project_to_canvas([p, q]).T, color=MUTED, lw=0.8)
    ax.add_patch(Polygon(project_to_canvas(1 - np.eye(3) / 2), fc=(ORANGE, 0.25), ec=INK, zorder=2))
    for z in corners[1:]:
        label = int(z.all())
        ax.plot(*project_to_canvas(z), plot.MARKERS[label], color=plot.COLORS[label], ms=10)
        offset = (-19, 10) if z[2] or not z[0] else (20, -8)
        draw_label(ax, project_to_canvas(z) + offset, "".join(map(str, z)))
    for name, z, offset in zip(
        ("z₁", "z₂", "z₃"), np.eye(3), [(0, -12), (10, -6), (-12, 0)], strict=True
    ):
        draw_arrow(ax, project_to_canvas([0, 0, 0]), project_to_canvas(z * 0.55), color=INK)
        draw_label(ax, project_to_canvas(z * 0.55) + offset, name)
    return ax


def pictures():
    row_detectors = Layer([[1, 0], [1, 0], [0, 1], [0, 1]], [-1.5, -1.5], step)
    ax = plot.regions(gates.OR, ax=create_panel(3.6, 3.6), box=(-0.35, 1.35, -0.35, 1.35), names={})
    ax.set(xlabel="z₁", ylabel="z₂")
    images = np.array(list(product([0, 1], repeat=4)))
    for z in X:
        group = images[(row_detectors(images) == z).all(axis=1)]
        offsets = np.array([divmod(i, 3)[::-1] for i in range(len(group))], float)
        for image, centre in zip(group, z + 0.165 * (offsets - offsets.mean(axis=0)), strict=True):
            for pixel, corner in zip(image, [(-1, 0), (0, 0), (-1, -1), (0, -1)], strict=True):
                style = {"fc": GREEN if pixel else PAPER, "ec": INK, "lw": 0.6}
                ax.add_patch(Rectangle(centre + 0.064 * np.array(corner), 0.064, 0.064, **style))
    return ax
