"""Sends a picture to its destination: Matplotlib, another `Picture`, or a `redirect` callback."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar
from weakref import WeakKeyDictionary

from nnprimer.plot.picture import Picture, collect_coordinates

if TYPE_CHECKING:
    from matplotlib.axes import Axes

Surface = TypeVar("Surface", "Axes", Picture)


class RedirectTarget(NamedTuple):
    callback: Callable[[Picture], object]
    pending: list[Picture]


_redirect_target: ContextVar[RedirectTarget | None] = ContextVar("redirect_target", default=None)
_pictures_by_axes: "WeakKeyDictionary[Axes, Picture]" = WeakKeyDictionary()


def paint(picture: Picture, *, ax: Surface | None = None) -> Surface:  # noqa: UP047
    """Render a `Picture` with Matplotlib, or add its marks to another `Picture` passed as `ax`.

    Examples:
        >>> from nnprimer import plot
        >>> ax = plot.paint(plot.Picture(title="Up").line([[0, 0], [1, 2]]))
        >>> print(ax.get_title())
        Up
    """
    target = _redirect_target.get()
    surface: Any = Picture() if ax is None and target else ax
    combined = get_existing_picture(surface)
    was_empty, was_log = not combined.marks, combined.log
    _merge_picture(picture, combined)
    if isinstance(surface, Picture):
        if target and surface not in target.pending:
            target.pending.append(surface)
    else:
        from nnprimer.plot import matplotlib_backend  # deferred, since Matplotlib is optional

        surface = surface or matplotlib_backend.create_axes(combined)
        _pictures_by_axes[surface] = combined
        if combined.log != was_log:
            matplotlib_backend.set_y_scale(surface, combined.log)
        if was_empty or picture.box:
            matplotlib_backend.configure_axes(surface, combined)
        matplotlib_backend.draw_marks(surface, picture, combined)
    return surface  # type: ignore[no-any-return]


def show() -> None:
    """Display the pending plots: in a window locally, and beneath the code in the book's pages.

    Examples:
        >>> from nnprimer import plot
        >>> with plot.redirect(print):
        ...     ax = plot.curve([0, 1, 2], [0, 1, 4])
        ...     plot.show()
        <Picture: a chart>
    """
    if target := _redirect_target.get():
        while target.pending:
            target.callback(target.pending.pop(0))
    else:
        import matplotlib.pyplot as plt

        plt.show()


@contextmanager
def redirect(receive: Callable[[Picture], object]) -> Iterator[None]:
    """Within this block, draw without matplotlib: each function returns a `Picture`.

    `receive` is called with each pending picture at `plot.show()` and when the block exits.

    Examples:
        >>> from nnprimer import gates, plot
        >>> pictures = []
        >>> with plot.redirect(pictures.append):
        ...     ax = plot.network(gates.XOR)
        >>> print(pictures)
        [<Picture: a diagram>]
    """
    token = _redirect_target.set(RedirectTarget(receive, []))
    try:
        yield
    finally:
        try:
            show()
        finally:
            _redirect_target.reset(token)


def get_existing_picture(ax: "Axes | Picture | None") -> Picture:
    """Return everything that `paint` has added to `ax` so far."""
    if isinstance(ax, Picture):
        return ax
    return _pictures_by_axes.get(ax, Picture()) if ax and ax.has_data() else Picture()


def compute_scale_factor(ax: "Axes | Picture | None", size: tuple[float, float]) -> float:
    """Return the largest factor by which a diagram of `size` points can be scaled to fit `ax`."""
    if ax is None or isinstance(ax, Picture):
        width, height = (ax and ax.size) or size
    else:
        from nnprimer.plot import matplotlib_backend

        width, height = matplotlib_backend.get_size_in_points(ax)
    return min(width / size[0], height / size[1])


def _merge_picture(addition: Picture, combined: Picture) -> None:
    if not combined.marks and (not combined.box or addition.kind == "diagram"):
        combined.kind = addition.kind
    combined.size = addition.size if addition.kind == "diagram" else combined.size or addition.size
    combined.box = addition.box or combined.box
    combined.title = combined.title or addition.title
    combined.xlabel = combined.xlabel or addition.xlabel
    combined.ylabel = combined.ylabel or addition.ylabel
    combined.marks += addition.marks
    combined.legend |= addition.legend
    if combined.log or addition.log:
        combined.log = bool((collect_coordinates(combined.marks)[:, 1] > 0).all())
