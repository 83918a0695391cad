"""The edges of the graphs that are to be scored, as arrays."""

from collections.abc import Callable
from typing import Any

import numpy as np

from dyncent_sql.store.session import Session

Spans = list[dict[str, int]]
"""Graphs, each as its `interval_id` and the `first_id` that it reaches back to."""

Slicer = Callable[[Session, Spans], dict[str, Any]]

_WORTH_TOTALS = 8
"""Running totals take about as long as grouping the events of so many graphs."""


def slicer_for(session: Session, every: Spans, weighted: bool) -> Slicer:
    """A function that gives the edges of some of these graphs."""
    first_id, last_id = every[0]["first_id"], every[-1]["interval_id"]
    if len(every) < _WORTH_TOTALS or every[-1]["first_id"] != first_id:
        return lambda own, graphs: own.fetch(
            "graph/list_edges", graphs=graphs, weighted=weighted
        )
    # Under `--window all` each graph holds the one before, so group just once.
    totals = session.fetch(
        "graph/list_running_totals",
        first_id=first_id,
        last_id=last_id,
        weighted=weighted,
    )
    since, until = totals.pop("since"), totals.pop("until")

    def pick(_: Session, graphs: Spans) -> dict[str, Any]:
        ids = np.array([each["interval_id"] for each in graphs], np.int32)
        rows = [np.flatnonzero((since <= each) & (each < until)) for each in ids]
        picked = np.concatenate(rows)
        edges = {name: column[picked] for name, column in totals.items()}
        return edges | {"interval_id": ids.repeat([len(each) for each in rows])}

    return pick
