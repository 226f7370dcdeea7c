"""Optimisers: how far to move each parameter, once its gradient is known."""

from math import sqrt
from typing import Protocol

import numpy as np

from nnprimer._internal.types import Array


class SGD:
    """Gradient descent: a step against the gradient."""

    def step(self, w: Array, gradient: Array, rate: float) -> None:
        w -= rate * gradient


class Adam:
    """Gradient descent with momentum, and with a step size of its own for each parameter.

    m is a moving average of the gradients, and v of their squares. Both start at 0, and `warm_up`
    corrects that bias. This is the order of computation in section 2 of Kingma and Ba,
    *Adam: A Method for Stochastic Optimization*.
    """

    def __init__(self) -> None:
        self.m: Array | float = 0.0
        self.v: Array | float = 0.0
        self.n = 0

    def step(self, w: Array, gradient: Array, rate: float) -> None:
        self.n += 1
        self.m *= 0.9
        self.m += 0.1 * gradient
        self.v *= 0.999
        self.v += 0.001 * gradient**2
        warm_up = sqrt(1 - 0.999**self.n) / (1 - 0.9**self.n)
        w -= rate * warm_up * self.m / (np.sqrt(self.v) + 1e-8)


class Optimizer(Protocol):
    def step(self, w: Array, gradient: Array, rate: float) -> None:
        """Update the parameters w in place."""


OPTIMIZERS: dict[str, type[Optimizer]] = {"adam": Adam, "sgd": SGD}
