"""The site's main features, in WebKit and Firefox."""

import numpy as np
import pytest
from strokes import fit_strokes

from helpers import LANGUAGES
from primer_site.config import load_strings

LANGUAGE = "ja" if "ja" in LANGUAGES else LANGUAGES[0]
STRINGS = load_strings(LANGUAGE)["script"]


def run_example(page, name):
    """Return the example's output."""
    example = f"#example-{name}"
    page.click(f"{example} .primary")
    page.wait_until(
        "find(selector)?.textContent",
        lambda status: status == STRINGS["done"],
        selector=f"{example} .status",
    )
    return page.evaluate(
        "findAll(lines).map((line) => line.textContent).join('')", lines=f"{example} .ran samp"
    )


def measure_orange_fraction(pixels):
    return np.mean(pixels[..., 0] - pixels[..., 2] > 30)


def test_formulas_render_in_the_math_font(page):
    page.open("backpropagation", LANGUAGE)
    page.wait_until(
        "[...document.fonts].some((font) => /Maths/.test(font.family) && font.status === 'loaded')"
    )
    fraction = ".formula mfrac:not([displaystyle])"
    numerator, denominator = page.evaluate(
        "[...find(fraction).children].map((e) => e.getBoundingClientRect())", fraction=fraction
    )
    assert numerator["bottom"] <= denominator["top"]
    assert page.capture_pixels(fraction).min() < 100  # not blank

    fraction_size, numerator_size = page.evaluate(
        """[find(fraction), find(fraction).firstChild]
            .map((e) => parseFloat(getComputedStyle(e).fontSize))""",
        fraction="mfrac[displaystyle=false]",
    )
    assert numerator_size < 0.8 * fraction_size
    display_height, *_, inline_height = page.evaluate(
        """findAll('mo').filter((e) => e.textContent === '⊙')
            .map((e) => e.getBoundingClientRect().height)"""
    )
    assert display_height == pytest.approx(inline_height, abs=1)


@pytest.mark.parametrize(
    ("name", "anchor"), [("one-line", "regression"), ("gradient-descent", "library")]
)
def test_anchor_below_live_figure_stays_in_view(page, name, anchor):
    page.open(name, LANGUAGE, f"#{anchor}")
    page.wait_until(
        """findAll('.live').length === findAll('[data-live]').length
            && (await document.fonts.ready, true)"""
    )
    heading, top_bar, figure = page.evaluate(
        """await nextFrame(), await nextFrame(),
        selectors.map((selector) => find(selector).getBoundingClientRect())""",
        selectors=[f"#{anchor}", "header", ".live"],
    )
    assert figure["bottom"] < 0
    assert top_bar["bottom"] <= heading["top"] < 2 * top_bar["bottom"]


@pytest.mark.skipif(len(LANGUAGES) < 2, reason="the book is built in one language")
def test_language_switch_preserves_scroll_position(page):
    scroll_offset = "-find('#play').getBoundingClientRect().top"
    page.open("xor", LANGUAGES[0])
    page.wait_until("findAll('.live').length")
    page.evaluate(f"scrollBy(0, 150 - {scroll_offset})")
    page.evaluate("find('.languages summary').click(), find('.languages li + li a').click()")
    page.wait_until("find('html')?.lang === code && findAll('.live').length", code=LANGUAGES[1])
    page.wait_until(scroll_offset, lambda offset: 100 < offset < 220)


def test_frame_player_renders(page):
    page.open("gradient-descent", LANGUAGE)
    page.click(".player .primary")
    assert measure_orange_fraction(page.capture_pixels(".player canvas")) > 0


def test_images_follow_color_scheme(page):
    page.open("handwriting", LANGUAGE)
    for _ in ("light", "dark"):
        background = np.median(page.capture_pixels("article p"))
        contrast = np.abs(page.capture_pixels(".panels svg:has(image)") - background).max(axis=2)
        assert 0.03 < np.mean(contrast > 100) < 0.3  # only the strokes differ from the background
        page.click("button.scheme")


@pytest.mark.usefixtures("runtime")
def test_trained_network_recognizes_drawn_digit(page):
    page.open("handwriting", LANGUAGE)
    assert float(run_example(page, "train").split()[-1]) > 0.9
    run_example(page, "weights")
    assert measure_orange_fraction(page.capture_pixels("#example-weights .ran canvas")) > 0.02

    page.draw_strokes("#pad", fit_strokes(4, 80, 10, 10))
    page.wait_for_text("output[name=digit]", "4")
    page.wait_for_text(".pad-whose", STRINGS["pad_networks"]["book_prepare"])


@pytest.mark.usefixtures("runtime")
def test_runs_are_isolated_and_edits_persist(page):
    page.open("install", LANGUAGE)
    page.click("#example-check .tools button:nth-child(2)")
    page.scroll_into_view(".cm-content")
    page.type_text("import os; print(hasattr(os, 'seen')); os.seen = 1; ")
    assert run_example(page, "check").startswith("False\n")
    assert run_example(page, "check").startswith("False\n")
    page.open("install", LANGUAGE)
    page.wait_for_text("#example-check code", "os.seen = 1")


@pytest.mark.usefixtures("runtime")
def test_playground_and_search_work_offline(page, server):
    page.open("install", LANGUAGE)
    page.click(".offline .primary")
    page.wait_for_text("output[name=offline]", STRINGS["offline"]["saved"])
    server.is_offline = True

    page.open("playground", LANGUAGE)
    page.click("[name=train]:enabled")
    page.wait_until("find('[name=epoch]').value.replace(/\\D/g, '') > 300")
    page.click("[name=train]")
    page.wait_for_text("[name=test-accuracy]", "100")
    assert measure_orange_fraction(page.capture_pixels("[data-part=inputs] canvas")) > 0.1

    page.click("form.search")
    page.type_text("XOR")
    page.wait_for_text(".search-results ol", "XOR")
