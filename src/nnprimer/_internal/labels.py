"""Validation of class labels and column names, and their conversion to indices and targets."""

import unicodedata
from typing import Any

import numpy as np

from nnprimer._internal.types import Array, Data
from nnprimer._internal.validation import as_labels

ColumnNames = list[str | int]
FEW_CLASSES, MANY_CLASSES = 20, 100


def split_classes(y: Data, row_count: int) -> tuple[Array, Array]:
    """Return the sorted distinct labels, and each row's index among them."""
    classes, indices = np.unique(as_labels(y, row_count), return_inverse=True)
    if len(classes) < 2:
        raise ValueError(f"y has one class, {classes.item(0)!r}: expected at least two")
    if _is_continuous(classes, row_count):
        raise ValueError(
            f"y has {len(classes)} different values in {row_count} rows, such as "
            f"{classes.item(0)!r}: expected classes, each with several rows. To predict a "
            "continuous quantity, use Regressor"
        )
    return classes, indices


def _is_continuous(classes: Array, row_count: int) -> bool:
    class_count = len(classes)
    if class_count > MANY_CLASSES and row_count < 2 * class_count:
        return True
    if class_count <= FEW_CLASSES or not isinstance(classes.item(0), int | float):
        return False
    is_consecutive = (np.diff(classes) == 1).all()
    return bool((classes % 1).any() or (row_count < 3 * class_count and not is_consecutive))


def find_class_indices(labels: Array, classes: Array) -> Array:
    """Return each label's index in `classes`, or −1 for an unknown label."""
    index_by_label = {label: index for index, label in enumerate(classes.tolist())}
    return np.array([index_by_label.get(label, -1) for label in labels.tolist()])


def require_class_indices(
    y: Data, row_count: int, classes: Array, *, allow_unknown_labels: bool = False
) -> Array:
    """Like `find_class_indices`, but raise for an unknown label.

    Even with `allow_unknown_labels`, raise for a known label in another type or spelling.
    """
    labels = as_labels(y, row_count)
    indices = find_class_indices(labels, classes)
    for row in np.flatnonzero(indices < 0).tolist():
        label = labels.item(row)
        if not allow_unknown_labels or _is_variant(label, tuple(classes.tolist())):
            expected = classes[:FEW_CLASSES].tolist()
            raise ValueError(f"y[{row}] is {label!r}: expected one of {expected}")
    return indices


def _is_variant(label: Any, classes: tuple[Any, ...]) -> bool:
    if isinstance(label, str) != isinstance(classes[0], str):
        return True
    return _normalize_label(label) in map(_normalize_label, classes)


def _normalize_label(label: Any) -> str:
    """Remove differences of case, width, accents and spacing."""
    letters = unicodedata.normalize("NFKD", str(label)).casefold()
    return "".join(c for c in letters if not c.isspace() and not unicodedata.combining(c))


def encode_one_hot(indices: Array, class_count: int) -> Array:
    """Return targets for class indices. Two classes share one column, and more have one each."""
    targets: Array = indices[:, None] == ([1] if class_count == 2 else np.arange(class_count))
    return targets


def get_column_names(X: Data) -> ColumnNames:
    """Return the column names of a table, a data frame or one row, or `[]` for an array."""
    names = (
        X.keys() if hasattr(X, "keys") else getattr(X, "column_names", getattr(X, "columns", ()))
    )
    return [name if isinstance(name, int) else str(name) for name in names]


def check_columns(X: Data, expected: ColumnNames) -> None:
    """Raise if X is a data frame whose columns are not `expected`, in that order."""
    if expected and (actual := get_column_names(X)) and actual != expected:
        # A frame made from a bare array has the default names 0, 1, 2, ...
        has_default_names = list(range(len(expected))) in (actual, expected)
        if not has_default_names or set(actual) & set(expected):
            raise ValueError(f"X has the columns {actual}: expected {expected}, in that order")
