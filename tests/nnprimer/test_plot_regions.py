"""Plots of a plane: `points`, `regions` and `hidden_space`."""

import matplotlib as mpl
import numpy as np
import pandas as pd
import pytest
from matplotlib.colors import to_hex
from sklearn.neighbors import KNeighborsClassifier, KNeighborsRegressor

from nnprimer import (
    Classifier,
    Layer,
    Regressor,
    datasets,
    gates,
    identity,
    plot,
    sigmoid,
    tanh,
    train_perceptron,
)

X, XOR = datasets.xor()


def get_legend_texts(ax):
    return [text.get_text() for text in ax.get_legend().get_texts()]


def read_rendered_classes(ax, points):
    """Return the class index of the region at each point, read from the rendered pixels."""
    for artist in [*ax.lines, *ax.texts]:
        artist.set_visible(False)
    for region in ax.patches:
        region.set_linewidth(0)
    ax.figure.canvas.draw()
    pixels = np.asarray(ax.figure.canvas.buffer_rgba())[::-1, :, :3] / 255
    columns, rows = ax.transData.transform(points).astype(int).T
    tints = 0.8 + 0.2 * mpl.colors.to_rgba_array(plot.COLORS)[:, :3]
    return np.abs(pixels[rows, columns][:, None] - tints).sum(axis=2).argmin(axis=1)


@pytest.mark.parametrize("labels", [(-1, 1), (7, 42), ("no", "yes"), ("$5 to $9", "_x")])
def test_regions_accept_any_label_type(labels):
    y = np.array(labels)[[0, 0, 0, 1]]
    for model in (gates.AND, Classifier(hidden=()).fit(X, y), train_perceptron(X, y)):
        ax = plot.regions(model, X, y)
        assert get_legend_texts(ax) == [str(label) for label in labels]
        assert read_rendered_classes(ax, [[0, 0], [1.3, 1.3]]).tolist() == [0, 1]


@pytest.mark.parametrize(
    "model",
    [
        Classifier((8,)),
        Classifier((8,), "tanh"),
        Classifier((8,), loss="hinge"),
        KNeighborsClassifier(),
    ],
)
def test_rendered_regions_match_predictions(model):
    X, y = datasets.circles(classes=3, noise=0.02)
    frame = pd.DataFrame(X, columns=["a", "b"])
    model.fit(frame, y)
    assert (
        np.mean(read_rendered_classes(plot.regions(model, frame, y), X) == model.predict(frame))
        > 0.98
    )


def test_unpredicted_class_keeps_color_and_marker():
    model = Layer([[-1, 0, 1], [0, 0, 0]], [0, -9, 0], identity)
    ax = plot.regions(model, [[-1, 0], [0, 1], [1, 0]], ["a", "b", "c"])
    handles = ax.get_legend().legend_handles
    assert [to_hex(handle.get_color()) for handle in handles] == list(plot.COLORS[:3])
    assert [to_hex(line.get_color()) for line in ax.lines] == list(plot.COLORS[:3])
    assert len({line.get_marker() for line in ax.lines}) == 3
    assert read_rendered_classes(ax, [[-1, 0], [1, 0]]).tolist() == [0, 2]


def test_padding_is_proportional_per_axis():
    ax = plot.points(X * [0.001, 5000], XOR)
    assert (*ax.get_xlim(), *ax.get_ylim()) == pytest.approx((-0.0005, 0.0015, -2500, 7500))


@pytest.mark.parametrize("model", [Regressor((8,), epochs=5), KNeighborsRegressor()])
def test_regressor_has_bands_and_no_legend(model):
    X, y = datasets.waves()
    ax = plot.regions(model.fit(X, y), X, y)
    assert ax.get_legend() is None
    assert len(ax.patches) > 5


@pytest.mark.parametrize("units", [1, 2, 5])
def test_hidden_space_shows_every_sample(random_network, units):
    X, y = datasets.moons(n=30)
    network = random_network([2, units, 1], tanh, identity)
    outputs = np.vstack([line.get_xydata() for line in plot.hidden_space(network, X, y).lines])
    assert outputs.shape == (30, 2)
    if units <= 2:
        assert sorted(outputs[:, 0]) == pytest.approx(sorted(network.layers[0](X)[:, 0]))


@pytest.mark.parametrize(
    "function",
    [
        lambda X: X[:, 0] > 0.5,
        lambda X: (X[:, :1] > 0.5) * 1.0,
        lambda X: np.column_stack([0.5 - X[:, 0], X[:, 0] - 0.5]),
    ],
)
def test_regions_accept_a_function(function):
    ax = plot.regions(function, X, [0, 0, 1, 1])
    assert get_legend_texts(ax) == ["0", "1"]
    assert read_rendered_classes(ax, [[0.3, 0.5], [0.7, 0.5]]).tolist() == [0, 1]


@pytest.mark.parametrize("h", [identity, tanh, sigmoid])
def test_bands_change_color_at_decision_boundary(h):
    picture = plot.regions(lambda X: h(X[:, 0] - 1), X, XOR, ax=plot.Picture())
    positive_loops = [
        loop for mark in picture.marks[:-1] if mark["color"] == 1 for loop in mark["loops"]
    ]
    assert np.vstack(positive_loops)[:, 0].min() == pytest.approx(1, abs=0.001)


def test_constant_function_uses_its_class_color():
    assert read_rendered_classes(
        plot.regions(lambda X: np.ones(len(X))), [[0.5, 0.5]]
    ).tolist() == [1]


def test_too_many_inputs_error_suggests_alternatives():
    four_input_layer = Layer(np.ones((4, 1)), 0)
    for samples in (np.eye(4), None, X):
        with pytest.raises(ValueError, match=r"X\[:, :2\].*plot.hidden_space"):
            plot.regions(four_input_layer, samples)


def test_regressor_hidden_space_shades_samples_by_target():
    X, y = datasets.waves(50)
    model = Regressor(2, "tanh", epochs=5).fit(X, y)
    *bands, dots = plot.hidden_space(model, X, y, ax=plot.Picture()).marks
    assert {band["kind"] for band in bands} == {"area"}
    assert dots["at"] == pytest.approx(model.transform(X))
    assert np.array_equal(np.argsort((2 * dots["color"] - 1) * dots["strength"]), np.argsort(y))


def test_model_and_data_mismatch_raises():
    with pytest.raises(ValueError, match=r"labels \[0, 1, 2\].*classes are \[0, 1\]"):
        plot.regions(gates.OR, X, [0, 1, 2, 2])
    with pytest.raises(ValueError, match="0 hidden layer"):
        plot.hidden_space(gates.OR, X, XOR)
    with pytest.raises(ValueError, match="has not been fitted"):
        plot.regions(Classifier(), X, XOR)
    with pytest.raises(ValueError, match=r"needs \(n, 2\)"):
        plot.regions(gates.OR, [[1, 2, 3]], [0])
