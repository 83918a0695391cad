"""Katz's index: all the walks into a node, each step worth a factor β.

Katz, "A new status index derived from sociometric analysis", 1953. The preference
vector: Hubbell, "An input-output approach to clique identification", 1965.
"""

from functools import cache

import numpy as np

from dyncent_sql.errors import Undefined
from dyncent_sql.kernels.arrays import Floats
from dyncent_sql.kernels.components import strong_components
from dyncent_sql.kernels.graph import Graph
from dyncent_sql.kernels.perron import TIE, dominant_components
from dyncent_sql.kernels.power import power_iteration
from dyncent_sql.kernels.walks import gauss_seidel, walk_sums


def katz(
    graph: Graph, beta: float | None = None, preference: Floats | None = None
) -> tuple[Floats]:
    """preference · (I - βA)⁻¹, by default for all ones and β = 0.5 / max(λ, 1)."""
    if not graph.size:
        return (np.zeros(0),)
    into, parts = graph.predecessors, cache(lambda: strong_components(graph))
    quick = power_iteration(into)
    radius = (quick or dominant_components(into, parts()))[0]
    if beta is None:
        beta = 0.5 / max(radius, 1)
    elif beta * radius >= 1 - TIE:
        raise Undefined(f"katz_beta must be below 1/λ, which is {1 / radius:.4g} here")
    start = np.ones(graph.size) if preference is None else preference
    if quick:
        sums, converged = gauss_seidel(into, start / beta, 1 / beta)
        if converged:
            return (sums,)
    return (walk_sums(into, parts(), start / beta, 1 / beta),)
