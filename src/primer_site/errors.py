"""The build's exceptions."""

from collections.abc import Iterator
from contextlib import contextmanager


class BookError(Exception):
    """An error that stops the build. The message names the file or command at fault."""


class MissingToolError(Exception):
    """An optional program is not installed, so the build omits the outputs that need it."""


@contextmanager
def add_error_context(location: object) -> Iterator[None]:
    """Prefix the message of any BookError with `location`."""
    try:
        yield
    except BookError as error:
        raise BookError(f"{location}: {error}") from error
