from functools import cache

import numpy as np

from nnprimer import Classifier, datasets
from nnprimer.losses import cross_entropy
from primer_live.checks import expect_close


@cache
def compute_validation_minimum():
    """Return the validation samples, their targets, and their minimum loss in the starter's run."""
    X, t = datasets.penguins()
    X, _, t, _ = datasets.split(X[:, 2:], t)
    X_fit, X_val, t_fit, t_val = datasets.split(X, t, 0.5)
    T_val = t_val[:, None] == np.unique(t)
    model = Classifier(hidden=(32, 32), epochs=200, l2=0)
    losses = [cross_entropy(model.network_, X_val, T_val) for _ in model.fit_epochs(X_fit, t_fit)]
    return X_val, T_val, min(losses)


def check_answer(answer):
    X_val, T_val, min_loss = compute_validation_minimum()
    # A lower loss also fails: it implies a different run, such as one trained on these samples.
    expect_close(cross_entropy(answer.best, X_val, T_val), min_loss)
