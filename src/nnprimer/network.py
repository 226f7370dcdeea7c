"""A network: layers in a row, each reading the outputs of the one before."""

from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from os import PathLike
from typing import Protocol, Self, runtime_checkable

import numpy as np

from nnprimer._internal import serialization, source_export
from nnprimer._internal.performance import map_chunks
from nnprimer._internal.trace import Trace
from nnprimer._internal.types import Array, Data
from nnprimer._internal.validation import as_inputs
from nnprimer.activations import ORDER_PRESERVING
from nnprimer.layer import Layer
from nnprimer.perceptron import Perceptron


def forward(layers: Sequence[Layer], X: Array) -> tuple[list[Array], list[Array]]:
    """The forward pass. Layer i takes z[i], computes a[i] and gives z[i + 1]; y is the last z."""
    a, z = [], [X]
    for layer in layers:
        h = layer.activation
        a.append(layer.sum_unchecked(z[-1]))
        z.append(h.forward(a[-1]))
    return a, z


class Network:
    """A multilayer perceptron.

    Calling it takes one sample `(d,)` to `(units,)`, or a batch `(n, d)` to `(n, units)`, where
    `units` is the size of the last layer.

    Args:
        layers: The layers, from input to output. A perceptron counts as a layer of one unit.

    Examples:
        >>> from nnprimer import Layer, Network, step
        >>> hidden = Layer([[1, 1], [1, 1]], [-0.5, -1.5], step)
        >>> output = Layer([[1], [-2]], [-0.5], step)
        >>> print(Network([hidden, output])([1, 0]))
        [1]
    """

    def __init__(self, layers: Iterable[Layer | Perceptron]) -> None:
        self.layers = tuple(p.as_layer() if isinstance(p, Perceptron) else p for p in layers)
        if not self.layers or not all(isinstance(layer, Layer) for layer in self.layers):
            raise ValueError(f"layers is {self.layers!r}: expected one or more Layer objects")
        for number, (previous, layer) in enumerate(pairwise(self.layers), start=2):
            if layer.inputs != previous.units:
                raise ValueError(
                    f"layer {number} takes {layer.inputs} input(s), but layer {number - 1} has "
                    f"{previous.units} unit(s): weights have shape (inputs, units)"
                )

    @property
    def sizes(self) -> tuple[int, ...]:
        """The number of nodes in each column, inputs first: `(2, 2, 1)` for XOR."""
        return (self.layers[0].inputs, *(layer.units for layer in self.layers))

    @property
    def form(self) -> str:
        """The sizes and the activations, without the weights: `2-2-1: step, step` for XOR."""
        activations = ", ".join(layer.activation.name for layer in self.layers)
        return f"{'-'.join(map(str, self.sizes))}: {activations}"

    def __call__(self, X: Data) -> Array:
        return self.map_last_sums(X, self.layers[-1].activation.forward)

    def classify(self, X: Data) -> Array:
        """Return the index of the class: shape `()` for one sample, `(n,)` for a batch.

        That is the largest output, or the first of them in a tie. With one output, it is 1 where
        the last sum is above 0.

        Examples:
            >>> from nnprimer import gates
            >>> print(gates.XOR.classify([[0, 1], [1, 1]]))
            [1 0]
        """
        return self.map_last_sums(X, self.classify_sums)

    def last_sums(self, X: Data) -> Array:
        """Return the last layer's sums a: `(units,)` for one sample, `(n, units)` for a batch."""
        return self.map_last_sums(X, lambda a: a)

    def classify_sums(self, a: Array) -> Array:
        """Return the class index for the last layer's weighted sums a."""
        if a.shape[-1] == 1:
            return (a[..., 0] > 0.0).astype(int)
        h = self.layers[-1].activation
        # An order-preserving activation could only add ties, by rounding.
        return np.asarray((a if h in ORDER_PRESERVING else h.forward(a)).argmax(axis=-1))

    def map_last_sums(self, X: Data, function: Callable[[Array], Array]) -> Array:
        """Compute the last layer's weighted sums, and return `function` of them."""
        *hidden, last = self.layers

        def evaluate_chunk(z: Array) -> Array:
            for layer in hidden:  # unlike `forward`, this stores no intermediate values
                z = layer.activation.forward(layer.sum_unchecked(z))
            return function(last.sum_unchecked(z))

        return map_chunks(evaluate_chunk, as_inputs(X, self.layers[0].inputs))

    def trace(self, X: Data) -> Trace:
        """Return every layer's sums and outputs for one sample `(d,)` or a batch `(n, d)`.

        Examples:
            >>> from nnprimer import gates
            >>> print(gates.XOR.trace([[0, 0], [0, 1]]))
            x1 x2 |   a1   a2 | z1 z2 |    a | y
             0  0 | -0.5 -1.5 |  0  0 | -0.5 | 0
             0  1 |  0.5 -0.5 |  1  0 |  0.5 | 1
        """
        return Trace(*forward(self.layers, as_inputs(X, self.layers[0].inputs).copy()))

    def to_json(self) -> str:
        """Return the text that `save` writes. Every weight keeps all its digits.

        Examples:
            >>> from nnprimer import Network, gates
            >>> print(Network.from_json(gates.XOR.to_json()).sizes)
            (2, 2, 1)
        """
        return serialization.encode_document(
            "network", 1, {"layers": serialization.serialize_layers(self.layers)}
        )

    @classmethod
    def from_json(cls, text: str | bytes) -> Self:
        """Return the network that `to_json` described, or raise `ValueError`.

        Examples:
            >>> from nnprimer import Network, gates
            >>> print(Network.from_json(gates.XOR.to_json())([1, 1]))
            [0]
        """
        document = serialization.decode_document("network", text)
        return cls(serialization.deserialize_layers(document["layers"]))

    def save(self, path: str | PathLike[str]) -> None:
        """Write the network as versioned JSON. If that fails, an existing file is left intact.

        Examples:
            >>> from nnprimer import gates
            >>> gates.XOR.save("xor.json")
        """
        serialization.write_text_atomically(path, self.to_json())

    @classmethod
    def load(cls, path: str | PathLike[str]) -> Self:
        """Read a saved network. A damaged file, or one from a newer release, raises `ValueError`.

        Examples:
            >>> from nnprimer import Network, gates
            >>> gates.XOR.save("xor.json")
            >>> print(Network.load("xor.json")([0, 1]))
            [1]
        """
        return serialization.load_file(path, cls.from_json)

    def to_source(self) -> str:
        """Return stand-alone NumPy code whose `predict(X)` gives what the network gives.

        Examples:
            >>> from nnprimer import gates
            >>> exec(gates.XOR.to_source())
            >>> print(predict([1, 0]))
            [1]
        """
        return source_export.generate_source(self.layers)

    def __repr__(self) -> str:
        return f"<Network {self.form}>"


@runtime_checkable
class FittedModel(Protocol):
    """A network with the labels and column names of its training data."""

    def prepare_inputs(self, X: Data) -> tuple[Network, Data]:
        """Return the network, and X as it takes it: encoded, or with its column names checked."""

    def get_classes(self) -> Array | None:
        """Return the label of each class index, or `None` for a regressor."""


def as_network(model: object, X: Data = None) -> Network:
    """Return the network inside any of this library's models, if it can take X's columns."""
    if isinstance(model, Network):
        return model
    if isinstance(model, Perceptron | Layer):
        return Network([model])
    if isinstance(model, FittedModel):
        return model.prepare_inputs(X)[0]
    raise ValueError(
        f"model is {model!r}: expected a Perceptron, Layer or Network, "
        "or a Classifier or Regressor that has been fitted"
    )


def encode_inputs(model: object, X: Data) -> Data:
    """Return X as the network inside `model` takes it."""
    return model.prepare_inputs(X)[1] if isinstance(model, FittedModel) else X


def get_model_classes(model: object) -> Array | None:
    """Return the labels that a model's class indices stand for, if it was trained on labels."""
    return model.get_classes() if isinstance(model, FittedModel) else None
