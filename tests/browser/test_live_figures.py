"""The frame player and the gate figures."""

import re

import pytest
from playwright.sync_api import Error, expect

from nnprimer import datasets, plot, train_perceptron
from primer_site.figures import animation

from .page_modules import import_module


def mount_live_figure(page, config):
    """Mount the page's first static figure as a live one, and return its locator."""
    page.locator("figure.figure:not([data-live])").first.evaluate(
        """(figure, [{ mountLiveFigure }, config]) => {
            Object.assign(figure, { id: "mounted" }).dataset.live = JSON.stringify(config);
            return mountLiveFigure(figure);
        }""",
        [import_module(page, "live/figure.js"), config],
    )
    return page.locator("#mounted")


def test_unknown_kind_is_an_error(visit):
    with pytest.raises(Error, match=r"#mounted: .* one of frames, rule, wiring; got slider"):
        mount_live_figure(visit("neurons"), {"kind": "slider"})


@pytest.fixture
def player(visit):
    """A player with five frames. `page.request_count` counts the requests for them."""
    page = visit("neurons", width=360)
    frames = [(plot.Picture((0, 4, 0, 4)).points([[i, i]]), f"frame {i}") for i in range(5)]
    config, body = animation.encode_frames((frames, 1))
    page.request_count, page.is_online = 0, True

    def handle_request(route):
        page.request_count += 1
        route.fulfill(body=body) if page.is_online else route.abort()

    page.route("**/five.frames.json", handle_request)
    return mount_live_figure(page, config | {"url": "five.frames.json"})


def test_frames_load_lazily_without_moving_the_slider(player):
    expect(player.locator(".panels")).to_be_visible()
    slider = player.get_by_role("slider")
    slider.evaluate("e => e.scrollIntoView({block: 'center'})")
    assert player.page.request_count == 0
    initial_y = slider.bounding_box()["y"]
    slider.press("ArrowRight")
    expect(player.locator(".status")).to_have_text("frame 2")
    expect(player.locator(".panels")).to_be_hidden()
    assert slider.bounding_box()["y"] == pytest.approx(initial_y, abs=1)
    for _ in range(3):
        player.get_by_role("button", name="Back").click()
    expect(player.locator(".status")).to_have_text("frame 0")
    assert player.page.request_count == 1
    player.get_by_role("button", name="Reset").click()
    expect(player.locator(".panels")).to_be_visible()
    expect(player.locator("canvas")).to_have_count(0)


def test_playback_stops_at_last_frame(player):
    player.get_by_role("slider").fill("3")
    player.get_by_role("button", name="Play").click()
    expect(player.locator(".status")).to_have_text("frame 4")
    expect(player.get_by_role("button", name="Play")).to_be_visible()


def test_failed_frame_request_is_reported_and_retried(player):
    player.page.is_online = False
    player.get_by_role("button", name="Play").click()
    expect(player.locator(".status")).to_contain_text("did not load")
    expect(player.locator(".panels")).to_be_visible()
    player.page.is_online = True
    player.get_by_role("button", name="Next").click()
    expect(player.locator(".status")).to_have_text("frame 2")


def find_gate_figure(page):
    return page.locator(".live[data-layers]")


@pytest.mark.parametrize("chapter", ["perceptron", "one-line"])
def test_sliders_are_keyboard_accessible(visit, chapter):
    figure = find_gate_figure(visit(chapter))
    figure.get_by_label("Aim for").select_option("AND")
    expect(figure.locator("tr.wrong")).to_have_count(2)
    for _ in range(10):
        figure.get_by_role("slider", name="b").press("ArrowLeft")
    expect(figure.locator(".status")).to_contain_text("This is AND")
    figure.get_by_role("slider", name="b").fill("3")
    expect(figure.locator(".status")).to_contain_text("The line of y lies outside the picture.")


def test_dragging_translates_and_rotates_the_boundary(visit):
    page = visit("one-line")
    figure = find_gate_figure(page)
    canvas = figure.locator(".live-plots canvas")
    canvas.scroll_into_view_if_needed()
    box = canvas.bounding_box()
    # Locate the axes frame by the outermost painted pixels of a row and a column without labels.
    left, top, side = canvas.evaluate(
        """canvas => {
            const { width, height } = canvas;
            const { data } = canvas.getContext("2d").getImageData(0, 0, width, height);
            const isPainted = (x, y) => data[4 * (y * width + x) + 3] > 0;
            const [row, column] = [Math.round(0.12 * height), Math.round(0.9 * width)];
            const xs = [...Array(width).keys()].filter(x => isPainted(x, row));
            const top = [...Array(height).keys()].find(y => isPainted(column, y));
            return [xs[0], top, xs.at(-1) - xs[0]];
        }"""
    )

    def drag_between(*endpoints):
        for (x, y), mouse_action in zip(endpoints, (page.mouse.down, page.mouse.up), strict=True):
            offset_x, offset_y = left + side * (x + 0.5) / 2, top + side * (1.5 - y) / 2
            page.mouse.move(box["x"] + offset_x, box["y"] + offset_y, steps=3)
            mouse_action()
        return [float(slider.input_value()) for slider in figure.get_by_role("slider").all()]

    assert drag_between((1.2, 1.2), (0.75, 0.75)) == [1, 1, -0.5]  # not on the boundary
    assert drag_between((0.25, 0.25), (0.75, 0.75)) == [1, 1, -1.5]
    assert drag_between((0.18, 1.32), (1.32, 1.32)) == pytest.approx([1.4, 0, -1.85], abs=0.11)


@pytest.mark.parametrize("name", ["index", "xor", "feature-space"])
def test_slider_redraws_input_and_hidden_planes(visit, name):
    figure = find_gate_figure(visit(name, width=360))
    expect(figure.get_by_role("slider")).to_have_count(9)
    planes = figure.locator(".live-plots canvas").all()
    assert len({plane.bounding_box()["y"] for plane in planes}) == 1
    initial_images = {plane.evaluate("c => c.toDataURL()") for plane in planes}
    figure.get_by_role("slider", name="z₂: b").fill("-3")
    expect(figure.locator(".status")).to_contain_text("1 of 4")
    assert not initial_images & {plane.evaluate("c => c.toDataURL()") for plane in planes}
    figure.get_by_role("button", name="Reset").click()
    expect(figure.locator(".status")).to_contain_text("This is XOR")


def test_playground_link_contains_current_weights(visit):
    page = visit("xor")
    find_gate_figure(page).get_by_role("slider", name="z₂: w₁").fill("2.5")
    url = page.locator("[data-live] figcaption a").last.get_attribute("href")
    assert url.endswith("playground/#data=gate&weights=1,1,-0.5,2.5,1,-1.5,1,-2,-0.5")


def test_rule_figure_steps_through_library_updates(visit):
    figure = find_gate_figure(visit("perceptron-learning"))
    expect(figure.locator(".status")).to_contain_text("it has no line")
    for update in train_perceptron(datasets.xor()[0], [0, 1, 1, 1], shuffle=False).updates:
        figure.get_by_role("button", name="Next").click()
        sum_at_origin = figure.locator("tr").nth(1).locator("td").nth(1)
        expect(sum_at_origin).to_have_text(f"{update.bias:g}")
    expect(figure.locator(".status")).to_contain_text("the rule stops")
    expect(figure.locator("tr.wrong")).to_have_count(0)


@pytest.mark.parametrize("width", [360, 1280])
def test_anchor_below_live_figure_stays_in_view(visit, width):
    page, pending_routes = visit("index", width=width), []
    expect(find_gate_figure(page)).to_be_attached()
    page.route("**/live/figure.js", lambda route: pending_routes.append(route))
    with page.expect_request("**/live/figure.js"):
        page.goto(f"{page.url}perceptron-learning/#convergence")
    page.add_style_tag(content="* { overflow-anchor: none }")  # as in Safari
    initial_y = page.locator("#convergence").bounding_box()["y"]
    pending_routes[0].continue_()
    expect(find_gate_figure(page)).to_be_attached()
    assert page.locator("#convergence").bounding_box()["y"] == pytest.approx(initial_y, abs=1)


def test_live_titles_match_static_figure(visit):
    figure = visit("index").locator("#figure-index-idea")
    titles = figure.locator(".live-plots .picture-title")
    expect(titles).to_have_text([re.compile(r"\w")] * 2)
    assert {*titles.all_text_contents()} < {*figure.locator(".panels text").all_text_contents()}
