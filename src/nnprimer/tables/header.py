"""Detect the header row, and derive a unique name for each column."""

import re
from collections import Counter
from itertools import zip_longest

from nnprimer.tables.number_parser import is_word, parse_number
from nnprimer.tables.row_classifier import is_data_row
from nnprimer.tables.tokenizer import Row, Rows

YEAR = re.compile(r"(1[89]|2[01])\d\d年?")


def detect_header(rows: Rows, numeric_indices: list[int]) -> int:
    """Return the row number of the header, or 0 if there is none."""
    sizes = {number: sum(map(bool, row)) for number, row in rows.items()}
    data = [n for n, row in rows.items() if sizes[n] > 1 and is_data_row(row, numeric_indices)]
    # A title may contain a number, such as a year, but it is shorter than the header below it.
    if len(data) > 1 and any(sizes[n] > sizes[data[0]] for n in rows if data[0] < n < data[1]):
        del data[0]
    if not data:
        return 0
    first = data[0]
    candidates = [number for number in rows if number < first and sizes[number] > 1]
    is_longest = all(sizes[number] < sizes[first] for number in candidates)
    if is_longest and _is_header(rows[first], [rows[n] for n in data[1:]], numeric_indices):
        return first
    # In a tie, prefer the first row of the block that adjoins the data.
    last_blank = max((number for number in range(first) if number not in rows), default=0)
    return max(candidates, key=lambda number: (sizes[number], number > last_blank), default=0)


def _is_header(row: Row, body: list[Row], numeric_indices: list[int]) -> bool:
    """Return whether a first row that could be data is nevertheless the header."""
    columns = list(zip_longest(row, *body, fillvalue=""))
    text_columns = [c for i, c in enumerate(columns) if c[0] and i not in numeric_indices]
    recurring_count = sum(name in cells for name, *cells in text_columns)
    if not numeric_indices:
        return 2 * recurring_count < len(text_columns)
    if recurring_count or not body:
        return False
    names = [column[0] for i, column in enumerate(columns) if i in numeric_indices and column[0]]
    if any(is_word(name) and not re.match(r"[-+.]?\d|-?inf$", name) for name in names):
        return True
    if len(set(names)) > 1 and all(map(YEAR.fullmatch, names)):
        return not all(YEAR.fullmatch(cell) for cell in body[0] if parse_number(cell))
    # pandas numbers its columns from 0. A sequence from 1 could be data, unless it has labels.
    return _is_sequence(names) and (len(row) > 3 if text_columns else "0" in names and len(row) > 2)


def _is_sequence(cells: list[str]) -> bool:
    sequences = [[str(start + i) for i in range(len(cells))] for start in (0, 1)]
    return len(cells) > 1 and cells in sequences


def build_column_names(header: Row, subheader: Row, data: list[Row], separator: str) -> list[str]:
    """Return the names in `header`, with "" for an unnamed column. The others are unique."""
    names = [" ".join(cell.removeprefix("# ").split()) for cell in header]
    if header and all(len(row) == len(header) + 1 for row in data) and any(r[-1] for r in data):
        labels = [row[0] for row in data]  # R writes row labels without a header cell
        has_names = len(set(filter(is_word, labels))) == len(labels) and parse_number(data[0][-1])
        if _is_sequence(labels) or (has_names and separator != ","):
            names, subheader = ["", *names], []
    counts = Counter(names)
    for index, (name, qualifier) in enumerate(zip(names, subheader, strict=False)):
        if name and counts[name] > 1:
            names[index] = f"{name} {qualifier}".strip()
    counts = Counter(f"column {index + 1}" for index, name in enumerate(names) if not name)
    reserved_names = set(names)
    for index, name in enumerate(names):
        counts[name] += 1
        if name and counts[name] > 1:
            while f"{name} ({counts[name]})" in reserved_names:
                counts[name] += 1
            names[index] = f"{name} ({counts[name]})"
    return names
