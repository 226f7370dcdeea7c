"""Conversion of a pasted table to samples, and its preview."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from playground_driver import PlaygroundDriver
from primer_live.errors import InputError
from primer_live.playground.table_import import build_preview, import_table


def get_exclusion_keys(text, **corrections):
    return {
        row: notice["key"] for row, notice in import_table(text, corrections).excluded_rows.items()
    }


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("号,名,a,b,組\n2401,甲,5,1,X\n2402,乙,3,7,Y\n2403,丙,4,2,X", [2, 3, 4]),
        ("     a  b  c\n17   5  1  0\n4    3  7  1\n120  4  2  1", [1, 2, 3]),
        ("country,2010,2015,2020\nPeru,29,30,33\nChad,12,14,17", [1, 2, 3]),
        ("1,2,0\n3,4,1\n5,6,0,late\n7,8,1,late\n9,1,0,wet", [0, 1, 2]),
        ("a,b,c,flag\n5,1,2.5,8\n3,7,1.5,8\n4,2,9.5,8", [0, 1, 2]),
        ("flag,a,b,c,site\n8,5,1,2.5,X\n8,3,7,1.5,X\n8,4,2,9.5,X", [1, 2, 3]),
        ("pupil,a,b,k\n20260110,5,1,X\n20260100,3,7,Y\n20260104,4,2,X", [1, 2, 3]),
        ("a,b,c,PassengerId\n5,1,2,17\n3,7,1,4\n4,2,9,120", [0, 1, 2]),
        ("x,y,kind\n1,5,A\n2,3,B\n3,9,A", [0, 1, 2]),
        ("town,year,rain,crop\nAyr,2019,5,3.5\nEly,2020,9,4.5\nRye,2021,2,6.1", [1, 2, 3]),
    ],
)
def test_guess_skips_identifiers_and_constants(text, expected):
    assert import_table(text, {}).column_indices == expected


def test_unusable_rows_are_excluded_with_reasons():
    text = "x,y,kind,note\nNA,2,A,\n1,2,A,\n3,4,,late\n5,6,B\n4o,1,B\n1e20,1,A\n7,8,B\n16,22,Total"
    samples = import_table(text, {}).to_samples()
    assert (samples.X.tolist(), samples.labels) == ([[1, 2], [5, 6], [7, 8]], ["A", "B"])
    assert get_exclusion_keys(text) == {
        2: "gap",
        4: "gap",
        6: "different_unit",
        7: "too_large",
        9: "summary",
    }


@pytest.mark.parametrize(("word", "reason"), [("n.d.", "gap"), ("lost", "not_a_number")])
def test_word_in_numeric_target_is_excluded(word, reason):
    text = f"x,y,z\n1,2,0.5\n2,1,1.5\n3,3,{word}\n4,1,2.5\n5,2,3.5"
    assert (import_table(text, {}).to_samples().labels, get_exclusion_keys(text)) == (
        None,
        {4: reason},
    )


def test_target_kind_can_be_overridden():
    text = "x,y,stars\n1,2,1\n2,1,10\n3,3,many\n4,1,2\n5,2,2"
    assert import_table(text, {}).to_samples().labels == ["1", "2", "10"]
    assert import_table(text, {"kept": {"4": True}}).to_samples().labels == ["1", "2", "10", "many"]
    assert import_table(text, {"kind": "quantity"}).to_samples().y.tolist() == [1, 10, 2, 2]


def test_ambiguous_number_blocks_import():
    text = "x\ty\tk\n" + "987\t1\tA\n" * 30 + "1.234\t2\tB\n" + "950\t1\tA\n" * 30
    preview = build_preview(text, {}, 5)
    assert (preview["problem"]["key"], preview["decimal"]) == ("ambiguous_number", "")
    assert [row["number"] for row in preview["rows"]] == [1, 2, 3, 4, 5, 32, 61, 62]
    assert PlaygroundDriver().send("use_table", text, {})["failed"]
    assert import_table(text, {"decimal": ","}).to_samples().X[30].tolist() == [1234, 2]


def test_preview_shows_parsed_numbers():
    preview = build_preview("Prices\nx;y;k\n$ 1.250;45%;A\n$ 12.500,50;170%;B\n;3%;A", {}, 9)
    assert [row["cells"] for row in preview["rows"][2:4]] == [
        ["1250", "0.45", "A"],
        ["12500.5", "1.7", "B"],
    ]
    assert [(preview[key]) for key in ("header", "decimal", "used", "left_out")] == [2, ",", 2, 2]


def test_case_merge_is_reported_and_optional():
    text = "x,y,genotype\n1,2,AA\n3,1,Aa\n2,5,aa\n4,4,B"
    preview = build_preview(text, {}, 9)
    assert (preview["labels"], preview["merged"]) == (["AA", "B"], [["AA", "Aa", "aa"]])
    preview = build_preview(text, {"merge_case": False}, 9)
    assert (preview["labels"], preview["merged"]) == (["AA", "Aa", "B", "aa"], [])


@pytest.mark.parametrize("cells", [("45%", "50", "60%"), ("$45", "¥5000", "$60")])
def test_unit_mismatch_names_the_cell(cells):
    text = "x,y,kind\n" + "{},2,A\n{},9,B\n{},4,A".format(*cells)
    notice = {"key": "different_unit", "values": {"cell": cells[1]}}
    assert import_table(text, {}).excluded_rows == {3: notice}


def test_labels_resembling_gaps_or_totals_are_classes():
    text = "x,y,kind\n20坪,2,NA\n36坪,9,total loss\n18坪,4,Total Bran"
    samples = import_table(text, {}).to_samples()
    assert samples.labels == ["NA", "Total Bran", "total loss"]
    assert samples.X[:, 0].tolist() == [20, 36, 18]


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("1" * 2_000_001, "text_too_long"),
        ("1,2,A\n" * 5001, "too_many_rows"),
        ("1," * 300, "too_many_columns"),
        ("a,b,c\nd,e,f", "no_table"),
    ],
    ids=lambda value: value[:20],
)
def test_rejects_unusable_text(text, key):
    with pytest.raises(InputError) as error:
        import_table(text, {})
    assert error.value.key == key


CELLS = st.sampled_from(["1", "0", "2.5", "1,200", "", "A", "B", "NA", "Total", "1e-200", "9e14"])


@settings(max_examples=150, derandomize=True, deadline=None)
@given(
    rows=st.lists(st.lists(CELLS, min_size=2, max_size=4), max_size=7),
    corrections=st.fixed_dictionaries(
        {},
        optional={
            "header": st.integers(0, 8),
            "kept": st.dictionaries(st.sampled_from("1239"), st.booleans()),
            "picks": st.lists(st.integers(0, 4), min_size=3, max_size=3),
            "kind": st.sampled_from(["classes", "quantity"]),
        },
    ),
)
def test_preview_agrees_with_import(rows, corrections):
    text, player = "\n".join(map("\t".join, rows)), PlaygroundDriver()
    preview = player.query("preview", text, corrections, 9)
    result = player.send("use_table", text, corrections)
    if preview and not result["failed"]:
        assert preview["used"] == len(player.experiment.samples.X)
        assert preview["used"] + preview["left_out"] + bool(preview["header"]) == len(
            preview["rows"]
        )
        assert (
            PlaygroundDriver(player.send("train_epoch")["link"]).get_view()["labels"]
            == preview["labels"]
        )
    else:
        assert not preview or preview["problem"] or result["notices"][0]["key"] == "too_small"
