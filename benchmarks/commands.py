"""Every command and public view, on few events, many events and many intervals."""

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.harness import DYNCENT, generated, print_table, run
from benchmarks.large_database import SHELL

SIZES = [(20_000, 28), (1_840_000, 22), (300_000, 3000)]
COMMANDS = [
    *("compute", "top", "top --exclude bold_bee", "top --window all", "backtest"),
    *("forecast", "forecast --ahead 2", "node bold_bee", "rising", "rising --backtest"),
    *("bursts", "report --out {}.html", "export {}.parquet", "status"),
]
VIEWS = """
    select view_name from duckdb_views() where not internal and schema_name = 'main'
"""
SLOW_SECONDS = 0.5


def timings(events: int, days: int) -> Iterator[tuple[str, float]]:
    csv = generated(events, days)
    with TemporaryDirectory() as folder:
        db = Path(folder) / "a.duckdb"
        whole = run(DYNCENT, "run", csv, "--interval=1d", f"--db={folder}/b.duckdb")
        yield "`run`", whole.seconds
        yield "`load`", run(DYNCENT, "load", db, csv, "--interval=1d").seconds
        for command in COMMANDS:
            verb, *options = (word.format(db) for word in command.split())
            name = command.partition(" --out")[0].partition(" {")[0]
            yield f"`{name}`", run(DYNCENT, verb, db, *options).seconds
        shell = SHELL, "-readonly", "-list", "-noheader", db, "-c"
        for view in run(*shell, VIEWS).output.split():
            query = f"select max(hash(each)) from {view} as each"
            yield f"all of {view}", run(*shell, query).seconds


def main() -> None:
    columns = [dict(timings(*size)) for size in SIZES]
    rows = {name: [each[name] for each in columns] for name in columns[0]}
    quick = [
        name
        for name, row in rows.items()
        if "`" not in name and max(row) < SLOW_SECONDS
    ]
    rows["the slowest other view"] = [
        max(each[name] for name in quick) for each in columns
    ]
    print_table(
        ["seconds", *(f"{events:,} events, {days:,} days" for events, days in SIZES)],
        (
            [name, *(f"{seconds:.2f}" for seconds in row)]
            for name, row in rows.items()
            if name not in quick
        ),
    )
    print(f"`dyncent --help`: {run(DYNCENT, '--help').seconds:.2f} s")


if __name__ == "__main__":
    main()
