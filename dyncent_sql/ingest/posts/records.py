"""Takes a JSON file apart into records, each with its line number."""

import io
import json
from collections.abc import Callable, Iterator
from itertools import count
from pathlib import Path
from typing import IO, Any, NamedTuple

from dyncent_sql.ingest.files import open_bytes
from dyncent_sql.ingest.posts import telegram
from dyncent_sql.ingest.posts.answers import listed_posts
from dyncent_sql.ingest.posts.documents import (
    ASSIGNMENT,
    NOT_JSON,
    Piece,
    split_document,
)
from dyncent_sql.ingest.posts.limits import EXCERPT, MAX_BYTES, TOO_LONG, fault_of

__all__ = [
    "NOT_JSON",
    "Record",
    "find_lines",
    "is_one_record_a_line",
    "parse",
    "read_records",
]

_START = 100_000


class Record(NamedTuple):
    line: int
    json: bytes
    """On one line, in UTF-8."""
    fault: str | None = None


def read_records(path: Path, encoding: str | None) -> Iterator[Record]:
    """The records of JSON lines, of arrays, or of API answers that list posts."""
    split = _splitter(path, encoding)
    with _open_text(path, encoding) as file:
        for line, text, fault in split(file):
            try:
                encoded = text.encode()
            except UnicodeEncodeError:
                encoded = text.encode(errors="replace")
                fault = f"this is not {encoding or 'UTF-8'} text (see --encoding)"
            if fault := fault or fault_of(encoded):
                encoded = text[:EXCERPT].encode(errors="replace")
            yield Record(line, encoded, fault)


def find_lines(path: Path, texts: set[str]) -> list[Record]:
    """The records of a file of UTF-8 lines that have one of these texts."""
    with _open_text(path, None) as file:
        lines = _lines(file)
        return [Record(line, text.encode()) for line, text, _ in lines if text in texts]


def is_one_record_a_line(path: Path, encoding: str | None) -> bool:
    return _splitter(path, encoding) is _lines


def _splitter(path: Path, encoding: str | None) -> Callable[[IO[str]], Iterator[Piece]]:
    """Lines, if one of the first is a whole record: the very first may be cut."""
    with _open_text(path, encoding) as file:
        start = file.read(_START).lstrip()
    if start.startswith("[") or ASSIGNMENT.match(start):
        return split_document
    if telegram.is_export(start):
        return telegram.split_export
    with _open_text(path, encoding) as file:
        for _ in range(20):
            line = file.readline(MAX_BYTES)
            if len(line) == MAX_BYTES:
                break
            if line.startswith("{") and (value := parse(line)) is not None:
                return _lines if listed_posts(value) is None else split_document
    return split_document


def parse(text: str | bytes) -> Any:
    """The value of a record; None if it is not JSON."""
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None


def _open_text(path: Path, encoding: str | None) -> IO[str]:
    return io.TextIOWrapper(
        open_bytes(path), encoding or "utf-8-sig", "surrogateescape", newline="\n"
    )


def _lines(file: IO[str]) -> Iterator[Piece]:
    for number in count(1):
        line = file.readline(MAX_BYTES + 1)
        if not line:
            return
        if len(line) > MAX_BYTES:
            yield number, line, TOO_LONG
            while line and not line.endswith("\n"):
                line = file.readline(MAX_BYTES)
        elif text := line.strip().removeprefix("\ufeff"):
            yield number, text, None
