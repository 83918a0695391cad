"""The one loop: every model at every cutoff, in batches, on threads, with progress.

A task supplies a step, which predicts at some cutoffs from their past alone. The step
either stores its predictions (`replay_missing`), for a formula to score, or scores
them at once and returns the scores (`replay`). Either way the scores are long rows,
of which the SQL macro `internal.track_records` makes the leaderboard.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import takewhile
from threading import Event
from typing import Any, TypeVar

import numpy as np

from dyncent_sql.cache.results import Variant
from dyncent_sql.cache.work import Work
from dyncent_sql.store.session import Session

Model = TypeVar("Model")
Cutoff = TypeVar("Cutoff")
Outcome = TypeVar("Outcome")
Columns = dict[str, Any]
"""Rows as numpy arrays, as `Session.fetch` gives them and `Work.store` takes them."""


def replay(
    session: Session,
    cutoffs: Mapping[Model, Sequence[Cutoff]],
    step: Callable[[Session, Model, list[Cutoff]], Outcome],
    *,
    batch_size: int | None = None,
    threads: int = 1,
    stateful: bool = False,
    label: str = "Backtesting",
) -> list[Outcome]:
    """What `step` returns for each model and batch of its cutoffs, in that order.

    A model is any key: a name, a pair of windows, a trial. By default all its cutoffs
    are one batch. With several `threads`, each step has a session of its own, which
    sees no temporary table or open transaction of the caller's. A `stateful` model
    gets its batches one after another, so it can go on learning from where it was.
    An error or an interruption ends the work once the steps under way have returned.
    """
    jobs: list[tuple[Model, list[list[Cutoff]]]] = []
    for model, every in cutoffs.items():
        size = batch_size or len(every) or 1
        batches = [list(every[at : at + size]) for at in range(0, len(every), size)]
        jobs += [(model, batches)] if stateful else [(model, [b]) for b in batches]
    stop = Event()

    def run(own: Session, model: Model, batches: list[list[Cutoff]]) -> list[Outcome]:
        outcomes = []
        for batch in takewhile(lambda _: not stop.is_set(), batches):
            outcomes.append(step(own, model, batch))
            advance(len(batch))
        return outcomes

    def run_apart(job: tuple[Model, list[list[Cutoff]]]) -> list[Outcome]:
        with session.cursor() as own:
            return run(own, *job)

    with session.progress(label, sum(map(len, cutoffs.values()))) as advance:
        if min(threads, len(jobs)) <= 1:
            return [each for job in jobs for each in run(session, *job)]
        with ThreadPoolExecutor(threads) as pool:
            try:
                return [each for done in pool.map(run_apart, jobs) for each in done]
            finally:
                stop.set()


def replay_missing(
    session: Session,
    work: Work,
    step: Callable[[Session, Work], None],
    batch_size: int | None = None,
    apart: Sequence[str] = ("model",),
    threads: int = 1,
    label: str = "Backtesting",
) -> None:
    """Build a cached result whose cutoffs are the starts of its intervals.

    `step` is handed a part of the work, oldest first, and fills it with `part.store`.
    Each part is shown as soon as it is stored. Its variants all lack the same
    intervals, and agree in those of the `per` columns that are named in `apart`.
    """
    alike: dict[tuple[Any, ...], list[Variant]] = {}
    for variant, ids in work.missing.items():
        alike.setdefault((tuple(map(variant.key.get, apart)), *ids), []).append(variant)

    def fill(own: Session, variants: tuple[Variant, ...], ids: list[Any]) -> None:
        part = Work(dict.fromkeys(variants, ids), work.inputs)
        step(own, part)
        work.finish(own, part.missing)

    cutoffs = {tuple(variants): key[1:] for key, variants in alike.items()}
    replay(session, cutoffs, fill, batch_size=batch_size, threads=threads, label=label)


def joined(parts: Iterable[Columns]) -> Columns:
    """The rows of one or more parts. Only a column of floats may have nulls."""
    parts = list(parts)
    return {
        name: np.concatenate([np.ma.filled(part[name], np.nan) for part in parts])
        for name in parts[0]
    }


def taken(columns: Columns, rows: Any) -> Columns:
    return {name: column[rows] for name, column in columns.items()}


def labelled(columns: Columns, **labels: str) -> Columns:
    """The same rows, with these texts in each."""
    size = len(next(iter(columns.values())))
    texts = {name: np.array([text], object) for name, text in labels.items()}
    return {name: text.repeat(size) for name, text in texts.items()} | columns


def pair_keys(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """One integer for each pair, which sorts as they do. `second` is not negative."""
    return (first.astype(np.int64) << 32) + second
