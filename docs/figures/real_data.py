from functools import cache

import numpy as np
from figure_helpers import (
    BLUE,
    GREEN,
    MUTED,
    ORANGE,
    create_canvas,
    create_panel,
    draw_arrow,
    draw_label,
)
from matplotlib.patches import Rectangle

from nnprimer import Classifier, datasets, plot


def penguins(adelie, chinstrap, gentoo, bill, flipper):
    X, t = datasets.penguins()
    names = {"Adelie": adelie, "Chinstrap": chinstrap, "Gentoo": gentoo}
    ax = plot.points(X[:, [0, 2]], t, ax=create_panel(3.9, 3.9), names=names)
    ax.set(xlabel=bill, ylabel=flipper, xticks=[40, 50, 60])
    return ax


def three_sets(everything, train, test, fit, validation):
    X_train, X_test, t_train, _ = datasets.split(*datasets.penguins())
    X_fit, X_val, _, _ = datasets.split(X_train, t_train, 0.5, seed=1)
    rows = [
        [(everything, len(X_train) + len(X_test), MUTED)],
        [(train, len(X_train), BLUE), (test, len(X_test), ORANGE)],
        [(fit, len(X_fit), BLUE), (validation, len(X_val), GREEN), (test, len(X_test), ORANGE)],
    ]
    ax = create_canvas(300, 150)
    for bottom, row in zip((112, 57, 2), rows, strict=True):
        left = 4
        for name, count, color in row:
            width = 0.855 * count
            ax.add_patch(Rectangle((left, bottom), width - 2, 36, fc=(color, 0.2), ec=color))
            draw_label(ax, (left + width / 2, bottom + 18), f"{name}\n{count}")
            left += width
    for top in (110, 55):
        draw_arrow(ax, (112, top), (112, top - 15))
    return ax


def scaling(raw, standard, bill, mass):
    X, _, t, _ = datasets.split(*datasets.penguins())
    X = X[:, [0, 3]]
    X_scaled = (X - X.mean(axis=0)) / X.std(axis=0)
    before, after = create_panel(2.2, 2.3, raw), create_panel(2.2, 2.3, standard)
    plot.points(X[:100], t[:100], ax=before, box=(-2200, 2200, 2300, 6700), names={})
    plot.points(X_scaled[:100], t[:100], ax=after, box=(-3, 3, -3, 3), names={})
    before.set(xlabel=bill, ylabel=mass, xticks=[0, 2000])
    before.tick_params(axis="y", labelrotation=90)
    after.set(xlabel=bill, ylabel=mass)
    return [[before, after]]


def split_two_features():
    """Return X_fit, X_val, t_fit, t_val, with only flipper length and body mass as features."""
    X, _, t, _ = datasets.split(*datasets.penguins())
    return datasets.split(X[:, 2:], t, 0.5, seed=1)


@cache
def fit_penguin_model(l2):
    X_fit, X_val, t_fit, t_val = split_two_features()
    model = Classifier((32, 32), epochs=1500, batch_size=None, l2=l2)
    return model.fit(X_fit, t_fit, X_val=X_val, y_val=t_val)


def plot_penguin_regions(ax, l2, flipper, mass, names):
    X_fit, _, t_fit, _ = split_two_features()
    plot.regions(fit_penguin_model(l2), X_fit, t_fit, ax=ax, names=names)
    ax.set(xlabel=flipper, ylabel=mass)
    return ax


def memorised(adelie, chinstrap, gentoo, flipper, mass):
    names = {"Adelie": adelie, "Chinstrap": chinstrap, "Gentoo": gentoo}
    return plot_penguin_regions(create_panel(4, 4), 0, flipper, mass, names)


def two_losses(epoch, loss, fit, validation):
    model, epochs = fit_penguin_model(0), np.arange(0, 500, 5)
    fit_loss, validation_loss = model.history_[epochs], model.validation_history_[epochs]
    ax = create_panel(3.8, 2.7)
    ax.plot(epochs, validation_loss, "--", color=GREEN, label=validation)
    ax.plot(epochs, fit_loss, color=BLUE, label=fit)
    ax.set(xlabel=epoch, ylabel=loss, ylim=(0, None))
    ax.legend(loc="upper center")
    return ax


def penalties(flipper, mass, **_):
    panels = [
        plot_penguin_regions(create_panel(2.2, 2.2, f"λ = {l2}"), l2, flipper, mass, {})
        for l2 in (0.01, 1)
    ]
    for ax in panels:
        ax.set(xticks=[], yticks=[])
    return [panels]


def penalties_frames(flipper, mass, result):
    X_fit, X_val, t_fit, t_val = split_two_features()
    frames = []
    for l2 in (0, 0.0001, 0.0003, 0.001, 0.003, 0.01, 0.03, 0.1, 0.2, 0.3, 1):
        model = fit_penguin_model(l2)
        picture = plot.regions(model, X_fit, t_fit, ax=plot.Picture(), names={})
        picture.xlabel, picture.ylabel = flipper, mass
        fit, validation = (f"{model.score(*s):.2f}" for s in [(X_fit, t_fit), (X_val, t_val)])
        frames.append((picture, result.format(l2=l2, fit=fit, validation=validation)))
    return frames, 5


def scores(fit, validation):
    X_fit, X_val, t_fit, t_val = split_two_features()
    rows = [["$\\lambda$", fit, validation]]
    for l2 in (0, 0.01, 1):
        model = fit_penguin_model(l2)
        rows.append([l2, f"{model.score(X_fit, t_fit):.2f}", f"{model.score(X_val, t_val):.2f}"])
    return rows


def confusions(two, four, target, answer):
    X, species = datasets.penguins()
    X_train, X_test, t_train, t_test = datasets.split(
        X, (species == "Chinstrap") * 1, stratify=True
    )
    panels = []
    for title, first_column in [(two, 2), (four, 0)]:
        model = Classifier((), epochs=100, l2=0.001).fit(X_train[:, first_column:], t_train)
        y, ax = model.predict(X_test[:, first_column:]), create_panel(2.2, 2.2, title)
        for i, j in np.ndindex(2, 2):
            count = np.sum((t_test == i) & (y == j))
            fill = (GREEN if i == j else ORANGE, 0.25 if count else 0)
            ax.add_patch(Rectangle((j - 0.5, i - 0.5), 1, 1, fc=fill, ec=MUTED, lw=0.6))
            draw_label(ax, (j, i), str(count), size=13)
        ax.set(xlim=(-0.5, 1.5), ylim=(1.5, -0.5), xticks=[0, 1], yticks=[0, 1], aspect=1)
        ax.set(xlabel=answer, ylabel=target)
        panels.append(ax)
    return [panels]
