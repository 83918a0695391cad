"""From what the user named (files, globs, folders, archives, stdin) to inputs."""

import glob
import mimetypes
import os
import re
import shutil
import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import IO, TYPE_CHECKING, TypeAlias, Union

from dyncent_sql.errors import DyncentError
from dyncent_sql.ingest.archives import Unpacker, is_packed

if TYPE_CHECKING:
    from pandas import DataFrame

Data: TypeAlias = Union[str, os.PathLike[str], "DataFrame", "Input", list["Data"]]

_NO_DATA_NAME = re.compile(
    r"(~\$|_success$).*"
    r"|(readme|licen[cs]e|changelog)"
    r"(?!.*\.([ct]sv|\w*json\w*|xls\w?|parquet)\b(?!\.txt)).*"
    r"|(meta|ent|rel)\.(?!.*\b([ct]sv|txt|dat|\w*json\w*|xls\w?|parquet)\b).*"  # KONECT
    r"|.*\.(md|rst|html?|css|pdf|docx?|py|r|sh|sql|ipynb|toml|ya?ml|duckdb|wal)"
    r"|(?!(community-)?tweets?(-part\d+)?\.js$).*\.js",
    re.IGNORECASE,
)
_MEDIA = ("image/", "audio/", "video/", "font/")


@dataclass(frozen=True)
class Input:
    """One file, DataFrame or query, and what to call it in messages."""

    name: str
    content: Union[Path, "DataFrame", str]
    """A `str` is a query."""
    in_folder: bool = False

    @property
    def is_plainly_no_data(self) -> bool:
        """Whether this is a folder's README, picture, script or the like."""
        if not self.in_folder:
            return False
        name = Path(self.name).name
        return bool(_NO_DATA_NAME.fullmatch(name)) or _is_media(name)


def find_inputs(named: Iterable[Data], scratch: Path | None) -> Iterator[Input]:
    """Each input in turn. Pipes and archives become files in `scratch`.

    Without a `scratch`, an archive stays one input.
    """
    for source in _named(named, scratch):
        path = source.content
        if (
            scratch is None
            or not isinstance(path, Path)
            or source.is_plainly_no_data
            or not is_packed(path)
        ):
            yield source
            continue
        unpacker = Unpacker(path, scratch, lambda name: not _is_media(name))
        members = unpacker.unpack(path, source.name)
        if not members and not source.in_folder:
            raise DyncentError(f"{source.name} holds no files. Nothing was loaded.")
        for name, file in members.items():
            yield Input(name, file, source.in_folder or name != source.name)


def _named(named: Iterable[Data], scratch: Path | None) -> Iterator[Input]:
    for data in named:
        if isinstance(data, Input):
            yield data
        elif isinstance(data, list | tuple):
            yield from _named(data, scratch)
        elif not isinstance(data, str | os.PathLike):
            if not hasattr(data, "columns"):
                kind = type(data).__name__
                raise DyncentError(f"Give a path or a DataFrame to load, not {kind}.")
            yield Input("DataFrame", data)
        elif data == "-":
            yield Input("stdin", _copy(sys.stdin.buffer, scratch))
        else:
            for path in _matches(Path(data).expanduser()):
                yield from _at(path, scratch)


def find_one_input(data: Data, scratch: Path) -> Input:
    """The input, where a folder or a pattern will not do."""
    found = list(find_inputs([data], scratch))
    first, *others = [each for each in found if not each.is_plainly_no_data] or found
    if others:
        raise DyncentError(f"{data} is {len(others) + 1} files. Name one.")
    return first


def _is_media(name: str) -> bool:
    return (mimetypes.guess_type(Path(name).name)[0] or "").startswith(_MEDIA)


def _matches(path: Path) -> list[Path]:
    if path.exists():
        return [path]
    if matches := glob.glob(str(path), recursive=True):  # noqa: PTH207
        return sorted(map(Path, matches))
    raise DyncentError(f'There is no file "{path}". Nothing was loaded.')


def _at(path: Path, scratch: Path | None) -> Iterator[Input]:
    if path.is_dir():
        files = [
            file
            for file in sorted(path.rglob("*"))
            if file.is_file()
            and not any(part.startswith(".") for part in file.relative_to(path).parts)
        ]
        if not files:
            raise DyncentError(f'The folder "{path}" is empty. Nothing was loaded.')
        yield from (Input(str(file), file, in_folder=True) for file in files)
    elif path.is_file():
        yield Input(str(path), path)
    else:
        with path.open("rb") as pipe:
            yield Input(str(path), _copy(pipe, scratch))


def _copy(stream: IO[bytes], scratch: Path | None) -> Path:
    if scratch is None:
        raise DyncentError("Only files can be read here. Save the pipe's text as one.")
    with NamedTemporaryFile(dir=scratch, delete=False) as copy:
        shutil.copyfileobj(stream, copy)
    return Path(copy.name)
