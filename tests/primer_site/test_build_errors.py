"""Builds of an edited copy of the project. test_syntax.py covers the errors within a page."""

import os
import re
import shutil

import pytest

from helpers import LANGUAGES, require_languages, run_python
from primer_site.files import read_text, write_atomically
from primer_site.paths import ROOT

pytestmark = pytest.mark.slow

BUILD = ["-m", "mkdocs", "build", "--strict"]
PYTEST = ["-m", "pytest", "-x", "-p", "no:cacheprovider"]
STRUCTURE = [*PYTEST, "tests/primer_site/test_languages.py", "-k", "same"]
EXAMPLES = [*PYTEST, "docs/examples/xor.pycon"]
PRINT_KEYS = """from primer_site.parser.page_parser import PageParser
for job in PageParser("en").collect_jobs():
    print(f"{job.module_path.stem}.{job.function_name}", job.key)
"""


@pytest.fixture(scope="module")
def project(figures_drawn, tmp_path_factory):
    """A copy of the project, with its figures cached."""
    copy = tmp_path_factory.mktemp("project")
    ignore = shutil.ignore_patterns("node_modules")
    for directory in ("docs", "src", "tests", ".cache/figures", ".cache/fonts"):
        shutil.copytree(ROOT / directory, copy / directory, ignore=ignore)
    for file in ("mkdocs.yml", "pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / file, copy)
    return copy


@pytest.fixture
def edit(project):
    originals = {}

    def edit_file(name, old, new):
        """Replace the first match of the pattern `old`, or delete the file if `new` is None."""
        text = read_text(project / name)
        originals.setdefault(project / name, text)
        assert re.search(old, text)
        if new is None:
            (project / name).unlink()
        else:
            write_atomically(project / name, re.sub(old, new, text, count=1))

    yield edit_file
    for path, text in originals.items():
        write_atomically(path, text)


def run_isolated(project, command, **overrides):
    """Run Python with an empty PATH, so that the build uses neither npm nor Chromium."""
    env = {"PYTHONPATH": str(project / "src"), "PATH": "", "CHROMIUM": "", "PRIMER_COMPLETE": ""}
    result = run_python(*command, cwd=project, **env | overrides)
    return result.returncode, result.stdout + result.stderr


@pytest.mark.parametrize(
    ("name", "old", "new", "command", "message"),
    [
        ("docs/examples/xor.pycon", r"\[0 1 1 0\]", "[0 1 1 1]", EXAMPLES, "[0 1 1 1]"),
        ("docs/en/xor.md", r"\(one-line\.md", "(one-lime.md", BUILD, "one-lime.md"),
        ("docs/figures/xor.py", r"plot\.network\(gates\.XOR\)", "1 / 0", BUILD, "ZeroDivision"),
        ("docs/ja/mlp.md", "", None, BUILD, "does not exist"),
        ("docs/zh-Hant/xor.md", "{#proof}", "{#evidence}", STRUCTURE, "different heading ids"),
        (
            "docs/zh-Hans/xor.md",
            r"/// example \| xor\.trace\n(.*\n)*?///",
            "",
            STRUCTURE,
            "differs",
        ),
    ],
    ids=["output", "link", "figure", "page", "heading", "example"],
)
def test_error_names_edited_file(project, edit, name, old, new, command, message):
    require_languages(*re.findall(r"docs/(ja|zh-\w+)/", name))
    edit(name, old, new)
    status, output = run_isolated(project, command, **{"BOOK": "docs/en"} if "/en/" in name else {})
    assert status != 0
    assert name in output.replace("\\", "/")
    assert message in output
    assert "Traceback" not in output


def test_figure_keys_track_their_inputs(project, edit):
    def compute_keys():
        status, output = run_isolated(project, ["-c", PRINT_KEYS])
        assert status == 0, output
        return set(output.splitlines())

    def find_invalidated(*replacement):
        previous_keys = set(keys)
        edit(*replacement)
        keys.update(compute_keys())
        return {line.split()[0] for line in keys - previous_keys}

    require_languages("en")
    keys = compute_keys()
    every_job = {line.split()[0] for line in keys}
    assert find_invalidated("docs/en/xor.md", "## Summary", "## In short") == set()
    band = "docs/figures/xor.py", r"def band\(.*\n", r"\g<0>    print()\n"
    assert find_invalidated(*band) == {"xor.band"}
    invalidated = find_invalidated("docs/examples/handwriting.pycon", ">>> ", ">>> 0\n>>> ")
    assert "handwriting.bottleneck" in invalidated
    assert "xor.band" not in invalidated
    assert "xor.band" in find_invalidated("docs/figures/figure_helpers.py", r"\Z", "EDITED = 1\n")
    assert find_invalidated("src/primer_live/checks.py", r"\Z", "EDITED = 1\n") == {
        "handwriting.pad"
    }
    assert find_invalidated("src/nnprimer/gates.py", r"\Z", "EDITED = 1\n") == every_job


def test_example_with_missing_package_is_skipped(project, edit):
    edit("docs/examples/xor.pycon", r"\Z", "\n## extra\n>>> import torch\n")
    program = f"import sys, pytest; sys.modules['torch'] = None; pytest.main({EXAMPLES[2:]})"
    _, output = run_isolated(project, ["-c", program])
    assert "xor.extra requires torch" in output
    assert "1 passed, 1 skipped" in output


@pytest.mark.skipif(os.name == "nt", reason="the fake tools are shell scripts")
def test_failing_npm_stops_build(project, tmp_path):
    for name in ("npm", "node"):
        write_atomically(tmp_path / name, "#!/bin/sh\necho simulated failure >&2\nexit 3\n")
        (tmp_path / name).chmod(0o755)
    status, output = run_isolated(project, BUILD, BOOK=f"docs/{LANGUAGES[0]}", PATH=str(tmp_path))
    assert status != 0
    assert "failed with exit status 3:\nsimulated failure" in output
    assert "Leaving out Run" not in output
    assert "Traceback" not in output


def test_english_only_fork_can_add_chapter(project, edit):
    require_languages("en")
    edit("mkdocs.yml", r"(    en: \{.*\n)(    \S.*\n)*", r"\1")
    edit("mkdocs.yml", r"  - at_hand:", r"      - extra.md\n\g<0>")
    chapter = "---\ndescription: More.\n---\n\n# 99. More {#extra}\n\nSee [XOR](xor.md#proof).\n"
    write_atomically(project / "docs/en/extra.md", chapter)
    try:
        built = run_isolated(project, BUILD)
        tested = run_isolated(project, [*PYTEST, "tests/primer_site/test_languages.py"])
    finally:
        (project / "docs/en/extra.md").unlink()
    assert (built[0], tested[0]) == (0, 0), built[1] + tested[1]
    assert "99. More" in read_text(project / "site/extra/index.html")
    assert not (project / "site/ja").exists()


def test_build_succeeds_without_npm_in_legacy_locale(project):
    legacy = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    status, output = run_isolated(project, BUILD, BOOK=f"docs/{LANGUAGES[-1]}", **legacy)
    assert (status, output.count("npm was not found")) == (0, 1), output
    assert "DeprecationWarning" not in output
    assert run_isolated(project, BUILD, PRIMER_COMPLETE="1", BOOK="docs/en")[0] != 0
