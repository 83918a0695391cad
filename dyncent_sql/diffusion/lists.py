"""Reading follow lists and cascade files, which are edge lists by other names."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from dyncent_sql.errors import DyncentError
from dyncent_sql.ingest.inputs import Data
from dyncent_sql.ingest.options import ReadOptions
from dyncent_sql.store.session import Session

_STAGED = "staged_edges"


@contextmanager
def staged_list(
    session: Session,
    data: Data,
    options: ReadOptions,
    sources: tuple[str, ...],
    targets: tuple[str, ...],
    time_optional: bool = False,
) -> Iterator[tuple[str, str]]:
    """The names of the input and of a table of its rows. A note says how it was read.

    `sources` and `targets` are header names for the two ends. The first of each also
    names that end in `--columns`.
    """
    # Every command that reads events imports this module, and few need the loader.
    from dyncent_sql.ingest.load import stage_edge_list

    columns = options.columns
    names = {"source": sources[0], "target": targets[0]}
    for role, name in names.items():
        columns = columns and re.sub(rf"\b{name} *=", f"{role}=", columns)
    options = replace(options, columns=columns)
    tally = stage_edge_list(session, data, options, sources, targets, time_optional)
    try:
        if not session.value(f"select count(*) from {_STAGED}"):
            raise DyncentError(f"{tally.name} has no rows to read.")
        understood = "; ".join(tally.understood)
        for role, name in names.items():
            understood = understood.replace(f"{role}=", f"{name}=", 1)
        if tally.rejected:
            understood += f"; {tally.rejected:,} rows are in rejected_rows"
        session.note(f"{tally.name}: {understood}")
        yield tally.name, _STAGED
    finally:
        session.execute(f"drop table temp.{_STAGED}")
