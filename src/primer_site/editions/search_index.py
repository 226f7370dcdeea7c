"""Builds the search index of one language.

An entry is a section, an exercise, a glossary term or a name in the library. Its `names` are the
queries, in every language, that refer to it directly.
"""

import json
import re
import unicodedata
from dataclasses import asdict, dataclass, field
from typing import Literal, assert_never

from primer_site.config import load_languages, load_strings
from primer_site.editions import maths_text
from primer_site.editions.plain_text import to_plain_text
from primer_site.parser import api_reference, blocks, maths
from primer_site.parser.blocks import Block, Book, Page, get_url_path
from primer_site.parser.glossary import Term

type EntryKind = Literal["section", "term", "api"]

NOTATION_ROW = re.compile(r"^\| (\$.+\$) \| (?:the |an? )?([^,:，：、（|]+)", re.MULTILINE)


@dataclass
class Entry:
    url: str
    page: str
    title: str
    kind: EntryKind
    text: str = ""
    code: str = ""
    names: list[str] = field(default_factory=list)


def build_index(book: Book) -> str:
    entries_by_target: dict[str, Entry] = {}
    redirects: dict[str, str] = {}
    for page in book.pages:
        entries_by_target |= _index_page(page, book)
        redirects |= {f"{page.name}.md#{item.id}": item.target for item in page.redirects}
    for page in book.pages:
        for glossary in (block for block in page.blocks if isinstance(block, blocks.Glossary)):
            symbols = _parse_notation_table(page)
            for term in glossary.terms:
                entry = entries_by_target[redirects.get(term.taught, term.taught)]
                entry.names += _get_term_names(term)
                entry.names += symbols.get(term.wordings[book.language].term, [])
    entries = {entry.url: entry for entry in entries_by_target.values()}.values()
    for entry in entries:
        entry.text, entry.code = to_plain_text(entry.text), " ".join(entry.code.split())
    stop_words = " ".join(load_strings(code)["search"]["asking"] for code in load_languages())
    index = {
        "entries": [*map(asdict, entries)],
        "asking": stop_words.split(),
        "letters": _get_greek_letters(),
    }
    return json.dumps(index, ensure_ascii=False, separators=(",", ":"))


def _index_page(page: Page, book: Book) -> dict[str, Entry]:
    """Map each link target of the page, such as xor.md#proof, to the entry that contains it."""
    entries: dict[str, Entry] = {}

    def add_entry(anchor: str, title: str, kind: EntryKind = "section") -> Entry:
        target = f"{page.name}.md#{anchor}"
        entry = Entry(get_url_path(target), to_plain_text(page.title), to_plain_text(title), kind)
        entries[target] = entry
        return entry

    for block in page.blocks:
        if isinstance(block, blocks.Heading):
            section = add_entry(block.id, block.text)
            entries.setdefault(f"{page.name}.md", section)
        elif isinstance(block, blocks.Glossary):
            for term in block.terms:
                translation = term.wordings[book.language]
                entry = add_entry(f"term-{term.id}", translation.term, "term")
                entry.text, entry.names = translation.definition, _get_term_names(term)
        elif isinstance(block, blocks.Reference):
            for name, api_object in api_reference.iter_documented_objects(block.name):
                entry, parts = add_entry(name, name, "api"), name.split(".")
                docstring = api_object.docstring.value if api_object.docstring else ""
                # The examples are omitted, or every entry that uses a name would match it.
                entry.text = docstring.partition("Examples:")[0]
                entry.names = [".".join(parts[start:]) for start in range(len(parts))]
        else:
            entry = section
            if isinstance(block, blocks.Exercise):
                entry = add_entry(block.id, block.title)
            elif isinstance(block, blocks.Pencil):
                title = book.strings["block"]["pencil"].format(title=block.title)
                entry = add_entry(block.id, title)
            prose, code = _extract_content(block)
            entry.text += f"\n\n{prose}"
            entry.code += f"\n{code}"
            formula_ids = [match["id"] for match in maths.DISPLAY.finditer(prose)]
            for anchor in filter(None, [getattr(block, "id", None), *formula_ids]):
                entries[f"{page.name}.md#{anchor}"] = entry
    return entries


def _extract_content(block: Block) -> tuple[str, str]:
    """Return the Markdown and the code that a block adds to its entry."""
    match block:
        case blocks.Prose():
            return block.text, ""
        case blocks.Note() | blocks.Derivation():
            return f"{block.title}\n\n{block.body}", ""
        case blocks.Exercise():
            return "\n\n".join([block.question, block.hint, block.explanation]), block.starter
        case blocks.Pencil():
            return f"{block.question}\n\n{block.answer}", ""
        case blocks.Figure():
            return f"{block.label} {block.caption}", ""
        case blocks.Table() | blocks.Pad():
            return block.caption, ""
        case blocks.Example():
            return "\n\n".join(block.remarks), block.code
        case blocks.Source():
            return "", block.code
        case (
            blocks.Heading()
            | blocks.Glossary()
            | blocks.Reference()
            | blocks.Playground()
            | blocks.ModelViewer()
        ):
            return "", ""
    assert_never(block)


def _get_term_names(term: Term) -> list[str]:
    """Return a term's names in all languages, including incorrect variants that readers may use."""
    names = []
    for translation in term.wordings.values():
        names += [translation.term, translation.reading, *translation.also, *translation.avoid]
    return [*filter(None, dict.fromkeys(names))]


def _parse_notation_table(page: Page) -> dict[str, list[str]]:
    """Map each meaning in the table of notation to its symbols: "learning rate" to ["η"]."""
    prose = "\n".join(block.text for block in page.blocks if isinstance(block, blocks.Prose))
    return {
        meaning.strip(): [maths_text.to_unicode(tex) for tex in re.findall(maths.INLINE, symbols)]
        for symbols, meaning in NOTATION_ROW.findall(prose)
    }


def _get_greek_letters() -> dict[str, str]:
    """Map English names to Greek letters, which few keyboards have."""
    letters = map(chr, range(ord("α"), ord("ω") + 1))
    by_name = {unicodedata.name(letter).split()[-1].lower(): letter for letter in letters}
    return by_name | {"lambda": by_name["lamda"]}
