"""The playground's state, the commands that modify it, and the resulting view."""

from contextlib import suppress

import numpy as np

from nnprimer.plot import format_number
from primer_live.errors import InputError
from primer_live.playground import export, plots, url_codec
from primer_live.playground.diagram import Diagram
from primer_live.playground.experiment import Experiment, LossRecord
from primer_live.playground.forward_trace import compute_network_values
from primer_live.playground.samples import MAX_MAGNITUDE, Samples
from primer_live.playground.selection import Selection
from primer_live.playground.settings import (
    MAX_CLASSES,
    MULTICLASS_DATASETS,
    SETTINGS,
    find_differences,
    format_settings,
    get_preset,
    parse_setting,
)
from primer_live.playground.view import ExportedFiles, Notice, View

MAX_FRAME_SECONDS = 0.025
LOSS_CHANGE_PER_FRAME = 0.15  # relative


class Playground:
    def __init__(self) -> None:
        self.experiment, self.selection = Experiment(get_preset("gate")), Selection()
        self.hidden_space_plot = plots.HiddenSpacePlot()
        self.saved_samples: Samples | None = None  # the user's, while another dataset is selected
        self.overridden_settings: set[str] = set()  # preserved when the dataset changes
        self.diagram_size: tuple[float, float] = (300, 240)  # in points
        self.notices: list[Notice] = []
        self.network_was_reset = False  # by the latest command

    def refresh(self) -> None:
        """Do nothing: the caller only needs a new view."""

    def open_link(self, link: str, user_samples: str = "") -> None:
        """`user_samples` is `View.user_samples` from before the page was loaded, if any."""
        if user_samples:
            with suppress(InputError):
                self.saved_samples = url_codec.decode_samples(user_samples)
        try:
            experiment, selection = url_codec.decode_link(link)
        except InputError:
            self.open_link("")
            self._add_notice("opening_instead")
            raise
        self._replace_experiment(experiment, selection)
        self.hidden_space_plot, self.network_was_reset = plots.HiddenSpacePlot(), False
        settings = experiment.settings
        self.overridden_settings = set(find_differences(settings, get_preset(settings["data"])))
        if experiment.state.step_replaced:
            self.overridden_settings.discard("activation")

    def change_setting(self, name: str, text: str) -> None:
        value = parse_setting(name, text)
        if name == "data":
            self._change_dataset(value, self.saved_samples if value == "own" else None)
            return
        self.overridden_settings.add(name)
        if SETTINGS[name].resets_network:
            settings = {**self.experiment.settings, name: value}
            self._replace_experiment(Experiment(settings, self.experiment.user_samples))
        else:
            self.experiment = self.experiment.with_settings({name: value})

    def reset(self) -> None:
        self._replace_experiment(self.experiment.reset())

    def train_epoch(self) -> None:
        self._ensure_differentiable()
        self.experiment.train(1)

    def train_frame(self) -> None:
        self._ensure_differentiable()
        epoch_count = estimate_epochs_per_frame(self.experiment.state.loss_history)
        self.experiment.train(epoch_count, MAX_FRAME_SECONDS)

    def set_weight(self, index: int, value: float | None) -> None:
        self.experiment.set_weight(index, np.nan if value is None else value)

    def select_layer(self, layer: int) -> None:
        self.selection = Selection(layer, self.selection.point)

    def select_point(self, point: list[float], snap_to_sample: bool) -> None:
        samples = self.experiment.samples
        row = samples.find_nearest_row(_validate_point(point))
        if snap_to_sample and row is not None:
            point = samples.X[row].tolist()
        self.selection.point = point

    def add_point(self, point: list[float], label: str) -> None:
        self._update_samples(self.experiment.samples.with_point(_validate_point(point), label))

    def remove_point(self, point: list[float]) -> None:
        row = self.experiment.samples.find_nearest_row(_validate_point(point))
        if row is not None:
            self._update_samples(self.experiment.samples.with_row_removed(row))

    def clear_points(self) -> None:
        saved_samples = None if self.experiment.user_samples else self.saved_samples
        experiment = Experiment({**self.experiment.settings, "data": "own"})
        self._replace_experiment(experiment, Selection())
        self.saved_samples = saved_samples

    def import_samples(self, samples: Samples, excluded_rows: list[int]) -> None:
        self._change_dataset("own", samples)
        rows = ", ".join(map(str, excluded_rows[:10])) + (", …" if excluded_rows[10:] else "")
        key = "table_used_in_part" if excluded_rows else "table_used"
        self.notices.insert(0, Notice(key=key, values={"count": len(samples.X), "rows": rows}))

    def export_files(self) -> ExportedFiles:
        experiment = self.experiment
        if not (network := experiment.network):
            raise InputError("too_few_classes")
        code = export.generate_source(network, experiment.samples, experiment.settings["features"])
        return ExportedFiles(py=code, json=network.to_json())

    def find_weight(self, point: list[float]) -> int | None:
        diagram = self._create_diagram()
        return diagram.find_weight(point) if diagram else None

    def build_view(
        self, *, paused: bool, include_values: bool, failed: bool, discarded_link: str | None
    ) -> View:
        experiment, selection, diagram = self.experiment, self.selection, self._create_diagram()
        samples, user_samples = experiment.samples, self._get_user_samples()
        # Updates `selection.axis_signs`, so it must precede `encode_link`.
        hidden_space = self.hidden_space_plot.draw(experiment, selection, paused)
        return View(
            settings=format_settings(experiment.settings),
            disabled_settings=_get_disabled_settings(experiment),
            notices=self.notices,
            failed=failed,
            paused=paused,
            link=url_codec.encode_link(experiment, selection),
            discarded_link=discarded_link,
            user_samples=url_codec.encode_samples(user_samples) if user_samples else "",
            epoch=experiment.state.epoch,
            scores=[*map(experiment.score, (experiment.train_mask, experiment.test_mask))],
            losses=[*experiment.state.loss_history[-1][1:]],
            labels=samples.labels,
            addable_labels=_get_addable_labels(samples.labels),
            color_scale=_format_color_scale(samples) if samples.labels is None else [],
            has_holdout=not experiment.train_mask.all(),
            input_space=plots.plot_input_space(experiment, selection.point, paused).to_data(),
            hidden_space=hidden_space,
            loss_curves=plots.plot_loss_curves(experiment).to_data(),
            diagram=diagram.draw(paused).to_data() if diagram else None,
            network_values=compute_network_values(experiment, selection.point)
            if include_values
            else None,
        )

    def _create_diagram(self) -> Diagram | None:
        network = self.experiment.network
        return Diagram(self.experiment, network, self.diagram_size) if network else None

    def _add_notice(self, key: str, **values: object) -> None:
        self.notices.append(Notice(key=key, values=values))

    def _get_user_samples(self) -> Samples | None:
        samples = self.experiment.user_samples
        return samples if samples and len(samples.X) else self.saved_samples

    def _replace_experiment(
        self, experiment: Experiment, selection: Selection | None = None
    ) -> None:
        """By default, keep the selected layer and point."""
        self.saved_samples = self._get_user_samples()
        self.selection = selection or Selection(self.selection.layer, self.selection.point)
        self.experiment, self.network_was_reset = experiment, True

    def _change_dataset(self, dataset: str, samples: Samples | None) -> None:
        """Apply the dataset's preset, except for the settings that the user has overridden."""
        previous = self.experiment.settings
        overrides = {name: previous[name] for name in self.overridden_settings}
        settings = {**get_preset(dataset), **overrides}
        self._replace_experiment(Experiment(settings, samples), Selection())
        ignored = ["data", *_get_disabled_settings(self.experiment)]
        names = [name for name in find_differences(settings, previous) if name not in ignored]
        if changes := {name: settings[name] for name in names}:
            self._add_notice("settings_changed", settings=format_settings(changes))

    def _update_samples(self, samples: Samples) -> None:
        previous = self.experiment
        self.experiment = previous.with_samples(samples)
        if self.experiment.state.weights is not previous.state.weights and previous.is_modified:
            self.network_was_reset = True
            self._add_notice("started_afresh")

    def _ensure_differentiable(self) -> None:
        if self.experiment.settings["activation"] == "step" and self.experiment.network:
            self.experiment = self.experiment.replace_step_with_sigmoid()
            self.network_was_reset = True
            self._add_notice("softened")


def estimate_epochs_per_frame(history: list[LossRecord]) -> int:
    """Extrapolate from the last frame to a loss change of `LOSS_CHANGE_PER_FRAME`."""
    if len(history) < 2:
        return 1
    (previous_epoch, previous_loss, _), (epoch, loss, _) = history[-2:]
    change = abs(1 - loss / previous_loss) if previous_loss and loss else 0
    change = max(change, LOSS_CHANGE_PER_FRAME / 2)  # at most double the epoch count
    return max(1, round((epoch - previous_epoch) * LOSS_CHANGE_PER_FRAME / change))


def _get_disabled_settings(experiment: Experiment) -> list[str]:
    dataset = experiment.settings["data"]
    is_disabled = {
        "noise": dataset in ("gate", "own"),
        "test": dataset == "gate",
        "classes": dataset not in MULTICLASS_DATASETS,
        "loss": experiment.samples.labels is None,
    }
    return [name for name in is_disabled if is_disabled[name]]


def _get_addable_labels(labels: list[str] | None) -> list[str]:
    """Return the existing labels and one unused label, or at least two in total."""
    if labels is None:
        return []
    unused_labels = [str(n) for n in range(MAX_CLASSES) if str(n) not in labels]
    return [*labels, *unused_labels][: min(MAX_CLASSES, max(2, len(labels) + 1))]


def _format_color_scale(samples: Samples) -> list[str]:
    low, high = samples.y.min(), samples.y.max()
    decimals = 2 - int(np.floor(np.log10(high - low))) if high > low else 15
    return [format_number(round(float(y), decimals), ".15g") for y in (low, (low + high) / 2, high)]


def _validate_point(point: list[float]) -> list[float]:
    if not all(value is not None and abs(value) <= MAX_MAGNITUDE for value in point):
        raise InputError("point", most=MAX_MAGNITUDE)
    return point
