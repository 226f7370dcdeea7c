import cProfile
import io

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nnprimer.tables import TableError, parse_text

EXPECTED_COLUMNS = [[1.5, -2.0, 3.25], [1200.0, 30.0, 4.0], ["A", "B", "A"]]


def parse_columns(text, **options):
    """Return each column as a list, with None for a gap."""
    table = parse_text(text, **options).to_table()
    columns = [table[name].tolist() for name in table.column_names]
    return [[None if cell != cell or cell == "" else cell for cell in cells] for cells in columns]


def parse_names(text, **options):
    return [column.name for column in parse_text(text, **options).columns.values()]


@pytest.mark.parametrize(
    "text",
    [
        "x,y,kind\n1.5,1200,A\n-2,30,B\n3.25,4,A.",
        "1.5\t1200\tA\r\n-2\t30\tB\r\n3.25\t4\tA\r\n",
        "\ufeffsep=;\nx;y;kind\n1,5;1.200;A\n-2;30;B\n3,25;4;A\n",
        'x,y,kind\r"1,5",1200,A\r-2,30,B\r"3,25",4,A',
        'x,y,kind\n1.5,"1,200",A\n−2,30,B\n3.25,4, a ',
        "2023\t2024\tkind\n1.5\t1200\tA\n-2\t30\tB\n3.25\t4\tA\n0.9\t411\t平均值",
        "Survey, spring\n\n,,\nx,y,kind\n(mm),(g),\n"
        "1.5,1200,A\n\n-2,30,B\n,,\n3.25,4,A\n\nSource: us",
        "令和６年\t\t\n長さ\t価格\t種類\n"
        "１．５\t¥1,200\tA\n▲2\t¥30\tB\n３．２５\t¥4\tＡ\n合計\t1234\t",
        '量測紀錄,,\n長度,價格,類別\n1.50 ,"NT$1,200",A\n(2.00),NT$30,B\n3.25 ,NT$4,A\n',
        "长度，价格，类别\n1.5，1200元，A\n-2，30元，B\n3.25，4元，A",
        "  x     y kind\n1.5  1200 A\n -2    30 B\n3.25    4 A",
        "| x | y | kind |\n|---|---|---|\n| 1.5 | 1200 | A |\n| -2 | 30 | B |\n| 3.25 | 4 | A |",
        "\t\t\t\n\tx\ty\tkind\t\n\t1.5\t1 200\tA\t\n\tx\ty\tkind\n\t-2\t3E+01\tB\t\n\t3.25\t4\tA\t",
        "# made by hand\nx,y,kind\n1.5,1200,A\n# second day\n-2,30,B\n3.25,4,A",
    ],
)
def test_equivalent_formats(text):
    assert parse_columns(text) == EXPECTED_COLUMNS


def test_preserves_names_labels_and_row_numbers():
    parsed = parse_text('title\n\nx;"y; cm";種\n1;2;"<b>é, ""q""</b>"\n\n3;4;企鵝\n5;6;بطريق')
    assert parsed.to_table().column_names == ["x", "y; cm", "種"]
    assert parsed.columns[2].get_labels() == ['<b>é, "q"</b>', "企鵝", "بطريق"]
    assert parsed.row_numbers == [4, 6, 7]


@pytest.mark.parametrize("labels", [["+", "-", "-"], ["good", "average", "average"]])
def test_keeps_labels_resembling_gaps_or_totals(labels):
    assert parse_columns("".join(f"1,2,{label}\n" for label in labels))[2] == labels


def test_year_header():
    assert parse_columns("x,2020,2021\n1,2,3\n3,4,5") == [[1, 3], [2, 4], [3, 5]]


def test_currency_implies_thousands_separator():
    assert parse_columns("¥1,200\t1,300円\tA\n¥ -\t2\tB")[:2] == [[1200, 0], [1300, 2]]


@pytest.mark.parametrize(
    ("text", "header"),
    [
        ("0,1,2\n1.5,2,0\n3,4,1", 1),
        (",0,1,2\n0,5,2,0\n1,3,4,1", 1),
        ("country,2010,2015,2020\nPeru,29,30,33\nChad,12,14,17", 1),
        ("Population\ncountry,2020,2015\nPeru,33,30\nChad,17,14", 2),
        ("名前,1,2,判定\n太郎,80,70,合格\n花子,50,40,不合格", 1),
        ("名前,1,2,判定\n甲,8,7,合\n乙,5,4,否\n丙,9,7,合\n丁,1,2,否", 1),
        ("dose,10,20\n1,4,5\n2,6,7", 1),
        ("Survey,2024\nx,y,kind\n1,2,A\n3,4,B", 2),
        ("x,y,z\n0,1,2\n5,2,6", 1),
        ("x,y,z\nlost,1,2\n5,2,6\n7,3,1", 1),
        ("1,2,A\n3,4,B\n5,6,B", 0),
        ("1,2,3\n4,5,6", 0),
        ("0,1,1\n1,0,1\n0,0,0", 0),
        ("1990,2001,A\n1985,2010,B", 0),
    ],
)
def test_header_detection(text, header):
    assert parse_text(text).header_row == header


@pytest.mark.parametrize(
    ("lines", "excluded_rows"),
    [
        ("A,1,2|B,3,4|Total,4,6|Max,3,4", {4: "summary", 5: "summary"}),
        ("A,1,2|A,3,4|Subtotal,4,6|B,5,6|Subtotal,5,6", {4: "summary", 6: "summary"}),
        ("A,1,2|A,3,4|A Total,4,6|B,5,6|総計,9,12", {4: "summary", 6: "summary"}),
        ("A,1,2|A,3,4|Total,4,6|B,5,6|B,1,1|Total,6,7", {4: "summary", 7: "summary"}),
        ("A,1,2|B,3,4|A,5,6|,9,12", {5: "summary"}),
        ("total,1,2|partial,3,4|total,5,7|partial,1,1", {}),
        ("total loss,1,2|repaired,3,4|total loss,9,1", {}),
        ("total loss,1,2|dent,3,4|total loss,4,6|dent,5,5|total loss,9,1", {}),
        ("Cheerios,110,6|Total Bran,140,3|Trix,110,1|Total,100,3|Wheaties,100,2", {}),
        ("Trix,110,1|Kix,100,2|Total Bran,140,3", {}),
        ("A,1,2|B,3,4|Total sales,4,6", {4: "summary"}),
        ("some,1,2|few,3,4|all,9,1", {}),
        ("A,1,2|B,3,4|All,4,6", {4: "summary"}),
        ("Total,4,6|A,1,2|B,3,4", {2: "summary"}),
        ("設計,1,2|会計,3,4|時計,9,1", {}),
        ("Ann,1,2|Max,3,4|Bo,5,7", {}),
        ("Ann,1,9|Bo,5,7|Max,3,4", {4: "summary"}),
        ("Ann,1,9|Bo,5,7|Max,5,9|Min,1,7", {4: "summary", 5: "summary"}),
        ("Ann,1,2|Bo,3,4|Class average,2,3|Std. dev.,1,1", {4: "summary", 5: "summary"}),
        ("甲,1,2|乙,3,4|クラス平均,2,3|分散,1,1", {4: "summary", 5: "summary"}),
        ("good,1,2|poor,3,4|below average,2,5", {}),
        (",cm,kg|A,1,2|second day|k,x,y|B,3,4", {2: "subheader", 4: "note", 5: "repeated_header"}),
        ("A,1,2|...,...,...|B,3,4", {3: "elided"}),
        ("A,1,2|B,3,4||k,age,pay|A,5,6", {5: "other_table", 6: "other_table"}),
        ("A,1,2|B,3,5,4|A,5,6,late", {3: "too_many_cells", 4: "too_many_cells"}),
        ("A,1,2|B,3,4||Source: us, 2020", {5: "note"}),
        ("Ann,absent,absent|Bo,3,4|Cy,4,5", {2: "subheader"}),
    ],
)
def test_excluded_row_reasons(lines, excluded_rows):
    assert parse_text("k,x,y\n" + lines.replace("|", "\n")).excluded_rows == excluded_rows


@pytest.mark.parametrize("separator", ",\t")
def test_trailing_notes_exclude_no_rows(separator):
    text = "1,2,A\n3,4,B\n5,6,A,late\n7,8,B,wet\n9,1,A,late".replace(",", separator)
    assert parse_columns(text)[:3] == [[1, 3, 5, 7, 9], [2, 4, 6, 8, 1], list("ABABA")]


@pytest.mark.parametrize(
    ("cells", "numbers"),
    [
        (["$ 12.500,50", "$ 1.250"], [12500.5, 1250]),
        (["950", "1,200"], [950, 1200]),
        (["1.234", "2.345", "0"], [1.234, 2.345, 0]),
        (["1.234", "0.345", "7"], [1.234, 0.345, 7]),
        (["1.5", "nan", "NaN", "2"], [1.5, None, None, 2]),
        (["170cm", "165 cm", "180CM"], [170, 165, 180]),
        (["3,500万円", "1.05億円", "1.1萬", "2亿", "900円"], [35e6, 105e6, 11000, 2e8, 900]),
        (["20坪", "３６坪"], [20, 36]),
        (["20平方米", "35.5 平方米"], [20, 35.5]),
        (["1 acre", "12 acres"], [1, 12]),
        (["20m²", "3m2"], [20, 3]),
        (["$5", "7", "6"], [5, 7, 6]),
        (["45%", "0", "60％"], [0.45, 0, 0.6]),
        (["1.1%", "5e-1%"], [0.011, 0.005]),
        (["36.5℃", "37°C"], [36.5, 37]),
        (["1", "None", "<NA>", "n.d.", "2"], [1, None, None, None, 2]),
    ],
)
def test_number_formats(cells, numbers):
    assert parse_columns("x\ty\tk\n" + "".join(f"{cell}\t7\tA\n" for cell in cells))[0] == numbers


def test_keywords_override_guesses():
    text = "0\t1\t2\n1.234\t5\t6\n987\t7\t8\nTotal\t12\t14"
    assert parse_text(text).columns[0].ambiguous_cell == "1.234"
    options = {"header_row": 0, "decimal": ",", "drop_rows": [3], "keep_rows": [4]}
    assert parse_text(text, **options).excluded_rows == {3: "unticked"}
    columns = parse_columns(text, column_types={"column 1": "number"}, **options)
    assert columns[:2] == [[0, 1234, None], [1, 5, 12]]


FRAME = pd.DataFrame(
    {
        "body mass": [3750.5, -38.25, np.nan, 4.0],
        "n": [1, 20, 300, 4],
        "home town": ["New York", "Rome", "東京", "Rome"],
        "bill length (mm)": [39.1, 40.0, 5.5, 61.25],
    }
)


def format_with_savetxt(**options):
    np.savetxt(file := io.StringIO(), [[1, 2, 0], [3, 40, 1]], header="a b c", **options)
    return file.getvalue()


@pytest.mark.parametrize(
    "text",
    [
        str(FRAME),
        str(FRAME).lstrip(),
        FRAME.to_string(index=False),
        FRAME.to_string(na_rep=""),
        FRAME.to_string(line_width=30),
        FRAME.to_string(show_dimensions=True),
        FRAME.rename_axis("id").to_string(),
        FRAME.convert_dtypes().to_string(),
        FRAME.to_csv(),
        FRAME.to_csv(sep=" ", na_rep="NA", index=False),
        FRAME.to_csv(sep="\t", index_label=False),
    ],
)
def test_pandas_output(text):
    columns = zip(parse_names(text), parse_columns(text), strict=True)
    assert {name: cells for name, cells in columns if name} == FRAME.astype(object).where(
        FRAME.notna(), None
    ).to_dict("list")


@pytest.mark.parametrize(
    "cells", [["group 1", "group 2"], ["2020-01-01 10:00", "2020-01-02 11:30"]]
)
def test_multiword_cells_are_not_split(cells):
    text = str(pd.DataFrame({"a": [1.5, -2], "b": [4, 50], "kind": cells}))
    assert (parse_names(text), parse_columns(text)[-1]) == (["", "a", "b", "kind"], cells)


def test_reports_elided_rows():
    X = np.arange(3000).reshape(-1, 3) / 2
    wide = pd.DataFrame(X, columns=["a" * 20, "b" * 20, "c" * 20])
    wrapped = wide.to_string(max_rows=6, line_width=50, show_dimensions=True)
    for text in (
        str(X),
        repr(X),
        str(pd.DataFrame(X)),
        str(wide.assign(d=1).iloc[:, [3, 0, 1, 2]]),
        wrapped,
    ):
        assert "elided" in parse_text(text).excluded_rows.values()
        assert [column[-1] for column in parse_columns(text)[-3:]] == pytest.approx(X[-1], rel=1e-3)


ARRAY = np.array([[1, 2, 0], [3, 40, 1]], float)


@pytest.mark.parametrize(
    ("text", "header"),
    [
        (format_with_savetxt(), "abc"),
        (format_with_savetxt(fmt="%d"), "abc"),
        (format_with_savetxt(fmt="%5.1f"), "abc"),
        (format_with_savetxt(delimiter=",", fmt="%g").replace("a b c", "a,b,c"), "abc"),
        (str(ARRAY), ["", "", ""]),
        (repr(ARRAY.astype("f4")), ["", "", ""]),
        (f">>> X[:2]\n{ARRAY!r}\n>>> ", ["", "", ""]),
        (str(ARRAY.tolist()), ["", "", ""]),
        (str([tuple(row) for row in ARRAY]), ["", "", ""]),
        (str(pd.DataFrame(ARRAY)), "012"),
        ("  a  b c\n1 1  2 0\n2 3 40 1", "abc"),
        ('"a" "b" "c"\n"1" 1 2 0\n"2" 3 40 1', "abc"),
        ("     [,1] [,2] [,3]\n[1,]    1    2    0\n[2,]    3   40    1", ["[,1]", "[,2]", "[,3]"]),
        (
            "# A tibble: 2 × 3\n      a     b     c\n  <dbl> <dbl> <dbl>\n"
            "1     1     2     0\n2     3    40     1",
            "abc",
        ),
        (
            "shape: (2, 3)\n┌─────┬─────┬─────┐\n│ a   ┆ b   ┆ c   │\n│ --- ┆ --- ┆ --- │\n"
            "│ i64 ┆ i64 ┆ i64 │\n╞═════╪═════╪═════╡\n│ 1   ┆ 2   ┆ 0   │\n│ 3   ┆ 40  ┆ 1   │",
            "abc",
        ),
    ],
)
def test_numpy_r_and_polars_output(text, header):
    assert (parse_names(text)[-3:], parse_columns(text)[-3:]) == (list(header), ARRAY.T.tolist())


def test_r_aligns_wide_characters_as_two_positions():
    text = "  名前 身長 種類\n1 太郎  170   犬\n2   花  165 子猫"
    assert parse_columns(text)[1:] == [["太郎", "花"], [170, 165], ["犬", "子猫"]]


def test_commas_outrank_semicolons_inside_cells():
    assert parse_columns("x1,x2,tags\n1,2,a;b\n3,4,c;d") == [[1, 3], [2, 4], ["a;b", "c;d"]]


def test_trailing_comment_is_excluded():
    rows = "      a     b k\n1   1.5     2 x\n2   2.5     3 y\n"
    for comment in "# ℹ 147 more rows", "# ℹ 1 more variable: z <dbl>", "# 2 4 6 8":
        assert parse_text(rows + comment).excluded_rows == {4: "note"}


def test_aligned_separator_reads_gap_in_first_row():
    text = "1.5      A\n2.5  30  B\n3.5  41  A"
    assert parse_columns(text, separator="aligned")[1] == [None, 30, 41]


def test_fixed_width_gap_keeps_its_column():
    text = "name     body mass  age  kind\nAnn Lee  51.5       30   A\nBo                  41   B\n"
    text += "Cy 2     70              A"
    assert parse_names(text) == ["name", "body mass", "age", "kind"]
    assert parse_columns(text)[1:3] == [[51.5, None, 70], [30, 41, None]]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1.234\t1\tA\n987\t2\tB", "row 1.*'1.234' could mean 1.234 or 1234.*decimal="),
        ("950\t1\tA\n2.200\t2\tB", "row 2,.* could mean"),
        ("x;y;k\n1.234;2;A\n5;3;B", "row 2,.* could mean"),
        ("x;y;k\n1,5;2;A\n2.5;3;B\n1,234;4;A", "row 4,.* could mean"),
        ("x,y,k\n1,2,A\n3,5,4,B\n5,6,A", "row 3 has too many cells"),
        ("x,y,k\n1,5,2,5,A\n3,5,4,5,B", "row 2 has too many cells"),
        ("1,2,A\n3,5,4,B\n5,6,A", "row 2 has too many cells"),
        ("x,y,k\n1,2,A\n3,4o,B\n5,6,A", "row 3, column 'y': '4o' .*column_types="),
        ("x,y,k\n1,170cm,A\n3,1.8m,B\n5,160cm,A", "row 3.*'1.8m' does not match"),
        ("x,y\n45%,1\n50,2\n60%,3", "row 3, column 'x': '50' does not match the unit"),
        ("x,y\n45,1\n50%,2\n60,3", "row 3, column 'x': '50%' does not match the unit"),
        ("x,y\n$45,1\n¥5000,2", "row 3, column 'x': '¥5000' does not match the unit"),
        ("x,y\n20坪,1\n66平方米,2\n30坪,5", "'66平方米' does not match the unit"),
        ("x,y\n120k,1\n900,2\n30k,5", "'900' does not match the unit"),
        ("x,y\n1.8m,1\n170,2\n1.6m,5", "'170' does not match the unit"),
        ("name,mark\nAnn,5\nBo,absent\nCy,7", "row 3, column 'mark': 'absent' is not a number"),
        ("x,y\n170cm,1\n165,2\n180cm,5", "'165' does not match the unit"),
        ("x,y\n$5,1\n6 USD,2\n$7,5", "'6 USD' does not match the unit"),
        ("x,y\n3万円,1\n1億500万円,2\n9万円,5", "'1億500万円' is not a number"),
        ("x,y\n1.234,1\n2.345,2\n7,5", "'1.234' could mean"),
        ("name,100m,400m\nAnn,11.2,50.1\nBo,10.9,49.2", "row 1.*'100m' does not match"),
        ("name\tx\nAnn\t1\tA\nBo\t2\tB", "row 2 has too many cells"),
        ("1 2 A\n3 4 B\n5 6 A late", "row 3 has too many cells"),
        ("a b c\n1 2.5 3\n40 6\n7 800 9", "row 3 has too few cells"),
        ("1x,2,A\n3,4,B\n5,6,A", "row 1.*'1x'"),
        ("x,y,k\n1,2,A\n3,inf,B\n5,6,A", "row 3.*'inf' is not a number"),
        ('x,y,k\n1,2,A\n3,4,"B\n5,6,A\n7,8,B', "row 3: a quotation mark is never closed"),
        ("", "no data rows"),
        ("just some words\nand more", "no data rows"),
        ("1,2,A\n" * 5001, "limit of 5,000 rows"),
        ("1," * 300, "limit of 200 columns"),
    ],
    ids=lambda value: value[:20],
)
def test_error_names_the_cause(text, message):
    with pytest.raises(TableError, match=message):
        parse_text(text, max_rows=5000, max_columns=200).to_table()


@settings(derandomize=True, deadline=None)
@given(
    rows=st.lists(
        st.tuples(st.integers(-9999, 9999), st.integers(0, 99), st.sampled_from("甲乙x")),
        min_size=1,
        max_size=9,
    ),
    punctuation=st.sampled_from([",.", ";,", ";.", "\t,", "\t."]),
    preamble=st.sampled_from(["", "a|b|c\n", "My data\n\na|b|c\n"]),
)
def test_round_trip_in_any_locale(rows, punctuation, preamble):
    text = preamble + "\n".join(f"{a / 100}|{b}|{label}" for a, b, label in rows)
    columns = [[a / 100 for a, *_ in rows], [b for _, b, _ in rows], [label for *_, label in rows]]
    assert parse_columns(text.translate(str.maketrans("|.", punctuation))) == columns


@settings(max_examples=500, derandomize=True, deadline=None)
@given(st.text(alphabet='12,,;\t\n\n." a#-()[]\0', max_size=40))
def test_arbitrary_text_parses_or_raises_table_error(text):
    try:
        parsed = parse_text(text)
        table = parsed.to_table()
    except TableError as error:
        assert str(error)
    else:
        assert {len(table[name]) for name in table.column_names} == {len(parsed.row_numbers)}
        assert {parsed.header_row, *parsed.excluded_rows, *parsed.row_numbers} >= set(parsed.rows)


def test_case_merge_is_reported_and_optional():
    text = "x,genotype\n1,AA\n2,Aa\n3,aa"
    assert "merged: AA = Aa = aa" in str(parse_text(text).to_table())
    assert parse_columns(text)[1] == ["AA"] * 3
    assert parse_columns(text, merge_case=False)[1] == ["AA", "Aa", "aa"]


@pytest.mark.parametrize(
    ("lines", "options", "expected"),
    [
        ("1,NA|2,Europe|3,?", {}, ["NA", "Europe", None]),
        ("1,NA|NA,EU|3,APAC", {}, ["NA", "EU", "APAC"]),
        ("1,NA|NA,male|3,female", {}, [None, "male", "female"]),
        ("1,NA|NA,Asia|3,?", {"missing_values": []}, ["NA", "Asia", "?"]),
        ("1,5|2,|3,.|4,7", {}, [5, None, None, 7]),
        ("a,b|c,|e,b", {}, ["b", None, "b"]),
        ("1,Nan|2,Nat|3,None", {}, ["Nan", "Nat", "None"]),
        ("1,5|2,-999|3,?", {"missing_values": ["-999"]}, [5, None, None]),
        ("1,type #1|2,type #2", {}, ["type #1", "type #2"]),
        ("1,3A|2,3A|3,3B", {}, ["3A", "3A", "3B"]),
        ("1,1st|2,2nd|3,1st", {}, ["1st", "2nd", "1st"]),
        ("1,1組|2,2組", {}, ["1組", "2組"]),
        ("1,007|2,12", {"column_types": {"y": "text"}}, ["007", "12"]),
        ("1,5|2,lost|3,7", {"column_types": {"y": "number"}}, [5, None, 7]),
    ],
)
def test_gaps_and_column_types(lines, options, expected):
    assert parse_columns("x,y\n" + lines.replace("|", "\n"), **options)[1] == expected


@pytest.mark.parametrize(
    ("header", "expected"),
    [
        ("x,x,x (2),x", ["x", "x (3)", "x (2)", "x (4)"]),
        ("t,t,u,u\n,flag,,flag", ["t", "t flag", "u", "u flag"]),
        ("math,,art,\nmid,end,mid,end", ["mid", "end", "mid (2)", "end (2)"]),
        ("a,,column 2,b", ["a", "column 2", "column 2 (2)", "b"]),
    ],
)
def test_column_names_are_unique(header, expected):
    assert parse_text(f"{header}\n5,6,7,8\n9,8,7,6").to_table().column_names == expected


@pytest.mark.parametrize("separator", ",;\t")
def test_table_without_numbers(separator):
    text = "sky,wind,play\nsunny,weak,type 1\nlight rain,strong,no\nsunny,weak,no\n"
    text = text.replace(",", separator)
    assert parse_names(text) == ["sky", "wind", "play"]
    assert parse_columns(text)[2] == ["type 1", "no", "no"]
    assert parse_text(text.partition("\n")[2]).header_row == 0


def test_multiline_cell_may_contain_separators():
    assert parse_columns('x,note\n1,"a\nb, c, d"\n2,e')[1] == ["a\nb, c, d", "e"]


@pytest.mark.parametrize("label", ["Subtotal", "g{} Total", "total loss"])
def test_subtotals_take_linear_time(label):
    def count_calls(group_count):
        groups = (f"g{i},1,2\ng{i},3,4\n{label.format(i)},4,6\n" for i in range(group_count))
        with cProfile.Profile() as profile:
            parsed = parse_text("k,x,y\n" + "".join(groups))
        assert len(parsed.excluded_rows) == group_count
        return sum(entry.callcount for entry in profile.getstats())

    assert count_calls(1000) < 4.5 * count_calls(250)


@pytest.mark.parametrize(
    "options",
    [
        {"separator": ", "},
        {"decimal": "comma"},
        {"header_row": 9},
        {"column_types": {"x": float}},
        {"column_types": {"z": "text"}},
        {"missing_values": "?"},
        {"missing_values": [-999]},
    ],
    ids=str,
)
def test_invalid_keyword_is_named(options):
    with pytest.raises(ValueError, match=next(iter(options))):
        parse_text("x,y\n1,2", **options)
