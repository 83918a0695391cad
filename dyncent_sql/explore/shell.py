"""Handing the terminal to DuckDB's own shell."""

import runpy
import sys
from pathlib import Path

from dyncent_sql.store.resources import Resources

GUIDE = """\
Start with one of these; end each query with a semicolon.

  from guide;                           every table, view and macro, explained
  from top_at();                        the newest top list
  from top_at('TIME', 'in_degree');     any other, such as '2024-05-31 18:00'
  from movers('TIME');                  who entered, rose, fell or left
  from node_history('NAME');            one node's scores over time
  from neighbors('NAME', 'TIME');       who it was joined to
  from forecasts where is_upcoming;     who is expected next
  from leaderboard;                     how far to trust that
  from status;                          what is pending
"""
_READ_ONLY = "It is open read-only, so other programs can read it too; --write to edit."


def welcome(path: Path, zone: str, write: bool) -> str:
    access = "It is open for writing." if write else _READ_ONLY
    return f"{path}, with times in {zone}.\n{access}\n\n{GUIDE}\nLeave with .quit"


def run_shell(path: Path, zone: str, resources: Resources, write: bool) -> None:
    """Run the shell of the duckdb-cli package, and exit with its status."""
    quoted = zone.replace("'", "''")
    sys.argv[1:] = [
        *("-cmd", f"set TimeZone = '{quoted}'"),
        *("-cmd", f"set threads = {resources.threads}"),
        *("-cmd", f"set memory_limit = '{resources.memory}B'"),
        *(() if write else ("-readonly",)),
        str(path.absolute()),
    ]
    runpy.run_module("duckdb_cli", run_name="__main__")
