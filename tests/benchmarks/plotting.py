"""A region plot, drawn and saved as SVG, beside mlxtend's."""

import io
from functools import partial
from types import SimpleNamespace

import matplotlib.pyplot as plt
from mlxtend.plotting import plot_decision_regions
from timing import measure_best_times, print_result

from nnprimer import Classifier, Layer, Network, datasets, gates, plot, step


def measure_svg_size(draw):
    figure, ax = plt.subplots()
    draw(ax=ax)
    figure.savefig(text := io.StringIO(), format="svg")
    plt.close(figure)
    return len(text.getvalue())


def main():
    plt.switch_backend("agg")
    X, y = datasets.spirals(turns=1)
    sizes = [(8,), (32, 32), (100, 100)]
    small, large, tenfold = (Classifier(hidden).fit(X, y).network_ for hidden in sizes)
    smooth = Classifier((32, 32), "tanh").fit(X, y).network_
    stepped = Network(Layer(layer.weights, layer.bias, step) for layer in large.layers)
    for name, network, samples in [
        ("XOR, step", gates.XOR, datasets.xor()),
        ("2-8-1, ReLU", small, (X[:100], y[:100])),
        ("2-32-32-1, ReLU", large, (X[:100], y[:100])),
        ("2-32-32-1, step", stepped, (X[:100], y[:100])),
        ("2-32-32-1, tanh", smooth, (X[:100], y[:100])),
        ("2-100-100-1, ReLU, 1,000 samples", tenfold, (X, y)),
    ]:
        draw_nnprimer = partial(measure_svg_size, partial(plot.regions, network, *samples))
        model = SimpleNamespace(predict=network.classify)
        draw_peer = partial(measure_svg_size, partial(plot_decision_regions, *samples, model))
        seconds, peer_seconds = measure_best_times(draw_nnprimer, draw_peer)
        print_result(
            f"{name} ({draw_peer() / draw_nnprimer():.1f}x smaller)", seconds, mlxtend=peer_seconds
        )
