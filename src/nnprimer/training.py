"""The training loop: for each mini-batch, compute the gradient and take one optimiser step."""

import copy
import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

import numpy as np

from nnprimer._internal.performance import FlatParameters, stack_rows
from nnprimer._internal.types import Array, Generator
from nnprimer.activations import Activation, relu
from nnprimer.backprop import backward
from nnprimer.layer import Layer
from nnprimer.losses import Loss
from nnprimer.network import Network, forward
from nnprimer.optimizers import Optimizer


class Diverged(ValueError):
    """The loss grew without bound, because the learning rate is too high.

    Examples:
        >>> from nnprimer import Diverged, Regressor, datasets
        >>> try:
        ...     Regressor(learning_rate=1e30).fit(*datasets.waves())
        ... except Diverged as error:
        ...     print(error)
        training diverged in epoch 1: learning_rate=1e+30 is too high. Try a much smaller one
    """


def initialize_layers(
    sizes: Sequence[int], hidden: Activation, output: Activation, rng: Generator
) -> list[Layer]:
    """Return random layers whose weighted sums have a variance near 1 on standardised inputs."""
    layers = []
    activations = [hidden] * (len(sizes) - 2) + [output]
    for (input_count, unit_count), h in zip(pairwise(sizes), activations, strict=True):
        limit = math.sqrt((6 if h is relu else 3) / input_count)
        weights = rng.uniform(-limit, limit, (input_count, unit_count))
        # With zero biases, every unit's boundary would pass through the origin.
        bias = rng.uniform(-limit, limit, unit_count) / 2
        layers.append(Layer(weights, bias, h))
    return layers


class Batches:
    """The given `rows` of the inputs X and the targets t, cut into mini-batches."""

    def __init__(self, X: Array, t: Array, rows: Array, batch_size: int, rng: Generator) -> None:
        self.X, self.t, self.rows, self.rng = X, t, rows, rng
        self.slices = [slice(i, i + batch_size) for i in range(0, len(rows), batch_size)]
        # Dividing by the mean size weights every sample equally, even in a short last batch.
        self.mean_size = np.array(len(rows) / len(self), X.dtype)

    def __len__(self) -> int:
        return len(self.slices)

    def shuffle(self) -> tuple[Iterator[tuple[Array, Array]], Array]:
        """Return an iterator over one epoch's batches (X, t), and all their targets in order."""
        if len(self.slices) == 1 and len(self.rows) == len(self.X):
            return iter([(self.X, self.t)]), self.t
        order = self.rng.permutation(self.rows)
        t = self.t[order]
        return ((self.X.take(order[batch], 0), t[batch]) for batch in self.slices), t


class Trainer:
    """Gradient descent on the mean loss, plus the L2 penalty of `parameters`."""

    def __init__(self, parameters: FlatParameters, loss: Loss, optimizer: Optimizer) -> None:
        self.parameters, self.loss, self.optimizer = parameters, loss, optimizer
        self.layers, self.output = parameters.layers, parameters.layers[-1].activation
        self.step_count = 0

    def copy(self) -> "Trainer":
        """Return a trainer in the same state, which shares no parameters with this one."""
        parameters = FlatParameters(self.layers, self.parameters.vector.dtype, self.parameters.l2)
        parameters.l2_center = self.parameters.l2_center
        return Trainer(parameters, self.loss, copy.deepcopy(self.optimizer))

    def train_batch(self, X: Array, t: Array, batch_size: Array, learning_rate: float) -> Array:
        """Take one step, and return the last layer's weighted sums from before it."""
        a, z = forward(self.layers, X)
        delta = self.loss.delta(self.output, a[-1], z[-1], t) / batch_size
        gradient = self.parameters.flatten_gradient(backward(self.layers, a, z, delta))
        self.optimizer.step(self.parameters.vector, gradient, learning_rate)
        self.step_count += 1
        if self.step_count % 100 == 0:
            self.parameters.zero_tiny_values(self.optimizer)
        return a[-1]

    def train_epoch(self, batches: Batches, learning_rates: Iterable[float]) -> float:
        """Take one step for each batch, and return the mean loss during the epoch."""
        shuffled, t = batches.shuffle()
        sums = [
            self.train_batch(X_batch, t_batch, batches.mean_size, learning_rate)
            for (X_batch, t_batch), learning_rate in zip(shuffled, learning_rates)  # noqa: B905
        ]
        return self.loss.total(self.output, stack_rows(sums), t) / len(t)

    def compute_loss(self, X: Array, t: Array) -> float:
        """Return the mean loss of the current weights, without the L2 penalty."""
        return self.loss.total(self.output, Network(self.layers).last_sums(X), t) / len(t)
