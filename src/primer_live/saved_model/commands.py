"""Handles the page's requests. Each holds the model's text, so the worker can restart freely."""

from typing import Any

import numpy as np

from nnprimer import Classifier, Network
from nnprimer.tables import ColumnInfo
from primer_live.errors import InputError
from primer_live.saved_model.fields import describe_field, parse_field
from primer_live.saved_model.loading import Model, load_model

PAD_INPUT_COUNT = 28 * 28
MAX_FIELDS = MAX_OUTPUTS = 100
MAX_LISTED_CLASSES = 10

type Reply = dict[str, Any]


def handle_request(request: dict[str, Any]) -> Reply:
    """Describe `request["model"]`, or predict with it if the request has the fields' `values`."""
    try:
        model = load_model(request["model"])
        if "values" in request:
            return _predict_from_fields(model, request["values"])
        return _describe_model(model)
    except InputError as error:
        return {"error": _serialize_error(error)}


def _serialize_error(error: InputError) -> Reply:
    return {"key": error.key, "values": error.values}


def _get_network(model: Model) -> Network:
    return model if isinstance(model, Network) else model.network_


def _list_columns(model: Model) -> list[ColumnInfo]:
    """Return the model's input columns. Those that have no name get the name ""."""
    if encoder := getattr(model, "encoder_", None):
        return list(encoder.columns_)
    names = getattr(model, "feature_names_in_", [""] * _get_network(model).sizes[0])
    return [ColumnInfo(name, "number") for name in names]


def _describe_model(model: Model) -> Reply:
    columns, sizes = _list_columns(model), _get_network(model).sizes
    if len(columns) == sizes[0] == PAD_INPUT_COUNT:
        return {"pad": True}
    if len(columns) > MAX_FIELDS:
        raise InputError("too_many_inputs", count=len(columns), limit=MAX_FIELDS)
    if sizes[-1] > MAX_OUTPUTS and not isinstance(model, Classifier):
        raise InputError("too_many_outputs", count=sizes[-1], limit=MAX_OUTPUTS)
    has_median = getattr(model, "encoder_", None) is not None
    return {"fields": [describe_field(column, has_median=has_median) for column in columns]}


def _predict_from_fields(model: Model, texts: list[str]) -> Reply:
    columns, values, field_errors = _list_columns(model), [], []
    for index, (column, text) in enumerate(zip(columns, texts, strict=True)):
        try:
            values.append(parse_field(column, text))
        except InputError as error:
            field_errors.append({"index": index, **_serialize_error(error)})
    if field_errors:
        return {"field_errors": field_errors}
    if encoder := getattr(model, "encoder_", None):
        values = encoder.transform({c.name: v for c, v in zip(columns, values, strict=True)})
    with np.errstate(all="ignore"):
        return _predict_sample(model, np.array(values))


def _predict_sample(model: Model, x: Any) -> Reply:
    network = _get_network(model)
    if not np.isfinite(network.last_sums(x)).all():
        raise InputError("not_finite")
    if not isinstance(model, Classifier):
        return {"outputs": network(x).tolist()}
    ranking = []
    if hasattr(model, "predict_proba"):  # absent under hinge loss
        pairs = zip(map(str, model.classes_), model.predict_proba(x).tolist(), strict=True)
        ranking = sorted(pairs, key=lambda pair: -pair[1])[:MAX_LISTED_CLASSES]
    return {"label": str(model.predict(x)), "probabilities": ranking}
