from hashlib import md5

import numpy as np
import pytest
from sklearn.datasets import load_digits

from nnprimer import datasets


@pytest.mark.parametrize("name", ["xor", "blobs", "moons", "circles", "spirals", "waves"])
def test_generators_respect_n_and_seed(name):
    first, same_seed, other_seed = (
        getattr(datasets, name)(n=31, noise=0.1, seed=s) for s in (1, 1, 2)
    )
    assert (first[0].shape, first[1].shape) == ((31, 2), (31,))
    np.testing.assert_equal(first, same_seed)
    assert not np.array_equal(first[0], other_seed[0])
    with pytest.raises(ValueError, match="noise is -1"):
        getattr(datasets, name)(noise=-1)


def test_each_spiral_arm_winds_twice():
    X, y = datasets.spirals(noise=0)
    arm = X[y == 0][np.hypot(*X[y == 0].T).argsort()]
    assert np.ptp(np.unwrap(np.arctan2(arm[:, 1], arm[:, 0]))) == pytest.approx(4 * np.pi, rel=0.01)


def test_digits_and_penguins_are_complete():
    np.testing.assert_equal(datasets.digits(), load_digits(return_X_y=True))
    species, counts = np.unique(datasets.penguins()[1], return_counts=True)
    assert species.tolist() == ["Adelie", "Chinstrap", "Gentoo"]
    assert counts.tolist() == [151, 68, 123]


def test_mnist_is_the_published_test_set():
    X, y = datasets.mnist()
    header = np.array([2051, 10_000, 28, 28], ">i4").tobytes()
    digest = md5(header + X.astype(np.uint8).tobytes()).hexdigest()
    assert digest == "2646ac647ad5339dbf082846283269ea"
    assert np.bincount(y).tolist() == [980, 1135, 1032, 1010, 982, 892, 958, 1028, 974, 1009]


def test_split_partitions_rows_with_labels():
    X_train, X_test, y_train, y_test = datasets.split(np.arange(20)[:, None], np.arange(20))
    assert (X_train[:, 0].tolist(), X_test[:, 0].tolist()) == (y_train.tolist(), y_test.tolist())
    assert len(y_test) == 5
    assert sorted([*y_train, *y_test]) == list(range(20))
