"""Every public name has a docstring whose example runs by itself, as it would if pasted."""

import doctest
import subprocess
import sys
from pathlib import Path

import griffe
import pytest

import nnprimer

PACKAGE = griffe.load("nnprimer", search_paths=[Path(nnprimer.__file__).parents[1]])
MODULES = {
    name: getattr(nnprimer, name).__all__ for name in ("datasets", "plot", "tables", "views")
}
MODULES |= {"gates": ["AND", "OR", "NAND", "XOR"], "losses": list(nnprimer.losses.LOSSES)}
PUBLIC = [name for name in nnprimer.__all__ if name not in MODULES]
PUBLIC += [f"{module}.{name}" for module, names in MODULES.items() for name in names]


def collect_docstrings(node):
    members = [member for member in node.members.values() if not member.is_alias]
    docstrings = {node.path: node.docstring.value} if node.docstring else {}
    return docstrings | {
        path: text for member in members for path, text in collect_docstrings(member).items()
    }


EXAMPLES = {path: text for path, text in collect_docstrings(PACKAGE).items() if ">>>" in text}


@pytest.mark.parametrize("name", PUBLIC)
def test_public_name_has_an_example(name):
    assert ">>>" in PACKAGE[name].docstring.value


@pytest.mark.parametrize("path", EXAMPLES)
def test_example(path, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    test = doctest.DocTestParser().get_doctest(EXAMPLES[path], {}, path, None, 0)
    assert doctest.DocTestRunner(verbose=False).run(test).failed == 0


def test_import_needs_only_numpy():
    heavy = "{'matplotlib', 'sklearn', 'pandas', 'numpy.random', 'nnprimer.tables'}"
    program = f"import sys, nnprimer; print({heavy} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "set()\n"
