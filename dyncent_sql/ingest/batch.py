"""Collects what the readers stage, so that many inputs are stored at once."""

import json
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

from dyncent_sql.errors import DyncentError
from dyncent_sql.ingest import records
from dyncent_sql.ingest.inputs import Input
from dyncent_sql.ingest.joining import Joined, ReadSeparately
from dyncent_sql.ingest.options import ReadOptions, Tally
from dyncent_sql.ingest.posts.memory import held_memory
from dyncent_sql.ingest.records import History, Load
from dyncent_sql.ingest.storing import Arrivals, store, take_back
from dyncent_sql.ingest.summary import require_use
from dyncent_sql.ingest.tables.table import Table
from dyncent_sql.store.session import Session

_MOST_PENDING_ROWS = 1_000_000
_LARGE_FILE = 10_000_000


class Batch:
    """The inputs of one command, from `begin` to `finish`, in one transaction."""

    def __init__(self, session: Session, options: ReadOptions) -> None:
        if options.replace and options.add:
            raise DyncentError("Give --replace or --add, not both.")
        self.session, self.options = session, options
        self._digests: dict[Path, Future[str]] = {}

    def begin(self, sources: list[Input]) -> None:
        files = [each.content for each in sources if isinstance(each.content, Path)]
        pool = ThreadPoolExecutor(1)  # beside the reading
        for file in files:
            if file not in self._digests and file.stat().st_size > _LARGE_FILE:
                self._digests[file] = pool.submit(records.digest_of, file)
        pool.shutdown(wait=False)
        self._reading = records.reading_of(self.session, self.options)
        self.earlier = records.read_loads(self.session)
        self._next_id = records.next_id(self.earlier)
        self._stored: list[Arrivals] = []
        self._rows = 0
        self.tallies: list[Tally] = []
        self._change_sides(sources)
        self._start()

    def add_edges(self, source: Input, table: Table, bipartite: bool) -> None:
        """Take `staged_edges`."""
        session = self.session
        rows = session.value("select count(*) from staged_edges")
        sizes = [rows]
        if isinstance(source, Joined):
            sizes = [member.rows for member in source.members]
            if sum(sizes) != rows or table.tally.rows:
                raise ReadSeparately
        is_export = "tweet_id" in session.query("from staged_edges").columns
        pending = self.pending
        is_unlike = (pending.bipartite, pending.is_export) != (bipartite, is_export)
        if pending.lists and (is_unlike or pending.rows + rows > _MOST_PENDING_ROWS):
            session.execute("alter table staged_edges rename to next_edges")
            self.flush()
            self._start()
            session.execute("alter table next_edges rename to staged_edges")
            pending = self.pending
        inputs = self._register(source, table.tally, is_export)
        load_id = inputs[0][0].load_id
        if pending.lists or len(inputs) > 1:
            session.run("ingest/store/take", load_id=load_id, rows=sizes)
        else:  # the first is not copied, since it may be huge
            session.execute(
                "alter table staged_edges rename to pending_edges;"
                f"alter table pending_edges add load_id integer default {load_id}"
            )
        pending.bipartite, pending.is_export = bipartite, is_export
        pending.are_checked &= table.is_numbered
        pending.lists += inputs
        pending.rows += rows
        self._rows += rows

    def add_posts(self, source: Input, tally: Tally) -> None:
        """Take `staged_posts`."""
        members = source.members if isinstance(source, Joined) else ()
        if members and tally.rows:  # whose rows those were is not known
            raise ReadSeparately
        inputs = self._register(source, tally)
        session, load_id = self.session, inputs[0][0].load_id
        self._rows += session.value(
            "select count(*) - count(problem) from staged_posts"
        )
        if self.pending.posts or members:
            stops = [member.start + member.lines for member in members]
            with held_memory(session):
                session.run("ingest/posts/store/take", load_id=load_id, stops=stops)
        else:
            session.run("ingest/posts/store/take_first")
            session.execute(
                f"alter table pending_posts add load_id integer default {load_id}"
            )
        session.run("ingest/posts/store/clean_up")
        self.pending.posts += inputs

    def is_empty(self) -> bool:
        return not (self._rows or any(tally.rows for tally in self.tallies))

    def finish(self) -> None:
        """Store what is pending. Refuse a load that is of no use."""
        self.flush()
        inputs = [each for part in self._stored for each in part.inputs]
        require_use(self.session, inputs, self.references)

    @property
    def references(self) -> int:
        return sum(part.references for part in self._stored)

    def _start(self) -> None:
        self.pending, self.is_storing = Arrivals(), False
        self.session.run("ingest/loads/begin")

    def flush(self) -> None:
        """Store the pending inputs. Call `_start` before adding more."""
        self.is_storing = True
        fresh = {load.load_id for each in self._stored for load in each.loads}
        earlier = [load for load in self.earlier if load.load_id not in fresh]
        gone = store(self.session, self.pending, History(earlier, self.options))
        self.earlier = [load for load in earlier if load.load_id not in gone]
        self._stored.append(self.pending)

    def _register(
        self, source: Input, tally: Tally, is_export: bool = False
    ) -> list[tuple[Load, Tally]]:
        """A new load for the input, or for each of those that were joined."""
        named = [(source, tally)]
        if isinstance(source, Joined):
            first, *others = (member.source for member in source.members)
            named = [(first, tally)] + [
                (each, replace(tally, name=each.name, understood=tally.understood[:2]))
                for each in others
            ]
        inputs = []
        for each, own in named:
            sheet = own.name.removeprefix(each.name)
            path, digest = records.path_of(each), self._digest(each)
            load = Load(
                self._next_id, own.name, path, sheet, digest, self._reading, own.format
            )
            load.undirected, load.is_export = own.undirected, is_export
            inputs.append((load, own))
            self._next_id += 1
        if tally.rejected:
            script = "ingest/loads/take_rejects"
            self.session.run(script, load_id=load.load_id, file=tally.name)
        self.tallies += [own for _, own in inputs]
        return inputs

    def _digest(self, source: Input) -> str:
        if not isinstance(file := source.content, Path):
            headings = self.session.query("from input_table").columns
            [(digest,)] = self.session.run(
                "ingest/loads/digest", of=headings
            ).fetchall()
            return digest
        known = self._digests.get(file)
        return known.result() if known else records.digest_of(file)

    def _change_sides(self, sources: list[Input]) -> None:
        """First take back what is now read with other sides: no node can stay."""
        other = [
            load
            for load in self.earlier
            if load.reading
            and json.loads(load.reading)["bipartite"] != self.options.bipartite
        ]
        history = History(other, self.options)
        gone = {
            old.load_id: old
            for source in (sources if other else [])
            if isinstance(source.content, Path)
            for old in history.replaced_by(
                Load(0, "", records.path_of(source), "", self._digest(source), "", "")
            )
        }
        if gone:
            take_back(self.session, [*gone.values()])
            self.earlier = records.read_loads(self.session)


class PartialBatch(Batch):
    """Inputs that are kept even if they hold no event, since more are to come."""

    def finish(self) -> None:
        self.flush()
