"""Fits the default weights of the rising-node model `learned` to the public sets.

python -m benchmarks.rising_prior
"""

import json
from collections.abc import Iterable
from typing import Any

import numpy as np

import dyncent_sql
from benchmarks.public_sets import PUBLIC_SETS
from dyncent_sql.rising import learned
from dyncent_sql.rising.predictors import Predictors, Tuning
from dyncent_sql.rising.windows import History
from dyncent_sql.store.session import Session

Examples = dict[str, Any]

_CUTOFFS = 4
_PULL_A_LESSON = 0.003


def examples_of(session: Session) -> list[Examples]:
    """A set's lessons at its usual window, and at the longest that a sweep takes."""
    data = History.before(session)
    opener = Predictors(data, [], Tuning(prior={}), data.end)
    found = []
    for window in data.usual_window, data.round_windows[-1]:
        for cutoff in data.cutoffs([window], _CUTOFFS, seed=None):
            opener.open_frames(session, [cutoff], window, window)
            session.execute(
                """
                create or replace temp table rising_lessons as
                select *, epoch(future_end) - epoch(cutoff) as unit from rising_frames;

                create or replace temp table lesson_features as
                from internal.rising_features('rising_lessons');
                """
            )
            found.append(learned.list_examples(session))
    return found


def pooled_weights(sets: Iterable[list[Examples]]) -> dict[str, float]:
    lessons = [lesson for examples in sets for lesson in examples]
    pooled = {
        name: np.concatenate([lesson[name] for lesson in lessons])
        for name in lessons[0]
    }
    sizes = [len(lesson["truth"]) for lesson in lessons]
    pooled["frame_id"] = np.arange(len(lessons)).repeat(sizes)
    features = [name for name in pooled if name not in ("frame_id", "truth")]
    return learned.fit(
        pooled, dict.fromkeys(features, 0.0), _PULL_A_LESSON * len(lessons)
    )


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
