"""`dyncent compute`."""

from typing import TYPE_CHECKING

import click

from dyncent_sql.cli.opening import with_database
from dyncent_sql.cli.options import setting_option

if TYPE_CHECKING:
    from dyncent_sql.store.session import Session


@click.command()
@with_database(write=True)
@click.option("--measures", help="Names such as pagerank,harmonic; or all.")
@setting_option("sample")
def compute(session: "Session", measures: str | None, sample: str | None) -> None:
    """Score the intervals that are pending. By default, the six core measures."""
    from dyncent_sql.centrality.compute import compute
    from dyncent_sql.centrality.measures import chosen

    count = compute(session, measures, sample)
    session.note(f"Scored {count:,} intervals." if count else "Nothing was pending.")
    for subject, state, intervals, detail in session.run(
        "centrality/list_remarks", measures=chosen(measures, session)
    ).fetchall():
        session.note(
            f"{subject} is {state} in {intervals:,} of the intervals: {detail}."
        )
