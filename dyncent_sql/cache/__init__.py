"""Derived results: declared once, stored when asked for, and never stale."""

from dyncent_sql.cache.ledger import (
    bulk_insert,
    clear,
    intervals_done,
    request,
    retire_all,
)

__all__ = ["bulk_insert", "clear", "intervals_done", "request", "retire_all"]
