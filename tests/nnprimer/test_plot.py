"""Behaviour common to all plots: validation, global state, redirection and text formatting."""

import json
import subprocess
import sys

import matplotlib as mpl
import matplotlib.pyplot as plt
import numpy as np
import pytest

from nnprimer import (
    Classifier,
    datasets,
    gates,
    plot,
    views,
)

X, XOR = datasets.xor()


def test_ax_is_used_and_global_state_is_unchanged():
    model = Classifier(epochs=3).fit(X, XOR)
    original_params = dict(mpl.rcParams)
    a, b, c, d = mpl.figure.Figure().subplots(4)
    assert plot.regions(model, X, XOR, ax=a) is a
    assert plot.hidden_space(model, X, XOR, ax=b) is b
    assert plot.network(model, ax=c) is c
    assert plot.history(model, ax=d) is d
    assert (dict(mpl.rcParams), plt.get_fignums()) == (original_params, [])


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: plot.images(np.ones((784, 32))), r"\(784, 32\).*W\.T"),
        (lambda: plot.images(np.ones((5000, 64))), "5000 images"),
        (lambda: plot.images(np.ones((2, 64)), ["a"]), "1 label"),
        (lambda: plot.curve([1, 2], [1]), "one y for each x"),
        (lambda: plot.history([]), "at least one"),
        (lambda: plot.history(Classifier()), "fitted"),
        (lambda: plot.regions(lambda X: 1), "one prediction for each row"),
        (lambda: plot.regions(lambda x: 1 if x[0] > 0 else 0), "many points at once"),
        (lambda: plot.Picture().line([[0, 0]], "red"), "'red'"),
        (lambda: plot.Picture().line([[0, 0, 0]]), r"\(1, 3\)"),
        (lambda: plot.Picture(kind="pie"), "'pie'"),
        (lambda: plot.curve(["a"], [1]), "list of numbers"),
        (lambda: plot.regions(gates.OR, y=[0]), "without X"),
        (lambda: plot.regions("OR"), "expected a network"),
        (lambda: plot.points(X, [0, 1, 1, 0], names=["a"]), "expected a dict"),
        (lambda: plot.points(np.ones((31, 2)), range(31)), "31 classes"),
        (lambda: plot.network(gates.OR, X), "one sample"),
        (lambda: views.outlines([1, 2, 3], (0, 1, 0, 1)), "each grid point"),
    ],
)
def test_invalid_input_raises(call, message):
    with pytest.raises(ValueError, match=message):
        call()


def test_cjk_labels_use_fallback_font():
    if not any("CJK" in name for name in mpl.font_manager.get_font_names()):
        pytest.skip("no CJK font is installed")
    original_params = dict(mpl.rcParams)
    plot.points(X, ["晴れ", "雨", "晴", "陰"]).figure.canvas.draw()  # a missing glyph would warn
    assert dict(mpl.rcParams) == original_params


def test_redirect_flushes_on_show_and_on_error():
    outputs = []

    def draw_then_raise():
        ax = plot.points(X, XOR)
        plot.curve([0, 1], [0, 1], ax=ax)
        plot.show()
        outputs.append("text")
        plot.history([1, 2])
        raise KeyError

    with pytest.raises(KeyError), plot.redirect(outputs.append):
        draw_then_raise()
    assert list(map(str, outputs)) == ["<Picture: a plane>", "text", "<Picture: a chart>"]
    assert [mark["kind"] for mark in outputs[0].marks] == ["points", "line"]
    assert isinstance(plot.points(X), mpl.axes.Axes)


def test_pictures_need_only_numpy_and_are_strict_json():
    program = """if True:
        import json, sys
        sys.modules.update(matplotlib=None, contourpy=None)
        from nnprimer import Classifier, Regressor, datasets, plot
        X, t = datasets.moons(n=40)
        with plot.redirect(lambda picture: print(json.dumps(picture.to_data(), allow_nan=False))):
            for model in Classifier((2,), "tanh", epochs=2), Regressor((2,), epochs=2):
                plot.regions(model.fit(X, t), X, t)
                plot.hidden_space(model, X, t)
            plot.network(model, X[0])
            plot.history([1, float("inf"), float("nan")])
            plot.images(X[:2].ravel(), t[:1])
    """
    output = subprocess.check_output([sys.executable, "-c", program], text=True)
    kinds = [json.loads(line)["kind"] for line in output.splitlines()]
    assert kinds == ["plane"] * 4 + ["diagram", "chart", "diagram"]


@pytest.mark.parametrize("low", [0, 1e-9, 20240101])
def test_to_data_precision_scales_with_box(low):
    x = low + np.array([0, 1 / 3, 1]) * (1e-9 if low < 1 else 27)
    (mark,) = plot.curve(x, [0, 1, 2], ax=plot.Picture()).to_data()["marks"]
    assert np.array(mark["at"])[:, 0] == pytest.approx(x, rel=0, abs=np.ptp(x) / 1e4)


@pytest.mark.parametrize(
    ("value", "spec", "expected"),
    [
        (-2, "d", "−2"),
        (-1e-7, "g", "−1e−07"),
        (-0.0, "g", "0"),
        (-0.004, "+.2f", "+0.00"),
        (-np.inf, "g", "−inf"),
        (np.nan, ".1f", "nan"),
    ],
)
def test_format_number(value, spec, expected):
    assert plot.format_number(value, spec) == expected
