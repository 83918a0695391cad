"""What becomes of a row that cannot be read."""

from dyncent_sql.errors import DyncentError
from dyncent_sql.ingest.options import ReadOptions, Tally
from dyncent_sql.store.session import Session

_SKIP = "Correct it, or pass --skip-bad-rows to keep such rows aside in rejected_rows."


class ReadAgain(Exception):
    """The quick pass met something irregular: the input needs the careful one.

    The quick pass knows no line numbers and gives every row line 0.
    """


def bad_row(
    place: str, reason: str, others: int = 0, way_out: str = ""
) -> DyncentError:
    """The error for the first row that cannot be read.

    Give another `way_out` if skipping bad rows would leave none.
    """
    more = f" {others:,} more cannot be read either." if others else ""
    return DyncentError(
        f"{place}: {reason}.{more} Nothing was loaded.\n{way_out or _SKIP}"
    )


def settle_bad_rows(
    session: Session,
    tally: Tally,
    options: ReadOptions,
    line_word: str = "line",
    way_out: str = "",
) -> None:
    """Refuse, or keep aside, the temporary `bad_rows(line, reason, content)`."""
    first = session.run("ingest/first_bad_row").fetchone()
    if first is None:
        return
    line, reason, count = first
    if line == 0:
        raise ReadAgain
    if not options.skip_bad_rows:
        place = tally.name if line is None else f"{tally.name}, {line_word} {line}"
        raise bad_row(place, reason, count - 1, way_out)
    session.run("ingest/keep_bad_rows", file=tally.name)
    tally.rejected += count
