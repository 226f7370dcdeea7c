"""Encode a table as a matrix of floats: one-hot columns, median imputation and gap indicators."""

import math
import sys
import warnings
from collections.abc import Mapping
from dataclasses import dataclass
from numbers import Real
from typing import Any, Literal, Self

import numpy as np

from nnprimer._internal.types import Array, Data
from nnprimer.tables.number_parser import (
    MISSING_TEXT,
    is_missing_number,
    is_same_unit,
    normalize_text,
    parse_number,
)
from nnprimer.tables.table import IDENTIFIER_NAME, Column, Table, is_identifier

FORMAT_VERSION = 1
MAX_CATEGORIES = 500
SCALE_UNITS = {"%", "‰", "k", "K", "千"}  # these cannot be omitted: 50 could be 50% or 5000%
# A text column is an identifier with this many values and this share of distinct cells.
MIN_IDENTIFIER_VALUES, MIN_IDENTIFIER_SHARE = 6, 0.9


@dataclass(frozen=True)
class ColumnInfo:
    """What a `TableEncoder` learned about one input column.

    Attributes:
        name: The column's name.
        kind: "number" or "text".
        unit: The unit of a numeric column, or "". If it is "%", text must end in %.
        categories: The values of a text column, in the order of their one-hot features.
        median: The value that fills the gaps of a numeric column.
        has_gaps: Whether the training rows had gaps, which adds an indicator feature.
        decimal: The decimal mark with which text is parsed.
        merge_case: Whether categories match regardless of case and character width.

    Examples:
        >>> from nnprimer import tables
        >>> table = tables.parse_text("mass,kind\\n3kg,cat\\n9kg,dog").to_table()
        >>> for column in tables.TableEncoder().fit(table).columns_:
        ...     print(column.name, column.kind, column.unit or column.categories)
        mass number kg
        kind text ('cat', 'dog')
    """

    name: str
    kind: Literal["number", "text"]
    unit: str = ""
    categories: tuple[str, ...] = ()
    median: float = 0.0
    has_gaps: bool = False
    decimal: str = "."
    merge_case: bool = False


class TableEncoder:
    """Turn a `Table` or a data frame into the matrix of numbers that a network takes.

    A text column becomes one feature for each category. A gap in a numeric column is filled with
    the training median, and a column with gaps in training gets a feature that marks them.

    `fit` skips a constant column. With a warning, it also skips one that is empty, that holds ID
    numbers, or that is text with a different value in nearly every row or with over 500 values.
    `transform` warns of a category that it has not seen, and encodes it as zeros. It ignores extra
    columns, and raises a `ValueError` for absent ones.

    Attributes:
        columns_: A `ColumnInfo` for each column that is encoded.

    Examples:
        >>> from nnprimer import tables
        >>> table = tables.parse_text("mass,kind\\n3kg,cat\\n?,dog\\n9kg,dog").to_table()
        >>> encoder = tables.TableEncoder()
        >>> print(encoder.fit_transform(table))
        [[3. 0. 1. 0.]
         [6. 1. 0. 1.]
         [9. 0. 0. 1.]]
        >>> print(encoder.get_feature_names_out())
        ['mass' 'mass is missing' 'kind=cat' 'kind=dog']
        >>> print(encoder.transform({"mass": "4 kg", "kind": "Cat"}))
        [4. 0. 1. 0.]
    """

    columns_: list[ColumnInfo]

    def fit(self, table: Data) -> Self:
        """Learn the categories and medians of the training rows."""
        columns = []
        for name, column in _extract_columns(table).items():
            info = _fit_column(name, column)
            if reason := _find_skip_reason(info, column):
                message = f"column {name!r} is skipped: {reason}. Drop it to silence this warning"
                warnings.warn(message, stacklevel=2)
            elif info.has_gaps or (column.values != column.values[0]).any():
                columns.append(info)
        if not columns:
            raise ValueError("table has no column that can be encoded and is not constant")
        self.columns_ = columns
        return self

    def transform(self, table: Data) -> Array:
        """Encode a table to shape `(n, d)`, or one row to shape `(d,)`.

        A row is a dict from column name to value. Text is parsed as the column's cells were, so
        "45%" is 0.45, and "" or None is a gap.
        """
        self._check_fitted()
        if hasattr(table, "iloc") and table.ndim == 1:  # one row of a data frame
            table = table.astype(object).where(table.notna(), None).to_dict()
        values: dict[str, Data]
        if isinstance(table, Mapping):
            values = {str(name): [value] for name, value in table.items()}
        else:
            values = {name: c.values for name, c in _extract_columns(table).items()}
        if absent := [info.name for info in self.columns_ if info.name not in values]:
            raise ValueError(f"the input lacks the columns {absent}; it has {list(values)}")
        blocks = []
        for info in self.columns_:
            encode = _encode_numbers if info.kind == "number" else _encode_categories
            features, gap_mask = encode(info, values[info.name])
            blocks += [features, gap_mask] if info.has_gaps else [features]
        X = np.column_stack(blocks).astype(float, copy=False)
        return X[0] if isinstance(table, Mapping) else X

    def fit_transform(self, table: Data) -> Array:
        """Call `fit` and then `transform`."""
        return self.fit(table).transform(table)

    def get_feature_names_out(self) -> Array:
        """Return the name of each output feature."""
        self._check_fitted()
        names = []
        for info in self.columns_:
            names += [f"{info.name}={category}" for category in info.categories] or [info.name]
            if info.has_gaps:
                names.append(f"{info.name} is missing")
        return np.array(names, object)

    def to_dict(self) -> dict[str, Any]:
        """Return the fitted state as JSON-compatible data."""
        self._check_fitted()
        return {"version": FORMAT_VERSION, "columns": list(map(_serialize_column, self.columns_))}

    @classmethod
    def from_dict(cls, data: object) -> Self:
        """Restore an encoder from the result of `to_dict`. Invalid data raises a `ValueError`."""
        version = _read_field(data, "version", int)
        if version != FORMAT_VERSION:
            raise ValueError(
                f"encoder version {version} is not {FORMAT_VERSION}: upgrade nnprimer to read it"
            )
        encoder = cls()
        encoder.columns_ = list(map(_deserialize_column, _read_field(data, "columns", list)))
        _check_distinct_strings([info.name for info in encoder.columns_], "column names")
        return encoder

    def __repr__(self) -> str:
        return "TableEncoder()"

    def _check_fitted(self) -> None:
        if not hasattr(self, "columns_"):
            raise ValueError("this TableEncoder is not fitted: call fit(table) first")


def _extract_columns(table: Data) -> dict[str, Column]:
    if isinstance(table, Table):
        return table._columns
    if not hasattr(table, "columns"):
        raise ValueError(f"expected a Table or a data frame; got {type(table).__name__}")
    _check_distinct_strings([str(name) for name in table.columns], "column names", "data frame")
    columns = {}
    for name in table.columns:
        series = table[name]
        values = np.asarray(series)
        if values.dtype.kind in "iuf" and str(series.dtype) != "category":
            values = values.astype(float)
        else:
            items = (
                series.astype(object).where(series.notna(), None)
                if hasattr(series, "notna")
                else series
            )
            values = np.array([_format_label(item) for item in items], object)
        columns[str(name)] = Column(values)
    return columns


def _format_label(value: object) -> str:
    if isinstance(value, float | np.floating):
        return "" if math.isnan(value) else str(value).removesuffix(".0")
    return "" if value is None else str(value).strip()


def _fit_column(name: str, column: Column) -> ColumnInfo:
    gap_mask = column.gap_mask
    values, has_gaps = column.values[~gap_mask], bool(gap_mask.any())
    if not column.is_numeric:
        categories = tuple(sorted(set(values.tolist())))
        return ColumnInfo(
            name, "text", "", categories, has_gaps=has_gaps, merge_case=column.merge_case
        )
    _check_finite(name, values)
    median = float(np.median(values)) if len(values) else 0.0
    return ColumnInfo(name, "number", column.unit, (), median, has_gaps, column.decimal)


def _find_skip_reason(info: ColumnInfo, column: Column) -> str | None:
    count, value_count = len(info.categories), int((~column.gap_mask).sum())
    if not value_count:
        return "it has no values"
    # The name must agree, since years or distinct measurements can look like serial numbers.
    is_named_as_identifier = column.is_numeric and IDENTIFIER_NAME.fullmatch(info.name)
    if is_named_as_identifier and is_identifier(info.name, column.values):
        return "it holds ID numbers"
    is_unique = count >= max(MIN_IDENTIFIER_VALUES, MIN_IDENTIFIER_SHARE * value_count)
    if is_unique or count > MAX_CATEGORIES:
        return f"it is text with {count} different values in {value_count} rows"
    return None


def _check_finite(name: str, values: Array) -> None:
    if np.isinf(values).any():
        raise ValueError(f"column {name!r} contains inf; expected finite numbers or gaps")


def _encode_numbers(info: ColumnInfo, values: Data) -> tuple[Array, Array]:
    if not (isinstance(values, np.ndarray) and values.dtype.kind == "f"):
        values = np.array([_parse_value(info, value) for value in values], float)
    _check_finite(info.name, values)
    gap_mask = np.isnan(values)
    return np.where(gap_mask, info.median, values), gap_mask


def _parse_value(info: ColumnInfo, value: object) -> float:
    if isinstance(value, Real):
        if info.unit == "%" and abs(float(value)) > max(1, 10 * abs(info.median)):
            message = (
                f"column {info.name!r}: {value} means {value:.0%}; for {value}%, pass '{value}%'"
            )
            warnings.warn(message, stacklevel=4)
        return float(value)
    text = _format_label(value)
    if number := parse_number(text):
        if not number.unit and info.unit in SCALE_UNITS and number.get_value():
            raise ValueError(
                f"column {info.name!r}: {text!r} needs its unit, as in '{text}{info.unit}'"
            )
        if not number.unit or is_same_unit(number.unit, info.unit):
            return number.get_value(info.decimal)
    elif is_missing_number(text):
        return math.nan
    expected = f"a number with the unit {info.unit}" if info.unit else "a number without a unit"
    raise ValueError(f"column {info.name!r}: expected {expected}; got {text!r}")


def _encode_categories(info: ColumnInfo, values: Data) -> tuple[Array, Array]:
    if isinstance(values, list) and np.ndim(values[0]):
        raise ValueError(f"column {info.name!r}: expected one value; got {values[0]!r}")
    labels = [_format_label(value) for value in values]
    normalize = normalize_text if info.merge_case else str
    category_indices = {normalize(category): i for i, category in enumerate(info.categories)}
    label_indices = {label: category_indices.get(normalize(label), -1) for label in set(labels)}
    unmatched = {label for label, index in label_indices.items() if index < 0}
    gaps = {label for label in unmatched if MISSING_TEXT.fullmatch(label)}
    if unknown := sorted(unmatched - gaps):
        warnings.warn(
            f"column {info.name!r}: the unknown categories {unknown[:5]} are encoded as zeros; "
            f"the known ones include {list(info.categories[:10])}",
            stacklevel=3,
        )
    indices = np.array([label_indices[label] for label in labels], int)
    one_hot = indices[:, None] == np.arange(len(info.categories))
    return one_hot, np.array([label in gaps for label in labels], bool)


def _serialize_column(info: ColumnInfo) -> dict[str, Any]:
    """These keys are a stored format: changing one requires a new `FORMAT_VERSION`."""
    data = {"name": info.name, "kind": info.kind, "has_gaps": info.has_gaps}
    if info.kind == "number":
        return data | {"unit": info.unit, "decimal": info.decimal, "median": info.median}
    return data | {"categories": list(info.categories), "merge_case": info.merge_case}


def _deserialize_column(data: object) -> ColumnInfo:
    name, has_gaps = _read_field(data, "name", str), _read_field(data, "has_gaps", bool)
    kind = _read_field(data, "kind", str, choices=("number", "text"))
    if kind == "text":
        categories = _read_field(data, "categories", list)
        _check_distinct_strings(categories, f"categories of {name!r}")
        merge_case = _read_field(data, "merge_case", bool)
        return ColumnInfo(
            name, kind, "", tuple(categories), has_gaps=has_gaps, merge_case=merge_case
        )
    median = _read_field(data, "median", float, int)  # JavaScript writes 3.0 as 3
    if not abs(median) <= sys.float_info.max:
        raise ValueError(f"invalid encoder data: the median of {name!r} must be finite")
    unit, decimal = (
        _read_field(data, "unit", str),
        _read_field(data, "decimal", str, choices=(".", ",")),
    )
    return ColumnInfo(name, kind, unit, (), float(median), has_gaps, decimal)


def _read_field(data: object, key: str, *types: type, choices: tuple[str, ...] = ()) -> Any:
    value = data.get(key) if isinstance(data, dict) else None
    if type(value) not in types or (choices and value not in choices):
        expected = f"one of {choices}" if choices else f"of type {types[0].__name__}"
        raise ValueError(f"invalid encoder data: {key!r} must be {expected}; got {value!r:.80}")
    return value


def _check_distinct_strings(
    items: list[Any], description: str, source: str = "encoder data"
) -> None:
    if (
        not items
        or not all(isinstance(item, str) for item in items)
        or len(set(items)) < len(items)
    ):
        raise ValueError(
            f"invalid {source}: the {description} must be one or more distinct strings"
        )
