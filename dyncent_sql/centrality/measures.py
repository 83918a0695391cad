"""The registry of centrality measures."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from importlib import import_module
from typing import Any

from dyncent_sql.cache.results import Reach
from dyncent_sql.choices import Names, choose_with_own
from dyncent_sql.store import sources
from dyncent_sql.store.session import Session


@dataclass(frozen=True)
class Family:
    """Measures that one pass over a graph gives together.

    `kernel` is "module.name" under `kernels`. It takes a Graph and the `settings`
    in order, and returns one array for each name. A family in SQL has a `macro`
    instead: any file whose header has the tag `@measures`.

    With a `sampler`, the family searches from every node, and both functions take
    a `Spread` last. With the reach "history", the kernel is a `StreamKernel` class.
    """

    names: tuple[str, ...]
    kernel: str | None = None
    settings: tuple[str, ...] = ()
    reach: Reach = "graph"
    sampler: str | None = None
    macro: str | None = None

    @property
    def is_temporal(self) -> bool:
        return self.reach == "history"

    @property
    def is_own(self) -> bool:
        return not (self.kernel or self.macro)

    @property
    def has_ranges(self) -> bool:
        """Paths end at a node that is not drawn, a history is no graph, and the twins
        of a resample have no names."""
        return not (self.sampler or self.is_temporal or self.is_own)

    @property
    def parameters(self) -> tuple[str, ...]:
        return (*self.settings, "sample") if self.sampler else self.settings

    def function(self, sampled: bool = False) -> Callable[..., Any]:
        module, _, name = str(self.sampler if sampled else self.kernel).partition(".")
        return getattr(import_module(f"dyncent_sql.kernels.{module}"), name)


_IN_KERNELS = (
    Family(("pagerank",), "pagerank.pagerank", ("damping", "preference", "dangling")),
    Family(("salsa_authority", "salsa_hub"), "salsa.salsa"),
    Family(
        ("closeness", "lin", "harmonic"),
        "geometric.geometric",
        sampler="geometric.sampled_geometric",
    ),
    Family(
        ("harmonic_out",),
        "geometric.harmonic_out",
        sampler="geometric.sampled_harmonic_out",
    ),
    Family(
        ("betweenness",),
        "betweenness.betweenness",
        sampler="betweenness.sampled_betweenness",
    ),
    Family(("eigenvector",), "eigenvector.eigenvector"),
    Family(("seeley",), "seeley.seeley"),
    Family(("katz",), "katz.katz", ("katz_beta", "preference")),
    Family(("hits_authority", "hits_hub"), "hits.hits"),
    Family(
        ("temporal_pagerank",),
        "temporal_pagerank.TemporalPageRank",
        ("damping", "temporal_stay"),
        reach="history",
    ),
    Family(
        ("temporal_katz",),
        "temporal_katz.TemporalKatz",
        ("temporal_beta", "half_life"),
        reach="history",
    ),
)

_IN_SQL = [
    Family(tuple(each.tags["measures"].split(", ")), macro=each.name)
    for each in sources.definitions()
    if "measures" in each.tags
]
_FAMILIES = sources.by_name(
    (name, family) for family in (*_IN_SQL, *_IN_KERNELS) for name in family.names
)

CORE = (
    *("in_degree", "out_degree", "negative_beta"),
    *("pagerank", "salsa_authority", "salsa_hub"),
)


class _Measures(dict[str, Family]):
    def __missing__(self, name: str) -> Family:
        return Family((name,), settings=(f"measure.{name}",))


MEASURES = _Measures((name, _FAMILIES[name]) for name in (*CORE, *_FAMILIES))
"""The built-in ones. Any other name stands for a researcher's own function."""

SAMPLED = "sampled"
"""The note on scores that are estimates."""


def chosen(measures: Names, session: Session | None = None) -> list[str]:
    """The names that a user asked for: a list, "a,b", "all", or by default the core."""
    return choose_with_own(session, "measure", measures, MEASURES, CORE)


def families_of(measures: Iterable[str]) -> list[Family]:
    return list(dict.fromkeys(MEASURES[name] for name in measures))
