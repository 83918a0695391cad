"""Taking loads back."""

import os
from collections.abc import Sequence
from pathlib import Path

from dyncent_sql.errors import DyncentError
from dyncent_sql.graph import slicing
from dyncent_sql.ingest.options import ReadOptions
from dyncent_sql.ingest.records import History, Load, read_loads
from dyncent_sql.ingest.storing import Arrivals, store
from dyncent_sql.ingest.summary import summarise_unload
from dyncent_sql.store.session import Session
from dyncent_sql.store.shared import is_shared

Named = int | str | os.PathLike[str]


def unload(session: Session, named: Sequence[Named], cluster: str | None) -> None:
    """Leave what the other loads would have given: all or nothing."""
    loads = find_loads(session, named)
    before = session.value("select count(*) from edges")
    if not is_shared(session, "edges"):
        with slicing.changing(session, {}):
            session.run("ingest/loads/begin")
            store(session, Arrivals(), History([], ReadOptions()), loads)
    elif cluster:
        from dyncent_sql.cluster import connecting, loading

        with connecting.connected(session, cluster, None) as workers:
            loading.unload(workers, loads)
    else:
        ids = " ".join(str(load.load_id) for load in loads)
        raise DyncentError(
            "This database was made with --cluster, whose workers must rewrite its "
            f"events.\nRun `dyncent unload {session.path} {ids} --cluster ADDRESS`; "
            "the address `local` starts workers here."
        )
    session.note(summarise_unload(session, loads, before))


def find_loads(session: Session, named: Sequence[Named]) -> list[Load]:
    """The loads that these numbers, files or folders stand for."""
    if not named:
        raise DyncentError("Name a load to take back. The view `loads` lists them.")
    loads = read_loads(session)
    found = {load.load_id: load for each in named for load in _matches(loads, each)}
    return list(found.values())


def _matches(loads: list[Load], named: Named) -> list[Load]:
    if isinstance(named, os.PathLike):
        text = os.fspath(named)
    elif (text := str(named)).isdecimal() and (
        numbered := [load for load in loads if load.load_id == int(text)]
    ):
        return numbered
    path = Path(text).expanduser()
    full = path.parent.resolve() / path.name
    if text and (
        inside := [
            load
            for load in loads
            if load.path
            and any(map(Path(load.path).is_relative_to, (full, path.resolve())))
        ]
    ):
        return inside
    found = [load for load in loads if text in (load.file, Path(load.path or "?").name)]
    if not found:
        raise DyncentError(
            f'There is no load "{text}". Nothing was changed.\n'
            "The view `loads` lists them: dyncent sql DB 'from loads'"
        )
    if len({load.path or load.load_id for load in found}) > 1:
        some = ", ".join(
            f"{each.load_id} ({each.path or each.file})" for each in found[:8]
        )
        raise DyncentError(
            f'"{text}" can mean {len(found):,} loads: {some}. Nothing was changed.\n'
            "Name those to take back by number."
        )
    return found
