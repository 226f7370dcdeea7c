"""Compares the code that js/live ports from nnprimer with the original."""

import numpy as np
import pytest

from nnprimer import Layer, Network, datasets, decision_regions, plot

from .node_runner import call_with_module


def compute_positive_area(regions):
    vertices = [np.array(polygon).T for polygon, label in regions if label == 1]
    return sum(x @ np.roll(y, -1) - y @ np.roll(x, -1) for x, y in vertices) / 2


def test_step_network_matches_library_including_ties():
    rng, points = np.random.default_rng(0), datasets.xor()[0].tolist()

    def sample_tenths(*shape):
        return (rng.integers(-4, 5, shape) / 10).tolist()

    networks = [
        [{"weights": sample_tenths(2, size), "bias": sample_tenths(size)} for size in sizes]
        for sizes in [(1,), (2, 1)] * 200
    ]
    networks.append([{"weights": [[0.1], [0.2]], "bias": [-0.3]}])
    results = call_with_module(
        "live/step-network.js",
        """({ traceNetwork, computeRegions }, networks, points) => {
            const square = [[-0.5, -0.5], [1.5, -0.5], [1.5, 1.5], [-0.5, 1.5]];
            return networks.map(layers => [
                points.map(x => traceNetwork(layers, x)),
                computeRegions(layers, square).map(({ polygon, label }) => [polygon, label]),
            ]);
        }""",
        networks,
        points,
    )
    for layers, (traces, regions) in zip(networks, results, strict=True):
        network = Network(Layer(**layer) for layer in layers)
        for x, trace in zip(points, traces, strict=True):
            expected = network.trace(x)
            assert [step["z"] for step in trace] == [z.tolist() for z in expected.outputs]
            assert [step["a"] for step in trace] == [pytest.approx(a, abs=0) for a in expected.sums]
        expected_area = compute_positive_area(decision_regions(network, (-0.5, 1.5, -0.5, 1.5)))
        assert compute_positive_area(regions) == pytest.approx(expected_area)


def test_diagram_edge_styles_match_library():
    def draw_diagram(layer):
        return plot.network(Network([Layer(**layer)]), ax=plot.Picture()).to_data()

    def get_edge_styles(diagram):
        edges = [mark for mark in diagram["marks"] if mark["kind"] == "line" and "name" in mark]
        return {tuple(edge["name"]): (edge["color"], edge.get("dash", "-")) for edge in edges}

    initial, layer = ({"weights": w, "bias": [0]} for w in ([[0], [1], [-1]], [[2], [-1], [0]]))
    updated = call_with_module(
        "live/diagram.js",
        "({ applyParameters }, diagram, layers) => applyParameters(diagram, layers)",
        draw_diagram(initial),
        [layer],
    )
    expected = get_edge_styles(draw_diagram(layer))
    assert len(set(expected.values())) == 3
    assert get_edge_styles(updated) == expected
