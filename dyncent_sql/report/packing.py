"""Rows as a chart takes them, and packed small for the page."""

import base64
import gzip
import json
import math
import zlib
from datetime import UTC, datetime
from decimal import Decimal
from functools import lru_cache
from types import NoneType
from typing import Any

from dyncent_sql.report.queries import Rows

_LONGEST_TEXT = 300
_POSTS = ("post", "text")
HISTORY = "history"
"""The column of JSON text, which is parsed only for the node that is shown."""


def packed(rows: Rows) -> str:
    """Columns as gzipped JSON in base64, in which no name can end a script tag."""
    text = json.dumps(columns_of(rows), separators=(",", ":"), ensure_ascii=False)
    return base64.b64encode(gzip.compress(text.encode(), 4, mtime=0)).decode()


def columns_of(rows: Rows) -> dict[str, list[Any]]:
    plain = lru_cache(None, typed=True)(_plain)  # untyped, 0.0 would pass for False
    columns = {}
    for place, name in enumerate(rows.columns):
        values = [row[place] for row in rows]
        if name in _POSTS:
            values = list(map(excerpt, values))
        elif name != HISTORY and not set(map(type, values)) <= {int, bool, NoneType}:
            values = list(map(plain, values))
        columns[name] = values
    return columns


def _plain(value: Any) -> Any:
    if isinstance(value, str):
        return shortened(value)
    if isinstance(value, datetime):
        return wall_clock(value)
    if isinstance(value, float | Decimal):
        if not math.isfinite(value):
            return None
        return round(value) if math.fabs(value) >= 1e5 else float(f"{value:.6g}")
    return value if isinstance(value, int | None) else str(value)


def wall_clock(moment: datetime) -> int:
    """Milliseconds that read, in UTC, as the database's clock does.

    Charts draw in UTC, so they show the same times in every reader's zone.
    """
    return round(moment.replace(tzinfo=UTC).timestamp() * 1000)


def excerpt(post: str | None) -> str:
    text = post or ""
    return text if len(text) <= _LONGEST_TEXT else f"{text[:_LONGEST_TEXT]}…"


def shortened(text: str) -> str:
    """A very long text cut short, with a checksum that keeps names apart."""
    if len(text) <= _LONGEST_TEXT:
        return text
    return f"{text[: _LONGEST_TEXT - 9]}…{zlib.crc32(text.encode()):08x}"
