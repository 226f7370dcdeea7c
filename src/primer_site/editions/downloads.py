"""Builds, caches and publishes each language's PDF, EPUB and figure archive."""

import operator
import os
import re
import shutil
import subprocess
from collections.abc import Callable, Collection
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from pathlib import Path

from primer_site.cache import compute_digest, compute_files_digest
from primer_site.config import MKDOCS_CONFIG, load_languages
from primer_site.editions.document import TEMPLATE_DIRECTORY
from primer_site.editions.epub import Epub
from primer_site.editions.figure_archive import build_archive
from primer_site.files import write_atomically
from primer_site.parser.blocks import Book
from primer_site.paths import CACHE, LIBRARY, LOGO, PALETTE, ROOT
lazy from primer_site.editions.pdf import Pdf

PDF, EPUB, FIGURE_ARCHIVE = ".pdf", ".epub", "-figures.zip"
MAX_CACHED_VERSIONS = 4  # of each download
BUILD_INPUTS = [  # in addition to the parsed book
    *(Path(__file__).parents[1], LIBRARY, TEMPLATE_DIRECTORY),
    *(ROOT / "LICENSE", ROOT / "pyproject.toml", MKDOCS_CONFIG, LOGO, PALETTE),
]


def get_path(language: str, suffix: str) -> str:
    """Return a download's path, relative to the site's root."""
    return f"editions/perceptron-primer-{language}{suffix}"


@cache
def find_fonts() -> dict[str, list[str]]:
    """Return the installed fonts by language. Every PDF needs all languages, for its glossary."""
    if not shutil.which("fc-list"):  # Windows and macOS include fonts for every script
        return {}
    fonts = {}
    for code, language in load_languages().items():
        command = ["fc-list", f":lang={language['theme']}", "family"]
        fonts[code] = sorted(subprocess.check_output(command, text=True).splitlines())
    return fonts


def replace_unavailable_links(markdown: str, book: Book, available_paths: Collection[str]) -> str:
    """Replace each link to a download that this build omits by a notice."""

    def replace_link(link: re.Match[str]) -> str:
        notice: str = book.strings["volume"]["not_built"]
        return link[0] if link[2] in available_paths else notice.format(text=link[1])

    pattern = rf"\[([^]]*)\]\({re.escape(book.root_url)}(editions/[^)]*)\)"
    return re.sub(pattern, replace_link, markdown)


def publish_downloads(
    books: list[Book], output_directory: Path, requested_paths: Collection[str]
) -> None:
    inputs_digest = compute_files_digest(*BUILD_INPUTS)
    builders: dict[Path, Callable[[], bytes]] = {}
    cache_paths = {}
    for book in books:
        paths = {suffix: get_path(book.language, suffix) for suffix in (PDF, FIGURE_ARCHIVE, EPUB)}
        paths = {suffix: path for suffix, path in paths.items() if path in requested_paths}
        content = repr([book.pages, book.strings, book.url, book.root_url])
        key = compute_digest(inputs_digest, content, *paths, repr(find_fonts()))
        for suffix, path in paths.items():
            cache_path = cache_paths[path] = CACHE / path / key
            if not cache_path.exists():
                builders[cache_path] = _create_builder(book, suffix, FIGURE_ARCHIVE in paths)
    with ThreadPoolExecutor(min(os.cpu_count() or 1, 4)) as pool:  # Chromium does most of the work
        results = pool.map(operator.call, builders.values())
        for cache_path, result in zip(builders, results, strict=True):
            write_atomically(cache_path, result)
    for path, cache_path in cache_paths.items():
        write_atomically(output_directory / path, cache_path.read_bytes())
        _evict_old_versions(cache_path)


def _create_builder(book: Book, suffix: str, with_pngs: bool) -> Callable[[], bytes]:
    """Render the HTML, which is not thread-safe, and return the remaining work as a function."""
    if suffix == PDF:
        return Pdf(book).build
    if suffix == EPUB:
        return partial(Epub(book).build, with_pngs)
    return partial(build_archive, book)


def _evict_old_versions(current: Path) -> None:
    current.touch()
    versions = sorted(current.parent.glob("[!.]*"), key=lambda path: -path.stat().st_mtime)
    for path in versions[MAX_CACHED_VERSIONS:]:
        path.unlink(missing_ok=True)
