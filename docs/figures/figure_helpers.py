"""Shared by the figures: the palette, empty panels and the elements of diagrams."""

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.patches import Circle, FancyArrowPatch

from nnprimer import plot

INK, MUTED, FAINT, PAPER = "#1c2430", "#586371", "#d5dae0", "#ffffff"
BLUE, ORANGE, GREEN = plot.COLORS[:3]
CLASSES = {0: "B (0)", 1: "A (1)"}
SQUARE = (-0.5, 1.5, -0.5, 1.5)

run_example = None  # injected by the build


def create_panel(width=3.3, height=3.5, title=""):
    """Return an Axes in a new figure, sized in inches. A phone fits two panels of width 2.2."""
    ax = plt.figure(figsize=(width, height)).add_subplot()
    ax.set_title(title)
    return ax


def create_canvas(width=300, height=170):
    """Return a panel without axes, with coordinates in points from its lower left corner."""
    figure = plt.figure(figsize=(width / 72, height / 72))
    figure.set_layout_engine("none")  # unlike layout="none", this persists after savefig
    ax = figure.add_axes((0, 0, 1, 1))
    ax.set(xlim=(0, width), ylim=(0, height))
    ax.set_axis_off()
    return ax


def draw_label(ax, at, text, backed=False, **style):
    """Draw centred text, on an opaque background if `backed`."""
    background = {"fc": PAPER, "ec": "none", "boxstyle": "round,pad=0.15"} if backed else None
    return ax.text(*at, text, **{"ha": "center", "va": "center", "bbox": background, **style})


def draw_node(ax, at, text="", radius=16, color=INK, **style):
    """Draw a labelled circle. The result can be an endpoint of `draw_arrow`."""
    circle = Circle(at, radius, **{"fc": PAPER, "ec": color, "lw": 1.2, "zorder": 2, **style})
    draw_label(ax, at, text, size=11)
    return ax.add_patch(circle)


def draw_arrow(ax, start, end, text="", along=0.5, color=MUTED, **style):
    """Draw an arrow between nodes or points, labelled at the fraction `along` of its length."""
    tail, head = (np.array(getattr(node, "center", node), float) for node in (start, end))
    direction = (head - tail) / np.hypot(*(head - tail))
    tail += direction * getattr(start, "radius", 0)
    head -= direction * getattr(end, "radius", 0)
    style = {"arrowstyle": "-|>", "mutation_scale": 10, "shrinkA": 0, "shrinkB": 0, **style}
    ax.add_patch(FancyArrowPatch(tail, head, color=color, **style))
    if text:
        draw_label(ax, tail + along * (head - tail), text, backed=True, size=11)


def get_example_variables(name):
    """Return a chapter's variables after the example `name`, such as "xor.network", has run."""
    if run_example is None:
        raise RuntimeError(f"example {name!r} is only available while the book is being built")
    return run_example(name)
