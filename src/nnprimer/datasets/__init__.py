"""Small data sets. Each function returns `(X, y)`, with one row per sample, and downloads nothing.

The generators take the total sample count `n`, the standard deviation of Gaussian `noise`, and a
`seed`. Their rows are shuffled, except in `xor`. Playground links depend on their exact output.
"""

from __future__ import annotations

from pathlib import Path

import numpy as np

from nnprimer._internal.labels import split_classes
from nnprimer._internal.parameters import as_non_negative_float, as_positive_int
from nnprimer._internal.types import Array, Data
from nnprimer._internal.validation import as_label_array, as_table
from nnprimer.datasets.drawings import load_drawings, resample_strokes, shapes

__all__ = [
    "blobs",
    "circles",
    "digits",
    "load_drawings",
    "mnist",
    "moons",
    "penguins",
    "resample_strokes",
    "shapes",
    "spirals",
    "split",
    "waves",
    "xor",
]


def xor(n: int = 4, noise: float = 0.0, seed: int = 0) -> tuple[Array, Array]:
    """The truth table of XOR, in order and repeated to fill `n` rows: X `(n, 2)`, y `(n,)`.

    Examples:
        >>> from nnprimer import datasets
        >>> X, y = datasets.xor()
        >>> print(X.tolist(), y)
        [[0.0, 0.0], [0.0, 1.0], [1.0, 0.0], [1.0, 1.0]] [0 1 1 0]
    """
    x1, x2 = np.divmod(np.arange(as_positive_int(n, "n")) % 4, 2)
    return _add_noise(np.column_stack([x1, x2]), noise, np.random.default_rng(seed)), x1 ^ x2


def blobs(n: int = 200, noise: float = 0.3, seed: int = 0, classes: int = 2) -> tuple[Array, Array]:
    """A Gaussian cluster per class, centred on the unit circle: X `(n, 2)`, y `(n,)`.

    Examples:
        >>> import numpy as np
        >>> from nnprimer import datasets
        >>> X, y = datasets.blobs(n=90, classes=3)
        >>> print(X.shape, np.bincount(y))
        (90, 2) [30 30 30]
    """
    y, _, rng = _assign_classes(n, classes, seed)
    return _add_noise(_from_polar(1, 2 * np.pi * y / classes + np.pi / 4), noise, rng), y


def moons(n: int = 400, noise: float = 0.1, seed: int = 0) -> tuple[Array, Array]:
    """Two interleaved half circles: X `(n, 2)`, y `(n,)`.

    Examples:
        >>> import numpy as np
        >>> from nnprimer import datasets
        >>> X, y = datasets.moons()
        >>> print(X.shape, np.bincount(y))
        (400, 2) [200 200]
    """
    y, positions, rng = _assign_classes(n, 2, seed)
    arc = _from_polar(1, np.pi * positions)
    return _add_noise(np.where(y[:, None] == 0, arc, [1, 0.5] - arc), noise, rng), y


def circles(
    n: int = 400, noise: float = 0.08, seed: int = 0, classes: int = 2
) -> tuple[Array, Array]:
    """A ring for each class, with class 0 outermost: X `(n, 2)`, y `(n,)`.

    Examples:
        >>> import numpy as np
        >>> from nnprimer import datasets
        >>> X, y = datasets.circles(noise=0)
        >>> print(np.hypot(*X[y == 1].T).max().round(2))
        0.5
    """
    y, positions, rng = _assign_classes(n, classes, seed)
    return _add_noise(_from_polar(1 - y / classes, 2 * np.pi * positions), noise, rng), y


def spirals(
    n: int = 1000, noise: float = 0.03, seed: int = 0, classes: int = 2, turns: float = 2
) -> tuple[Array, Array]:
    """An arm for each class, winding `turns` times round the origin: X `(n, 2)`, y `(n,)`.

    Examples:
        >>> import numpy as np
        >>> from nnprimer import datasets
        >>> X, y = datasets.spirals()
        >>> print(X.shape, np.bincount(y))
        (1000, 2) [500 500]
    """
    y, positions, rng = _assign_classes(n, classes, seed)
    angle = 2 * np.pi * (as_non_negative_float(turns, "turns") * positions + y / classes)
    return _add_noise(_from_polar(0.1 + 0.9 * positions, angle), noise, rng), y


def waves(n: int = 400, noise: float = 0.1, seed: int = 0) -> tuple[Array, Array]:
    """For regression: y = sin(πx₁) cos(πx₂/2) plus noise, on a square. X `(n, 2)`, y `(n,)`.

    Examples:
        >>> import numpy as np
        >>> from nnprimer import datasets
        >>> X, y = datasets.waves(noise=0)
        >>> print(X.shape, np.abs(y).max() <= 1)
        (400, 2) True
    """
    rng = np.random.default_rng(seed)
    X = rng.uniform(-1, 1, (as_positive_int(n, "n"), 2))
    return X, _add_noise(np.sin(np.pi * X[:, 0]) * np.cos(np.pi * X[:, 1] / 2), noise, rng)


def penguins() -> tuple[Array, Array]:
    """Palmer penguins: X `(342, 4)` and the species' names y `(342,)`, grouped by species.

    The columns are bill length, bill depth and flipper length in millimetres, and body mass in
    grams. Collected by Kristen Gorman and Palmer Station LTER, and published by Horst, Hill and
    Gorman (2020) under CC0.

    Examples:
        >>> from nnprimer import datasets
        >>> X, y = datasets.penguins()
        >>> print(X[0].tolist(), y[0])
        [39.1, 18.7, 181.0, 3750.0] Adelie
    """
    table = _read_csv("penguins.csv", str)[1:]
    return table[:, :4].astype(float), np.array(table[:, 4].tolist())


def digits() -> tuple[Array, Array]:
    """Handwritten digits: X `(1797, 64)` and the digits y `(1797,)`.

    A row is an 8 × 8 image with values from 0 to 16. From *Optical Recognition of Handwritten
    Digits* by E. Alpaydin and C. Kaynak (1998), UCI Machine Learning Repository, CC BY 4.0.

    Examples:
        >>> from nnprimer import datasets
        >>> X, y = datasets.digits()
        >>> print(X.shape, y[:5])
        (1797, 64) [0 1 2 3 4]
    """
    table = _read_csv("digits.csv", int)
    return table[:, :64].astype(float), table[:, 64].copy()


def mnist() -> tuple[Array, Array]:
    """Handwritten digits: X `(10000, 784)` and the digits y `(10000,)`.

    A row is a 28 × 28 image in float32, with values from 0 to 255. These are the 10,000 test
    images of MNIST, by Yann LeCun, Corinna Cortes and Christopher J. C. Burges, CC BY-SA 3.0. The
    book splits them again, so its scores are not comparable with published ones.

    Examples:
        >>> from nnprimer import datasets
        >>> X, y = datasets.mnist()
        >>> print(X.shape, X.max(), y[:5])
        (10000, 784) 255.0 [7 2 1 0 4]
    """
    images, labels = (
        _read_idx("mnist-images.gz", header_size=16),
        _read_idx("mnist-labels.gz", header_size=8),
    )
    return images.reshape(-1, 784).astype(np.float32), labels.astype(int)


def split(
    X: Data, y: Data, test_share: float = 0.25, seed: int = 0, *, stratify: bool = False
) -> tuple[Data, Data, Data, Data]:
    """Hold out a random fraction of the rows. Returns `X_train, X_test, y_train, y_test`.

    A data frame keeps its type and column names. With `stratify=True`, the same fraction of each
    class of y is held out, up to rounding, so that a rare class appears in both parts.

    Examples:
        >>> from nnprimer import datasets
        >>> X_train, X_test, y_train, y_test = datasets.split(*datasets.moons())
        >>> print(X_train.shape, y_test.shape)
        (300, 2) (100,)
    """
    X = X if hasattr(X, "columns") or hasattr(X, "column_names") else as_table(X)
    y = y if hasattr(y, "iloc") else as_label_array(y)
    if y.shape[:1] != X.shape[:1]:
        raise ValueError(f"y has shape {y.shape}: expected {len(X)} rows, like X")
    test_count = round(as_non_negative_float(test_share, "test_share") * len(X))
    if not 0 < test_count < len(X):
        raise ValueError(f"test_share={test_share} of {len(X)} rows leaves one part empty")
    if not isinstance(stratify, bool | np.bool):
        raise ValueError(f"stratify must be True or False, since it uses y; got {stratify!r:.60}")
    order = np.random.default_rng(seed).permutation(len(X))
    if stratify:
        order = order[_compute_stratified_order(split_classes(y, len(X))[1][order])]
    test_rows, train_rows = np.split(order, [test_count])
    return (
        _select_rows(X, train_rows),
        _select_rows(X, test_rows),
        _select_rows(y, train_rows),
        _select_rows(y, test_rows),
    )


def _compute_stratified_order(class_indices: Array) -> Array:
    """Return a row order in which every prefix has the overall class proportions."""
    positions = np.empty(len(class_indices))
    for label, count in enumerate(np.bincount(class_indices)):
        positions[class_indices == label] = (np.arange(count) + 0.5) / count
    return positions.argsort(kind="stable")


def _select_rows(data: Data, rows: Array) -> Data:
    return data.iloc[rows] if hasattr(data, "iloc") else data[rows]


def _assign_classes(n: int, classes: int, seed: int) -> tuple[Array, Array, np.random.Generator]:
    """Return each sample's class, its position in [0, 1) on that class's curve, and the RNG."""
    rng = np.random.default_rng(seed)
    order = rng.permutation(as_positive_int(n, "n"))
    return order % as_positive_int(classes, "classes"), order / n, rng


def _from_polar(radius: Array | float, angle: Array) -> Array:
    return np.column_stack([radius * np.cos(angle), radius * np.sin(angle)])


def _add_noise(values: Array, noise: float, rng: np.random.Generator) -> Array:
    return values + rng.normal(0, as_non_negative_float(noise, "noise"), values.shape)


def _read_csv(file_name: str, dtype: type) -> Array:
    return np.loadtxt(Path(__file__).with_name(file_name), dtype, delimiter=",", encoding="utf-8")


def _read_idx(file_name: str, header_size: int) -> Array:
    import gzip  # deferred, to keep `import nnprimer` fast

    content = gzip.decompress(Path(__file__).with_name(file_name).read_bytes())
    return np.frombuffer(content, np.uint8, offset=header_size)
