"""Every command, public view and Python-only method, at ten times each size."""

import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.harness import DYNCENT, Run, generated, print_table, run
from benchmarks.large_database import SHELL

SIZES = {
    "50,000 tweets in 30 days": (50_000, 30, 10),
    "10x tweets": (500_000, 30, 10),
    "10x days": (50_000, 300, 10),
    "100x --top-k": (50_000, 30, 1000),
}
COMMANDS = [
    *("compute", "top", "top --exclude NODE", "top --window all", "backtest"),
    *("forecast", "forecast --ahead 2", "report", "status", "node NODE", "groups"),
    *("label labels.csv", "groups --by kind", "rising", "rising --backtest", "links"),
    *("links --upcoming", "sweep --dimension 5", "cascades", "influence --predict"),
    *("infer", "bursts", "events", "hashtags #science", "likely-followers NODE"),
    *("ego NODE", "export a.parquet", "export a.gexf", "follows follows.csv"),
]
METHODS = ["to_networkx()", "to_scipy()", "sql('from centrality').df()"]
VIEWS = """
    select view_name from duckdb_views() where not internal and schema_name = 'main'
"""
LEADER = "select target from interactions group by 1 order by count(*) desc limit 1"
FILES = {
    "labels.csv": "select node, node as label, node[:1] as kind from nodes",
    "follows.csv": "select distinct source, target from interactions",
}
SLOW_SECONDS = 1.0


def timings(events: int, days: int, top_k: int) -> Iterator[tuple[str, Run]]:
    posts = generated(events, days, ending="jsonl")
    settings = "--interval=1d", f"--top-k={top_k}"
    with TemporaryDirectory() as name:
        folder = Path(name)
        db = folder / "a.duckdb"
        shell = SHELL, "-readonly", "-list", "-noheader", db, "-c"
        yield "`run`", run(DYNCENT, "run", posts, *settings, f"--db={folder}/b.duckdb")
        yield "`load`", run(DYNCENT, "load", db, posts, *settings)
        for file, query in FILES.items():
            run(*shell, f"copy ({query}) to '{folder / file}'")
        leader = run(*shell, LEADER).output.strip()
        for command in COMMANDS:
            verb, *words = command.replace("NODE", leader).split()
            options = [folder / word if "." in word else word for word in words]
            yield f"`{command}`", run(DYNCENT, verb, db, *options)
        for method in METHODS:
            code = f"import dyncent_sql; dyncent_sql.connect('{db}').{method}"
            yield f"`db.{method}`", run(sys.executable, "-c", code)
        for view in run(*shell, VIEWS).output.split():
            query = f"select max(hash(each)) from {view} as each"
            yield f"all of {view}", run(*shell, query)
        yield "`unload`", run(DYNCENT, "unload", db, 1)


def main() -> None:
    sizes = [*SIZES.values()]
    _, *columns = (  # the first round compiles the kernels
        {name: done.cpu_seconds for name, done in timings(*size)}
        for size in [sizes[0], *sizes]
    )
    rows = {name: [each[name] for each in columns] for name in columns[0]}
    print_table(
        ["CPU seconds", *SIZES],
        (
            [name, f"{usual:.2f}", *(f"{each / usual:.1f}x" for each in larger)]
            for name, (usual, *larger) in rows.items()
            if "`" in name or max(larger) > SLOW_SECONDS
        ),
    )


if __name__ == "__main__":
    main()
