"""When fitted models are refitted, and on which of the earlier lists.

A list's position is how many lists precede it. Everything here depends on position
alone, so a forecast comes out the same however much data follows it.
"""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from dyncent_sql.store.session import Session

_GROWTH = 0.2
_LONGEST_WAIT = 16
_HALF_LIFE = 24
_MEMORY = 64


class Refit(NamedTuple):
    """One fit: the rows it learns from, how much each counts, the rows it serves."""

    past: slice
    recency: NDArray[np.float64]
    served: slice


class Schedule:
    """The refits that serve some lists. Any interval with events but the first has
    a list, and so has the last one that is wanted. A list that predicts an interval
    further `ahead` is learnt from only once that interval is over."""

    def __init__(self, session: Session, wanted_ids: ArrayLike, ahead: int = 0) -> None:
        self._ahead = ahead
        first_id, last_id = np.min(wanted_ids), np.max(wanted_ids)
        ids = session.arrays(
            "select interval_id from internal.event_counts order by 1 offset 1"
        )["interval_id"]
        self._ids = np.append(ids[ids < last_id], last_id)
        first, last = np.searchsorted(self._ids, [first_id, last_id])
        points = [0]
        while points[-1] <= last:
            wait = min(max(int(points[-1] * _GROWTH), 1), _LONGEST_WAIT)
            points.append(points[-1] + wait)
        self._points = points[np.searchsorted(points, first, side="right") - 1 :]

    @property
    def needed_ids(self) -> list[int]:
        """The intervals that the refits learn from or serve."""
        return self._ids[max(self._present(self._points[0]) - _MEMORY, 0) :].tolist()

    def _present(self, point: int) -> int:
        """From where a refit looks back. Far ahead, it would otherwise have forgotten
        a list by the time that its interval is over."""
        known = np.searchsorted(self._ids, self._ids[point] - self._ahead)
        return min(point, int(known) + _LONGEST_WAIT)

    def refits(self, interval_ids: NDArray) -> Iterator[Refit]:
        """The refits, over rows that belong to these intervals, in ascending order."""
        positions = np.searchsorted(self._ids, interval_ids)
        for point, following in pairwise(self._points):
            present = self._present(point)
            oldest, start, end = np.searchsorted(
                positions, [present - _MEMORY, point, following]
            )
            if start < end:
                known = np.searchsorted(interval_ids, self._ids[point] - self._ahead)
                past = slice(oldest, max(oldest, known))
                recency = 0.5 ** ((present - 1 - positions[past]) / _HALF_LIFE)
                yield Refit(past, recency, slice(start, end))


def runs(labels: NDArray) -> list[slice]:
    """The stretches of equal labels."""
    starts = np.flatnonzero(np.diff(labels, prepend=-1, append=-1))
    return [slice(*ends) for ends in pairwise(starts)]
