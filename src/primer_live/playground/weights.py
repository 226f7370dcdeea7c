"""Weight initialization, and conversion between a network and a flat weight vector.

The vector is ordered by unit: a unit's weights, then its bias. Links store such vectors, and a
short link stores only the seed, so the order and the initialization are part of the link format.
"""

from itertools import pairwise

import numpy as np

from nnprimer import Activation, Layer, Network, gates, identity, sigmoid, softmax, step
from primer_live.errors import InputError
from primer_live.playground.samples import Array, Samples
from primer_live.playground.settings import Settings, get_preset

MAX_WEIGHT = 1e30  # keeps the sums of six hidden layers finite


def flatten_weights(network: Network) -> Array:
    matrices = [np.column_stack([layer.weights.T, layer.bias]) for layer in network.layers]
    return np.concatenate(matrices, axis=None, dtype=float)


def replace_weights(network: Network, weights: Array) -> Network:
    """Return a network with the architecture of `network` and the flat vector `weights`."""
    counts = [(layer.inputs + 1) * layer.units for layer in network.layers]
    if len(weights) != sum(counts):
        raise InputError("weight_count", count=sum(counts))
    if not is_within_limit(weights):
        raise InputError("weight", most=MAX_WEIGHT)
    layers = []
    for layer, chunk in zip(network.layers, np.split(weights, np.cumsum(counts)[:-1]), strict=True):
        matrix = chunk.reshape(layer.units, -1)
        layers.append(Layer(matrix[:, :-1].T, matrix[:, -1], layer.activation))
    return Network(layers)


def is_within_limit(weights: Array) -> bool:
    return bool((np.abs(weights) <= MAX_WEIGHT).all())


def compute_std(values: Array) -> Array:
    """Return each column's standard deviation, or 0 where it is only rounding error."""
    std = (values - values[0]).std(axis=0)
    return np.asarray(np.where(std > 1e-15 * np.abs(values.mean(axis=0)), std, 0))


def initialize_network(settings: Settings, samples: Samples, inputs: Array, mask: Array) -> Network:
    """Draw random weights, scaled so that the sums have about unit variance on `inputs[mask]`.

    The library's initializer is not used, because it may change between releases.
    """
    class_count, gate = len(samples.labels or ()), get_preset("gate")
    if all(settings[name] == gate[name] for name in ("data", "features", "hidden", "activation")):
        return gates.XOR
    rng = np.random.default_rng(settings["seed"])
    sizes = [inputs.shape[1], *settings["hidden"], class_count if class_count > 2 else 1]
    activations = [settings["activation"]] * len(settings["hidden"])
    activations.append(_choose_output_activation(settings, class_count))
    layers = []
    for (fan_in, fan_out), activation in zip(pairwise(sizes), activations, strict=True):
        limit = np.sqrt((6 if activation == "relu" else 3) / fan_in)
        W = rng.uniform(-limit, limit, (fan_in, fan_out))
        layers.append(Layer(W, rng.uniform(-limit, limit, fan_out) / 2, activation))

    first, last, input_std = layers[0], layers[-1], compute_std(inputs[mask])
    first.weights /= np.where(input_std > 0, input_std, np.inf)[:, None]
    first.bias -= inputs[mask].mean(axis=0) @ first.weights
    if not class_count:
        y = samples.y[mask]
        last.weights *= compute_std(y)
        last.bias = last.bias * compute_std(y) + y.mean()
    if not is_within_limit(flatten_weights(Network(layers))):
        raise InputError("too_small")
    return Network(layers)


def _choose_output_activation(settings: Settings, class_count: int) -> Activation:
    if settings["activation"] == "step":
        return step if class_count == 2 else identity
    if settings["loss"] == "hinge" or not class_count:
        return identity
    return sigmoid if class_count == 2 else softmax
