"""When fitted models are refitted, and on which of the earlier lists.

A list's position is how many lists precede it. Everything here depends on position
alone, so a forecast comes out the same however much data follows it.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from dyncent_sql.kernels.arrays import Floats
from dyncent_sql.store.session import Session

_GROWTH = 0.2
_LONGEST_WAIT = 16
_MEMORY = 64
_RECENCY = 0.5 ** (np.arange(_MEMORY) / 24)
"""How much a list counts, by how many lists have followed it."""


class Refit(NamedTuple):
    """One fit: the rows it learns from, how much each counts, the rows it serves."""

    past: slice
    recency: Floats
    served: slice


class Schedule:
    """The refits that serve some lists. Any interval with events but the first has
    a list, and so has the last one that is wanted. A list that predicts an interval
    further `ahead` is learnt from only once that interval is over."""

    def __init__(self, session: Session, wanted_ids: ArrayLike, ahead: int = 0) -> None:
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
        points = points[np.searchsorted(points, first, side="right") - 1 :]
        over = np.searchsorted(self._ids, self._ids[points[:-1]] - ahead)
        # Far ahead, a refit looks back from earlier, or it would have forgotten a list
        # by the time that its interval is over.
        present = np.minimum(points[:-1], over + _LONGEST_WAIT)
        self._refits = np.transpose([points[:-1], points[1:], present, over]).tolist()
        self.needed_ids: list[int] = self._ids[max(present[0] - _MEMORY, 0) :].tolist()
        """The intervals that the refits learn from or serve."""

    def refits(self, interval_ids: NDArray) -> Iterator[Refit]:
        """The refits, over rows that belong to these intervals, in ascending order."""
        positions = self._ids.searchsorted(interval_ids)
        for point, following, present, over in self._refits:
            oldest, known, start, end = positions.searchsorted(
                [present - _MEMORY, over, point, following]
            ).tolist()
            if start < end:
                past = slice(oldest, max(oldest, known))
                recency = _RECENCY[present - 1 - positions[past]]
                yield Refit(past, recency, slice(start, end))
