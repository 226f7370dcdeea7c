"""A progress line for a long fit, shown only on a terminal."""

import sys
import time
from collections.abc import Callable, Generator, Iterable

DISPLAY_DELAY_SECONDS, REFRESH_INTERVAL_SECONDS = 1.0, 0.2


def show_progress[T](items: Iterable[T], describe: Callable[[], str]) -> Generator[T]:
    """Yield `items`, and after a delay print `describe()` between them."""
    if not (sys.stderr and sys.stderr.isatty()):
        yield from items
        return
    next_refresh, line = time.monotonic() + DISPLAY_DELAY_SECONDS, ""
    try:
        for item in items:
            yield item
            if time.monotonic() >= next_refresh:
                line = describe().ljust(len(line))
                print(f"\r{line}", end="", file=sys.stderr, flush=True)
                next_refresh = time.monotonic() + REFRESH_INTERVAL_SECONDS
    finally:
        if line:
            print(f"\r{' ' * len(line)}\r", end="", file=sys.stderr, flush=True)
