"""Finds the files under the paths given, inside zips too, and cuts long ones into blocks."""

import hashlib
import io
import os
import stat
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import IO, NamedTuple

from engine.errors import RailbirdError

BLOCK = 1 << 20
OVERLAP = 1 << 18  # holds the longest hand, in UTF-16
MAX_DOCUMENT = 64 << 20  # XML, CSV, JSON and TOML are read whole
MAX_ZIP_DEPTH = 3
MAX_INNER_ZIP = 256 << 20  # held in memory
MAX_UNPACKING = 200  # times its packed size, past the first MAX_DOCUMENT; hand histories pack 10 to 30 times

# What reading a file or a zip's member can raise: the last two are for a password, and for a rare compression.
READ_ERRORS = (OSError, EOFError, zipfile.BadZipFile, zlib.error, RuntimeError, NotImplementedError)
_OURS = (".duckdb", ".duckdb.wal", ".duckdb.lock")


class Source(NamedTuple):
    path: str  # a zip's member is named as if the zip were a folder
    size: int
    stamp: str  # differs once the file has changed
    open: Callable[[], IO[bytes]]


class Block(NamedTuple):
    """Whole lines of a file. A block owns the hands that start in it; `overlap` finishes the last."""

    path: str
    stamp: str
    part: int = 0
    last: bool = True
    first_line: int = 1
    data: bytes = b""
    overlap: bytes = b""
    digest: str = ""
    failure: str = ""  # why the file cannot be read


def check_paths(paths: Iterable[str | os.PathLike[str]]) -> list[Path]:
    found = [Path(path).expanduser().absolute() for path in paths]
    for path in found:
        if not path.exists():
            raise RailbirdError(f"there is no file or folder at {path}")
    return [path.resolve() for path in found]


def find_files(paths: Iterable[Path]) -> list[Source]:
    """Each file once, in a steady order. Zips are not opened yet."""
    return list({source.path: source for path in paths for source in _walk(str(path), set())}.values())


def _walk(path: str, visited: set[tuple[int, int]]) -> Iterator[Source]:
    shown = path.encode(errors="replace").decode()
    try:
        status = os.stat(path)  # noqa: PTH116 (a Path for each of 100,000 files is slow)
        if not stat.S_ISDIR(status.st_mode):
            if stat.S_ISREG(status.st_mode) and not path.endswith(_OURS):
                yield Source(shown, status.st_size, f"{status.st_size} {status.st_mtime_ns}", partial(_open, path))
        elif (folder := (status.st_dev, status.st_ino)) not in visited:  # links can lead in a circle
            visited.add(folder if status.st_ino else (0, len(visited)))
            with os.scandir(path) as entries:
                children = sorted(entry.path for entry in entries)
            for child in children:
                yield from _walk(child, visited)
    except OSError as error:
        yield _failing(shown, 0, error)


def _open(path: str) -> IO[bytes]:
    return open(path, "rb")  # noqa: PTH123


def _failing(path: str, size: int, error: Exception) -> Source:
    def fail() -> IO[bytes]:
        raise error

    return Source(path, size, "", fail)


def unpack(source: Source, depth: int = 0) -> Iterator[Source]:
    """The file itself, or the files in it if it is a zip; each is good until the next is asked for.

    Their sizes add up to the zip's, so that progress can be told without opening every zip first.
    """
    if not source.path.lower().endswith(".zip"):
        yield source
        return
    with ExitStack() as stack:
        try:
            archive = stack.enter_context(_open_zip(stack.enter_context(source.open()), depth))
        except READ_ERRORS as error:
            yield _failing(source.path, source.size, error)
            return
        members = sorted((member for member in archive.infolist() if not member.is_dir()), key=lambda m: m.filename)
        unpacked = sum(member.file_size for member in members) or 1
        paths: dict[str, int] = {}
        for member in members:
            path = f"{source.path}/{member.filename}"
            paths[path] = copy = paths.get(path, 0) + 1
            share, stamp = source.size * member.file_size // unpacked, f"{member.file_size} {member.CRC}"
            inner = Source(path if copy == 1 else f"{path} ({copy})", share, stamp, partial(archive.open, member))
            yield from unpack(inner, depth + 1)


def _open_zip(file: IO[bytes], depth: int) -> zipfile.ZipFile:
    if depth >= MAX_ZIP_DEPTH:
        raise zipfile.BadZipFile(f"zips are nested more than {MAX_ZIP_DEPTH} deep")
    if depth:
        file = io.BytesIO(_read_whole(file, b"", MAX_INNER_ZIP, "a zip inside a zip"))
    archive = zipfile.ZipFile(file)
    unpacked = sum(member.file_size for member in archive.infolist())
    if unpacked > MAX_DOCUMENT + MAX_UNPACKING * file.seek(0, os.SEEK_END):
        raise zipfile.BadZipFile(f"it unpacks to more than {MAX_UNPACKING} times its size")
    return archive


def _read_whole(file: IO[bytes], start: bytes, limit: int, what: str) -> bytes:
    data = start + file.read(max(0, limit + 1 - len(start)))
    if len(data) > limit:
        raise OSError(f"{what} may be at most {limit >> 20} MB")
    return data


def read_blocks(source: Source) -> Iterator[Block]:
    """A failure ends the file with a block that says why; what came before it stands."""
    part = 0
    try:
        with source.open() as file:
            for block in _cut(source, file):
                yield block
                part += 1
    except READ_ERRORS as error:
        reason = error.strerror if isinstance(error, OSError) and error.strerror else str(error)
        yield Block(source.path, "", part, failure=reason)


def _cut(source: Source, file: IO[bytes]) -> Iterator[Block]:
    data, following = _lines(file, BLOCK), _lines(file, BLOCK)
    if following:
        from parsers.documents import document_format
        from parsers.splitting import decode

        opening = decode(data)
        if not opening:
            following = data = b""  # a video, say: no need to read on
        elif document_format(opening):
            data, following = _read_whole(file, data + following, MAX_DOCUMENT, "a file in this format"), b""
    part, line = 0, 1
    while True:
        overlap = _lines(io.BytesIO(following), OVERLAP) if following else b""
        digest = hashlib.sha256(b"%d %b%b" % (line, data, overlap)).hexdigest()[:32]
        yield Block(source.path, source.stamp, part, not following, line, data, overlap, digest)
        if not following:
            return
        part, line = part + 1, line + (data.count(b"\n") or data.count(b"\r"))
        data, following = following, _lines(file, BLOCK)


def _lines(file: IO[bytes], size: int) -> bytes:
    """About `size` bytes, up to the end of a line; in UTF-16 that has a second byte."""
    data = file.read(size) + file.readline(OVERLAP)
    return data + file.read(1) if len(data) % 2 and b"\0" in data[-100:] else data
