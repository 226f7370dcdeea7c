"""The page's other latencies, at one and ten times the usual size, with and without throttling."""

import sys
import tempfile
import threading
import time
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path

import numpy as np
import psutil
from playwright.sync_api import expect, sync_playwright
from timing import measure_seconds

from primer_site.editions import chromium
from primer_site.paths import ROOT

sys.path.append(str(ROOT / "tests"))
from browser import listings

from http_server import build_and_serve

PICTURE = """from nnprimer import Classifier, datasets, plot
X, t = datasets.moons(n={row_count})
plot.regions(Classifier(hidden=(8,), epochs=5).fit(X, t), X, t)"""
RUN = """listing => new Promise(done => {
    const [button, start] = [listing.querySelector(".primary"), performance.now()];
    button.click();
    new MutationObserver(() => button.textContent === "Run" && done(performance.now() - start))
        .observe(button, { childList: true });
})"""
QUERY = "the loss of a hidden layer with one step and sum"
PASTE = """(box, text) => {
    box.value = text;
    box.dispatchEvent(new Event("input", { bubbles: true }));
}"""
AWAIT_DIGIT = """() => { window.latency = new Promise(done => addEventListener("pointerup", () => {
    const [digit, start] = [document.querySelector("output[name=digit]"), performance.now()];
    new MutationObserver(() => digit.value && done(performance.now() - start))
        .observe(digit, { childList: true });
}, { capture: true, once: true })) }"""


@contextmanager
def throttle_cpu():
    """Suspend the renderers for 15 ms of every 20. DevTools' throttling skips workers."""
    pages = []
    for child in psutil.Process().children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            pages += [child] if "--type=renderer" in " ".join(child.cmdline()) else []
    stop_event = threading.Event()

    def suspend_periodically():
        while not stop_event.is_set():
            for action, seconds in [
                (psutil.Process.suspend, 0.015),
                (psutil.Process.resume, 0.005),
            ]:
                for page in pages:
                    with suppress(psutil.NoSuchProcess):
                        action(page)
                time.sleep(seconds)

    (thread := threading.Thread(target=suspend_periodically)).start()
    try:
        yield
    finally:
        stop_event.set()
        thread.join()


def measure_plot(page, row_count):
    block = listings.find_examples(page)[0]
    listings.run_listing(block, PICTURE.format(row_count=row_count))
    return block.evaluate(RUN) / 1000


def measure_example(page, name):
    """Time the example, after those above it have run."""
    blocks = listings.find_examples(page)
    index = [block.get_attribute("data-name") for block in blocks].index(name)
    listings.run_listing(blocks[index - 1])
    return blocks[index].evaluate(RUN) / 1000


def measure_pad(page, lap_count):
    """The second of two rings, since the first touch also starts Python."""
    page.locator("#pad").scroll_into_view_if_needed()
    for _ in range(2):
        page.get_by_role("button", name="Clear").click()
        box = page.locator("#pad").bounding_box()
        page.evaluate(AWAIT_DIGIT)
        for index, angle in enumerate(np.linspace(0, 2 * np.pi * lap_count, 20 * lap_count)):
            page.mouse.move(
                box["x"] + 120 + 60 * np.sin(angle), box["y"] + 120 - 90 * np.cos(angle)
            )
            if index == 0:
                page.mouse.down()
        page.mouse.up()
        latency = page.evaluate("latency")
    return latency / 1000


def measure_search(page, word_count):
    query = " ".join(QUERY.split()[-word_count:])
    box, status = page.get_by_role("searchbox"), page.locator(".search-results [role=status]")
    return measure_seconds(lambda: (box.fill(query), expect(status).not_to_be_empty()))


def measure_table_import(page, row_count):
    numbers = np.random.default_rng(0).normal(size=(row_count, 8)).round(3)
    lines = ["\t".join([*map(str, row), "ab"[int(row[0] > 0)]]) for row in numbers]
    expect(page.locator("[name=train]")).to_be_enabled()
    box = page.locator("textarea[name=table]")
    box.evaluate("box => box.closest('details').open = true")
    cell = page.locator(".playground td", has_text=str(numbers[1, 1])).first
    return measure_seconds(lambda: (box.evaluate(PASTE, "\n".join(lines)), cell.wait_for()))


def measure_training(page, row_count):
    measure_table_import(page, row_count)
    page.click("[name=use]")
    expect(page.locator("[name=data]")).to_have_value("own")
    reached = "document.querySelector('[name=epoch]').value >= 100"
    return measure_seconds(lambda: (page.click("[name=train]"), page.wait_for_function(reached)))


SCENARIOS = [
    ("Run again: fit and draw 400 points", "xor", measure_plot, [400, 4000]),
    ("Run: train on MNIST", "handwriting", measure_example, ["handwriting.train"]),
    ("Run: train on distorted copies", "handwriting", measure_example, ["handwriting.copies"]),
    ("the pad, from lifting the pen", "handwriting", measure_pad, [1, 10]),
    ("first search, of one word", "xor", measure_search, [1, 10]),
    ("playground: read 500 rows", "playground", measure_table_import, [500, 5000]),
    ("playground: 100 epochs on them", "playground", measure_training, [500, 5000]),
]


def main():
    expect.set_options(timeout=120_000)
    with (
        tempfile.TemporaryDirectory() as directory,
        build_and_serve(Path(directory)) as site,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(**chromium.get_launch_options())
        context = browser.new_context()
        for name, page_name, measure, sizes in SCENARIOS:
            seconds = []
            for throttle in (nullcontext, throttle_cpu):
                for size in sizes:
                    with context.new_page() as page:
                        page.goto(f"{site.url}{page_name}/")
                        with throttle():
                            seconds.append(measure(page, size))
                        page.evaluate("localStorage.clear()")
            print(f"{name:<40}", *(f"{s:7.3f} s" for s in seconds), flush=True)
