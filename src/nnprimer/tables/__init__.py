"""Read a table from a text file, and encode it as a matrix of numbers."""

from nnprimer.tables.encoder import ColumnInfo, TableEncoder
from nnprimer.tables.errors import TableError
from nnprimer.tables.reader import read_table
from nnprimer.tables.table import Table
from nnprimer.tables.text_parser import parse_text

__all__ = ["ColumnInfo", "Table", "TableEncoder", "TableError", "parse_text", "read_table"]
