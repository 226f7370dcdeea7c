"""Chooses the L2 penalty by the loss on held-out rows."""

import copy
import math
from typing import NamedTuple

import numpy as np

from nnprimer._internal.types import Array, Generator
from nnprimer.estimators.schedule import decay_learning_rate
from nnprimer.estimators.targets import Targets
from nnprimer.network import Network
from nnprimer.optimizers import Optimizer
from nnprimer.training import Batches, Trainer

MIN_L2 = 1e-5
# Each candidate, and by how many standard errors its held-out loss may exceed the lowest so far.
# The tolerances favour the middle of the range, since a few held-out rows are weak evidence.
L2_TOLERANCES = {MIN_L2: 0, 0.004: 2, 0.014: 1.5, 0.05: 0.5}
TRIAL_STEPS = 40
MIN_HOLDOUT_ROW_COUNT = 3
MAX_GROUP_COUNT = 20  # for the standard error


class Trial(NamedTuple):
    l2: float
    losses: Array  # the mean loss in each group of held-out rows
    parameters: Array
    optimizer: Optimizer


def choose_holdout_rows(targets: Targets, rng: Generator) -> Array:
    """Return a mask of every fifth row of each class, or in the order of a regressor's targets.

    It is all false if that gives fewer than `MIN_HOLDOUT_ROW_COUNT` rows.
    """
    t = targets.t
    is_regression = targets.classes is None
    key = t[:, 0] if is_regression or t.shape[1] == 1 else t.argmax(axis=1)
    order = np.lexsort([rng.random(len(t)), key])
    ranks = np.arange(len(t)) - (0 if is_regression else np.searchsorted(key[order], key[order]))
    mask = np.empty(len(t), bool)
    mask[order] = ranks % 5 == 3
    return mask if mask.sum() >= MIN_HOLDOUT_ROW_COUNT else np.zeros_like(mask)


def select_l2(
    trainer: Trainer,
    batches: Batches,
    holdout: tuple[Array, Array],
    learning_rate: float,
    max_training_loss: float,
) -> None:
    """Train on with increasing L2, and leave `trainer` at the last value within tolerance."""
    trials: list[Trial] = []
    epoch_count = math.ceil(TRIAL_STEPS / len(batches))
    for l2, tolerance in L2_TOLERANCES.items():
        trainer.parameters.l2 = l2
        for remaining in range(epoch_count, 0, -1):
            rates = decay_learning_rate(learning_rate, len(batches), remaining, epoch_count / 2)
            training_loss = trainer.train_epoch(batches, rates)
        losses = _compute_group_losses(trainer, *holdout)
        if trials:
            excess = losses - min((trial.losses for trial in trials), key=np.mean)
            standard_error = excess.std() / math.sqrt(len(excess))
            if excess.mean() > tolerance * standard_error or not training_loss <= max_training_loss:
                break
        state = trainer.parameters.vector.copy(), copy.deepcopy(trainer.optimizer)
        trials.append(Trial(l2, losses, *state))
    trainer.parameters.l2, _, trainer.parameters.vector[:], trainer.optimizer = trials[-1]


def _compute_group_losses(trainer: Trainer, X: Array, t: Array) -> Array:
    a, count = Network(trainer.layers).last_sums(X), min(len(t), MAX_GROUP_COUNT)
    groups = [slice(i, None, count) for i in range(count)]
    return np.array([trainer.loss.total(trainer.output, a[g], t[g]) / len(t[g]) for g in groups])
