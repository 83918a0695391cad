"""The `preference` setting: a weight for each of the nodes that a user trusts.

It is kept as a JSON object, so changing it retires results like any other setting.
"""

import csv
import json
import math
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from dyncent_sql.store.session import Session

Entry = tuple[str, Any, Any]
"""Where it stands, as the start of a message; the node; its weight."""


def clean_preference(session: "Session", value: Any) -> str | None:
    """The stored text for a mapping, a list of names, JSON, a CSV file or "none"."""
    if hasattr(value, "items"):
        return _as_json(("", node, weight) for node, weight in value.items())
    if isinstance(value, list | tuple | set):
        return _as_json(("", node, 1) for node in value)
    text = str(value).strip()
    if text.lower() == "none":
        return None
    return clean_json(text) if text.startswith("{") else _as_json(_read(Path(text)))


def clean_json(text: str) -> str:
    try:
        pairs = json.loads(text, object_pairs_hook=tuple)
    except json.JSONDecodeError:
        pairs = None
    if not isinstance(pairs, tuple):
        raise ValueError('give names and weights as in {"ada": 2, "grace": 1}')
    return _as_json(("", node, weight) for node, weight in pairs)


def _read(path: Path) -> Iterator[Entry]:
    if not path.is_file():
        raise ValueError("there is no such file; give a CSV of node,weight, or none")
    with path.open(encoding="utf-8-sig", newline="") as file:
        try:
            lines = file.readlines()
            mark = next((m for m in "\t;" if m in "".join(lines)), ",")
            rows = list(csv.reader(lines, delimiter=mark))
        except (UnicodeDecodeError, csv.Error):
            raise ValueError("it is not a CSV file in UTF-8") from None
    for line, row in enumerate(rows, 1):
        is_header = line == 1 and row and row[0].strip().lower() == "node"
        if len(row) > 2:
            raise ValueError(f"line {line} has more columns than node,weight")
        if "".join(row).strip() and not is_header:
            yield f"on line {line}, ", row[0], row[1] if len(row) == 2 else 1


def _as_json(entries: Iterable[Entry]) -> str:
    weights: dict[str, float] = {}
    for place, node, weight in entries:
        name = str(node).strip()
        if name in weights:
            raise ValueError(f'{place}"{name}" comes twice')
        try:
            weights[name] = float(weight)
        except (TypeError, ValueError):
            weights[name] = math.nan
        if not 0 <= weights[name] < math.inf:
            raise ValueError(
                f'{place}"{name}" has the weight "{weight}", which is not a number '
                "of 0 or more" + (" (a header must be node,weight)" if place else "")
            )
    if not any(weights.values()):
        raise ValueError("it gives no node a weight above 0")
    return json.dumps(weights, ensure_ascii=False, sort_keys=True)
