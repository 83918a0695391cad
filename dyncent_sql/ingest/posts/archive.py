"""What the other files of a personal Twitter archive tell about its tweets."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from dyncent_sql.errors import DyncentError
from dyncent_sql.ingest.posts.records import parse, read_records
from dyncent_sql.store.session import Session


def read_beside(session: Session, path: Path, name: str) -> str:
    """Tell SQL the author and the long texts of the tweets at `path`.

    Returns the author's handle.
    """
    texts, times = [], []
    for record in _records(path.parent, "note-tweet*.js*"):
        match record:
            case {"noteTweet": {"core": {"text": str(text)}, "createdAt": str(time)}}:
                texts.append(text.encode(errors="ignore").decode())
                times.append(time)
    for record in _records(path.parent, "account.js*"):
        match record:
            case {"account": {"username": str(handle)} as account}:
                session.run(
                    "ingest/posts/read/archive",
                    id=account.get("accountId"),
                    handle=handle,
                    texts=texts,
                    times=times,
                )
                return handle
    raise DyncentError(
        f"{name}: these tweets do not name their author, and no account.js beside "
        "them does. Nothing was loaded.\nLoad the file where it lies in the archive's "
        "data folder, or copy account.js from there to its side."
    )


def _records(folder: Path, pattern: str) -> Iterator[Any]:
    for file in sorted(folder.glob(pattern)):
        for line, content, fault in read_records(file, None):
            if fault:
                raise DyncentError(
                    f"{file}, line {line}: {fault}. Nothing was loaded.\n"
                    "Unpack it from the archive again."
                )
            yield parse(content)
