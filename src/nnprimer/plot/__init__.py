"""Plots of models. Each function takes `ax=`, returns the Axes, and changes no global setting.

Without `ax`, it opens a new pyplot figure, which `plot.show()` displays.

A plot is computed with NumPy alone, as a `Picture`. Matplotlib is one renderer for it, and the
book's pages have another, so the same code runs in both.
"""

from nnprimer.plot.backend_dispatch import paint, redirect, show
from nnprimer.plot.charts import curve, history
from nnprimer.plot.diagram import network
from nnprimer.plot.formatting import format_number, format_subscript
from nnprimer.plot.image_grid import images
from nnprimer.plot.picture import Picture
from nnprimer.plot.plane import hidden_space, points, regions
from nnprimer.plot.style import COLORS, MARKERS

__all__ = [
    "COLORS",
    "MARKERS",
    "Picture",
    "curve",
    "format_number",
    "format_subscript",
    "hidden_space",
    "history",
    "images",
    "network",
    "paint",
    "points",
    "redirect",
    "regions",
    "show",
]
