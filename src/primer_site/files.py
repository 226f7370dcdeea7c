"""Reading and writing files."""

import os
from functools import lru_cache
from pathlib import Path
from typing import Any

import yaml

from primer_site.errors import BookError
from primer_site.paths import format_path


def read_text(path: Path) -> str:
    if not path.is_file():
        raise BookError(f"{format_path(path)} does not exist")
    return path.read_text(encoding="utf-8")


def write_atomically(path: Path, content: str | bytes) -> None:
    """Write and rename a temporary file, so that a concurrent build never reads partial data."""
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f".{path.name}.{os.getpid()}")
    temporary.write_bytes(content.encode() if isinstance(content, str) else content)
    temporary.replace(path)


def read_yaml(path: Path) -> Any:
    """Parse a YAML file with every scalar as a string, so "no" and "1.10" are not converted."""
    try:
        return _parse_yaml(read_text(path))
    except yaml.YAMLError as error:
        raise BookError(f"{format_path(path)}: {error}") from None


@lru_cache(maxsize=128)
def _parse_yaml(text: str) -> Any:
    return yaml.load(text, yaml.BaseLoader)
