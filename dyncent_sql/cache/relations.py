"""The tables, views and triggers that follow from the declarations."""

from collections.abc import Iterator

from dyncent_sql.cache.results import GRAPHS, ONCE, OPEN_ENDED, Result, every_result
from dyncent_sql.store import sources
from dyncent_sql.store.sources import Definition

_OLD, _NEW = "select *, -1 as change from was", "select *, 1 as change from now"
_ROWS = {
    "insert": ("new table as now", _NEW),
    "delete": ("old table as was", _OLD),
    "update": ("old table as was new table as now", f"{_OLD} union all {_NEW}"),
}


def generated() -> list[Definition]:
    results = [each for each in every_result() if not each.is_alias]
    texts = [text for result in results for text in _statements(result)]
    texts.append(_calendars(results))
    texts += [
        f"create or replace view internal.{each.name}_choices as "
        f"select unnest({list(each.choices)}) as {each.per[0]}"
        for each in every_result()
        if each.choices
    ]
    texts += [trigger(table, change) for table in watched_tables() for change in _ROWS]
    return [*map(Definition, texts)]


def watched_tables() -> list[str]:
    """The tables of what the user gave that results read."""
    return [each.name for each in sources.definitions() if "watched" in each.tags]


def storage(table: str) -> str:
    """The table that holds a result's rows, those out of date included."""
    return f"internal.{table}_cache"


def checks_calendar(result: Result) -> bool:
    """Whether an interval can leave it though the events that it read are intact."""
    is_exempt = result.lasting or result.reach == "everything"
    return not is_exempt and result.over not in (GRAPHS, OPEN_ENDED)


def same_unit(result: Result, table: str) -> str:
    """The condition that a row of `stored` belongs to a row of `done`."""
    return " and ".join(
        f"stored.{column} is not distinct from done.{column}"
        if column == "interval_id" and result.over not in (GRAPHS, OPEN_ENDED)
        else f"stored.{column} = done.{column}"
        for column in (*result.keys_of(table), "interval_id")
    )


def stored_rows(result: Result, table: str, done: str = "") -> str:
    """The stored rows that are up to date, or else those that `done` lists."""
    done = done or f"internal.{result.name}_done"
    same = same_unit(result, table)
    return f"from {storage(table)} as stored semi join {done} as done on {same}"


def done_in(result: Result, entries: str) -> str:
    """The variants and intervals that a relation of ledger rows has for a result."""
    pattern = result.name + "/([^/]*)" * (len(result.per) - 1) + "/(.*)"
    keys = "".join(
        f"regexp_extract(result, '{pattern}', {place}) as {column}, "
        for place, column in enumerate(result.per, 1)
    )
    own = f"result ^@ '{result.name}/'" if result.per else f"result = '{result.name}'"
    return f"select {keys}interval_id, note, folder from {entries} where {own}"


def formula(result: Result, wanted: str, stored: str) -> str:
    """The formula's rows for the query `wanted`, which follow those of `stored`."""
    steps = f"wanted as materialized ({wanted})"
    if result.recursive:
        return (
            f"with {steps}, earlier as not materialized ({stored}) "
            f"from internal.{result.name}_of('wanted', 'earlier')"
        )
    return f"with {steps} from internal.{result.name}_of('wanted')"


def missing(result: Result) -> str:
    """What a result without variants still has to be worked out for."""
    if result.over == OPEN_ENDED:
        return (
            "select coalesce(max(reads_until), '-infinity') as span_from, "
            "timestamptz 'infinity' as span_to from internal.ledger "
            f"where result = '{result.name}' having span_from < 'infinity'"
        )
    done = f"internal.{result.name}_done"
    return f"from {result.over} anti join {done} using (interval_id)"


def view(result: Result, table: str, elsewhere: str = "") -> str:
    """The stored rows that are up to date. `elsewhere` adds those of other storage."""
    rows = stored_rows(result, table) + (elsewhere and f" union all {elsewhere}")
    name = f"{table}_stored" if result.live else table
    return f"create or replace view internal.{name} as {rows}"


def _live_views(result: Result) -> Iterator[str]:
    """Planning the formula takes far longer than reading its rows, so a connection
    that has just stored them all is spared it; see `Session.complete`."""
    name, stored = f"internal.{result.name}", f"from internal.{result.name}_stored"
    rest = formula(result, missing(result), stored)
    yield f"create or replace view {name}_live as {stored} union all by name ({rest})"
    yield (
        f"create or replace view {name} as from query_table(if("
        f"'{result.name}' in getvariable('dyncent_complete')::varchar[], "
        f"'{name}_stored', '{name}_live'))"
    )


def _statements(result: Result) -> Iterator[str]:
    yield _done(result)
    for table in result.table_names:
        if result.tables:
            keys = "".join(f"{column} varchar, " for column in result.keys_of(table))
            keys += "interval_id integer using compression rle"
            shape = f"({keys}, {result.tables[table]})"
        else:
            blank = "".join(f", null::varchar as {column}" for column in result.per)
            rows = formula(result, f"select *{blank} from {result.over}", "")
            shape = f"as from ({rows}) union all by name from {ONCE} limit 0"
        yield f"-- @disposable\ncreate or replace table {storage(table)} {shape}"
        yield view(result, table)
    if result.live:
        yield from _live_views(result)


def _done(result: Result) -> str:
    rows = done_in(result, "internal.ledger")
    if checks_calendar(result):
        rows += (
            f" and exists (from {result.over} as wanted"
            " where wanted.interval_id is not distinct from ledger.interval_id)"
        )
    return f"create or replace view internal.{result.name}_done as {rows}"


def _calendars(results: list[Result]) -> str:
    names = sorted({each.over for each in results if each.command})
    return "create or replace view internal.calendars as " + " union all ".join(
        f"select '{name}' as calendar, interval_id from {name}" for name in names
    )


def trigger(table: str, change: str) -> str:
    """Retire all that reads the table, or what its `readers_of` macro picks."""
    name, (referencing, rows) = table.removeprefix("internal."), _ROWS[change]
    macro = f"internal.readers_of_{name}"
    retired = (
        f"rowid in (with changed as not materialized ({rows}) from {macro}('changed'))"
        if any(each.name == macro for each in sources.definitions())
        else f"'{name}' in reads and exists ({rows})"
    )
    return (
        f"create or replace trigger {name}_{change.removesuffix('e')}ed "
        f"after {change} on {table} referencing {referencing} for each statement "
        f"delete from internal.ledger where {retired}"
    )
