"""The reader's error type, and the English text of its errors and row exclusions."""

_INVALID_CELL_HINT = (
    "Correct the cell, or pass column_types={{{column!r}: 'number'}} to read it as a gap, "
    "or column_types={{{column!r}: 'text'}} to read the column as text"
)
ERROR_MESSAGES = {
    "no_table": "found no data rows with two or more columns; check separator= and header_row=",
    "no_header_row": "header_row={row!r} is blank or absent; rows are counted from 1",
    "too_many_rows": "the table exceeds the limit of {most:,} rows",
    "too_many_columns": "the table exceeds the limit of {most:,} columns; check separator=",
    "unclosed_quotation_mark": "row {row}: a quotation mark is never closed; close or delete it",
    "too_many_cells": "row {row} has too many cells: {cell!r}. Put quotation marks around a cell "
    "that contains the separator, or pass drop_rows=[{row}] or keep_rows=[{row}]",
    "too_few_cells": "row {row} has too few cells: {cell!r}. Write ? for each gap, or pass "
    "separator='aligned', drop_rows=[{row}] or keep_rows=[{row}]",
    "ambiguous_number": "row {row}, column {column!r}: {cell!r} could mean {low} or {high}. "
    "Pass decimal='.' or decimal=','",
    "not_a_number": "row {row}, column {column!r}: {cell!r} is not a number. " + _INVALID_CELL_HINT,
    "different_unit": "row {row}, column {column!r}: {cell!r} does not match the unit of the other "
    "cells ({unit}). " + _INVALID_CELL_HINT,
}
EXCLUSION_REASONS = {
    "title": "above the header",
    "subheader": "units, or part of the header",
    "repeated_header": "repeated header",
    "note": "no numbers",
    "summary": "total or statistic",
    "elided": "ellipsis",
    "other_table": "another table",
    "too_many_cells": "too many cells",
    "too_few_cells": "too few cells",
    "unticked": "in drop_rows",
}


class TableError(ValueError):
    """The text is malformed or ambiguous.

    `key` identifies the cause and `values` holds its details, so that a caller can translate it.

    Examples:
        >>> from nnprimer import tables
        >>> try:
        ...     tables.parse_text("x,y\\n45%,1\\n50,2\\n60%,3").to_table()
        ... except tables.TableError as error:
        ...     print(error.key, error.values["row"], error.values["cell"])
        different_unit 3 50
    """

    def __init__(self, key: str, **values: str | int) -> None:
        super().__init__(key)
        self.key, self.values = key, values

    def __str__(self) -> str:
        return ERROR_MESSAGES[self.key].format(**self.values)
