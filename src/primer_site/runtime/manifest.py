"""The runtime's manifest. Each page embeds it, so files of different versions never mix."""

import re
from typing import Any

from primer_site.config import load_redirects
from primer_site.paths import LIBRARY
from primer_site.runtime.bundle import ON_DEMAND_GLOB, RuntimeBundle
from primer_site.runtime.third_party import CHARDET_ARCHIVE, SITE_PACKAGES_PATH, STDLIB_PATH

LISTING_ANCHOR = re.compile(r"\.md#(example|exercise)-")


def create_manifest(bundle: RuntimeBundle) -> dict[str, Any]:
    files = {
        path.name.removesuffix(".z"): {
            "path": path.relative_to(directory).as_posix(),
            "size": path.stat().st_size,
        }
        for directory in bundle.served_directories
        for path in sorted(directory.glob("*/*"))
    }
    on_demand = {
        path.name: f"/{SITE_PACKAGES_PATH}/{path.relative_to(LIBRARY.parent).as_posix()}"
        for path in sorted(LIBRARY.rglob(ON_DEMAND_GLOB))
    }
    on_demand[CHARDET_ARCHIVE] = f"/{SITE_PACKAGES_PATH}/{CHARDET_ARCHIVE}"
    renamed = get_renamed_listings()
    return {"files": files, "onDemand": on_demand, "stdlib": f"/{STDLIB_PATH}", "moved": renamed}


def get_renamed_listings() -> dict[str, str]:
    """Map the old storage key of each redirected example or exercise to its new key."""
    return {
        _get_storage_key(old): _get_storage_key(new)
        for old, new in load_redirects().items()
        if LISTING_ANCHOR.search(old)
    }


def _get_storage_key(target: str) -> str:
    page, kind, slug = LISTING_ANCHOR.split(target)
    return f"{page}.{slug}" if kind == "example" else f"exercise.{page}.{slug}"
