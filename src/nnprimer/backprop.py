"""Backpropagation: the chain rule, applied from the last layer to the first."""

from collections.abc import Callable, Sequence

import numpy as np

from nnprimer._internal.parameters import resolve_option
from nnprimer._internal.types import Array, Data
from nnprimer._internal.validation import as_floats
from nnprimer.layer import Layer
from nnprimer.losses import LOSSES, Loss
from nnprimer.network import forward

Gradient = tuple[Array, Array]  # the loss's gradient for one layer's weights and bias


def backward(
    layers: Sequence[Layer], a: list[Array], z: list[Array], delta: Array
) -> list[Gradient]:
    """The backward pass, from what `forward` gave and from δ, the loss's slope at the last sums."""
    slopes = []
    for i in reversed(range(len(layers))):
        dW = z[i].T @ delta
        db = delta.sum(axis=0)
        slopes.append((dW, db))
        if i > 0:
            W = layers[i].weights
            h = layers[i - 1].activation
            back = delta @ W.T
            delta = h.delta(a[i - 1], z[i], back)
    return slopes[::-1]


def gradients(model: object, X: Data, t: Data, loss: Loss | str = "squared") -> list[Gradient]:
    """Return the gradient of the mean loss for every weight and bias, by backpropagation.

    Args:
        model: A layer, a network or a fitted model.
        X: One sample `(d,)` or a batch `(n, d)`.
        t: The targets: `(n, outputs)`, or `(n,)` for one output, or a fitted classifier's labels.
        loss: One of `nnprimer.losses`, its name, or your own `Loss`.

    Returns:
        For each layer a pair `(dW, db)`, shaped like its weights and its bias.

    Examples:
        >>> from nnprimer import Layer, gradients, identity
        >>> [(dW, db)] = gradients(Layer([[2]], [0], identity), [[3]], [5])
        >>> print(dW, db)
        [[3.]] [1.]
    """
    loss = resolve_option(loss, LOSSES, "loss", Loss)
    network, X, t = loss.checked(model, X, t)
    a, z = forward(network.layers, X.astype(float))
    delta = loss.delta(network.layers[-1].activation, a[-1], z[-1], t.astype(float))
    return backward(network.layers, a, z, delta / len(X))


def numerical_gradient(f: Callable[[Array], float], x: Data, nudge: float = 1e-5) -> Array:
    """Estimate the gradient of `f` at `x`, by central differences with the step `nudge`.

    This is slow, but too simple to get wrong, so it is the way to check backpropagation. The
    result has the shape of `x`.

    Examples:
        >>> from nnprimer import numerical_gradient
        >>> print(numerical_gradient(lambda x: (x**2).sum(), [1, 2]).round(6))
        [2. 4.]
    """
    x = as_floats(x, "x").astype(float)
    gradient = np.empty(x.shape)
    for index in np.ndindex(x.shape):
        upper, lower = x.copy(), x.copy()
        upper[index] += nudge
        lower[index] -= nudge
        gradient[index] = (f(upper) - f(lower)) / (2 * nudge)
    return gradient
