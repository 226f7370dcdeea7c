import json
from dataclasses import replace

import pytest

from primer_site.editions import search_index
from primer_site.editions.plain_text import to_plain_text
from primer_site.parser import blocks
from primer_site.parser.page_parser import load_book


@pytest.mark.parametrize(
    ("markdown", "expected"),
    [
        ("So $a = w_1 x_1 + w_{12} x_2 - b$.", "So a = w₁x₁ + w₁₂x₂ − b."),
        (r"$\frac{\partial L}{\partial w}$ and $h'(a)$", "∂L/∂w and h′(a)"),
        ("$$\n\\frac{1}{1 + e^{-a}}\n$$ {#formula-sigmoid}", "1/(1 + e⁻ᵃ)"),
        (r"$\mathbf{w} \cdot \mathbf{x} \le -\theta$", "w ⋅ x ≤ −θ"),
        (r"$|x|$, $(0, 1)$ and $\log p$", "|x|, (0, 1) and log p"),
        ("**See** [the proof](xor.md#proof) of `X[0] * 2`", "See the proof of X[0] * 2"),
        ("[`step`][nnprimer.step] of [[1, 0], [0, 1]]", "step of [[1, 0], [0, 1]]"),
    ],
)
def test_to_plain_text(markdown, expected):
    assert to_plain_text(markdown) == expected


def test_term_follows_redirect(figures_drawn):
    book = load_book("en")
    (glossary,) = [b for b in book.get_page("glossary").blocks if isinstance(b, blocks.Glossary)]
    term = glossary.terms[0]._replace(taught="xor.md#gone")
    pages = {page.name: page for page in book.pages}
    pages["xor"] = replace(
        pages["xor"], redirects=[blocks.Redirect("gone", "install.md#offline", "")]
    )
    heading = book.get_page("glossary").blocks[0]
    pages["glossary"] = replace(pages["glossary"], blocks=[heading, blocks.Glossary([term])])
    index = search_index.build_index(replace(book, pages=[*pages.values()]))
    entries = json.loads(index)["entries"]
    urls = [entry["url"] for entry in entries if term.wordings["en"].term in entry["names"]]
    assert sorted(urls) == [f"glossary/#term-{term.id}", "install/#offline"]
