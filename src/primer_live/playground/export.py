"""Exports the network as standalone NumPy code."""

from collections.abc import Callable
from functools import cache
from typing import Any

import numpy as np

from nnprimer import Layer, Network, identity, step
from primer_live.playground.samples import Array, Samples
from primer_live.playground.settings import FEATURES


def generate_source(network: Network, samples: Samples, feature_names: tuple[str, ...]) -> str:
    """Return a module whose `predict(X)` maps the two input columns to labels or values."""
    *hidden_layers, last = network.layers
    labels = samples.labels
    # As in `Network.classify`, the class is determined by the output layer's sums.
    output_layer = Layer(last.weights, last.bias, step if last.activation is step else identity)
    forward = Network([*hidden_layers, output_layer]).to_source()
    forward = forward.replace("def predict(", "def network(")
    constants, prediction = f"COLUMNS = {samples.axis_names!r}\n", "y[..., 0]"
    if labels:
        index = "y.argmax(axis=-1)" if len(labels) > 2 else "(y[..., 0] > 0).astype(int)"
        constants += f"LABELS = np.array({labels!r})\n"
        prediction = f"LABELS[{index}]"
    predict = f"def predict(X):\n    y = network(features(X))\n    return {prediction}\n"
    return "\n\n".join([forward, constants, _generate_feature_source(feature_names), predict])


@cache
def compile_features(feature_names: tuple[str, ...]) -> Callable[[Any], Array]:
    """Compile the exported `features` function, whose source contains no user input."""
    namespace: dict[str, Any] = {"np": np}
    exec(_generate_feature_source(feature_names), namespace)
    function: Callable[[Any], Array] = namespace["features"]
    return function


def _generate_feature_source(feature_names: tuple[str, ...]) -> str:
    columns = ", ".join(FEATURES[name].expression for name in feature_names)
    return (
        "def features(X):\n"
        "    x1, x2 = np.asarray(X, dtype=float).T\n"
        f"    return np.stack([{columns}], axis=-1)\n"
    )
