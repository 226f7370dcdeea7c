"""A grid of small images, such as digits or the weights of a first layer."""

import math

import numpy as np

from nnprimer._internal.types import Array, Data
from nnprimer._internal.validation import as_floats
from nnprimer.plot.backend_dispatch import Surface, paint
from nnprimer.plot.formatting import estimate_text_width
from nnprimer.plot.picture import Picture

MAX_IMAGES = 100
GRID_WIDTH, MAX_IMAGE_SIDE, GAP, LINE_HEIGHT = 300, 100, 6, 14  # in points


def images(rows: Data, labels: Data = None, *, ax: Surface | None = None) -> Surface:
    """Draw each row of `(n, pixels)` as a square image, up to 100 of them.

    Intensity is proportional to magnitude, on one scale for all images. If any value is negative,
    as in weights, negative values take the first of `COLORS` and positive ones the second.

    Args:
        rows: One row, several rows, or a stack of images, `(n, height, width)`.
        labels: The caption of each image, `(n,)`.
        ax: Where to draw.

    Examples:
        >>> from nnprimer import datasets, plot
        >>> X, t = datasets.digits()
        >>> ax = plot.images(X[:3], labels=t[:3])
        >>> print([text.get_text() for text in ax.texts])
        ['0', '1', '2']
    """
    stack = _as_images(rows)
    image_count, pixel_rows, pixel_columns = stack.shape
    captions = [] if labels is None else list(map(str, np.ravel(np.array(labels, object))))
    if labels is not None and len(captions) != image_count:
        raise ValueError(f"got {len(captions)} label(s): expected {image_count}, one per image")

    lines = [line for caption in captions for line in caption.split("\n")]
    caption_width = max((estimate_text_width(line, 10) for line in lines), default=0)
    preferred_columns = max(5, math.ceil(math.sqrt(image_count)))
    max_columns = min(preferred_columns, max(1, int(GRID_WIDTH // (caption_width + GAP))))
    row_count = math.ceil(image_count / max_columns)
    column_count = math.ceil(image_count / row_count)
    side = min(GRID_WIDTH / column_count - GAP, MAX_IMAGE_SIDE)
    width, height = np.array([pixel_columns, pixel_rows]) * side / max(pixel_columns, pixel_rows)
    caption_height = LINE_HEIGHT * max((text.count("\n") + 1 for text in captions), default=0)
    step_x, step_y = max(side, caption_width) + GAP, height + caption_height + GAP
    picture = Picture(kind="diagram", size=(column_count * step_x, row_count * step_y))

    strengths = np.abs(stack[:, ::-1]) / (np.abs(stack).max() or 1)
    colors = stack[:, ::-1] > 0 if stack.min() < 0 else ["ink"] * image_count
    for i in range(image_count):
        row, column = divmod(i, column_count)
        centre_x, top = (column + 0.5) * step_x, (row_count - row) * step_y - GAP / 2
        left, right, bottom = centre_x - width / 2, centre_x + width / 2, top - height
        picture.field(strengths[i], colors[i], (left, right, bottom, top), smooth=False)
        picture.area([[(left, bottom), (right, bottom), (right, top), (left, top)]], edge="faint")
        if captions:
            picture.label((centre_x, bottom - caption_height / 2 - 1), captions[i])
    return paint(picture, ax=ax)


def _as_images(rows: Data) -> Array:
    stack = as_floats(rows, "rows")
    side = math.isqrt(stack.shape[-1]) if stack.ndim else 0
    if stack.ndim in (1, 2) and side and side * side == stack.shape[-1]:
        stack = stack.reshape(-1, side, side)
    elif stack.ndim == 2 and stack.shape[0] == stack.shape[1]:  # a single 2-D image
        stack = stack[None]
    if stack.ndim != 3 or stack.size == 0:
        raise ValueError(
            f"rows has shape {stack.shape}: expected (n, pixels), where pixels is a square such as "
            "64 or 784. A layer's weights have a column for each unit, so draw W.T"
        )
    if len(stack) > MAX_IMAGES:
        raise ValueError(
            f"rows has {len(stack)} images: expected at most {MAX_IMAGES}, such as rows[:20]. "
            "A layer's weights have a column for each unit, so draw W.T"
        )
    return stack
