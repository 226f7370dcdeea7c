"""The book's configuration: mkdocs.yml, the interface strings and the redirects."""

from typing import Any

from primer_site.errors import BookError
from primer_site.files import read_yaml
from primer_site.paths import DOCS, REDIRECTS, ROOT, format_path

SOURCE_LANGUAGE = "en"
MKDOCS_CONFIG = ROOT / "mkdocs.yml"


def load_languages() -> dict[str, dict[str, str]]:
    return dict(read_yaml(MKDOCS_CONFIG)["extra"]["languages"])


def load_navigation() -> dict[str, str]:
    """Map each page's name, in reading order, to the string key of its part, or to ""."""
    pages: dict[str, str] = {}
    for entry in read_yaml(MKDOCS_CONFIG)["nav"]:
        for part, files in ({"": [entry]} if isinstance(entry, str) else entry).items():
            pages |= {file.removesuffix(".md"): part for file in files}
    return pages


def load_hidden_member_pattern() -> str:
    """Return a regular expression for the member names that the API page omits."""
    handler = read_yaml(MKDOCS_CONFIG)["plugins"][0]["mkdocstrings"]["handlers"]["python"]
    return "|".join(pattern.removeprefix("!") for pattern in handler["options"]["filters"])


def load_strings(language: str) -> dict[str, Any]:
    """Return the interface strings by group. A group can span several files."""
    groups: dict[str, Any] = {}
    for path in sorted((DOCS / "strings" / language).glob("*.yml")):
        for group, strings in read_yaml(path).items():
            if duplicates := groups.setdefault(group, {}).keys() & strings.keys():
                raise BookError(f"{format_path(path)}: duplicate key {group}.{min(duplicates)}")
            groups[group] |= strings
    if not groups:
        raise BookError(f"docs/strings/{language} has no strings")
    return groups


def load_redirects() -> dict[str, str]:
    """Map each old link target, such as xor.md#proof, to its replacement."""
    return read_yaml(REDIRECTS) or {}
