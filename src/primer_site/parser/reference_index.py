"""Indexes one language's pages and anchors, and numbers its figures and formulas."""

import re
from collections.abc import Iterator
from typing import NamedTuple

import yaml

from primer_site.config import load_navigation, load_redirects, load_strings
from primer_site.errors import BookError, add_error_context
from primer_site.files import read_text
from primer_site.parser import glossary, maths, syntax
from primer_site.parser.syntax import Directive
from primer_site.paths import DOCS


class PageOutline(NamedTuple):
    title: str
    chapter: int | None
    part: str
    description: str
    segments: list[str | Directive]
    labels: dict[str, str]  # each anchor's number as displayed, or ""


class ReferenceIndex:
    def __init__(self, language: str) -> None:
        self.language, self.strings = language, load_strings(language)
        self.redirects = load_redirects()
        self.pages: dict[str, PageOutline] = {}
        for name, part_key in load_navigation().items():
            markdown = read_text(DOCS / language / f"{name}.md")
            part = part_key and self.strings["nav"][part_key]
            with add_error_context(self.get_source_path(name)):
                self.pages[name] = self._parse_outline(markdown, part)

    def get_source_path(self, page_name: str) -> str:
        return f"docs/{self.language}/{page_name}.md"

    def has_target(self, target: str) -> bool:
        file_name, _, anchor = target.partition("#")
        page = self.pages.get(file_name.removesuffix(".md"))
        # A member such as nnprimer.Layer.trace is indexed under its class.
        return bool(page and {anchor, anchor.rpartition(".")[0] or anchor} & {"", *page.labels})

    def resolve_numbered_link(self, target: str, page_name: str) -> str:
        """Expand `[](target)` on the page `page_name` to a link whose text is the number."""
        file_name, _, anchor = target.partition("#")
        candidates = [name for name, page in self.pages.items() if page.labels.get(anchor)]
        if file_name or page_name in candidates:
            expected_name = file_name.removesuffix(".md") or page_name
            candidates = [name for name in candidates if name == expected_name]
        if not candidates:
            raise BookError(f"[]({target}) is not a numbered figure or formula")
        if len(candidates) > 1:
            raise BookError(f"[]({target}) is ambiguous: it is in {' and '.join(candidates)}")
        (name,) = candidates
        file_name = "" if name == page_name else f"{name}.md"
        return f"[{self.pages[name].labels[anchor]}]({file_name}#{anchor})"

    def _parse_outline(self, markdown: str, part: str) -> PageOutline:
        description = ""
        if front_matter := re.match(r"---\n(.*?)\n---\n", markdown, re.DOTALL):
            try:
                description = yaml.load(front_matter[1], yaml.BaseLoader).get("description", "")
            except yaml.YAMLError as error:
                raise BookError(f"invalid front matter; quote the description: {error}") from None
            markdown = markdown[front_matter.end() :]
        heading = syntax.HEADING.search(markdown)
        if not heading or heading["marks"] != "#":
            raise BookError("the first heading must be the title: # Title {#id}")
        number = re.match(r"(\d+)\.", heading["title"])
        chapter, segments = int(number[1]) if number else None, list(syntax.split_page(markdown))
        labels: dict[str, str] = {}
        for anchor, label in self._iter_anchors(syntax.mask_code(markdown), segments, chapter):
            if anchor in labels:
                raise BookError(f"duplicate anchor id {anchor!r}")
            labels[anchor] = label
        return PageOutline(heading["title"], chapter, part, description, segments, labels)

    def _iter_anchors(
        self, prose: str, segments: list[str | Directive], chapter: int | None
    ) -> Iterator[tuple[str, str]]:
        yield from ((match["id"], "") for match in syntax.HEADING.finditer(prose) if match["id"])
        yield from ((name, "") for name in syntax.API_REFERENCE.findall(prose))
        formula_ids = [match["id"] for match in maths.DISPLAY.finditer(prose) if match["id"]]
        for number, anchor in enumerate(formula_ids, 1):
            yield anchor, f"({chapter}.{number})" if chapter else f"({number})"
        number = 0
        for segment in segments:
            match segment:
                case Directive(kind="figure"):
                    number += 1
                    label = self.strings["block"]["figure"].format(number=f"{chapter}.{number}")
                    yield segment.anchor, label if chapter else ""
                case Directive(kind="example" | "exercise" | "pencil" | "pad"):
                    yield segment.anchor, ""
                case Directive(kind="glossary"):
                    yield from ((f"term-{term.id}", "") for term in glossary.load_terms())
