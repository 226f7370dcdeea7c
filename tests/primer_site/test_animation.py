import json

import pytest

from nnprimer import plot
from primer_site.errors import BookError
from primer_site.figures import animation


def create_frame(height):
    return plot.Picture((0, 1, 0, 9)).line([[0, 0], [1, 1]]).points([[0, height]]), f"at {height}"


def test_repeated_mark_is_stored_once():
    metadata, text = animation.encode_frames(
        ([create_frame(1), create_frame(2), create_frame(1)], -1)
    )
    content = json.loads(text)
    assert metadata == {"kind": "frames", "count": 3, "start": 2}
    assert [f["pictures"][0]["marks"] for f in content["frames"]] == [[0, 1], [0, 2], [0, 1]]
    assert (content["frames"][1]["text"], content["marks"][2]["at"]) == ("at 2", [[0, 2]])


@pytest.mark.parametrize(
    ("result", "message"),
    [
        ([create_frame(1)], "1 frame"),
        (([create_frame(1), create_frame(2)], 2), "start index 2"),
        ([create_frame(1), ([plot.Picture()] * 2, "")], "number of pictures"),
    ],
)
def test_invalid_frames_are_rejected(result, message):
    with pytest.raises(BookError, match=message):
        animation.encode_frames(result)
