"""Assertions and case generators for the exercises' check.py files.

Notebooks embed this file in the reader's namespace. It therefore imports only NumPy and the
standard library at the top, and uses names that a reader is unlikely to choose.
"""

import os
import traceback
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, redirect_stdout, suppress
from copy import deepcopy
from typing import Any

import numpy as np

AnyFunction = Callable[..., Any]


class CheckFailedError(Exception):
    """The answer is incorrect. `args` is the message key and the values of its placeholders."""


class Answer:
    """The reader's variables, as attributes."""

    def __init__(self, variables: dict[str, Any]) -> None:
        self._variables = variables

    def __getattr__(self, name: str) -> Any:
        expect_true(self._variables.get(name, ...) is not ..., "missing", name=name)
        return self._variables[name]


def expect_true(condition: Any, message_key: str, **values: Any) -> None:
    """Unless `condition` is true, fail with the message `message_key`, formatted with `values`."""
    if not condition:
        raise CheckFailedError(message_key, values)


def expect_instance(answer: Answer, name: str, expected_type: type) -> Any:
    """Return the reader's variable `name`, which must be an instance of `expected_type`."""
    value = getattr(answer, name)
    expect_true(isinstance(value, expected_type), "kind", name=name, kind=expected_type.__name__)
    return value


def expect_close(
    actual: Any, expected: Any, message_key: str = "wrong", tolerance: float = 1e-6, **values: Any
) -> None:
    """Require equal numbers, in any container. The message's {got} and {want} show them."""
    try:
        target, result = np.asarray(expected, float).squeeze(), np.asarray(actual).squeeze()
        # Adding 0 raises for strings, which NumPy would otherwise parse as numbers.
        is_close = target.shape == result.shape and np.all(abs(result + 0 - target) <= tolerance)
    except (TypeError, ValueError):
        is_close = False
    displayed = repr(actual) if isinstance(actual, str) else actual
    expect_true(is_close, message_key, got=displayed, want=expected, **values)


def expect_function(
    function: AnyFunction,
    reference: AnyFunction,
    cases: Iterable[Mapping[str, Any]],
    message_key: str = "wrong",
    tolerance: float = 1e-6,
) -> None:
    """Require that `function` returns the same as `reference` in every case.

    A case maps the message's placeholder names to the arguments, in positional order.
    """
    for case in cases:
        actual = function(*deepcopy([*case.values()]))
        expect_close(actual, reference(*case.values()), message_key, tolerance, **case)


def expect_outputs(
    model: AnyFunction,
    reference: AnyFunction,
    plotted_points: Any,
    extra_points: Any = (),
    message_key: str = "wrong",
    **values: AnyFunction,
) -> None:
    """Require that a model, which takes a batch, returns `reference(*x)` at every point x.

    With two inputs, plot it with `plotted_points` and the first point that fails. The message can
    use that point as {at}, and each of `values`, which are functions evaluated at it.
    """
    plotted_points = list(plotted_points)
    points = [*plotted_points, *extra_points]
    X, expected = np.array(points), np.array([reference(*x) for x in points], int)
    actual = np.reshape(model(X), (len(X), -1))
    error_mask = ~np.isclose(actual, expected[:, None], rtol=0, atol=1e-6).all(axis=1)
    first_error = int(error_mask.argmax())
    if X.shape[1] == 2:
        rows = sorted({*range(len(plotted_points)), first_error})
        show_regions(model, X[rows], expected[rows], error_mask[rows])
    fields = {name: function(X[first_error]) for name, function in values.items()}
    expect_close(
        actual[first_error], expected[first_error], message_key, at=X[first_error], **fields
    )


def generate_cases(make_case: AnyFunction, count: int = 120, max_size: int = 12) -> Iterator[Any]:
    """Yield `count` results of `make_case(rng, size)`, with a fixed seed.

    The size grows from 1, so that the first case to fail is a small one.
    """
    rng = np.random.default_rng(0)
    return (make_case(rng, 1 + index * max_size // count) for index in range(count))


def sample_quarters(rng: "np.random.Generator", *shape: int, max_abs: float = 3) -> Any:
    """Sample multiples of 0.25 in ±`max_abs`. They print briefly, and their sums are exact."""
    return rng.integers(int(-4 * max_abs), int(4 * max_abs), shape or None, endpoint=True) / 4


def sample_near_zero(rng: "np.random.Generator") -> float:
    """Sample 0 or a small number of either sign, to exercise thresholds."""
    return float(rng.choice([0, 0, 0.001, 0.25, 0.5, 1, 2.5]) * rng.choice([-1, 1]))


@contextmanager
def patch_variable(answer: Answer, name: str, value: Any) -> Iterator[None]:
    """Set the reader's global variable `name` to `value` inside the `with` block."""
    original = getattr(answer, name)
    answer._variables[name] = value
    try:
        yield
    finally:
        answer._variables[name] = original


def show_regions(model: Any, X: Any, t: Any, error_mask: Any = None) -> None:
    """Plot a two-input model, or a function of X, and circle the points that it gets wrong.

    `error_mask` selects those points. By default they are those whose output differs from t.
    """
    X = np.asarray(X)
    with suppress(Exception):  # a plotting error must not change the check's result
        _draw_regions(model, X, t, np.ravel(model(X)) != t if error_mask is None else error_mask)


def _draw_regions(model: Any, X: Any, t: Any, error_mask: Any) -> None:
    from nnprimer import plot

    try:
        ax: Any = plot.regions(model, X, t)
    except Exception:  # a correct answer such as `x1 & x2` can raise between the points
        ax = plot.points(X, t)
    plot.paint(plot.Picture().rings(X[error_mask]), ax=ax)
    plot.show()


def run_check(
    check: Callable[[Answer], None],
    variables: dict[str, Any],
    messages: Mapping[str, str],
    on_error: Callable[[BaseException], object] = lambda _: None,
) -> tuple[bool, str]:
    """Return whether the reader's `variables` pass `check`, and the feedback message.

    `on_error` is called with any exception that the reader's own code raises.
    """
    try:
        # A print in the reader's function would otherwise repeat for each of a hundred cases.
        with (
            open(os.devnull, "w", encoding="utf-8") as null_file,  # noqa: PTH123
            redirect_stdout(null_file),
            np.errstate(all="ignore"),
        ):
            check(Answer(variables))
    except CheckFailedError as failure:
        message_key, values = failure.args
        return False, messages[message_key].format_map(
            {k: _format_value(v) for k, v in values.items()}
        )
    except (Exception, SystemExit) as error:
        line = _find_reader_line(error, check, variables)
        if line:
            on_error(error)
        message_key = (
            "crashed" if not line else "exited" if isinstance(error, SystemExit) else "raised"
        )
        return False, messages[message_key].format(
            line=line, error=f"{type(error).__name__}: {error}"
        )
    return True, messages["right"]


def _find_reader_line(error: BaseException, check: AnyFunction, variables: dict[str, Any]) -> int:
    """Return the line number of the innermost traceback frame in the reader's code, or 0."""
    # In a notebook, the check and this file share the reader's globals, but not their filename.
    checker_files = {check.__code__.co_filename, run_check.__code__.co_filename}
    lines = [
        line
        for frame, line in traceback.walk_tb(error.__traceback__)
        if frame.f_globals is variables and frame.f_code.co_filename not in checker_files
    ]
    return lines[-1] if lines else 0


def _format_value(value: Any) -> str:
    """Format a value in the book's notation: 1, 0.25 or (1, 0)."""
    if isinstance(value, np.ndarray | np.generic):
        value = value.tolist()
    if isinstance(value, list | tuple):
        items = [*map(_format_value, value[:8]), *(["…"] if len(value) > 8 else [])]
        return items[0] if len(items) == 1 else f"({', '.join(items)})"
    return f"{value:z.6g}" if isinstance(value, float) else str(value)
