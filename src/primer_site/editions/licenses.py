"""Collects the licences of everything that the site redistributes, for the notices page."""

import zipfile
from importlib.metadata import distribution
from pathlib import Path
from typing import Any

from primer_site.editions import markup
from primer_site.files import read_text, read_yaml
from primer_site.paths import CREDITS, ROOT, WEB
from primer_site.runtime.bundle import RuntimeBundle

LICENSES = WEB / "licenses"


def collect_notices(runtime: RuntimeBundle | None) -> dict[str, Any]:
    """Return the book's licence, the data credits as HTML, and the third-party notices by group."""
    groups = {
        group: [
            {**item, "text": "\n\n".join(_read_license(file, runtime) for file in item["files"])}
            for item in components
        ]
        for group, components in read_yaml(LICENSES / "notices.yml").items()
        if runtime or group != "python"
    }
    credits = read_text(CREDITS).partition("\n")[2]
    return {"own": read_text(ROOT / "LICENSE"), "data": markup.to_html(credits), "groups": groups}


def _read_license(specifier: str, runtime: RuntimeBundle | None) -> str:
    match specifier.split(": "):
        case ["runtime", "editor"] if runtime:
            return read_text(runtime.third_party_directory / "editor-licenses.txt")
        case ["runtime", package] if runtime:
            (path,) = runtime.third_party_directory.glob(f"stock/{package}-*.whl")
            with zipfile.ZipFile(path) as wheel:
                return "\n\n".join(
                    f"{name.partition('/licenses/')[2]}\n\n{wheel.read(name).decode()}"
                    for name in sorted(wheel.namelist())
                    if "/licenses/" in name and not name.endswith("/")
                )
        case [package, pattern]:
            return read_text(next(Path(str(distribution(package).locate_file(""))).glob(pattern)))
    return read_text(LICENSES / specifier)
