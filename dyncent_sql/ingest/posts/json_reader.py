"""Loads posts from JSON.

DuckDB reads plain JSON lines by itself, on every core. Any other layout, and the
lines that DuckDB could not read, go through Python, which knows the line numbers.
"""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import chain, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from dyncent_sql.ingest.files import NotData, compression, duckdb_can_unpack, literal
from dyncent_sql.ingest.options import ReadOptions, Tally
from dyncent_sql.ingest.posts import formats
from dyncent_sql.ingest.posts.archive import read_beside
from dyncent_sql.ingest.posts.limits import MAX_BYTES, count_lines
from dyncent_sql.ingest.posts.records import (
    NOT_JSON,
    Record,
    find_lines,
    is_one_record_a_line,
    parse,
    read_records,
)
from dyncent_sql.ingest.posts.remarks import add_remarks, has_sound_rows
from dyncent_sql.ingest.posts.store import define, stage, storing
from dyncent_sql.store.session import Session

_BATCH_BYTES = 16_000_000
"""For each thread, up to four."""
_LONG_LINE = 30_000
_SECOND_LOOKS = 1000
_UNKNOWN_RECORDS = 200
"""How many records of no known format may come before the first post."""
_NAME_ENCODING = (
    "Name its encoding, such as --encoding utf-16 (PowerShell's) or cp1252."
)
_EXPORT_AGAIN = "No post that can be read follows it. Export the file again."
_ON_ONE_LINE = bytes.maketrans(b"\r\n\x01", b"  \x02")


def load_json(
    session: Session, path: Path, name: str, options: ReadOptions, numbered: bool
) -> Tally:
    """Stage the posts in a file of JSON, or in an archive's tweets.js.

    Unless they are to be `numbered`, most have line 0.
    """
    format = _recognise(path, name, options)
    tally = Tally(name, format.name)
    scripts = [*format.scripts.split(), "read/json_posts"]
    with storing(session, tally, options):
        session.run(
            "ingest/posts/read/json",
            notice_keys=formats.NOTICE_KEYS,
            format=format.name,
        )
        if format is formats.TWITTER_ARCHIVE:
            tally.understood.append(f"tweets by {read_beside(session, path, name)}")
        records = read_records(path, options.encoding)
        is_plain = not (numbered or options.encoding) and duckdb_can_unpack(path)
        if is_plain and _fits_whole(session, path):
            left = _stage_whole_file(session, path, scripts)
            if left is None:
                session.run("ingest/posts/staged_posts")
            else:
                records = iter(left)
        _stage_in_batches(session, records, scripts, options)
        add_remarks(session, tally)
    return tally


def _recognise(path: Path, name: str, options: ReadOptions) -> formats.Format:
    """The format of the first record that has one."""
    notices = 0
    unknown: list[Record] = []
    for record in read_records(path, options.encoding):
        value = parse(record.json)
        if found := formats.recognise_record(value):
            return found
        for signs, (what, way_out) in formats.NOT_READ.items():
            if formats.bears(value, signs):
                raise NotData(f"{name} is {what}. Nothing was loaded.\n{way_out}")
        if formats.is_notice(value):
            notices += 1
            continue
        unknown.append(record)
        if len(unknown) == _UNKNOWN_RECORDS:
            break
    if notices and not unknown:
        return replace(formats.TWITTER_V1, name="notices without posts")
    if not unknown:
        raise NotData(f"{name} holds no records. Nothing was loaded.")
    line, content, fault = unknown[0]
    value = parse(content)
    if fault or value is None:
        raise NotData(
            f"{name}, line {line}: {fault or NOT_JSON}. Nothing was loaded.\n"
            + (_NAME_ENCODING if "--encoding" in (fault or "") else _EXPORT_AGAIN)
        )
    keys = ", ".join(list(value)[:8]) if isinstance(value, dict) else ""
    known = "; ".join(each.name for each in formats.JSON_FORMATS)
    raise NotData(
        f"{name}, line {line}: this JSON is in no known format of posts"
        + (f" (its keys: {keys[:200]})" if keys else "")
        + f". Nothing was loaded.\nThe known ones are: {known}. For anything else, "
        "pass --query with read_json and name the columns source, target and time."
    )


def _fits_whole(session: Session, path: Path) -> bool:
    """Whether DuckDB can read the file by itself, in bounded memory.

    On one thread it holds 2,048 lines at once, too many if they are pages.
    """
    if not is_one_record_a_line(path, None):
        return False
    sizes = (len(record.json) for record in islice(read_records(path, None), 20))
    return session.resources.threads > 1 or max(sizes, default=0) < _LONG_LINE


def _stage_whole_file(
    session: Session, path: Path, scripts: list[str]
) -> list[Record] | None:
    """Stage a file of JSON lines, and return the few that need a second look.

    None means that the staged rows do not account for every line.
    """
    session.run(
        "ingest/posts/read/whole_file",
        file=literal(path),
        compression=compression(path),
        limit=MAX_BYTES,
    )
    define(session, scripts)
    with ThreadPoolExecutor(1) as pool:
        lines = pool.submit(count_lines, path)
        stage(session)
    staged = session.value("select count(*) from staged_posts where opens_record")
    if staged != lines.result():
        return None
    bad = session.rows(
        "select content from staged_posts where problem is not null limit ?",
        [_SECOND_LOOKS],
    )
    suspects = [text for (content,) in bad if (text := content.strip())]
    found = find_lines(path, set(suspects)) if suspects else []
    if len(bad) == _SECOND_LOOKS or len(found) != len(suspects):
        return None
    session.execute("delete from staged_posts where problem is not null")
    return found


def _stage_in_batches(
    session: Session,
    records: Iterator[Record],
    scripts: list[str],
    options: ReadOptions,
) -> None:
    size = _BATCH_BYTES * min(session.resources.threads, 4)
    with TemporaryDirectory(prefix="dyncent-") as folder:
        for number, first in enumerate(records):
            batch = Path(folder) / str(number)
            _write_batch(batch, chain([first], records), size, options)
            session.run(
                "ingest/posts/read/batch", file=literal(batch), limit=MAX_BYTES + 1000
            )
            if number == 0:
                define(session, scripts)
            stage(session)
            batch.unlink()
            bad = session.value("select count(problem) from staged_posts")
            if bad and not options.skip_bad_rows and has_sound_rows(session):
                return


def _write_batch(
    batch: Path, records: Iterator[Record], size: int, options: ReadOptions
) -> None:
    with batch.open("wb") as file:
        for line, content, fault in records:
            reason = (fault or "").encode()
            file.write(
                b"%d\1%b\1%b\n" % (line, reason, content.translate(_ON_ONE_LINE))
            )
            if file.tell() > size or (fault and not options.skip_bad_rows):
                return
