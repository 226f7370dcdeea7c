import numpy as np
from figure_helpers import (
    BLUE,
    FAINT,
    INK,
    MUTED,
    ORANGE,
    PAPER,
    create_canvas,
    create_panel,
    draw_arrow,
    draw_label,
    draw_node,
)
from matplotlib.patches import FancyBboxPatch, Rectangle

from nnprimer import datasets, gates, plot

X, _ = datasets.xor()
HIGHLIGHT = {"color": ORANGE, "lw": 2}


def draw_inputs(ax, target, along=0.4, **bias_style):
    bias_node = draw_node(ax, (22, 140), "1", fc=FAINT, **bias_style)
    draw_arrow(ax, bias_node, target, "b", along, **bias_style)
    draw_arrow(ax, draw_node(ax, (22, 82), "x₁"), target, "w₁", along)
    draw_arrow(ax, draw_node(ax, (22, 24), "x₂"), target, "w₂", along)


def draw_unit_outline(ax, centre_y):
    corner, box_style = (128, centre_y - 52), "round,pad=0,rounding_size=52"
    ax.add_patch(FancyBboxPatch(corner, 168, 104, box_style, fc="none", ec=INK, lw=1.2))


def with_threshold():
    ax = create_canvas(300, 110)
    y = draw_node(ax, (212, 55), "y", radius=22)
    draw_arrow(ax, draw_node(ax, (62, 86), "x₁"), y, "w₁")
    draw_arrow(ax, draw_node(ax, (62, 24), "x₂"), y, "w₂")
    draw_label(ax, (212, 20), "θ", size=12)
    return ax


def with_bias():
    ax = create_canvas(300, 164)
    ax.set_xlim(-40, 260)
    draw_inputs(ax, draw_node(ax, (172, 82), "y", radius=22), along=0.5, **HIGHLIGHT)
    return ax


def with_sum():
    ax = create_canvas(300, 164)
    draw_unit_outline(ax, 82)
    a = draw_node(ax, (156, 82), "a", **HIGHLIGHT)
    draw_inputs(ax, a)
    for side, condition, output in [(1, "a ≤ 0", "y = 0"), (-1, "a > 0", "y = 1")]:
        draw_arrow(ax, a, (240, 82 + 21 * side), **HIGHLIGHT)
        draw_label(ax, (200, 82 + 27 * side), condition, size=11)
        draw_label(ax, (262, 82 + 22 * side), output, size=11)
    return ax


def with_activation():
    ax = create_canvas(300, 164)
    draw_unit_outline(ax, 82)
    a = draw_node(ax, (156, 82), "a")
    draw_inputs(ax, a)
    draw_arrow(ax, a, draw_node(ax, (268, 82), "y"), **HIGHLIGHT)
    draw_label(ax, (212, 96), "h( )", size=12)
    return ax


def the_step():
    ax = create_panel(3.9, 2.3)
    ax.plot([-2, 0], [0, 0], "o-", color=BLUE, lw=2, markevery=[1])
    ax.plot([0, 2], [1, 1], "o-", color=BLUE, lw=2, markevery=[0], mfc=PAPER)
    ax.plot([0, 0], [0, 1], ":", color=MUTED, zorder=1)
    sums, outputs = gates.OR.weighted_sum(X), gates.OR(X)
    ax.plot(sums, outputs, "D", color=ORANGE)
    for (x1, x2), a, y in zip(X, sums, outputs, strict=True):
        draw_label(ax, (a, y + (-0.17 if x1 > x2 else 0.17)), f"({x1:g}, {x2:g})")
    ax.set(xlim=(-2, 2), ylim=(-0.2, 1.35), xlabel="a", ylabel="h(a)")
    ax.set(xticks=range(-2, 3), yticks=[0, 1])
    return ax


def whole():
    names = {0: "y = 0", 1: "y = 1"}
    plane = plot.regions(gates.OR, X, gates.OR(X), ax=create_panel(3, 3.2), names=names)
    return plane, plot.network(gates.OR, ax=create_panel(3, 2.4))


def many_inputs():
    ax = create_canvas(300, 200)
    draw_unit_outline(ax, 100)
    a = draw_node(ax, (156, 100), "Σ", **HIGHLIGHT)
    draw_arrow(ax, draw_node(ax, (22, 180), "1", fc=FAINT), a, "b", 0.4)
    for index, height in [("₁", 134), ("₂", 88), ("ₙ", 20)]:
        draw_arrow(ax, draw_node(ax, (22, height), f"x{index}"), a, f"w{index}", 0.4)
    draw_label(ax, (22, 54), "⋮", size=13)
    sum_node = draw_node(ax, (204, 100), "a")
    draw_arrow(ax, a, sum_node)
    draw_arrow(ax, sum_node, draw_node(ax, (272, 100), "y"))
    draw_label(ax, (238, 114), "h( )", size=11)
    return ax


def dot_product():
    ax = create_canvas(300, 160)
    w, x = np.array([1, 1, -2]), np.array([1, 1, 1])
    x_positions = [58, 118, 178]
    for height, row, color in [(138, w, BLUE), (88, x, BLUE), (24, w * x, ORANGE)]:
        for cell_x, value in zip(x_positions, row, strict=True):
            ax.add_patch(Rectangle((cell_x - 17, height - 14), 34, 28, fc="none", ec=color, lw=1.5))
            draw_label(ax, (cell_x, height), plot.format_number(value), size=11)
    for cell_x, sign in zip(x_positions, "++=", strict=True):
        draw_label(ax, (cell_x, 113), "×", size=12)
        draw_arrow(ax, (cell_x, 70), (cell_x, 42))
        draw_label(ax, (cell_x + 30, 24), sign, size=12)
    draw_label(ax, (20, 138), "w", size=12, weight="bold")
    draw_label(ax, (20, 88), "x", size=12, weight="bold")
    draw_label(ax, (245, 50), "w · x", size=12, weight="bold")
    draw_node(ax, (245, 24), str(w @ x), **HIGHLIGHT)
    return ax


def four_days():
    header = ["$x_1$", "$x_2$", "$w_1 x_1 + w_2 x_2$", "$y$"]
    return [header, *zip(*X.T, X @ gates.OR.weights, gates.OR(X), strict=True)]
