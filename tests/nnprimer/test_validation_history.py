"""The loss on `X_val` and `y_val`."""

import numpy as np
import pytest

from nnprimer import (
    Classifier,
    Regressor,
    datasets,
    losses,
)

X, SPECIES = datasets.penguins()


def test_validation_history_matches_loss_after_each_epoch():
    a, b, s, t = datasets.split(X, SPECIES)
    model = Classifier(epochs=4)
    expected = [losses.cross_entropy(model, b, t) for _ in model.fit_epochs(a, s)][1:]
    without_validation = model.network_.to_json()
    assert model.validation_history_ is None
    model.fit(a, s, X_val=b, y_val=t)
    np.testing.assert_allclose(model.validation_history_, expected)
    assert model.network_.to_json() == without_validation


def test_regressor_validation_loss_is_standardized():
    inputs, mass = X[:, :3], X[:, 3]
    model = Regressor(epochs=3).fit(inputs, mass, X_val=inputs, y_val=mass)
    assert model.validation_history_[-1] == pytest.approx((1 - model.score(inputs, mass)) / 2)


@pytest.mark.parametrize(
    ("validation_data", "message"),
    [
        ({"X_val": X}, "y_val is None"),
        ({"X_val": X[:, :2], "y_val": SPECIES}, "takes 4 input"),
        ({"X_val": X[:1], "y_val": ["Emperor"]}, "'Emperor': expected one of"),
    ],
)
def test_invalid_validation_data_error(validation_data, message):
    with pytest.raises(ValueError, match=f"X_val and y_val.*{message}"):
        Classifier().fit(X, SPECIES, **validation_data)
