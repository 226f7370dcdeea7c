"""Pictures rendered on a canvas, and their colours in the dark theme."""

import base64
import io
import json

import numpy as np
import pytest
from matplotlib.colors import rgb_to_hsv, to_rgb
from matplotlib.image import imread
from playwright.sync_api import expect

from nnprimer import datasets, gates, plot

from .page_modules import import_module


def render_picture(page, picture):
    """Render `picture` at the top of `page`, and return a handle to its CanvasRenderer."""
    return page.evaluate_handle(
        """([{ CanvasRenderer }, json]) => {
            const renderer = new CanvasRenderer();
            document.body.prepend(renderer.element);
            return renderer.draw(JSON.parse(json));
        }""",
        [import_module(page, "picture/canvas-renderer.js"), json.dumps(picture.to_data())],
    )


def read_colors(renderer, points):
    """Return the canvas's RGBA values, from 0 to 1, at `points` in data coordinates."""
    data_url, area, box, width = renderer.evaluate(
        "r => [r.canvas.toDataURL(), r.area, r.picture.box, r.canvas.clientWidth]"
    )
    pixels = imread(io.BytesIO(base64.b64decode(data_url.partition(",")[2])))
    x, y = ((np.array(points) - box[::2]) / np.subtract(box[1::2], box[::2])).T
    positions = [area["top"] + (1 - y) * area["height"], area["left"] + x * area["width"]]
    return pixels[*(np.array(positions) * pixels.shape[1] / width).astype(int)]


def test_regions_points_and_images_render_at_their_coordinates(visit):
    page = visit("install", device_scale_factor=2)
    blue, orange = map(to_rgb, plot.COLORS[:2])
    xor = render_picture(page, plot.regions(gates.XOR, *datasets.xor(), ax=plot.Picture()))
    actual = read_colors(xor, [[-0.3, -0.3], [0.5, 0.5], [0, 0], [1, 0]])
    expected = [(*blue, 0.2), (*orange, 0.2), (*blue, 1), (*orange, 1)]
    assert actual == pytest.approx(np.array(expected), abs=0.02)

    image = render_picture(page, plot.images([[1, 0, 0, -1]], ax=plot.Picture()))
    top_left, top_right, bottom_right = read_colors(image, [[28, 78], [78, 78], [78, 28]])
    assert [*top_left, top_right[3], *bottom_right] == pytest.approx([*orange, 1, 0, *blue, 1])


def test_coincident_markers_are_both_visible(visit):
    picture = plot.points([[0, 0], [0, 0], [1, 1]], [1, 0, 0], ax=plot.Picture())
    center, corner = read_colors(
        render_picture(visit("install"), picture), [[0, 0], [0.042, 0.042]]
    )
    assert [*center[:3], *corner[:3]] == pytest.approx(
        [*to_rgb(plot.COLORS[1]), *to_rgb(plot.COLORS[0])]
    )


def test_regions_stay_orange_in_dark_theme(visit):
    page = visit("xor")
    renderer = render_picture(page, plot.regions(gates.XOR, ax=plot.Picture()))
    page.evaluate("document.body.dataset.scheme = 'dark'")
    ((*color, opacity),) = read_colors(renderer, [[0.5, 0.5]])
    hue, saturation, value = rgb_to_hsv(np.multiply(color, opacity))
    assert (0.05 < hue < 0.11, saturation > 0.8, value > 0.6) == (True, True, True)
    static_region = page.locator('.panels [style^="fill:var(--class-1); fill-opacity: 0.2;"]').first
    assert float(static_region.evaluate("e => getComputedStyle(e).fillOpacity")) == pytest.approx(
        opacity, 0.01
    )


@pytest.mark.parametrize("name", ["activations", "feature-space", "real-data"])
def test_static_orange_fills_are_brightened_in_dark_theme(visit, name):
    page = visit(name, color_scheme="dark")
    regions = page.locator('.panels [style^="fill:var(--class-1);"][style*="opacity"]')
    fills = regions.evaluate_all("elements => elements.map(e => getComputedStyle(e).fill)")
    assert set(fills) == {"rgb(255, 116, 0)"}


def test_non_finite_values_and_html_labels_render(visit):
    page = visit("install")
    losses = [1, 1e30, 1e300, np.inf, np.nan]
    renderer = render_picture(page, plot.history(losses, label="<b>x</b>", ax=plot.Picture()))
    expect(page.locator(".picture-legend")).to_have_text("<b>x</b>loss is inf or nan")
    assert "epoch" in renderer.evaluate("r => r.canvas.getAttribute('aria-label')")
