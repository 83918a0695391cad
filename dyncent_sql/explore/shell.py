"""Handing the terminal to DuckDB's own shell."""

import runpy
import sys

from dyncent_sql.store.session import Session
from dyncent_sql.text import quoted

GUIDE = """\
Start with one of these; end each query with a semicolon.

  from guide;                           every table, view and macro, explained
  from top_at();                        the current top list
  from top_at('TIME', 'in_degree');     any other, such as '2024-05-31 18:00'
  from movers('TIME');                  who entered, rose, fell or left
  from node_history('NAME');            one node's scores over time
  from neighbors('NAME', 'TIME');       who it was joined to
  from forecasts where is_upcoming;     who is expected next
  from leaderboard;                     how far to trust that
  from status;                          what is pending

Leave with .quit"""
_READ_ONLY = "It is open read-only, so other programs can read it too; --write to edit."


def run_shell(session: Session, write: bool) -> None:
    """Hand the file to the shell of the duckdb-cli package, and exit as that does."""
    path, resources = session.path, session.resources
    zone = session.value("select current_setting('TimeZone')")
    access = "It is open for writing." if write else _READ_ONLY
    session.note(f"{path}, with times in {zone}.\n{access}\n\n{GUIDE}")
    session.close()
    sys.argv[1:] = [
        *("-cmd", f"set TimeZone = {quoted(zone)}"),
        *("-cmd", f"set threads = {resources.threads}"),
        *("-cmd", f"set memory_limit = '{resources.memory}B'"),
        *(() if write else ("-readonly",)),
        str(path.absolute()) if path else ":memory:",
    ]
    runpy.run_module("duckdb_cli", run_name="__main__")
