"""The distance and spectral kernels beside igraph and NetworKit.

    python -m benchmarks.measures [MEASURE...]

Each library gets its own graph type ready made, and may use every core. Only the
measure is timed. The run fails if a peer's scores differ from ours. Neither peer
has Seeley's index.
"""

import os
import sys
import time
import warnings
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any, NamedTuple

import igraph
import networkit
import numpy as np
from networkit import centrality

from benchmarks.harness import print_table
from dyncent_sql.kernels.arrays import Floats
from dyncent_sql.kernels.betweenness import betweenness
from dyncent_sql.kernels.eigenvector import eigenvector
from dyncent_sql.kernels.geometric import geometric, harmonic_out
from dyncent_sql.kernels.graph import Graph, graph_of
from dyncent_sql.kernels.hits import hits
from dyncent_sql.kernels.katz import katz
from dyncent_sql.kernels.searches import Spread

# The L1 distance allowed between two answers, each scaled to sum to 1.
AGREEMENT = 1e-6
DISTANCE_EVENTS = {"broadcast": 65_000, "conversation": 33_000}
SPECTRAL_EVENTS = {"broadcast": 2_000_000, "conversation": 2_000_000}

Run = Callable[[], Any]


class Contest(NamedTuple):
    ours: Run
    igraph: Run | None = None
    networkit: Run | None = None


def interval(shape: str, events: int) -> Graph:
    """A crowd that mostly points at hubs, or people who mostly write to each other."""
    random = np.random.default_rng(0)
    people, skew_out, skew_in = {
        "broadcast": (events, 1.5, 8),
        "conversation": (events // 5, 2, 2),
    }[shape]
    source = (people * random.random(events) ** skew_out).astype(np.int64)
    target = (people * random.random(events) ** skew_in).astype(np.int64)
    name = random.permutation(people)
    pairs = np.unique((name[source] * people + name[target])[source != target])
    nodes, ends = np.unique(np.divmod(pairs, people), return_inverse=True)
    return graph_of(len(nodes), *ends.astype(np.int32), np.ones(len(pairs)))


def peer_graphs(graph: Graph) -> tuple[igraph.Graph, networkit.Graph, networkit.Graph]:
    """The graph for igraph and NetworKit, which needs the reverse as well."""
    source = np.repeat(np.arange(graph.size), np.diff(graph.successors.start))
    target = graph.successors.node.astype(np.int64)
    build = partial(networkit.GraphFromCoo, n=graph.size, directed=True)
    edges = np.column_stack([source, target])
    theirs = igraph.Graph(graph.size, edges, directed=True)
    return theirs, build((source, target)), build((target, source))


def scores(algorithm: Any, *arguments: Any) -> Run:
    return lambda: algorithm(*arguments).run().scores()


def distance_contests(graph: Graph, spread: Spread) -> dict[str, Contest]:
    theirs, forward, backward = peer_graphs(graph)
    generalized = centrality.ClosenessVariant.GENERALIZED
    return {
        # On a graph that is not strongly connected, NetworKit's closeness is Lin's.
        "closeness": Contest(
            lambda: geometric(graph, spread)[0],
            lambda: np.nan_to_num(theirs.closeness(mode="in", normalized=False)),
        ),
        "lin": Contest(
            lambda: without_self(*geometric(graph, spread)[:2]),
            networkit=scores(centrality.Closeness, backward, True, generalized),
        ),
        "harmonic": Contest(
            lambda: geometric(graph, spread)[2],
            lambda: theirs.harmonic_centrality(mode="in"),
            scores(centrality.HarmonicCloseness, backward, False),
        ),
        "harmonic_out": Contest(
            lambda: harmonic_out(graph, spread)[0],
            lambda: theirs.harmonic_centrality(mode="out"),
            scores(centrality.HarmonicCloseness, forward, False),
        ),
        "betweenness": Contest(
            lambda: betweenness(graph, spread)[0],
            theirs.betweenness,
            scores(centrality.Betweenness, forward),
        ),
    }


def without_self(closeness: Floats, lin: Floats) -> Floats:
    """Lin's index as NetworKit has it, where a node is not among those reaching it."""
    return np.where(closeness > 0, (np.sqrt(lin) - np.sqrt(closeness)) ** 2, 0)


def spectral_contests(graph: Graph, _: Spread) -> dict[str, Contest]:
    theirs, forward, _backward = peer_graphs(graph)
    out_degree = np.diff(graph.successors.start)
    their_vector = scores(centrality.EigenvectorCentrality, forward)

    def their_katz() -> Floats:
        # β needs λ first. NetworKit's sum leaves out the walk of no steps.
        beta = 0.5 / np.average(out_degree, weights=their_vector())
        return scores(centrality.KatzCentrality, forward, beta, 0.0)()

    return {
        "eigenvector": Contest(
            lambda: eigenvector(graph)[0],
            theirs.eigenvector_centrality,
            their_vector,
        ),
        "katz": Contest(lambda: katz(graph)[0] - 1, networkit=their_katz),
        "hits_authority": Contest(lambda: hits(graph)[0], theirs.authority_score),
    }


def timed(run: Run) -> tuple[float, Floats]:
    start = time.perf_counter()
    answer = run()
    return time.perf_counter() - start, np.asarray(answer) / np.sum(answer)


def race(measure: str, contest: Contest) -> list[str]:
    """The table's cells from our time on."""
    contest.ours()  # Compiles the kernel, or loads it from the cache.
    seconds, answer = timed(contest.ours)
    peers = [timed(peer) if peer else None for peer in contest[1:]]
    fastest = min(peer[0] for peer in peers if peer)
    apart = max(np.abs(peer[1] - answer).sum() for peer in peers if peer)
    if not apart < AGREEMENT:
        sys.exit(f"The answers for {measure} are {apart:.0e} apart.")
    times = [f"{peer[0]:.2f} s" if peer else "" for peer in peers]
    return [f"{seconds:.3f} s", *times, f"{fastest / seconds:.1f}x", f"{apart:.0e}"]


def rows(spread: Spread, wanted: list[str]) -> Iterator[list[str]]:
    for contests, sizes in [
        (distance_contests, DISTANCE_EVENTS),
        (spectral_contests, SPECTRAL_EVENTS),
    ]:
        for shape, events in sizes.items():
            graph = interval(shape, events)
            edges = len(graph.successors.node)
            label = f"{shape}, {graph.size:,} nodes, {edges:,} edges"
            for measure, contest in contests(graph, spread).items():
                if measure in wanted or not wanted:
                    yield [measure, label, *race(measure, contest)]


def main() -> None:
    warnings.filterwarnings("ignore", category=RuntimeWarning)
    header = ["measure", "graph", "ours", "igraph", "NetworKit", "ratio", "L1 apart"]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        print_table(header, rows(pool.map, sys.argv[1:]))


if __name__ == "__main__":
    main()
