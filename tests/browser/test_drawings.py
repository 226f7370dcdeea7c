import json
from pathlib import Path

import pytest
from playwright.sync_api import expect
from strokes import fit_strokes

from nnprimer import datasets

from .listings import STRINGS, set_code
from .test_pad import draw_strokes, expect_description, find_prediction, run_example

pytestmark = pytest.mark.usefixtures("runtime")

LABELS = STRINGS["drawings"]
SAMPLE_PATH = Path(__file__).parents[1] / "nnprimer" / "drawings-version-1.json"
SYMBOLS = {"まる": 0, "<b>": 4, "七": 7}
IMPORT_STORE = """await import(
    new URL("files/store.js", document.querySelector("script[src*='page.js']").src))"""


def write_file(page, name, text):
    script = f"async ([n, t]) => ({IMPORT_STORE}).writeFile(n, new TextEncoder().encode(t))"
    page.evaluate(script, [name, text])


def read_file(page, name):
    script = f"async n => new TextDecoder().decode(await ({IMPORT_STORE}).readFile(n))"
    return page.evaluate(script, name)


def add_class(page, name):
    page.locator(".pad-collector form input").fill(name)
    page.locator(".pad-collector form button").click()


def add_drawing(page, name, strokes):
    draw_strokes(page, strokes, ".pad-collector .pad-frame")
    page.locator(".pad-classes button", has_text=name).click()


def expect_count(page, count):
    expect(page.locator(".pad-collector summary")).to_have_text(
        LABELS["review"].format(count=count)
    )


def test_drawn_symbols_become_a_model_that_the_pad_uses(visit):
    page = visit("handwriting", width=360, has_touch=True)
    for name in SYMBOLS:
        add_class(page, name)
    for name, digit in SYMBOLS.items():
        for height in (50, 80):
            add_drawing(page, name, fit_strokes(digit, height, 10, 10))
    expect_count(page, 6)
    set_code(page.locator("#example-copies"), "raise AssertionError('not skipped')")
    assert "symbols.json" in run_example(page, "symbols")
    expect_description(page, "using_file")

    page.reload()
    expect(page.locator(".pad-outputs b")).to_have_text(sorted(SYMBOLS))
    draw_strokes(page, fit_strokes(4, 60, 30, 20))
    expect(find_prediction(page)).to_have_text("<b>")

    write_file(page, "symbols.json", "replaced by text")
    expect_description(page, "unavailable")


def test_two_tabs_edit_a_version_1_file(visit, tmp_path):
    page = visit("handwriting")
    write_file(page, "drawings.json", SAMPLE_PATH.read_text(encoding="utf-8"))
    other = page.context.new_page()
    other.goto(page.url)
    expect_count(other, 3)
    for tab in (page, other):
        draw_strokes(tab, fit_strokes(1, 50, 10, 10), ".pad-collector .pad-frame")
    click_at = """time => void setTimeout(
        () => document.querySelector(".pad-classes [value=unused]").click(), time - Date.now())"""
    click_time = page.evaluate("Date.now() + 500")
    for tab in (page, other):
        tab.evaluate(click_at, click_time)
    expect_count(page, 5)

    collector = page.locator(".pad-collector")
    collector.locator("summary").click()
    collector.locator(".pad-thumbnails button").first.click()
    expect_count(other, 4)
    collector.get_by_role("button", name=STRINGS["undo"]).click()
    expect_count(other, 5)
    expect_count(page, 5)
    name_input = collector.get_by_role("group", name="unused").locator("input")
    name_input.fill("one")
    name_input.press("Enter")
    expect(other.locator(".pad-classes button").last).to_have_text("one")
    page.once("dialog", lambda dialog: dialog.accept())
    collector.get_by_role("button", name=LABELS["delete_class"]).nth(1).click()
    expect_count(page, 4)
    add_class(page, " one ")
    expect(collector.locator(".status")).to_have_text(LABELS["duplicate"])

    path = tmp_path / "drawings.json"
    path.write_text(read_file(page, path.name), encoding="utf-8")
    assert datasets.load_drawings(path)[1].tolist() == ["十", "one", "one", "十"]


def test_invalid_or_full_file_is_not_overwritten(visit):
    page = visit("handwriting")
    sample = json.loads(SAMPLE_PATH.read_bytes())
    full = sample | {"classes": list("abcdefghijklmnopqrst"), "drawings": []}
    for key, text in [
        ("damaged", "{"),
        ("newer", json.dumps(sample | {"version": 2})),
        ("limit", json.dumps(full)),
    ]:
        write_file(page, "drawings.json", text)
        add_class(page, "new")
        message = LABELS[key].format(file="drawings.json", classes=20, drawings=2000, megabytes=20)
        expect(page.locator(".pad-collector .status")).to_have_text(message)
        assert read_file(page, "drawings.json") == text

    page.evaluate("() => { IDBObjectStore.prototype.put = () => { throw new Error() } }")
    add_drawing(page, "a", fit_strokes(1, 50, 10, 10))
    expect(page.locator(".pad-collector .status.wrong")).to_contain_text("drawings.json")
    expect(page.locator(".pad-collector .pad-placeholder")).to_be_hidden()  # the drawing is kept
