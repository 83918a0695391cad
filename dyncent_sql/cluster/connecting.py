"""Reaching a Dask cluster, or starting one on this machine."""

import logging
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path
from typing import TYPE_CHECKING, Any

from dyncent_sql.cluster import catalog, results
from dyncent_sql.cluster.executor import execute
from dyncent_sql.cluster.workers import Cluster
from dyncent_sql.errors import DyncentError
from dyncent_sql.store.session import Session

if TYPE_CHECKING:
    from distributed import Client

CONNECT_SECONDS = 10
WORKER_SECONDS = 60


@contextmanager
def connected(session: Session, address: str, shared: Path | None) -> Iterator[Cluster]:
    """The cluster at a scheduler's address; for "local", one on this machine."""
    try:
        from distributed import Client
        from distributed.comm import resolve_address
        from distributed.utils import silence_logging_cmgr
    except ImportError:
        raise DyncentError(
            "--cluster needs Dask, which is not installed.\n"
            "Install it with: pip install 'dyncent-sql[cluster]'"
        ) from None
    session.begin_change()
    root, is_local = catalog.root_of(session, shared), address == "local"
    with ExitStack() as stack:
        stack.enter_context(silence_logging_cmgr(logging.CRITICAL))
        threads = session.resources.threads
        target = stack.enter_context(start_local(threads)) if is_local else address
        try:
            if not is_local:
                resolve_address(address)  # a Client that fails at this hangs on exit
            client = Client(target, timeout=CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            raise DyncentError(
                f"No Dask scheduler answers at {address} ({error}).\nGive the address "
                "that `dask scheduler` prints, such as tcp://HOST:8786, or local."
            ) from None
        stack.callback(client.close)
        _await_worker(client, session, address)
        _check_installed(client)
        # A view fetches events ahead before it finds that it has none to count.
        session.execute("set read_ahead_depth = 0")
        stack.callback(session.execute, "reset read_ahead_depth")
        cluster = Cluster(client, session, root, is_local)
        used_before = catalog.steps_in_use(session)
        results.forget_damaged(session)
        session.executor = partial(execute, cluster)
        stack.callback(setattr, session, "executor", None)
        yield cluster
        cluster.tidy(used_before)


def start_local(workers: int, memory_limit: str | None = None) -> Any:
    """A scheduler and worker processes that listen on loopback only."""
    from distributed import LocalCluster

    return LocalCluster(
        n_workers=workers,
        threads_per_worker=1,
        memory_limit=memory_limit,
        host="127.0.0.1",
        dashboard_address=None,
        # Its health check would take port 8787 even without a dashboard.
        scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},
        silence_logs=logging.CRITICAL,
    )


def _await_worker(client: "Client", session: Session, address: str) -> None:
    if client.nthreads():
        return
    session.note(f"Waiting up to {WORKER_SECONDS} seconds for a worker.")
    try:
        client.wait_for_workers(1, timeout=WORKER_SECONDS)
    except TimeoutError:
        raise DyncentError(
            f"The scheduler at {address} has no workers.\n"
            f"Start some with `dask worker {address}`."
        ) from None


def _check_installed(client: "Client") -> None:
    """Ask with a standard function: a worker dies of a task that it cannot import."""
    try:
        client.run_on_scheduler(version, "dyncent-sql")
        client.run(version, "dyncent-sql")
    except PackageNotFoundError:
        raise DyncentError(
            "The scheduler or a worker does not have dyncent.\n"
            "Install dyncent-sql[cluster] on every machine of the cluster."
        ) from None
