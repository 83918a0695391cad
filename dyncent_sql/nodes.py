"""All that is known about some nodes."""

from collections.abc import Iterable
from contextlib import ExitStack

from dyncent_sql.cache.ensure import is_stored
from dyncent_sql.centrality.compute import compute
from dyncent_sql.centrality.top import shown_measures
from dyncent_sql.diffusion.choices import NODE_PARTS, THRESHOLD
from dyncent_sql.diffusion.needs import one_of, require
from dyncent_sql.errors import DyncentError
from dyncent_sql.forecast.models import DEFAULT
from dyncent_sql.store.session import Relation, Session

_MOST_EVENTS = 1_000_000
"""What is usual for an hour is fitted on all nodes, which takes a second a million."""


def describe(
    session: Session,
    names: Iterable[object],
    measure: str | None = None,
    part: str | None = None,
) -> dict[str, Relation]:
    """Each part, or just one. Its rows start with the node's `line`, name and side."""
    parts = [one_of("part", part, NODE_PARTS)] if part else list(NODE_PARTS)
    require(session, "Describing a node", "events")
    ids = [
        node_id
        for name in names
        for (node_id,) in session.run("nodes/asked", name=str(name)).fetchall()
    ]
    if not ids:
        raise DyncentError("Name at least one node.")
    with ExitStack() as stack:
        given: dict[str, object] = {"model": DEFAULT, "threshold": THRESHOLD}

        def hold(name: str, script: str, **params: object) -> None:
            rows = session.temporary(f"nodes/{script}", **given, **params)
            given[name] = stack.enter_context(rows)

        hold("asked", "named", ids=list(dict.fromkeys(ids)))
        if {"summary", "places", "forecast"} & {*parts}:
            given["measure"] = _measure(session, measure)
        if {"summary", "places"} & {*parts}:
            hold("placed", "placed")
        if {"summary", "contacts"} & {*parts}:
            hold("events", "own_events")
        if "bursts" in parts:
            [(may_burst,)] = session.run("nodes/may_burst", **given).fetchall()
            given["may_burst"] = may_burst
            is_large = session.value("select count(*) from edges") > _MOST_EVENTS
            if may_burst and is_large and not part:
                parts.remove("bursts")
                session.note("On this much data, bursts take a while: --part bursts.")
        return {name: _part(session, name, given) for name in parts}


def _measure(session: Session, given: str | None) -> str:
    """Degrees need no stored scores, so they stand in where none can be stored."""
    may_store = session.may_store
    usual = ("graph_stats", "core_scores/pagerank")
    if not (given or may_store or all(is_stored(session, each) for each in usual)):
        session.note("The scores are pending, so places go by in_degree.")
        return "in_degree"
    measure, *others = shown_measures(session, given)
    if others:
        raise DyncentError("Name one measure. The macro node_history has them all.")
    if may_store or measure != "in_degree":
        compute(session, [measure])
    return measure


def _part(session: Session, name: str, given: dict[str, object]) -> Relation:
    with session.temporary(f"nodes/{name}", **given) as rows:
        return session.collect("nodes/with_names", rows=rows, asked=given["asked"])
