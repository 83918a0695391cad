"""Picking nodes by their attributes."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from dyncent_sql.cache.ensure import ensure
from dyncent_sql.errors import DyncentError, unknown
from dyncent_sql.store.session import Session

Where = str | Iterable[str] | Mapping[str, Any] | None
"""Conditions such as "type=player" or "followers<1000", or {"type": "player"}."""

_CONDITION = re.compile(r"\s*(.+?)\s*(!=|<=|>=|==?|<|>)\s*(.+?)\s*", re.DOTALL)


@contextmanager
def matching_nodes(session: Session, where: Where) -> Iterator[str]:
    """The name of a table of the `node_id`s that meet the conditions."""
    conditions = list(_parsed(where))
    if any(each["attribute"].lower() == "community" for each in conditions):
        ensure(session, "communities")
        if session.is_one_off:
            session.note("The communities are those of `groups` with these settings.")
    known = [name for (name,) in session.run("centrality/list_attributes").fetchall()]
    for name in {each["attribute"] for each in conditions}:
        if name.lower() not in map(str.lower, known):
            error = unknown("attribute", name, known)
            raise DyncentError(f"{error} `dyncent label DB FILE` adds attributes.")
    with session.temporary("centrality/matching_nodes", conditions=conditions) as table:
        if not session.value(f"select count(*) from {table}"):
            raise DyncentError(
                "No node meets --where. `node_attributes` has each attribute's values."
            )
        yield table


def _parsed(where: Any) -> Iterator[dict[str, str]]:
    if isinstance(where, Mapping):
        where = [
            f"{name}={value}"
            for name, given in where.items()
            for value in (given if isinstance(given, list | tuple | set) else [given])
        ]
    for text in [where] if isinstance(where, str) else where:
        if not (parts := _CONDITION.fullmatch(text)):
            raise DyncentError(
                f'--where cannot be "{text}": write it as type=player, type!=media '
                'or "followers<1000".'
            )
        yield {
            "attribute": parts[1],
            "operator": parts[2].replace("==", "="),
            "wanted": parts[3],
        }
