"""What a column's values say about its role, where no header does."""

import re
from collections.abc import Sequence
from itertools import pairwise, permutations

from dyncent_sql.ingest import time_shapes as shapes
from dyncent_sql.ingest.tables.header_names import are_in_order, lists_things
from dyncent_sql.ingest.tables.table import INDEX_HEADINGS, Roles, Table
from dyncent_sql.ingest.time_shapes import mostly

_MOST_KINDS = 30


def free_columns(table: Table, roles: Roles) -> list[int]:
    """The columns with values and without a role, row labels aside."""
    has_labels = table.has_header and table.columns[0] in INDEX_HEADINGS
    return [
        at
        for at in range(has_labels, len(table.columns))
        if at not in roles.values() and table.cells(at)
    ]


def likely_times(table: Table, roles: Roles) -> list[int]:
    """The free columns of dates or, failing those, of numbers that must be times."""
    free = free_columns(table, roles)
    times = (
        table.where(shapes.is_date, free)
        or table.where(shapes.TIME_SET.fullmatch, free)
        or table.where(shapes.is_surely_time, free)
        or [at for at in free if len(shapes.whole_pattern(table.cells(at))) > 4]
    )
    # Large ids look like times, but the two ends usually come first.
    return times if roles else [at for at in times if at in free[2:]] or times


def time_by_values(table: Table, roles: Roles) -> Roles:
    """The time, if the values leave no doubt about it."""
    if times := likely_times(table, roles):
        return {"time": times[0]} if len(times) == 1 else {}
    is_bare = not table.is_named and free_columns(table, {}) == [0, 1, 2]
    return {"time": 2} if is_bare and _third_is_time(table) else {}


def _third_is_time(table: Table) -> bool:
    """Whether the last of three nameless columns is no weight and no name."""
    firsts, thirds = _numbers(table, 0), _numbers(table, 2)
    if pattern := shapes.whole_pattern(table.cells(2)):
        if pattern == "%Y-%m" or not firsts:
            return True
        # What looks like years may be ids. The others must be unlike them, and either
        # the years in order or the first two columns plainly the two ends.
        shape, seconds = re.compile(shapes.WHOLE_PATTERNS[pattern]), table.cells(1)
        are_ends = not (_rises(firsts) or set(table.cells(0)).isdisjoint(seconds))
        is_unlike = not mostly(shape.fullmatch, seconds)
        return is_unlike and (are_ends or thirds == sorted(thirds))
    return _rises(thirds) or (max([0, *thirds]) >= 1e5 and not _rises(firsts))


def by_position(table: Table, roles: Roles) -> Roles:
    """Two ends, then a weight and a kind, in the free columns; none if in doubt.

    Unknown headings may name the target first, so they must show their order.
    """
    if "target" in roles:
        return {}
    free = free_columns(table, roles)
    if "source" in roles:
        is_last = len(free) == 1 and free[0] > roles["source"]
        is_name = is_last and " " not in "".join(table.cells(free[0]))
        return (
            {"target": free[0]} if is_name and not lists_things(table.columns) else {}
        )
    if table.is_named:
        for source, target in permutations(free[:2], 2):
            if are_in_order(table.columns[source], table.columns[target]):
                return {"source": source, "target": target}
        return {}
    free = sorted(set(free) - set(table.where(shapes.CLOCK.fullmatch, free)))
    if len(free) < 2 or len(post_texts(table, free)) == 1:
        return {}
    source, target, *extras = free
    if (extras and target != source + 1) or _may_number_rows(table, free):
        return {}
    found = {"source": source, "target": target}
    names = {*table.cells(source), *table.cells(target)}
    for at in extras:
        cells = table.cells(at)
        role = "weight" if mostly(shapes.is_amount, cells) else "kind"
        if role == "weight" and len(cells) > 4 and numbers_rows(table, at):
            continue
        if role == "kind" and at == extras[-1] and _is_free_text(cells):
            continue
        if role in found | roles or (role == "kind" and _may_be_names(cells, names)):
            return {}
        found[role] = at
    return found


def numbers_rows(table: Table, at: int) -> bool:
    """Whether each row has a whole number, higher than the last row's."""
    cells = table.cells(at)
    is_whole = len(cells) > 1 and all(map(str.isdecimal, cells))
    return is_whole and all(a < b for a, b in pairwise(_numbers(table, at)))


def post_texts(table: Table, among: Sequence[int]) -> list[int]:
    """The columns in which over a tenth of the cells read like posts."""
    return [
        at
        for at in among
        if 10 * sum(map(_reads_like_a_post, table.cells(at))) > len(table.cells(at))
    ]


def _reads_like_a_post(cell: str) -> bool:
    words = cell.split()
    return len(words) > 1 and any(re.match(r"[@#][^\W\d]|https?:", w) for w in words)


def _may_be_names(cells: list[str], names: set[str]) -> bool:
    most = min(_MOST_KINDS, max(5, len(names)))
    return len(set(cells)) > most or mostly(names.__contains__, cells)


def _is_free_text(cells: list[str]) -> bool:
    are_many = len(set(cells)) > min(_MOST_KINDS, len(cells) / 2)
    return are_many and any(" " in cell for cell in cells)


def _may_number_rows(table: Table, free: list[int]) -> bool:
    """Whether the first column can be a row number, with the names after it."""
    if not numbers_rows(table, free[0]):
        return False
    if not _numbers(table, free[1]):
        return True
    thirds = table.cells(free[2]) if free[1] + 1 in free else []
    return all(map(str.isdecimal, thirds)) and bool(set(thirds) - {"1"})


def _numbers(table: Table, at: int) -> list[float]:
    return [each for each in map(shapes.number, table.cells(at)) if each is not None]


def _rises(numbers: list[float]) -> bool:
    return len(set(numbers)) > 1 and numbers == sorted(numbers)
