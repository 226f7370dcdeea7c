import numpy as np
from figure_helpers import create_panel, get_example_variables
from matplotlib.path import Path
from matplotlib.textpath import TextPath

from nnprimer import datasets, plot
from primer_live.pad.namespace import serialize_namespace

CIRCLE = Path.unit_regular_polygon(16).vertices


def digits():
    X, t = datasets.mnist()
    return plot.images(X[:10], labels=t[:10])


def loss(epoch, loss):
    history = get_example_variables("handwriting.train")["history"]
    epochs = np.arange(1, len(history) + 1)
    ax = create_panel(3.8, 2.4)
    ax.plot(epochs, history, "o-", color=plot.COLORS[0])
    ax.set(xlabel=epoch, ylabel=loss, ylim=(0, None))
    return ax


def weights():
    variables = get_example_variables("handwriting.weights")
    return plot.images(variables["W"].T[variables["units"][:10]])


def mistakes():
    variables = get_example_variables("handwriting.mistakes")
    labels = [label.replace(">", " → ") for label in variables["labels"]]
    return plot.images(variables["X_test"][variables["wrong"]], labels=labels)


def draw_tile(picture, left, title, image=None, bottom=2):
    """Draw a 28 × 28 tile, and return a function that maps its pixels to picture coordinates."""
    right, top = left + 92, bottom + 92

    def to_picture(points):
        return np.add(points, 0.5) * [1, -1] * 92 / 28 + [left, top]

    if image is not None:
        picture.field(image.reshape(28, 28)[::-1], "ink", (left, right, bottom, top), smooth=False)
    picture.area([[(left, bottom), (right, bottom), (right, top), (left, top)]], edge="faint")
    picture.label((left + 46, top + 10), title)
    return to_picture


def stages(written, boxed, centred):
    variables = get_example_variables("handwriting.prepare")
    seven, picture = variables["seven"], plot.Picture(kind="diagram", size=(300, 114))
    picture.line(draw_tile(picture, 2, written)(seven / 8 + [14, 1]))
    images = variables["ink"](variables["box"](seven)), variables["prepare"](seven).reshape(28, 28)
    for left, title, image in zip((104, 206), (boxed, centred), images, strict=True):
        to_picture = draw_tile(picture, left, title, image)
        picture.line(to_picture([(4, 4), (24, 4), (24, 24), (4, 24), (4, 4)]), "muted", 0.8, "--")
        for direction in np.array([(1, 0), (-1, 0), (0, 1), (0, -1)]):
            picture.line(to_picture([14 + 1.3 * direction, 14 + 3.5 * direction]), 0, 1)
        centre = [np.average(variables[axis], weights=image) for axis in ("xs", "ys")]
        picture.area([to_picture(np.add(centre, 0.8 * CIRCLE))], 1, opacity=1)
    return plot.paint(picture)


def pad_still():
    variables = get_example_variables("handwriting.copies")
    seven, picture = variables["seven"], plot.Picture(kind="diagram", size=(300, 134))
    X = variables["prepare"](seven)
    picture.line(draw_tile(picture, 2, "", bottom=20)(seven / 5 + [2, 2]), width=2)
    draw_tile(picture, 104, "28 × 28", X, bottom=20)
    for digit, y in enumerate(variables["forward"](variables["layers"], X)[-1][0]):
        bar = np.array([(0, -3), (74, -3), (74, 3), (0, 3)])
        start = (222, 125 - 13 * digit)
        picture.label((212, start[1]), digit).area([start + bar], edge="faint")
        picture.area([start + bar * [y, 1]], 1, opacity=1)
    return plot.paint(picture)


def pad():
    """Return the pad's data: the chapter's network and code, and seven test images per digit."""
    variables = get_example_variables("handwriting.copies")
    variables["layers"] = [
        (W.astype("float32"), b.astype("float32")) for W, b in variables["layers"]
    ]
    pixels = (255 * variables["X_test"]).round().astype(int)
    return {
        "recipe": serialize_namespace(variables),
        "tests": [pixels[variables["t_test"] == d][:7] for d in range(10)],
    }


def copies():
    variables = get_example_variables("handwriting.distort")
    three = variables["X_train"][variables["t_train"] == 3][:1]
    return plot.images(np.vstack([three, *(variables["distort"](three) for _ in range(9))]))


def bottleneck():
    variables = get_example_variables("handwriting.narrow")
    model, t_test = variables["model"], variables["t_test"]
    Z, output_layer = model.transform(variables["X_test"]), model.network_.layers[-1]
    ax = plot.regions(
        output_layer, ax=create_panel(4.2, 4.2), box=(-1.15, 1.15, -1.15, 1.15), names={}
    )
    for digit, color in enumerate(plot.COLORS):
        glyph = TextPath((0, 0), str(digit))
        centred = Path(glyph.vertices - glyph.get_extents().corners().mean(axis=0), glyph.codes)
        ax.plot(*Z[t_test == digit][:12].T, ls="", marker=centred, ms=9, mew=0, color=color)
    ax.set(xlabel="z₁", ylabel="z₂")
    return ax
