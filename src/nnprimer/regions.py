"""Exact decision regions: split the plane along each unit's boundary, one layer after another.

Inside a cell that no boundary crosses, each step or ReLU unit is either on or off. The next
layer's sums are therefore linear there, and are determined by their values at the vertices.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from nnprimer._internal.polygons import Polygons
from nnprimer._internal.types import Array, Data
from nnprimer.activations import ORDER_PRESERVING, identity, relu, step
from nnprimer.layer import Layer
from nnprimer.network import as_network
from nnprimer.views import as_box

RELATIVE_TOLERANCE = 1e-12  # a sum this small, relative to the magnitude of its terms, counts as 0
BATCH_ELEMENTS = 200_000  # large enough to amortise a NumPy call, small enough for the CPU cache


class Region(NamedTuple):
    """A convex polygon in which a model predicts one class.

    Attributes:
        polygon: The vertices, anticlockwise: `(n, 2)`.
        label: The class index, as `Network.classify` gives it.

    Examples:
        >>> from nnprimer import Perceptron, decision_regions
        >>> (region,) = decision_regions(Perceptron([0, 0], 1), (0, 1, 0, 1))
        >>> print(region.polygon.shape, region.label)
        (4, 2) 1
    """

    polygon: Array
    label: int


class NoExactRegions(ValueError):
    """The model's regions are curved, or there are more of them than `max_cells`.

    Examples:
        >>> from nnprimer import NoExactRegions, decision_regions, gates
        >>> try:
        ...     decision_regions(gates.XOR, (0, 1, 0, 1), max_cells=2)
        ... except NoExactRegions as error:
        ...     print(error)
        the model cuts the box into more than max_cells=2 cells
    """


def decision_regions(model: object, box: Data, *, max_cells: int = 100_000) -> list[Region]:
    """Partition a box into the convex cells in which a model with two inputs predicts one class.

    Args:
        model: A perceptron, layer, network or fitted classifier, whose hidden layers use
            `step`, `relu` or `identity`.
        box: `(x_min, x_max, y_min, y_max)`.
        max_cells: Raise `NoExactRegions` as soon as there are more cells than this.

    Examples:
        >>> from nnprimer import decision_regions, gates
        >>> print(sorted(region.label for region in decision_regions(gates.XOR, (0, 1, 0, 1))))
        [0, 0, 1]
    """
    network = as_network(model)
    if network.sizes[0] != 2:
        raise ValueError(f"the model takes {network.sizes[0]} input(s): regions need exactly 2")
    for layer in network.layers[:-1]:
        if layer.activation not in (step, relu, identity):
            raise NoExactRegions(
                f"a hidden {layer.activation} layer has curved regions: exact ones need step, "
                "relu or identity. plot.regions can draw any model"
            )
    if network.sizes[-1] > 1 and network.layers[-1].activation not in (
        step,
        relu,
        *ORDER_PRESERVING,
    ):
        raise NoExactRegions("an output layer with a custom activation can have curved regions")

    left, right, bottom, top = as_box(box)
    vertices = np.array([[left, bottom], [right, bottom], [right, top], [left, top]])
    cells = Polygons.from_list([vertices])
    layers, tolerances = network.layers, _compute_tolerances(network.layers, vertices)
    for depth, layer in enumerate(layers, start=1):
        is_output = depth == len(layers)
        if layer.activation in (step, relu) or (is_output and layer.units == 1):
            batches = _iter_sums(cells, layers[:depth], tolerances)
            cells = _split_by_sign(batches, tolerances[depth - 1], len(cells), max_cells)
    if layers[-1].units > 1 and layers[-1].activation is not step:
        batches = _iter_sums(cells, layers, tolerances)
        cells = _split_by_argmax(batches, tolerances[-1].max(), max_cells)

    labels = network.classify(cells.reduce_mean(cells.vertices)).tolist()
    return list(map(Region, np.split(cells.vertices, cells.offsets[1:]), labels))


def _check_cell_count(cell_count: int, max_cells: int) -> None:
    if cell_count > max_cells:
        raise NoExactRegions(f"the model cuts the box into more than {max_cells=} cells")


def _compute_tolerances(layers: Sequence[Layer], vertices: Array) -> list[Array]:
    """Return, per layer and unit, a bound on the rounding error of the sum anywhere in the box."""
    tolerances, input_bounds = [], np.abs(vertices).max(axis=0)
    for layer in layers:
        sum_bounds = input_bounds @ np.abs(layer.weights) + np.abs(layer.bias)
        tolerances.append(np.maximum(RELATIVE_TOLERANCE * sum_bounds, np.finfo(float).tiny))
        input_bounds = np.ones(layer.units) if layer.activation is step else sum_bounds
    return tolerances


def _iter_sums(
    cells: Polygons, layers: Sequence[Layer], tolerances: list[Array]
) -> Iterator[Polygons]:
    """Yield batches of cells, with the sums of `layers[-1]` attached to their vertices.

    Large cells come first. They split into the most parts, so `max_cells` is exceeded soonest.
    """
    edge_lengths = np.hypot(*(cells.vertices[cells.get_next_indices()] - cells.vertices).T)
    order = np.argsort(-np.add.reduceat(edge_lengths, cells.offsets), kind="stable")
    element_count = len(cells.vertices) * max(layer.units for layer in layers)
    for indices in np.array_split(order, min(len(cells), 1 + element_count // BATCH_ELEMENTS)):
        batch = cells.select(indices)
        z = batch.vertices
        for layer, tolerance in zip(layers[:-1], tolerances, strict=False):
            a = layer.sum_unchecked(z)
            if layer.activation is step:  # discontinuous at the edges, so evaluate at the centre
                a = batch.expand_to_vertices(batch.reduce_mean(a * (np.abs(a) > tolerance)))
            z = layer.activation.forward(a)
        yield batch.with_values(layers[-1].sum_unchecked(z))


def _split_by_sign(
    batches: Iterator[Polygons], tolerance: Array, cell_count: int, max_cells: int
) -> Polygons:
    """Split the `cell_count` cells of `batches` until no unit's sum changes sign inside a cell."""
    finished = []
    for batch in batches:
        stack = [batch.with_values(batch.values / tolerance)]  # every column's tolerance is now 1
        while stack:
            cells = stack.pop()
            crosses = cells.reduce_any(cells.values > 1) & cells.reduce_any(cells.values < -1)
            is_crossed = crosses.any(axis=1)
            finished.append(cells.drop_values().select(~is_crossed))
            # Each split adds one cell and none is ever removed, so this bounds the final count.
            cell_count += int(is_crossed.sum())
            _check_cell_count(cell_count, max_cells)
            if is_crossed.any():
                cells = _drop_inactive_columns(cells.select(is_crossed), crosses[is_crossed])
                heights = cells.values[:, 0]
                halves = cells.split(heights * (np.abs(heights) > 1))
                stack += halves if cells.table.size > BATCH_ELEMENTS else [Polygons.join(halves)]
    return Polygons.join(finished)


def _drop_inactive_columns(cells: Polygons, crosses: Array) -> Polygons:
    """Move the sums that cross zero in each cell to its first columns, and truncate the rest.

    A boundary that misses a cell also misses its parts, so small cells need only a few columns.
    """
    columns = np.argsort(~crosses, axis=1, kind="stable")[:, : crosses.sum(axis=1).max()]
    return cells.with_values(np.take_along_axis(cells.values, cells.expand_to_vertices(columns), 1))


def _split_by_argmax(batches: Iterator[Polygons], tolerance: float, max_cells: int) -> Polygons:
    """Clip each cell, once per class, to the part where that class has the largest sum."""
    finished, cell_count = [], 0
    for batch in batches:
        classes = np.arange(batch.values.shape[1])
        is_below_max = batch.values < batch.values.max(axis=1, keepdims=True) - tolerance
        has_one_class = (~batch.reduce_any(is_below_max)).any(axis=1)
        parts = [batch.select(has_one_class)]
        for label in classes:
            cells = batch.select(~has_one_class)
            while len(cells):
                margins = cells.values[:, [label]] - cells.values
                margins *= np.abs(margins) > tolerance
                is_greater, is_less = cells.reduce_any(margins > 0), cells.reduce_any(margins < 0)
                # Another class has a larger sum throughout, or an equal sum and a lower index.
                is_dominated = (~is_greater & (is_less | (classes < label))).any(axis=1)
                needs_split = ~is_dominated & is_less.any(axis=1)
                parts.append(cells.select(~is_dominated & ~needs_split))
                rows = cells.expand_to_vertices(needs_split)
                cells = cells.select(needs_split)
                columns = cells.expand_to_vertices(is_less[needs_split].argmax(axis=1))
                cells, _ = cells.split(margins[rows, columns])
        finished.append(Polygons.join(parts).drop_values())
        cell_count += len(finished[-1])
        _check_cell_count(cell_count, max_cells)
    return Polygons.join(finished)
