"""Loads a table of posts."""

import re
from dataclasses import replace

from dyncent_sql.errors import DyncentError
from dyncent_sql.ingest.options import ReadOptions, Tally
from dyncent_sql.ingest.posts import remarks
from dyncent_sql.ingest.posts.columns import ROLES
from dyncent_sql.ingest.posts.formats import ANY_TABLE, REDDIT_TABLE, Format
from dyncent_sql.ingest.posts.store import define, stage, storing
from dyncent_sql.ingest.tables.header_names import squeezed
from dyncent_sql.ingest.times import define_read_time
from dyncent_sql.store.session import Session

_REPEAT = re.compile(r"(.+?)\.+\d+")
"""A heading that came before, as we, pandas and R number it."""
_ONLY_ON_REDDIT = {"subreddit", "linkid", "selftext"}


def load_table(
    session: Session, format: Format, name: str, options: ReadOptions
) -> Tally:
    """Store the posts in the temporary view `input_rows`."""
    rows = session.query("select * exclude (input_line) from input_rows")
    headings = [heading.lower() for heading in rows.columns]
    has_two_ids = list(map(_as_written, headings)).count("id") > 1
    tally = Tally(name, format.name)
    has_roles = format.name == ANY_TABLE.name
    if has_roles:
        roles = (f"{role}={column}" for role, column in format.columns.items())
        tally.understood.append("columns " + ", ".join(roles))
    else:
        headings = _last_of_repeats(headings)
    with storing(session, tally, options):
        define(session, ["platforms/twitter"])
        _define_table_rows(session, format, headings)
        if has_roles:
            _refuse_repeats(session, format, headings, name)
            if _is_reddit(session, format, headings):
                format = replace(REDDIT_TABLE, columns=format.columns)
                tally.format = format.name
        times = define_read_time(session, "table_rows", "written_time", name, options)
        if zone := format.columns.get("zone"):
            times = f'{times.rsplit(", in ", 1)[0]}, in the zone of column "{zone}"'
        tally.understood.append(times)
        define(session, ["read/zones" if zone else "read/no_zones"])
        define(session, format.scripts.split())
        stage(session)
        remarks.add_remarks(session, tally)
        if has_two_ids or (has_roles and "id" in format.columns):
            remarks.refuse_shared_ids(session, name, format.columns.get("id", "id"))
        if format.name == ANY_TABLE.name and (author := format.columns.get("author")):
            is_chosen = "author" in format.chosen
            remarks.check_display_names(session, tally, author, is_chosen)
    return tally


def _define_table_rows(session: Session, format: Format, headings: list[str]) -> None:
    places = {squeezed(heading): at for at, heading in enumerate(headings, 1)}
    places |= {heading: at for at, heading in enumerate(headings, 1)}
    session.run(
        "ingest/posts/read/table",
        headings=headings,
        squeezed_headings=list(map(squeezed, headings)),
        columns=dict.fromkeys(ROLES, "") | dict(format.columns),
        places=dict.fromkeys(ROLES, 0)
        | {
            role: places.get(column) or places[squeezed(column)]
            for role, column in format.columns.items()
        },
    )


def _as_written(heading: str) -> str:
    return repeat[1] if (repeat := _REPEAT.fullmatch(heading)) else heading


def _last_of_repeats(headings: list[str]) -> list[str]:
    """Blank all but the last of equal headings: minet puts its input's first."""
    written = list(map(_as_written, headings))
    last = {heading: at for at, heading in enumerate(written)}
    return [each if last[each] == at else "" for at, each in enumerate(written)]


def _refuse_repeats(
    session: Session, format: Format, headings: list[str], name: str
) -> None:
    """Stop where two columns that differ have the heading of one role."""
    for role, column in format.columns.items():
        places = [
            at for at, each in enumerate(headings, 1) if _as_written(each) == column
        ]
        differ = "from table_rows where cells[?] is distinct from cells[?] limit 1"
        if role in format.chosen or len(places) < 2:
            continue
        if session.rows(differ, [places[0], places[-1]]):
            raise DyncentError(
                f"{name}: columns {places[0]} and {places[-1]} are both headed "
                f'"{column}". Nothing was loaded.\nSay which is the post\'s, with '
                f"--columns {role}={places[0]} or --columns {role}={places[-1]}."
            )


def _is_reddit(session: Session, format: Format, headings: list[str]) -> bool:
    if "author" not in format.columns:
        return False
    if not _ONLY_ON_REDDIT.isdisjoint(map(squeezed, headings)):
        return True
    return "replied_id" in format.columns and bool(
        session.value(
            "select bool_or(regexp_matches(role_cell(cells, 'replied_id'), '^t[13]_')) "
            "from (from table_rows limit 1000)"
        )
    )
