"""The runner without the worker. Snapshots and checkpoints are tested in tests/browser."""

import io
import json
import subprocess
import sys
import sysconfig

import pytest

from helpers import LANGUAGES
from primer_live import dispatcher
from primer_live.runner import execution, output
from primer_site.config import load_strings
from primer_site.runtime import manifest


@pytest.fixture
def run_listings(monkeypatch):
    """A function that runs `sources` in order, and returns the last reply and all output events."""
    events = []
    monkeypatch.setattr(execution, "namespace", {"__name__": "__main__"})
    monkeypatch.setattr(
        execution.output, "send_event", lambda text: events.append(json.loads(text)), raising=False
    )
    monkeypatch.setattr(sys, "stdin", io.StringIO())

    def run_listings(*sources, **exercise):
        events.clear()
        for index, code in enumerate(sources):
            request = {"code": code, "index": index, "visible": index == len(sources) - 1}
            reply = json.loads(dispatcher.handle_request("run", json.dumps(request | exercise)))
        del reply["digest"]
        return reply, events

    return run_listings


def join_text(events):
    return "".join(event.get("text", "") for event in events)


def test_only_last_listing_is_visible_even_through_saved_stdout(run_listings):
    reply, events = run_listings(
        "import sys\nout = sys.stdout\nprint('hidden')", "print('visible', file=out)"
    )
    assert (reply, join_text(events)) == ({}, "visible\n")


def test_pictures_and_text_are_ordered_without_show(run_listings):
    code = "print(1, end='')\nplot.curve([0, 1], [0, 1])\nplot.show()\nprint(2, end='')"
    reply, events = run_listings(
        "from nnprimer import gates, plot", f"{code}\nplot.network(gates.XOR)"
    )
    assert reply == {}
    parts = [event.get("text") or event["picture"]["kind"] for event in events]
    assert parts == ["1", "chart", "2", "diagram"]


def test_text_and_pictures_are_capped(run_listings):
    _, events = run_listings("for _ in range(9999): print('x' * 99)")
    assert (len(join_text(events)), events[-1]) == (output.MAX_CHARACTERS, {"note": "capped"})
    _, events = run_listings(
        "from nnprimer import plot\nfor _ in range(99): plot.curve([0, 1], [0, 1])"
    )
    assert events[output.MAX_PICTURES :] == [{"note": "capped_pictures"}]


def test_traceback_omits_library_frames(run_listings):
    reply, _ = run_listings("from nnprimer import gates", "x = 1\ngates.OR([[1], [1, 2]])")
    assert reply["error"].count("File ") == 1
    assert '"<example 2>", line 2' in reply["error"]
    assert "gates.OR([[1], [1, 2]])" in reply["error"]


def test_syntax_error_prevents_all_execution(run_listings):
    reply, events = run_listings("print(1)\n(yield)")
    assert ("SyntaxError" in reply["error"], events) == (True, [])


def test_system_exit_is_an_error_only_if_nonzero(run_listings):
    assert run_listings("raise SystemExit")[0] == {}
    assert "SystemExit: 3" in run_listings("raise SystemExit(3)")[0]["error"]


def test_global_generator_is_reseeded_unless_user_seeded(run_listings):
    code = "print(np.random.randint(10**9))"
    outputs = {
        join_text(run_listings("import numpy as np\nnp.random.seed(0)", code)[1]) for _ in range(3)
    }
    assert outputs == {"209652396\n"}
    assert len({join_text(run_listings("import numpy as np", code)[1]) for _ in range(3)}) == 3


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("import matplotlib.pyplot as plt", {"key": "matplotlib"}),
        ("plt.show()", {"key": "matplotlib"}),
        ("import pandas as pd", {"key": "pandas"}),
        ("import nunpy", {"key": "no_module", "name": "nunpy"}),
        ("!pip install torch", {"key": "pip"}),
        ("x = input('x? ')", {"key": "input"}),
        (">>> x = 1", {"key": "prompt"}),
        ("for x in []:\n...     print(x)", {"key": "prompt"}),
        ("x = １", {"key": "wide"}),
        ("x\u3000= 1", {"key": "wide"}),
        ("print(“a”)", {"key": "wide"}),
        ("if True:\nprint(1)", {"key": "indent"}),
        ("np.ones((2, 3)) + np.ones(2)", {"key": "shapes", "left": "(2, 3)", "right": "(2,)"}),
        ("np.ones(2)[:] = np.ones(3)", {"key": "shapes", "left": "(3,)", "right": "(2,)"}),
        ("np.ones((2, 3)) @ np.ones((4, 5))", {"key": "product", "left": "3", "right": "4"}),
        ("np.dot(np.ones((2, 3)), np.ones(4))", {"key": "product", "left": "3", "right": "4"}),
        ("x = 2\nx + 1", {"key": "bare", "code": "x + 1"}),
        ("np.ones(2**58)", {"key": "memory"}),
        ("np.ones((2**40, 2**40))", {"key": "memory"}),
        ("prnt(1)", {"key": "name", "name": "prnt"}),
        ("del np\nnp.ones(2)", {"key": "not_imported", "line": "import numpy as np"}),
        ("plot.show()", {"key": "not_imported", "line": "from nnprimer import plot"}),
        ("Layer([[1]], 0)", {"key": "not_imported", "line": "from nnprimer import Layer"}),
        ("if 1 = 1: pass", {"key": "syntax"}),
        ("print((1)", {"key": "syntax"}),
        ("max(np.ones(2), 0)", {"key": "truth"}),
        ("def f(): 1\nf() + 1", {"key": "none"}),
        ("def f(): 1\nf().shape", {"key": "none"}),
        ("[1, 2][2]", {"key": "index"}),
        ("np.ones(2)[2]", {"key": "index"}),
        ("from nnprimer import plot\nplot.curve([1], [1]).grid()", {"key": "axes", "name": "grid"}),
        ("open('absent.csv')", {"key": "no_file", "name": "absent.csv"}),
        ("loss = np.inf\nprint(f'{loss:.3f}')", {"key": "loss"}),
        ("from nnprimer import plot\nplot.history([1, np.nan])", {"key": "loss"}),
        ("X = np.array([255])\nprint('loss', np.nan)", {"key": "loss_scale", "size": "255"}),
        ("X = np.array([np.nan])\nprint('loss', X[0])", {"key": "loss_gaps", "name": "X"}),
        ("X = np.array([255])\nX_train = X / 255\nprint('loss', np.inf)", {"key": "loss"}),
        ("print(np.array([1, np.nan]))", None),
        ("print('loss info')", None),
        ("print(1)", None),
        ("print(1) or 2", None),
        ("...", None),
        ("1 / 0", None),
    ],
)
def test_common_errors_get_localized_hints(run_listings, monkeypatch, code, expected):
    for name in ("matplotlib", "matplotlib.pyplot", "pandas"):
        monkeypatch.delitem(sys.modules, name, raising=False)
    standard_library = sysconfig.get_path("stdlib")
    monkeypatch.setattr(sys, "path", [standard_library, f"{standard_library}/lib-dynload"])
    hint = run_listings("import numpy as np", code)[0].get("hint")
    monkeypatch.undo()
    if expected is None:
        assert hint is None
        return
    assert expected.items() <= hint.items()
    for language in LANGUAGES:
        assert load_strings(language)["script"]["hints"][hint["key"]].format_map(hint)


def test_exercise_is_checked_unless_it_raises(run_listings):
    check = "from primer_live.checks import *\ndef check_answer(a): expect_close(a.f(), 1)"
    exercise = {"check": check, "feedback": load_strings("en")["feedback"] | {"wrong": "{got}"}}
    assert run_listings("def f(): return 1", **exercise)[0]["passed"]
    assert run_listings("def f(): return 2", **exercise)[0] == {"passed": False, "message": "2"}
    assert "2" in run_listings("def f():\n    raise SystemExit", **exercise)[0]["message"]
    assert run_listings("def f(): return y", **exercise)[0]["hint"] == {"key": "name", "name": "y"}
    assert "passed" not in run_listings("def f(): return 1\n1 / 0", **exercise)[0]


def test_dispatcher_imports_handlers_lazily():
    code = "import sys, primer_live.dispatcher; print(*sys.modules)"
    modules = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    lazy_modules = {"matplotlib", "primer_live.playground", "primer_live.pad.digit_recognizer"}
    assert not lazy_modules & modules


def test_listing_redirects_exclude_headings(monkeypatch, tmp_path):
    (tmp_path / "redirects.yml").write_text(
        "a.md#top: b.md#top\n"
        "a.md#example-one: b-c.md#example-two\n"
        "a.md#exercise-one: b-c.md#exercise-one\n"
    )
    monkeypatch.setattr("primer_site.config.REDIRECTS", tmp_path / "redirects.yml")
    assert manifest.get_renamed_listings() == {
        "a.one": "b-c.two",
        "exercise.a.one": "exercise.b-c.one",
    }
