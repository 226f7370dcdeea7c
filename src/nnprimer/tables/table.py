"""The `Table` container."""

import re
from itertools import groupby
from typing import Any, NamedTuple, overload

import numpy as np

from nnprimer._internal.types import Array
from nnprimer.tables.errors import EXCLUSION_REASONS

IDENTIFIER_NAME = re.compile(r"(?i:(.*[ _.])?(id|no\.?|number|index)|#)|.*([a-z]I[dD]|ID|[号號])")


class Column(NamedTuple):
    """A column's values, and the settings with which its cells were parsed."""

    values: Array
    unit: str = ""
    decimal: str = "."
    merge_case: bool = False
    merged_labels: list[list[str]] | None = None

    @property
    def is_numeric(self) -> bool:
        return self.values.dtype.kind == "f"

    @property
    def gap_mask(self) -> Array:
        return np.isnan(self.values) if self.is_numeric else np.asarray(self.values == "")


class Table:
    """Named columns of numbers or text, as `read_table` returns them.

    | Expression | Result |
    |---|---|
    | `table[name]` | An array of floats with NaN for each gap, or of text with "" for each gap |
    | `table[[name, ...]]` | A `Table` of those columns |
    | `table[rows]` | A `Table` of the rows that a slice, a list of indices or a mask selects |
    | `table[index]` | One row, as a dict |

    Attributes:
        encoding: The encoding of the file, or None if the table was parsed from a string.
        header_row: The row number of the header in the file, or 0 if it has none.
        excluded_rows: The reason that each row of the file was left out, by row number.

    Examples:
        >>> from nnprimer import tables
        >>> table = tables.parse_text("age,kind\\n3,cat\\n5,dog\\n9,cat").to_table()
        >>> print(len(table), table.column_names)
        3 ['age', 'kind']
        >>> print(table[table["kind"] == "cat"]["age"])
        [3. 9.]
        >>> print(table.drop("kind")[0])
        {'age': 3.0}
    """

    def __init__(
        self,
        columns: dict[str, Column],
        header_row: int,
        excluded_rows: dict[int, str],
        encoding: str | None = None,
    ) -> None:
        if not columns:
            raise ValueError("a table needs at least one column")
        self._columns = columns
        self.header_row = header_row
        self.excluded_rows = excluded_rows
        self.encoding = encoding

    @property
    def column_names(self) -> list[str]:
        """The names of the columns, in order."""
        return list(self._columns)

    @property
    def shape(self) -> tuple[int, int]:
        """The number of rows and the number of columns."""
        return len(self), len(self._columns)

    def drop(self, *names: str | list[str]) -> "Table":
        """Return a table without the named columns."""
        dropped = [name for item in names for name in (item if isinstance(item, list) else [item])]
        for name in dropped:
            self._get_column(name)
        return self._replace_columns({n: c for n, c in self._columns.items() if n not in dropped})

    def __len__(self) -> int:
        return len(next(iter(self._columns.values())).values)

    def __contains__(self, name: object) -> bool:
        return name in self._columns

    @overload
    def __getitem__(self, key: str) -> Array: ...
    @overload
    def __getitem__(self, key: int) -> dict[str, float | str]: ...
    @overload
    def __getitem__(self, key: slice | list[str] | list[int] | Array) -> "Table": ...
    def __getitem__(self, key: Any) -> Any:
        if isinstance(key, str):
            return self._get_column(key).values
        if isinstance(key, int | np.integer):
            return {name: column.values.item(int(key)) for name, column in self._columns.items()}
        if isinstance(key, tuple) and key[1:] == (...,):  # how scikit-learn selects rows
            return self[key[0]]
        if isinstance(key, tuple):
            raise TypeError(f"expected one index, as in table[rows][[names]]; got {key!r}")
        if not isinstance(key, slice) and np.ndim(key) != 1:
            raise TypeError(
                f"expected a name, or a 1-D list of names, indices or booleans; got {key!r}"
            )
        if not isinstance(key, slice) and isinstance(next(iter(key), None), str):
            return self._replace_columns({str(name): self._get_column(name) for name in key})
        return self._replace_columns(
            {
                name: column._replace(values=column.values[key])
                for name, column in self._columns.items()
            }
        )

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Array:
        for name, column in self._columns.items():
            if not column.is_numeric:
                raise ValueError(f"column {name!r} is text: drop it, or use tables.TableEncoder")
        return np.asarray(np.column_stack([c.values for c in self._columns.values()]), dtype)

    def __repr__(self) -> str:
        lines = [f"{_format_count(len(self), 'row')}, {_format_count(self.shape[1], 'column')}"]
        if self.encoding:
            lines.append(f"encoding: {self.encoding}")
        lines += [
            f"header: row {self.header_row}" if self.header_row else "header: none",
            "columns:",
        ]
        for name, column in self._columns.items():
            lines.append(f"  {name}: {_describe_column(name, column)}")
            lines += [f"    merged: {' = '.join(group)}" for group in column.merged_labels or ()]
        if self.excluded_rows:
            lines += ["left out:", *_describe_excluded_rows(self.excluded_rows)]
        return "\n".join(lines)

    def _get_column(self, name: str) -> Column:
        if name not in self._columns:
            raise KeyError(f"unknown column {name!r}; the columns are {self.column_names}")
        return self._columns[name]

    def _replace_columns(self, columns: dict[str, Column]) -> "Table":
        return Table(columns, self.header_row, self.excluded_rows, self.encoding)


def is_identifier(name: str, numbers: Array) -> bool:
    """Return whether a numeric column appears to hold serial numbers or other identifiers."""
    values = numbers[~np.isnan(numbers)]
    if len(values) < 3 or (values % 1).any() or len(set(values.tolist())) < len(values):
        return False
    spread = values.max() - values.min()
    is_consecutive = spread == len(values) - 1 and (len(values) > 9 or (np.diff(values) == 1).all())
    has_common_prefix = values.min() >= 10_000 and spread < 0.02 * values.min()
    return bool(IDENTIFIER_NAME.fullmatch(name) or is_consecutive or has_common_prefix)


def _format_count(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def _describe_column(name: str, column: Column) -> str:
    gap_count = int(column.gap_mask.sum())
    distinct_count = len(set(column.values[~column.gap_mask].tolist()))
    if column.is_numeric:
        parts = [f"number ({column.unit})" if column.unit else "number"]
        if distinct_count == 1 and not gap_count:
            parts.append("constant")
        elif not column.unit and is_identifier(name, column.values):
            parts.append("like an ID")
    else:
        parts = ["text", _format_count(distinct_count, "value")]
    if gap_count:
        parts.append(_format_count(gap_count, "gap"))
    return ", ".join(parts)


def _describe_excluded_rows(excluded_rows: dict[int, str]) -> list[str]:
    """Return one line for each run of consecutive rows that have the same reason."""
    lines = []
    runs = groupby(
        enumerate(excluded_rows), lambda item: (item[1] - item[0], excluded_rows[item[1]])
    )
    for (_, reason), run in runs:
        numbers = [number for _, number in run]
        label = f"row {numbers[0]}" if len(numbers) == 1 else f"rows {numbers[0]}-{numbers[-1]}"
        lines.append(f"  {label}: {EXCLUSION_REASONS[reason]}")
    return lines
