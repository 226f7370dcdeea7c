"""Fetches Pyodide, NumPy, chardet and the editor at their pinned versions, and packs them."""

import io
import json
import re
import shutil
import sys
import zipfile
from pathlib import Path

from primer_site.cache import compute_files_digest, create_directory_atomically
from primer_site.files import read_text, write_atomically
from primer_site.paths import CACHE, WEB
from primer_site.runtime.packing import pack_tree, write_asset
from primer_site.runtime.tools import PRECOMPILE_SCRIPTS, find_tool, precompile_tree, run_tool

NPM_SOURCES = [WEB / "package.json", WEB / "editor.js"]
PYODIDE_FILES = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"]
PINS = json.loads(read_text(WEB / "package.json"))["config"]
NUMPY_PIN = PINS["numpy"]
CHARDET_ARCHIVE = "chardet.zip"  # fetched on first import, by primer_live/runner/packages.py
STDLIB_PATH = f"lib/python{NUMPY_PIN['python']}"
SITE_PACKAGES_PATH = f"{STDLIB_PATH}/site-packages"
UNPUBLISHED_NPM_PACKAGES = {"ws", "emscripten"}  # dependencies of Pyodide's Node.js support

# Imported on nearly every visit. Other modules are compiled in the browser, on import.
PRECOMPILED_MODULES = [
    *("numpy", "numpy.random", "numpy.ma", "csv", "dataclasses", "fractions", "gzip", "json"),
    *("pathlib", "random", "traceback", "urllib.parse", "zipfile", "encodings.utf_8_sig"),
]
EXCLUDED_FILE = re.compile(
    # Modules that need sockets, processes or a terminal.
    rf"{STDLIB_PATH}/(email/(?!__init__)\w+|http|html|multiprocessing|wsgiref|xml|xmlrpc"
    r"|(ftp|imap|pop|smtp)lib|mailbox|socketserver|urllib/request|logging/(config|handlers)"
    r"|asyncio/windows_\w+|concurrent/futures/process|_pyrepl/(?!pager|__init__)\w+"
    r"|[bp]db|doctest|trace"
    # Rarely used modules, and pure-Python duplicates of built-in ones.
    r"|configparser|modulefinder|optparse|pickletools|plistlib|tarfile|wave"
    r"|_pydatetime|_pyio|encodings/(cp(?!037|437|932|950|1252)|iso|koi|mac|hp|kz|p[at]|tis)\w+)\b"
    # NumPy's build and test files.
    r"|.*/numpy/(.*/)?(tests|f2py|include|_examples|_pyinstaller)/"
    r"|.*(\.(pyi|pxd|a|ini|pc)|(_tests|lapack_lite)\.cpython.*|/RECORD)$"
)


def fetch_third_party() -> Path:
    """Return a cache directory with the unmodified files in stock/ and the packed in served/."""
    build_code = [Path(__file__), Path(__file__).with_name("packing.py"), *PRECOMPILE_SCRIPTS]
    directory = CACHE / "runtime" / compute_files_digest(*NPM_SOURCES, *build_code)
    if not directory.exists():
        with create_directory_atomically(directory) as (work_directory, output_directory):
            _download_packages(work_directory, output_directory / "stock")
            _pack_packages(work_directory, output_directory / "stock", output_directory / "served")
            _pack_chardet(work_directory, output_directory / "stock", output_directory / "served")
            licenses = _collect_licenses(work_directory / "node_modules")
            write_atomically(output_directory / "editor-licenses.txt", licenses)
    return directory


def _download_packages(work_directory: Path, stock_directory: Path) -> None:
    npm = find_tool("npm")
    find_tool("node")  # otherwise its absence would be reported as a failure of npm
    for source in NPM_SOURCES:
        shutil.copy(source, work_directory)
    flags = ["--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund"]
    run_tool(npm, "install", *flags, cwd=work_directory)
    run_tool(npm, "run", "editor", cwd=work_directory)
    shutil.copytree(work_directory / "node_modules" / "pyodide", stock_directory)
    run_tool(
        *(sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:"),
        *("--python-version", NUMPY_PIN["python"], "--platform", NUMPY_PIN["platform"]),
        *(f"{name}=={pin['version']}" for name, pin in PINS.items()),
        cwd=stock_directory,
    )


def _pack_packages(work_directory: Path, stock_directory: Path, served_directory: Path) -> None:
    tree = work_directory / "tree"
    _extract_archive(stock_directory / "python_stdlib.zip", tree, STDLIB_PATH)
    _extract_archive(next(stock_directory.glob("numpy-*.whl")), tree, SITE_PACKAGES_PATH)
    precompile_tree(stock_directory, tree, *PRECOMPILED_MODULES)
    write_asset(served_directory, "python.pack", pack_tree(tree))
    write_asset(served_directory, "editor.js", (work_directory / "bundle/editor.js").read_bytes())
    for name in PYODIDE_FILES:
        write_asset(served_directory, name, (stock_directory / name).read_bytes())
    lock = json.loads(read_text(stock_directory / "pyodide-lock.json")) | {"packages": {}}
    write_asset(served_directory, "pyodide-lock.json", json.dumps(lock).encode())


def _pack_chardet(work_directory: Path, stock_directory: Path, served_directory: Path) -> None:
    tree = work_directory / "chardet"
    _extract_archive(next(stock_directory.glob("chardet-*.whl")), tree, SITE_PACKAGES_PATH)
    precompile_tree(stock_directory, tree, "chardet")
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for path in sorted((tree / SITE_PACKAGES_PATH).glob("chardet/**/*.*")):
            # A ZipInfo has a fixed date, so the archive's digest is reproducible.
            entry = zipfile.ZipInfo(path.relative_to(tree / SITE_PACKAGES_PATH).as_posix())
            archive.writestr(entry, path.read_bytes(), zipfile.ZIP_DEFLATED)
    write_asset(served_directory, CHARDET_ARCHIVE, buffer.getvalue(), compress=False)


def _extract_archive(path: Path, tree: Path, prefix: str) -> None:
    with zipfile.ZipFile(path) as archive:
        for name in archive.namelist():
            if not name.endswith("/") and not EXCLUDED_FILE.match(f"{prefix}/{name}"):
                archive.extract(name, tree / prefix)


def _collect_licenses(node_modules: Path) -> str:
    return "\n\n".join(
        f"{path.parent.relative_to(node_modules).as_posix()}\n\n{read_text(path)}"
        for path in sorted(node_modules.rglob("LICENSE"))
        if path.parent.name not in UNPUBLISHED_NPM_PACKAGES
    )
