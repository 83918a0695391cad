"""Watching files as they grow, and loading only what is new in them."""

import os
import re
import shutil
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path
from tempfile import NamedTemporaryFile, TemporaryDirectory
from typing import IO, Any

from dyncent_sql.errors import DyncentError
from dyncent_sql.ingest import files
from dyncent_sql.ingest.batch import Batch, PartialBatch
from dyncent_sql.ingest.inputs import Input, find_inputs
from dyncent_sql.ingest.load import load_into
from dyncent_sql.ingest.options import ReadOptions, Tally
from dyncent_sql.store.session import Reporter, Session

_HEAD_LINES = 50
"""The lines that are read again with each addition: titles, header, first rows."""

# Binary content, or JSON that is one document and not a record a line.
_NOT_LINES = re.compile(
    rb"\0|\A(\xef\xbb\xbf)?\s*(\[|\{\s*\n|window\.|\x1f\x8b|\x28\xb5|BZh\d)"
)
_BLOCK = 1 << 20
_TAIL = 200
_MOST_OPEN = 100


@dataclass
class _File:
    source: Input
    path: Path
    keep_open: bool
    """A process can keep only so many files open."""
    stamp: tuple[int, int, int] = (0, 0, 0)
    """Its inode, size and modification time at the last look."""
    tried: tuple[int, int, int] = (0, 0, 0)
    """The stamp at the last attempt to load it."""
    end: int = 0
    """Where the last whole line ends."""
    loaded: int = 0
    """Where the loaded lines end; 0 if it must be read whole."""
    head: bytes = b""
    understood: tuple[str, ...] = ()
    load_id: int | None = None
    tail: bytes = b""
    """The last bytes that were loaded."""
    handle: IO[bytes] | None = None
    """Leads to the file wherever it is moved, where that hinders no one."""

    def is_rotated(self) -> bool:
        """Whether its name no longer stands for the file that was last seen."""
        try:
            status = self.path.stat()
            if (status.st_ino, status.st_size, status.st_mtime_ns) == self.tried:
                return False
            with self.path.open("rb") as file:
                is_other = status.st_ino != self.stamp[0]
                return any(self.stamp) and (is_other or not self._continues(file))
        except FileNotFoundError:
            return any(self.stamp)

    def _continues(self, file: IO[bytes]) -> bool:
        """Whether a stream holds what has been loaded."""
        if not self.loaded:
            return True
        head = file.read(len(self.head))
        file.seek(self.loaded - len(self.tail))
        return (head, file.read(len(self.tail))) == (self.head, self.tail)

    def recover(self, scratch: Path) -> bool:
        """Copy the rotated file from where it went. True if it has more to load."""
        copy = scratch / "rotated"
        for candidate in self._candidates():
            with suppress(OSError, *files.damage()), candidate as file:
                if self._continues(file):
                    file.seek(0)
                    with copy.open("wb") as target:
                        shutil.copyfileobj(file, target)
                    self.path, self.end = copy, copy.stat().st_size
                    self.source = replace(self.source, content=copy)
                    return self.end > self.loaded
        return False

    def _candidates(self) -> Iterator[IO[bytes]]:
        """The file itself, then those beside it that it may be renamed or copied to."""
        if self.handle:
            self.handle.seek(0)
            yield self.handle
        with suppress(OSError):
            for other in sorted(self.path.parent.iterdir()):
                is_named = self.loaded and other.name.startswith(self.path.stem)
                if (
                    other != self.path
                    and other.is_file()
                    and (is_named or other.stat().st_ino == self.stamp[0])
                ):
                    yield files.open_bytes(other)

    def __del__(self) -> None:
        if self.handle:
            self.handle.close()

    def mark_loaded(self) -> None:
        with self.path.open("rb") as file:
            self.loaded = self.end if _is_lines(file) else 0
            file.seek(start := max(self.end - _TAIL, 0))
            self.tail = file.read(self.end - start)

    def is_due(self) -> bool:
        """Whether it has new whole lines or, if it is no list of lines, is at rest."""
        status = self.path.stat()
        stamp = status.st_ino, status.st_size, status.st_mtime_ns
        at_rest, self.stamp = stamp == self.stamp, stamp
        if self.keep_open and not self.handle and os.name == "posix":
            self.handle = self.path.open("rb", buffering=0)
        if stamp == self.tried:
            return False
        with self.path.open("rb") as file:
            if not _is_lines(file):
                self.loaded, self.end = 0, status.st_size
                return at_rest
            for start in reversed(range(self.loaded, status.st_size, _BLOCK)):
                file.seek(start)
                if (last := file.read(_BLOCK).rfind(b"\n")) >= 0:
                    self.end = start + last + 1
                    return True
        return False

    def copy(self, scratch: Path, head: bytes, start: int, end: int) -> Input:
        """A part of the file, which the writer can no longer change."""
        with (
            self.path.open("rb") as file,
            NamedTemporaryFile(dir=scratch, delete=False) as part,
        ):
            part.write(head)
            file.seek(start)
            for place in range(start, end, _BLOCK):
                part.write(file.read(min(_BLOCK, end - place)))
        return replace(self.source, content=Path(part.name))

    def whole(self, scratch: Path) -> Input:
        with self.path.open("rb") as file:
            if not _is_lines(file):
                return self.source
            file.seek(0)
            self.head = b"".join(islice(file, _HEAD_LINES))[: self.end]
        return self.copy(scratch, b"", 0, self.end)


class Watcher:
    """Remembers how far each file has been loaded."""

    def __init__(self, named: Sequence[Any], options: ReadOptions) -> None:
        for each in named:
            if each == "-" or not isinstance(each, str | Path) or Path(each).is_fifo():
                raise DyncentError("--watch follows files and folders, not pipes.")
        if not named:
            raise DyncentError("Name a file or a folder to watch.")
        if options.replace:
            raise DyncentError("--watch always adds. Leave out --replace.")
        self.named, self.options = named, replace(options, add=True)
        self._files: dict[str, _File] = {}
        self._due: list[_File] = []
        self._rotated: list[_File] = []

    def look(self) -> bool:
        """Whether there is anything to load. This needs no database."""
        self._due = []
        for name, file in list(self._files.items()):
            if file.is_rotated():
                self._rotated.append(self._files.pop(name))
        for each in self.named:
            try:
                for source in find_inputs([each], None):
                    file = _File(
                        source, Path(source.name), len(self._files) < _MOST_OPEN
                    )
                    file = self._files.setdefault(source.name, file)
                    if not source.is_plainly_no_data and file.is_due():
                        self._due.append(file)
            except (DyncentError, FileNotFoundError):
                continue  # not there yet, or just rotated away
        return bool(self._due or self._rotated)

    def load(self, session: Session) -> bool:
        """Load what `look` found. A file that fails is tried again once it changes."""
        stored = 0
        for file in [*self._rotated, *self._due]:
            is_rotated = any(file is each for each in self._rotated)
            with TemporaryDirectory(prefix="dyncent-") as folder:
                scratch = Path(folder)
                try:
                    if file.recover(scratch) if is_rotated else not file.is_rotated():
                        stored += self._load_file(session, file, scratch)
                        file.mark_loaded()
                except (DyncentError, OSError) as error:
                    again = "It will be read again when it changes."
                    gone = "That file has been rotated. Load it under its new name."
                    session.note(f"{error}\n{gone if is_rotated else again}")
            file.tried = file.stamp
        self._rotated = []
        return stored > 0

    def _load_file(self, session: Session, file: _File, scratch: Path) -> int:
        if file.loaded:
            try:
                return self._load_addition(session, file, scratch)
            except DyncentError:
                pass  # the whole file settles it, or gives the right line number
        batch = PartialBatch(session, self.options)
        [tally, *others] = load_into(batch, [file.whole(scratch)], None, {})
        file.understood, file.load_id = _reading(tally), tally.load_id
        return sum(each.stored for each in (tally, *others))

    def _load_addition(self, session: Session, file: _File, scratch: Path) -> int:
        parts = [
            file.copy(scratch, file.head, 0, 0),
            file.copy(scratch, file.head, file.loaded, file.end),
        ]
        quiet = replace(session, reporter=Reporter())
        batch = _Addition(quiet, replace(self.options, skip_bad_rows=False), file)
        stored = load_into(batch, parts, None, {})[-1].stored
        session.note(f"{file.source.name}: {stored:,} more stored.")
        return stored


class _Addition(Batch):
    """A file's head, and its head with the added lines: the difference is new."""

    def __init__(self, session: Session, options: ReadOptions, file: _File) -> None:
        super().__init__(session, options)
        self.file = file

    def finish(self) -> None:
        pending, file = self.pending, self.file
        inputs = pending.inputs
        for load in self.earlier:
            if (load.load_id, load.path) == (file.load_id, inputs[0][0].path):
                pending.continues = load
        readings = [_reading(tally) for _, tally in inputs]
        if not pending.continues or readings != [file.understood] * 2:
            raise DyncentError("The added lines cannot be read alone.")
        self.flush()


def _is_lines(file: IO[bytes]) -> bool:
    """Whether a file that has just been opened can grow by a record a line."""
    return not _NOT_LINES.search(file.read(4096))


def _reading(tally: Tally) -> tuple[str, ...]:
    """The format, and for an edge list its columns and time spelling."""
    is_edge_list = tally.format.endswith("edge list")
    return (tally.format, *(tally.understood[:2] if is_edge_list else ()))
