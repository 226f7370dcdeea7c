"""From opening a chapter to its first result, beside stock Pyodide with NumPy's wheel.

Both open the same page in the same browser, with their files in its cache, and run the same
example in a worker.
"""

import gzip
import shutil
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

from playwright.sync_api import sync_playwright
from timing import print_result

from primer_site.editions import chromium
from primer_site.files import write_atomically
from primer_site.paths import ROOT
from primer_site.runtime import third_party, wheel

sys.path.append(str(ROOT / "tests"))
from http_server import build_and_serve

STOCK_FILES = [*third_party.PYODIDE_FILES, "python_stdlib.zip", "pyodide-lock.json"]
STOCK_WORKER = """import { loadPyodide } from "./pyodide.mjs";
onmessage = async ({ data: { wheels, code } }) => {
  const pyodide = await loadPyodide();
  await pyodide.loadPackage(wheels.map((name) => new URL(name, location.href).href));
  pyodide.runPython(code);
  postMessage("done");
};"""
RUN_STOCK = """wheels => new Promise(done => {
    const worker = new Worker("../stock/worker.js", { type: "module" });
    worker.onmessage = () => done();
    const code = document.querySelector("[data-kind=example] .highlight").dataset.copy;
    worker.postMessage({ wheels, code });
})"""
RUN_PRIMER = """() => new Promise(done => {
    const listing = document.querySelector("[data-kind=example]");
    const status = listing.querySelector(".status");
    new MutationObserver(() => status.textContent === "Done." && done())
        .observe(status, { childList: true });
    listing.querySelector(".primary").click();
})"""


def publish_stock_pyodide(directory):
    """Publishes it as it comes. Returns the wheels' names, and what a first visit downloads."""
    stock = third_party.fetch_third_party() / "stock"
    wheels = [*stock.glob("*.whl"), wheel.build_wheel()]
    files = [*(stock / name for name in STOCK_FILES), *wheels]
    write_atomically(directory / "worker.js", STOCK_WORKER)
    for file in files:
        shutil.copy(file, directory)
    download_bytes = sum(len(gzip.compress(file.read_bytes())) for file in files[:-1])
    return [file.name for file in wheels], download_bytes


def compare_startup(page, site, round_count=7):
    wheels, stock_bytes = publish_stock_pyodide(site.directory / "stock")

    def run_trial(*script):
        # A returning reader has this flag. It would start our worker during the stock trial too.
        page.goto(f"{site.url}wheels/")
        statement = (
            "setItem('primer:python', 'yes')" if script == (RUN_PRIMER,) and sizes else "clear()"
        )
        page.evaluate(f"localStorage.{statement}")
        start = time.perf_counter()
        page.goto(f"{site.url}xor/")
        page.evaluate(*script)
        seconds = time.perf_counter() - start
        page.goto("about:blank")
        page.wait_for_timeout(1000)  # so that the next does not pay for ending this one's worker
        return seconds

    run_primer, stock = partial(run_trial, RUN_PRIMER), partial(run_trial, RUN_STOCK, wheels)
    sizes = []
    page.on(
        "response", lambda r: "/runtime/" in r.url and sizes.append(r.headers["content-length"])
    )
    run_primer()
    stock()
    print(f"first download: {sum(map(int, sizes)) / 1e6:.2f} MB; stock {stock_bytes / 1e6:.2f} MB")
    primer_time, stock_time = map(
        min, zip(*[(run_primer(), stock()) for _ in range(round_count)], strict=True)
    )
    print_result(
        "from opening a chapter to its first result", primer_time, stock_pyodide=stock_time
    )

    page.goto(f"{site.url}xor/")
    page.evaluate(RUN_PRIMER)
    latencies = []
    for _ in range(round_count):
        page.reload()
        page.wait_for_timeout(4000)  # a paragraph's reading
        start = time.perf_counter()
        page.evaluate(RUN_PRIMER)
        latencies.append(time.perf_counter() - start)
    print(f"first Run, after reading a while: {min(latencies):.3f} to {max(latencies):.3f} s")


def main():
    with tempfile.TemporaryDirectory() as directory, sync_playwright() as playwright:
        launch = partial(playwright.chromium.launch_persistent_context, Path(directory, "profile"))
        with (
            build_and_serve(Path(directory)) as site,
            launch(**chromium.get_launch_options()) as context,
        ):
            compare_startup(context.new_page(), site)
