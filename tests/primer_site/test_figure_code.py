"""Each figure's standalone script runs unmodified, and draws the same panels and labels."""

import re
import sys

import matplotlib.pyplot as plt
import pytest
from bs4 import BeautifulSoup
from matplotlib import font_manager
from matplotlib.text import Text

from helpers import CJK, PAGES, get_page_path, read_page_source, skip_or_fail
from primer_site.config import load_languages
from primer_site.files import read_text

ALLOWED_IMPORTS = {*sys.stdlib_module_names, "numpy", "matplotlib", "nnprimer"}
FIGURE_PAGES = [page for page in PAGES if "/// figure" in read_page_source("en", page)]


@pytest.mark.parametrize(
    ("language", "page"), [*(("en", page) for page in FIGURE_PAGES), *((c, "xor") for c in CJK)]
)
def test_script_reproduces_figure(site, monkeypatch, language, page):
    fonts = load_languages()[language].get("plot_fonts")
    if fonts and not set(fonts.split(", ")) & set(font_manager.get_font_names()):
        skip_or_fail(f"none of the fonts {fonts} is installed")
    directory = site.directory / get_page_path(language, page)
    soup = BeautifulSoup(read_text(directory / "index.html"), "html.parser")
    figures = soup.select("figure.figure")
    assert figures
    for figure in figures:
        details = figure.select_one("[data-listing]")
        code = BeautifulSoup(read_text(directory / details["data-listing"]), "html.parser").text
        assert code == read_text(directory / details.a["href"])
        imports = set(re.findall(r"(?m)^ *(?:from|import) (\w+)", code))
        assert imports <= ALLOWED_IMPORTS, figure["id"]

        show_calls = []
        monkeypatch.setattr(plt, "show", lambda calls=show_calls: calls.append(plt.get_fignums()))
        with plt.style.context("default"):
            exec(code, {"__name__": "__main__"})
            (numbers,) = show_calls
            assert len(numbers) == len(figure.select(".panels svg")), figure["id"]
            drawn_text = "\n".join(text for number in numbers for text in collect_texts(number))
        labels = [label.text for label in figure.select(".panels text")]
        text_labels = [label for label in labels if re.search(r"[^\W\d]{2}", label)]
        assert [label for label in text_labels if label not in drawn_text] == []
        plt.close("all")


def collect_texts(figure_number):
    figure = plt.figure(figure_number)
    figure.canvas.draw()  # a missing glyph raises a warning, which fails the test
    return [text.get_text() for text in figure.findobj(Text)]
