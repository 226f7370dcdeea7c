"""Combines the third-party runtime with the project's own packages and worker scripts."""

import shutil
from pathlib import Path
from typing import NamedTuple

from primer_site.cache import compute_digest, compute_files_digest, create_directory_atomically
from primer_site.paths import CACHE, LIBRARY, LIVE_PACKAGE, WEB
from primer_site.runtime.packing import pack_tree, write_asset
from primer_site.runtime.third_party import SITE_PACKAGES_PATH, fetch_third_party
from primer_site.runtime.tools import precompile_tree

PACKAGES = [LIBRARY, LIVE_PACKAGE]
WORKER_SCRIPTS = WEB / "js" / "worker"  # cached with the runtime, so that it can start offline
ON_DEMAND_GLOB = "mnist-*"  # data files that are fetched when code opens them


class RuntimeBundle(NamedTuple):
    third_party_directory: Path
    project_directory: Path

    @property
    def served_directories(self) -> list[Path]:
        return [self.third_party_directory / "served", self.project_directory]

    def publish(self, output_directory: Path) -> None:
        for directory in self.served_directories:
            shutil.copytree(directory, output_directory / "runtime", dirs_exist_ok=True)


def build_bundle(precompile: bool) -> RuntimeBundle:
    """Build or reuse the runtime. With `precompile`, it builds more slowly but starts faster."""
    third_party = fetch_third_party()
    sources_digest = compute_files_digest(*PACKAGES, WORKER_SCRIPTS, Path(__file__))
    target = CACHE / "runtime" / compute_digest(third_party.name, sources_digest, str(precompile))
    if not target.exists():
        with create_directory_atomically(target) as (tree, output_directory):
            ignore = shutil.ignore_patterns("__pycache__", ON_DEMAND_GLOB)
            for package in PACKAGES:
                shutil.copytree(package, tree / SITE_PACKAGES_PATH / package.name, ignore=ignore)
            if precompile:
                precompile_tree(third_party / "stock", tree)
            write_asset(output_directory, "book.pack", pack_tree(tree))
            for path in WORKER_SCRIPTS.iterdir():
                write_asset(output_directory, path.name, path.read_bytes())
            for path in LIBRARY.rglob(ON_DEMAND_GLOB):
                write_asset(output_directory, path.name, path.read_bytes(), compress=False)
    return RuntimeBundle(third_party, target)
