"""The left dominant eigenvector, as reached from the all-ones start.

Where several components tie, it is the limit of Katz's index as β rises to 1/λ,
which is also where power iteration on A + I leads. Vigna, "Spectral ranking", 2009.
"""

import numpy as np

from dyncent_sql.errors import Undefined
from dyncent_sql.kernels.arrays import Floats
from dyncent_sql.kernels.components import strong_components
from dyncent_sql.kernels.graph import Graph
from dyncent_sql.kernels.perron import dominant_components
from dyncent_sql.kernels.power import power_iteration
from dyncent_sql.kernels.walks import Poles, walk_sums


def eigenvector(graph: Graph) -> tuple[Floats]:
    """Scores that sum to 1. Undefined on a graph without a cycle."""
    if quick := power_iteration(graph.predecessors):
        return (quick[1],)
    parts = strong_components(graph)
    if len(parts.start) - 1 == graph.size:
        raise Undefined("the graph has no cycle")
    radius, dominant, left = dominant_components(graph.predecessors, parts)
    if dominant.sum() == 1:
        # With no rival to weigh it against, what flows into it does not matter.
        start, right = dominant[parts.label].astype(np.float64), left
    else:
        start = np.ones(graph.size)
        right = dominant_components(graph.successors, parts)[2]
    poles = Poles(dominant, left, right)
    sums = walk_sums(graph.predecessors, parts, start, radius, poles)
    return (sums / sums.sum(),)
