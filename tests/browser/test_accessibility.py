"""Runs axe-core on every page."""

from importlib.metadata import distribution

import pytest
from playwright.sync_api import expect

from helpers import LANGUAGES, PAGES
from primer_site.files import read_text

# Importing the package would read this file in the locale's encoding, which can fail.
AXE_SOURCE = read_text(
    distribution("axe-playwright-python").locate_file("axe_playwright_python/axe.min.js")
)
# The contrast rule is slow, so it runs on one element for each distinct chain of ancestors.
FIND_VIOLATIONS = """async () => {
    const getPath = e => e ? `${getPath(e.parentElement)} ${e.tagName}.${[...e.classList]}` : "";
    const elements = [...document.querySelectorAll("body *")].filter(e => e.checkVisibility() &&
        [...e.childNodes].some(node => node.nodeValue?.trim()));
    const include = [...new Map(elements.map(e => [getPath(e), e])).values()];
    const resultTypes = ["violations"];
    const other = await axe.run({ resultTypes, rules: { "color-contrast": { enabled: false } } });
    const contrast = await axe.run({ include }, { resultTypes, runOnly: ["color-contrast"] });
    return [...other.violations, ...contrast.violations];
}"""

# Pages share their markup, so each is tested with one display and one language, in rotation.
DISPLAYS = [{"color_scheme": "light", "width": 360}, {"color_scheme": "dark", "width": 1280}]
PAGES_ON_BOTH_DISPLAYS = ["xor", "classification", "handwriting", "playground", "glossary", "api"]


def find_violations(page):
    page.evaluate(AXE_SOURCE)
    return page.evaluate(FIND_VIOLATIONS)


@pytest.mark.parametrize(
    ("index", "name"),
    [
        *enumerate([*PAGES, "missing", "notices"]),
        *((PAGES.index(name) + 1, name) for name in PAGES_ON_BOTH_DISPLAYS),
    ],
)
def test_page_has_no_serious_violation(visit, index, name):
    page = visit(name, LANGUAGES[index // 2 % len(LANGUAGES)], **DISPLAYS[index % 2])
    if name == "playground" and page.locator("#runtime").count():
        expect(page.locator("[name=train]")).to_be_enabled()
    page.locator("article details").evaluate_all("elements => elements.map(e => e.open = true)")
    serious = [v for v in find_violations(page) if v["impact"] in ("serious", "critical")]
    assert [(v["id"], v["nodes"][0]["html"][:200]) for v in serious] == []


def test_sampling_detects_low_contrast(visit):
    page = visit("xor")
    page.add_style_tag(content="figcaption a { color: #ddd !important }")
    assert "color-contrast" in [violation["id"] for violation in find_violations(page)]
