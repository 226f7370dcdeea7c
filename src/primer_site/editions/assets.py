"""Publishes the site's scripts and style sheets."""

import shutil
from pathlib import Path

from primer_site.cache import compute_files_digest
from primer_site.paths import WEB


def get_scripts_path() -> str:
    """Return a path that changes with any script, so a page never mixes two deployments."""
    return f"assets/js-{compute_files_digest(WEB / 'js')}"


def publish_assets(output_directory: Path) -> None:
    shutil.copytree(WEB / "js", output_directory / get_scripts_path(), dirs_exist_ok=True)
    shutil.copytree(WEB / "css", output_directory / "assets" / "css", dirs_exist_ok=True)
    shutil.copy(WEB / "offline-worker.js", output_directory)
