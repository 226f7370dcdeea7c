"""Optimisations of time and memory, kept apart so that the core reads as the book's formulas."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np

from nnprimer._internal.types import Array
from nnprimer.layer import Layer
from nnprimer.optimizers import Optimizer

CHUNK_ROW_COUNT = 1024
LOOKAHEAD_ROW_COUNT = 64


class FlatParameters:
    """Copies of `layers`, whose weights and biases are views of one vector, weights first.

    A small network's time goes on the number of NumPy calls. With one vector to update, that
    number does not grow with the number of layers.
    """

    def __init__(self, layers: Sequence[Layer], dtype: np.dtype[np.floating], l2: float) -> None:
        self.layers = [Layer(layer.weights, layer.bias, layer.activation) for layer in layers]
        weight_count = sum(layer.weights.size for layer in layers)
        self.vector = np.empty(weight_count + sum(layer.units for layer in layers), dtype)
        self._gradient = np.empty_like(self.vector)
        self._gradient_views = self._create_views(self._gradient)
        self._weight_gradient = self._gradient[:weight_count]
        self.weights = self.vector[:weight_count]
        self.l2 = l2
        self.l2_center: Array | None = None  # where the penalty pulls the weights, if not to 0
        for layer, (W, b) in zip(self.layers, self._create_views(self.vector), strict=True):
            W[...], b[...] = layer.weights, layer.bias
            layer.weights, layer.bias = W, b

    def flatten_gradient(self, gradients: Sequence[tuple[Array, Array]]) -> Array:
        """Return each layer's `(dW, db)` as one vector, with the L2 penalty's gradient added."""
        for (W, b), (dW, db) in zip(self._gradient_views, gradients):  # noqa: B905 (it is slower)
            W[...], b[...] = dW, db
        if self.l2:
            center = self.l2_center
            offset = self.weights if center is None else self.weights - center
            self._weight_gradient += self.l2 * offset
        return self._gradient

    def zero_tiny_values(self, optimizer: Optimizer) -> None:
        """Zero tiny parameters and Adam's tiny `m`, to avoid slow subnormal arithmetic."""
        self.vector *= np.abs(self.vector) > 1e-12
        if (m := getattr(optimizer, "m", None)) is not None:
            m *= np.abs(m) > 1e-15

    def _create_views(self, vector: Array) -> list[tuple[Array, Array]]:
        layers = self.layers
        sizes = [layer.weights.size for layer in layers] + [layer.units for layer in layers]
        parts = np.split(vector, np.cumsum(sizes))
        return [
            (parts[i].reshape(layer.weights.shape), parts[len(layers) + i])
            for i, layer in enumerate(layers)
        ]


def stack_rows(blocks: list[Array]) -> Array:
    """Concatenate `blocks` in column-major order, in which sums along short rows are fast."""
    return blocks[0] if len(blocks) == 1 else np.asfortranarray(np.concatenate(blocks))


def sample_rows(array: Array, max_count: int) -> Array:
    """Return at most `max_count` evenly spaced rows."""
    indices = np.linspace(0, len(array) - 1, min(len(array), max_count)).astype(int)
    return array.take(indices, axis=0)


def map_chunks(function: Callable[[Array], Array], X: Array) -> Array:
    """Return `function(X)`, computed in chunks of rows to bound the memory of hidden layers."""
    if X.ndim == 1 or len(X) <= CHUNK_ROW_COUNT:
        return function(X)
    first = function(X[:CHUNK_ROW_COUNT])
    result = np.empty((len(X), *first.shape[1:]), first.dtype)
    result[:CHUNK_ROW_COUNT] = first
    for start in range(CHUNK_ROW_COUNT, len(X), CHUNK_ROW_COUNT):
        result[start : start + CHUNK_ROW_COUNT] = function(X[start : start + CHUNK_ROW_COUNT])
    return result


def iter_misclassified_rows(unit: Layer, X: Array, t: Array, order: Array) -> Iterator[int]:
    """Yield each row in `order` that `unit` misclassifies. The caller may update `unit` between.

    Evaluating a block of rows at once skips the correct ones much faster than a loop does.
    """
    X, t, start = X[order], t[order], 0
    while start < len(X):
        rows = slice(start, start + LOOKAHEAD_ROW_COUNT)
        (errors,) = ((unit.sum_unchecked(X[rows])[:, 0] > 0) != t[rows]).nonzero()
        if len(errors):
            yield int(order[start + errors[0]])
        start += int(errors[0]) + 1 if len(errors) else LOOKAHEAD_ROW_COUNT
