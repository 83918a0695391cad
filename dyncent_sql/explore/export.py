"""Writing graphs and rows to files that other programs read."""

import os
from pathlib import Path
from typing import Any

from dyncent_sql.choices import Names
from dyncent_sql.errors import DyncentError, unknown
from dyncent_sql.explore import tables
from dyncent_sql.explore.gexf import gexf
from dyncent_sql.explore.graphml import graphml
from dyncent_sql.explore.network import Network, Time, exporting, network_of
from dyncent_sql.store.session import Session
from dyncent_sql.store.writing import replacing

_GRAPH_FORMATS = {"gexf": gexf, "graphml": graphml}
_TABLE_FORMATS = {"csv": tables.write_csv, "parquet": tables.write_parquet}
_MANY_NODES = 100_000


def export(
    session: Session,
    out: str | os.PathLike[str],
    *,
    format: str | None = None,
    measures: Names = None,
    at: Time = None,
    top: int | None = None,
    relation: str | None = None,
    query: str | None = None,
    overwrite: bool = False,
    **settings: Any,
) -> Path:
    """Write one file, in the format that its name ends with unless one is given."""
    file = Path(out).expanduser()
    kind = _format_of(file, format)
    _check_destination(session, file, overwrite)
    if top is not None and top < 1:
        raise DyncentError(f'--top cannot be "{top}": give a whole number from 1.')
    if kind in _TABLE_FORMATS:
        with exporting(session, settings) as own:
            rows = tables.chosen_rows(own, relation, query, measures, at, top)
            with replacing(file) as draft, session.progress("Exporting"):
                _TABLE_FORMATS[kind](rows, draft)
        return file
    if relation or query:
        raise DyncentError("--relation and --query are for CSV and Parquet files.")
    every_interval = kind == "gexf" and at is None
    with (
        exporting(session, settings) as own,
        network_of(own, measures, at, top, every_interval) as network,
        replacing(file) as draft,
        draft.open("w", encoding="utf-8") as opened,
        session.progress("Exporting"),
    ):
        opened.writelines(_GRAPH_FORMATS[kind](network))
    _describe(network, every_interval)
    return file


def _format_of(file: Path, given: str | None) -> str:
    known = [*_GRAPH_FORMATS, *_TABLE_FORMATS]
    kind = (given or file.name.removesuffix(".gz").rpartition(".")[2]).lower()
    if kind not in known:
        error = unknown("export format", kind, known)
        raise DyncentError(f"{error}\nEnd the file's name with one, or pass --format.")
    if file.suffix == ".gz" and kind != "csv":
        raise DyncentError(f"{file}: only a CSV file can be compressed. Drop the .gz.")
    return kind


def _check_destination(session: Session, file: Path, overwrite: bool) -> None:
    """Exports get edited by hand, so even an earlier one is not ours to replace."""
    if not file.exists():
        return
    if not file.is_file() or (session.path and file.samefile(session.path)):
        raise DyncentError(f"{file} cannot be replaced by an export. Name a new file.")
    if not overwrite:
        raise DyncentError(
            f"{file} exists, so it was left alone.\n"
            "Name another file, or pass --overwrite to replace it."
        )


def _describe(network: Network, every_interval: bool) -> None:
    note = network.session.note
    if not network.size:
        note("That interval has no edges, so the graph is empty.")
    elif not every_interval:
        [(start, _)] = network.spans.values()
        note(f"The graph is that of the interval from {start:%Y-%m-%d %H:%M}.")
    if network.size > _MANY_NODES:
        note(f"It has {network.size:,} nodes; --top 100 keeps only the central ones.")
