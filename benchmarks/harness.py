"""Timing whole processes, making inputs and printing tables."""

import os
import subprocess
import sys
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryFile, gettempdir

PROGRAMS = Path(sys.executable).parent
DYNCENT = PROGRAMS / "dyncent"


@dataclass(frozen=True)
class Run:
    seconds: float
    megabytes: float
    output: str
    cpu_seconds: float


def run(*command: object) -> Run:
    """Wall time and peak resident memory of a process, which must succeed."""
    with TemporaryFile("w+") as output, TemporaryFile("w+") as errors:
        start = time.perf_counter()
        process = subprocess.Popen([*map(str, command)], stdout=output, stderr=errors)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        errors.seek(0)
        if process.returncode:
            raise SystemExit(f"{command} failed:\n{errors.read()}")
        unit = 1 if sys.platform == "darwin" else 1024
        cpu_seconds = usage.ru_utime + usage.ru_stime
        return Run(seconds, usage.ru_maxrss * unit / 1e6, output.read(), cpu_seconds)


def median(runs: Iterable[Run]) -> Run:
    ordered = sorted(runs, key=lambda each: each.seconds)
    return ordered[len(ordered) // 2]


def generated(events: int, days: int, seed: int = 7, ending: str = "csv") -> Path:
    """A generated edge list or tweets, kept in the temporary folder between runs."""
    folder = Path(gettempdir()) / "dyncent-benchmarks"
    folder.mkdir(exist_ok=True)
    path = folder / f"{events}-{days}-{seed}.{ending}"
    if not path.exists():
        draft = path.with_stem("draft")
        draft.unlink(missing_ok=True)
        options = ["--events", events, "--days", days, "--seed", seed]
        run(DYNCENT, "generate", draft, *options)
        draft.rename(path)
    return path


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Markdown, a row at a time, so that a slow benchmark shows its progress."""
    print("|", " | ".join(header), "|")
    print("|---" * len(header) + "|")
    for row in rows:
        print("|", " | ".join(map(str, row)), "|", flush=True)
    print()
