"""What --cluster costs beside one machine, and what more workers cannot speed up.

python -m benchmarks.cluster [EVENTS DAYS]
"""

import sys
import time
from collections import defaultdict
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import duckdb
from distributed import LocalCluster

from benchmarks.harness import DYNCENT, generated, print_table, run
from dyncent_sql.cluster import tasks
from dyncent_sql.cluster.workers import Cluster
from dyncent_sql.ingest.options import ReadOptions
from dyncent_sql.job import Job
from dyncent_sql.schema.opening import open_session

WORKERS = 8


def split(events, days, folder):
    """The generated events as a file for each worker, each a stretch of time."""
    header, *rows = generated(events, days).read_bytes().splitlines(keepends=True)
    size = -(-len(rows) // WORKERS)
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
    ways = {"one machine": [], "--cluster local": ["--cluster=local"]}
    files = [inputs.with_name(f"{number}.duckdb") for number in range(len(ways))]
    times = [
        run(DYNCENT, "run", inputs, "--db", file, *options).seconds
        for file, options in zip(files, ways.values(), strict=True)
    ]
    if leaderboard(files[0]) != leaderboard(files[1]):
        raise SystemExit("The leaderboards differ.")
    print_table(
        ["`dyncent run`", "seconds", "ratio"],
        [
            (name, f"{took:.1f}", f"{took / times[0]:.2f}")
            for name, took in zip(ways, times, strict=True)
        ],
    )


def task_seconds(inputs):
    """The CPU time of each round's tasks, and the client's. The work is cut for
    WORKERS workers, and done a task at a time in this process."""
    rounds, perform = defaultdict(list), tasks.perform

    def timed(step, briefing, *rest, **limits):
        start = time.process_time()
        done = perform(step, briefing, *rest, **limits)
        rounds[step.label, briefing.folder].append(time.process_time() - start)
        return done

    alone = {"n_workers": 1, "threads_per_worker": 1, "processes": False}
    alone |= {
        "protocol": "tcp",
        "scheduler_kwargs": {"dashboard_address": "127.0.0.1:0"},
    }
    with (
        LocalCluster(**alone, host="127.0.0.1", dashboard_address=None) as cluster,
        patch.object(tasks, "perform", timed),
        patch.object(Cluster, "slots", WORKERS),
        closing(open_session(inputs.with_suffix(".duckdb"), create=True)) as session,
    ):
        job = Job(report=inputs.with_suffix(".html"), cluster=cluster.scheduler_address)
        start = time.process_time()
        job.run(session, [inputs], None, ReadOptions(), {})
        client = time.process_time() - start - sum(map(sum, rounds.values()))
    return [(label, each) for (label, _), each in rounds.items()], client


def floors(rounds, client):
    rows = [(label, len(each), sum(each), max(each)) for label, each in rounds]
    rows.append(("The client and Dask", 1, client, client))
    parts = {"serial part": [row for row in rows if row[1] == 1], "all": rows[:]}
    for name, part in parts.items():
        rows.append((name, *(sum(row[at] for row in part) for at in (1, 2, 3))))
    print_table(
        [f"step, for {WORKERS} workers", "tasks", "CPU seconds", "longest task"],
        [(*row[:2], f"{row[2]:.1f}", f"{row[3]:.1f}") for row in rows],
    )


def main(events=5_000_000, days=100):
    with TemporaryDirectory() as folder:
        inputs = split(events, days, Path(folder) / "events")
        task_seconds(split(1000, 100, Path(folder) / "warm"))  # imports and kernels
        floors(*task_seconds(inputs))
        overhead(inputs)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
