"""All that decides a run of the link predictors."""

from typing import Any, NamedTuple, Self

from dyncent_sql import settings
from dyncent_sql.errors import DyncentError
from dyncent_sql.settings.sgd import Sgd
from dyncent_sql.store.session import Session

_MOST_ROWS = 50_000_000


class Parameters(NamedTuple):
    sgd: Sgd
    top_links: int
    """How many pairs to predict; 0 for as many as the last interval with any had."""

    @classmethod
    def stored(cls, session: Session) -> Self:
        values = settings.read(session)
        start = cls(Sgd.parse(values["sgd"]), 0)
        return start.changed(session, "top_links", values["top_links"] or "auto")

    def changed(self, session: Session, name: str, value: Any) -> Self:
        """With another value, checked."""
        if name != "top_links":
            return self._replace(sgd=self.sgd.changed({name: value}))
        try:
            count = settings.SETTINGS[name].clean(session, value)
        except ValueError as error:
            raise DyncentError(f'--top-links cannot be "{value}": {error}.') from None
        return self._replace(top_links=0 if count == "auto" else int(str(count)))

    def value(self, name: str) -> str:
        """One parameter, as an option takes it."""
        if name == "top_links":
            return str(self.top_links or "auto")
        return str(getattr(self.sgd, name)).lower()

    def as_settings(self) -> dict[str, str]:
        return {"sgd": str(self.sgd), "top_links": self.value("top_links")}

    def check_size(self, intervals: int) -> None:
        if intervals * self.top_links > _MOST_ROWS:
            raise DyncentError(
                f"{self.top_links:,} pairs for each of {intervals:,} intervals is more "
                f"than the limit of {_MOST_ROWS:,} predictions.\n"
                "Lower --top-links, or choose a longer --interval."
            )
