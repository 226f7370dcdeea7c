"""Pen drawings: the pad's file format, and generated drawings in the same form.

Version 1 has "classes", a list of names, and "drawings", a list of objects with a "label" and
"strokes". A stroke is a list of `[x, y]` points. The pad writes it in js/pad/drawings-format.js.
"""

from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np

from nnprimer._internal import serialization
from nnprimer._internal.parameters import as_non_negative_float, as_positive_int
from nnprimer._internal.types import Array, Data

MAX_FILE_BYTES = 20_000_000
MAX_CLASSES = 20
MAX_DRAWINGS = 2000
MAX_COORDINATE = 1_000_000
POINTS_PER_SIDE = 30  # along the drawing's longer side, so that adjacent points overlap as pixels
MAX_POINTS = 500  # longer strokes are sampled more sparsely, to bound the time to rasterize them


def load_drawings(path: str | PathLike[str], *, raw: bool = False) -> tuple[list[Any], Array]:
    """Read the file that the book's pad stores: a list of `n` drawings, and their labels `(n,)`.

    Each drawing is an array `(points, 2)` from `resample_strokes`, as the handwriting chapter's
    `prepare` takes it. With `raw=True` it is the list of its strokes instead, as they were drawn.

    A file holds at most 20 classes and 2,000 drawings, in 20 MB. One that is larger, empty or
    damaged, or from a newer release, raises `ValueError`.

    Examples:
        >>> from pathlib import Path
        >>> from nnprimer import datasets
        >>> size = Path("drawings.json").write_text('''{
        ...     "format": "nnprimer.drawings", "version": 1, "classes": ["dash"],
        ...     "drawings": [{"label": "dash", "strokes": [[[0, 5], [60, 5]]]}]}''')
        >>> drawings, labels = datasets.load_drawings("drawings.json")
        >>> print(drawings[0].shape, labels)
        (31, 2) ['dash']
    """
    if (size := Path(path).stat().st_size) > MAX_FILE_BYTES:
        raise ValueError(f"cannot load {path}: {size:,} bytes; the limit is {MAX_FILE_BYTES:,}")
    drawings, labels = serialization.load_file(path, _deserialize_drawings)
    return drawings if raw else [resample_strokes(strokes) for strokes in drawings], labels


def resample_strokes(strokes: Data) -> Array:
    """Return points `(n, 2)`, evenly spaced along each stroke. A stroke is a list of `[x, y]`.

    The spacing is a thirtieth of the drawing's longer side, or more if that would give over about
    500 points. So the result does not depend on how fast the pen moved.

    Examples:
        >>> from nnprimer import datasets
        >>> print(datasets.resample_strokes([[[0, 0], [60, 0]]])[:3].tolist())
        [[0.0, 0.0], [2.0, 0.0], [4.0, 0.0]]
    """
    paths = _as_strokes(strokes)
    arc_lengths = [np.r_[0, np.hypot(*np.diff(path, axis=0).T).cumsum()] for path in paths]
    extent = np.ptp(np.concatenate(paths), axis=0).max()
    total_length = sum(lengths[-1] for lengths in arc_lengths)
    spacing = max(extent / POINTS_PER_SIDE, total_length / MAX_POINTS) or 1
    points = []
    for path, lengths in zip(paths, arc_lengths, strict=True):
        positions = np.linspace(0, lengths[-1], int(np.ceil(lengths[-1] / spacing)) + 1)
        points.append(np.column_stack([np.interp(positions, lengths, axis) for axis in path.T]))
    return np.concatenate(points)


def shapes(n: int = 30, noise: float = 0.08, seed: int = 0) -> tuple[list[Array], Array]:
    """Generated circles, crosses and triangles, in turn, in the form that `load_drawings` gives.

    Each is about 100 wide. `noise` moves its corners, as a fraction of its radius.

    Examples:
        >>> from nnprimer import datasets
        >>> drawings, labels = datasets.shapes()
        >>> print(len(drawings), labels[:3])
        30 ['circle' 'cross' 'triangle']
    """
    angles = np.linspace(0, 2 * np.pi, 13)
    outlines = {
        "circle": np.array([np.column_stack([np.cos(angles), np.sin(angles)])]),
        "cross": np.array([[(-1, -1), (1, 1)], [(1, -1), (-1, 1)]]),
        "triangle": np.array([[(0, -1), (-1, 1), (1, 1), (0, -1)]]),
    }
    labels = np.resize(list(outlines), as_positive_int(n, "n"))
    rng, deviation = np.random.default_rng(seed), as_non_negative_float(noise, "noise")
    drawings = [50 * rng.normal(outlines[label], deviation) for label in labels]
    return [resample_strokes(strokes) for strokes in drawings], labels


def _as_strokes(strokes: Data) -> list[Array]:
    try:
        paths = [np.array(stroke, float) for stroke in strokes]
    except (TypeError, ValueError, OverflowError):
        paths = []
    if not paths or not all(
        path.shape[1:] == (2,) and path.size and abs(path).max() <= MAX_COORDINATE for path in paths
    ):
        raise ValueError(
            "strokes must be a non-empty list of non-empty lists of [x, y], with magnitudes "
            f"up to {MAX_COORDINATE:,}; got {strokes!r:.60}"
        )
    return paths


def _deserialize_drawings(text: bytes) -> tuple[list[list[Array]], Array]:
    document = serialization.decode_document("drawings", text, "drawings")
    classes, records = document.get("classes"), document["drawings"]
    if not isinstance(classes, list) or not all(isinstance(name, str) for name in classes):
        raise ValueError('the file is damaged: expected a list of names in "classes"')
    if len(classes) > MAX_CLASSES or len(records) > MAX_DRAWINGS:
        raise ValueError(
            f"the file has {len(classes)} classes and {len(records):,} drawings; "
            f"the limits are {MAX_CLASSES} and {MAX_DRAWINGS:,}"
        )
    if not records:
        raise ValueError("the file has no drawings yet: draw and label some on the pad")
    drawings = []
    for number, record in enumerate(records, start=1):
        try:
            if not isinstance(record, dict) or record.get("label") not in classes:
                raise ValueError('expected a "label" that is in "classes"')
            drawings.append(_as_strokes(record.get("strokes")))
        except ValueError as error:
            raise ValueError(f"drawing {number} is damaged: {error}") from None
    return drawings, np.array([record["label"] for record in records])
