"""Runs in Pyodide at build time, in a directory that mirrors the browser's file system.

Compilation dominates import time there. With no arguments, this writes bytecode beside every source
file. With module names, it replaces the files that importing them loads by their bytecode, and
leaves the others as source, which is smaller.
"""

import py_compile
import sys
from importlib import import_module
from importlib.util import cache_from_source
from pathlib import Path

STDLIB_PATH = "lib/python{}.{}".format(*sys.version_info)
STDLIB_ZIP = "/lib/python{}{}.zip".format(*sys.version_info)


def compile_file(source: Path, target: str) -> None:
    mode = py_compile.PycInvalidationMode.UNCHECKED_HASH
    py_compile.compile(str(source), target, f"/{source}", doraise=True, invalidation_mode=mode)


def find_imported_files(module_names: list[str]) -> set[Path]:
    sys.dont_write_bytecode = True
    sys.path.append(f"/mounted/{STDLIB_PATH}/site-packages")
    for name in module_names:
        import_module(name)
    specs = (getattr(module, "__spec__", None) for module in list(sys.modules.values()))
    paths = (spec.origin for spec in specs if spec and spec.origin)
    return {Path(path.replace(STDLIB_ZIP, STDLIB_PATH).removeprefix("/mounted/")) for path in paths}


if __name__ == "__main__":
    sources = set(Path().rglob("*.py"))
    if module_names := sys.argv[1:]:
        for source in sources & find_imported_files(module_names):
            compile_file(source, f"{source}c")
            source.unlink()
    else:
        for source in sources:
            compile_file(source, cache_from_source(str(source)))
