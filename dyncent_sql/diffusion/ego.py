"""A node's followers around a burst, and who may follow it next."""

from datetime import date

from dyncent_sql.choices import Names
from dyncent_sql.diffusion.choices import THRESHOLD
from dyncent_sql.diffusion.follows import note_basis
from dyncent_sql.diffusion.needs import moment_of, stored_node
from dyncent_sql.diffusion.surges import stored_kinds
from dyncent_sql.errors import DyncentError
from dyncent_sql.store.session import Relation, Session


def ego(
    session: Session,
    node: str,
    at: str | date | None = None,
    kinds: Names = None,
    threshold: float = THRESHOLD,
) -> Relation:
    """The ego network before and after the burst at `at`, or the node's strongest."""
    wanted, moment = stored_kinds(session, kinds), moment_of(session, at)
    node = stored_node(session, node)
    burst = session.run(
        "diffusion/bursts/node_burst",
        node=node,
        moment=moment,
        kinds=wanted,
        threshold=threshold,
    ).fetchall()
    if not burst:
        raise DyncentError(
            f'"{node}" has no burst{f" at {at}" if at else ""}.\n`dyncent bursts` '
            "lists the bursts, and the macro ego_network(node, time) takes any moment."
        )
    _note_what_is_known(session)
    [(since, until)] = burst
    return session.select(
        "diffusion/follows/ego_change", node=node, since=since, until=until
    )


def likely_followers(
    session: Session, node: str, at: str | date | None = None
) -> Relation:
    """Who may follow a node next, among those two hops away before `at`."""
    node, moment = stored_node(session, node), moment_of(session, at)
    _note_what_is_known(session)
    return session.query(
        "from likely_followers($1::varchar, moment := $2::timestamptz)", [node, moment]
    )


def _note_what_is_known(session: Session) -> None:
    note_basis(session)
    if not session.value("select text from internal.diffusion_inputs"):
        session.note("This data has no text, so there are no similarities.")
