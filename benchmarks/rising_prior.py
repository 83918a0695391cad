"""Fits the default weights of the rising-node model `learned` to the public sets.

python -m benchmarks.rising_prior
"""

import json
from collections.abc import Iterable

import numpy as np

import dyncent_sql
from benchmarks.public_sets import PUBLIC_SETS
from dyncent_sql.backtest import ranker
from dyncent_sql.backtest.loop import Columns, joined
from dyncent_sql.rising import learned
from dyncent_sql.rising.windows import History
from dyncent_sql.store.session import Session

_CUTOFFS = 4
_PULL_A_LIST = 0.003


def examples_of(session: Session) -> list[Columns]:
    """A set's lists at its usual window, and at the longest that a sweep takes."""
    data = History.before(session)
    found = []
    for window in data.usual_window, data.round_windows[-1]:
        asked = {"past": window, "future": window, "tbp_gamma": None}
        for cutoff in data.cutoffs([window], _CUTOFFS, seed=None).times():
            with session.temporary("rising/cutoffs", cutoffs=[cutoff], **asked) as one:
                found.append(
                    session.fetch("rising/examples", cutoffs=one, present=None)
                )
    return found


def pooled_weights(sets: Iterable[list[Columns]]) -> dict[str, float]:
    lists = [each for examples in sets for each in examples]
    pooled = joined(lists)
    sizes = [len(each["truth"]) for each in lists]
    pooled["list_id"] = np.arange(len(lists)).repeat(sizes)
    return ranker.fit(ranker.Examples.of(pooled), {}, _PULL_A_LIST * len(lists))


def main() -> None:
    sets = []
    for public_set in PUBLIC_SETS.values():
        with dyncent_sql.connect() as db:
            public_set.load(db)
            sets.append(examples_of(db.session))
    weights = {name: round(each, 4) for name, each in pooled_weights(sets).items()}
    learned.DEFAULT_WEIGHTS.write_text(json.dumps(weights, indent=2) + "\n")
    print(f"Wrote {learned.DEFAULT_WEIGHTS}")


if __name__ == "__main__":
    main()
