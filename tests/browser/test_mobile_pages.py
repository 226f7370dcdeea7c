"""Each page's transfer size, and its layout at a width of 360 px."""

import gzip
from functools import cache

import pytest

from helpers import CHAPTERS, LANGUAGES, PAGES

HORIZONTAL_OVERFLOW = "document.documentElement.scrollWidth - innerWidth"
OPEN_DETAILS = "elements => elements.forEach(details => details.open = true)"
FIND_OVERFLOWING_TEXT = """elements => elements
  .filter(element => element.scrollWidth > element.clientWidth)
  .map(element => element.textContent)"""
FIND_WRAPPED_LINES = """lines => lines
  .filter(line => line.offsetHeight > 1.5 * parseFloat(getComputedStyle(line).lineHeight))
  .map(line => line.textContent.trimEnd())"""
COUNT_WRAPPED_PAIRS = """pairs => pairs.filter(pair =>
  new Set([...pair.children].map(panel => panel.offsetTop)).size > 1).length"""


@cache
def measure_gzip_size(path):
    return len(gzip.compress((path / "index.html" if path.is_dir() else path).read_bytes(), 6))


def assert_listings_and_pairs_fit(page):
    page.locator("article details:not([data-listing])").evaluate_all(OPEN_DETAILS)
    assert page.locator("pre > code > .line").count()
    listings = page.locator("pre > code, pre > samp")
    assert listings.evaluate_all(FIND_OVERFLOWING_TEXT) == [], page.url
    wrapped_lines = page.locator(".line").evaluate_all(FIND_WRAPPED_LINES)
    assert [line for line in wrapped_lines if len(line) <= 44] == [], page.url
    assert page.locator(".pair").evaluate_all(COUNT_WRAPPED_PAIRS) == 0, page.url


@pytest.mark.parametrize("language", LANGUAGES)
def test_pages_fit_size_budget_and_viewport(visit, site, language):
    pages = {name: visit(name, language, width=360) for name in PAGES if name != "playground"}
    for name, page in pages.items():  # all are opened first, so that they load in parallel
        page.wait_for_load_state("networkidle")
        assert page.evaluate(HORIZONTAL_OVERFLOW) == 0, name
        assert [r.url for r in page.responses if not r.ok] == [], name
        paths = [
            site.directory / response.url.removeprefix(site.url) for response in page.responses
        ]
        assert sum(map(measure_gzip_size, paths)) <= 200_000, name
        if name in CHAPTERS:
            assert_listings_and_pairs_fit(page)
    assert pages["learned-features"].locator(".pair").count()
