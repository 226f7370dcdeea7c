"""Converts Markdown to one line of plain text."""

import re

from primer_site.editions import maths_text
from primer_site.parser import maths, syntax

MARKUP = re.compile(r"[*|]|:?--+:?|:-:|(?m:^- )")
LINK = re.compile(r"\[([^][]*)\](?:\([^)]*\)(?:\{[^}]*\})?|\[nnprimer[\w.]*\])")


def to_plain_text(markdown: str) -> str:
    parts = syntax.CODE.split(LINK.sub(r"\1", markdown))
    parts[::2] = map(_convert_prose, parts[::2])
    parts[1::2] = (re.sub(r"```\w*|`", "", code) for code in parts[1::2])
    return " ".join("".join(parts).split())


def _convert_prose(markdown: str) -> str:
    markdown = maths.DISPLAY.sub(lambda match: f"${' '.join(match['tex'].split())}$", markdown)
    parts = re.split(maths.INLINE, markdown)
    parts[::2] = (MARKUP.sub("", text) for text in parts[::2])
    parts[1::2] = map(maths_text.to_unicode, parts[1::2])
    return "".join(parts)
