import copy
import pickle

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import special

from nnprimer import identity, numerical_gradient, relu, sigmoid, softmax, step, tanh


def test_extremes_neither_overflow_nor_warn():
    assert sigmoid([-800, 0, 800]).tolist() == [0, 0.5, 1]
    assert softmax([[0, 0], [900, 900]]).tolist() == [[0.5, 0.5], [0.5, 0.5]]
    assert sigmoid(np.float32([-800, 800])).tolist() == [0, 1]


@given(st.lists(st.floats(-700, 700), min_size=1, max_size=6))
def test_agrees_with_scipy(a):
    np.testing.assert_allclose(sigmoid(a), special.expit(a), rtol=1e-12)
    np.testing.assert_allclose(softmax(a), special.softmax(a), rtol=1e-12, atol=1e-300)


@pytest.mark.parametrize("h", [step, sigmoid, tanh, relu, identity])
@given(a=st.floats(-5, 5).filter(lambda a: abs(a) > 1e-3))
def test_derivative_matches_finite_differences(h, a):
    assert h.derivative(a) == pytest.approx(numerical_gradient(h, a), abs=1e-7)


def test_softmax_derivative_is_the_jacobian():
    a = [0.3, -1, 2]
    rows = [numerical_gradient(lambda a, k=k: softmax(a)[k], a) for k in range(3)]
    np.testing.assert_allclose(softmax.derivative([a])[0], rows, atol=1e-8)


def test_output_dtypes():
    assert [step(-1), step(0), step(1e-300)] == [0, 0, 1]
    assert type(step(1)) is int
    assert {h([1, 2]).dtype.kind for h in (sigmoid, tanh, relu, identity, softmax)} == {"f"}


@pytest.mark.parametrize("dtype", [bool, np.int8, np.uint8, np.float16, np.int64])
def test_real_dtypes_match_float64(dtype):
    for h in (step, sigmoid, tanh, relu, identity, softmax):
        assert h(np.array([0, 1], dtype)).tolist() == h([0.0, 1.0]).tolist()


def test_result_does_not_share_memory_with_input():
    a = np.array([1.0, 2.0])
    assert not np.shares_memory(identity(a), a)


def test_copy_and_pickle_preserve_identity():
    assert pickle.loads(pickle.dumps(relu)) is copy.deepcopy(relu) is relu
