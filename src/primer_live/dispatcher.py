"""The Web Worker's entry points. Requests, replies and output events are JSON strings."""

import gc
import io
import json
import sys
import warnings
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module

from primer_live.runner import execution, packages

# Handler name -> module that defines `handle_request(request)`. Each is imported on first use.
HANDLERS = {
    "run": "primer_live.runner.execution",
    "playground": "primer_live.playground",
    "pad": "primer_live.pad.digit_recognizer",
    "saved_model": "primer_live.saved_model",
}
# Only some runs need these, so the worker imports them when it is idle.
PRELOADED_MODULES = ["random", "numpy.random", "numpy.ma", "primer_live.checks", "traceback"]


def initialize_runner(send_event: Callable[[str], object]) -> None:
    sys.modules["__main__"] = execution.main_module
    execution.output.send_event = send_event
    warnings.formatwarning = execution.format_warning
    packages.adapt_packages()


def preload_modules() -> None:
    for name in PRELOADED_MODULES:
        import_module(name)


def flush_open_files() -> None:
    """Flush the files that user code has left open, as Python does at exit."""
    for value in gc.get_objects():
        if issubclass(type(value), (io.TextIOWrapper, io.BufferedWriter, io.BufferedRandom)):
            with suppress(OSError, ValueError):  # it is closed or detached
                value.flush()


def handle_request(handler: str, request: str) -> str:
    reply = import_module(HANDLERS[handler]).handle_request(json.loads(request))
    return json.dumps(reply, allow_nan=False)
