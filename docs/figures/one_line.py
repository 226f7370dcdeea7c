from itertools import product

import matplotlib.pyplot as plt
import numpy as np
from figure_helpers import CLASSES, GREEN, INK, MUTED, SQUARE, create_panel, draw_arrow, draw_label

from nnprimer import Perceptron, gates, plot

X = np.array([[0, 0], [0, 1], [1, 0], [1, 1]])


def plot_perceptron(perceptron, title):
    return plot.regions(perceptron, X, perceptron(X), ax=create_panel(2.2, 2.35, title), names={})


def four_points():
    return plot.points(X, gates.OR(X), ax=create_panel(3, 3.2), names=CLASSES)


def diagram():
    return plot.network(gates.OR)


def worked(name):
    a, y = gates.OR.weighted_sum(X), gates.OR(X)
    sums = [f"{x1} + {x2} − 0.5" for x1, x2 in X]
    header = ["$(x_1, x_2)$", "$x_1 + x_2 + b$", "$a$", "$y$", name]
    return [header, *zip(X, sums, a, y, np.where(y == 1, "A", "B"), strict=True)]


def equal_sums():
    ax = plot.points(X, gates.OR(X), ax=create_panel(), names=CLASSES)
    for total in (0, 0.5, 1, 1.5, 2):
        a = total + gates.OR.bias
        style = {"color": INK, "lw": 1.8} if a == 0 else {"color": MUTED, "lw": 0.8, "ls": ":"}
        ax.axline((total, 0), slope=-1, zorder=1, **style)
        offset = 0.3 if total in (0, 2) else 0
        position = (total / 2 + offset, total / 2 - offset)
        draw_label(ax, position, f"a = {plot.format_number(a)}", backed=True)
    return ax


def regions():
    ax = plot.regions(gates.OR, X, gates.OR(X), ax=create_panel(), names=CLASSES)
    draw_label(ax, (0, -0.3), "a ≤ 0, y = 0")
    draw_label(ax, (0.75, 0.55), "a > 0, y = 1")
    return ax


def and_nand():
    return [[plot_perceptron(gates.AND, "AND"), plot_perceptron(gates.NAND, "NAND")]]


def bias_slides():
    return [
        plot_perceptron(Perceptron([1, 1], b), f"b = {plot.format_number(b)}")
        for b in (0.5, -0.5, -1.5, -2.5)
    ]


def weights_turn():
    panels = []
    for w in np.array([[1, 0], [2, 1], [0, 1], [-1, 1]]):
        ax = create_panel(2.2, 2.35, f"w = ({', '.join(map(plot.format_number, w))})")
        plot.regions(Perceptron(w, 0), ax=ax, box=(-2.6, 2.6, -2.6, 2.6), names={})
        draw_arrow(ax, (0, 0), w, color=INK, lw=1.6)
        panels.append(ax)
    return panels


def play():
    return plot.regions(gates.OR, X, gates.OR(X), ax=create_panel(3, 3.2), names=CLASSES)


def sixteen():
    names = {"0001": "AND", "0111": "OR", "1110": "NAND", "1000": "NOR"}
    names |= {"0110": "XOR", "1001": "XNOR"}
    candidates = product([0, 1, -1], [0, 1, -1], [-2.5, 2.5, -1.5, -0.5, 0.5, 1.5])
    perceptrons_by_outputs = {}
    for w1, w2, b in candidates:
        perceptron = Perceptron([w1, w2], b)
        perceptrons_by_outputs.setdefault(tuple(perceptron(X)), perceptron)
    figure, axes = plt.subplots(4, 4, figsize=(4.4, 5.2))
    for ax, t in zip(axes.flat, product([0, 1], repeat=4), strict=True):
        if t in perceptrons_by_outputs:
            plot.regions(perceptrons_by_outputs[t], X, t, ax=ax, box=SQUARE, names={})
        else:
            plot.points(X, t, ax=ax, box=SQUARE, names={})
            draw_label(ax, (0.5, 0.5), "?", size=14, weight="bold")
            ax.spines[:].set(color=INK, linewidth=2)
        outputs = "".join(map(str, t))
        ax.set(xticks=[], yticks=[], xlabel="", ylabel="")
        ax.set_title(f"{outputs} {names.get(outputs, '')}".strip(), size=10, pad=4)
    return figure


def least_squares(total):
    x, t = np.array([1, 2, 3, 4, 5]), np.array([2, 3, 5, 4, 6])
    panels = []
    for w, b in [(0.5, 3), np.polyfit(x, t, 1)]:
        y = w * x + b
        ax = create_panel(2.2, 2.5, f"y = {w:.2g}x + {b:.2g}")
        ax.axline((0, b), slope=w, color=INK, lw=1.2)
        ax.vlines(x, y, t, color=GREEN, lw=2)
        ax.plot(x, t, "D", color=GREEN, ms=5)
        ax.set(xlim=(0, 6), ylim=(0, 7), xlabel="x", ylabel="y", xticks=x)
        draw_label(ax, (3, 0.6), total.format(sum=f"{np.sum((y - t) ** 2):.3g}"))
        panels.append(ax)
    return [panels]
