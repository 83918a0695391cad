"""Joins small files that look alike, so that a reader is set up once for them all.

Joining is only a guess. Whatever does not add up, or is no plain success, has the
files read separately, so each ends up as it would alone. The one difference is that
a doubt, such as the order of day and month, is settled by all of them together.
"""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import accumulate, islice
from pathlib import Path
from uuid import uuid4

import duckdb

from dyncent_sql.errors import DyncentError
from dyncent_sql.ingest import files
from dyncent_sql.ingest.inputs import Input
from dyncent_sql.ingest.options import ReadOptions
from dyncent_sql.ingest.posts import formats
from dyncent_sql.ingest.posts.records import is_one_record_a_line, parse, read_records
from dyncent_sql.ingest.tables.json_records import is_json
from dyncent_sql.ingest.tables.table import Roles, Table
from dyncent_sql.ingest.tables.typed import partition_keys
from dyncent_sql.store.session import Session

FEW = 8
"""No more files than this are read one by one, and named in the summary."""
_SMALL_FILE = 32_000_000
_JOINED_FILE = 128_000_000
_START = 1 << 16
_RECORD = b"{"
"""How a row starts whose values have types, and so no spelling."""

# Comments and lines without a number, which a row with a time cannot be.
_ABOVE_ROWS = re.compile(rb"(?:[#%].*\n|(?:[^\d\n]|(?<=[A-Za-z_\d])\d)*+\n)*+")
_BLANK_LINE = re.compile(rb"\n(?=\r?\n)")
_BINARY = re.compile(rb"\0|\APAR1|\APK\x03|\ABZh|\r[^\n]")


class ReadSeparately(Exception):
    """The joined files must be read in smaller groups."""


class NeedsLines(Exception):
    """The joined files hold posts, which only their line numbers tell apart."""


@dataclass(frozen=True)
class Member:
    source: Input
    start: int
    """Its first line in the joined file."""
    lines: int
    rows: int
    """Its lines that are not blank."""
    first_row: bytes


@dataclass(frozen=True)
class Joined(Input):
    """The rows of several files, below the first one's header."""

    members: tuple[Member, ...] = ()

    def check_posts(self, table: Table) -> None:
        """Raise unless each row's line will tell which file it is from."""
        first = self.members[0]
        if (
            table.has_header
            and first.start == 1
            and not first.first_row.startswith(_RECORD)
        ):
            raise ReadSeparately  # a header that was not left out of the other files
        if not table.is_numbered:
            raise NeedsLines

    def check_edges(self, table: Table, roles: Roles) -> None:
        """Raise unless each file spells its first row as the reader takes them all."""
        filled = (each for each in self.members if each.rows)
        if len({self._spelling(each, table, roles) for each in filled}) > 1:
            raise ReadSeparately

    @staticmethod
    def _spelling(member: Member, table: Table, roles: Roles) -> Hashable:
        row = member.first_row.decode(errors="replace")
        if member.first_row.startswith(_RECORD):
            return None
        cells = row.split(table.separator.strip(" ") or None)
        source, target, time = (
            "".join(cells[roles[role] :][:1]).strip('" \r')
            for role in ("source", "target", "time")
        )
        return (
            "undirected" in row.lower(),
            [end.endswith(".0") for end in (source, target)].count(True),
            # So many digits can be a year, a month, a serial or a date.
            time.isdecimal() and len(time) in (4, 5, 6, 8, 14) and len(time),
        )


def like_groups(
    session: Session, sources: list[Input], options: ReadOptions
) -> list[list[Input]]:
    """The inputs in groups that may be joined, in the order of their first ones."""
    if len(sources) <= FEW:
        return [[source] for source in sources]
    groups: list[list[Input]] = []
    open_groups: dict[Hashable, list[Input]] = {}
    sizes: dict[Hashable, int] = defaultdict(int)
    for source in sources:
        key, size = _signature(session, source, options)
        if key is None or key not in open_groups or sizes[key] > _JOINED_FILE:
            open_groups[key], sizes[key] = [], 0
            groups.append(open_groups[key])
        open_groups[key].append(source)
        sizes[key] += size
    return groups


def smaller_groups(group: list[Input]) -> Iterator[list[Input]]:
    size = max(len(group) // 4, 1)
    return (group[start : start + size] for start in range(0, len(group), size))


def _signature(
    session: Session, source: Input, options: ReadOptions
) -> tuple[Hashable, int]:
    """What like files share, or None; and about how large the content is."""
    path = source.content
    if not isinstance(path, Path) or source.is_plainly_no_data:
        return None, 0
    size = path.stat().st_size * (1 if files.compression(path) == "none" else 8)
    unreadable: tuple[type[Exception], ...] = (DyncentError, *files.damage())
    try:
        with files.open_bytes(path) as file:
            start = file.read(_START).removeprefix(b"\xef\xbb\xbf")
        if start.startswith(files.PARQUET_MAGIC) and size <= _SMALL_FILE:
            return _parquet_signature(session, path), size
        if size > _SMALL_FILE or _BINARY.search(start):
            return None, size
        if is_json(start):
            return None if options.encoding else _json_signature(path), size
    except unreadable:
        return None, size
    header, rows = _split(start)
    first = rows.partition(b"\n")[0]
    if header:
        return header, size
    shape = re.sub(rb"[\w.@'\x80-\xff-]+", lambda cell: _sort_of(cell[0]), first)
    return (shape,) if first else None, size


def _sort_of(cell: bytes) -> bytes:
    return b"time" if re.fullmatch(rb"\d{9,13}(\.\d+)?|\d{4}-.*", cell) else b"cell"


def _parquet_signature(session: Session, path: Path) -> Hashable:
    fields = "select name, type, logical_type, converted_type from parquet_schema(?)"
    try:
        schema = session.rows(fields, [files.literal(path)])
        return (*schema, *partition_keys(session, path))
    except duckdb.Error:
        return None


def _json_signature(path: Path) -> Hashable:
    values = (parse(record.json) for record in islice(read_records(path, None), 20))
    keys = None
    for value in values:
        if found := formats.recognise_record(value):
            return None if found is formats.TWITTER_ARCHIVE else ("posts", found.name)
        if keys is None and isinstance(value, dict):
            keys = ("keys", *value)
    return keys


def _split(text: bytes) -> tuple[bytes, bytes]:
    end = found.end() if (found := _ABOVE_ROWS.match(text)) else 0
    return text[:end], text[end:]


@contextmanager
def joined(session: Session, group: list[Input], scratch: Path) -> Iterator[Joined]:
    """The files of a group as one, for the length of the block."""
    path = scratch / uuid4().hex
    with Path(str(group[0].content)).open("rb") as first:
        is_parquet = first.read(len(files.PARQUET_MAGIC)) == files.PARQUET_MAGIC
    try:
        members = (
            _join_parquet(session, group, path)
            if is_parquet
            else _join_text(group, path)
        )
        yield Joined(group[0].name, path, False, tuple(members))
    finally:
        path.unlink(missing_ok=True)


def _join_parquet(session: Session, group: list[Input], path: Path) -> list[Member]:
    paths = [Path(str(source.content)).absolute() for source in group]
    named = {
        "files": list(map(files.literal, paths)),
        "hive": bool(partition_keys(session, paths[0])),
        "joined": str(path),
    }
    try:
        with session.cursor() as own:  # a failure leaves the load's transaction alive
            sizes = dict(own.run("ingest/tables/join_parquet", **named).fetchall())
        counts = [sizes[str(each)] for each in paths]
    except (duckdb.Error, KeyError) as error:
        raise ReadSeparately from error
    starts = accumulate(counts, initial=1)
    return [
        Member(source, start, rows, rows, _RECORD)
        for source, start, rows in zip(group, starts, counts, strict=False)
    ]


def _join_text(group: list[Input], path: Path) -> list[Member]:
    members: list[Member] = []
    line, header = 1, b""
    with path.open("wb") as file:
        for source in group:
            above, rows = _content(source)
            if not members:
                file.write(header := above)
                line += above.count(b"\n")
            if above != header:
                raise ReadSeparately
            file.write(rows)
            lines = rows.count(b"\n")
            filled = lines - len(_BLANK_LINE.findall(rows))
            first = rows[: max(rows.find(b"\n"), 0)]
            members.append(Member(source, line, lines, filled, first))
            line += lines
    return members


def _content(source: Input) -> tuple[bytes, bytes]:
    """A file's header, and its rows or records, each of which ends its line."""
    path = Path(str(source.content))
    try:
        files.check_zstd(path)
        with files.open_bytes(path) as file:
            text = file.read(_JOINED_FILE).removeprefix(b"\xef\xbb\xbf")
            if file.read(1):
                raise ReadSeparately
    except files.damage() as error:
        raise ReadSeparately from error
    if not text.endswith(b"\n"):
        text += b"\r\n" if b"\r\n" in text[:_START] else b"\n"
    if not is_json(text[:_START]):
        if text.count(b'"') % 2:  # a cell would run on into the next file
            raise ReadSeparately
        return _split(text)
    if is_one_record_a_line(path, None):
        return b"", text
    records = list(read_records(path, None))
    if any(record.fault for record in records):
        raise ReadSeparately
    return b"", b"".join(b" ".join(each.json.splitlines()) + b"\n" for each in records)
