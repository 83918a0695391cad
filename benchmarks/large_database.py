"""Queries in the stock shell, and appending a day, on 20 million events."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import duckdb_cli

from benchmarks.harness import DYNCENT, generated, median, print_table, run
from benchmarks.main_case import LARGE, PEERS, peer
from dyncent_sql.synthetic.events import DAY, START

SHELL = Path(duckdb_cli.__file__).with_name("duckdb")
"""The program itself: the one on PATH is a Python launcher."""

QUERIES = {
    "one interval's top ten": "from top_nodes "
    "where measure = 'pagerank' and interval_start = '2024-04-03 00:00Z'",
    "one node's history": "from node_history('bold_bee')",
    "one interval's edge classes": "select edge_class, count(*) from interval_edges "
    "where interval_start = '2024-04-03 00:00Z' group by all",
    "interval_stats": "from interval_stats",
    "leaderboard": "from leaderboard",
}


def split_off_last_day(csv: Path, folder: Path) -> tuple[Path, Path]:
    parts = folder / "before.csv", folder / "last.csv"
    cut = START + (LARGE[1] - 1) * DAY
    for part, test in zip(parts, ("<", ">="), strict=True):
        run(SHELL, "-c", f"copy (from '{csv}' where time {test} {cut}) to '{part}'")
    return parts


def main() -> None:
    csv = generated(*LARGE)
    careful = peer("careful_script", csv).seconds
    with TemporaryDirectory() as name:
        folder = Path(name)
        database = folder / "a.duckdb"
        full, day = (
            run(sys.executable, PEERS / "with_dyncent.py", part, database).seconds
            for part in split_off_last_day(csv, folder)
        )
        steps = [["append a day", f"{day:.2f}", f"{day / full:.1%} of the full run"]]
        share = database.stat().st_size / csv.stat().st_size
        print(f"The database takes {share:.0%} of the CSV's room.\n")
        for step in "backtest", "report", "report":
            steps.append([step, f"{run(DYNCENT, step, database).seconds:.2f}", ""])
        steps[-1][0] = "report, with all results kept"
        for step in "top --exclude bold_bee", "top --window all", "node bold_bee":
            verb, *options = step.split()
            taken = run(DYNCENT, verb, database, *options).seconds
            steps.append([f"`{step}`", f"{taken:.2f}", ""])
        for label, query in QUERIES.items():
            taken = median(
                run(SHELL, "-readonly", database, "-c", query) for _ in range(5)
            ).seconds
            share = f"{taken / careful:.2%} of the careful script"
            steps.append([label, f"{taken:.2f}", share])
    print_table(["step", "seconds", "which is"], steps)


if __name__ == "__main__":
    main()
