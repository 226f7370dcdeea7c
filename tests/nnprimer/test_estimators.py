import io
import sys
import tracemalloc

import numpy as np
import pandas as pd
import pytest
from sklearn.datasets import load_diabetes
from sklearn.metrics import r2_score
from sklearn.neural_network import MLPClassifier
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC

from nnprimer import Classifier, Diverged, Regressor, datasets, step
from nnprimer._internal import progress
from nnprimer.training import Trainer

X, XOR = datasets.xor()


@pytest.mark.filterwarnings("ignore::sklearn.exceptions.ConvergenceWarning")
@pytest.mark.parametrize("classes", [2, 3])
@pytest.mark.parametrize(
    ("activation", "peer_activation"), [("relu",) * 2, ("tanh",) * 2, ("sigmoid", "logistic")]
)
def test_outputs_match_scikit_learn_with_same_weights(classes, activation, peer_activation):
    X, y = datasets.blobs(classes=classes)
    model = Classifier((5, 4), activation, epochs=3).fit(X, y)
    peer = MLPClassifier((5, 4), peer_activation, max_iter=1).fit(X, y)
    peer.coefs_ = [layer.weights for layer in model.network_.layers]
    peer.intercepts_ = [layer.bias for layer in model.network_.layers]
    np.testing.assert_allclose(model.predict_proba(X), peer.predict_proba(X), atol=1e-12)
    np.testing.assert_array_equal(model.predict(X), peer.predict(X))


@pytest.mark.parametrize("optimizer", ["adam", "sgd"])
def test_linear_regressor_agrees_with_least_squares(optimizer):
    table = datasets.penguins()[0]
    X, y = table[:, :2], table[:, 2:]
    model = Regressor((), l2=0, optimizer=optimizer).fit(X, y)
    (layer,) = model.network_.layers
    best = np.linalg.lstsq(np.column_stack([X, np.ones(len(X))]), y)[0]
    np.testing.assert_allclose(np.vstack([layer.weights, layer.bias]), best, rtol=2e-3)
    assert model.score(X, y) == pytest.approx(r2_score(y, model.predict(X)))


def test_hinge_agrees_with_a_linear_svm():
    X, y = datasets.blobs(noise=0.8)
    X = StandardScaler().fit_transform(X)
    model = Classifier((), loss="hinge", l2=0.01).fit(X, y)
    svm = SVC(kernel="linear", C=1 / (0.01 * len(X))).fit(X, y)
    np.testing.assert_allclose(model.decision_function(X), svm.decision_function(X), atol=0.05)
    assert not hasattr(model, "predict_proba")


@pytest.mark.parametrize("labels", [(-1, 1), (7, 42), ("no", "yes"), (False, True), (0.5, 1.5)])
def test_label_values_do_not_affect_weights(labels):
    y = [labels[index] for index in (0, 0, 0, 1)]
    model, plain = (Classifier(epochs=100).fit(X, t) for t in (pd.Series(y), [0, 0, 0, 1]))
    assert model.network_.to_json() == plain.network_.to_json()
    assert model.predict(X).tolist() == y
    assert type(model.predict([1, 1])) is type(labels[1])


def test_column_units_do_not_affect_predictions():
    X, y = datasets.moons()
    rescaled = np.column_stack([X * [1e-4, 1e5] + [3, 2e6], np.full(len(X), 0.1)])
    padded = np.column_stack([X, np.zeros(len(X))])
    a, b = (Classifier(epochs=5).fit(Z, y).predict_proba(Z) for Z in (rescaled, padded))
    np.testing.assert_allclose(a, b, atol=1e-6)


def test_column_constant_up_to_rounding_gets_zero_weights():
    X, y = datasets.moons()
    constant = np.where(np.arange(len(X)) % 2, 0.3, 0.1 + 0.2)
    model = Classifier(epochs=2).fit(np.column_stack([X, constant]), y)
    assert not model.network_.layers[0].weights[2].any()


def test_float32_inputs_do_not_round_a_large_target():
    X = np.float32(datasets.moons()[0])
    y = 1.7e9 + 100 * X[:, 0].astype(float)
    assert Regressor(epochs=20).fit(X, y).score(X, y) > 0.99


def test_score_rejects_labels_of_another_type():
    with pytest.raises(ValueError, match=r"y\[0\] is '0': expected one of \[0, 1\]"):
        Classifier(epochs=1).fit(X, XOR).score(X, XOR.astype(str))


def test_fit_is_repeatable_and_matches_fit_epochs():
    X, y = datasets.moons()
    before = X.copy()
    model = Classifier(epochs=4)
    once, twice = (model.fit(X, y).network_.to_json() for _ in range(2))
    networks = [model.network_ for _ in model.fit_epochs(X, y)]
    assert (
        once
        == twice
        == networks[-1].to_json()
        != model.set_params(seed=1).fit(X, y).network_.to_json()
    )
    assert len({network.to_json() for network in networks}) == 5
    np.testing.assert_array_equal(X, before)


def test_warm_start_from_network():
    X, y = datasets.waves()
    start = Regressor((4,), epochs=3).fit(X, 100 * y + 7).network_
    model = Regressor((4,))
    next(model.fit_epochs(X, 100 * y + 7, start=start))
    np.testing.assert_allclose(model.network_(X), start(X))
    with pytest.raises(ValueError, match=r"start is <Network 2-4-1.*need <Network 2-5-1"):
        next(Regressor((5,)).fit_epochs(X, y, start=start))


@pytest.mark.parametrize(
    "model", [Classifier(epochs=2), Classifier(epochs=2, loss="hinge"), Regressor(epochs=2)]
)
def test_float32_trains_in_float32(model):
    model.fit(np.float32(X), XOR)
    assert {layer.weights.dtype.name for layer in model.network_.layers} == {"float32"}
    assert model.transform(np.float32(X)).dtype == np.float32


def test_shapes():
    three = Classifier((3,), epochs=1).fit(X, [0, 1, 2, 2])
    assert (three.predict_proba(X).shape, three.predict_proba(X[0]).shape) == ((4, 3), (3,))
    assert (three.transform(X[0]).shape, three.history_.shape) == ((3,), (1,))
    one, two = (Regressor(epochs=1).fit(X, y) for y in (XOR[:, None], X))
    assert (type(one.predict(X[0])), one.predict(X).shape) == (float, (4,))
    assert (two.predict(X[0]).shape, two.predict(X).shape) == ((2,), (4, 2))


def test_prediction_needs_little_memory():
    model, X_large = Classifier(epochs=1).fit(X, XOR), np.zeros((300_000, 2))
    tracemalloc.start()
    result = model.predict(X_large)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak - result.nbytes < 4 * 2**20


@pytest.mark.parametrize(
    ("data", "labels", "settings", "message"),
    [
        ([[0, 1], [np.inf, 0]], [0, 1], {}, r"X\[1, 0\] is inf"),
        ([], [], {}, "at least one row"),
        ([1, 2], [0, 1], {}, "reshape"),
        (X, [1, 1, 1, 1], {}, "one class, 1"),
        (X, [0, 1, 1], {}, r"y has shape \(3,\): expected \(4,\)"),
        (X, [0, 1, np.nan, 0], {}, r"y\[2\] is nan"),
        (X, ["a", "b", np.nan, "a"], {}, r"y\[2\] is nan"),
        (X, pd.array([0, 1, None, 0]), {}, r"y\[2\] is"),
        (X, pd.array([True, False, None, True]), {}, r"y\[2\] is <NA>"),
        (*datasets.waves(), {}, "use Regressor"),
        (*load_diabetes(return_X_y=True), {}, "use Regressor"),
        (X * 1e200, XOR, {}, "too large to square"),
        (np.ma.masked_equal(X, 1), XOR, {}, r"X\[1, 1\] is masked"),
        (X, np.ma.masked_equal([0, 1, 9, 0], 9), {}, r"y\[2\] is masked"),
        (X, XOR, {"activation": step}, "flat.*sigmoid, tanh or relu"),
        (X, XOR, {"hidden": (4, 0)}, "hidden is 0"),
        (X, XOR, {"hidden": (10**6, 10**6)}, "100,000,000 weights"),
        (X, XOR, {"epochs": 1.5}, "epochs is 1.5"),
        (X, XOR, {"learning_rate": -1}, "learning_rate is -1"),
        (X, XOR, {"optimizer": "lbfgs"}, "expected one of adam, sgd"),
        (X, XOR, {"learning_rate": 1e30}, r"learning_rate=1e\+30"),
    ],
)
def test_failed_fit_reports_cause_and_preserves_model(data, labels, settings, message):
    model = Classifier(epochs=200).fit(X, np.array(["B", "A"])[XOR])
    with pytest.raises(ValueError, match=message):
        model.set_params(**settings).fit(data, labels)
    assert model.predict(X).tolist() == ["B", "A", "A", "B"]


@pytest.mark.parametrize("optimizer", ["adam", "sgd"])
@pytest.mark.parametrize("dtype", [np.float32, np.float64])
def test_divergence_names_the_learning_rate(optimizer, dtype):
    X, y = datasets.waves()
    with pytest.raises(Diverged, match="learning_rate"):
        Regressor(learning_rate=1e30, optimizer=optimizer).fit(X.astype(dtype), y)


def test_ctrl_c_leaves_a_usable_model(monkeypatch):
    def train_until_interrupted(trainer, *batch, train_batch=Trainer.train_batch):
        if trainer.step_count == 200:
            raise KeyboardInterrupt
        return train_batch(trainer, *batch)

    monkeypatch.setattr(Trainer, "train_batch", train_until_interrupted)
    model = Classifier()
    with pytest.raises(KeyboardInterrupt):
        model.fit(X, XOR)
    assert (len(model.history_), model.score(X, XOR)) == (200, 1)


@pytest.mark.parametrize("is_terminal", [True, False])
def test_progress_shows_only_on_a_terminal(monkeypatch, is_terminal):
    monkeypatch.setattr(progress, "DISPLAY_DELAY_SECONDS", 0)
    monkeypatch.setattr(sys, "stderr", stderr := io.StringIO())
    stderr.isatty = lambda: is_terminal
    Classifier(epochs=3).fit(X, XOR)
    assert ("epoch 1 of 3, loss" in stderr.getvalue()) is is_terminal
