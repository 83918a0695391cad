"""The main job under a memory limit. It needs about 15 GB of disk."""

from collections.abc import Iterator
from tempfile import TemporaryDirectory

from benchmarks.harness import DYNCENT, generated, print_table, run

CASES = [
    (400_000, 30, "--memory-limit=2GB --top-k=10000"),
    (20_000_000, 60, "--memory-limit=1GB"),
    (20_000_000, 60, "--memory-limit=4GB"),
    (100_000_000, 300, "--memory-limit=4GB"),
]


def rows() -> Iterator[list[str]]:
    for events, days, options in CASES:
        command = DYNCENT, "run", generated(events, days), "--interval=1d"
        with TemporaryDirectory() as folder:
            done = run(*command, *options.split(), f"--db={folder}/a.duckdb")
        figures = f"{done.megabytes:,.0f}", f"{done.seconds:.0f}"
        yield [f"{events:,} in {days} days", f"`{options}`", *figures]


def main() -> None:
    print_table(["events", "options", "peak MB", "seconds"], rows())


if __name__ == "__main__":
    main()
