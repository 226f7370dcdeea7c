"""Read and decode a file."""

from os import PathLike
from pathlib import Path
from typing import Any

from nnprimer.tables.table import Table
from nnprimer.tables.text_parser import parse_text

MAX_FILE_BYTES = 50_000_000
# Fewer candidates make detection more accurate on short files.
UNICODE_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")
DETECTED_ENCODINGS = (*UNICODE_ENCODINGS, "cp1252", "cp932", "euc-jp", "gb18030", "big5")
WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # .xlsx, .ods and .numbers; .xls


def read_table(path: str | PathLike[str], *, encoding: str | None = None, **options: Any) -> Table:
    """Read a CSV, tab-separated or space-separated file of up to 50 MB.

    Numbers may have thousands separators, full-width digits, a currency or a unit, and 45% is
    0.45. Titles, notes and totals are left out. Print the result to check each guess, and correct
    it with a keyword. An ambiguous cell raises a `TableError` that names the cell and the keyword.

    Args:
        path: The file. Save a spreadsheet as CSV first.
        encoding: Such as "utf-8", "cp932", "gbk" or "big5". Unicode, Western European, Japanese
            and Chinese encodings are detected. Pass it if the printed names look garbled.
        **options: The keywords of `parse_text`: `separator`, `header_row`, `decimal`,
            `column_types`, `missing_values`, `merge_case`, `keep_rows` and `drop_rows`.

    Examples:
        >>> from pathlib import Path
        >>> from nnprimer import tables
        >>> text = "item,price\\npear,$1.50\\nplum,?\\nfig,$2\\nTotal,$3.50\\n"
        >>> _ = Path("fruit.csv").write_text(text, encoding="utf-8")
        >>> table = tables.read_table("fruit.csv", encoding="utf-8")
        >>> print(table)
        3 rows, 2 columns
        encoding: utf-8
        header: row 1
        columns:
          item: text, 3 values
          price: number ($), 1 gap
        left out:
          row 5: total or statistic
        >>> print(table["price"])
        [1.5 nan 2. ]
    """
    text, encoding = _read_text(Path(path), encoding)
    table = parse_text(text, **options).to_table()
    table.encoding = encoding
    return table


def _read_text(path: Path, encoding: str | None) -> tuple[str, str]:
    """Return the file's text and its encoding, which is detected if `encoding` is None."""
    if (size := path.stat().st_size) > MAX_FILE_BYTES:
        raise ValueError(
            f"{path.name!r} is {size / 1e6:.1f} MB; the limit is {MAX_FILE_BYTES / 1e6:g} MB. "
            "Save fewer rows or columns as CSV, or read it with pandas"
        )
    data = path.read_bytes()
    if data.startswith(WORKBOOK_SIGNATURES):
        raise ValueError(
            f"{path.name!r} is a workbook or a zip archive, not a text file. Open it in your "
            "spreadsheet program, save it as CSV, and read that file"
        )
    if encoding is None:
        import chardet  # imported here because the browser downloads it on demand

        encoding = chardet.detect(
            data, max_bytes=size + 1, include_encodings=DETECTED_ENCODINGS, compat_names=False
        )["encoding"]
    if encoding is None:
        raise ValueError(f"{path.name!r} is not a text file. Save it as CSV, or pass encoding=")
    try:
        return data.decode(encoding), encoding
    except (UnicodeError, LookupError) as error:
        raise ValueError(
            f"cannot decode {path.name!r} as {encoding}: {error}. Pass its encoding, such as "
            "encoding='cp932', 'gbk' or 'big5', or save it as CSV UTF-8"
        ) from None
