"""Parse one cell: 1,234.5, 1.234,5, １２．５, ▲3, 45%, 170cm, 3万円, or a missing-value marker."""

import math
import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

# Missing in any column. Case-sensitive, because Nan and Nat are names.
MISSING_TEXT = re.compile(
    r"|--|—|–|[?？]|N/A|n/a|<NA>|NaN|nan|NaT|NULL|null|\\N|#(N/A|DIV/0!|VALUE!|NUM!|REF!|NAME\?)"
    r"|(Err|エラー|錯誤|错误)[:：] ?[57]\d\d"
)
# Missing in a numeric column only, because each is also a valid category.
MISSING_NUMBER = re.compile(
    r"[-−ー]*|\.|none|null|nan|missing|n[./]? ?[ad]|なし|不明|欠[損測席]|[無无]|未知|缺[失考]?"
)
CURRENCY = r"(?:NT|US|HK|CN|JP)?[$¥€£₩₹\\]|[円元圓]|CHF|USD|EUR|GBP|JPY|TWD|CNY|HKD"
NUMBER = re.compile(
    rf"(?P<sign>[-+▲△ー]?) ?(?P<currency>{CURRENCY})? ?(?P<inner_sign>-?)"
    r"(?P<digits>[0-9.,](?:[0-9.,' ]*[0-9.,])?)(?:[eE](?P<exponent>[-+]?[0-9]{1,3}))?"
    r" ?(?P<scale>[万萬億亿]?)(?P<unit>(?:[^\W\d_]|[%‰°$¥€£₩₹/]){0,12}(?:(?<=[mst])[23])?)"
)
# Any other suffix is a unit. These make a label, as in 3A, 2nd or 1組.
LABEL_SUFFIX = re.compile(r"(?![KLMVW])[A-Z]|st|nd|rd|th|.?[組组班号號級级型番位類类等期]|月|/.*")
SCALE_EXPONENTS = {"": 0, "万": 4, "萬": 4, "億": 8, "亿": 8}
GROUPED_DIGITS = {
    ".": re.compile(r"[1-9]\d{0,2}(?:[,' ]\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3}"),
    ",": re.compile(r"[1-9]\d{0,2}(?:[.' ]\d{3})+"),
}
PUNCTUATION = str.maketrans("−–‐’。", "---'.")
MAX_NUMBER_LENGTH = 60


class Number(NamedTuple):
    values: dict[str, float]  # by decimal mark; only the marks under which the cell is valid
    unit: str

    def get_value(self, decimal: str = ".") -> float:
        return self.values[decimal] if decimal in self.values else next(iter(self.values.values()))

    @property
    def is_ambiguous(self) -> bool:
        return len(set(self.values.values())) > 1


@lru_cache(maxsize=2**14)
def normalize_text(cell: str) -> str:
    """Fold case, character width, whitespace and trailing punctuation."""
    text = " ".join(unicodedata.normalize("NFKC", cell).casefold().split())
    return text.rstrip(".。:") or text


def is_same_unit(first: str, second: str) -> bool:
    """Compare two units, ignoring case and the plural of a word such as acre."""
    return len({re.sub(r"(?<=...)s$", "", unit.casefold()) for unit in (first, second)}) == 1


def is_missing_number(cell: str) -> bool:
    return bool(MISSING_TEXT.fullmatch(cell) or MISSING_NUMBER.fullmatch(normalize_text(cell)))


def is_word(cell: str) -> bool:
    return not parse_number(cell) and not is_missing_number(cell)


def find_decimal_marks(numbers: Iterable[Number | None]) -> set[str]:
    """Return the decimal mark of each number that is valid under one mark only."""
    return {
        mark for number in numbers if number and len(number.values) == 1 for mark in number.values
    }


@lru_cache(maxsize=2**14)
def parse_number(cell: str) -> Number | None:
    if len(cell) > MAX_NUMBER_LENGTH:
        return None
    text = unicodedata.normalize("NFKC", cell).translate(PUNCTUATION).strip()
    if text.endswith(("-", ")")):  # accounting formats: (5) is -5, $ - is $0, and 12.-- is 12
        text = re.sub(r"^\((.*)\)$", r"-\1", text)
        text = re.sub(r"(?<=[$¥£]) *-$|(?<=\d[.,])--$", "0", text)
    match = NUMBER.fullmatch(text)
    if not match or LABEL_SUFFIX.fullmatch(match["unit"]):
        return None
    sign = "" if match["sign"] in "+" and not match["inner_sign"] else "-"
    exponent = int(match["exponent"] or 0) + SCALE_EXPONENTS[match["scale"]]
    exponent -= 2 * (match["unit"] == "%")
    values = {}
    for mark, grouped_digits in GROUPED_DIGITS.items():
        integer, _, fraction = match["digits"].partition(mark)
        if grouped_digits.fullmatch(integer):
            integer = re.sub(r"\D", "", integer)
        if (integer + fraction).isdigit():
            values[mark] = float(f"{sign}{integer}.{fraction}e{exponent}")
    if not values or not all(map(math.isfinite, values.values())):
        return None
    return Number(values, (match["currency"] or "") + match["unit"])
