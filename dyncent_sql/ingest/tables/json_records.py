"""A table in JSON: flat records, one a line or in one array."""

import json
import re
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import Any

from dyncent_sql.errors import DyncentError
from dyncent_sql.ingest.options import ReadOptions, Tally
from dyncent_sql.ingest.posts.formats import recognise_record, recognise_table
from dyncent_sql.ingest.posts.records import NOT_JSON, read_records
from dyncent_sql.ingest.tables.header_names import named_columns
from dyncent_sql.ingest.tables.layout import Layout
from dyncent_sql.ingest.tables.records import Broken, Record
from dyncent_sql.ingest.tables.spool import spool
from dyncent_sql.ingest.tables.table import SAMPLE_ROWS, Table, column_names
from dyncent_sql.store.session import Session

_MOST_KEYS = 1000
_JSON = re.compile(rb'(\xef\xbb\xbf)?\s*(\{\s*["}]|\[\s*[\[\]{]|window\.YTD\.)')
_DECODER = json.JSONDecoder(parse_int=str, parse_float=str)  # digits stay as typed


def is_json(start: bytes) -> bool:
    """Whether a file with these first bytes is JSON, or an archive's script."""
    return bool(_JSON.match(start.replace(b"\0", b"").lstrip(b"\xff\xfe")))


def is_table(path: Path, options: ReadOptions) -> bool:
    """Whether the first record is in no platform's format, but has a table's keys."""
    records = islice(read_records(path, options.encoding), 2)
    first = next(filter(None, (_parse(record.json) for record in records)), None)
    if not options.has_events:
        return first is not None
    if first is None or recognise_record(first):
        return False
    keys = column_names(_flat_keys([first]))
    has_ends = {"source", "target"} <= named_columns(keys).keys()
    return has_ends or bool(options.columns or recognise_table(keys))


def open_records(
    session: Session, path: Path, name: str, options: ReadOptions, scratch: Path
) -> Table:
    """Define `input_table` on the records, with a column for each key."""
    every = read_records(path, options.encoding)
    keys = _flat_keys(_parse(record.json) or {} for record in every)
    if len(keys) > _MOST_KEYS:
        raise DyncentError(
            f"{name}: its records have more than the limit of {_MOST_KEYS:,} different "
            "keys. Nothing was loaded.\nPick the columns with --query and read_json."
        )

    def records() -> Iterator[Record]:
        for line, text, fault in read_records(path, options.encoding):
            if fault is None and (values := _parse(text)) is not None:
                yield line, [_text(values.get(key)) for key in keys]
            else:
                yield line, Broken(text.decode(), fault or NOT_JSON)

    sample = [row for _, row in islice(records(), SAMPLE_ROWS) if len(row) > 1]
    table = Table(Tally(name, "JSON"), column_names(keys), sample)
    spool(session, records(), Layout(table, [], 1), options, scratch)
    return table


def _parse(text: bytes) -> dict[str, Any] | None:
    try:
        value = _DECODER.decode(text.decode())
    except (ValueError, RecursionError):
        return None
    return value if isinstance(value, dict) else None


def _flat_keys(records: Iterable[dict[str, Any]]) -> list[str]:
    pairs = (pair for record in records for pair in record.items())
    flat = (key for key, value in pairs if not isinstance(value, dict | list))
    return list(dict.fromkeys(flat))


def _text(value: Any) -> str:
    """A value as a cell. One that is missing or nested is an empty cell."""
    if value is None or isinstance(value, dict | list):
        return ""
    return str(value).encode(errors="replace").decode()
