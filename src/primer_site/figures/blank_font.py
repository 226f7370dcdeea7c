"""A font with which Matplotlib measures CJK text, at one em per character. Browsers draw it."""

import io
from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib.tables._c_m_a_p import CmapSubtable
from wcwidth import wcwidth

from primer_site.cache import compute_files_digest, get_cached_file

FAMILY = "Blank CJK"


def get_font_path() -> Path:
    return get_cached_file(f"fonts/blank-{compute_files_digest(Path(__file__))}.ttf", _build_font)


def _build_font() -> bytes:
    pen = TTGlyphPen(None)
    pen.moveTo((20, -120))  # a diagonal, which sets the glyph's bounding box
    pen.lineTo((980, 860))
    pen.lineTo((980, 859))
    pen.closePath()
    glyph = pen.glyph()
    builder = FontBuilder(1000)
    builder.setupGlyphOrder([".notdef", "wide"])
    builder.setupCharacterMap({})
    many_to_one = CmapSubtable.newSubtable(13)
    many_to_one.platformID, many_to_one.platEncID, many_to_one.language = 3, 10, 0
    many_to_one.cmap = {code: "wide" for code in range(0x10000) if wcwidth(chr(code)) == 2}
    builder.font["cmap"].tables = [many_to_one]
    builder.setupGlyf({".notdef": glyph, "wide": glyph})
    builder.setupHorizontalMetrics({".notdef": (1000, 20), "wide": (1000, 20)})
    builder.setupHorizontalHeader(ascent=880, descent=-120)
    builder.setupNameTable({"familyName": FAMILY, "styleName": "Regular"})
    builder.setupOS2(usWeightClass=400, sTypoAscender=880, sTypoDescender=-120)
    builder.setupPost()
    builder.save(buffer := io.BytesIO())
    return buffer.getvalue()
