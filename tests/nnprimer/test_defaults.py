"""Accuracy with the default parameters, on ordinary and on untidy data."""

import numpy as np
import pytest
from sklearn.datasets import load_breast_cancer, load_diabetes, make_friedman1
from sklearn.linear_model import LogisticRegression, RidgeCV
from sklearn.metrics import log_loss
from sklearn.model_selection import cross_val_score

from nnprimer import Classifier, Regressor, datasets

X, XOR = datasets.xor()


def compute_mean_score(model, data, split_count=3):
    splits = [datasets.split(*data, seed=seed) for seed in range(split_count)]
    return np.mean([model.fit(X, y).score(X_test, y_test) for X, X_test, y, y_test in splits])


def test_xor_is_solved_for_every_seed():
    assert [s for s in range(100) if Classifier(seed=s).fit(X, XOR).score(X, XOR) < 1] == []


@pytest.mark.parametrize(
    ("data", "min_score"),
    [
        (datasets.spirals(), 0.98),
        (datasets.moons(noise=0.2), 0.96),
        (datasets.digits(), 0.97),
        (datasets.penguins(), 0.97),
        (load_breast_cancer(return_X_y=True), 0.96),
    ],
    ids=["spirals", "moons", "digits", "penguins", "breast cancer"],
)
def test_classifier_needs_no_scaling(data, min_score):
    # With fewer splits, rounding differences between machines could decide the result.
    assert compute_mean_score(Classifier(), data, split_count=10) >= min_score


def test_tanh_learns_spirals():
    assert compute_mean_score(Classifier(activation="tanh"), datasets.spirals()) >= 0.97


def test_regressor_follows_clean_curves():
    x = np.random.default_rng(0).uniform(0, 30, (400, 1))
    assert compute_mean_score(Regressor(), (x, np.sin(x[:, 0]))) > 0.95
    assert compute_mean_score(Regressor(), datasets.waves()) > 0.9
    assert compute_mean_score(Regressor(activation="sigmoid"), datasets.waves()) > 0.9
    assert compute_mean_score(Regressor(), make_friedman1(500, noise=1, random_state=0)) > 0.9


@pytest.mark.parametrize(("row_count", "noise", "stop"), [(21, 0, 20), (25, 0, 20), (200, 0.7, 12)])
def test_sparse_or_noisy_curve_is_not_flattened(row_count, noise, stop):
    x = np.linspace(0, stop, row_count)[:, None]
    y = np.sin(x[:, 0]) + np.random.default_rng(0).normal(0, noise, row_count)
    assert Regressor().fit(x, y).score(x, np.sin(x[:, 0])) > 0.8


def make_noisy_plane():
    rng = np.random.default_rng(0)
    X = rng.normal(size=(200, 3))
    return X, X @ [1, 1, 0] + 1.4 * rng.normal(size=200)


@pytest.mark.parametrize(
    ("data", "tolerance"), [(load_diabetes(return_X_y=True), 0.03), (make_noisy_plane(), 0.05)]
)
def test_small_noisy_table_is_not_overfitted(data, tolerance):
    score, ridge_score = (cross_val_score(m, *data).mean() for m in (Regressor(), RidgeCV()))
    assert score > ridge_score - tolerance


def test_noisy_classes_score_as_with_logistic_regression():
    rng = np.random.default_rng(0)
    X = rng.normal(size=(5200, 2))
    y = X[:, 0] + rng.normal(size=5200) > 0
    model = Classifier().fit(X[:200], y[:200])
    assert model.score(X[200:], y[200:]) == pytest.approx(0.75, abs=0.02)
    assert log_loss(y[200:], model.predict_proba(X[200:])) == pytest.approx(0.5, abs=0.03)


def test_given_epochs_still_select_l2():
    rng = np.random.default_rng(0)
    X = rng.normal(size=(2300, 10))
    y = X[:, 0] + rng.normal(size=len(X))
    models = Regressor(epochs=20), RidgeCV()
    score, ridge_score = (m.fit(X[:300], y[:300]).score(X[300:], y[300:]) for m in models)
    assert score > ridge_score - 0.07


def test_rare_class_is_recalled():
    X = np.random.default_rng(0).normal(size=(10_000, 1))
    y = X[:, 0] > 2.6
    models = LogisticRegression(), Classifier(hidden=()), Classifier()
    logistic, linear, network = (model.fit(X, y).predict(X)[y].mean() for model in models)
    assert linear >= logistic - 0.05
    assert network >= 0.9


@pytest.mark.parametrize("rescale", [lambda X: X, lambda X: 1 - X / 16], ids=["raw", "inverted"])
def test_robust_to_stuck_pixel_and_noise(rescale):
    X, X_test, y, y_test = datasets.split(*datasets.digits())
    model = Classifier().fit(rescale(X), y)
    margin = [pixel for pixel in range(64) if pixel % 8 in (0, 7)]
    stuck = [np.where(np.arange(64) == pixel, 16, X_test) for pixel in margin]
    assert min(model.score(rescale(images), y_test) for images in stuck) >= 0.9
    noise = np.random.default_rng(0).uniform(0, 2, X_test.shape)
    assert model.score(rescale(X_test + noise), y_test) >= 0.95


@pytest.mark.parametrize(("count", "value"), [(1, 9999), (1, -1e12), (25, 9999)])
def test_outliers_do_not_flatten_their_column(count, value):
    X, X_test, y, y_test = datasets.split(*datasets.moons())
    clean_score = Classifier().fit(X, y).score(X_test, y_test)
    X[:count, 0] = value
    assert Classifier().fit(X, y).score(X_test, y_test) >= clean_score - 0.02


def test_marker_in_irrelevant_column_does_not_harm_its_rows():
    rng = np.random.default_rng(0)
    X = rng.normal(size=(2000, 3))
    y, is_marked = X[:, 0] + X[:, 1] > 0, rng.random(2000) < 0.15
    X[is_marked, 2] = 9999
    is_correct = Classifier().fit(X[:600], y[:600]).predict(X[600:]) == y[600:]
    assert is_correct[is_marked[600:]].mean() > 0.95
    assert is_correct[~is_marked[600:]].mean() > 0.95


def test_outlier_on_a_curve_is_fitted():
    x = np.r_[np.linspace(1, 5, 99), 500][:, None]
    model = Regressor().fit(x, np.log(x[:, 0]))
    assert model.predict([500]) == pytest.approx(6.2, abs=0.2)
    assert model.score(x[:99], np.log(x[:99, 0])) > 0.99


def test_outlier_on_a_line_is_fitted():
    x = np.r_[np.linspace(0, 1, 99), 1000][:, None]
    model = Regressor(hidden=(), l2=0).fit(x, 3 * x[:, 0])
    assert model.predict([500]) == pytest.approx(1500, 1e-3)


def test_class_of_outliers_is_learned():
    x = np.r_[np.linspace(0, 1, 297), 5000, 7000, 9000][:, None]
    assert Classifier().fit(x, x[:, 0] > 2).score(x, x[:, 0] > 2) == 1


def test_rare_flag_survives_an_outlier():
    X = np.column_stack([np.arange(1000) % 25 == 0, np.random.default_rng(0).normal(size=1000)])
    y, corrupted = X[:, 0] == 1, X.copy()
    corrupted[1, 0] = 9999
    assert Classifier().fit(corrupted, y).score(X, y) == 1


def test_rare_flag_is_used_beside_large_numbers():
    rng = np.random.default_rng(0)
    flags = rng.random((600, 12)) < 0.1
    X = np.column_stack([rng.uniform(0, 100, (600, 5)), flags])
    assert compute_mean_score(Classifier(), (X, flags[:, 0]), split_count=1) > 0.98


def test_flag_is_used_beside_sparse_amounts():
    rng = np.random.default_rng(0)
    amounts = rng.uniform(0, 50_000, (400, 10)) * (rng.random((400, 10)) < 0.15)
    flag = rng.random(400) < 0.2
    assert compute_mean_score(Regressor(), (np.column_stack([amounts, flag]), 100 * flag)) > 0.99


def test_float32_dates_are_used():
    dates = np.float32(20240101 + np.arange(280) % 28)[:, None]
    is_late, days = dates[:, 0] > 20240114, dates[:, 0] - 20240100
    assert Classifier().fit(dates, is_late).score(dates, is_late) == 1
    assert Regressor().fit(dates, days).score(dates, days) > 0.99


def test_hard_data_trains_for_longer():
    easy = Classifier().fit(*datasets.blobs(n=320, noise=0.1))
    hard = Classifier(activation="tanh").fit(*datasets.spirals(n=320))
    assert len(easy.history_) < 60 < 200 < len(hard.history_)
