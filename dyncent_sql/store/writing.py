"""Writing a file so that it appears whole or not at all."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from dyncent_sql.errors import DyncentError


@contextmanager
def replacing(file: Path) -> Iterator[Path]:
    """A draft to write, which takes the place of `file` if the body succeeds."""
    target = file.resolve()
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=target.parent, prefix=".dyncent-") as folder:
            draft = Path(folder) / target.name
            yield draft
            if target.exists():
                draft.chmod(target.stat().st_mode)
            draft.replace(target)
    except OSError as error:
        raise DyncentError(f"{file} cannot be written: {error.strerror}.") from error


@contextmanager
def exclusively(file: Path) -> Iterator[None]:
    """Let one process at a time make a file that does not exist yet."""
    from filelock import FileLock

    target = file.resolve()
    lock = target.with_name(f".{target.name}.lock")
    try:
        with FileLock(lock):
            yield
    finally:
        # Whoever locks it next, or a new one of its name, finds the file made.
        with suppress(OSError):
            lock.unlink()
