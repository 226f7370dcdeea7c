"""Clipboard text from LibreOffice Calc 7.4, in the locales ja-JP, zh-TW and zh-CN."""

from pathlib import Path

import numpy as np
import pytest

from nnprimer.tables import read_table
from nnprimer.tables.number_parser import MISSING_TEXT, parse_number

DATA = Path(__file__).with_name("data")
pytestmark = pytest.mark.parametrize("locale", ["ja", "zh-Hant", "zh-Hans"])


def test_sheet_values(locale):
    """The sheet has a merged title, a two-line header cell, a formula error and a total."""
    table = read_table(DATA / f"calc-{locale}.txt")
    dates, *numeric_names, kinds = table.column_names
    assert table[dates].dtype.kind == "U"
    assert numeric_names[0].endswith(" (g)")
    expected = [
        [1234.5, 980, 2050.25, 760],
        [1200, 350, 15000, 80],
        [0.125, 0.11, 0.138, np.nan],
        [-1500, 20, -3, 2400],
        [3, 12, 7, 25],
    ]
    np.testing.assert_array_equal([table[name] for name in numeric_names], expected)
    assert table[kinds].tolist() == ["梨", "桃", "梨", "桃"]
    assert (table.header_row, table.excluded_rows) == (2, {1: "title", 7: "summary"})


def test_built_in_number_formats_and_errors(locale):
    """Each row has a format code, then 1234 and -56 in that format. The last six have errors."""
    text = (DATA / f"calc-{locale}-formats.txt").read_text(encoding="utf-8")
    rows = [line.split("\t") for line in text.splitlines()]
    for code, *cells in rows[:-6]:
        expected = [1230 if "E+" in code else 1234, -56]
        assert [parse_number(cell).get_value() for cell in cells] == expected, cells
    assert [error for _, error, _ in rows[-6:] if not MISSING_TEXT.fullmatch(error)] == []
