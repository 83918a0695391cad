"""The declaration of a derived result, and finding every one in the package."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any, Literal

from dyncent_sql.store import sources

if TYPE_CHECKING:
    from dyncent_sql.cache.work import Work
    from dyncent_sql.store.session import Session

Reach = Literal["nothing", "graph", "past", "history", "everything"]

GRAPHS = "internal.graphs"
ONCE = "internal.once"
OPEN_ENDED = "internal.open_ended"

_IN_PYTHON = re.compile(r'^\w+ = Result\(\s*"(\w+)"', re.MULTILINE)


@dataclass(frozen=True)
class Result:
    """What a result is made from. Its tables, views and `status` row follow.

    Declare it at the top level of any module, or in the header of its formula: the
    macro `internal.NAME_of(wanted)`, where `wanted` names a relation with the
    columns of `per` and of `over`. The view `internal.TABLE` shows the rows that
    are up to date, and `internal.NAME_done` lists their variants and intervals.
    """

    name: str
    reads: Iterable[str] | Callable[..., Iterable[str]]
    """Settings, watched tables and other results, such as "scores/{measure}". What
    those results read is inherited. A function is given the variant."""
    reach: Reach | Callable[..., Reach] = "graph"
    """The events that an interval's rows rest on: those of its `graph`, the `past`
    before its start, all `history` up to its end, `everything` or `nothing`."""
    per: tuple[str, ...] = ()
    """The text columns that tell its variants apart. "NAME/a/b" names a variant."""
    over: str = GRAPHS
    """The relation of the intervals that it has rows for. One row with a null
    `interval_id`, as in ONCE, stands for all the data. If OPEN_ENDED, the formula
    is given a span of time and finds the intervals itself."""
    tables: Mapping[str, str] | None = None
    """Each table's own columns, after those of `per` and `interval_id`. By default
    there is one, with the formula's. With none, it only stands for what it reads."""
    side_by_side: tuple[str, ...] = ()
    """Variants that are columns of the first table, so that its keys are stored only
    once. Each is retired on its own, but they are built together."""
    build: Callable[["Session", "Work"], None] | None = None
    """Stores the rows that are missing; by default, those of the formula."""
    live: bool = False
    """Its view works out the missing rows too, so it is complete at all times."""
    lasting: bool = False
    """Its rows stay true when their interval leaves `over`, so its view is spared that
    check, and whoever shows them joins `over` once."""
    recursive: bool = False
    """Its formula also takes its own earlier rows, so it is built oldest first."""
    light: bool = False
    """It reads little, so a cluster would only slow it down."""
    large: tuple[str, ...] = ()
    """The tables that grow with the events, which a cluster leaves in Parquet."""
    latest_only: bool = False
    """Asking for some variants forgets the others."""
    command: str | None = None
    """What `status` says to run, once it has been asked for and is pending."""
    subject: str = ""
    """Its name there."""
    standing: bool = False
    """It counts as asked for in every database."""
    choices: tuple[str, ...] = ()
    """Its built-in variants, which SQL can read in `internal.NAME_choices`."""

    @property
    def table_names(self) -> list[str]:
        return [self.name] if self.tables is None else list(self.tables)

    def keys_of(self, table: str) -> tuple[str, ...]:
        """The columns that tell which variant a table's row is of."""
        return () if self.side_by_side and table == self.table_names[0] else self.per

    @property
    def companions(self) -> list["Variant"]:
        return [Variant(f"{self.name}/{each}") for each in self.side_by_side]

    @property
    def is_alias(self) -> bool:
        return not (self.table_names or self.build)


@dataclass(frozen=True)
class Variant:
    """A result with values for its `per` columns."""

    name: str

    @property
    def result(self) -> Result:
        return declared(self.name.partition("/")[0])

    @property
    def key(self) -> dict[str, str]:
        per = self.result.per
        return dict(zip(per, self.name.split("/", len(per))[1:], strict=True))

    @property
    def reach(self) -> Reach:
        reach = self.result.reach
        return reach(**self.key) if callable(reach) else reach

    @property
    def reads(self) -> list[str]:
        reads = self.result.reads
        if callable(reads):
            return list(reads(**self.key))
        return [name.format(**self.key) for name in reads]

    @property
    def needs(self) -> list["Variant"]:
        """The results among what it reads."""
        names = (each for each in self.reads if each.partition("/")[0] in _homes())
        return [*map(Variant, names)]


@cache
def declared(name: str) -> Result:
    home = _homes()[name]
    if isinstance(home, sources.Definition):
        return _from_header(name, home.tags)
    found = vars(import_module(home)).values()
    return next(
        each for each in found if isinstance(each, Result) and each.name == name
    )


def every_result() -> list[Result]:
    return [*map(declared, _homes())]


@cache
def _homes() -> dict[str, str | sources.Definition]:
    """Where each result is declared. Reading, unlike importing, costs nothing."""
    homes: list[tuple[str, str | sources.Definition]] = [
        (name, module)
        for module, text in sources.modules().items()
        for name in _IN_PYTHON.findall(text)
    ]
    homes += [
        (each.name.removeprefix("internal.").removesuffix("_of"), each)
        for each in sources.definitions()
        if "reads" in each.tags
    ]
    return sources.by_name(homes)


def _from_header(name: str, tags: dict[str, str]) -> Result:
    """A tag is a field of Result; one without a value is a flag."""
    fields: dict[str, Any] = {tag: text or True for tag, text in tags.items()}
    for tag in {"reads", "per", "large"} & tags.keys():
        fields[tag] = tuple(tags[tag].split(", "))
    if "columns" in fields:
        fields["tables"] = {name: fields.pop("columns")}
    return Result(name, **fields)
