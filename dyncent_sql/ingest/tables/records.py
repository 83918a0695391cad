"""Splits lines of text into fields, keeping their line numbers."""

import csv
import math
import re
from collections import Counter, deque
from collections.abc import Iterable, Iterator
from contextlib import suppress

from dyncent_sql.ingest import time_shapes as shapes
from dyncent_sql.ingest.files import MAX_ROW_CHARACTERS

Record = tuple[int, list[str]]
"""A row's first line number and its fields. A comment is one field."""


class Broken(list[str]):
    """A row that cannot be split into fields: its text as one field, and why."""

    def __init__(self, text: str, reason: str) -> None:
        super().__init__([text])
        self.reason = reason


SEPARATORS = {
    "\t": "tab",
    ";": "semicolon",
    ",": "comma",
    "|": "bar",
    "::": "double-colon",
    " ": "space",
}

COMMENT_STARTS = ("#", "%", "```")
COMMENT = re.compile(r"[#%]([ #%\r\n]|$)|%[\t,;]|```")
"""`#tag` is not a comment: it can be a name."""

_MOST_BEFORE_TEXT = 8
_SPACED_FIELD = re.compile(
    r'"((?:[^"]|"")*)"(?!\S)'
    r"|([\d/.-]{6,10} \d\d?:\d\d\S*(?: [AP]M\b)?|\S+)"  # a date keeps its clock
)


def split_records(
    lines: Iterable[str],
    separator: str,
    comments_end: float = math.inf,
    text_from: int = 0,
) -> Iterator[Record]:
    """Each row that is not blank. No line from `comments_end` on is a comment.

    Between spaces, the fields from the position `text_from` on are one text.
    """
    csv.field_size_limit(max(csv.field_size_limit(), MAX_ROW_CHARACTERS))
    source = _Lines(lines)
    for number, line in source:
        if number < comments_end and COMMENT.match(line):
            fields = [line.strip()]
        elif separator == " ":
            fields = _split_at_spaces(line)
            if 0 < text_from <= len(fields):
                fields[text_from:] = [" ".join(fields[text_from:])]
        elif '"' in line and len(separator) == 1:
            fields = _split_quoted(line, source, separator)
        else:
            fields = line.rstrip("\r\n").split(separator)
        if "".join(fields).strip():
            yield number, fields


def find_free_text(lines: list[str]) -> int:
    """Where a text of any length follows columns between spaces; 0 if none does.

    Its heading says so, or the numbers before it: a name may have spaces too.
    """
    rows = [row for _, row in split_records(lines, " ") if len(row) > 1]
    if usual_width(rows, 2)[1] >= 0.9 * len(rows):
        return 0
    if len(rows[0]) > 3 and rows[0][-1].lower() in ("subject", "text", "message"):
        return len(rows[0]) - 1
    for at in range(_MOST_BEFORE_TEXT, 2, -1):
        before = [row[at - 1] for row in rows[1:] if len(row) >= at]
        values = sum(shapes.is_amount(cell) or shapes.is_date(cell) for cell in before)
        if values > 0.9 * len(rows[1:]):
            texts = [row[at:] for row in rows if any(map(str.isalpha, row[at:]))]
            return at if len(texts) > 1 and max(map(len, texts)) > 1 else 0
    return 0


def find_separator(lines: list[str], text_from: int) -> str:
    """The first separator that cuts most of the lines into equally many fields."""
    rows = {
        each: [fields for _, fields in split_records(lines, each, text_from=text_from)]
        for each in SEPARATORS
    }
    for least in (3, 2):
        fits = {each: usual_width(rows[each], least)[1] for each in SEPARATORS}
        best = max(fits.values())
        if 2 * best >= usual_width(rows[" "], 1)[1] > 0 or (best and least == 2):
            separator = next(each for each in fits if 2 * fits[each] >= best)
            if (
                separator == "\t"
                and not text_from
                and _tabs_only_align(rows["\t"], rows[" "])
            ):
                return " "
            return separator
    return ","


def usual_width(rows: Iterable[list[str]], least: int) -> tuple[int, int]:
    """The commonest number of fields from `least` up, and how many rows have it."""
    widths = Counter(len(row) for row in rows if len(row) >= least)
    return widths.most_common(1)[0] if widths else (0, 0)


def _tabs_only_align(by_tabs: list[list[str]], by_spaces: list[list[str]]) -> bool:
    """Whether tabs are padding, or take turns with spaces between numbers."""
    tab_width, tab_rows = usual_width(by_tabs, 2)
    space_width, space_rows = usual_width(by_spaces, 2)
    if all(re.fullmatch(r"[\d.eE+-]+", cell) for cell in by_spaces[-1]):
        return space_width > tab_width and space_rows >= tab_rows
    return space_rows > tab_rows and space_rows == sum(len(r) > 1 for r in by_spaces)


class _Lines:
    """Numbered lines, which can be put back."""

    def __init__(self, lines: Iterable[str]) -> None:
        self._fresh = enumerate(lines, 1)
        self.put_back: deque[tuple[int, str]] = deque()

    def __iter__(self) -> "_Lines":
        return self

    def __next__(self) -> tuple[int, str]:
        return self.put_back.popleft() if self.put_back else next(self._fresh)


def _split_at_spaces(line: str) -> list[str]:
    if '"' not in line and ":" not in line:
        return line.split()
    found = _SPACED_FIELD.findall(line)
    return [bare or quoted.replace('""', '"') for quoted, bare in found]


def _split_quoted(line: str, source: _Lines, separator: str) -> list[str]:
    """The fields of a row that may go on over further lines.

    A stray quote spoils its own line only: the lines it took are put back.
    """
    taken: list[tuple[int, str]] = []

    def row_lines() -> Iterator[str]:
        yield line
        for numbered in source:
            taken.append(numbered)
            yield numbered[1]

    reader = csv.reader(
        row_lines(), delimiter=separator, skipinitialspace=True, strict=True
    )
    with suppress(csv.Error):
        fields = next(reader)
        tabs = {each.count("\t") for each in [line, *dict(taken).values()]}
        are_whole_rows = separator == "\t" and taken and tabs == {len(fields) - 1}
        if not are_whole_rows:
            return fields
    source.put_back.extendleft(reversed(taken))
    text = line.rstrip("\r\n")
    if separator == "\t":  # such files often quote nothing: a quote is text
        return text.split("\t")
    return Broken(text, f"a quote in {text:.60} does not close its field")
