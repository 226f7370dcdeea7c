import matplotlib.pyplot as plt
import numpy as np
from figure_helpers import (
    GREEN,
    INK,
    MUTED,
    create_canvas,
    create_panel,
    draw_arrow,
    draw_label,
    draw_node,
)
from matplotlib.patches import Rectangle

from nnprimer import Classifier, Layer, Network, Perceptron, datasets, identity, plot, relu, step

X = np.array([[2, 2], [0, 3], [4, 3], [3, 0]])
W, b = np.array([[1, 0, -1], [0, 1, -1]]), np.array([-1, -1, 5])

lines = Layer([[1, 0, -1, -1, 0, 1], [0, 1, -1, 0, -1, 1]], [-1, -1, 5, 3, 3, -3], step)
triangles = Layer([[1, 0], [1, 0], [1, 0], [0, 1], [0, 1], [0, 1]], [-2.5, -2.5], step)
star = Network([lines, triangles, Layer([[1], [1]], [-0.5], step)])


def draw_matrix(ax, left, top, values, highlighted=np.s_[:0], cell_size=26):
    """Draw `values` as a grid, and emphasise the cells that the index `highlighted` selects."""
    is_highlighted = np.zeros(values.shape, bool)
    is_highlighted[highlighted] = True
    for (row, column), value in np.ndenumerate(values):
        corner = np.array([left + cell_size * column, top - cell_size * (row + 1)])
        plain = {"fc": "none", "ec": MUTED, "lw": 0.6}
        bold = {"fc": (GREEN, 0.2), "ec": INK, "lw": 1.5, "zorder": 2}
        style = bold if is_highlighted[row, column] else plain
        ax.add_patch(Rectangle(corner, cell_size, cell_size, **style))
        draw_label(ax, corner + cell_size / 2, plot.format_number(value), size=11)


def weights_as_table():
    ax = create_canvas(300, 160)
    inputs = [draw_node(ax, (20, 115 - 70 * i), name) for i, name in enumerate(["x₁", "x₂"])]
    units = [draw_node(ax, (135, 135 - 55 * j), name) for j, name in enumerate(["z₁", "z₂", "z₃"])]
    for (i, j), weight in np.ndenumerate(W):
        if j == 2:
            text, fraction = plot.format_number(weight), 0.72 if i == 0 else 0.45
            draw_arrow(ax, inputs[i], units[j], text, fraction, color=GREEN, lw=2)
        else:
            draw_arrow(ax, inputs[i], units[j], lw=0.7)
    draw_matrix(ax, 212, 100, W, np.s_[:, 2])
    draw_label(ax, (251, 32), "W", size=12)
    for i, name in enumerate(["x₁", "x₂"]):
        draw_label(ax, (199, 87 - 26 * i), name)
    for j, name in enumerate(["z₁", "z₂", "z₃"]):
        draw_label(ax, (225 + 26 * j, 111), name)
    return ax


def product():
    ax = create_canvas(260, 225)
    draw_matrix(ax, 55, 138, X, np.s_[2])
    draw_matrix(ax, 135, 218, W, np.s_[:, 2])
    draw_matrix(ax, 135, 138, X @ W, np.s_[2, 2])
    draw_arrow(ax, (109, 73), (133, 73), color=INK)
    draw_arrow(ax, (200, 164), (200, 140), color=INK)
    for position, name in [((38, 86), "X"), ((118, 192), "W"), ((235, 86), "XW")]:
        draw_label(ax, position, name, size=12)
    draw_label(ax, (134, 14), "4 × (−1) + 3 × (−1) = −7", size=11)
    return ax


def bias_and_step():
    ax = create_canvas(310, 165)
    stages = {"XW": X @ W, "XW + b": X @ W + b, "Z": step(X @ W + b)}
    for i, (name, values) in enumerate(stages.items()):
        draw_matrix(ax, 4 + 112 * i, 128, values, np.s_[2, 2])
        draw_label(ax, (43 + 112 * i, 11), name, size=12)
    for left, name in [(85, "+ b"), (197, "h")]:
        draw_arrow(ax, (left, 76), (left + 28, 76), color=INK)
        draw_label(ax, (left + 14, 89), name, size=11)
    draw_label(ax, (155, 148), f"b = ({', '.join(map(plot.format_number, b))})", size=11)
    return ax


def plot_region_row(title, models, height):
    figure, axes = plt.subplots(1, len(models), figsize=(4.4, height), squeeze=False)
    figure.suptitle(title, size=10.5)
    for ax, model in zip(axes.flat, models, strict=True):
        plot.regions(model, ax=ax, box=(-0.5, 4.5, -0.5, 4.5), names={})
        ax.set(xticks=[], yticks=[], xlabel="", ylabel="")
    return figure


def split_into_units(layer):
    return [Perceptron(w, bias) for w, bias in zip(layer.weights.T, layer.bias, strict=True)]


def shapes(first, second, third):
    triangle_networks = [Network([lines, unit]) for unit in split_into_units(triangles)]
    return [
        plot_region_row(first, split_into_units(lines), 1.1),
        plot_region_row(second, triangle_networks, 1.8),
        plot_region_row(third, [star], 2.2),
    ]


def three_layers():
    return plot.network(star)


def compute_target(x):
    return 2 + np.sin(1.7 * x) + 0.5 * np.cos(3.1 * x)


def build_interpolator(knots):
    """Return the ReLU network that interpolates `compute_target` linearly between `knots`."""
    slopes = np.diff(compute_target(knots)) / np.diff(knots)
    hidden = Layer(np.ones((1, len(slopes))), -knots[:-1], relu)
    output = Layer(np.diff(slopes, prepend=0)[:, None], compute_target(knots[:1]), identity)
    return Network([hidden, output])


def kinks_frames(says):
    x, knots, frames = np.linspace(0, 5, 101), np.array([0.0, 5.0]), []
    for units in range(1, 21):
        y = build_interpolator(knots)(x[:, None]).ravel()
        errors = np.abs(y - compute_target(x))
        picture = plot.Picture((0, 5, 0, 4), kind="chart", xlabel="x", ylabel="y")
        picture.line(np.column_stack([x, compute_target(x)]), dash="--")
        picture.line(np.column_stack([x, y]), color=1, width=2)
        picture.points(np.column_stack([knots, compute_target(knots)])[:-1], color=1, size=5)
        frames.append((picture, says.format(units=units, miss=f"{errors.max():.2f}")))
        knots = np.sort([*knots, x[errors.argmax()]])
    return frames, 4


def kinks(says):
    frames, initial_index = kinks_frames(says)
    return plot.paint(frames[initial_index][0], ax=create_panel(3.9, 2.6))


def spirals():
    points, t = datasets.spirals(n=400)
    model = Classifier(hidden=(32, 32), activation="tanh").fit(points, t)
    return plot.regions(model, points[:250], t[:250], ax=create_panel(3.4, 3.4), names={})
