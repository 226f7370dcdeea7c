"""A network that predicts class labels."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Self

import numpy as np

from nnprimer._internal.labels import encode_one_hot, require_class_indices, split_classes
from nnprimer._internal.parameters import resolve_option
from nnprimer._internal.types import Array, Data
from nnprimer._internal.validation import as_labels, as_weight_pairs
from nnprimer.activations import Activation, identity, sigmoid, softmax
from nnprimer.estimators.base import Estimator
from nnprimer.estimators.model_serialization import FitMetadata
from nnprimer.estimators.targets import Targets
from nnprimer.losses import LOSSES, Loss, hinge
from nnprimer.network import get_model_classes

if TYPE_CHECKING:
    from nnprimer.tables import TableEncoder


@dataclass(eq=False, repr=False)
class Classifier(Estimator):
    """Learns labels of any kind, `(n,)`, from samples `(n, d)`. `Estimator` lists the settings.

    Two classes share one output; more have one each. `loss="hinge"` makes the last layer a
    support vector machine, each class against the rest.

    Attributes:
        classes_: After fitting, the labels `(classes,)`, in sorted order unless they were given.

    Examples:
        >>> from nnprimer import Classifier, datasets
        >>> X, y = datasets.penguins()
        >>> model = Classifier().fit(X, y)
        >>> print(model.predict([47, 15, 218, 5200]))
        Gentoo
    """

    loss: Loss | str = "cross_entropy"
    _kind = "classifier"

    @property
    def classes_(self) -> Array:
        return np.asarray(self._metadata.classes)

    @classmethod
    def from_layers(
        cls,
        layers: Sequence[tuple[Data, Data]],
        classes: Data,
        activation: Activation | str = "relu",
        *,
        encoder: "TableEncoder | None" = None,
    ) -> Self:
        """Make a model from weights that you trained yourself, to save, plot and share.

        The model takes the inputs that your layers took, so scale them as you did in training.

        Args:
            layers: A pair `(W, b)` for each layer. The last is followed by softmax, or by a
                sigmoid if it has one unit.
            classes: The label of each output, in order. With one output, the labels for 0 and 1.
            activation: The hidden layers' activation function, or its name.
            encoder: The `TableEncoder` that made the inputs, if any, to be saved with the model.

        Examples:
            >>> from nnprimer import Classifier
            >>> layers = [([[1, 1], [1, 1]], [0, -1]), ([[2], [-4]], [-1])]
            >>> model = Classifier.from_layers(layers, ["same", "different"])
            >>> print(model.predict([0, 1]), model.predict([1, 1]))
            different same
        """
        *hidden, (W, b) = as_weight_pairs(layers)
        labels = as_labels(list(classes), len(classes)).copy()
        if len(set(labels.tolist())) < len(labels):
            raise ValueError(f"classes is {labels.tolist()}: expected distinct labels")
        if W.shape[1] == len(b) == 2:  # softmax of two sums is the sigmoid of their difference
            W, b = np.diff(W), np.diff(b)
        output = sigmoid if W.shape[1] == 1 else softmax
        metadata = FitMetadata(labels, [], [], encoder=encoder)
        return cls._from_pairs([*hidden, (W, b)], activation, output, metadata)

    def _encode_targets(self, y: Data, row_count: int, start: object) -> Targets:
        if (classes := get_model_classes(start)) is None:
            classes, indices = split_classes(y, row_count)
        else:
            indices = require_class_indices(y, row_count, classes)
        loss = resolve_option(self.loss, LOSSES, "loss", Loss)
        output = identity if loss is hinge else sigmoid if len(classes) == 2 else softmax
        return Targets(encode_one_hot(indices, len(classes)), loss, output, classes=classes)

    def predict(self, X: Data) -> Any:
        """Return the label of one sample `(d,)`, or the labels `(n,)` of a batch `(n, d)`.

        Examples:
            >>> from nnprimer import Classifier
            >>> model = Classifier(hidden=()).fit([[0], [1]], ["off", "on"])
            >>> print(model.predict([1]), model.predict([[0], [1]]))
            on ['off' 'on']
        """
        network, X = self.prepare_inputs(X)
        labels = network.map_last_sums(X, lambda a: self.classes_[network.classify_sums(a), ...])
        return labels if labels.ndim else labels.item()

    def decision_function(self, X: Data) -> Any:
        """Return the last layer's sums: `(n, classes)`, or `(n,)` with two classes.

        Examples:
            >>> from nnprimer import Classifier
            >>> model = Classifier(hidden=(), loss="hinge").fit([[0], [1]], [0, 1])
            >>> print(model.decision_function([[0], [1]]) > 0)
            [False  True]
        """
        network, X = self.prepare_inputs(X)
        a = network.last_sums(X)
        return a[..., 0][()] if a.shape[-1] == 1 else a

    @property
    def predict_proba(self) -> Callable[[Data], Array]:
        """`predict_proba(X)` gives each class's probability: `(classes,)` or `(n, classes)`.

        The columns follow `classes_`. Under hinge loss there is no such method.

        Examples:
            >>> from nnprimer import Classifier
            >>> model = Classifier(hidden=()).fit([[0], [1]], ["off", "on"])
            >>> print(model.predict_proba([1]).round(1))
            [0. 1.]
        """
        if resolve_option(self.loss, LOSSES, "loss", Loss) is hinge:
            raise AttributeError("hinge loss gives no probabilities: use decision_function")

        def predict_proba(X: Data) -> Array:
            network, X = self.prepare_inputs(X)
            return network.map_last_sums(X, _compute_probabilities)

        return predict_proba

    def score(self, X: Data, y: Data) -> float:
        """Return the accuracy: the fraction of the samples `(n, d)` that get their label `(n,)`.

        A sample of a class that was not in the training data counts as wrong. A known label in
        another spelling or type raises `ValueError`.

        Examples:
            >>> from nnprimer import Classifier
            >>> print(Classifier(hidden=()).fit([[0], [1]], [0, 1]).score([[0], [1]], [0, 0]))
            0.5
        """
        network, X = self.prepare_inputs(X)
        predicted = np.atleast_1d(network.classify(X))
        expected = require_class_indices(
            y if np.ndim(y) else [y], len(predicted), self.classes_, allow_unknown_labels=True
        )
        return float(np.mean(predicted == expected))


def _compute_probabilities(a: Array) -> Array:
    if a.shape[-1] == 1:
        return sigmoid.forward(np.concatenate([-a, a], axis=-1))
    return softmax.forward(a)
