from figure_helpers import create_panel

from nnprimer import datasets, gates, plot


def opening():
    X, t = datasets.xor()
    inputs = plot.regions(gates.XOR, X, t, ax=create_panel(3, 3.2))
    features = plot.hidden_space(gates.XOR, X, t, ax=create_panel(3, 3.2))
    return inputs, features
