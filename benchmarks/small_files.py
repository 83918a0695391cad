"""Many small files against the same rows in one: python -m benchmarks.small_files"""

import csv
import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.harness import DYNCENT, generated, median, print_table, run


def split(lines: list[str], header: str, folder: Path, count: int, mixed: bool) -> Path:
    """Runs of lines, or with `mixed` every count-th line, as a folder of files."""
    folder.mkdir()
    for part in range(count):
        start, stop = (at * len(lines) // count for at in (part, part + 1))
        own = lines[part::count] if mixed else lines[start:stop]
        (folder / f"{part:05}").write_text(header + "".join(own), encoding="utf-8")
    return folder


def seconds(folder: Path, repeats: int) -> float:
    runs = [
        run(DYNCENT, "load", f"{folder}-{n}.duckdb", folder) for n in range(repeats)
    ]
    return median(runs).seconds


def inputs(scratch: Path) -> dict[str, tuple[str, list[str]]]:
    """The header and the lines of each sort of input."""
    header, *rows = generated(1_000_000, 100).read_text().splitlines(keepends=True)
    run(DYNCENT, "generate", scratch / "posts.jsonl", "--events", 50_000)
    posts = (scratch / "posts.jsonl").read_text(encoding="utf-8").splitlines(True)
    with (scratch / "posts.csv").open("w", encoding="utf-8") as file:
        csv.writer(file, lineterminator="\n").writerows(
            (
                post["id_str"],
                post["user"]["screen_name"],
                post["created_at"],
                post["text"],
            )
            for post in map(json.loads, posts)
        )
    table = (scratch / "posts.csv").read_text(encoding="utf-8").splitlines(True)
    return {
        "1M edges": (header, rows),
        "50,000 posts, JSON": ("", posts),
        "50,000 posts, CSV": ("tweet_id,author,time,text\n", table),
    }


def main(repeats: int = 3) -> None:
    cases = [(200, False), (200, True), (10_000, False)]
    with TemporaryDirectory() as scratch:

        def row(number: int, name: str, header: str, lines: list[str]) -> list[str]:
            whole, *parts = (
                seconds(
                    split(lines, header, Path(scratch, f"{number}-{at}"), *case),
                    repeats,
                )
                for at, case in enumerate([(1, False), *cases])
            )
            ratios = (f"{each:.1f} s ({each / whole:.1f}x)" for each in parts)
            return [name, f"{whole:.1f} s", *ratios]

        print_table(
            ["input", "one file", "200 files", "200, interleaved", "10,000 files"],
            (
                row(n, name, *text)
                for n, (name, text) in enumerate(inputs(Path(scratch)).items())
            ),
        )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
