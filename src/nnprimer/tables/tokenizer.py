"""Detect the separator, and split text into rows of cells."""

import csv
import io
import re
from collections.abc import Iterable
from statistics import multimode

from nnprimer.tables import fixed_width
from nnprimer.tables.errors import TableError
from nnprimer.tables.number_parser import parse_number

Row = list[str]
Rows = dict[int, Row]  # by row number, counted from 1 as in a spreadsheet; blank rows are omitted

DELIMITERS = "\t;,，；|"  # a tie goes to the earlier one
WHITESPACE_SEPARATORS = (" ", "aligned")
SAMPLE_ROWS, SAMPLE_CHARACTERS = 100, 100_000
REPLACEMENTS = {"\0": "", "\u200b": "", "\ufeff": "", "│": "|", "┆": "|"}
BLANK_OR_BORDER = re.compile(r"|(?=.*(---|===|[─-╿]))[-:=+ ─-╿]*")


def split_rows(text: str, separator: str | None, row_limit: int) -> tuple[Rows, str]:
    """Return up to `row_limit` rows, and the separator, which is detected if it is None."""
    for old, new in REPLACEMENTS.items():
        text = text.replace(old, new)
    text = fixed_width.convert_array_to_tsv(text)
    if separator is None:
        sample = text[:SAMPLE_CHARACTERS]
        candidates = [delimiter for delimiter in DELIMITERS if delimiter in sample]
        separator = max([*candidates, " "], key=lambda item: _score_separator(sample, item))
    rows = _tokenize_text(text, separator, row_limit)
    if '"' in text and separator not in WHITESPACE_SEPARATORS:
        try:
            list(_read_csv(text, separator, strict=True))
        except csv.Error:  # a stray quotation mark is harmless unless it encloses further rows
            for number, row in rows.items():
                if any(separator in line for cell in row for line in cell.splitlines()[1:]):
                    raise TableError("unclosed_quotation_mark", row=number) from None
    return rows, separator


def select_typical_rows(rows: list[Row]) -> list[Row]:
    """Return the rows of the commonest length, among those with a number unless few have one."""
    numeric_rows = [row for row in rows if any(map(parse_number, row))]
    rows = numeric_rows if 10 * len(numeric_rows) >= len(rows) else rows
    length = max(multimode(map(len, rows)), default=0)
    return [row for row in rows if len(row) == length > 1]


def _read_csv(text: str, separator: str, strict: bool = False) -> Iterable[Row]:
    file = io.StringIO(text, newline="")
    return csv.reader(file, delimiter=separator, skipinitialspace=True, strict=strict)


def _tokenize_text(text: str, separator: str, row_limit: int) -> Rows:
    if separator in WHITESPACE_SEPARATORS:
        records = fixed_width.split_lines(text, force_alignment=separator == "aligned")
    else:
        records = _read_csv(text, separator)
    rows: Rows = {}
    number = 0
    try:
        for number, record in enumerate(records, start=1):
            row = list(map(str.strip, record))
            if (row and row[0][:1].isalnum()) or not BLANK_OR_BORDER.fullmatch("".join(row)):
                rows[number] = row
                if len(rows) == row_limit:
                    break
    except csv.Error:  # a cell exceeds the field size limit
        raise TableError("unclosed_quotation_mark", row=number + 1) from None
    return rows


def _score_separator(text: str, separator: str) -> tuple[bool, int]:
    """Return whether `separator` outranks whitespace, and the count of numbers that it yields."""
    rows = list(_tokenize_text(text, separator, SAMPLE_ROWS).values())
    typical_rows = select_typical_rows(rows)
    if not typical_rows:
        return False, -1
    cells = [cell for row in typical_rows for cell in row]
    number_count = sum(bool(parse_number(cell)) for cell in cells)
    if separator == " " or 2 * sum(map(fixed_width.is_number_list, cells)) > len(typical_rows):
        return False, number_count
    if separator in "\t;|":
        return 2 * len(typical_rows) > len(rows), number_count
    # Commas also occur inside numbers, so require a header of the same length.
    first_row = next(row for row in rows if len(row) == len(typical_rows[0]))
    has_header = not re.search(r"\b\d", " ".join(first_row))
    return has_header and 2 * len(typical_rows) >= len(rows), number_count
