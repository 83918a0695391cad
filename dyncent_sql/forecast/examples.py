"""The learned model's features and truths, as arrays."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from dyncent_sql.backtest.schedule import runs
from dyncent_sql.kernels.ranking import Floats
from dyncent_sql.store.session import Session


class Examples(NamedTuple):
    """One measure's candidates, a row each, in interval order."""

    names: list[str]
    features: Floats
    truth: Floats
    interval_id: NDArray[np.int32]

    def part(self, rows: slice) -> "Examples":
        return Examples(
            self.names, self.features[rows], self.truth[rows], self.interval_id[rows]
        )


def examples_of(
    session: Session, measures: list[str], since_id: int, last_id: int
) -> dict[str, Examples]:
    """The kept features of these intervals, for each measure that has candidates."""
    columns: dict[str, Any] = session.run(
        "forecast/list_examples", measures=measures, since_id=since_id, last_id=last_id
    ).fetchnumpy()
    series, ids, truth = map(columns.pop, ("series", "interval_id", "truth"))
    features = np.array(list(columns.values()), dtype=np.float64).T
    every = Examples(list(columns), features, truth, ids)
    return {measures[series[rows.start]]: every.part(rows) for rows in runs(series)}
