"""A layer: many units that read the same inputs, computed as h(XW + b)."""

import numpy as np

from nnprimer._internal.parameters import resolve_option
from nnprimer._internal.types import Array, Data
from nnprimer._internal.validation import as_floats, as_inputs
from nnprimer.activations import ACTIVATIONS, Activation, step


class Layer:
    """A row of units with one activation function.

    Calling it takes one sample `(inputs,)` to `(units,)`, or a batch `(n, inputs)` to `(n, units)`.

    Args:
        weights: Shape `(inputs, units)`. A column holds one unit's weights.
        bias: Shape `(units,)`.
        activation: An activation function, or its name.

    Examples:
        >>> from nnprimer import Layer, step
        >>> layer = Layer([[1, 1], [1, 1]], [-0.5, -1.5], step)
        >>> print(layer([1, 0]))
        [1 0]
    """

    def __init__(self, weights: Data, bias: Data, activation: Activation | str = step) -> None:
        self.weights = as_floats(weights, "weights").copy()
        self.bias = np.array(as_floats(bias, "bias"), dtype=self.weights.dtype, ndmin=1)
        self.activation = resolve_option(activation, ACTIVATIONS, "activation", Activation)
        if self.weights.ndim != 2 or self.weights.size == 0:
            raise ValueError(f"weights has shape {self.weights.shape}: expected (inputs, units)")
        if self.bias.shape != (self.units,):
            raise ValueError(
                f"bias has shape {self.bias.shape}: expected ({self.units},), "
                f"one for each column of the weights, whose shape is {self.weights.shape}"
            )

    @property
    def inputs(self) -> int:
        """The number of inputs."""
        return len(self.weights)

    @property
    def units(self) -> int:
        """The number of units, and so of outputs."""
        return int(self.weights.shape[1])

    def __call__(self, X: Data) -> Array:
        return self.activation.forward(self.weighted_sum(X))

    def weighted_sum(self, X: Data) -> Array:
        """Return a = XW + b: `(units,)` for one sample, `(n, units)` for a batch.

        Examples:
            >>> from nnprimer import Layer, step
            >>> print(Layer([[1, 1], [1, 1]], [-0.5, -1.5], step).weighted_sum([1, 0]))
            [ 0.5 -0.5]
        """
        return self.sum_unchecked(as_inputs(X, self.inputs))

    def sum_unchecked(self, X: Array) -> Array:
        """Like `weighted_sum`, for an array that is already validated."""
        a: Array = X.dot(self.weights)
        a += self.bias
        return snap_ties(a, X, self.weights, self.bias) if self.activation is step else a

    def __repr__(self) -> str:
        return f"Layer({self.weights.tolist()}, {self.bias.tolist()}, {self.activation})"


def snap_ties(a: Array, X: Array, W: Array, b: Array) -> Array:
    # On paper 0.1 + 0.2 - 0.3 is 0. In floats it is 6e-17, and a step would fire on that.
    magnitude = np.abs(X, dtype=a.dtype) @ np.abs(W) + np.abs(b)
    eps = np.finfo(np.float32 if X.dtype == np.float32 else W.dtype).eps
    return np.where(np.abs(a) <= 4 * eps * magnitude, 0.0, a)
