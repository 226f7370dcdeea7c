"""The learning rate's decay, and the rule that decides when it begins."""

import math

from nnprimer.estimators.baselines import Baselines

CHECK_INTERVAL_STEPS = 40  # averages out the noise of mini-batches
MIN_RELATIVE_IMPROVEMENT = 0.03
MIN_ABSOLUTE_IMPROVEMENT = 0.002  # as a fraction of the loss of a constant prediction
STEPS_WITHOUT_IMPROVEMENT = 80
STEPS_WITHOUT_IMPROVEMENT_ON_PLATEAU = 1500
MAX_STEPS, MAX_EPOCHS = 20_000, 30  # both must be reached


def decay_learning_rate(
    learning_rate: float, steps_per_epoch: int, remaining_epochs: int, decay_epochs: float
) -> list[float]:
    """Return the rate of each step of one epoch. Over the last `decay_epochs`, it falls to 0."""
    remaining_steps = remaining_epochs * steps_per_epoch
    decay_steps = decay_epochs * steps_per_epoch
    return [
        learning_rate * min(1.0, (remaining_steps - step) / decay_steps) ** 2
        for step in range(steps_per_epoch)
    ]


class StoppingRule:
    """Detects that a loss has stopped falling."""

    def __init__(self, baselines: Baselines, min_steps: int) -> None:
        self.baselines, self.min_steps = baselines, min_steps
        self.tolerance = MIN_ABSOLUTE_IMPROVEMENT * abs(baselines.constant_loss)
        self.best_loss, self.best_step = math.inf, 0

    def should_stop(self, loss: float, training_loss: float, step: int, epoch: int) -> bool:
        """Record the monitored `loss` after `step` steps and `epoch` epochs."""
        if self.best_loss - loss > MIN_RELATIVE_IMPROVEMENT * abs(loss) + self.tolerance:
            self.best_loss, self.best_step = loss, step
        if step >= MAX_STEPS and epoch >= MAX_EPOCHS:
            return True
        steps_since_improvement = step - self.best_step
        if step < self.min_steps or steps_since_improvement < max(
            STEPS_WITHOUT_IMPROVEMENT, self.best_step / 2
        ):
            return False
        is_on_plateau = self.baselines.is_plateau(training_loss)
        return not is_on_plateau or steps_since_improvement >= STEPS_WITHOUT_IMPROVEMENT_ON_PLATEAU
