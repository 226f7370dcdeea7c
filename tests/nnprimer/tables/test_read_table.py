import subprocess
import sys
import zipfile
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nnprimer import datasets
from nnprimer.tables import parse_text, read_table

DATA = Path(__file__).with_name("data")
PETS = parse_text("age,mass,kind\n3,4.5,cat\n5,?,dog\n9,6,cat\n2,8,dog").to_table()


def assert_equals_frame(table, frame):
    assert table.shape == frame.shape
    for name, (_, series) in zip(table.column_names, frame.items(), strict=True):
        np.testing.assert_equal(table[name].tolist(), series.tolist())


@pytest.mark.parametrize(
    ("filename", "pandas_options"),
    [
        ("weather-cp932.csv", {"encoding": "cp932", "skiprows": 5, "header": None}),
        ("marks-gbk.csv", {"encoding": "gbk"}),
        ("flats-big5.csv", {"encoding": "big5", "converters": {0: lambda s: float(s[:-1])}}),
        ("engines.data", {"sep": r"\s+", "header": None}),
    ],
)
def test_sample_files_match_pandas(filename, pandas_options):
    frame = pd.read_csv(DATA / filename, na_values=["--", "?"], **pandas_options)
    assert_equals_frame(read_table(DATA / filename), frame)


def test_summary_shows_types_gaps_encoding_and_excluded_rows():
    assert str(read_table(DATA / "weather-cp932.csv").drop("天気 品質")).splitlines() == [
        "20 rows, 8 columns",
        "encoding: cp932",
        "header: row 4",
        "columns:",
        "  年月日: text, 20 values",
        "  気温(℃): number",
        "  気温(℃) 品質: number, constant",
        "  気温(℃) 番号: number, constant",
        "  雨量(mm): number, 15 gaps",
        "  雨量(mm) 品質: number, constant",
        "  雨量(mm) 番号: number, constant",
        "  天気: text, 3 values",
        "left out:",
        "  row 1: above the header",
        "  row 3: above the header",
        "  row 5: units, or part of the header",
    ]
    assert "学号: number, like an ID" in str(read_table(DATA / "marks-gbk.csv"))
    assert "面積: number (坪)" in str(read_table(DATA / "flats-big5.csv"))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp932"])
def test_non_ascii_text_after_a_long_ascii_prefix(tmp_path, encoding):
    text = "x,kind\n" + "1,plain\n" * 30_000 + "2,東京の天気は晴れです\n"
    (tmp_path / "a.csv").write_text(text, encoding=encoding)
    assert read_table(tmp_path / "a.csv")["kind"][-1] == "東京の天気は晴れです"


def test_encoding_can_be_overridden():
    assert read_table(DATA / "marks-gbk.csv", encoding="gbk").encoding == "gbk"
    for encoding in "utf-8", "no-such-codec":
        with pytest.raises(ValueError, match=f"as {encoding}.*encoding="):
            read_table(DATA / "marks-gbk.csv", encoding=encoding)


def test_rejects_workbook(tmp_path):
    with zipfile.ZipFile(tmp_path / "a.xlsx", "w") as archive:
        archive.writestr("xl/workbook.xml", "")
    with pytest.raises(ValueError, match="save it as CSV"):
        read_table(tmp_path / "a.xlsx")


def test_rejects_oversized_file(tmp_path):
    with (tmp_path / "a.csv").open("wb") as file:
        file.truncate(60_000_000)
    with pytest.raises(ValueError, match=r"60\.0 MB; the limit is 50 MB"):
        read_table(tmp_path / "a.csv")


def test_imports_are_deferred():
    code = (
        "import sys, nnprimer; assert 'nnprimer.tables' not in sys.modules;"
        "nnprimer.tables.parse_text('x,y\\n1,2'); assert 'chardet' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


def test_row_and_column_selection():
    assert PETS[[2, 0]]["age"].tolist() == [9, 3]
    assert PETS[PETS["kind"] == "dog"]["age"].tolist() == [5, 2]
    assert (len(PETS[1:]), len(PETS[[]])) == (3, 0)
    assert PETS[-1] == {"age": 2, "mass": 8, "kind": "dog"}
    assert PETS[["kind", "age"]].column_names == ["kind", "age"]
    assert (
        PETS.drop("age", "kind").column_names == PETS.drop(["age", "kind"]).column_names == ["mass"]
    )
    assert ("age" in PETS, "Age" in PETS) == (True, False)


@pytest.mark.parametrize("select", [PETS.__getitem__, PETS.drop, lambda name: PETS[[name]]])
def test_unknown_column_lists_known_columns(select):
    with pytest.raises(KeyError, match=r"'Age'.*\['age', 'mass', 'kind'\]"):
        select("Age")


def test_only_numeric_tables_convert_to_arrays():
    assert np.asarray(PETS[2:].drop("kind")).tolist() == [[9, 6], [2, 8]]
    with pytest.raises(ValueError, match=r"'kind' is text.*TableEncoder"):
        np.asarray(PETS)


def test_split_accepts_table():
    train, test, y_train, y_test = datasets.split(PETS, PETS["age"])
    assert (train["age"].tolist(), test["age"].tolist()) == (y_train.tolist(), y_test.tolist())


@settings(derandomize=True, deadline=None)
@given(
    rows=st.lists(
        st.tuples(
            st.integers(-(10**9), 10**9),
            st.floats(-1e30, 1e30),
            st.sampled_from(["a, b", 'say "c"', "d;e", "New York", "東京", "type #1", "f\ng"]),
        ),
        min_size=1,
        max_size=12,
    ),
    punctuation=st.sampled_from([",.", ";,", ";.", "\t,", "\t.", "|."]),
)
def test_round_trip_through_pandas(rows, punctuation):
    separator, decimal = punctuation
    frame = pd.DataFrame(rows, columns=["count", "size", "kind"])
    text = frame.to_csv(sep=separator, decimal=decimal, index=False)
    assert_equals_frame(parse_text(text, decimal=decimal).to_table(), frame)
