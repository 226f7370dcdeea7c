"""Runs npm, Node.js and pip."""

import shutil
import subprocess
from pathlib import Path

from primer_site.errors import BookError, MissingToolError
from primer_site.paths import WEB

PRECOMPILE_SCRIPTS = [WEB / "tools" / "precompile.js", Path(__file__).with_name("precompile.py")]


def find_tool(name: str) -> str:
    if (executable := shutil.which(name)) is None:
        raise MissingToolError(f"{name} was not found")
    return executable


def run_tool(*command: str | Path, cwd: Path) -> None:
    result = subprocess.run(command, cwd=cwd, capture_output=True, errors="replace")
    if result.returncode:
        raise BookError(
            f"'{' '.join(map(str, command))}' failed with exit status {result.returncode}:\n"
            f"{(result.stderr or result.stdout).strip()[-2000:]}"
        )


def precompile_tree(pyodide_directory: Path, tree: Path, *modules: str) -> None:
    """Compile the Python files in `tree` with Pyodide. See precompile.py for `modules`."""
    driver, script = PRECOMPILE_SCRIPTS
    run_tool(find_tool("node"), driver, pyodide_directory, tree, script, *modules, cwd=tree)
