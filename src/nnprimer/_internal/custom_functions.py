"""Calls to user-defined activation and loss functions."""

from collections.abc import Callable

import numpy as np

from nnprimer._internal.types import Array, Data


def get_function_name(function: Callable[..., Data]) -> str:
    return str(getattr(function, "__name__", "function")).strip("_<>")


def call_elementwise(
    function: Callable[..., Data], *arrays: Array, is_derivative: bool = False
) -> Array:
    """Call a user-defined `function` on copies of `arrays`, and check the shape of its result.

    Only a derivative may return a scalar.
    """
    try:
        result = np.asarray(function(*(array.copy() for array in arrays)), arrays[0].dtype)
        if (is_derivative and result.ndim == 0) or result.shape == arrays[0].shape:
            return np.full(arrays[0].shape, result)
        cause = f"it gave shape {result.shape}"
    except (TypeError, ValueError) as error:
        cause = str(error)
    raise ValueError(
        f"your function {get_function_name(function)} must take a whole array and "
        f"give one of the same shape, {arrays[0].shape}. Use np.where in place of if, and np.exp "
        f"in place of math.exp ({cause})"
    )
