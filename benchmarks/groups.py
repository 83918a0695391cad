"""`groups` beside a script with pandas and igraph's Leiden, as whole processes."""

import os
import sys
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

import dyncent_sql
from benchmarks.harness import DYNCENT, generated, print_table, run
from benchmarks.public_sets import FORECAST_SETS, PublicSet

PEER = Path(__file__).with_name("peers") / "with_igraph.py"
FIT = "select modularity from internal.community_fit"
SIZES = [(20_000, 28), (1_840_000, 22)]


def prepare(source: Path | PublicSet, file: Path, events: Path) -> None:
    with dyncent_sql.connect(file) as db:
        if isinstance(source, Path):
            db.load(source, interval="1d")
        else:
            source.load(db)
        db.compute()
        db.sql("select source, target from interactions").to_csv(str(events))


def cost(*command: object) -> tuple[str, str]:
    """A process's CPU time and peak memory, and its output."""
    before = sum(os.times()[2:4])
    done = run(*command)
    seconds = sum(os.times()[2:4]) - before
    return f"{seconds:.1f} s, {done.megabytes:,.0f} MB", done.output


def compare(name: str, source: Path | PublicSet) -> list[str]:
    with TemporaryDirectory() as folder:
        file, events = Path(folder) / "a.duckdb", Path(folder) / "events.csv"
        with ProcessPoolExecutor(1) as pool:  # a child's peak starts at its parent's
            pool.submit(prepare, source, file, events).result()
        first, again = (cost(DYNCENT, "groups", file)[0] for _ in range(2))
        ours = run(DYNCENT, "sql", file, FIT, "--format=csv").output.split()[-1]
        peer, theirs = cost(sys.executable, PEER, events)
    return [name, f"{float(ours):.3f}", f"{float(theirs):.3f}", first, again, peer]


def rows() -> Iterator[list[str]]:
    for name in ("tennis", "digg", "higgs") if os.environ.get("DYNCENT_DATA") else ():
        yield compare(name, FORECAST_SETS[name])
    for events, days in SIZES:
        yield compare(f"{events:,} generated", generated(events, days))


def main() -> None:
    header = ["events", "modularity", "igraph's", "`groups`", "again", "igraph script"]
    print_table(header, rows())


if __name__ == "__main__":
    main()
