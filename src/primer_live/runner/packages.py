"""Adapts third-party packages to the browser."""

import sys
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path

import numpy as np
from numpy.lib.npyio import DataSource

# The worker downloads this archive when it is first opened.
CHARDET_ARCHIVE = Path(np.__file__).parents[1] / "chardet.zip"


class ChardetFinder:
    """Extracts chardet when it is first imported. The files outlive snapshot restores."""

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        if name != "chardet":
            return None
        import zipfile

        with zipfile.ZipFile(CHARDET_ARCHIVE) as archive:
            archive.extractall(CHARDET_ARCHIVE.parent)
        PathFinder.invalidate_caches()
        return PathFinder.find_spec(name)


def adapt_packages() -> None:
    sys.meta_path.append(ChardetFinder())
    # For a missing file, `np.loadtxt` would import urllib.request, which the browser lacks.
    DataSource.exists = lambda self, path: Path(path).exists()  # type: ignore[method-assign]
