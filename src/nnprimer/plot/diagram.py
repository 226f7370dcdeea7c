"""A node-and-edge diagram of a network and its weights. All lengths are in points."""

from collections.abc import Sequence
from itertools import pairwise, product
from typing import Any, NamedTuple

import numpy as np

from nnprimer._internal.types import Array, Data
from nnprimer._internal.validation import as_inputs
from nnprimer.network import Network, as_network
from nnprimer.plot.backend_dispatch import Surface, compute_scale_factor, paint
from nnprimer.plot.formatting import estimate_text_width, format_compact, format_subscript
from nnprimer.plot.picture import Color, Picture

FONT_SIZE, NODE_RADIUS, FOOTER_HEIGHT = 10.0, 16.0, 20.0
MAX_NODES, MAX_COLUMNS = 8, 7  # in an abridged diagram
MAX_LABELLED_SIZE, MAX_LABELLED_EDGES = 5, 16  # layers, or nodes per column; edges per layer
EDGE_STYLES: dict[int, tuple[Color, str]] = {1: (1, "-"), -1: (0, "--"), 0: ("ink", ":")}  # by sign


class Label(NamedTuple):
    text: str
    position: Data
    on_edge: bool = False
    name: tuple[int, int, int] | None = None  # (layer, input, unit). A bias's input is −1


class Layout(NamedTuple):
    width: float
    height: float
    radius: float
    nodes: dict[int, dict[int, Array]]  # the centre of each visible node, by column and unit
    labels: list[Label]


def network(model: Any, x: Data = None, *, ax: Surface | None = None) -> Surface:
    """Draw a model's nodes, weights and biases.

    A thicker line is a larger weight, and a dashed one is negative. A network that is too large to
    label, or too large for `ax`, is drawn abridged and without its values.

    Args:
        model: A perceptron, layer, network or fitted model.
        x: One sample `(d,)`. Each node then shows its output, with its sum above it.
        ax: Where to draw.

    Examples:
        >>> from nnprimer import gates, plot
        >>> print(sorted(text.get_text() for text in plot.network(gates.AND).texts))
        ['1', '1', 'b = −1.5', 'h = step', 'x₁', 'x₂', 'y']
    """
    net = as_network(model)
    if x is not None and as_inputs(x, net.sizes[0]).ndim != 1:
        raise ValueError(f"x has shape {np.shape(x)}: expected one sample, ({net.sizes[0]},)")
    layout = _lay_out_labelled(net, x)
    if layout is None or compute_scale_factor(ax, (layout.width, layout.height)) < 0.6:
        layout = _lay_out_abridged(net)

    picture = Picture(kind="diagram", size=(layout.width, layout.height))
    max_weight = max(np.abs(layer.weights).max() for layer in net.layers) or 1
    for (left, sources), (right, targets) in pairwise(layout.nodes.items()):
        for j, k in product(sources, targets) if right == left + 1 else ():
            w = float(net.layers[left].weights[j, k])
            color, dash = EDGE_STYLES[int(np.sign(w))]
            width = 0.5 + layout.radius / 7 * abs(w) / max_weight
            picture.line([sources[j], targets[k]], color, width, dash, name=(left, j, k))
    for column in layout.nodes.values():
        for centre in column.values():
            picture.node(centre, radius=layout.radius)
    for text, position, on_edge, name in layout.labels:
        picture.label(position, text, size=FONT_SIZE, backed=on_edge, name=name)
    return paint(picture, ax=ax)


def _measure_half_size(text: str) -> Array:
    """Return half the width and half the height of the bounding box of `text`."""
    lines = text.splitlines()
    width = max(estimate_text_width(line, FONT_SIZE) for line in lines)
    return np.array([width / 2 + 2.5, 0.62 * FONT_SIZE * len(lines) + 1])


def _lay_out_column(units: Sequence[int], x: float, height: float, gap: float) -> dict[int, Array]:
    top = (height + FOOTER_HEIGHT + gap * (len(units) - 1)) / 2
    return {unit: np.array([x, top - gap * index]) for index, unit in enumerate(units)}


def _lay_out_labelled(net: Network, x: Data) -> Layout | None:
    """Return the narrowest layout in which no labels overlap, or None if there is none."""
    edge_count = max(layer.weights.size for layer in net.layers)
    if max(len(net.layers), *net.sizes) > MAX_LABELLED_SIZE or edge_count > MAX_LABELLED_EDGES:
        return None
    node_labels = _list_node_labels(net, x)
    texts = [*(text for text, *_ in node_labels), f"h = {net.layers[-1].activation}"]
    inner_radii = [_measure_half_size(text)[0] for text, _, _, side in node_labels if side == 0]
    radius = max(NODE_RADIUS if x is None else 20.0, *inner_radii)
    margin = max(radius + 2, *(_measure_half_size(text)[0] for text in texts))
    gap = 2 * radius + (42 if x is None else 50)
    height = gap * max(net.sizes) + FOOTER_HEIGHT - 6
    for spacing in (100, 115, 140, 170, 210, 260, 320):
        nodes = {
            i: _lay_out_column(range(size), margin + i * spacing, height, gap)
            for i, size in enumerate(net.sizes)
        }
        labels = [
            Label(text, nodes[i][unit] + (0, side * (radius + 9)), side != 0, name)
            for text, i, unit, side in node_labels
            for name in [(i - 1, -1, unit) if side < 0 else None]
        ]
        for i, layer in enumerate(net.layers, start=1):
            labels.append(Label(f"h = {layer.activation}", (nodes[i][0][0], FOOTER_HEIGHT / 2)))
        if spacing > 2 * margin and _place_weight_labels(net, nodes, radius, labels):
            return Layout(2 * margin + len(net.layers) * spacing, height, radius, nodes, labels)
    return None


def _list_node_labels(net: Network, x: Data) -> list[tuple[str, int, int, int]]:
    """Return (text, column, unit, side) per label. `side` is 1 above, 0 inside or −1 below."""
    trace = None if x is None else net.trace(x)
    node_labels = []
    for i, size in enumerate(net.sizes):
        symbol = "x" if i == 0 else "y" if i == len(net.layers) else "z"
        for unit in range(size):
            name = symbol + (format_subscript(unit + 1) if size > 1 else "")
            if trace:
                name += f"\n{format_compact([trace.inputs, *trace.outputs][i][unit])}"
            node_labels.append((name, i, unit, 0))
            if i > 0:
                bias = net.layers[i - 1].bias[unit]
                node_labels.append((f"b = {format_compact(bias)}", i, unit, -1))
            if i > 0 and trace:
                node_labels.append((f"a = {format_compact(trace.sums[i - 1][unit])}", i, unit, 1))
    return node_labels


def _place_weight_labels(
    net: Network, nodes: dict[int, dict[int, Array]], radius: float, labels: list[Label]
) -> bool:
    """Append to `labels` a label per weight, at a point of its edge where it overlaps nothing.

    Return False if some edge has no such point.
    """
    fractions = sorted(np.linspace(0.1, 0.9, 65), key=lambda fraction: abs(fraction - 0.48))
    occupied = [(label.position, _measure_half_size(label.text)) for label in labels]
    for column in nodes.values():
        occupied += [(centre, np.full(2, radius)) for centre in column.values()]
    for i, layer in enumerate(net.layers):
        edges = {(j, k): (p, q) for j, p in nodes[i].items() for k, q in nodes[i + 1].items()}
        for edge, (p, q) in edges.items():
            text = format_compact(layer.weights[edge])
            half_size = _measure_half_size(text)
            centres, half_sizes = np.array(occupied).swapaxes(0, 1)
            for clearance, fraction in product((26, 15), fractions):
                centre = p + fraction * (q - p)
                others = (u + fraction * (v - u) for key, (u, v) in edges.items() if key != edge)
                if any(abs(other[1] - centre[1]) <= clearance for other in others):
                    continue
                if (np.abs(centres - centre) >= half_sizes + half_size).any(axis=1).all():
                    labels.append(Label(text, centre, on_edge=True, name=(i, *edge)))
                    occupied.append((centre, half_size))
                    break
            else:
                return False
    return True


def _lay_out_abridged(net: Network) -> Layout:
    """Return a layout of small nodes, with ellipses for omitted ones and each column's size."""
    spacing, gap = 62.0, 22.0
    columns = _truncate_range(len(net.sizes), MAX_COLUMNS)
    height = gap * min(max(net.sizes), MAX_NODES) + 2 * FOOTER_HEIGHT
    nodes, labels = {}, []
    for index, i in enumerate(columns):
        x = spacing * (index + 0.5)
        if i < 0:
            labels.append(Label("…", (x, height / 2 + FOOTER_HEIGHT)))
            continue
        units = _truncate_range(net.sizes[i], MAX_NODES)
        nodes[i] = _lay_out_column(units, x, height + FOOTER_HEIGHT, gap)
        if -1 in nodes[i]:
            labels.append(Label("⋮", nodes[i].pop(-1), on_edge=True))
        activation = net.layers[i - 1].activation.name if i else "x"
        labels.append(Label(f"{net.sizes[i]}\n{activation}", (x, FOOTER_HEIGHT)))
    return Layout(spacing * len(columns), height, 7.0, nodes, labels)


def _truncate_range(count: int, limit: int) -> list[int]:
    """Return at most `limit` indices of `range(count)`, with −1 in place of the omitted ones."""
    if count <= limit:
        return list(range(count))
    return [*range(limit // 2), -1, *range(count - (limit - 1) // 2, count)]
