"""Renders a figure's function to SVG in the book's style, and rejects illegible labels."""

import io
import logging
import re
from collections.abc import Callable, Iterator
from itertools import combinations
from typing import Any

import matplotlib as mpl
import matplotlib.pyplot as plt
from matplotlib import font_manager
from matplotlib.artist import Artist
from matplotlib.axis import Axis
from matplotlib.backends.backend_svg import FigureCanvasSVG
from matplotlib.figure import Figure
from matplotlib.text import Text

from primer_site.errors import BookError
from primer_site.figures import blank_font, svg

PHONE_COLUMN_PX = 328  # on a 360 px screen
MIN_FONT_SIZE_PX = 9.5

plt.switch_backend("agg")
font_manager.fontManager.addfont(blank_font.get_font_path())
# The blank font has no bold face, which Matplotlib would log for every bold label.
logging.getLogger("matplotlib.font_manager").setLevel(logging.ERROR)


def render_panels(draw_figure: Callable[[], Any]) -> list[list[str]]:
    """Return the SVG of each panel, in groups that stay on one row.

    `draw_figure` returns an Axes or a Figure, or a list of those and of lists of those.
    """
    with plt.style.context(["default", _create_style()]):
        try:
            groups = dict.fromkeys(
                tuple(dict.fromkeys(panel.figure for panel in _as_list(group)))
                for group in _as_list(draw_figure())
            )
            return [[_render_panel(figure, group) for figure in group] for group in groups]
        finally:
            plt.close("all")


def _create_style() -> dict[Any, Any]:
    colors = svg.load_palette()
    ink_keys = ["text.color", "axes.labelcolor", "xtick.labelcolor", "ytick.labelcolor"]
    ink_keys += ["patch.edgecolor", "lines.color", "hatch.color"]
    return {
        **dict.fromkeys(ink_keys, colors["ink"]),
        **dict.fromkeys(["axes.edgecolor", "xtick.color", "ytick.color"], colors["muted"]),
        "axes.prop_cycle": mpl.rcsetup.cycler(color=[colors[f"class-{i}"] for i in range(10)]),
        "axes.titlesize": 10.5,
        "axes.facecolor": "none",
        "grid.color": colors["faint"],
        "legend.frameon": False,
        "figure.constrained_layout.use": True,
        "figure.dpi": 72,
        "font.family": ["DejaVu Sans", blank_font.FAMILY],
        "svg.fonttype": "none",
        "svg.hashsalt": "nnprimer",
        "text.hinting": "no_hinting",
    }


def _as_list(value: Any) -> list[Any]:
    return list(value) if isinstance(value, list | tuple) else [value]


def _render_panel(figure: Figure, row: tuple[Figure, ...]) -> str:
    for y_label in (ax.yaxis.label for ax in figure.axes):
        if re.fullmatch(r"[A-Za-z][₀-₉]?", y_label.get_text()):  # a single symbol stays upright
            y_label.set(rotation=0, ha="right", va="center")
    figure.set_facecolor("none")
    canvas: Any = FigureCanvasSVG(figure)  # savefig would draw everything twice
    canvas.print_svg(buffer := io.StringIO(), metadata={"Date": None})
    labels = collect_labels(figure)
    if problems := find_label_problems(figure, labels):
        raise BookError(problems[0])
    row_width = sum(panel.get_figwidth() for panel in row) * 72
    for label in labels:
        if float(label.get_fontsize()) * PHONE_COLUMN_PX / row_width < MIN_FONT_SIZE_PX:
            raise BookError(
                f"{label.get_text()!r} would be under {MIN_FONT_SIZE_PX} px on a phone: "
                "use larger text, a narrower figure, or several panels"
            )
    return svg.minify_svg(buffer.getvalue())


def collect_labels(figure: Figure) -> list[Text]:
    """Return the visible, non-empty texts of a drawn figure."""
    texts = dict.fromkeys(_iter_texts(figure))
    return [text for text in texts if text.get_visible() and text.get_text().strip()]


def _iter_texts(artist: Artist) -> Iterator[Text]:
    if isinstance(artist, Text):
        yield artist
    if not isinstance(artist, Axis):
        for child in artist.get_children():
            yield from _iter_texts(child)
    elif artist.axes.axison and artist.get_visible():
        yield from (artist.label, artist.get_offset_text())
        low, high = sorted(artist.get_view_interval())
        for tick in (*artist.get_major_ticks(), *artist.get_minor_ticks()):
            if low - 1e-9 <= tick.get_loc() <= high + 1e-9:
                yield from (tick.label1, tick.label2)


def find_label_problems(figure: Figure, labels: list[Text]) -> list[str]:
    """Return a message for each label that crosses the figure's edge or overlaps another."""
    boxes = [(label.get_text(), Text.get_window_extent(label).padded(-0.5)) for label in labels]
    problems = [
        f"{text!r} crosses the edge of the figure"
        for text, box in boxes
        if not (figure.bbox.contains(*box.min) and figure.bbox.contains(*box.max))
    ]
    for (text, box), (other_text, other_box) in combinations(boxes, 2):
        if box.overlaps(other_box):
            problems.append(f"{text!r} overlaps {other_text!r}")
    return problems
