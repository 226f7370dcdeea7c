"""The table of playground settings, which drives the form, the link and the validation.

To add a setting, add a row to `SETTINGS` and its label to docs/strings/*/playground.yml.

Names, defaults and presets are part of the link format and must not change. A link that lacks a
setting gets its default, so a new row's default must reproduce the behaviour without it.
"""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any, Literal, NamedTuple

from primer_live.errors import InputError

MAX_CLASSES = 10
DATASETS = ["gate", "xor", "circles", "blobs", "moons", "spirals", "waves", "own"]
MULTICLASS_DATASETS = ["blobs", "circles", "spirals"]
ACTIVATIONS = ["step", "relu", "tanh", "sigmoid", "identity"]

type Settings = Mapping[str, Any]  # a value for each name in SETTINGS


class Feature(NamedTuple):
    symbol: str
    expression: str  # NumPy code


FEATURES = {
    "x1": Feature("x₁", "x1"),
    "x2": Feature("x₂", "x2"),
    "x1x1": Feature("x₁²", "x1 * x1"),
    "x2x2": Feature("x₂²", "x2 * x2"),
    "x1x2": Feature("x₁x₂", "x1 * x2"),
    "sin1": Feature("sin πx₁", "np.sin(np.pi * x1)"),
    "sin2": Feature("sin πx₂", "np.sin(np.pi * x2)"),
}


class Setting(NamedTuple):
    kind: Literal["choice", "float", "integer", "features", "layers"]
    default: Any
    domain: Any  # the choices, (low, high) for a number, or (max_layers, max_units) for layers
    resets_network: bool
    advanced: bool = True  # whether the form lists it under "More settings"


# In the order of the form's controls.
SETTINGS = {
    "data": Setting("choice", "gate", DATASETS, resets_network=True, advanced=False),
    "classes": Setting("integer", 2, (2, 5), resets_network=True),
    "noise": Setting("float", 0.1, (0, 1), resets_network=False),
    "test": Setting("float", 0.25, (0, 0.9), resets_network=False),
    "features": Setting("features", ("x1", "x2"), FEATURES, resets_network=True, advanced=False),
    "hidden": Setting("layers", (4, 2), (6, 32), resets_network=True, advanced=False),
    "activation": Setting("choice", "tanh", ACTIVATIONS, resets_network=True, advanced=False),
    "loss": Setting("choice", "cross_entropy", ["cross_entropy", "hinge"], resets_network=True),
    "optimizer": Setting("choice", "adam", ["adam", "sgd"], resets_network=False),
    "rate": Setting("float", 0.01, (1e-6, 1000), resets_network=False, advanced=False),
    "batch": Setting("integer", 32, (1, 5000), resets_network=False),
    "l2": Setting("float", 0.0, (0, 10), resets_network=False),
    "seed": Setting("integer", 0, (0, 999_999), resets_network=True),
}

# Each dataset's overrides of the defaults.
PRESETS: dict[str, Settings] = {
    "gate": {"noise": 0.0, "hidden": (2,), "activation": "step"},
    "xor": {"noise": 0.15},
    "circles": {"noise": 0.08},
    "blobs": {"noise": 0.3, "hidden": (2,)},
    "moons": {"noise": 0.15},
    "spirals": {
        "noise": 0.02,
        "hidden": (8, 8, 8),
        "activation": "relu",
        "rate": 0.005,
        "batch": 64,
        "l2": 0.0001,
    },
    "waves": {"hidden": (8, 8)},
}


def get_preset(dataset: str) -> Settings:
    defaults = {name: setting.default for name, setting in SETTINGS.items()}
    return {**defaults, "data": dataset, **PRESETS.get(dataset, {})}


def find_differences(first: Settings, second: Settings) -> list[str]:
    return [name for name in SETTINGS if first[name] != second[name]]


def format_settings(settings: Settings) -> dict[str, str]:
    """Return each value as the text that `parse_setting` accepts."""
    return {
        name: (",".join(map(str, value)) or "0") if isinstance(value, tuple) else str(value)
        for name, value in settings.items()
    }


def parse_settings(texts: Mapping[str, str]) -> Settings:
    """Parse the settings in `texts`, and take the others from the dataset's preset."""
    values = {name: parse_setting(name, texts[name]) for name in SETTINGS if name in texts}
    return {**get_preset(values.get("data", SETTINGS["data"].default)), **values}


def parse_setting(name: str, text: str) -> Any:
    setting, text = SETTINGS[name], text.strip().lower()
    match setting.kind:
        case "float" | "integer":
            return _parse_number(name, text, *setting.domain, is_integer=setting.kind == "integer")
        case "layers":
            return _parse_layer_sizes(text, *setting.domain)
        case "features" if not text:
            raise InputError("no_features")
        case "features" if set(text.split(",")) <= set(setting.domain):
            return tuple(feature for feature in setting.domain if feature in text.split(","))
        case "choice" if text in setting.domain:
            return text
    raise InputError("no_such_choice", setting=name, value=text[:40])


def _parse_number(name: str, text: str, low: float, high: float, *, is_integer: bool) -> float:
    with suppress(ValueError):
        value = float(text)
        if low <= value <= high and not (is_integer and value % 1):
            return int(value) if is_integer else value
    raise InputError("whole_range" if is_integer else "range", setting=name, low=low, high=high)


def _parse_layer_sizes(text: str, max_layers: int, max_units: int) -> tuple[int, ...]:
    with suppress(ValueError):
        sizes = () if text in ("", "0") else tuple(map(int, text.split(",")))
        if len(sizes) <= max_layers and all(1 <= size <= max_units for size in sizes):
            return sizes
    raise InputError("network_size", layers=max_layers, units=max_units)
