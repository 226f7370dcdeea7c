"""Subsets STIX Two Math to the characters of the book's formulas."""

import io
import re
import unicodedata
from html import unescape
from importlib.metadata import distribution
from pathlib import Path
from typing import Any

lazy from fontTools.subset import Options, Subsetter
lazy from fontTools.ttLib import TTFont

from primer_site.cache import compute_digest, get_cached_file
from primer_site.files import read_text

ITALIC_LETTERS = {*map(chr, (*range(0x1D434, 0x1D468), *range(0x1D6E2, 0x1D71C), 0x210E))}


def get_font_path(formulas: set[str]) -> Path:
    """Return a WOFF2 file with the characters of the MathML `formulas` and their italic forms."""
    characters = set(unescape(re.sub(r"<[^>]*>", "", "".join(formulas))))
    italics = {c for c in ITALIC_LETTERS if unicodedata.normalize("NFKC", c) in characters}
    text = "".join(sorted(characters | italics | set("√ ")))
    digest = compute_digest(text, read_text(Path(__file__)))
    return get_cached_file(f"fonts/maths-{digest}.woff2", lambda: _subset_font(text))


def _subset_font(text: str) -> bytes:
    path = distribution("ziamath").locate_file("ziamath/fonts/STIXTwoMath-Regular.ttf")
    font = TTFont(str(path), recalcTimestamp=False)
    _use_superscript_primes(font)
    # The name records hold the copyright notice and the licence, so all are retained.
    subsetter = Subsetter(Options(layout_features=["ssty"], name_IDs=["*"], hinting=False))
    subsetter.populate(text=text)
    subsetter.subset(font)
    font.flavor = "woff2"
    font.save(buffer := io.BytesIO())
    return buffer.getvalue()


def _use_superscript_primes(font: Any) -> None:
    """Map primes to their larger `ssty` glyphs, which Chromium does not select in superscripts."""
    table = font["GSUB"].table
    lookup_index = next(
        record.Feature.LookupListIndex[0]
        for record in table.FeatureList.FeatureRecord
        if record.FeatureTag == "ssty"
    )
    subtable = table.LookupList.Lookup[lookup_index].SubTable[0]
    alternates = getattr(subtable, "ExtSubTable", subtable).alternates
    primes = {code: alternates[font.getBestCmap()[code]][0] for code in map(ord, "′″‴")}
    for mapping in font["cmap"].tables:
        if mapping.isUnicode():
            mapping.cmap.update(primes)
