"""The web edition: each page as Markdown for MkDocs, and the files that the pages link to."""

import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import assert_never

from primer_live.playground.settings import SETTINGS
from primer_site.config import load_languages
from primer_site.editions import markup, maths_font, search_index
from primer_site.figures import svg
from primer_site.figures.standalone_script import SECTION_SEPARATOR
from primer_site.files import read_text, write_atomically
from primer_site.parser import blocks
from primer_site.parser.blocks import Block, Book, Page, get_url_path
from primer_site.paths import WEB

TEMPLATES = markup.create_environment(WEB / "templates" / "blocks")


def render_page(page: Page, book: Book) -> str:
    parts = [_render_block(block, book) for block in page.blocks]
    if page.redirects:
        parts.append(_render_template("moved", book, moves=page.redirects))
    # The playground reads its settings from the URL fragment.
    return "\n\n".join(parts).replace("playground.md?", "playground.md#") + "\n"


def _render_block(block: Block, book: Book) -> str:
    match block:
        case blocks.Heading():
            return f"{'#' * block.level} {block.text} {{#{block.id}}}"
        case blocks.Prose():
            return block.text
        case blocks.Reference():
            return f"::: {block.name}"
        case blocks.Glossary():
            return _render_template("glossary", book, block=block, languages=load_languages())
        case blocks.Figure(alt=alt, picture=picture):
            return _render_template("figure", book, block=block, alt=alt, picture=picture)
        case blocks.Playground():
            return _render_template("playground", book, **vars(block), settings=SETTINGS)
        case blocks.Pad():
            return _render_template("pad", book, **vars(block), file="pad.json")
        case blocks.ModelViewer():
            return _render_template("try", book)
        case (
            blocks.Note()
            | blocks.Derivation()
            | blocks.Example()
            | blocks.Source()
            | blocks.Exercise()
            | blocks.Pencil()
            | blocks.Table()
        ):
            return _render_template(type(block).__name__.lower(), book, block=block)
    assert_never(block)


def _render_template(name: str, book: Book, **context: object) -> str:
    context.update(language=book.language, strings=book.strings)
    return markup.render_as_markdown(TEMPLATES.get_template(f"{name}.html"), **context)


def publish_page_files(book: Book, output_directory: Path) -> None:
    """Write the figures' files, the search index and the maths font of one language."""
    for page in book.pages:
        for name, content in _iter_page_files(page, book.language):
            write_atomically(output_directory / get_url_path(f"{page.name}.md") / name, content)
    write_atomically(output_directory / "search.json", search_index.build_index(book))
    font_path = maths_font.get_font_path(book.formulas)
    shutil.copyfile(font_path, output_directory / "assets" / "maths.woff2")


def _iter_page_files(page: Page, language: str) -> Iterator[tuple[str, str | bytes]]:
    for block in page.blocks:
        if isinstance(block, blocks.Figure):
            yield f"{block.slug}.svg", svg.set_language(read_text(block.picture.svg_path), language)
            yield f"{block.slug}.py", block.code
            yield f"{block.slug}.listing.txt", _highlight_script(block.code)
            if block.frames:
                yield f"{block.slug}.frames.json", block.frames
        elif isinstance(block, blocks.Pad):
            yield "pad.json", block.network_path.read_bytes()


def _highlight_script(script: str) -> str:
    """Highlight each section separately, since most are shared between scripts and memoised."""
    blank_lines = '<span class="line">\n</span>' * 2
    html = blank_lines.join(map(markup.highlight_python, script.split(SECTION_SEPARATOR)))
    return f'<div class="highlight language-python"><pre><code>{html}</code></pre></div>'
