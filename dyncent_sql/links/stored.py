"""The settings that link prediction reads."""

from dyncent_sql import settings
from dyncent_sql.errors import DyncentError
from dyncent_sql.settings.sgd import Sgd
from dyncent_sql.store.ledger import EVENT_SETTINGS
from dyncent_sql.store.session import Session

READS = {
    "sgd": (*EVENT_SETTINGS, "sgd", "top_links"),
    "sgd_state": (*EVENT_SETTINGS, "sgd"),
    "edgebank": (*EVENT_SETTINGS, "top_links"),
}


def stored_parameters(session: Session) -> tuple[Sgd, int]:
    values = settings.read(session)
    return Sgd.parse(values["sgd"]), top_links_of(session, values["top_links"])


def top_links_of(session: Session, text: str | None) -> int:
    """How many pairs to predict; 0 for auto."""
    try:
        count = settings.SETTINGS["top_links"].clean(session, text or "auto")
    except ValueError as error:
        raise DyncentError(f'--top-links cannot be "{text}": {error}.') from None
    return 0 if count == "auto" else int(str(count))
