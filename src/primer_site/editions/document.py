"""Renders the whole book as sections of XHTML, for the PDF and the EPUB.

These editions are static, so derivations are inline, and hints and answers are in an appendix.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple, assert_never

from markupsafe import Markup

from primer_site.editions import markup
from primer_site.editions.plain_text import to_plain_text
from primer_site.figures.figure_cache import RenderedFigure
from primer_site.files import read_text
from primer_site.parser import api_reference, blocks, syntax
from primer_site.parser.blocks import Block, Book, Page, get_url_path
from primer_site.paths import CREDITS, ROOT, WEB

TEMPLATE_DIRECTORY = WEB / "templates" / "document"
INTERNAL_LINK = re.compile(r"\]\((?=[\w-]+\.md|#)(?:(?P<page>[\w-]+)\.md)?(?P<suffix>[^)]*)\)")


class TocEntry(NamedTuple):
    title: str  # plain text
    section_name: str
    id: str
    children: list[TocEntry]


class Section(NamedTuple):
    """A chapter, a part's title page or an appendix. Each starts a new page."""

    name: str
    part: str  # the title of its part, or ""
    entry: TocEntry
    html: Markup


class Document(ABC):
    """Subclasses define the format of links, formulas and pictures."""

    def __init__(self, book: Book) -> None:
        self.book, self.labels = book, book.strings["volume"]
        self.converter = markup.create_converter(self.render_formula)
        self.templates = markup.create_environment(TEMPLATE_DIRECTORY)
        self.templates.globals.update(
            document=self, book=book, strings=book.strings, labels=self.labels
        )
        self.templates.filters.update(prose=self._render_prose, inline=self._render_inline)
        self.current_page = ""  # resolves links such as #proof
        self.sections: list[Section] = []
        self.contents: list[TocEntry] = []
        for index, (part, pages) in enumerate(groupby(book.pages, lambda page: page.part)):
            self._add_part(index, part, list(pages))
        self.contents += [self._add_answers(), self._add_credits()]

    @abstractmethod
    def get_href(self, section_name: str, element_id: str) -> str: ...

    @abstractmethod
    def render_formula(self, tex: str, display: bool) -> str: ...

    @abstractmethod
    def render_picture(self, picture: RenderedFigure, alt: str) -> Markup: ...

    def get_id(self, anchor: str = "", page_name: str = "") -> str:
        """Qualify an anchor with its page's name, since pages share ids such as `summary`."""
        return f"{anchor or 'top'}--{page_name or self.current_page}"

    def _add_part(self, index: int, title: str, pages: list[Page]) -> None:
        entries = self.contents
        if title:
            self.current_page = f"part-{index}"
            entries.append(self._add_section(title, title, self._call_macro("part", title, pages)))
            entries = entries[-1].children
        entries.extend(map(self._add_chapter, pages))

    def _add_section(
        self, title: str, part: str, html: Markup, children: Iterable[TocEntry] = ()
    ) -> TocEntry:
        entry = TocEntry(to_plain_text(title), self.current_page, self.get_id(), list(children))
        self.sections.append(Section(self.current_page, part, entry, html))
        return entry

    def _add_chapter(self, page: Page) -> TocEntry:
        self.current_page = page.name
        html = Markup("\n").join(map(self._render_block, page.blocks))
        children = (
            TocEntry(to_plain_text(block.text), page.name, self.get_id(block.id), [])
            for block in page.blocks
            if isinstance(block, blocks.Heading) and block.level == 2
        )
        return self._add_section(page.title, page.part, html, children)

    def _add_answers(self) -> TocEntry:
        html, children = Markup(), []
        for page in self.book.pages:
            self.current_page = page.name
            exercises = [b for b in page.blocks if isinstance(b, blocks.Exercise | blocks.Pencil)]
            if exercises:
                html += self._call_macro("answers", page, exercises)
                title = to_plain_text(page.title)
                children.append(TocEntry(title, "answers", self.get_id("answers"), []))
        self.current_page = "answers"
        return self._add_appendix(html, children)

    def _add_credits(self) -> TocEntry:
        self.current_page, credits = "credits", read_text(CREDITS).partition("\n")[2]
        return self._add_appendix(self._call_macro("credits", credits, read_text(ROOT / "LICENSE")))

    def _add_appendix(self, html: Markup, children: Iterable[TocEntry] = ()) -> TocEntry:
        title = self.labels[self.current_page]
        heading = self._render_block(blocks.Heading(1, "title", title))
        return self._add_section(title, "", heading + html, children)

    def _render_block(self, block: Block) -> Markup:
        match block:
            case blocks.Prose():
                return self._render_prose(block.text)
            case blocks.Reference():
                return Markup().join(self._render_reference(block.name))
            case blocks.Figure():
                url = block.live and self._get_online_url(block.id)
                return self._call_macro("figure", block, block.id, block.label, block.caption, url)
            case blocks.Pad():
                url = self._get_online_url("pad")
                return self._call_macro("figure", block, "pad", "", block.caption, url)
            case blocks.Playground():
                url = self._get_online_url(self.current_page)
                return self._call_macro("figure", block, "still", "", "", url)
            case blocks.ModelViewer():
                url = self.book.url + get_url_path(f"{self.current_page}.md")
                return self._render_prose(self.book.strings["try"]["online"].format(url=url))
            case blocks.Exercise() | blocks.Pencil():
                return self._call_macro("exercise", block)
            case (
                blocks.Heading()
                | blocks.Note()
                | blocks.Derivation()
                | blocks.Example()
                | blocks.Source()
                | blocks.Table()
                | blocks.Glossary()
            ):
                return self._call_macro(type(block).__name__.lower(), block)
        assert_never(block)

    def _render_reference(self, name: str) -> Iterator[Markup]:
        for full_name, target in api_reference.iter_documented_objects(name):
            sections = target.docstring.parse("google", warnings=False) if target.docstring else []
            display_name = name if full_name == name else target.name
            signature = api_reference.format_signature(target)
            yield self._call_macro("reference", full_name, display_name, signature, sections)

    def _render_prose(self, markdown: str) -> Markup:
        parts = syntax.CODE.split(markdown)
        parts[::2] = map(self._rewrite_links, parts[::2])
        return Markup(self.converter.reset().convert("".join(parts)))

    def _render_inline(self, markdown: str) -> Markup:
        return self._render_prose(f"# {markdown}").removeprefix("<h1>").removesuffix("</h1>")

    def _render_template(self, name: str, **context: object) -> Markup:
        return Markup(self.templates.get_template(name).render(context))

    def _call_macro(self, name: str, *arguments: object) -> Markup:
        return Markup(getattr(self.templates.get_template("blocks.html").module, name)(*arguments))

    def _get_online_url(self, anchor: str) -> str:
        return self.book.url + get_url_path(f"{self.current_page}.md#{anchor}")

    def _rewrite_links(self, prose: str) -> str:
        def rewrite_link(link: re.Match[str]) -> str:
            page, suffix = link["page"] or self.current_page, link["suffix"]
            if page == "playground" and not suffix.startswith("#"):  # it only runs online
                return f"]({self.book.url}{get_url_path(f'{page}.md{suffix}')})"
            return f"]({self.get_href(page, self.get_id(suffix.removeprefix('#'), page))})"

        prose = re.sub(r"\]\[(nnprimer[\w.]*)\]", r"](api.md#\1)", prose)
        prose = re.sub(r"(?<=\$\$ \{#)formula-[\w-]+", lambda match: self.get_id(match[0]), prose)
        return INTERNAL_LINK.sub(rewrite_link, prose)
