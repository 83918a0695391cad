"""Attaching a table's labels and attributes to the nodes that it names."""

from contextlib import ExitStack

from dyncent_sql.errors import DyncentError, unknown
from dyncent_sql.ingest.inputs import Data
from dyncent_sql.ingest.load import opened_table
from dyncent_sql.ingest.node_table import find_node_columns
from dyncent_sql.ingest.options import ReadOptions
from dyncent_sql.ingest.tables.header_names import are_people_and_items
from dyncent_sql.store.session import Session
from dyncent_sql.store.shared import begin_adding
from dyncent_sql.text import counted

_SIDES = ("source", "target")
_LABEL = ""
"""The label's name among the attributes."""
_TAKEN = {"community": "own_community"}


def attach_labels(
    session: Session,
    data: Data,
    columns: str | None = None,
    side: str | None = None,
    encoding: str | None = None,
) -> None:
    """Give the nodes that a table names its labels and attributes, all or nothing."""
    if side not in (None, *_SIDES):
        raise unknown("side", str(side), _SIDES)
    begin_adding(session)
    with ExitStack() as stack:
        options = ReadOptions(encoding=encoding, has_events=False)
        table = stack.enter_context(opened_table(session, data, options))
        file, found = table.tally.name, find_node_columns(session, table, columns)
        node = found.headings[found.node]
        kept = {
            table.columns[at]: _LABEL if at == found.label else _TAKEN.get(name, name)
            for at, name in enumerate(found.headings)
            if name and at != found.node
        }
        reading = session.temporary(
            "ingest/attributes/read",
            node=table.columns[found.node],
            kept=list(kept),
            attributes=list(kept.values()),
            has_float_ids=found.has_float_ids,
            separator=table.separator,
            heading=found.header and found.header[found.node],
        )
        cells = stack.enter_context(reading)
        matched = f"select distinct side from {cells} where node_id is not null"
        sides = {each for (each,) in session.rows(matched)}
        if not sides:
            raise DyncentError(
                f'{file}: no row has a node in "{node}". Nothing was changed.\n'
                "Load the events first, or name the column with --columns node=2."
            )
        if side and sides == {None}:
            raise DyncentError("This data is not bipartite: leave out --side.")
        side = side or _side_of(node, sides, file)
        if side not in sides:
            raise DyncentError(
                f'{file}: no row has a {side} in "{node}". Nothing was changed.\n'
                "Say which nodes it names with --side source or --side target."
            )
        usable, remarks = _usable(session, cells, side, list(kept.values()), file)
        [(known, unmatched, example)] = session.run(
            "ingest/attributes/keep",
            cells=cells,
            side=side,
            attributes=usable,
            file=file,
        ).fetchall()
        session.execute("drop table kept_cells")
        session.run("ingest/attributes/give_labels")
    given = []
    if found.label is not None:
        given.append(f'labels from "{found.headings[found.label]}"')
    if names := [name for name in usable if name != _LABEL]:
        given.append(f"the attribute{'s' * (len(names) > 1)} {', '.join(names)}")
    nodes = counted(known, side or "node")
    notes = [f"{file} gives {nodes} {' and '.join(given)}"]
    if found.header:
        notes[0] += f', going by the column headed "{node}"'
    if unmatched:
        notes.append(
            f"names that no node has yet, kept for later: {unmatched:,}, "
            f'such as "{example}"'
        )
    session.note("; ".join(notes + remarks + table.tally.understood) + ".")


def _usable(
    session: Session, cells: str, side: str | None, attributes: list[str], file: str
) -> tuple[list[str], list[str]]:
    """The attributes with one value for each node, and a remark on each other."""
    conflicts = session.run("ingest/attributes/conflicts", cells=cells, side=side)
    twice = dict(conflicts.fetchall())
    usable = [name for name in attributes if name not in twice]
    if _LABEL in twice or not usable:
        name = min(twice)
        raise DyncentError(
            f'{file} gives "{twice[name]}" more than one {name or "label"}. '
            "Nothing was changed.\nKeep one row for each node."
        )
    return usable, [
        f'left out "{name}", which has several values for "{node}"'
        for name, node in sorted(twice.items())
    ]


def _side_of(column: str, matched: set[str | None], file: str) -> str | None:
    """The side that a header such as `movieId` tells of, or the only one matched."""
    if matched - {None}:
        if are_people_and_items(column, "item"):
            return "source"
        if are_people_and_items("user", column):
            return "target"
    if len(matched) > 1:
        raise DyncentError(
            f"The names in {file} match both sources and targets of this bipartite "
            "data. Nothing was changed.\nAdd --side target or --side source."
        )
    return next(iter(matched), None)
