"""Validation of the caller's arrays. Past this module they are numeric, finite and well shaped."""

import math
from contextlib import suppress
from typing import Any

import numpy as np

from nnprimer._internal.types import Array, Data


def as_numbers(data: Data, name: str) -> Array:
    """Return `data` as an array of finite real numbers, without a copy if it is one already."""
    _reject_masked(data, name)
    try:
        dtype = _get_frame_dtype(data)
        array: Array = np.asarray(data) if dtype is None else data.to_numpy(dtype)
    except ValueError:
        raise ValueError(_describe_ragged(data, name)) from None
    if array.dtype.kind not in "biuf":
        return _convert_cells(data, array, name)
    # Any NaN or infinity makes the sum of squares non-finite, and that needs no temporary array.
    flat = array.ravel("K")
    if array.dtype.kind == "f" and not math.isfinite(np.vdot(flat, flat)):
        index = np.unravel_index(np.isfinite(array).argmin(), array.shape)
        if not np.isfinite(array[index]):
            raise ValueError(_describe_cell(data, name, index, array[index].item()))
    return array


def as_floats(data: Data, name: str) -> Array:
    """Like `as_numbers`, but always floats: float32 stays, and all else becomes float64."""
    array = as_numbers(data, name)
    return array if array.dtype == np.float32 else array.astype(float, copy=False)


def as_inputs(data: Data, input_count: int) -> Array:
    """Return one sample `(input_count,)` or a batch `(n, input_count)`."""
    X = as_numbers(data, "X")
    if X.ndim not in (1, 2) or X.shape[-1] != input_count:
        raise ValueError(
            f"X has shape {X.shape}, but the model takes {input_count} input(s): "
            f"expected one sample ({input_count},) or a batch (n, {input_count})"
        )
    if len(X) == 0:
        raise ValueError(f"X has shape {X.shape}: expected at least one row")
    return X


def as_table(data: Data) -> Array:
    """Return samples to learn from or to draw: floats, `(n, d)`."""
    X = as_floats(data, "X")
    if X.ndim != 2 or X.size == 0:
        raise ValueError(
            f"X has shape {X.shape}: expected (n, d), one sample to a row and at least one row. "
            "For a single input, use X.reshape(-1, 1)"
        )
    return X


def as_targets(data: Data, row_count: int) -> Array:
    """Return targets as `(n, outputs)`, so that `(n,)` never broadcasts against `(n, 1)`."""
    targets = as_floats(data, "y")
    if targets.ndim not in (1, 2) or len(targets) != row_count or targets.size == 0:
        raise ValueError(
            f"y has shape {targets.shape}: expected ({row_count},) or ({row_count}, outputs)"
        )
    return targets.reshape(row_count, -1)


def as_label_array(data: Data) -> Array:
    """Like `np.asarray`, but integers that fit no integer dtype are not rounded to floats."""
    _reject_masked(data, "y")
    labels = np.asarray(data)
    if labels.dtype.kind == "f" and isinstance(data, list | tuple):
        exact = np.asarray(data, object)
        if all(isinstance(label, int | np.integer) for label in exact.flat):
            return exact
    return labels


def as_labels(data: Data, row_count: int) -> Array:
    """Return one label for each row, `(row_count,)`."""
    labels = as_label_array(data)
    if labels.ndim == 2 and labels.shape[1] > 1 and len(labels) == row_count:
        raise ValueError(
            f"y has shape {labels.shape}: expected ({row_count},), a label for each row. "
            "If it is one-hot, give np.argmax(y, axis=1)"
        )
    if labels.shape not in ((row_count,), (row_count, 1)):
        raise ValueError(
            f"y has shape {labels.shape}: expected ({row_count},), a label for each row"
        )
    if labels.dtype.kind == "f":
        as_numbers(labels, "y")
    elif labels.dtype.kind == "M":
        if np.isnat(labels).any():
            raise ValueError(f"y[{np.isnat(labels).argmax()}] is NaT: expected a date")
        labels = labels.astype("datetime64[us]")  # a finer unit would convert to int
    elif labels.dtype.kind in "OU":
        # Checked one by one, because NumPy turns a NaN among strings into the label "nan".
        cells = np.asarray(data, dtype=object).ravel()
        has_text = any(isinstance(label, str) for label in cells)
        for row, label in enumerate(cells):
            if is_missing(label) or label == "" or (has_text and not isinstance(label, str)):
                raise ValueError(f"y[{row}] is {label!r}: expected a label like the others")
    return labels.ravel()


def as_weight_pairs(layers: Data) -> list[tuple[Array, Array]]:
    """Return each layer's `(W, b)` as a matrix and a vector of floats."""
    pairs = []
    for i, layer in enumerate(layers):
        if not isinstance(layer, tuple | list) or len(layer) != 2 or np.ndim(layer[0]) != 2:
            raise ValueError(f"layers[{i}] is not a pair (W, b) with W of shape (inputs, units)")
        W, b = (as_floats(layer[j], f"layers[{i}][{j}]") for j in (0, 1))
        pairs.append((W, b.ravel()))
    if not pairs:
        raise ValueError("layers is empty: expected a pair (W, b) for each layer")
    return pairs


def is_missing(cell: object) -> bool:
    return cell is None or str(cell == cell) != "True"  # NaN, and pandas' NA


def _reject_masked(data: Data, name: str) -> None:
    if hasattr(data, "filled") and np.ma.is_masked(data):
        index = np.argwhere(np.ma.getmaskarray(data))[0].tolist()
        raise ValueError(
            f"{name}{index} is masked: expected a value. Leave such rows out, or use {name}.filled"
        )


def _get_frame_dtype(data: Data) -> np.dtype[Any] | None:
    """Return the common dtype of a numeric data frame. pandas would give `object` for bools."""
    dtypes = set(data.dtypes) if hasattr(data, "iloc") and data.ndim == 2 else set()
    is_numeric = all(isinstance(dtype, np.dtype) and dtype.kind in "biuf" for dtype in dtypes)
    return np.result_type(*dtypes) if dtypes and is_numeric else None


def _convert_cells(data: Data, array: Array, name: str) -> Array:
    if hasattr(data, "toarray"):
        raise ValueError(f"{name} is sparse: expected a dense array. Give {name}.toarray()")
    cells = array.astype(object)
    with suppress(TypeError, ValueError, OverflowError):
        if np.isfinite(floats := cells.astype(float)).all():
            return floats
    index, cell = next((i, cell) for i, cell in np.ndenumerate(cells) if not _is_finite(cell))
    raise ValueError(_describe_cell(data, name, index, cell))


def _is_finite(cell: Any) -> bool:
    try:
        return math.isfinite(float(cell))
    except (TypeError, ValueError, OverflowError):
        return False


def _describe_cell(data: Data, name: str, index: tuple[Any, ...], cell: object) -> str:
    subscript = f"[{', '.join(map(str, index))}]" if index else ""
    message = f"{name}{subscript} is {cell!r}: expected a finite number"
    if name == "y" and is_missing(cell):
        return f"{message}. The targets have gaps: keep only the rows where ~np.isnan(y)"
    if name != "X" or len(index) != 2:
        return message
    column = (
        f"Column {data.columns[index[1]]!r}" if hasattr(data, "columns") else f"Column {index[1]}"
    )
    if is_missing(cell) or (isinstance(cell, str) and not cell.strip()):
        return (
            f"{message}. {column} has a missing value (NaN): leave such rows out, or fill them "
            "in with the column's median. In pandas, that is dropna or fillna"
        )
    if isinstance(cell, str):
        return (
            f"{message}. {column} holds text: leave it out, or give each category a column of "
            "0s and 1s. In pandas, that is drop or get_dummies"
        )
    return f"{message}. {column} must be turned into real numbers, or left out"


def _describe_ragged(rows: Data, name: str) -> str:
    lengths = [len(row) if hasattr(row, "__len__") else 1 for row in rows]
    for row, length in enumerate(lengths):
        if length != lengths[0]:
            return f"{name}[{row}] has {length} value(s): expected {lengths[0]}, like {name}[0]"
    return f"{name} is ragged: expected rows of plain numbers, all of one length"
