"""Reduces a module to the statements that some of its functions depend on."""

import ast
from functools import lru_cache

from primer_site.errors import BookError

Import = ast.Import | ast.ImportFrom
Definition = ast.FunctionDef | ast.ClassDef
parse_cached = lru_cache(maxsize=64)(ast.parse)


@lru_cache(maxsize=1024)
def slice_source(module_source: str, *names: str) -> str:
    """Return the code that `names` need. The build runs it, and shows it under the figure."""
    statements = parse_cached(module_source).body
    if missing := set(names).difference(*map(get_defined_names, statements)):
        raise BookError(f"there is no function {missing.pop()}")
    non_imports = (statement for statement in statements if not isinstance(statement, Import))
    variables = set[str]().union(*map(get_defined_names, non_imports))
    written_names = {
        statement: get_defined_names(statement) | (_get_mutated_names(statement) & variables)
        for statement in statements
    }
    required_names = set(names)
    while True:
        selected = [
            statement
            for statement in statements
            if _has_side_effects(statement) or written_names[statement] & required_names
        ]
        used_names = set[str]().union(*map(_get_used_names, selected))
        if used_names <= required_names:
            break
        required_names |= used_names

    source = ""
    for statement in selected:
        if isinstance(statement, ast.ImportFrom):
            aliases = [a for a in statement.names if (a.asname or a.name) in required_names]
            source += f"from {statement.module} import {', '.join(map(ast.unparse, aliases))}\n"
        else:
            separator = "" if isinstance(statement, ast.Import) else "\n"
            source += f"{separator}{get_statement_source(module_source, statement)}\n"
    return source.lstrip()


def get_statement_source(source: str, statement: ast.stmt) -> str:
    """Return the whole lines of `statement`, including decorators and a trailing comment."""
    start = min(node.lineno for node in (statement, *getattr(statement, "decorator_list", ())))
    return "\n".join(source.splitlines()[start - 1 : statement.end_lineno])


def get_defined_names(statement: ast.stmt) -> set[str]:
    if isinstance(statement, Definition):
        return {statement.name}
    if isinstance(statement, Import):
        return {(alias.asname or alias.name).partition(".")[0] for alias in statement.names}
    targets = statement.targets if isinstance(statement, ast.Assign) else [statement]
    names = (node for target in targets for node in ast.walk(target) if isinstance(node, ast.Name))
    return {name.id for name in names if isinstance(name.ctx, ast.Store)}


def _get_used_names(tree: ast.AST) -> set[str]:
    return {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}


def _has_side_effects(statement: ast.stmt) -> bool:
    """Return whether any function may depend on `statement`, as on `X[0] = 5`."""
    if isinstance(statement, ast.Assign):
        nodes = (node for target in statement.targets for node in ast.walk(target))
        return any(isinstance(node, ast.Subscript | ast.Attribute) for node in nodes)
    if isinstance(statement, ast.Expr):
        return not isinstance(statement.value, ast.Constant)
    return not isinstance(statement, Definition | Import)


def _get_mutated_names(statement: ast.stmt) -> set[str]:
    """Return the names whose methods an assignment calls: `noise = rng.normal()` mutates `rng`."""
    nodes = ast.walk(statement) if isinstance(statement, ast.Assign) else ()
    callees = (node.func for node in nodes if isinstance(node, ast.Call))
    methods = (callee for callee in callees if isinstance(callee, ast.Attribute))
    return set[str]().union(*map(_get_used_names, methods))
