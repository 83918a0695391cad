"""Streams with a daily rhythm and planted surges, to test the detectors against."""

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from tests.diffusion.simulated_cascades import START

SHAPES = {
    "event": (1, 0, 1),
    "busier": (1, 1, 0),
    "viral": (0, 1, 0),
    "spam": (1, 0, 0),
}
"""Whether originals surge, retweets surge with them, and retweets surge afterwards."""

_NOISE = 0.1
"""The rate of each hour is off by about this share."""


def planted_events(
    shapes: list[str], days: int = 14, per_hour: float = 600, seed: int = 0
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """An edge list of mentions and retweets, and the `shape, start, end` planted in it.

    A surge lasts 10 to 40 minutes, at 3 to 8 times the usual rate.
    """
    random = np.random.default_rng(seed)
    hour = np.arange(days * 1440) / 60
    noise = np.repeat(random.lognormal(0, _NOISE, days * 24), 60)
    share = 0.6 + 0.1 * np.sin(2 * np.pi * hour / 24)
    rates = per_hour / 60 * _rhythm(hour, 15) * noise * np.array([1 - share, share])
    slots = random.choice(np.arange(1, days * 4), len(shapes), replace=False)
    starts = slots * 360 + random.integers(0, 120, len(shapes))
    ends = starts + random.integers(10, 41, len(shapes))
    for shape, start, end in zip(shapes, starts, ends, strict=True):
        originals, during, after = random.uniform(3, 8) ** np.array(SHAPES[shape])
        rates[0, start:end] *= originals
        rates[1, start:end] *= during
        rates[1, end : end + 40] *= np.sqrt(after)
    kind, minute = _draw(random, rates)
    stream = pd.DataFrame(
        {
            "source": random.integers(0, 5000, len(kind)),
            "target": random.integers(5000, 5100, len(kind)),
            "time": _times(minute),
            "kind": np.array(["mention", "retweet"])[kind],
        }
    )
    return stream, pd.DataFrame(
        {"shape": shapes, "start": _times(starts), "end": _times(ends)}
    )


def planted_bursts(
    bursts: int, nodes: int = 200, days: int = 14, seed: int = 0
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """An edge list of follows, and the `node, start, end` of the bursts planted in it.

    Each node has its own rate and peak hour. A burst lasts an hour, on the second day
    or later, and adds twice the usual rate and 15 to 45 follows more.
    """
    random = np.random.default_rng(seed)
    peaks = random.uniform(0, 24, (nodes, 1))
    rates = random.lognormal(0, 1.3, (nodes, 1)) * _rhythm(np.arange(days * 24), peaks)
    rates *= random.lognormal(0, _NOISE, rates.shape)
    node = random.choice(nodes, bursts, replace=False)
    start = random.integers(25, days * 24, bursts)
    rates[node, start] += 2 * rates[node, start] + random.uniform(15, 45, bursts)
    target, hour = _draw(random, rates)
    stream = pd.DataFrame(
        {
            "source": random.integers(nodes, 100 * nodes, len(target)),
            "target": target,
            "time": _times(60 * hour),
            "kind": "follow",
        }
    )
    return stream, pd.DataFrame(
        {"node": node, "start": _times(60 * start), "end": _times(60 * (start + 1))}
    )


def _rhythm(hour: NDArray, peak: NDArray | int) -> NDArray:
    """Nine times as high at the peak as twelve hours later, and 1 on average."""
    return 1 + 0.8 * np.cos(2 * np.pi * (hour - peak) / 24)


def _draw(random: np.random.Generator, rates: NDArray) -> tuple[NDArray, NDArray]:
    """The row of each Poisson event, and its position along the columns."""
    cells = np.repeat(np.arange(rates.size), random.poisson(rates).ravel())
    row, column = np.divmod(cells, rates.shape[1])
    return row, column + random.random(len(cells))


def _times(minutes: NDArray) -> pd.DatetimeIndex:
    return START + pd.to_timedelta(np.floor(minutes * 60_000), unit="ms")
