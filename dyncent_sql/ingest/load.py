"""Loading inputs into a database, all or nothing.

A load first takes the quick pass, on which DuckDB reads each file in parallel
and nothing counts lines. If that meets anything irregular, the transaction is
rolled back and the load starts again, taking the careful pass from that input on.
"""

import errno
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeVar

import duckdb

from dyncent_sql.errors import DyncentError
from dyncent_sql.ingest import joining
from dyncent_sql.ingest.batch import Batch
from dyncent_sql.ingest.edge_store import SuspectName, see_names
from dyncent_sql.ingest.files import Empty, NotData
from dyncent_sql.ingest.inputs import Data, Input, find_inputs, find_one_input
from dyncent_sql.ingest.options import ReadOptions, Tally
from dyncent_sql.ingest.reading import Reader
from dyncent_sql.ingest.rejects import ReadAgain
from dyncent_sql.ingest.summary import summarise
from dyncent_sql.ingest.tables.columns import find_roles
from dyncent_sql.ingest.tables.edge_list import stage_edges
from dyncent_sql.ingest.tables.table import Table
from dyncent_sql.schema.changing import changing
from dyncent_sql.store.session import Advance, Session
from dyncent_sql.store.shared import begin_adding

_Result = TypeVar("_Result")


def load(
    session: Session,
    inputs: Sequence[Data],
    query: str | None,
    options: ReadOptions,
    settings: dict[str, Any],
) -> list[Tally]:
    """Store the settings, then add each input and the query's rows.

    Call it outside a transaction: it may need to roll its own back.
    """
    return load_into(Batch(session, options), inputs, query, settings)


def load_into(
    batch: Batch, inputs: Sequence[Data], query: str | None, settings: dict[str, Any]
) -> list[Tally]:
    """`load`, with a batch that may have rules of its own."""
    session = batch.session
    begin_adding(session)
    with _workspace(session, batch.options) as scratch:
        found = find_inputs(inputs, scratch)  # patterns may name a file twice
        sources = [*{_identity(source): source for source in found}.values()]
        if query is not None:
            sources.append(Input("query", query))
        if not sources:
            raise DyncentError("Name at least one file to load, or give --query.")
        job = _Load(batch, sources, scratch)
        with session.progress("Loading", len(sources)) as advance:
            while True:
                with suppress(ReadAgain), changing(session, settings):
                    tallies, passed_over = job.attempt(advance)
                    break
    session.note(summarise(session, tallies, passed_over))
    return tallies


def _identity(source: Input) -> object:
    file = source.content
    return file.absolute() if isinstance(file, Path) else id(source)


def store_input(batch: Batch, source: Input) -> list[Tally]:
    """Add one input, which may be empty, without slicing or a summary."""

    def store(reader: Reader) -> list[Tally]:
        batch.begin([source])
        tallies = reader.load(source, batch)
        batch.finish()
        return tallies

    with _workspace(batch.session, batch.options) as scratch:
        return _on_either_pass(store, Reader(batch.session, batch.options, scratch))


def _on_either_pass(job: Callable[[Reader], _Result], quick: Reader) -> _Result:
    with suppress(ReadAgain), quick.session.transaction():
        return job(quick)
    with quick.session.transaction():
        return job(replace(quick, careful=True))


def stage_edge_list(
    session: Session,
    data: Data,
    options: ReadOptions,
    sources: Sequence[str] = (),
    targets: Sequence[str] = (),
    time_optional: bool = False,
) -> Tally:
    """Read one edge list into `staged_edges` without storing it.

    Call it outside a transaction. `sources` and `targets` are further header
    names for the two ends.
    """
    needed = ("source", "target") if time_optional else ("source", "target", "time")

    def stage(reader: Reader) -> Tally:
        with reader.explaining(source):
            table = reader.open_only_table(source)
            roles = find_roles(table, options.columns, needed, sources, targets)
            stage_edges(session, table, roles, options)
            if not table.is_numbered:
                see_names(session, bipartite=False)
                if session.value("select bool_or(is_suspect(name)) from seen_names"):
                    raise ReadAgain
            return table.tally

    with _workspace(session, options) as scratch:
        source = find_one_input(data, scratch)
        return _on_either_pass(stage, Reader(session, options, scratch))


@contextmanager
def opened_table(session: Session, data: Data, options: ReadOptions) -> Iterator[Table]:
    """Any one table as the text view `input_rows`, for the length of a transaction."""
    with _workspace(session, options) as scratch:
        source = find_one_input(data, scratch)
        reader = Reader(session, options, scratch, careful=True)
        with session.transaction(), reader.explaining(source):
            table = reader.open_only_table(source)
            session.run("ingest/tables/input_rows")
            yield table


@dataclass
class _Load:
    batch: Batch
    sources: list[Input]
    scratch: Path

    def __post_init__(self) -> None:
        self.groups = joining.like_groups(
            self.batch.session, self.sources, self.batch.options
        )
        self.careful_from = len(self.groups)

    def attempt(self, advance: Advance) -> tuple[list[Tally], list[str]]:
        """Each input's tally, and the names of a folder's files that are no data."""
        batch, position, done = self.batch, 0, 0
        self.passed_over: list[str] = []
        self.refusals: list[NotData] = []
        batch.begin(self.sources)
        try:
            for position, group in enumerate(self.groups):
                self._read(group, careful=position >= self.careful_from)
                advance(len(group))
                done += len(group)
            if batch.is_empty():
                self._refuse_or_note_nothing()
            else:
                batch.finish()
        except joining.ReadSeparately:
            self.groups[position : position + 1] = joining.smaller_groups(group)
            self.careful_from = min(self.careful_from, position)
            advance(-done)
            raise ReadAgain from None
        except ReadAgain as again:
            start = 0 if isinstance(again, SuspectName) else position
            assert start < self.careful_from, "the careful pass has no second try"
            self.careful_from = start
            advance(-done)
            raise
        return batch.tallies, self.passed_over

    def _refuse_or_note_nothing(self) -> None:
        """Empty files are no failure for a database with data: a quiet night."""
        session = self.batch.session
        others = ", nor has any other file" if len(self.sources) > 1 else ""
        empty = f"{self.sources[0].name} has no rows to load{others}."
        refusal = next(iter(self.refusals), DyncentError(empty))
        is_quiet = all(isinstance(each, Empty) for each in self.refusals)
        if not (is_quiet and session.value("select exists (from edges)")):
            raise refusal
        session.note(str(refusal))

    def _read(self, group: list[Input], careful: bool) -> None:
        batch, source = self.batch, group[0]
        reader = Reader(batch.session, batch.options, self.scratch, careful)
        if len(group) > 1:
            if not self._read_joined(group, reader):
                for part in joining.smaller_groups(group):
                    self._read(part, careful)
        elif source.is_plainly_no_data:
            self.passed_over.append(source.name)
        else:
            try:
                reader.load(source, batch)
            except NotData as refusal:
                if not (source.in_folder or isinstance(refusal, Empty)):
                    raise
                self.passed_over.append(source.name)
                self.refusals.append(refusal)

    def _read_joined(self, group: list[Input], reader: Reader) -> bool:
        """Whether the files could be read as one. If not, nothing is left of it."""
        strict = replace(reader, options=replace(reader.options, skip_bad_rows=False))
        try:
            with joining.joined(self.batch.session, group, self.scratch) as source:
                try:
                    strict.load(source, self.batch)
                except joining.NeedsLines:
                    replace(strict, careful=True).load(source, self.batch)
        except (joining.ReadSeparately, DyncentError):
            if self.batch.is_storing:
                raise
            try:
                self.batch.session.execute("select 1")
            except duckdb.Error:
                raise joining.ReadSeparately from None  # the transaction is lost
            return False
        return True


@contextmanager
def _workspace(session: Session, options: ReadOptions) -> Iterator[Path]:
    """A scratch folder and the readers' macros, for the length of a load."""
    try:
        "".encode(options.encoding or "utf-8")
    except LookupError:
        raise DyncentError(
            f'There is no encoding "{options.encoding}". Common ones are utf-8, '
            "cp1252, latin-1 and utf-16."
        ) from None
    session.run("ingest/names")
    session.run("ingest/times/with_clock")
    try:
        with TemporaryDirectory(prefix="dyncent-") as scratch:
            yield Path(scratch)
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EFBIG, errno.EDQUOT):
            raise DyncentError(
                "The disk that holds temporary files is full. Nothing was loaded.\n"
                "Free some space, or set TMPDIR to a folder on another disk."
            ) from error
        raise DyncentError(f"{error}. Nothing was loaded.") from error
    finally:
        with suppress(duckdb.Error):  # not to hide the error that ended the load
            session.run("ingest/clean_up")
            session.connection.unregister("input_frame")
