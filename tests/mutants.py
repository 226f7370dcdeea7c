"""Mutation testing for the exercises: single-node mutants of the code that a reader writes."""

import ast
import copy

OPERATOR_REPLACEMENTS = {
    ast.Add: [ast.Sub, ast.Mult],
    ast.Sub: [ast.Add],
    ast.Mult: [ast.Add, ast.Div],
    ast.Div: [ast.Mult, ast.FloorDiv],
    ast.FloorDiv: [ast.Div],
    ast.Mod: [ast.FloorDiv],
    ast.Pow: [ast.Mult],
    ast.MatMult: [ast.Mult],
    ast.And: [ast.Or],
    ast.Or: [ast.And],
    ast.BitAnd: [ast.BitOr],
    ast.BitOr: [ast.BitAnd],
    ast.Gt: [ast.GtE, ast.Lt, ast.NotEq],
    ast.GtE: [ast.Gt, ast.LtE],
    ast.Lt: [ast.LtE, ast.Gt],
    ast.LtE: [ast.Lt, ast.GtE],
    ast.Eq: [ast.NotEq, ast.GtE],
    ast.NotEq: [ast.Eq],
}
FUNCTION_REPLACEMENTS = {
    "max": ["min", "mean"],
    "min": ["max"],
    "maximum": ["minimum"],
    "minimum": ["maximum"],
    "argmax": ["argmin"],
    "argmin": ["argmax"],
    "mean": ["sum", "median"],
    "sum": ["mean", "max"],
    "std": ["var"],
    "exp": ["exp2"],
    "log": ["log2"],
    "zeros": ["ones"],
    "ones": ["zeros"],
    "all": ["any"],
    "any": ["all"],
}


def generate_mutants(starter, solution):
    """Return a dict from each mutated line to the programs that contain it.

    Only top-level statements that are absent from `starter` are mutated.
    """
    starter_statements = {ast.dump(statement) for statement in ast.parse(starter).body}
    tree = ast.parse(solution)
    original_lines, programs_by_line = ast.unparse(tree).splitlines(), {}
    for statement in tree.body:
        if ast.dump(statement) in starter_statements:
            continue
        for _ in _apply_mutations(statement, _collect_bound_names(statement)):
            program = ast.unparse(tree)
            pairs = zip(original_lines, program.splitlines(), strict=True)
            if changed_lines := [new.strip() for old, new in pairs if new != old]:
                programs_by_line.setdefault(changed_lines[0], []).append(program)
    return programs_by_line


def _collect_bound_names(statement):
    """Return the names that `statement` binds, including parameters."""
    nodes = list(ast.walk(statement))
    assigned = {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)}
    return sorted((assigned | {n.arg for n in nodes if isinstance(n, ast.arg)}) - {"_"})


def _apply_mutations(parent, variables):
    """Apply each mutation below `parent` in place, yield, and then undo it."""
    for field, value in ast.iter_fields(parent):
        container = value if isinstance(value, list) else vars(parent)
        for key in range(len(value)) if isinstance(value, list) else [field]:
            if isinstance(node := container[key], ast.AST):
                for container[key] in _list_replacements(node, variables):
                    yield
                container[key] = node
                yield from _apply_mutations(node, variables)


def _list_replacements(node, variables):
    match node:
        case ast.Constant(value=bool(value)):
            return [ast.Constant(not value)]
        case ast.Constant(value=int(number)):
            return [ast.Constant(number + delta) for delta in (1, -1, 0.5)]
        case ast.Constant(value=float(number)):
            return [ast.Constant(round(other, 12)) for other in (number + 1, number / 2, 0)]
        case ast.Name(id=name, ctx=ast.Load()):
            names = variables if name in variables else FUNCTION_REPLACEMENTS.get(name, [])
            return [ast.Name(other) for other in names]
        case ast.Attribute(value=owner, attr="T"):
            return [owner]
        case ast.Attribute(value=owner, attr=name):
            return [ast.Attribute(owner, other) for other in FUNCTION_REPLACEMENTS.get(name, [])]
        case ast.UnaryOp(operand=operand):
            return [operand]
        case ast.BinOp(left=left, op=ast.Sub() | ast.Div() as op, right=right):
            return [left, right, ast.BinOp(right, op, left)]
        case ast.BinOp(left=left, right=right):
            return [left, right]
        case ast.Call(keywords=[_, *_]):
            call = copy.copy(node)
            call.keywords = node.keywords[:-1]
            return [call]
    return [other() for other in OPERATOR_REPLACEMENTS.get(type(node), [])]
