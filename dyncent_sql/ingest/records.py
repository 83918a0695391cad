"""The record of each load, and what an input means for the earlier ones."""

import hashlib
import json
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from dyncent_sql import settings
from dyncent_sql.errors import DyncentError
from dyncent_sql.ingest.inputs import Input
from dyncent_sql.ingest.options import ReadOptions, Tally
from dyncent_sql.store.session import Session

Span = tuple[int, int]

_LARGEST_OFFSET = 14 * 3600 * 10**6
"""Of a time zone, in microseconds."""


@dataclass
class Load:
    """A row of `internal.load_records`. Times are in microseconds."""

    load_id: int
    file: str
    path: str | None
    sheet: str
    digest: str | None
    reading: str | None
    format: str
    undirected: bool = False
    is_export: bool = False
    events: int = 0
    first_time: int | None = None
    last_time: int | None = None
    piece: str | None = None

    @property
    def span(self) -> Span | None:
        if self.first_time is None or self.last_time is None:
            return None
        return self.first_time, self.last_time


def overall_span(loads: list[Load]) -> Span:
    """From the first time of these loads to their last."""
    spans = [span for load in loads if (span := load.span)] or [(0, 0)]
    return min(since for since, _ in spans), max(until for _, until in spans)


def read_loads(session: Session) -> list[Load]:
    return [Load(*row) for row in session.run("ingest/loads/list").fetchall()]


def next_id(loads: list[Load]) -> int:
    return max((load.load_id for load in loads), default=0) + 1


def write_loads(session: Session, loads: list[Load], gone: Iterable[int]) -> None:
    """Record these loads in the place of those that are gone."""
    listed = json.dumps([vars(load) for load in loads])
    replaced = [*gone, *(load.load_id for load in loads)]
    session.run("ingest/loads/record", loads=listed, gone=replaced)
    declared = session.value("select bool_or(undirected) from internal.load_records")
    if settings.suggest(session, "undirected", "true" if declared else "false"):
        session.note(
            "The data declares itself undirected, so the graph is; "
            "--no-undirected changes that."
            if declared
            else "No data declares itself undirected now, so the graph is directed."
        )


def path_of(source: Input) -> str | None:
    """What tells an input from others of its name. A pipe or a table has none."""
    named = Path(source.name)
    is_piped = named.is_fifo() or str(named.parent) in ("/dev", "/dev/fd")
    is_stdin = named.parts[:1] == ("stdin",) and not Path("stdin").exists()
    if not isinstance(source.content, Path) or is_piped or is_stdin:
        return None
    return str(named.parent.resolve() / named.name)


def digest_of(file: Path) -> str:
    with file.open("rb") as opened:
        return hashlib.file_digest(opened, "sha1").hexdigest()


def reading_of(session: Session, options: ReadOptions) -> str:
    """All that can make the same content give other events."""
    names = ("bipartite", "columns", "time_format", "encoding")
    zone = settings.read(session)["time_zone"]
    return json.dumps({name: getattr(options, name) for name in names} | {"zone": zone})


@dataclass
class Change:
    """What some new loads mean for the earlier ones."""

    gone: dict[int, Load] = field(default_factory=dict)
    successors: dict[int, Load] = field(default_factory=dict)
    """The new loads that take the numbers of those gone: the same input again."""
    versions: list[tuple[Load, Load]] = field(default_factory=list)
    """A file's last load and its new one, whose rows must yet be compared."""

    def renumber(self) -> None:
        for load_id, new in self.successors.items():
            new.load_id = load_id


class History:
    """The earlier loads, as a new one meets them."""

    def __init__(self, loads: list[Load], options: ReadOptions | None = None) -> None:
        self.options = options or ReadOptions()
        self._by_digest: dict[str | None, list[Load]] = defaultdict(list)
        self._by_path: dict[str | None, list[Load]] = defaultdict(list)
        for load in loads:
            self._by_digest[load.digest].append(load)
            self._by_path[load.path].append(load)
        self._by_digest[None] = self._by_path[None] = []

    def replaced_by(self, new: Load) -> list[Load]:
        """Those with its content under its name or in another reading.

        With --replace, also all those of its name. The likest comes last.
        """
        replaced = {
            old.load_id: old
            for old in self._by_digest[new.digest]
            if old.sheet == new.sheet
            and (old.path == new.path or old.reading != new.reading)
        }
        if self.options.replace:
            replaced |= {old.load_id: old for old in self._by_path[new.path]}
        return sorted(
            replaced.values(),
            key=lambda old: (
                (old.path, old.sheet) == (new.path, new.sheet),
                old.load_id,
            ),
        )

    def meet(self, inputs: list[tuple[Load, Tally]]) -> Change:
        change = Change()
        for new, tally in inputs:
            versions = [
                old for old in self._by_path[new.path] if old.sheet == new.sheet
            ]
            if replaced := self.replaced_by(new):
                change.gone |= {old.load_id: old for old in replaced}
                if (old := replaced[-1]).sheet == new.sheet:
                    change.successors.setdefault(old.load_id, new)
                if (old.digest, old.reading) != (new.digest, new.reading):
                    tally.understood.append(f"replaces load {old.load_id}")
            elif versions:
                change.versions.append((versions[-1], new))
        return change

    def judge(self, change: Change, lacking: dict[int, int | None]) -> None:
        """Settle the versions, given the time of the last row that each lacks.

        A file that has only grown is still one load. An edge list that lacks more
        than its oldest rows is refused, unless the user has said what it means. So is
        any file that may only seem to lack rows, being read with other options.
        """
        for old, new in change.versions:
            if new.load_id not in lacking:
                change.gone[old.load_id], change.successors[old.load_id] = old, new
            elif not self.options.add and (
                doubt := _doubt(old, new, lacking[new.load_id])
            ):
                raise DyncentError(
                    f"{new.file} has changed: it {doubt} in load {old.load_id}. "
                    "Nothing was loaded.\nPass --replace if it is a correction, or "
                    "--add to keep the earlier rows as well."
                )


def _doubt(old: Load, new: Load, last_lost: int | None) -> str | None:
    """Why a version that lacks rows may not be a rolling export or more posts."""
    if old.first_time is None or new.first_time is None:
        return None
    shift = new.first_time - old.first_time
    if old.reading != new.reading and abs(shift) <= _LARGEST_OFFSET:
        return "has other content, and other options or another time zone, than"
    # A rolling export may be cut between the rows of one instant.
    if last_lost is not None and last_lost >= new.first_time + (shift > 0):
        return "lacks rows that it had"
    return None
