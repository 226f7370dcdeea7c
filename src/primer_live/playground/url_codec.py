"""Encodes and decodes playground links. Every release must decode all earlier versions.

A link is a query string in the URL fragment, with a key for each setting. A missing setting takes
its value from the dataset's preset, and unknown keys are ignored. A short link has only settings
and, optionally, comma-separated `weights`. A full link also has `v`, the version, and:

Version 1
    state    packed (JSON, zlib, URL-safe base64): `network` (from `Network.to_json`), `samples`,
             `epoch` and `curve`. It precedes the settings, of which `seed` is the last.
Version 2
    network  dot-separated float64 vectors in base64: the current weights, then the initial ones
             unless the seed determines them. Not packed, because every training frame encodes it.
    points   packed: the user's samples, if any. Session storage uses the same encoding.
    state    packed: `epoch`, `curve`, `softened`, `focus` and `checksum`. It is the last key.

The keys in this module are frozen, whatever the corresponding attributes are called.
"""

import base64
import json
import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Any
from urllib.parse import parse_qsl

import numpy as np

from nnprimer import Network, views
from primer_live.errors import InputError
from primer_live.playground.experiment import (
    MAX_HISTORY_LENGTH,
    MAX_LOSS,
    Experiment,
    LossRecord,
    TrainingState,
)
from primer_live.playground.samples import MAX_MAGNITUDE, MAX_POINTS, Samples
from primer_live.playground.selection import Selection
from primer_live.playground.settings import (
    MAX_CLASSES,
    SETTINGS,
    Settings,
    format_settings,
    parse_settings,
)
from primer_live.playground.weights import MAX_WEIGHT, flatten_weights, is_within_limit

VERSION = "2"
LAST_KEY_BY_VERSION = {"1": "seed", "2": "state"}  # a full link without it was truncated
MAX_LINK_LENGTH, MAX_UNPACKED_BYTES = 500_000, 4_000_000


def encode_link(experiment: Experiment, selection: Selection) -> str:
    weights, epoch, loss_history, initial_weights, step_replaced = experiment.state
    is_seeded = np.array_equal(initial_weights, [experiment.seed_weights])
    vectors = [weights] if is_seeded else [weights, *initial_weights]
    query = {"v": VERSION, **format_settings(experiment.settings)}
    query["network"] = ".".join(_encode_base64(v.astype("<f8").tobytes()) for v in vectors)
    if experiment.user_samples:
        query["points"] = encode_samples(experiment.user_samples)
    focus = {"layer": selection.layer, "point": selection.point, "facing": selection.axis_signs}
    state = {"epoch": epoch, "curve": loss_history, "softened": step_replaced, "focus": focus}
    query["state"] = pack_json({**state, "checksum": _compute_checksum(query)})
    return "&".join(map("=".join, query.items()))


def decode_link(link: str) -> tuple[Experiment, Selection]:
    if len(link) > MAX_LINK_LENGTH:
        raise InputError("link_too_long")
    query = dict(parse_qsl(link.replace("?", "&"), keep_blank_values=True))
    _reject_misspelled_keys(query)
    version = query.get("v", "1")
    if version not in LAST_KEY_BY_VERSION:
        raise InputError("link_version" if version.isdigit() else "link_damaged")
    if version == "1" and "state" not in query:
        return _decode_short_link(query), Selection()
    if LAST_KEY_BY_VERSION[version] not in query:
        raise InputError("link_damaged")
    settings, state = parse_settings(query), unpack_json(query["state"])
    with _wrap_link_errors():
        if version == "1":
            return _decode_version_1(settings, state), Selection()
        return _decode_version_2(settings, state, query), _deserialize_selection(state["focus"])


@lru_cache(maxsize=1)  # called with the same samples on every training frame
def encode_samples(samples: Samples) -> str:
    data = {"X": samples.X.tolist(), "y": samples.y.tolist(), "labels": samples.labels}
    return pack_json({**data, "axes": samples.axis_names, "box": samples.box})


def decode_samples(text: str) -> Samples:
    with _wrap_link_errors():
        return _deserialize_samples(unpack_json(text))


def pack_json(value: Any) -> str:
    return _encode_base64(zlib.compress(json.dumps(value, separators=(",", ":")).encode()))


def unpack_json(text: str) -> Any:
    decompressor = zlib.decompressobj()
    with _wrap_link_errors():
        content = decompressor.decompress(_decode_base64(text), MAX_UNPACKED_BYTES)
        if decompressor.eof:
            return json.loads(content)
    raise InputError("link_too_long" if decompressor.unconsumed_tail else "link_damaged")


@contextmanager
def _wrap_link_errors() -> Iterator[None]:
    try:
        yield
    except (LookupError, TypeError, ValueError, OverflowError, RecursionError, zlib.error) as error:
        raise InputError("link_damaged") from error


def _reject_misspelled_keys(query: dict[str, str]) -> None:
    """Raise for an unknown key that resembles a setting. Others may be tracking parameters."""
    for key in query.keys() - {*SETTINGS, "weights", "v", "state", "points", "network"}:
        from difflib import get_close_matches  # deferred: few links have unknown keys

        if get_close_matches(key[:40], list(SETTINGS), cutoff=0.8):
            raise InputError("no_such_setting", name=key[:40])


def _decode_short_link(query: dict[str, str]) -> Experiment:
    experiment = Experiment(parse_settings(query))
    if "weights" not in query:
        return experiment
    with _wrap_link_errors():
        weights = np.array(query["weights"].split(","), float)
    return experiment.load_state(TrainingState(weights, 0, [], [weights]))


def _decode_version_1(settings: Settings, state: Any) -> Experiment:
    samples = _deserialize_samples(state["samples"]) if settings["data"] == "own" else None
    experiment = Experiment(settings, samples)
    if not experiment.network:
        return experiment
    network = Network.from_json(json.dumps(state["network"]))
    if network.form != experiment.network.form:
        raise ValueError(f"network must be {experiment.network.form}; got {network.form}")
    weights, epoch = flatten_weights(network), int(_parse_non_negative(state["epoch"]))
    history = _deserialize_history(state["curve"])
    initial_weights = [experiment.seed_weights if epoch else weights]
    return experiment.load_state(TrainingState(weights, epoch, history, initial_weights))


def _decode_version_2(settings: Settings, state: Any, query: dict[str, str]) -> Experiment:
    if state["checksum"] != _compute_checksum(query):
        raise ValueError("checksum does not match network and points")
    samples = decode_samples(query["points"]) if settings["data"] == "own" else None
    experiment = Experiment(settings, samples)
    weights, *initial_weights = (
        np.frombuffer(_decode_base64(text), "<f8").astype(float)
        for text in query["network"].split(".", 2)
    )
    if any(len(v) != len(weights) or not is_within_limit(v) for v in initial_weights):
        raise ValueError(f"initial weights must be {len(weights)} values within ±{MAX_WEIGHT}")
    epoch, history = int(_parse_non_negative(state["epoch"])), _deserialize_history(state["curve"])
    initial_weights = initial_weights or [experiment.seed_weights]
    return experiment.load_state(
        TrainingState(weights, epoch, history, initial_weights, bool(state["softened"]))
    )


def _deserialize_selection(data: Any) -> Selection:
    selection = Selection(int(data["layer"]))
    if data["point"] is not None:
        selection.point = np.array(data["point"], float).reshape(2).tolist()
        if not np.abs(data["point"]).max() <= MAX_MAGNITUDE:
            raise ValueError(f"point must be within ±{MAX_MAGNITUDE}; got {selection.point}")
    if data["facing"] is not None:
        selection.axis_signs = np.array(data["facing"], bool).reshape(2).tolist()
    return selection


def _deserialize_samples(data: Any) -> Samples:
    labels, axis_names, box = data["labels"], data["axes"], views.as_box(data["box"])
    X = np.array(data["X"], float).reshape(len(data["X"]), 2)
    y = np.array(data["y"], float).reshape(len(X))
    if len(axis_names) != 2 or not all(isinstance(s, str) for s in [*axis_names, *(labels or [])]):
        raise ValueError("axes must be two strings, and labels must be strings")
    magnitudes = np.abs(np.concatenate([X.ravel(), y, np.divide(box, 10)]))
    if len(X) > MAX_POINTS or not (magnitudes <= MAX_MAGNITUDE).all():
        raise ValueError(f"samples must be at most {MAX_POINTS} points within ±{MAX_MAGNITUDE}")
    if labels is None:
        if not len(X):
            raise ValueError("regression samples must not be empty")
        return Samples(X, y, None, list(axis_names), box)
    if len(labels) > MAX_CLASSES or set(y) != set(range(len(labels))):
        raise ValueError(f"y must index each of at most {MAX_CLASSES} labels")
    return Samples(X, y.astype(int), list(labels), list(axis_names), box)


def _deserialize_history(records: Any) -> list[LossRecord]:
    def parse_loss(value: Any) -> float | None:
        return None if value is None else min(_parse_non_negative(value), MAX_LOSS)

    return [
        (int(_parse_non_negative(epoch)), parse_loss(train_loss), parse_loss(test_loss))
        for epoch, train_loss, test_loss in records[: MAX_HISTORY_LENGTH + 1]
    ]


def _parse_non_negative(value: Any) -> float:
    if not 0 <= float(value) < np.inf:
        raise ValueError(f"expected a finite, non-negative number; got {value}")
    return float(value)


def _compute_checksum(query: dict[str, str]) -> int:
    """The settings are excluded, so that users can edit them in the URL."""
    return zlib.crc32((query["network"] + query.get("points", "")).encode())


def _encode_base64(content: bytes) -> str:
    return base64.urlsafe_b64encode(content).decode().rstrip("=")


def _decode_base64(text: str) -> bytes:
    """Decode up to the first non-base64 character, such as punctuation after a pasted link."""
    return base64.urlsafe_b64decode(re.split(r"[^\w-]", text, maxsplit=1, flags=re.ASCII)[0] + "==")
