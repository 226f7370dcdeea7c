"""Builds the site once for all tests, and serves it under a sub-path, as GitHub Pages does."""

import os
import tempfile
from contextlib import ExitStack
from pathlib import Path
from types import SimpleNamespace

import pytest
from filelock import FileLock

from helpers import LANGUAGES, require_languages, skip_or_fail
from http_server import build_site, serve_directory
from primer_site.parser import page_parser

SLOWEST_MODULES = [
    "offline",
    "playground",
    "accessibility",
    "mobile_pages",
    "code_execution",
    "smoke",
    "html_output",
    "build_errors",
    "notebooks",
]


@pytest.hookimpl(optionalhook=True, tryfirst=True)
def pytest_xdist_auto_num_workers(config):
    """Run explicitly named files in one process, which is faster and easier to debug."""
    return 0 if config.args_source == pytest.Config.ArgsSource.ARGS else min(os.cpu_count(), 4)


def pytest_configure(config):
    """Start the server in the main process, which outlives the workers. They inherit its URL."""
    if not hasattr(config, "workerinput"):
        config.add_cleanup((stack := ExitStack()).close)
        root = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        server = stack.enter_context(serve_directory(root))
        os.environ.update(TEST_SITE_URL=server.url, TEST_SITE_DIRECTORY=str(root / "primer"))
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # each worker has one core


def pytest_itemcollected(item):
    if "site" in getattr(item, "fixturenames", ()):
        item.add_marker("slow")


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    """Let one worker build the site while the others run independent tests, then the slowest."""
    slow_paths = {item.path for item in items if item.get_closest_marker("slow")}

    def get_priority(item):
        name = item.path.stem.removeprefix("test_")
        return name != "editions", item.path in slow_paths, name not in SLOWEST_MODULES

    items.sort(key=get_priority)


def pytest_runtest_setup(item):
    if language := hasattr(item, "callspec") and item.callspec.params.get("language"):
        require_languages(language)


def run_once(name, action):
    """Call `action` in the first worker that requests it, and block the others until it ends."""
    marker = Path(os.environ["TEST_SITE_DIRECTORY"]).with_name(name)
    with FileLock(marker.with_suffix(".lock")):
        if not marker.exists():
            action()
            marker.touch()


@pytest.fixture(scope="session")
def figures_drawn():
    run_once("drawn", lambda: page_parser.prerender_figures(LANGUAGES))


@pytest.fixture(scope="session")
def site(request, figures_drawn):
    """The built site, with the attributes `directory` and `url`."""
    directory = Path(os.environ["TEST_SITE_DIRECTORY"])
    site = SimpleNamespace(url=os.environ["TEST_SITE_URL"], directory=directory)
    editions = any(item.path.name == "test_editions.py" for item in request.session.items)
    run_once("built", lambda: build_site(site, editions))
    return site


@pytest.fixture
def runtime(site):
    if not (site.directory / "runtime").exists():
        skip_or_fail("the site was built without the Python runtime, which requires npm")
