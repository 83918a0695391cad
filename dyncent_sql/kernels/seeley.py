"""Seeley's index: the limit of PageRank as damping goes to 1.

A walker who never jumps, except from a dead end, is caught sooner or later by a
component with no way out, if there is one. Boldi, Santini and Vigna, "PageRank as a
function of the damping factor", 2005.
"""

import numpy as np

from dyncent_sql.kernels.arrays import Flags, Floats
from dyncent_sql.kernels.components import Components, strong_components
from dyncent_sql.kernels.graph import Adjacency, Graph, multiply
from dyncent_sql.kernels.perron import inner_sums
from dyncent_sql.kernels.walks import Poles, walk_sums


def seeley(graph: Graph) -> tuple[Floats]:
    """Scores that sum to 1."""
    if not graph.size:
        return (np.zeros(0),)
    parts = strong_components(graph)
    into, ones = graph.predecessors, np.ones(graph.size)
    strength = multiply(graph.successors, ones)
    steps = into._replace(weight=into.weight / strength[into.node])
    origin, end = parts.label[into.node], np.repeat(parts.label, np.diff(into.start))
    trap = np.diff(parts.start) > 1
    trap[origin[origin != end]] = False
    poles = Poles(trap, _stationary(steps, parts, trap), ones)
    sums = walk_sums(steps, parts, ones, 1.0, poles)
    return (sums / sums.sum(),)


def _stationary(steps: Adjacency, parts: Components, trap: Flags) -> Floats:
    """Each trap's stationary vector: the visits between two returns to one node."""
    home = np.zeros(len(parts.label))
    if not trap.any():
        return home
    # The sooner the walker returns, the better conditioned the system is.
    trapped = np.flatnonzero(trap[parts.label])
    popular = trapped[np.argsort(-inner_sums(steps, parts)[trapped], kind="stable")]
    home[popular[np.unique(parts.label[popular], return_index=True)[1]]] = 1
    away = steps.weight * np.repeat(1 - home, np.diff(steps.start))
    return walk_sums(steps._replace(weight=away), parts, home, 1.0)
