"""One call of `fit`: its two phases, and the conversion between raw and standardised units."""

import math
from collections.abc import Iterable, Iterator
from itertools import repeat
from typing import NamedTuple

import numpy as np

from nnprimer._internal.performance import FlatParameters
from nnprimer._internal.types import Array, Generator
from nnprimer.estimators.baselines import Baselines
from nnprimer.estimators.input_scaling import InputScaling
from nnprimer.estimators.l2_search import MIN_L2, choose_holdout_rows, select_l2
from nnprimer.estimators.schedule import CHECK_INTERVAL_STEPS, StoppingRule, decay_learning_rate
from nnprimer.estimators.targets import Targets
from nnprimer.layer import Layer
from nnprimer.network import Network
from nnprimer.optimizers import Optimizer
from nnprimer.training import Batches, Diverged, Trainer

DIVERGENCE_THRESHOLD = 1e12  # on standardised data, the loss starts near 1
MIN_DECAY_STEPS, MIN_DECAY_EPOCHS = 160, 6
RESUME_LOSS_RATIO = 0.8  # if L2 cuts the held-out loss to this, there is more to learn
MIN_LINEAR_STEPS = 2500  # a linear model's loss is convex and its steps are cheap


class FitOptions(NamedTuple):
    epochs: int | None
    batch_size: int
    learning_rate: float
    l2: float | None
    optimizer: Optimizer
    rng: Generator


class FitRun:
    def __init__(
        self, X: Array, targets: Targets, network: Network, is_warm_start: bool, options: FitOptions
    ) -> None:
        """`network` takes raw inputs if `is_warm_start`, and standardised ones if not."""
        first, *rest = network.layers
        self.targets, self.options = targets, options
        self.start_layer = first if is_warm_start else None
        self.scaling = InputScaling(X, first if rest else None)
        self.X, self.t = self.scaling.standardize(X), targets.t.astype(X.dtype)
        self.baselines = Baselines(self.X[:, -X.shape[1] :], targets)

        convert = (
            self.scaling.to_standard_inputs if is_warm_start else self.scaling.add_fine_weights
        )
        layers = [convert(first), *rest]
        if is_warm_start and targets.scaling:
            layers[-1] = targets.scaling.to_standard_outputs(layers[-1])
        l2 = MIN_L2 if options.l2 is None else options.l2
        parameters = FlatParameters(layers, X.dtype, l2)
        if is_warm_start and options.l2 is None:
            parameters.l2_center = parameters.weights.copy()
        optimizer = self.scaling.constrain_optimizer(options.optimizer, first.units)
        self.trainer = Trainer(parameters, targets.loss, optimizer)

        self.epoch_count = options.epochs
        self.history: list[float] = []
        self.validation_history: list[float] | None = None

    def set_validation_data(self, X: Array, t: Array) -> None:
        """Also record the loss on raw inputs X and encoded targets t, after each epoch."""
        self.validation_data = self.scaling.standardize(X), t.astype(float)
        self.validation_history = []

    def iter_epochs(self) -> Iterator[int]:
        """Train, and yield the number of each finished epoch."""
        epochs, learning_rate = self.options.epochs, self.options.learning_rate
        if epochs is None or self.options.l2 is None:
            yield from self._train_at_constant_rate(math.inf if epochs is None else epochs // 2)

        batches = self._create_batches(np.arange(len(self.X)))
        decay_epochs = max(len(self.history) / 2, MIN_DECAY_STEPS / len(batches), MIN_DECAY_EPOCHS)
        decay_epochs = math.ceil(decay_epochs) if epochs is None else epochs / 2
        epochs = self.epoch_count = epochs or len(self.history) + int(decay_epochs)
        for remaining in range(epochs - len(self.history), 0, -1):
            rates = decay_learning_rate(learning_rate, len(batches), remaining, decay_epochs)
            yield self._train_epoch(batches, rates)

    def describe_progress(self) -> str:
        total = f" of {self.epoch_count}" if self.epoch_count else ""
        return f"epoch {len(self.history)}{total}, loss {self.history[-1]:.4g}"

    def export_network(self) -> Network:
        """Return a copy of the current network, in raw units."""
        if not np.isfinite(self.trainer.parameters.vector).all():
            raise self._create_divergence_error()
        layers = [
            Layer(layer.weights, layer.bias, layer.activation) for layer in self.trainer.layers
        ]
        if self.targets.scaling:
            layers[-1] = self.targets.scaling.to_raw_outputs(layers[-1])
        layers[0] = self.scaling.to_raw_inputs(layers[0], self.start_layer)
        return Network(layers)

    def _train_at_constant_rate(self, max_epochs: float) -> Iterator[int]:
        """Train until the loss stops falling, and select L2 if `options` leaves it open."""
        is_held_out = np.zeros(len(self.X), bool)
        if self.options.l2 is None:
            is_held_out = choose_holdout_rows(self.targets, self.options.rng)
        holdout = (self.X[is_held_out], self.t[is_held_out]) if is_held_out.any() else None
        batches = self._create_batches(np.flatnonzero(~is_held_out))
        min_steps = MIN_LINEAR_STEPS if len(self.trainer.layers) == 1 else 0
        rule = StoppingRule(self.baselines, min_steps if max_epochs == math.inf else 0)

        yield from self._train_until_stopped(rule, batches, holdout, max_epochs)
        if not holdout or not self.history:
            return
        # Given `epochs`, the search runs on a copy, so that it adds no training to the model.
        trainer = self.trainer if self.options.epochs is None else self.trainer.copy()
        max_loss = self.baselines.max_acceptable_loss
        select_l2(trainer, batches, holdout, self.options.learning_rate, max_loss)
        self.trainer.parameters.l2 = trainer.parameters.l2
        if self.trainer.compute_loss(*holdout) < RESUME_LOSS_RATIO * rule.best_loss:
            yield from self._train_until_stopped(rule, batches, holdout, max_epochs)

    def _train_until_stopped(
        self,
        rule: StoppingRule,
        batches: Batches,
        holdout: tuple[Array, Array] | None,
        max_epochs: float,
    ) -> Iterator[int]:
        history, interval = self.history, math.ceil(CHECK_INTERVAL_STEPS / len(batches))
        while len(history) < max_epochs:
            yield self._train_epoch(batches, repeat(self.options.learning_rate))
            if len(history) % interval == 0:
                training_loss = sum(history[-interval:]) / interval
                loss = self.trainer.compute_loss(*holdout) if holdout else training_loss
                if rule.should_stop(loss, training_loss, self.trainer.step_count, len(history)):
                    return

    def _create_batches(self, rows: Array) -> Batches:
        return Batches(self.X, self.t, rows, self.options.batch_size, self.options.rng)

    def _train_epoch(self, batches: Batches, learning_rates: Iterable[float]) -> int:
        self.history.append(self.trainer.train_epoch(batches, learning_rates))
        if not self.history[-1] < DIVERGENCE_THRESHOLD:
            raise self._create_divergence_error()
        if self.validation_history is not None:
            self.validation_history.append(self.trainer.compute_loss(*self.validation_data))
        return len(self.history)

    def _create_divergence_error(self) -> Diverged:
        return Diverged(
            f"training diverged in epoch {len(self.history)}: "
            f"learning_rate={self.options.learning_rate:g} is too high. Try a much smaller one"
        )
