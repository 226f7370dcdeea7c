"""Exports a network as stand-alone NumPy code, copied from the library's own functions."""

import inspect
import re
from collections.abc import Callable, Sequence

import numpy as np

from nnprimer._internal.serialization import get_saved_name
from nnprimer._internal.types import Array
from nnprimer.activations import ACTIVATIONS, step
from nnprimer.layer import Layer, snap_ties


def generate_source(layers: Sequence[Layer]) -> str:
    functions: dict[Callable[..., Array], None] = {_as_array: None}
    assignments, statements = [], []
    for i, layer in enumerate(layers, start=1):
        rows = "".join(f"    {row},\n" for row in layer.weights.tolist())
        dtype = "" if layer.weights.dtype == float else f", dtype=np.{layer.weights.dtype}"
        assignments.append(f"W{i} = np.array([\n{rows}]{dtype})")
        assignments.append(f"b{i} = np.array({layer.bias.tolist()}{dtype})")
        a = f"z @ W{i} + b{i}"
        if layer.activation is step:
            functions[snap_ties] = None
            a = f"snap_ties({a}, z, W{i}, b{i})"
        functions[layer.activation.forward] = None
        statements.append(f"    z = {get_saved_name(layer.activation, ACTIVATIONS)}({a})\n")
    predict = f"def predict(X):\n    z = as_array(X)\n{''.join(statements)}    return z\n"
    header = "import numpy as np\n\n" + "\n".join(assignments) + "\n"
    return "\n\n".join([header, *map(_get_unannotated_source, functions), predict])


def _as_array(X: Array) -> Array:
    X = np.asarray(X)
    return X if X.dtype == np.float32 else X.astype(float)


def _get_unannotated_source(function: Callable[..., Array]) -> str:
    """Return the function's source without its type annotations and leading underscore."""
    return re.sub(r": Array| -> Array|(?<=def )_", "", inspect.getsource(function))
