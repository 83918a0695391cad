"""Cutting a backtest's work to fit the memory and the threads."""

from collections.abc import Callable
from contextlib import nullcontext
from math import ceil

from dyncent_sql.backtest.loop import replay_missing
from dyncent_sql.cache.work import Work
from dyncent_sql.forecast.models import DEFAULT, SO_FAR, STANDARD
from dyncent_sql.kernels.blas import one_thread
from dyncent_sql.store.session import Session

_BYTES_A_PLACE = 1000
"""What the arrays take for each list, and each place among its leaders."""

_EARLIER_LISTS = 80
"""A batch also reads about so many lists before its own, to fit to."""

_SHORTEST_SHARE, _LONGEST_BATCH = 400, 2500
"""Intervals: a thread is not worth fewer, and progress is too coarse with more."""

_MOST_THREADS = 4
"""They overlap queries with fits, which mostly hold the interpreter's lock."""


def lists_that_fit(session: Session) -> int:
    places = session.value("select top_k + 40 from internal.config")
    return session.resources.for_arrays // (_BYTES_A_PLACE * places)


def in_batches(
    session: Session,
    work: Work,
    step: Callable[[Session, Work], None],
    apart: tuple[str, ...],
    label: str,
) -> None:
    """The measures share some work, so they go together while their lists fit."""
    keys = [variant.key for variant in work.missing]
    # Other models have threads of their own, or a researcher's code.
    is_light = all(key.get("model", DEFAULT) in (*STANDARD, SO_FAR) for key in keys)
    threads = min(session.resources.threads, _MOST_THREADS) if is_light else 1
    lists = lists_that_fit(session)
    size = lists // len({key["measure"] for key in keys}) // threads
    if size < _EARLIER_LISTS:
        size = max(lists - _EARLIER_LISTS, _EARLIER_LISTS // 2)
        apart, threads = (*apart, "measure"), 1
    share = max(ceil(len(work.interval_ids) / threads), _SHORTEST_SHARE)
    size = min(size, share, _LONGEST_BATCH)
    with one_thread if threads > 1 else nullcontext():
        replay_missing(session, work, step, size, apart, threads, label)
