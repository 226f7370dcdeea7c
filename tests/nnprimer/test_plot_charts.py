"""Line charts, network diagrams and image grids."""

import matplotlib.pyplot as plt
import numpy as np
import pytest
from matplotlib.colors import to_hex

from nnprimer import (
    Classifier,
    datasets,
    gates,
    plot,
    relu,
    softmax,
)

X, XOR = datasets.xor()


def get_legend_texts(ax):
    return [text.get_text() for text in ax.get_legend().get_texts()]


def test_history_plots_list_and_validation_loss():
    ax = plot.history([8, 1, 0.1])
    assert ax.lines[0].get_xydata().tolist() == [[1, 8], [2, 1], [3, 0.1]]
    assert ax.get_yscale() == "log"
    assert plot.history([1, 0], ax=ax).get_yscale() == "linear"
    model = Classifier(epochs=5).fit(X, XOR, X_val=X, y_val=1 - XOR)
    ax = plot.history(model)
    assert get_legend_texts(ax) == ["training", "validation"]
    assert ax.lines[1].get_ydata() == pytest.approx(model.validation_history_)


def test_overlay_extends_limits_and_legend():
    ax = plot.points(X, XOR)
    plot.points(X + 5, ax=ax)
    plot.curve([0, 100], [0, 1], ax=ax, label="line")
    assert (ax.get_xlim(), get_legend_texts(ax)) == ((-0.5, 6.5), ["0", "1", "line"])
    assert to_hex(ax.lines[-1].get_color()) == plot.COLORS[2]


def test_existing_labels_ticks_and_lines_are_preserved():
    ax = plt.figure().add_subplot(xlabel="$w$", xticks=[0.5, 1.5])
    ax.plot([0, 2], [1, 1], label="mine")
    plot.curve([0, 1, 2], [0, 1, 4], ax=ax, label="yours")
    assert (ax.xaxis.label.get_parse_math(), ax.get_xticks().tolist()) == (True, [0.5, 1.5])
    assert sorted(get_legend_texts(ax)) == ax.get_legend_handles_labels()[1] == ["mine", "yours"]


def test_xor_diagram_shows_every_value():
    texts = [text.get_text() for text in plot.network(gates.XOR, [1, 0]).texts]
    assert (texts.count("1"), texts.count("−2")) == (5, 1)
    assert [t for t in texts if t.startswith("b")] == ["b = −0.5", "b = −1.5", "b = −0.5"]
    assert [t for t in texts if t.startswith("a")] == ["a = 0.5", "a = −0.5", "a = 0.5"]
    assert {"z₁\n1", "z₂\n0", "y\n1"} <= set(texts)


def test_large_network_is_abridged(random_network):
    ax = plot.network(random_network([784, *[300] * 12, 10], relu, softmax))
    assert len(ax.patches) < 60
    assert {"784\nx", "10\nsoftmax", "⋮", "…"} <= {text.get_text() for text in ax.texts}


def test_images_are_upright_and_share_a_scale():
    first, second = (i.get_array() for i in plot.images([[4, 0, 0, 0], [0, 0, 0, 2]]).images)
    assert first[::-1, :, 0].tolist() == [[0, 1], [1, 1]]
    assert second[::-1, :, 0].tolist() == [[1, 1], [1, 0.5]]
    (signed,) = plot.images([1, 0, 0, -1]).images
    assert [to_hex(signed.get_array()[i, 1 - i]) for i in (0, 1)] == list(plot.COLORS[:2])


@pytest.mark.parametrize(
    ("losses", "epochs", "spans"),
    [
        ([90, 9, 1, np.inf, np.nan], [4, 5], [(3, 5)]),
        ([2, -np.inf, 1, 1, np.nan], [2, 5], [(1, 2), (4, 5)]),
        ([1, 1e80, 1e307, np.inf], [4], [(3, 4)]),
        ([np.nan, np.inf, np.nan], [1, 2, 3], [(1, 3)]),
    ],
)
def test_history_marks_non_finite_epochs(losses, epochs, spans):
    data = plot.history(losses, ax=plot.Picture()).to_data()
    areas = [np.array(mark["loops"][0]) for mark in data["marks"] if mark["kind"] == "area"]
    assert [(area[:, 0].min(), area[:, 0].max()) for area in areas] == spans
    markers = data["marks"][-1]["at"]
    assert [epoch for epoch, _ in markers] == epochs

    ax = plot.history(losses)
    ax.figure.canvas.draw()
    assert get_legend_texts(ax) == ["loss is inf or nan"]
    for left, right, bottom, top in (data["box"], (*ax.get_xlim(), *ax.get_ylim())):
        assert all(left < x < right and bottom < y < top for x, y in markers)


def test_finite_history_has_only_a_line():
    picture = plot.history([3, 2, 1], ax=plot.Picture())
    assert ([mark["kind"] for mark in picture.marks], picture.legend) == (["line"], {})


def test_curve_marks_isolated_points():
    _, points = plot.curve(range(4), [5, np.nan, 1, 2], ax=plot.Picture()).marks
    assert points["at"].tolist() == [[0, 5]]
