"""What a load says: how it read each input, and where every row went."""

from collections.abc import Iterator
from itertools import groupby

from dyncent_sql.errors import DyncentError
from dyncent_sql.ingest.joining import FEW
from dyncent_sql.ingest.options import Tally
from dyncent_sql.ingest.records import Load
from dyncent_sql.store.session import Session
from dyncent_sql.text import counted


def summarise(session: Session, tallies: list[Tally], passed_over: list[str]) -> str:
    """The summary of a load, a few lines long however many files it had."""
    lines = list(_inputs(tallies))
    if passed_over:
        lines.append(f"Passed over, as not interactions: {_some(passed_over)}.")
    return "\n".join([*lines, *_contents(session)])


def summarise_unload(session: Session, loads: list[Load], events_before: int) -> str:
    """What was taken back, and what is left."""
    names = _some([f"{load.load_id} ({load.file})" for load in loads])
    fewer = events_before - session.value("select count(*) from edges")
    change = f"{counted(abs(fewer), 'event')} {'more' if fewer < 0 else 'fewer'}"
    lines = [f"Took back {'load' if len(loads) == 1 else 'loads'} {names}: {change}."]
    by_hand = "select sum(n) from internal.hand_edges where n > 0"
    if own := session.value(by_hand):
        lines.append(f"What no load gave stays: {counted(own, 'event')}.")
    return "\n".join([*lines, *_contents(session)])


def require_use(
    session: Session, inputs: list[tuple[Load, Tally]], references: int
) -> None:
    """Refuse inputs that hold no event. Warn if later ones may yet need them."""
    tallies = [tally for _, tally in inputs]
    is_known = any(each.already_there for each in tallies)
    if any(load.events or tally.events for load, tally in inputs) or (
        is_known and not any(each.stored for each in tallies)
    ):
        return
    posts, notices, rejected = (
        sum(getattr(tally, field) for tally in tallies)
        for field in ("stored", "not_an_interaction", "rejected")
    )
    counts = [
        (posts, "post", "without a retweet, quote, reply or mention"),
        (notices, "row", "with no interaction"),
        (rejected, "row", "that cannot be read"),
    ]
    causes = [f"{counted(n, noun)} {words}" for n, noun, words in counts if n]
    inputs_named = _some([tally.name for tally in tallies if tally.rows])
    found = f"No event in {inputs_named}, only {' and '.join(causes)}"
    if references:
        session.note(
            f"Warning: {found}. They are kept, since later posts may refer to them."
        )
        return
    way_out = "Check the format, or name the columns with --columns."
    if rejected:
        line, reason = session.rows(
            "select line, reason from rejected_rows where file in (select unnest(?)) "
            "order by file, line limit 1",
            [[tally.name for tally in tallies]],
        )[0]
        way_out = f"Correct the rows. The first, line {line}: {reason}."
    raise DyncentError(f"{found}. Nothing was loaded.\n{way_out}")


def _inputs(tallies: list[Tally]) -> Iterator[str]:
    if len(tallies) <= FEW:
        groups = [[tally] for tally in tallies]
    else:
        alike = groupby(tallies, lambda tally: (tally.format, tally.understood[:1]))
        groups = [list(group) for _, group in alike]
    for first, *rest in groups:
        more = f" and {counted(len(rest), 'more file')}" if rest else ""
        yield f"{first.name}{more}: {first.format}"
        if first.understood:
            yield "  " + "; ".join(first.understood)
        yield "  " + _accounts([first, *rest])


def _accounts(tallies: list[Tally]) -> str:
    def total(field: str) -> int:
        return sum(getattr(tally, field) for tally in tallies)

    stored, events, rejected = total("stored"), total("events"), total("rejected")
    return (
        f"{counted(total('rows'), 'row')}: {stored:,} stored"
        + (f" (as {counted(events, 'event')})" if events != stored else "")
        + f", {total('already_there'):,} already there"
        + f", {total('not_an_interaction'):,} not an interaction"
        + f", {rejected:,} rejected"
        + (" (see the table rejected_rows)" if rejected else "")
    )


def _contents(session: Session) -> Iterator[str]:
    [contents] = session.run("ingest/summary/contents").fetchall()
    events, nodes, loops, has_kinds, earliest, latest, negative, zero = contents
    if waiting := session.run("ingest/summary/waiting").fetchall()[0][0]:
        yield waiting_words(waiting)
    if not events:
        yield "The database holds no events."
        return
    yield (
        f"The database holds {counted(events, 'event')} among "
        f"{counted(nodes, 'node')}, from {earliest} to {latest}."
    )
    kinds = session.run("ingest/summary/kinds").fetchall() if has_kinds else []
    if inside := [f"{kind} {n:,}" for kind, n, in_graph in kinds if in_graph]:
        yield f"  Kinds: {_some(inside)}."
    if outside := [f"{kind} {n:,}" for kind, n, in_graph in kinds if not in_graph]:
        yield f"  Left out of the graph (see --kinds): {_some(outside)}."
    if negative:
        yield f"  Left out as negative (see --sign): {counted(negative, 'event')}."
    if zero:
        yield f"  Left out as weighing 0 (see --weighted): {counted(zero, 'event')}."
    if loops:
        yield f"  In no graph: {counted(loops, 'event')} from a node to itself."


def waiting_words(posts: int) -> str:
    return (
        f"Waiting for a parent that is not loaded: {counted(posts, 'post')}. "
        "Each gives its event once its parent is."
    )


def _some(items: list[str]) -> str:
    more = len(items) - FEW
    return ", ".join(items[:FEW]) + (f" and {more:,} more" if more > 0 else "")
