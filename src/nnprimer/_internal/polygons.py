"""Batches of convex polygons, stored in one array so that operations on them are vectorised."""

from collections.abc import Sequence
from typing import Self

import numpy as np

from nnprimer._internal.types import Array, Data


class Polygons:
    """Convex polygons with a row per vertex: its coordinates (x₁, x₂), then any attached values.

    The first `vertex_counts[0]` rows are the vertices of the first polygon, in order, and so on.
    """

    def __init__(self, table: Array, vertex_counts: Array) -> None:
        self.table, self.vertex_counts = table, vertex_counts
        self.vertices, self.values = table[:, :2], table[:, 2:]
        self.offsets = vertex_counts.cumsum() - vertex_counts

    @classmethod
    def from_list(cls, polygons: list[Array]) -> Self:
        return cls(np.concatenate(polygons), np.array([len(polygon) for polygon in polygons]))

    @classmethod
    def join(cls, batches: Sequence[Self]) -> Self:
        table = np.concatenate([batch.table for batch in batches])
        return cls(table, np.concatenate([batch.vertex_counts for batch in batches]))

    def __len__(self) -> int:
        return len(self.vertex_counts)

    def select(self, index: Data) -> Self:
        """Return the polygons that a boolean mask or an array of indices selects."""
        counts = self.vertex_counts[index]
        shifts = self.offsets[index] - (counts.cumsum() - counts)
        return type(self)(self.table[np.arange(counts.sum()) + shifts.repeat(counts)], counts)

    def with_values(self, values: Array) -> Self:
        return type(self)(np.hstack([self.vertices, values]), self.vertex_counts)

    def drop_values(self) -> Self:
        return type(self)(self.vertices.copy(), self.vertex_counts)

    def expand_to_vertices(self, polygon_rows: Array) -> Array:
        """Repeat each polygon's row once per vertex."""
        return polygon_rows.repeat(self.vertex_counts, axis=0)

    def reduce_any(self, vertex_mask: Array) -> Array:
        """Return, per polygon and column, whether `vertex_mask` is true at any vertex."""
        bits = np.bitwise_or.reduceat(np.packbits(vertex_mask, axis=1), self.offsets)
        return np.unpackbits(bits, axis=1, count=vertex_mask.shape[1]).view(bool)

    def reduce_mean(self, vertex_rows: Array) -> Array:
        """Return the mean of `vertex_rows` over each polygon."""
        total: Array = np.add.reduceat(vertex_rows, self.offsets)
        return total / self.vertex_counts[:, None]

    def get_next_indices(self) -> Array:
        """Return the index of each vertex's successor in its polygon."""
        indices = np.arange(1, len(self.table) + 1)
        indices[self.offsets + self.vertex_counts - 1] = self.offsets
        return indices

    def split(self, heights: Array) -> tuple[Self, Self]:
        """Return the parts where a linear function, given at each vertex, is >= 0 and <= 0."""
        signs, next_indices = np.sign(heights), self.get_next_indices()
        (p,) = (signs * signs[next_indices] < 0).nonzero()  # the edges p → q cross zero
        q = next_indices[p]
        fractions = (heights[p] / (heights[p] - heights[q]))[:, None]
        crossings = self.table[p] + fractions * (self.table[q] - self.table[p])
        table, signs = np.insert(self.table, p + 1, crossings, axis=0), np.insert(signs, p + 1, 0)
        offsets = self.offsets + np.searchsorted(p, self.offsets)
        positive, negative = (
            type(self)(table[mask], np.add.reduceat(mask, offsets, dtype=int))
            for mask in (signs >= 0, signs <= 0)
        )
        return positive, negative
