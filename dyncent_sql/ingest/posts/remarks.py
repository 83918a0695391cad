"""What a load says, or stops to ask, about the posts that it has staged."""

from dyncent_sql.errors import DyncentError
from dyncent_sql.ingest.options import Tally
from dyncent_sql.store.session import Session


def add_remarks(session: Session, tally: Tally) -> None:
    """Say how many rows the format has set aside or mended, and why."""
    for remark, count in session.run("ingest/posts/read/remarks").fetchall():
        tally.understood.append(f"{count:,} {'row' if count == 1 else 'rows'} {remark}")


def has_sound_rows(session: Session) -> bool:
    """Whether skipping the bad rows would leave anything to store."""
    sound = (
        "from staged_posts where problem is null and action not in ('notice', 'name')"
    )
    return bool(session.value(f"select exists ({sound})"))


def way_out(session: Session) -> str:
    """The advice for bad rows, where skipping them is none."""
    if has_sound_rows(session):
        return ""
    return (
        "No post in it can be read. Correct or export it again; in a table, "
        "--columns names other columns and --time-format another spelling of times."
    )


def refuse_shared_ids(session: Session, name: str, column: str) -> None:
    """Stop where posts would be taken for copies of other posts."""
    if shared := session.run("ingest/posts/read/shared_ids").fetchone():
        raise DyncentError(
            f'{name}: different posts have the id "{shared[0]}" in column "{column}", '
            "in this table or in one loaded before. Nothing was loaded.\n"
            "Name the column of their own ids with --columns id=COLUMN. If ids start "
            "again in each chat or file, use --query to put its name before them and "
            "before the parents' ids. --columns id=none loads the posts without ids."
        )


def check_display_names(
    session: Session, tally: Tally, column: str, is_chosen: bool
) -> None:
    """Stop where one person would be two nodes, unless the user chose the column."""
    if found := session.run("ingest/posts/read/display_names").fetchone():
        doubt = (
            f'the authors in column "{column}" are display names, such as '
            f'"{found[0]}", which cannot meet the @handles in the texts'
        )
        if not is_chosen:
            raise DyncentError(
                f"{tally.name}: {doubt}. One person would be two nodes. Nothing was "
                "loaded.\nName a column of handles with --columns author=COLUMN. If "
                f"there is none, --columns 'author={column}' loads the table as it "
                "is: who is mentioned most will be right, but no path leads on."
            )
        tally.understood.append(doubt)
