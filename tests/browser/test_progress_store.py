"""Editing, and the storage, export and import of edits."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from primer_site.parser import exercises

from .listings import (
    STRINGS,
    click_button,
    download_file,
    find_examples,
    find_listing,
    get_code,
    run_listing,
    set_code,
)

pytestmark = pytest.mark.usefixtures("runtime")

SAMPLE_PATH = Path(__file__).with_name("work-version-1.json")
SAMPLE = json.loads(SAMPLE_PATH.read_bytes())
WORK_STRINGS = STRINGS["work"]


def set_local_storage(page, items):
    page.evaluate("items => Object.assign(localStorage, items)", items)
    page.reload()


def download_work(page):
    with page.expect_download() as download:
        page.get_by_role("button", name=WORK_STRINGS["save"]).click()
    return json.loads(download.value.path().read_bytes())


def upload_work(page, content):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name=WORK_STRINGS["open"]).click()
    chooser.value.set_files({"name": "work.json", "mimeType": "text/plain", "buffer": content})


def test_tab_indents_and_escape_tab_moves_focus(visit):
    page = visit("xor")
    listing, url = find_examples(page)[0], page.url
    set_code(listing, "x")
    page.keyboard.press("Tab")
    page.keyboard.type(" ")
    page.keyboard.insert_text("重み")
    expect(listing.locator("> .highlight")).to_have_attribute("data-copy", "    x 重み")
    page.keyboard.press("Escape")
    page.keyboard.press("Tab")
    expect(listing.get_by_role("button", name=STRINGS["reset"])).to_be_focused()
    page.keyboard.type("np.,")
    page.reload()
    assert (page.url, get_code(listing)) == (url, "    x 重み")


def test_ime_composition_commits_text_without_running(visit):
    page = visit("xor")
    listing = find_examples(page)[0]
    set_code(listing, 'print("")')
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("ArrowLeft")
    send_cdp, editor = page.context.new_cdp_session(page).send, listing.locator(".cm-content")

    def compose_text(*stages):
        for text in stages:
            caret = {"selectionStart": len(text), "selectionEnd": len(text)}
            send_cdp("Input.imeSetComposition", {"text": text, **caret})
            page.evaluate("new Promise(requestAnimationFrame)")

    compose_text("o", "お", "おm", "おも", "おもみ", "重み")
    # These keys select an IME candidate. Neither they nor a storage event may end the composition.
    for key in ({"key": "Tab"}, {"key": "Enter"}, {"key": "Enter", "ctrlKey": True}):
        editor.dispatch_event("keydown", {**key, "isComposing": True})
    page.evaluate("dispatchEvent(new StorageEvent('storage'))")
    send_cdp("Input.insertText", {"text": "重み"})
    compose_text("ㄆ", "ㄆㄧ", "")  # cancelled
    compose_text("p", "pian", "pian'zhi")
    send_cdp("Input.insertText", {"text": "偏置"})
    expect(editor).to_have_text('print("重み偏置")')
    expect(listing.locator(".status")).to_be_empty()

    page.reload()
    assert get_code(listing) == 'print("重み偏置")'
    assert run_listing(listing) == "重み偏置\n"


def test_reset_is_undone_by_button_shortcut_or_history(visit):
    page = visit("xor")
    listing = find_examples(page)[0]
    original = get_code(listing)
    set_code(listing, "edited = 1")
    click_button(listing, "reset")
    assert get_code(listing) == original
    click_button(listing, "undo")
    expect(listing.locator(".cm-content")).to_have_text("edited = 1")
    click_button(listing, "reset")
    listing.locator(".cm-content").press("ControlOrMeta+z")
    assert get_code(listing) == "edited = 1"
    click_button(listing, "reset")
    page.reload()
    assert get_code(listing) == original
    listing.locator("summary").click()
    listing.get_by_role("button", name=WORK_STRINGS["restore"]).click()
    assert get_code(listing) == "edited = 1"
    expect(listing.locator(".notice")).to_be_hidden()


def test_deleting_previous_edit_keeps_current_edit(visit):
    page = visit("xor")
    listing = find_listing(page, "xor.trace")
    set_code(listing, "edited = 1")
    click_button(listing, "reset")
    set_code(listing, "edited = 1")
    listing.locator("summary").click()
    page.once("dialog", lambda dialog: dialog.accept())
    listing.get_by_role("button", name=WORK_STRINGS["delete"]).click()
    expect(listing.locator(".versions")).to_be_hidden()
    record = download_work(page)["listings"]["xor.trace"]
    assert (record["edit"]["code"], record["earlier"]) == ("edited = 1", [])


def test_reset_during_run_cancels_it_and_offers_undo(visit):
    listing = find_examples(visit("xor"))[0]
    set_code(listing, "while True: print(1)")
    click_button(listing, "run")
    expect(listing.locator(".ran")).to_be_visible()
    click_button(listing, "reset")
    expect(listing.locator(".primary")).to_have_text(STRINGS["run"])
    expect(listing.locator(".status")).to_contain_text(STRINGS["was_reset"])
    expect(listing.locator(".ran")).to_be_hidden()
    click_button(listing, "undo")
    assert get_code(listing) == "while True: print(1)"


def test_reset_button_never_overlaps_edit_button(visit):
    page = visit("xor", width=360, has_touch=True)
    listing = find_listing(page, "xor.trace")
    set_local_storage(page, {"primer:edit:xor.trace": "edited = 1"})
    edit_button = listing.get_by_role("button", name=STRINGS["edit"])
    edit_box = edit_button.bounding_box()
    edit_button.tap()
    expect(listing.locator(".cm-content")).to_be_visible()
    reset_box = listing.get_by_role("button", name=STRINGS["reset"]).bounding_box()
    assert reset_box["x"] + reset_box["width"] < edit_box["x"] == edit_button.bounding_box()["x"]


def test_edit_syncs_across_tabs(visit):
    page = visit("xor")
    other_tab = page.context.new_page()
    other_tab.goto(page.url)
    set_code(find_examples(other_tab)[0], "edited = 1")
    expect(find_examples(page)[0].locator("code")).to_have_text("edited = 1")


def test_undo_does_not_revert_another_tabs_edit(visit):
    page = visit("xor")
    other_tab = page.context.new_page()
    other_tab.goto(page.url)
    listing = find_examples(page)[0]
    set_code(listing, "first = 1")
    set_code(find_examples(other_tab)[0], "second = 2")
    expect(listing.locator(".cm-content")).to_have_text("second = 2")
    for _ in range(3):
        listing.locator(".cm-content").press("ControlOrMeta+z")
    page.reload()
    assert get_code(listing) == "second = 2"


def test_storage_failure_is_reported_and_edit_is_exported(visit):
    page = visit("xor")
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full') } }")
    listing = find_listing(page, "xor.trace")
    set_code(listing, "edited = 1")
    expect(listing.locator(".notice")).to_have_text(WORK_STRINGS["unsaved"])
    assert download_work(page)["listings"]["xor.trace"]["edit"]["code"] == "edited = 1"


def test_legacy_keys_are_migrated_and_marked_outdated(visit):
    page = visit("xor")
    set_local_storage(
        page,
        {
            "primer:edit:xor.trace": "old = 1",
            "primer:solved:exercise.xor.parity": "yes",
            "primer:edit:xor.since-removed": "orphaned = 1",
        },
    )
    page.reload()
    listing = find_listing(page, "xor.trace")
    assert get_code(listing) == "old = 1"
    expect(listing.locator(".notice")).to_have_text(WORK_STRINGS["older_basis"])
    expect(page.locator("#exercise-parity.solved")).to_be_visible()
    page.get_by_text(WORK_STRINGS["homeless"]).click()
    expect(page.locator(".work-panel code")).to_have_text("orphaned = 1")
    page.once("dialog", lambda dialog: dialog.accept())
    page.locator(".work-panel").get_by_role("button", name=WORK_STRINGS["delete"]).click()
    assert "xor.since-removed" not in download_work(page)["listings"]


def test_progress_follows_listing_redirects(visit):
    page = visit("xor")
    redirects = (
        '"moved": {"a.b": "c.d", "c.d": "xor.trace", "exercise.a.b": "exercise.xor.parity"}, "x":'
    )
    body = page.request.get(page.url).text().replace('"moved":', redirects)
    page.route(page.url, lambda route: route.fulfill(body=body, content_type="text/html"))
    solved = json.dumps({"version": 1, "edit": None, "earlier": [], "solved": True})
    set_local_storage(page, {"primer:edit:a.b": "old = 1", "primer:work:exercise.a.b": solved})
    assert get_code(find_listing(page, "xor.trace")) == "old = 1"
    assert list(download_work(page)["listings"]) == ["exercise.xor.parity", "xor.trace"]


def test_version_1_storage_round_trips(visit):
    page = visit("xor")
    items = json.loads(SAMPLE_PATH.with_name("storage-version-1.json").read_bytes())
    set_local_storage(page, items)
    assert download_work(page)["listings"] == SAMPLE["listings"]


def test_version_1_file_round_trips_and_keeps_replaced_edit(visit):
    page = visit("xor")
    upload_work(page, SAMPLE_PATH.read_bytes())
    expect(page.locator("#exercise-parity.solved")).to_be_visible()
    assert download_work(page)["listings"] == SAMPLE["listings"]

    listing = find_listing(page, "xor.trace")
    set_code(listing, "local = 1")
    upload_work(page, SAMPLE_PATH.read_bytes())
    expect(listing.locator(".cm-content")).to_have_text("print('<b>')")
    expect(listing.locator(".versions code")).to_have_text("local = 1")
    expected_message = WORK_STRINGS["replaced_edits"].format(names="xor.trace")
    expect(page.locator(".work-panel .status")).to_contain_text(expected_message)


def test_work_file_keeps_solved_answer_and_solved_can_be_cleared(visit):
    page = visit("xor")
    listing = find_listing(page, "exercise.xor.parity")
    solution = exercises.load_exercise("xor.parity").solution
    run_listing(listing, solution)
    upload_work(page, SAMPLE_PATH.read_bytes())
    expected_message = WORK_STRINGS["kept_answers"].format(names="exercise.xor.parity")
    expect(page.locator(".work-panel .status")).to_contain_text(expected_message)
    assert get_code(listing) == solution
    expect(listing.locator(".versions code")).to_have_count(2)
    click_button(listing, "clear_solved")
    expect(page.locator(".solved")).to_have_count(0)
    page.reload()
    assert get_code(listing) == solution
    expect(page.locator(".solved")).to_have_count(0)


def test_version_2_file_round_trips_and_keeps_newer_file(visit):
    page = visit("xor")
    content = SAMPLE_PATH.with_name("work-version-2.json").read_bytes()
    upload_work(page, content)
    expect(page.locator(".file-panel a")).to_have_text(["out/a.bin", "表.csv"])
    assert download_work(page) == json.loads(content)

    run_listing(find_examples(page)[0], "open('表.csv', 'w').write('newer')")
    upload_work(page, content)
    expect(page.locator(".work-panel .status")).to_contain_text("表 (2).csv")
    expect(page.locator(".file-panel a")).to_have_text(["out/a.bin", "表 (2).csv", "表.csv"])
    assert download_file(page, "表.csv") == b"newer"


def test_invalid_file_is_rejected_atomically(visit, tmp_path):
    page = visit("xor")
    invalid = {**SAMPLE, "listings": {**SAMPLE["listings"], "z.z": {"edit": 3}}}
    user_file = {"name": "../a", "modified": 0, "origin": "", "base64": ""}
    invalid_path = {**SAMPLE, "version": 2, "files": [user_file]}
    for content, expected_message in [
        (b"\xff not JSON", WORK_STRINGS["not_work"]),
        (json.dumps({**SAMPLE, "version": 3}).encode(), WORK_STRINGS["newer"]),
        (json.dumps(invalid).encode(), WORK_STRINGS["not_work"]),
        (
            json.dumps(invalid_path).encode(),
            WORK_STRINGS["not_work"],
        ),
    ]:
        upload_work(page, content)
        expect(page.locator(".work-panel .status")).to_have_text(expected_message)
    with (path := tmp_path / "large.json").open("wb") as file:
        file.truncate(80_000_001)
    page.locator(".work-panel input").set_input_files(path)
    expected_message = WORK_STRINGS["too_large"].format(megabytes=80)
    expect(page.locator(".work-panel .status")).to_have_text(expected_message)
    assert download_work(page)["listings"] == {}
