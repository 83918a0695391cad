"""The package's own files: its SQL, which of that is definitions, and a digest."""

import hashlib
import re
import tomllib
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, cached_property
from graphlib import TopologicalSorter
from importlib import resources
from pathlib import Path
from typing import TypeVar

Named = TypeVar("Named")

FOLDER = Path(str(resources.files("dyncent_sql.sql")))
PACKAGE = Path(__file__).parent.parent

_CREATES = re.compile(
    r"^create (?:or replace )?(table|view|macro|trigger) (?:if not exists )?([\w.]+)",
    re.MULTILINE,
)
_DEFINITION = re.compile(
    r"(?:\s*--.*\n)*\s*create (?:table if not exists|or replace (?:view|macro|trigger))"
)
_COLUMN_NOTE = re.compile(r" {3}(\w+): (.*)")
_TAG = re.compile(r"^-- @(\w+) ?(.*(?:\n-- {5}.*)*)", re.MULTILINE)


@dataclass(frozen=True)
class Definition:
    """SQL that every database installs."""

    text: str

    @cached_property
    def names(self) -> list[str]:
        return [name for _, name in _CREATES.findall(self.text)]

    @property
    def name(self) -> str:
        return self.names[0]

    @cached_property
    def kind(self) -> str:
        kind = _CREATES.findall(self.text)[0][0]
        is_table_macro = kind == "macro" and re.search(r"\)\s+as\s+table\b", self.text)
        return "macro table" if is_table_macro else kind

    @cached_property
    def tags(self) -> dict[str, str]:
        """The header's lines `-- @tag text`, which go on in indented lines."""
        found = _TAG.findall(self.text)
        return {tag: re.sub(r"\n-- +", " ", text) for tag, text in found}

    def comments(self) -> tuple[str, dict[str, str]]:
        """The header up to its tags, as comments for the object and its columns."""
        prose: list[str] = []
        columns: dict[str, str] = {}
        for line in self.text.splitlines():
            if not line.startswith("--") or line.startswith("-- @"):
                break
            line = line.removeprefix("--")
            if note := _COLUMN_NOTE.fullmatch(line):
                columns[note[1]] = note[2]
            elif line.startswith("    ") and columns and not _has_example(prose):
                columns[next(reversed(columns))] += " " + line.strip()
            else:
                prose.append(line.strip())
        return " ".join(filter(None, prose)), columns


def _has_example(prose: list[str]) -> bool:
    return any(line.startswith("Example:") for line in prose)


@cache
def _texts(folder: Path, ending: str) -> dict[str, str]:
    files = sorted(folder.rglob(f"*{ending}"), key=str)
    return {
        file.relative_to(folder).as_posix().removesuffix(ending): file.read_text(
            "utf-8"
        )
        for file in files
    }


def text_of(name: str) -> str:
    """The text of `sql/<name>.sql`."""
    return _texts(FOLDER, ".sql")[name]


def aside(text: str, views: Iterable[str]) -> str:
    """The SQL, with these views in the schema `builtin` rather than in `main`."""
    for view in views:
        is_step = re.search(rf"(?<!view )\b{view} as (not )?(materialized )?\(", text)
        before = r"main\." if is_step else r"main\.|(?<=from |join |view )"
        text = re.sub(rf"({before})\b{view}\b", f"builtin.{view}", text)
    return text


def modules() -> dict[str, str]:
    """Each Python module's source."""
    texts = _texts(PACKAGE, ".py").items()
    return {f"{PACKAGE.name}.{path.replace('/', '.')}": text for path, text in texts}


@cache
def common_columns() -> dict[str, str]:
    """Comments for the columns that mean the same wherever they stand."""
    return tomllib.loads(_texts(FOLDER, ".toml")["columns"])


@cache
def digest() -> str:
    """Changes with any SQL, Python or default weight that a result could rest on."""
    kinds = (FOLDER, ".sql"), (FOLDER, ".toml"), (PACKAGE, ".py"), (PACKAGE, ".json")
    texts = (text for kind in kinds for text in _texts(*kind).values())
    return hashlib.sha256("".join(texts).encode()).hexdigest()[:16]


@cache
def definitions() -> list[Definition]:
    texts = _texts(FOLDER, ".sql").values()
    return [Definition(text) for text in texts if _DEFINITION.match(text)]


def definition_of(name: str) -> Definition:
    return next(each for each in definitions() if each.name == name)


def by_name(pairs: Iterable[tuple[str, Named]]) -> dict[str, Named]:
    """Like `dict`, but a second meaning for a name is an error."""
    found: dict[str, Named] = {}
    for name, each in pairs:
        if name in found:
            raise ValueError(f"{name} is defined twice")
        found[name] = each
    return found


def in_order(given: list[Definition]) -> list[Definition]:
    """Each definition after those that it names."""
    owners = by_name((name, each) for each in given for name in each.names)
    order: TopologicalSorter[Definition] = TopologicalSorter()
    for each in given:
        code = re.sub(r"--.*|'(internal\.\w+)'|'[^']*'", r"\1", each.text)
        own_steps = set(re.findall(r"(\w+) as (?:(?:not )?materialized )?\(", code))
        words = set(re.findall(r"internal\.\w+|(?<![\w.])\w+(?=\()", code))
        words |= set(re.findall(r"\b(?:from|join|on|into) (\w+)", code)) - own_steps
        words |= set(re.findall(r"\bmain\.(\w+)", code))
        order.add(
            each, *(owners[w] for w in sorted(words & owners.keys() - {*each.names}))
        )
    return list(order.static_order())
