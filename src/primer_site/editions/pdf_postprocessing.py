"""Adds bookmarks to Chromium's PDF, and repairs the text that viewers copy from it."""

import io
import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from pypdf import PdfReader, PdfWriter
from pypdf.generic import Fit, IndirectObject

from primer_site.editions.document import TocEntry

TEXT_OPERATOR = re.compile(
    r"(?P<font>/F\d+) \S+ Tf|/ActualText <FEFF(?P<text>\w+)>|<(?P<code>\w+)> Tj"
)
CJK_RADICALS = range(0x2E80, 0x2FE0)


def read_page_numbers(pdf: bytes) -> dict[str, int]:
    """Map the id of each link target to its page number."""
    reader = PdfReader(io.BytesIO(pdf))
    return {
        name.removeprefix("/"): (reader.get_destination_page_number(destination) or 0) + 1
        for name, destination in reader.named_destinations.items()
    }


def finish_pdf(pdf: bytes, contents: list[TocEntry]) -> bytes:
    writer = PdfWriter(io.BytesIO(pdf), incremental=True)
    _add_bookmarks(writer, contents)
    writer.page_mode = "/UseOutlines"
    _repair_unicode_maps(writer)
    writer.write(buffer := io.BytesIO())
    return buffer.getvalue()


def _add_bookmarks(
    writer: PdfWriter, entries: list[TocEntry], parent: IndirectObject | None = None
) -> None:
    destinations: Any = writer.root_object["/Dests"]
    for entry in entries:
        page, _, *position = destinations[f"/{entry.id}"]
        fit, is_open = Fit.xyz(*position), parent is None
        item = writer.add_outline_item(
            title=entry.title, page_number=page, parent=parent, fit=fit, is_open=is_open
        )
        _add_bookmarks(writer, entry.children, item)


def _repair_unicode_maps(writer: PdfWriter) -> None:
    """Copy /ActualText, which few viewers read, into the fonts' /ToUnicode maps.

    CJK fonts share one glyph between 一 and the radical ⼀, and Chromium maps it to the radical.
    """
    overrides: dict[int, dict[str, str]] = defaultdict(dict)
    for page in writer.pages:
        for font, code, text in _iter_actual_text(page):
            overrides[font.raw_get("/ToUnicode").idnum][code] = text
    for object_number, texts in overrides.items():
        stream: Any = writer.get_object(object_number)
        stream.set_data(_patch_cmap(stream.get_data().decode(), texts).encode())


def _iter_actual_text(page: Any) -> Iterator[tuple[Any, str, str]]:
    """Yield the font, the hex code and the hex text of each glyph that has /ActualText."""
    font_name, text = None, ""
    for match in TEXT_OPERATOR.finditer(page.get_contents().get_data().decode("latin-1")):
        if match["font"]:
            font_name = match["font"]
        elif match["text"]:
            text = match["text"]
        elif text:
            yield page["/Resources"]["/Font"][font_name], match["code"], text
            text = ""


def _patch_cmap(cmap: str, overrides: dict[str, str]) -> str:
    """Apply `overrides` to the codes that `cmap` omits or maps to a radical."""
    header, _, body = cmap.partition("endcodespacerange\n")
    texts = {}
    for first, last, text in re.findall(r"(?m)^<(\w+)> (?:<(\w+)> )?<(\w+)>$", body):
        for offset in range(int(last or first, 16) - int(first, 16) + 1):
            code = f"{int(first, 16) + offset:0{len(first)}X}"
            texts[code] = f"{int(text, 16) + offset:0{len(text)}X}"
    code_length = len(re.findall(r"<(\w+)>\n$", header)[0])
    for code, text in overrides.items():
        code_point = int(texts.get(code, "0"), 16)
        if len(code) == code_length and (not code_point or code_point in CJK_RADICALS):
            texts[code] = text
    entries = (f"1 beginbfchar\n<{code}> <{text}>\nendbfchar\n" for code, text in texts.items())
    return f"{header}endcodespacerange\n{''.join(entries)}{body[body.index('endcmap') :]}"
