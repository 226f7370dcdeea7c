"""Site navigation: the language menu, colour scheme, drawer, focus and table of contents."""

import re

import pytest
from playwright.sync_api import expect

from helpers import get_page_path
from primer_site.editions import chromium

from .language_menu import switch_language

GET_TOP = "element => element.getBoundingClientRect().top"
DISTANCE_TO_BOTTOM = "document.documentElement.scrollHeight - scrollY - innerHeight"


@pytest.mark.parametrize(
    ("name", "selector"),
    [
        ("glossary", "#term-epoch"),
        ("api", "[id='nnprimer.Network.trace']"),
        ("xor", "#exercise-parity"),
    ],
)
def test_language_switch_preserves_scroll_position(visit, name, selector):
    page = visit(name, width=360)
    page.locator(selector).evaluate("e => scrollBy(0, e.getBoundingClientRect().top - 100)")
    switch_language(page, "ja")
    assert 20 < page.locator(selector).evaluate(GET_TOP) < 200


def test_language_switch_at_bottom_stays_at_bottom(visit):
    page = visit("xor", fragment="#problem", width=360)
    page.evaluate("scrollTo(0, 1e6)")
    switch_language(page, "ja")
    assert page.evaluate(DISTANCE_TO_BOTTOM) < 200


def test_language_switch_links_to_current_section(visit):
    page = visit("xor", fragment="#problem")
    page.evaluate("document.getElementById('third').scrollIntoView()")
    switch_language(page, "ja")
    expect(page).to_have_url(re.compile(r"/ja/xor/#third$"))


def test_dark_mode_recolors_figures_and_persists(visit):
    page = visit("xor")
    get_fill = "getComputedStyle(document.querySelector('#figure-xor-band text')).fill"
    light_fill = page.evaluate(get_fill)
    page.get_by_role("button", name="Dark mode").press("Space")
    page.reload()
    assert (light_fill, page.evaluate(get_fill)) == ("rgb(28, 36, 48)", "rgb(226, 230, 236)")


def test_back_forward_cache_restores_scheme_and_closes_menu(browser, site):
    with browser.browser_type.launch(
        **chromium.get_launch_options(),
        ignore_default_args=["--disable-back-forward-cache"],
    ) as caching_browser:
        page = caching_browser.new_page()
        page.goto(site.url + get_page_path("en", "xor"))
        page.evaluate("window.isCached = true")
        switch_language(page, "ja")
        page.click("button.scheme")
        page.evaluate("history.back()")
        page.wait_for_function("window.isCached && document.body.dataset.scheme === 'dark'")
        assert page.evaluate("document.querySelector('.languages').open") is False
        assert page.evaluate("document.querySelector('.scheme').ariaPressed") == "true"


def test_drawer_is_keyboard_accessible(visit):
    page = visit("index", width=360)
    page.get_by_role("button", name="Contents").press("Enter")
    page.keyboard.press("Escape")
    expect(page.locator(".contents a").first).to_be_hidden()
    for key in ["Enter", "Tab", "Enter"]:
        page.keyboard.press(key)
    expect(page).to_have_url(re.compile("/perceptron/$"))


def test_top_bar_never_obscures_focus(visit):
    page = visit("xor")
    page.locator("footer a").first.focus()
    bar_height = page.locator("header").bounding_box()["height"]
    for _ in range(40):
        page.keyboard.press("Shift+Tab")
        if page.locator("article :focus").count():
            assert page.locator(":focus").evaluate(GET_TOP) >= bar_height


def test_contents_highlight_current_section(visit):
    page = visit("xor", fragment="#code")
    expect(page.locator(".md-nav__link--active")).to_have_attribute("href", "#code")
