"""Files as bytes and as text, compressed or not."""

import glob
import gzip
import io
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import IO, TYPE_CHECKING, cast

from dyncent_sql.errors import DyncentError

if TYPE_CHECKING:
    import zstandard

MAX_ROW_CHARACTERS = 2_000_000
PARQUET_MAGIC = b"PAR1\x15"

_COMPRESSIONS = {b"\x1f\x8b": "gzip", b"\x28\xb5\x2f\xfd": "zstd"}


class NotData(DyncentError):
    """An input holds no interactions at all. A folder's load passes over it."""


class Empty(NotData):
    """An input holds nothing, which is no failure if others have held something."""

    def __init__(self, name: str) -> None:
        super().__init__(f"{name} is empty. Nothing was loaded.")


def damage() -> tuple[type[Exception], ...]:
    """What reading a damaged gzip or zstd file raises."""
    import zstandard

    return EOFError, zlib.error, gzip.BadGzipFile, zstandard.ZstdError


def damaged(name: str, error: BaseException) -> DyncentError:
    return DyncentError(
        f"{name} is damaged or cut off ({error}). Nothing was loaded.\n"
        "Fetch it again, or unpack what is left and load that."
    )


def compression(path: Path) -> str:
    """`gzip`, `zstd` or `none`, going by the file's first bytes."""
    with path.open("rb") as file:
        start = file.read(4)
    known = (name for magic, name in _COMPRESSIONS.items() if start.startswith(magic))
    return next(known, "none")


def open_bytes(path: Path) -> IO[bytes]:
    """The file's content, decompressed."""
    match compression(path):
        case "gzip":
            return cast(IO[bytes], gzip.open(path))
        case "zstd":
            import zstandard

            return io.BufferedReader(zstandard.open(path, dctx=_zstd()))
    return path.open("rb")


def _zstd() -> "zstandard.ZstdDecompressor":
    """Reddit's dumps need a window of 2 GB, which is far above the default."""
    import zstandard

    return zstandard.ZstdDecompressor(max_window_size=1 << 31)


def duckdb_can_unpack(path: Path) -> bool:
    """DuckDB's zstd takes windows of up to 128 MB."""
    if compression(path) != "zstd":
        return True
    import zstandard

    with path.open("rb") as file:
        return zstandard.get_frame_parameters(file.read(32)).window_size <= 1 << 27


def literal(path: Path) -> str:
    """The path for DuckDB, which would take `[`, `*` and `?` for a pattern."""
    return glob.escape(str(path.absolute()))


def check_zstd(path: Path) -> None:
    """Raise if the file is zstd and cut off: its readers would just stop there."""
    if compression(path) != "zstd":
        return
    import zstandard

    frame = _zstd().decompressobj()
    with path.open("rb") as file:
        data = b""
        while data := data or file.read(1 << 14):
            if frame.eof:
                frame = _zstd().decompressobj()
            try:
                frame.decompress(data)
            except zstandard.ZstdError as error:
                raise EOFError(error) from error
            data = frame.unused_data
    if not frame.eof:
        raise EOFError("it ends inside a zstd frame")


def count_lines(path: Path) -> int:
    """How many lines a text file has, blank ones included."""
    count, last = 0, b"\n"
    with open_bytes(path) as file:
        while block := file.read(1 << 20):
            count, last = count + block.count(b"\n"), block
    return count + (not last.endswith(b"\n"))


def read_lines(path: Path, name: str, encoding: str | None) -> Iterator[str]:
    """The lines of a text file, with their line ends."""
    number = 0
    encoding = encoding or "utf-8"
    with io.TextIOWrapper(open_bytes(path), encoding, newline="") as file:
        try:
            while line := file.readline(MAX_ROW_CHARACTERS):
                number += 1
                if len(line) == MAX_ROW_CHARACTERS:
                    raise DyncentError(
                        f"{name}, line {number}: the line is past the limit of "
                        f"{MAX_ROW_CHARACTERS:,} characters. Nothing was loaded.\n"
                        "Check that the file is a table with one row a line."
                    )
                if number == 1 and "\0" in line:  # as in UTF-16 without its mark
                    raise UnicodeError
                yield line.removeprefix("\ufeff")
        except UnicodeError as error:
            if isinstance(error, UnicodeDecodeError):
                number += error.object.count(b"\n", 0, error.start) + 1
            raise DyncentError(
                f"{name}, line {max(number, 1)}: this is not {encoding} text. Nothing "
                "was loaded.\nName the file's encoding, such as --encoding cp1252 "
                '(Windows, Western Europe) or --encoding utf-16 ("Unicode text").'
            ) from error
