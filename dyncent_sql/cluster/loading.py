"""Loading on a cluster: all or nothing, and no event passes through this process."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Any

from dyncent_sql import settings
from dyncent_sql.cache.ensure import ensure, is_stored
from dyncent_sql.cluster import catalog, counting, partitions
from dyncent_sql.cluster.catalog import PIECES
from dyncent_sql.cluster.partitions import partition
from dyncent_sql.cluster.pieces import (
    COMPARE,
    READ,
    SIGHTINGS,
    SUM_UP,
    UPGRADE,
    open_pieces,
)
from dyncent_sql.cluster.workers import Cluster
from dyncent_sql.errors import DyncentError
from dyncent_sql.ingest.inputs import Data, Input, find_inputs
from dyncent_sql.ingest.options import ReadOptions, Tally
from dyncent_sql.ingest.records import (
    History,
    Load,
    next_id,
    path_of,
    read_loads,
    reading_of,
    write_loads,
)
from dyncent_sql.ingest.summary import require_use, waiting_words
from dyncent_sql.schema.install import FORMAT_VERSION, install
from dyncent_sql.settings import show_local_times
from dyncent_sql.store.session import Session
from dyncent_sql.store.shared import is_shared


def find_files(
    session: Session, inputs: Sequence[Data], query: str | None
) -> list[Input]:
    """The inputs, once it is clear that a cluster can add them to this database."""
    is_new = not is_shared(session, "edges")
    if is_new and session.value("select exists (from nodes)"):
        raise DyncentError(
            "This database was loaded on one machine, and workers cannot read it.\n"
            "Name a new one with --db, or leave out --cluster."
        )
    sources = [] if query else list(find_inputs(inputs, scratch=None))
    if query or not all(isinstance(each.content, Path) for each in sources):
        raise DyncentError(
            "Workers read files on shared storage, not a query or a DataFrame.\n"
            "Save the rows there as Parquet or CSV, and name that file."
        )
    if is_new and not sources:
        raise DyncentError("Name at least one file to load.")
    return sources


def load(
    cluster: Cluster,
    sources: list[Input],
    options: ReadOptions,
    changes: dict[str, Any],
) -> None:
    """Store the settings, add the files, and count each interval's events."""
    session = cluster.session
    try:
        with session.transaction():
            settings.store(session, changes)
            _upgrade(cluster)
            tallies, passed_over = _read(cluster, sources, options)
            partition(cluster)
            if tallies or not is_stored(session, "event_counts"):
                _count(cluster, tallies, passed_over)
                partition(cluster)  # again, if the interval has only now been chosen
        if cluster.waiting:
            session.note(waiting_words(cluster.waiting))
        if tallies and cluster.repeats:
            session.note(
                f"Each file was counted on its own. Of all the files' rows, "
                f"{cluster.repeats:,} repeat another file's and are stored once."
            )
    finally:
        show_local_times(session)


def unload(cluster: Cluster, loads: list[Load]) -> None:
    """Take loads back, and make the partitions again from the others' pieces."""
    session = cluster.session
    with session.transaction():
        gone = {load.load_id for load in loads}
        if gone >= {load.load_id for load in read_loads(session)}:
            _record(session, [], gone)
            catalog.forget(session, catalog.shared_tables(session))
            install(session)  # its tables are its own again, and need their triggers
            return
        _upgrade(cluster)
        _record(session, [], gone)
        partition(cluster)
        _count(cluster, [], [])
        partition(cluster)


def _upgrade(cluster: Cluster) -> None:
    """Give the one load of a database from format 1 a piece."""
    session = cluster.session
    for load in read_loads(session):
        if load.piece is None:
            tables = ("nodes", "edges", "tweets", SIGHTINGS)
            held = {table: catalog.folders_of(session, table) for table in tables}
            held["internal.handle_uses"] = catalog.folders_of(session, PIECES)
            [done] = cluster.map(UPGRADE, None, [(load, held)])
            write_loads(session, [replace(load, piece=str(done.folder))], ())
            catalog.register(session, PIECES, "", [done.folder])


def _read(
    cluster: Cluster, sources: list[Input], options: ReadOptions
) -> tuple[list[Tally], list[str]]:
    """Add pieces for the files. Returns the new ones' tallies, and what is no data."""
    session = cluster.session
    known = catalog.folders_of(session, PIECES)
    with cluster.drafting() as scratch:
        wanted, passed_over = _to_read(cluster, sources, options, scratch)
        pieces = cluster.run(READ, wanted) if wanted else []
    earlier = read_loads(session)
    numbers = count(next_id(earlier))
    inputs, refusals, references = [], [], 0
    for done in pieces:
        source = wanted[done.folder][0]
        if refusal := done.result["refusal"]:
            if not source.in_folder:
                raise DyncentError(refusal)
            passed_over.append(source.name)
            refusals.append(refusal)
        elif done.folder not in known or options.replace:
            references += done.result["references"]
            for own, tally in zip(
                done.result["loads"], done.result["tallies"], strict=True
            ):
                own |= {"load_id": next(numbers), "piece": str(done.folder)}
                own["path"] = path_of(source)  # workers have other working folders
                inputs.append((Load(**own), Tally(**tally)))
    tallies = [tally for _, tally in inputs]
    if repeated := len(wanted.keys() & set(known)):
        session.note(f"Files that were loaded before: {repeated:,}.")
    elif sources and not known and not any(tally.rows for tally in tallies):
        raise DyncentError((*refusals, f"{sources[0].name} has no rows to load.")[0])
    if inputs:
        _add(cluster, History(earlier, options), inputs)
        if any(tally.rows for tally in tallies):
            require_use(session, inputs, references)
    return tallies, passed_over


def _to_read(
    cluster: Cluster, sources: list[Input], options: ReadOptions, scratch: Path
) -> tuple[dict[Path, tuple], list[str]]:
    """Each piece's task, and what is no data. Archives are unpacked into `scratch`."""
    reading = (reading_of(cluster.session, options), options.skip_bad_rows)
    wanted, passed_over = {}, []
    for named in sources:
        file = Path(str(named.content)).resolve()
        if file.is_relative_to(cluster.root):
            continue
        facts = file.stat()
        for source in find_inputs([replace(named, content=file)], scratch):
            if source.is_plainly_no_data:
                passed_over.append(source.name)
                continue
            member = source.name.removeprefix(named.name)
            basis = (f"{file}{member}", facts.st_size, facts.st_mtime_ns, reading)
            folder = cluster.folder_of(READ, FORMAT_VERSION, basis) / "piece"
            wanted[folder] = (source, options)
    for unpacked in scratch.iterdir():
        unpacked.chmod(scratch.stat().st_mode)
    return wanted, passed_over


def _add(cluster: Cluster, history: History, inputs: list[tuple[Load, Tally]]) -> None:
    change = history.meet(inputs)
    if change.versions:
        [done] = cluster.map(COMPARE, None, [(change.versions,)])
        history.judge(change, dict(done.result))
    change.renumber()
    _record(cluster.session, [load for load, _ in inputs], set(change.gone))


def _record(session: Session, loads: list[Load], gone: set[int]) -> None:
    """Change the records of loads, their rejected rows and the pieces in use."""
    write_loads(session, loads, gone)
    session.run("ingest/loads/begin")
    session.execute("insert into leaving_loads select unnest(?), false", [list(gone)])
    if loads:
        open_pieces(session, loads, ("piece_rejects",))
        session.run("cluster/read/keep_rejects")
    session.run("ingest/loads/rejects")
    session.run("ingest/loads/clean_up")
    pieces = dict.fromkeys(Path(str(load.piece)) for load in read_loads(session))
    catalog.register(session, PIECES, "", pieces)


def _count(cluster: Cluster, tallies: list[Tally], passed_over: list[str]) -> None:
    session = cluster.session
    # The last task would count few events itself, sooner than they can be shared out.
    if session.value("select count(*) from edges") > partitions.TASK_EVENTS:
        ensure(session, "event_counts")
    cluster.map(SUM_UP, counting.basis_of(session), [(tallies, passed_over)])
