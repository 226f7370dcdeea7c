"""Offline use: the web app manifest, the file list for "Save for offline", and the site's zip."""

import hashlib
import json
import shutil
import zipfile
from collections.abc import Iterable, Iterator
from pathlib import Path

from primer_site.config import load_languages
from primer_site.editions import png
from primer_site.files import read_text, write_atomically
from primer_site.parser.blocks import Book
from primer_site.paths import LOGO

FILE_LIST, FILE_LIST_VERSION = "offline.json", 1  # browsers store this file
ZIP_PATH = "editions/perceptron-primer-site.zip"
ICON_PATHS = {192: "assets/logo-192.png", 512: "assets/logo-512.png"}

# No page depends on the downloads, which are many times larger than the rest of the site.
DOWNLOAD_DIRECTORIES = ("editions", "wheels")
EXCLUDED = ("*.ipynb", "sitemap.*", "objects.inv", "404.html", "offline-worker.js", FILE_LIST)


def publish_web_manifest(book: Book, output_directory: Path, with_pngs: bool) -> None:
    icons = [{"src": "assets/logo.svg", "sizes": "any", "type": "image/svg+xml"}]
    for size, path in ICON_PATHS.items() if with_pngs else ():
        logo = read_text(LOGO).replace("<svg ", f'<svg width="{size}" height="{size}" ')
        shutil.copyfile(png.rasterize_svgs([logo])[0], output_directory / path)
        icons.append({"src": path, "sizes": f"{size}x{size}", "type": "image/png"})
    manifest = {
        "name": book.strings["site"]["name"],
        "description": book.strings["site"]["description"],
        "lang": book.language,
        "start_url": "./",
        "scope": "./",
        "display": "minimal-ui",  # retains the back button and the URL
        "background_color": "#ffffff",
        "icons": icons,
    }
    text = json.dumps(manifest, ensure_ascii=False)
    write_atomically(output_directory / "manifest.webmanifest", text)


def publish_file_list(language_directory: Path, site_directory: Path) -> None:
    """List one language's files and the runtime, each with a prefix's SHA-256 and length.

    The prefix is the whole file, except in HTML, where it ends before </body>: `mkdocs serve` and
    some hosts inject a script there.
    """
    excluded_directories = [*DOWNLOAD_DIRECTORIES, *load_languages(), "runtime"]
    language_files = _iter_files(language_directory, exclude=excluded_directories)
    files = {}
    for path in [*language_files, *_iter_files(site_directory / "runtime")]:
        if not any(map(path.match, EXCLUDED)):
            content = path.read_bytes()
            prefix = content.rpartition(b"</body>")[0] if path.suffix == ".html" else content
            name = path.relative_to(language_directory, walk_up=True).as_posix()
            files[name] = [hashlib.sha256(prefix).hexdigest(), len(prefix)]
    text = json.dumps({"format": FILE_LIST_VERSION, "files": files}, separators=(",", ":"))
    write_atomically(language_directory / FILE_LIST, text)


def publish_zip(site_directory: Path) -> None:
    """Archive all languages, to be extracted and served with `python -m http.server`."""
    (zip_path := site_directory / ZIP_PATH).parent.mkdir(exist_ok=True)
    with zipfile.ZipFile(zip_path, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for path in _iter_files(site_directory, exclude=["editions"]):
            archive.write(path, path.relative_to(site_directory))


def _iter_files(directory: Path, exclude: Iterable[str] = ()) -> Iterator[Path]:
    for child in sorted(set(directory.glob("*")) - {directory / name for name in exclude}):
        yield from [child] if child.is_file() else _iter_files(child)
