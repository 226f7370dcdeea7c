"""The site: rebuilding it beside stock Material, building it from nothing, and each edition."""

import os
import re
import shutil
import sys
import tempfile
from functools import partial
from pathlib import Path

import click
from mkdocs.commands.build import build
from mkdocs.config import load_config
from timing import measure_best_times, print_result

from primer_site import examples
from primer_site.config import load_languages
from primer_site.editions import figure_archive, notebook, offline, png
from primer_site.editions.epub import Epub
from primer_site.editions.pdf import Pdf
from primer_site.files import read_text, write_atomically
from primer_site.parser import syntax
from primer_site.parser.page_parser import load_book
from primer_site.paths import CACHE, DOCS, LIBRARY, ROOT
from primer_site.runtime import third_party

sys.path.append(str(ROOT / "tests"))
from helpers import CHAPTERS, run_python

STOCK = """
site_name: Stock
theme: {name: material}
validation: {links: {anchors: ignore, not_found: ignore}}
plugins: [search, mkdocstrings]
markdown_extensions: [attr_list, pymdownx.superfences, {pymdownx.arithmatex: {generic: true}}]
"""


def convert_to_stock_page(page):
    """The same prose and examples, with no figures to draw or inline."""
    for part in syntax.split_page(page):
        if isinstance(part, str):
            yield part
        elif part.kind == "example":
            yield f"```python\n{examples.load_example(part.name).code}```"
        else:
            yield part.body


def rebuild_sites(config_files, directory):
    """What `mkdocs serve` does after an edit."""
    with click.Context(click.Command("serve")):
        for number, file in enumerate(config_files):
            build(load_config(str(file), site_dir=str(directory / str(number))))


def measure_rebuild(temporary_directory):
    for language in load_languages():
        write_atomically(temporary_directory / language / "mkdocs.yml", STOCK)
        for path in (DOCS / language).glob("*.md"):
            write_atomically(
                temporary_directory / language / "docs" / path.name,
                "".join(convert_to_stock_page(read_text(path))),
            )
    configs = [[ROOT / "mkdocs.yml"], list(temporary_directory.glob("*/mkdocs.yml"))]
    seconds, stock = measure_best_times(
        *(partial(rebuild_sites, c, temporary_directory / "out") for c in configs), round_count=3
    )
    print_result("rebuild, four languages", seconds, stock_material=stock)
    shutil.rmtree(temporary_directory / "out")


def copy_project(copy):
    """Its cache holds only what is downloaded."""
    for name in ("docs", "src", "tests", third_party.fetch_third_party().relative_to(ROOT)):
        shutil.copytree(ROOT / name, copy / name, ignore=shutil.ignore_patterns("node_modules"))
    for name in ("mkdocs.yml", "pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, copy)


def run_in_copy(copy, *arguments, **variables):
    paths = os.pathsep.join([str(copy / "src"), str(copy / "tests" / "benchmarks")])
    process = run_python(*arguments, cwd=copy, PYTHONPATH=paths, **variables)
    assert process.returncode == 0, process.stderr
    print(process.stdout, end="", flush=True)


def print_time(name, action):
    print_result(name, *measure_best_times(action, round_count=1))


def measure_builds(copy):
    for name, quick in [("first build", "1"), ("the same again", "1"), ("every edition", "")]:
        print_time(name, partial(run_in_copy, copy, "-m", "mkdocs", "build", PRIMER_QUICK=quick))


def measure_serve(edit_library=False):
    """Run in a copy, since it may edit the library."""
    serve = partial(rebuild_sites, [ROOT / "mkdocs.yml"], ROOT / "site")
    serve()
    print_time("serve, after an edit to the prose", serve)
    if edit_library:
        module = LIBRARY / "optimizers.py"
        write_atomically(module, read_text(module) + "EDITED = True\n")
        print_time("serve, after an edit to the library", serve)


def measure_editions():
    """Each edition of the English book, with nothing but its figures in the cache."""
    for directory in ("png", "formulas"):
        shutil.rmtree(CACHE / directory, ignore_errors=True)
    english, directory = load_book("en"), ROOT / "site"
    pngs = partial(png.rasterize_figures, english, notebook.PNG_SCALE)
    print_time("notebooks", lambda: notebook.publish_notebooks(english, directory, pngs()))
    print_time("PDF", lambda: Pdf(english).build())
    print_time("EPUB", lambda: Epub(english).build(with_pngs=True))
    print_time("zip of figures", partial(figure_archive.build_archive, english))
    print_time("zip of the site", partial(offline.publish_zip, directory))


def repeat_chapters(copy, repeat_count=10):
    """Repeats every English chapter under new names."""
    nav = read_text(copy / "mkdocs.yml")
    for chapter in CHAPTERS:
        names = [f"{chapter}-{number}.md" for number in range(1, repeat_count)]
        nav = re.sub(rf"- {chapter}\.md", "\n      - ".join([r"\g<0>", *names]), nav)
        for name in names:
            shutil.copy(copy / f"docs/en/{chapter}.md", copy / "docs/en" / name)
    write_atomically(copy / "mkdocs.yml", nav)


def main():
    with tempfile.TemporaryDirectory() as directory:
        measure_rebuild(Path(directory) / "stock")
        copy_project(copy := Path(directory) / "copy")
        measure_builds(copy)
        run_in_copy(copy, "-c", "import website; website.measure_serve(edit_library=True)")
        english = ["-c", "import website; website.measure_serve(); website.measure_editions()"]
        print("English alone")
        run_in_copy(copy, *english, BOOK="docs/en")
        print("English alone, with ten times the chapters")
        repeat_chapters(copy)
        run_in_copy(copy, *english, BOOK="docs/en")
