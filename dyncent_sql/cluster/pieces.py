"""The tasks that turn input files into events on common keys, each stored once.

A piece is one file as an ordinary load stores it, with node keys of its own.
"""

from dataclasses import asdict
from pathlib import Path
from typing import Any
from uuid import uuid4

from dyncent_sql.cluster import parquet
from dyncent_sql.cluster.tasks import Step
from dyncent_sql.errors import DyncentError
from dyncent_sql.graph import slicing
from dyncent_sql.ingest.edge_store import add_keyed, bulk_insert
from dyncent_sql.ingest.files import NotData
from dyncent_sql.ingest.inputs import Input
from dyncent_sql.ingest.load import store_input
from dyncent_sql.ingest.options import ReadOptions, Tally
from dyncent_sql.ingest.summary import summarise
from dyncent_sql.settings import read as read_settings
from dyncent_sql.store.session import Session

SIGHTINGS, HANDLE_USES = "internal.sightings", "internal.handle_uses"


def _read(
    session: Session, folder: Path, source: Input, options: ReadOptions
) -> dict[str, Any]:
    if not Path(str(source.content)).is_file():
        raise DyncentError(
            f"A worker cannot see {source.content}. Nothing was loaded.\n"
            "Put the files on storage that every machine mounts at the same path."
        )
    try:
        tallies, refusal = store_input(session, source, options), None
    except NotData as error:
        tallies, refusal = [], str(error)
    [(sides, posts, is_mixed)] = session.run("cluster/read/describe").fetchall()
    if is_mixed:
        raise DyncentError(
            f"{source.name} holds both posts and an edge list of handles, which a "
            "cluster cannot tell apart. Nothing was loaded.\nSave each sheet as a file."
        )
    for table in ("edges", "tweets", HANDLE_USES):
        file = str(parquet.file_of(table, folder))
        session.run("cluster/save_by_time", table=table, file=file)
    for table in ("piece_minutes", "piece_posts"):
        parquet.save(session, table, folder)
    return {
        "tallies": [asdict(tally) for tally in tallies],
        "refusal": refusal,
        "has_sides": sides,
        "posts": posts,
    }


def _name(session: Session, folder: Path, pieces: list[Path]) -> str:
    """Returns a mark of this numbering: another run may number the nodes otherwise."""
    parquet.peek(session, "piece_nodes", "nodes", pieces)
    parquet.peek(session, "piece_sightings", SIGHTINGS, pieces)
    session.run("cluster/name/gather")
    session.run("ingest/posts/identity/name")
    session.run("ingest/store/name_nodes")
    session.run("ingest/store/name_handles")
    session.run("cluster/name/node_keys")
    parquet.save(session, "node_keys", folder)
    return uuid4().hex


def _sift(
    session: Session, folder: Path, pieces: list[Path], shard: int, shards: int
) -> int:
    """Returns how many copies of posts lose to another."""
    parquet.peek(session, "piece_posts", "piece_posts", pieces)
    session.run("cluster/outdone", shard=shard, shards=shards)
    parquet.save(session, "outdone", folder)
    return session.value("select count(*) from outdone")


def _merge(
    session: Session,
    folder: Path,
    span: tuple[int, int],
    pieces: dict[int, Path],
    names: Path,
    sifted: list[Path],
) -> int:
    """Store one partition. Returns how many rows of edge lists it had twice."""
    since, until = span
    parquet.peek(session, "node_keys", "node_keys", [names])
    if sifted:
        parquet.peek(session, "outdone", "outdone", sifted)
    else:
        session.run("cluster/merge/none_outdone")
    repeats = 0
    for part, piece in pieces.items():
        for table in ("edges", "tweets", HANDLE_USES):
            view = f"piece_{table.removeprefix('internal.')}"
            parquet.peek(session, view, table, [piece])
        session.run("cluster/merge/key", part=part, since=since, until=until)
        [(staged, first, last)] = session.run("ingest/store/span").fetchall()
        if staged:
            repeats += staged - add_keyed(session, first, last)
        if staged < session.value("select count(*) from rekeyed") or session.value(
            "select exists (from piece_tweets)"
        ):
            with bulk_insert(session):
                session.run("cluster/merge/add_posts", since=since, until=until)
    if session.value("select exists (from internal.handle_uses)"):
        parquet.peek(session, "every_node", "nodes", [names])
        parquet.peek(session, "every_sighting", SIGHTINGS, [names])
        session.run("cluster/merge/holders")
        if any(session.run("ingest/posts/identity/resolve").fetchall()[0]):
            session.run("ingest/posts/identity/move")
    for table in ("edges", "tweets"):
        file = str(parquet.file_of(table, folder))
        session.run("cluster/save_by_time", table=table, file=file)
    return repeats


def _count(
    session: Session, folder: Path, tallies: list[Tally], passed_over: list[str]
) -> None:
    slicing.change_settings(session, {"kinds": read_settings(session)["kinds"]})
    slicing.require_events(session)
    session.note(summarise(session, tallies, passed_over))


READ = Step(
    "read", "Reading files", _read, ("nodes", SIGHTINGS, "rejected_rows"), False
)
NAME = Step("nodes", "Naming nodes", _name, ("nodes", SIGHTINGS), False)
SIFT = Step("copies", "Finding repeated posts", _sift, informed=False)
MERGE = Step("events", "Partitioning events", _merge, informed=False)
COUNT = Step("counts", "Counting events", _count)
