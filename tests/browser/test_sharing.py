"""End to end: on a phone with no network, a table and drawings become models for a friend."""

from types import SimpleNamespace

import pytest
from playwright.sync_api import expect
from strokes import fit_strokes

from helpers import get_page_path, require_languages
from http_server import serve_directory
from nnprimer import Classifier

from .listings import TABLES, add_file, download_file, find_listing, get_code, run_listing
from .test_offline import DisconnectableHandler, save_copy
from .test_try import open_model, submit_form

PHONE = {"has_touch": True, "is_mobile": True, "locale": "ja-JP"}
SYMBOL_DIGITS = {"まる": 0, "ぼう": 1, "かぎ": 7}  # the strokes that stand in for each symbol


@pytest.fixture
def offline_phone(browser, site, runtime):
    require_languages("ja")
    with (
        serve_directory(site.directory.parent, DisconnectableHandler) as server,
        browser.new_context(viewport={"width": 360, "height": 740}, **PHONE) as context,
    ):
        server.is_offline, server.requested_paths = False, []
        page, errors = context.new_page(), []
        page.on("pageerror", lambda error: errors.append(error))
        phone = SimpleNamespace(
            page=page,
            open_page=lambda name, language: page.goto(server.url + get_page_path(language, name)),
        )
        save_copy(phone, "ja")
        server.is_offline = True
        context.new_cdp_session(page).send("Network.clearBrowserCache")
        yield phone
    assert errors == []


def draw_by_touch(canvas, strokes):
    """The coordinates of `strokes` are percentages of the canvas's size."""
    canvas.evaluate("canvas => canvas.scrollIntoView({block: 'center', behavior: 'instant'})")
    box, session = canvas.bounding_box(), canvas.page.context.new_cdp_session(canvas.page)
    scale = box["width"] / 100
    for stroke in strokes:
        for index, (x, y) in enumerate(stroke):
            point = {"x": box["x"] + x * scale, "y": box["y"] + y * scale}
            event = {"type": "touchMove" if index else "touchStart", "touchPoints": [point]}
            session.send("Input.dispatchTouchEvent", event)
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def assert_no_horizontal_overflow(page):
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def train_table_model(phone):
    phone.open_page("install", "ja")
    add_file(phone.page, "天気.csv", (TABLES / "weather-cp932.csv").read_bytes())
    listing = find_listing(phone.page, "install.table")
    code = get_code(listing).replace('read_table("sample', 'read_table("天気')
    output = run_listing(listing, code.replace('"fruit"', '"天気"'), "ja")
    assert "cp932" in output
    assert "\nUserWarning: column" in output  # with no path or source line of the library
    assert_no_horizontal_overflow(phone.page)
    return download_file(phone.page, "my-model.json")


def train_symbol_model(phone):
    phone.open_page("handwriting", "ja")
    collector = phone.page.locator(".pad-collector")
    for name in SYMBOL_DIGITS:
        collector.locator("form input").fill(name)
        collector.locator("form button").tap()
    for name, digit in SYMBOL_DIGITS.items():
        for height in (50, 80):
            draw_by_touch(collector.locator(".pad-canvas"), fit_strokes(digit, height, 10, 10))
            collector.locator(".pad-classes button", has_text=name).tap()
    expect(collector.locator("summary")).to_contain_text("6")
    listing = find_listing(phone.page, "handwriting.symbols")
    assert "symbols.json" in run_listing(listing, language="ja")
    assert_no_horizontal_overflow(phone.page)


def assert_recognizes_symbols(page):
    for name, digit in SYMBOL_DIGITS.items():
        page.locator(".pad-clear").tap()
        draw_by_touch(page.locator(".pad-canvas"), fit_strokes(digit, 60, 30, 20))
        expect(page.locator("output[name=digit]")).to_have_text(name)
    assert_no_horizontal_overflow(page)


def test_offline_phone_makes_models_that_a_fresh_browser_uses(offline_phone, visit, tmp_path):
    (tmp_path / "table.json").write_bytes(table_model := train_table_model(offline_phone))
    train_symbol_model(offline_phone)

    page = offline_phone.page
    offline_phone.open_page("try", "ja")
    expect(page.locator(".try-stored button")).to_have_text(["my-model.json", "symbols.json"])
    page.get_by_role("button", name="symbols.json").tap()
    expect(page.locator(".pad-canvas")).to_be_visible(timeout=120_000)
    assert_recognizes_symbols(page)
    with page.expect_download() as download:
        page.locator(".try-share a[download]").tap()

    friend_page = visit("try", "ja", width=360, **PHONE)
    open_model(friend_page, "symbols.json", download.value.path().read_bytes())
    assert_recognizes_symbols(friend_page)

    open_model(friend_page, "my-model.json", table_model)
    model = Classifier.load(tmp_path / "table.json")
    row = {column.name: str(column.median) for column in model.encoder_.columns_}
    row |= {"気温(℃)": "１８．５", "雨量(mm)": ""}
    submit_form(friend_page, row.values())
    expect(friend_page.locator(".try-result strong")).to_have_text(model.predict(row))
    expect(friend_page.locator(".try-probabilities")).to_contain_text(
        f"{model.predict_proba(row).max():.1%}"
    )
    assert_no_horizontal_overflow(friend_page)
