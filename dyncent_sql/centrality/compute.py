"""The scores and top lists as cached results, and the verb that asks for them."""

from collections.abc import Iterable
from datetime import date

from dyncent_sql import settings
from dyncent_sql.cache.ensure import ensure
from dyncent_sql.cache.results import Result
from dyncent_sql.cache.work import Work
from dyncent_sql.centrality.measures import CORE, MEASURES, chosen
from dyncent_sql.graph import slicing
from dyncent_sql.schema.changing import change_settings
from dyncent_sql.store.session import Session


def compute(
    session: Session,
    measures: str | Iterable[str] | None = None,
    sample: int | str | None = None,
) -> int:
    """Do what is pending for these measures, and return how many intervals that was.

    The core measures always come along. A `sample` becomes the setting of that name.
    """
    wanted = [f"scores/{name}" for name in chosen(measures, session)]
    if sample is not None:
        change_settings(session, {"sample": sample})
    slicing.require_events(session)
    done = ensure(session, "graph_stats") + ensure(session, *wanted)
    scored = (work for work in done if work.result.build is _score)
    return len({each for work in scored for each in work.interval_ids})


def interval_at(session: Session, at: str | date | None) -> int:
    """The id of the interval that holds a time; with none, of the current one."""
    slicing.require_events(session)
    moment = None if at is None else str(at)
    return session.value("from internal.asked_interval(?)", [moment])


def focus_on(session: Session, at: str | date | None, earlier: int = 1) -> int:
    """Like `interval_at`. A one-off question is left with only that interval's graph
    to score, and so many `earlier` ones."""
    interval_id = interval_at(session, at)
    if session.is_one_off:
        if is_whole_period(session, at):
            newest = "select max(interval_id) from internal.graphs"
            interval_id, earlier = session.value(newest), 0
        session.run("graph/keep_graphs", first=interval_id - earlier, last=interval_id)
    return interval_id


def is_whole_period(session: Session, at: str | date | None) -> bool:
    """Whether a one-off question is about the study period as one graph."""
    is_now = session.is_one_off and at is None
    return is_now and settings.read(session)["window"] == "all"


def _score(session: Session, work: Work) -> None:
    from dyncent_sql.centrality.batches import score_in_batches

    score_in_batches(session, work)


def _stored_in(measure: str) -> list[str]:
    if measure in CORE:
        return [f"core_scores/{measure}"]
    return [f"other_scores/{name}" for name in MEASURES[measure].names]


def _inputs_of(measure: str) -> list[str]:
    return ["event_counts", "list_depth", *MEASURES[measure].parameters]


_LISTS = (
    "rank integer, node_id integer, score double, "
    "place integer, events bigint, senders bigint"
)
_COMMAND = "dyncent compute DB --measures {measure}"

SCORES = Result(
    "scores", per=("measure",), reads=_stored_in, tables={}, choices=tuple(MEASURES)
)

CORE_SCORES = Result(
    "core_scores",
    per=("measure",),
    reads=_inputs_of,
    side_by_side=CORE,
    tables={
        # Naming a compression spares DuckDB trying each; see `Scores.alike_together`.
        "core_scores": "node_id integer using compression uncompressed, "
        "senders integer using compression rle, "
        + ", ".join(f"{name} double using compression rle" for name in CORE),
        "core_top_lists": _LISTS,
    },
    build=_score,
    command=_COMMAND,
    subject="{measure}",
    large=("core_scores",),
    standing=True,
)
OTHER_SCORES = Result(
    "other_scores",
    per=("measure",),
    reads=_inputs_of,
    reach=lambda measure: MEASURES[measure].reach,
    tables={
        "other_scores": "node_id integer, score double",
        "other_top_lists": _LISTS,
        "sampling_errors": "node_id integer, standard_error double",
    },
    build=_score,
    command=_COMMAND,
    subject="{measure}",
    large=("other_scores", "sampling_errors"),
)
