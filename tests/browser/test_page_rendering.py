"""A page's content on screen, without JavaScript, and in print."""

import re

import pytest
from playwright.sync_api import expect

from helpers import LANGUAGES, get_page_path, run_python
from primer_site.config import load_strings

from .language_menu import switch_language


def assert_all_visible(elements):
    assert elements.filter(visible=True).count() == elements.count() > 0


@pytest.mark.parametrize("language", LANGUAGES)
def test_chapter_renders_and_copied_code_runs(visit, site, language):
    page = visit("xor", language, "#code")
    for selector in [".formula math", "#figure-xor-band svg", "#figure-xor-network svg"]:
        expect(page.locator(selector).first).to_be_visible()
    expect(page.locator("#figure-xor-network svg")).to_contain_text("b = −1.5")
    assert page.evaluate("document.fonts.load('1em Book Maths').then(fonts => fonts.length)") == 1

    other_language = LANGUAGES[LANGUAGES.index(language) - 1]
    if other_language != language:
        switch_language(page, other_language)
    expect(page).to_have_url(f"{site.url}{get_page_path(other_language, 'xor')}#code")
    copy_label = load_strings(other_language)["script"]["copy"]
    page.locator('[data-name="xor.network"]').get_by_role("button", name=copy_label).click()
    assert run_python("-c", page.evaluate("navigator.clipboard.readText()")).stdout == "[0 1 1 0]\n"


def test_content_renders_without_javascript(visit):
    page = visit("xor", "ja", width=360, java_script_enabled=False)
    for selector in ["math:not(details *)", ".panels svg", ".output", "table"]:
        assert_all_visible(page.locator(selector))
    switch_language(page, "en")
    expect(page.locator("html")).to_have_attribute("lang", "en")
    page.click("label.menu")
    expect(page.locator(".contents a").first).to_be_visible()


def test_404_page_links_to_every_language(visit, site):
    page = visit("no/such/page", "ja")
    assert [response.url for response in page.responses if not response.ok] == [page.url]
    for language in LANGUAGES:
        link = page.locator(f"article [lang={language}] a")
        assert link.evaluate("link => link.href") == site.url + get_page_path(language, "index")


def test_print_uses_static_figures_and_light_theme(visit):
    page = visit("xor", color_scheme="dark")
    page.emulate_media(media="print")
    assert_all_visible(page.locator(".panels"))
    assert page.locator("button:visible, input:visible, .live:visible").count() == 0
    assert (
        page.evaluate("getComputedStyle(document.querySelector('h1')).color") == "rgb(28, 36, 48)"
    )


@pytest.mark.parametrize(("language", "font"), [("ja", "JP"), ("zh-Hant", "TC"), ("zh-Hans", "SC")])
def test_each_cjk_language_has_its_font(visit, language, font):
    page = visit("glossary")
    family = page.locator(f".term [lang={language}]").first.evaluate(
        "e => getComputedStyle(e).fontFamily"
    )
    assert re.findall(r"Noto Sans CJK (\w+)", family) == [font]
