"""Plots of the input space, the hidden space and the loss curves."""

from collections.abc import Callable

import numpy as np

from nnprimer import Layer, Network, identity, plot, relu, step, views
from nnprimer.plot import Picture
from primer_live.playground.experiment import Experiment
from primer_live.playground.samples import Array, Samples
from primer_live.playground.selection import Selection
from primer_live.playground.view import HiddenSpace

TRAINING_GRID_SIZE, PAUSED_GRID_SIZE = 48, 128
MAX_CLASS_OPACITY, MAX_REGRESSION_OPACITY = 0.24, 0.7
TRAIN_COLOR, TEST_COLOR = 2, 3


def plot_input_space(experiment: Experiment, point: list[float] | None, paused: bool) -> Picture:
    samples = experiment.samples.with_box_containing(point) if point else experiment.samples
    picture = Picture(samples.box)
    if experiment.network:
        is_identity = experiment.settings["features"] == ("x1", "x2")
        transform = None if is_identity else experiment.compute_features
        _draw_predictions(picture, samples, experiment.network, paused, transform)
    picture.xlabel, picture.ylabel = samples.axis_names
    _draw_samples(picture, experiment, samples.X)
    return picture.rings(point) if point else picture


class HiddenSpacePlot:
    """Plots a hidden layer's outputs, projected to two dimensions.

    The sign of a principal component is arbitrary. Each frame takes the signs that best match the
    previous frame and records them in `Selection.axis_signs`, so that a link reproduces the plot.
    """

    def __init__(self) -> None:
        self._previous_points = np.empty((0, 2))

    def draw(
        self, experiment: Experiment, selection: Selection, paused: bool
    ) -> HiddenSpace | None:
        layer_count = len(experiment.settings["hidden"])
        if not experiment.network or not layer_count:
            return None
        layers = experiment.network.layers
        depth = selection.layer + 1 if 0 <= selection.layer < layer_count else layer_count
        Z, head = Network(layers[:depth])(experiment.inputs), Network(layers[depth:])
        unit_count = Z.shape[1]
        xlabel, ylabel = "z₁", "z₂" if unit_count == 2 else ""
        components = [0, 0] if unit_count <= 2 else [1, 2]
        if unit_count > 2 and head.sizes == (unit_count, 1):
            # Use the output's weighted sum as the x axis, so that the boundary is a vertical line.
            (output_layer,) = head.layers
            direction = output_layer.weights / (np.linalg.norm(output_layer.weights) or 1)
            residual = Z - Z @ direction @ direction.T
            Z = np.column_stack([output_layer.weighted_sum(Z), views.flatten(residual)[:, 0]])
            head = Network([Layer([[1], [0]], 0, output_layer.activation)])
            xlabel, components = "a", [0, 1]
        Z = self._align_signs(views.flatten(Z), selection, np.array(components) > 0)
        picture = Picture(views.box_round(Z))
        if head.sizes[0] == 2:
            _draw_predictions(picture, experiment.samples, head, paused)
        picture.xlabel, picture.ylabel = xlabel, ylabel
        _draw_samples(picture, experiment, Z)
        return HiddenSpace(picture=picture.to_data(), layer=depth - 1, components=components)

    def _align_signs(self, Z: Array, selection: Selection, can_flip: Array) -> Array:
        reference = np.cos(np.arange(len(Z)))  # an arbitrary fixed vector that defines the signs
        if selection.axis_signs is not None:
            if Z.shape == self._previous_points.shape:
                is_flipped = (Z * self._previous_points).sum(axis=0) < 0
            else:
                is_flipped = (reference @ Z > 0) != selection.axis_signs
            Z = Z * np.where(can_flip & is_flipped, -1, 1)
        self._previous_points, selection.axis_signs = Z, (reference @ Z > 0).tolist()
        return Z


def plot_loss_curves(experiment: Experiment) -> Picture:
    epochs, train_losses, test_losses = np.array(experiment.state.loss_history, float).T
    max_loss = float(np.fmax.reduce([*train_losses, *test_losses, 0])) or 1
    picture = Picture((0, max(epochs[-1], 10), 0, 1.05 * max_loss), kind="chart", size=(200, 80))
    picture.line(np.column_stack([epochs, train_losses]), TRAIN_COLOR, width=2)
    return picture.line(np.column_stack([epochs, test_losses]), TEST_COLOR, width=2, dash="--")


def normalize_targets(samples: Samples, values: Array) -> Array:
    """Map `values` from the range of `samples.y` to [-1, 1], with clipping."""
    low, high = samples.y.min(), samples.y.max()
    return np.asarray(np.clip((values - (low + high) / 2) / ((high - low) / 2 or 1), -1, 1))


def _draw_samples(picture: Picture, experiment: Experiment, positions: Array) -> None:
    samples, holdout_mask = experiment.samples, ~experiment.train_mask
    if samples.labels is None:
        targets = normalize_targets(samples, samples.y)
        picture.points(positions, targets > 0, strength=np.abs(targets), outlined=holdout_mask)
    elif len(positions):
        picture.points(positions, samples.y, outlined=holdout_mask)


def _draw_predictions(
    picture: Picture,
    samples: Samples,
    network: Network,
    paused: bool,
    transform: Callable[[Array], Array] | None = None,
) -> None:
    """Draw exact regions for a paused piecewise linear classifier, or else sample a grid."""
    has_regions = all(layer.activation in (step, relu, identity) for layer in network.layers[:-1])
    if paused and has_regions and samples.labels and transform is None:
        plot.regions(network, ax=picture, box=picture.box, names={}, cells=True)
        picture.marks.reverse()  # draw the decision boundary above the cell outlines
        return
    size = PAUSED_GRID_SIZE if paused else TRAINING_GRID_SIZE
    grid = views.grid_points(picture.limits(), size)
    a = network.last_sums(transform(grid) if transform else grid)
    if samples.labels is None:
        predictions = normalize_targets(samples, a.reshape(size, size))
        picture.field(MAX_REGRESSION_OPACITY * np.abs(predictions), predictions > 0)
        return
    margin = np.abs(a[:, 0]) if a.shape[1] == 1 else np.diff(np.sort(a)[:, -2:])[:, 0]
    opacity = MAX_CLASS_OPACITY * (0.15 + 0.85 * np.tanh(margin / 2))
    classes = network.classify_sums(a)
    picture.field(opacity.reshape(size, size), classes.reshape(size, size), regions=True)
