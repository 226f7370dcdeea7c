import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from matplotlib.path import Path

from nnprimer import (
    Layer,
    Network,
    NoExactRegions,
    Perceptron,
    decision_regions,
    gates,
    identity,
    plot,
    relu,
    sigmoid,
    softmax,
    step,
    tanh,
)
from nnprimer._internal.polygons import Polygons
from nnprimer.plot.region_fill import merge_polygons

BOX = (-1.7, 2.3, -1.1, 2.9)  # not exactly representable, so splits incur rounding error


def compute_area(polygon):
    x, y = (polygon - polygon[0]).T
    return (x @ np.roll(y, -1) - y @ np.roll(x, -1)) / 2


@settings(max_examples=600)
@given(
    hidden_sizes=st.lists(st.integers(1, 5), max_size=2),
    outputs=st.integers(1, 4),
    hidden=st.sampled_from([step, relu, identity]),
    output=st.sampled_from([step, relu, identity, sigmoid, softmax]),
    seed=st.integers(0, 10**6),
    max_integer=st.sampled_from([None, 1, 2]),
    has_bias=st.booleans(),
)
def test_regions_tile_box_and_match_predictions(
    random_network, hidden_sizes, outputs, hidden, output, seed, max_integer, has_bias
):
    network = random_network([2, *hidden_sizes, outputs], hidden, output, seed, max_integer)
    for layer in network.layers:
        layer.bias *= has_bias
    regions = decision_regions(network, BOX)
    assert min(compute_area(region.polygon) for region in regions) > 0
    assert sum(compute_area(region.polygon) for region in regions) == pytest.approx(16)

    points = np.random.default_rng(seed).uniform(BOX[::2], BOX[1::2], (200, 2))
    is_inside = np.array([Path(region.polygon).contains_points(points) for region in regions])
    assert (is_inside.sum(axis=0) == 1).all()
    labels = np.array([region.label for region in regions])[is_inside.argmax(axis=0)]
    # Where two sums are equal all over a cell, the prediction depends on rounding.
    a = np.sort(network.trace(points).sums[-1], axis=1)
    margin = np.abs(a[:, -1]) if outputs == 1 else np.minimum(a[:, -1] - a[:, -2], np.abs(a[:, -1]))
    is_exact = (hidden is step and bool(hidden_sizes)) or output is step  # step snaps ties to 0
    is_unambiguous = (margin > 1e-9) | is_exact
    assert (labels == network.classify(points))[is_unambiguous].all()

    class_0_polygons = [region.polygon for region in regions if region.label == 0]
    outline = merge_polygons(class_0_polygons, BOX)
    assert sum(map(compute_area, outline)) == pytest.approx(
        sum(map(compute_area, class_0_polygons)), abs=1e-6
    )


@pytest.mark.parametrize("output", [step, sigmoid])
def test_output_sum_is_zero_over_a_whole_cell(output):
    network = Network([Layer([[1, 1], [1, 1]], [0, -1], relu), Layer([[1], [-2]], [0], output)])
    regions = decision_regions(network, (-0.3, 1.3, -0.2, 1.2))
    # Class 1 is the box less the corners where x₁ + x₂ is below 0 or above 2.
    assert sum(compute_area(r.polygon) for r in regions if r.label) == pytest.approx(
        2.24 - 0.125 - 0.125
    )


def test_xor_band_area():
    regions = decision_regions(gates.XOR, (0, 1, 0, 1))
    assert [compute_area(r.polygon) for r in regions if r.label == 1] == [pytest.approx(0.75)]


def test_degenerate_lines():
    vertical = decision_regions(Perceptron([1, 0], -0.5), (0, 1, 0, 1))
    (right,) = (region.polygon for region in vertical if region.label == 1)
    assert sorted(right.tolist()) == [[0.5, 0], [0.5, 1], [1, 0], [1, 1]]
    assert [region.label for region in decision_regions(Perceptron([0, 0], 0), BOX)] == [0]


def test_inputs_of_very_different_scales():
    regions = decision_regions(Perceptron([1e-6, 1e6], -1), (0, 1e6, 0, 1e-6))
    assert [compute_area(region.polygon) for region in regions] == pytest.approx([0.5, 0.5])


@pytest.mark.parametrize("hidden", [step, relu])
@pytest.mark.parametrize("sizes", [[2, 40, 1], [2, 30, 30, 1], [2, 12, 12, 4]])
@pytest.mark.parametrize("max_integer", [None, 1])
def test_max_cells_is_exact(random_network, hidden, sizes, max_integer):
    network = random_network(sizes, hidden, identity, 0, max_integer)
    cell_count = len(decision_regions(network, BOX))
    assert len(decision_regions(network, BOX, max_cells=cell_count)) == cell_count
    with pytest.raises(NoExactRegions):
        decision_regions(network, BOX, max_cells=cell_count - 1)


@pytest.fixture
def work(monkeypatch):
    """Count the multiplications in layers, and the array elements in polygon splits."""
    counts = {"multiplications": 0, "split_elements": 0}
    sum_unchecked, split = Layer.sum_unchecked, Polygons.split

    def count_sum(layer, X):
        counts["multiplications"] += len(X) * layer.weights.size
        return sum_unchecked(layer, X)

    def count_split(polygons, heights):
        counts["split_elements"] += polygons.table.size
        return split(polygons, heights)

    monkeypatch.setattr(Layer, "sum_unchecked", count_sum)
    monkeypatch.setattr(Polygons, "split", count_split)
    return counts


@pytest.mark.parametrize("box", [BOX, (-1, 1, -1, 1)])  # exceeded in layer 1, and in layer 2
def test_wide_network_exceeds_max_cells_with_little_work(random_network, work, box):
    with pytest.raises(NoExactRegions, match="max_cells"):
        decision_regions(random_network([2, 640, 640, 1], relu, step), box)
    # Carrying all 640 sums through 100,000 splits would take over 2.5e8 elements.
    assert work["split_elements"] < 2.5e7
    assert work["multiplications"] < 1e10  # a forward pass per cell would take 4e10


def test_wide_network_is_plotted_with_little_work(random_network, work):
    plot.regions(random_network([2, 640, 640, 1], relu, identity), ax=plot.Picture(), box=BOX)
    assert work["split_elements"] < 5e6
    assert work["multiplications"] < 6e9


def test_errors_name_the_cause(random_network):
    with pytest.raises(NoExactRegions, match="tanh"):
        decision_regions(random_network([2, 3, 1], tanh, step), BOX)
    with pytest.raises(NoExactRegions, match="max_cells=500"):
        decision_regions(random_network([2, 4000, 1], relu, step), BOX, max_cells=500)
    with pytest.raises(ValueError, match="takes 3 input"):
        decision_regions(Perceptron([1, 1, 1], 0), BOX)
    with pytest.raises(ValueError, match="each min < max"):
        decision_regions(gates.OR, (1, 0, 0, 1))
