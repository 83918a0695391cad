"""Running and scoring the configurations of a sweep."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import takewhile
from threading import Event
from typing import Any, NamedTuple

from dyncent_sql.centrality.scoring import rank_pairs
from dyncent_sql.errors import Undefined
from dyncent_sql.links.edgebank import EdgeBank
from dyncent_sql.links.factor_model import FactorModel
from dyncent_sql.links.history import History, require_room
from dyncent_sql.links.replay import Rows, joined, replay
from dyncent_sql.settings.sgd import Sgd
from dyncent_sql.store.session import Session

_BYTES_PER_ROW = 120
"""A predicted pair, EdgeBank's beside it, and the copies that scoring makes."""


class Trial(NamedTuple):
    sgd: Sgd
    top_links: int

    def with_value(self, parameter: str, value: Any) -> "Trial":
        if parameter == "top_links":
            return self._replace(top_links=value)
        return self._replace(sgd=self.sgd.changed({parameter: value}))

    def setting(self, parameter: str) -> str:
        if parameter == "top_links":
            return str(self.top_links or "auto")
        return str(getattr(self.sgd, parameter)).lower()


class Trials:
    """Fills `internal.sweep_trials`, inside the caller's transaction."""

    def __init__(
        self, session: Session, history: History, ids: list[int], measures: list[str]
    ) -> None:
        self.session, self.history = session, history
        self.ids, self.measures = ids, measures
        self.top_k = session.value("select top_k from internal.config")
        self.count = 0
        self.numbers: dict[Trial, int] = {}
        session.run(
            "links/begin_sweep", interval_ids=ids, measures=measures, top_k=self.top_k
        )

    def make(self, parameter: str, trials: list[Trial]) -> None:
        """Keep the results of trials that differ in one parameter."""
        names: dict[Trial, dict[str, Any]] = {}
        for trial in trials:
            self.count += 1
            names[trial] = {
                "trial": self.count,
                "parameter": parameter,
                "setting": trial.setting(parameter),
            }
            if earlier := self.numbers.get(trial):
                self.session.run("links/repeat_trial", earlier=earlier, **names[trial])
        new = [trial for trial in trials if trial not in self.numbers]
        with self.session.progress(f"Trying {parameter}", len(new)) as advance:
            for trial, rows in self._predictions(new):
                self._keep(trial, rows, names[trial])
                self.numbers[trial] = names[trial]["trial"]
                advance(1)

    def _predictions(self, trials: list[Trial]) -> Iterator[tuple[Trial, Rows | None]]:
        """Train as many at once as there are threads and room. None has diverged."""
        line, resources = self.history.timeline, self.session.resources
        stop = Event()

        def predict(trial: Trial) -> Rows | None:
            model = FactorModel(line, trial.sgd)
            ids = takewhile(lambda _: not stop.is_set(), self.ids)
            try:
                return joined(replay(self.history, model, ids, trial.top_links))
            except Undefined:
                return None

        largest = max(map(self._bytes_of, trials), default=0)
        require_room(self.session, largest)
        threads = min(resources.threads, resources.for_arrays // max(largest, 1))
        with ThreadPoolExecutor(threads) as pool:
            try:
                for first in range(0, len(trials), threads):
                    some = trials[first : first + threads]
                    yield from zip(some, pool.map(predict, some), strict=True)
            finally:
                stop.set()

    def _bytes_of(self, trial: Trial) -> int:
        line = self.history.timeline
        rows = trial.top_links * len(self.ids) or len(line.source)
        nodes = max(len(line.source_id), len(line.target_id))
        return rows * _BYTES_PER_ROW + nodes * trial.sgd.bytes_per_node

    def _keep(self, trial: Trial, rows: Rows | None, names: dict[str, Any]) -> None:
        session, history = self.session, self.history
        bank = EdgeBank(history.timeline, trial.top_links)
        banked = joined(replay(history, bank, self.ids, trial.top_links))
        if rows is None:
            session.note(f"SGD diverged at {names['parameter']} {names['setting']}.")
        nothing = {name: column[:0] for name, column in banked.items()}
        with (
            session.table("trial_links", **(rows or nothing)),
            session.table("bank_links", **banked),
        ):
            session.run("links/slice_trial")
            rank_pairs(session, "link_graphs", self.measures, self.top_k)
            session.run(
                "links/keep_trial",
                sgd=str(trial.sgd),
                top_links=trial.setting("top_links"),
                top_k=self.top_k,
                diverged=rows is None,
                **names,
            )
