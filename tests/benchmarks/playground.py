"""The playground in Chromium: how soon it has learned the spirals, and how smoothly it trains."""

import sys
import tempfile
from itertools import pairwise
from pathlib import Path

from playwright.sync_api import sync_playwright
from timing import print_result

from primer_site.editions import chromium
from primer_site.paths import ROOT

sys.path.append(str(ROOT / "tests"))
from http_server import build_and_serve

# TensorFlow Playground trains for one epoch in each frame of animation. On our spirals, its engine
# needs about this many at its best setting, so these frames are the least time that it can take.
PEER_EPOCHS = 170
LARGEST_NETWORK = "&hidden=32,32,32,32,32,32"

# Presses Train as soon as it can be pressed. The times are in seconds since the page was opened.
AUTO_TRAIN_SCRIPT = """
const findField = (name) => document.querySelector(`.playground [name=${name}]`);
const waitUntil = async (test) => {
    while (!test()) await new Promise((resume) => setTimeout(resume, 4));
    return performance.now() / 1000;
};
window.times = (async () => {
    const ready = await waitUntil(() => findField("train")?.matches(":enabled"));
    findField("train").click();
    return [ready, await waitUntil(() => parseFloat(findField("test-accuracy").value) >= 97)];
})();
"""
FRAME_TIMES = """async (count) => {
    const times = [];
    while (times.length <= count) times.push(await new Promise(requestAnimationFrame));
    return times.map((time) => (time - times[0]) / 1000);
}"""


def measure_training_time(page, url):
    page.goto("about:blank")
    page.goto(url)
    return page.evaluate("times")


def measure_frame_rate(page, name):
    before = int(page.locator("[name=epoch]").text_content())
    times = page.evaluate(FRAME_TIMES, 120)
    epochs = (int(page.locator("[name=epoch]").text_content()) - before) / times[-1]
    longest = 1000 * max(after - before for before, after in pairwise(times))
    print(
        f"{name}: {epochs:.0f} epochs/s, {120 / times[-1]:.0f} frames/s, longest {longest:.0f} ms"
    )


def run_benchmark(page, site_url):
    peer = page.evaluate(FRAME_TIMES, PEER_EPOCHS)[-1]
    page.add_init_script(f"if (location.hash) {{ {AUTO_TRAIN_SCRIPT} }}")
    url = f"{site_url}playground/#data=spirals"
    measure_training_time(page, url)  # the first visit, which fills the browser's cache
    ready, trained = min(
        (measure_training_time(page, url) for _ in range(5)), key=lambda times: times[1]
    )
    print_result("spirals, return visit: opening to 97%", trained, tensorflow_playground=peer)
    print_result("spirals: Train to 97%", trained - ready, tensorflow_playground=peer)
    measure_frame_rate(page, "spirals 8-8-8")
    ready, trained = measure_training_time(page, url + LARGEST_NETWORK)
    print_result("the largest network: Train to 97%", trained - ready)
    measure_frame_rate(page, "the largest network")


def main():
    with (
        tempfile.TemporaryDirectory() as directory,
        build_and_serve(Path(directory)) as site,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(**chromium.get_launch_options())
        run_benchmark(browser.new_page(viewport={"width": 1280, "height": 720}), site.url)
