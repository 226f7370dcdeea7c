"""Loads docs/glossary.yml: each term in every language, and the section that introduces it."""

from collections.abc import Sequence
from typing import NamedTuple

from primer_site.config import load_languages
from primer_site.errors import BookError
from primer_site.files import read_yaml
from primer_site.paths import DOCS


class Translation(NamedTuple):
    term: str
    definition: str
    reading: str = ""
    also: Sequence[str] = ()  # synonyms, for search
    avoid: Sequence[str] = ()  # incorrect variants, which the tests reject


class Term(NamedTuple):
    id: str
    taught: str  # a link target, such as xor.md#proof
    wordings: dict[str, Translation]  # by language


def load_terms() -> list[Term]:
    terms, languages = [], load_languages()
    for name, entry in read_yaml(DOCS / "glossary.yml")["terms"].items():
        try:
            translations = {code: Translation(**entry[code]) for code in languages}
            terms.append(Term(name, entry["taught"], translations))
        except (KeyError, TypeError) as error:
            raise BookError(f"docs/glossary.yml: '{name}' is incomplete: {error}") from None
    return terms


def load_forbidden_variants(language: str) -> dict[str, str]:
    """Map each variant that the pages of `language` must not use to the preferred term."""
    variants = dict(read_yaml(DOCS / "glossary.yml")["avoid"].get(language, {}))
    for translation in (term.wordings[language] for term in load_terms()):
        variants |= dict.fromkeys(translation.avoid, translation.term)
    return variants
