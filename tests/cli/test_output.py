import csv
import io
import json
import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

import dyncent_sql
from dyncent_sql.cli.main import dyncent

DYNCENT = Path(sys.executable).with_name("dyncent")
ACTIVE = "\x1b]0;title\x07\x9b31m\u202e\u2066\u200f\x7f"
NAME = f"a{ACTIVE}\rz"


@pytest.fixture(scope="module")
def file(tmp_path_factory, load_events):
    path = tmp_path_factory.mktemp("output") / "names.duckdb"
    with dyncent_sql.connect(path) as db:
        load_events(db, [("Bo", NAME, "2024-03-01"), ("Ősz", NAME, "2024-03-01")])
        db.compute()
    return path


def on_a_terminal(*arguments, **variables):
    """All that the command prints to a real terminal."""
    ours, theirs = os.openpty()
    environment = os.environ | {"COLUMNS": "300", "NO_COLOR": "1"} | variables
    command, printed = [DYNCENT, *arguments], b""
    with subprocess.Popen(command, stdout=theirs, stderr=theirs, env=environment):
        os.close(theirs)
        with suppress(OSError):  # how Linux says that the other end has closed
            while chunk := os.read(ours, 4096):
                printed += chunk
    os.close(ours)
    assert b"Traceback" not in printed
    return printed.decode().replace("\r\n", "\n")


def is_inert(text):
    return set(text).isdisjoint("\x07\x9b\u202e\u2066\u200f\x7f")


@pytest.mark.parametrize("style", ["table", "csv", "json"])
def test_names_cannot_drive_a_terminal(file, style):
    query = "select node, [node] as listed from nodes"
    printed = on_a_terminal("sql", file, query, "--format", style)
    assert is_inert(printed) and r"\u202e" in printed and "Ősz" in printed
    if style == "json":
        assert NAME in [row["node"] for row in json.loads(printed)]


def test_errors_notes_and_progress_cannot_drive_a_terminal(file, tmp_path):
    query = "select error(node) from nodes where node ^@ 'a'"
    printed = on_a_terminal("sql", file, query)
    assert is_inert(printed) and r"\u202e" in printed
    edges = tmp_path / f"{ACTIVE}.csv"
    edges.write_text("source,target,time\na,b,2024-03-01\n")
    printed = on_a_terminal("run", edges, "--db", edges.with_suffix(".duckdb"))
    assert is_inert(printed) and r"\u202e" in printed


def test_a_pipe_gets_the_names_exactly(file):
    def piped(style):
        command = [DYNCENT, "sql", file, "select node from nodes", "--format", style]
        text = subprocess.check_output(command).decode()
        return io.StringIO(text, newline="")

    for rows in csv.DictReader(piped("csv")), json.load(piped("json")):
        assert {row["node"] for row in rows} == {"Bo", "Ősz", NAME}


def test_a_narrow_encoding_loses_no_name(cli, tmp_path):
    narrow = {"env": os.environ | {"PYTHONIOENCODING": "cp1252"}, "encoding": "utf-8"}
    cli("load", "n.duckdb", Path(__file__).parents[1] / "cases/non-latin.csv", **narrow)
    for style in "table", "csv", "json":
        assert "東京" in cli("top", "n.duckdb", "--format", style, **narrow).stdout
    shown = on_a_terminal("top", tmp_path / "n.duckdb", PYTHONIOENCODING="ascii")
    assert r"\u6771\u4eac" in shown


def test_help_lists_every_command_in_full(cli):
    page = " ".join(cli("--help").stdout.split())
    for name, command in dyncent.commands.items():
        assert f" {name} {command.get_short_help_str(1000)}" in page


def test_the_shell_takes_limits_and_a_name_with_spaces(cli, tmp_path):
    dyncent_sql.connect(tmp_path / "my own data.duckdb").close()
    query = "select current_setting('threads'), current_setting('memory_limit');"
    limits = ["--threads", 3, "--memory-limit", "1GiB"]
    done = cli("shell", "my own data.duckdb", *limits, input=f".mode csv\n{query}")
    assert "3,1.0 GiB" in done.stdout
