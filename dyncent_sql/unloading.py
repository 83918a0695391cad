"""Taking loads back."""

import os
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from dyncent_sql.errors import DyncentError
from dyncent_sql.ingest.records import Load, read_loads
from dyncent_sql.ingest.storing import take_back
from dyncent_sql.ingest.summary import summarise_unload
from dyncent_sql.schema.changing import changing
from dyncent_sql.store.session import Session
from dyncent_sql.store.shared import is_shared

Named = int | str | os.PathLike[str]


def unload(session: Session, named: Sequence[Named], cluster: str | None) -> None:
    """Leave what the other loads would have given: all or nothing."""
    loads = find_loads(session, named)
    before = session.value("select count(*) from edges")
    if not is_shared(session, "edges"):
        with changing(session, {}):
            take_back(session, loads)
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
    by_place: dict[Path, list[Load]] = defaultdict(list)
    for load in loads:
        for place in [file := Path(load.path), *file.parents] if load.path else []:
            by_place[place].append(load)
    numbered = {str(load.load_id): load for load in loads}
    found: list[Load] = []
    for each in named:
        path = Path(text := str(each)).expanduser()
        if text in numbered and not isinstance(each, os.PathLike):
            found.append(numbered[text])
        else:
            places = [path.parent.resolve() / path.name, path.resolve()] if text else []
            inside = next(filter(None, map(by_place.get, places)), None)
            found += inside or _called(session, loads, text)
    return [*{load.load_id: load for load in found}.values()]


def _called(session: Session, loads: list[Load], text: str) -> list[Load]:
    """The loads of the one input that has this name, wherever it was."""
    found = [load for load in loads if text in (load.file, Path(load.path or "?").name)]
    if not found:
        raise DyncentError(
            f'There is no load "{text}". Nothing was changed.\n'
            + session.own("The view `loads` lists them: dyncent sql DB 'from loads'")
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
