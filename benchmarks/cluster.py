"""What --cluster costs beside one machine, and step by step."""

import time
from collections import Counter
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import duckdb

from benchmarks.harness import DYNCENT, generated, print_table, run
from dyncent_sql.ingest.options import ReadOptions
from dyncent_sql.job import Job
from dyncent_sql.schema.opening import open_session
from dyncent_sql.store.session import Reporter

SMALL, LARGE = 1_250_000, 5_000_000
DAYS = 100
FILES = 4
REST = "All else"


class Stopwatch(Reporter):
    def __init__(self):
        self.seconds = Counter()

    @contextmanager
    def progress(self, label, total):
        start = time.perf_counter()
        yield lambda amount: None
        self.seconds[label] += time.perf_counter() - start


def split(events, folder):
    """The generated events as several files, each a stretch of time."""
    header, *rows = generated(events, DAYS).read_bytes().splitlines(keepends=True)
    size = -(-len(rows) // FILES)
    folder.mkdir()
    for start in range(0, len(rows), size):
        lines = [header, *rows[start : start + size]]
        (folder / f"{start:09}.csv").write_bytes(b"".join(lines))
    return folder


def leaderboard(database):
    with duckdb.connect(database, read_only=True) as connection:
        query = "select model, measure, metric, round(mean, 6) from leaderboard"
        return set(connection.sql(query).fetchall())


def overhead(inputs):
    rows, boards = [], []
    for name, options in (
        ("one machine", []),
        ("--cluster local", ["--cluster=local"]),
    ):
        database = inputs.with_name(f"run{len(rows)}.duckdb")
        rows.append(
            (name, run(DYNCENT, "run", inputs, "--db", database, *options).seconds)
        )
        boards.append(leaderboard(database))
    if boards[0] != boards[1]:
        raise SystemExit("The leaderboards differ.")
    print_table(
        [f"`dyncent run`, {LARGE:,} events", "seconds", "ratio"],
        [(name, f"{took:.1f}", f"{took / rows[0][1]:.2f}") for name, took in rows],
    )


def step_seconds(inputs):
    """Each step's time on one worker with one core."""
    database, watch = inputs.with_suffix(".duckdb"), Stopwatch()
    with closing(
        open_session(database, create=True, threads=1, reporter=watch)
    ) as session:
        job = Job(report=inputs.with_suffix(".html"), cluster="local")
        with watch.progress("all", None):
            job.run(session, [inputs], None, ReadOptions(), {})
    watch.seconds[REST] = 2 * watch.seconds["all"] - sum(watch.seconds.values())
    return watch.seconds


def step_costs(small, large):
    """Each step's cost per event is the slope between the two sizes."""
    costs = {step: (large[step] - small[step]) / (LARGE - SMALL) for step in large}
    print_table(
        ["step", "core seconds per million events"],
        [(step, f"{max(cost, 0) * 1e6:.2f}") for step, cost in costs.items()],
    )


def main():
    with TemporaryDirectory() as folder:
        small, large = (split(n, Path(folder) / f"in{n}") for n in (SMALL, LARGE))
        overhead(large)
        step_seconds(split(1000, Path(folder) / "warm"))  # this process's imports
        step_costs(step_seconds(small), step_seconds(large))


if __name__ == "__main__":
    main()
