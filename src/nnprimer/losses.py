"""Losses: one number that says how far a network's outputs y are from the targets t.

Call a loss as `loss(model, X, t)` for its mean over the samples. X is `(n, d)`, and t is
`(n, outputs)`, or `(n,)` for one output. A fitted classifier also takes the labels that `fit` took.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, SupportsIndex

import numpy as np

from nnprimer._internal.custom_functions import call_elementwise, get_function_name
from nnprimer._internal.labels import encode_one_hot, find_class_indices, require_class_indices
from nnprimer._internal.types import Array, Data
from nnprimer._internal.validation import as_inputs, as_targets
from nnprimer.activations import Activation, sigmoid, softmax
from nnprimer.network import Network, as_network, encode_inputs, get_model_classes

LossFunction = Callable[[Array, Array], Data]  # a function of y and t


class Loss(ABC):
    """A loss, with its slope beside it. To make your own, use `from_functions`.

    Examples:
        >>> from nnprimer import Loss, losses
        >>> print(isinstance(losses.hinge, Loss))
        True
    """

    name = "loss"

    @staticmethod
    def from_functions(loss: LossFunction, slope: LossFunction) -> "Loss":
        """Make your own, from the loss of each output y with its target t, and its slope at y.

        Both take two arrays `(n, outputs)` and give a third. It works wherever the library's
        losses do, except that a model that uses it cannot be saved. A `Regressor` gives it
        standardised quantities. A `Classifier` gives it probabilities, and with two classes only
        that of the second, so the loss must count t = 0 as well as t = 1.

        Examples:
            >>> import numpy as np
            >>> from nnprimer import Layer, Loss, identity
            >>> absolute = Loss.from_functions(
            ...     lambda y, t: np.abs(y - t),
            ...     lambda y, t: np.sign(y - t),
            ... )
            >>> print(absolute(Layer([[2]], [0], identity), [[1], [2]], [2, 1]))
            1.5
        """
        return _CustomLoss(loss, slope)

    @abstractmethod
    def total(self, h: Activation, a: Array, t: Array) -> float:
        """The loss of the last sums a, added up over the samples. h is the last activation."""

    @abstractmethod
    def delta(self, h: Activation, a: Array, y: Array, t: Array) -> Array:
        """δ, the slope of each sample's loss at its last sums a, given y = h(a)."""

    def __call__(self, model: object, X: Data, t: Data) -> float:
        network, X, t = self.checked(model, X, t)
        return self.total(network.layers[-1].activation, network.last_sums(X), t) / len(X)

    def checked(self, model: object, X: Data, t: Data) -> tuple[Network, Array, Array]:
        """Return the network, X as `(n, d)` and t as `(n, outputs)`, after validating them."""
        network, classes = as_network(model), get_model_classes(model)
        X = as_inputs(encode_inputs(model, X), network.sizes[0])
        X, t = (X[None], np.reshape(t, (1, -1))) if X.ndim == 1 else (X, t)
        if classes is not None and _is_labels(np.asarray(t), classes):
            t = encode_one_hot(require_class_indices(t, len(X), classes), len(classes))
        t = as_targets(t, len(X))
        if t.shape[1] != network.sizes[-1]:
            raise ValueError(
                f"the targets have shape {t.shape}: expected ({len(t)}, {network.sizes[-1]}), "
                "a column for each output"
            )
        return network, X, t

    def __repr__(self) -> str:
        return self.name

    def __reduce_ex__(self, protocol: SupportsIndex) -> Any:
        # Built-in losses are copied and pickled by name, as activations are.
        return self.name if self in LOSSES.values() else super().__reduce_ex__(protocol)


def _is_labels(t: Array, classes: Array) -> bool:
    """Whether t holds labels, as opposed to one-hot rows or a single output's probabilities."""
    if t.ndim == 2 and t.shape[1] > 1:
        return False
    is_probability = len(classes) == 2 and t.dtype.kind in "biuf" and ((t >= 0) & (t <= 1)).all()
    return not is_probability or bool((find_class_indices(t.ravel(), classes) >= 0).all())


class _CustomLoss(Loss):
    def __init__(self, loss: LossFunction, slope: LossFunction) -> None:
        self.name, self.loss, self.slope = get_function_name(loss), loss, slope

    def total(self, h: Activation, a: Array, t: Array) -> float:
        return float(call_elementwise(self.loss, h.forward(a).astype(a.dtype), t).sum())

    def delta(self, h: Activation, a: Array, y: Array, t: Array) -> Array:
        return h.delta(a, y, call_elementwise(self.slope, y.astype(a.dtype), t, is_derivative=True))


class _Squared(Loss):
    name = "squared"

    def total(self, h: Activation, a: Array, t: Array) -> float:
        error = h.forward(a) - t
        return float(np.vdot(error, error)) / 2

    def delta(self, h: Activation, a: Array, y: Array, t: Array) -> Array:
        return h.delta(a, y, y - t)


class _CrossEntropy(Loss):
    name = "cross_entropy"

    def total(self, h: Activation, a: Array, t: Array) -> float:
        # Computed from the sums, because y can round to 0, which has no logarithm.
        if h is sigmoid:
            return float(np.logaddexp(0.0, a).sum() - np.vdot(t, a))
        a = a - a.max(axis=1, keepdims=True)
        return float(np.log(np.exp(a).sum(axis=1)).sum() - np.vdot(t, a))

    def delta(self, h: Activation, a: Array, y: Array, t: Array) -> Array:
        delta: Array = y - t  # the derivatives of the logarithm and of h cancel
        return delta

    def checked(self, model: object, X: Data, t: Data) -> tuple[Network, Array, Array]:
        network, X, t = super().checked(model, X, t)
        h = network.layers[-1].activation
        if h not in (sigmoid, softmax):
            raise ValueError(f"the last layer uses {h}: cross_entropy needs sigmoid or softmax")
        if t.min() < 0 or t.max() > 1 or (h is softmax and not np.allclose(t.sum(axis=1), 1)):
            raise ValueError(
                "cross_entropy expected targets from 0 to 1; under softmax, each row adds up to 1"
            )
        return network, X, t


class _Hinge(Loss):
    name = "hinge"

    def total(self, h: Activation, a: Array, t: Array) -> float:
        side = np.where(t > 0.0, 1.0, -1.0)
        return float(np.maximum(1.0 - side * h.forward(a), 0.0).sum())

    def delta(self, h: Activation, a: Array, y: Array, t: Array) -> Array:
        side = np.where(t > 0.0, 1.0, -1.0).astype(t.dtype, copy=False)
        return h.delta(a, y, -side * (side * y < 1.0))


squared: Loss = _Squared()
"""½(y − t)², added over the outputs. Takes X `(n, d)` and t `(n,)` or `(n, outputs)`.

Examples:
    >>> from nnprimer import Layer, identity, losses
    >>> print(losses.squared(Layer([[2]], [0], identity), [[1], [2]], [2, 2]))
    1.0
"""

cross_entropy: Loss = _CrossEntropy()
"""−log of the probability given to the right answer. The last layer is sigmoid or softmax.

Takes X `(n, d)`, and t of 0s and 1s: `(n,)` for one output, else `(n, outputs)`. With a fitted
classifier, t can be its labels `(n,)`, as for every loss.

Examples:
    >>> from nnprimer import Layer, losses, sigmoid
    >>> print(round(losses.cross_entropy(Layer([[0]], [0], sigmoid), [[1]], [1]), 3))
    0.693
"""

hinge: Loss = _Hinge()
"""The loss of an SVM: max(0, 1 − sy) for each output, where s is 1 if t > 0 and −1 if not.

Takes X `(n, d)` and t `(n,)` or `(n, outputs)`.

Examples:
    >>> from nnprimer import Layer, identity, losses
    >>> print(losses.hinge(Layer([[0.25]], [0], identity), [[1], [-8]], [1, 0]))
    0.375
"""

LOSSES = {loss.name: loss for loss in (squared, cross_entropy, hinge)}
