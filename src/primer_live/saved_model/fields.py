"""The form's fields: one for each input column. `TableEncoder` parses their text."""

from dataclasses import replace
from typing import Any

from nnprimer.tables import ColumnInfo, TableEncoder
from primer_live.errors import InputError


def describe_field(column: ColumnInfo, *, has_median: bool) -> dict[str, Any]:
    """`example` is the training median in the displayed unit: 45 for 0.45 in a column of %."""
    has_example = has_median and column.kind == "number"
    return {
        "name": column.name,
        "unit": column.unit,
        "categories": column.categories,
        "optional": column.has_gaps,
        "example": column.median / (_parse_number(column, "1") or 1) if has_example else None,
    }


def parse_field(column: ColumnInfo, text: str) -> float | str | None:
    """Return the field's value. A gap is None, and is valid only if training had gaps too."""
    if column.kind == "text":
        value: float | str | None = text if text in column.categories else None
    else:
        value = _parse_number(column, text)
        # The page's languages use a decimal point, but the training file may not have.
        if value != _parse_number(replace(column, decimal="."), text):
            raise InputError("ambiguous")
    if value is None and not column.has_gaps:
        raise InputError("choice_required" if column.kind == "text" else "number_required")
    return value


def _parse_number(column: ColumnInfo, text: str) -> float | None:
    encoder = TableEncoder()
    encoder.columns_ = [replace(column, has_gaps=True)]  # adds the gap indicator
    for candidate in (text, text + column.unit):  # a unit such as % is mandatory
        try:
            value, is_gap = encoder.transform({column.name: candidate})
        except ValueError:
            continue
        return None if is_gap else float(value)
    raise InputError("not_a_number_in_unit" if column.unit else "not_a_number", unit=column.unit)
