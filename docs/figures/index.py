from figure_helpers import create_panel

from nnprimer import datasets, gates, plot


def idea(before, after):
    X, t = datasets.xor()
    inputs = plot.regions(gates.XOR, X, t, ax=create_panel(2.2, 2.35, before), names={})
    Z = gates.XOR.layers[0](X)
    hidden = plot.regions(gates.XOR.layers[1], Z, t, ax=create_panel(2.2, 2.35, after), names={})
    hidden.set(xlabel="z₁", ylabel="z₂")
    return [[inputs, hidden]]
