"""A missing tool lets the build continue, but a tool that fails is an error."""

import shutil
import subprocess

import pytest

from primer_site.errors import BookError, MissingToolError
from primer_site.runtime import third_party, tools


@pytest.fixture(autouse=True)
def empty_cache(monkeypatch, tmp_path):
    monkeypatch.setattr(third_party, "CACHE", tmp_path)


@pytest.mark.parametrize("missing", ["npm", "node"])
def test_missing_tool_is_reported(monkeypatch, missing):
    monkeypatch.setattr(shutil, "which", lambda name: None if name == missing else name)
    with pytest.raises(MissingToolError, match=f"{missing} was not found"):
        third_party.fetch_third_party()


@pytest.fixture
def fail_command(monkeypatch):
    """A function that mocks all tools, and makes the command with a given argument fail."""

    def mock_tools(argument):
        def run_command(command, cwd, **_):
            (cwd / "node_modules" / "pyodide").mkdir(parents=True, exist_ok=True)
            return subprocess.CompletedProcess(command, int(argument in command), "", "simulated")

        monkeypatch.setattr(shutil, "which", lambda name: name)
        monkeypatch.setattr(subprocess, "run", run_command)

    return mock_tools


@pytest.mark.parametrize("argument", ["install", "editor", "pip"])
def test_failed_download_is_an_error_and_not_cached(fail_command, tmp_path, argument):
    fail_command(argument)
    with pytest.raises(BookError, match=rf"{argument}.* exit status 1:\nsimulated"):
        third_party.fetch_third_party()
    assert list(tmp_path.glob("runtime/*")) == []


def test_failed_precompilation_is_an_error(fail_command, tmp_path):
    fail_command("node")
    with pytest.raises(BookError, match=r"precompile\.js.* exit status 1"):
        tools.precompile_tree(tmp_path, tmp_path)
