"""Serializes the handwriting chapter's network as Python source that recreates its variables.

The book's network is serialized at build time, and the user's after each run.
"""

import base64
import dis
import inspect
import pickle
from collections.abc import Iterator, Mapping
from types import CodeType, FunctionType, ModuleType
from typing import Any

NAMES = ("layers", "forward", "prepare")  # as in docs/examples/handwriting.pycon


def serialize_namespace(namespace: Mapping[str, Any]) -> str:
    """Return source that defines those `NAMES` that are in `namespace`, and their dependencies."""
    lines, visited_names = ["import base64 as _base64, pickle as _pickle"], set()

    def add_definition(name: str) -> None:
        if name in visited_names or name not in namespace:
            return
        visited_names.add(name)
        value = namespace[name]
        if isinstance(value, ModuleType):
            lines.append(f"import {value.__name__} as {name}")
        elif isinstance(value, FunctionType) and value.__globals__ is namespace:
            source = inspect.getsource(value)
            for dependency in _iter_global_names(compile(source, name, "exec")):
                add_definition(dependency)
            lines.append(source)
            if value.__name__ not in (name, "<lambda>"):
                lines.append(f"{name} = {value.__name__}")
        else:
            encoded = base64.b64encode(pickle.dumps(value))
            lines.append(f"{name} = _pickle.loads(_base64.b64decode({encoded!r}))")

    for name in NAMES:
        add_definition(name)
    return "\n".join(lines)


def _iter_global_names(code: CodeType) -> Iterator[str]:
    for instruction in dis.get_instructions(code):
        if instruction.opname in ("LOAD_GLOBAL", "LOAD_NAME"):
            yield instruction.argval
        elif isinstance(instruction.argval, CodeType):
            yield from _iter_global_names(instruction.argval)
