import numpy as np
from figure_helpers import (
    BLUE,
    CLASSES,
    INK,
    PAPER,
    SQUARE,
    create_canvas,
    create_panel,
    draw_label,
)
from matplotlib.patches import Circle, Polygon

from nnprimer import Perceptron, datasets, gates, plot

X, t = datasets.xor()


def four_points():
    return plot.points(X, t, ax=create_panel(3, 3.2), names=CLASSES)


def lines_that_fail(wrong):
    perceptrons = [gates.OR, gates.NAND, Perceptron([1, -1], -0.5), Perceptron([0, 1], -0.5)]
    panels = []
    for perceptron in perceptrons:
        misclassified = X[perceptron(X) != t]
        ax = create_panel(2.2, 2.35, wrong.format(count=len(misclassified)))
        plot.regions(perceptron, X, t, ax=ax, names={})
        ax.scatter(*misclassified.T, s=420, facecolors="none", edgecolors=INK, linewidths=1.3)
        panels.append(ax)
    return panels


def each_line():
    hidden = gates.XOR.layers[0]
    panels = []
    for z, weights, bias in zip(("z₁", "z₂"), hidden.weights.T, hidden.bias, strict=True):
        ax = create_panel(2.2, 2.35, f"x₁ + x₂ = {-bias}")
        plot.regions(Perceptron(weights, bias), X, t, ax=ax, names={})
        draw_label(ax, (-0.1, -0.33), f"{z} = 0")
        draw_label(ax, (1.1, 1.33), f"{z} = 1")
        panels.append(ax)
    return [panels]


def band():
    ax = plot.regions(gates.XOR, X, t, ax=create_panel(), box=SQUARE, names=CLASSES)
    for position in [(-0.12, -0.3), (0.5, 0.5), (1.1, 1.3)]:
        z1, z2 = gates.XOR.layers[0](position)
        draw_label(ax, position, f"z = ({z1}, {z2})")
    return ax


def network():
    return plot.network(gates.XOR)


def one_input():
    return plot.network(gates.XOR, [1, 1])


def both_layers():
    inputs = plot.regions(gates.XOR, X, t, ax=create_panel(3, 3.2), names=CLASSES)
    features = plot.hidden_space(gates.XOR, X, t, ax=create_panel(3, 3.2), names=CLASSES)
    return inputs, features


def worked(name):
    trace = gates.XOR.trace(X)
    (hidden_a, a), (z, y) = trace.sums, trace.outputs
    header = ["$(x_1, x_2)$", "$a_1$", "$a_2$", "$(z_1, z_2)$", "$a$", "$y$", name]
    classes = np.where(y[:, 0] == 1, "A", "B")
    return [header, *zip(X, *hidden_a.T, z, a[:, 0], y[:, 0], classes, strict=True)]


def draw_gate(ax, position, name):
    """Draw a logic gate's symbol, 56 × 44 points, centred on `position`."""
    y_unit = np.linspace(-1, 1, 31)
    if name == "OR":
        front, back = 28 - 56 * np.abs(y_unit) ** 2.5, -20 - 8 * y_unit**2
    else:
        front, back = 6 + 22 * np.sqrt(1 - y_unit**2), np.full_like(y_unit, -28)
    outline = np.column_stack([[*front, *back], [*22 * y_unit, *-22 * y_unit]])
    style = {"fc": PAPER, "ec": BLUE, "lw": 1.8, "zorder": 2.5}
    ax.add_patch(Polygon(outline + position, **style))
    if name == "NAND":
        ax.add_patch(Circle(np.add(position, (32, 0)), 4, **style))
    draw_label(ax, position, name)


def circuit():
    ax = create_canvas(300, 140)
    wires = [
        [(28, 116), (120, 116)],
        [(66, 116), (66, 46), (120, 46)],
        [(28, 24), (120, 24)],
        [(48, 24), (48, 94), (120, 94)],
        [(120, 105), (184, 105), (184, 81), (230, 81)],
        [(120, 35), (184, 35), (184, 59), (230, 59)],
        [(230, 70), (278, 70)],
    ]
    for wire in wires:
        ax.plot(*np.transpose(wire), color=INK, lw=1.2)
    ax.plot([66, 48], [116, 24], "o", color=INK, ms=5)
    for position, name in [((120, 105), "OR"), ((120, 35), "NAND"), ((230, 70), "AND")]:
        draw_gate(ax, position, name)
    names = {"x₁": (16, 116), "x₂": (16, 24), "z₁": (172, 116), "z₂": (172, 24), "y": (288, 70)}
    for name, position in names.items():
        draw_label(ax, position, name, size=11)
    return ax


def circuit_table():
    Z = np.column_stack([gates.OR(X), gates.NAND(X)])
    header = ["$(x_1, x_2)$", "$z_1$ (OR)", "$z_2$ (NAND)", "$y$ (AND)"]
    return [header, *zip(X, *Z.T, gates.AND(Z), strict=True)]
