import os
import re

import nbformat
import pytest
from nbclient import NotebookClient

from helpers import CHAPTERS, LANGUAGES, get_page_path
from primer_site import examples
from primer_site.config import load_strings
from primer_site.editions import chromium
from primer_site.parser import blocks
from primer_site.parser.page_parser import PageParser


def read_notebook(site, language, chapter, suffix=""):
    path = site.directory / get_page_path(language, chapter) / f"{chapter}{suffix}.ipynb"
    return nbformat.read(path, as_version=4)


def find_cells(notebook, tag, cell_type="code"):
    cells = (cell for cell in notebook.cells if cell.cell_type == cell_type)
    return [cell for cell in cells if tag in cell.metadata.get("tags", [])]


def find_blocks(language, chapter, block_type):
    page = PageParser(language).parse_page(chapter)
    return [block for block in page.blocks if isinstance(block, block_type)]


@pytest.mark.parametrize("chapter", CHAPTERS)
@pytest.mark.parametrize("language", LANGUAGES)
def test_notebook_is_valid_complete_and_free_of_book_syntax(site, language, chapter):
    notebook = read_notebook(site, language, chapter)
    nbformat.validate(notebook)
    assert f"--find-links {site.url}wheels/ nnprimer" in notebook.cells[0].source
    text = "\n".join(cell.source for cell in notebook.cells if cell.cell_type == "markdown")
    subtype = "png" if chromium.find_executable() else r"svg\+xml"  # Colab shows no SVG
    text = re.sub(rf"\(data:image/{subtype};base64,[\w+/=]+\)", "(https://picture)", text)
    assert not re.findall(r"///|\{#|\{ \.|\{\{ |\]\((?!http)\S*\.md|\]\(#|description:", text)
    pictures = find_blocks(language, chapter, blocks.Figure | blocks.Pad)
    assert text.count("(https://picture)") == len(pictures)

    sources = [cell.source for cell in notebook.cells]
    for example in find_blocks(language, chapter, blocks.Example):
        earlier = sources[: sources.index(example.code.strip())]
        installs = " ".join(line for line in earlier if line.startswith("%pip"))
        assert set(example.needs) <= set(installs.split()), example.name


@pytest.mark.parametrize("chapter", CHAPTERS)
def test_unsolved_notebook_omits_only_solutions(site, chapter):
    complete, unsolved = (
        read_notebook(site, "en", chapter, suffix) for suffix in ("", "-no-solutions")
    )
    nbformat.validate(unsolved)
    retained = [cell.source for cell in unsolved.cells]
    omitted = [cell.source for cell in complete.cells if cell.source not in retained]
    exercises = find_blocks("en", chapter, blocks.Exercise | blocks.Pencil)
    assert omitted == [cell.source for cell in find_cells(complete, "solution", "markdown")]
    assert len(omitted) == len(exercises) == len(find_cells(unsolved, "exercise", "markdown"))
    for exercise in find_blocks("en", chapter, blocks.Exercise):
        assert exercise.solution.strip() in "".join(omitted)


@pytest.fixture(scope="module")
def pip_target(tmp_path_factory):
    """Shared by all notebooks, so that only the first one has to install the wheel."""
    return tmp_path_factory.mktemp("pip_target")


@pytest.mark.filterwarnings("ignore:Proactor event loop")  # raised by ZeroMQ on Windows
@pytest.mark.parametrize("chapter", CHAPTERS)
def test_notebook_runs_with_published_wheel(site, pip_target, tmp_path, monkeypatch, chapter):
    language = LANGUAGES[CHAPTERS.index(chapter) % len(LANGUAGES)]
    notebook = read_notebook(site, language, chapter)
    # The first cell installs into a temporary directory instead of this environment.
    monkeypatch.setenv("PIP_TARGET", str(pip_target))
    monkeypatch.setenv("PYTHONPATH", str(pip_target))
    monkeypatch.delenv("MPLBACKEND", raising=False)
    wheel_install, *other_installs = find_cells(notebook, "install")
    wheel_install.source = (
        "" if any(pip_target.iterdir()) else wheel_install.source.splitlines()[-1]
    )
    sections = examples.load_examples(chapter).values()
    pairs = list(zip(find_cells(notebook, "example"), sections, strict=True))
    skipped_cells = [cell for cell, section in pairs if section.find_missing_packages()]
    for cell in [*other_installs, *skipped_cells]:
        cell.source = ""
    exercises = find_blocks(language, chapter, blocks.Exercise)
    for cell, exercise in zip(find_cells(notebook, "exercise"), exercises, strict=True):
        assert cell.source == exercise.starter.strip()
        cell.source = exercise.solution
    notebook.cells.append(nbformat.v4.new_code_cell("import nnprimer; print(nnprimer.__file__)"))

    kernel = os.environ.get("NOTEBOOK_KERNEL", "python3")
    resources = {"metadata": {"path": tmp_path}}
    NotebookClient(notebook, timeout=300, kernel_name=kernel, resources=resources).execute()
    for cell, section in pairs:
        if not section.find_missing_packages():
            comparison = get_stdout(cell), section.output, section.tolerance
            assert examples.matches_expected_output(*comparison), section.name
            has_image = any("image/png" in out.get("data", {}) for out in cell.outputs)
            assert has_image or ".show()" not in cell.source, section.name
    check_outputs = [get_stdout(cell) for cell in find_cells(notebook, "check")[1:]]
    assert check_outputs == [load_strings(language)["feedback"]["right"] + "\n"] * len(exercises)
    assert get_stdout(notebook.cells[-1]).startswith(str(pip_target))


def get_stdout(cell):
    return "".join(out.text for out in cell.outputs if out.get("name") == "stdout")
