"""Plots of a 2-D space: samples as points, and a model's predictions as regions."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from nnprimer._internal.types import Array, Data
from nnprimer._internal.validation import as_floats, as_labels, as_table
from nnprimer.estimators.classifier import Classifier
from nnprimer.estimators.regressor import Regressor
from nnprimer.layer import Layer
from nnprimer.network import Network, as_network, encode_inputs, get_model_classes
from nnprimer.perceptron import Perceptron
from nnprimer.perceptron_rule import PerceptronRun
from nnprimer.plot.backend_dispatch import Surface, get_existing_picture, paint
from nnprimer.plot.formatting import format_compact
from nnprimer.plot.picture import Picture
from nnprimer.plot.region_fill import (
    GRID_SIDE,
    fill_bands,
    fill_class_regions,
    fill_network_regions,
    fill_regression,
)
from nnprimer.views import Box, as_box, box_round, flatten, grid_points

MAX_CLASSES = 30
Names = Mapping[Any, str] | None
TOO_MANY_INPUTS_HINT = (
    "Train on two columns, such as X[:, :2], or use plot.hidden_space(model, X, y), "
    "which takes any number"
)


def points(
    X: Data, y: Data = None, *, ax: Surface | None = None, box: Data = None, names: Names = None
) -> Surface:
    """Draw samples X `(n, 2)`, with a colour and a shape for each label in y `(n,)`.

    `box` and `names` are as in `regions`.

    Examples:
        >>> from nnprimer import plot
        >>> ax = plot.points([[0, 0], [1, 1]], ["off", "on"])
        >>> print([text.get_text() for text in ax.get_legend().get_texts()])
        ['off', 'on']
    """
    X = _as_2d_points(X)
    labels = None if y is None else as_labels(y, len(X))
    existing = get_existing_picture(ax)
    picture = (
        _create_plane(existing, box, X)
        if existing.kind == "plane"
        else Picture(box, kind=existing.kind)
    )
    _add_samples(picture, X, labels, [] if labels is None else np.unique(labels).tolist(), names)
    return paint(picture, ax=ax)


def regions(
    model: Any,
    X: Data = None,
    y: Data = None,
    *,
    ax: Surface | None = None,
    box: Data = None,
    names: Names = None,
    cells: bool = False,
) -> Surface:
    """Colour the plane by the predictions of a model with two inputs.

    Step and ReLU networks are drawn exactly, up to 5,000 cells. Other networks get a contour of
    their score, and a regressor gets bands of its value.

    Args:
        model: One of this library's models, any object with `predict`, or a function that takes
            many points `(n, 2)` and gives each a label, a number, or a score for every class.
        X: Samples to draw on top, `(n, 2)`.
        y: Their labels, `(n,)`.
        ax: Where to draw.
        box: `(x_min, x_max, y_min, y_max)`. By default, a little more than X or the unit square.
        names: The legend text of each label. `{}` omits the legend.
        cells: Also outline each cell of a step or ReLU network.

    Examples:
        >>> from nnprimer import datasets, gates, plot
        >>> ax = plot.regions(gates.XOR, *datasets.xor(), names={0: "B", 1: "A"})
        >>> print([text.get_text() for text in ax.get_legend().get_texts()])
        ['B', 'A']
    """
    if X is None and y is not None:
        raise ValueError("y was passed without X: expected the samples that it labels")
    samples = np.empty((0, 2)) if X is None else _as_2d_points(X)
    labels = None if y is None else as_labels(y, len(samples))
    picture = _create_plane(get_existing_picture(ax), box, np.eye(2) if X is None else samples)

    if isinstance(model, Perceptron | PerceptronRun | Layer | Network | Classifier):
        network, classes = _as_two_input_network(model, X), _resolve_classes(model, labels)
        fill_network_regions(picture, network, len(classes), cells)
    else:
        predictions = _predict_on_grid(model, X, picture.limits(), labels)
        if predictions.dtype.kind == "f" and get_model_classes(model) is None:
            _add_continuous_output(picture, model, predictions, samples, labels, names)
            return paint(picture, ax=ax)
        label_arrays = [k for k in (predictions, get_model_classes(model), labels) if k is not None]
        classes = np.unique(np.concatenate(label_arrays)).tolist()
        _check_class_count(classes)
        classes = [0, 1] if classes in ([0], [1]) else classes
        fill_class_regions(picture, predictions, classes)
    _add_samples(picture, samples, labels, classes, names)
    return paint(picture, ax=ax)


def hidden_space(
    model: Any, X: Data, y: Data, *, ax: Surface | None = None, layer: int = -1, names: Names = None
) -> Surface:
    """Draw a hidden layer's outputs for samples X `(n, d)`, marked by their labels y `(n,)`.

    With two units, the axes are z₁ and z₂, and the rest of the network colours the plane. With
    more, they are the first two principal components, and with one, z₁ alone.

    Args:
        model: A network or a fitted model.
        X: The samples.
        y: Their labels.
        ax: Where to draw.
        layer: Which hidden layer, as an index: 0 is the first and −1 the last.
        names: As in `regions`.

    Examples:
        >>> from nnprimer import datasets, gates, plot
        >>> ax = plot.hidden_space(gates.XOR, *datasets.xor())
        >>> print([text.get_text().splitlines() for text in ax.texts])
        [['(0, 0)'], ['(0, 1)', '(1, 0)'], ['(1, 1)']]
    """
    layers, X = as_network(model).layers, as_table(encode_inputs(model, X))
    hidden_count = len(layers) - 1
    if not -hidden_count <= layer < hidden_count:
        raise ValueError(f"layer is {layer}, but the model has {hidden_count} hidden layer(s)")
    depth = layer % hidden_count + 1
    head, tail = Network(layers[:depth]), Network(layers[depth:])
    Z, labels = head(X), as_labels(y, len(X))
    unit_count = Z.shape[1]
    Z = flatten(Z)
    picture = _create_plane(get_existing_picture(ax), None, Z)
    unit_axes = {1: ("z₁", ""), 2: ("z₁", "z₂")}
    picture.xlabel, picture.ylabel = unit_axes.get(unit_count, ("PC 1", "PC 2"))
    if isinstance(model, Regressor):
        values = tail(grid_points(picture.box, GRID_SIDE))[:, 0] if unit_count == 2 else None
        fill_regression(picture, values, Z, labels)
    else:
        classes = _resolve_classes(model, labels)
        if unit_count == 2:
            fill_network_regions(picture, tail, len(classes))
        _add_samples(picture, Z, labels, classes, names)
    if X.size <= 8:
        _add_input_labels(picture, X, Z, tail)
    return paint(picture, ax=ax)


def _create_plane(existing: Picture, box: Data, X: Array) -> Picture:
    """Return an empty plane with limits `box`, or by default limits that cover X and `existing`."""
    if box is None and existing.marks:
        boxes = np.array([existing.limits(), box_round(X)])
        box = np.where([True, False] * 2, boxes.min(axis=0), boxes.max(axis=0))
    limits = (existing.box or box_round(X)) if box is None else as_box(box)
    return Picture(limits, xlabel="x₁", ylabel="x₂")


def _as_2d_points(X: Data) -> Array:
    table = as_table(X)
    if table.shape[1] != 2:
        hint = f". {TOO_MANY_INPUTS_HINT}" if table.shape[1] > 2 else ""
        raise ValueError(f"X has shape {table.shape}: a 2-D plot needs (n, 2){hint}")
    return table


def _as_two_input_network(model: Any, X: Data) -> Network:
    network = as_network(model, X)
    if (input_count := network.sizes[0]) != 2:
        hint = TOO_MANY_INPUTS_HINT if input_count > 2 else "With one input, use plot.curve"
        raise ValueError(f"the model takes {input_count} input(s), and a plane has 2. {hint}")
    return network


def _resolve_classes(model: Any, labels: Array | None) -> list[Any]:
    """Return the label of each of the model's class indices."""
    indices = list(range(max(2, as_network(model).sizes[-1])))
    model_classes = get_model_classes(model)
    classes = indices if model_classes is None else model_classes.tolist()
    unique_labels = [] if labels is None else np.unique(labels).tolist()
    if set(unique_labels) <= set(classes):
        return list(classes)
    if model_classes is not None or len(unique_labels) != len(classes):
        raise ValueError(
            f"y has the labels {unique_labels[:12]}, but the model's classes are {classes}"
        )
    return list(unique_labels)


def _predict_on_grid(model: Any, X: Data, box: Box, labels: Array | None) -> Array:
    """Return the output of a regressor, third-party model or function at each grid point."""
    grid = grid_points(box, GRID_SIDE)
    if isinstance(model, Regressor):
        predictions = _as_two_input_network(model, X)(grid)
    elif hasattr(model, "predict"):
        if hasattr(X, "columns"):  # a model that was fitted on a data frame expects one again
            grid = type(X)(dict(zip(X.columns, grid.T, strict=True)))
        predictions = np.asarray(model.predict(grid))
    elif callable(model):
        try:
            predictions = np.asarray(model(grid))
        except Exception as error:
            error.add_note(f"plot.regions passes many points at once: X has shape {grid.shape}")
            raise
        if predictions.ndim == 2 and predictions.shape[1] > 1:  # a score for each class
            unique_labels = np.unique([] if labels is None else labels)
            has_all_labels = len(unique_labels) == predictions.shape[1]
            indices = predictions.argmax(axis=1)
            predictions = np.take(unique_labels, indices) if has_all_labels else indices
    else:
        raise ValueError(
            f"model is {model!r:.60}: expected a network, a function, or an object with predict"
        )
    if predictions.size != len(grid):
        raise ValueError(
            f"for X of shape {grid.shape}, the model returned shape {predictions.shape}: "
            "expected one prediction for each row"
        )
    if predictions.dtype.kind not in "bf" or isinstance(model, Regressor):
        return predictions.ravel()
    numbers = as_floats(predictions, "the model's output").ravel()
    return numbers if (numbers % 1).any() else numbers.astype(int)  # integers are labels


def _check_class_count(classes: list[Any]) -> None:
    if len(classes) > MAX_CLASSES:
        raise ValueError(f"there are {len(classes)} classes: expected at most {MAX_CLASSES}")


def _add_samples(
    picture: Picture, X: Array, y: Array | None, classes: list[Any], names: Names
) -> None:
    _check_class_count(classes)
    index_by_label = {label: i for i, label in enumerate(classes)}
    if names and not isinstance(names, Mapping):
        raise ValueError(f"names is {names!r}: expected a dict such as {{0: 'B', 1: 'A'}}")
    if len(X):
        picture.points(X, "ink" if y is None else [index_by_label[label] for label in y.tolist()])
    if names is None or names:
        names = names or {}
        picture.legend = {str(names.get(k, k)): {"color": i} for k, i in index_by_label.items()}


def _add_continuous_output(
    picture: Picture, model: Any, values: Array, X: Array, y: Array | None, names: Names
) -> None:
    if y is None or not np.isin(y, (0, 1)).all():
        fill_regression(picture, values, X, y)
        return
    # The labels are binary, so the colour changes at the decision threshold: 0.5 for a probability
    # or a regressor, and 0 for a function that returns a weighted sum.
    is_sum = not hasattr(model, "predict") and (values.min() < 0 or values.max() > 1)
    fill_bands(picture, values / np.abs(values).max() if is_sum else 2 * values - 1)
    _add_samples(picture, X, y, [0, 1], names)


def _add_input_labels(picture: Picture, X: Array, Z: Array, tail: Network) -> None:
    """Label each cluster of points in Z with the rows of X that map to it."""
    box = picture.limits()
    cluster_size = 0.25 * (np.array(box[1::2]) - box[::2])
    clusters: dict[int, list[str]] = {}
    for row, x in enumerate(X):
        neighbours = (i for i in clusters if (np.abs(Z[i] - Z[row]) < cluster_size).all())
        text = f"({', '.join(map(format_compact, x))})"
        clusters.setdefault(next(neighbours, row), []).append(text)
    for row, lines in clusters.items():
        # Above the point, unless the decision boundary is there.
        probes = Z[row] + cluster_size * [[0, 0], [-0.4, 0.7], [0.4, 0.7]]
        is_crossed = tail.sizes[0] == 2 and len(set(tail.classify(probes))) > 1
        y_offset = (8 + 6 * len(lines)) * (-1 if is_crossed else 1)
        picture.label(Z[row], "\n".join(lines), offset=(0, y_offset))
