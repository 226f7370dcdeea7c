"""Executes one listing as a script. The worker undoes a run by restoring a memory snapshot."""

import ast
import linecache
import pickle
import sys
from types import ModuleType
from typing import TYPE_CHECKING, Any

from nnprimer import plot
from primer_live.runner.hints import find_hint, find_loss_hint
from primer_live.runner.output import MAX_CHARACTERS, OutputStream

if TYPE_CHECKING:
    from traceback import TracebackException

EXERCISE_FILENAME = "<exercise>"
MAX_HINT_CODE_LENGTH = 60

main_module = ModuleType("__main__")
namespace = vars(main_module)
output = OutputStream()  # shared by all runs, since a listing can keep a reference to sys.stdout
_seeded_states: dict[str, bytes] = {}  # each global generator's state after its last reseeding


def handle_request(request: dict[str, Any]) -> dict[str, Any]:
    """Execute `code`: the example at `index` on its page, or an exercise if `check` is given.

    The reply has the output's `digest`, any `error` and `hint`, and for an exercise, `passed`
    and `message`.
    """
    index, is_exercise = request["index"], "check" in request
    _reseed_generators(force=index == 0)
    output.reset(request["visible"])
    filename = EXERCISE_FILENAME if is_exercise else f"<example {index + 1}>"
    reply = _run_listing(request["code"], filename)
    if is_exercise and "error" not in reply:
        reply |= _check_exercise(request["check"], request["feedback"])
    if output.has_non_finite and not reply.get("hint"):
        reply |= {"hint": find_loss_hint(request["code"], namespace)}
    return reply | {"digest": output.digest}


def format_warning(
    message: Warning | str, category: type[Warning], filename: str, lineno: int, line: object = None
) -> str:
    """Like `warnings.formatwarning`, but without paths and source lines of the libraries."""
    is_user_code = filename.startswith(("<example", EXERCISE_FILENAME))
    location = f"{filename}:{lineno}: " if is_user_code else ""
    return f"{location}{category.__name__}: {message}\n"


def _reseed_generators(force: bool) -> None:
    """Reseed the global generators, which would repeat their numbers after a snapshot restore.

    Unless `force` is set, skip a generator that user code has seeded or drawn from.
    """
    for name, getter_name in [("random", "getstate"), ("numpy.random", "get_state")]:
        if module := sys.modules.get(name):
            get_state = getattr(module, getter_name)
            if force or pickle.dumps(get_state()) == _seeded_states.get(name):
                module.seed()
                _seeded_states[name] = pickle.dumps(get_state())


def _run_listing(code: str, filename: str) -> dict[str, Any]:
    linecache.cache[filename] = (len(code), None, code.splitlines(keepends=True), filename)
    try:
        with output.capture():
            expression = _execute_code(code, filename)
    except BaseException as error:
        if isinstance(error, SystemExit) and not error.code:
            return {}
        return {"error": _format_traceback(error), "hint": find_hint(error)}
    return {"hint": {"key": "bare", "code": expression}} if expression else {}


def _execute_code(code: str, filename: str) -> str | None:
    """Execute `code`. If it ends with an expression whose value is not shown, return its source."""
    tree = ast.parse(code, filename)
    program = compile(tree, filename, "exec")  # raises any SyntaxError before a statement runs
    last_statement = tree.body[-1] if tree.body else None
    if not isinstance(last_statement, ast.Expr):
        exec(program, namespace)
        return None
    exec(compile(ast.Module(tree.body[:-1], []), filename, "exec"), namespace)
    previous_count = output.character_count
    value = eval(compile(ast.Expression(last_statement.value), filename, "eval"), namespace)
    has_printed = output.character_count > previous_count
    if has_printed or value is None or value is ... or isinstance(value, plot.Picture):
        return None
    source = ast.get_source_segment(code, last_statement) or ""
    return source if len(source) <= MAX_HINT_CODE_LENGTH and "\n" not in source else "…"


def _check_exercise(check_source: str, feedback: dict[str, str]) -> dict[str, Any]:
    from primer_live.checks import run_check

    check_namespace: dict[str, Any] = {}
    exec(check_source, check_namespace)
    errors: list[BaseException] = []
    with output.capture():
        passed, message = run_check(
            check_namespace["check_answer"], namespace, feedback, errors.append
        )
    hint = {"hint": find_hint(errors[0])} if errors else {}
    return {"passed": passed, "message": message} | hint


def _format_traceback(error: BaseException) -> str:
    from traceback import TracebackException

    traceback = TracebackException.from_exception(error)
    _remove_library_frames(traceback)
    text, half_length = "".join(traceback.format()), MAX_CHARACTERS // 2
    if len(text) > MAX_CHARACTERS:
        return f"{text[:half_length]}\n…\n{text[-half_length:]}"
    return text


def _remove_library_frames(traceback: TracebackException) -> None:
    prefixes = ("<example", EXERCISE_FILENAME)
    traceback.stack[:] = [frame for frame in traceback.stack if frame.filename.startswith(prefixes)]
    for nested in (traceback.__cause__, traceback.__context__, *(traceback.exceptions or ())):
        if nested:
            _remove_library_frames(nested)
