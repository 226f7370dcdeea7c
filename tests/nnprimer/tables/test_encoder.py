import json

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nnprimer.tables import TableEncoder, parse_text

FLATS = parse_text(
    "area,share,side\n10坪,45%,north\n?,50%,south\n30坪,10%,\n80坪,20%,north"
).to_table()
ROW = {"area": 20, "share": 0.45, "side": "south"}
VERSION_1 = """{"version": 1, "columns": [
  {"name": "area", "kind": "number", "has_gaps": true, "unit": "坪", "decimal": ".", "median": 30},
  {"name": "share", "kind": "number", "has_gaps": false, "unit": "%", "decimal": ".",
   "median": 0.325},
  {"name": "side", "kind": "text", "has_gaps": true, "categories": ["north", "south"],
   "merge_case": true}]}"""


@pytest.fixture
def encoder():
    return TableEncoder().fit(FLATS)


def test_features_match_hand_calculation(encoder):
    names = ["area", "area is missing", "share", "side=north", "side=south", "side is missing"]
    assert encoder.get_feature_names_out().tolist() == names
    assert encoder.transform(FLATS).tolist() == [
        [10, 0, 0.45, 1, 0, 0],
        [30, 1, 0.5, 0, 1, 0],
        [30, 0, 0.1, 0, 0, 1],
        [80, 0, 0.2, 1, 0, 0],
    ]


def test_median_comes_from_training_rows():
    encoder = TableEncoder().fit(FLATS[[0, 3]][["area"]])
    assert encoder.transform(FLATS).tolist() == [[10], [45], [30], [80]]


@pytest.mark.parametrize(
    ("row", "expected"),
    [
        (ROW, [20, 0, 0.45, 0, 1, 0]),
        ({"side": " South", "share": "45%", "area": "２０坪", "extra": 1}, [20, 0, 0.45, 0, 1, 0]),
        ({"area": "20", "share": "", "side": ""}, [20, 0, 0.325, 0, 0, 1]),
        ({"area": None, "share": np.nan, "side": None}, [30, 1, 0.325, 0, 0, 1]),
    ],
)
def test_single_row(encoder, row, expected):
    assert encoder.transform(row).tolist() == expected
    assert encoder.transform(pd.Series(row)).tolist() == expected
    assert encoder.transform(pd.DataFrame([row])).tolist() == [expected]


def test_row_uses_decimal_mark_of_column():
    encoder = TableEncoder().fit(parse_text("x;y\n1,5;1\n2,25;2").to_table())
    assert encoder.transform({"x": "1,250", "y": "2"}).tolist() == [1.25, 2]


def test_unmerged_categories_stay_distinct():
    table = parse_text("x,gene\n1,AA\n2,Aa", merge_case=False).to_table()
    assert TableEncoder().fit(table).transform({"x": 1, "gene": "Aa"}).tolist() == [1, 0, 1]


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("area", "20m2"),
        ("area", "big"),
        ("area", np.inf),
        ("area", [1]),
        ("share", "45"),
        ("side", ["a"]),
    ],
)
def test_invalid_value_names_column(encoder, name, value):
    with pytest.raises(ValueError, match=f"column '{name}'"):
        encoder.transform(ROW | {name: value})


def test_unknown_category_warns_and_encodes_as_zeros(encoder):
    with pytest.warns(UserWarning, match=r"'side'.*\['east'\].*\['north', 'south'\]"):
        assert encoder.transform(ROW | {"side": "east"})[3:].tolist() == [0, 0, 0]


def test_unseen_na_is_an_unknown_category(encoder):
    with pytest.warns(UserWarning, match=r"unknown categories \['NA'\]"):
        assert encoder.transform(ROW | {"side": "NA"})[3:].tolist() == [0, 0, 0]


def test_percentage_without_percent_sign(encoder):
    with pytest.raises(ValueError, match="as in '45%'"):
        encoder.transform(ROW | {"share": "45"})
    with pytest.warns(UserWarning, match="45 means 4500%"):
        encoder.transform(ROW | {"share": 45})


def test_absent_column_raises(encoder):
    with pytest.raises(ValueError, match=r"lacks the columns \['share'\]"):
        encoder.transform(FLATS.drop("share"))


@pytest.mark.parametrize("cells", [list("abcdefgh"), [np.nan] * 8])
def test_identifier_and_empty_columns_are_skipped(cells):
    with pytest.warns(UserWarning, match="'name' is skipped"):
        encoder = TableEncoder().fit(pd.DataFrame({"name": cells, "x": range(8)}))
    assert encoder.transform({"x": 3}).tolist() == [3]


def test_rejects_unfitted_use_and_arrays(encoder):
    with pytest.raises(ValueError, match="not fitted"):
        TableEncoder().transform(ROW)
    with pytest.raises(ValueError, match="expected a Table"):
        encoder.fit(np.ones((2, 2)))


def test_nullable_and_categorical_dtypes():
    frame = pd.DataFrame(
        {
            "n": pd.array([1, None, 3], "Int64"),
            "flag": pd.array([True, None, False], "boolean"),
            "grade": pd.Categorical([2, 1, 2]),
        }
    )
    encoder = TableEncoder()
    expected = [[1, 0, 0, 1, 0, 0, 1], [2, 1, 0, 0, 1, 1, 0], [3, 0, 1, 0, 0, 0, 1]]
    assert encoder.fit_transform(frame).tolist() == expected
    assert [encoder.transform(row).tolist() for row in frame.to_dict("records")] == expected


def test_version_1_format_is_frozen(encoder):
    assert encoder.to_dict() == json.loads(VERSION_1)
    assert TableEncoder.from_dict(json.loads(VERSION_1)).columns_ == encoder.columns_


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (VERSION_1, "[]"),
        (VERSION_1, '{"version": 1, "columns": []}'),
        (VERSION_1, '{"version": 1, "columns": [7]}'),
        ('"version": 1', '"version": 2'),
        ('"share"', '"area"'),
        ('"text"', '"date"'),
        ('"unit"', '"units"'),
        ('"."', '";"'),
        ("30", "NaN"),
        ("30", "9" * 400),
        ("30", "true"),
        ('"south"', '"north"'),
        ('"south"', "[]"),
    ],
    ids=lambda value: value[:20],
)
def test_from_dict_rejects_invalid_data(old, new):
    with pytest.raises(ValueError, match="encoder"):
        TableEncoder.from_dict(json.loads(VERSION_1.replace(old, new)))


@settings(derandomize=True, deadline=None, max_examples=50)
@given(st.lists(st.tuples(st.none() | st.integers(-99, 99), st.sampled_from("abc")), max_size=9))
def test_matches_pandas_after_json_round_trip(rows):
    frame = pd.DataFrame([(1, "a"), (None, "b"), *rows], columns=["x", "kind"])
    table = parse_text(frame.to_csv(index=False, na_rep="?")).to_table()
    encoder = TableEncoder.from_dict(json.loads(json.dumps(TableEncoder().fit(table).to_dict())))
    x = frame["x"]
    expected = np.column_stack([x.fillna(x.median()), x.isna(), pd.get_dummies(frame["kind"])])
    np.testing.assert_array_equal(encoder.transform(table), expected)
    np.testing.assert_array_equal(encoder.transform(frame), expected)
    np.testing.assert_array_equal([encoder.transform(row) for row in table], expected)
