"""Attaching readable labels, such as film titles, to nodes."""

from contextlib import ExitStack

from dyncent_sql.errors import DyncentError, unknown
from dyncent_sql.ingest.inputs import Data
from dyncent_sql.ingest.load import opened_table
from dyncent_sql.ingest.options import ReadOptions
from dyncent_sql.ingest.tables.header_names import are_people_and_items
from dyncent_sql.ingest.tables.table import Table
from dyncent_sql.settings import listed
from dyncent_sql.store.session import Session
from dyncent_sql.store.shared import begin_adding

_SIDES = ("source", "target")
_LABEL_HEADERS = ("label", "title", "name")


def attach_labels(
    session: Session,
    data: Data,
    columns: str | None = None,
    side: str | None = None,
    encoding: str | None = None,
) -> None:
    """Label the nodes that a table names, all or nothing."""
    if side not in (None, *_SIDES):
        raise unknown("side", str(side), _SIDES)
    begin_adding(session)
    with ExitStack() as stack:
        options = ReadOptions(encoding=encoding)
        table = stack.enter_context(opened_table(session, data, options))
        file = table.tally.name
        node, label = _roles(table, columns)
        matches = stack.enter_context(
            session.temporary("ingest/labels/match", node=node, label=label)
        )
        found = f"select distinct side from {matches} where node_id is not null"
        sides = {each for (each,) in session.rows(found)}
        if side and sides == {None}:
            raise DyncentError("This data is not bipartite: leave out --side.")
        side = side or _side_of(node, sides, file)
        [(labelled, strangers, stranger, conflict)] = session.run(
            "ingest/labels/tally", matches=matches, side=side
        ).fetchall()
        if conflict is not None:
            raise DyncentError(
                f'{file} gives "{conflict}" more than one label. Nothing was changed.\n'
                "Keep one row for each node."
            )
        if not labelled:
            raise DyncentError(
                f'{file}: no row has a {side or "node"} in "{node}" and a label in '
                f'"{label}". Nothing was changed.\n'
                "Name the columns with --columns node=1,label=2."
            )
        session.run("ingest/labels/attach", matches=matches, side=side)
    notes = [f'Labelled {labelled:,} {side or "node"}s from "{label}" in {file}']
    if strangers:
        notes.append(f'{strangers:,} names, such as "{stranger}", are not in the data')
    session.note("; ".join(notes + table.tally.understood) + ".")


def _roles(table: Table, given: str | None) -> tuple[str, str]:
    """The columns of names and of labels: the first, and a title or the next."""
    names, chosen = table.columns, {}
    # A header of unusual words passes for a row, which then labels no node.
    header = names if table.has_header else table.sample[0]
    known = {word.lower(): name for word, name in zip(header, names, strict=True)}
    known |= {str(position): name for position, name in enumerate(names, 1)}
    for item in listed(given or ""):
        role, _, column = (part.strip().lower() for part in item.partition("="))
        if role not in ("node", "label"):
            raise unknown("column role", role, ("node", "label"))
        if column not in known:
            raise unknown("column", column, known)
        chosen[role] = known[column]
    free = [name for name in names if name not in chosen.values()]
    if len(free) + len(chosen) < 2:
        raise DyncentError(f"{table.tally.name} needs a column of nodes and of labels.")
    node = chosen.get("node") or free.pop(0)
    titles = [name for word in _LABEL_HEADERS for name in free if name.lower() == word]
    return node, chosen.get("label") or (titles + free)[0]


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
