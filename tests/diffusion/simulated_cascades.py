"""Cascades that spread over a known random network, to test inference against."""

from datetime import UTC, datetime

import numpy as np
import pandas as pd
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra

START = datetime(2024, 3, 4, tzinfo=UTC)


def random_network(nodes: int, edges: int, seed: int = 0) -> pd.DataFrame:
    """`source, target, rate`: distinct random pairs with rates from 0.5 to 1.5."""
    random = np.random.default_rng(seed)
    source, step = np.divmod(
        random.choice(nodes * (nodes - 1), edges, replace=False), nodes - 1
    )
    target = (source + 1 + step) % nodes
    rate = random.uniform(0.5, 1.5, edges)
    return pd.DataFrame({"source": source, "target": target, "rate": rate})


def simulate_cascades(
    network: pd.DataFrame,
    cascades: int,
    model: str = "exponential",
    *,
    window: float = 3.0,
    min_delay: float = 0.25,
    spacing: float = 1.0,
    seed: int = 0,
) -> pd.DataFrame:
    """`cascade, node, time`: what is seen in the `window` after each random start.

    Cascades start `spacing` apart. Lengths of time are in hours, as the rates are.
    """
    random = np.random.default_rng(seed)
    ends = network["source"].to_numpy(), network["target"].to_numpy()
    rate, nodes = network["rate"].to_numpy(), int(np.max(ends)) + 1
    delay_at = {
        "exponential": lambda exposure: exposure,
        "power_law": lambda exposure: min_delay * np.exp(exposure),
        "rayleigh": lambda exposure: np.sqrt(2 * exposure),
    }[model]
    parts = []
    for cascade in range(cascades):
        delays = delay_at(random.exponential(1 / rate))
        graph = csr_array((delays, ends), shape=(nodes, nodes))
        hours = dijkstra(graph, indices=[int(random.integers(nodes))], limit=window)[0]
        reached = np.flatnonzero(np.isfinite(hours))
        when = hours[reached] + cascade * spacing
        parts.append((np.full(len(reached), cascade), reached, when))
    number, node, hours = map(np.concatenate, zip(*parts, strict=True))
    time = START + pd.to_timedelta(np.round(hours * 3.6e9), unit="us")
    return pd.DataFrame({"cascade": number, "node": node, "time": time})
