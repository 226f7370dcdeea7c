"""Fills the plane by a model's predictions: with exact polygons if possible, else from a grid."""

import math
from typing import Any

import numpy as np

from nnprimer._internal.polygons import Polygons
from nnprimer._internal.types import Array
from nnprimer.network import Network
from nnprimer.plot.picture import Picture
from nnprimer.regions import NoExactRegions, decision_regions
from nnprimer.views import Box, grid_points, outlines

GRID_SIDE = 250
MIN_GRID_SIDE = 100
GRID_MULTIPLICATIONS = 5 * 10**9  # a network that would need more gets a coarser grid
MAX_CELLS = 5000  # above this, a grid is faster and looks the same
BAND_COUNT = 6  # on each side of the middle value


def fill_network_regions(
    picture: Picture, network: Network, class_count: int, cells: bool = False
) -> None:
    box = picture.limits()
    try:
        regions = decision_regions(network, box, max_cells=MAX_CELLS)
        class_outlines = [
            merge_polygons([region.polygon for region in regions if region.label == k], box)
            for k in range(class_count)
        ]
    except NoExactRegions:
        weight_count = sum(layer.weights.size for layer in network.layers)
        side = min(max(math.isqrt(GRID_MULTIPLICATIONS // weight_count), MIN_GRID_SIDE), GRID_SIDE)
        a = network.last_sums(grid_points(box, side)).astype(float)
        scores = np.hstack([np.zeros_like(a), a]) if a.shape[1] == 1 else a
        predictions = network.classify_sums(a)
        second, first = np.sort(scores, axis=1)[:, -2:].T
        margin = first - second + 1e-300  # positive, so that a tie goes to the predicted class
        regions = []
        class_outlines = [
            outlines(np.where(predictions == k, margin, -margin), box) for k in range(class_count)
        ]
    for index, loops in enumerate(class_outlines):
        picture.area(loops, index, edge="ink")
    if cells:
        picture.area([region.polygon for region in regions], edge="faint", width=0.5)


def fill_class_regions(picture: Picture, predictions: Array, classes: list[Any]) -> None:
    for index, label in enumerate(classes):
        picture.area(outlines((predictions == label) - 0.5, picture.box), index, edge="ink")


def fill_regression(picture: Picture, values: Array | None, X: Array, y: Array | None) -> None:
    """Draw the predicted `values` as bands, and the samples as dots on the same colour scale."""
    all_values = np.concatenate([v for v in (values, y) if v is not None]).astype(float)
    middle, half_range = (all_values.max() + all_values.min()) / 2, np.ptp(all_values) / 2 or 1
    if values is not None:
        fill_bands(picture, (values - middle) / half_range)
    if y is not None:
        picture.points(X, y > middle, strength=0.9 * np.abs(y - middle) / half_range)
    elif len(X):
        picture.points(X)


def fill_bands(picture: Picture, values: Array) -> None:
    """Draw `values` in [−1, 1] as translucent bands that overlap, so opacity grows with |value|."""
    for color, sign in enumerate((-1, 1)):
        for level in np.arange(BAND_COUNT) / BAND_COUNT:
            picture.area(outlines(sign * values - level, picture.box), color, opacity=0.1)


def merge_polygons(polygons: list[Array], box: Box) -> list[Array]:
    """Return the boundary loops of the union of adjacent `polygons`.

    Neighbours traverse a shared edge in opposite directions, so interior edges cancel.
    """
    if not polygons:
        return []
    cells = Polygons.from_list(polygons)
    origin, size = np.array(box[::2]), np.array(box[1::2]) - box[::2]
    # Round, so that a shared vertex has identical coordinates in every cell.
    rounded = ((cells.vertices - origin) / size).round(9).view(complex).ravel()
    vertices, p = np.unique(rounded, return_inverse=True)
    q = p[cells.get_next_indices()]
    edges, edge_indices = np.unique(np.minimum(p, q) + 1j * np.maximum(p, q), return_inverse=True)
    net_counts = np.bincount(edge_indices, np.sign(q - p)).astype(int)  # forward minus backward
    successors: dict[int, list[int]] = {}
    is_boundary = net_counts != 0
    for edge, count in zip(edges[is_boundary], net_counts[is_boundary].tolist(), strict=True):
        start, end = (int(edge.real), int(edge.imag))[:: 1 if count > 0 else -1]
        successors.setdefault(start, []).extend([end] * abs(count))
    loops = []
    for start in successors:
        while successors[start]:
            loop = [successors[start].pop()]
            while loop[-1] != start:
                loop.append(successors[loop[-1]].pop())
            loops.append(vertices[loop].view(float).reshape(-1, 2) * size + origin)
    return loops
