"""The caller's y, encoded as the targets that a network is trained on."""

from typing import NamedTuple

import numpy as np

from nnprimer._internal.labels import encode_one_hot, require_class_indices
from nnprimer._internal.types import Array, Data
from nnprimer._internal.validation import as_targets
from nnprimer.activations import Activation, sigmoid, softmax
from nnprimer.estimators.scaling import Scaling
from nnprimer.losses import Loss


class Targets(NamedTuple):
    t: Array
    loss: Loss
    output: Activation
    classes: Array | None = None  # of a classifier
    scaling: Scaling | None = None  # of a regressor

    def encode(self, y: Data, row_count: int) -> Array:
        """Encode another y, such as `y_val`, in the same way as `t`."""
        if self.classes is not None:
            indices = require_class_indices(y, row_count, self.classes)
            return encode_one_hot(indices, len(self.classes))
        t = as_targets(y, row_count)
        if not self.scaling or t.shape[1] != self.t.shape[1]:
            raise ValueError(f"y has shape {t.shape}: expected {self.t.shape[1]} column(s)")
        return self.scaling.standardize(t)

    def compute_loss(self, y: Array, t: Array) -> float:
        """Return the mean loss of predicting y, an estimate of the mean of each target."""
        a = y
        if self.output in (sigmoid, softmax):
            p = y.clip(1e-9, 1 - 1e-9)
            a = np.log(p / (1 - p) if self.output is sigmoid else p)
        elif self.classes is not None:
            a = np.sign(y - 0.5)  # the margin of hinge loss
        return self.loss.total(self.output, a, t.astype(float)) / len(t)
