"""The playground page in Chromium."""

import re

import pytest
from playwright.sync_api import expect

from helpers import require_languages
from nnprimer import Network
from playground_driver import compute_fingerprint, load_links
from primer_live.playground import url_codec
from primer_site.config import load_strings

pytestmark = pytest.mark.usefixtures("runtime")
HIGH_ACCURACY = re.compile(r"^(9[7-9]|100)\.\d%$")
TABLE = "Harvest\n\nsize\t<i>重さ</i>\tkind\n" + "".join(
    f"{i},5\t{i % 5}００\t{'梨' if i < 12 else '<img src=x>'}\n" for i in range(24)
)


class PlaygroundPage:
    def __init__(self, page):
        self.page = page
        expect(self["train"]).to_be_enabled()

    def __getitem__(self, name):
        return self.page.locator(
            f".playground :is([name={name}], [data-part={name}], [data-status={name}])"
        ).first

    def set_field(self, name, value):
        previous_url = self.page.url
        if self[name].evaluate("field => field.tagName") == "SELECT":
            self[name].select_option(value)
        else:
            self[name].fill(value)
            self[name].press("Enter")
        expect(self.page).not_to_have_url(previous_url)

    def get_canvas(self, name):
        return self[name].locator("canvas")

    def evaluate_renderer(self, expression):
        """Evaluate `renderers.{expression}` after the latest view has been drawn."""
        return self.page.evaluate(
            """async () => {
                const script = document.querySelector("script[type=module]").src;
                const { renderers } = await import(new URL("playground/view-renderer.js", script));
                await new Promise(requestAnimationFrame);
                return renderers.%s;
            }""".replace("%s", expression)
        )

    def click_at(self, x_fraction, y_fraction):
        area = self.evaluate_renderer("inputs.area")
        x = area["left"] + x_fraction * area["width"]
        y = area["top"] + (1 - y_fraction) * area["height"]
        self.get_canvas("inputs").click(position={"x": x, "y": y})

    def count_regions(self):
        return self.evaluate_renderer(
            "inputs.picture.marks.find(m => m.edge === 'faint').loops.length"
        )

    def train_until_accurate(self):
        self["train"].click()
        expect(self["test-accuracy"]).to_have_text(HIGH_ACCURACY)
        self["train"].click()
        self["share"].click()  # completes only after the last epoch is rendered
        expect(self["share-status"]).not_to_be_empty()

    def get_weights(self):
        self.page.evaluate("new Promise(requestAnimationFrame)")
        return self.page.locator(".weights input").evaluate_all(
            "inputs => inputs.map(i => +i.value)"
        )

    def capture_canvas(self, name):
        return self.get_canvas(name).evaluate("canvas => canvas.toDataURL()")

    def expand_details(self):
        self.page.evaluate(
            "document.querySelectorAll('.playground details').forEach(d => d.open = true)"
        )


@pytest.fixture
def open_playground(visit):
    return lambda link="", language="en", **options: PlaygroundPage(
        visit("playground", language, link, **options)
    )


def test_default_is_editable_xor_gate(visit):
    page = visit("playground")
    expect(page.locator(".playground > .panels svg").first).to_be_attached()
    playground = PlaygroundPage(page)
    assert playground.get_weights() == [1, 1, 1, 1, -0.5, -1.5, 1, -2, -0.5]
    assert playground.count_regions() == 3
    assert [response.url for response in page.responses if not response.ok] == []
    playground.click_at(0.76, 0.74)
    expect(playground["arithmetic"]).to_contain_text(
        "a = 1×1 + (−2)×1 + (−0.5) = −1.5 → y = step(a) = 0"
    )
    weight = page.get_by_label("Layer 2: z₂ → y")
    weight.fill("0")
    weight.press("Enter")
    expect(playground["test-accuracy"]).to_have_text("75.0%")

    playground.train_until_accurate()
    expect(playground["activation"]).to_have_value("sigmoid")
    page.go_back()
    expect(playground["activation"]).to_have_value("step")
    expect(weight).to_have_value("0")


def test_train_pause_step_and_reset(open_playground):
    playground = open_playground("#data=spirals")
    expect(playground.page.get_by_role("button", name="Train", exact=True)).to_be_enabled()
    plot_names = ["inputs", "hidden", "network", "curves"]
    initial_weights, images = (
        playground.get_weights(),
        [playground.capture_canvas(name) for name in plot_names],
    )
    playground.train_until_accurate()
    assert playground.count_regions() > 100
    assert not set(images) & {playground.capture_canvas(name) for name in plot_names}
    epoch = int(playground["epoch"].text_content())
    playground["step"].click()
    expect(playground["epoch"]).to_have_text(str(epoch + 1))
    playground["restart"].click()
    expect(playground["epoch"]).to_have_text("0")
    assert playground.get_weights() == initial_weights


def test_settings_apply_and_clicks_work_while_training(open_playground):
    playground = open_playground("#data=moons")
    playground.expand_details()
    for name in ["xor", "circles", "waves", "blobs"]:
        playground.set_field("data", name)
        playground["step"].click()
        expect(playground["epoch"]).to_have_text("1")
        expect(playground["test-loss"]).to_have_text(re.compile(r"\d"))
        expect(playground["loss"]).to_have_value("squared" if name == "waves" else "cross_entropy")
    changes = {"classes": "4", "noise": "0.1", "test": "0.5", "activation": "relu", "loss": "hinge"}
    changes |= {"optimizer": "sgd", "rate": "0.1", "batch": "10", "l2": "0.001", "seed": "3"}
    for name, value in changes.items():
        playground.set_field(name, value)
        expect(playground.page).to_have_url(re.compile(f"&{name}={value}(&|$)"))
    playground.set_field("depth", "0")
    playground.page.get_by_label("x₁x₂", exact=True).check()
    expect(playground.page.locator(".weights input")).to_have_count(16)
    playground.set_field("depth", "1")
    playground.set_field("units", "6")
    playground["train"].click()
    expect(playground["test-accuracy"]).to_have_text(HIGH_ACCURACY)
    playground.click_at(0.5, 0.5)
    expect(playground["arithmetic"]).to_contain_text("y₄")
    expect(playground["train"]).to_have_text("Pause")


def test_back_undoes_reset_and_heading_link_preserves_state(open_playground):
    playground = open_playground("#data=moons")
    page = playground.page
    playground["step"].click()
    expect(playground["epoch"]).to_have_text("1")
    playground["tool"].select_option("place:2")
    playground.click_at(0.9, 0.9)
    expect(playground["epoch"]).to_have_text("0")
    page.go_back()
    expect(playground["epoch"]).to_have_text("1")
    page.locator("#reading .headerlink").press("Enter")
    expect(page).to_have_url(re.compile("data=moons"))
    page.reload()
    expect(playground["epoch"]).to_have_text("1")


def test_pasted_table_round_trips_through_export_and_link(open_playground):
    require_languages("zh-Hant")
    playground = open_playground(
        "#data=moons&features=x1,x2,x1x1", "ja", width=360, color_scheme="dark"
    )
    page = playground.page
    playground.expand_details()
    playground["table"].fill("a\tb\tc\n987\t2\tA\n1.234\t3\tB")
    expect(playground["table-status"]).to_contain_text("1.234")
    page.evaluate("text => navigator.clipboard.writeText(text)", TABLE)
    playground["table"].press("ControlOrMeta+a")
    page.keyboard.press("ControlOrMeta+v")
    playground["use"].click()
    expect(playground["legend"]).to_have_text("<img src=x>梨")
    playground.train_until_accurate()
    assert page.evaluate("document.documentElement.scrollWidth - innerWidth") == 0
    assert page.locator(".playground :is(img, i)").count() == 0

    playground["export"].click()
    files = {}
    for kind in ("python", "json"):
        with page.expect_download() as download:
            playground[kind].click()
        files[kind] = download.value.path()
    exec(files["python"].read_text(), namespace := {})
    assert namespace["predict"]([[1.5, 100], [22.5, 200]]).tolist() == ["梨", "<img src=x>"]
    assert Network.load(files["json"]).sizes == (3, 4, 2, 1)

    weights, link = playground.get_weights(), page.evaluate("navigator.clipboard.readText()")
    page.click(".languages summary")
    page.click(".languages [hreflang=zh-Hant]")
    expect(playground["train"]).to_have_text(load_strings("zh-Hant")["playground"]["train"])
    assert (
        PlaygroundPage(page).get_weights()
        == weights
        == open_playground("#" + link.partition("#")[2]).get_weights()
    )


def test_add_and_remove_points_by_mouse_and_keyboard(open_playground):
    playground = open_playground("#data=own", reduced_motion="reduce")
    playground["tool"].select_option("place:0")
    playground.click_at(0.2, 0.2)
    playground["train"].click()
    expect(playground["main-status"]).to_contain_text("two classes")
    playground.expand_details()
    playground["tool"].select_option("place:1")
    playground["x1"].fill("0.7")
    playground["apply"].press("Enter")
    expect(playground["legend"]).to_have_text("01")
    playground["train"].press("Enter")
    expect(playground["train-accuracy"]).to_have_text("100.0%")
    expect(playground["epoch"]).not_to_have_text("0")
    playground["train"].press("Enter")
    playground["tool"].select_option("erase")
    playground.click_at(0.2, 0.2)
    expect(playground["legend"]).to_have_text("1")


def test_invalid_input_and_divergence_show_errors(open_playground):
    playground = open_playground("#data=<img src=x>")
    expect(playground["main-status"]).to_contain_text("Data set cannot be “<img src=x>”")
    expect(playground["data"]).to_have_value("gate")
    playground.page.evaluate("location.hash = 'v=1&state=' + 'A'.repeat(600000)")
    expect(playground["main-status"]).to_contain_text("too large")
    playground.page.evaluate(
        "location.hash = 'data=waves&activation=identity&optimizer=sgd&rate=9'"
    )
    expect(playground["data"]).to_have_value("waves")
    playground["train"].click()
    expect(playground["main-status"]).to_contain_text("diverged")
    expect(playground["train"]).to_have_text("Train")
    assert all(abs(weight) < 10 for weight in playground.get_weights())
    playground["rate"].fill("0")
    playground["rate"].press("Enter")
    expect(playground["main-status"]).to_have_text(
        "Learning rate must be a number from 0.000001 to 1000."
    )


def test_failed_download_can_be_retried(visit, site):
    page = visit("index")
    page.context.route("**/*.wasm*", lambda route: route.abort())
    page.goto(f"{site.url}playground/")
    expect(page.locator(".playground > .status")).to_contain_text("download failed")
    page.context.unroute("**/*.wasm*")
    page.get_by_role("button", name="Try again").click()
    expect(PlaygroundPage(page)["test-accuracy"]).to_have_text("100.0%")


def test_table_preview_shows_and_overrides_inferred_options(open_playground):
    playground = open_playground("#data=moons")
    page, status, preview = playground.page, playground["table-status"], playground["preview"]
    playground.expand_details()
    text = "0\t1\t2\n987\t5\t1\n1.234\t6\t2\n950\t7\tn.d.\n900\t8\t1\nTotal\t26\t5"
    playground["table"].fill(text)
    expect(status).to_contain_text("Row 3: “1.234” could mean 1.234 or 1234")
    expect(playground["use"]).to_be_disabled()
    expect(preview.locator(".outcome")).to_have_text(
        ["Header", "", "", "A value is missing", "", "A total or statistic"]
    )
    playground["decimal"].select_option(",")
    expect(status).to_have_text("Rows to use: 3. Left out: 2. Classes: 1; 2.")
    expect(preview).to_contain_text("1234")
    playground["header"].select_option("0")
    expect(status).to_contain_text("Rows to use: 4.")
    page.get_by_label("Use row 2").press("Space")
    expect(preview).to_contain_text("Your choice")
    expect(page.get_by_label("Use row 2")).to_be_focused()
    playground["kind"].select_option("quantity")
    expect(status).to_have_text("Rows to use: 3. Left out: 3.")

    page.reload()
    PlaygroundPage(page).expand_details()
    expect(playground["table"]).to_have_value(text)
    expect(status).to_have_text("Rows to use: 3. Left out: 3.")

    playground["table"].evaluate("textarea => textarea.setSelectionRange(0, 0)")
    playground["table"].press("7")
    playground["use"].click()
    expect(playground["main-status"]).to_contain_text("Left out: rows 2, 4, 6.")
    expect(page.get_by_text("Training R²")).to_be_visible()
    samples = url_codec.decode_link(page.url.partition("#")[2])[0].samples
    assert samples.X.tolist() == [[70, 1], [1234, 6], [900, 8]]


@pytest.mark.parametrize(
    ("size", "language", "names"),
    [
        ((1280, 720), "en", "train data rate inputs legend hidden network curves"),
        ((1280, 720), "ja", "train data rate inputs legend hidden network curves"),
        ((360, 640), "en", "train test-accuracy inputs legend"),
    ],
)
def test_main_controls_fit_in_viewport(open_playground, size, language, names):
    playground = open_playground(
        "#data=spirals&classes=3&hidden=8,8,8,8,8,8", language, width=size[0]
    )
    playground.page.set_viewport_size({"width": size[0], "height": size[1]})
    playground.expand_details()
    for name in names.split():
        element = playground[name].locator("span").last if name == "legend" else playground[name]
        expect(element).to_be_in_viewport(ratio=0.99)
    assert playground.page.evaluate("document.documentElement.scrollWidth - innerWidth") == 0


def test_weight_inputs_are_last_in_tab_order(open_playground):
    controls = open_playground().page.locator(".playground :is(input, select, textarea, button)")
    is_weight = controls.evaluate_all("fields => fields.map(field => 'weight' in field.dataset)")
    assert is_weight[-1]
    assert is_weight == sorted(is_weight)


def test_weight_inputs_do_not_clip_values(open_playground):
    playground = open_playground(
        "#data=gate&weights=-0.0000123456,1,-2019.5,1,1,-1.5,1e-20,-2,-123456789"
    )
    count_clipped = "inputs => inputs.filter(input => input.scrollWidth > input.clientWidth).length"
    expect(inputs := playground.page.locator(".weights input")).to_have_count(9)
    assert inputs.evaluate_all(count_clipped) == 0


def test_stored_links_decode_in_pyodide(open_playground):
    playground = open_playground()

    def round_trip_link(link):
        """Open `link` in the browser, and return the full link that the page encodes."""
        playground.page.evaluate("link => { location.hash = link }", link)
        expect(playground["link"]).to_be_hidden()
        playground["share"].click()
        expect(playground["link"]).to_be_visible()
        return playground["link"].input_value().partition("#")[2]

    for sample in load_links("short"):
        link = round_trip_link(sample["link"])
        state = url_codec.unpack_json(link.rpartition("state=")[2])
        assert state["curve"][0][1:] == sample["losses"], sample["link"]
        weights = url_codec.decode_link(link)[0].state.weights
        assert compute_fingerprint(weights) == pytest.approx(sample["weights"], rel=1e-8), sample[
            "link"
        ]
    for sample in load_links("version-1")[:2] + load_links("version-2"):
        link, expected = round_trip_link(sample["link"]), url_codec.decode_link(sample["link"])[0]
        assert (
            url_codec.decode_link(link)[0].state.weights.tolist() == expected.state.weights.tolist()
        )
        score = expected.score(expected.train_mask)
        expect(playground["train-accuracy"]).to_have_text(f"{score:.1%}")


def test_reload_and_navigation_preserve_state(open_playground):
    playground = open_playground("#data=own&test=0")
    page = playground.page
    for label, x_fraction in ("0", 0.2), ("1", 0.8):
        playground["tool"].select_option(f"place:{label}")
        playground.click_at(x_fraction, 0.5)
    expect(playground["legend"]).to_have_text("01")
    playground["train"].click()
    expect(playground["epoch"]).to_have_text(re.compile(r"\d{4}"))
    epoch = int(playground["epoch"].text_content())
    page.reload()
    assert int(PlaygroundPage(page)["epoch"].text_content()) >= epoch

    page.locator('article a[href$="#data=moons"]').click()
    expect(playground["data"]).to_have_value("moons")
    page.reload()
    PlaygroundPage(page).set_field("data", "own")
    assert len(url_codec.decode_link(page.url.partition("#")[2])[0].samples.X) == 2


def test_reload_with_expanded_details_shows_plot(open_playground):
    playground = open_playground("#data=moons", width=360)
    playground.expand_details()
    playground["share"].click()
    assert playground.page.evaluate("scrollY") > 800
    playground.page.reload()
    expect(PlaygroundPage(playground.page)["inputs"]).to_be_in_viewport()


def test_edge_click_focuses_weight_input(open_playground):
    playground = open_playground()
    area, picture = (
        playground.evaluate_renderer("network.area"),
        playground.evaluate_renderer("network.picture"),
    )
    (position,) = next(mark["at"] for mark in picture["marks"] if mark.get("text") == "−2")
    x, y = (length * area["width"] / picture["size"][0] for length in position)
    x, y = area["left"] + x, area["top"] + area["height"] - y
    playground.get_canvas("network").click(position={"x": x, "y": y})
    expect(playground.page.get_by_label("Layer 2: z₂ → y")).to_be_focused()


def test_xor_figure_link_carries_edited_weights(visit):
    page = visit("xor")
    figure = page.locator("figure", has=page.locator('figcaption a[href*="playground/"]')).first
    figure.scroll_into_view_if_needed()
    figure.get_by_role("slider").first.fill("2.5")
    figure.locator('figcaption a[href*="playground/"]').click()
    assert PlaygroundPage(page).get_weights() == [2.5, 1, 1, 1, -0.5, -1.5, 1, -2, -0.5]
