"""User-defined activations and losses work wherever the built-in ones do."""

import math
import pickle

import numpy as np
import pytest
from sklearn.base import clone

from nnprimer import (
    Activation,
    Classifier,
    Layer,
    Loss,
    Network,
    NoExactRegions,
    Regressor,
    datasets,
    decision_regions,
    gradients,
    numerical_gradient,
)


def apply_leaky_relu(a):
    a[a < 0] *= 0.1  # in place, as a learner might
    return a


def differentiate_leaky_relu(a):
    return np.where(a > 0, 1, 0.1)


LEAKY = Activation.from_functions(apply_leaky_relu, differentiate_leaky_relu)
SINE = Activation.from_functions(np.sin, np.cos)  # its output does not determine its derivative
QUARTIC = Loss.from_functions(lambda y, t: (y - t) ** 4, lambda y, t: 4 * (y - t) ** 3)
ABSOLUTE = Loss.from_functions(lambda y, t: abs(y - t), lambda y, t: np.sign(y - t))
X, XOR = datasets.xor()


def test_hand_worked_values():
    assert Layer([[2]], [0], LEAKY)([[-5], [5]]).tolist() == [[-1], [10]]
    assert (LEAKY(-10), LEAKY.derivative([-1, 1]).tolist()) == (-1, [0.1, 1])
    assert Activation.from_functions(lambda a: 2 * a, lambda a: 2).derivative([5]).tolist() == [2]


@pytest.mark.parametrize("h", [LEAKY, SINE], ids=str)
def test_gradients_match_finite_differences(random_network, h):
    first, last = random_network([2, 3, 1], h, h).layers
    (dW, _), _ = gradients(Network([first, last]), X + 0.3, XOR, QUARTIC)
    numerical = numerical_gradient(
        lambda W: QUARTIC(Network([Layer(W, first.bias, h), last]), X + 0.3, XOR), first.weights
    )
    np.testing.assert_allclose(dW, numerical, rtol=1e-5, atol=1e-8)


@pytest.mark.parametrize("dtype", [np.float32, np.float64])
def test_custom_functions_train_clone_and_pickle(dtype):
    model = clone(Classifier(activation=LEAKY)).fit(X.astype(dtype), XOR)
    assert pickle.loads(pickle.dumps(model)).predict(X).tolist() == XOR.tolist()
    assert Classifier(loss=QUARTIC).fit(X.astype(dtype), XOR).score(X, XOR) == 1


def test_absolute_loss_finds_the_median():
    model = Regressor(hidden=(), loss=ABSOLUTE).fit(np.zeros((5, 1)), [1, 2, 3, 4, 20])
    assert model.predict([0]) == pytest.approx(3, abs=0.1)


def test_loss_may_be_negative_but_not_scalar():
    shifted_loss = Loss.from_functions(lambda y, t: (y - t) ** 2 - 5, lambda y, t: 2 * (y - t))
    assert Regressor(loss=shifted_loss).fit(*datasets.waves()).score(*datasets.waves()) > 0.9
    with pytest.raises(ValueError, match="same shape"):
        Loss.from_functions(lambda y, t: np.mean(y - t), np.subtract)(Layer([[1]], [0]), [[1]], [1])


def test_classify_uses_outputs_of_non_monotonic_activation():
    layer = Layer([[1, 3], [0, 0]], [0, 0], SINE)
    assert Network([layer]).classify([1, 0]) == 0
    with pytest.raises(NoExactRegions):
        decision_regions(layer, (0, 1, 0, 1))


def test_serialization_rejects_custom_function_with_built_in_name(tmp_path):
    def relu(a):
        return abs(a)

    network = Network([Layer([[1]], [0], Activation.from_functions(relu, np.sign))])
    model = Regressor(loss=ABSOLUTE, epochs=1).fit(X, XOR)
    for serialize in (
        network.to_source,
        network.to_json,
        lambda: model.save(tmp_path / "model.json"),
    ):
        with pytest.raises(ValueError, match="your own function, which cannot be saved"):
            serialize()
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("h", [lambda a: a if a > 0 else 0, math.exp, lambda a: a.sum(axis=0)])
def test_scalar_function_error_suggests_numpy(h):
    with pytest.raises(ValueError, match=r"must take a whole array.*np\.where"):
        Layer(np.eye(2), [0, 0], Activation.from_functions(h, h))(X)


def test_plain_function_error_suggests_from_functions():
    with pytest.raises(ValueError, match=r"Activation\.from_functions"):
        Layer([[1]], [0], apply_leaky_relu)
    with pytest.raises(ValueError, match=r"Loss\.from_functions"):
        Classifier(loss=max).fit(X, XOR)
