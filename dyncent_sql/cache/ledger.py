"""Reading and writing the ledger: the list of stored results that are still true."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from dyncent_sql.cache import relations
from dyncent_sql.cache.results import Result, Variant
from dyncent_sql.store.session import Session


def intervals_done(session: Session, variants: list[Variant]) -> dict[str, list[Any]]:
    listed = (
        "select result, list(interval_id) from internal.ledger "
        "where result in ? group by result"
    )
    return dict(session.rows(listed, [[each.name for each in variants]]))


def record(session: Session, entries: list[dict[str, Any]]) -> None:
    """Each has a variant as `result`, `interval_ids`, `notes`, `reach` and `reads`."""
    if entries:
        session.run("cache/record", entries=json.dumps(entries, default=int))


def clear(session: Session, result: Result) -> None:
    """Forget the intervals that have left its calendar, and delete its stale rows."""
    done = f"internal.{result.name}_done as done"
    with session.transaction():
        if relations.checks_calendar(result):
            session.execute(
                "delete from internal.ledger where split_part(result, '/', 1) = ? "
                f"and not exists (from {done} "
                "where done.interval_id is not distinct from ledger.interval_id)",
                [result.name],
            )
        if result.side_by_side:
            session.execute(
                "delete from internal.ledger where result in ? and interval_id in ("
                f"from {done} select interval_id group by all having count(*) < ?)",
                [[each.name for each in result.companions], len(result.companions)],
            )
        for table in result.table_names:
            session.execute(
                f"delete from {relations.storage(table)} as stored where not exists "
                f"(from {done} where {relations.same_unit(result, table)})"
            )


def request(session: Session, variants: list[Variant]) -> None:
    """Have `status` follow these variants of one result from now on."""
    result = variants[0].result
    for table in ("ledger", "requests") if result.latest_only else ():
        session.execute(
            f"delete from internal.{table} where result ^@ ? and result not in ?",
            [f"{result.name}/", [each.name for each in variants]],
        )
    rows = [
        {
            "result": each.name,
            "subject": result.subject.format(**each.key),
            "command": result.command and result.command.format(**each.key),
        }
        for each in variants
    ]
    session.run("cache/request", requests=rows, calendar=result.over)


def retire_all(session: Session) -> None:
    session.execute("delete from internal.ledger")
    session.mark_complete()


@contextmanager
def bulk_insert(session: Session, table: str = "edges") -> Iterator[None]:
    """Spare the trigger its copy of every new row, if there is little to lose."""
    if session.value("from internal.ledger select 1 where result <> 'event_counts'"):
        yield
        return
    retire_all(session)
    session.execute(f"drop trigger {table}_inserted on {table}")
    yield
    session.execute(relations.trigger(table, "insert"))
