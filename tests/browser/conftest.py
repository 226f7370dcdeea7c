import pytest
from playwright.sync_api import expect, sync_playwright

from helpers import get_page_path, skip_or_fail
from primer_site.editions import chromium

# Optimising Pyodide's WebAssembly would take a third of the CPU time of each short test.
LOW_CPU_FLAGS = ["--js-flags=--wasm-tiering-budget=2000000000", "--disable-gpu"]

expect.set_options(timeout=30_000)


@pytest.fixture(scope="package")
def browser():
    if not chromium.find_executable():
        skip_or_fail("Chromium is not on PATH, and CHROMIUM is not set")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(**chromium.get_launch_options(*LOW_CPU_FLAGS))


@pytest.fixture
def visit(browser, site):
    """Opens a page in a new context. Script errors and third-party requests fail the test."""
    contexts, errors = [], []

    def open_page(name, language="en", fragment="", width=1280, **options):
        context = browser.new_context(
            viewport={"width": width, "height": 800},
            permissions=["clipboard-read", "clipboard-write"],
            **options,
        )
        contexts.append(context)
        page = context.new_page()
        page.responses = []
        context.on("response", lambda response: page.responses.append(response))
        context.on(
            "request", lambda r: r.url.startswith((site.url, "blob:")) or errors.append(r.url)
        )
        page.on("pageerror", lambda error: errors.append(error))
        page.goto(site.url + get_page_path(language, name) + fragment)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []
