"""Rosenblatt's rule: after each mistake, move the line towards getting that sample right."""

import itertools
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass
from functools import cached_property, partial
from typing import NamedTuple

import numpy as np

from nnprimer._internal.labels import ColumnNames, check_columns, get_column_names, split_classes
from nnprimer._internal.parameters import as_positive_int
from nnprimer._internal.performance import iter_misclassified_rows
from nnprimer._internal.progress import show_progress
from nnprimer._internal.types import Array, Data
from nnprimer._internal.validation import as_table
from nnprimer.activations import step
from nnprimer.layer import Layer
from nnprimer.network import Network
from nnprimer.perceptron import Perceptron

MAX_EPOCHS, MAX_UPDATES = 1000, 50_000


def apply_update(w: Array, b: float, x: Array, y: int, t: int) -> tuple[Array, float]:
    """Return the weights and the bias after the sample x with target t gave the output y."""
    w = w + (t - y) * x
    b = b + (t - y)
    return w, b


class Update(NamedTuple):
    """One correction: in pass `epoch` (from 1), the sample `X[row]` was wrong.

    `weights` `(d,)` and `bias` are the values after the correction.
    """

    epoch: int
    row: int
    weights: Array
    bias: float


@dataclass(frozen=True, eq=False, repr=False)
class PerceptronRun:
    """What `train_perceptron` returns.

    Attributes:
        perceptron: The perceptron after the last update.
        converged: Whether a whole pass went by without a mistake.
        epochs: The number of passes, including the one without mistakes.
        classes: The two labels `(2,)`: the perceptron answers 0 for the first and 1 for the second.
    """

    perceptron: Perceptron
    converged: bool
    epochs: int
    classes: Array
    _update_count: int
    _column_names: ColumnNames
    _replay: Callable[[], Iterator[Iterator[Update]]]

    @cached_property
    def updates(self) -> list[Update]:
        """Every correction in order. They are recomputed on demand, to save memory."""
        return list(itertools.chain.from_iterable(itertools.islice(self._replay(), self.epochs)))

    def prepare_inputs(self, X: Data) -> tuple[Network, Data]:
        check_columns(X, self._column_names)
        return Network([self.perceptron]), X

    def get_classes(self) -> Array:
        return self.classes

    def predict(self, X: Data) -> Data:
        """Return the caller's own labels: one for a sample `(d,)`, or `(n,)` for a batch."""
        check_columns(X, self._column_names)
        index = self.perceptron(X)
        return self.classes.item(index) if isinstance(index, int) else self.classes[index]

    def __repr__(self) -> str:
        outcome = "converged" if self.converged else "not converged"
        return f"<{self.perceptron}, {outcome} after {self._update_count} updates>"


def train_perceptron(
    X: Data, y: Data, *, max_epochs: int | None = None, seed: int = 0, shuffle: bool = True
) -> PerceptronRun:
    """Train one perceptron from zero weights: at each mistake, w += (t − y)x and b += t − y.

    The rule runs on X as it is, so that every update can be followed by hand.

    Args:
        X: The samples, `(n, d)`.
        y: Their labels, `(n,)`, of two kinds. The one that sorts last is class 1.
        max_epochs: Stop after this many passes over the samples. `None` stops after
            1,000, or after the pass in which the updates reach 50,000 or the number of samples,
            whichever is more.
        seed: Determines the order of the samples in each pass.
        shuffle: If false, every pass takes the samples in the order given.

    Returns:
        A result with `perceptron`, `converged`, `epochs`, `classes`, `predict(X)`, and `updates`:
            every correction, as its `epoch` and `row` and the `weights` and `bias` after it.

    Examples:
        >>> from nnprimer import train_perceptron
        >>> X = [[0, 0], [0, 1], [1, 0], [1, 1]]
        >>> run = train_perceptron(X, [0, 1, 1, 1])
        >>> print(run.converged, run.perceptron(X))
        True [0 1 1 1]
        >>> print(train_perceptron(X, [0, 1, 1, 0]).converged)
        False
    """
    column_names, X = get_column_names(X), as_table(X).copy()
    classes, t = split_classes(y, len(X))
    if len(classes) > 2:
        raise ValueError(f"y has {len(classes)} classes: a perceptron needs 2. Use Classifier")
    epoch_limit = MAX_EPOCHS if max_epochs is None else as_positive_int(max_epochs, "max_epochs")
    max_updates = max(MAX_UPDATES, len(X)) if max_epochs is None else np.inf
    replay = partial(_iter_epochs, X, t, np.random.SeedSequence(seed) if shuffle else None)

    epochs = update_count = 0
    progress = show_progress(
        itertools.islice(replay(), epoch_limit), lambda: f"epoch {epochs}, {update_count} updates"
    )
    with closing(progress) as epoch_updates:
        for updates in epoch_updates:
            epochs, converged = epochs + 1, True
            for latest in updates:  # noqa: B007 (used after the loop)
                update_count, converged = update_count + 1, False
            if converged or update_count >= max_updates:
                break
    perceptron = Perceptron(latest.weights, latest.bias)
    return PerceptronRun(perceptron, converged, epochs, classes, update_count, column_names, replay)


def _iter_epochs(
    X: Array, t: Array, seed: "np.random.SeedSequence | None"
) -> Iterator[Iterator[Update]]:
    """Yield epochs indefinitely, each as an iterator over its updates."""
    rng, unit = np.random.default_rng(seed), Layer(np.zeros((X.shape[1], 1)), 0, step)

    def iter_updates(epoch: int) -> Iterator[Update]:
        order = rng.permutation(len(X)) if seed else np.arange(len(X))
        for row in iter_misclassified_rows(unit, X, t, order):
            target = t.item(row)
            w, b = apply_update(unit.weights[:, 0], unit.bias.item(), X[row], 1 - target, target)
            unit.weights[:, 0], unit.bias[0] = w, b
            yield Update(epoch, row, w, b)

    return map(iter_updates, itertools.count(1))
