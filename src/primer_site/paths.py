"""The paths of the project."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
DOCS = ROOT / "docs"
FIGURES = DOCS / "figures"
REDIRECTS = DOCS / "redirects.yml"
LIBRARY = ROOT / "src" / "nnprimer"
CREDITS = LIBRARY / "datasets" / "CREDITS.md"
LIVE_PACKAGE = ROOT / "src" / "primer_live"
WEB = ROOT / "src" / "web"
LOGO = WEB / "templates" / "theme" / "assets" / "logo.svg"
PALETTE = WEB / "css" / "palette.css"
CACHE = ROOT / ".cache"


def format_path(path: Path) -> str:
    return path.relative_to(ROOT).as_posix() if path.is_relative_to(ROOT) else str(path)
