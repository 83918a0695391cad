"""One interval's top list, with its evidence and how firm it is."""

from collections.abc import Iterator
from datetime import date
from typing import Any

from dyncent_sql.cache.ensure import ensure, is_stored
from dyncent_sql.cache.results import Result
from dyncent_sql.cache.work import Work
from dyncent_sql.centrality.compute import compute
from dyncent_sql.centrality.measures import MEASURES, chosen
from dyncent_sql.store.session import Relation, Session

CLEAR_LEAD = 0.9
"""A lead is clear if the leader is first in this share of the resamples."""


def top(
    session: Session, measure: Any = None, at: str | date | None = None
) -> Relation:
    """The top list of the interval that holds `at`; by default, of the current one."""
    rows, remarks = top_with_remarks(session, shown_measures(session, measure), at)
    for remark in remarks:
        session.note(remark)
    return rows


def shown_measures(session: Session, given: Any) -> list[str]:
    """The measures that were named, or else the one that suits the graphs' shape."""
    if given:
        return chosen(given)
    compute(session)
    [(measure, onward)] = session.rows("select measure, onward_share from headline")
    if measure == "in_degree":
        cause = (
            "Every edge joins the two sides"
            if onward is None or onward >= 0.1
            else f"{f'Only {onward:.0%}' if onward >= 0.005 else 'Hardly any'} of the "
            "edges lead on to another"
        )
        session.note(
            f"{cause}, so PageRank has little to add. The measure is in_degree; "
            "--measure names another."
        )
    return [measure]


def top_with_remarks(
    session: Session, measures: list[str], at: str | date | None = None
) -> tuple[Relation, list[str]]:
    compute(session, measures)
    interval_id = interval_at(session, at)
    which: dict[str, Any] = {"measures": measures, "interval_id": interval_id}
    is_now = at is None or interval_id == interval_at(session, None)
    with session.temporary("centrality/resampling/no_ranges") as ranges:
        for measure in filter(_has_ranges, measures):
            _add_ranges(session, ranges, measure, interval_id, is_now)
        rows = session.select("centrality/top", ranges=ranges, **which).materialize()
        leads = dict(
            session.rows(f"select measure, first_share from {ranges} where rank = 1")
        )
    return rows, [
        *_remarks(session, leads, **which),
        *_about_interval(session, interval_id, at),
    ]


def interval_at(session: Session, at: str | date | None) -> int:
    """The id of the interval that holds a time; with none, of the current one."""
    moment = None if at is None else str(at)
    return session.value("from internal.asked_interval(?)", [moment])


def _has_ranges(measure: str) -> bool:
    """A path through a node ends when it is not drawn, and a history is no graph."""
    return not (MEASURES[measure].sampler or MEASURES[measure].is_temporal)


def _add_ranges(
    session: Session, table: str, measure: str, interval_id: int, is_now: bool
) -> None:
    name = f"place_ranges/{measure}"
    if is_now and (not session.read_only or is_stored(session, name)):
        ensure(session, name)
        session.insert(table, "centrality/resampling/stored_ranges", measure=measure)
    else:
        found = _ranges(session, measure, interval_id)
        session.insert(table, "centrality/resampling/ranges", **found)


def _ranges(session: Session, measure: str, interval_id: int) -> dict[str, Any]:
    from dyncent_sql.centrality.resampling import place_ranges

    return {
        "measure": measure,
        "interval_id": interval_id,
        "ranges": place_ranges(session, measure, interval_id),
    }


def _store_ranges(session: Session, work: Work) -> None:
    for variant, [interval_id] in work.missing.items():
        found = _ranges(session, variant.key["measure"], interval_id)
        work.store(session, "place_ranges", "centrality/resampling/ranges", **found)


PLACE_RANGES = Result(
    "place_ranges",
    per=("measure",),
    reads=("scores/{measure}", "top_k"),
    over="main.current_interval",
    tables={
        "place_ranges": "rank integer, rank_low integer, rank_high integer, "
        "first_share double"
    },
    build=_store_ranges,
)


def _remarks(session: Session, leads: dict[str, float], **which: Any) -> Iterator[str]:
    for measure, note, length, place, more, is_shared in session.run(
        "centrality/describe_lists", **which
    ).fetchall():
        start = f"{measure}: " if len(which["measures"]) > 1 or note else ""
        if note:
            yield f"{start}{note}."
        if not length:
            yield "No node has a score in that interval. Try another with --at."
        if is_shared:
            yield f"{start}The lead is shared."
        elif measure in leads:
            verdict = "is clear" if leads[measure] >= CLEAR_LEAD else "is not clear"
            yield (
                f"{start}The lead {verdict}: it holds in {leads[measure]:.0%} of "
                "resamples."
            )
        if more:
            yield f"{start}Place {place} is shared with {more:,} more, off the list."


def _about_interval(session: Session, interval_id: int, at: Any) -> Iterator[str]:
    [(newest, passed)] = session.rows(
        "select interval_id, passed from internal.newest_interval"
    )
    if interval_id == newest and passed < 0.9:
        yield f"This list is partial: the data ends {passed:.0%} of the way through."
    elif interval_id != newest and at is None:
        yield "A later interval has too little in it yet; --at shows it."
