"""Runs a chapter's examples for the figures that read their variables."""

import contextlib
import copy
import io
import linecache
from functools import cache
from types import FunctionType, ModuleType
from typing import Any
from unittest import mock

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.artist import Artist

from primer_site import examples
from primer_site.errors import BookError

MAX_COPIED_BYTES = 1_000_000  # larger arrays are shared and made read-only


def run_example(name: str, declared_names: tuple[str, ...]) -> dict[str, Any]:
    """Return the variables after the example `name`. The cache key covers `declared_names` only."""
    if name not in declared_names:
        raise BookError(f'pass a string literal: get_example_variables("{name}")')
    sections = examples.load_with_prerequisites(name)
    return _copy_namespace(_run_sections(*((section.name, section.code) for section in sections)))


@cache
def _run_sections(*sections: tuple[str, str]) -> dict[str, Any]:
    *earlier, (name, code) = sections
    namespace = _copy_namespace(_run_sections(*earlier)) if earlier else {}
    filename = f"<{name}>"  # registered for tracebacks and `inspect`
    linecache.cache[filename] = (len(code), None, code.splitlines(keepends=True), filename)
    open_figures = set(plt.get_fignums())
    with contextlib.redirect_stdout(io.StringIO()), mock.patch.object(plt, "show"):
        exec(compile(code, filename, "exec"), namespace)
    for number in set(plt.get_fignums()) - open_figures:
        plt.close(number)
    return namespace


def _copy_namespace(namespace: dict[str, Any]) -> dict[str, Any]:
    """Return a deep copy, whose functions use the copy as their globals."""
    result: dict[str, Any] = {}
    memo: dict[int, Any] = {}
    for value in namespace.values():
        if isinstance(value, np.ndarray) and value.nbytes > MAX_COPIED_BYTES:
            value.flags.writeable, memo[id(value)] = False, value
    for name, value in namespace.items():
        if isinstance(value, FunctionType) and value.__globals__ is namespace:
            defaults, closure = value.__defaults__, value.__closure__
            result[name] = FunctionType(value.__code__, result, name, defaults, closure)
        elif name == "__builtins__" or isinstance(value, ModuleType | Artist):
            result[name] = value
        else:
            result[name] = copy.deepcopy(value, memo)
    return result
