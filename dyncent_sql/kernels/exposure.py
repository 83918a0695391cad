"""What could have caused one node's adoptions, under NetRate's transmission models.

Gomez-Rodriguez, Balduzzi and Schölkopf, "Uncovering the temporal dynamics of
diffusion networks", ICML 2011.

A source's merit for an adoption is its hazard over the target's exposure to it. At the
optimum it has a rate only if its merits, each as a share of the best for that adoption,
add up to 1. Merit fades with the delay, so most earlier adopters are never visited. Of
those seen in just one cascade, only the latest can count.
"""

from typing import NamedTuple

import numpy as np

from dyncent_sql.kernels.arrays import Floats, Ints, Places
from dyncent_sql.kernels.compiling import compiled
from dyncent_sql.kernels.mixture import Columns

EXPONENTIAL, POWER_LAW, RAYLEIGH = range(3)

_FEW = 8
"""A source with more adoptions is too costly to weigh whenever it is met."""
_NEARLY = 1 - 1e-9
_ROUNDING = 1e-10
"""In hours, this is less than the microsecond by which two times can differ."""


class Adoptions(NamedTuple):
    """Who took up what and when, ordered by cascade and then by time.

    Cascades and nodes count from 0, and a node adopts a cascade once at most.
    """

    cascade: Ints
    node: Ints
    time: Floats
    time_left: Floats
    """From the adoption to the end of its cascade's observation."""
    weight: Floats
    """The weight of the adoption's cascade."""


class Model(NamedTuple):
    shape: int
    min_delay: float
    """A transmission takes longer than this."""


class Index(NamedTuple):
    """Places in `Adoptions`, arranged for `causes`."""

    by_node: Places
    node_start: Places
    repeats: Places
    """The adoptions of the nodes that have more than one."""
    cascade_start: Places
    """Where each cascade starts in `repeats`."""
    causes_end: Places
    """For each adoption, where the repeats that are early enough to cause it end."""
    last_single: Places
    """For each adoption, its latest possible cause that is no repeat, or -1."""
    to_end: Floats
    """For each adoption, the exposure to it of a node that never follows."""
    node_to_end: Floats
    """The sum of `to_end` for each node."""


class Workspace(NamedTuple):
    """It is reused, so that a target costs only its own pairs."""

    row: Ints
    """For each cascade, which of the target's adoptions is in it, or -1."""
    column: Ints
    """For each node, which of the target's contenders it is, or -1."""
    nodes: Ints
    places: Places


@compiled()
def index_adoptions(data: Adoptions, model: Model) -> Index:
    counts = np.bincount(data.node)
    by_node = np.argsort(data.node, kind="mergesort"), np.append(0, np.cumsum(counts))
    repeated = counts[data.node] > 1
    repeats = np.flatnonzero(repeated)
    cascade_start = np.searchsorted(
        data.cascade[repeats], np.arange(data.cascade[-1] + 2)
    )
    causes_end = np.empty(len(repeated), np.int64)
    last_single = np.empty(len(repeated), np.int64)
    to_end = np.empty(len(repeated))
    behind, single = 0, -1
    for place in range(len(repeated)):
        if data.cascade[place] != data.cascade[behind]:
            behind, single = place, -1
        while _is_long_enough(model, data.time[place] - data.time[behind]):
            single = single if repeated[behind] else behind
            behind += 1
        causes_end[place], last_single[place] = np.searchsorted(repeats, behind), single
        to_end[place] = data.weight[place] * _exposure(model, data.time_left[place])
    node_to_end = np.bincount(data.node, to_end).astype(np.float64)
    return Index(
        *by_node, repeats, cascade_start, causes_end, last_single, to_end, node_to_end
    )


@compiled()
def workspace(data: Adoptions) -> Workspace:
    row = np.full(data.cascade[-1] + 1, -1, np.int32)
    column = np.full(data.node.max() + 1, -1, np.int32)
    return Workspace(row, column, column.copy(), np.empty(len(data.node), np.int64))


@compiled()
def causes(
    data: Adoptions, model: Model, index: Index, target: int, work: Workspace
) -> tuple[Ints, Floats, Columns, Floats]:
    """The sources that can have a rate to `target`.

    Returns the sources, the target's total exposure to each, a matrix of merits with
    a row for each adoption that has a possible cause, and the rows' weights.
    """
    own = index.by_node[index.node_start[target] : index.node_start[target + 1]]
    for row, adoption in enumerate(own):
        work.row[data.cascade[adoption]] = row
    sources = _contenders(data, model, index, own, work)
    places = _meetings(data, index, own, sources, work)
    exposure, missed = np.zeros(len(sources)), index.node_to_end[sources]
    rows, columns = np.empty((2, len(places)), np.int32)
    merit, count = np.empty(len(places)), 0
    for place in places:
        row, column = work.row[data.cascade[place]], work.column[data.node[place]]
        missed[column] -= index.to_end[place]
        delay = data.time[own[row]] - data.time[place]
        if _is_long_enough(model, delay):
            exposure[column] += data.weight[place] * _exposure(model, delay)
            rows[count], columns[count] = row, column
            merit[count] = _hazard(model, delay)
            count += 1
    # The cascades that the target never joined. What is left may be rounding.
    exposure += missed * (missed > 1e-12 * index.node_to_end[sources])
    for entry in range(count):
        merit[entry] /= exposure[columns[entry]]
    work.row[data.cascade[own]], work.column[sources] = -1, -1
    kept, matrix, caused = _prune(rows[:count], columns, merit, len(own), len(sources))
    return sources[kept], exposure[kept], matrix, data.weight[own[caused]]


@compiled()
def _contenders(
    data: Adoptions, model: Model, index: Index, own: Places, work: Workspace
) -> Ints:
    """Go back from each adoption for as long as a source could match the best so far.

    Let a source's exposure in the cascades that the target missed be split evenly
    among those in which it leads the target. To get a rate, it must match in one.
    """
    count, own_time = 0, data.time[own]
    for adoption in own:
        now, weight, best = data.time[adoption], data.weight[adoption], 0.0
        if index.last_single[adoption] >= 0:
            delay = now - data.time[index.last_single[adoption]]
            best = _hazard(model, delay) / (weight * _exposure(model, delay))
        first = index.cascade_start[data.cascade[adoption]]
        for place in index.repeats[first : index.causes_end[adoption]][::-1]:
            node, delay = data.node[place], now - data.time[place]
            hazard, here = _hazard(model, delay), weight * _exposure(model, delay)
            if hazard < _NEARLY * best * here:
                break
            begin, end = index.node_start[node], index.node_start[node + 1]
            if end - begin <= _FEW:
                met, missed, leads = 0.0, 0.0, 0
                for at in range(begin, end):
                    other = index.by_node[at]
                    row = work.row[data.cascade[other]]
                    if row < 0:
                        missed += index.to_end[other]
                    else:
                        lead = own_time[row] - data.time[other]
                        met += data.weight[other] * _exposure(model, lead)
                        leads += _is_long_enough(model, lead)
                if hazard * leads < _NEARLY * best * (here * leads + missed):
                    continue
                best = max(best, hazard / (met + missed))
            if work.column[node] < 0:
                work.column[node], work.nodes[count] = 0, node
                count += 1
    # Of equal sources the fit takes the first: by name, and a repeat before a single.
    singles = index.last_single[own]
    sources = np.append(np.sort(work.nodes[:count]), data.node[singles[singles >= 0]])
    work.column[sources] = np.arange(len(sources))
    return sources


@compiled()
def _meetings(
    data: Adoptions, index: Index, own: Places, sources: Ints, work: Workspace
) -> Places:
    """The sources' adoptions in the target's cascades, by the shorter way to them."""
    cascades, count = data.cascade[own], 0
    starts, ends = index.node_start[sources], index.node_start[sources + 1]
    firsts, lasts = index.cascade_start[cascades], index.cascade_start[cascades + 1]
    listing = index.by_node
    if (lasts - firsts).sum() < (ends - starts).sum():
        listing, starts, ends = index.repeats, firsts, lasts
        for place in index.last_single[own]:
            work.places[count] = place
            count += place >= 0
    for each in range(len(starts)):
        for at in range(starts[each], ends[each]):
            place = listing[at]
            if (
                work.row[data.cascade[place]] >= 0
                and work.column[data.node[place]] >= 0
            ):
                work.places[count] = place
                count += 1
    return work.places[:count]


@compiled()
def _prune(
    rows: Ints, columns: Ints, merit: Floats, height: int, width: int
) -> tuple[Places, Columns, Places]:
    """The columns whose shares add up to 1, their matrix, and the rows that it uses."""
    best, shares, sizes = np.zeros(height), np.zeros(width), np.zeros(width, np.int64)
    for entry, row in enumerate(rows):
        best[row] = max(best[row], merit[entry])
    for entry, row in enumerate(rows):
        shares[columns[entry]] += merit[entry] / best[row]
        sizes[columns[entry]] += 1
    kept = np.flatnonzero(shares >= _NEARLY)
    start = np.append(0, np.cumsum(sizes[kept]))
    matrix = Columns(start, np.empty(start[-1], np.int32), np.empty(start[-1]))
    free, new_row = np.full(width, -1), np.cumsum(best > 0) - 1
    free[kept] = start[:-1]
    for entry, row in enumerate(rows):
        at = free[columns[entry]]
        if at >= 0:
            matrix.row[at], matrix.value[at] = new_row[row], merit[entry]
            free[columns[entry]] += 1
    return kept, matrix, np.flatnonzero(best)


@compiled()
def _is_long_enough(model: Model, delay: float) -> bool:
    return delay > model.min_delay + _ROUNDING


@compiled()
def _exposure(model: Model, delay: float) -> float:
    """Minus the logarithm of the survival function, at rate 1."""
    if not _is_long_enough(model, delay):
        return 0.0
    if model.shape == POWER_LAW:
        return np.log1p((delay - model.min_delay) / model.min_delay)
    return delay if model.shape == EXPONENTIAL else delay * delay / 2


@compiled()
def _hazard(model: Model, delay: float) -> float:
    """The hazard function, at rate 1."""
    if model.shape == POWER_LAW:
        return 1 / delay
    return 1.0 if model.shape == EXPONENTIAL else delay
