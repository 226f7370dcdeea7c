"""Reads the library's source and docstrings without importing it."""

import ast
import re
import textwrap
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

import griffe

from primer_site.config import load_hidden_member_pattern
from primer_site.errors import BookError
from primer_site.paths import LIBRARY


def find_object(name: str) -> Any:
    """Return the griffe object of a name such as nnprimer.Layer."""
    try:
        target = _load_library(max(path.stat().st_mtime_ns for path in LIBRARY.rglob("*.py")))[name]
        return target.final_target if target.is_alias else target
    except KeyError, griffe.AliasResolutionError:
        raise BookError(f"the library has no {name}") from None


def iter_documented_objects(name: str) -> Iterator[tuple[str, Any]]:
    """Yield the full name and griffe object of `name` and of its members on the API page."""
    parent, hidden_pattern = find_object(name), load_hidden_member_pattern()
    yield name, parent
    for member in parent.members.values():
        if not member.is_alias and member.docstring and not re.search(hidden_pattern, member.name):
            yield f"{name}.{member.name}", member


def format_signature(target: Any) -> str:
    """Return the parameter list without annotations, or "" if `target` is not callable."""
    if not (target.is_function or (target.is_class and target.parameters)):
        return ""
    parts: list[str] = []
    for parameter in target.parameters:
        kind = parameter.kind.name
        if kind == "keyword_only" and not any(part.startswith("*") for part in parts):
            parts.append("*")
        if prefix := {"var_positional": "*", "var_keyword": "**"}.get(kind):
            parts.append(prefix + parameter.name)
        elif parameter.name not in ("self", "cls"):
            parts.append(parameter.name + (f"={parameter.default}" if parameter.default else ""))
    return f"({', '.join(parts)})"


def get_source(name: str) -> str:
    return simplify_source(find_object(name).source)


@lru_cache(maxsize=64)
def simplify_source(code: str) -> str:
    """Remove docstrings and annotations, preserving comments."""
    code = textwrap.dedent(code)
    lines, edits = code.splitlines(), list[tuple[int, int, list[str]]]()
    for node in ast.walk(ast.parse(code)):
        if isinstance(node, ast.FunctionDef | ast.ClassDef | ast.Module):
            for statement in node.body:
                if isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant):
                    end = statement.end_lineno or 0
                    if statement is node.body[0] and lines[end : end + 1] == [""]:
                        end += 1
                    edits.append((statement.lineno - 1, end, []))
        if isinstance(node, ast.FunctionDef):
            for argument in ast.walk(node.args):
                if isinstance(argument, ast.arg):
                    argument.annotation = None
            rows = range(node.lineno - 1, node.body[0].lineno)
            last_row = next(i for i in rows if lines[i].partition("#")[0].rstrip().endswith(":"))
            header = f"{' ' * node.col_offset}def {node.name}({ast.unparse(node.args)}):"
            edits.append((node.lineno - 1, last_row + 1, [header]))
        elif isinstance(node, ast.AnnAssign) and node.value:
            annotation = f": {ast.get_source_segment(code, node.annotation)}"
            lines[node.lineno - 1] = lines[node.lineno - 1].replace(annotation, "", 1)
    for start, end, replacement in sorted(edits, reverse=True):
        lines[start:end] = replacement
    return "\n".join(lines).rstrip() + "\n"


@lru_cache(maxsize=1)
def _load_library(latest_mtime: int) -> Any:
    """Parse the library. `latest_mtime` only serves to invalidate the cache."""
    loader = griffe.GriffeLoader(search_paths=[LIBRARY.parent], allow_inspection=False)
    loader.load(LIBRARY.name)
    return loader.modules_collection
