"""Builds the library's wheel. The site serves it, since it is on no package index."""

import shutil
from pathlib import Path

lazy from hatchling.builders.wheel import WheelBuilder

from primer_site.cache import compute_files_digest, create_directory_atomically
from primer_site.files import write_atomically
from primer_site.paths import CACHE, LIBRARY, ROOT


def build_wheel() -> Path:
    sources = [LIBRARY, ROOT / "pyproject.toml", ROOT / "README.md", ROOT / "LICENSE"]
    directory = CACHE / "wheels" / compute_files_digest(*sources)
    if not directory.exists():
        with create_directory_atomically(directory) as (_, output_directory):
            output_directory.mkdir()
            list(WheelBuilder(str(ROOT)).build(directory=str(output_directory)))
    return next(directory.glob("*.whl"))


def publish_wheel(output_directory: Path) -> None:
    """Copy the wheel to wheels/, with the index page that `pip install --find-links` reads."""
    wheel = build_wheel()
    html = (
        '<!doctype html><html lang="en"><meta charset="utf-8"><title>nnprimer</title>'
        '<meta name="viewport" content="width=device-width">'
        f'<main><h1>nnprimer</h1><p><a href="{wheel.name}">{wheel.name}</a></p></main></html>\n'
    )
    write_atomically(output_directory / "wheels" / "index.html", html)
    shutil.copyfile(wheel, output_directory / "wheels" / wheel.name)
