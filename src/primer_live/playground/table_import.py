"""Convert a pasted table to samples, and build the preview of that conversion."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal, NamedTuple, TypedDict

import numpy as np

from nnprimer import views
from nnprimer.tables import TableError
from nnprimer.tables.column_parser import ParsedColumn
from nnprimer.tables.table import is_identifier
from nnprimer.tables.text_parser import ParsedText, parse_text
from primer_live.errors import InputError
from primer_live.playground.samples import MAX_MAGNITUDE, Samples, sort_labels
from primer_live.playground.settings import MAX_CLASSES
from primer_live.playground.view import Notice, Preview, PreviewRow, to_notice

MAX_ROWS, MAX_COLUMNS, MAX_CHARACTERS = 5_000, 200, 2_000_000
PREVIEW_LAST_ROWS, PREVIEW_EXCLUDED_ROWS, MAX_LABEL_LENGTH = 2, 40, 100

TargetKind = Literal["classes", "quantity"]


class Corrections(TypedDict, total=False):
    """The user's overrides of the parser's guesses."""

    header: int  # a row number, or 0 for none
    decimal: str
    kept: dict[str, bool]  # by row number
    picks: list[int]  # the column indices of x₁, x₂ and the target
    kind: TargetKind
    merge_case: bool


class ImportedTable(NamedTuple):
    parsed: ParsedText
    column_indices: list[int]  # of x₁, x₂ and the target
    kind: TargetKind
    targets: dict[int, float | str]  # of the usable rows, by index among the data rows
    excluded_rows: dict[int, Notice]  # by row number

    @property
    def columns(self) -> list[ParsedColumn]:
        return [self.parsed.columns[index] for index in self.column_indices]

    def to_samples(self) -> Samples:
        x1, x2, _ = self.columns
        if len(set(self.column_indices)) < 3:
            raise InputError("same_column")
        with _convert_table_errors():
            for index in self.column_indices:
                self.parsed.check_decimal_mark(index)
        if not self.targets:
            raise InputError("no_rows")
        X = np.column_stack([x1.numbers, x2.numbers])[list(self.targets)]
        axes = [x1.name[:MAX_LABEL_LENGTH] or "x₁", x2.name[:MAX_LABEL_LENGTH] or "x₂"]
        if self.kind == "quantity":
            return Samples(X, np.array([*self.targets.values()]), None, axes, views.box_round(X))
        names = [str(name) for name in self.targets.values()]
        labels = sort_labels(names)
        return Samples(X, np.array([*map(labels.index, names)]), labels, axes, views.box_round(X))


def import_table(text: str, corrections: Corrections) -> ImportedTable:
    row_overrides = {
        int(number): is_included for number, is_included in corrections.get("kept", {}).items()
    }
    parsed = _parse_pasted_text(text, corrections, row_overrides)
    if len(parsed.columns) < 3:
        raise InputError("too_few_columns")
    indices = corrections.get("picks", [])
    if len(indices) != 3 or not set(indices) <= parsed.columns.keys():
        indices = _guess_columns(parsed.columns)
    x1, x2, target = (parsed.columns[index] for index in indices)
    kind = corrections.get("kind") or _guess_target_kind(target)

    targets: dict[int, float | str] = {}
    labels = target.get_labels()
    excluded = {row: Notice(key=key, values={}) for row, key in parsed.excluded_rows.items()}
    for index, row in enumerate(parsed.row_numbers):
        value, label = float(target.numbers[index]), labels[index][:MAX_LABEL_LENGTH]
        # A word in a numeric target is an error, unless the user confirms that it is a class.
        is_class_name = kind == "classes" and (
            not target.is_numeric
            or (np.isnan(value) and ("kind" in corrections or row_overrides.get(row)))
        )
        notice = _check_number(x1, index) or _check_number(x2, index)
        if not (is_class_name and label):
            notice = notice or _check_number(target, index)
        if notice:
            excluded[row] = notice
        elif kind == "quantity":
            targets[index] = value
        else:
            targets[index] = label if is_class_name else _format_number(value)
    return ImportedTable(parsed, indices, kind, targets, dict(sorted(excluded.items())))


def build_preview(text: str, corrections: Corrections, first_row_count: int) -> Preview:
    """Show the first and last rows, and those that are excluded, ambiguous or overridden."""
    table = import_table(text, corrections)
    parsed, labels, problem = table.parsed, None, None
    try:
        labels = table.to_samples().labels
    except InputError as error:
        problem = to_notice(error)
    ambiguous_rows = [
        parsed.row_numbers[column.cells.index(column.ambiguous_cell)]
        for column in table.columns
        if not column.is_decimal_certain
    ]
    all_rows = list(parsed.rows)
    visible_rows = {*all_rows[:first_row_count], *all_rows[-PREVIEW_LAST_ROWS:], parsed.header_row}
    visible_rows |= {*map(int, corrections.get("kept", {})), *ambiguous_rows}
    visible_rows |= {*list(table.excluded_rows)[:PREVIEW_EXCLUDED_ROWS]}
    data_indices = {row: index for index, row in enumerate(parsed.row_numbers)}
    rows = [
        _build_row(table, row, data_indices.get(row)) for row in all_rows if row in visible_rows
    ]
    marks = {column.decimal for column in table.columns if column.ambiguous_cell}
    return Preview(
        columns=[(index, column.name) for index, column in parsed.columns.items()],
        rows=rows,
        more=len(rows) < len(all_rows),
        header=parsed.header_row,
        decimal=corrections.get("decimal") or ("" if ambiguous_rows else min(marks, default=None)),
        picks=table.column_indices,
        kind=table.kind,
        labels=labels,
        merged=table.columns[2].merged_labels[:MAX_CLASSES],
        used=len(table.targets),
        left_out=len(table.excluded_rows),
        problem=problem,
    )


@contextmanager
def _convert_table_errors() -> Iterator[None]:
    try:
        yield
    except TableError as error:
        raise InputError(error.key, **error.values) from None


def _parse_pasted_text(
    text: str, corrections: Corrections, row_overrides: dict[int, bool]
) -> ParsedText:
    if len(text) > MAX_CHARACTERS:
        raise InputError("text_too_long", most=MAX_CHARACTERS)
    with _convert_table_errors():
        parsed = parse_text(
            text,
            header_row=corrections.get("header"),
            decimal=corrections.get("decimal") or None,
            merge_case=corrections.get("merge_case", True),
            keep_rows=[row for row, is_included in row_overrides.items() if is_included],
            drop_rows=[row for row, is_included in row_overrides.items() if not is_included],
            max_rows=MAX_ROWS,
            max_columns=MAX_COLUMNS,
        )
    if not any(column.is_numeric for column in parsed.columns.values()):
        raise InputError("no_table")
    return parsed


def _check_number(column: ParsedColumn, index: int) -> Notice | None:
    """Return the reason that a cell is not a usable number, if there is one."""
    value, cell = column.numbers[index], column.cells[index]
    if not column.replacements.get(cell, cell):
        key = "gap"
    elif cell in column.unit_mismatches:
        key = "different_unit"
    elif np.isnan(value):
        key = "not_a_number"
    elif abs(value) > MAX_MAGNITUDE:
        key = "too_large"
    else:
        return None
    return Notice(key=key, values={"cell": cell[:40]})


def _build_row(table: ImportedTable, number: int, data_index: int | None) -> PreviewRow:
    """Show numbers as they were parsed, and other cells as they were written."""
    row, cells = table.parsed.rows[number], []
    for index, column in table.parsed.columns.items():
        value = np.nan if data_index is None else column.numbers[data_index]
        if column.is_numeric and column.is_decimal_certain and not np.isnan(value):
            cells.append(_format_number(value))
        else:
            cells.append(row[index][:MAX_LABEL_LENGTH] if index < len(row) else "")
    return PreviewRow(number=number, cells=cells, left_out=table.excluded_rows.get(number))


def _format_number(value: float) -> str:
    return f"{value:z.15g}"


def _get_distinct_values(column: ParsedColumn) -> set[float] | set[str]:
    if column.is_numeric:
        return set(column.numbers[~np.isnan(column.numbers)].tolist())
    return set(column.get_labels()) - {""}


def _guess_target_kind(target: ParsedColumn) -> TargetKind:
    """A numeric target is a quantity if it has fractions, or too many values to be classes."""
    values = np.unique(target.numbers[~np.isnan(target.numbers)])
    is_continuous = len(values) > MAX_CLASSES or (values % 1).any()
    return "quantity" if target.is_numeric and is_continuous else "classes"


def _guess_columns(columns: dict[int, ParsedColumn]) -> list[int]:
    """Return the indices of two inputs and a target, avoiding constants and identifiers."""
    value_counts = {index: len(_get_distinct_values(column)) for index, column in columns.items()}
    varying = [index for index in columns if value_counts[index] > 1] or list(columns)
    first = min(columns)
    identifiers = {
        index
        for index, column in columns.items()
        if column.is_numeric and not column.unit and is_identifier(column.name, column.numbers)
    }
    if not columns[first].name and any(column.name for column in columns.values()):
        identifiers.add(first)  # the index of a data frame

    def has_classes(index: int) -> bool:
        label_count = sum(map(bool, columns[index].get_labels()))
        is_dense = label_count >= 0.75 * len(columns[index].cells)  # unlike a column of notes
        return is_dense and value_counts[index] <= min(MAX_CLASSES, label_count - 1)

    numeric = [index for index in varying if columns[index].is_numeric]
    measurements = [index for index in numeric if index not in identifiers]
    text = [index for index in varying if index not in numeric]
    if class_columns := [index for index in text if has_classes(index)]:
        target = class_columns[0]
    elif len(measurements) > 2:
        target = measurements[-1]
    else:
        # Text to the left of three numeric columns holds row names.
        candidates = [index for index in text if len(numeric) < 3 or index > min(numeric)]
        target = max(candidates or numeric)
    inputs = sorted(
        (index for index in columns if index != target),
        key=lambda index: (
            not columns[index].is_numeric,
            index not in varying,
            index in identifiers,
        ),
    )
    return [*sorted(inputs[:2]), target]
