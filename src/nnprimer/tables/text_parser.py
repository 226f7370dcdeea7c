"""Parse decoded text: split it into cells, find the header and the data, and convert the cells."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from itertools import islice, zip_longest
from typing import Literal

import numpy as np

from nnprimer.tables.column_parser import ParsedColumn, merge_labels, parse_column
from nnprimer.tables.errors import TableError
from nnprimer.tables.header import build_column_names, detect_header
from nnprimer.tables.number_parser import MISSING_TEXT, find_decimal_marks, is_word, parse_number
from nnprimer.tables.row_classifier import classify_rows
from nnprimer.tables.table import Column, Table
from nnprimer.tables.tokenizer import SAMPLE_ROWS, Rows, select_typical_rows, split_rows

MAX_CELLS = 50_000_000  # rows × columns, after short rows are padded
MAX_FIXED_WIDTH_LENGTH = 64  # longer text is stored as objects, to bound memory


@dataclass(eq=False, repr=False)
class ParsedText:
    """The result of `parse_text`: every row and every guess, before the cells are validated."""

    rows: Rows
    header_row: int  # or 0 if there is none
    row_numbers: list[int]  # of the data rows
    excluded_rows: dict[int, str]  # the reason that each other row is left out
    columns: dict[int, ParsedColumn]  # by index in a row, without empty unnamed columns
    merge_case: bool
    typed_columns: Collection[str]  # their invalid cells become gaps

    def check_decimal_mark(self, index: int) -> None:
        """Raise a `TableError` if column `index` has a number with an ambiguous decimal mark."""
        column = self.columns[index]
        if not column.is_decimal_certain and (number := parse_number(column.ambiguous_cell)):
            low, high = (f"{value:.15g}" for value in sorted(number.values.values()))
            raise self._create_error(
                "ambiguous_number", index, column.ambiguous_cell, low=low, high=high
            )

    def to_table(self) -> Table:
        """Return the `Table`, or raise a `TableError` for the first invalid row or cell."""
        for number, reason in self.excluded_rows.items():
            if reason in ("too_many_cells", "too_few_cells"):
                raise TableError(reason, row=number, cell=" | ".join(self.rows[number])[:80])
        if not self.row_numbers:
            raise TableError("no_table")
        columns = {}
        for index, column in self.columns.items():
            name, values = column.name or f"column {index + 1}", column.numbers
            self.check_decimal_mark(index)
            if not column.is_numeric:
                is_short = max(map(len, column.cells)) <= MAX_FIXED_WIDTH_LENGTH
                values = np.array(column.get_labels(), str if is_short else object)
            elif name not in self.typed_columns:
                for cell in (column.cells[i] for i in np.flatnonzero(np.isnan(values)).tolist()):
                    if column.replacements.get(cell, cell):
                        key = "different_unit" if cell in column.unit_mismatches else "not_a_number"
                        raise self._create_error(key, index, cell, unit=column.unit or "none")
            columns[name] = Column(
                values, column.unit, column.decimal, self.merge_case, column.merged_labels
            )
        return Table(columns, self.header_row, self.excluded_rows)

    def _create_error(self, key: str, index: int, cell: str, **values: str) -> TableError:
        column = self.columns[index]
        name, row = column.name or f"column {index + 1}", self.row_numbers[column.cells.index(cell)]
        return TableError(key, row=row, column=name, cell=cell[:80], **values)


def parse_text(
    text: str,
    *,
    separator: str | None = None,
    header_row: int | None = None,
    decimal: str | None = None,
    column_types: Mapping[str, Literal["number", "text"]] | None = None,
    missing_values: Collection[str] | None = None,
    merge_case: bool = True,
    keep_rows: Collection[int] = (),
    drop_rows: Collection[int] = (),
    max_rows: int = 2_000_000,
    max_columns: int = 5_000,
) -> ParsedText:
    """Parse a table from a string, such as pasted cells or a printed data frame.

    Call `to_table()` on the result to get the `Table`. An invalid cell raises no error until then.

    Args:
        text: The table.
        separator: One character; " " for any whitespace; or "aligned" for fixed-width columns.
        header_row: The row with the column names, or 0 for none. Rows are counted from 1, as in
            a spreadsheet. Unnamed columns are called "column 1", "column 2" and so on.
        decimal: The decimal mark, "." or ",".
        column_types: "number" or "text", by column name. With "number", invalid cells become gaps.
        missing_values: The cells that are gaps, such as `["-999"]`. In text columns, these replace
            the default markers, such as ? and N/A.
        merge_case: Whether to merge labels that differ only in case, character width, spacing
            or a final full stop.
        keep_rows: The numbers of rows to read even if they do not look like data.
        drop_rows: The numbers of rows to leave out.
        max_rows: The limit on data rows.
        max_columns: The limit on columns.

    Examples:
        >>> from nnprimer import tables
        >>> table = tables.parse_text("size;kind\\n1,5;pear\\n2,25;plum").to_table()
        >>> print(table["size"], table["kind"])
        [1.5  2.25] ['pear' 'plum']
    """
    column_types = column_types or {}
    _check_options(separator, decimal, column_types, missing_values)
    row_limit = 2 * max_rows + SAMPLE_ROWS  # leaves a margin for rows that are not data
    rows, separator = split_rows(text, separator, row_limit)
    max_columns = min(max_columns, MAX_CELLS // max(len(rows), 1))
    if any(any(row[max_columns:]) for row in rows.values() if len(row) > max_columns):
        raise TableError("too_many_columns", most=max_columns)
    if header_row and header_row not in rows:
        raise TableError("no_header_row", row=header_row)

    body = [row for number, row in rows.items() if number > (header_row or 0)]
    sample = select_typical_rows(body[:: len(body) // (4 * SAMPLE_ROWS) + 1])
    if not sample:
        raise TableError("no_table")
    numeric_indices = [
        index
        for index, cells in enumerate(zip(*sample, strict=True))
        if sum(map(bool, map(parse_number, cells))) >= max(sum(map(is_word, cells)), 1)
    ]
    if header_row is None:
        header_row = detect_header(dict(islice(rows.items(), 2 * SAMPLE_ROWS)), numeric_indices)
    reasons = classify_rows(rows, header_row, numeric_indices)
    data = {n: row for n, row in rows.items() if n != header_row and n not in reasons}
    subheader = rows[header_row + 1] if reasons.get(header_row + 1) == "subheader" else []
    names = build_column_names(rows.get(header_row, []), subheader, list(data.values()), separator)
    width = len(names) or len(sample[0])
    for number, row in data.items():
        if len(row) > width and any(row[width:]):
            reasons[number] = "too_many_cells"
        elif len(row) < width and separator == " ":  # whitespace does not show which is missing
            reasons[number] = "too_few_cells"
    reasons |= {number: "unticked" for number in drop_rows if number in data}
    reasons = {number: reasons[number] for number in sorted(reasons.keys() - keep_rows)}
    data = {n: row for n, row in rows.items() if n != header_row and n not in reasons}
    if len(data) > max_rows or len(rows) == row_limit:
        raise TableError("too_many_rows", most=max_rows)

    marks = find_decimal_marks(parse_number(cell) for row in sample for cell in row)
    columns, unused_types = {}, dict(column_types)
    for index, transposed in enumerate(zip_longest(names, *data.values(), fillvalue="")):
        if any(transposed):
            name, cells = transposed[0], transposed[1:]
            if missing_values:
                cells = tuple("" if cell in missing_values else cell for cell in cells)
            column_type = unused_types.pop(name or f"column {index + 1}", None)
            columns[index] = parse_column(cells, column_type, decimal, marks, separator == ";")
            columns[index].name = name
    if unused_types:
        raise ValueError(
            f"column_types has unknown columns {list(unused_types)}; the header is {names}"
        )
    has_na = any(column.is_numeric and "NA" in column.cells for column in columns.values())
    for column in columns.values():
        if not column.is_numeric:
            gaps = _find_text_gaps(set(column.cells), has_na) if missing_values is None else {""}
            merge_labels(column, gaps, merge_case)
    return ParsedText(rows, header_row, list(data), reasons, columns, merge_case, column_types)


def _find_text_gaps(cells: set[str], has_na: bool) -> set[str]:
    """NA is a category, unless numeric columns use it for gaps and it is not among other codes."""
    gaps = set(filter(MISSING_TEXT.fullmatch, cells))
    has_codes = all(cell.isupper() and len(cell) > 1 for cell in cells - gaps)
    return gaps | {"NA"} if has_na and not has_codes else gaps


def _check_options(
    separator: str | None,
    decimal: str | None,
    types: Mapping[str, str],
    gaps: Collection[str] | None,
) -> None:
    if separator not in (None, "aligned") and (
        len(str(separator)) != 1 or separator in ('"', "\n")
    ):
        raise ValueError(f"separator must be one character or 'aligned'; got {separator!r}")
    if decimal not in (None, ".", ","):
        raise ValueError(f"decimal must be '.' or ','; got {decimal!r}")
    if not set(types.values()) <= {"number", "text"}:
        raise ValueError(f"column_types must map names to 'number' or 'text'; got {types!r}")
    if isinstance(gaps, str) or not all(isinstance(gap, str) for gap in gaps or ()):
        raise ValueError(f"missing_values must be a list of strings; got {gaps!r}")
