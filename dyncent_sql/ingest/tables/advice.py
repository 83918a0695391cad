"""The message for a table whose columns leave a doubt.

It suggests a column only on the evidence of its values, and writes N for the rest.
"""

from itertools import combinations

from dyncent_sql.errors import DyncentError
from dyncent_sql.ingest import time_shapes as shapes
from dyncent_sql.ingest.files import NotData
from dyncent_sql.ingest.tables import column_contents as contents
from dyncent_sql.ingest.tables.conventions import convention_of
from dyncent_sql.ingest.tables.header_names import lists_things
from dyncent_sql.ingest.tables.table import Roles, Table


def unclear(table: Table, roles: Roles, needed: list[str]) -> DyncentError:
    """Says what is missing, what was seen, and how to go on."""
    if not table.sample:
        return NotData(f"{table.tally.name} has no rows to load.")
    missing = [role for role in needed if role not in roles]
    cause = f"no column is clearly the {' or the '.join(missing)}"
    way_out, times = "", contents.likely_times(table, roles)
    if "time" in missing and not times:
        way_out = f"{shapes.JOIN_THE_TIMES}\n"
        if table.where(shapes.CLOCK.fullmatch, contents.free_columns(table, roles)):
            cause, way_out = f"it {shapes.NO_DATE}", f"{shapes.ADD_THE_DATE}\n"
        elif format := convention_of(table).name:
            cause = f"this {format} file has no times"
    elif "time" in missing:
        roles = roles | {"time": times[0]}
    seen = "; ".join(
        f"{at + 1}{f' ({column})' if table.has_header else ''} "
        f'"{"".join(table.cells(at)[:1]):.30}"'
        for at, column in enumerate(table.columns[:12])
    )
    is_other_table = len(table.columns) < 3 or (
        table.has_header
        and len(missing) > 1
        and ("time" in missing or lists_things(table.columns))
    )
    return (NotData if is_other_table else DyncentError)(
        f"{table.tally.name}: {cause}. Nothing was loaded.\n"
        f"The columns are: {seen}.\n{way_out}{_suggestion(table, roles, needed)}"
    )


def _suggestion(table: Table, roles: Roles, needed: list[str]) -> str:
    def option(order: list[str], **more: int) -> str:
        places = {role: at + 1 for role, at in (roles | more).items()}
        return "--columns " + ",".join(f"{r}={places.get(r, 'N')}" for r in order)

    known = {roles[end] for end in ("source", "target") if end in roles}
    values = {
        at: set(table.cells(at))
        for at in sorted([*known, *contents.free_columns(table, roles)])
        if at in known or len(table.sample) < 5 or not contents.numbers_rows(table, at)
    }
    if len(known) < 2 and ("time" in roles or "time" not in needed):
        texts = contents.post_texts(table, list(values))
        names = [at for at in values if not table.where(shapes.is_amount, [at])]
        if len(texts) == 1 and len(authors := set(names) - set(texts)) == 1:
            told = option(
                ["author", "time", "text"], author=min(authors), text=texts[0]
            )
            return f"If these are posts, pass {told}."
        if texts:
            return f"If these are posts, pass {option(['author', 'time', 'text'])}."
        # The two ends of a network have names in common.
        shared = {
            (a, b): len(values[a] & values[b])
            for a, b in combinations(values, 2)
            if known <= {a, b} and len(values[a] | values[b]) > 2
        }
        if any(shared.values()) and not lists_things(table.columns):
            a, b = max(shared, key=shared.__getitem__)
            if roles.get("source") == b or roles.get("target") == a:
                a, b = b, a
            return (
                f"If events go from column {a + 1} to column {b + 1}, pass "
                f"{option(needed, source=a, target=b)}; if they go the other way, "
                f"{option(needed, source=b, target=a)}."
            )
    told = option(needed)
    return f"To name the columns, pass {told}{', with a number for N' * ('N' in told)}."
