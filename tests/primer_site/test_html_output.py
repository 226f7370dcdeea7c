"""Invariants of the built HTML."""

import ast
import re
import zipfile
from functools import cache
from urllib.parse import urldefrag, urljoin, urlsplit
from xml.etree import ElementTree

import pytest
from bs4 import BeautifulSoup

from helpers import CJK, LANGUAGES, PAGES, get_page_path, read_page_source, run_python
from http_server import REPOSITORY
from primer_site import examples
from primer_site.files import read_text
from primer_site.parser import syntax


@cache
def parse_html(path):
    return BeautifulSoup(read_text(path), "html.parser")


def parse_page(site, language, page):
    return parse_html(site.directory / get_page_path(language, page) / "index.html")


def extract_examples(soup):
    """Map each example's name to its copy button's text and its displayed output."""
    return {
        block["data-name"]: (
            block.select_one("[data-copy]")["data-copy"],
            "".join(output.text for output in block.select(".output")),
        )
        for block in soup.select(".listing[data-kind=example]")
    }


@pytest.mark.parametrize(
    "page", [page for page in PAGES if "/// example" in read_page_source("en", page)]
)
def test_examples_print_displayed_output_in_repl(site, tmp_path, page):
    """browser/test_code_execution.py runs the same code as a script."""
    versions = [extract_examples(parse_page(site, language, page)) for language in LANGUAGES]
    programs = [[(ast.dump(ast.parse(code)), out) for code, out in v.values()] for v in versions]
    assert programs == programs[:1] * len(programs), "only the comments may differ"
    listings = versions[PAGES.index(page) % len(versions)]
    program = "".join(f"{code}print('@@')\n" for code, _ in listings.values())
    program = f"import matplotlib.pyplot\nmatplotlib.pyplot.show = lambda: None\n{program}"
    result = run_python("-i", "-q", cwd=tmp_path, stdin=program)
    assert (result.returncode, "Error" in result.stderr) == (0, False), result.stderr
    for name, actual in zip(listings, result.stdout.split("@@\n")[:-1], strict=True):
        tolerance = examples.load_example(name).tolerance
        assert examples.matches_expected_output(actual, listings[name][1], tolerance), name


@pytest.mark.parametrize("language", LANGUAGES)
def test_links_and_assets_exist(site, language):
    for page in PAGES:
        soup, page_url = parse_page(site, language, page), site.url + get_page_path(language, page)
        for element in soup.select("a[href], link[href], [src]"):
            url, anchor = urldefrag(urljoin(page_url, element.get("href") or element["src"]))
            assert "?data=" not in url, f"{page_url} has playground settings in a query string"
            if not url.startswith(site.url):
                assert element.name == "a", f"{page_url} fetches {url}"
                assert urlsplit(url).hostname != "127.0.0.1", (
                    f"{page_url} links outside the sub-path: {url}"
                )
                continue
            path = site.directory / url.removeprefix(site.url)
            path = path / "index.html" if path.is_dir() else path
            assert path.is_file(), f"{page_url} links to {url}"
            if anchor and "=" not in anchor:
                assert anchor in collect_ids(path), f"{page_url} links to {url}#{anchor}"


@cache
def collect_ids(path):
    ids = [element["id"] for element in parse_html(path).select("[id]")]
    assert len(ids) == len(set(ids)), f"{path} repeats {[i for i in ids if ids.count(i) > 1]}"
    return set(ids)


@pytest.mark.parametrize("language", LANGUAGES)
def test_pages_have_unique_metadata_and_no_raw_markup(site, language):
    metadata = set()
    for page in PAGES:
        soup = parse_page(site, language, page)
        assert soup.html["lang"] == language
        edit_url = soup.select_one("a[rel=edit]")["href"]
        assert edit_url == f"{REPOSITORY}/edit/main/docs/{language}/{page}.md"
        metadata |= {soup.title.text, soup.select_one("meta[name=description]")["content"]}
        prose = "".join(
            text
            for text in soup.article.find_all(string=True)
            if not text.find_parent(["code", "pre", "script", "math"])
        )
        assert not re.findall(r".{0,20}(?:\*\*|\$|///|\{[#{]|\]\(|\x02).{0,20}", prose), page
        pictures = soup.select(".panels")
        assert len(pictures) >= read_page_source(language, page).count("/// figure")
        for picture in pictures:
            assert picture.svg
            assert len(picture["aria-label"]) > 15, (
                f"docs/{language}/{page}.md: alt text is too short"
            )
    assert len(metadata) == 2 * len(PAGES)


@pytest.mark.parametrize("language", CJK)
def test_no_english_in_figures(site, language):
    allowed = {"sigmoid", "tanh", "softmax", "exp", "log", "step", "relu", "adam"}
    allowed |= {"adelie", "chinstrap", "gentoo", "delta"}  # the last is a variable in the code
    for page in PAGES:
        labels = parse_page(site, language, page).select(".panels text, .numbers th")
        texts = [label.text for label in labels]
        words = re.findall(r"\b[A-Za-z][a-z]{2,}\b", re.sub(r"h = \w+", "", " ".join(texts)))
        assert set(map(str.lower, words)) <= allowed, f"docs/{language}/{page}.md"


@pytest.mark.parametrize("language", CJK)
def test_reference_labels_are_translated(site, language):
    labels = {
        label.text for label in parse_page(site, language, "api").select(".doc-section-title")
    }
    assert labels
    assert not [label for label in labels if label.isascii()]


def test_sitemap_lists_language_alternates(site):
    entries = ElementTree.parse(site.directory / "sitemap.xml").getroot()
    alternates = {
        loc.text: {a.get("hreflang"): a.get("href") for a in links} for loc, *links in entries
    }
    assert alternates == {
        site.url + get_page_path(language, page): {
            code: site.url + get_page_path(code, page) for code in LANGUAGES
        }
        for page in PAGES
        for language in LANGUAGES
    }


def test_figure_downloads_are_standalone_svg(site):
    files = [
        site.directory / get_page_path(language, page) / link["href"]
        for language in LANGUAGES
        for page in PAGES
        for link in parse_page(site, language, page).select(".figure-tools > a[download]")
    ]
    figures = [
        block
        for page in PAGES
        for block in syntax.find_blocks(read_page_source("en", page), "figure")
    ]
    assert len(files) == len(figures) * len(LANGUAGES)
    for path in files:
        assert ElementTree.parse(path).getroot().tag.endswith("svg")
        assert "var(" not in read_text(path)


def test_wheel_contains_only_typed_library(site):
    (wheel,) = site.directory.glob("wheels/*.whl")
    with zipfile.ZipFile(wheel) as archive:
        names = archive.namelist()
    assert {name.split("/")[0].split("-")[0] for name in names} == {"nnprimer"}
    assert {"nnprimer/py.typed", "nnprimer/datasets/CREDITS.md"} <= set(names)
