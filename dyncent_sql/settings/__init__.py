"""The settings that a database keeps, and how each is checked."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from textwrap import shorten
from typing import TYPE_CHECKING, Any

from dyncent_sql.errors import DyncentError, unknown
from dyncent_sql.settings.names import clean_names
from dyncent_sql.settings.preference import clean_preference
from dyncent_sql.settings.sgd import Sgd

if TYPE_CHECKING:
    from dyncent_sql.store.session import Session

Cleaner = Callable[["Session", Any], str | None]


@dataclass(frozen=True)
class Setting:
    """`clean` turns what a user gave into the stored text, or raises ValueError."""

    default: str | None
    clean: Cleaner
    help: str
    flag: bool = False
    automatic: bool = False
    """The value "auto" lets it follow the data again."""


def listed(value: str | Iterable[str]) -> list[str]:
    """The items of "a,b" or of a list, each once."""
    items = value.split(",") if isinstance(value, str) else value
    return list(dict.fromkeys(filter(None, (str(item).strip() for item in items))))


def _interval(session: "Session", value: Any) -> str:
    text = str(value).strip().lower()
    if not session.value("select internal.length_of(?) is not null", [text]):
        raise ValueError("give a length such as 15min, 6h, 1d, 1w, 1mo or 1y")
    return text.replace(" ", "")


def _time_zone(session: "Session", value: Any) -> str:
    zones = [name for (name,) in session.rows("select name from pg_timezone_names()")]
    for zone in zones:
        if zone.lower() == str(value).strip().lower():
            return zone
    error = unknown("time zone", str(value), zones)
    raise DyncentError(f"{error} Zones are named like Europe/Paris or UTC.")


def _moment(session: "Session", value: Any) -> str:
    """As the database's clocks show it, unless it names its own zone."""
    text = str(value).strip()
    if text.lower() == "all":
        return "all"
    return session.run("schema/clean_moment", given=text).fetchall()[0][0]


def _one_of(*words: str) -> Cleaner:
    def clean(session: "Session", value: Any) -> str:
        if (word := str(value).strip().lower()) not in words:
            raise ValueError(f"give {', '.join(words[:-1])} or {words[-1]}")
        return word

    return clean


def _words(session: "Session", value: Any) -> str | None:
    words = sorted({word.lower().lstrip("#") for word in listed(value)})
    return None if words == ["all"] else ",".join(words) or None


def _count(most: int, word: str = "", least: int = 1) -> Cleaner:
    def clean(session: "Session", value: Any) -> str:
        text = str(value).strip().lower()
        if re.fullmatch("[0-9]+", text) and least <= int(text) <= most:
            return str(int(text))
        if word and text == word:
            return word
        raise ValueError(
            f"give a whole number from {least} to {most:,}{word and ' or '}{word}"
        )

    return clean


def _flag(session: "Session", value: Any) -> str:
    if str(value).lower() not in ("true", "false"):
        raise ValueError("give true or false")
    return str(value).lower()


def _number(fits: Callable[[float], bool], words: str) -> Cleaner:
    def clean(session: "Session", value: Any) -> str:
        with suppress(TypeError, ValueError):
            if fits(float(value)):
                return str(float(value))
        raise ValueError(f"give a number {words}")

    return clean


def _or_auto(clean: Cleaner) -> Cleaner:
    """Also take "auto", which unsets the setting."""
    return lambda session, value: (
        None if str(value).strip().lower() == "auto" else clean(session, value)
    )


_fraction = _number(lambda number: 0 < number < 1, "between 0 and 1")
_positive = _number(lambda number: 1e-100 < number < 1e100, "above 0")

SETTINGS = {
    "interval": Setting(
        None,
        _interval,
        "Interval length: 15min, 6h, 1d, 1w, 1mo, 1y...; auto suits it to the data.",
        automatic=True,
    ),
    "time_zone": Setting(
        "UTC", _time_zone, "Zone of the calendar, and of times that name none."
    ),
    "since": Setting(
        None,
        _moment,
        "When the study period starts; auto leaves out only strays, and all nothing.",
        automatic=True,
    ),
    "until": Setting(
        None,
        _moment,
        "The first moment after the study period; or auto, or all.",
        automatic=True,
    ),
    "exclude": Setting(
        None,
        clean_names,
        "Nodes whose events do not count: a,b or a file with one a line; or none.",
    ),
    "sign": Setting(
        "positive",
        _one_of("positive", "negative", "any"),
        "Which weights count: positive (0 too), negative or any.",
    ),
    "kinds": Setting(
        None,
        _words,
        "Kinds of event that form the graph, such as mention,reply; or all.",
    ),
    "hashtags": Setting(
        None, _words, "Only posts with one of these hashtags form the graph; or all."
    ),
    "sgd": Setting(
        "default",
        lambda session, value: str(Sgd.parse(str(value))),
        "Parameters of the model sgd, such as negatives=50,biased.",
    ),
    "top_links": Setting(
        "auto",
        _count(10_000_000, "auto"),
        "Links to predict for an interval; auto is as many as the last one had.",
    ),
    "top_k": Setting("10", _count(10_000), "Length of top lists and forecasts."),
    "weighted": Setting(
        "false", _flag, "An edge weighs the sum of its events' weights.", flag=True
    ),
    "undirected": Setting(
        "false", _flag, "A pair of nodes is one edge, whoever starts it.", flag=True
    ),
    "window": Setting(
        "1", _count(100_000, "all"), "A graph covers the last N intervals, or all."
    ),
    "damping": Setting("0.85", _fraction, "PageRank's chance of following an edge."),
    "dangling": Setting(
        "jump",
        _one_of("jump", "loop"),
        "What PageRank does at a node with no edge out: jump, or loop back to it.",
    ),
    "preference": Setting(
        None,
        clean_preference,
        "Where PageRank jumps and Katz's walks start: a CSV of node,weight; or none.",
    ),
    "katz_beta": Setting(
        None,
        _or_auto(_positive),
        "What a step is worth to Katz; auto is 0.5/max(λ, 1).",
    ),
    "temporal_beta": Setting(
        "0.5", _positive, "What a step is worth to temporal Katz."
    ),
    "half_life": Setting(
        None,
        _or_auto(_interval),
        "How fast temporal Katz forgets, such as 3h; auto is one interval.",
    ),
    "temporal_stay": Setting(
        "0.0",
        _number(lambda number: 0 <= number < 1, "from 0 to below 1"),
        "Temporal PageRank's chance of letting an event pass.",
    ),
    "sample": Setting(
        "all",
        _count(10**9, "all", least=10),
        "Estimate distance measures and betweenness from N sources; all is exact.",
    ),
}

GRAPH_SETTINGS = (
    *("interval", "window", "time_zone", "since", "until", "exclude", "kinds"),
    *("hashtags", "sign", "weighted", "undirected"),
)
"""Those that say which events form which graphs."""


def read(session: "Session") -> dict[str, str | None]:
    stored = dict(session.rows("select name, value from settings"))
    return {name: stored.get(name) or each.default for name, each in SETTINGS.items()}


def store(session: "Session", changes: dict[str, Any]) -> None:
    """Check and keep the given settings. None leaves a setting as it is."""
    session.begin_change()
    for name in changes.keys() - SETTINGS.keys():
        raise unknown("setting", name, SETTINGS)
    for name in SETTINGS:  # the time zone comes before the times
        if (value := changes.get(name)) is None:
            continue
        if SETTINGS[name].automatic and str(value).strip().lower() == "auto":
            if not is_suggested(session, name):
                _store_suggestion(session, name, None)
            continue
        try:
            text = SETTINGS[name].clean(session, value)
        except ValueError as error:
            option = "--" + name.replace("_", "-")
            shown = shorten(str(value), 200, placeholder="...")
            raise DyncentError(f'{option} cannot be "{shown}": {error}.') from None
        session.run("schema/store_setting", name=name, value=text)
        session.execute(
            "delete from internal.suggested_settings where name = ?", [name]
        )


def is_suggested(session: "Session", name: str) -> bool:
    """Whether the setting follows the data, because the user has not set it."""
    return session.run("schema/is_suggested", name=name).fetchall()[0][0]


def suggest(session: "Session", name: str, value: str | None) -> bool:
    """Store what the data calls for, unless the user has chosen. True if it is new."""
    if not is_suggested(session, name) or read(session)[name] == value:
        return False
    _store_suggestion(session, name, value)
    return True


def _store_suggestion(session: "Session", name: str, value: str | None) -> None:
    session.mark_complete()
    session.run("schema/store_setting", name=name, value=value)
    session.execute(
        "insert or replace into internal.suggested_settings values (?, ?)",
        [name, value],
    )


def show_local_times(session: "Session") -> None:
    """Read and print times in the database's zone, whatever the machine's is."""
    zone = session.value("select value from settings where name = 'time_zone'")
    session.execute("set global TimeZone = ?", [zone or "UTC"])
