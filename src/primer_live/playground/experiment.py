"""Settings, samples and a network, trained incrementally by `nnprimer`'s estimators."""

import time
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple, Self

import numpy as np

from nnprimer import Classifier, Diverged, Network, Regressor, losses
from primer_live.errors import InputError
from primer_live.playground.export import compile_features
from primer_live.playground.samples import Array, Samples
from primer_live.playground.settings import Settings
from primer_live.playground.weights import (
    compute_std,
    flatten_weights,
    initialize_network,
    is_within_limit,
    replace_weights,
)

MAX_EPOCHS = 10**9  # large enough that the learning rate never decays
MAX_HISTORY_LENGTH = 200
MAX_LOSS = 1e300  # JSON has no infinity
MAX_STD_RATIO = 3  # if an input's standard deviation grows by more, the network is reinitialized

LossRecord = tuple[int, float | None, float | None]  # epoch, training loss, test loss


class TrainingState(NamedTuple):
    weights: Array
    epoch: int
    loss_history: list[LossRecord]
    initial_weights: list[Array]  # the original vector, then the one edited at epoch 0, if any
    step_replaced: bool = False  # whether step activations were replaced with sigmoids


class TrainingRun(NamedTuple):
    model: Classifier | Regressor
    epochs: Iterator[int]
    monitor_mask: Array  # the rows on which divergence is detected
    initial_loss: float  # on those rows


class Experiment:
    def __init__(self, settings: Settings, samples: Samples | None = None) -> None:
        self.settings = settings
        self.samples = samples = samples or Samples.generate(settings)
        self.compute_features = compile_features(settings["features"])
        self.inputs = self.compute_features(samples.X)
        self.train_mask, self.test_mask = samples.split(settings)
        self.network: Network | None = None  # None while there are fewer than two classes
        self.seed_weights = self.input_std = np.empty(0)
        if samples.labels is None or len(samples.labels) > 1:
            self.network = initialize_network(settings, samples, self.inputs, self.train_mask)
            self.seed_weights = flatten_weights(self.network)
            self.input_std = compute_std(self.inputs[self.train_mask])
        self._run: TrainingRun | None = None
        self.load_state(TrainingState(self.seed_weights, 0, [], [self.seed_weights]))

    @property
    def user_samples(self) -> Samples | None:
        return self.samples if self.settings["data"] == "own" else None

    @property
    def is_modified(self) -> bool:
        """Whether the weights have been trained or edited."""
        return self.state.epoch > 0 or len(self.state.initial_weights) > 1

    def load_state(self, state: TrainingState) -> Self:
        if self.network:
            self.network = replace_weights(self.network, state.weights)
        elif len(state.weights):
            raise InputError("weight_count", count=0)
        self.state, self._run = state, None
        self._record_losses()
        return self

    def with_settings(self, changes: Settings) -> Self:
        """Return a copy with the same weights. `changes` must preserve the layer sizes."""
        experiment = type(self)({**self.settings, **changes}, self.user_samples)
        experiment.input_std = self.input_std
        return experiment.load_state(self.state)

    def with_samples(self, samples: Samples) -> Self:
        """Return a copy on `samples`, reinitialized if the classes or the input scale changed."""
        experiment = type(self)({**self.settings, "data": "own"}, samples)
        if (
            samples.labels != self.samples.labels
            or (experiment.input_std > MAX_STD_RATIO * self.input_std).any()
        ):
            return experiment
        experiment.input_std = self.input_std
        return experiment.load_state(self.state)

    def replace_step_with_sigmoid(self) -> Self:
        """Return a trainable copy: the step function's gradient is zero."""
        experiment = self.with_settings({"activation": "sigmoid"})
        return experiment.load_state(experiment.state._replace(step_replaced=True))

    def reset(self) -> Self:
        """Return a copy as of the start of training or, at epoch 0, with edits reverted."""
        state = self.state
        experiment = self.with_settings({"activation": "step"} if state.step_replaced else {})
        initial_weights = state.initial_weights if state.epoch else state.initial_weights[:1]
        return experiment.load_state(TrainingState(initial_weights[-1], 0, [], initial_weights))

    def set_weight(self, index: int, value: float) -> None:
        weights, epoch, _, initial_weights, _ = self.state
        weights = np.where(np.arange(len(weights)) == index, value, weights)
        initial_weights = initial_weights if epoch else [initial_weights[0], weights]
        self.load_state(self.state._replace(weights=weights, initial_weights=initial_weights))

    def train(self, max_epochs: int, max_seconds: float = 0) -> None:
        """Train for at least one epoch. On divergence, keep the previous weights and raise."""
        if self.network is None:
            raise InputError("too_few_classes")
        deadline = time.perf_counter() + max_seconds
        run, self._run = self._run or self._start_run(self.network), None
        baseline_loss = self._compute_baseline_loss()
        with suppress(Diverged):
            epoch_count = 0
            while epoch_count == 0 or (epoch_count < max_epochs and time.perf_counter() < deadline):
                next(run.epochs)
                epoch_count += 1
            network = run.model.network_
            weights, max_loss = flatten_weights(network), 2 * max(baseline_loss, run.initial_loss)
            if (
                is_within_limit(weights)
                and self._compute_loss(network, run.monitor_mask) <= max_loss
            ):
                epoch = self.state.epoch + epoch_count
                self.state = self.state._replace(weights=weights, epoch=epoch)
                self.network, self._run = network, run
                self._record_losses()
                return
        if run.initial_loss > 1e6 * baseline_loss:  # the weights are at fault, not the rate
            raise InputError("hopeless")
        raise InputError("diverged", rate=self.settings["rate"])

    def score(self, mask: Array) -> float | None:
        """Return the accuracy, or R² for regression, on the rows in `mask`."""
        if self.network is None or not mask.any():
            return None
        X, y = self.inputs[mask], self.samples.y[mask]
        if self.samples.labels:
            return float(np.mean(self.network.classify(X) == y))
        mean_squared_error = 2 * self._compute_loss(self.network, mask)
        return max(1 - mean_squared_error / float(y.var()), -MAX_LOSS) if compute_std(y) else None

    @property
    def _loss_name(self) -> str:
        return "squared" if self.samples.labels is None else str(self.settings["loss"])

    def _compute_loss(self, network: Network, mask: Array) -> float:
        y, output_count = self.samples.y[mask], network.sizes[-1]
        targets = y if output_count == 1 else np.eye(output_count)[y]
        with np.errstate(over="ignore"):
            loss = getattr(losses, self._loss_name)(network, self.inputs[mask], targets)
        return min(float(loss), MAX_LOSS)

    def _compute_baseline_loss(self) -> float:
        """Return the loss of a constant prediction."""
        if self.samples.labels is None:
            return float(compute_std(self.samples.y[self.train_mask])) ** 2 / 2 or 1.0
        class_count = len(self.samples.labels)
        if self.settings["loss"] == "hinge":
            return class_count if class_count > 2 else 1
        return float(np.log(class_count))

    def _record_losses(self) -> None:
        """Append the current losses to the history, and downsample it evenly when it is full."""

        def compute_rounded_loss(mask: Array) -> float | None:
            if self.network is None or self.settings["activation"] == "step" or not mask.any():
                return None
            return float(f"{self._compute_loss(self.network, mask):.4g}")

        epoch = self.state.epoch
        history = [record for record in self.state.loss_history if record[0] < epoch]
        if len(history) >= MAX_HISTORY_LENGTH:
            bins = {
                record[0] * MAX_HISTORY_LENGTH // (2 * epoch): record for record in history[::-1]
            }
            history = list(bins.values())[::-1]
        latest = epoch, compute_rounded_loss(self.train_mask), compute_rounded_loss(self.test_mask)
        self.state = self.state._replace(loss_history=[*history, latest])

    def _start_run(self, network: Network) -> TrainingRun:
        settings, mask = self.settings, self.train_mask
        estimator_class = Regressor if self.samples.labels is None else Classifier
        model = estimator_class(
            hidden=settings["hidden"],
            activation=settings["activation"],
            loss=self._loss_name,
            epochs=MAX_EPOCHS,
            batch_size=settings["batch"],
            learning_rate=settings["rate"],
            l2=settings["l2"],
            optimizer=settings["optimizer"],
            seed=settings["seed"],
        )
        epochs = model.fit_epochs(self.inputs[mask], self.samples.y[mask], start=network)
        next(epochs)
        # An outlier's loss is unbounded, so exclude the outer 5% at both ends of each column.
        values = np.column_stack([self.samples.X, self.samples.y])
        tail_size = mask.sum() // 20
        low, high = np.sort(values[mask], axis=0)[[tail_size, -1 - tail_size]]
        monitor_mask = mask & ((low <= values) & (values <= high)).all(axis=1)
        return TrainingRun(model, epochs, monitor_mask, self._compute_loss(network, monitor_mask))
