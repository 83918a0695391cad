"""What a result's builder is handed: what is missing, and where its rows go."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from dyncent_sql.cache import ledger, relations
from dyncent_sql.cache.results import OPEN_ENDED, Reach, Result, Variant
from dyncent_sql.store.session import Rows, Session

Units = Mapping[Variant, Iterable[int | None]]
"""Variants, each with some of its intervals."""


@dataclass(frozen=True)
class Inputs:
    """All that a variant rests on, through other results too."""

    reach: Reach
    names: tuple[str, ...]


@dataclass
class Work:
    """Rows are stored first and declared finished last, so a builder that is
    interrupted leaves nothing to see. It runs outside any transaction."""

    missing: dict[Variant, list[Any]]
    """Each variant's intervals, oldest first."""
    inputs: dict[Variant, Inputs]
    _finished: dict[Variant, set[int | None]] = field(default_factory=dict)

    @property
    def result(self) -> Result:
        return next(iter(self.missing)).result

    @property
    def reads_a_function(self) -> bool:
        """Whether it rests on a researcher's function, which only this process has."""
        return any("." in name for each in self.inputs.values() for name in each.names)

    @property
    def interval_ids(self) -> list[Any]:
        """The intervals that any variant lacks."""
        return sorted({each for ids in self.missing.values() for each in ids})

    @property
    def wanted(self) -> dict[str, Any]:
        """What is missing, as arrays of the `per` columns and `interval_id`."""
        import numpy as np

        sizes = [len(ids) for ids in self.missing.values()]
        keys = {
            column: np.array([v.key[column] for v in self.missing], object)
            for column in self.result.per
        }
        ids = np.concatenate([*self.missing.values()], dtype=np.int32)
        return {name: keys[name].repeat(sizes) for name in keys} | {"interval_id": ids}

    def part(self, interval_ids: Iterable[Any]) -> "Work":
        """What is missing in some of the intervals."""
        some = set(interval_ids)
        missing = {v: [i for i in ids if i in some] for v, ids in self.missing.items()}
        return Work({v: ids for v, ids in missing.items() if ids}, self.inputs)

    def run(
        self, session: Session, build: Callable[[Session, "Work"], None] | None = None
    ) -> None:
        """Build on this machine, by default in the result's own way."""
        (build or self.result.build or evaluate)(session, self)
        units: Units = self.missing
        if self.result.over == OPEN_ENDED:
            [variant], table = self.missing, relations.storage(self.result.name)
            found = session.rows(
                f"select interval_id from {table} except "
                f"select interval_id from internal.{variant.name}_done"
            )
            units = {variant: [None, *(each for (each,) in found)]}
        self.finish(session, units)

    def clear(self, session: Session) -> None:
        """Delete the rows that the builder itself has just put out of date."""
        ledger.clear(session, self.result)

    def store(self, session: Session, table: str, rows: Rows, /, **params: Any) -> None:
        """Add arrays, or the rows of a SQL file's query, to one of the tables."""
        session.insert(relations.storage(table), rows, **params)

    def finish(
        self,
        session: Session,
        units: Units,
        notes: Mapping[tuple[Variant, Any], str] | None = None,
        unread: Iterable[str] = (),
    ) -> None:
        """Show these units now, so that an interruption keeps them.

        A note says why a unit has no rows, or what else `status` should tell.
        `unread` names inputs that turned out to make no difference to them.
        """
        entries = []
        for variant, wanted in units.items():
            finished = self._finished.setdefault(variant, set())
            if ids := [each for each in wanted if each not in finished]:
                finished.update(ids)
                inputs = self.inputs[variant]
                entries.append(
                    {
                        "result": variant.name,
                        "interval_ids": ids,
                        "notes": [notes.get((variant, i)) for i in ids]
                        if notes
                        else [],
                        "reach": inputs.reach,
                        "reads": sorted({*inputs.names}.difference(unread)),
                    }
                )
        ledger.record(session, entries)


def evaluate(session: Session, work: Work) -> None:
    """Store the formula's rows for what is missing."""
    result = work.result
    wanted, params = relations.missing(result), None
    if result.over != OPEN_ENDED:
        keys = "".join(f"unit.{column}, " for column in result.per)
        wanted = (
            f"select {keys}calendar.* from (select unnest($units) as unit), "
            f"unnest(unit.ids) as ids (id) join {result.over} as calendar "
            "on interval_id is not distinct from id"
        )
        params = {"units": [v.key | {"ids": ids} for v, ids in work.missing.items()]}
    rows = relations.formula(result, wanted, relations.stored_rows(result, result.name))
    session.execute(
        f"insert into {relations.storage(result.name)} by name {rows}", params
    )
