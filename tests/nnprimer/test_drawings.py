import json
from pathlib import Path

import numpy as np
import pytest

from nnprimer import datasets
from nnprimer.datasets import drawings as drawings_module

SAMPLE_PATH = Path(__file__).with_name("drawings-version-1.json")
SAMPLE = json.loads(SAMPLE_PATH.read_bytes())


def test_version_1_is_read_whole():
    strokes, labels = datasets.load_drawings(SAMPLE_PATH, raw=True)
    assert labels.tolist() == ["十", "<b>1</b>", "十"]
    for drawing, record in zip(strokes, SAMPLE["drawings"], strict=True):
        assert [stroke.tolist() for stroke in drawing] == record["strokes"]
    points = datasets.load_drawings(SAMPLE_PATH)[0]
    assert np.array_equal(points[0], datasets.resample_strokes(strokes[0]))


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"version": 2}, "upgrade nnprimer"),
        ({"format": "nnprimer.model"}, "not a drawings file: use Classifier.load"),
        ({"drawings": None}, 'a list of "drawings"'),
        ({"drawings": []}, "no drawings yet"),
        ({"drawings": SAMPLE["drawings"] * 667}, "2,001 drawings"),
        ({"drawings": [3]}, "drawing 1 is damaged"),
        ({"classes": [1]}, "list of names"),
        ({"classes": ["十"]}, 'drawing 2 is damaged: expected a "label"'),
        ({"classes": list("abcdefghijklmnopqrstu")}, "21 classes"),
        *(
            ({"drawings": [{"label": "十", "strokes": strokes}]}, "1 is damaged: strokes must")
            for strokes in (None, [], [[]], [[1, 2]], [[[1, None]]], [[[1, 10**400]]], [[[1]]])
        ),
    ],
)
def test_invalid_file_is_rejected_with_cause(tmp_path, changes, message):
    path = tmp_path / "drawings.json"
    path.write_text(json.dumps(SAMPLE | changes))
    with pytest.raises(ValueError, match=f"cannot load .*drawings.json: .*{message}"):
        datasets.load_drawings(path)


def test_oversized_file_is_rejected(monkeypatch):
    monkeypatch.setattr(drawings_module, "MAX_FILE_BYTES", 100)
    with pytest.raises(ValueError, match="the limit is 100"):
        datasets.load_drawings(SAMPLE_PATH)


def test_resampling_is_uniform_within_each_stroke():
    points = datasets.resample_strokes([[[0, 0], [1, 0], [30, 0]], [[0, 10], [0, 12]]])
    assert points.tolist() == [*([x, 0] for x in range(31)), [0, 10], [0, 11], [0, 12]]


def test_resampling_limits_point_count():
    strokes = np.random.default_rng(0).uniform(0, 600, (1, 5000, 2))
    assert len(datasets.resample_strokes(strokes)) <= drawings_module.MAX_POINTS + 2
