"""The book's languages and pages, and utilities that the tests share."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from primer_site.config import load_languages
from primer_site.files import read_text
from primer_site.parser import syntax
from primer_site.paths import DOCS, ROOT

# As in the build, BOOK=docs/ja selects one language.
LANGUAGES = [Path(os.environ["BOOK"]).name] if "BOOK" in os.environ else list(load_languages())
TRANSLATIONS = [code for code in LANGUAGES if code != "en"]
CJK = [
    code for code in LANGUAGES if code.startswith(("ja", "zh"))
]  # where untranslated English is detectable
PAGES = sorted(path.stem for path in (DOCS / "en").glob("*.md"))


def read_page_source(language, page):
    return read_text(DOCS / language / f"{page}.md")


CHAPTERS = [page for page in PAGES if re.search(r"(?m)^# \d+\.", read_page_source("en", page))]
EXERCISES = [
    block
    for page in PAGES
    for block in syntax.find_blocks(read_page_source("en", page), "exercise")
]


def require_languages(*languages):
    """Skip the test if this run, or this fork of the book, lacks any of `languages`."""
    if missing := [code for code in languages if code not in LANGUAGES]:
        pytest.skip(f"the book is not built in {', '.join(missing)}")


def get_page_path(language, page):
    """Return a page's URL path, relative to the site's root."""
    require_languages(language)
    prefix = "" if language == LANGUAGES[0] else f"{language}/"
    return prefix if page == "index" else f"{prefix}{page}/"


def skip_or_fail(reason):
    """Skip the test, or fail it if PRIMER_COMPLETE is set."""
    (pytest.fail if os.environ.get("PRIMER_COMPLETE") else pytest.skip)(reason)


def run_python(*arguments, cwd=ROOT, stdin=None, **environment):
    return subprocess.run(
        [sys.executable, *map(str, arguments)],
        cwd=cwd,
        input=stdin,
        env={**os.environ, "MPLBACKEND": "agg", **environment},
        capture_output=True,
        text=True,
    )
