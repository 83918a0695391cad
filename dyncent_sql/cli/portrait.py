"""What `node` prints for a person: a screen for each node, however long its past."""

from collections.abc import Iterator
from shutil import get_terminal_size
from textwrap import fill
from types import SimpleNamespace
from typing import Any

import click

from dyncent_sql import settings
from dyncent_sql.cli.output import one_line, show
from dyncent_sql.report.wording import Calendar, expectation, moment, percent
from dyncent_sql.store.session import Relation, Session
from dyncent_sql.text import counted, printable

Row = dict[str, Any]

_FEW = 3
_STRETCHES = 16
_WAYS = {"in": "Most often from", "out": "Most often to", "both": "Most often with"}


def show_portraits(session: Session, parts: dict[str, Relation]) -> None:
    chosen = settings.read(session)
    calendar = Calendar(str(chosen["interval"]))
    for about in _rows(parts["summary"]):
        own = {
            name: rows.filter(f"line = {about['line']}") for name, rows in parts.items()
        }
        if about["line"] > 1:
            click.echo()
        asides = [about["label"], about["side"] and f"as a {about['side']}"]
        title = ", ".join(filter(None, [about["node"], *asides]))
        click.secho(printable(title), bold=True)
        if facts := _rows(own["attributes"]):
            _say("; ".join(f"{row['attribute']}: {row['value']:.80}" for row in facts))
        _say(" ".join(_traffic(about, chosen["undirected"] == "true")))
        for way, words in _WAYS.items():
            if rows := _rows(own["contacts"].filter(f"direction = '{way}'").limit(5)):
                named = (
                    f"{row['contact_label'] or row['contact']} ({row['events']:,})"
                    for row in rows
                )
                _say(f"{words}: {', '.join(named)}.")
        if about["first_event"]:
            _say(" ".join(_standing(about, own["forecast"], calendar, chosen["top_k"])))
        if about["best_place"]:
            _show_places(session, own["places"], calendar)
        _list("Strongest bursts", own.get("bursts"), _burst)
        _list("Its most-shared posts", own["posts"], _post)
        _list("Others' posts that drew accounts to it", own["named_in"], _naming)


def _rows(relation: Relation) -> list[Row]:
    columns = relation.columns
    return [dict(zip(columns, row, strict=True)) for row in relation.fetchall()]


def _say(text: str) -> None:
    width = min(get_terminal_size().columns, 100)
    click.echo(fill(printable(text), width, break_on_hyphens=False))


def _traffic(about: Row, is_undirected: bool) -> Iterator[str]:
    if about["is_excluded"]:
        yield "--exclude leaves it out of every result."
        return
    if not about["first_event"]:
        yield "None of the events that form the graph joins it to another node."
        return
    yield f"From {moment(about['first_event'])} to {moment(about['last_event'])} it"
    events, others = (
        counted(about["events"], "event"),
        counted(about["senders"], "node"),
    )
    kinds = sorted((about["kinds"] or {}).items(), key=lambda each: -each[1])
    if len(kinds) > 1:
        others += f" ({', '.join(f'{kind} {n:,}' for kind, n in kinds[:5])})"
    if is_undirected:
        yield f"had {events} with {others}."
    else:
        yield f"received {events} from {others}" if kinds else "received nothing"
        sent = f"{about['events_sent']:,} to {counted(about['targets'], 'node')}"
        yield f"and sent {sent if about['targets'] else 'nothing'}."


def _standing(
    about: Row, forecast: Relation, calendar: Calendar, top_k: str | None
) -> Iterator[str]:
    now = f"is in place {about['place']:,}" if about["place"] else "has no place"
    yield f"By {about['measure']} it {now} {calendar.during(about['now_start'])}."
    if about["best_place"]:
        intervals = counted(about["intervals"], "interval")
        yield (
            f"Its best place was {about['best_place']:,}, last held "
            f"{calendar.during(about['best_start'])}, and it was in the top {top_k} in "
            f"{about['intervals_on_top']:,} of {intervals}."
        )
    if about["community"] is not None:
        size = counted(about["community_size"], "node")
        yield f"It is in community {about['community']}, which has {size}."
    if not (rows := _rows(forecast)):
        yield "No forecast is stored; `dyncent forecast` makes one."
    for row in rows:
        start = f"The forecast for {calendar.period(row['interval_start'])}"
        if row["rank"] is None:
            yield f"{start} does not list it."
            continue
        clauses = [f"{start} ranks it {row['rank']}"]
        if row["chance"] is not None:
            clauses.append(
                f"with a chance of {percent(row['chance'])} to make the list"
            )
        if row.get("low") is not None:
            clauses.append(f"at a score of {expectation(SimpleNamespace(**row))}")
        yield ", ".join(clauses) + "."


def _show_places(session: Session, places: Relation, calendar: Calendar) -> None:
    """Each interval from the node's first on, or else stretches that fit a screen."""
    [(first,)] = places.filter("score is not null").min("interval_id").fetchall()
    places = places.filter(f"interval_id >= {first}")
    [(intervals,)] = places.aggregate(
        "max(interval_id) - min(interval_id) + 1"
    ).fetchall()
    size = -(-intervals // _STRETCHES)
    with session.showing("dyncent_places", places.materialize()):
        rows = session.collect("nodes/stretches", places="dyncent_places", size=size)
    if size == 1:
        rows = rows.select('"from" as interval_start, best as place, nodes, score')
        title = "\nPlace among the graph's nodes"
    else:
        rows = rows.select('"from", best, median, intervals_placed')
        title = (
            f"\nPlaces, in stretches of {counted(size * calendar.count, calendar.unit)}"
        )
    show(rows, title=title)


def _list(title: str, rows: Relation | None, lines: Any) -> None:
    if rows is None or not (total := len(rows)):
        return
    click.secho(f"\n{title}{f', {_FEW} of {total:,}' * (total > _FEW)}", bold=True)
    for row in _rows(rows.limit(_FEW)):
        head, *texts = lines(row)
        click.echo(one_line(head, "  "))
        for text in texts:
            click.echo(one_line(text or "", "      "))


def _burst(row: Row) -> list[str]:
    hours = (row["burst_end"].timestamp() - row["burst_start"].timestamp()) / 3600
    return [
        f"{moment(row['burst_start'])}: {counted(row['events'], 'event')} in "
        f"{counted(round(hours), 'hour')}, against a usual {row['expected']:,.0f}"
    ]


def _post(row: Row) -> list[str]:
    def listed(prefix: str, *names: str) -> str:
        counts = ((name, row.get(prefix + name)) for name in names)
        return ", ".join(f"{name} {n:,}" for name, n in counts if n)

    here = listed("", "retweets", "quotes", "replies") or "no response in the data"
    there = listed("platform_", "likes", "retweets", "quotes", "replies")
    return [
        f"{moment(row['time'])}: {here}{there and f'; on the platform, {there}'}",
        row["text"],
    ]


def _naming(row: Row) -> list[str]:
    drawn = counted(row["post_senders"], "account")
    return [f"{moment(row['post_time'])}, {row['post_author']}: {drawn}", row["post"]]
