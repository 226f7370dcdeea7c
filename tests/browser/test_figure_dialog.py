"""The dialog that enlarges a figure."""

import re
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from helpers import get_page_path
from primer_site.config import load_strings


def test_figure_tools_enlarge_download_and_show_code(visit):
    page = visit("xor", "zh-Hant")
    figure, strings = page.locator("#figure-xor-band"), load_strings("zh-Hant")
    inline_height = figure.locator("svg").bounding_box()["height"]
    figure.get_by_role("button", name=strings["script"]["enlarge"]).press("Enter")
    assert page.locator("dialog svg").bounding_box()["height"] > 1.5 * inline_height
    with page.expect_download() as png:
        page.get_by_role("button", name=strings["script"]["download_png"]).click()
    assert png.value.path().read_bytes().startswith(b"\x89PNG")
    page.keyboard.press("Escape")
    expect(figure.locator("> .panels")).to_be_visible()
    with page.expect_download() as svg:
        figure.get_by_role("link", name=strings["block"]["download"]).click()
    assert svg.value.suggested_filename == "xor-band.svg"
    figure.locator("summary").click()
    expect(figure.locator("code")).to_contain_text("def band():")


@pytest.mark.parametrize("width", [360, 1920])
def test_enlarged_panels_do_not_overlap(visit, width):
    page = visit("xor", width=width)
    page.locator("#figure-xor-lines-that-fail .panels").click()
    boxes = [panel.bounding_box() for panel in page.locator("dialog svg").all()]
    assert len(boxes) == 4
    for a, b in pairwise(boxes):
        assert b["x"] >= a["x"] + a["width"] or b["y"] >= a["y"] + a["height"]


def test_back_closes_dialog_before_leaving_page(visit, site):
    page = visit("index")
    page.goto(site.url + get_page_path("en", "xor"))
    panels = page.locator("#figure-xor-band > .panels")
    panels.click()
    scroll_y = page.evaluate("scrollY")
    page.go_back()
    expect(page.locator("dialog")).to_have_count(0)
    assert (page.url, page.evaluate("scrollY")) == (site.url + get_page_path("en", "xor"), scroll_y)
    panels.click()
    page.keyboard.press("Escape")
    page.wait_for_function("history.state === null")
    page.go_back()
    expect(page).to_have_url(site.url)


def test_open_dialog_does_not_affect_printing(visit):
    page = visit("xor")

    def count_pdf_pages():
        return len(re.findall(rb"/Type /Page\b", page.pdf()))

    page_count = count_pdf_pages()
    page.click("#figure-xor-band .panels")
    assert count_pdf_pages() == page_count > 2
    page.emulate_media(media="print")
    expect(page.locator("dialog")).to_be_hidden()
    expect(page.locator("#figure-xor-band > .panels")).to_be_visible()


def test_dialog_fits_a_phone_and_zooms(visit):
    page = visit("xor", width=360)
    page.click("#figure-xor-network .panels")
    box = page.locator("dialog svg").bounding_box()
    assert 0 <= box["x"] < box["x"] + box["width"] <= 360
    page.get_by_role("button", name="Zoom in").click()
    assert page.locator("dialog svg").bounding_box()["width"] == pytest.approx(
        2 * box["width"], abs=2
    )
