"""A job is one call of a function in docs/figures. Its cache key covers all of its inputs."""

import json
import re
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Literal, NamedTuple

from primer_site import examples
from primer_site.cache import compute_digest, compute_files_digest
from primer_site.errors import BookError
from primer_site.figures.source_slicer import slice_source
from primer_site.files import read_text
from primer_site.paths import CACHE, FIGURES, LIBRARY, LIVE_PACKAGE, PALETTE, format_path

EXAMPLE_CALL = re.compile(r'\bget_example_variables\("([\w.-]+)"\)')
IMPORT_LINE = re.compile(r"^ *(?:from (\S+)|import (.+))", re.MULTILINE)

type ResultType = Literal["picture", "data", "frames"]

# For each value of a figure's `live` option: the function to call, and what it returns.
LIVE_KINDS: dict[str, tuple[str, ResultType]] = {
    "frames": ("{figure}_frames", "frames"),
    "perceptron": ("live.create_perceptron_state", "data"),
    "rule": ("live.create_rule_state", "data"),
    "xor": ("live.create_xor_state", "data"),
}


class Job(NamedTuple):
    module_path: Path
    function_name: str
    arguments: tuple[tuple[str, str], ...]
    result_type: ResultType
    source: str  # the statements of the module that the function needs
    example_names: tuple[str, ...]  # the examples whose variables it reads
    key: str

    @property
    def result_path(self) -> Path:
        return CACHE / "figures" / f"{self.key}.json"


def create_job(name: str, arguments: dict[str, str], result_type: ResultType = "picture") -> Job:
    """Create the job that calls `name`, written as CHAPTER.FUNCTION, with keyword `arguments`."""
    chapter, _, function_name = name.replace("-", "_").partition(".")
    path, items = FIGURES / f"{chapter}.py", tuple(arguments.items())
    try:
        source = slice_source(read_text(path), function_name)
        example_names, source_digest = _resolve_dependencies(source)
    except (SyntaxError, BookError) as error:
        raise BookError(f"{format_path(path)}: {error}") from None
    call = json.dumps([function_name, sorted(items), result_type])
    key = compute_digest(call, source_digest, compute_environment_digest())
    return Job(path, function_name, items, result_type, source, example_names, key)


def create_live_job(kind: str, figure_name: str, arguments: dict[str, str]) -> Job:
    if kind not in LIVE_KINDS:
        raise BookError(f"unknown live kind {kind!r}: expected one of {', '.join(LIVE_KINDS)}")
    name, result_type = LIVE_KINDS[kind]
    return create_job(name.format(figure=figure_name), arguments, result_type)


def clear_caches() -> None:
    """Discard the memoised digests. Call this before each build in a long-running process."""
    compute_environment_digest.cache_clear()
    _resolve_dependencies.cache_clear()


@cache
def compute_environment_digest() -> str:
    """Hash the inputs that all jobs share: the library, the renderer and the palette."""
    files_digest = compute_files_digest(LIBRARY, Path(__file__).parent, PALETTE)
    return compute_digest(files_digest, *map(version, ("matplotlib", "numpy", "pillow")))


@cache
def _resolve_dependencies(source: str) -> tuple[tuple[str, ...], str]:
    """Return the examples that `source` reads, and a digest of it, of them and of its imports."""
    sources = [source]
    for code in sources:  # grows, to follow imports transitively
        imported = re.findall(r"\w+", " ".join(map("".join, IMPORT_LINE.findall(code))))
        for path in (FIGURES / f"{name}.py" for name in imported):
            if path.exists() and read_text(path) not in sources:
                sources.append(read_text(path))
    example_names = tuple(EXAMPLE_CALL.findall("\n".join(sources)))
    for name in example_names:
        sources += (section.code for section in examples.load_with_prerequisites(name))
    if any(LIVE_PACKAGE.name in code for code in sources):
        sources.append(compute_files_digest(LIVE_PACKAGE))
    return example_names, compute_digest(*sources)
