"""The page syntax and the parser's errors, tested without MkDocs."""

import re
from pathlib import Path

import matplotlib.pyplot as plt
import pytest
import wcwidth
from bs4 import BeautifulSoup

from primer_site import comment_localization, config, examples
from primer_site.editions import markup, notebook, web
from primer_site.errors import BookError
from primer_site.figures import figure_jobs, svg
from primer_site.figures.source_slicer import slice_source
from primer_site.files import write_atomically
from primer_site.parser import api_reference, blocks, reference_index
from primer_site.parser.page_parser import PageParser
from primer_site.paths import DOCS

EXAMPLES = """## sum within 0.02
>>> # total
>>> total = 0.5 + 0.25
>>> for x in [1]:
...     # each
...     print(total)  # say
0.75
"""
FIGURES = """from figure_helpers import create_panel, get_example_variables

def dot(title=""):
    return create_panel(2, 2, title)

def pairs():
    return [[create_panel(2, 2), create_panel(1, 2)], [create_panel(2, 2), create_panel(1, 2)]]

def wide():
    return [[create_panel(3, 2), create_panel(3, 2)]]

def broken():
    return 1 / 0

def titled():
    return dot(str(get_example_variables("first.sum")["total"]))

def computed_name():
    return get_example_variables("first." + "sum")

def total():
    return [["total"], [get_example_variables("first.sum")["total"]]]
"""
SUM = "/// example | first.sum\n    total: add up\n    each: one by one\n    say: show\n///"
DOT = "/// figure | first.dot\n    alt: A dot.\n\nA caption.\n///"


@pytest.fixture
def parse_book(monkeypatch, tmp_path):
    """A function that parses a two-chapter book from in-memory Markdown."""
    files = {DOCS / "examples/first.pycon": EXAMPLES, DOCS / "figures/first.py": FIGURES}
    is_file, read_text = Path.is_file, Path.read_text
    monkeypatch.setattr(Path, "is_file", lambda path: path in files or is_file(path))
    monkeypatch.setattr(Path, "read_text", lambda p, **kw: files.get(p) or read_text(p, **kw))
    monkeypatch.setattr(reference_index, "load_navigation", lambda: {"first": "", "second": ""})
    monkeypatch.setattr(config, "REDIRECTS", tmp_path / "redirects.yml")

    def parse_book(first, second="", redirects=""):
        files[DOCS / "en/first.md"] = f"# 1. First {{#first}}\n\n{first}\n"
        files[DOCS / "en/second.md"] = f"# 2. Second {{#second}}\n\n{second}\n"
        figure_jobs.clear_caches()
        write_atomically(config.REDIRECTS, redirects)
        url = "https://example.org/"
        return PageParser("en", url).parse_book(url)

    parse_book.files = files
    return parse_book


def render_page(book, page="first"):
    markdown = web.render_page(book.get_page(page), book)
    return BeautifulSoup(markup.to_html(markdown), "html.parser")


@pytest.mark.parametrize(
    ("page", "message"),
    [
        (r"$a \lee 0$", "invalid TeX"),
        ("It costs $5.", "unmatched $"),
        ("## No id", "needs an id"),
        ("## Again {#first}", "duplicate anchor id 'first'"),
        ("/// figure | first.dot\n    alt: x\n\n" + SUM, "unterminated block"),
        ("/// picture | first.dot\n///", "unknown block kind 'picture'"),
        ("/// example | first.product\n///", "first.pycon has no '## product'"),
        (SUM.replace("    each: one by one\n", ""), "'# each' has no text"),
        (SUM.replace("say:", "spare: x\n    say:"), "unused option(s) spare"),
        (SUM.replace("say:", "each:"), "has a duplicate option"),
        (DOT.replace("A dot.", "A\n    dot."), "'dot.' is neither an option nor the body"),
        (DOT.replace("A dot.", "A\ndot."), "'dot.' is neither an option nor the body"),
        (DOT.replace("    alt", "\n    alt"), "is neither an option nor the body"),
        (DOT.replace("alt:", "title:"), "missing option(s) alt"),
        (DOT.replace("A dot.", f"A dot.\n    title: {'長' * 30}"), "crosses the edge"),
        (DOT.replace("A dot.", "A dot.\n    tilte: x"), "unexpected keyword argument 'tilte'"),
        (DOT.replace(".dot", ".dash"), "docs/figures/first.py: there is no function dash"),
        (DOT.replace(".dot", ".broken"), "broken() at 'return 1 / 0': ZeroDivisionError"),
        (DOT.replace(".dot", ".computed_name"), "pass a string literal"),
        (
            DOT.replace("A dot.", "A dot.\n    live: create_state"),
            "unknown live kind 'create_state'",
        ),
        (DOT.replace(".dot", ".wide"), "px on a phone"),
        ("/// pencil | p\n    title: T\n\nNo answer.\n///", "a line of just ---"),
        ("/// derivation\nSteps.\n///", "missing title"),
        ("/// source | nnprimer.Leyer\n///", "the library has no nnprimer.Leyer"),
        ("See [](#formula-none).", "is not a numbered figure or formula"),
        (
            "/// exercise | xor.xnor\n    title: T\n    hint: H\n    solution: S\n    z: x\n///",
            "unused option(s) z",
        ),
    ],
)
def test_error_names_its_page(parse_book, page, message):
    with pytest.raises(BookError, match=rf"docs/en/first\.md: .*{re.escape(message)}"):
        parse_book(page)


def test_broken_links_are_listed(parse_book):
    links = "[a](#first) [b](second.md#second) `[c](no.md)` [d](no.md) [e](second.md#no) [f](#no)"
    broken = [re.findall(r"to (\S+),", line)[0] for line in parse_book(links).broken_links]
    assert broken == ["no.md", "second.md#no", "first.md#no"]


def test_figures_and_formulas_are_numbered_across_pages(parse_book):
    formulas = "$$\na\n$$\n\n$$\nb\n$$ {#formula-b}\n\n$$\nc\n$$ {#formula-c}"
    derivation = f"/// derivation | Why $c$\n{formulas}\n///\n\n[](#formula-b)"
    book = parse_book(f"{DOT}\n\n[](#formula-c)", f"{derivation} [](first.md#figure-first-dot)")
    first, second = render_page(book), render_page(book, "second")
    assert first.figcaption.text.strip() == "Figure 1.1 A caption."
    links = [*first.select("p > a"), *second.select("p > a")]
    assert [(a.text, a["href"]) for a in links] == [
        ("(2.2)", "second.md#formula-c"),
        ("(2.1)", "#formula-b"),
        ("Figure 1.1", "first.md#figure-first-dot"),
    ]
    assert second.select_one("details:not([open]) #formula-c").text == "c(2.2)"
    assert second.select_one("summary math")


def test_pencil_answer_is_collapsed(parse_book):
    page = render_page(
        parse_book("/// pencil | sum\n    title: Add\n\nWhat is it?\n---\nIt is $2$.\n///")
    )
    assert page.select_one("#pencil-sum > p + p").text == "What is it?"
    assert page.select_one("#pencil-sum details p").text == "It is 2."


def test_example_has_localized_comments_and_tolerance_remark(parse_book):
    page = render_page(parse_book(SUM))
    code = "# add up\ntotal = 0.5 + 0.25\nfor x in [1]:\n    # one by one\n    print(total)  # show"
    assert page.select_one("[data-copy]")["data-copy"].strip() == page.code.text.strip() == code
    assert "0.02" in page.select_one(".listing-remark").text


@pytest.mark.parametrize(
    "comment", ["a long remark that will not fit on one line of a phone", "重みを更新します。" * 5]
)
def test_long_comment_wraps_above_its_line(comment):
    code = comment_localization.localize_comments("if '# a':\n    y = 1  # k", {"k": comment})
    first, *wrapped, last = code.splitlines()
    assert (first, last) == ("if '# a':", "    y = 1")
    assert all(re.match(r"    # [^。 ]", line) and wcwidth.width(line) <= 40 for line in wrapped)
    assert re.sub(r"[ #]", "", "".join(wrapped)) == comment.replace(" ", "")


@pytest.mark.parametrize(
    ("output", "tolerance", "expected"),
    [
        ("epoch 3: [0.97 0.5 ]\n", "", True),
        ("<Axes: xlabel='x'>\nepoch 3: [0.97 0.5 ]\n", "", True),
        ("epoch 3: [0.96 0.5 ]\n", "", False),
        ("epoch 3: [0.95 0.51]\n", "0.02", True),
        ("epoch 3: [0.949 0.5 ]\n", "0.02", False),
        ("epoch 3: [-0.97 0.5 ]\n", "0.02", False),
        ("epoch 3: [nan 0.5 ]\n", "0.02", False),
        ("epoch 3: [0.97]\n", "0.02", False),
        ("epoch 4: [0.97 0.5 ]\n", "2", False),
        ("Epoch 3: [0.97 0.5 ]\n", "0.02", False),
    ],
)
def test_tolerance_applies_only_to_decimals(output, tolerance, expected):
    assert examples.matches_expected_output(output, "epoch 3: [0.97 0.5 ]\n", tolerance) is expected


def test_panel_groups_stay_on_one_row(parse_book):
    book = parse_book(DOT.replace(".dot", ".pairs"))
    assert [len(pair.select("svg")) for pair in render_page(book).select(".panels > .pair")] == [
        2,
        2,
    ]
    download = book.get_page("first").blocks[1].picture.svg_path.read_text(encoding="utf-8")
    assert svg.get_size(download) == (144 + 72 + 3 * svg.PANEL_GAP, 2 * 144 + 3 * svg.PANEL_GAP)


def test_table_uses_current_example_variables(parse_book):
    assert render_page(parse_book("/// table | first.total\n///")).td.text == "0.75"
    parse_book.files[DOCS / "examples/first.pycon"] = EXAMPLES.replace("0.25", "1.5")
    assert render_page(parse_book("/// table | first.total\n///")).td.text == "2"


def test_standalone_script_inlines_examples(parse_book):
    code = parse_book(DOT.replace(".dot", ".titled")).get_page("first").blocks[1].code
    exec(code.removesuffix("plt.show()\n"), {})
    assert (plt.gca().get_title(), "figure_helpers" in code) == ("0.75", False)


def test_redirect_renders_link(parse_book):
    redirects = "first.md#old: second.md#new"
    book = parse_book("", "## New {#new}", redirects)
    link = render_page(book).select_one("#old a")
    assert (link["href"], link.text, book.broken_links) == ("second.md#new", "2. Second", [])
    assert "links to second.md#new" in parse_book("", "", redirects).broken_links[0]
    assert "is still in" in parse_book("## Old {#old}", "## New {#new}", redirects).broken_links[0]


def test_simplify_source_removes_docstrings_and_annotations():
    code = '''    def f(
        x: int, *, y: dict[str, int] | None = None
    ) -> int:
        """Doc."""
        # why
        z: int = x  # kept
        return z
'''
    expected = "def f(x, *, y=None):\n    # why\n    z = x  # kept\n    return z\n"
    assert api_reference.simplify_source(code) == expected
    assert api_reference.get_source("nnprimer.Layer").startswith("class Layer")


def test_slice_omits_unused_statements():
    module = "import a\nfrom b import c, d\nK = 1\ndef f():\n    return c(K)\n"
    assert slice_source(module, "f") == "from b import c\n\nK = 1\n\ndef f():\n    return c(K)\n"
    assert slice_source(module + "def other():\n    return a(d)\n", "f") == slice_source(
        module, "f"
    )


@pytest.mark.parametrize(
    "statement",
    ["X[0] = 5", "X.reverse()", "Y = X\nY[0] += 5", "last = X.pop()", "for i in (0, 1): X[i] = 0"],
)
def test_slice_preserves_top_level_side_effects(statement):
    module = f"X = [1, 2]\n{statement}\ndef f():\n    return X\n"
    original, sliced = {}, {}
    exec(module, original)
    exec(slice_source(module, "f"), sliced)
    assert sliced["f"]() == original["f"]() != [1, 2]


def test_unknown_block_type_is_an_error(parse_book):
    book = parse_book("")
    page = book.get_page("first")
    page.blocks.append(blocks.Redirect("not", "a", "block"))
    with pytest.raises(AssertionError):
        web.render_page(page, book)
    with pytest.raises(AssertionError):
        notebook.NotebookRenderer(page, book, {}).render_cells()
