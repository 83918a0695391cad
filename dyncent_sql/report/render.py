"""Writing the report: one HTML file that needs nothing else."""

import os
from pathlib import Path

from dyncent_sql.choices import Names
from dyncent_sql.errors import DyncentError
from dyncent_sql.report.queries import Queries
from dyncent_sql.report.scope import scope_of
from dyncent_sql.store.session import Session
from dyncent_sql.store.writing import replacing

MOST_BYTES = 4_900_000
_MOST_TRIES = 8
"""A user's template can be too big whatever the scope, and is then written as it is."""
_SIGNATURE = b"\n<!-- Written by dyncent, which may replace this file. -->\n"


def write_report(
    session: Session,
    path: str | os.PathLike[str] | None = None,
    *,
    sections: Names = None,
    template: str | os.PathLike[str] | None = None,
    measure: str | None = None,
    title: str | None = None,
    post_texts: bool = True,
) -> Path:
    """Write the report to `path`; by default, beside the database."""
    from dyncent_sql.report.page import Page

    file = Path(path).expanduser() if path else _beside(session)
    check_destination(file)
    queries = Queries(session, scope_of(session, measure, allows_texts=post_texts))
    for _ in range(_MOST_TRIES):
        page = Page(queries, sections, title)
        html = page.render(Path(template) if template else "report.html").encode()
        if len(html) <= MOST_BYTES:
            break
        queries.scope = queries.scope.smaller()
    with replacing(file) as draft:
        draft.write_bytes(html + _SIGNATURE)
    return file


def check_destination(path: str | os.PathLike[str]) -> None:
    """Raise if a report cannot go there: only an earlier report is replaced."""
    file = Path(path).expanduser()
    if not file.exists():
        return
    if not file.is_file():
        raise DyncentError(f"{file} is not a file. Name a file for the report.")
    with file.open("rb") as opened:
        opened.seek(max(0, file.stat().st_size - len(_SIGNATURE)))
        if opened.read() in (_SIGNATURE, b""):
            return
    raise DyncentError(
        f"{file} exists and is not a dyncent report, so it was left alone.\n"
        "Name another file for the report."
    )


def _beside(session: Session) -> Path:
    if session.path is None:
        raise DyncentError("This database is in memory. Name a file for the report.")
    return session.path.with_suffix(".html")
