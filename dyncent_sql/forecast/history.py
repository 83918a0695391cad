"""Sums over earlier intervals, of amounts and with weights that two queries give."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from dyncent_sql.backtest.loop import Columns, taken
from dyncent_sql.kernels.arrays import Floats, Ints, Places
from dyncent_sql.kernels.looking_back import Looks, best_sums, sums_at


@dataclass
class History:
    """`weights` has rows of (interval_id, past_id), in order, and a column for each
    sum. `amounts` has rows of (past_id, node_id), in order of `past_id`. A sum adds
    up the column of its own name there, or else the one named `amount`."""

    weights: Columns
    amounts: Columns

    @classmethod
    def of_each(
        cls, count: int, weights: Columns, amounts: Columns
    ) -> Iterator["History"]:
        """One for each `series` of the amounts, which are numbered from 0."""
        for series in range(count):
            rows = np.flatnonzero(amounts["series"] == series)
            order = np.argsort(amounts["past_id"][rows], kind="stable")
            yield cls(weights, taken(amounts, rows[order]))

    def best(self, name: str, k: int) -> Columns:
        """Each interval's k nodes with the largest such sum, and those that tie."""
        adding = History(
            taken(self.weights, np.flatnonzero(self.weights[name])),
            taken(self.amounts, np.flatnonzero(self._added(name))),
        )
        ids = np.unique(self.weights["interval_id"])
        lists, nodes, sums = best_sums(*adding._arrays([name], ids), k)
        return {"interval_id": ids[lists], "node_id": nodes, "score": sums}

    def at(self, names: list[str], interval_id: Ints, node_id: Ints) -> Floats:
        """A row of sums for each of these nodes, which are in order of interval."""
        ids = np.unique(self.weights["interval_id"])
        return sums_at(*self._arrays(names, ids), _bounds(interval_id, ids), node_id)

    def _added(self, name: str) -> np.ndarray:
        return self.amounts[name if name in self.amounts else "amount"]

    def _arrays(self, names: list[str], ids: Ints) -> tuple[Looks, Ints, Floats]:
        held, read = self.amounts["past_id"], self.weights["past_id"]
        looks = Looks(
            _bounds(self.weights["interval_id"], ids),
            held.searchsorted(read),
            held.searchsorted(read, "right"),
            np.stack([self.weights[name] for name in names], 1, dtype=np.float64),
        )
        amounts = np.stack([*map(self._added, names)], 1, dtype=np.float64)
        return looks, self.amounts["node_id"], amounts


def _bounds(interval_id: Ints, ids: Ints) -> Places:
    return np.append(interval_id.searchsorted(ids), len(interval_id))
