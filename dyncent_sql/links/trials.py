"""The trials of a sweep: the link backtest under other parameters."""

import numpy as np

from dyncent_sql.backtest.loop import joined, replay, taken
from dyncent_sql.cache.relations import storage
from dyncent_sql.cache.work import Work
from dyncent_sql.centrality.scoring import rank_edges
from dyncent_sql.errors import DyncentError, Undefined
from dyncent_sql.links.edgebank import EdgeBank
from dyncent_sql.links.factor_model import FactorModel
from dyncent_sql.links.history import read_history
from dyncent_sql.links.parameters import Parameters
from dyncent_sql.settings.sgd import Sgd
from dyncent_sql.store.session import Session

_BATCH_BYTES = 60_000_000
"""A batch of predicted pairs, with the copies that scoring makes."""


class Trials:
    """Fills the table `sweep_scores`. No trial takes more room than `widest`."""

    def __init__(
        self, session: Session, work: Work, measures: list[str], widest: Sgd
    ) -> None:
        self.session, self.work, self.measures = session, work, measures
        [self.key] = [variant.key for variant in work.missing]
        scored = session.rows("from internal.backtest_intervals order by 1")
        self.ids = [each for (each,) in scored]
        self.history = read_history(session, self.ids[-1], widest.bytes_per_node)
        self.true_pairs = session.fetch("links/true_pairs")
        if not len(self.true_pairs["interval_id"]):
            raise DyncentError(
                "There are no links to score: between the first interval and the "
                "newest, every event is a self-loop."
            )
        [(self.top_k, self.undirected)] = session.rows(
            "select top_k, undirected from internal.config"
        )
        line, resources = self.history.timeline, session.resources
        nodes = max(len(line.source_id), len(line.target_id))
        room = resources.for_arrays // (nodes * widest.bytes_per_node + _BATCH_BYTES)
        self.threads = max(1, min(resources.threads, room))
        self.running: dict[Parameters, tuple[FactorModel, EdgeBank]] = {}
        self.done: set[Parameters] = set()
        self.diverged: set[Parameters] = set()

    def run(self, trials: list[Parameters], label: str) -> None:
        new = {trial: self.ids for trial in trials if trial not in self.done}
        size = self.history.batch_size(self.ids, max(t.top_links for t in trials))
        replay(
            self.session,
            new,
            self._step,
            batch_size=size,
            threads=self.threads,
            stateful=True,
            label=label,
        )
        self.done.update(new)

    def precision(self, trial: Parameters) -> float:
        """Its mean link precision; negative if it has none."""
        return self.session.run(
            "links/mean_precision",
            scores=storage("sweep_scores"),
            **trial.as_settings(),
        ).fetchall()[0][0]

    def _step(self, session: Session, trial: Parameters, ids: list[int]) -> None:
        history, line = self.history, self.history.timeline
        if ids[0] == self.ids[0]:
            bank = EdgeBank(line, trial.top_links * history.directions)
            self.running[trial] = FactorModel(line, trial.sgd), bank
        factors, bank = self.running[trial]
        banked = history.predict(bank, ids, trial.top_links)
        links = taken(banked, slice(0))
        try:
            if trial not in self.diverged:
                links = history.predict(factors, ids, trial.top_links)
        except Undefined:
            self.diverged.add(trial)
        edges = {
            name: links[name] for name in ("interval_id", "source_id", "target_id")
        }
        if self.undirected:
            ends = {"source_id": links["target_id"], "target_id": links["source_id"]}
            edges = joined([edges, edges | ends])
        edges["weight"] = np.ones(len(edges["source_id"]))
        self.work.store(
            session,
            "sweep_scores",
            "links/score_trial",
            interval_ids=ids,
            sgd_links=links,
            edgebank_links=banked,
            true_pairs=self.true_pairs,
            top_lists=rank_edges(session, edges, self.measures, self.top_k),
            measures=self.measures,
            top_k=self.top_k,
            **trial.as_settings(),
            **self.key,
        )
        if ids[-1] == self.ids[-1]:
            del self.running[trial]
