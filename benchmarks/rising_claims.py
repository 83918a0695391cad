"""The experiments of "Rising novelties on evolving networks", run again.

python -m benchmarks.rising_claims
"""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray
from pandas import DataFrame

import dyncent_sql
from benchmarks.harness import print_table
from benchmarks.public_sets import PUBLIC_SETS
from dyncent_sql.database import Database
from dyncent_sql.kernels.concordance import kendall_tau, levels_of
from dyncent_sql.rising.predictors import PAPERS
from dyncent_sql.store.session import Session

_DRAWS = "uniform, independent", "uniform, nested", "heavy-tailed, nested"
_PAIRS = [
    (count, model) for count in ("recent", "total") for model in ("rbdm", "rbndm")
]
_METRICS = ["precision", "novelty", "auc", "kendall_tau"]

_SETUPS = {
    "hepph": ("40mo", 0.03 / 30.44, 0.9, "5mo,40mo"),
    "movielens": ("30d", 0.06, 0.9, "10d,200d"),
    "facebook": ("30d", 0.03, 0.6, "10d,200d"),
}
"""The paper's window, gamma a day and damping, and the two ends of a sweep."""


def draw(how: str, size: int, seed: int) -> tuple[NDArray, NDArray]:
    """Recent and total gains. A nested total includes the recent gain."""
    rng = np.random.default_rng(seed)
    if how.startswith("uniform"):
        recent, other = rng.integers(1, 1_000_000, (2, size))
    else:
        recent, other = rng.zipf(2, size) - 1, rng.zipf(2, size)
    return recent, other + recent if how.endswith("nested") else other


def synthetic_check(
    session: Session, recent: NDArray, total: NDArray
) -> dict[tuple[str, ...], float]:
    """Kendall's tau between each count and each model. Nothing has an age to decay."""
    drawn = {
        "cutoff_id": np.zeros(len(total), np.int32),
        "node_id": np.arange(len(total)),
        "recent": recent,
        "total": total,
        "recent_weight": recent.astype(float),
        "total_weight": total.astype(float),
        "decayed": total.astype(float),
    }
    with session.showing("drawn", drawn):
        found = session.arrays("from internal.counted_scores('drawn', 0.98)")
    return {
        (count, model): kendall_tau(levels_of(found[model]), levels_of(found[count]))
        for count, model in _PAIRS
    }


def _synthetic_rows(session: Session) -> Iterator[list[str]]:
    for how in _DRAWS:
        runs = [synthetic_check(session, *draw(how, 1000, seed)) for seed in range(10)]
        yield [how, *(f"{np.mean([run[pair] for run in runs]):.2f}" for pair in _PAIRS)]


def _real_row(db: Database, name: str) -> list[str]:
    """The same check on a set's own counts, at its middle cutoff."""
    [(recent, total)] = db.session.rows(
        """
        select list(recent), list(total)
        from popularity_scores((select median(cutoff) from rising_quality), ?)
        where model = 'in_degree'
        """,
        [_SETUPS[name][0]],
    )
    taus = synthetic_check(db.session, np.array(recent), np.array(total))
    return [name, *(f"{taus[pair]:.2f}" for pair in _PAIRS)]


def _rows(board: DataFrame, name: str, by: list[str]) -> Iterator[list[str]]:
    means = board.pivot_table("mean", by, "metric", sort=False)[_METRICS]
    for key, row in means.iterrows():
        yield [name, *np.atleast_1d(key), *(f"{mean:.3f}" for mean in row)]


def main() -> None:
    with dyncent_sql.connect() as db:
        checks = list(_synthetic_rows(db.session))
    comparison, sweeps = [], []
    for name, (window, gamma, damping, ends) in _SETUPS.items():
        with dyncent_sql.connect() as db:
            PUBLIC_SETS[name].load(db)
            options = {"n": 100, "tbp_gamma": gamma, "damping": damping}
            board = db.rising(window, backtest=True, models=PAPERS, **options)
            comparison += _rows(board.sort_values("model"), name, ["model"])
            checks.append(_real_row(db, name))
            swept = db.rising(
                window, sweep="future", windows=ends, models="rbdm", **options
            )
            sweeps += _rows(swept, name, ["future"])
    print_table(["counts", *map(" : ".join, _PAIRS)], checks)
    print_table(["set", "model", *_METRICS], comparison)
    print_table(["set", "future (rbdm)", *_METRICS], sweeps)


if __name__ == "__main__":
    main()
