"""Unpacks zip and tar archives, and the compressions that DuckDB does not read.

No path in an archive is ever used as a path: each member is written under a
cleaned name into a numbered folder, and links and devices are left out.
"""

import bz2
import lzma
import re
import stat
import tarfile
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path, PurePosixPath
from tempfile import mkdtemp
from typing import IO, Any

from dyncent_sql.errors import DyncentError
from dyncent_sql.ingest import files

MOST_GROWTH = 1000
ALWAYS_ALLOWED = 100_000_000
MOST_DEPTH = 3

Members = Iterator[tuple[str, IO[bytes]]]
"""Each file's name in the archive, which is empty for a lone compressed file."""

_BLOCK = 1 << 20
_LEAST_SIZE = 4096  # what even an empty file takes on a disk
_DAMAGE = (OSError, lzma.LZMAError, tarfile.TarError, zipfile.BadZipFile)
_IN_A_WORKBOOK = {"[Content_Types].xml", "xl/workbook.xml", "mimetype"}


def is_packed(path: Path) -> bool:
    """Whether the file has to be unpacked before a reader can take it."""
    return _reader(path) is not None


class Unpacker:
    """Unpacks one archive, and those inside it, within one limit of size."""

    def __init__(
        self, archive: Path, scratch: Path, is_needed: Callable[[str], bool]
    ) -> None:
        self._room = max(ALWAYS_ALLOWED, MOST_GROWTH * archive.stat().st_size)
        self._scratch, self._is_needed = scratch, is_needed

    def unpack(self, path: Path, name: str, depth: int = 0) -> dict[str, Path]:
        """The files by name: `name/member`, or `name` if it was only compressed."""
        read = _reader(path)
        if read is None:
            return {name: path}
        if depth == MOST_DEPTH:
            raise _refusal(name, f"is past the limit of {MOST_DEPTH} nested archives")
        folders: dict[PurePosixPath, Path] = {}
        written = {}
        with _explaining(name):
            for member, content in read():
                place = PurePosixPath(member.replace("\\", "/").lstrip("/"))
                if any(re.match(r"\.[^.]", part) for part in place.parts):
                    continue  # hidden, as in a folder
                base = re.sub(r"[^\w-]+", ".", place.name)[-60:].strip(".") or "file"
                folder = folders.get(place.parent)
                if folder is None or (folder / base).exists():
                    folder = Path(mkdtemp(dir=self._scratch))
                    folders.setdefault(place.parent, folder)
                whole_name = f"{name}/{place}" if member else name
                self._write(content, folder / base, whole_name)
                written[whole_name] = folder / base
        return {
            inner: file
            for member in sorted(written)
            for inner, file in self.unpack(written[member], member, depth + 1).items()
        }

    def _write(self, content: IO[bytes], path: Path, name: str) -> None:
        self._room -= _LEAST_SIZE
        is_needed = self._is_needed(name)
        with path.open("xb") as file:
            while is_needed and self._room > 0 and (block := content.read(_BLOCK)):
                self._room -= file.write(block)
        if self._room <= 0:
            raise _refusal(
                name,
                f"unpacks to more than the limit of {MOST_GROWTH:,} times its size",
            )


def _reader(path: Path) -> Callable[[], Members] | None:
    with path.open("rb") as file:
        start = file.read(10)
    if re.fullmatch(rb"BZh\d(1AY&SY|\x17rE8P\x90)", start):
        return partial(_stream, bz2.BZ2File, path)
    if start.startswith(b"\xfd7zXZ\0"):
        return partial(_stream, lzma.LZMAFile, path)
    try:
        if not start.startswith(b"PK\x03\x04"):
            is_tar = _is_tar(files.open_bytes, path)
            return partial(_stream, files.open_bytes, path) if is_tar else None
        with zipfile.ZipFile(path) as archive:
            is_archive = _IN_A_WORKBOOK.isdisjoint(archive.namelist())
    except zipfile.BadZipFile:
        is_archive = path.suffix.lower() == ".zip"
    except files.damage():
        return None  # the reader will say so
    return partial(_zip, path) if is_archive else None


def _is_tar(opener: Callable[[Path], Any], path: Path) -> bool:
    with opener(path) as file:
        return file.read(263)[257:] in (b"ustar\0", b"ustar ")


def _stream(opener: Callable[[Path], Any], path: Path) -> Members:
    with opener(path) as file:
        if not _is_tar(opener, path):
            yield "", file
            return
        files.check_zstd(path)
        with tarfile.open(fileobj=file, mode="r|") as archive:
            for member in archive:
                if member.isfile() and (content := archive.extractfile(member)):
                    yield member.name, content
        file.read(_BLOCK)  # past the padding, to the checksum


def _zip(path: Path) -> Members:
    with zipfile.ZipFile(path) as archive:
        for member in archive.infolist():
            if not (member.is_dir() or stat.S_ISLNK(member.external_attr >> 16)):
                with archive.open(member) as content:
                    yield member.filename, content


@contextmanager
def _explaining(name: str) -> Iterator[None]:
    damage = files.damage() + _DAMAGE
    try:
        yield
    except RuntimeError as error:  # a password, or a method that Python lacks
        cause = "needs a password" if "password" in str(error) else str(error).lower()
        raise _refusal(name, f"cannot be unpacked here ({cause})") from error
    except damage as error:
        if getattr(error, "errno", None):
            raise  # the disk's fault, not the archive's
        raise files.damaged(name, error) from error


def _refusal(name: str, cause: str) -> DyncentError:
    return DyncentError(
        f"{name} {cause}. Nothing was loaded.\n"
        "If you trust it, unpack it yourself and load the folder."
    )
