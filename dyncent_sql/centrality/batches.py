"""Scoring the graphs that lack scores, in batches, on every core."""

import time
from collections.abc import Generator, Iterator
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import closing
from dataclasses import dataclass, field
from threading import Event
from typing import Any

from dyncent_sql.cache.results import Variant
from dyncent_sql.cache.work import Work
from dyncent_sql.centrality.measures import MEASURES, SAMPLED
from dyncent_sql.centrality.parameters import note_unknown_preferred
from dyncent_sql.centrality.scoring import Scores, Shortlist, joined, score_edges
from dyncent_sql.centrality.slices import Slicer, Spans, slicer_for
from dyncent_sql.centrality.streams import Replay
from dyncent_sql.store.session import Session

_BATCH_EVENTS = 500_000
"""Intervals share a batch, since each query and each write has a fixed cost."""

_LEAST_BATCH_EVENTS = 100_000
"""Below this, sharing the work between threads costs more than it saves."""

_SEARCH_BATCH_EVENTS = 20_000
"""Searches take longer, and an interruption loses the batch in hand."""

_BYTES_PER_EVENT = 250
"""What the arrays of a batch take, at their peak."""

_FINISH_SECONDS = 5.0
"""The most scored work that a kill can lose."""

_FINISH_ROWS = 1_000_000
"""How many contenders for top lists may wait in memory."""


@dataclass
class Batch:
    """Graphs that lack the same measures. Once they are scored, what is left to do."""

    variants: list[Variant]
    graphs: Spans = field(default_factory=list)
    events: int = 0
    shortlists: list[tuple[str, Shortlist]] = field(default_factory=list)
    notes: dict[tuple[Variant, int], str] = field(default_factory=dict)

    @property
    def measures(self) -> dict[str, Variant]:
        return {each.key["measure"]: each for each in self.variants}

    @property
    def interval_ids(self) -> list[int]:
        return [graph["interval_id"] for graph in self.graphs]


def score_in_batches(session: Session, work: Work) -> None:
    """The quick measures, then the temporal ones, then those that search."""
    note_unknown_preferred(session)
    [(depth, weighted, undirected)] = session.rows(
        "select list_depth, weighted, undirected from internal.config"
    )
    scorer = _Scorer(work, depth, undirected)
    for label, events, method in [
        ("Scoring", _BATCH_EVENTS, scorer.in_parallel),
        ("Running your measures", _SEARCH_BATCH_EVENTS, scorer.one_by_one),
        ("Replaying events", _BATCH_EVENTS, scorer.replayed),
        ("Searching paths", _SEARCH_BATCH_EVENTS, scorer.in_parallel),
    ]:
        if variants := [each for each in work.missing if _stage_of(each) == label]:
            batches = list(_cut(session, work, variants, events))
            graphs = [graph for batch in batches for graph in batch.graphs]
            edges_of = slicer_for(session, graphs, weighted)
            with (
                session.progress(label, sum(b.events for b in batches)) as advance,
                closing(method(session, batches, edges_of)) as results,
            ):
                try:
                    for batch in results:
                        scorer.collect(session, batch)
                        advance(batch.events)
                finally:
                    scorer.finish(session)


def _stage_of(variant: Variant) -> str:
    family = MEASURES[variant.key["measure"]]
    if family.is_own:
        return "Running your measures"
    if family.is_temporal:
        return "Replaying events"
    return "Searching paths" if family.sampler else "Scoring"


def _cut(
    session: Session, work: Work, variants: list[Variant], most: int
) -> Iterator[Batch]:
    """Small enough that every thread has a few batches, and memory for one."""
    missing = {each: set(work.missing[each]) for each in variants}
    graphs = session.run("graph/graph_events_read").fetchall()
    wanted = set().union(*missing.values())
    total = sum(events for interval_id, _, events in graphs if interval_id in wanted)
    resources = session.resources
    room = min(total // 4, resources.for_arrays // _BYTES_PER_EVENT)
    most = min(most, max(room // resources.threads, _LEAST_BATCH_EVENTS))
    batch = Batch([])
    for interval_id, first_id, events in graphs:
        if lacking := [each for each in variants if interval_id in missing[each]]:
            if batch.variants != lacking or batch.events + events > most:
                yield (batch := Batch(lacking))
            batch.graphs.append({"interval_id": interval_id, "first_id": first_id})
            batch.events += events


@dataclass
class _Scorer:
    """Stores scores as they come, and ranks many batches' top lists at once."""

    work: Work
    depth: int
    undirected: bool
    waiting: list[Batch] = field(default_factory=list)
    finished_at: float = field(default_factory=time.monotonic)

    def in_parallel(
        self, session: Session, batches: list[Batch], edges_of: Slicer
    ) -> Generator[Batch, None, None]:
        """With no more batches at once than memory has room for."""
        resources = session.resources
        largest = max(batch.events for batch in batches) * _BYTES_PER_EVENT
        threads = max(1, min(resources.threads, resources.for_arrays // (largest + 1)))

        def score(batch: Batch) -> Batch:
            with session.cursor() as own:
                return self._scored(own, batch, edges_of, stop)

        stop, pool = Event(), ThreadPoolExecutor(threads)
        try:
            for future in as_completed([pool.submit(score, each) for each in batches]):
                yield future.result()
        finally:
            stop.set()
            pool.shutdown(cancel_futures=True)

    def one_by_one(
        self, session: Session, batches: list[Batch], edges_of: Slicer
    ) -> Generator[Batch, None, None]:
        """On this thread, since a researcher's function need not be safe on others."""
        for batch in batches:
            yield self._scored(session, batch, edges_of, Event())

    def _scored(
        self, session: Session, batch: Batch, edges_of: Slicer, stop: Event
    ) -> Batch:
        edges = edges_of(session, batch.graphs)
        scores = score_edges(session, edges, batch.measures, stop)
        if self.undirected:
            scores.count_pairs_once()
        return self._store(session, batch, scores)

    def replayed(
        self, session: Session, batches: list[Batch], edges_of: Slicer
    ) -> Generator[Batch, None, None]:
        measures = {name for batch in batches for name in batch.measures}
        replay = Replay(session, measures, batches[-1].interval_ids[-1])
        for batch in batches:
            scores = score_edges(session, edges_of(session, batch.graphs), [], Event())
            replay.add_to(scores, batch.measures)
            yield self._store(session, batch, scores)

    def _store(self, session: Session, batch: Batch, scores: Scores) -> Batch:
        keys: dict[str, Any] = {
            "interval_id": scores.interval_id,
            "node_id": scores.node_id,
        }
        if is_core := bool(self.work.result.side_by_side):
            columns = {n: scores.columns[n] for n in ("senders", *batch.measures)}
            order = scores.alike_together()
            rows = {name: column[order] for name, column in (keys | columns).items()}
            self.work.store(session, "core_scores", rows)
        for name in batch.measures:
            for table, column, found in [
                ("other_scores", "score", scores.columns),
                ("sampling_errors", "standard_error", scores.errors),
            ]:
                if not is_core and name in found:
                    rows = keys | {column: found[name]}
                    self.work.store(
                        session,
                        table,
                        "centrality/one_measure",
                        rows=rows,
                        measure=name,
                    )
            batch.shortlists.append((name, scores.shortlist(name, self.depth)))
        for (name, interval_id), note in scores.notes.items():
            if variant := batch.measures.get(name):
                batch.notes[variant, interval_id] = note
        return batch

    def collect(self, session: Session, batch: Batch) -> None:
        self.waiting.append(batch)
        rows = sum(len(own["score"]) for b in self.waiting for _, own in b.shortlists)
        if rows > _FINISH_ROWS or time.monotonic() - self.finished_at > _FINISH_SECONDS:
            self.finish(session)

    def finish(self, session: Session) -> None:
        done, self.waiting = self.waiting, []
        if not done:
            return
        lists = [shortlist for each in done for shortlist in each.shortlists]
        notes = {unit: note for each in done for unit, note in each.notes.items()}
        sampled: dict[Variant, list[int]] = {}
        exact: dict[Variant, list[int]] = {}
        for batch in done:
            batch.shortlists = []
            for variant in batch.variants:
                for each in batch.interval_ids:
                    units = sampled if notes.get((variant, each)) == SAMPLED else exact
                    units.setdefault(variant, []).append(each)
        table = self.work.result.table_names[1]
        with session.transaction():
            self.work.store(
                session,
                table,
                "centrality/rank_shortlists",
                depth=self.depth,
                **joined(lists),
            )
            self.work.finish(session, sampled, notes)
            # Exact scores may have taken hours, and stay right under any `sample`.
            self.work.finish(session, exact, notes, unread=["sample"])
        self.finished_at = time.monotonic()
