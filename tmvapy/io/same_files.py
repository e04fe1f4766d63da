"""Knows one file under several names, so that its events never count twice."""

import filecmp
import os
from collections.abc import Callable, Hashable, Iterable, Mapping
from pathlib import Path

from tmvapy.core.errors import InputError, warn
from tmvapy.core.files import is_url

#: Files are compared in full only if their size and so much of their beginning and end agree.
_END_BYTES = 1 << 14


class Content:
    """A key that is equal for a file, its links and its copies. A URL is known by its address."""

    def __init__(self, path: Path) -> None:
        self._path = path.resolve()
        self._ends = _ends(self._path)

    def __hash__(self) -> int:
        return hash(self._ends or self._path)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Content):
            return NotImplemented
        if self._path == other._path:
            return True
        if self._ends is None or self._ends != other._ends:
            return False
        return self._path.samefile(other._path) or filecmp.cmp(self._path, other._path, False)


def _ends(path: Path) -> tuple[int, int] | None:
    """A local file's size, and a hash of its ends. None if it cannot be read, which its reader tells."""
    if is_url(str(path)) or not path.is_file():
        return None
    try:
        with path.open("rb") as file:
            start, size = file.read(_END_BYTES), file.seek(0, os.SEEK_END)
            file.seek(max(size - _END_BYTES, 0))
            return size, hash(start + file.read())
    except OSError:
        return None


def each_once[T](
    inputs: Iterable[T], identity: Callable[[T], Hashable], name: Callable[[T], str]
) -> list[T]:
    """The first of ``inputs`` with each ``identity``. Warns of those that had another name."""
    first: dict[Hashable, T] = {}
    repeats: dict[str, str] = {}
    for item in inputs:
        earlier = first.setdefault(identity(item), item)
        if os.path.abspath(name(earlier)) != os.path.abspath(name(item)):  # noqa: PTH100 - it may be no path
            repeats[name(item)] = name(earlier)
    if repeats:
        (repeat, original), *others = repeats.items()
        more = f" So it is with {len(others):,} more inputs." if others else ""
        warn(f"{repeat}: is the same as {original}, and counts only once.{more}")
    return list(first.values())


def require_apart(
    one: Mapping[Hashable, str], other: Mapping[Hashable, str], roles: str = "signal and background"
) -> None:
    """Raises InputError if an input has both ``roles``. Each gives its inputs' names by identity."""
    for identity, name in other.items():
        if identity in one:
            alias = "" if one[identity] == name else f" It is the same as {one[identity]}."
            raise InputError(f"{name}: is both {roles}.{alias}")


def files_once(files: Iterable[tuple[Path, str | None]]) -> list[tuple[Path, str | None]]:
    """``each_once`` for files with their ``:table``."""
    return each_once(files, lambda file: (Content(file[0]), file[1]), lambda file: str(file[0]))
