"""Convert the cells of one column to numbers or labels."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

import numpy as np

from nnprimer._internal.types import Array
from nnprimer.tables import number_parser
from nnprimer.tables.number_parser import Number, is_missing_number, is_same_unit, parse_number

COMMON_GAPS = dict.fromkeys(["", "?", "--", "N/A", "NaN", "nan", "NA"], "nan")


@dataclass(eq=False)
class ParsedColumn:
    """One column before validation. `cells` and `numbers` have one item for each data row."""

    cells: Sequence[str]
    numbers: Array  # NaN where a cell is not a valid number
    is_numeric: bool
    replacements: dict[str, str]  # the label of each merged cell, and "" for each gap
    decimal: str = "."
    unit: str = ""
    unit_mismatches: set[str] = field(default_factory=set)
    ambiguous_cell: str = ""  # a cell whose value depends on the decimal mark
    is_decimal_certain: bool = True
    merged_labels: list[list[str]] = field(default_factory=list)
    name: str = ""

    def get_labels(self) -> list[str]:
        return list(map(self.replacements.get, self.cells, self.cells))


def parse_column(
    cells: Sequence[str],
    column_type: str | None = None,
    decimal: str | None = None,
    table_marks: Collection[str] = (),
    prefers_comma: bool = False,
) -> ParsedColumn:
    """Parse with the `decimal` mark, or else that which `cells` or `table_marks` show."""
    mark = decimal or ("," if table_marks == {","} else ".")
    if column_type != "text" and (values := _parse_plain_numbers(cells, mark)) is not None:
        return ParsedColumn(cells, values, True, dict.fromkeys(COMMON_GAPS, ""), mark)
    counts = Counter(cells)
    numbers = {cell: number for cell in counts if (number := parse_number(cell))}
    gaps = {cell: "" for cell in counts if cell not in numbers and is_missing_number(cell)}
    words = counts.keys() - numbers.keys() - gaps.keys()
    units = Counter(numbers[cell].unit for cell in cells if cell in numbers)
    unit = max(units, key=units.__getitem__, default="")
    # Accounting formats show the currency in the first row only, and 0 needs no unit.
    unit = unit or next(filter(re.compile(number_parser.CURRENCY).fullmatch, units), "")
    is_currency = re.fullmatch(number_parser.CURRENCY, unit)
    valid_units = {u for u in units if is_same_unit(u, unit) or (is_currency and not u)}
    mismatches = {c for c, n in numbers.items() if n.unit not in valid_units and n.get_value()}
    # Codes and addresses are text, although some of them parse as numbers.
    min_count = sum(counts[cell] for cell in words) * (10 if len(words) > 10 else 1)
    is_numeric = units.total() >= max(min_count, 1) and len(units) <= max(3, len(numbers) / 2)
    is_numeric = column_type == "number" if column_type else is_numeric

    marks = {decimal} if decimal else number_parser.find_decimal_marks(numbers.values())
    marks = marks or set(table_marks)
    mark = "," if marks == {","} else "."
    value_by_cell = {c: n.get_value(mark) for c, n in numbers.items() if c not in mismatches}
    values = np.array([value_by_cell.get(cell, np.nan) for cell in cells])
    if not is_numeric:
        return ParsedColumn(cells, values, False, {}, mark)
    column = ParsedColumn(cells, values, True, gaps, mark, unit, mismatches)
    column.ambiguous_cell = next((cell for cell, n in numbers.items() if n.is_ambiguous), "")
    if column.ambiguous_cell and len(marks) != 1:
        prefers_comma = unit == "€" or (prefers_comma and not is_currency)
        column.is_decimal_certain = not (marks or prefers_comma or _has_grouping_points(numbers))
    return column


def merge_labels(column: ParsedColumn, gaps: Collection[str], merge_case: bool) -> None:
    """Set the labels of a text column. Each group of spellings merges into its first one."""
    spellings = defaultdict(list)
    for cell in dict.fromkeys(column.cells):
        if merge_case and cell not in gaps:
            spellings[number_parser.normalize_text(cell)].append(cell)
    column.merged_labels = [group for group in spellings.values() if len(group) > 1]
    column.replacements = {cell: group[0] for group in column.merged_labels for cell in group}
    column.replacements |= dict.fromkeys(gaps, "")


def _parse_plain_numbers(cells: Sequence[str], mark: str) -> Array | None:
    """Fast path: return the values if the cells are float literals or gaps, and unambiguous."""
    text = "\0".join(map(COMMON_GAPS.get, cells, cells)) + "\0"
    is_ambiguous = mark in text and not re.search(rf"[{mark}](?!\d{{3}}\0)|\b0[{mark}]", text)
    if is_ambiguous or re.search(rf"[^-+{mark}0-9eE\0]", text.replace("nan", "")):
        return None
    try:
        values = np.array(text.replace(mark, ".").split("\0")[:-1], float)
    except ValueError:
        return None
    return values if np.isfinite(values).any() and not np.isinf(values).any() else None


def _has_grouping_points(numbers: dict[str, Number]) -> bool:
    """Return whether numbers such as 1.234 occur beside nonzero integers such as 987."""
    has_point = any(n.get_value(",") > n.get_value(".") for n in numbers.values())
    return has_point and any(n.get_value() and not n.is_ambiguous for n in numbers.values())
