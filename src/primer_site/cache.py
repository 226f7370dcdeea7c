"""The content-addressed cache that the slow steps of the build share."""

import hashlib
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from primer_site.files import write_atomically
from primer_site.paths import CACHE, format_path


def compute_digest(*parts: str | bytes) -> str:
    joined = b"\0".join(part.encode() if isinstance(part, str) else part for part in parts)
    return hashlib.sha256(joined).hexdigest()[:16]


def compute_files_digest(*roots: Path) -> str:
    """Hash the names and contents of files and of directory trees, ignoring bytecode."""
    paths = (path for root in roots for path in [root, *root.rglob("*")])
    files = sorted(path for path in paths if path.is_file() and "__pycache__" not in path.parts)
    return compute_digest(*(format_path(path).encode() + path.read_bytes() for path in files))


def get_cached_file(name: str, create_content: Callable[[], str | bytes]) -> Path:
    """Return a cache file, creating it on a miss. `name` must contain a digest of its inputs."""
    path = CACHE / name
    if not path.exists():
        write_atomically(path, create_content())
    return path


@contextmanager
def create_directory_atomically(target: Path) -> Iterator[tuple[Path, Path]]:
    """Yield a work directory and an output directory, which becomes `target` on success."""
    target.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=target.parent) as temporary:
        work_directory, output_directory = Path(temporary, "work"), Path(temporary, "output")
        work_directory.mkdir()
        yield work_directory, output_directory
        if not target.exists():  # a concurrent build may have created it
            output_directory.rename(target)
