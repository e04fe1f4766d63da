"""From what a user names as input to sources: paths, URLs, globs, file lists and tables."""

import glob
import os
import re
import zlib
from collections.abc import Callable, Iterable, Sequence
from importlib import import_module
from itertools import chain, islice
from pathlib import Path
from typing import Any, cast
from urllib.parse import unquote

from tmvapy.core.errors import InputError, check_all
from tmvapy.core.files import is_url, read_text
from tmvapy.io.eventdisplay.mscw import Mscw, is_mscw
from tmvapy.io.same_files import each_once
from tmvapy.io.source import FileSource, Source
from tmvapy.io.tables.memory import table_in_memory

_FITS = b"SIMPLE  ="
# Readers are imported when a file needs them: each library takes a while to load.
_READERS = {
    b"root": ("root.files", "RootFile", (".root",)),
    b"PAR1": ("tables.arrow", "ParquetFile", (".parquet", ".pq")),
    b"\x89HDF": ("tables.hdf5", "Hdf5File", (".h5", ".hdf5", ".hdf")),
    _FITS: ("tables.fits", "FitsFile", (".fits", ".fit", ".fts")),
}
_EVENT_FILE = re.compile(r"\.(root|parquet|pq|h5|hdf5?|fits?|fts|csv|tsv|gz|zst)(:[^:]+)?$", re.I)
_EVENTIO = b"\x37\x8a\x1f\xd4"
#: The tree follows the file's ending. It comes before the query, where a token may hold colons.
_URL_WITH_TREE = re.compile(r"([^/]+//[^/]*/[^?]*\.\w+):([^:?]+)(\?.*)?")
_WILDCARD = re.compile(r"[*?[]")


def open_sources(
    inputs: Any,
    adapt: Callable[[Any], Source] | None = None,
    columns: Sequence[str] = (),
    extend: Callable[[Source], Source] | None = None,
) -> list[Source]:
    """One source per file or object in ``inputs``, each file once.

    The error lists every input that is bad or lacks one of ``columns``. ``adapt`` makes a source
    of any object that is neither a path nor a table, and ``extend`` can add columns to each.
    """

    def checked(source: Source) -> Source:
        source = extend(_as_mscw(source)) if extend else _as_mscw(source)
        source.require(columns)
        return source

    def open_item(item: Any) -> list[Source]:
        if isinstance(item, str | os.PathLike):
            files = find_files(os.fspath(item))
            return check_all(lambda found: checked(open_file(*found)), files)
        if is_of_uproot(item):
            from tmvapy.io.root.uproot_objects import place_of

            return [checked(open_file(*place_of(item)))]
        if table := table_in_memory(item):
            item = table
        elif adapt and not isinstance(item, Source):
            item = adapt(item)
        if not isinstance(item, Source):
            raise InputError(f"cannot read events from a {type(item).__name__}")
        return [checked(item)]

    items = inputs if isinstance(inputs, list | tuple) else [inputs]
    if not items:
        raise InputError("no input was given")
    sources = chain.from_iterable(check_all(open_item, items))
    return each_once(sources, lambda source: source.identity, lambda source: source.name)


def is_of_uproot(item: Any) -> bool:
    return any(kind.__module__.partition(".")[0] == "uproot" for kind in type(item).__mro__)


def _as_mscw(source: Source) -> Source:
    if source.is_mscw or not is_mscw(source):
        return source
    has_config = isinstance(source, FileSource) and "telconfig" in source.tables()
    return Mscw(source, open_file(source.path, "telconfig") if has_config and source.path else None)


def find_files(pattern: str) -> list[tuple[Path, str | None]]:
    """The files, each with its ``:tree``, that a path, glob or file list stands for."""
    found = []
    for path, part in _match(pattern) or _fail_to_find(pattern):
        if _is_file_list(path):
            found += [(file, own_part or part) for file, own_part in _read_file_list(path)]
        else:
            found.append((path, part))
    return found


def _match(pattern: str, folder: Path = Path()) -> list[tuple[Path, str | None]]:
    if pattern.startswith("file://"):
        pattern = unquote(pattern.removeprefix("file://"))
    if is_url(pattern):
        return [_remote_file(pattern)]
    before, _, after = pattern.rpartition(":")
    for name, part in ((pattern, None), (before, after)):
        path = folder / os.path.expanduser(name)  # noqa: PTH111 - Path raises on an unknown user
        if name and os.path.exists(path):  # noqa: PTH110 - Path raises on an overlong name
            return [(path, part)]
        if _WILDCARD.search(name):
            names = glob.glob(os.path.expanduser(name), root_dir=folder, recursive=True)  # noqa: PTH111, PTH207
            if names:
                return [(folder / match, part) for match in sorted(names)]
    return []


def _remote_file(url: str) -> tuple[Path, str | None]:
    from tmvapy.core.urls import Url

    match = _URL_WITH_TREE.fullmatch(url)
    address, tree = (match[1] + (match[3] or ""), match[2]) if match else (url, None)
    return cast(Path, Url(address)), tree


def _fail_to_find(pattern: str) -> list[tuple[Path, str | None]]:
    cause = "matches no file" if _WILDCARD.search(pattern) else "no such file"
    raise InputError(f"{pattern}: {cause}")


def _entries(lines: Iterable[str]) -> Iterable[tuple[int, str]]:
    for number, line in enumerate(lines, 1):
        entry = re.sub(r"\s#.*", "", line).strip().strip("\"'")
        if entry and not entry.startswith("#"):
            yield number, entry


def _is_file_list(path: Path) -> bool:
    if is_url(str(path)) or magic(path) in (*_READERS, _EVENTIO) or _EVENT_FILE.search(path.name):
        return False
    with path.open(encoding="utf-8-sig", errors="replace") as file:
        head = [entry for _, entry in islice(_entries(file), 3)]
    if not head:
        raise InputError(f"{path}: holds nothing but comments and blank lines")
    return any(_EVENT_FILE.search(e) or _match(e) or _match(e, path.parent) for e in head)


def _read_file_list(path: Path) -> list[tuple[Path, str | None]]:
    """The files that a text file lists, each with its tree."""
    # A relative entry may start from the working folder or from the list's own.

    def resolve(numbered: tuple[int, str]) -> list[tuple[Path, str | None]]:
        number, entry = numbered
        here, beside = _match(entry), _match(entry, path.parent)
        if not here and not beside:
            raise InputError(f"{path}: line {number}: no such file: {entry}")
        if here and beside and [f.resolve() for f, _ in here] != [f.resolve() for f, _ in beside]:
            raise InputError(
                f"{path}: line {number}: {entry} is both in the working folder and beside "
                "the list. Give its full path."
            )
        return here or beside

    return list(chain.from_iterable(check_all(resolve, _entries(read_text(path).splitlines()))))


def magic(path: Path) -> bytes:
    """The bytes that tell a file's format. Raises InputError if it cannot be read."""
    if not is_url(str(path)) and not path.is_file():
        if path.is_dir():
            raise InputError(f"{path}: is a folder. Name its files, as in '{path / '*.root'}'.")
        raise InputError(f"{path}: is not a regular file")
    try:
        with path.open("rb") as file:
            start = file.read(1024)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error
    if not start:
        raise InputError(f"{path}: the file is empty")
    if start.startswith(_FITS) or _unzipped(start).startswith(_FITS):
        return _FITS
    # A text file may begin with "root" too, but no NUL follows there.
    return b"" if start.startswith(b"root") and not start.startswith(b"root\0") else start[:4]


def _unzipped(start: bytes) -> bytes:
    """The first bytes inside a gzip file, or none for any other file."""
    try:
        return zlib.decompressobj(wbits=16 + zlib.MAX_WBITS).decompress(start, 80)
    except zlib.error:
        return b""


def open_file(path: Path, part: str | None) -> FileSource:
    start = magic(path)
    if start in _READERS:
        module, name, _ = _READERS[start]
    elif start == _EVENTIO or {".simtel", ".simhess"} & set(path.suffixes):
        raise InputError(f"{path}: holds camera images. Make events of them with tmvapy convert.")
    elif any(path.suffix.lower() in suffixes for _, _, suffixes in _READERS.values()):
        raise InputError(f"{path}: its content is not that of a {path.suffix} file")
    else:
        module, name = "tables.text", "TextTable"
    source: FileSource = getattr(import_module(f"tmvapy.io.{module}"), name)(path, part)
    return source
