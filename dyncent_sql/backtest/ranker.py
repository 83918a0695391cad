"""The learned ranker: a softmax over each list, fitted to earlier lists and a prior.

Its features are whatever columns it is given. `schedule.py` says when to refit, for a
task with many cutoffs.
"""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from dyncent_sql.backtest.loop import Columns
from dyncent_sql.kernels.arrays import Floats
from dyncent_sql.kernels.ranking import fit_ranking, softmax

Weights = Mapping[str, float]
"""By feature. One that is left out weighs 0."""


class Examples(NamedTuple):
    """Candidates, a row each. The rows of a list are adjacent."""

    names: list[str]
    features: NDArray
    list_id: NDArray
    node_id: NDArray
    truth: Floats
    """Not negative. Its sum over a list is how much that list counts in a fit."""

    @classmethod
    def of(cls, columns: Columns) -> "Examples":
        """From `list_id`, `node_id` and, to fit to, `truth`. All else is a feature."""
        rest = dict(columns)
        list_id, node_id = rest.pop("list_id"), rest.pop("node_id")
        truth = rest.pop("truth", np.zeros(len(list_id)))
        features = np.array(list(rest.values())).T
        return cls(list(rest), features, list_id, node_id, truth)

    def part(self, rows: slice | NDArray) -> "Examples":
        return Examples(self.names, *(column[rows] for column in self[1:]))

    def vector(self, weights: Weights) -> Floats:
        return np.array([weights.get(name, 0.0) for name in self.names])


def fit(examples: Examples, prior: Weights, strength: float) -> dict[str, float]:
    """A weight for every feature. `strength` pulls to the prior; a list pulls by 1."""
    start = examples.vector(prior)
    weights = fit_ranking(
        examples.features, examples.truth, examples.list_id, start, strength
    )
    return dict(zip(examples.names, weights.tolist(), strict=True))


def scores(examples: Examples, weights: Weights) -> Floats:
    """Each candidate's expected part of its list's truth."""
    return softmax(examples.features @ examples.vector(weights), examples.list_id)
