"""The parsed book: pages of typed blocks, which hold all the data that an edition renders.

Text fields are Markdown with $maths$, unless a comment says otherwise. Links are relative, as in
`xor.md#proof`, and references to figures and formulas are already numbered.
"""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from primer_site.figures.figure_cache import RenderedFigure
from primer_site.parser.glossary import Term


@dataclass(frozen=True)
class Heading:
    level: int
    id: str
    text: str


@dataclass(frozen=True)
class Prose:
    text: str


@dataclass(frozen=True)
class Note:
    title: str
    body: str


@dataclass(frozen=True)
class Derivation:
    title: str
    body: str


@dataclass(frozen=True)
class Example:
    name: str  # xor.by-hand
    id: str
    code: str  # Python, with its comments in the page's language
    output: str  # plain text
    needs: tuple[str, ...]  # the packages that it imports and the browser lacks
    remarks: list[str]  # plain text about its required packages and its tolerance
    after: str = (
        ""  # if set, the page runs this directly after that example, skipping those between
    )


@dataclass(frozen=True)
class Source:
    name: str  # nnprimer.backprop.backward
    code: str


@dataclass(frozen=True)
class Exercise:
    name: str
    id: str
    title: str
    question: str
    hint: str
    explanation: str
    starter: str  # Python, as are the next two
    solution: str
    check: str
    feedback: dict[str, str]  # the check's messages by key


@dataclass(frozen=True)
class Pencil:
    id: str
    title: str
    question: str
    answer: str


@dataclass(frozen=True)
class Figure:
    slug: str  # xor-band, the stem of its files
    id: str
    label: str  # "Figure 5.2", or "" outside the chapters
    alt: str  # plain text
    caption: str
    picture: RenderedFigure
    code: str  # a standalone script
    live: dict[str, Any] | None  # the initial state of a live figure
    frames: str | None  # the JSON of an animation


@dataclass(frozen=True)
class Table:
    text: str
    caption: str


@dataclass(frozen=True)
class Glossary:
    terms: list[Term]


@dataclass(frozen=True)
class Reference:
    """`::: nnprimer.Layer` on the API page. `api_reference.find_object` resolves the name."""

    name: str


@dataclass(frozen=True)
class Playground:
    alt: str
    picture: RenderedFigure  # the static fallback


@dataclass(frozen=True)
class Pad:
    alt: str
    caption: str
    picture: RenderedFigure  # the static fallback
    network_path: Path  # JSON


@dataclass(frozen=True)
class ModelViewer:
    """Opens a saved model and predicts with it. Static editions link to the site instead."""


Block = (
    Heading
    | Prose
    | Note
    | Derivation
    | Example
    | Source
    | Exercise
    | Pencil
    | Figure
    | Table
    | Glossary
    | Reference
    | Playground
    | Pad
    | ModelViewer
)


@dataclass(frozen=True)
class Redirect:
    """An anchor that has moved to another page."""

    id: str
    target: str  # classification.md#adam
    title: str  # of the target's page


@dataclass(frozen=True)
class Page:
    name: str  # xor
    title: str  # with the chapter's number
    chapter: int | None
    part: str  # the title of its part of the book, or ""
    description: str  # plain text
    blocks: list[Block]
    redirects: list[Redirect]


@dataclass(frozen=True)
class Book:
    language: str
    url: str  # of this language's home page
    root_url: str  # of the site, which serves the wheel
    strings: dict[str, Any]
    pages: list[Page]  # in reading order
    formulas: set[str]  # the MathML of each
    broken_links: list[str]  # warnings, which fail a strict build

    def get_page(self, name: str) -> Page:
        return next(page for page in self.pages if page.name == name)

    def collect_pictures(self) -> list[RenderedFigure]:
        blocks = (block for page in self.pages for block in page.blocks)
        return [block.picture for block in blocks if isinstance(block, Figure | Playground | Pad)]


def get_url_path(target: str) -> str:
    """Convert `xor.md#proof` to `xor/#proof`, relative to the language's home page."""
    page, _, suffix = target.partition(".md")
    # Pages write playground.md?data=moons, since a fragment would be validated as an anchor.
    return ("" if page == "index" else f"{page}/") + suffix.replace("?", "#", 1)
