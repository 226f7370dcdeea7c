"""The stream that sends a listing's text and pictures to the page."""

import io
import json
import re
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout

import numpy as np

from nnprimer import plot

MAX_CHARACTERS = 20_000
MAX_PICTURES = 24
NON_FINITE_PATTERN = re.compile(r"\b(inf|nan)\b", re.ASCII)


class OutputStream(io.TextIOBase):
    """Encodes output as JSON events, and keeps a CRC-32 `digest` of them even when not visible."""

    send_event: Callable[[str], object]

    def reset(self, visible: bool) -> None:
        self.visible = visible
        self.character_count = self.picture_count = self.digest = 0
        self.has_non_finite = False  # whether inf or nan was printed or plotted

    @contextmanager
    def capture(self) -> Iterator[None]:
        with redirect_stdout(self), redirect_stderr(self), plot.redirect(self.write_picture):
            yield

    def write(self, text: str) -> int:
        if not isinstance(text, str):
            raise TypeError(f"write() argument must be str, not {type(text).__name__}")
        remaining_count = MAX_CHARACTERS - self.character_count
        self.character_count += len(text)
        self.has_non_finite |= bool(NON_FINITE_PATTERN.search(text))
        if text and remaining_count >= 0:
            self._emit_event(text=text[:remaining_count])
            if len(text) > remaining_count:
                self._emit_event(note="capped")
        return len(text)

    def write_picture(self, picture: plot.Picture) -> None:
        self.picture_count += 1
        lines = [mark["at"] for mark in picture.marks if mark["kind"] == "line"]
        if picture.kind == "chart":
            self.has_non_finite |= not all(np.isfinite(points).all() for points in lines)
        if self.picture_count <= MAX_PICTURES:
            self._emit_event(picture=picture.to_data())
        elif self.picture_count == MAX_PICTURES + 1:
            self._emit_event(note="capped_pictures")

    def _emit_event(self, **fields: object) -> None:
        event = json.dumps(fields, allow_nan=False)
        self.digest = zlib.crc32(event.encode(), self.digest)
        if self.visible:
            self.send_event(event)
