"""The link model `learned`: the shared ranker, on the features that SQL makes."""

import json
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from functools import cache
from importlib import resources
from typing import Any

import numpy as np

from dyncent_sql.backtest.loop import Columns, joined, pair_keys, taken
from dyncent_sql.backtest.ranker import Weights
from dyncent_sql.backtest.schedule import Schedule
from dyncent_sql.cache.work import Work
from dyncent_sql.kernels.arrays import runs
from dyncent_sql.kernels.ranking import fit_logistic
from dyncent_sql.links.parameters import Parameters
from dyncent_sql.store.session import Session

Samples = dict[tuple[int, int], Columns]
"""The rows to fit to, by interval and kind."""

_KEYS = "step, source, target, kind, occurs"
"""The columns of the features' table that are no features."""

KINDS = ("former", "returned", "other")
"""A pair has occurred, or only its reverse has, or neither. Each has its weights."""

_STRENGTH = 10
"""How hard the weights are pulled to the defaults; one pair's outcome pulls by 1."""

_MOST_HITS = 6000
"""A fit reads up to this many pairs that occurred, and twice as many others."""

FEWEST_KEPT = 100
"""However short an interval's list, this many pairs are kept for `--upcoming`."""

_MOST_PAIRS, _BYTES_PER_PAIR = 200_000, 20_000
"""The pairs in a batch of intervals, and the memory that is allowed for each."""

_RECORD = 32
"""The intervals over which a question is replayed, if its answers are not stored."""


@cache
def default_weights() -> dict[str, dict[str, Weights]]:
    """By graph and kind, as `python -m benchmarks.links --fit` wrote them."""
    file = resources.files("dyncent_sql.links") / "default_weights.json"
    return json.loads(file.read_text(encoding="utf-8"))


class Memory:
    """What one pass over the events leaves, from which any interval's features come."""

    def __init__(
        self, session: Session, stack: ExitStack, top_links: int, cut: float = 0
    ) -> None:
        self.session = session
        self.inputs: dict[str, Any] = {"top_links": top_links, "cut": cut}
        """The parameters of the queries in links/learned: these, and four tables."""
        for name in ("calendar", "node_numbers", "memory", "lists"):
            table = session.temporary(f"links/learned/{name}", **self.inputs)
            self.inputs[name] = stack.enter_context(table)
        self.lists = session.arrays(f"from {self.inputs['lists']} order by step")

    def batches(self, interval_ids: Iterable[int]) -> list[list[int]]:
        """Those of these intervals that have pairs before them, in runs that fit."""
        wanted = np.isin(self.lists["interval_id"], list(interval_ids))
        size = min(self.session.resources.memory // _BYTES_PER_PAIR, _MOST_PAIRS)
        batch = np.cumsum(self.lists["budget"][wanted]) // size
        return [self.lists["interval_id"][wanted][run].tolist() for run in runs(batch)]

    @contextmanager
    def features(
        self, ids: list[int], node: int = 0, is_target: bool = False
    ) -> Iterator[str]:
        """The table of the candidates from the first to the last of these intervals."""
        steps = self.lists["step"][np.isin(self.lists["interval_id"], ids)].tolist()
        given = self.inputs | {"first": steps[0], "last": steps[-1]}
        table = self.session.temporary
        with (
            table(
                "links/learned/candidates", node=node, is_target=is_target, **given
            ) as named,
            table("links/learned/features", candidates=named, **given) as features,
        ):
            yield features

    def samples(self, features: str) -> Samples:
        rows = self.session.fetch(
            "links/learned/sample", features=features, **self.inputs
        )
        ids, kinds = rows.pop("interval_id"), rows.pop("kind")
        return {
            (ids[run.start], kinds[run.start]): taken(rows, run)
            for run in runs(pair_keys(ids, kinds))
        }


def predict(session: Session, work: Work, parameters: Parameters) -> None:
    """Store the lists of `work`. The fits also read the lists before them."""
    schedule = Schedule(session, work.interval_ids)
    needed = np.array(schedule.needed_ids)
    refits = list(schedule.refits(needed))
    symmetric = session.value("select is_symmetric from internal.link_shape")
    priors = default_weights()["undirected" if symmetric else "directed"]
    samples: Samples = {}
    weights: dict[int, list[Weights]] = {}
    with (
        session.progress("Predicting links", len(needed)) as advance,
        ExitStack() as stack,
    ):
        memory = Memory(session, stack, parameters.top_links)
        for ids in memory.batches(needed):
            with memory.features(ids) as features:
                samples |= memory.samples(features)
                while refits and needed[refits[0].served.start] <= ids[-1]:
                    past, recency, served = refits.pop(0)
                    oldest = needed[past.start]
                    samples = {k: rows for k, rows in samples.items() if k[0] >= oldest}
                    recency_of = dict(zip(needed[past], recency, strict=True))
                    fitted = _refit(samples, recency_of, priors)
                    weights |= dict.fromkeys(needed[served].tolist(), fitted)
                if (part := work.part(ids)).missing:
                    _store(memory, part, features, weights)
                    work.finish(session, part.missing)
            advance(len(ids))


def _refit(
    samples: Samples, recency: dict[int, float], priors: dict[str, Weights]
) -> list[Weights]:
    """Each kind's weights, from the intervals in `recency`."""
    fitted = []
    for kind, name in enumerate(KINDS):
        past = [(samples[i, kind], recency[i]) for i in recency if (i, kind) in samples]
        prior = priors[name]
        fitted.append(fit(subsample(past), prior, _STRENGTH) if past else prior)
    return fitted


def subsample(samples: list[tuple[Columns, float]]) -> Columns:
    """Few enough rows for a fit, from samples with how much each of them counts."""
    occurs = np.concatenate([rows["occurs"] for rows, _ in samples])
    places = np.where(occurs, np.cumsum(occurs), np.cumsum(~occurs))
    stride = np.where(occurs, occurs.sum(), (~occurs).sum() // 2) // _MOST_HITS + 1
    ends = np.cumsum([len(rows["occurs"]) for rows, _ in samples])[:-1]
    kept = places % stride == 0
    found = joined(
        taken(rows, keep) | {"sample_weight": rows["sample_weight"][keep] * count}
        for (rows, count), keep in zip(samples, np.split(kept, ends), strict=True)
    )
    return found | {"sample_weight": found["sample_weight"] * stride[kept]}


def fit(rows: Columns, prior: Weights, strength: float) -> dict[str, float]:
    """Logistic regression of `occurs` on all other columns but `sample_weight`."""
    rest = dict(rows)
    occurs, counts = rest.pop("occurs"), rest.pop("sample_weight")
    features = np.array([*rest.values()], np.float64).T
    start = np.array([prior.get(name, 0.0) for name in rest])
    weights = fit_logistic(features, occurs, counts, start, strength)
    return dict(zip(rest, weights.tolist(), strict=True))


def _store(
    memory: Memory, part: Work, features: str, weights: dict[int, list[Weights]]
) -> None:
    session, ids = memory.session, part.interval_ids
    names = session.query(f"select * exclude ({_KEYS}) from {features}").columns
    values = [[[w.get(name, 0.0) for name in names] for w in weights[i]] for i in ids]
    which, kind, place = np.indices(np.shape(values)).reshape(3, -1)
    rows = {"interval_id": np.take(ids, which), "kind": kind, "place": place}
    rows["weight"] = np.ravel(values)
    given = memory.inputs | {"features": features, "fewest": FEWEST_KEPT}
    with (
        session.temporary("links/learned/list_weights", weights=rows) as table,
        session.temporary("links/learned/rank", weights=table, **given) as ranked,
    ):
        part.store(
            session, "link_weights", "links/model_links", model="learned", links=table
        )
        for name, is_listed in ("link_predictions", True), ("link_reserves", False):
            part.store(
                session, name, "links/learned/listed", links=ranked, is_listed=is_listed
            )


@contextmanager
def replayed_pairs(
    session: Session, count: int, cut: float, node_id: int | None, is_target: bool
) -> Iterator[str]:
    """A table of the best pairs, perhaps of one node, in the upcoming interval and some
    before. Each list is made when the share `cut` of the interval before is over."""
    with ExitStack() as stack:
        memory = Memory(session, stack, Parameters.stored(session).top_links, cut)
        number = f"select number from {memory.inputs['node_numbers']} where node_id = ?"
        node = session.value(number, [node_id]) if node_id else 0
        weights = stack.enter_context(
            session.temporary("links/learned/known_weights", cut=cut)
        )
        pairs = stack.enter_context(session.temporary("links/learned/no_pairs"))
        ids = memory.lists["interval_id"][-_RECORD - 1 :].tolist()
        given = memory.inputs | {"weights": weights, "fewest": count}
        for batch in [ids] if node_id else memory.batches(ids):
            with memory.features(batch, node, is_target) as features:
                session.insert(pairs, "links/learned/rank", features=features, **given)
        yield pairs
