"""Parses docs/examples: doctest files, split into sections by lines such as `## name`.

Under `## name within 0.02`, printed decimals may differ from the expected ones by that tolerance.
"""

import ast
import doctest
import re
from decimal import Decimal
from functools import lru_cache
from importlib.util import find_spec
from typing import NamedTuple

from primer_site.errors import BookError
from primer_site.files import read_text
from primer_site.paths import DOCS

HEADING = re.compile(r"## ([\w-]+)(?: within (\d+(?:\.\d+)?))? *")
# NumPy pads decimals to align them, so the surrounding spaces are part of the match.
DECIMAL = re.compile(r" *(?<![\w.])(-?\d+\.\d*(?:e[-+]?\d+)?) *")
AXES_REPR = re.compile(r"^<Axes\w*: .*>\n", re.MULTILINE)


class Package(NamedTuple):
    module: str
    distribution: str
    display_name: str


EXTRA_PACKAGES = [  # not available in the browser
    Package("sklearn", "scikit-learn", "scikit-learn"),
    Package("torch", "torch", "PyTorch"),
    Package("pandas", "pandas", "pandas"),
    Package("matplotlib", "matplotlib", "Matplotlib"),
]


class Section(NamedTuple):
    name: str
    code: str  # without prompts, and with the blank lines that the REPL requires
    output: str
    tolerance: str  # as written, or ""
    doctests: list[doctest.Example]
    line_index: int  # of its first statement in the file

    @property
    def extra_packages(self) -> list[Package]:
        imported = re.findall(r"^ *(?:from|import) (\w+)", self.code, re.MULTILINE)
        return [package for package in EXTRA_PACKAGES if package.module in imported]

    def find_missing_packages(self) -> list[str]:
        return [item.distribution for item in self.extra_packages if not find_spec(item.module)]


def matches_expected_output(actual: str, expected: str, tolerance: str = "") -> bool:
    """Compare printed output, ignoring the REPL's echo of an Axes."""
    actual = AXES_REPR.sub("", actual)
    if not tolerance:
        return actual == expected
    actual_parts, expected_parts = DECIMAL.split(actual), DECIMAL.split(expected)
    pairs = zip(actual_parts[1::2], expected_parts[1::2], strict=False)
    is_close = all(abs(Decimal(a) - Decimal(b)) <= Decimal(tolerance) for a, b in pairs)
    return is_close and actual_parts[::2] == expected_parts[::2]


def load_examples(chapter: str) -> dict[str, Section]:
    return _parse_sections(chapter, read_text(DOCS / "examples" / f"{chapter}.pycon"))


def load_example(name: str) -> Section:
    chapter, _, section = name.partition(".")
    sections = load_examples(chapter)
    if section not in sections:
        raise BookError(f"docs/examples/{chapter}.pycon has no '## {section}'")
    return sections[section]


def load_with_prerequisites(name: str) -> list[Section]:
    """Return the earlier examples that the browser would run, followed by the example `name`."""
    target = load_example(name)
    sections = load_examples(name.partition(".")[0]).values()
    earlier = (section for section in sections if section.line_index < target.line_index)
    return [*(section for section in earlier if not section.extra_packages), target]


@lru_cache(maxsize=64)  # every example block loads its chapter
def _parse_sections(chapter: str, text: str) -> dict[str, Section]:
    preamble, *parts = re.split(r"(?m)^(##.*)\n", text)
    sections, line_index = {}, preamble.count("\n")
    for heading, body in zip(parts[::2], parts[1::2], strict=True):
        location = f"docs/examples/{chapter}.pycon, '{heading}'"
        if not (match := HEADING.fullmatch(heading)) or match[1] in sections:
            raise BookError(f"{location}: expected a unique '## name' or '## name within 0.02'")
        name, tolerance = match.groups("")
        try:
            doctests = doctest.DocTestParser().get_examples(_attach_comments(body))
            code = _join_statements([test.source for test in doctests])
        except (ValueError, SyntaxError) as error:
            raise BookError(f"{location}: {error}") from None
        output = "".join(test.want for test in doctests).replace("<BLANKLINE>", "")
        if tolerance and not DECIMAL.search(output):
            raise BookError(f"{location}: a tolerance is set, but the output has no decimals")
        line_index += 1
        sections[name] = Section(f"{chapter}.{name}", code, output, tolerance, doctests, line_index)
        line_index += body.count("\n")
    return sections


def _attach_comments(text: str) -> str:
    """Join comment-only prompts to the next statement, since doctest would drop them."""
    return re.sub(r"(?m)^(?:>>> #.*\n)+>>> ", lambda m: m[0].replace("\n>>> ", "\n... "), text)


def _join_statements(sources: list[str]) -> str:
    """Join statements, with blank lines after imports and around compound statements."""
    code, follows_import = "", False
    for source in sources:
        for statement in ast.parse(source).body[:1]:
            is_import = isinstance(statement, ast.Import | ast.ImportFrom)
            is_definition = isinstance(statement, ast.FunctionDef | ast.ClassDef)
            starts_group = is_definition or (follows_import and not is_import)
            if code and not code.endswith("\n\n") and starts_group:
                code += "\n"
            code += source.rstrip() + ("\n\n" if hasattr(statement, "body") else "\n")
            follows_import = is_import
    return code
