"""The third-party files that the site redistributes, and their notices."""

import pytest
from bs4 import BeautifulSoup

from helpers import LANGUAGES, get_page_path
from primer_site.files import read_text

THEME_NOTICES = ["Martin Donath", "Pictogrammers", "Fonticons"]
THEME_NOTICES += ["SIL OPEN FONT LICENSE", "CC BY-SA 3.0"]
RUNTIME_NOTICES = ["Mozilla Public License", "PYTHON SOFTWARE FOUNDATION", "Anthony Green"]
RUNTIME_NOTICES += ["Meta Plat", "NumPy Developers", "Marijn Haverbeke", "Rich Felker"]
RUNTIME_NOTICES += ["Julian R Seward"]


def parse_html(path):
    return BeautifulSoup(read_text(path), "html.parser")


@pytest.mark.parametrize("language", LANGUAGES)
def test_footer_links_to_notices(site, language):
    chapter = site.directory / get_page_path(language, "xor")
    link = parse_html(chapter / "index.html").select_one(".md-copyright a")
    notices = parse_html(chapter / link["href"] / "index.html")
    expected = THEME_NOTICES + (RUNTIME_NOTICES if (site.directory / "runtime").exists() else [])
    assert notices.html["lang"] == language
    assert [text for text in expected if text not in notices.article.text] == []


def test_unused_theme_files_are_not_published(site):
    page = read_text(site.directory / "index.html")
    prefixes = ("js-", "maths.woff2", "logo")
    files = (file for file in (site.directory / "assets").rglob("*") if file.is_file())
    names = [file.relative_to(site.directory / "assets").as_posix() for file in files]
    assert [name for name in names if name not in page and not name.startswith(prefixes)] == []
