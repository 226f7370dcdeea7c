"""Renders Markdown, maths and code as HTML. It is also the book's Markdown extension."""

import re
import warnings
from collections.abc import Callable
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import wcwidth
from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template
from markdown import Extension, Markdown
from markdown.inlinepatterns import InlineProcessor
from markdown.preprocessors import Preprocessor
from markupsafe import Markup
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from primer_site.comment_localization import MAX_COLUMNS
from primer_site.figures import svg
from primer_site.parser import maths

type FormulaRenderer = Callable[[str, bool], str]  # from TeX and the display flag to HTML

RAW_START, RAW_END = "\x0e", "\x0f"  # delimit rendered HTML within Markdown
CLOSING_PUNCTUATION = ",.;:?)”、。，：；？）」"

# pymdownx calls functions that Pygments 3 deprecates, and MkDocs would log that in every build.
warnings.filterwarnings("ignore", category=DeprecationWarning, module=r"pymdownx\.highlight")


def to_html(markdown: str) -> str:
    """Convert Markdown, leaving links such as xor.md#proof unchanged."""
    return _get_default_converter().reset().convert(markdown)


@lru_cache(maxsize=1024)
def to_inline_html(markdown: str) -> Markup:
    """Convert a title, with no enclosing element."""
    return Markup(to_html(f"# {markdown}").removeprefix("<h1>").removesuffix("</h1>"))


def create_converter(render_formula: FormulaRenderer) -> Markdown:
    return Markdown(
        extensions=["attr_list", "tables", "smarty", "fenced_code", BookExtension(render_formula)],
        extension_configs={"smarty": {"smart_dashes": False, "smart_ellipses": False}},
    )


@cache
def _get_default_converter() -> Markdown:
    return create_converter(maths.convert_to_mathml)


@lru_cache(maxsize=2048)
def highlight_python(code: str) -> Markup:
    """Highlight code with one element per line, so that long lines wrap with a hanging indent."""
    code = code.strip("\n")
    html = highlight(code, PythonLexer(), HtmlFormatter(nowrap=True))
    html = re.sub(r'<span class="[wnp]">([^<]*)</span>', r"\1", html)  # unstyled token types
    result = ""
    for line, line_html in zip(code.split("\n"), html.split("\n"), strict=False):
        indent = len(line) - len(line.lstrip())
        style = f' style="--in:{indent}"' if indent else ""
        result += f'<span class="line"{style}>{line_html}\n</span>'
    return Markup(result)


def count_columns(text: str) -> int:
    """Return the number of columns that a listing should fit on a phone. Longer lines wrap."""
    widths = [MAX_COLUMNS, *map(wcwidth.width, text.splitlines())]
    return max(width for width in widths if width <= MAX_COLUMNS + 4)


def create_environment(template_directory: Path) -> Environment:
    environment = Environment(
        loader=FileSystemLoader(template_directory),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(
        python=highlight_python,
        prose=lambda markdown: Markup(f"{RAW_END}\n\n{markdown}\n\n{RAW_START}"),
        inline=to_inline_html,
        columns=count_columns,
        width=lambda panel: round(svg.get_size(panel)[0]),
    )
    environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    return environment


def render_as_markdown(template: Template, **context: Any) -> str:
    """Render HTML whose `prose` parts remain Markdown, so that MkDocs rewrites their links."""
    return f"{RAW_START}{template.render(context)}{RAW_END}"


class RawHtmlPreprocessor(Preprocessor):
    def run(self, lines: list[str]) -> list[str]:
        def store_html(match: re.Match[str]) -> str:
            return self.md.htmlStash.store(match[1].strip()) if match[1].strip() else ""

        pattern = f"{RAW_START}([^{RAW_END}]*){RAW_END}"
        return re.sub(pattern, store_html, "\n".join(lines)).split("\n")


class DisplayMathsPreprocessor(Preprocessor):
    def __init__(self, md: Markdown, render_formula: FormulaRenderer) -> None:
        super().__init__(md)
        self.render_formula = render_formula

    def run(self, lines: list[str]) -> list[str]:
        return maths.DISPLAY.sub(self._store_formula, "\n".join(lines)).split("\n")

    def _store_formula(self, match: re.Match[str]) -> str:
        # Focusable, so that the keyboard can scroll a formula that is wider than the screen.
        html = f'<div class="formula" tabindex="0">{self.render_formula(match["tex"], True)}</div>'
        if match["id"]:
            number = f'<span class="formula-number">({match["number"]})</span>'
            html = f'<div class="numbered" id="{match["id"]}">{html}{number}</div>'
        return f"\n{self.md.htmlStash.store(html)}\n"


class InlineMathsProcessor(InlineProcessor):
    def __init__(self, md: Markdown, render_formula: FormulaRenderer) -> None:
        super().__init__(rf"{maths.INLINE}([{CLOSING_PUNCTUATION}]*)", md)
        self.render_formula = render_formula

    def handleMatch(self, m: re.Match[str], data: str) -> tuple[str, int, int]:  # type: ignore[override]
        html = self.render_formula(m[1], False)
        if m[2]:  # browsers would otherwise allow a line break before the punctuation
            html = f'<span class="unbroken">{html}{m[2]}</span>'
        return self.md.htmlStash.store(html), m.start(), m.end()


class BookExtension(Extension):
    def __init__(self, render_formula: FormulaRenderer = maths.convert_to_mathml) -> None:
        super().__init__()
        self.render_formula = render_formula

    def extendMarkdown(self, md: Markdown) -> None:
        # The order is raw HTML, fenced code, display maths, inline code, inline maths.
        md.preprocessors.register(RawHtmlPreprocessor(md), "raw-html", 28)
        md.preprocessors.register(DisplayMathsPreprocessor(md, self.render_formula), "maths", 22)
        md.inlinePatterns.register(InlineMathsProcessor(md, self.render_formula), "maths", 185)
        md.ESCAPED_CHARS.append("$")


makeExtension = BookExtension
