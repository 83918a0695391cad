"""The settings that measures take, as the values that their kernels take."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np

from dyncent_sql import settings
from dyncent_sql.centrality.measures import MEASURES, Family
from dyncent_sql.errors import DyncentError, Undefined
from dyncent_sql.kernels.arrays import Floats, Ints
from dyncent_sql.settings.preference import clean_json
from dyncent_sql.store.session import Session


@dataclass(frozen=True)
class Preference:
    """The weights of the preferred nodes."""

    node_id: Ints
    weight: Floats

    def among(self, nodes: Ints) -> Floats:
        """The preference vector of a graph with these nodes."""
        _, at, own = np.intersect1d(nodes, self.node_id, True, return_indices=True)
        if not len(at):
            raise Undefined("none of the preferred nodes is in the graph")
        vector = np.zeros(len(nodes))
        vector[at] = self.weight[own]
        return vector


def read_parameters(session: Session, families: Iterable[Family]) -> dict[str, Any]:
    """Checked again, since they may have been changed in the shell."""
    stored, values = settings.read(session), {}
    for name in {name for family in families for name in family.parameters}:
        text = stored[name]
        try:
            values[name] = _typed(session, name, text)
        except ValueError as error:
            raise DyncentError(
                f'The setting {name} cannot be "{text}": {error}.\n'
                f"Change it with `dyncent set DB --{name.replace('_', '-')}`."
            ) from None
    return values


def note_unknown_preferred(session: Session) -> None:
    """Point out preferred names that no node has: most often a slip of spelling."""
    if read_parameters(session, [MEASURES["pagerank"]])["preference"]:
        weights = settings.read(session)["preference"]
        matches = session.run("centrality/match_preference", weights=weights).fetchall()
        if names := sorted(name for name, node_id, _ in matches if node_id is None):
            session.note(
                f"Preferred names that no node has: {len(names):,}, "
                f'such as "{names[0]}".'
            )


def _typed(session: Session, name: str, text: str | None) -> Any:
    if name == "preference":
        if text is None:
            return None
        weights = clean_json(text)
        with session.temporary("centrality/match_preference", weights=weights) as named:
            found = session.fetch("centrality/list_preferred", matches=named)
        return Preference(found["node_id"], found["weight"])
    text = text and settings.SETTINGS[name].clean(session, text)
    if name == "dangling":
        return text
    if name == "half_life":
        return session.run("centrality/half_life", text=text).fetchall()[0][0]
    return None if text in (None, "all") else float(str(text))
