"""Opening a database file: creating it, recognising it and refreshing it."""

import os
import re
import shutil
import zlib
from contextlib import ExitStack, closing, suppress
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import duckdb
from platformdirs import user_cache_path

from dyncent_sql.errors import DyncentError, Locked
from dyncent_sql.schema.install import FORMAT_VERSION, install
from dyncent_sql.settings import show_local_times
from dyncent_sql.store import sources
from dyncent_sql.store.resources import budget
from dyncent_sql.store.session import Reporter, Session
from dyncent_sql.store.writing import exclusively, replacing


def open_session(
    path: str | os.PathLike[str] | None,
    *,
    create: bool = False,
    read_only: bool = False,
    memory_limit: str | None = None,
    threads: int | None = None,
    reporter: Reporter | None = None,
) -> Session:
    """Open a dyncent database; with no path, a new one in memory."""
    file = None if path in (None, ":memory:") else Path(str(path)).expanduser()
    connection, is_made = (
        (_connect(None), False) if file is None else _open(file, create, read_only)
    )
    try:
        resources = budget(connection, memory_limit, threads)
        session = Session(
            connection, file, read_only, resources, reporter or Reporter(), is_made
        )
        if file is None:
            install(session)
        else:
            _refresh(session)
            moved = session.run("schema/displaced").fetchall()
            session.displaced = frozenset(name for (name,) in moved)
        show_local_times(session)
    except BaseException:
        connection.close()
        raise
    return session


def upgraded_copy(session: Session, stack: ExitStack) -> Session:
    """A stand-in for an outdated session, which lasts until the stack is closed."""
    file = Path(str(session.path))
    advice = f"Where it can be written to, `dyncent compute {file}` upgrades it."
    try:
        copy = Path(stack.enter_context(TemporaryDirectory())) / file.name
        for part in filter(Path.exists, [file, Path(f"{file}.wal")]):
            # Closing a file releases every lock that this process has on it.
            original = stack.enter_context(part.open("rb"))
            with copy.with_name(part.name).open("wb") as written:
                shutil.copyfileobj(original, written)
    except OSError as error:
        raise DyncentError(
            f"{file} is from another release, and a temporary copy of it cannot be "
            f"made: {error.strerror}.\n{advice}"
        ) from error
    session.note(
        f"{file} is from another release and is open read-only, so results are worked "
        f"out in a temporary copy.\n{advice}"
    )
    memory, threads = f"{session.resources.memory / 1e6}MB", session.resources.threads
    opened = open_session(copy, memory_limit=memory, threads=threads)
    stack.callback(opened.close)
    return replace(opened, path=file, reporter=session.reporter, is_copy=True)


def discard_if_empty(session: Session) -> None:
    """Remove a file that this session made, while its lock keeps others out."""
    with suppress(duckdb.Error, OSError):  # not knowing, keep the file
        if (
            session.path
            and session.made_file
            and not session.value("select exists (from nodes)")
        ):
            # Closing must not touch a log that the next file of this name has.
            session.execute("checkpoint; pragma disable_checkpoint_on_shutdown")
            session.path.unlink()


def _is_new(file: Path) -> bool:
    return not file.exists() or (file.is_file() and file.stat().st_size == 0)


def _open(
    file: Path, create: bool, read_only: bool
) -> tuple[duckdb.DuckDBPyConnection, bool]:
    """A connection to the file, and whether this call made the file."""
    if file.name.lower().partition(".")[0] == "internal":
        raise DyncentError(f'{file}: "internal" is the name of a schema. Use another.')
    try:
        if create and _is_new(file):
            with exclusively(file):
                if _is_new(file):
                    is_made = not file.exists()
                    create_empty(file)
                    return _connect(file), is_made
        if _is_new(file):
            raise DyncentError(
                f"{file}: there is no such database.\n"
                "Make one with `dyncent run FILE` or `dyncent load DB FILE`."
            )
        with file.open("rb") as opened:
            if opened.read(12)[8:] != b"DUCK":
                raise _not_ours(file)
            seen = os.fstat(opened.fileno())
        connection = _connect(file, read_only)
        if not (file.exists() and os.path.samestat(seen, file.stat())):
            connection.close()
            raise Locked(f"{file} was removed just now. Run the command again.")
        return connection, False
    except OSError as error:
        raise DyncentError(f"{file}: {error.strerror}.") from error


def create_empty(file: Path, displaced: frozenset[str] = frozenset()) -> None:
    """Copy an empty database from the cache: binding every view takes a second."""
    moved = zlib.crc32(" ".join(sorted(displaced)).encode())
    key = f"{sources.digest()}-{duckdb.__version__}-{moved}"
    template = user_cache_path("dyncent") / f"empty-{key}.zlib"
    with replacing(file) as draft:
        try:  # zlib's checksum tells a damaged template
            draft.write_bytes(zlib.decompress(template.read_bytes()))
        except (OSError, zlib.error):
            draft.unlink(missing_ok=True)
            with closing(Session(_connect(draft), displaced=displaced)) as session:
                install(session)
            # With no room for a cache, the next database is built again.
            with suppress(DyncentError), replacing(template) as copy:
                copy.write_bytes(zlib.compress(draft.read_bytes()))
        # A log left by a killed run on a file since deleted belongs to that file.
        file.with_name(file.name + ".wal").unlink(missing_ok=True)


def _connect(file: Path | None, read_only: bool = False) -> duckdb.DuckDBPyConnection:
    try:
        name = ":memory:" if file is None else str(file.absolute())
        connection = duckdb.connect(name, read_only=read_only)
    except duckdb.Error as error:
        if "lock" not in str(error).lower() and "already open" not in str(error):
            raise DyncentError(f"{file} cannot be opened: {error}") from error
        holder = re.search(r"PID \d+", str(error))
        raise Locked(
            f"{file} is open in another program"
            f"{f' ({holder[0]})' if holder else ''}, such as a duckdb shell.\n"
            "Close it there (.quit) and run the command again. Any number of "
            "programs can read at once if each opens it read-only (duckdb -readonly)."
        ) from error
    connection.execute(
        "set enable_progress_bar = false; set autoinstall_known_extensions = false"
    )
    # Grouping events before a join as well as after it shrinks nothing here, since
    # most pairs occur once, and makes slicing half as slow again.
    connection.execute("set disabled_optimizers = 'partial_aggregate_pushdown'")
    # Each batch of scores ends in a short row group. Merging them all would write
    # the table a second time.
    connection.execute("set max_vacuum_tasks = 4")
    return connection


def _refresh(session: Session) -> None:
    try:
        [(version, digest, guarded)] = session.run("schema/read_format").fetchall()
    except duckdb.CatalogException:
        raise _not_ours(session.path) from None
    if version > FORMAT_VERSION:
        raise DyncentError(
            f"{session.path} is in format {version}, and this dyncent reads up to "
            f"format {FORMAT_VERSION}.\nUpgrade dyncent. The file was not changed."
        )
    if digest == sources.digest() and guarded:
        return
    if session.read_only:
        session.outdated = True
    else:
        # DuckDB cannot replay these definitions from its log, so a process that ended
        # without closing the file would leave one that nothing opens.
        session.execute("set checkpoint_threshold = '1B'")
        try:
            install(session)
        finally:
            session.execute("reset checkpoint_threshold")


def _not_ours(file: Path | None) -> DyncentError:
    return DyncentError(
        f"{file} exists and is not a dyncent database, so it was left alone.\n"
        "Name another file for the database."
    )
