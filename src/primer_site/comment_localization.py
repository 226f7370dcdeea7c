"""Localises code comments: each comment is a key, and each page supplies its translation."""

import io
import re
import tokenize

import wcwidth

from primer_site.errors import BookError

MAX_COLUMNS = 40  # fits a 360 px screen
CJK = "\u2e80-\u9fff\uff00-\uffef"  # scripts that allow a line break between any two characters
# A word or a CJK character, with the punctuation that must stay on its line.
UNBREAKABLE = re.compile(
    rf"\s*[（「『“]*(?:[ァ-ヶー]+|[{CJK}]|[^\s{CJK}]+)[、。，：；？！）」』”ーっゃゅょ]*"
)


def find_comment_keys(code: str) -> set[str]:
    return {key for _, _, key in _find_comments(code)}


def localize_comments(code: str, strings: dict[str, str]) -> str:
    """Replace each key by its string. A comment that overflows is wrapped above its line."""
    lines = code.split("\n")
    for row, column, key in _find_comments(code):
        if key not in strings:
            raise BookError(f"the comment '# {key}' has no text: add the option '    {key}: ...'")
        statement = lines[row][:column]
        lines[row] = f"{statement}# {strings[key]}"
        if wcwidth.width(lines[row]) > MAX_COLUMNS:
            prefix = " " * (len(statement) - len(statement.lstrip())) + "# "
            wrapped = _wrap_text(strings[key], MAX_COLUMNS - len(prefix))
            lines[row] = "\n".join([*(prefix + line for line in wrapped), statement]).rstrip()
    return "\n".join(lines)


def remove_comments(code: str) -> str:
    lines = code.split("\n")
    for row, column, _ in reversed(_find_comments(code)):
        statement = lines[row][:column].rstrip()
        lines[row : row + 1] = [statement] if statement else []
    return "\n".join(lines)


def _wrap_text(text: str, column_count: int) -> list[str]:
    lines = [""]
    for segment in UNBREAKABLE.findall(text):
        if lines[-1] and wcwidth.width(lines[-1] + segment) > column_count:
            lines.append("")
        lines[-1] = (lines[-1] + segment).lstrip()
    return lines


def _find_comments(code: str) -> list[tuple[int, int, str]]:
    """Return the row index, column index and key of each comment."""
    if "#" not in code:
        return []
    try:
        tokens = list(tokenize.generate_tokens(io.StringIO(code).readline))
    except (tokenize.TokenError, SyntaxError) as error:
        raise BookError(f"invalid Python: {error}") from None
    comments = []
    for token in tokens:
        if token.type != tokenize.COMMENT:
            continue
        if not (match := re.fullmatch(r"# (\w+) *", token.string)):
            raise BookError(f"the comment '{token.string}' must be '# key', for a block's option")
        comments.append((token.start[0] - 1, token.start[1], match[1]))
    return comments
