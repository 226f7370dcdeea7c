"""Runs the jobs of docs/figures in parallel, and caches their results."""

import gc
import json
import multiprocessing
import os
import sys
import traceback
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import lru_cache, partial
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

from primer_site.errors import BookError
from primer_site.figures import animation, figure_jobs, svg
from primer_site.figures.figure_jobs import Job
from primer_site.files import read_text, write_atomically
from primer_site.paths import FIGURES, format_path
lazy from primer_site.figures.example_runner import run_example
lazy from primer_site.figures.figure_renderer import render_panels

MAX_WORKERS = 8


class RenderedFigure(NamedTuple):
    groups: list[list[str]]  # themed SVG panels; the panels of a group stay on one row
    width: float  # of the widest group, in points
    svg_path: Path  # all the panels as one standalone file


def load_figure(job: Job) -> RenderedFigure:
    groups, width = load_result(job)
    return RenderedFigure(groups, width, job.result_path.with_suffix(".svg"))


def load_result(job: Job) -> Any:
    return json.loads(read_text(ensure_cached(job)))


def ensure_cached(job: Job) -> Path:
    """Return the path of the job's JSON result, running the job on a cache miss."""
    if job.result_path.exists():
        return job.result_path
    try:
        result = _run_job(job)
    except Exception as error:
        raise BookError(_describe_error(job, error)) from error
    text = json.dumps(
        result, default=lambda array: array.tolist(), ensure_ascii=False, separators=(",", ":")
    )
    write_atomically(job.result_path, text)
    return job.result_path


def run_uncached_jobs(locations: dict[Job, str]) -> None:
    """Run the uncached jobs in `locations`, which maps each to its location for error messages.

    The workers are spawned, so that they import the current library under `mkdocs serve`.
    """
    uncached = [job for job in locations if not job.result_path.exists()]
    if not uncached:
        return
    batches: dict[tuple[Path, str], dict[Job, str]] = defaultdict(dict)
    # Jobs that run examples are the slowest, so they start first and share one process per chapter.
    for job in sorted(uncached, key=lambda job: not job.example_names):
        batch_name = "" if job.example_names else job.function_name
        batches[job.module_path, batch_name][job] = locations[job]
    worker_count = min(len(batches), os.cpu_count() or 1, MAX_WORKERS)
    context = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(worker_count, context, _initialize_worker) as pool:
        errors = [error for error in pool.map(_run_batch, batches.values()) if error]
    # A file that was edited meanwhile may have put a new result under an old key.
    figure_jobs.clear_caches()
    for job in uncached:
        name = f"{job.module_path.stem}.{job.function_name}"
        if figure_jobs.create_job(name, dict(job.arguments), job.result_type) != job:
            job.result_path.unlink(missing_ok=True)
            errors = ["the figures' sources changed during the build: build again"]
    if errors:
        raise BookError("\n".join(errors))


def _initialize_worker() -> None:
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # there is one worker per core
    gc.set_threshold(100_000)  # Matplotlib's allocation rate would trigger constant collections


def _run_batch(locations: dict[Job, str]) -> str | None:
    """Run jobs until one fails, and return its error message."""
    for job, location in locations.items():
        try:
            ensure_cached(job)
        except BookError as error:
            return f"{location}: {error}"
    return None


def _run_job(job: Job) -> Any:
    if str(FIGURES) not in sys.path:
        sys.path.append(str(FIGURES))
    helpers: Any = import_module("figure_helpers")
    helpers.run_example = partial(run_example, declared_names=job.example_names)
    function = _execute_source(job.source)[job.function_name]
    if job.result_type == "data":
        return function(**dict(job.arguments))  # not unescaped: a table may hold TeX, as in \nabla
    arguments = {name: text.replace(r"\n", "\n") for name, text in job.arguments}
    if job.result_type == "frames":
        return animation.encode_frames(function(**arguments))
    groups = render_panels(partial(function, **arguments))
    write_atomically(job.result_path.with_suffix(".svg"), svg.combine_panels(groups))
    themed_groups = [
        [svg.apply_theme(panel, f"f{job.key[:5]}{i}{j}") for j, panel in enumerate(group)]
        for i, group in enumerate(groups)
    ]
    return themed_groups, max(sum(svg.get_size(panel)[0] for panel in group) for group in groups)


@lru_cache(maxsize=1)  # so that all languages share a model trained under `functools.cache`
def _execute_source(source: str) -> dict[str, Any]:
    namespace: dict[str, Any] = {}
    exec(compile(source, "figure", "exec"), namespace)
    return namespace


def _describe_error(job: Job, error: Exception) -> str:
    frames = traceback.extract_tb(error.__traceback__)
    line_numbers = [frame.lineno or 1 for frame in frames if frame.filename == "figure"]
    location = f"{format_path(job.module_path)}, {job.function_name}()"
    if line_numbers:
        location += f" at '{job.source.splitlines()[line_numbers[-1] - 1].strip()}'"
    error_type = "" if isinstance(error, BookError) else f"{type(error).__name__}: "
    return f"{location}: {error_type}{error}"
