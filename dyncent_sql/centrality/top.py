"""One interval's top list, with its evidence and how firm it is."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from datetime import date
from typing import Any

from dyncent_sql.cache.ensure import ensure, is_stored
from dyncent_sql.cache.results import Result
from dyncent_sql.cache.work import Work
from dyncent_sql.centrality.compute import compute, focus_on, is_whole_period
from dyncent_sql.centrality.filters import Where, matching_nodes
from dyncent_sql.centrality.measures import CORE, MEASURES, chosen
from dyncent_sql.choices import Names
from dyncent_sql.errors import DyncentError
from dyncent_sql.graph.posts import with_posts
from dyncent_sql.schema.one_off import one_off
from dyncent_sql.store.session import Relation, Session

CLEAR_LEAD = 0.9
"""A lead is clear if the leader is first in this share of the resamples."""

_LONGEST = 100_000
_QUICK_EDGES = 50_000
"""Resampling scores a graph 40 times or more, and a one-off list should be quick."""

_STORED: dict[str, Any] = {"lists": "internal.top_lists", "scores": "internal.scores"}


@contextmanager
def top_list(
    session: Session,
    measure: Names = None,
    at: str | date | None = None,
    top: int | None = None,
    where: Where = None,
    posts: bool = False,
    **settings: Any,
) -> Iterator[Relation]:
    """The rows of `top`, to be read while its one-off settings hold."""
    if top is not None and not 1 <= top <= _LONGEST:
        raise DyncentError(f"--top cannot be {top}: give 1 to {_LONGEST:,}.")
    if measure or is_stored(session, "graph_stats"):
        # One-off answers share the stored headline, so that they can be compared.
        measure = chosen(measure, session) if measure else [headline(session)]
    with one_off(session, settings) as own:
        rows, remarks = top_with_remarks(own, measure, at, top, where, posts)
        if (settings.get("since") or settings.get("until")) and not settings.get(
            "window"
        ):
            remarks.append("`--window all` takes that whole span as one graph.")
        for remark in remarks:
            session.note(remark)
        yield rows


def shown_measures(session: Session, given: Names) -> list[str]:
    """The measures that were named, or else the one that suits the graphs' shape."""
    if given:
        return chosen(given, session)
    compute(session, CORE)
    return [headline(session)]


def headline(session: Session) -> str:
    ensure(session, "graph_stats")
    [(measure, reason)] = session.rows("select measure, reason from headline")
    if reason:
        session.note(
            f"{reason}, so PageRank has little to add. The measure is {measure}; "
            "--measure names another."
        )
    return measure


def top_with_remarks(
    session: Session,
    measure: Names,
    at: str | date | None = None,
    depth: int | None = None,
    where: Where = None,
    posts: bool = False,
) -> tuple[Relation, list[str]]:
    interval_id = focus_on(session, at)
    compute(session, measures := shown_measures(session, measure))
    [(top_k, stored_depth, now, *about)] = session.run(
        "centrality/describe_interval", interval_id=interval_id
    ).fetchall()
    asked: dict[str, Any] = {"measures": measures, "interval_id": interval_id}
    asked |= _STORED | {"depth": depth or top_k}
    with ExitStack() as stack:
        if where:
            asked["among"] = stack.enter_context(matching_nodes(session, where))
            asked["scores"] = stack.enter_context(
                session.temporary("centrality/scores_among", **asked)
            )
        if where or asked["depth"] > stored_depth:
            asked["lists"] = stack.enter_context(
                session.temporary("centrality/list_again", **asked)
            )
        is_usual = interval_id == now and asked["depth"] <= top_k and not where
        ranges, remarks = _firmness(session, asked, is_usual)
        rows = session.select("centrality/top", ranges=ranges, **asked)
        if not where:
            rows = rows.select("* exclude (overall_place)")
        if is_whole_period(session, at):
            rows = rows.select("* exclude (rank_change)")
        if posts:
            which = {"lists": asked["lists"], "interval_id": interval_id}
            rows = with_posts(session, rows, "centrality/posts", **which)
        leads = {
            row["measure"]: row["first_share"] for row in ranges if row["rank"] == 1
        }
        return rows.materialize(), [
            *_remarks(session, leads, asked),
            *remarks,
            *_about_interval(at, *about),
        ]


def _firmness(
    session: Session, asked: dict[str, Any], is_usual: bool
) -> tuple[list[dict[str, Any]], list[str]]:
    """Each listed node's range of places. The usual list's ranges are stored."""
    ranges: list[dict[str, Any]] = []
    edges = "select sum(senders) from internal.core_scores where interval_id = ?"
    if (
        session.is_one_off
        and (session.value(edges, [asked["interval_id"]]) or 0) > _QUICK_EDGES
    ):
        return ranges, ["On a graph this large, only a stored list has ranges."]
    for measure in asked["measures"]:
        if not MEASURES[measure].has_ranges:
            continue
        name = f"place_ranges/{measure}"
        can_store = not (session.read_only or session.is_one_off)
        if is_usual and (can_store or is_stored(session, name)):
            ensure(session, name)
            found = session.fetch("centrality/resampling/stored", measure=measure)
        else:
            from dyncent_sql.centrality.resampling import place_ranges

            found = place_ranges(session, measure=measure, **asked)
        ranges += [
            dict(zip(found, row, strict=True), measure=measure)
            for row in zip(*(column.tolist() for column in found.values()), strict=True)
        ]
    return ranges, []


def _store_ranges(session: Session, work: Work) -> None:
    from dyncent_sql.centrality.resampling import place_ranges

    depth = session.value("select top_k from internal.config")
    for variant, [interval_id] in work.missing.items():
        unit: dict[str, Any] = {**variant.key, "interval_id": interval_id}
        found = place_ranges(session, depth=depth, **_STORED, **unit)
        work.store(
            session,
            "place_ranges",
            "centrality/resampling/ranges",
            ranges=found,
            **unit,
        )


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


def _remarks(
    session: Session, leads: dict[str, float], asked: dict[str, Any]
) -> Iterator[str]:
    for measure, note, length, place, more, is_shared in session.run(
        "centrality/describe_lists", **asked
    ).fetchall():
        start = f"{measure}: " if len(asked["measures"]) > 1 or note else ""
        if note:
            yield f"{start}{note}."
        if not length:
            which = "such " * ("among" in asked)
            yield f"No {which}node has a score in that interval. Try another with --at."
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


def _about_interval(
    at: Any, covered: int, first: str, passed: float | None
) -> Iterator[str]:
    if covered > 1:
        yield f"The graph covers {covered:,} intervals, from {first}."
    if passed is None and at is None:
        yield "A later interval has too little in it yet; --at shows it."
    elif passed is not None and passed < 0.9 and covered == 1:
        yield f"This list is partial: the data ends {passed:.0%} of the way through."
