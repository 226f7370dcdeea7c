"""Helpers that locate, edit and run the listings of a page."""

from playwright.sync_api import expect

from primer_site.config import load_strings
from primer_site.paths import ROOT

STRINGS = load_strings("en")["script"]
TABLES = ROOT / "tests" / "nnprimer" / "tables" / "data"


def find_listing(page, name):
    return page.locator(f'.listing[data-name="{name}"]')


def find_examples(page):
    return page.locator(".listing[data-kind=example]").all()


def click_button(listing, string_key, language="en"):
    label = load_strings(language)["script"][string_key]
    listing.get_by_role("button", name=label, exact=True).click()


def set_code(listing, code, language="en"):
    click_button(listing, "edit", language)
    listing.locator(".cm-content").press("ControlOrMeta+a")
    listing.page.keyboard.insert_text(code)


def get_code(listing):
    return listing.locator("> .highlight").get_attribute("data-copy")


def get_output(listing):
    return "".join(listing.locator(".ran > samp").all_text_contents())


def run_listing(listing, code=None, language="en"):
    """Run `listing`, after replacing its code if `code` is given, and return its text output."""
    if code is not None:
        set_code(listing, code, language)
    click_button(listing, "run", language)
    idle_label = load_strings(language)["script"]["run"]
    expect(listing.locator(".primary")).to_have_text(idle_label, timeout=180_000)
    return get_output(listing)


def add_file(page, name, content):
    file = {"name": name, "mimeType": "text/csv", "buffer": content}
    page.locator("input[name=data-file]").set_input_files(file)
    expect(page.locator(".file-panel .status")).to_contain_text(name)


def download_file(page, name):
    with page.expect_download() as download:
        page.locator(".file-panel").get_by_role("link", name=name, exact=True).click()
    return download.value.path().read_bytes()
