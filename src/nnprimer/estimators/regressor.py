"""A network that predicts continuous values."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Self

import numpy as np

from nnprimer._internal.parameters import resolve_option
from nnprimer._internal.types import Data
from nnprimer._internal.validation import as_targets, as_weight_pairs
from nnprimer.activations import Activation, identity
from nnprimer.estimators.base import Estimator
from nnprimer.estimators.model_serialization import FitMetadata
from nnprimer.estimators.scaling import Scaling
from nnprimer.estimators.targets import Targets
from nnprimer.losses import LOSSES, Loss, squared
from nnprimer.network import Network, as_network

if TYPE_CHECKING:
    from nnprimer.tables import TableEncoder


@dataclass(eq=False, repr=False)
class Regressor(Estimator):
    """Learns numbers, `(n,)` or `(n, outputs)`, from samples `(n, d)`, by squared loss or your own.

    `Estimator` lists the settings. The targets are standardised for training too, so `history_`
    is in those units, while `network_` and `predict` are in yours.

    Examples:
        >>> from nnprimer import Regressor
        >>> model = Regressor(hidden=(), l2=0).fit([[0], [1], [2]], [1, 3, 5])
        >>> print(round(model.predict([10]), 2))
        21.0
    """

    _kind = "regressor"

    @classmethod
    def from_layers(
        cls,
        layers: Sequence[tuple[Data, Data]],
        activation: Activation | str = "relu",
        *,
        encoder: "TableEncoder | None" = None,
    ) -> Self:
        """Like `Classifier.from_layers`, but the last layer's sums are the predictions.

        Examples:
            >>> from nnprimer import Regressor
            >>> print(Regressor.from_layers([([[2]], [1])]).predict([10]))
            21.0
        """
        metadata = FitMetadata(None, [], [], encoder=encoder)
        return cls._from_pairs(as_weight_pairs(layers), activation, identity, metadata)

    def _encode_targets(self, y: Data, row_count: int, start: object) -> Targets:
        loss = resolve_option(self.loss, LOSSES, "loss", Loss)
        if loss is not squared and loss in LOSSES.values():
            raise ValueError(f"loss is {loss}, which is for classes: expected squared, or your own")
        t = as_targets(y, row_count)
        scaling = Scaling.from_moments(t)
        if start is not None and as_network(start).sizes[-1] == t.shape[1]:
            scaling = _widen_scaling(scaling, as_network(start))
        return Targets(scaling.standardize(t), loss, identity, scaling=scaling)

    def predict(self, X: Data) -> Any:
        """Return a `float` for one sample `(d,)`, or `(n,)` for a batch `(n, d)`.

        With several outputs, the shapes are `(outputs,)` and `(n, outputs)`.

        Examples:
            >>> from nnprimer import Regressor
            >>> model = Regressor(hidden=(), l2=0).fit([[0], [1]], [[1, 5], [2, 3]])
            >>> print(model.predict([2]).round(2))
            [3. 1.]
        """
        network, X = self.prepare_inputs(X)
        y = network(X)
        if y.shape[-1] > 1:
            return y
        return y.item() if y.ndim == 1 else y[:, 0]

    def score(self, X: Data, y: Data) -> float:
        """Return R², averaged over the outputs: 1 is perfect, and 0 is no better than the mean.

        Examples:
            >>> from nnprimer import Regressor
            >>> X, y = [[0], [1], [2]], [1, 3, 5]
            >>> print(round(Regressor(hidden=()).fit(X, y).score(X, y), 2))
            1.0
        """
        network, X = self.prepare_inputs(X)
        predicted = np.atleast_2d(network(X))
        t = as_targets(y, len(predicted))
        if t.shape != predicted.shape:
            raise ValueError(f"y has shape {t.shape}: expected {predicted.shape}")
        mean_squared_error, variance = np.mean((t - predicted) ** 2, axis=0), t.var(axis=0)
        # A constant target scores 1 if it is predicted exactly, and 0 if not.
        return float(
            1
            - np.divide(
                mean_squared_error, variance, out=np.sign(mean_squared_error), where=variance > 0
            ).mean()
        )


def _widen_scaling(scaling: Scaling, start: Network) -> Scaling:
    """Give (nearly) equal targets a usable scale. With none, `start` would become a constant."""
    if len(start.layers) > 1:  # hidden outputs are near 1, so the last weights are in target units
        fallback = np.linalg.norm(start.layers[-1].weights, axis=0)
        is_degenerate = scaling.scale < fallback / 10
    else:
        fallback, is_degenerate = np.maximum(np.abs(scaling.offset), 1), scaling.scale == 0
    return Scaling(scaling.offset, np.where(is_degenerate, fallback, scaling.scale))
