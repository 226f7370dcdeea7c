"""Tokenize printed data frames and arrays, whose cells are separated by whitespace."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import pairwise
from statistics import median_high, mode

from nnprimer.tables.number_parser import parse_number

TOKEN = re.compile(r'"[^"]*"(?!\S)|\S+')
COMMENT = re.compile(r"\s*#|\[\d+ rows x \d+ columns\]")
ARRAY_START = re.compile(r"\s*(>>>.*\n\s*|Out\[\d+\]:\s*)?(\w+ ?= ?)?([\w.]+\()?\[(?=\s*[\[(])")
ARRAY_ROW = re.compile(r"[\[(]((?:'[^']*'|\"[^\"]*\"|[^][()'\"])*+)[])]|(\.\.\.)")
ARRAY_CELL = re.compile(r"'([^']*)'|\"([^\"]*)\"|([^\s,]+)")
BLOCK_HEADER = re.compile(r" +[^\W\d]\S*( +[^\W\d]|[ \\]*$)")  # indented, and starts with words
SAMPLE_LINES = 300


def convert_array_to_tsv(text: str) -> str:
    """Convert a printed array or list of lists to tab-separated text. Other text is unchanged."""
    if not (start := ARRAY_START.match(text)):
        return text
    content = re.sub(r"np\.\w+\(([^()]*)\)", r"\1", text[start.end() : text.rfind("]") + 1])
    rows = (ARRAY_CELL.findall(row or ellipsis) for row, ellipsis in ARRAY_ROW.findall(content))
    return "\n".join("\t".join(map("".join, row)) for row in rows)


def is_number_list(cell: str) -> bool:
    return " " in cell and not parse_number(cell) and all(map(parse_number, cell.split()))


def split_lines(text: str, force_alignment: bool) -> Iterable[list[str]]:
    """Split each line by position if the columns are aligned, and else at any whitespace."""
    lines = _join_wrapped_blocks(re.sub("[\u3000\xa0]", " ", text).expandtabs().splitlines())
    counts = [_count_numbers(line) for line in lines[:SAMPLE_LINES]]
    if not any(counts):
        return
    # A title or a footnote has fewer numbers than the data, and no padding.
    median = median_high(filter(None, counts))
    body = [i for i, n in enumerate(counts) if n >= median or (n and "  " in lines[i].strip())]
    start, offsets = body[0], list[int]()
    is_padded = force_alignment or any("  " in line for line in lines[: body[-1] + 1])
    for header in range(max(start - 2, 0), start + 1) if is_padded else ():
        layouts = []
        for pad in str.rstrip, _pad_wide_characters:
            first, *others = (pad(lines[i]) for i in [header, *body[header == start :]])
            # Copied text often lacks the indentation of its first line.
            for line in first, first.rjust(max(map(len, others), default=0)):
                layouts.append((_find_offsets(line, others, force_alignment), line, pad))
        offsets, first, pad = max(layouts, key=lambda layout: len(layout[0]))
        if offsets:
            start, lines = header, [*lines[:header], first, *map(pad, lines[header + 1 :])]
            break
    width = len(offsets) or mode(len(TOKEN.findall(lines[i])) for i in body)
    for line in lines[:start]:  # a title, or a header such as that of np.savetxt
        names = _split_line(line.removeprefix("#"), [])
        yield names if len(names) in (width - (line[:1] != "#"), width) else [line]
    for line in lines[start:]:
        yield [line] if COMMENT.match(line) else _split_line(line, offsets)


def _split_line(line: str, offsets: list[int]) -> list[str]:
    if offsets and not any(line[offset - 1 : offset].strip() for offset in offsets[1:]):
        cells = [line[start:end] for start, end in pairwise([*offsets, len(line)])]
        return [cell.replace("\0", "").strip(' "') for cell in cells]
    return [token.strip('"') for token in TOKEN.findall(line.replace("\0", ""))]


def _count_numbers(line: str) -> int:
    return 0 if COMMENT.match(line) else sum(map(bool, map(parse_number, TOKEN.findall(line))))


def _pad_wide_characters(line: str, /) -> str:
    """Append NUL to each wide character: R aligns it as two positions, and pandas as one."""
    return "".join(c + "\0" * (unicodedata.east_asian_width(c) in "WF") for c in line.rstrip())


def _find_offsets(header: str, body: list[str], force_alignment: bool) -> list[int]:
    """Return the position at which each column starts, or [] if `header` and `body` misalign."""
    if COMMENT.match(header):
        return []
    header_mask, body_mask = _find_positions([header]), _find_positions(body)
    mask = header_mask | body_mask
    starts, ends = ([i for i in sorted(mask) if i + step not in mask] for step in (-1, 1))
    offsets = [0]
    for end, next_start in zip(ends, [*starts[1:], 0], strict=False):
        span = set(range(offsets[-1], end + 1)) & mask
        cells = [line[offsets[-1] : end + 1].strip() for line in body]
        is_index = len(offsets) == 1 and not span & header_mask
        is_aligned = is_index or force_alignment or {min(span), end} & header_mask & body_mask
        is_complete = is_aligned and (all(cells) or any(map(parse_number, cells)))
        if next_start == end + 2 and not is_complete:
            continue  # the space is inside a cell, as in "body mass" or "New York"
        if is_aligned:
            offsets.append(end + 2)
        elif min(span) == offsets[-1]:
            offsets[-1] = end + 2  # the last word of a left-aligned column
        else:
            return []
    offsets.pop()
    cells = [cell for line in body for cell in _split_line(line, offsets)]
    return offsets if len(offsets) > 1 and not any(map(is_number_list, cells)) else []


def _find_positions(lines: list[str]) -> set[int]:
    spans = {token.span() for line in lines for token in TOKEN.finditer(line)}
    return {position for span in spans for position in range(*span)}


def _join_wrapped_blocks(lines: list[str]) -> list[str]:
    """Join the blocks, each with the same index column, in which a wide data frame is printed."""
    headers = [index for index, line in enumerate(lines) if BLOCK_HEADER.match(line)]
    blocks = [
        [line for line in lines[start:end] if line.strip() and not COMMENT.match(line)]
        for start, end in pairwise([*headers, len(lines)])
    ]
    indexes = {tuple(line.split()[0] for line in block[1:]) for block in blocks}
    if len(blocks) < 2 or len(indexes) > 1 or len(blocks[0]) < 3:
        return lines
    parts: list[list[str]] = []
    for block in blocks:
        index_mask = _find_positions(block[1:])
        start = min(i + 1 for i in index_mask if i + 1 not in index_mask) if parts else 0
        block = [line.removesuffix("\\")[start:].rstrip() for line in block]
        width = max(map(len, block)) + 1
        parts.append([line.ljust(width) for line in block])
    return [*lines[: headers[0]], *map("".join, zip(*parts, strict=True))]
