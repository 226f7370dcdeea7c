"""Formatting and measurement of label text."""

import math
import unicodedata

SUBSCRIPTS = str.maketrans("0123456789-", "₀₁₂₃₄₅₆₇₈₉₋")
EM_WIDTHS = {" ": 0.32, ".": 0.32, "−": 0.84, "=": 0.84, "m": 0.98, "w": 0.82}


def format_number(value: float, spec: str = "g") -> str:
    """Format a number as `format(value, spec)` does, with a typographic minus and no negative zero.

    Examples:
        >>> from nnprimer import plot
        >>> print(plot.format_number(-1.5), plot.format_number(-0.001, ".2f"))
        −1.5 0.00
    """
    text = format(value, spec)
    if not set(text) & set("123456789") and math.isfinite(value):  # it rounds to zero
        text = format(abs(value), spec)
    return text.replace("-", "−")


def format_subscript(index: int) -> str:
    """Format an integer in subscript digits.

    Examples:
        >>> from nnprimer import plot
        >>> print("w" + plot.format_subscript(12))
        w₁₂
    """
    return str(index).translate(SUBSCRIPTS)


def format_compact(value: float) -> str:
    """Format with three significant digits and a short exponent, or as an integer below 1e5."""
    text = format_number(value, ".0f" if 999 < abs(value) < 1e5 else ".3g")
    return text.replace("e+0", "e").replace("e+", "e").replace("e−0", "e−")


def estimate_text_width(line: str, font_size: float) -> float:
    """Estimate the width of `line` in points in DejaVu Sans, which is wider than most fonts."""
    return font_size * sum(1 if is_cjk(char) else EM_WIDTHS.get(char, 0.64) for char in line)


def is_cjk(char: str) -> bool:
    return unicodedata.east_asian_width(char) in ("W", "F", "H")
