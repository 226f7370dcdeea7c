"""Renders a `Picture` with Matplotlib. "ink" and "paper" are its text and figure colours."""

from collections.abc import Iterable
from typing import Any

import matplotlib as mpl
import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import to_rgb, to_rgba, to_rgba_array
from matplotlib.font_manager import get_font_names
from matplotlib.lines import Line2D
from matplotlib.patches import Circle, FancyArrowPatch, PathPatch
from matplotlib.path import Path
from matplotlib.text import Text
from matplotlib.ticker import AutoLocator, FuncFormatter, MaxNLocator, NullFormatter

from nnprimer.plot.formatting import format_compact, is_cjk
from nnprimer.plot.picture import (
    DEFAULT_SIZES,
    REGION_OPACITY,
    Color,
    Mark,
    Picture,
    has_integer_x_axis,
    sort_by_z_order,
)
from nnprimer.plot.style import COLORS, MARKERS

CJK_FONTS = (  # substrings of font names on Linux, macOS and Windows
    *("Sans CJK", "Source Han Sans", "WenQuanYi", "IPAexGothic", "IPAGothic", "Sans Fallback"),
    *("PingFang", "Hiragino Sans", "Arial Unicode", "YaHei", "JhengHei", "Yu Gothic", "Malgun"),
)


def create_axes(picture: Picture) -> Axes:
    import matplotlib.pyplot as plt  # deferred: a caller that passes an Axes needs no GUI backend

    margins = (7, 7 + 9 * (picture.kind == "plane") + 20 * bool(picture.title))
    width, height = np.add(picture.size or DEFAULT_SIZES[picture.kind], margins) / 72
    return plt.figure(figsize=(width, height), layout="constrained").add_subplot()


def get_size_in_points(ax: Axes) -> tuple[float, float]:
    pixels = ax.get_position(original=True).transformed(ax.figure.transSubfigure)
    return pixels.width * 72 / ax.figure.dpi, pixels.height * 72 / ax.figure.dpi


def configure_axes(ax: Axes, picture: Picture) -> None:
    if picture.box or picture.kind == "diagram":
        ax.set(xlim=picture.limits()[:2], ylim=picture.limits()[2:])
    texts = {"title": ax.title, "xlabel": ax.xaxis.label, "ylabel": ax.yaxis.label}
    for name, text in texts.items():
        if label := getattr(picture, name):
            ax.set(**{name: label})
            _configure_texts([text])
    if picture.kind == "plane":
        ax.set_box_aspect(1)
        for axis in (ax.xaxis, ax.yaxis):
            axis.set_major_locator(MaxNLocator(3, steps=[1, 2, 5, 10]))
            axis.labelpad = 1
        if picture.xlabel and not picture.ylabel:  # one-dimensional data
            ax.set_yticks([])
    elif picture.kind == "diagram":
        ax.set_aspect("equal")
        ax.set_axis_off()
        if engine := ax.figure.figure.get_layout_engine():
            engine.execute(ax.figure.figure)  # so that the Axes has its final size


def draw_marks(ax: Axes, addition: Picture, combined: Picture) -> None:
    """Draw the marks of `addition`, and update the ticks and the legend from `combined`."""
    scale = 1.0
    if combined.kind == "diagram":
        scale = np.divide(get_size_in_points(ax), combined.size or DEFAULT_SIZES["diagram"]).min()
    for mark in sort_by_z_order(addition.marks):
        MARK_RENDERERS[mark["kind"]](ax, mark, scale)
    if isinstance(ax.xaxis.get_major_locator(), AutoLocator) and has_integer_x_axis(combined):
        ax.xaxis.set_major_locator(MaxNLocator(5, integer=True, steps=[1, 2, 5, 10]))
    if addition.legend:
        _draw_legend(ax, combined)


def set_y_scale(ax: Axes, log: bool) -> None:
    ax.set_yscale("log" if log else "linear")
    ax.yaxis.set_major_formatter(FuncFormatter(lambda value, _: format_compact(value)))
    ax.yaxis.set_minor_formatter(NullFormatter())


def _get_color(color: Color) -> Any:
    if not isinstance(color, str):
        return COLORS[color % len(COLORS)]
    if color == "paper":
        return mpl.rcParams["figure.facecolor"]
    return to_rgba(mpl.rcParams["text.color"], {"ink": 1, "muted": 0.72, "faint": 0.2}[color])


def _get_marker(color: Color) -> str:
    if isinstance(color, str):
        return "o"
    return MARKERS[(color + color // len(MARKERS)) % len(MARKERS)]


def _interpolate_colors(color: Any, strength: Any) -> Any:
    """Interpolate in RGB from the background at `strength` 0 to `color` at 1."""
    background = np.array(to_rgb(_get_color("paper")))
    palette = to_rgba_array(COLORS)[:, :3]
    foreground = palette[color % len(COLORS)] if np.ndim(color) else to_rgb(_get_color(color))
    return np.clip(background + strength[..., None] * (foreground - background), 0, 1)


def _draw_field(ax: Axes, mark: Mark, scale: float) -> None:
    pixels = _interpolate_colors(mark["color"], mark["strength"])
    image = ax.imshow(pixels, extent=mark["box"], origin="lower", aspect=ax.get_aspect())
    image.set_interpolation("bilinear" if mark["smooth"] else "none")


def _draw_area(ax: Axes, mark: Mark, scale: float) -> None:
    loops = (Path(np.vstack([loop, loop[:1]]), closed=True) for loop in mark["loops"])
    opacity = REGION_OPACITY if mark["opacity"] is None else mark["opacity"]
    fill = "none" if mark["color"] is None else to_rgba(_get_color(mark["color"]), opacity)
    edge = "none" if mark["edge"] is None else _get_color(mark["edge"])
    patch = PathPatch(Path.make_compound_path(*loops), fc=fill, ec=edge, lw=mark["width"] * scale)
    ax.add_artist(patch)  # add_patch would iterate over every vertex to update the limits


def _draw_line(ax: Axes, mark: Mark, scale: float) -> None:
    style = {"lw": mark["width"] * scale, "ls": mark["dash"], "color": _get_color(mark["color"])}
    opacity = mark["opacity"] if mark["opacity"] < 1 else None  # None keeps the colour's alpha
    ax.plot(*mark["at"].T, **style, alpha=opacity, label=mark["label"])


def _draw_arrow(ax: Axes, mark: Mark, scale: float) -> None:
    gap, (p, q) = mark["gap"] * scale, mark["at"]
    style = {"shrinkA": gap, "shrinkB": gap, "lw": mark["width"] * scale, "zorder": 2}
    head: dict[str, Any] = {"arrowstyle": "-|>", "mutation_scale": 10 * scale}
    ax.add_patch(FancyArrowPatch(p, q, color=_get_color(mark["color"]), **head, **style))


def _draw_node(ax: Axes, mark: Mark, scale: float) -> None:
    edge, width = _get_color(mark["color"]), scale * (2.2 if mark["lit"] else 1)
    for fill in (_get_color("paper"), to_rgba(edge, 0.14))[: 1 + mark["lit"]]:
        ax.add_patch(Circle(mark["at"][0], mark["radius"], fc=fill, ec=edge, lw=width, zorder=2))


def _draw_points(ax: Axes, mark: Mark, scale: float) -> None:
    points, size = mark["at"], mark["size"] * scale
    if "strength" in mark:
        fills = _interpolate_colors(mark["color"], mark["strength"])
        x, y = points.T
        ax.scatter(x, y, size**2, fills, ec=_get_color("ink"), linewidths=0.3)
        return
    colors = np.broadcast_to(mark["color"], len(points))
    growths = mark.get("growth", np.ones(len(points)))
    outlined = mark.get("outlined", np.zeros(len(points)))
    styles = set(zip(colors.tolist(), growths, outlined, strict=True))
    for color, growth, is_outlined in sorted(styles):
        rows = (colors == color) & (growths == growth) & (outlined == is_outlined)
        style = {"mec": _get_color("ink" if is_outlined else "paper"), "mew": size / 12}
        style |= {"color": _get_color(color), "ms": size * growth}
        ax.plot(*points[rows].T, _get_marker(color), **style)


def _draw_rings(ax: Axes, mark: Mark, scale: float) -> None:
    size = 20 if len(mark["at"]) <= 8 else 11
    ax.plot(*mark["at"].T, "o", ms=size * scale, mfc="none", mec=_get_color("ink"), mew=1.2)


def _draw_label(ax: Axes, mark: Mark, scale: float) -> None:
    background = {"fc": _get_color("paper"), "ec": "none", "boxstyle": "round,pad=0.12"}
    offset = tuple(np.multiply(mark["offset"], scale))
    text = ax.annotate(mark["text"], mark["at"][0], offset, textcoords="offset points")
    text.set(ha=mark["align"], va="center", bbox=background if mark["backed"] else None)
    text.set(size=mark["size"] * scale, weight="bold" if mark["bold"] else "normal")
    text.set_color(_get_color(mark["color"]))
    text.set_in_layout(ax.axison)
    _configure_texts([text])


MARK_RENDERERS = {
    "field": _draw_field,
    "area": _draw_area,
    "line": _draw_line,
    "arrow": _draw_arrow,
    "node": _draw_node,
    "points": _draw_points,
    "rings": _draw_rings,
    "label": _draw_label,
}


def _draw_legend(ax: Axes, picture: Picture) -> None:
    def create_handle(color: Color, dash: str = "") -> Line2D:
        marker, edge = "" if dash else _get_marker(color), _get_color("paper")
        return Line2D([], [], color=_get_color(color), ls=dash, marker=marker, ms=8, mec=edge)

    options: dict[str, Any] = {"frameon": False}
    if picture.kind == "plane":
        options = {"loc": "upper right", "facecolor": _get_color("paper"), "borderpad": 0.2}
        # Below the axes if a layout engine can reserve the space.
        if ax.figure.figure.get_layout_engine():
            options = {"loc": "upper center", "bbox_to_anchor": (0.5, 0), "borderaxespad": 3.2}
            column_count = 5 if len(picture.legend) > 6 else 3
            options |= {"borderpad": 0, "frameon": False, "ncols": column_count}
        has_lines = any("dash" in style for style in picture.legend.values())
        options |= {"handletextpad": 0.5 * has_lines, "columnspacing": 0.7}
    handles, texts = ax.get_legend_handles_labels()  # includes lines that the caller drew
    entries: dict[str, Any] = {k: create_handle(**style) for k, style in picture.legend.items()}
    entries |= dict(zip(texts, handles, strict=True))
    _configure_texts(ax.legend(list(entries.values()), list(entries), **options).get_texts())


def _configure_texts(texts: Iterable[Text]) -> None:
    """Disable math parsing, and add fallback fonts to texts that contain CJK characters."""
    for text in texts:
        text.set_parse_math(False)  # a label such as "$5 to $9" is not a formula
        if any(map(is_cjk, text.get_text())):
            names = sorted(get_font_names())
            fonts = [name for part in CJK_FONTS for name in names if part in name]
            text.set_fontfamily([*mpl.rcParams["font.family"], *fonts])
