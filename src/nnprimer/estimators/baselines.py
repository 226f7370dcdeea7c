"""The losses of two models that need no training, against which a network's loss is judged."""

from functools import cached_property

import numpy as np

from nnprimer._internal.performance import sample_rows
from nnprimer._internal.types import Array
from nnprimer.estimators.targets import Targets

MAX_ROW_COUNT, MAX_QUERY_COUNT = 2000, 300
NEIGHBOR_COUNTS = (0, 1, 2, 4, 8, 16)


class Baselines:
    def __init__(self, X: Array, targets: Targets) -> None:
        self.X, self.targets = X, targets

    @cached_property
    def constant_loss(self) -> float:
        """The loss of always predicting the mean target."""
        t = self.targets.t
        return self.targets.compute_loss(np.broadcast_to(t.mean(axis=0), t.shape), t)

    @cached_property
    def neighbor_loss(self) -> float:
        """The leave-one-out loss of k nearest neighbours, for the best k."""
        X, t = sample_rows(self.X, MAX_ROW_COUNT), sample_rows(self.targets.t, MAX_ROW_COUNT)
        queries = sample_rows(np.arange(len(X)), MAX_QUERY_COUNT)
        distances = (X * X).sum(axis=1) - 2 * X[queries] @ X.T  # squared, less a row constant
        distances[np.arange(len(queries)), queries] = np.inf
        counts = [k for k in NEIGHBOR_COUNTS if k < len(X)]
        neighbors = distances.argpartition(counts[-1], axis=1)[:, : counts[-1]]
        order = np.take_along_axis(distances, neighbors, axis=1).argsort(axis=1)
        neighbor_targets = t[np.take_along_axis(neighbors, order, axis=1)]
        # The mean target counts as one more neighbour, so that no probability is 0.
        predictions = [(neighbor_targets[:, :k].sum(1) + t.mean(0)) / (k + 1) for k in counts]
        return min(self.targets.compute_loss(y, t[queries]) for y in predictions)

    @property
    def max_acceptable_loss(self) -> float:
        """A training loss above this underfits, even allowing for sampling error."""
        return self.neighbor_loss + 0.25 * abs(self.neighbor_loss)

    def is_plateau(self, training_loss: float) -> bool:
        """Whether a network with this loss has evidently more to learn."""
        is_near_constant_loss = training_loss > self.constant_loss - 0.1 * abs(self.constant_loss)
        return is_near_constant_loss or training_loss > self.neighbor_loss
