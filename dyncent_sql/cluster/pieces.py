"""The tasks that turn input files into events on common keys, each stored once.

A piece is the record of one file's load, with node keys of its own. The scripts
that store a load on one machine make the nodes and events of the pieces too.
"""

from dataclasses import asdict
from pathlib import Path
from typing import Any
from uuid import uuid4

from dyncent_sql.cache.ledger import bulk_insert
from dyncent_sql.cluster import parquet
from dyncent_sql.cluster.tasks import Step
from dyncent_sql.errors import DyncentError
from dyncent_sql.graph import slicing
from dyncent_sql.ingest.batch import PartialBatch
from dyncent_sql.ingest.edge_store import find_overlaps
from dyncent_sql.ingest.files import NotData
from dyncent_sql.ingest.inputs import Input
from dyncent_sql.ingest.load import store_input
from dyncent_sql.ingest.options import ReadOptions, Tally
from dyncent_sql.ingest.posts.store import define
from dyncent_sql.ingest.records import Load, read_loads, write_loads
from dyncent_sql.ingest.summary import summarise
from dyncent_sql.schema.changing import change_settings
from dyncent_sql.settings import read as read_settings
from dyncent_sql.store.by_hand import by_loads
from dyncent_sql.store.session import Session

SIGHTINGS = "internal.sightings"
FACTS = ("internal.profiles", "internal.platform_counts", "internal.local_ids")
_IN_TIME_ORDER = ("piece_rows", "piece_copies")
_TABLES = (
    *_IN_TIME_ORDER,
    "piece_names",
    "piece_sightings",
    "piece_rejects",
    "piece_minutes",
)
_RULINGS = ("internal.listed_names", "internal.overlapping_loads")
_ALL_TIME = {"since": -(4 * 10**18), "until": 4 * 10**18}


def open_pieces(
    session: Session, loads: list[Load], tables: tuple[str, ...] = _TABLES
) -> list[str]:
    """Show these recorded loads' rows as temp views. Returns their pieces."""
    pieces = list(dict.fromkeys(str(load.piece) for load in loads))
    session.run("cluster/read/open", pieces=pieces)
    for table in tables:
        parquet.peek(session, f"all_{table}", table, map(Path, pieces))
        session.execute(
            f"create or replace temp view {table} as select * exclude (part, sheet) "
            f"from all_{table} join piece_loads using (part, sheet)"
        )
    return pieces


def _enter(session: Session, loads: list[Load]) -> None:
    """Make the scratch database look as if it had these loads on record."""
    write_loads(session, loads, ())
    open_pieces(session, loads)
    session.run("cluster/read/show_copies")


def _read(
    session: Session, folder: Path, source: Input, options: ReadOptions
) -> dict[str, Any]:
    if not Path(str(source.content)).is_file():
        raise DyncentError(
            f"A worker cannot see {source.content}. Nothing was loaded.\n"
            "Put the files on storage that every machine mounts at the same path."
        )
    batch = PartialBatch(session, options)
    try:
        tallies, refusal = store_input(batch, source), None
    except NotData as error:
        tallies, refusal = [], str(error)
    return {
        "tallies": [asdict(tally) for tally in tallies],
        "loads": [asdict(load) for load in read_loads(session)],
        "references": batch.references,
        "refusal": refusal,
        "has_sides": _save_piece(session, folder),
    }


def _upgrade(
    session: Session, folder: Path, load: Load, held: dict[str, list[Path]]
) -> dict[str, Any]:
    """Make one piece of all that a database of format 1 holds."""
    for table, folders in held.items():
        view = f"old_{table.removeprefix('internal.')}"
        parquet.peek(session, view, table, folders)
    with session.transaction(), by_loads(session):
        write_loads(session, [load], ())
        session.run("cluster/read/format_1")
        session.run("schema/format_1/rows")
    return {"has_sides": _save_piece(session, folder)}


def _save_piece(session: Session, folder: Path) -> bool | None:
    [(has_sides,)] = session.run("cluster/read/describe").fetchall()
    for table in _TABLES:
        script = "save_by_time" if table in _IN_TIME_ORDER else "save"
        file = str(parquet.file_of(table, folder))
        session.run(f"cluster/{script}", table=table, file=file)
    for table in FACTS:
        if session.value(f"select exists (from {table})"):
            parquet.save(session, table, folder)
    return has_sides


def _compare(
    session: Session, folder: Path, versions: list[tuple[Load, Load]]
) -> list[tuple[int, int | None]]:
    """What the later version of each file lacks."""
    _enter(session, [load for pair in versions for load in pair])
    pairs = {
        "earlier": [old.load_id for old, _ in versions],
        "later": [new.load_id for _, new in versions],
    }
    session.run("cluster/name/compare", **pairs)
    return session.run("ingest/loads/lacking", **pairs).fetchall()


def _name(
    session: Session, folder: Path, loads: list[Load], share: int, shares: int
) -> str:
    """Give a share of the names and accounts their keys. Returns a mark of those."""
    _enter(session, loads)
    session.run("cluster/name/share", share=share, shares=shares)
    define(session, ["identity/describe"])
    session.run("cluster/name/trim")
    define(session, ["identity/add_nodes"])
    for is_export in (False, True):
        session.run("cluster/name/gather", is_export=is_export)
        session.run("ingest/store/name_nodes")
        session.run("ingest/store/list_names", is_export=is_export)
        session.run("cluster/name/node_keys", is_export=is_export)
    session.run("cluster/name/shared")
    for table in ("nodes", "listed_names", "node_keys", "handle_spans", "sightings"):
        parquet.save(session, f"shared_{table}", folder, table)
    pieces = sorted({Path(str(load.piece)) for load in loads})[share::shares]
    for table in FACTS:
        if having := [each for each in pieces if parquet.file_of(table, each).exists()]:
            parquet.add(session, table, having)
        parquet.save(session, table, folder)
    return uuid4().hex


def _link(
    session: Session, folder: Path, loads: list[Load], shares: list[Path]
) -> tuple[str, int]:
    """Decide what needs all shares at once: whom a listed name means, and which loads
    overlap. Returns a mark of the keys, and how many posts wait for their parents."""
    _enter(session, loads)
    parquet.peek(session, "node_keys", "node_keys", shares)
    parquet.add(session, "internal.listed_names", shares)
    if session.value("select exists (from internal.listed_names)"):
        for table in ("nodes", SIGHTINGS):
            parquet.add(session, table, shares)
        session.execute("create temp view changed_rows as from internal.listed_rows")
        session.run("ingest/store/mean_names")
    named = session.value("select max(node_id) from nodes")
    session.run("cluster/name/keyed", **_ALL_TIME)
    if any(load.is_export for load in loads):
        session.run("cluster/name/exported")
        session.run("ingest/store/show_names")
    session.execute("delete from nodes where node_id <= ?", [named])
    if session.value("select exists (from touched_times)"):
        session.run("ingest/store/hold", **_ALL_TIME)
        find_overlaps(session, [load.load_id for load in loads])
    for table in ("nodes", *_RULINGS):
        parquet.save(session, table, folder)
    return uuid4().hex, session.run("ingest/summary/waiting").fetchall()[0][0]


def _merge(
    session: Session,
    folder: Path,
    span: tuple[int, int],
    loads: list[Load],
    shares: list[Path],
    links: Path,
) -> int:
    """Store one partition. Returns how many rows it had in more than one file."""
    since, until = span
    with session.transaction(), by_loads(session), bulk_insert(session):
        session.run("ingest/loads/begin")
        session.execute("drop table changed_rows")
        _enter(session, loads)
        for table in ("node_keys", "handle_spans"):
            parquet.peek(session, table, table, shares)
        for table in _RULINGS:
            parquet.add(session, table, [links])
        session.run("cluster/name/keyed", since=since, until=until)
        repeats = _merge_lists(session, since, until)
        if copies := session.run("cluster/merge/pend_posts").fetchall()[0][0]:
            parquet.add(session, "nodes", shares)
            define(session, ["store/find_twins", "store/choose", "store/give"])
            session.execute(
                "create temp table known_posts as from chosen_posts limit 0"
            )
            session.run("ingest/posts/store/add")
            repeats += copies - session.value("select count(copy) from chosen_posts")
    for table in ("edges", "tweets"):
        file = str(parquet.file_of(table, folder))
        session.run("cluster/save_by_time", table=table, file=file)
    return repeats


def _merge_lists(session: Session, since: int, until: int) -> int:
    if session.value("select exists (from touched_times)"):
        session.run("ingest/store/hold", since=since, until=until)
        session.run("ingest/store/pair", changed=[])
        for script in ("store/give", "store/present", "loads/settle"):
            session.run(f"ingest/{script}")
    [(rows,)] = session.run("cluster/merge/add_rows").fetchall()
    return rows - session.value("select count(*) from edges")


def _sum_up(
    session: Session, folder: Path, tallies: list[Tally], passed_over: list[str]
) -> None:
    change_settings(session, {"kinds": read_settings(session)["kinds"]})
    slicing.require_events(session)
    if tallies or passed_over:
        session.note(summarise(session, tallies, passed_over))


READ = Step("read", "Reading files", _read, informed=False)
UPGRADE = Step("upgrade", "Converting the earlier loads", _upgrade, informed=False)
COMPARE = Step("versions", "Comparing changed files", _compare, informed=False)
NAME = Step("nodes", "Naming nodes", _name, informed=False)
LINK = Step("links", "Comparing the files", _link, informed=False)
MERGE = Step("events", "Partitioning events", _merge, informed=False)
SUM_UP = Step("summary", "Summing up", _sum_up)
