"""Loading the core kernels while DuckDB is busy with something else."""

from functools import cache
from importlib import import_module
from threading import Thread


@cache
def warm_up(*modules: str) -> None:
    """Start loading numba, its compiled code and these modules: half a second."""
    Thread(target=_load, args=modules, name="dyncent-warm-up").start()


def _load(*modules: str) -> None:
    import numpy as np

    from dyncent_sql.kernels.graph import graph_of
    from dyncent_sql.kernels.pagerank import pagerank

    ends = np.arange(2, dtype=np.int32)
    pagerank(graph_of(2, ends[:1], ends[1:], np.ones(1)))
    # Last, since DuckDB waits for a half-imported pandas before it binds a parameter.
    for name in modules:
        import_module(name)
