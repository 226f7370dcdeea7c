"""A zip of one language's figures, as SVG and PNG, named by their numbers in the book."""

import io
import re
import zipfile
from collections.abc import Iterator

from primer_site.editions import png
from primer_site.editions.plain_text import to_plain_text
from primer_site.figures import svg
from primer_site.files import read_text
from primer_site.parser import blocks
from primer_site.parser.blocks import Book
from primer_site.paths import CREDITS, ROOT

PNG_SCALE = 3  # about 1,300 pixels wide, for projectors


def build_archive(book: Book) -> bytes:
    png_paths = png.rasterize_figures(book, PNG_SCALE)
    captions = [book.strings["site"]["name"], book.url]
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for stem, block, caption in _iter_figures(book):
            path = block.picture.svg_path
            archive.writestr(f"svg/{stem}.svg", svg.set_language(read_text(path), book.language))
            archive.writestr(f"png/{stem}.png", png_paths[path].read_bytes(), zipfile.ZIP_STORED)
            captions.append("\n".join(filter(None, [stem, to_plain_text(caption), block.alt])))
        archive.writestr("captions.txt", "\n\n".join(captions) + "\n")
        notices = [book.strings["site"]["licence"], book.strings["volume"]["data_about"]]
        notices += [read_text(ROOT / "LICENSE"), read_text(CREDITS)]
        archive.writestr("LICENSE.txt", "\n\n".join(notices))
    return buffer.getvalue()


def _iter_figures(
    book: Book,
) -> Iterator[tuple[str, blocks.Figure | blocks.Pad | blocks.Playground, str]]:
    """Yield each file stem, block and caption. Figure 5.2 is 05-02-…, so that the files sort."""
    for page in book.pages:
        for block in page.blocks:
            if isinstance(block, blocks.Figure):
                numbers = [f"{int(number):02}" for number in re.findall(r"\d+", block.label)]
                yield "-".join([*numbers, block.slug]), block, f"{block.label} {block.caption}"
            elif isinstance(block, blocks.Pad):
                yield f"{page.name}-pad", block, block.caption
            elif isinstance(block, blocks.Playground):
                yield page.name, block, ""
