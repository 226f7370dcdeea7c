"""try.md: opening a saved model, predicting with it and passing it on."""

import json

import numpy as np
import pytest
from playwright.sync_api import expect

from helpers import require_languages
from nnprimer import Classifier, Layer, Network, Regressor, gates, tables
from nnprimer._internal.serialization import LATEST_VERSIONS
from primer_site.config import load_strings

from .test_accessibility import find_violations

LABELS = load_strings("en")["try"]
MARKUP = "<img src=x>{name}"
STATUS = ".try-live > .status"
MOCK_SHARE_SHEET = """
navigator.canShare = () => true;
navigator.share = async ({ files: [file], text }) => {
  if (window.shareError) throw new DOMException("", window.shareError);
  window.shared = { name: file.name, type: file.type, content: await file.text(), text };
};"""
DROP_FILE = """([name, text]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], name));
  const options = { dataTransfer, bubbles: true, cancelable: true };
  document.querySelector("h1").dispatchEvent(new DragEvent("drop", options));
}"""

pytestmark = pytest.mark.usefixtures("runtime")


def pick_file(page, name, content):
    buffer = content.encode() if isinstance(content, str) else content
    with page.expect_file_chooser() as chooser:
        page.click("[name=open]")
    chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": buffer})


def open_model(page, name, text, stored_name=None):
    pick_file(page, name, text)
    expect(page.locator("#try-name")).to_have_text(stored_name or name, timeout=120_000)


def submit_form(page, values):
    for control, value in zip(
        page.locator(".try-field [aria-describedby]").all(), values, strict=True
    ):
        is_select = control.evaluate("control => control.matches('select')")
        (control.select_option if is_select else control.fill)(value)
    page.click(".try-inputs .primary")


def serialize_model(model, directory):
    model.save(directory / "model.json")
    return (directory / "model.json").read_text()


def test_form_predicts_and_survives_reload(visit, tmp_path):
    require_languages("ja")
    labels = load_strings("ja")["try"]
    table = tables.parse_text(
        f"湿度,気温,{MARKUP}\n40%,3℃,晴\n50%,?,{MARKUP}\n60%,9℃,晴"
    ).to_table()
    layers = [([[10], [0], [0], [0], [0]], [-5])]
    model = Classifier.from_layers(layers, [MARKUP, "雨"], encoder=tables.TableEncoder().fit(table))
    page = visit("try", "ja", width=360, has_touch=True, is_mobile=True)
    open_model(page, "天気.json", serialize_model(model, tmp_path))
    expect(page.locator(".try-field label")).to_have_text(
        ["湿度", f"気温 {labels['optional']}", MARKUP]
    )

    submit_form(page, ["", "暑い", ""])
    expect(page.locator("[aria-invalid=true]")).to_have_count(3)
    expect(page.get_by_label("湿度")).to_be_focused()
    submit_form(page, ["６０", "", MARKUP])
    expect(page.locator(".try-result strong")).to_have_text("雨")
    expect(page.locator(".try-probabilities span")).to_have_text(["雨", "73.1%", MARKUP, "26.9%"])
    expect(page.locator("[aria-invalid=true], .try-model img")).to_have_count(0)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert [v["id"] for v in find_violations(page) if v["impact"] in ("serious", "critical")] == []
    page.get_by_label("湿度").fill("4")
    expect(page.locator(".try-result")).to_be_empty()

    page.reload()
    expect(page.get_by_label("湿度")).to_be_visible(timeout=120_000)
    submit_form(page, ["40", "1", "晴"])
    expect(page.locator(".try-result strong")).to_have_text(MARKUP)


def test_invalid_files_are_rejected_without_downloading_python(visit):
    page, text = visit("try"), gates.XOR.to_json()
    cases = [("not_model", b"\x89PNG\xff"), ("not_model", ""), ("not_model", '{"version": 1}')]
    cases += [("damaged", text[:-20]), ("too_large", text + " " * 30_000_000)]
    for kind in ("network", "model"):
        header = {"format": f"nnprimer.{kind}", "version": LATEST_VERSIONS[kind] + 1}
        cases.append(("newer", json.dumps(header)))
    for index, (key, content) in enumerate(cases):
        name = f"{MARKUP}{index}.json"
        pick_file(page, name, content)
        expected = LABELS["errors"][key].format(name=name, megabytes=30)
        expect(page.locator(STATUS)).to_have_text(expected)
    assert not [response.url for response in page.responses if "/runtime/" in response.url]
    expect(page.locator(".try-stored")).to_be_hidden()


def test_models_are_kept_among_the_readers_files(visit, tmp_path):
    page = visit("try")
    open_model(page, "model.json", gates.XOR.to_json())
    regressor = serialize_model(Regressor.from_layers([([[2, -1]], [0.5, 0])]), tmp_path)
    page.evaluate(DROP_FILE, ["model.json", regressor])
    expect(page.locator("#try-name")).to_have_text("model (2).json")
    submit_form(page, ["3"])
    expect(page.locator(".try-result strong")).to_have_text(["6.5", "−3"])

    wide_model = Regressor.from_layers([(np.ones((5000, 1)), [0])])
    pick_file(page, "wide.json", serialize_model(wide_model, tmp_path))
    message = LABELS["errors"]["too_many_inputs"].format(name="wide.json", count=5000, limit=100)
    expect(page.locator(STATUS)).to_have_text(message)
    pick_file(page, "bad.json", regressor.replace('"weights"', '"w"'))
    expect(page.locator(STATUS)).to_have_text(LABELS["errors"]["damaged"].format(name="bad.json"))
    expect(page.locator(".try-stored button")).to_have_count(2)

    page.get_by_role("button", name="model.json").click()
    expect(page.locator(".try-field")).to_have_count(2)
    submit_form(page, ["1", "0"])
    expect(page.locator(".try-result strong")).to_have_text("1")

    other_page = page.context.new_page()
    other_page.goto(page.url)
    other_page.on("dialog", lambda dialog: dialog.accept())
    other_page.click(".try-share [name=delete]", timeout=120_000)
    expect(page.locator(".try-opened")).to_be_hidden()
    expect(page.locator(".try-stored button")).to_have_text(["model (2).json"])


def test_shared_and_downloaded_files_open_again(visit):
    page, text = visit("try"), gates.XOR.to_json()
    page.add_init_script(MOCK_SHARE_SHEET)
    page.reload()
    open_model(page, "xor.json", text)
    expect(page.locator(".try-address")).to_have_text(page.url)
    with page.expect_download() as download:
        page.click(".try-share a[download]")
    assert download.value.suggested_filename == "xor.json"
    assert download.value.path().read_text(encoding="utf-8") == text

    page.click("[name=share]")
    shared = page.wait_for_function("window.shared").json_value()
    assert (shared["name"], shared["type"]) == ("xor.txt", "text/plain")
    assert shared["text"].endswith(page.url)
    for error_name, expected in [("NotAllowedError", LABELS["share_failed"]), ("AbortError", "")]:
        page.evaluate("name => { window.shareError = name }", error_name)
        page.click("[name=share]")
        expect(page.locator(".try-share .status")).to_have_text(expected)

    friend_page = visit("try")
    open_model(friend_page, shared["name"], shared["content"], "xor.json")
    expect(friend_page.locator("[name=share]")).to_be_hidden()


def test_failed_python_download_can_be_retried(visit):
    page = visit("try")
    page.route("**/runtime/**", lambda route: route.abort())
    pick_file(page, "xor.json", gates.XOR.to_json())
    expect(page.locator(STATUS)).to_contain_text(load_strings("en")["script"]["failed"])
    page.unroute("**/runtime/**")
    page.get_by_role("button", name=LABELS["retry"]).click()
    expect(page.locator(f"{STATUS} progress")).to_be_visible()
    expect(page.locator(".try-field")).to_have_count(2, timeout=120_000)


def test_bare_network_gets_a_pad_even_without_storage(visit):
    page = visit("try")
    page.add_init_script("indexedDB.open = () => { throw new DOMException('', 'SecurityError') }")
    page.reload()
    network = Network([Layer(np.zeros((784, 3)), [0, 0, 1], "softmax")])
    open_model(page, "network.json", network.to_json())
    expect(page.locator(STATUS)).to_contain_text(LABELS["not_stored"].format(reason=""))
    canvas = page.locator(".pad-canvas")
    canvas.drag_to(canvas, source_position={"x": 99, "y": 30}, target_position={"x": 99, "y": 170})
    expect(page.locator("output[name=digit]")).to_have_text("2")


def test_page_without_javascript_names_the_alternative(visit):
    page = visit("try", java_script_enabled=False)
    expect(page.locator(".try-unavailable")).to_be_visible()
    expect(page.locator("[name=open]")).to_be_hidden()
