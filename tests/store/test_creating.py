import subprocess
import sys

import pytest

import dyncent_sql

# Each process has its imports behind it before any of them is let go.
WAITING_COMMAND = (
    "import dyncent_sql.database; from dyncent_sql.cli.main import main;"
    "print(flush=True); input(); main()"
)


def load_at_once(folder, files):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    loads = [
        subprocess.Popen(
            [sys.executable, "-c", WAITING_COMMAND, "load", "new.duckdb", file],
            cwd=folder,
            text=True,
            **pipes,
        )
        for file in files
    ]
    for load in loads:
        load.stdout.readline()
    for load in loads:
        load.stdin.write("\n")
        load.stdin.flush()
    return [(load.communicate()[1], load.returncode) for load in loads]


@pytest.mark.parametrize("attempt", range(4))
def test_first_loads_at_once_are_each_stored_or_refused(tmp_path, attempt):
    names = ["ada", "bo", "cy"]
    for name in names:
        (tmp_path / f"{name}.csv").write_text(f"from,to,time\n{name},di,2024-01-01\n")
    if attempt % 2:
        (tmp_path / "new.duckdb").touch()
    outcomes = load_at_once(tmp_path, [f"{name}.csv" for name in names])
    stored = []
    for name, (message, code) in zip(names, outcomes, strict=True):
        assert code == 0 or "open in another program" in message, message
        stored += [(name,)] * (code == 0)
    assert stored
    with dyncent_sql.connect(tmp_path / "new.duckdb", read_only=True) as db:
        assert db.sql("select source from interactions order by 1").fetchall() == stored
    assert [file.name for file in tmp_path.glob("*new*")] == ["new.duckdb"]


def test_a_failed_load_removes_only_a_file_that_it_made(tmp_path, cli):
    (tmp_path / "bad.csv").write_text("from,to,time\na,b,never\n")
    (tmp_path / "given.duckdb").touch()
    cli("load", "new.duckdb", "bad.csv", ok=False)
    cli("load", "given.duckdb", "bad.csv", ok=False)
    assert {file.name for file in tmp_path.iterdir()} == {"bad.csv", "given.duckdb"}
