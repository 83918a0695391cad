"""`groups` beside a script with pandas and igraph's Leiden, as whole processes."""

import os
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import dyncent_sql
from benchmarks.harness import DYNCENT, generated, print_table, run
from benchmarks.public_sets import FORECAST_SETS, PublicSet

PEER = Path(__file__).with_name("peers") / "with_igraph.py"
SIZES = [(20_000, 28), (1_840_000, 22)]


def compare(name: str, source: Path | PublicSet) -> list[str]:
    with TemporaryDirectory() as folder:
        file, events = Path(folder) / "a.duckdb", Path(folder) / "events.csv"
        with dyncent_sql.connect(file) as db:
            if isinstance(source, Path):
                db.load(source, interval="1d")
            else:
                source.load(db)
            db.compute()
            db.sql("select source, target from interactions").to_csv(str(events))
        first, again = (run(DYNCENT, "groups", file) for _ in range(2))
        with dyncent_sql.connect(file) as db:
            modularity = db.session.value(
                "from internal.community_fit select modularity"
            )
        peer = run(sys.executable, PEER, events)
    return [
        name,
        f"{modularity:.3f}",
        f"{float(peer.output):.3f}",
        *(f"{r.seconds:.1f} s, {r.megabytes:,.0f} MB" for r in (first, again, peer)),
    ]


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
