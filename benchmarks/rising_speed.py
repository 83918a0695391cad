"""The paper's whole protocol, timed against `rising_pandas` on the same events.

Each side starts from its own stored copy: a database, and a Parquet file. The
calculation is timed in a warm process, and the command in a new one.
"""

import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from shutil import copyfile
from tempfile import TemporaryDirectory

import dyncent_sql
from benchmarks.harness import DYNCENT, generated, median, print_table, run
from benchmarks.peers import rising_pandas
from benchmarks.public_sets import PUBLIC_SETS
from dyncent_sql.rising.predictors import PAPERS

_HEADER = "set", "events", "timed", "pandas, s", "dyncent, s", "ratio", "metrics within"
_GENERATED_EVENTS = 3_474_000


def seconds(runs: int, job: Callable[[], object]) -> float:
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        job()
        times.append(time.perf_counter() - start)
    return sorted(times)[runs // 2]


def race(name: str, path: Path, days: int, runs: int) -> Iterator[tuple]:
    parquet, window = path.with_suffix(".parquet"), f"{days}d"
    loaded = copyfile(path, path.with_suffix(".loaded"))
    with dyncent_sql.connect(path) as db:
        events = db.sql("select source, target, time from interactions").df()
        events.to_parquet(parquet)
        tables = []

        def afresh() -> None:
            db.sql("delete from internal.ledger where result ^@ 'rising'")
            db.rising(window, backtest=True, models=PAPERS)

        calculation = [
            seconds(
                runs, lambda: tables.append(rising_pandas.paper_protocol(events, days))
            ),
            seconds(runs, afresh),
        ]
        ours = db.sql("from rising_quality").df()
    difference = rising_pandas.largest_difference(ours, tables[0])
    if difference > 1e-4:
        raise SystemExit(f"{name}: a metric differs from pandas by {difference}.")
    options = "--backtest", "--past", window, "--models", ",".join(PAPERS)
    peer = sys.executable, rising_pandas.__file__, parquet, days
    # Each run has a copy of the database without the result, so it does the work.
    copies = (copyfile(loaded, path) for _ in range(runs))
    command = [
        median(run(*peer) for _ in range(runs)).seconds,
        median(run(DYNCENT, "rising", each, *options) for each in copies).seconds,
    ]
    for what, (theirs, own) in ("command", command), ("calculation", calculation):
        figures = f"{theirs:.2f}", f"{own:.2f}", f"{theirs / own:.1f}x"
        yield name, f"{len(events):,}", what, *figures, f"{difference:.0e}"


def races(folder: Path) -> Iterator[tuple]:
    with dyncent_sql.connect(folder / "hepph.duckdb") as db:
        PUBLIC_SETS["hepph"].load(db)
    yield from race("cit-HepPh", folder / "hepph.duckdb", days=1200, runs=3)
    with dyncent_sql.connect(folder / "generated.duckdb") as db:
        db.load(generated(_GENERATED_EVENTS, days=120))
    yield from race("generated", folder / "generated.duckdb", days=30, runs=1)


def main() -> None:
    with TemporaryDirectory() as scratch:
        print_table(_HEADER, races(Path(scratch)))


if __name__ == "__main__":
    main()
