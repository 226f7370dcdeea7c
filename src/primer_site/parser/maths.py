"""Converts $...$ and $$...$$ to MathML. A formula that ends `$$ {#formula-name}` is numbered."""

import re
from functools import cache
from html import unescape

from math_core import LatexError, LatexToMathML

from primer_site.errors import BookError

DISPLAY = re.compile(
    r"^\$\$\s*(?P<tex>.+?)\s*(?:\\tag\{(?P<number>[\d.]+)\}\s*)?\$\$"
    r"(?: \{#(?P<id>formula-[\w-]+)\})? *$",
    re.MULTILINE | re.DOTALL,
)
INLINE = r"(?<!\\)\$([^$\n]+)\$"


@cache
def convert_to_mathml(tex: str, display: bool) -> str:
    try:
        xml = LatexToMathML(fancy_error=False).convert_with_local_state(tex, displaystyle=display)
    except LatexError as error:
        raise BookError(f"invalid TeX in ${tex}$: {error}") from None
    # Firefox would render these as large operators, like ∑.
    return re.sub("(?=>[⊕⊗⊙]</mo>)", ' largeop="false"', xml)


def expand_html_entities(html: str) -> str:
    """Expand the named entities that XML does not define, such as &ApplyFunction;."""
    return re.sub(r"&(?!lt;|gt;|amp;|quot;)\w+;", lambda entity: unescape(entity[0]), html)


def collect_formulas(prose: str) -> set[str]:
    """Return the MathML of each formula in `prose`, which must contain no code."""
    formulas = {convert_to_mathml(match["tex"], display=True) for match in DISPLAY.finditer(prose)}
    parts = re.split(INLINE, DISPLAY.sub("", prose))
    for text in parts[::2]:
        if match := re.search(r".{0,30}(?<!\\)\$.{0,30}", text):
            raise BookError(f"unmatched $ in '{match[0]}'")
    return formulas | {convert_to_mathml(tex, display=False) for tex in parts[1::2]}


def number_formulas(prose: str, labels: dict[str, str]) -> str:
    r"""Add a \tag to each formula that has an id, with its number from `labels`."""

    def add_tag(match: re.Match[str]) -> str:
        if not match["id"]:
            return match[0]
        number = labels[match["id"]].strip("()")
        return f"$$\n{match['tex']} \\tag{{{number}}}\n$$ {{#{match['id']}}}"

    return DISPLAY.sub(add_tag, prose)
