"""Takes Telegram Desktop's result.json apart: one object, of any length."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import IO

from dyncent_sql.ingest.posts.documents import NOT_JSON, Piece, Window

_WHOLE_EXPORT = re.compile(r'\s*\{\s*"about"\s*:\s*"[^"]*(Telegram|data you requested)')
_MESSAGES = re.compile(r'"messages"\s*:\s*\[')
_SENDER = re.compile(r'"(from_id|actor_id|date_unixtime)"\s*:')
_AROUND_MESSAGES = ("chats", "left_chats", "list", "messages")
_DEEPEST = 6


def is_export(start: str) -> bool:
    """Whether a file that starts with this text is an export of chats."""
    if _WHOLE_EXPORT.match(start):
        return True
    messages = start.lstrip().startswith("{") and _MESSAGES.search(start)
    return bool(messages and _SENDER.search(start, messages.end()))


def split_export(file: IO[str]) -> Iterator[Piece]:
    """Each message, as the `message` of a record that names its `chat`."""
    window = Window(file)
    around = [_Open(None)]
    key = None
    while window.skip_to_value():
        line, first = window.line, window.text[window.at]
        is_message = around[-1].key == "messages"
        is_wanted = not is_message and (key is None or key in _AROUND_MESSAGES)
        if first in "{[" and is_wanted and len(around) < _DEEPEST:
            around.append(_Open(key))
            key = None
        elif first in "}]" and len(around) > 1:
            yield from around.pop().release()
        elif first != ":":
            value, text, fault = window.read_value()
            if fault:
                yield line, text, fault
                if not is_message:
                    break
            elif is_message:
                chat = around[-2]
                chat.add(line, text, value)
                if "id" in chat.members:
                    yield from chat.release()
            elif key is None:
                key = str(value)
            else:
                around[-1].members[key], key = value, None
            continue
        window.move_to(window.at + 1)
    for each in around:
        yield from each.release()
    if len(around) > 1:
        yield window.line, "", NOT_JSON


@dataclass
class _Open:
    """An object or array whose end is yet to come."""

    key: str | None
    members: dict[str, object] = field(default_factory=dict)
    messages: list[tuple[int, str]] = field(default_factory=list)
    """A chat's messages wait for its id. Old exports have only a name."""
    topics: set[int] = field(default_factory=set)

    def add(self, line: int, text: str, message: object) -> None:
        """Keep a message. In a forum, one that answers nobody points at its topic."""
        mark = ""
        match message:
            case {"action": "topic_created", "id": int(id)}:
                self.topics.add(id)
            case {"reply_to_message_id": int(id), **rest} if id in self.topics:
                mark = "" if "reply_to_peer_id" in rest else '"is_in_topic":true,'
        self.messages.append((line, f'{mark}"message":{text}'))

    def release(self) -> Iterator[Piece]:
        chat = json.dumps(self.members.get("id") or self.members.get("name") or "")
        for line, text in self.messages:
            yield line, f'{{"chat":{chat},{text}}}', None
        self.messages.clear()
