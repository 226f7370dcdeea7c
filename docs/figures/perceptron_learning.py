from itertools import pairwise

import numpy as np
from figure_helpers import (
    BLUE,
    CLASSES,
    FAINT,
    INK,
    MUTED,
    ORANGE,
    create_canvas,
    create_panel,
    draw_arrow,
    draw_label,
)

from nnprimer import Perceptron, datasets, gates, plot, train_perceptron

X, XOR = datasets.xor()
OR = gates.OR(X)


def plot_with_mistakes(perceptron, t, ax, **options):
    plot.regions(perceptron, X, t, ax=ax, **options)
    misclassified = X[perceptron(X) != t]
    ax.scatter(*misclassified.T, s=300, facecolors="none", edgecolors=INK, linewidths=1.3)
    return ax


def plot_updates(updates, t):
    panels = []
    for update_number, (_, _, w, b) in enumerate(updates, start=1):
        w1, w2, bias = map(plot.format_number, [*w, b])
        title = f"{update_number}: w = ({w1}, {w2}), b = {bias}"
        ax = create_panel(2.2, 2.35)
        ax.set_title(title, size=10, loc="right")
        panels.append(plot_with_mistakes(Perceptron(w, b), t, ax, box=(-1.4, 1.7) * 2, names={}))
    return panels


def blank():
    return plot_with_mistakes(Perceptron([0, 0], 0), OR, create_panel(3, 3.2), names=CLASSES)


def one_update(before, after):
    x, w, b = np.array([0.5, 1]), np.array([1, -1]), 0
    panels = []
    for title, perceptron in [(before, Perceptron(w, b)), (after, Perceptron(w + x, b + 1))]:
        ax = plot.regions(
            perceptron, [x], [1], ax=create_panel(2.2, 2.35, title), box=(-1.5, 2) * 2, names={}
        )
        draw_arrow(ax, (0, 0), perceptron.weights, color=INK, lw=1.6)
        draw_label(ax, perceptron.weights + np.array([0.2, -0.2]), "w", weight="bold")
        draw_label(ax, (0.5, 1.5), f"a = {plot.format_number(perceptron.weighted_sum(x))}")
        panels.append(ax)
    return [panels]


def updates(epoch):
    run = train_perceptron(X, OR, shuffle=False)
    rows = [
        (update.epoch, X[update.row], 2 * OR[update.row] - 1, update.weights, update.bias)
        for update in run.updates
    ]
    return [[epoch, "$(x_1, x_2)$", "$t - y$", "$(w_1, w_2)$", "$b$"], *rows]


def or_updates():
    return plot_updates(train_perceptron(X, OR, shuffle=False).updates, OR)


def learned():
    run = train_perceptron(X, OR, shuffle=False)
    return plot.regions(run.perceptron, X, OR, ax=create_panel(3, 3.2), names=CLASSES)


def shadow(good, length, projection):
    ax = create_canvas(280, 165)
    # As in real updates, no step has a positive dot product with the current weight vector.
    path = np.array([(14, 80), (44, 10), (119, 43), (157, 153)])
    start, end = path[0], path[-1]
    projected_end = (end[0], start[1])
    draw_arrow(ax, start, (274, start[1]), color=INK)
    for tail, head in pairwise(path):
        draw_arrow(ax, tail, head, color=MUTED)
    draw_arrow(ax, start, end, color=ORANGE, lw=2.5)
    ax.plot(*np.transpose([start, projected_end]), color=BLUE, lw=4, solid_capstyle="butt")
    ax.plot(*np.transpose([end, projected_end]), ":", color=MUTED)
    draw_label(ax, (78, 124), length, ha="right")
    draw_label(ax, (74, 67), projection)
    draw_label(ax, (274, 94), good, ha="right")
    return ax


def squeeze(most, least, updates):
    t, samples = gates.AND(X), np.column_stack([X, np.ones(4)])
    separator = np.array([2, 2, -3]) / np.sqrt(17)
    margin, radius = np.abs(samples @ separator).min(), np.linalg.norm(samples, axis=1).max()
    update_bound = (radius / margin) ** 2
    k = np.linspace(0, 8, 81) ** 2
    lower_bound, upper_bound = margin * k, radius * np.sqrt(k)
    ax = create_panel(3.9, 3)
    ax.fill_between(
        k, lower_bound, upper_bound, where=lower_bound <= upper_bound, fc=FAINT, alpha=0.5, lw=0
    )
    ax.plot(k, upper_bound, color=ORANGE, lw=2, label=most)
    ax.plot(k, lower_bound, "--", color=BLUE, lw=2, label=least)
    ax.plot([update_bound, update_bound], [0, margin * update_bound], ":", color=MUTED)
    run = train_perceptron(X, t, shuffle=False)
    weight_vectors = np.array([[*update.weights, update.bias] for update in run.updates])
    steps = np.arange(1, len(weight_vectors) + 1)
    ax.plot(steps, np.linalg.norm(weight_vectors, axis=1), "o", color=INK, ms=3)
    ax.set(xlim=(0, 60), ylim=(0, 16), xlabel=updates)
    ax.set(xticks=[0, len(weight_vectors), round(update_bound)], yticks=[0, 5, 10, 15])
    ax.legend(loc="upper left")
    return ax


def narrow_gap(updates):
    t, panels = gates.AND(X), []
    for gap in (1 / 2, 1 / 8, 1 / 32, 1 / 64):
        samples = np.vstack([X[:3], [0.5 + gap, 0.5 + gap]])
        run = train_perceptron(samples, t, shuffle=False)
        ax = create_panel(2.2, 2.35, updates.format(count=len(run.updates)))
        panels.append(
            plot.regions(run.perceptron, samples, t, ax=ax, box=(-0.2, 1.2) * 2, names={})
        )
    return panels


def xor_cycle():
    run = train_perceptron(X, XOR, shuffle=False, max_epochs=3)
    return plot_updates([update for update in run.updates if update.epoch == 3], XOR)


def many_lines():
    points, t = datasets.blobs(n=60, noise=0.3)
    points += 1
    ax = plot.points(points, t, ax=create_panel(), names=CLASSES)
    for seed, dashes in enumerate(["-", "--", ":", "-."]):
        perceptron = train_perceptron(points, t, seed=seed).perceptron
        (w1, w2), x1 = perceptron.weights, np.array(ax.get_xlim())
        ax.plot(x1, -(w1 * x1 + perceptron.bias) / w2, dashes, color=INK, lw=1)
    return ax
