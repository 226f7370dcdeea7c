"""Each exercise's check accepts correct answers in any form, and rejects incorrect ones."""

import ast
import inspect
import itertools
from functools import cache

import numpy as np
import pytest
from mutants import generate_mutants

from helpers import EXERCISES
from nnprimer import Perceptron, datasets, plot
from primer_live import checks
from primer_live.checks import (
    expect_close,
    expect_function,
    expect_outputs,
    generate_cases,
    run_check,
)
from primer_site.config import load_strings
from primer_site.files import read_text
from primer_site.paths import DOCS

EXERCISE_DIRECTORIES = {
    f"{path.parent.parent.name}.{path.parent.name}": path.parent
    for path in sorted(DOCS.glob("exercises/*/*/check.py"))
}
DEFAULT_MESSAGES = load_strings("en")["feedback"]
MAX_ITERATIONS = 100_000  # a mutation can make a `while` loop infinite

# Each snippet runs after the solution, and overrides its answer.
INCORRECT_ANSWERS = {
    "activations.leaky": ["leaky = lambda a: np.where(a > 0.01, a, 0.1 * a)"],
    "activations.safe-softmax": [
        f"softmax = lambda a: np.exp({shifted}) / np.exp({shifted}).sum()"
        for shifted in ("a - a[0]", "a - a[-1]", "a - np.median(a)", "a - a[:2].max()")
    ],
    "backpropagation.twins": [
        "W = np.full((2, 4), 0.5); y = [0, 1, 1, 0]",
        "del W; y = np.array([0, 1, 1, 0])",
    ],
    "gradient-descent.measure": ["slope = lambda f, a: round((f(a + 1e-6) - f(a)) / 1e-6)"],
    "learned-features.restarts": [
        "best_of = lambda seeds: train(min(seeds))",
        "best_of = lambda seeds: train(max(seeds))",
        "best_of = lambda seeds: min(map(train, seeds[:3]), key=lambda m: m.history_[-1])",
        "best_of = lambda seeds: max(map(train, seeds), key=lambda m: m.score(X, t))",
    ],
    "learned-features.third-feature": ["feature = lambda x1, x2: np.resize(t, len(x1))"],
    "one-line.given-line": ["p = Perceptron([-2, 1], 1.005)"],
    "one-line.nor": ["p = lambda x: int(sum(x) == 0)"],
    "perceptron-learning.pocket": [
        f"all_ = best; best = lambda run, X, t: all_(type('Run', (), dict(updates={some})), X, t)"
        for some in ("run.updates[1:] or run.updates", "run.updates[:-1] or run.updates")
    ],
    "perceptron.any-size": [
        "perceptron = lambda x, w, b: int(w @ x + b >= 0.5)",
        "perceptron = lambda x, w, b: max(0, np.ceil(w @ x + b))",
        "perceptron = lambda x, w, b: np.ceil(w @ x + b)",
        "perceptron = lambda x, w, b: int(w[:4] @ x[:4] + b > 0)",
        "perceptron = lambda x, w, b: '1' if w @ x + b > 0 else '0'",
    ],
    "real-data.confusion": [
        "full = confusion; confusion = lambda t, y, classes: full(t, y, max(*t, *y) + 1)"
    ],
    "real-data.standardise": [
        "standardise = lambda train, new: (new - np.median(train, axis=0)) / train.std(axis=0)"
    ],
}
CORRECT_ANSWERS = {
    "activations.leaky": [
        "leaky = lambda a: [max(one, one / 10) for one in a]",
        "def leaky(a):\n    a[a < 0] *= 0.1\n    return a",
    ],
    "activations.safe-softmax": ["softmax = lambda a: np.exp(a - np.logaddexp.reduce(a))"],
    "feature-space.third-feature": ["feature = lambda x1, x2: x1 & x2", "feature = min"],
    "gradient-descent.measure": [
        "slope = lambda f, a: (f(a + 0.001) - f(a)) / 0.001",
        "slope = lambda f, a: (f(a + 0.01) - f(a - 0.01)) / 0.02",
    ],
    "learned-features.restarts": [
        "best_of = lambda seeds: train(min(seeds, key=lambda s: train(s).history_[-1]))",
        "own = train; best_of = lambda s: min(map(own, s), key=lambda m: m.history_[-1])",
    ],
    "learned-features.third-feature": ["feature = lambda x1, x2: abs(x1) + abs(x2)"],
    "mlp.layer": ["layer = lambda X, W, b: [[x @ w + c > 0 for w, c in zip(W.T, b)] for x in X]"],
    "one-line.given-line": ["p = Perceptron([-2 / 3, 1 / 3], 1 / 3)"],
    "perceptron-learning.third-input": ["extra = lambda x1, x2: x1 | x2"],
    "perceptron.any-size": [
        "perceptron = lambda x, w, b: sum(x * w) > -b",
        "from nnprimer import Perceptron; perceptron = lambda x, w, b: Perceptron(w, b)(x)",
    ],
    "real-data.standardise": [
        "standardise = lambda train, new: (new - train.mean(0)) / (train.std(0) + 1e-8)"
    ],
}


@pytest.fixture(autouse=True)
def draw_calls(monkeypatch):
    """Record the arguments of each `_draw_regions` call instead of rendering, which is slow."""
    calls = []
    monkeypatch.setattr(checks, "_draw_regions", lambda *arguments: calls.append(arguments))
    return calls


def read_source(name, part):
    return read_text(EXERCISE_DIRECTORIES[name] / f"{part}.py")


@cache
def load_messages(name):
    return DEFAULT_MESSAGES | next(block for block in EXERCISES if block.name == name).options


@cache
def load_check(name):
    variables = {}
    exec(read_source(name, "check"), variables)
    return variables["check_answer"]


def run_code(code):
    tree, iterations = ast.parse(code), itertools.count()
    for node in ast.walk(tree):
        if isinstance(node, ast.While):
            node.test = ast.parse(
                f"_count_iteration() and ({ast.unparse(node.test)})", mode="eval"
            ).body
    variables = {
        "__name__": "__main__",
        "_count_iteration": lambda: 1 / (next(iterations) < MAX_ITERATIONS),
    }
    with np.errstate(all="ignore"):
        exec(compile(tree, "<exercise>", "exec"), variables)
    return variables


def check_code(name, code):
    return run_check(load_check(name), run_code(code), load_messages(name))


def is_accepted(name, code):
    try:
        variables = run_code(code)
    except Exception:
        return False
    return run_check(load_check(name), variables, load_messages(name))[0]


@pytest.mark.parametrize("name", EXERCISE_DIRECTORIES)
def test_only_solution_passes(name):
    assert check_code(name, read_source(name, "solution")) == (True, DEFAULT_MESSAGES["right"])
    assert not check_code(name, read_source(name, "starter"))[0]
    with pytest.raises(checks.CheckFailedError):  # a specific message, not a crash
        load_check(name)(checks.Answer(run_code(read_source(name, "incorrect_solution"))))
    assert "{" not in check_code(name, read_source(name, "incorrect_solution"))[1]


@pytest.mark.filterwarnings("ignore")  # mutants often trigger warnings
@pytest.mark.parametrize("name", EXERCISE_DIRECTORIES)
def test_mutants_fail_unless_listed_as_equivalent(monkeypatch, name):
    mutants = generate_mutants(read_source(name, "starter"), read_source(name, "solution"))
    monkeypatch.setattr(datasets, "mnist", cache(datasets.mnist))
    with plot.redirect(lambda _: None):  # avoids slow Matplotlib rendering
        passed = {
            line for line in mutants if any(is_accepted(name, code) for code in mutants[line])
        }
    file = EXERCISE_DIRECTORIES[name] / "equivalent_mutants.txt"
    lines = read_text(file).splitlines() if file.exists() else []
    equivalent_lines = {line for line in lines if line and not line.startswith("#")}
    assert mutants
    unlisted = "\n".join(sorted(passed - equivalent_lines))
    assert not unlisted, (
        f"Tighten the check, or list these equivalent mutants in {file}:\n{unlisted}"
    )
    assert not equivalent_lines - passed, (
        f"{file} lists lines that fail, or are not mutants of the solution"
    )


@pytest.mark.parametrize(
    ("name", "code", "is_correct"),
    [
        pytest.param(
            name, code, table is CORRECT_ANSWERS, id=f"{name}-{table is CORRECT_ANSWERS}-{index}"
        )
        for table in (INCORRECT_ANSWERS, CORRECT_ANSWERS)
        for name, codes in table.items()
        for index, code in enumerate(codes)
    ],
)
def test_alternative_answers(name, code, is_correct):
    passed, message = check_code(name, f"{read_source(name, 'solution')}\n{code}")
    assert passed == is_correct, message
    assert "Error" not in message


def iter_message_keys(code):
    """Yield the `message_key` of each call into `checks`: positional, keyword or default."""
    for call in ast.walk(ast.parse(code)):
        if isinstance(call, ast.Call) and isinstance(call.func, ast.Name):
            function = getattr(checks, call.func.id, None)
            if (
                inspect.isfunction(function)
                and "message_key" in inspect.signature(function).parameters
            ):
                keywords = {keyword.arg: keyword.value for keyword in call.keywords if keyword.arg}
                bound = inspect.signature(function).bind(*call.args, **keywords)
                bound.apply_defaults()
                message_key = bound.arguments["message_key"]
                yield message_key.value if isinstance(message_key, ast.Constant) else message_key


@pytest.mark.parametrize("name", EXERCISE_DIRECTORIES)
def test_message_keys_exist(name):
    keys = set(iter_message_keys(read_source(name, "check")))
    assert keys
    assert keys <= set(load_messages(name)), "each key must be a literal and an option of the block"


def test_iter_message_keys_handles_all_call_forms():
    code = "expect_true(a, 'one'); expect_close(a, b, message_key='two')\n"
    code += "expect_close(a, b); expect_function(f, g, c, 'x')"
    assert set(iter_message_keys(code)) == {"one", "two", "wrong", "x"}
    builtin_keys = {
        message_key
        for message_key in iter_message_keys(inspect.getsource(checks))
        if isinstance(message_key, str)
    }
    assert builtin_keys == {"missing", "kind"} <= set(DEFAULT_MESSAGES)


def test_starter_statements_are_not_mutated():
    mutants = generate_mutants("y = ...\nprint(2)", "y = -2\nprint(2)")
    assert set(mutants) == {"y = 2", "y = -3", "y = -1", "y = -2.5"}
    assert mutants["y = 2"] == ["y = 2\nprint(2)"]


def test_infinite_loop_fails():
    assert not is_accepted("perceptron.to-bias", "b = -2.5\nwhile True: pass")


@pytest.mark.parametrize("in_notebook", [False, True])
@pytest.mark.parametrize(
    ("body", "message_key", "values"),
    [
        ("return helper()", "raised", {"line": 3, "error": "KeyError: 0"}),
        ("return np.stack([])", "raised", {"line": 5, "error": "ValueError"}),
        ("sys.exit()", "exited", {"line": 5}),
        ("return None", "crashed", {"error": "TypeError"}),
    ],
)
def test_exception_reports_reader_line(in_notebook, body, message_key, values):
    variables = run_code(
        f"import sys, numpy as np\ndef helper():\n  return {{}}[0]\ndef f():\n  {body}"
    )
    checker_globals = variables if in_notebook else {}
    exec(compile(inspect.getsource(checks), "first cell", "exec"), checker_globals)
    exec(compile("def check(answer): answer.f() + 1", "last cell", "exec"), checker_globals)
    passed, message = checker_globals["run_check"](
        checker_globals["check"], variables, DEFAULT_MESSAGES
    )
    assert not passed
    assert message.startswith(DEFAULT_MESSAGES[message_key].format(**values))


def test_arguments_are_copied_and_stdout_is_discarded(capsys):
    def mutate_and_print(a):
        print(a)
        a[:] = 0
        return a

    def check_answer(answer):
        expect_function(answer.f, lambda a: a, [{"at": np.array([1, 2])}])

    result = run_check(check_answer, {"f": mutate_and_print}, {"wrong": "{at}: {got}, not {want}"})
    assert result == (False, "(1, 2): (0, 0), not (1, 2)")
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize("actual", ["1", None, float("nan"), [1, 1], [[1], []], 1.00001, 1 + 1j])
def test_expect_close_rejects_other_values(actual):
    with pytest.raises(checks.CheckFailedError):
        expect_close(actual, 1)


def test_generated_cases_grow_and_are_deterministic():
    first, second = (list(generate_cases(lambda rng, n: (n, rng.random()), 6, 3)) for _ in range(2))
    assert first == second
    assert [size for size, _ in first] == [1, 1, 2, 2, 3, 3]


def test_plot_includes_first_failing_point(draw_calls):
    p = Perceptron([1, 0], 0)
    with pytest.raises(checks.CheckFailedError) as failure:
        expect_outputs(p, lambda x1, x2: x1 > 1, [(0, 0), (2, 0)], [(3, 3), (1, 5), (1, 6)])
    [(model, X, t, rings)] = draw_calls
    assert (model, X.tolist(), t.tolist()) == (p, [[0, 0], [2, 0], [1, 5]], [0, 1, 0])
    assert rings.tolist() == [False, False, True]
    assert failure.value.args[1]["at"].tolist() == [1, 5]


def capture_marks(name, code):
    """Run the check, and return the serialised marks of each picture that it draws."""
    variables, pictures = run_code(code), []
    with plot.redirect(pictures.append):
        run_check(load_check(name), variables, load_messages(name))
    return [picture.to_data()["marks"] for picture in pictures]


def get_ringed_points(marks):
    return [point for mark in marks if mark["kind"] == "rings" for point in mark["at"]]


@pytest.mark.parametrize("name", EXERCISE_DIRECTORIES)
def test_starter_plot_has_regions_and_rings(name, draw_calls, monkeypatch):
    check_code(name, read_source(name, "solution"))
    monkeypatch.undo()
    if draw_calls:
        [marks] = capture_marks(name, read_source(name, "starter"))
        assert {"area", "field"} & {mark["kind"] for mark in marks}
        assert get_ringed_points(marks)
    else:
        assert "show_regions" not in read_source(name, "check")


def test_only_incorrect_points_are_ringed(monkeypatch):
    monkeypatch.undo()
    name = "feature-space.third-feature"
    for feature, expected_rings in [
        ("x1 & x2", []),
        ("x1 | x2", [[0, 1], [1, 0]]),
        ("0", [[1, 1]]),
    ]:
        [marks] = capture_marks(name, f"def feature(x1, x2): return {feature}")
        assert get_ringed_points(marks) == expected_rings


def test_patched_variable_is_restored():
    variables = run_code(read_source("learned-features.restarts", "starter"))
    original = variables["train"]
    run_check(
        load_check("learned-features.restarts"),
        variables,
        load_messages("learned-features.restarts"),
    )
    assert variables["train"] is original
