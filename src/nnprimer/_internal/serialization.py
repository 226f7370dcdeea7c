"""The library's file formats. Every release must read every earlier version.

Each is a JSON object with a "format" and a "version". Networks and models have "layers", and
`model_serialization` adds the other keys of a model.
"""

import os
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from nnprimer._internal.parameters import resolve_option
from nnprimer._internal.types import Array
from nnprimer._internal.validation import as_floats
from nnprimer.activations import ACTIVATIONS
from nnprimer.layer import Layer

LATEST_VERSIONS = {"network": 1, "model": 2, "drawings": 1}
LOADERS = {
    "nnprimer.network": "Network.load",
    "nnprimer.model": "Classifier.load or Regressor.load",
    "nnprimer.drawings": "datasets.load_drawings",
}
DTYPES = {"float64": np.float64, "float32": np.float32}


def encode_document(kind: str, version: int, content: dict[str, Any]) -> str:
    import json  # deferred to keep `import nnprimer` fast

    def convert_numpy(value: object) -> Any:
        if isinstance(value, np.ndarray | np.generic):
            return value.tolist()
        raise ValueError(f"cannot save {value!r}: labels and settings must be numbers or text")

    document = {"format": f"nnprimer.{kind}", "version": version, **content}
    return json.dumps(document, default=convert_numpy) + "\n"


def decode_document(kind: str, text: str | bytes, list_key: str = "layers") -> dict[str, Any]:
    import json

    try:
        document = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise ValueError(f"the file is damaged, or not JSON ({error})") from None
    format_name = str(document.get("format")) if isinstance(document, dict) else ""
    if format_name != f"nnprimer.{kind}":
        loader = LOADERS.get(format_name)
        advice = f"use {loader}" if loader else f'expected "format": "nnprimer.{kind}"'
        description = "a drawings file" if kind == "drawings" else f"a saved {kind}"
        raise ValueError(f"the file is not {description}: {advice}")
    version, latest = document.get("version"), LATEST_VERSIONS[kind]
    if isinstance(version, int) and version > latest:
        raise ValueError(
            f"the file has format version {version}, newer than the {latest} that this release "
            "reads: upgrade nnprimer"
        )
    if version not in range(1, latest + 1) or not isinstance(document.get(list_key), list):
        raise ValueError(
            f'the file is damaged: expected a "version" number and a list of "{list_key}"'
        )
    return dict(document)


def get_saved_name(option: object, built_in: Mapping[str, object]) -> str:
    """Return the name under which a built-in activation or loss is saved."""
    if not isinstance(option, str) and option not in built_in.values():
        raise ValueError(
            f"{option} is your own function, which cannot be saved or exported: only "
            f"{', '.join(built_in)} can. Save the layers' weights and biases with np.savez instead"
        )
    return str(option)


def serialize_layers(layers: Sequence[Layer]) -> list[dict[str, Any]]:
    return [
        {
            "activation": get_saved_name(layer.activation, ACTIVATIONS),
            "dtype": layer.weights.dtype.name,
            "weights": as_floats(layer.weights, "weights").tolist(),
            "bias": as_floats(layer.bias, "bias").tolist(),
        }
        for layer in layers
    ]


def deserialize_layers(records: list[Any]) -> list[Layer]:
    layers = []
    for number, record in enumerate(records, start=1):
        try:
            dtype = resolve_option(record["dtype"], DTYPES, "dtype")
            weights: Array = as_floats(record["weights"], "weights").astype(dtype)
            layers.append(Layer(weights, record["bias"], record["activation"]))
        except KeyError as error:
            raise ValueError(f"layer {number} is damaged: missing key {error}") from None
        except (TypeError, ValueError) as error:
            raise ValueError(f"layer {number} is damaged: {error}") from None
    return layers


def load_file[T](path: str | os.PathLike[str], parse: Callable[[bytes], T]) -> T:
    try:
        return parse(Path(path).read_bytes())
    except ValueError as error:
        raise ValueError(f"cannot load {path}: {error}") from None


def write_text_atomically(path: str | os.PathLike[str], text: str) -> None:
    """Write a temporary file and rename it, so that a failure leaves the old file intact."""
    target = Path(path).resolve()
    if not target.parent.is_dir():
        raise FileNotFoundError(f"cannot save {path}: directory {target.parent} does not exist")
    temporary = target.with_name(f".nnprimer-{os.urandom(6).hex()}.tmp")
    try:
        with temporary.open("x", encoding="utf-8") as file:
            if target.exists():
                temporary.chmod(target.stat().st_mode)
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        temporary.replace(target)
    finally:
        temporary.unlink(missing_ok=True)
