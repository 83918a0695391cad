"""Who led the whole study period, taken as one graph."""

from threading import Event

from dyncent_sql.cache.ensure import ensure
from dyncent_sql.cache.results import ONCE, Result
from dyncent_sql.cache.work import Work
from dyncent_sql.centrality.compute import LIST_COLUMNS
from dyncent_sql.centrality.measures import MEASURES
from dyncent_sql.centrality.top import has_ranges
from dyncent_sql.store.session import Relation, Session

MOST_EVENTS = 1_000_000
"""A larger period need not fit in memory, so it is ranked by in-degree, in SQL."""


def period_leaders(session: Session, measure: str) -> Relation:
    """By this measure where that is quick, and otherwise by in-degree."""
    events = session.value("select events from study_period")
    if events > MOST_EVENTS or not has_ranges(measure):
        measure = "in_degree"
    ensure(session, f"period_lists/{measure}")
    return session.query("from period_leaders where measure = ?", [measure])


def _build(session: Session, work: Work) -> None:
    depth = session.value("select top_k from internal.config")
    for measure in (variant.key["measure"] for variant in work.missing):
        if measure == "in_degree":
            shortlist = session.fetch("centrality/period/most_received", depth=depth)
        else:
            from dyncent_sql.centrality.scoring import score_edges

            edges = session.fetch("centrality/period/list_edges")
            scores = score_edges(session, edges, [measure], Event())
            shortlist = scores.shortlist(measure, depth)
        work.store(
            session,
            "period_lists",
            "centrality/period/rank",
            shortlist=shortlist,
            measure=measure,
            depth=depth,
        )


PERIOD_LISTS = Result(
    "period_lists",
    per=("measure",),
    reads=lambda measure: ["events", "weighted", "top_k", *MEASURES[measure].settings],
    reach="everything",
    over=ONCE,
    tables={"period_lists": LIST_COLUMNS},
    build=_build,
)
