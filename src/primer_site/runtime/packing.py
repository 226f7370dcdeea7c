"""The formats of the runtime's published files.

Each file is in a directory named by its digest, so browsers can cache it indefinitely. A .z file is
gzipped, whether or not the host compresses responses. A .pack file holds a directory tree: one line
of JSON that maps each path to its size, followed by the contents in that order.
"""

import gzip
import json
from pathlib import Path

from primer_site.cache import compute_digest
from primer_site.files import write_atomically


def pack_tree(tree: Path) -> bytes:
    paths = sorted(filter(Path.is_file, tree.rglob("*")), key=lambda path: (path.suffix, path))
    files = {f"/{path.relative_to(tree).as_posix()}": path.read_bytes() for path in paths}
    header = json.dumps({name: len(content) for name, content in files.items()})
    return b"".join([header.encode(), b"\n", *files.values()])


def write_asset(directory: Path, name: str, content: bytes, compress: bool = True) -> None:
    directory /= compute_digest(content)
    if compress:
        name, content = f"{name}.z", gzip.compress(content, compresslevel=9, mtime=0)
    write_atomically(directory / name, content)
