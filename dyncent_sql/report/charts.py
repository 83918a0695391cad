"""Charts: a specification under reports/charts, completed for one database."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from dyncent_sql.errors import unknown
from dyncent_sql.report import assets
from dyncent_sql.report.packing import HISTORY, columns_of, wall_clock
from dyncent_sql.report.queries import Queries, Rows
from dyncent_sql.report.wording import Calendar

_VEGA_LITE = "https://vega.github.io/schema/vega-lite/v6.json"
_WRAPPED = re.compile(r"wrapped\((.+?), ([^,()]+)\)(?!, \d)")


@dataclass(frozen=True)
class Drawing:
    """A specification, and the rows of each query that it names as data."""

    spec: dict[str, Any]
    sources: dict[str, Rows]

    def with_data(self) -> dict[str, Any]:
        """The specification as one that stands alone."""
        datasets = {}
        for name, rows in self.sources.items():
            columns = columns_of(rows)
            datasets[name] = [
                dict(zip(columns, values, strict=True))
                for values in zip(*columns.values(), strict=True)
            ]
            for row in datasets[name] if HISTORY in columns else []:
                row[HISTORY] = json.loads(row[HISTORY])
        return self.spec | {"datasets": datasets}


def drawing(queries: Queries, name: str, choices: dict[str, Any]) -> Drawing:
    """The chart of this name, with `choices` as the values of its parameters."""
    if name not in assets.chart_names():
        raise unknown("chart", name, assets.chart_names())
    scope, theme = queries.scope, json.loads(assets.text_of("theme.json"))
    calendar = Calendar(scope.settings["interval"])
    known = scope.parameters() | {
        "since": wall_clock(scope.since),
        "until": wall_clock(scope.until),
        "pattern": calendar.pattern,
        "palette": theme["range"]["groups"],
    }
    spec = {
        "$schema": _VEGA_LITE,
        "width": "container",
        "height": 220,
        "autosize": {"type": "fit-x", "contains": "padding"},
        "config": theme,
        **_completed({"like": name}, known),
    }
    if "height_of_a_place" in spec:
        spec["height"] = spec.pop("height_of_a_place") * max(scope.depth, 3)
    sources = {}
    for part in _parts(spec):
        if query := part.get("data", {}).get("name"):
            sources[query] = queries.named(query)
        if "encoding" in part:
            for channel, field in _fields(part["encoding"]):
                _draw_time_in_utc(channel, field, calendar.pattern)
                _spell_out_range(field, spec["config"]["range"])
    _set_parameters(spec, known, choices, next(iter(sources.values())))
    return Drawing(spec, sources)


def _completed(spec: dict[str, Any], known: dict[str, Any]) -> dict[str, Any]:
    """A chart or layer with `"like": file` holds only what differs from that file.

    A layer with `"needs": parameter` is left out where that has no value.
    """
    if other := spec.pop("like", None):
        written = json.loads(
            _WRAPPED.sub(_wrapping, assets.text_of(f"charts/{other}.json"))
        )
        spec = _completed(written, known) | spec
    if "layer" in spec:
        spec["layer"] = [
            _completed(layer, known)
            for layer in spec["layer"]
            if known.get(layer.pop("needs", None), True)
        ]
    return spec


def _wrapping(call: re.Match[str]) -> str:
    """`wrapped(text, letters)`, which Vega lacks: the text in lines of that length."""
    text, most = call.groups()
    line = f"regexp('(.{{1,' + ({most}) + '}})(?: +|$)|(.{{' + ({most}) + '}})', 'gu')"
    return rf"trim(replace({text}, {line}, '$1$2\\n'))"


def _set_parameters(
    spec: dict[str, Any], defaults: dict[str, Any], choices: dict[str, Any], rows: Rows
) -> None:
    """One that nothing gives a value takes that of its column in the first row."""
    parameters = {each["name"]: each for each in spec.get("params", [])}
    for name in choices.keys() - parameters.keys():
        raise unknown("chart parameter", name, parameters)
    given, first = defaults | choices, rows[0]._asdict() if rows else {}
    for name, each in parameters.items():
        each["value"] = given.get(name, each.get("value", first.get(name)))


def _parts(spec: dict[str, Any]) -> Iterator[dict[str, Any]]:
    """A specification, its layers and what it looks up."""
    yield spec
    for layer in spec.get("layer", []):
        yield from _parts(layer)
    yield from (step["from"] for step in spec.get("transform", []) if "lookup" in step)


def _fields(encoding: dict[str, Any]) -> Iterator[tuple[str, dict[str, Any]]]:
    for channel, definition in encoding.items():
        for field in definition if isinstance(definition, list) else [definition]:
            if field:
                yield channel, field


def _draw_time_in_utc(channel: str, field: dict[str, Any], pattern: str) -> None:
    """See `packing.wall_clock`."""
    if field.get("type") != "temporal":
        return
    if channel == "tooltip":
        field["timeUnit"] = "utcyearmonthdatehoursminutesseconds"
        field.setdefault("format", pattern)
    else:
        field.setdefault("scale", {})["type"] = "utc"


def _spell_out_range(field: dict[str, Any], ranges: dict[str, Any]) -> None:
    """A chart may name any range of the theme; Vega-Lite's schema knows only a few."""
    name = field.get("scale", {}).get("range")
    if isinstance(name, str) and name in ranges:
        field["scale"]["range"] = ranges[name]
