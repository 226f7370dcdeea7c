"""Invariants of the book's sources, which need no built site."""

import re
import runpy

import pytest

from helpers import CHAPTERS, EXERCISES, LANGUAGES, PAGES, read_page_source, require_languages
from primer_live.playground.url_codec import decode_link
from primer_site import examples
from primer_site.figures import svg
from primer_site.files import read_text
from primer_site.parser import glossary, syntax
from primer_site.parser.page_parser import PageParser
from primer_site.paths import DOCS


@pytest.mark.parametrize("language", LANGUAGES)
def test_pages_have_no_inline_python(language):
    for page in PAGES:
        text = read_page_source(language, page)
        fences = re.findall(r"(?m)^[ >]*(?:```|~~~)+(.*)", text)[::2]
        plain = "".join(part for part in syntax.split_page(text) if isinstance(part, str))
        indented = re.findall(r"\n\n(?:    |\t)\S.*|<pre|>>> ", plain)
        assert (set(fences) - {"sh"}, indented) == (set(), []), (
            f"docs/{language}/{page}.md has inline code: move it to docs/examples"
        )


@pytest.mark.parametrize("path", sorted((DOCS / "examples").glob("*.pycon")), ids=lambda p: p.stem)
def test_each_example_is_shown_once_and_in_order(path):
    blocks = syntax.find_blocks(read_page_source("en", path.stem), "example")
    shown = [block.name for block in blocks]
    assert shown == [example.name for example in examples.load_examples(path.stem).values()], path
    assert read_text(path).startswith("## "), f"{path.name} has code before its first section"
    assert read_text(path).isascii()
    assert "doctest:" not in read_text(path), f"{path.name} uses a doctest directive"


def test_exercises_are_all_shown_with_two_to_four_per_chapter():
    names = {f"{p.parent.parent.name}.{p.parent.name}" for p in DOCS.glob("exercises/*/*/check.py")}
    assert names == {block.name for block in EXERCISES}
    for chapter in CHAPTERS:
        exercises = syntax.find_blocks(read_page_source("en", chapter), "exercise")
        assert 2 <= len(exercises) <= 4, chapter


def test_figure_colors_match_palette():
    constants, palette = runpy.run_path(str(DOCS / "figures/figure_helpers.py")), svg.load_palette()
    for name in ("ink", "muted", "faint", "paper"):
        assert constants[name.upper()] == palette[name]


def test_playground_links_decode():
    text = "\n".join(read_page_source("en", page) for page in PAGES)
    links = set(re.findall(r"playground\.md\?(\w+=[^)]+)", text))
    assert len(links) > 10
    for link in links:
        assert f"data={decode_link(link)[0].settings['data']}" in link


def test_japanese_terms_have_readings():
    require_languages("ja")
    translations = [term.wordings["ja"] for term in glossary.load_terms()]
    assert [t.term for t in translations if re.search("[一-鿿]", t.term) and not t.reading] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_pages_parse_without_broken_links(figures_drawn, language):
    parser = PageParser(language)
    assert all(parser.parse_page(page).blocks for page in PAGES)
    assert parser.broken_links == []
