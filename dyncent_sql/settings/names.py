"""The `exclude` setting: names of nodes, stored as a JSON array."""

import csv
import json
import os
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from dyncent_sql.store.session import Session

_HEADINGS = ("node", "name", "handle", "account")


def clean_names(session: "Session", value: Any) -> str | None:
    """The stored text for a list, "a,b", a JSON array, a file or "none"."""
    if isinstance(value, str | int | os.PathLike):
        value = _read(value)
    names = sorted({str(name).strip() for name in value} - {""})
    return json.dumps(names, ensure_ascii=False) if names else None


def _read(given: str | int | os.PathLike[str]) -> list[Any]:
    text = str(given).strip()
    if isinstance(given, os.PathLike) or os.path.isfile(text):  # noqa: PTH113
        try:
            lines = Path(text).read_text(encoding="utf-8-sig").splitlines()
        except (OSError, UnicodeDecodeError):
            raise ValueError("it is not a text file in UTF-8") from None
        rows = [row for row in csv.reader(lines) if "".join(row).strip()]
        if any(len(row) > 1 for row in rows):
            raise ValueError("give one name a line, in quotes if it has a comma")
        names = [name for (name,) in rows]
        return names[1:] if names and names[0].strip().lower() in _HEADINGS else names
    if text.lower().endswith((".txt", ".csv")):
        raise ValueError("there is no such file")
    if text.startswith('["'):
        return json.loads(text)
    return [] if text.lower() == "none" else text.split(",")
