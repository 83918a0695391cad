"""Takes JSON apart that is not one record a line, without reading all of it."""

import json
import re
from collections.abc import Iterator
from typing import IO, Any

from dyncent_sql.ingest.posts.answers import listed_posts
from dyncent_sql.ingest.posts.limits import (
    EXCERPT,
    MAX_BYTES,
    MAX_DEPTH,
    TOO_DEEP,
    TOO_LONG,
)

NOT_JSON = "this is not valid JSON; it may be cut off"
ASSIGNMENT = re.compile(r"\s*(?:window\.YTD|Grailbird\.data)\.[\w.]+\s*=")
"""What an archive's script has before its JSON."""

Piece = tuple[int, str, str | None]
"""A line number, the text that starts there, and what is wrong with it."""

_BETWEEN = re.compile(r"[\s,;]*")
_BLOCK = 1 << 20


def split_document(file: IO[str]) -> Iterator[Piece]:
    """Every value at the top level or in arrays there, however it is indented."""
    window = Window(file)
    if assignment := ASSIGNMENT.match(window.text):
        window.move_to(assignment.end())
    open_arrays = 0
    while window.skip_to_value():
        line, first = window.line, window.text[window.at]
        if first in "[]" and open_arrays <= MAX_DEPTH:
            open_arrays = max(0, open_arrays + (1 if first == "[" else -1))
            window.move_to(window.at + 1)
            continue
        value, text, fault = window.read_value()
        if open_arrays > MAX_DEPTH or fault:
            yield line, text, TOO_DEEP if open_arrays > MAX_DEPTH else fault
            open_arrays = 0
        elif listed := listed_posts(value):
            yield from ((line, json.dumps(item), None) for item in listed)
        else:
            yield line, text, None
    if open_arrays:
        yield window.line, "", "the array does not end; the file may be cut off"


class Window:
    """The part of a file's text that is being read, and the place in it."""

    def __init__(self, file: IO[str]) -> None:
        self.file = file
        self.text = file.read(_BLOCK).removeprefix("\ufeff")
        self.at = 0
        self.line = 1
        self.indent = 0
        self.decode = json.JSONDecoder().raw_decode

    def widen(self) -> bool:
        """Read on; false at the end of the file."""
        more = self.file.read(max(_BLOCK, len(self.text) - self.at))
        self.text, self.at = self.text[self.at :] + more, 0
        return bool(more)

    def move_to(self, at: int) -> None:
        breaks = self.text.count("\n", self.at, at)
        self.line += breaks
        if breaks:
            self.indent = at - self.text.rfind("\n", self.at, at) - 1
        self.at = at

    def skip_to_value(self) -> bool:
        while True:
            between = _BETWEEN.match(self.text, self.at)
            self.move_to(between.end() if between else self.at)
            if self.at < len(self.text):
                return True
            if not self.widen():
                return False

    def read_value(self) -> tuple[Any, str, str | None]:
        """The value here, its text, and why it cannot be read if it cannot."""
        while True:
            text, at = self.text, self.at
            try:
                value, end = self.decode(text, at)
            except RecursionError:
                fault = TOO_DEEP
            except json.JSONDecodeError as error:
                is_cut = error.pos > len(text) - 20 or "Unterminated" in error.msg
                is_long = len(text) - at > MAX_BYTES
                if is_cut and not is_long and self.widen():
                    continue
                fault = TOO_LONG if is_cut and is_long else NOT_JSON
            except ValueError:  # a number with thousands of digits
                fault = NOT_JSON
            else:
                self.move_to(end)
                return value, text[at:end], None
            self.skip_broken_value()
            return None, text[at : at + EXCERPT], fault

    def skip_broken_value(self) -> None:
        """Go to the next line that opens an object at the same indentation."""
        opening = re.compile(rf"\n[ \t]{{0,{self.indent}}}\[?\{{")
        while not (found := opening.search(self.text, self.at)):
            self.move_to(max(self.at, len(self.text) - self.indent - 2))
            if not self.widen():
                self.move_to(len(self.text))
                return
        self.move_to(found.start() + 1)
