"""Saving a fitted model, loading it, and training on from it."""

import json
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from nnprimer import (
    Classifier,
    Network,
    Regressor,
    datasets,
    gates,
    tanh,
)

X, SPECIES = datasets.penguins()
FRAME = pd.DataFrame(X, columns=["bill", "depth", "翼", "mass"])


@pytest.mark.parametrize(
    "y", [SPECIES, SPECIES == "Adelie", np.where(SPECIES == "Adelie", 7, 42), X[:, 0] // 20 / 2]
)
@pytest.mark.parametrize("data", [X, np.float32(X), FRAME, pd.DataFrame(X)], ids=type)
def test_classifier_round_trip(tmp_path, data, y):
    model = Classifier((3,), tanh, epochs=np.int64(2)).fit(data, y, X_val=data, y_val=y)
    model.save(tmp_path / "model.json")
    restored = Classifier.load(tmp_path / "model.json")
    assert repr(restored) == "Classifier(hidden=(3,), activation='tanh', epochs=2)"
    assert restored.predict(data).tolist() == model.predict(data).tolist()
    assert type(restored.predict(X[0])) is type(model.predict(X[0]))
    np.testing.assert_equal(restored.predict_proba(data), model.predict_proba(data))
    for name in ("history_", "validation_history_", "feature_names_in_", "n_features_in_"):
        np.testing.assert_equal(getattr(restored, name, None), getattr(model, name, None))


def test_load_version_1():
    directory = Path(__file__).parent
    classifier = Classifier.load(directory / "classifier-version-1.json")
    assert classifier.predict(FRAME.iloc[[0, 200]]).tolist() == ["Adelie", "Gentoo"]
    assert classifier.feature_names_in_.tolist() == list(FRAME.columns)
    assert (classifier.hidden, len(classifier.validation_history_)) == ((2,), 8)
    regressor = Regressor.load(directory / "regressor-version-1.json")
    assert regressor.predict([10]) == pytest.approx(21, abs=0.01)


@pytest.mark.parametrize(
    ("change", "load", "message"),
    [
        ({}, Regressor.load, r"holds a classifier: use Classifier\.load"),
        ({}, Network.load, r"use Classifier\.load"),
        (json.loads(gates.XOR.to_json()), Classifier.load, r"use Network\.load"),
        ({"version": 99}, Classifier.load, "upgrade nnprimer"),
        ({"classes": ["a"]}, Classifier.load, "damaged"),
        ({"settings": {}}, Classifier.load, "damaged: missing key 'hidden'"),
        ({"columns": 3}, Classifier.load, "damaged"),
    ],
)
def test_invalid_file_error(tmp_path, model, change, load, message):
    model.save(path := tmp_path / "model.json")
    path.write_text(json.dumps(json.loads(path.read_bytes()) | change), encoding="utf-8")
    with pytest.raises(ValueError, match=f"cannot load .*{message}"):
        load(path)


def test_warm_start_with_subset_of_classes(tmp_path, model):
    model.save(tmp_path / "model.json")
    loaded = Classifier.load(tmp_path / "model.json")
    rows = SPECIES != "Adelie"
    next(loaded.fit_epochs(FRAME[rows], SPECIES[rows], start=loaded))
    np.testing.assert_allclose(loaded.predict_proba(X), model.predict_proba(X))
    assert loaded.fit(FRAME, SPECIES, start=loaded).history_[0] < model.history_[0] / 2


def test_warm_start_preserves_weights_of_constant_columns(model):
    restored = Classifier((6,), tanh, epochs=1, learning_rate=1e-12)
    restored.fit(X[:1], SPECIES[:1], start=model)
    np.testing.assert_allclose(restored.predict_proba(X), model.predict_proba(X), atol=1e-8)
    assert restored.feature_names_in_.tolist() == list(FRAME.columns)


@pytest.mark.parametrize(
    "labels", [[1, 2**63, 2**63 + 1], [-1, 2**63, 2**63 + 1], [0, 2**70, 2**70 + 1]]
)
def test_huge_integer_labels_stay_distinct(tmp_path, labels):
    Classifier().fit(np.eye(3), labels).save(tmp_path / "model.json")
    assert Classifier.load(tmp_path / "model.json").predict(np.eye(3)).tolist() == labels


@pytest.mark.parametrize("name", ["classifier-version-1", "regressor-version-1", "table-version-2"])
def test_saving_preserves_every_key_of_a_stored_file(tmp_path, name):
    sample = Path(__file__).with_name(f"{name}.json")
    (Regressor if "regressor" in name else Classifier).load(sample).save(tmp_path / "model.json")
    expected = {"encoder": None, "input_range": None} | json.loads(sample.read_bytes())
    assert json.loads((tmp_path / "model.json").read_bytes()) == expected | {"version": 2}


def test_load_version_2():
    model = Classifier.load(Path(__file__).with_name("table-version-2.json"))
    assert model.predict({"sky": "cloudy", "humidity": "90%"}) == "rain"
    assert model.predict({"humidity": "", "sky": "clear"}) == "dry"
    assert model.input_range_ == (0, 1)


@pytest.mark.parametrize("row_count", [1, 3])
def test_warm_start_on_equal_targets_continues_from_the_model(row_count):
    inputs, mass = X[:, :3], X[:, 3]
    start, rows = Regressor().fit(inputs, mass), np.argsort(abs(mass - 4000))[:row_count]
    model, targets = Regressor(), np.full(row_count, 4000)
    next(model.fit_epochs(inputs[rows], targets, start=start))
    np.testing.assert_allclose(model.predict(inputs), start.predict(inputs))
    model.fit(inputs[rows], targets, start=start)
    assert np.abs(model.predict(inputs[rows]) - 4000).mean() < 150
    assert model.predict(inputs).std() > 100


@pytest.mark.parametrize("row_count", [1, 300])
def test_linear_warm_start_does_not_depend_on_input_units(row_count):
    inputs = np.random.default_rng(0).normal(size=(300, 3)) * 1e-6
    y = inputs @ [3e6, 2e6, 1e6] + 10
    start = Regressor(hidden=()).fit(inputs, y)
    model = Regressor(hidden=(), epochs=20).fit(inputs[:row_count], y[:row_count], start=start)
    assert model.score(inputs, y) > 0.99
