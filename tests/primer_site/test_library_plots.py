"""The library's plots pass the site's label checks and use its palette."""

from itertools import pairwise

import matplotlib.pyplot as plt
import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from nnprimer import (
    Layer,
    Network,
    plot,
    relu,
    softmax,
)
from primer_site.figures.figure_renderer import collect_labels, find_label_problems
from primer_site.figures.svg import load_palette


def create_network(sizes):
    rng = np.random.default_rng(0)
    activations = [relu] * (len(sizes) - 2) + [softmax]
    return Network(
        Layer(rng.normal(size=shape), rng.normal(size=shape[1]), h)
        for shape, h in zip(pairwise(sizes), activations, strict=True)
    )


@settings(max_examples=25)
@given(
    sizes=st.lists(st.integers(1, 5), min_size=2, max_size=5),
    scale=st.sampled_from([1e-7, 1, 1e9]),
    with_input=st.booleans(),
    with_axes=st.booleans(),
)
def test_diagram_labels_do_not_overlap_or_clip(sizes, scale, with_input, with_axes):
    network = create_network(sizes)
    network.layers[0].weights *= scale
    ax = plt.subplots(figsize=(5, 3))[1] if with_axes else None
    figure = plot.network(network, np.ones(sizes[0]) if with_input else None, ax=ax).figure
    figure.canvas.draw()
    plt.close(figure)
    assert find_label_problems(figure, collect_labels(figure)) == []


def test_site_palette_matches_library():
    assert tuple(load_palette()[f"class-{index}"] for index in range(10)) == plot.COLORS


def test_abridged_diagram_labels_do_not_overlap_or_clip():
    figure = plot.network(create_network([784, *[300] * 12, 10])).figure
    figure.canvas.draw()
    assert find_label_problems(figure, collect_labels(figure)) == []
