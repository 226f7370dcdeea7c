"""Serialises the frames of a live figure for the page's player."""

import json
from typing import Any

from primer_site.errors import BookError

MAX_FRAMES = 200
MAX_CHARACTERS = 2_000_000


def encode_frames(result: Any) -> tuple[dict[str, Any], str]:
    """Return the metadata that the page embeds, and the JSON that it fetches on first use.

    `result` is a list of `(pictures, text)`, or a tuple of that list and the start frame's index.
    """
    frames, start = result if isinstance(result, tuple) else (result, 0)
    if not 2 <= len(frames) <= MAX_FRAMES:
        raise BookError(f"expected 2 to {MAX_FRAMES} frames, got {len(frames)} frame(s)")
    if not -len(frames) <= start < len(frames):
        raise BookError(f"start index {start} is out of range for {len(frames)} frames")

    mark_indices: dict[str, int] = {}  # most marks repeat across frames, so each is stored once

    def encode_picture(picture: Any) -> dict[str, Any]:
        data: dict[str, Any] = picture.to_data()
        marks = map(_to_json, data["marks"])
        return data | {"marks": [mark_indices.setdefault(m, len(mark_indices)) for m in marks]}

    rows = [(row if isinstance(row, list | tuple) else [row], text) for row, text in frames]
    if len({len(row) for row, _ in rows}) > 1:
        raise BookError("all frames must have the same number of pictures")
    encoded = [{"pictures": [*map(encode_picture, row)], "text": text} for row, text in rows]
    content = f'{{"frames":{_to_json(encoded)},"marks":[{",".join(mark_indices)}]}}'
    if len(content) > MAX_CHARACTERS:
        raise BookError(f"the frames take {len(content):,} characters; at most {MAX_CHARACTERS:,}")
    return {"kind": "frames", "count": len(frames), "start": int(start) % len(frames)}, content


def _to_json(data: Any) -> str:
    return json.dumps(data, ensure_ascii=False, allow_nan=False, separators=(",", ":"))
