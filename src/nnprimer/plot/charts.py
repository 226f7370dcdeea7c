"""Line charts: arbitrary curves, and the loss per epoch."""

import numpy as np

from nnprimer._internal.types import Array, Data
from nnprimer.estimators.base import Estimator
from nnprimer.plot.backend_dispatch import Surface, get_existing_picture, paint
from nnprimer.plot.picture import Picture, collect_coordinates

DASHES = ("-", "--", ":", "-.")
LOG_SCALE_RATIO = 30  # losses whose max / min exceeds this get a log scale
MAX_PLOTTED_LOSS = 1e200  # larger losses are clipped, since the axis limits would overflow


def curve(x: Data, y: Data, *, ax: Surface | None = None, label: str | None = None) -> Surface:
    """Draw a line through the points with coordinates x `(n,)` and y `(n,)`.

    Args:
        x: The horizontal coordinates.
        y: The vertical coordinates. The curve has a gap wherever this is not finite.
        ax: Where to draw. Each added curve gets the next colour and dash pattern.
        label: This curve's name in the legend.

    Examples:
        >>> from nnprimer import plot
        >>> ax = plot.curve([0, 1, 2], [0, 1, 4])
        >>> print(ax.lines[0].get_ydata())
        [0. 1. 4.]
    """
    x, y = _as_series(x, "x"), _as_series(y, "y")
    if len(x) != len(y):
        raise ValueError(f"x has {len(x)} value(s) and y has {len(y)}: expected one y for each x")
    picture = Picture(kind="chart")
    _add_curve(picture, get_existing_picture(ax), x, y, label)
    return paint(picture, ax=ax)


def history(model: Data, *, ax: Surface | None = None, label: str | None = None) -> Surface:
    """Draw the loss per epoch, on a log scale if it spans a wide range.

    Epochs whose loss is inf or nan are shaded, marked at the top, and named in the legend.

    Args:
        model: A list of losses, or a fitted `Classifier` or `Regressor`. One that was given
            validation data gets a second curve, of its `validation_history_`.
        ax: Where to draw. Draw several models on one Axes to compare them.
        label: This curve's name in the legend.

    Examples:
        >>> from nnprimer import Classifier, datasets, plot
        >>> ax = plot.history(Classifier(epochs=50).fit(*datasets.xor()))
        >>> print(len(ax.lines[0].get_ydata()))
        50
    """
    if np.ndim(model):
        curves = {label: _as_series(model, "the list of losses")}
    elif not isinstance(model, Estimator) or not hasattr(model, "history_"):
        raise ValueError(
            f"model is {model!r}: expected a list of losses, or a fitted Classifier or Regressor"
        )
    elif (validation_loss := model.validation_history_) is None:
        curves = {label: model.history_}
    else:
        prefix = f"{label}: " if label else ""
        curves = {f"{prefix}training": model.history_, f"{prefix}validation": validation_loss}

    picture = Picture(kind="chart", xlabel="epoch", ylabel="loss")
    _add_loss_curves(picture, get_existing_picture(ax), curves)
    return paint(picture, ax=ax)


def _add_loss_curves(picture: Picture, existing: Picture, curves: dict[str | None, Array]) -> None:
    colors = []
    for name, loss in curves.items():
        y = np.where(np.isfinite(loss), np.minimum(loss, MAX_PLOTTED_LOSS), np.nan)
        colors.append(_add_curve(picture, existing, np.arange(1, len(y) + 1), y, name))
    losses = collect_coordinates([*existing.marks, *picture.marks])[:, 1]
    low, high = (losses.min(), losses.max()) if len(losses) else (0, 1)
    picture.log = bool(high / LOG_SCALE_RATIO > low > 0)
    if high == low:
        high += abs(high) or 1
    for loss, color in zip(curves.values(), colors, strict=True):
        _mark_non_finite(picture, loss, color, low, high)


def _add_curve(picture: Picture, existing: Picture, x: Array, y: Array, label: str | None) -> int:
    """Add a line in the next unused colour, and return that colour."""
    marks = [*existing.marks, *picture.marks]
    used_colors = [mark["color"] for mark in marks if not isinstance(mark["color"], str | None)]
    color = 1 + max((int(np.max(index, initial=-1)) for index in used_colors), default=-1)
    dash = DASHES[sum(mark["kind"] == "line" for mark in marks) % len(DASHES)]
    points = np.column_stack([x, y])
    picture.line(points, color, dash=dash, label="" if label is None else str(label))
    is_finite = np.pad(np.isfinite(points).all(axis=1), 1)
    is_isolated = is_finite[1:-1] & ~is_finite[:-2] & ~is_finite[2:]  # a line would not show these
    if is_isolated.any():
        picture.points(points[is_isolated], color, size=6)
    return color


def _mark_non_finite(picture: Picture, loss: Array, color: int, low: float, high: float) -> None:
    """Shade each run of non-finite losses from `low` to `high`, and mark its epochs at `high`."""
    epochs = np.flatnonzero(~np.isfinite(loss)) + 1
    if not len(epochs):
        return
    for run in np.split(epochs, np.flatnonzero(np.diff(epochs) > 1) + 1):
        left, right = max(run[0] - 1, 1), run[-1]
        picture.area([[(left, low), (right, low), (right, high), (left, high)]], color)
    picture.line([(epochs[0], low), (epochs[0], high)], width=1, dash=":")
    # Thin the markers, which would otherwise overlap.
    marked = np.union1d(epochs[:: 1 + len(loss) // 25], epochs[-1])
    picture.points(np.column_stack([marked, np.full(len(marked), high)]), "ink", size=7)
    picture.legend["loss is inf or nan"] = {"color": "ink"}


def _as_series(data: Data, name: str) -> Array:
    try:
        values = np.asarray(data, float)
    except (TypeError, ValueError):
        raise ValueError(f"{name} is {data!r:.60}: expected a list of numbers") from None
    if values.shape[1:] not in ((), (1,)) or values.size == 0:
        raise ValueError(
            f"{name} has shape {values.shape}: expected (n,), with at least one number"
        )
    return values.ravel()
