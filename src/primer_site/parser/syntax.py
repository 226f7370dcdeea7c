"""Parses directives, the book's only syntax beyond Markdown.

/// figure | xor.band
    alt: Options are indented, one to a line.

The body is Markdown.
///
"""

import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from primer_site.errors import BookError

DIRECTIVE = re.compile(
    r"^/// (?P<kind>\w+)(?: \| (?P<name>.+?))? *\n"
    r"(?P<options>(?:    \w+: .*\n)*)"
    r"(?P<body>(?:(?!///).*\n)*)"
    r"/// *$",
    re.MULTILINE,
)
CODE = re.compile(r"(^```.*?^```|`[^`\n]*`)", re.MULTILINE | re.DOTALL)
HEADING = re.compile(r"^(?P<marks>#+) (?P<title>.*?)(?: \{#(?P<id>[\w-]+)\})? *$", re.MULTILINE)
API_REFERENCE = re.compile(r"^::: (?P<api_name>[\w.]+) *$", re.MULTILINE)


class Directive(NamedTuple):
    kind: str
    name: str
    options: dict[str, str]
    body: str

    def __str__(self) -> str:
        return f"'/// {self.kind} | {self.name}'" if self.name else f"'/// {self.kind}'"

    @property
    def anchor(self) -> str:
        name = self.name if self.kind == "figure" else self.name.rpartition(".")[2]
        return re.sub(r"[._]", "-", f"{self.kind}-{name}") if name else self.kind

    def require_options(self, *keys: str) -> dict[str, str]:
        """Check that the options `keys` are present, and return the remaining options."""
        if missing := [key for key in keys if key not in self.options]:
            raise BookError(f"missing option(s) {', '.join(missing)}")
        return {key: value for key, value in self.options.items() if key not in keys}

    def reject_unused_options(self, used_keys: Collection[str] = ()) -> None:
        if unused := [key for key in self.options if key not in used_keys]:
            raise BookError(f"unused option(s) {', '.join(unused)}")


def split_page(markdown: str) -> Iterator[str | Directive]:
    """Yield a page's directives and the plain Markdown between them."""
    position = 0
    for match in DIRECTIVE.finditer(markdown):
        yield _validate_plain_markdown(markdown[position : match.start()])
        yield _parse_directive(match)
        position = match.end()
    yield _validate_plain_markdown(markdown[position:])


def find_blocks(markdown: str, kind: str | None = None) -> list[Directive]:
    directives = (part for part in split_page(markdown) if isinstance(part, Directive))
    return [directive for directive in directives if kind in (None, directive.kind)]


def mask_code(markdown: str) -> str:
    """Replace code by NUL characters, preserving all offsets."""
    return CODE.sub(lambda code: re.sub(r".", "\0", code[0]), markdown)


def _parse_directive(match: re.Match[str]) -> Directive:
    pairs = [line.lstrip().split(": ", 1) for line in match["options"].splitlines()]
    options = {key: value.strip() for key, value in pairs}
    directive = Directive(match["kind"], match["name"] or "", options, match["body"].strip())
    if len(options) < len(pairs):
        raise BookError(f"{directive} has a duplicate option")
    # A first body line that is indented, or directly follows the options, is a malformed option.
    follows_options = options and match["body"].partition("\n")[0].strip()
    if follows_options or re.match(r"(?: *\n)*[ \t]+\S", match["body"]):
        line = directive.body.partition("\n")[0]
        raise BookError(
            f"{directive}: '{line[:40]}' is neither an option nor the body. Keep each option on "
            "one line, as '    key: value', and leave a blank line before the body"
        )
    return directive


def _validate_plain_markdown(markdown: str) -> str:
    if match := re.search(r"^///.*", markdown, re.MULTILINE):
        raise BookError(f"'{match[0]}' is an unterminated block: close it with a line of just ///")
    return markdown
