"""Sums over all walks: x = start · (z - A)⁻¹, and its limit as z falls to the radius.

Katz's index is the sum itself. The dominant eigenvector and Seeley's index are the
limit, in which the sum diverges: each dominant component that a walk crosses
multiplies it by 1/(z - radius). Only the walks that cross the most of them count
in the end, so each component keeps that number, its order, and the leading
coefficient. Rothblum, "Algebraic eigenspaces of nonnegative matrices", 1975.

Components are solved in topological order, so only cycles need any iteration.
"""

from typing import NamedTuple

import numpy as np

from dyncent_sql.errors import Undefined
from dyncent_sql.kernels.arrays import Flags, Floats, Ints
from dyncent_sql.kernels.compiling import compiled
from dyncent_sql.kernels.components import Components, within
from dyncent_sql.kernels.graph import Adjacency
from dyncent_sql.kernels.solvers import solve

TOLERANCE = 1e-13
SWEEPS = 200


class Poles(NamedTuple):
    """Which components have radius z, and their two Perron vectors by node."""

    dominant: Flags
    left: Floats
    right: Floats


def walk_sums(
    into: Adjacency,
    parts: Components,
    start: Floats,
    z: float,
    poles: Poles | None = None,
) -> Floats:
    """The sums or, given poles, a vector in the direction of their limit."""
    count = len(parts.start) - 1
    if poles is None:
        poles = Poles(np.zeros(count, np.bool_), start, start)
    sums, order = np.zeros(len(start)), np.zeros(count, np.int32)
    part = -1
    while True:
        part, inflow = _solve_from(part + 1, into, parts, start, z, poles, sums, order)
        if part == count:
            break
        members = parts.members(part)
        matrix = within(into, members, parts, part)
        matrix = matrix._replace(weight=matrix.weight / z)
        sums[members] = solve(matrix, inflow / z, sums[members])
    sums[order[parts.label] < order.max()] = 0
    if not np.isfinite(sums.sum()):
        raise Undefined("its walks add up to more than a number can hold")
    return sums


@compiled()
def _solve_from(
    first: int,
    into: Adjacency,
    parts: Components,
    start: Floats,
    z: float,
    poles: Poles,
    sums: Floats,
    order: Ints,
) -> tuple[int, Floats]:
    """Fill in `sums` and `order`. Stop at a stubborn component, with its inflow."""
    inflow, orders = np.empty(len(sums)), np.empty(len(sums), np.int32)
    for part in range(first, len(order)):
        begin, size = parts.start[part], parts.start[part + 1] - parts.start[part]
        for place in range(size):
            node = parts.member[begin + place]
            total, leading = start[node], 0
            for edge in range(into.start[node], into.start[node + 1]):
                other = into.node[edge]
                arriving = order[parts.label[other]]
                if arriving > leading:
                    total, leading = 0.0, arriving
                if arriving == leading:
                    total += into.weight[edge] * sums[other]
            inflow[place], orders[place] = total, leading
        if size == 1:
            sums[parts.member[begin]], order[part] = inflow[0] / z, orders[0]
            continue
        members = parts.member[begin : begin + size]
        order[part] = orders[:size].max()
        entering = np.where(orders[:size] == order[part], inflow[:size], 0.0)
        if poles.dominant[part]:
            left, right = poles.left[members], poles.right[members]
            sums[members] = left * ((entering * right).sum() / (left * right).sum())
            order[part] += 1
            continue
        matrix = within(into, members, parts, part)
        sums[members], converged = gauss_seidel(matrix, entering, z)
        if not converged:
            return part, entering
    return len(order), inflow


@compiled()
def gauss_seidel(matrix: Adjacency, inflow: Floats, z: float) -> tuple[Floats, bool]:
    """Solve z x = inflow + matrix x from below, and say whether that converged."""
    start, neighbour = matrix.start.view(np.uint32), matrix.node.view(np.uint32)
    sums = np.zeros(len(inflow))
    for _ in range(SWEEPS):
        moving = False
        for node in range(len(sums)):
            total = inflow[node]
            for edge in range(start[node], start[node + 1]):
                total += matrix.weight[edge] * sums[neighbour[edge]]
            total /= z
            moving |= total - sums[node] > TOLERANCE * total
            sums[node] = total
        if not moving:
            return sums, True
    return sums, False
