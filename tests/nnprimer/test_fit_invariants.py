"""Properties that a default fit has on any table."""

from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.linear_model import RidgeCV

from nnprimer import Classifier, Regressor, losses
from nnprimer.estimators.input_scaling import InputScaling
from nnprimer.estimators.schedule import StoppingRule, decay_learning_rate

ROW_COUNT = 120
COLUMN_GENERATORS = {
    "normal": lambda rng: rng.normal(size=ROW_COUNT),
    "flag": lambda rng: rng.random(ROW_COUNT) < 0.2,
    "long tail": lambda rng: rng.lognormal(0, 2.5, ROW_COUNT),
    "sparse": lambda rng: rng.lognormal(7, 1, ROW_COUNT) * (rng.random(ROW_COUNT) < 0.1),
    "outlier": lambda rng: np.r_[-1e6, rng.normal(size=ROW_COUNT - 1)],
    "marker": lambda rng: np.where(rng.random(ROW_COUNT) < 0.15, 9999, rng.random(ROW_COUNT)),
}
SEEDS = st.integers(0, 10**6)


@st.composite
def tables(draw):
    rng = np.random.default_rng(draw(SEEDS))
    kinds = draw(st.lists(st.sampled_from(list(COLUMN_GENERATORS)), min_size=1, max_size=4))
    return np.column_stack([COLUMN_GENERATORS[kind](rng) for kind in kinds]).astype(float)


def rank_first_column(X):
    return np.searchsorted(np.sort(X[:, 0]), X[:, 0]) / len(X)


@settings(max_examples=15)
@given(tables())
def test_history_ends_at_the_loss_of_the_predictions(X):
    y = rank_first_column(X)
    regressor = Regressor().fit(X, y)
    assert regressor.history_[-1] == pytest.approx((1 - regressor.score(X, y)) / 2, abs=0.01)
    classifier = Classifier().fit(X, labels := y > y.mean())
    loss = losses.cross_entropy(classifier, X, labels)
    assert classifier.history_[-1] == pytest.approx(loss, abs=0.01)


@given(tables(), st.floats(-6, 6), st.floats(-100, 100))
def test_unit_of_one_column_does_not_matter(X, exponent, offset):
    converted, y = X.copy(), rank_first_column(X)
    converted[:, -1] = (X[:, -1] + offset) * 10**exponent
    expected, actual = (Regressor(epochs=3).fit(Z, y).predict(Z) for Z in (X, converted))
    np.testing.assert_allclose(actual, expected, atol=1e-4)


@given(tables(), tables())
def test_scale_of_a_column_does_not_depend_on_other_columns(X, others):
    combined = np.hstack([others, X])
    alone, beside = (InputScaling(Z, None).standardize(Z) for Z in (X, combined))
    np.testing.assert_allclose(beside[:, others.shape[1] :], alone, atol=1e-9)


@settings(max_examples=15)
@given(tables())
def test_flag_is_learned_beside_any_columns(X):
    flag = np.arange(ROW_COUNT) % 6 == 0
    X = np.column_stack([X, flag])
    assert Regressor().fit(X, 100 * flag).score(X, 100 * flag) > 0.99


@settings(max_examples=15)
@given(tables())
def test_warm_start_begins_at_the_same_predictions(X):
    y = rank_first_column(X)
    start, model = Regressor(epochs=3).fit(X, y), Regressor()
    next(model.fit_epochs(X[::2], y[::2], start=start))
    np.testing.assert_allclose(model.predict(X), start.predict(X), atol=1e-6)


@settings(max_examples=15)
@given(SEEDS, st.integers(1, 20), st.floats(0.5, 3))
def test_noisy_linear_data_scores_near_ridge_regression(seed, input_count, noise):
    rng = np.random.default_rng(seed)
    X = rng.normal(size=(2400, input_count))
    y = X.sum(axis=1) / np.sqrt(input_count) + rng.normal(0, noise, len(X))
    models = Regressor(), RidgeCV()
    score, ridge_score = (m.fit(X[:400], y[:400]).score(X[400:], y[400:]) for m in models)
    assert score > ridge_score - 0.1


@settings(max_examples=8)
@given(SEEDS, st.floats(1, 10))
def test_clean_curve_is_followed(seed, frequency):
    x = np.random.default_rng(seed).uniform(-1, 1, (400, 1))
    y = np.cos(frequency * x[:, 0])
    assert Regressor().fit(x[:200], y[:200]).score(x[200:], y[200:]) > 0.97


def test_learning_rate_is_constant_and_then_decays():
    rates = [decay_learning_rate(0.1, 2, remaining, decay_epochs=2) for remaining in (4, 3, 2, 1)]
    assert np.ravel(rates) == pytest.approx([0.1] * 5 + [0.05625, 0.025, 0.00625])


def test_ever_falling_loss_stops_at_the_step_limit():
    rule = StoppingRule(SimpleNamespace(constant_loss=1), min_steps=0)
    epochs = (e for e in range(1, 999) if rule.should_stop(1e9 * 0.95**e, 0, 100 * e, e))
    assert next(epochs) == 200
