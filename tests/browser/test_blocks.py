"""Figure listings and redirects, which need a browser."""

import pytest
from playwright.sync_api import expect

from helpers import LANGUAGES, get_page_path
from primer_site.config import load_strings
from primer_site.files import read_text
from primer_site.parser import blocks
from primer_site.parser.reference_index import ReferenceIndex


def test_figure_listing_loads_on_open_and_can_be_copied(visit, site):
    page = visit("xor")
    assert not [response for response in page.responses if "listing.txt" in response.url]
    details = page.locator("#figure-xor-band details")
    details.locator("summary").click()
    details.get_by_role("button", name=load_strings("en")["script"]["copy"]).click()
    source = read_text(site.directory / get_page_path("en", "xor") / "xor-band.py")
    assert page.evaluate("navigator.clipboard.readText()").replace("\r", "") == source


@pytest.mark.parametrize("has_javascript", [True, False])
@pytest.mark.parametrize("redirect", list(ReferenceIndex("en").redirects.items())[:1])
def test_moved_anchor_redirects(visit, site, redirect, has_javascript):
    language, (old_name, _, anchor) = LANGUAGES[-1], redirect[0].partition(".md")
    page = visit("index", language, java_script_enabled=has_javascript)
    home_url = page.url
    page.goto(site.url + get_page_path(language, old_name) + anchor)
    if not has_javascript:
        link = page.locator(".moved:visible a")
        expect(link).to_be_in_viewport()
        link.click()
    expect(page).to_have_url(home_url + blocks.get_url_path(redirect[1]))
    expect(page.locator(":target")).to_be_in_viewport()
    if has_javascript:
        page.go_back()
        expect(page).to_have_url(home_url)
