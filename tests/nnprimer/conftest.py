from itertools import pairwise

import numpy as np
import pandas as pd
import pytest

from nnprimer import Classifier, Layer, Network, datasets, tanh


@pytest.fixture(scope="session")
def random_network():
    def create_network(sizes, hidden, output, seed=0, max_integer=None):
        """Integer weights up to `max_integer` make lines coincide, cross in corners and tie."""
        rng = np.random.default_rng(seed)

        def sample_weights(size):
            return (
                rng.integers(-max_integer, max_integer + 1, size)
                if max_integer
                else rng.normal(size=size)
            )

        activations = [hidden] * (len(sizes) - 2) + [output]
        shapes = zip(pairwise(sizes), activations, strict=True)
        return Network(
            Layer(sample_weights(shape), sample_weights(shape[1]), h) for shape, h in shapes
        )

    return create_network


@pytest.fixture(scope="session")
def model():
    """A small classifier of penguins, fitted on a data frame with validation data."""
    X, y = datasets.penguins()
    frame = pd.DataFrame(X, columns=["bill", "depth", "翼", "mass"])
    return Classifier((6,), tanh, epochs=5).fit(frame, y, X_val=frame[:9], y_val=y[:9])
