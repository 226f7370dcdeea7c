"""Models that are fitted on a `Table`, or made from the caller's own layers."""

from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from scipy.special import softmax
from sklearn.model_selection import cross_val_score

from nnprimer import Classifier, Regressor, datasets, losses, tables

TABLE = tables.parse_text(
    "sky,humidity,weather\nclear,40%,dry\ncloudy,85%,rain\nclear,,dry\nfoggy,95%,dry\n"
    "cloudy,60%,dry\nclear,55%,dry\ncloudy,90%,rain\nfoggy,90%,dry"
).to_table()
INPUTS, WEATHER = TABLE.drop("weather"), TABLE["weather"]


def test_table_is_encoded_in_every_method():
    model = Classifier().fit(INPUTS, WEATHER, X_val=INPUTS, y_val=WEATHER)
    X = tables.TableEncoder().fit_transform(INPUTS)
    expected = Classifier().fit(X, WEATHER)
    assert model.score(TABLE, WEATHER) == 1
    for inputs in (INPUTS, TABLE[["humidity", "sky"]], X):
        np.testing.assert_equal(model.predict_proba(inputs), expected.predict_proba(X))
    np.testing.assert_equal(model.transform(INPUTS), expected.transform(X))
    assert losses.cross_entropy(model, INPUTS, WEATHER) == pytest.approx(
        model.validation_history_[-1]
    )
    assert model.predict(pd.DataFrame([{"sky": "cloudy", "humidity": 0.9}])).tolist() == ["rain"]


def test_constant_column_is_not_asked_for():
    table = tables.parse_text("size,quality\n1,8\n2,8\n3,8").to_table()
    assert Regressor(epochs=1).fit(table, [1, 2, 3]).feature_names_in_.tolist() == ["size"]


def test_student_numbers_are_not_an_input():
    table = tables.read_table(Path(__file__).parent / "tables" / "data" / "marks-gbk.csv")
    with pytest.warns(UserWarning, match="'学号' is skipped: it holds ID numbers"):
        model = Classifier(epochs=1).fit(table[["学号", "数学", "英语"]], table["结果"])
    assert model.feature_names_in_.tolist() == ["数学", "英语"]


def test_cross_validation_takes_a_table():
    table = INPUTS[["humidity"]]
    assert cross_val_score(Regressor(epochs=1), table, np.arange(8), cv=2).shape == (2,)


def test_warm_start_reuses_the_encoder():
    start, model = Regressor().fit(INPUTS, np.arange(8)), Regressor()
    next(model.fit_epochs(INPUTS[:2], [0, 1], start=start))
    np.testing.assert_allclose(model.predict(INPUTS), start.predict(INPUTS), atol=1e-9)


def test_gap_in_labels_is_rejected():
    with pytest.raises(ValueError, match=r"y\[1\] is ''"):
        Classifier().fit(INPUTS[:3], ["dry", "", "rain"])


@pytest.mark.parametrize("classes", [["b", "a"], ["猫", "犬", "鳥"], range(4)])
def test_from_layers_matches_the_forward_pass_after_saving(tmp_path, classes):
    rng, X = np.random.default_rng(0), datasets.moons()[0]
    shapes = [(2, 5), (5, len(classes))]
    (W1, b1), (W2, b2) = layers = [(rng.normal(size=s), rng.normal(size=s[1])) for s in shapes]
    Classifier.from_layers(layers, classes, activation="tanh").save(tmp_path / "model.json")
    model = Classifier.load(tmp_path / "model.json")
    expected = softmax(np.tanh(X @ W1 + b1) @ W2 + b2, axis=1)
    np.testing.assert_allclose(model.predict_proba(X), expected)
    assert model.predict(X).tolist() == [classes[i] for i in expected.argmax(axis=1)]
    assert len(model.set_params(epochs=2).fit(X, model.predict(X), start=model).history_) == 2


def test_from_layers_saves_the_encoder(tmp_path):
    encoder = tables.TableEncoder().fit(TABLE[["sky"]])
    Regressor.from_layers([([[1], [2], [3]], [10])], encoder=encoder).save(tmp_path / "model.json")
    assert Regressor.load(tmp_path / "model.json").predict({"sky": "cloudy"}) == 12


@pytest.mark.parametrize(
    ("layers", "classes", "message"),
    [
        ([], [0, 1], "layers is empty"),
        ([np.eye(2)], [0, 1], r"layers\[0\] is not a pair"),
        ([([[np.nan]], [0])], [0, 1], r"layers\[0\]\[0\]\[0, 0\] is nan"),
        ([(np.eye(3), np.zeros(3))], [0, 1], r"2 classes do not match layer sizes \(3, 3\)"),
        ([(np.eye(3), np.zeros(3))], [0, 1, 1], "distinct labels"),
    ],
)
def test_from_layers_error(layers, classes, message):
    with pytest.raises(ValueError, match=message):
        Classifier.from_layers(layers, classes)
