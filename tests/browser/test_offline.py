"""The offline copy. Each test has a separate server, which it can modify or disconnect."""

import json
import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from helpers import LANGUAGES, PAGES, get_page_path, require_languages
from http_server import PagesHandler, serve_directory
from primer_site.config import load_strings
from primer_site.editions import offline
from primer_site.files import read_text, write_atomically

from .language_menu import switch_language

GET_STORAGE_STATE = """async () => [
    (await navigator.serviceWorker.getRegistrations()).length, await caches.keys()]"""
READ_CACHED_MANIFEST = """async () => {
    const cacheName = (await caches.keys()).find(name => name.startsWith("primer-offline"));
    return (await caches.match(`${cacheName.split(" ")[1]}offline.json`, { cacheName })).json();
}"""


class DisconnectableHandler(PagesHandler):
    def send_head(self):
        self.server.requested_paths.append(self.path)
        del self.headers["If-Modified-Since"]  # its resolution of one second is too coarse
        return None if self.server.is_offline else super().send_head()

    def end_headers(self):
        self.send_header("Cache-Control", "max-age=600")  # as GitHub Pages does
        super().end_headers()


@pytest.fixture
def host(browser, site, tmp_path):
    directory = tmp_path / "primer"
    shutil.copytree(site.directory, directory, ignore=shutil.ignore_patterns("editions", "*.ipynb"))
    with serve_directory(tmp_path, DisconnectableHandler) as server:
        server.is_offline, server.requested_paths = False, []
        url, context = server.url, browser.new_context()
        page, errors = context.new_page(), []
        page.on("pageerror", lambda error: errors.append(error))

        def open_page(name, language="en"):
            page.goto(url + get_page_path(language, name))

        def disconnect():
            server.is_offline = True
            context.new_cdp_session(page).send("Network.clearBrowserCache")

        yield SimpleNamespace(
            page=page,
            open_page=open_page,
            disconnect=disconnect,
            server=server,
            directory=directory,
        )
        context.close()
    assert errors == []


def save_copy(host, language="en", expected_status="saved"):
    strings = load_strings(language)["script"]["offline"]
    host.open_page("install", language)
    host.page.get_by_role("button", name=strings["save"]).click()
    expect(host.page.locator("output[name=offline]")).to_have_text(
        strings[expected_status], timeout=120_000
    )


def edit_page(host, old, new):
    path = host.directory / "xor" / "index.html"
    write_atomically(path, read_text(path).replace(old, new))


def test_every_page_works_offline(host, runtime):
    language, page = LANGUAGES[-1], host.page
    strings = load_strings(language)["script"]
    save_copy(host, language)
    host.disconnect()
    failures = []
    page.on("requestfailed", lambda request: failures.append((request.url, request.failure)))
    # These two go last, because after Python is first used every page preloads it.
    for name in sorted(PAGES, key=lambda name: name in ("handwriting", "playground")):
        host.open_page(name, language)
        expect(page.locator("html")).to_have_attribute("lang", language)
        for details in page.locator("details[data-listing]").all()[:1]:
            details.locator("summary").click()
            expect(details.locator("code")).to_contain_text("import")
        for figure in page.locator("[data-live]").all():
            figure.scroll_into_view_if_needed()
            expect(figure.locator(".live")).to_be_visible()
        if name == "handwriting":
            pad = page.locator("#pad")
            page.wait_for_load_state("networkidle")
            pad.drag_to(
                pad, source_position={"x": 99, "y": 30}, target_position={"x": 99, "y": 170}
            )
            expect(page.locator("output[name=digit]")).not_to_be_empty(timeout=120_000)
        if name == "playground":
            expect(page.locator("[name=train]")).to_be_enabled(timeout=120_000)

    host.open_page("xor", language)
    page.wait_for_load_state("networkidle")
    with page.expect_download() as svg:
        page.click("#figure-xor-band .figure-tools > a")
    assert (svg.value.suggested_filename, svg.value.failure()) == ("xor-band.svg", None)

    host.open_page("install", language)
    expect(page.locator("output[name=offline]")).to_have_text(strings["offline"]["saved"])
    page.get_by_role("searchbox").fill("XOR")
    expect(page.locator(".search-results a").first).to_be_visible()
    page.keyboard.press("Escape")
    example = page.locator("[data-name='install.check']")
    example.get_by_role("button", name=strings["edit"]).click()
    example.locator(".cm-content").fill(
        "import nnprimer; print(nnprimer.datasets.mnist()[0].shape)"
    )
    example.get_by_role("button", name=strings["run"]).click()
    expect(example).to_contain_text("(10000, 784)", timeout=120_000)
    failed_urls = [url for url, reason in failures if "ABORTED" not in reason]
    assert [url for url in failed_urls if not url.endswith(offline.FILE_LIST)] == []


def test_uncached_link_shows_alert_until_online(host):
    require_languages("ja", "zh-Hans")
    page, notice = host.page, load_strings("en")["script"]["offline"]["not_saved"]
    save_copy(host, "ja")
    save_copy(host)
    write_atomically(host.directory / "xor" / "xor.ipynb", "{}")
    host.disconnect()
    host.open_page("xor")
    page.wait_for_load_state("networkidle")
    page.click("a[href='xor.ipynb']")
    expect(page.locator(".page-links [role=alert]")).to_have_text(notice)
    page.click(".languages summary")
    page.click(".languages [hreflang=zh-Hans]")
    expect(page.locator(".languages [role=alert]")).to_be_in_viewport()
    page.click(".languages [hreflang=ja]")
    expect(page.locator("html")).to_have_attribute("lang", "ja")

    host.open_page("xor")
    page.wait_for_load_state("networkidle")
    host.server.is_offline = False
    with page.expect_download() as notebook:
        page.click("a[href='xor.ipynb']")
    assert (notebook.value.suggested_filename, read_text(notebook.value.path())) == (
        "xor.ipynb",
        "{}",
    )
    switch_language(page, "zh-Hans")
    expect(page.locator("html")).to_have_attribute("lang", "zh-Hans")


def test_storage_is_empty_before_save_and_after_removal(host):
    host.open_page("xor")
    host.open_page("install")
    expect(host.page.locator("output[name=offline]")).to_have_text("")
    assert host.page.evaluate(GET_STORAGE_STATE) == [0, []]
    save_copy(host)
    host.page.get_by_role("button", name="Remove the saved copy").click()
    expect(host.page.locator("output[name=offline]")).to_have_text("")
    host.page.reload()
    assert host.page.evaluate(GET_STORAGE_STATE) == [0, []]


def test_online_visit_serves_latest_page_and_updates_copy(host):
    save_copy(host)
    host.open_page("xor")
    edit_page(host, "</h1>", ", revised</h1>")
    offline.publish_file_list(host.directory, host.directory)
    host.server.requested_paths.clear()
    host.open_page("install")
    host.open_page("xor")
    expect(host.page.locator("h1")).to_contain_text("revised")
    latest_manifest = json.loads(read_text(host.directory / offline.FILE_LIST))
    for _ in range(300):
        if host.page.evaluate(READ_CACHED_MANIFEST) == latest_manifest:
            break
        host.page.wait_for_timeout(100)
    assert not [path for path in host.server.requested_paths if "runtime" in path or "mlp" in path]
    host.disconnect()
    host.page.reload()
    expect(host.page.locator("h1")).to_contain_text("revised")


@pytest.mark.parametrize(
    "corrupt_file", [Path.unlink, lambda file: write_atomically(file, "Please log in")]
)
def test_incomplete_save_is_reported_and_resumes(host, corrupt_file):
    file = host.directory / "search.json"
    original = read_text(file)
    corrupt_file(file)
    save_copy(host, expected_status="failed")
    host.page.reload()
    expect(host.page.locator("output[name=offline]")).to_contain_text("Only part")
    write_atomically(file, original)
    host.server.requested_paths.clear()
    save_copy(host)
    assert len(host.server.requested_paths) < 20


def test_failed_update_preserves_previous_copy(host):
    save_copy(host)
    edit_page(host, "</h1>", ", revised</h1>")
    write_atomically(host.directory / "new.json", "{}")
    offline.publish_file_list(host.directory, host.directory)
    (host.directory / "new.json").unlink()
    save_copy(host, expected_status="failed")
    host.disconnect()
    host.open_page("xor")
    assert "revised" not in host.page.locator("h1").text_content()


def test_evicted_file_makes_copy_incomplete(host):
    edit_page(host, "</body>", "<script>/* added by the host */</script></body>")
    save_copy(host)
    host.disconnect()
    digest, _ = host.page.evaluate(READ_CACHED_MANIFEST)["files"]["search.json"]
    host.page.evaluate(
        "async key => (await caches.open((await caches.keys())[0])).delete(key)",
        f"../offline/{digest}",
    )
    host.page.reload()
    expect(host.page.locator("output[name=offline]")).to_contain_text("Only part")


def test_format_1_copy_is_served(host):
    host.open_page("index")
    host.page.wait_for_load_state("networkidle")  # or its scripts would fail to load offline
    host.page.evaluate(
        """async files => {
            const cache = await caches.open(`primer-offline ${location.href}`);
            const headers = { "Content-Type": "text/html" };
            for (const name in files) await cache.put(name, new Response(files[name], { headers }));
            await navigator.serviceWorker.register("offline-worker.js");
            await navigator.serviceWorker.ready;
        }""",
        json.loads(read_text(Path(__file__).with_name("offline-version-1.json"))),
    )
    host.disconnect()
    host.page.goto(host.page.url + "xor?from=a-friend")
    expect(host.page.locator("h1")).to_have_text("Saved by format 1")


@pytest.mark.parametrize("language", LANGUAGES)
def test_site_is_installable(visit, site, language):
    page = visit("xor", language)
    devtools = page.context.new_cdp_session(page)
    app = devtools.send("Page.getAppManifest")
    assert app["errors"] == []
    assert app["manifest"]["startUrl"] == site.url + get_page_path(language, "index")
    assert app["manifest"]["name"] == load_strings(language)["site"]["name"]
    errors = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}
