"""Standardisation: train on centred and scaled columns, then fold that into the weights."""

from typing import Self

import numpy as np

from nnprimer._internal.types import Array
from nnprimer.layer import Layer


class Scaling:
    """An offset and a scale for each column: standardised = (raw − offset) / scale."""

    def __init__(self, offset: Array, scale: Array) -> None:
        if not np.isfinite(scale).all():
            raise ValueError("the data holds numbers too large to square: use larger units")
        self.offset = offset
        # A column that is constant up to rounding error is standardised to 0.
        self.scale = np.where(np.abs(scale) > 4 * np.finfo(float).eps * np.abs(offset), scale, 0.0)
        self.gain = np.divide(1, self.scale, out=np.zeros(len(offset)), where=self.scale != 0)

    @classmethod
    def from_moments(cls, columns: Array) -> Self:
        """Use each column's mean and standard deviation."""
        centered = columns - columns[0]  # so that a large offset costs no precision
        mean = centered.mean(axis=0)
        centered -= mean
        variance = np.einsum("ij,ij->j", centered, centered) / len(columns)
        return cls(columns[0].astype(float) + mean, np.sqrt(variance, dtype=float))

    def standardize(self, columns: Array) -> Array:
        rounded_offset = self.offset.astype(columns.dtype)
        result: Array = np.subtract(columns, rounded_offset, order="C")
        result -= (self.offset - rounded_offset).astype(columns.dtype)  # float32's remainder
        result *= self.gain.astype(columns.dtype)
        return result

    def to_raw_inputs(self, layer: Layer) -> Layer:
        """Return the layer that does to raw inputs what `layer` does to standardised ones."""
        W = layer.weights * self.gain[:, None]
        return self._create_layer(layer, W, layer.bias - self.offset @ W)

    def to_standard_inputs(self, layer: Layer) -> Layer:
        """The inverse of `to_raw_inputs`."""
        W = layer.weights
        return self._create_layer(layer, W * self.scale[:, None], layer.bias + self.offset @ W)

    def to_raw_outputs(self, layer: Layer) -> Layer:
        """Return the linear layer that gives in raw units what `layer` gives standardised."""
        bias = layer.bias * self.scale + self.offset
        return self._create_layer(layer, layer.weights * self.scale, bias)

    def to_standard_outputs(self, layer: Layer) -> Layer:
        """The inverse of `to_raw_outputs`."""
        bias = (layer.bias - self.offset) * self.gain
        return self._create_layer(layer, layer.weights * self.gain, bias)

    def _create_layer(self, original: Layer, weights: Array, bias: Array) -> Layer:
        needs_float64 = (np.abs(self.offset * self.gain) > 1000).any()
        dtype = float if needs_float64 else original.weights.dtype
        return Layer(weights.astype(dtype), bias, original.activation)
