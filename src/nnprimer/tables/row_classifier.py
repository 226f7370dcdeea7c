"""Find the rows that are not data: titles, units, notes and totals."""

import re
from collections import Counter

import numpy as np

from nnprimer._internal.types import Array
from nnprimer.tables.column_parser import parse_column
from nnprimer.tables.number_parser import is_missing_number, is_word, normalize_text, parse_number
from nnprimer.tables.tokenizer import Row, Rows

PLAIN_NUMBER = re.compile(r"-?\d+[.,]?\d*")  # a fast path
TOTAL = re.compile(r"(grand |sub-? ?)totals?|.*([合総總总小][計计]|汇总|加總)|[総總总][和數数]")
# These are also categories and names, so the position or the values of the row must agree.
STATISTIC = re.compile(
    r"totals?|sum|summe|gesamt|[計计]"
    r"|(?!above|below)(\w+ )?(average|avg|mean|median)( score| value)?"
    r"|m(ax|in)(imum)?|count|(std?|standard)\.? ?(dev(iation)?|err(or)?)|std|sd|variance"
    r"|(.*平均|最[大小高低]|中央|中位)[値值分点數数]?|標準偏?差|标准差|分散|方差|變異數"
)
SUMMARY_LABEL = re.compile(
    rf"{TOTAL.pattern}|{STATISTIC.pattern}|.*\b(sub)?totals?\b.*|all|.*[計计]"
)


def is_data_row(row: Row, numeric_indices: list[int]) -> bool:
    """Return whether the numeric columns of `row` hold a number, or nothing but gaps."""
    if len(row) < 2:
        return False
    for index in numeric_indices:
        if index < len(row) and (PLAIN_NUMBER.fullmatch(row[index]) or parse_number(row[index])):
            return True
    has_only_gaps = all(is_missing_number(row[i]) for i in numeric_indices if i < len(row))
    return has_only_gaps and (sum(map(bool, row)) > 1 or not numeric_indices)


def classify_rows(rows: Rows, header_row: int, numeric_indices: list[int]) -> dict[int, str]:
    """Return a key of `EXCLUSION_REASONS` for each row that is neither the header nor data."""
    header = rows.get(header_row, [])
    header_text = "".join(header)
    reasons = {number: "title" for number in rows if number < header_row}
    data: Rows = {}
    is_other_table = False
    for number, row in rows.items():
        if number <= header_row:
            continue
        if is_other_table:
            reasons[number] = "other_table"
        elif "".join(row) == header_text:
            reasons[number] = "repeated_header"
        elif number - 1 not in rows and len(row) < len(header) and data:
            reasons[number] = "note"
        elif is_data_row(row, numeric_indices):
            data[number] = row
        elif set("".join(row)) <= set(".…⋮"):
            reasons[number] = "elided"
        elif sum(map(bool, row)) < 2 or row[0].startswith("#"):
            reasons[number] = "note"
        elif not data:
            reasons[number] = "subheader"
        elif number - 1 not in rows:
            reasons[number], is_other_table = "other_table", True
        else:
            data[number] = row  # its invalid cells are reported later
    row_numbers = list(data)
    indices = _find_summaries(list(data.values()), numeric_indices) if numeric_indices else ()
    return reasons | {row_numbers[index]: "summary" for index in indices}


def _get_cells(rows: list[Row], index: int) -> list[str]:
    return [row[index] if index < len(row) else "" for row in rows]


def _find_summaries(rows: list[Row], numeric_indices: list[int]) -> set[int]:
    """Return the indices of the rows that are totals or statistics."""
    labels: dict[int, str] = {}
    for index in reversed(range(max(map(len, rows), default=0))):
        cells = [] if index in numeric_indices[1:] else _get_cells(rows, index)
        words = set(cells) if re.search(r"[^-+.,\d]", "".join(cells)) else set()
        if matches := {w for w in words if SUMMARY_LABEL.fullmatch(normalize_text(w[:80]))}:
            labels |= {i: normalize_text(cell) for i, cell in enumerate(cells) if cell in matches}
    if len(rows) > 3 and any(map(is_word, rows[-2])) and not any(map(is_word, rows[-1])):
        labels.setdefault(len(rows) - 1, "")  # a total may have no label
    if not labels:
        return set()
    numbers = [parse_column(_get_cells(rows, index)).numbers for index in numeric_indices]
    values = np.nan_to_num(np.column_stack(numbers)).clip(-1e290, 1e290)  # keeps the sums finite
    summaries = _find_totals(labels, values)
    # A statistic is the first row, is in the footer, or follows a total. A category recurs.
    label_counts, max_count = Counter(labels.values()), max(len(summaries), 1)
    statistics = {i for i, label in labels.items() if STATISTIC.fullmatch(label)}
    statistics = {index for index in statistics if label_counts[labels[index]] <= max_count}
    for index in sorted(statistics):
        if index - 1 in summaries or (index == 0 and labels[0] in ("total", "計", "计")):
            summaries.add(index)
    index = len(rows) - 1
    while index > 0 and (index in summaries or index in statistics):
        summaries.add(index)
        index -= 1
    return summaries


def _find_totals(labels: dict[int, str], values: Array) -> set[int]:
    """Return the rows that `TOTAL` labels, or that equal the sum of their group or of all rows."""
    totals, start = set(), 0
    sums = np.zeros((2, values.shape[1]))  # of the current group, and of all groups
    for index, label in sorted(labels.items()):
        sums += values[start:index].sum(axis=0)
        row, start = values[index], index
        match_count = (abs(row - sums) < 0.01 * abs(row)).sum(axis=1).max()
        if TOTAL.fullmatch(label) or (index > 1 and 2 * match_count > np.count_nonzero(row)):
            totals.add(index)
            sums[0], start = 0, index + 1
        elif STATISTIC.fullmatch(label):
            start = index + 1
    # A label whose rows mostly do not match is a category, and its matches are coincidences.
    label_counts, match_counts = Counter(labels.values()), Counter(labels[i] for i in totals)
    return {i for i in totals if 2 * match_counts[labels[i]] > label_counts[labels[i]]}
