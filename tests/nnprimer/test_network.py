import json
import os
from fractions import Fraction
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from nnprimer import Layer, Network, Perceptron, gates, identity, relu, sigmoid, softmax, step, tanh

X = [[0, 0], [0, 1], [1, 0], [1, 1]]
ACTIVATIONS = st.sampled_from([step, sigmoid, tanh, relu, identity, softmax])
SIZES = st.lists(st.integers(1, 5), min_size=2, max_size=4)


def export_predict_function(network):
    namespace = {}
    exec(network.to_source(), namespace)
    return namespace["predict"]


def test_xor_hand_worked_values():
    trace = gates.XOR.trace(X)
    assert trace.sums[0].tolist() == [[-0.5, -1.5], [0.5, -0.5], [0.5, -0.5], [1.5, 0.5]]
    assert trace.outputs[0].tolist() == [[0, 0], [1, 0], [1, 0], [1, 1]]
    assert trace.sums[1].ravel().tolist() == [-0.5, 0.5, 0.5, -1.5]
    assert gates.XOR(X).tolist() == [[0], [1], [1], [0]]


@given(
    st.lists(st.tuples(st.integers(-99, 99), st.integers(-9, 9)), min_size=1, max_size=30),
    st.integers(-1, 1),
)
def test_ties_match_exact_arithmetic(terms, excess):
    weights, x = [w / 10 for w, _ in terms], [x / 10 for _, x in terms]
    exact = sum(Fraction(w * x, 100) for w, x in terms) - Fraction(excess, 100)
    threshold = float(exact)
    network = Network([Layer(np.array(weights)[:, None], [-threshold], step)])
    outputs = [
        Perceptron.from_threshold(weights, threshold)(x),
        Perceptron(weights, -threshold)(x),
        network([x])[0, 0],
        export_predict_function(network)(x)[0],
    ]
    assert outputs == [int(excess > 0)] * 4


def test_export_accepts_float32_and_frames():
    network = Network([Perceptron.from_threshold([1, 1], 0.3)])
    for x, y in [(np.float32([0.1, 0.2]), 0), (pd.DataFrame({"a": [0.5], "b": [True]}), 1)]:
        assert network(x).item() == export_predict_function(network)(x).item() == y


def test_tiny_sum_above_rounding_error_fires():
    assert Perceptron([1e-30, 0], 0)([1, 1]) == 1
    assert Perceptron([0.1, 0.2], -0.3 + 1e-12)([1, 1]) == 1
    assert Perceptron([0.1, 0.2], -0.3).weighted_sum([1, 1]) == 0


def test_single_sample_and_batch_types():
    assert type(gates.OR([1, 0])) is int
    assert gates.XOR([1, 0]).tolist() == gates.XOR([[1, 0]])[0].tolist()
    for batch in (np.array(X, bool), np.array(X, np.uint8), np.float32(X), pd.DataFrame(X)):
        assert gates.NAND(batch).tolist() == [1, 1, 1, 0]


def test_chunked_output_matches_unchunked(random_network):
    network = random_network([3, 4, 2], tanh, softmax)
    batch = np.random.default_rng(0).normal(size=(2500, 3))
    original = batch.copy()
    np.testing.assert_allclose(network(batch), network.trace(batch).outputs[-1])
    np.testing.assert_array_equal(batch, original)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ([[0, 1], [1, np.nan]], r"X\[1, 1\] is nan"),
        ([[0, None]], r"X\[0, 1\] is None"),
        ([[0, "one"]], r"X\[0, 1\] is 'one'"),
        ([[0, 1j]], r"X\[0, 0\] is 0j"),
        ([[1, 2, 3]], r"shape \(1, 3\).*2 input"),
        (np.empty((0, 2)), "at least one row"),
        ([[0, 1], [1]], r"X\[1\] has 1 value\(s\): expected 2"),
        (3, r"shape \(\)"),
        (np.ma.masked_equal([[0, 1], [9, 0]], 9), r"X\[1, 0\] is masked"),
    ],
)
def test_invalid_input_error(data, message):
    for model in (gates.OR, gates.XOR, gates.XOR.trace, gates.XOR.layers[0]):
        with pytest.raises(ValueError, match=message):
            model(data)


def test_invalid_layer_error():
    with pytest.raises(ValueError, match=r"layer 2 takes 2 input.*layer 1 has 1"):
        Network([gates.OR, gates.AND])
    with pytest.raises(ValueError, match=r"bias has shape \(3,\): expected \(2,\)"):
        Layer([[1, 1]], [0, 0, 0])
    with pytest.raises(ValueError, match="'swish': expected one of step"):
        Layer([[1]], [0], "swish")


@given(sizes=SIZES, hidden=ACTIVATIONS, output=ACTIVATIONS, dtype=st.sampled_from(["f4", "f8"]))
def test_json_and_source_round_trip(random_network, sizes, hidden, output, dtype):
    layers = random_network(sizes, hidden, output).layers
    network = Network(Layer(p.weights.astype(dtype), p.bias, p.activation) for p in layers)
    batch = np.random.default_rng(1).normal(size=(7, sizes[0])).astype(dtype)
    np.testing.assert_array_equal(Network.from_json(network.to_json())(batch), network(batch))
    np.testing.assert_allclose(
        export_predict_function(network)(batch), network(batch), rtol=1e-5, atol=1e-6
    )
    assert export_predict_function(network)(batch[0]).shape == (sizes[-1],)
    assert "nnprimer" not in network.to_source()


def test_load_version_1():
    network = Network.load(Path(__file__).with_name("network-version-1.json"))
    assert repr(network) == "<Network 2-2-1: relu, sigmoid>"
    assert network.trace([1, 1]).sums[-1].tolist() == [-0.5]


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda text: text[:50], "damaged, or not JSON"),
        (lambda text: "", "damaged, or not JSON"),
        (lambda text: "[" * 100_000, "damaged, or not JSON"),
        (lambda text: "[1]", "not a saved network"),
        (lambda text: text.replace('"version": 1', '"version": 2'), "version 2, newer.*upgrade"),
        (lambda text: text.replace('"bias"', '"b"'), "layer 1 is damaged: missing key 'bias'"),
        (lambda text: text.replace("-2.0", "NaN"), r"layer 2 is damaged: weights\[1, 0\] is nan"),
        (lambda text: text.replace("step", "exec"), "layer 1 is damaged: activation is 'exec'"),
        (lambda text: json.dumps({**json.loads(text), "layers": [3]}), "layer 1 is damaged"),
    ],
)
def test_damaged_file_error(tmp_path, damage, message):
    path = tmp_path / "net.json"
    path.write_text(damage(gates.XOR.to_json()), encoding="utf-8")
    with pytest.raises(ValueError, match=f"cannot load .*net.json: .*{message}"):
        Network.load(path)


def test_failed_save_preserves_existing_file(tmp_path, monkeypatch):
    def raise_disk_full(_):
        raise OSError("No space left on device")

    path = tmp_path / "net.json"
    gates.XOR.save(path)
    monkeypatch.setattr(os, "fsync", raise_disk_full)
    with pytest.raises(OSError, match="No space"):
        Network([gates.OR]).save(path)
    assert Network.load(path).sizes == (2, 2, 1)
    assert list(tmp_path.iterdir()) == [path]
