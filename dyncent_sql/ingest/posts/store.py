"""From a format's view of an input to `tweets`, `edges` and `nodes`."""

from collections.abc import Iterator
from contextlib import contextmanager

from dyncent_sql.cache.ledger import bulk_insert
from dyncent_sql.errors import DyncentError
from dyncent_sql.ingest.options import ReadOptions, Tally
from dyncent_sql.ingest.posts.memory import held_memory
from dyncent_sql.ingest.posts.remarks import way_out
from dyncent_sql.ingest.rejects import settle_bad_rows
from dyncent_sql.store.session import Session


@contextmanager
def storing(session: Session, tally: Tally, options: ReadOptions) -> Iterator[None]:
    """Let the block fill `staged_posts`, and settle the rows that are bad."""
    if options.bipartite or session.value("select side from nodes limit 1"):
        raise DyncentError(
            f"{tally.name} holds posts, whose accounts both write and are addressed, "
            "so they cannot be split into two sides. Nothing was loaded.\n"
            "Load posts without --bipartite, into a database that was made without it."
        )
    define(session, ["rules", "shape", "staged_posts"])
    with held_memory(session):
        yield
        session.run("ingest/posts/store/bad_rows")
        settle_bad_rows(session, tally, options, way_out=way_out(session))


def define(session: Session, scripts: list[str]) -> None:
    """Run SQL files, such as those that define `format_posts`."""
    for script in scripts:
        session.run(f"ingest/posts/{script}")


def stage(session: Session) -> None:
    """Add what `format_posts` now shows to `staged_posts`."""
    session.run("ingest/posts/stage")


def settle_accounts(session: Session) -> None:
    """Make `nodes` follow the sightings that come and go."""
    for script in ("describe", "learn", "describe"):
        session.run(f"ingest/posts/identity/{script}")
    if session.run("ingest/posts/identity/succeed").fetchall()[0][0]:
        session.run("ingest/posts/identity/absorb")
    with bulk_insert(session, "nodes"):
        session.run("ingest/posts/identity/add_nodes")
    if (
        session.value("select exists (from nodes where account is null)")
        and session.run("ingest/posts/identity/claim_followers").fetchall()[0][0]
    ):
        session.run("ingest/posts/identity/absorb")


def settle_posts(session: Session) -> list[tuple[int, int, int, int]]:
    """Bring `tweets` and `edges` in line with the copies that come and go.

    Returns each load's new posts, fuller copies and added events.
    """
    for script in ("find_twins", "recall", "choose", "keep_copies", "give"):
        session.run(f"ingest/posts/store/{script}")
    if session.run("ingest/posts/store/find_known").fetchall()[0][0]:
        session.run("ingest/posts/store/replace")
        with bulk_insert(session):
            session.run("ingest/loads/settle")
    with bulk_insert(session), bulk_insert(session, "tweets"):
        session.run("ingest/posts/store/add")
    return session.run("ingest/posts/store/gains").fetchall()
