"""Who is central in a changing network, who will be next, and how far to trust that."""

import os
from typing import TYPE_CHECKING

from dyncent_sql.errors import DyncentError

if TYPE_CHECKING:
    from dyncent_sql.database import Database

__all__ = ["DyncentError", "connect"]


def connect(
    path: str | os.PathLike[str] | None = None,
    *,
    read_only: bool = False,
    memory_limit: str | None = None,
    threads: int | None = None,
) -> "Database":
    """Open a database, creating it if need be. With no path it lives in memory."""
    from dyncent_sql.database import Database
    from dyncent_sql.schema.opening import open_session

    return Database(
        open_session(
            path,
            create=not read_only,
            read_only=read_only,
            memory_limit=memory_limit,
            threads=threads,
        )
    )
