"""The saved model format: a saved network's "layers", plus settings and fit metadata.

Version 2 adds "encoder" and "input_range", each of which may be null.
"""

from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from nnprimer._internal import serialization
from nnprimer._internal.labels import ColumnNames
from nnprimer._internal.types import Array
from nnprimer._internal.validation import as_floats, as_label_array
from nnprimer.activations import ACTIVATIONS
from nnprimer.losses import LOSSES
from nnprimer.network import Network

if TYPE_CHECKING:
    from nnprimer.tables import TableEncoder

# These keys are part of the format. A later parameter needs a default for older files.
SETTING_KEYS = (
    *("hidden", "activation", "loss", "epochs", "batch_size"),
    *("learning_rate", "l2", "optimizer", "seed"),
)


class FitMetadata(NamedTuple):
    """The state of a fitted model, besides its network."""

    classes: Array | None
    column_names: ColumnNames
    history: list[float]
    validation_history: list[float] | None = None
    encoder: "TableEncoder | None" = None
    input_range: tuple[float, float] | None = None


def serialize_model(
    kind: str, parameters: dict[str, Any], network: Network, metadata: FitMetadata
) -> str:
    settings = {key: parameters[key] for key in SETTING_KEYS} | {
        "hidden": np.ravel(parameters["hidden"]).astype(int),
        "activation": serialization.get_saved_name(parameters["activation"], ACTIVATIONS),
        "loss": serialization.get_saved_name(parameters["loss"], LOSSES),
    }
    content = {
        "kind": kind,
        "settings": settings,
        "classes": metadata.classes,
        "columns": metadata.column_names,
        "history": metadata.history,
        "validation_history": metadata.validation_history,
        "encoder": metadata.encoder and metadata.encoder.to_dict(),
        "input_range": metadata.input_range,
        "layers": serialization.serialize_layers(network.layers),
    }
    return serialization.encode_document("model", 2, content)


def deserialize_model(kind: str, text: bytes) -> tuple[dict[str, Any], Network, FitMetadata]:
    document = serialization.decode_document("model", text)
    if document["version"] == 1:
        document |= {"encoder": None, "input_range": None}
    if (saved_kind := document.get("kind")) != kind and saved_kind in ("classifier", "regressor"):
        raise ValueError(f"the file holds a {saved_kind}: use {saved_kind.title()}.load")
    network = Network(serialization.deserialize_layers(document["layers"]))
    try:
        parameters = {key: document["settings"][key] for key in SETTING_KEYS}
        parameters["hidden"] = tuple(parameters["hidden"])
        validation_history = document["validation_history"]
        metadata = FitMetadata(
            as_label_array(document["classes"]) if kind == "classifier" else None,
            list(document["columns"]),
            as_floats(document["history"], "history").tolist(),
            validation_history and as_floats(validation_history, "validation_history").tolist(),
            _deserialize_encoder(document["encoder"]),
            _deserialize_range(document["input_range"]),
        )
    except KeyError as error:
        raise ValueError(f"the file is damaged: missing key {error}") from None
    except TypeError as error:
        raise ValueError(f"the file is damaged: {error}") from None
    check_metadata(network, metadata, "the file is damaged")
    return parameters, network, metadata


def check_metadata(network: Network, metadata: FitMetadata, context: str) -> None:
    """Raise if the classes or the columns do not match the layer sizes."""
    sizes, classes, encoder = network.sizes, metadata.classes, metadata.encoder
    if classes is not None and classes.shape != (max(sizes[-1], 2),):
        raise ValueError(f"{context}: {classes.size} classes do not match layer sizes {sizes}")
    column_count = len(encoder.get_feature_names_out() if encoder else metadata.column_names)
    if column_count not in (0, sizes[0]):
        raise ValueError(f"{context}: {column_count} columns do not match layer sizes {sizes}")


def _deserialize_encoder(data: object) -> "TableEncoder | None":
    if data is None:
        return None
    from nnprimer.tables import TableEncoder  # imported on first use

    return TableEncoder.from_dict(data)


def _deserialize_range(data: object) -> tuple[float, float] | None:
    if data is None:
        return None
    low, high = as_floats(data, "input_range").tolist()
    return low, high
