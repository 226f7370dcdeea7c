"""Renders each chapter as a Jupyter notebook, with and without its solutions.

The JSON is written directly, since nbformat would add 3 s to a build. The tests validate it.
"""

import base64
import json
import mimetypes
import re
import textwrap
from collections.abc import Iterator
from html import escape
from pathlib import Path
from typing import Any, assert_never

from primer_site.files import read_text, write_atomically
from primer_site.parser import blocks
from primer_site.parser.blocks import Block, Book, Page, get_url_path
from primer_site.parser.exercises import CHECKS_MODULE

type Cell = dict[str, Any]

HIDDEN_SOURCE = {"jupyter": {"source_hidden": True}, "cellView": "form"}  # JupyterLab and Colab
PNG_SCALE = 1.5  # notebooks display a PNG at its pixel size
KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}


def get_file_names(page: Page) -> list[str]:
    """Return the notebooks' names, with solutions first. A page without exercises has none."""
    if any(isinstance(block, blocks.Exercise) for block in page.blocks):
        return [f"{page.name}.ipynb", f"{page.name}-no-solutions.ipynb"]
    return []


def publish_notebooks(book: Book, output_directory: Path, png_paths: dict[Path, Path]) -> None:
    """Write the notebooks. A figure missing from `png_paths` is SVG, which Colab does not show."""
    for page in filter(get_file_names, book.pages):
        page_directory = output_directory / get_url_path(f"{page.name}.md")
        cells = NotebookRenderer(page, book, png_paths).render_cells()
        unsolved = [cell for cell in cells if "solution" not in cell["metadata"].get("tags", [])]
        for name, content in zip(get_file_names(page), (cells, unsolved), strict=True):
            write_atomically(page_directory / name, _serialize_notebook(content))


class NotebookRenderer:
    def __init__(self, page: Page, book: Book, png_paths: dict[Path, Path]) -> None:
        self.page, self.book, self.png_paths = page, book, png_paths
        self.strings = book.strings["block"]
        self.installed_packages = {"matplotlib"}
        self.has_checks_cell = False

    def render_cells(self) -> list[Cell]:
        wheels_url = f"{self.book.root_url}wheels/"
        install_commands = (
            '%pip install -q numpy matplotlib "chardet>=7.9"\n'
            f"%pip install -q -U --no-index --no-deps --find-links {wheels_url} nnprimer"
        )
        cells = [_create_code_cell(install_commands, "install")]
        return cells + [cell for block in self.page.blocks for cell in self._render_block(block)]

    def _render_block(self, block: Block) -> Iterator[Cell]:
        match block:
            case blocks.Heading():
                yield self._render_text(f"{'#' * block.level} {block.text}")
            case blocks.Prose():
                yield self._render_text(block.text)
            case blocks.Note():
                yield self._render_text(f"**{block.title}**\n\n{block.body}", as_quote=True)
            case blocks.Derivation():
                title = self.strings["derivation"].format(title=block.title)
                yield self._render_details(title, block.body)
            case blocks.Example():
                if packages := [p for p in block.needs if p not in self.installed_packages]:
                    self.installed_packages.update(packages)
                    yield _create_code_cell(f"%pip install -q {' '.join(packages)}", "install")
                yield _create_code_cell(block.code, "example")
            case blocks.Source():
                yield self._render_text(f"`{block.name}`\n\n{_format_code_block(block.code)}")
            case blocks.Exercise():
                yield from self._render_exercise(block)
            case blocks.Pencil():
                title = self.strings["pencil"].format(title=block.title)
                yield self._render_text(f"### {title}\n\n{block.question}", "exercise")
                yield self._render_details(self.strings["answer"], block.answer, "solution")
            case blocks.Figure():
                label = block.label and f"<b>{block.label}</b> "
                link = self._format_online_link(block.id) if block.live else ""
                yield self._render_figure(block, label + block.caption + link)
            case blocks.Pad():
                yield self._render_figure(block, block.caption + self._format_online_link("pad"))
            case blocks.Table():
                yield self._render_text(f"{block.text}\n\n{block.caption}")
            case (
                blocks.Glossary() | blocks.Reference() | blocks.Playground() | blocks.ModelViewer()
            ):
                yield self._render_text(self._format_online_link(""))
            case _:
                assert_never(block)

    def _render_exercise(self, exercise: blocks.Exercise) -> Iterator[Cell]:
        if not self.has_checks_cell:
            self.has_checks_cell = True
            yield _create_code_cell(read_text(CHECKS_MODULE), "check", **HIDDEN_SOURCE)
        yield self._render_text(f"### {exercise.title}\n\n{exercise.question}", "exercise")
        yield _create_code_cell(exercise.starter, "exercise")
        yield _create_code_cell(_generate_check_code(exercise), "check", **HIDDEN_SOURCE)
        yield self._render_details(self.strings["hint"], exercise.hint, "hint")
        solution = f"{exercise.explanation}\n\n{_format_code_block(exercise.solution)}"
        yield self._render_details(self.strings["solution"], solution, "solution")

    def _render_figure(self, block: blocks.Figure | blocks.Pad, caption: str) -> Cell:
        """Embed a data URL, since JupyterLab rejects SVG attachments and Colab all attachments."""
        path = self.png_paths.get(block.picture.svg_path, block.picture.svg_path)
        url = f"data:{mimetypes.guess_type(path)[0]};base64,"
        url += base64.b64encode(path.read_bytes()).decode()
        alt = re.sub(r"[\[\]$]", r"\\\g<0>", escape(block.alt, quote=False))
        cell = self._render_text(caption, "figure")
        return cell | {"source": f"![{alt}]({url})\n\n{cell['source']}"}

    def _format_online_link(self, anchor: str) -> str:
        return f" [{self.strings['online']}](#{anchor})"

    def _render_details(self, summary: str, body: str, tag: str = "") -> Cell:
        markdown = f"<details><summary>{summary}</summary>\n\n{body}\n\n</details>"
        return self._render_text(markdown, tag)

    def _render_text(self, markdown: str, tag: str = "", as_quote: bool = False) -> Cell:
        """Return a Markdown cell, without attribute lists and with absolute links."""

        def to_absolute_url(link: re.Match[str]) -> str:
            return self.book.url + get_url_path((link[1] or f"{self.page.name}.md") + link[2])

        source = re.sub(r"(?m)(?<=\$\$) \{#[\w-]+\}$|(?<=\))\{ *\.[\w .-]+\}", "", markdown).strip()
        source = re.sub(r"(?<=\]\()(?:([\w-]+\.md)|(?=#))([^)]*)", to_absolute_url, source)
        source = re.sub(r"(?m)^", "> ", source) if as_quote else source
        metadata = {"tags": [tag]} if tag else {}
        return {"cell_type": "markdown", "metadata": metadata, "source": source}


def _generate_check_code(exercise: blocks.Exercise) -> str:
    """Wrap the check in a function, so that its names do not overwrite the reader's."""
    checks_import = r"(?m)^from primer_live\.checks import (?:\([^)]*\)|.*)\n"
    source = re.sub(checks_import, "", exercise.check).strip()
    body = textwrap.indent(f"{source}\n\nreturn check_answer", "    ")
    messages = json.dumps(exercise.feedback, ensure_ascii=False, indent=4)
    return f"def _check():\n{body}\n\n\nprint(run_check(_check(), globals(), {messages})[1])"


def _format_code_block(code: str) -> str:
    return f"```python\n{code.strip()}\n```"


def _create_code_cell(source: str, tag: str, **metadata: object) -> Cell:
    cell: Cell = {"cell_type": "code", "execution_count": None, "outputs": []}
    return cell | {"metadata": {"tags": [tag], **metadata}, "source": source.strip()}


def _serialize_notebook(cells: list[Cell]) -> str:
    cells = [cell | {"id": f"cell-{index}"} for index, cell in enumerate(cells)]
    header = {"metadata": {"kernelspec": KERNEL}, "nbformat": 4, "nbformat_minor": 5}
    return json.dumps({"cells": cells, **header}, ensure_ascii=False) + "\n"
