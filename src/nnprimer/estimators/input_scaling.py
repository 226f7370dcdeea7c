"""The scale of each input column, which depends on that column alone.

A column is standardised, with a floor on its scale that bounds every training value. If outliers,
such as 9999 among 1s and 2s, set that scale, the other values become indistinguishable. So half
of the first layer's units also read a *fine-scale* copy of the column, at the scale of its typical
values. Their weights on it point away from the outliers, which can therefore only saturate them.
Both copies are linear in the column, so they fold into one weight and no value is altered.
"""

import numpy as np

from nnprimer._internal.performance import sample_rows
from nnprimer._internal.types import Array
from nnprimer.activations import relu, sigmoid, tanh
from nnprimer.estimators.scaling import Scaling
from nnprimer.layer import Layer
from nnprimer.optimizers import Optimizer

SAMPLE_ROW_COUNT = 500
MAX_SCALED_RANGE = 10
OUTLIER_DISTANCE = 32  # in typical deviations from the median
MAX_FINE_GRADIENT = 0.1
SATURATING_ACTIVATIONS = (relu, sigmoid, tanh)  # bounded as the weighted sum falls


class InputScaling:
    """Maps raw inputs to the trainer's: the fine-scale columns first, and then all the columns."""

    def __init__(self, X: Array, hidden_layer: Layer | None) -> None:
        moments, sample = Scaling.from_moments(X), sample_rows(X, SAMPLE_ROW_COUNT)
        median = np.sort(sample, axis=0)[len(sample) // 2]
        low, high = X.min(axis=0), X.max(axis=0)
        self.input_range = float(low.min()), float(high.max())
        above, below = high - median, median - low
        # The fewer rows differ from the median, the smaller the range: they are little evidence.
        density = np.maximum(np.count_nonzero(median != X, axis=0), 1) / len(X)
        max_range = MAX_SCALED_RANGE * np.sqrt(density)
        scale = np.maximum(moments.scale, (above + below) / max_range) * (moments.scale > 0)

        deviation = _compute_typical_deviation(sample, median)
        has_outliers = np.maximum(above, below) > OUTLIER_DISTANCE * deviation
        is_saturating = hidden_layer and hidden_layer.activation in SATURATING_ACTIVATIONS
        self.fine_columns = np.flatnonzero(
            has_outliers & (deviation > 0) & (scale > 0) & bool(is_saturating)
        )
        # The sign puts the outliers on the positive side. The other side stays bounded.
        fine_scale = np.maximum(deviation, np.minimum(above, below) / MAX_SCALED_RANGE)
        fine_scale *= np.where(above > below, 1, -1)
        self.scaling = Scaling(
            np.r_[median[self.fine_columns], moments.offset],
            np.r_[fine_scale[self.fine_columns], scale],
        )

    def standardize(self, X: Array) -> Array:
        return self.scaling.standardize(
            np.hstack([X[:, self.fine_columns], X]) if self.fine_columns.size else X
        )

    def add_fine_weights(self, layer: Layer) -> Layer:
        """Extend a randomly initialised `layer`, with weights of the same size."""
        fine_weights = -np.abs(layer.weights[self.fine_columns]) * _get_fine_unit_mask(layer.units)
        return Layer(np.vstack([fine_weights, layer.weights]), layer.bias, layer.activation)

    def to_standard_inputs(self, layer: Layer) -> Layer:
        """Return the trainer's equivalent of `layer`, which takes raw inputs."""
        W, signs = layer.weights.copy(), np.sign(self.scaling.scale[: len(self.fine_columns), None])
        is_allowed = (W[self.fine_columns] * signs < 0) & _get_fine_unit_mask(layer.units)
        fine_weights = W[self.fine_columns] * is_allowed
        W[self.fine_columns] -= fine_weights
        extended = Layer(np.vstack([fine_weights, W]), layer.bias, layer.activation)
        return self.scaling.to_standard_inputs(extended)

    def to_raw_inputs(self, layer: Layer, start: Layer | None) -> Layer:
        """The inverse of `to_standard_inputs`. Constant columns keep the weights of `start`."""
        layer, count = self.scaling.to_raw_inputs(layer), len(self.fine_columns)
        W, b = layer.weights[count:], layer.bias
        W[self.fine_columns] += layer.weights[:count]
        if start and (is_constant := self.scaling.scale[count:] == 0).any():
            W = W.astype(float)  # the bias cancels the constants, however large they are
            W[is_constant] = start.weights[is_constant]
            b = b - self.scaling.offset[count:][is_constant] @ W[is_constant]
        return Layer(W, b, layer.activation)

    def constrain_optimizer(self, optimizer: Optimizer, unit_count: int) -> Optimizer:
        if not self.fine_columns.size:
            return optimizer
        limits = MAX_FINE_GRADIENT * np.tile(
            _get_fine_unit_mask(unit_count), len(self.fine_columns)
        )
        return _ConstrainedOptimizer(optimizer, limits)


class _ConstrainedOptimizer:
    """Keeps the fine-scale weights, which come first in `w`, at or below 0."""

    def __init__(self, optimizer: Optimizer, gradient_limits: Array) -> None:
        self.optimizer, self.gradient_limits = optimizer, gradient_limits

    def __getattr__(self, name: str) -> object:
        return getattr(vars(self).get("optimizer"), name)

    def step(self, w: Array, gradient: Array, rate: float) -> None:
        limits = self.gradient_limits
        fine = slice(len(limits))
        # At a weight near 0, an outlier's gradient is as large as the outlier.
        np.minimum(gradient[fine], limits, out=gradient[fine])
        np.maximum(gradient[fine], -limits, out=gradient[fine])
        self.optimizer.step(w, gradient, rate)
        np.minimum(w[fine], 0, out=w[fine])


def _get_fine_unit_mask(unit_count: int) -> Array:
    return np.arange(unit_count) < unit_count // 2


def _compute_typical_deviation(sample: Array, median: Array) -> Array:
    """Return each column's median distance from `median`, among the values that differ from it."""
    distances = np.sort(np.abs(sample - median), axis=0)
    middle_rows = len(sample) - 1 - np.count_nonzero(distances, axis=0) // 2
    return np.asarray(distances[middle_rows, np.arange(sample.shape[1])], float)
