"""The handwriting chapter's `prepare`, for networks that bring none. A test holds the two equal."""

import numpy as np
from numpy.typing import NDArray

type Array = NDArray[np.float64]

PIXEL_Y, PIXEL_X = np.indices((28, 28))


def prepare(points: Array) -> Array:
    """Return a `(1, 784)` image of `points`, scaled to 20 pixels and centred by its mass."""
    low, high = points.min(axis=0), points.max(axis=0)
    points = 14 + 18 * (points - (low + high) / 2) / max((high - low).max(), 1)
    image = _rasterize_points(points)
    centre = np.array([np.average(axis, weights=image) for axis in (PIXEL_X, PIXEL_Y)])
    return _rasterize_points(points + 14 - centre).reshape(1, 784)


def _rasterize_points(points: Array) -> Array:
    x, y = points.T[..., None, None]
    return np.asarray(1.8 - np.hypot(PIXEL_X - x, PIXEL_Y - y).min(axis=0)).clip(0, 1)
