"""The event stream, in the form that the temporal kernels take."""

from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from dyncent_sql.kernels.arrays import Floats, Ints
from dyncent_sql.kernels.compiling import compiled

Times = NDArray[np.int64]


class Events(NamedTuple):
    """Events without loops, in order of time. Equal times come in any order."""

    source: Ints
    target: Ints
    time: Times


class StreamKernel(Protocol):
    """A measure that is fed the history piece by piece and read in between."""

    def feed(self, events: Events) -> None:
        """Take in events that are all later than those fed before."""

    def scores(self, nodes: Ints) -> Floats:
        """The nodes' scores after the events so far."""


@compiled(inline="always")
def instant_end(time: Times, begin: int) -> int:
    """The first event after `begin` with a later time."""
    end = begin + 1
    while end < len(time) and time[end] == time[begin]:
        end += 1
    return end
