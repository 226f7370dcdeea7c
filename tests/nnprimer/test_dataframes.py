"""Data frames as inputs."""

from functools import partial

import numpy as np
import pandas as pd
import pytest
from scipy import sparse

from nnprimer import (
    Classifier,
    datasets,
    losses,
    plot,
    train_perceptron,
)

X, SPECIES = datasets.penguins()
FRAME = pd.DataFrame(X, columns=["bill", "depth", "翼", "mass"])


@pytest.mark.parametrize("names", [["a", "b"], [0, 1], [7, "b"]])
@pytest.mark.parametrize("train", [Classifier(epochs=1).fit, train_perceptron])
def test_reordered_columns_are_rejected(names, train):
    points, y = datasets.blobs()
    frame, _, y, _ = datasets.split(pd.DataFrame(points, columns=names), y)
    model, swapped = train(frame, y), frame[names[::-1]]
    calls = [model.predict, lambda X: model.predict(X.iloc[0]), partial(plot.regions, model)]
    calls += [lambda X: losses.squared(model, X, y), lambda X: Classifier().fit(X, y, start=model)]
    for call in calls:
        with pytest.raises(ValueError, match="in that order"):
            call(swapped)
    array = frame.to_numpy()
    assert (model.predict(array) == model.predict(frame)).all()
    assert (model.predict(pd.DataFrame(array)) == model.predict(frame)).all()


def test_stratified_split_preserves_frames():
    y = pd.Series(["rare"] * 8 + ["common"] * 334, index=FRAME.index + 5)
    for seed in range(20):
        a, b, s, t = datasets.split(FRAME.assign(sex="f"), y, seed=seed, stratify=True)
        assert (list(b.columns), (t == "rare").sum()) == ([*FRAME.columns, "sex"], 2)
        assert (a.index + 5).equals(s.index)
        assert sorted([*a.index, *b.index]) == list(range(342))


@pytest.mark.parametrize(
    ("data", "y", "message"),
    [
        (FRAME.assign(sex="f"), SPECIES, "Column 'sex' holds text.*get_dummies"),
        (FRAME.assign(mass=np.nan), SPECIES, "Column 'mass' has a missing value.*dropna"),
        (FRAME.astype("Float64").shift(), SPECIES, "Column 'bill' has a missing value"),
        ([[1, ""], [2, 3]], [0, 1], "Column 1 has a missing value"),
        (FRAME.assign(day=pd.Timestamp(0)), SPECIES, "Column 'day' must be turned into"),
        (sparse.csr_matrix(X), SPECIES, r"sparse.*X\.toarray\(\)"),
        (X, SPECIES[:, None] == np.unique(SPECIES), r"one-hot, give np\.argmax"),
    ],
)
def test_error_suggests_fix(data, y, message):
    with pytest.raises(ValueError, match=message):
        Classifier().fit(data, y)


def test_bool_column_is_read_as_numbers():
    frame = FRAME.assign(is_heavy=FRAME["mass"] > 4000)
    model = Classifier(epochs=1).fit(frame, SPECIES)
    np.testing.assert_equal(model.predict_proba(frame), model.predict_proba(frame.astype(float)))
