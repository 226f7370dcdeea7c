import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn import metrics
from sklearn.neural_network._stochastic_optimizers import AdamOptimizer

from nnprimer import (
    Layer,
    gradients,
    identity,
    losses,
    numerical_gradient,
    relu,
    sigmoid,
    softmax,
    step,
    tanh,
)
from nnprimer.optimizers import Adam

ACTIVATIONS = [step, sigmoid, tanh, relu, identity, softmax]
LOSS_AND_OUTPUT_PAIRS = [(loss, h) for loss in (losses.squared, losses.hinge) for h in ACTIVATIONS]
LOSS_AND_OUTPUT_PAIRS += [(losses.cross_entropy, sigmoid), (losses.cross_entropy, softmax)]


@pytest.mark.parametrize("hidden", ACTIVATIONS, ids=str)
@pytest.mark.parametrize(("loss", "output"), LOSS_AND_OUTPUT_PAIRS, ids=str)
@settings(max_examples=4)
@given(sizes=st.lists(st.integers(2, 3), min_size=3, max_size=4), seed=st.integers(0, 10**6))
def test_backpropagation_matches_finite_differences(
    random_network, hidden, loss, output, sizes, seed
):
    network, rng = random_network(sizes, hidden, output, seed), np.random.default_rng(seed + 1)
    X, t = rng.normal(size=(4, sizes[0])), np.eye(sizes[-1])[rng.integers(sizes[-1], size=4)]
    for layer, layer_gradients in zip(network.layers, gradients(network, X, t, loss), strict=True):
        for name, gradient in zip(("weights", "bias"), layer_gradients, strict=True):

            def compute_loss(values, layer=layer, name=name):
                with pytest.MonkeyPatch.context() as patch:
                    patch.setattr(layer, name, values)
                    return loss(network, X, t)

            numerical = numerical_gradient(compute_loss, getattr(layer, name), nudge=1e-6)
            np.testing.assert_allclose(gradient, numerical, rtol=1e-4, atol=1e-6)


def test_losses_agree_with_scikit_learn(random_network):
    rng = np.random.default_rng(0)
    X, y = rng.normal(size=(20, 2)), rng.integers(3, size=20)
    softmax_network, line = (
        random_network([2, 3], None, softmax),
        random_network([2, 1], None, identity),
    )
    assert losses.cross_entropy(softmax_network, X, np.eye(3)[y]) == pytest.approx(
        metrics.log_loss(y, softmax_network(X))
    )
    assert losses.hinge(line, X, y > 0) == pytest.approx(metrics.hinge_loss(y > 0, line(X)[:, 0]))
    assert losses.squared(line, X, y) == pytest.approx(metrics.mean_squared_error(y, line(X)) / 2)


def test_flat_targets_do_not_broadcast():
    line, X = Layer([[1]], [0], identity), [[1], [2], [3]]
    assert losses.squared(line, X, [1, 2, 5]) == losses.squared(line, X, [[1], [2], [5]]) == 2 / 3


def test_cross_entropy_is_finite_when_saturated():
    assert losses.cross_entropy(Layer([[1000]], [0], sigmoid), [[1]], [0]) == 1000


def test_gradients_are_repeatable(random_network):
    network = random_network([2, 3, 1], tanh, sigmoid)
    first, second = (gradients(network, [[1, 2]], [1], "cross_entropy") for _ in range(2))
    np.testing.assert_equal(first, second)


def test_numerical_gradient_of_integers():
    x = np.array([1, 2])
    assert numerical_gradient(lambda x: (x**2).sum(), x) == pytest.approx([2, 4])
    assert x.tolist() == [1, 2]


def test_cross_entropy_rejects_non_probabilities():
    with pytest.raises(ValueError, match="needs sigmoid or softmax"):
        gradients(Layer([[1]], [0], relu), [[1]], [1], "cross_entropy")
    with pytest.raises(ValueError, match="from 0 to 1"):
        losses.cross_entropy(Layer([[1]], [0], sigmoid), [[1]], [-1])


def test_adam_agrees_with_scikit_learn():
    rng = np.random.default_rng(0)
    weights, peer_weights = np.ones(3), np.ones(3)
    adam, peer = Adam(), AdamOptimizer([peer_weights], learning_rate_init=0.01)
    for _ in range(250):
        gradient = rng.normal(size=3) * [1, 1e-4, 1e-8]
        adam.step(weights, gradient, 0.01)
        peer.update_params([peer_weights], [gradient])
    np.testing.assert_allclose(weights, peer_weights, rtol=1e-9)


def test_first_adam_step_equals_learning_rate():
    w = np.zeros(2)
    Adam().step(w, np.array([500, -0.01]), 0.1)
    assert w == pytest.approx([-0.1, 0.1], rel=1e-4)
