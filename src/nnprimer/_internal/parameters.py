"""Validation of scalar parameters and named options."""

import math
from collections.abc import Mapping
from numbers import Integral, Real


def as_positive_int(value: object, name: str) -> int:
    """Return a whole number of at least 1."""
    if not isinstance(value, Integral) or int(value) < 1:
        raise ValueError(f"{name} is {value!r}: expected a whole number, 1 or more")
    return int(value)


def as_non_negative_float(value: object, name: str) -> float:
    """Return a finite number that is not negative."""
    if not isinstance(value, Real) or not 0 <= float(value) < math.inf:
        raise ValueError(f"{name} is {value!r}: expected a finite number, 0 or more")
    return float(value)


def resolve_option[T](
    value: object, options: Mapping[str, T], name: str, custom_type: type[T] | None = None
) -> T:
    """Return the option that `value` is or names, or `value` itself if it is a `custom_type`."""
    if custom_type and isinstance(value, custom_type):
        return value
    for key, option in options.items():
        if value is option or (isinstance(value, str) and value.lower() == key):
            return option
    alternative = (
        f", or your custom_type from {custom_type.__name__}.from_functions" if custom_type else ""
    )
    raise ValueError(f"{name} is {value!r}: expected one of {', '.join(options)}{alternative}")
