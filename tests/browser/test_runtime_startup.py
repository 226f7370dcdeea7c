"""Downloading, caching and starting the Python runtime, and the errors of each step."""

import gzip

import pytest
from playwright.sync_api import expect

from .listings import STRINGS, click_button, find_examples, run_listing, set_code

pytestmark = pytest.mark.usefixtures("runtime")

LOAD_MNIST = "from nnprimer import datasets\nprint(datasets.mnist()[1][:3])"
LIST_CACHED_URLS = """caches.open("primer-runtime").then(cache => cache.keys())
    .then(requests => requests.map(request => request.url).join())"""


def find_responses(page, url_part):
    return [response for response in page.responses if url_part in response.url]


def test_runtime_downloads_on_first_run_and_is_under_9_mb(visit):
    page = visit("xor")
    page.wait_for_load_state("networkidle")
    assert not find_responses(page, "/runtime/")
    assert run_listing(find_examples(page)[0], "print(1)") == "1\n"
    responses = find_responses(page, "/runtime/")
    assert sum(int(response.headers["content-length"]) for response in responses) < 9e6
    assert not find_responses(page, "mnist")


def test_download_shows_size_and_can_be_retried(visit):
    page = visit("xor")
    listing, pending_routes = find_examples(page)[0], []
    page.context.route("**/*.wasm.z", lambda route: pending_routes.append(route))
    click_button(listing, "run")
    expect(listing.locator(".status")).to_contain_text("9 MB")
    expect(listing.locator("progress")).to_be_visible()
    while not pending_routes:
        page.wait_for_timeout(50)
    pending_routes[0].fulfill(body=gzip.compress(b"truncated")[:-4])
    while len(pending_routes) < 2:  # the HEAD request that checks for a 404
        page.wait_for_timeout(50)
    pending_routes[1].abort()
    expect(listing.locator(".status")).to_have_text(STRINGS["failed"])
    page.context.unroute("**/*.wasm.z")
    run_listing(listing)
    expect(listing.locator(".status")).to_have_text(STRINGS["done"])


def test_cached_runtime_autostarts_and_loads_mnist_offline(visit):
    page = visit("xor")
    listing = find_examples(page)[0]
    set_code(listing, LOAD_MNIST)
    page.context.route("**/mnist-*", lambda route: route.abort())
    assert "OSError" in run_listing(listing)
    expect(listing.locator(".hint")).to_have_text(STRINGS["hints"]["no_data"])
    page.context.unroute("**/mnist-*")
    assert run_listing(listing) == "[7 2 1]\n"
    while page.evaluate(LIST_CACHED_URLS).count("/mnist-") < 2:  # caching is asynchronous
        page.wait_for_timeout(50)

    page.responses.clear()
    with page.expect_worker():
        page.reload()
    page.wait_for_load_state("networkidle")
    page.context.set_offline(True)
    set_code(listing, "while True: print(1)")
    click_button(listing, "run")
    expect(listing.locator(".ran")).to_be_visible()
    click_button(listing, "stop")
    assert run_listing(listing, LOAD_MNIST) == "[7 2 1]\n"
    assert not find_responses(page, "/runtime/")


def test_instantiation_failure_is_reported_and_retried(visit):
    page = visit("xor")
    listing = find_examples(page)[0]
    page.evaluate("""() => {
        const NativeWorker = Worker;
        const mockSource = `WebAssembly.instantiate = async () => {
            throw new RangeError("Out of memory") }`;
        const toUrl = text => URL.createObjectURL(new Blob([text], { type: "text/javascript" }));
        window.Worker = function (url, options) {
            window.Worker = NativeWorker;
            const source = `import "${toUrl(mockSource)}"; import "${url}"`;
            return new NativeWorker(toUrl(source), options);
        };
    }""")
    run_listing(listing)
    expect(listing.locator(".status")).to_have_text(STRINGS["cannot_start"])
    run_listing(listing)
    expect(listing.locator(".status")).to_have_text(STRINGS["done"])


def test_missing_runtime_file_prompts_reload(visit):
    page = visit("xor")
    page.context.route("**/book.pack.z", lambda route: route.fulfill(status=404))
    listing = find_examples(page)[0]
    run_listing(listing)
    expect(listing.locator(".status")).to_have_text(STRINGS["outdated"])


def test_script_urls_are_content_hashed(site):
    assert not (site.directory / "assets" / "js").exists()
    (script_directory,) = (site.directory / "assets").glob("js-*")
    assert f"{script_directory.name}/page.js" in (site.directory / "index.html").read_text()


def test_pyodide_has_ios_18_crash_workaround(site):
    """Pyodide 314.0.8 lacks it. See pyodide/pyodide issues 5428 and 5670."""
    (core,) = (site.directory / "runtime").glob("*/pyodide.asm.mjs.z")
    assert b"iPad|iPhone" in gzip.decompress(core.read_bytes())


def test_old_browser_can_copy_and_search_but_not_run(visit):
    page = visit("xor")
    page.add_init_script("""delete window.DecompressionStream;
        for (const name of ["toReversed", "toSorted", "with", "findLast"])
            delete Array.prototype[name];
    """)
    page.reload()
    listing = find_examples(page)[0]
    click_button(listing, "copy")
    assert "import" in page.evaluate("navigator.clipboard.readText()")
    run_listing(listing)
    expect(listing.locator(".status")).to_have_text(STRINGS["too_old"])
    page.get_by_role("searchbox").fill("hidden layer")
    expect(page.locator(".search-results a").first).to_be_visible()
