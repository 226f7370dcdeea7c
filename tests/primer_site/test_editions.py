"""The PDF, the EPUB and the zips of the built site."""

import io
import re
import shutil
import subprocess
import zipfile
from dataclasses import dataclass, replace
from functools import cache
from urllib.parse import urljoin
from xml.etree import ElementTree

import pytest
from bs4 import BeautifulSoup
from PIL import Image
from pypdf import PdfReader

from helpers import CJK, LANGUAGES, get_page_path, skip_or_fail
from primer_site.editions import (
    chromium,
    downloads,
    maths_svg,
    maths_text,
    offline,
    pdf_postprocessing,
)
from primer_site.editions.epub import Epub
from primer_site.editions.pdf import Pdf
from primer_site.editions.plain_text import to_plain_text
from primer_site.files import read_text
from primer_site.parser import blocks
from primer_site.parser.page_parser import load_book

pytestmark = pytest.mark.usefixtures("figures_drawn")
each_language = pytest.mark.parametrize("language", LANGUAGES)
get_book = cache(load_book)


def get_download(site, language, suffix):
    can_print = chromium.find_executable() and all(downloads.find_fonts().values())
    if suffix != downloads.EPUB and not can_print:
        skip_or_fail("requires Chromium and a font for every language")
    return site.directory / downloads.get_path(language, suffix)


def require_tool(name):
    return shutil.which(name) or skip_or_fail(f"{name} was not found")


def find_blocks(language, block_type):
    pages = get_book(language).pages
    return [block for page in pages for block in page.blocks if isinstance(block, block_type)]


def normalize_text(text):
    return re.sub(r"[\W_]", "", text)


def extract_plain_run(markdown):
    """Return the longest run without markup, which every edition must contain verbatim."""
    runs = re.split(r"\$\$.*?\$\$|\$.*?\$|\]\(.*?\)|\{#.*?\}|\n", markdown, flags=re.DOTALL)
    return max(map(normalize_text, runs), key=len)


def collect_expected_excerpts(language):
    """Return an excerpt of each caption and of each block that the site collapses."""
    texts = [block.body for block in find_blocks(language, blocks.Derivation)]
    texts += [block.answer for block in find_blocks(language, blocks.Pencil)]
    texts += [block.caption for block in find_blocks(language, blocks.Figure)]
    for block in find_blocks(language, blocks.Exercise):
        texts += [block.hint, block.explanation, block.solution]
    authorship = get_book(language).strings["volume"]["authorship"]
    return [*map(extract_plain_run, texts), normalize_text(authorship)]


@cache
def extract_page_texts(pdf):
    """Return each page's text according to Poppler, without the header and the footer."""
    crop_box = ["-x", "0", "-y", "50", "-W", "499", "-H", "612"]
    command = [require_tool("pdftotext"), "-raw", "-enc", "UTF-8", *crop_box, pdf, "-"]
    return subprocess.check_output(command).decode().split("\f")


def flatten_outline(outline):
    for item in outline:
        yield from flatten_outline(item) if isinstance(item, list) else [item]


@each_language
def test_pdf_contains_collapsed_blocks(site, language):
    text = normalize_text("".join(extract_page_texts(get_download(site, language, downloads.PDF))))
    assert [part for part in collect_expected_excerpts(language) if part not in text] == []


@each_language
def test_pdf_contents_and_bookmarks_have_correct_pages(site, language):
    file = get_download(site, language, downloads.PDF)
    pdf, pages = PdfReader(file, strict=True), extract_page_texts(file)
    page_indices = {
        item.title: pdf.get_destination_page_number(item)
        for item in reversed([*flatten_outline(pdf.outline)])
    }
    contents = normalize_text("".join(pages[1 : min(page_indices.values())]))
    for page in get_book(language).pages:
        title = to_plain_text(page.title)
        assert normalize_text(pages[page_indices[title]]).startswith(normalize_text(title))
        assert f"{normalize_text(title)}{page_indices[title] + 1}" in contents
    page_count = len(pdf.pages)
    assert str(page_count) in pdf.pages[page_count - 1].extract_text().split()


@each_language
def test_pdf_links_resolve(site, language):
    pdf = PdfReader(get_download(site, language, downloads.PDF))
    links = [link.get_object() for page in pdf.pages for link in page.get("/Annots", [])]
    internal_targets = {link["/Dest"] for link in links if "/Dest" in link}
    source = BeautifulSoup(Pdf(get_book(language)).html, "html.parser")
    assert internal_targets == {f"/{a['href'][1:]}" for a in source.select("a[href^='#']")}
    assert internal_targets <= pdf.named_destinations.keys()
    assert all(link["/A"]["/URI"].startswith("http") for link in links if "/A" in link)


@pytest.mark.slow
def test_page_numbers_are_corrected_after_draft(monkeypatch, tmp_path):
    if not chromium.find_executable():
        skip_or_fail("requires Chromium")
    read_page_numbers, offsets = pdf_postprocessing.read_page_numbers, iter([500])

    def read_with_offset(pdf):
        offset = next(offsets, 0)
        return {name: number + offset for name, number in read_page_numbers(pdf).items()}

    monkeypatch.setattr(pdf_postprocessing, "read_page_numbers", read_with_offset)
    book = get_book(LANGUAGES[0])
    (file := tmp_path / "short.pdf").write_bytes(Pdf(replace(book, pages=book.pages[:1])).build())
    assert f"{normalize_text(book.pages[0].title)}3" in normalize_text(extract_page_texts(file)[1])


@pytest.mark.parametrize("language", CJK)
def test_extracted_text_has_no_cjk_radicals(site, language):
    """Like many viewers, pypdf reads only the fonts' /ToUnicode maps."""
    pages = PdfReader(get_download(site, language, downloads.PDF)).pages
    text = "".join(page.extract_text() for page in pages[::12])
    assert {"一", "入", "力"} & set(text)
    assert re.findall("[\0\u2e80-\u2fdf]", text) == []


@each_language
def test_epub_passes_epubcheck(site, language):
    program = require_tool("epubcheck")
    # Debian installs the jar itself under that name.
    command = ["java", "-XX:TieredStopAtLevel=1", "-jar"] if zipfile.is_zipfile(program) else []
    command += [program, "--failonwarnings", get_download(site, language, downloads.EPUB)]
    result = subprocess.run(command, capture_output=True)
    assert result.returncode == 0, result.stderr.decode(errors="replace")


@each_language
def test_epub_is_complete_without_mathml(site, language):
    with zipfile.ZipFile(get_download(site, language, downloads.EPUB)) as epub:
        pages = [ElementTree.fromstring(epub.read(n)) for n in epub.namelist() if ".xhtml" in n]
    text = normalize_text("".join(part for page in pages for part in page.itertext()))
    assert [part for part in collect_expected_excerpts(language) if part not in text] == []
    assert not [page for page in pages if page.find(".//{*}math") is not None]
    formulas = [div for page in pages for div in page.findall(".//{*}div[@class='formula']")]
    assert formulas
    assert all(div.find("{*}img").get("alt") for div in formulas)


@pytest.mark.parametrize(
    ("tex", "html"),
    [
        ("w_1 x_1 > -2", "<i>w</i><sub>1</sub><i>x</i><sub>1</sub> &gt; −2"),
        (r"\mathbf{w} \cdot \mathbf{x}", "<b>w</b> · <b>x</b>"),
        ("h'(a) = e^{a-1}", "<i>h</i>′(<i>a</i>) = <i>e</i><sup><i>a</i>−1</sup>"),
        (r"\log p", "log <i>p</i>"),
        (r"\frac{1}{2}", None),
        (r"\sqrt{k}", None),
        (r"\hat{y}", None),
        ("w_1^2", None),
    ],
)
def test_simple_formula_converts_to_html(tex, html):
    text = maths_text.to_html(tex)
    assert (text and text.replace("\xa0", " ")) == html


def test_formula_image_reports_depth_below_baseline():
    letter, fraction = (maths_svg.render_formula(tex, False) for tex in ("x", r"\frac{x}{y}"))
    assert letter.depth < 0.15 < fraction.depth


@each_language
def test_figure_archive_names_files_by_number(site, language):
    with zipfile.ZipFile(get_download(site, language, downloads.FIGURE_ARCHIVE)) as archive:
        names = set(archive.namelist())
        assert len(names) == 2 * len(get_book(language).collect_pictures()) + 2
        for figure in find_blocks(language, blocks.Figure):
            number = re.search(r"(\d+)\.(\d+)", figure.label)
            prefix = f"{int(number[1]):02}-{int(number[2]):02}-" if number else ""
            svg = ElementTree.fromstring(archive.read(f"svg/{prefix}{figure.slug}.svg"))
            image = Image.open(io.BytesIO(archive.read(f"png/{prefix}{figure.slug}.png")))
            assert image.width == pytest.approx(4 * float(svg.get("width")[:-2]), abs=4)
        assert "CC BY-SA" in archive.read("LICENSE.txt").decode()


def test_site_zip_contains_all_but_editions(site):
    files = {
        f.relative_to(site.directory).as_posix() for f in site.directory.rglob("*") if f.is_file()
    }
    with zipfile.ZipFile(site.directory / offline.ZIP_PATH) as archive:
        assert set(archive.namelist()) == {f for f in files if not f.startswith("editions/")}
        assert archive.read("index.html") == (site.directory / "index.html").read_bytes()


@each_language
def test_install_page_links_to_editions_of_its_language(site, language):
    page = get_page_path(language, "install")
    soup = BeautifulSoup(read_text(site.directory / page / "index.html"), "html.parser")
    links = {urljoin(site.url + page, link["href"]) for link in soup.select("a[href]")}
    for suffix in (downloads.EPUB, downloads.PDF, downloads.FIGURE_ARCHIVE):
        name = downloads.get_path(language, suffix)
        assert (site.url + name in links) == (site.directory / name).exists()


def test_link_to_omitted_download_becomes_text():
    book = get_book(LANGUAGES[0])
    pdf, epub = (f"[{suffix}]({book.root_url}editions/book.{suffix})" for suffix in ("pdf", "epub"))
    markdown = downloads.replace_unavailable_links(f"{pdf} {epub}", book, {"editions/book.epub"})
    assert markdown == f"{book.strings['volume']['not_built'].format(text='pdf')} {epub}"


def test_only_changed_book_is_rebuilt(tmp_path, monkeypatch):
    built = []
    monkeypatch.setattr(downloads, "CACHE", tmp_path / "cache")
    monkeypatch.setattr(Epub, "build", lambda self, with_pngs: built.append(self) or b"epub")
    book = get_book(LANGUAGES[0])
    short, longer = (replace(book, pages=book.pages[:count]) for count in (1, 2))
    requested_paths = {downloads.get_path(book.language, downloads.EPUB)}
    for version in (short, short, longer, short):
        downloads.publish_downloads([version], tmp_path, requested_paths)
    assert [epub.book for epub in built] == [short, longer]


@pytest.mark.parametrize("edition", [Pdf, Epub])
def test_unknown_block_type_is_an_error(edition):
    @dataclass
    class Quiz:
        pass

    book = get_book(LANGUAGES[0])
    with pytest.raises(AssertionError, match="Quiz"):
        edition(replace(book, pages=[replace(book.pages[0], blocks=[Quiz()])]))
