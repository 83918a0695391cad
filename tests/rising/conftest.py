import numpy as np
import pandas as pd
import pytest


@pytest.fixture(scope="session")
def random_events():
    """Seeded events over 120 days: a heavy tail, new nodes, repeats, self-loops."""

    def make(seed, count=3000, nodes=150):
        rng = np.random.default_rng(seed)
        day = np.sort(rng.uniform(0, 120, count))
        present = (nodes * (0.2 + day / 150)).astype(int)
        newest_first = (present * rng.random(count) ** 3).astype(int)
        target = np.where(rng.random(count) < 0.6, present - newest_first, newest_first)
        hours = pd.to_timedelta((day * 24).astype(int), unit="h")
        return pd.DataFrame(
            {
                "source": [f"n{each}" for each in rng.integers(0, present)],
                "target": [f"n{each}" for each in target],
                "time": pd.Timestamp("2024-01-01", tz="UTC") + hours,
            }
        )

    return make


@pytest.fixture
def small(db, load_events):
    """The manual's worked example, whose cutoff is 21 January."""
    days = {"ada": [1, 2, 3, 11], "bo": [6, 16, 20, 21, 22], "cy": [10, 25]}
    rows = [
        (f"fan{day}", node, f"2024-01-{day:02}") for node in days for day in days[node]
    ]
    late = [("cy", "cy", "2024-01-19"), ("ada", "di", "2024-01-31")]
    load_events(db, rows + late, interval="1d")
    return db
