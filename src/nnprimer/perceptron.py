"""The perceptron: y = h(w·x + b), where h is the step."""

from typing import Any, Self

import numpy as np

from nnprimer._internal.types import Data
from nnprimer._internal.validation import as_floats
from nnprimer.activations import step
from nnprimer.layer import Layer


class Perceptron:
    """One unit that answers 1 if its weighted sum is above 0, and 0 if not.

    Calling it takes one sample `(d,)` to an `int`, or a batch `(n, d)` to `(n,)`.

    Args:
        weights: Shape `(d,)`.
        bias: A number.

    Examples:
        >>> from nnprimer import Perceptron
        >>> p = Perceptron([1, 1], -0.5)
        >>> print(p([0, 1]), p([[0, 0], [1, 1]]))
        1 [0 1]
    """

    def __init__(self, weights: Data, bias: float) -> None:
        self.weights = as_floats(weights, "weights").copy()
        self.bias = _as_scalar(bias, "bias")
        if self.weights.ndim != 1 or self.weights.size == 0:
            raise ValueError(f"weights has shape {self.weights.shape}: expected (d,), a flat list")

    @classmethod
    def from_threshold(cls, weights: Data, threshold: float) -> Self:
        """Make the perceptron that answers 1 if w·x > θ. Its bias is b = −θ.

        Examples:
            >>> from nnprimer import Perceptron
            >>> p = Perceptron.from_threshold([0.1, 0.2], 0.3)
            >>> print(p.bias, p([1, 1]))
            -0.3 0
        """
        return cls(weights, 0.0 - _as_scalar(threshold, "threshold"))

    def __call__(self, x: Data) -> Any:
        return step(self.weighted_sum(x))

    def weighted_sum(self, x: Data) -> Any:
        """Return a = w·x + b: a `float` for one sample `(d,)`, or `(n,)` for a batch `(n, d)`.

        A sum that only rounding error keeps from being 0 is given as 0.

        Examples:
            >>> from nnprimer import Perceptron
            >>> print(Perceptron([1, 1], -0.5).weighted_sum([1, 1]))
            1.5
        """
        a = self.as_layer().weighted_sum(x)
        return a.item() if a.ndim == 1 else a[:, 0]

    def as_layer(self) -> Layer:
        """Return the same unit as a layer, whose weights have shape `(d, 1)`.

        Examples:
            >>> from nnprimer import Perceptron
            >>> print(Perceptron([1, 1], -0.5).as_layer())
            Layer([[1.0], [1.0]], [-0.5], step)
        """
        return Layer(np.reshape(self.weights, (-1, 1)), self.bias, step)

    def __repr__(self) -> str:
        return f"Perceptron({self.weights.tolist()}, {self.bias})"


def _as_scalar(value: Data, name: str) -> float:
    number = as_floats(value, name)
    if number.size != 1:
        raise ValueError(f"{name} has shape {number.shape}: expected one number")
    return float(number.item())
