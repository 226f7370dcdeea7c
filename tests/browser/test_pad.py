import json
import time
from functools import partial
from pathlib import Path

import pytest
from playwright.sync_api import expect
from strokes import fit_strokes

from .listings import STRINGS, click_button, find_examples, run_listing, set_code

pytestmark = pytest.mark.usefixtures("runtime")


LABELS, NETWORK_LABELS = STRINGS["pad"], STRINGS["pad_networks"]
CONSTANT_LAYERS = "layers = [(np.zeros((784, 10)), np.eye(10)[{}])]"


def draw_strokes(page, strokes, selector="#pad"):
    """Draw with the mouse. Coordinates are percentages of the pad's size."""
    # Centred, because the sticky header can cover a canvas that is within the viewport.
    page.locator(f"{selector} .pad-canvas").evaluate("c => c.scrollIntoView({block: 'center'})")
    box = page.locator(selector).bounding_box()
    for stroke in strokes:
        for index, (x, y) in enumerate(stroke):
            page.mouse.move(box["x"] + x * box["width"] / 100, box["y"] + y * box["height"] / 100)
            if index == 0:
                page.mouse.down()
        page.mouse.up()


def find_prediction(page):
    return page.locator("output[name=digit]")


def test_pad_loads_on_first_stroke_and_keeps_it_across_retry(visit):
    page = visit("handwriting", fragment="#pad")
    expect(page.locator("#pad")).to_be_in_viewport()
    assert not [r.url for r in page.responses if "pad.json" in r.url or "/runtime/" in r.url]

    pending_routes = []
    page.route("**/pad.json", lambda route: pending_routes.append(route))
    draw_strokes(page, fit_strokes(4, 80, 10, 10))
    expect(page.locator(".pad-block .status")).to_have_text(LABELS["loading"])
    pending_routes[0].abort()
    expect(page.locator(".pad-block .status")).to_contain_text(STRINGS["failed"])
    page.unroute("**/pad.json")
    page.get_by_role("button", name=LABELS["retry"]).click()
    expect(find_prediction(page)).to_have_text("4")
    expect(page.locator(".pad-outputs .predicted b")).to_have_text("4")

    page.locator(".pad-clear").click()
    expect(find_prediction(page)).to_be_empty()
    draw_strokes(page, fit_strokes(2, 20, 80, 75))
    expect(find_prediction(page)).to_have_text("2")

    page.locator(".pad-tests button").nth(7).focus()
    page.keyboard.press("Enter")
    expect(find_prediction(page)).to_have_text("7")
    draw_strokes(page, fit_strokes(0, 60, 5, 5))  # replaces the test image
    expect(find_prediction(page)).to_have_text("0")


def test_touch_draws_without_scrolling(visit):
    page = visit("handwriting", width=360, has_touch=True, is_mobile=True)
    page.locator("#pad").scroll_into_view_if_needed()
    box = page.locator("#pad").bounding_box()
    send_touch = partial(page.context.new_cdp_session(page).send, "Input.dispatchTouchEvent")
    for index, (x, y) in enumerate(fit_strokes(3, 180, box["x"] + 40, box["y"] + 40)[0]):
        event_type = "touchMove" if index else "touchStart"
        send_touch({"type": event_type, "touchPoints": [{"x": x, "y": y}]})
    send_touch({"type": "touchEnd", "touchPoints": []})
    expect(find_prediction(page)).to_have_text("3")
    assert page.locator("#pad").bounding_box() == box

    # A fast stroke must not start a fling gesture, which would consume the next tap.
    for _ in range(3):
        start_time = time.time()
        for step in range(6):
            point = {"x": box["x"] + 99, "y": box["y"] + 20 + 40 * step}
            event = {"type": "touchMove" if step else "touchStart", "touchPoints": [point]}
            send_touch({**event, "timestamp": start_time + 0.008 * step})
        end_event = {"type": "touchEnd", "touchPoints": [], "timestamp": start_time + 0.045}
        send_touch(end_event)
        page.locator(".pad-clear").tap()
        expect(page.locator("#pad .pad-placeholder")).to_be_visible(timeout=5000)


def run_example(page, name, code=None):
    return run_listing(page.locator(f"#example-{name}"), code)


def expect_description(page, key, title=""):
    page.locator(".pad-whose").scroll_into_view_if_needed()
    text = NETWORK_LABELS[key].replace("{title}", title).partition("{")[0]
    expect(page.locator(".pad-whose")).to_contain_text(text)


def test_pad_names_its_run_and_keeps_it_after_reload(visit):
    page = visit("handwriting")
    expect_description(page, "untrained")
    draw_strokes(page, fit_strokes(0, 80, 10, 10))
    expect(find_prediction(page)).to_have_text("0")
    run_example(page, "train", CONSTANT_LAYERS.format(5))
    expect_description(page, "using_run", "Train it")
    expect_description(page, "book_prepare")
    expect(find_prediction(page)).to_have_text("5")

    for name in ("weights", "mistakes", "shifted"):
        set_code(page.locator(f"#example-{name}"), "pass")
    run_example(page, "copies", CONSTANT_LAYERS.format(6))
    expect(find_prediction(page)).to_have_text("6")
    run_example(page, "train")
    expect_description(page, "other_run", "Train it")
    expect(find_prediction(page)).to_have_text("6")

    page.reload()
    expect_description(page, "using_run", "Why your hand is harder")
    draw_strokes(page, fit_strokes(0, 80, 10, 10))
    expect(find_prediction(page)).to_have_text("6")
    for index, answer in [(0, "0"), (1, "5")]:
        page.locator("[name=pad-network]").select_option(index=index)
        expect(find_prediction(page)).to_have_text(answer)

    run_example(page, "train", "1 / 0")
    expect_description(page, "unfinished", "Train it")
    expect_description(page, "edited", "Train it")
    expect(find_prediction(page)).to_have_text("5")


def test_renamed_functions_are_named_and_loops_can_be_stopped(visit):
    page = visit("handwriting")
    status = page.locator(".pad-block .status")
    draw_strokes(page, fit_strokes(0, 80, 10, 10))
    set_code(page.locator("#example-forward"), "def predict(layers, X): pass")
    run_example(page, "train", CONSTANT_LAYERS.format(5))
    expect(status).to_have_text(NETWORK_LABELS["missing"].format(names="forward"))
    expect(find_prediction(page)).to_be_empty()

    set_code(page.locator("#example-forward"), "def forward(layers, X):\n    while True: pass")
    expect_description(page, "edited", "Three changes to the trainer")
    run_example(page, "train")
    expect(status).to_contain_text(LABELS["slow"])
    page.locator(".pad-clear").click()
    status.get_by_role("button", name=STRINGS["stop"]).click()
    expect(status.get_by_role("button", name=STRINGS["stop"])).to_be_hidden()

    for name in ("weights", "mistakes", "shifted"):
        set_code(page.locator(f"#example-{name}"), "pass")
    run_example(page, "prepare", "def preprocess(points): pass")
    expect(status).to_have_text(NETWORK_LABELS["missing"].format(names="prepare"))


def test_run_record_version_1_is_restored(visit):
    page = visit("handwriting")
    expect_description(page, "using_book")
    page.evaluate(
        """record => new Promise(resolve => {
            localStorage.setItem("primer:pad-network", "run:handwriting.train");
            indexedDB.open("primer-pad").onsuccess = ({target}) => {
                const transaction = target.result.transaction("runs", "readwrite");
                transaction.objectStore("runs").put(record);
                transaction.oncomplete = () => resolve();
            };
        })""",
        json.loads(Path(__file__).with_name("pad-run-version-1.json").read_bytes()),
    )
    page.reload()
    expect_description(page, "using_run", "Train it")
    draw_strokes(page, fit_strokes(0, 80, 10, 10))
    expect(find_prediction(page)).to_have_text("2")


def test_pad_shares_worker_but_is_isolated_from_runs(visit):
    page = visit("handwriting")
    first, second, *_ = find_examples(page)
    patch_numpy = "import time, numpy as np\nnp.hypot = None\nprint('started')\ntime.sleep(3)"
    set_code(first, f"{patch_numpy}\nlayers = [np.eye(10)[5]]\ndef forward(a, X): return a")
    draw_strokes(page, fit_strokes(0, 80, 10, 10))
    expect(find_prediction(page)).to_have_text("0")

    click_button(first, "run")
    expect(first.locator(".ran")).to_contain_text("started")
    # This request is handled after the run, and before its network is serialized.
    page.locator(".pad-tests button").first.click()
    expect(find_prediction(page)).to_have_text("5")
    assert run_listing(second, "print(np.hypot)") == "None\n"
    assert len(page.workers) == 1


def test_mnist_snapshot_is_compressed(visit):
    page = visit("handwriting")
    first = find_examples(page)[0]
    run_listing(first)
    # Wait for the run's snapshot, and then for the idle preload's, so that neither is counted.
    for delay_ms in (0, 250 + 100):
        page.workers[0].evaluate("ms => new Promise(done => setTimeout(done, ms))", delay_ms)
    # Count the bytes that the worker copies into snapshot blocks.
    page.workers[0].evaluate("""() => {
        const {slice} = Int32Array.prototype;
        self.copiedBytes = 0;
        Int32Array.prototype.slice = function () {
            self.copiedBytes += this.byteLength;
            return slice.call(this);
        };
    }""")
    run_listing(first)
    assert 0 < page.workers[0].evaluate("copiedBytes") < 30e6  # the images are 63 MB uncompressed
