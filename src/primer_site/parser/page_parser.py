"""Parses one language's pages into typed blocks."""

import re
from collections.abc import Iterator
from typing import Any

from nnprimer.plot import format_number
from primer_site import examples
from primer_site.comment_localization import find_comment_keys, localize_comments
from primer_site.config import load_languages
from primer_site.errors import BookError, add_error_context
from primer_site.figures import figure_cache
from primer_site.figures.figure_jobs import Job, create_job, create_live_job
from primer_site.figures.standalone_script import generate_script
from primer_site.parser import api_reference, blocks, exercises, glossary, maths, syntax
from primer_site.parser.blocks import Block, Book, Page
from primer_site.parser.reference_index import ReferenceIndex
from primer_site.parser.syntax import Directive

LOCAL_URL = "http://127.0.0.1:8000/"
INTERNAL_LINK = re.compile(r"\]\(((?:[\w-]+\.md)?(?:#[\w.-]+)?)(?:\?[^)]*)?\)")
BLOCK_LINE = re.compile(f"{syntax.HEADING.pattern}|{syntax.API_REFERENCE.pattern}", re.MULTILINE)


def load_book(language: str, url: str = LOCAL_URL, root_url: str = LOCAL_URL) -> Book:
    """Parse a language. `url` is that of its home page, and `root_url` that of the site."""
    parser = PageParser(language, root_url)
    figure_cache.run_uncached_jobs(parser.collect_jobs())
    return parser.parse_book(url)


def prerender_figures(languages: list[str]) -> None:
    """Render the figures of several languages together, so that they share trained models."""
    locations: dict[Job, str] = {}
    for language in languages:
        locations |= PageParser(language).collect_jobs()
    figure_cache.run_uncached_jobs(locations)


class PageParser:
    def __init__(self, language: str, root_url: str = LOCAL_URL) -> None:
        self.language, self.root_url = language, root_url
        self.index = ReferenceIndex(language)
        self.strings = self.index.strings
        self.formulas: set[str] = set()
        self.broken_links: list[str] = []

    def collect_jobs(self) -> dict[Job, str]:
        """Map each figure job to the location of the directive that requests it."""
        locations: dict[Job, str] = {}
        for name, outline in self.index.pages.items():
            for segment in outline.segments:
                if isinstance(segment, Directive):
                    location = f"{self.index.get_source_path(name)}: {segment}"
                    with add_error_context(location):
                        locations |= dict.fromkeys(_create_jobs(segment), location)
        return locations

    def parse_book(self, url: str) -> Book:
        pages = [self.parse_page(name) for name in self.index.pages]
        return Book(
            self.language, url, self.root_url, self.strings, pages, self.formulas, self.broken_links
        )

    def parse_page(self, name: str) -> Page:
        outline, page_blocks = self.index.pages[name], list[Block]()
        with add_error_context(self.index.get_source_path(name)):
            for segment in outline.segments:
                if isinstance(segment, str):
                    page_blocks += self._parse_markdown(segment, name)
                    continue
                with add_error_context(segment):
                    page_blocks.append(self._parse_directive(segment, name))
        metadata = outline.title, outline.chapter, outline.part, outline.description
        return Page(name, *metadata, page_blocks, list(self._iter_redirects(name)))

    def _parse_markdown(self, markdown: str, page_name: str) -> Iterator[Block]:
        position = 0
        for match in [*BLOCK_LINE.finditer(syntax.mask_code(markdown)), None]:
            if prose := markdown[position : match.start() if match else None].strip():
                yield blocks.Prose(self._resolve_text(prose, page_name))
            if match is None:
                return
            position = match.end()
            if match["api_name"]:
                api_reference.find_object(match["api_name"])
                yield blocks.Reference(match["api_name"])
            elif match["id"]:
                title = self._resolve_text(markdown[slice(*match.span("title"))], page_name)
                yield blocks.Heading(len(match["marks"]), match["id"], title)
            else:
                raise BookError(f"'{match[0]}' needs an id, such as {{#name}}")

    def _parse_directive(self, directive: Directive, page_name: str) -> Block:
        def resolve_text(markdown: str) -> str:
            return self._resolve_text(markdown, page_name)

        kind, name, options, body = directive
        if body and kind in ("example", "source", "glossary", "playground", "try"):
            raise BookError(f"a block of kind {kind!r} takes no body")
        if kind in ("note", "derivation", "source", "glossary", "try"):
            directive.reject_unused_options()
        match kind:
            case "note" | "derivation":
                if not name:
                    raise BookError(f"missing title: write /// {kind} | Title")
                block_type = blocks.Note if kind == "note" else blocks.Derivation
                return block_type(resolve_text(name), resolve_text(body))
            case "example":
                return self._parse_example(directive)
            case "source":
                return blocks.Source(name, api_reference.get_source(name))
            case "exercise":
                return self._parse_exercise(directive, page_name)
            case "pencil":
                directive.require_options("title")
                directive.reject_unused_options(["title"])
                parts = re.split(r"(?m)^--- *$", body)
                if len(parts) != 2 or not all(map(str.strip, parts)):
                    raise BookError("expected a question, a line of just ---, and an answer")
                texts = map(resolve_text, [options["title"], *parts])
                return blocks.Pencil(directive.anchor, *texts)
            case "figure":
                return self._parse_figure(directive, page_name)
            case "table":
                table = _format_table(figure_cache.load_result(*_create_jobs(directive)))
                return blocks.Table(resolve_text(table), resolve_text(body))
            case "glossary":
                return blocks.Glossary([*map(self._resolve_term, glossary.load_terms())])
            case "playground":
                picture = figure_cache.load_figure(*_create_jobs(directive))
                return blocks.Playground(options["alt"], picture)
            case "pad":
                picture_job, network_job = _create_jobs(directive)
                picture = figure_cache.load_figure(picture_job)
                network_path = figure_cache.ensure_cached(network_job)
                return blocks.Pad(options["alt"], resolve_text(body), picture, network_path)
            case "try":
                return blocks.ModelViewer()
        raise BookError(f"unknown block kind {kind!r}")

    def _parse_example(self, directive: Directive) -> blocks.Example:
        section, strings = examples.load_example(directive.name), self.strings["block"]
        directive.reject_unused_options([*find_comment_keys(section.code), "after"])
        if after := directive.options.get("after", ""):
            examples.load_example(after)
        packages = section.extra_packages
        remarks = [strings["needs"].format(library=package.display_name) for package in packages]
        if section.tolerance:
            remarks.append(strings["tolerance"].format(tolerance=section.tolerance))
        return blocks.Example(
            name=directive.name,
            id=directive.anchor,
            code=localize_comments(section.code, directive.options),
            output=section.output,
            needs=tuple(package.distribution for package in packages),
            remarks=remarks,
            after=after,
        )

    def _parse_exercise(self, directive: Directive, page_name: str) -> blocks.Exercise:
        files, text_keys = exercises.load_exercise(directive.name), ["title", "hint", "solution"]
        strings, default_messages = directive.require_options(*text_keys), self.strings["feedback"]
        messages = default_messages | {
            key: text
            for key, text in strings.items()
            if key in default_messages or files.can_emit_message(key)
        }
        comment_keys = find_comment_keys(files.starter) | find_comment_keys(files.solution)
        directive.reject_unused_options({*text_keys, *messages, *comment_keys})
        required_keys = files.find_required_message_keys()
        directive.require_options(*(key for key in required_keys if key not in default_messages))
        return blocks.Exercise(
            name=directive.name,
            id=directive.anchor,
            title=self._resolve_text(directive.options["title"], page_name),
            question=self._resolve_text(directive.body, page_name),
            hint=self._resolve_text(directive.options["hint"], page_name),
            explanation=self._resolve_text(directive.options["solution"], page_name),
            starter=localize_comments(files.starter, strings),
            solution=localize_comments(files.solution, strings),
            check=files.check,
            feedback=messages,
        )

    def _parse_figure(self, directive: Directive, page_name: str) -> blocks.Figure:
        picture_job, *live_jobs = _create_jobs(directive)
        live = frames = None
        for job in live_jobs:
            result = figure_cache.load_result(job)
            live, frames = result if job.result_type == "frames" else (result, None)
        cjk_fonts = load_languages()[self.language].get("plot_fonts", "")
        return blocks.Figure(
            slug=directive.anchor.removeprefix("figure-"),
            id=directive.anchor,
            label=self.index.pages[page_name].labels[directive.anchor],
            alt=directive.options["alt"],
            caption=self._resolve_text(directive.body, page_name),
            picture=figure_cache.load_figure(picture_job),
            code=generate_script(picture_job, cjk_fonts),
            live=live,
            frames=frames,
        )

    def _resolve_term(self, term: glossary.Term) -> glossary.Term:
        target = self.index.redirects.get(term.taught, term.taught)
        self._check_link(target, "docs/glossary.yml")
        return term._replace(taught=target)

    def _iter_redirects(self, page_name: str) -> Iterator[blocks.Redirect]:
        for old, new in self.index.redirects.items():
            if not old.startswith(f"{page_name}.md#"):
                continue
            if self.index.has_target(old):
                message = f"docs/redirects.yml: {old} is still in docs/{self.language}"
                self.broken_links.append(message)
            elif self._check_link(new, "docs/redirects.yml"):
                title = self.index.pages[new.partition(".md")[0]].title
                yield blocks.Redirect(old.partition("#")[2], new, title)

    def _resolve_text(self, markdown: str, page_name: str) -> str:
        """Validate formulas and links, and substitute variables and numbers."""
        self.formulas |= maths.collect_formulas(syntax.mask_code(markdown))
        markdown = markdown.replace("{{ site_url }}", self.root_url)
        parts = syntax.CODE.split(markdown.replace("{{ language }}", self.language).strip())
        parts[::2] = [self._resolve_references(prose, page_name) for prose in parts[::2]]
        return "".join(parts)

    def _resolve_references(self, prose: str, page_name: str) -> str:
        prose = maths.number_formulas(prose, self.index.pages[page_name].labels)
        prose = re.sub(
            r"\[\]\(([^)]*)\)", lambda m: self.index.resolve_numbered_link(m[1], page_name), prose
        )
        for link in INTERNAL_LINK.findall(prose):
            target = link if ".md" in link else f"{page_name}.md{link}"
            self._check_link(target, self.index.get_source_path(page_name))
        return prose

    def _check_link(self, target: str, source_path: str) -> bool:
        if self.index.has_target(target):
            return True
        redirect = self.index.redirects.get(target)
        problem = f"has moved to {redirect}" if redirect else f"is not in docs/{self.language}"
        self.broken_links.append(f"{source_path} links to {target}, which {problem}")
        return False


def _create_jobs(directive: Directive) -> list[Job]:
    """Return a directive's figure jobs. Its options are their arguments."""
    if directive.kind == "table":
        return [create_job(directive.name, directive.options, "data")]
    if directive.kind not in ("figure", "playground", "pad"):
        return []
    arguments = directive.require_options("alt")
    if directive.kind == "pad":
        network_job = create_job("handwriting.pad", {}, "data")
        return [create_job("handwriting.pad_still", arguments), network_job]
    if directive.kind == "figure" and "live" in arguments:
        live_job = create_live_job(arguments.pop("live"), directive.name, arguments)
        return [create_job(directive.name, arguments), live_job]
    return [create_job(directive.name, arguments)]


def _format_table(rows: list[list[Any]]) -> str:
    """Return a Markdown table with centred columns. The first row is the header."""
    header, *body = rows
    lines = [header, [":-:"] * len(header), *body]
    return "\n".join(f"| {' | '.join(map(_format_cell, line))} |" for line in lines)


def _format_cell(value: object) -> str:
    if isinstance(value, list):
        return f"({', '.join(map(_format_cell, value))})"
    return format_number(value) if isinstance(value, int | float) else str(value)
