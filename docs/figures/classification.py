import numpy as np
from figure_helpers import (
    BLUE,
    GREEN,
    INK,
    MUTED,
    ORANGE,
    create_canvas,
    create_panel,
    draw_arrow,
    draw_label,
    draw_node,
)

from nnprimer import Classifier, Layer, datasets, plot, sigmoid, softmax
from nnprimer.optimizers import SGD, Adam

RIDES = np.array([(1, 3), (2, 5), (3, 5), (4, 8)])


def compute_squared_loss(a):
    """Return the loss for a target of 1, and its derivative δ with respect to a."""
    y = sigmoid(a)
    return (y - 1) ** 2 / 2, (y - 1) * y * (1 - y)


def compute_log_loss(a):
    y = sigmoid(a)
    return -np.log(y), y - 1


def create_tangent_picture(title, loss, y_max, a):
    sums, offsets, (height, delta) = np.linspace(-7, 5, 61), np.array([-1.5, 1.5]), loss(a)
    picture = plot.Picture((-7, 5, -y_max / 10, y_max), title=title, xlabel="a", ylabel="L")
    picture.line(np.column_stack([sums, loss(sums)[0]]), 0)
    picture.line(np.column_stack([a + offsets, height + delta * offsets]), dash="--")
    return picture.points([(a, height)], 1)


def create_tangent_pictures(squared, cross_entropy, a):
    return [
        create_tangent_picture(squared, compute_squared_loss, 1, a),
        create_tangent_picture(cross_entropy, compute_log_loss, 7, a),
    ]


def two_losses(squared, cross_entropy, **_):
    pictures = create_tangent_pictures(squared, cross_entropy, -4)
    return [[plot.paint(picture, ax=create_panel(2.2, 2.3)) for picture in pictures]]


def two_losses_frames(squared, cross_entropy, result):
    frames = []
    for a in np.arange(-12, 9) / 2:
        text = result.format(
            a=plot.format_number(a),
            squared=plot.format_number(compute_squared_loss(a)[1], ".3f"),
            cross_entropy=plot.format_number(compute_log_loss(a)[1], ".3f"),
        )
        frames.append((create_tangent_pictures(squared, cross_entropy, a), text))
    return frames, 4


def two_links(nudge):
    ax, y = create_canvas(290, 105), sigmoid(0)
    derivatives = [y * (1 - y), -1 / y]
    nodes = [draw_node(ax, (35 + 110 * i, 68), name) for i, name in enumerate("ayL")]
    for i, derivative in enumerate(derivatives):
        draw_arrow(ax, nodes[i], nodes[i + 1])
        factor = f"{derivative:g}" if derivative > 0 else f"({plot.format_number(derivative)})"
        draw_label(ax, (90 + 110 * i, 83), f"× {factor}", size=11)
    for i, change in enumerate(np.cumprod([0.01, *derivatives])):
        text = plot.format_number(change, "+g")
        draw_label(ax, (35 + 110 * i, 38), text, color=ORANGE, weight="bold", size=11)
    draw_label(ax, (145, 14), nudge, color=ORANGE)
    return ax


def pushes(cat, dog, bird):
    y, t, ax = softmax([2, 1, -2]), np.array([0, 1, 0]), create_canvas(310, 175)
    for i, (title, values) in enumerate({"y": y, "t": t, "δ = y − t": y - t}.items()):
        x_positions = 19 + 105 * i + 31 * np.arange(3)
        ax.bar(x_positions, 62 * values, 22, bottom=78, color=[BLUE, ORANGE, GREEN])
        ax.plot([x_positions[0] - 15, x_positions[2] + 15], [78, 78], color=MUTED, lw=0.8)
        draw_label(ax, (x_positions[1], 166), title, size=11)
        for x, value, name in zip(x_positions, values, (cat, dog, bird), strict=True):
            label_y = 78 + 62 * value + (8 if value >= 0 else -8)
            draw_label(ax, (x, label_y), plot.format_number(round(value, 2)))
            draw_label(ax, (x, 9), name, color=MUTED)
    return ax


def three_classes():
    X, t = datasets.blobs(n=150, noise=0.5, classes=3)
    W, b = np.zeros((2, 3)), np.zeros(3)
    for _ in range(101):
        delta = (softmax(X @ W + b) - np.eye(3)[t]) / len(X)
        W, b = W - 0.5 * X.T @ delta, b - 0.5 * delta.sum(axis=0)
    return plot.regions(Layer(W, b, softmax), X, t, ax=create_panel(3, 3.2))


def plot_loss_contours(title):
    """Return a contour plot, over w and b, of the loss on chapter 9's four rides."""
    ax = create_panel(2.2, 2.35, title)
    w, b = np.meshgrid(np.linspace(-0.3, 2.7, 45), np.linspace(-0.4, 2.6, 45))
    loss = sum((w * x + b - t) ** 2 for x, t in RIDES) / 8
    ax.contour(w, b, loss, [0.25, 0.4, 1, 2.5, 5, 9, 14], colors=BLUE, linewidths=0.7, alpha=0.6)
    ax.plot(1.5, 1.5, "x", color=INK, ms=8, mew=1.8, zorder=3)
    ax.plot(0, 0, "o", color=INK, mfc="none", ms=9)
    ax.set(xlabel="w", ylabel="b", xticks=[0, 1, 2], yticks=[0, 1, 2], aspect=1)
    return ax


def optimisers():
    panels = []
    for title, optimizer_class, learning_rate in [("SGD", SGD, 0.06), ("Adam", Adam, 0.06)]:
        rng, parameters = np.random.default_rng(0), np.zeros(2)
        optimizer, path = optimizer_class(), [parameters.copy()]
        for _ in range(15):
            for x, t in rng.permutation(RIDES):
                inputs = np.array([x, 1.0])
                optimizer.step(parameters, (inputs @ parameters - t) * inputs, learning_rate)
                path.append(parameters.copy())
        ax = plot_loss_contours(title)
        ax.plot(*np.transpose(path), "-o", color=ORANGE, lw=0.9, ms=4, markevery=[-1])
        panels.append(ax)
    return [panels]


def two_classifiers(logistic, svm):
    X, labels = datasets.blobs(n=100, noise=0.7)
    panels = []
    for title, name in [(logistic, "cross_entropy"), (svm, "hinge")]:
        model = Classifier(hidden=(), loss=name, epochs=200, l2=0.001).fit(X, labels)
        ax = plot.regions(model, X, labels, ax=create_panel(2.2, 2.35, title), names={})
        if name == "hinge":
            [layer] = model.network_.layers
            (w1, w2), b = layer.weights[:, 0], layer.bias[0]
            for a in (-1, 1):
                ax.axline((0, (a - b) / w2), slope=-w1 / w2, color=INK, ls="--", lw=0.9)
        panels.append(ax)
    return [panels]
