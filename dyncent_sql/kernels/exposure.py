"""What could have caused one node's adoptions, under NetRate's transmission models.

Gomez-Rodriguez, Balduzzi and Schölkopf, "Uncovering the temporal dynamics of
diffusion networks", ICML 2011.

Only a node that adopted before the target can have a positive rate, so the work follows
the pairs that share a cascade. Of the nodes seen in just one cascade, the latest before
the target has the best ratio of hazard to exposure under every model. The others get
no rate at the optimum and are never visited.
"""

from typing import NamedTuple

import numpy as np

from dyncent_sql.kernels.compiling import compiled
from dyncent_sql.kernels.graph import Floats, Ints, Places
from dyncent_sql.kernels.mixture import Columns

EXPONENTIAL, POWER_LAW, RAYLEIGH = range(3)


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
    """An entry for each node. It is reused, so that a target costs only its pairs."""

    met: Ints
    entries: Places
    free: Places
    exposure: Floats
    shared: Floats
    bound: Floats


@compiled()
def index_adoptions(data: Adoptions, model: Model) -> Index:
    repeated = np.bincount(data.node)[data.node] > 1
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
        while data.time[place] - data.time[behind] > model.min_delay:
            single = single if repeated[behind] else behind
            behind += 1
        causes_end[place], last_single[place] = np.searchsorted(repeats, behind), single
        to_end[place] = data.weight[place] * _exposure(model, data.time_left[place])
    node_to_end = np.bincount(data.node, to_end).astype(np.float64)
    return Index(repeats, cascade_start, causes_end, last_single, to_end, node_to_end)


@compiled()
def workspace(nodes: int) -> Workspace:
    sums, counts = np.zeros((3, nodes)), np.zeros(nodes, np.int64)
    met, free = np.empty(nodes, np.int32), np.full(nodes, -1)
    return Workspace(met, counts, free, sums[0], sums[1], sums[2])


@compiled()
def causes(
    data: Adoptions, model: Model, index: Index, own: Places, work: Workspace
) -> tuple[Ints, Floats, Columns, Floats]:
    """The sources that can have a rate to the node whose adoptions are `own`.

    Returns the sources, the node's total exposure to each, a matrix of hazard over
    exposure with a row for each adoption that has a possible cause, and the rows'
    weights.
    """
    met = _sum_exposures(data, model, index, own, work)
    _bound_gradients(data, model, index, own, work)
    sources = met[work.bound[met] >= 1 - 1e-9]
    start = np.zeros(len(sources) + 1, np.int64)
    start[1:] = np.cumsum(work.entries[sources])
    work.free[sources] = start[:-1]
    row, value = np.empty(start[-1], np.int32), np.empty(start[-1])
    weight, rows = np.empty(len(own)), 0
    for adoption in own:
        caused = False
        for place in _earlier(index, data.cascade[adoption], adoption):
            node = data.node[place]
            if work.free[node] >= 0:
                hazard = _hazard(model, data.time[adoption] - data.time[place])
                row[work.free[node]] = rows
                value[work.free[node]] = hazard / work.exposure[node]
                work.free[node] += 1
                caused = True
        weight[rows] = data.weight[adoption]
        rows += caused
    exposure = work.exposure[sources]
    for node in met:
        work.entries[node], work.free[node] = 0, -1
    return sources, exposure, Columns(start, row, value), weight[:rows]


@compiled()
def _sum_exposures(
    data: Adoptions, model: Model, index: Index, own: Places, work: Workspace
) -> Ints:
    """Fill `exposure` and `entries` for the possible sources, and list those."""
    count = 0
    for adoption in own:
        for place in _earlier(index, data.cascade[adoption], adoption):
            node = data.node[place]
            if not work.entries[node]:
                work.met[count] = node
                work.exposure[node] = work.shared[node] = work.bound[node] = 0
                count += 1
            delay = data.time[adoption] - data.time[place]
            work.entries[node] += 1
            work.exposure[node] += data.weight[place] * _exposure(model, delay)
            work.shared[node] += index.to_end[place]
    for adoption in own:
        cascade_end = index.cascade_start[data.cascade[adoption] + 1]
        for place in index.repeats[index.causes_end[adoption] : cascade_end]:
            work.shared[data.node[place]] += index.to_end[place]
    for node in work.met[:count]:
        # The cascades that the target never joined. What is left may be rounding.
        missed = index.node_to_end[node] - work.shared[node]
        if missed > 1e-12 * index.node_to_end[node]:
            work.exposure[node] += missed
    return work.met[:count]


@compiled()
def _bound_gradients(
    data: Adoptions, model: Model, index: Index, own: Places, work: Workspace
) -> None:
    """Sum each source's entries, each as a share of the largest in its row.

    That bounds the source's gradient at the optimum. Below 1, its rate is zero, and
    leaving it out saves over a third of the time on a large cascade.
    """
    for adoption in own:
        places = _earlier(index, data.cascade[adoption], adoption)
        values, largest = np.empty(len(places)), 0.0
        for each, place in enumerate(places):
            hazard = _hazard(model, data.time[adoption] - data.time[place])
            values[each] = hazard / work.exposure[data.node[place]]
            largest = max(largest, values[each])
        for each, place in enumerate(places):
            work.bound[data.node[place]] += values[each] / largest


@compiled()
def _earlier(index: Index, cascade: int, adoption: int) -> Places:
    """The adoptions that could have caused this one and are worth weighing."""
    repeats = index.repeats[index.cascade_start[cascade] : index.causes_end[adoption]]
    single = index.last_single[adoption]
    return repeats if single < 0 else np.append(repeats, single)


@compiled()
def _exposure(model: Model, delay: float) -> float:
    """Minus the logarithm of the survival function, at rate 1."""
    if delay <= model.min_delay:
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
