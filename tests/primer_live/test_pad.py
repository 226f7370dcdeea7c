import json
import linecache

import numpy as np
import pytest
from strokes import fit_strokes

from nnprimer import Classifier, Regressor, datasets
from primer_live.pad import digit_recognizer
from primer_live.pad.preprocessing import prepare
from primer_live.runner import execution
from primer_site.figures import figure_cache, figure_jobs


@pytest.fixture(scope="module")
def book_data(figures_drawn):
    return figure_cache.load_result(figure_jobs.create_job("handwriting.pad", {}, "data"))


@pytest.fixture
def classify(book_data):
    def send_request(source=book_data["recipe"], **request):
        reply = digit_recognizer.handle_request({"source": source, **request})
        return json.loads(json.dumps(reply, allow_nan=False))

    return send_request


@pytest.fixture
def serialize(monkeypatch):
    """A function that executes `code` and returns the pad's serialization of its variables."""

    def serialize_run(code):
        namespace = {}
        monkeypatch.setitem(linecache.cache, "<run>", (1, None, code.splitlines(True), "<run>"))
        monkeypatch.setattr(execution, "namespace", namespace)
        exec(compile(code, "<run>", "exec"), namespace)
        return digit_recognizer.handle_request({"serialize": True})

    return serialize_run


@pytest.mark.parametrize("digit", range(10))
def test_prediction_is_invariant_to_position_and_scale(classify, digit):
    large = classify(strokes=fit_strokes(digit, 550))
    small = classify(strokes=fit_strokes(digit, 30, 540, 17))
    assert large["answer"] == small["answer"] == str(digit)
    assert small["inputs"] == pytest.approx(large["inputs"], abs=0.05)
    assert sum(large["outputs"]) == pytest.approx(1)


@pytest.mark.parametrize("digit", range(10))
def test_input_is_scaled_and_centred_like_mnist(classify, digit):
    image = np.reshape(classify(strokes=fit_strokes(digit))["inputs"], (28, 28))
    centre = [np.average(axis, weights=image) for axis in np.indices(image.shape)]
    assert centre == pytest.approx([14, 14], abs=0.1)
    assert (image.max(axis=1) > 0.5).sum() in (20, 21)


def test_sample_images_are_grouped_by_label(classify, book_data):
    for digit, images in enumerate(book_data["tests"]):
        predictions = [int(classify(pixels=pixels)["answer"]) for pixels in images]
        assert np.bincount(predictions).argmax() == digit


@pytest.mark.parametrize("strokes", [[[[5, 5]]], [[[5, 5], [5, 5]]], [[[0, 9], [400, 9]]]])
def test_degenerate_strokes_produce_an_image(classify, strokes):
    assert max(classify(strokes=strokes)["inputs"]) == 1


def test_serialization_includes_only_dependencies(classify, serialize):
    source = serialize("""
import numpy as xp
from numpy import tanh
X, unused, GAIN = xp.zeros(10**6), xp.zeros(10**6), 2
double = lambda a: GAIN * a
def squash(a, power=GAIN):
    return tanh(double(a)) ** power
h = squash
def forward(layers, X):
    return [xp.array([[h(b) for b in layers]])]
layers = xp.arange(10) / 10
""")["source"]
    assert len(source) < 5000
    reply = classify(source, strokes=fit_strokes(3))
    assert reply["outputs"] == pytest.approx(np.tanh(np.arange(10) / 5) ** 2)
    assert classify(strokes=fit_strokes(3))["answer"] == "3"


def test_missing_names_are_reported_and_not_substituted(classify, serialize):
    reply = serialize("layers = []\ndef predict(layers, X): pass")
    assert reply["missing"] == ["forward", "prepare"]
    assert "forward" in classify(reply["source"], strokes=fit_strokes(1))["error"]


def test_unpicklable_variable_is_reported(serialize):
    assert "generator" in serialize("layers = (x for x in [])")["error"]


@pytest.mark.parametrize(
    ("body", "expected"),
    [("return [X * 1e999]", "diverged"), ("return [X @ X]", "ValueError"), ("exit(1)", "Exit")],
)
def test_failures_of_forward_are_reported(classify, body, expected):
    source = f"from sys import exit\nlayers = []\ndef forward(layers, X): {body}"
    assert expected in str(classify(source, strokes=fit_strokes(1)))


@pytest.mark.parametrize("digit", range(10))
def test_default_prepare_equals_the_chapters(book_data, digit):
    namespace, points = {}, datasets.resample_strokes(fit_strokes(digit))
    exec(book_data["recipe"], namespace)
    assert prepare(points) == pytest.approx(namespace["prepare"](points))


def classify_with_model(model, directory, strokes):
    model.save(directory / "model.json")
    text = (directory / "model.json").read_text()
    return digit_recognizer.handle_request({"model": text, "strokes": strokes})


@pytest.mark.parametrize(("low", "high"), [(0, 1), (0, 255), (-1, 1)])
@pytest.mark.parametrize("loss", ["cross_entropy", "hinge"])
@pytest.mark.parametrize("class_count", [2, 3])
def test_model_gets_inputs_in_its_training_range(tmp_path, low, high, loss, class_count):
    drawings, labels = datasets.shapes()
    rows = np.arange(len(labels)) % 3 < class_count
    X = low + (high - low) * np.vstack([prepare(points) for points in drawings])[rows]
    model = Classifier(hidden=(), loss=loss, epochs=20, l2=0.01).fit(X, labels[rows])
    reply = classify_with_model(model, tmp_path, [drawings[0].tolist()])
    assert (reply["answer"], len(reply["outputs"])) == ("circle", class_count)
    assert np.argmax(reply["outputs"]) == 0
    if loss == "cross_entropy":
        assert reply["outputs"] == pytest.approx(model.predict_proba(X[0]), abs=0.02)


def test_regressor_and_bare_network_answer(tmp_path):
    regressor = Regressor.from_layers([(np.zeros((784, 1)), [2.5])])
    assert classify_with_model(regressor, tmp_path, fit_strokes(1))["answer"] == "2.5"
    network = Classifier.from_layers([(np.zeros((784, 3)), [0, 0, 1])], "abc").network_
    assert classify_with_model(network, tmp_path, fit_strokes(1))["answer"] == "2"


def test_damaged_model_is_reported():
    assert digit_recognizer.handle_request({"model": "{", "strokes": fit_strokes(1)})["error"]
