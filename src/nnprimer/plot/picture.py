"""A plot as plain data: axis settings, and a list of marks for a renderer to draw."""

import base64
import dataclasses
from typing import Any, Literal, Self

import numpy as np

from nnprimer._internal.types import Array, Data
from nnprimer.views import Box, as_box, outlines

Color = int | str  # a class's index, or one of TONES
Mark = dict[str, Any]
Kind = Literal["plane", "chart", "diagram"]

TONES = ("ink", "muted", "faint", "paper")
Z_ORDER = ("field", "area", "line", "arrow", "node", "points", "rings", "label")  # back to front
DEFAULT_SIZES = {"plane": (250, 250), "chart": (300, 210), "diagram": (300, 170)}
REGION_OPACITY = 0.2


@dataclasses.dataclass(eq=False, repr=False)
class Picture:
    """A plot as plain data. Every function of `plot` takes one as `ax`, and draws on it.

    Positions are in the units of the box, and all other lengths in points. A colour is a class's
    index, or "ink", "muted", "faint" or "paper". Each method adds a mark and returns the picture.

    Args:
        box: `(x_min, x_max, y_min, y_max)`. By default it fits the marks, or a diagram's size.
        kind: A "plane" is square, a "chart" is wide, and a "diagram" has no axes.
        size: `(width, height)` in points.
        title: The text above the plot.
        xlabel: The name of the horizontal axis.
        ylabel: The name of the vertical axis.
        log: Whether the vertical axis has a log scale.

    Examples:
        >>> from nnprimer import gates, plot
        >>> picture = plot.regions(gates.OR, ax=plot.Picture()).rings([[1, 1]])
        >>> print([mark["kind"] for mark in picture.marks])
        ['area', 'area', 'rings']
    """

    box: Box | None = None
    _: dataclasses.KW_ONLY
    kind: Kind = "plane"
    size: tuple[float, float] | None = None
    title: str = ""
    xlabel: str = ""
    ylabel: str = ""
    log: bool = False
    marks: list[Mark] = dataclasses.field(default_factory=list, init=False)
    legend: dict[str, Mark] = dataclasses.field(default_factory=dict, init=False)

    def __post_init__(self) -> None:
        if self.kind not in DEFAULT_SIZES:
            raise ValueError(f"kind is {self.kind!r}: expected one of {', '.join(DEFAULT_SIZES)}")
        self.box = None if self.box is None else as_box(self.box)

    def field(
        self,
        strength: Data,
        color: Data,
        box: Data = None,
        smooth: bool = True,
        regions: bool = False,
    ) -> Self:
        """Shade a box by a grid of strengths from 0 to 1, whose first row is the bottom one.

        `color` is one colour, or a class index for each cell. With `regions`, the field shows a
        model's predictions, and the dark theme brightens it like a decision region.
        """
        strength = np.nan_to_num(np.clip(strength, 0, 1))
        box = self.limits() if box is None else as_box(box)
        return self._add_mark(
            "field", color, strength=strength, box=box, smooth=smooth, regions=regions
        )

    def area(
        self,
        loops: Data,
        color: Color | None = None,
        opacity: float | None = None,
        edge: Color | None = None,
        width: float = 0.9,
    ) -> Self:
        """Fill polygons, each `(n, 2)`. A hole runs clockwise. `opacity` defaults to 0.2."""
        loops = [_as_coordinates(loop) for loop in loops]
        return self._add_mark("area", color, loops=loops, opacity=opacity, edge=edge, width=width)

    def contours(self, values: Data, levels: Data, color: Color = "muted") -> Self:
        """Draw where `values`, taken at `views.grid_points` of the box, equal each level."""
        loops = [
            loop for level in levels for loop in outlines(np.subtract(values, level), self.box)
        ]
        return self.area(loops, edge=color, width=0.7)

    def line(
        self,
        points: Data,
        color: Color = "ink",
        width: float = 1.5,
        dash: str = "-",
        opacity: float = 1,
        label: str = "",
        name: Data = None,
    ) -> Self:
        """Join points `(n, 2)`, with a gap at any not finite. `dash` is as in matplotlib."""
        if label:
            self.legend[label] = {"color": color, "dash": dash}
        style = {"width": width, "dash": dash, "opacity": opacity, "label": label or None}
        return self._add_mark("line", color, at=_as_coordinates(points), **style, name=name)

    def arrow(
        self,
        start: Data,
        end: Data,
        text: str = "",
        along: float = 0.5,
        gap: float = 0,
        color: Color = "muted",
        width: float = 1.2,
    ) -> Self:
        """Draw an arrow, shortened by `gap` at each end, with `text` a fraction `along`."""
        p, q = endpoints = _as_coordinates([start, end])
        if text:
            self.label(p + along * (q - p), text, "ink" if color in TONES else color, backed=True)
        return self._add_mark("arrow", color, at=endpoints, gap=gap, width=width)

    def node(
        self, at: Data, text: str = "", radius: float = 16, color: Color = "ink", lit: bool = False
    ) -> Self:
        """Draw a circle that contains `text`. With `lit`, it is highlighted."""
        if text:
            self.label(at, text)
        return self._add_mark("node", color, at=_as_coordinates(at), radius=radius, lit=lit)

    def points(
        self,
        X: Data,
        color: Data = "ink",
        size: float | None = None,
        strength: Data = None,
        outlined: Data = None,
    ) -> Self:
        """Mark points `(n, 2)` in one colour, or each by the colour and shape of its class index.

        With a `strength` from 0 to 1 for each, they are dots that show a quantity.
        """
        coordinates = _as_coordinates(X)
        size = size or float(np.clip(30 / np.sqrt(len(coordinates) + 1) + 2, 3.5, 10))
        per_point = {"strength": strength, "outlined": outlined}
        if np.ndim(color) and strength is None and len(coordinates) <= 64:
            per_point["growth"] = _compute_marker_scales(coordinates, np.asarray(color))
        arrays = {key: np.asarray(v, float) for key, v in per_point.items() if v is not None}
        return self._add_mark("points", color, at=coordinates, size=size, **arrays)

    def rings(self, X: Data) -> Self:
        """Draw a ring round each of the points `(n, 2)`."""
        return self._add_mark("rings", "ink", at=_as_coordinates(X))

    def label(
        self,
        at: Data,
        text: str,
        color: Color = "ink",
        size: float = 10,
        align: str = "center",
        backed: bool = False,
        bold: bool = False,
        offset: Data = (0, 0),
        name: Data = None,
    ) -> Self:
        """Draw `text`. With `backed`, it has an opaque background."""
        style = {"size": size, "align": align, "backed": backed, "bold": bold, "name": name}
        at = _as_coordinates(at)
        return self._add_mark("label", color, at=at, text=str(text), offset=offset, **style)

    def limits(self) -> Box:
        """Return the visible box: `box` if it is set, or else the padded bounds of the marks."""
        if self.box or self.kind == "diagram":
            width, height = self.size or DEFAULT_SIZES[self.kind]
            return self.box or (0, width, 0, height)
        points = collect_coordinates(self.marks)
        if self.log:
            points[:, 1] = np.log10(points[:, 1].clip(min=1e-300))
        low, high = (points.min(axis=0), points.max(axis=0)) if len(points) else np.zeros((2, 2))
        pad = np.where(high > low, 0.05 * high - 0.05 * low, 0.05 * np.abs(high) + 0.5)
        (left, bottom), (right, top) = (low - pad).tolist(), (high + pad).tolist()
        return (left, right, 10**bottom, 10**top) if self.log else (left, right, bottom, top)

    def to_data(self) -> dict[str, Any]:
        """Return the picture as lists, numbers and text, ready for `json.dumps`."""
        box = self.limits()
        spans = np.array(box[1::2]) - box[::2]
        # Round to 1e-4 of the box, which is below any screen's resolution.
        digits = 300 if self.log else int(np.clip(4 - np.floor(np.log10(spans.min())), 0, 300))
        attributes = ("kind", "title", "xlabel", "ylabel", "log")
        return {name: getattr(self, name) for name in attributes} | {
            "box": box,
            "counts": has_integer_x_axis(self),
            "size": self.size or DEFAULT_SIZES[self.kind],
            "legend": [{"text": text, **style} for text, style in self.legend.items()],
            "marks": [_serialize_mark(mark, digits) for mark in sort_by_z_order(self.marks)],
        }

    def _add_mark(self, kind: str, color: Data, **mark: Any) -> Self:
        if isinstance(color, str) and color not in TONES:
            raise ValueError(f"color is {color!r}: expected a class index, or one of {TONES}")
        if color is not None and not isinstance(color, str):
            color = np.array(color, int) if np.ndim(color) else int(color)
        self.marks.append({"kind": kind, "color": color, **mark})
        return self

    def __repr__(self) -> str:
        return f"<Picture: a {self.kind}>"


def sort_by_z_order(marks: list[Mark]) -> list[Mark]:
    return sorted(marks, key=lambda mark: Z_ORDER.index(mark["kind"]))


def collect_coordinates(marks: list[Mark]) -> Array:
    """Return the coordinates of `marks`, `(n, 2)`, except those too large or not finite."""
    parts = [part for mark in marks for part in mark.get("loops", [mark.get("at")])]
    coordinates = np.vstack([np.empty((0, 2)), *(part for part in parts if part is not None)])
    return np.asarray(coordinates[(np.abs(coordinates) < 1e250).all(axis=1)])


def has_integer_x_axis(picture: Picture) -> bool:
    """Return whether the x axis needs integer ticks, as for epochs."""
    if picture.kind != "chart" or picture.box:
        return False
    return not (collect_coordinates(picture.marks)[:, 0] % 1).any()


def _as_coordinates(points: Data) -> Array:
    coordinates = np.array(points, float)  # a copy, since the caller may mutate `points` later
    if coordinates.size and (coordinates.ndim not in (1, 2) or coordinates.shape[-1] != 2):
        raise ValueError(f"points has shape {coordinates.shape}: expected (2,) or (n, 2)")
    return coordinates.reshape(-1, 2)


def _compute_marker_scales(points: Array, classes: Array) -> Array | None:
    """Return a scale per marker that keeps coincident classes visible, or None if not needed."""
    tolerance = 1e-3 * np.abs(points - points[:1]).max(initial=0)
    is_coincident = (np.abs(points[:, None] - points) <= tolerance).all(axis=2)
    covering_counts = [
        len(set(classes[row & (classes > label)]))
        for row, label in zip(is_coincident, classes, strict=True)
    ]
    return 1 + 0.5 * np.array(covering_counts) if any(covering_counts) else None


def _serialize_mark(mark: Mark, digits: int) -> Mark:
    def round_values(values: Array, digits: int) -> Any:
        with np.errstate(over="ignore", invalid="ignore"):
            rounded = values.round(digits) if digits < 300 else values
        is_finite = np.isfinite(rounded)
        if not is_finite.all():
            rounded = np.where(is_finite, rounded, np.array(None))
        return rounded.tolist()

    def encode_bytes(values: Array) -> str:
        return base64.b64encode(values.astype(np.uint8).tobytes()).decode()

    data = {key: value for key, value in mark.items() if value is not None and value is not False}
    if mark["kind"] == "field":
        data["shape"] = mark["strength"].shape
        data["strength"] = encode_bytes(255.9 * mark["strength"])
        if np.ndim(mark["color"]):
            data["classes"] = encode_bytes(data.pop("color"))
    if "loops" in mark:
        data["loops"] = [round_values(loop, digits) for loop in mark["loops"]]
    for key, value in data.items():
        if isinstance(value, np.ndarray | np.generic):
            data[key] = round_values(np.asarray(value), digits if key == "at" else 2)
    return data
