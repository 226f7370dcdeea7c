"""Geometry for 2-D plots, independent of any renderer: boxes, grids, projection and contours."""

import math

import numpy as np

from nnprimer._internal.parameters import as_positive_int
from nnprimer._internal.types import Array, Data
from nnprimer._internal.validation import as_floats, as_inputs, as_table

__all__ = ["Box", "as_box", "box_round", "flatten", "grid_points", "outlines"]

Box = tuple[float, float, float, float]
"""A rectangle in the plane: `(x_min, x_max, y_min, y_max)`.

Examples:
    >>> from nnprimer import views
    >>> unit_square: views.Box = (0, 1, 0, 1)
"""


def as_box(box: Data) -> Box:
    """Validate `box` and return it as floats: `(x_min, x_max, y_min, y_max)`.

    Examples:
        >>> from nnprimer import views
        >>> print(views.as_box([0, 1, -2, 2]))
        (0.0, 1.0, -2.0, 2.0)
    """
    edges = as_floats(box, "box")
    if edges.shape != (4,) or edges[0] >= edges[1] or edges[2] >= edges[3]:
        raise ValueError(f"box is {box!r}: expected (x_min, x_max, y_min, y_max), each min < max")
    left, right, bottom, top = edges.tolist()
    return left, right, bottom, top


def box_round(X: Data) -> Box:
    """Return the bounding box of points `(n, 2)`, padded in proportion to their range.

    Examples:
        >>> from nnprimer import views
        >>> print(views.box_round([[0, 0], [1, 1000]]))
        (-0.5, 1.5, -500.0, 1500.0)
    """
    X = as_inputs(as_table(X), 2)
    low, high = X.min(axis=0).astype(float), X.max(axis=0).astype(float)
    pad_ratio = 0.5 if len(X) <= 8 else 0.08  # a truth table's boundaries need more padding
    is_constant = high - low <= 1e-9 * np.abs(high)
    pad = np.where(
        is_constant, np.where(high == 0, 1, 0.1 * np.abs(high)), pad_ratio * (high - low)
    )
    return as_box(np.column_stack([low - pad, high + pad]).ravel())


def grid_points(box: Data, side: int) -> Array:
    """Return `(side * side, 2)` points that fill a box, row by row from the bottom left.

    Examples:
        >>> from nnprimer import views
        >>> print(views.grid_points((0, 1, 0, 2), 2).tolist())
        [[0.0, 0.0], [1.0, 0.0], [0.0, 2.0], [1.0, 2.0]]
    """
    edges, side = as_box(box), as_positive_int(side, "side")
    x1, x2 = np.meshgrid(np.linspace(*edges[:2], side), np.linspace(*edges[2:], side))
    return np.column_stack([x1.ravel(), x2.ravel()])


def flatten(Z: Data) -> Array:
    """Project points `(n, d)` onto a plane, `(n, 2)`.

    Two columns are unchanged, and one gains a column of zeros. More are projected onto their first
    two principal components.

    Examples:
        >>> from nnprimer import views
        >>> print(abs(views.flatten([[0, 0, 0], [0, 6, 8]])).round().tolist())
        [[5.0, 0.0], [5.0, 0.0]]
    """
    Z = as_table(Z).astype(float)
    if Z.shape[1] <= 2:
        return np.pad(Z, [(0, 0), (0, 2 - Z.shape[1])])
    Z -= Z.mean(axis=0)
    components = np.linalg.eigh(Z.T @ Z).eigenvectors[:, :-3:-1]
    # An eigenvector's sign is arbitrary. Normalise it, so that the result is the same everywhere.
    projected: Array = Z @ (
        components * np.sign(components[np.abs(components).argmax(axis=0), [0, 1]])
    )
    return projected


def outlines(score: Data, box: Data) -> list[Array]:
    """Return the polygons, each `(n, 2)`, that enclose the parts of a box where `score` is above 0.

    `score` holds a value for each of `grid_points`. Outlines run anticlockwise, holes clockwise.

    Examples:
        >>> from nnprimer import views
        >>> box = (-2, 2, -2, 2)
        >>> score = 1 - (views.grid_points(box, 101) ** 2).sum(axis=1)
        >>> (circle,) = views.outlines(score, box)
        >>> print(circle.max(axis=0).round(1))
        [1. 1.]
    """
    score, (left, right, bottom, top) = as_floats(score, "score"), as_box(box)
    side = math.isqrt(score.size)
    if side < 2 or side * side != score.size:
        raise ValueError(f"score has shape {score.shape}: expected a value for each grid point")
    # Marching squares. A border of negative scores, clipped to the box's edge, closes every loop.
    n = side + 2
    heights = np.pad(score.reshape(side, side), 1, constant_values=-1).ravel().astype(float)
    is_inside = heights > 0
    corner_offsets = np.array([0, 1, n + 1, n], np.int64)  # a square's corners, anticlockwise
    inside_counts = np.sum(
        [is_inside[offset : len(is_inside) - n - 1 + offset] for offset in corner_offsets], axis=0
    )
    corners = np.flatnonzero(inside_counts % 4)[:, None] + corner_offsets
    # A contour enters a square by an edge whose first corner alone is inside, and exits by the next
    # edge whose second corner alone is. An edge's id encodes its inner and outer corner indices.
    is_corner_inside = is_inside[corners]
    square, k = (np.roll(is_corner_inside, 1, axis=1) & ~is_corner_inside).nonzero()
    j = (k + is_corner_inside[square[:, None], (k[:, None] + np.arange(4)) % 4].argmax(axis=1)) % 4
    entry_edges = corners[square, k - 1] * n**2 + corners[square, k]
    exit_edges = corners[square, j] * n**2 + corners[square, j - 1]
    next_edges = dict(zip(entry_edges.tolist(), exit_edges.tolist(), strict=True))

    loops = []
    while next_edges:
        edges = [next_edges.popitem()[1]]
        while edges[-1] in next_edges:
            edges.append(next_edges.pop(edges[-1]))
        endpoints = np.array(np.divmod(edges, n**2))
        p, q = np.clip(np.stack([endpoints % n, endpoints // n], axis=-1) - 1, 0, side - 1)
        p_height, q_height = heights[endpoints][..., None]
        loop = _simplify_polygon(p + p_height / (p_height - q_height) * (q - p)) / (side - 1)
        loops.append(loop * [right - left, top - bottom] + [left, bottom])
    return loops


def _simplify_polygon(polygon: Array, tolerance: float = 0.15) -> Array:
    """Remove nearly collinear vertices (Douglas–Peucker). `tolerance` is in grid steps."""
    points = np.append(polygon @ [1, 1j], complex(*polygon[0]))
    indices, stack = [0], [(0, len(polygon))]
    while stack:
        first, last = stack.pop()
        chord, offsets = points[last] - points[first], points[first:last] - points[first]
        fractions = np.clip((offsets / chord).real, 0, 1) if chord else 0
        distances = np.abs(offsets - fractions * chord)
        if distances.max() > tolerance:
            indices.append(first + int(distances.argmax()))
            stack += [(first, indices[-1]), (indices[-1], last)]
    return polygon[sorted(indices)]
