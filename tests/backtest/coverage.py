"""How often the leaderboard's bounds hold a gain that is known."""

import numpy as np
from scipy import signal

GAIN = 0.2


def coverage(db, length, records, persistence=0, window=1):
    """Both models' values are skewed, and share how hard each interval is."""
    shocks = np.random.default_rng(length).normal(size=(3, records, length + 200))
    levels = signal.lfilter(np.ones(window), [1, -persistence], shocks)[..., -length:]
    shared, *own = levels * np.sqrt((1 - persistence**2) / window)
    values = np.exp(0.3 * (shared + own)) * [[[1]], [[1 + GAIN]]]
    model, series, cutoff = np.indices(values.shape).reshape(3, -1)
    scores = {"series": series, "model": model, "cutoff": cutoff}
    scores |= {"value": values.ravel(), "overlap": np.full(values.size, window)}
    with db.session.temporary(scores) as table:
        return db.session.value(
            "select avg((? between gain_low and gain_high)::integer) "
            "from internal.track_records(?, 0) where model = 1",
            [GAIN, table],
        )
