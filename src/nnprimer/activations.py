"""Activation functions: the h in y = h(a)."""

from collections.abc import Callable
from functools import partial
from typing import Any, SupportsIndex

import numpy as np

from nnprimer._internal.custom_functions import call_elementwise, get_function_name
from nnprimer._internal.types import Array, Data
from nnprimer._internal.validation import as_floats


class Activation:
    """An activation function h, with its derivative beside it.

    Call it on a number, or on an array of any shape to get an array of that shape. To make your
    own, use `from_functions`.

    Attributes:
        name: The name that it is saved under.
        forward: Gives z = h(a) for a float array, with no checks.
        backward: Given z and the slope of the loss at z, gives the slope of the loss at a.
            One made by `from_functions` needs a as well, and has only `delta`.

    Examples:
        >>> from nnprimer import sigmoid
        >>> print(sigmoid(0), sigmoid.derivative(0))
        0.5 0.25
    """

    def __init__(
        self,
        forward: Callable[[Array], Array],
        backward: Callable[[Array, Array], Array],
        name: str | None = None,
    ) -> None:
        self.name = name or get_function_name(forward)
        self.forward = forward
        self.backward = backward

    @staticmethod
    def from_functions(h: Callable[[Array], Data], slope: Callable[[Array], Data]) -> "Activation":
        """Make your own, from h(a) and its slope h′(a). Each takes an array of sums.

        It works wherever the library's do, except that it cannot be saved or exported.

        Examples:
            >>> import numpy as np
            >>> from nnprimer import Activation, Classifier, datasets
            >>> leaky = Activation.from_functions(
            ...     lambda a: np.where(a > 0, a, 0.1 * a),
            ...     lambda a: np.where(a > 0, 1, 0.1),
            ... )
            >>> X, y = datasets.xor()
            >>> print(Classifier(activation=leaky).fit(X, y).predict(X))
            [0 1 1 0]
        """
        return _CustomActivation(h, slope)

    def delta(self, a: Array, z: Array, slope: Array) -> Array:
        """One link of the chain rule: from the loss's slope at z = h(a), to its slope at a."""
        return self.backward(z, slope)

    def __call__(self, a: Data) -> Any:
        z = self.forward(as_floats(a, "a").copy())
        return z if z.ndim else z.item()

    def derivative(self, a: Data) -> Any:
        """Return the slope h′(a), in the shape of `a`.

        Every softmax output depends on every sum, so its slopes form a matrix: `(k, k)` for
        one sample and `(n, k, k)` for a batch.

        Examples:
            >>> from nnprimer import relu
            >>> print(relu.derivative([-2, 3]))
            [0. 1.]
        """
        a = as_floats(a, "a")
        z = self.forward(a)
        if self is softmax:
            return self.backward(z[..., None, :], np.eye(z.shape[-1]))
        slope = self.delta(a, z, np.ones(z.shape))
        return slope if slope.ndim else slope.item()

    def __repr__(self) -> str:
        return self.name

    def __reduce_ex__(self, protocol: SupportsIndex) -> Any:
        # Built-in activations are copied and pickled by name, to keep `h is relu` true.
        return self.name if self in ACTIVATIONS.values() else super().__reduce_ex__(protocol)


class _CustomActivation(Activation):
    """Its derivative is computed from a, since z does not always determine it."""

    def __init__(self, h: Callable[[Array], Data], slope: Callable[[Array], Data]) -> None:
        self.name = get_function_name(h)
        self.forward, self.slope = (
            partial(call_elementwise, h),
            partial(call_elementwise, slope, is_derivative=True),
        )

    def delta(self, a: Array, z: Array, slope: Array) -> Array:
        return slope * self.slope(a)


# `Network.to_source` copies each forward function, so those may use only NumPy.
# The names in quotes are part of the saved formats.


def _step(a: Array) -> Array:
    y: Array = np.where(a > 0, 1, 0)
    return y


step = Activation(_step, lambda z, dz: np.zeros_like(dz), "step")
"""1 where a > 0, else 0, as integers in the shape of a. It is flat, so it cannot be trained.

Examples:
    >>> from nnprimer import step
    >>> print(step([-1, 0, 1]))
    [0 0 1]
"""


def _sigmoid(a: Array) -> Array:
    e = np.exp(np.minimum(a, 40.0))  # the result rounds to 1 there, and exp would overflow
    y: Array = e / (1.0 + e)
    return y


sigmoid = Activation(_sigmoid, lambda z, dz: dz * z * (1.0 - z), "sigmoid")
"""1 / (1 + exp(−a)), in the shape of a: a smooth step from 0 to 1.

Examples:
    >>> from nnprimer import sigmoid
    >>> print(sigmoid([-800, 0, 800]))
    [0.  0.5 1. ]
"""


def _tanh(a: Array) -> Array:
    return np.tanh(a)


tanh = Activation(_tanh, lambda z, dz: dz * (1.0 - z * z), "tanh")
"""The hyperbolic tangent, in the shape of a: a smooth step from −1 to 1.

Examples:
    >>> from nnprimer import tanh
    >>> print(tanh([-1, 0, 1]).round(2))
    [-0.76  0.    0.76]
"""


def _relu(a: Array) -> Array:
    return np.maximum(a, 0.0)


relu = Activation(_relu, lambda z, dz: dz * np.sign(z), "relu")
"""max(a, 0), in the shape of a. Its slope at 0 is taken to be 0.

Examples:
    >>> from nnprimer import relu
    >>> print(relu([-1, 0, 2]))
    [0. 0. 2.]
"""


def _identity(a: Array) -> Array:
    return a


identity = Activation(_identity, lambda z, dz: dz, "identity")
"""The sum itself, as floats in the shape of a.

Examples:
    >>> from nnprimer import identity
    >>> print(identity([-1, 2]))
    [-1.  2.]
"""


def _softmax(a: Array) -> Array:
    e = np.exp(a - a.max(axis=-1, keepdims=True))  # the shift cancels, and prevents overflow
    y: Array = e / e.sum(axis=-1, keepdims=True)
    return y


softmax = Activation(_softmax, lambda z, dz: z * (dz - (dz * z).sum(-1, keepdims=True)), "softmax")
"""Turns the sums of one sample `(k,)`, or each row of `(n, k)`, into probabilities.

Examples:
    >>> from nnprimer import softmax
    >>> print(softmax([[0, 0], [900, 900]]))
    [[0.5 0.5]
     [0.5 0.5]]
"""

ACTIVATIONS = {h.name: h for h in (step, sigmoid, tanh, relu, identity, softmax)}
ORDER_PRESERVING = (
    sigmoid,
    tanh,
    identity,
    softmax,
)  # the larger of two sums gives the larger output
