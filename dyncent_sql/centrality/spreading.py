"""Running the searches of one graph on every core, with progress and a way to stop."""

import time
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import CancelledError, ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass
from functools import cache
from itertools import islice
from threading import Event

from dyncent_sql.kernels.arrays import Floats
from dyncent_sql.store.session import Session

Search = Callable[[slice], Floats]

QUIET_SECONDS = 2.0
"""A search that ends sooner shows no progress of its own."""

LONG_SECONDS = 60.0
"""With this much to go, it is worth saying that sampling exists."""


@dataclass
class Spreader:
    """A `kernels.searches.Spread`. Setting `stop` ends it within one piece."""

    session: Session
    label: str
    stop: Event
    offer_sampling: bool

    def __call__(self, search: Search, pieces: Sequence[slice]) -> Iterator[Floats]:
        started, done = time.monotonic(), 0
        with closing(self._results(search, pieces)) as results:
            for result in results:
                yield result
                done += 1
                if (spent := time.monotonic() - started) > QUIET_SECONDS:
                    break
            if done == len(pieces):
                return
            self._warn_if_long(spent * (len(pieces) - done) / done)
            with self.session.progress(self.label, len(pieces)) as advance:
                advance(done)
                for result in results:
                    yield result
                    advance(1)

    def _results(
        self, search: Search, pieces: Sequence[slice]
    ) -> Generator[Floats, None, None]:
        threads = self.session.resources.threads

        def unless_stopped(piece: slice) -> Floats:
            if self.stop.is_set():
                raise CancelledError
            return search(piece)

        if len(pieces) == 1:
            yield unless_stopped(pieces[0])
            return
        # Each result is as long as the graph, so only a few are asked for ahead.
        futures = (_pool(threads).submit(unless_stopped, piece) for piece in pieces)
        running = deque(islice(futures, threads + 1))
        try:
            while running:
                yield running.popleft().result()
                running.extend(islice(futures, 1))
        finally:
            for future in running:
                future.cancel()

    def _warn_if_long(self, seconds: float) -> None:
        if self.offer_sampling and seconds > LONG_SECONDS:
            self.session.note(
                f"{self.label} needs about {seconds / 60:,.0f} min more. "
                "Ctrl-C keeps the finished intervals; --sample 1000 gives estimates "
                "with their errors much sooner."
            )


@cache
def _pool(threads: int) -> ThreadPoolExecutor:
    """One for all graphs, so that searches together take no more than the cores."""
    return ThreadPoolExecutor(threads)
