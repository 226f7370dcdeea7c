"""The user's files: the panel, their storage, and Python's working directory."""

import pytest
from playwright.sync_api import expect

from nnprimer import tables

from .listings import (
    STRINGS,
    TABLES,
    add_file,
    click_button,
    download_file,
    find_examples,
    find_listing,
    run_listing,
    set_code,
)
from .page_modules import import_module

pytestmark = pytest.mark.usefixtures("runtime")

FILE_STRINGS = STRINGS["files"]
SLEEP = "import time\ntime.sleep(0.2)\n"  # exceeds MIN_SAVED_MS in checkpoints.js
DROP_FILE = """(element, name) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["1,2"], name));
    element.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}));
}"""


def expect_files(page, names):
    expect(page.locator(".file-panel a[download]")).to_have_text(names)


def test_tables_are_read_as_at_home_and_chardet_loads_on_demand(visit):
    page = visit("install")
    first, _, listing = find_examples(page)
    run_listing(first)
    assert not any("chardet" in response.url for response in page.responses)
    paths = [TABLES / "engines.data", *sorted(TABLES.glob("*.csv"))]
    page.locator("input[name=data-file]").set_input_files(paths)
    expect_files(page, [path.name for path in paths])
    for path in paths:
        code = f"from nnprimer import tables\nprint(tables.read_table({path.name!r}))"
        assert run_listing(listing, code) == f"{tables.read_table(path)}\n"

    encodings = ["utf-8-sig", "utf-16", "cp1252", "cp932", "euc-jp", "gb18030", "big5hkscs"]
    run_listing(listing, f"for name in {encodings}: 'a'.encode(name)")
    expect(listing.locator(".status")).to_have_text(STRINGS["done"])


def test_failed_chardet_download_is_reported_and_retried(visit):
    page = visit("install")
    listing = find_listing(page, "install.table")
    page.context.route("**/chardet.zip", lambda route: route.abort())
    run_listing(listing)
    expect(listing.locator(".hint")).to_contain_text("could not be downloaded")
    page.context.unroute("**/chardet.zip")
    run_listing(listing)
    expect_files(page, ["my-model.json", "sample.csv"])


def test_missing_file_is_reported_then_dropped_replaced_and_deleted(visit):
    page = visit("xor")
    first, second, *_ = find_examples(page)
    name = "<b>ガ.csv"
    run_listing(first, f"{SLEEP}import numpy as np\nx = np.loadtxt({name!r}, delimiter=',')")
    expect(first.locator(".hint")).to_contain_text(f"There is no file {name}")
    assert "urllib" not in first.inner_text()
    expect(page.locator(".listing:has(.hint) + .file-panel")).to_be_visible()
    first.locator(".cm-content").evaluate(DROP_FILE, "<b>カ\u3099.csv")
    expect_files(page, [name])
    assert run_listing(second, "print(x)") == "[1. 2.]\n"

    add_file(page, name, b"3,4")
    expect_files(page, ["<b>ガ (2).csv", name])
    assert run_listing(second) == "[3. 4.]\n"
    page.once("dialog", lambda dialog: dialog.accept())
    page.locator(".file-panel li button").last.click()
    expect_files(page, ["<b>ガ (2).csv"])
    assert "FileNotFoundError" in run_listing(second)


def test_only_a_successful_run_changes_files(visit):
    page = visit("xor")
    listing = find_examples(page)[0]
    code = "import os\nos.mkdir('out')\nfile = open('out/a', 'w')\nfile.write('unclosed')"
    run_listing(listing, code)
    run_listing(listing, "open('out/a', 'w').close()\n1 / 0")
    expected_message = FILE_STRINGS["discarded"].format(name="out/a")
    expect(page.locator(".file-panel .status")).to_have_text(expected_message)
    assert run_listing(listing, "print(open('out/a').read())") == "unclosed\n"
    set_code(listing, "import os\nos.remove('out/a')\nprint('started')\nwhile True: pass")
    click_button(listing, "run")
    expect(listing.locator(".ran")).to_contain_text("started")
    click_button(listing, "stop")
    run_listing(listing, "import os\nos.rename('out/a', 'b')")
    page.goto(page.url.replace("/xor/", "/mlp/"))
    expect_files(page, ["b"])
    assert download_file(page, "b") == b"unclosed"


def test_book_examples_never_destroy_a_users_file(visit):
    page = visit("real-data")
    add_file(page, "days.csv", b"mine")
    last = find_examples(page)[-1]
    assert run_listing(last, "print(open('days.csv').read())") == "mine\n"
    expected_message = FILE_STRINGS["protected"].format(name="days.csv")
    expect(page.locator(".file-panel .status")).to_have_text(expected_message)
    assert download_file(page, "days.csv") == b"mine"
    for _ in range(2):
        run_listing(find_listing(page, "real-data.table"))
    expect(page.locator(".file-panel a", has_text="days")).to_have_count(2)
    assert download_file(page, "days (2).csv") == b"mine"


def test_earlier_example_replaces_only_its_own_file(visit):
    page = visit("xor")
    first, second, *_ = find_examples(page)
    write, read = "from pathlib import Path\nPath('a').write_text('{}')", "print(open('a').read())"
    set_code(first, SLEEP + write.format(1))
    run_listing(second, "1 / 0")
    assert run_listing(second, read) == "1\n"  # the checkpoint supplies the file
    set_code(first, write.format(2))
    assert run_listing(second) == "2\n"
    run_listing(second, write.format(3))
    page.reload()
    assert run_listing(second, read) == "3\n"
    expect_files(page, ["a"])


def test_checkpoint_is_discarded_when_a_later_example_changes_its_input(visit):
    page = visit("xor")
    first, second, *_ = find_examples(page)
    add_file(page, "a", b"old")
    set_code(first, f"{SLEEP}from pathlib import Path\ntext = Path('a').read_text()")
    run_listing(second, "Path('a').write_text('new')")
    assert run_listing(second, "print(text)") == "new\n"


def test_file_changed_by_another_tab_during_a_run_is_kept(visit):
    page = visit("xor")
    other_tab = page.context.new_page()
    other_tab.goto(page.url)
    listing = find_examples(page)[0]
    set_code(listing, "import time\nprint('started')\ntime.sleep(4)\nopen('a', 'w').write('run')")
    click_button(listing, "run")
    expect(listing.locator(".ran")).to_contain_text("started")
    add_file(other_tab, "a", b"tab")
    expect_files(other_tab, ["a", "a (2)"])
    assert {download_file(other_tab, name) for name in ("a", "a (2)")} == {b"run", b"tab"}


def test_size_limit_and_storage_failures_are_reported(visit):
    page = visit("xor")
    listing, status = find_examples(page)[0], page.locator(".file-panel .status")
    add_file(page, "a", b"old")
    run_listing(listing, "with open('big', 'wb') as file: file.write(bytes(50_000_000))")
    expected_message = FILE_STRINGS["too_large"].format(name="big", megabytes=50)
    expect(listing.locator(".status.wrong")).to_contain_text(expected_message)
    expect(listing.locator(".status a[download=big]")).to_be_visible()

    page.evaluate("""() => { IDBObjectStore.prototype.put = () => {
        throw new DOMException("", "QuotaExceededError") } }""")
    add_file(page, "a", b"new")
    expect(status).to_have_text(FILE_STRINGS["full"].format(name="a"))
    assert download_file(page, "a") == b"old"

    page.add_init_script("IDBFactory.prototype.open = () => { throw new Error('refused') }")
    page.reload()
    expect(status).to_have_text(FILE_STRINGS["unavailable"])
    assert run_listing(listing, "print(1)") == "1\n"
    add_file(page, "b", b"")
    expect(status).to_have_text(FILE_STRINGS["refused"].format(name="b"))


def test_replacing_a_file_keeps_checkpoints_that_did_not_open_it(visit):
    page = visit("xor")
    first, second, *_ = find_examples(page)
    add_file(page, "a", b"old")
    set_code(first, f"{SLEEP}x = time.time()")
    output = run_listing(second, "print(x, open('a').read())")
    import_module(page, "files/store.js").evaluate(
        "store => store.writeFile('a', new TextEncoder().encode('new'))"
    )
    assert run_listing(second) == output.replace("old", "new")


def test_open_file_does_not_lose_the_runs_variables(visit):
    page = visit("xor")
    run_listing(find_examples(page)[0], "file = open('a', 'w')\nx = 12345")
    send_requests = """async ({chapterPython}) => {
        const request = {code: "raise ValueError(x)", index: 1, visible: false};
        await chapterPython.sendRequest("run", request);
        return chapterPython.sendRequest("run", request, {isolated: false});
    }"""
    assert "12345" in import_module(page, "python-client.js").evaluate(send_requests)["error"]
