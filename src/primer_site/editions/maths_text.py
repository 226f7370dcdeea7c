"""Linearises a formula without MathML: as Unicode text (w₁x₁ + b), or as simple HTML."""

import re
import unicodedata
from collections.abc import Callable
from functools import cache
from html import escape
from xml.etree.ElementTree import Element, fromstring

from primer_site.parser import maths

type Formatter = Callable[[Element, list[str]], str]  # takes an element and its formatted children

NBSP = "\xa0"
BINARY_OPERATORS = set("=+−×⋅<>≤≥≈≠←→")
SUBSCRIPTS = dict(zip("0123456789+−()ijkn", "₀₁₂₃₄₅₆₇₈₉₊₋₍₎ᵢⱼₖₙ", strict=True))
SUPERSCRIPTS = dict(zip("0123456789+−()anT⊤′", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ᵃⁿᵀᵀ′", strict=True))
PORTABLE_TEXT = re.compile(r"[ -~α-ωΑ-Ω±−×·≤≥≈≠←→…′∂∞]*")  # covered by every e-reader's fonts


class UnsupportedMathError(Exception):
    """The formula needs more than italics, subscripts and superscripts."""


@cache
def to_unicode(tex: str) -> str:
    return " ".join(_linearize_tex(tex, _format_unicode).split())


def to_html(tex: str) -> str | None:
    """Return HTML that wraps and inherits the font and colour, or None if it is unsupported."""
    try:
        return _linearize_tex(tex, _format_html).strip()
    except UnsupportedMathError:
        return None


def _linearize_tex(tex: str, format_element: Formatter) -> str:
    def visit_element(element: Element) -> str:
        children, text = [visit_element(child) for child in element], element.text or ""
        space_after = "" if element.get("rspace") == "0" else NBSP
        match element.tag:
            case "math" | "mrow":
                return "".join(children)
            case "mspace":
                return NBSP if element.get("width") else ""
            case "mo" if text and unicodedata.category(text[0]) == "Cf":  # an invisible operator
                return NBSP if element.get("lspace") else ""
            # A minus with no space after it is a sign.
            case "mo" if text in BINARY_OPERATORS and (space_after or text != "−"):
                return f"{NBSP}{format_element(element, children)} "
            case "mo" if text == "," or text.isalpha():
                return text + space_after
        return format_element(element, children)

    mathml = maths.expand_html_entities(maths.convert_to_mathml(tex, display=False))
    return visit_element(fromstring(mathml))


def _format_html(element: Element, children: list[str]) -> str:
    text = element.text or ""
    match element.tag, children:
        case "msub" | "msup", [base, script]:
            tag, script = element.tag.removeprefix("m"), re.sub(rf"{NBSP}(\S+) ", r"\1", script)
            return base + (script if script == "′" else f"<{tag}>{script}</{tag}>")
        case "mi", _ if "BOLD" in unicodedata.name(text[0]):
            return f"<b>{_escape_symbols(unicodedata.normalize('NFKC', text))}</b>"
        case "mi", _ if len(text) == 1 and text.isalpha() and not element.get("mathvariant"):
            return f"<i>{_escape_symbols(text)}</i>"
        case "mi" | "mn" | "mo" | "mtext", _:
            return _escape_symbols(text)
    raise UnsupportedMathError(element.tag)


def _escape_symbols(text: str) -> str:
    text = text.replace("⋅", "·").replace("⊤", "T")
    if not PORTABLE_TEXT.fullmatch(text):
        raise UnsupportedMathError(text)
    return escape(text, quote=False)


def _format_unicode(element: Element, children: list[str]) -> str:
    match element.tag, children:
        case "mfrac", ["1", "2"]:
            return "½"
        case "mfrac", [numerator, denominator]:
            return f"{_wrap_operand(numerator)}/{_wrap_operand(denominator)}"
        case "msqrt", _:
            return f"√{_wrap_operand(''.join(children))}"
        case "msub" | "munder", [base, subscript]:
            return base + _format_script("_", subscript)
        case "msup", [base, superscript]:
            return base + _format_script("^", superscript)
        case "msubsup" | "munderover", [base, subscript, superscript]:
            return base + _format_script("_", subscript) + _format_script("^", superscript)
        case "mtable", _:
            return "; ".join(children)
        case "mtr", _:
            return " ".join(children)
    # NFKC maps bold and italic letters to plain ones, which every font has.
    visible = (c for c in element.text or "" if unicodedata.category(c) != "Cf")
    return unicodedata.normalize("NFKC", "".join(visible)) + "".join(children)


def _wrap_operand(text: str) -> str:
    return f"({text.strip()})" if BINARY_OPERATORS & set(text) else text.strip()


def _format_script(operator: str, text: str) -> str:
    table, symbols = SUBSCRIPTS if operator == "_" else SUPERSCRIPTS, "".join(text.split())
    if set(symbols) <= table.keys():
        return "".join(table[symbol] for symbol in symbols)
    return operator + _wrap_operand(text)
