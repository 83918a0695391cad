"""How time grows with ten times the events, the intervals or a cascade's size."""

import time

import numpy as np
import pandas as pd

import dyncent_sql
from benchmarks.harness import generated, median, print_table
from benchmarks.main_case import dyncent

PAIRS = {
    "events": [(2_000_000, 60), (20_000_000, 60)],
    "intervals": [(1_000_000, 500), (1_000_000, 5000)],
    "both": [(500_000, 500), (5_000_000, 5000)],
}


def infer_seconds(retweeters: int) -> float:
    """`infer` in a warm process, on two cascades that the same accounts retweet."""
    hours = np.random.default_rng(0).exponential(3, 2 * retweeters)
    cascades = pd.DataFrame(
        {
            "cascade": np.repeat(["a", "b"], retweeters),
            "node": np.tile(np.arange(retweeters), 2),
            "time": pd.Timestamp("2024-01-01") + pd.to_timedelta(hours, unit="h"),
        }
    )
    with dyncent_sql.connect(":memory:") as db:
        db.infer(cascades[:100])
        start = time.perf_counter()
        db.infer(cascades)
        return time.perf_counter() - start


def main() -> None:
    small, large = infer_seconds(5_000), infer_seconds(50_000)
    times = [f"{small:.1f}", f"{large:.1f}", f"{large / small:.1f}"]
    rows = [["retweeters of two cascades, in `infer`", "10,000 to 100,000", *times]]
    for what, sizes in PAIRS.items():
        small, large = (
            median(dyncent(generated(*size)) for _ in range(repeats)).seconds
            for size, repeats in zip(sizes, (3, 1), strict=True)
        )
        names = [f"{events:,} in {days:,} days" for events, days in sizes]
        times = [f"{small:.1f}", f"{large:.1f}", f"{large / small:.1f}"]
        rows.append([what, " to ".join(names), *times])
    print_table(["ten times the", "events", "seconds", "then", "factor"], rows)


if __name__ == "__main__":
    main()
