"""Bringing results, and all that they need, up to date."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from graphlib import TopologicalSorter
from typing import Any, get_args

from dyncent_sql.cache.ledger import clear, intervals_done, request
from dyncent_sql.cache.relations import watched_tables
from dyncent_sql.cache.results import (
    ONCE,
    OPEN_ENDED,
    Reach,
    Result,
    Variant,
    declared,
)
from dyncent_sql.cache.work import Inputs, Work
from dyncent_sql.settings import SETTINGS
from dyncent_sql.store.session import Session

_WIDER: dict[tuple[Reach, Reach], Reach] = {
    ("graph", "past"): "history",
    ("graph", "history"): "history",
    **{(own, "everything"): "everything" for own in get_args(Reach)},
}
"""What becomes of a result's reach if it reads one that reaches further."""


def ensure(session: Session, *names: str) -> list[Work]:
    """Build what is missing of these variants, and return the work that it took."""
    done, planner = [], _Planner(session)
    for result, variants in _in_order([*map(Variant, names)]):
        if session.complete.issuperset(each.name for each in variants):
            continue
        if not session.read_only and (result.command or result.latest_only):
            request(session, variants)
        if missing := planner.missing(result, variants):
            clear(session, result)
            if result.side_by_side:
                missing = planner.missing(result, result.companions)
            work = Work(missing, {each: planner.inputs(each) for each in missing})
            if session.executor and not (result.light or work.reads_a_function):
                session.executor(work)
            else:
                work.run(session)
            done.append(work)
        if not result.latest_only:
            session.mark_complete({*session.complete, *(v.name for v in variants)})
    return done


def is_stored(session: Session, name: str) -> bool:
    """Whether nothing of this variant is missing."""
    variant = Variant(name)
    return not _Planner(session).missing(variant.result, [variant])


def _in_order(asked: list[Variant]) -> Iterator[tuple[Result, list[Variant]]]:
    """Each result after those that it reads, with all its variants that are needed."""
    needed = list(dict.fromkeys(asked))
    order: TopologicalSorter[str] = TopologicalSorter()
    for variant in needed:
        needs = variant.needs
        order.add(variant.result.name, *(each.result.name for each in needs))
        more = dict.fromkeys([*needs, *variant.result.companions])
        needed += [each for each in more if each not in needed]
    for result in map(declared, order.static_order()):
        if not result.is_alias:
            yield result, [each for each in needed if each.result is result]


@dataclass
class _Planner:
    """Each calendar is read once, after the results that it rests on are built."""

    session: Session
    _calendars: dict[str, list[Any]] = field(
        default_factory=lambda: {ONCE: [None], OPEN_ENDED: [None]}
    )

    def calendar(self, result: Result) -> list[Any]:
        if result.over not in self._calendars:
            rows = self.session.rows(
                f"select interval_id from {result.over} order by 1"
            )
            self._calendars[result.over] = [each for (each,) in rows]
        return self._calendars[result.over]

    def missing(
        self, result: Result, variants: list[Variant]
    ) -> dict[Variant, list[Any]]:
        done = intervals_done(self.session, variants)
        lacking = {}
        for variant in variants:
            stored = set(done.get(variant.name, ()))
            lacking[variant] = [i for i in self.calendar(result) if i not in stored]
        return {variant: ids for variant, ids in lacking.items() if ids}

    def inputs(self, variant: Variant) -> Inputs:
        reach, needs = variant.reach, variant.needs
        names = set(variant.reads) - {each.name for each in needs}
        _check_known(variant, names)
        for need in needs:
            if not need.result.is_alias and not self.calendar(need.result):
                continue  # under these settings it has no rows to read
            inherited = self.inputs(need)
            names.update(inherited.names)
            if need.result.over != OPEN_ENDED or inherited.reach == "everything":
                reach = _WIDER.get((reach, inherited.reach), reach)
        return Inputs(reach, tuple(sorted(names)))


def _check_known(variant: Variant, names: Iterable[str]) -> None:
    """A name that no trigger knows would leave the result stale for ever."""
    tables = (name.removeprefix("internal.") for name in watched_tables())
    plain = (name for name in names if "." not in name)  # see settings/own.py
    if unknown := set(plain) - {*SETTINGS, *tables, "list_depth"}:
        raise LookupError(f"{variant.name} reads {unknown}, which nothing watches")
