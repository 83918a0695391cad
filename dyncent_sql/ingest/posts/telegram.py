"""Takes Telegram Desktop's result.json apart: one object, of any length."""

import json
import re
from collections.abc import Iterator
from typing import IO

from dyncent_sql.ingest.posts.documents import NOT_JSON, Piece, Window

_WHOLE_EXPORT = re.compile(r'\s*\{\s*"about"\s*:\s*"[^"]*(Telegram|data you requested)')
_MESSAGES = re.compile(r'"messages"\s*:\s*\[')
_SENDER = re.compile(r'"(from_id|actor_id|date_unixtime)"\s*:')
_AROUND_MESSAGES = ("chats", "left_chats", "list", "messages")
_DEEPEST = 5


def is_export(start: str) -> bool:
    """Whether a file that starts with this text is an export of chats."""
    if _WHOLE_EXPORT.match(start):
        return True
    messages = start.lstrip().startswith("{") and _MESSAGES.search(start)
    return bool(messages and _SENDER.search(start, messages.end()))


def split_export(file: IO[str]) -> Iterator[Piece]:
    """Each message, as the `message` of a record that names its `chat`."""
    window = Window(file)
    # For each object or array that is open: its key, and its members so far.
    around: list[tuple[object, dict[object, object]]] = []
    key = None
    while window.skip_to_value():
        line, first = window.line, window.text[window.at]
        is_message = bool(around) and around[-1][0] == "messages"
        is_wanted = key is None or key in _AROUND_MESSAGES
        if first in "{[" and is_wanted and not is_message and len(around) < _DEEPEST:
            around.append((key, {}))
            key = None
        elif first in "}]":
            del around[-1:]
        elif first != ":":
            value, text, fault = window.read_value()
            if fault:
                yield line, text, fault
                if not is_message:
                    return
            elif is_message:
                members = around[-2][1] if len(around) > 1 else {}
                chat = json.dumps(members.get("id") or members.get("name"))
                yield line, f'{{"chat":{chat},"message":{text}}}', None
            elif key is None:
                key = str(value)
            else:
                if around and key in ("id", "name"):
                    around[-1][1][key] = value
                key = None
            continue
        window.move_to(window.at + 1)
    if around:
        yield window.line, "", NOT_JSON
