"""The weight tables, and the forward pass of one point as equations.

Each equation is computed from the rounded values that are displayed, so that it is consistent.
The precision is increased until the rounded forward pass agrees with the exact one.
"""

from typing import NamedTuple

import numpy as np

from nnprimer import Layer, Network, step
from nnprimer.plot import format_number, format_subscript
from primer_live.playground.experiment import Experiment
from primer_live.playground.samples import Array
from primer_live.playground.settings import FEATURES
from primer_live.playground.view import ForwardPass, NetworkValues, WeightTable

MAX_DIGITS = 15
# Significant digits in order of preference: (first layer, later layers). The first layer can need
# more, because large inputs cause cancellation.
PRECISIONS = [(3, 3), *((n, 4) for n in range(4, 10)), *((n, n) for n in range(5, MAX_DIGITS + 1))]
CHECKED_SAMPLE_COUNT = 8
TOLERANCE = 0.01


class RoundedTrace(NamedTuple):
    layers: list[Layer]
    values: list[Array]  # the inputs, then each layer's outputs
    sums: list[Array]


def compute_network_values(
    experiment: Experiment, point: list[float] | None
) -> NetworkValues | None:
    samples, network = experiment.samples, experiment.network
    if network is None:
        return None
    X = np.vstack([np.reshape(point or [], (-1, 2)), samples.X[:CHECKED_SAMPLE_COUNT]])
    trace = _find_accurate_trace(experiment, network, experiment.compute_features(X))
    names = get_unit_names(experiment, network, samples.labels)
    tables = [
        WeightTable(
            input_names=[*names[i], "b"],
            unit_names=names[i + 1],
            weights=np.column_stack([layer.weights.T, layer.bias]).tolist(),
        )
        for i, layer in enumerate(trace.layers)
    ]
    if point is None:
        return NetworkValues(weight_tables=tables, forward_pass=None)
    prediction = _format_value(trace.values[-1][0, 0])
    if samples.labels:
        prediction = samples.labels[network.classify(experiment.compute_features(point))]
    inputs = zip(names[0], trace.values[0][0], strict=True)
    forward_pass = ForwardPass(
        inputs=", ".join(f"{name} = {_format_value(x)}" for name, x in inputs),
        layers=[_format_equations(trace, i, names[i + 1]) for i in range(len(trace.layers))],
        prediction=prediction,
    )
    return NetworkValues(weight_tables=tables, forward_pass=forward_pass)


def get_unit_names(
    experiment: Experiment, network: Network, labels: list[str] | None
) -> list[list[str]]:
    """Return the names of the inputs, then of each layer's units."""
    symbols = ["z"] * (len(network.layers) - 1) + ["y"]
    names = [[FEATURES[name].symbol for name in experiment.settings["features"]]]
    for symbol, size in zip(symbols, network.sizes[1:], strict=True):
        names.append([symbol + (format_subscript(n + 1) if size > 1 else "") for n in range(size)])
    if labels and labels != ["0", "1"]:
        output_labels = labels[-network.sizes[-1] :]  # a single output represents the second class
        names[-1] = [f"{y} [{label}]" for y, label in zip(names[-1], output_labels, strict=True)]
    return names


def round_significant(values: Array, digits: int) -> Array:
    """Round to `digits` significant digits, but preserve the integer part: 2019 stays 2019."""
    exponents = np.floor(np.log10(np.maximum(np.abs(values), 1e-200)))
    decimals = digits - 1 - exponents
    scale = 10.0 ** np.where(exponents < MAX_DIGITS, np.maximum(decimals, 0), decimals)
    return np.asarray(np.round(values * scale) / scale + 0)


def _find_accurate_trace(experiment: Experiment, network: Network, inputs: Array) -> RoundedTrace:
    """Return the trace at the first of `PRECISIONS` that is within `TOLERANCE`."""
    exact, is_regression = network.trace(inputs), not experiment.samples.labels
    tolerances = [TOLERANCE * np.maximum(np.abs(a), 1) for a in exact.sums]
    if is_regression:
        tolerances[-1] = np.array(TOLERANCE * (experiment.samples.y.std() or 1))
    for precision in PRECISIONS:
        trace = _compute_trace(network, inputs, *precision)
        actual, expected = trace.sums + trace.values[1:], [*exact.sums, *exact.outputs]
        comparisons = zip(actual, expected, tolerances * 2, strict=True)
        is_close = all((np.abs(a - b) <= tolerance).all() for a, b, tolerance in comparisons)
        classes, exact_classes = map(network.classify_sums, (trace.sums[-1], exact.sums[-1]))
        if is_close and (is_regression or np.array_equal(classes, exact_classes)):
            break
    return trace


def _compute_trace(network: Network, inputs: Array, first_digits: int, digits: int) -> RoundedTrace:
    trace = RoundedTrace([], [round_significant(inputs, max(first_digits, 4))], [])
    for layer in network.layers:
        weight_digits = digits if trace.layers else first_digits
        W = round_significant(layer.weights, weight_digits)
        b = round_significant(layer.bias, weight_digits)
        # A step layer snaps a sum to 0 where it differs from 0 only by floating-point error.
        a = round_significant(Layer(W, b, step).weighted_sum(trace.values[-1]), digits)
        trace.layers.append(Layer(W, b, layer.activation))
        trace.sums.append(a)
        trace.values.append(round_significant(layer.activation(a).astype(float), digits))
    return trace


def _format_equations(trace: RoundedTrace, index: int, names: list[str]) -> list[tuple[str, str]]:
    layer, inputs = trace.layers[index], [*map(_format_operand, trace.values[index][0].tolist())]
    equations = []
    for unit, name in enumerate(names):
        weights = map(_format_operand, layer.weights[:, unit].tolist())
        products = map("×".join, zip(weights, inputs, strict=True))
        expression = " + ".join([*products, _format_operand(layer.bias[unit])])
        a, z = map(_format_value, (trace.sums[index][0, unit], trace.values[index + 1][0, unit]))
        equations.append((f"a = {expression} = {a}", f"{name} = {layer.activation.name}(a) = {z}"))
    return equations


def _format_value(value: float) -> str:
    return format_number(value, ".15g")


def _format_operand(value: float) -> str:
    return f"({_format_value(value)})" if value < 0 else _format_value(value)
