from functools import cache

import numpy as np
from figure_helpers import BLUE, CLASSES, INK, SQUARE, create_panel

from nnprimer import Classifier, Perceptron, datasets, plot

TANH_SQUARE = (-1.2, 1.2, -1.2, 1.2)


def draw_line(ax, weights, bias, **style):
    """Draw the line on which the weighted sum is 0, without changing the axis limits."""
    w1, w2 = weights
    nearest = -bias * np.array([w1, w2]) / (w1**2 + w2**2)
    limits = {"xlim": ax.get_xlim(), "ylim": ax.get_ylim()}
    ax.axline(nearest, nearest + np.array([-w2, w1]), color=INK, lw=0.8, **style)
    ax.set(**limits)


def create_xor_model(width=2, seed=0):
    settings = {"epochs": 200, "batch_size": None, "learning_rate": 0.1, "l2": 0.001}
    return Classifier((width,), "tanh", seed=seed, **settings)


def clouds():
    X, t = datasets.xor(n=60, noise=0.1)
    return plot.points(X, t, ax=create_panel(2.8, 3), box=SQUARE, names=CLASSES)


@cache
def capture_epochs(*epochs):
    """Return (epoch, [input picture, hidden picture], correct count) for each of `epochs`."""
    X, t = datasets.xor(n=60, noise=0.1)
    model, snapshots = create_xor_model(), []
    for epoch in model.fit_epochs(X, t):
        if epoch in epochs:
            input_picture = plot.regions(model, X, t, ax=plot.Picture(), box=SQUARE, names={})
            output_layer, Z = model.network_.layers[-1], model.transform(X)
            hidden_picture = plot.Picture(xlabel="z₁", ylabel="z₂")
            plot.regions(output_layer, Z, t, ax=hidden_picture, box=TANH_SQUARE, names={})
            correct_count = np.sum(model.predict(X) == t)
            snapshots.append((epoch, [input_picture, hidden_picture], correct_count))
    return snapshots


def add_titles(pair, titles, epoch):
    return [
        plot.paint(picture, ax=plot.Picture(title=title.format(epoch=epoch)))
        for picture, title in zip(pair, titles, strict=True)
    ]


def untangling(inputs, hidden, **_):
    pairs = [
        add_titles(pair, (inputs, hidden), epoch) for epoch, pair, _ in capture_epochs(0, 12, 200)
    ]
    return [[plot.paint(picture, ax=create_panel(2.2, 2.3)) for picture in pair] for pair in pairs]


def untangling_frames(inputs, hidden, result):
    epochs = [*range(30), *range(30, 60, 3), *range(60, 201, 20)]
    return [
        (add_titles(pair, (inputs, hidden), epoch), result.format(epoch=epoch, right=correct_count))
        for epoch, pair, correct_count in capture_epochs(*epochs)
    ]


def stuck(epoch, loss, seed):
    X, t = datasets.xor()
    converged, stalled = (create_xor_model(seed=s).fit(X, t) for s in (0, 1))
    loss_ax = create_panel(3.3, 2.5)
    for model in (converged, stalled):
        plot.history(model, ax=loss_ax, label=seed.format(seed=model.seed))
    loss_ax.set(xlabel=epoch, ylabel=loss, yscale="linear", ylim=(0, 0.8))
    hidden_ax = plot.hidden_space(stalled, X, t, ax=create_panel(2.9, 3.2), names=CLASSES)
    hidden_ax.set_title(seed.format(seed=stalled.seed))
    hidden_ax.lines[-2].set_markersize(14)
    hidden_ax.texts[0].set(position=(6, -9), ha="left", va="top")
    return loss_ax, hidden_ax


@cache
def compute_success_rate(width, seed_count=200):
    X, t = datasets.xor()
    models = (create_xor_model(width, seed).fit(X, t) for seed in range(seed_count))
    return np.mean([model.score(X, t) == 1 for model in models])


def by_width(units, solved):
    widths = [1, 2, 3, 4, 8]
    ax = create_panel(3.6, 2.6)
    percentages = [100 * compute_success_rate(width) for width in widths]
    bars = ax.bar(list(map(str, widths)), percentages, color=BLUE)
    ax.bar_label(bars, fmt="%.0f%%", padding=2)
    ax.set(xlabel=units, ylabel=solved, ylim=(0, 115), yticks=[])
    ax.spines[["top", "right", "left"]].set_visible(False)
    return ax


@cache
def fit_spiral_model(hidden):
    model = Classifier(hidden, epochs=400, batch_size=50, l2=0)
    return model.fit(*datasets.spirals(n=300))


def plot_spiral_model(hidden, title):
    X, t = datasets.spirals(n=300)
    model = fit_spiral_model(hidden)
    count = sum(layer.weights.size + layer.bias.size for layer in model.network_.layers)
    sizes = "-".join(map(str, model.network_.sizes))
    ax = create_panel(2.2, 2.5, f"{sizes}\n{title.format(count=count)}")
    plot.regions(model, X[:160], t[:160], ax=ax, box=(-1.1, 1.1, -1.1, 1.1), names={})
    ax.set(xlabel="", ylabel="", xticks=[], yticks=[])
    return ax


def wide(title):
    return [[plot_spiral_model(hidden, title) for hidden in [(16,), (256,)]]]


def deep(title):
    return [[plot_spiral_model(hidden, title) for hidden in [(84,), (16, 16)]]]


def cells():
    ax = create_panel(3.8, 3.8)
    return plot.regions(fit_spiral_model((16, 16)), ax=ax, box=(-1, 1, -1, 1), names={}, cells=True)


def svm_on_features(inputs, hidden):
    X, t = datasets.circles(n=100)
    Z = Classifier((8, 2), "tanh", epochs=150, l2=0.001).fit(X, t).transform(X)
    [svm] = Classifier((), loss="hinge", epochs=150, l2=0.001).fit(Z, t).network_.layers
    ax = plot.regions(svm, Z, t, ax=create_panel(2.2, 2.35, hidden), box=TANH_SQUARE, names={})
    ax.set(xlabel="z₁", ylabel="z₂")
    for margin in (-1, 1):
        draw_line(ax, svm.weights[:, 0], svm.bias[0] + margin, ls="--")
    return [[plot.points(X, t, ax=create_panel(2.2, 2.35, inputs), names={}), ax]]


@cache
def fit_committee_and_network():
    X, t = datasets.moons(n=100)
    bootstrap_rows = np.random.default_rng(0).integers(0, len(X), (8, len(X) // 2))
    linear = [Classifier((), epochs=300, l2=0.001).fit(X[rows], t[rows]) for rows in bootstrap_rows]
    return linear, Classifier((8,), "tanh", epochs=500, l2=0.001).fit(X, t)


def committee(members, average, units, network):
    X, t = datasets.moons(n=100)
    linear, mlp = fit_committee_and_network()
    W = np.hstack([model.network_.layers[0].weights for model in linear])
    b = np.hstack([model.network_.layers[0].bias for model in linear])
    hidden = mlp.network_.layers[0]

    panels = [create_panel(2.2, 2.3, title) for title in (members, average, units, network)]
    for ax, weights, biases in [(panels[0], W, b), (panels[2], hidden.weights, hidden.bias)]:
        plot.points(X, t, ax=ax, names={})
        for w, bias in zip(weights.T, biases, strict=True):
            draw_line(ax, w, bias, zorder=1)
    plot.regions(Perceptron(W.mean(axis=1), b.mean()), X, t, ax=panels[1], names={})
    plot.regions(mlp, X, t, ax=panels[3], names={})
    return [panels[:2], panels[2:]]
