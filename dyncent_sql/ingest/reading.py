"""Recognises an input by its content, and hands it to its reader."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import duckdb

from dyncent_sql.errors import DyncentError
from dyncent_sql.ingest import files, posts
from dyncent_sql.ingest.batch import Batch
from dyncent_sql.ingest.inputs import Input
from dyncent_sql.ingest.joining import Joined
from dyncent_sql.ingest.options import ReadOptions, Tally
from dyncent_sql.ingest.other_formats import refuse_other_formats
from dyncent_sql.ingest.rejects import ReadAgain
from dyncent_sql.ingest.tables import json_records, typed
from dyncent_sql.ingest.tables.columns import find_roles, post_format
from dyncent_sql.ingest.tables.delimited import open_delimited
from dyncent_sql.ingest.tables.edge_list import is_bipartite, stage_edges
from dyncent_sql.ingest.tables.table import Table
from dyncent_sql.store.session import Session

_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


@dataclass(frozen=True)
class Reader:
    """One pass over inputs: the quick one, or the careful one after ReadAgain."""

    session: Session
    options: ReadOptions
    scratch: Path
    careful: bool = False

    def load(self, source: Input, batch: Batch) -> list[Tally]:
        """Add an input to the batch: one tally, or one for each sheet."""
        with self.explaining(source):
            openers = self._tables(source)
            if not openers and isinstance(path := source.content, Path):
                tally = posts.load_json(
                    self.session,
                    path,
                    source.name,
                    self.options,
                    isinstance(source, Joined),
                )
                batch.add_posts(source, tally)
                return [tally]
            tallies, refusals = [], []
            for open_table in openers:
                try:
                    tallies.append(self._stage(open_table(), source, batch))
                except files.NotData as refusal:
                    refusals.append(refusal)
            if not tallies:
                raise refusals[0]
            tallies[-1].understood += [
                f"passed over {str(refusal).partition('. Nothing')[0]}"
                for refusal in refusals
            ]
            return tallies

    def open_only_table(self, source: Input) -> Table:
        """Define `input_table` on an input that must hold a single table."""
        openers = self._tables(source)
        if len(openers) != 1:
            raise DyncentError(f"{source.name} is not a single table.")
        return openers[0]()

    def _tables(self, source: Input) -> list[Callable[[], Table]]:
        """A function to open each table in the input; none for posts in JSON."""
        session, name, path = self.session, source.name, source.content
        if isinstance(path, str):
            return [partial(typed.open_query, session, path, self.careful)]
        if not isinstance(path, Path):
            return [partial(typed.open_frame, session, path, self.careful)]
        files.check_zstd(path)
        with files.open_bytes(path) as file:
            start = file.read(4096)
        if start.startswith(files.PARQUET_MAGIC):
            return [partial(typed.open_parquet, session, path, name, self.careful)]
        if start.startswith(_WORKBOOKS):
            from dyncent_sql.ingest.tables.excel import sheet_openers

            return sheet_openers(session, path, name, self.options, self.scratch)
        refuse_other_formats(start, name)
        where = (session, path, name, self.options, self.scratch)
        if not json_records.is_json(start):
            return [partial(open_delimited, *where, self.careful)]
        if json_records.is_table(path, self.options):
            return [partial(json_records.open_records, *where)]
        return []

    @contextmanager
    def explaining(self, source: Input) -> Iterator[None]:
        """Turn a reader's failure into the careful pass, or into a message."""
        try:
            yield
        except files.damage() as error:
            raise files.damaged(source.name, error) from error
        except (
            duckdb.InvalidInputException,
            duckdb.ConversionException,
            duckdb.IOException,
            duckdb.NotImplementedException,
        ) as error:
            if not self.careful:
                raise ReadAgain from error
            cause = str(error).partition("\n")[0]
            raise DyncentError(
                f"{source.name} cannot be read. Nothing was loaded.\n{cause}"
            ) from error

    def _stage(self, table: Table, source: Input, batch: Batch) -> Tally:
        format = post_format(table, self.options.columns)
        if format is None:
            return self._stage_edges(table, source, batch)
        if isinstance(source, Joined):
            source.check_posts(table)
        self.session.run("ingest/tables/input_rows")
        found = table.tally
        tally = posts.load_table(self.session, format, found.name, self.options)
        tally.understood += found.understood
        tally.rejected += found.rejected
        tally.not_an_interaction += found.not_an_interaction
        batch.add_posts(source, tally)
        return tally

    def _stage_edges(self, table: Table, source: Input, batch: Batch) -> Tally:
        session, tally = self.session, table.tally
        roles = find_roles(table, self.options.columns)
        if isinstance(source, Joined):
            source.check_edges(table, roles)
        stage_edges(session, table, roles, self.options)
        if bipartite := is_bipartite(table, roles, self.options):
            tally.understood.append("bipartite: no source is the same node as a target")
        batch.add_edges(source, table, bipartite)
        return tally
