"""Class labels: their types, and how `fit`, `score` and the losses treat them."""

import tracemalloc

import numpy as np
import pytest
from sklearn.metrics import log_loss

from nnprimer import (
    Classifier,
    datasets,
    gradients,
    losses,
)

X, SPECIES = datasets.penguins()


@pytest.mark.parametrize(("high", "kind"), [(900_000, int), (900_000, str)])
def test_continuous_labels_are_rejected_in_little_memory(high, kind):
    prices = np.random.default_rng(0).integers(100, high, 5000).astype(kind)
    tracemalloc.start()
    with pytest.raises(ValueError, match="use Regressor"):
        Classifier().fit(np.zeros((5000, 2)), prices)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 5e6


def test_class_codes_need_not_start_at_0():
    codes = 100 + 10 * (np.arange(140) % 25)
    assert Classifier().fit(X := np.eye(25)[np.arange(140) % 25], codes).score(X, codes) == 1


def test_dates_as_labels_stay_dates():
    days = np.array(["2024-02-01", "2024-03-01", "NaT"], "datetime64[ns]")
    assert str(Classifier().fit([[0], [1]], days[:2]).predict([0])) == "2024-02-01 00:00:00"
    with pytest.raises(ValueError, match=r"y\[2\] is NaT"):
        Classifier().fit([[0], [1], [2]], days)


@pytest.mark.parametrize("labels", [np.arange(26), list("abcdefghijklmnopqrstuvwxyz")])
def test_one_row_for_each_class_is_accepted(labels):
    assert Classifier().fit(np.eye(26), labels).score(np.eye(26), labels) == 1


def test_score_rejects_misspelt_label_and_counts_unseen_class_as_wrong(model):
    for spelling in ("adelie", "Adélie ", "ＡＤＥＬＩＥ"):
        with pytest.raises(ValueError, match=r"y\[0\] is .*expected one of \['Adelie'"):
            model.score(X, [spelling, *SPECIES[1:]])
    with pytest.raises(ValueError, match="expected one of"):
        model.score(X, np.unique(SPECIES, return_inverse=True)[1])
    predicted = model.predict(X).tolist()
    assert model.score(X, ["Emperor", *predicted[1:]]) == 341 / 342
    assert model.score(X[:2], ["Emperor", predicted[1]]) == 0.5  # as in a fold of sorted rows
    assert Classifier().fit([[0], [1]], [0, 1]).score([[0], [1]], [2, 1]) == 0.5


@pytest.mark.parametrize("labels", [SPECIES, np.where(SPECIES == "Adelie", 1, 2)])
def test_losses_accept_class_labels(labels):
    model = Classifier(epochs=1, learning_rate=1e-3).fit(X, labels)
    expected = log_loss(labels, model.predict_proba(X))
    t = (labels[:, None] == model.classes_)[:, -model.network_.sizes[-1] :]
    assert losses.cross_entropy(model, X, labels) == pytest.approx(expected)
    assert losses.cross_entropy(model, X, t) == pytest.approx(expected)
    assert losses.squared(model, X[0], labels[0]) == losses.squared(model, X[:1], t[:1])
    np.testing.assert_equal(gradients(model, X, labels), gradients(model.network_, X, t))


@pytest.mark.parametrize("spacing", [1, 7])
def test_many_numbered_classes_are_accepted(spacing):
    codes = 1001 + spacing * (np.arange(2400) % 120)
    assert len(Classifier(epochs=1).fit(codes[:, None], codes).classes_) == 120
