"""How time grows with the events, the intervals, the window or a cascade's size."""

import time
from collections.abc import Iterator
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd

import dyncent_sql
from benchmarks.harness import DYNCENT, generated, median, print_table, run

DAILY, WHOLE = "--interval=1d", "--interval=1d --window=all"
CASES = {
    "1,840,000 events in 22 intervals, then 2,112": [
        (1_840_000, 22, DAILY),
        (1_840_000, 22, "--interval=15min"),
    ],
    "2,000,000 events in 60 days, then 10x the events": [
        (2_000_000, 60, DAILY),
        (20_000_000, 60, DAILY),
    ],
    "500,000 events in 500 days, then 10x both": [
        (500_000, 500, DAILY),
        (5_000_000, 5000, DAILY),
    ],
    "`--window all`, 20,000 events in 30 days, then 10x both": [
        (20_000, 30, WHOLE),
        (200_000, 300, WHOLE),
    ],
    "`--window all`, 100,000 events in 30 days, then 10x both": [
        (100_000, 30, WHOLE),
        (1_000_000, 300, WHOLE),
    ],
}


def run_seconds(events: int, days: int, options: str, repeats: int = 1) -> float:
    command = DYNCENT, "run", generated(events, days), *options.split()
    with TemporaryDirectory() as folder:
        runs = (run(*command, f"--db={folder}/{n}.duckdb") for n in range(repeats))
        return median(runs).seconds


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


def pairs() -> Iterator[tuple[str, float, float]]:
    for name, (small, large) in CASES.items():
        yield name, run_seconds(*small, repeats=3), run_seconds(*large)
    name = "`infer`, two cascades that share 5,000 retweeters, then 10x"
    yield name, infer_seconds(5_000), infer_seconds(50_000)


def main() -> None:
    print_table(
        ["`run`, or `infer`", "seconds", "then", "factor"],
        ([name, f"{a:.1f}", f"{b:.1f}", f"{b / a:.1f}"] for name, a, b in pairs()),
    )


if __name__ == "__main__":
    main()
