"""The messages sent to the page. The lint step generates the scripts' types from these."""

from typing import Any, TypedDict

from primer_live.errors import InputError

type PictureData = dict[str, Any]  # from `Picture.to_data`


class Notice(TypedDict):
    key: str  # of a localized message template
    values: dict[str, Any]


class HiddenSpace(TypedDict):
    picture: PictureData
    layer: int
    components: list[int]  # each axis's principal component, from 1, or 0 if it is not one


class WeightTable(TypedDict):
    input_names: list[str]
    unit_names: list[str]
    weights: list[list[float]]  # one row per unit, with the bias last


class ForwardPass(TypedDict):
    inputs: str
    layers: list[list[tuple[str, str]]]  # the equations of each unit's sum and output
    prediction: str


class NetworkValues(TypedDict):
    weight_tables: list[WeightTable]
    forward_pass: ForwardPass | None


class View(TypedDict):
    settings: dict[str, str]
    disabled_settings: list[str]
    notices: list[Notice]
    failed: bool
    paused: bool
    link: str
    discarded_link: str | None  # the state before a reset, for the browser's history
    user_samples: str  # encoded for session storage, even while another dataset is selected
    epoch: int
    scores: list[float | None]  # training, test
    losses: list[float | None]  # training, test
    labels: list[str] | None  # None for regression
    addable_labels: list[str]
    color_scale: list[str]  # the minimum, midpoint and maximum of the regression targets
    has_holdout: bool
    input_space: PictureData
    hidden_space: HiddenSpace | None
    loss_curves: PictureData
    diagram: PictureData | None  # None if there is no network
    network_values: NetworkValues | None  # omitted from most training frames


class PreviewRow(TypedDict):
    number: int
    cells: list[str]
    left_out: Notice | None


class Preview(TypedDict):
    columns: list[tuple[int, str]]
    rows: list[PreviewRow]
    more: bool
    header: int
    decimal: str | None  # empty if ambiguous, and None if irrelevant
    picks: list[int]
    kind: str
    labels: list[str] | None
    merged: list[list[str]]  # the groups of target labels that were merged
    used: int
    left_out: int
    problem: Notice | None


class ExportedFiles(TypedDict):
    py: str
    json: str


def to_notice(error: InputError) -> Notice:
    return Notice(key=error.key, values=error.values)
