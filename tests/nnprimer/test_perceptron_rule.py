import tracemalloc

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.linear_model import Perceptron

from nnprimer import datasets, train_perceptron

X, XOR = datasets.xor()


def test_or_hand_worked_updates():
    run = train_perceptron(X, [0, 1, 1, 1], shuffle=False)
    steps = [(u.epoch, u.row, u.weights.tolist(), u.bias) for u in run.updates]
    assert steps == [
        (1, 1, [0, 1], 1),
        (2, 0, [0, 1], 0),
        (2, 2, [1, 1], 1),
        (3, 0, [1, 1], 0),
    ]
    assert (run.converged, run.epochs) == (True, 4)


def test_xor_never_converges():
    run = train_perceptron(X, XOR, max_epochs=50)
    assert (run.converged, run.epochs) == (False, 50)


@given(st.integers(0, 10**6))
def test_converges_on_separable_data(seed):
    X, y = datasets.blobs(n=150, noise=0.2, seed=seed)
    run = train_perceptron(X, y, seed=seed)
    assert run.converged
    assert (run.perceptron(X) == y).all()


def test_agrees_with_scikit_learn():
    X, y = datasets.blobs(n=500, noise=0.9)
    X, y = np.vstack([[1, 1], X]), np.r_[1, y]  # the two differ only on a sum of exactly 0
    peer = Perceptron(shuffle=False, max_iter=3, tol=None).fit(X, y)
    perceptron = train_perceptron(X, y, shuffle=False, max_epochs=3).perceptron
    assert [*perceptron.weights, perceptron.bias] == pytest.approx(
        [*peer.coef_[0], *peer.intercept_]
    )


@pytest.mark.parametrize("labels", [(-1, 1), (7, 42), ("no", "yes")])
def test_any_labels(labels):
    y = np.array(labels)[[0, 0, 0, 1]]
    run = train_perceptron(X, y)
    assert repr(run.perceptron) == repr(train_perceptron(X, [0, 0, 0, 1]).perceptron)
    assert (run.predict(X).tolist(), run.predict([1, 1])) == (y.tolist(), labels[1])


def test_rejects_three_classes():
    with pytest.raises(ValueError, match="3 classes"):
        train_perceptron(X, [0, 1, 2, 2])


def test_inseparable_data_has_bounded_updates_and_memory():
    X, y = datasets.blobs(n=2000, noise=5)
    run = train_perceptron(X, y)
    assert not run.converged
    assert 50_000 <= len(run.updates) < 52_000
    assert run.updates[-1].weights.tolist() == run.perceptron.weights.tolist()
    tracemalloc.start()
    train_perceptron(X, y, max_epochs=10)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 10 * X.nbytes


def test_updates_ignore_later_mutation_of_inputs():
    X, y = datasets.blobs(noise=0.9)
    run = train_perceptron(X, y, max_epochs=3, seed=None)
    X[:], y[:] = 0, 0
    assert run.updates[-1].weights.tolist() == run.perceptron.weights.tolist()
