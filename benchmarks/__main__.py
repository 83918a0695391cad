"""Every speed benchmark, or those named: python -m benchmarks [NAME...]"""

import compileall
import os
import platform
import subprocess
import sys
from pathlib import Path

import psutil

import dyncent_sql

NAMES = (
    *("main_case", "large_database", "growth", "commands", "memory", "measures"),
    *("posts", "small_files", "sgd", "rising_speed", "diffusion"),
    *("groups", "report", "cluster"),
)


def main() -> None:
    print(
        f"{os.cpu_count()} cores, {psutil.virtual_memory().total / 2**30:.0f} GiB, "
        f"{platform.system()} {platform.machine()}, Python {platform.python_version()}"
    )
    compileall.compile_dir(Path(dyncent_sql.__file__).parent, quiet=1)  # as pip does
    failed = []
    for name in sys.argv[1:] or NAMES:
        print(f"\n## {name}\n", flush=True)
        if subprocess.run([sys.executable, "-m", f"benchmarks.{name}"]).returncode:
            failed.append(name)
    if failed:
        raise SystemExit(f"These did not finish: {', '.join(failed)}")


if __name__ == "__main__":
    main()
