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


def scored_interval(
    session: Session, measures: list[str], at: str | date | None, earlier: int = 1
) -> int:
    """The id of the interval that holds a time, or of the current one, with scores.

    A one-off question has just that graph scored, and so many `earlier` ones.
    """
    slicing.require_events(session)
    moment = None if at is None else str(at)
    interval_id = session.value("from internal.asked_interval(?)", [moment])
    if session.search_path is None:
        compute(session, measures)
    else:
        if at is None and settings.read(session)["window"] == "all":
            interval_id = session.value("select max(interval_id) from internal.graphs")
        ids = range(interval_id - earlier, interval_id + 1)
        ensure(session, *(f"scores/{name}" for name in measures), only=ids)
    return interval_id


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

SCORES = Result("scores", per=("measure",), reads=_stored_in, tables={})

CORE_SCORES = Result(
    "core_scores",
    per=("measure",),
    reads=_inputs_of,
    side_by_side=CORE,
    tables={
        # Naming a compression spares DuckDB trying each.
        "core_scores": "node_id integer using compression uncompressed, "
        "senders integer using compression bitpacking, "
        + ", ".join(f"{name} double using compression alp" for name in CORE[:3])
        + "".join(f", {name} double" for name in CORE[3:]),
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
