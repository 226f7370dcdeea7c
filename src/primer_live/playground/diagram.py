"""The network diagram, with each unit drawn as a heat map of its output. Lengths are in points."""

import numpy as np

from nnprimer import Network, views
from nnprimer.plot import Picture, format_number
from primer_live.playground.experiment import Experiment
from primer_live.playground.forward_trace import get_unit_names, round_significant
from primer_live.playground.plots import normalize_targets
from primer_live.playground.samples import Array

FONT_SIZE, LINE_HEIGHT, MAX_UNIT_SIZE, HIT_RADIUS = 10, 13, 44, 7
MAX_LABEL_LENGTH = 10
MAX_EDGES_WHILE_TRAINING, WIDTH_LEVELS = 400, 4
SQUARE = np.array([[-1, -1], [1, -1], [1, 1], [-1, 1], [-1, -1], [np.nan, np.nan]])


class Diagram:
    def __init__(self, experiment: Experiment, network: Network, size: tuple[float, float]) -> None:
        self.experiment, self.network, self.size = experiment, network, size
        labels = [_truncate_label(label) for label in experiment.samples.labels or ()]
        self.names = get_unit_names(experiment, network, labels)

        width, height = size
        left_margin, right_margin = _estimate_width(self.names[0]), _estimate_width(self.names[-1])
        self.column_width = (width - left_margin - right_margin) / len(network.sizes)
        self.unit_sizes, self.unit_ys, self.row_heights = [], [], []  # one entry per column
        for unit_count in network.sizes:
            row_height = min((height - 1.5 * LINE_HEIGHT) / unit_count, 2 * MAX_UNIT_SIZE)
            offsets = row_height * ((unit_count - 1) / 2 - np.arange(unit_count))
            self.unit_sizes.append(min(0.84 * row_height, 0.55 * self.column_width, MAX_UNIT_SIZE))
            self.unit_ys.append((height - LINE_HEIGHT / 2) / 2 + offsets)
            self.row_heights.append(row_height)
        first_x = left_margin + self.unit_sizes[0] / 2
        last_x = width - right_margin - self.unit_sizes[-1] / 2
        self.column_xs = np.linspace(first_x, last_x, len(network.sizes))

    def draw(self, paused: bool) -> Picture:
        picture = Picture(kind="diagram", size=self.size)
        self._draw_edges(picture, paused)
        self._draw_units(picture)
        self._draw_labels(picture)
        return picture

    def find_weight(self, point: list[float]) -> int | None:
        """Return the flat weight index of the nearest edge within `HIT_RADIUS` of `point`."""
        edges, _, weight_indices = self._compute_edges()
        (x1, y1), (x2, y2) = edges.transpose(1, 2, 0)
        t = (point[0] - x1) / (x2 - x1)
        distances = np.where((t >= 0) & (t <= 1), np.abs(y1 + t * (y2 - y1) - point[1]), np.inf)
        return int(weight_indices[distances.argmin()]) if distances.min() < HIT_RADIUS else None

    def _compute_edges(self) -> tuple[Array, Array, Array]:
        """Return each edge's endpoints, its strength in [-1, 1], and its flat weight index."""
        edges, strengths, weight_indices, offset = [], [], [], 0
        for i, layer in enumerate(self.network.layers):
            target, source = np.divmod(np.arange(layer.weights.size), layer.inputs)
            endpoints = np.empty((len(target), 2, 2))
            endpoints[:, 0, 0] = self.column_xs[i] + self.unit_sizes[i] / 2
            endpoints[:, 1, 0] = self.column_xs[i + 1] - self.unit_sizes[i + 1] / 2
            endpoints[:, 0, 1] = self.unit_ys[i][source]
            endpoints[:, 1, 1] = self.unit_ys[i + 1][target]
            edges.append(endpoints)
            # Scale the first layer's weights, so that strengths do not depend on the inputs' units.
            scale = self.experiment.input_std[source] if i == 0 else 1
            weights = layer.weights[source, target] * scale
            strengths.append(weights / (np.abs(weights).max() or 1))
            weight_indices.append(offset + target * (layer.inputs + 1) + source)
            offset += (layer.inputs + 1) * layer.units
        return np.concatenate(edges), np.concatenate(strengths), np.concatenate(weight_indices)

    def _draw_edges(self, picture: Picture, paused: bool) -> None:
        edges, strengths, _ = self._compute_edges()
        if max(self.network.sizes) <= 2 and self.column_width > 60:
            weights = np.concatenate([layer.weights.T for layer in self.network.layers], axis=None)
            for (start, end), weight in zip(edges, round_significant(weights, 3), strict=True):
                position = start + 0.3 * (end - start)
                picture.label(position, format_number(weight, ".5g"), size=FONT_SIZE, backed=True)
        # While training, draw only the strongest edges, to maintain the frame rate.
        visible = np.abs(strengths).argsort()[0 if paused else -MAX_EDGES_WHILE_TRAINING :]
        edges, strengths = edges[visible], strengths[visible]
        levels = np.minimum(np.abs(strengths) * WIDTH_LEVELS, WIDTH_LEVELS - 1).astype(int)
        signs = strengths >= 0
        segments = np.concatenate([edges, np.full((len(edges), 1, 2), np.nan)], axis=1)
        max_width = 2.2 if len(edges) < 300 else 0.9
        for level, is_positive in sorted({*zip(levels.tolist(), signs.tolist(), strict=True)}):
            strength = (level + 1) / WIDTH_LEVELS
            picture.line(
                segments[(levels == level) & (signs == is_positive)].reshape(-1, 2),
                int(is_positive),
                width=max_width * strength,
                dash="-" if is_positive else "--",
                opacity=0.15 + 0.85 * strength,
            )

    def _draw_units(self, picture: Picture) -> None:
        samples, grid_size = self.experiment.samples, 20 if max(self.network.sizes) <= 16 else 10
        grid = views.grid_points(samples.box, grid_size)
        trace = self.network.trace(self.experiment.compute_features(grid))
        # Shift an input whose range excludes 0, such as a year, so that its variation is visible.
        inputs = trace.inputs - np.clip(0, trace.inputs.min(axis=0), trace.inputs.max(axis=0))
        outputs = [z / (np.abs(z).max(axis=0) + 1e-300) for z in (inputs, *trace.outputs[:-1])]
        a = trace.sums[-1]
        outputs.append(normalize_targets(samples, a) if samples.labels is None else np.tanh(a))
        outlines = []
        for x, ys, size, z in zip(
            self.column_xs, self.unit_ys, self.unit_sizes, outputs, strict=True
        ):
            maps = z.T.reshape(-1, grid_size, grid_size)
            for y, opacity, sign in zip(ys, 0.9 * np.abs(maps), maps > 0, strict=True):
                picture.field(
                    opacity, sign, (x - size / 2, x + size / 2, y - size / 2, y + size / 2)
                )
                outlines.append([x, y] + size / 2 * SQUARE)
        picture.line(np.concatenate(outlines), "muted", width=0.6)

    def _draw_labels(self, picture: Picture) -> None:
        for i, layer in enumerate(self.network.layers, start=1):
            if self.column_width > 36 or i in (1, len(self.network.layers)):
                position = self.column_xs[i], self.size[1] - LINE_HEIGHT / 2
                picture.label(position, layer.activation.name, "muted", FONT_SIZE)
        for i, names in enumerate(self.names):
            x, offset = self.column_xs[i], self.unit_sizes[i] / 2 + 3
            for name, y in zip(names, self.unit_ys[i], strict=True):
                if i == 0:
                    picture.label((x - offset, y), name, size=FONT_SIZE, align="right")
                elif i == len(self.names) - 1:
                    picture.label((x + offset, y), name, size=FONT_SIZE, align="left")
                elif self.row_heights[i] > self.unit_sizes[i] + LINE_HEIGHT:
                    picture.label((x, y - offset - FONT_SIZE / 3), name, size=FONT_SIZE)


def _truncate_label(label: str) -> str:
    limit = MAX_LABEL_LENGTH if label.isascii() else MAX_LABEL_LENGTH // 2
    return " ".join(label.split()) if len(label) <= limit else label[: limit - 1].strip() + "…"


def _estimate_width(names: list[str]) -> float:
    """Return the padded width of the longest name. CJK characters are 1 em wide."""
    return 6 + FONT_SIZE * max(sum(0.58 if ord(c) < 0x2E80 else 1 for c in name) for name in names)
