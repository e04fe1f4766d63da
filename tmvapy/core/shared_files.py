"""Proof that a cluster's worker sees the caller's files, and not others of the same names."""

import io
import os
import pickle
import socket
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

from tmvapy.core.errors import InputError, OutputError
from tmvapy.core.files import digest


class UnsharedFolderError(OutputError):
    """What a worker would write would not reach the caller."""


class ChecksumNeededError(InputError):
    """A worker has another file of the same name and size, which may be a true copy."""


@contextmanager
def marked(folder: Path | None) -> Iterator[Path | None]:
    """A hidden file of a new name in ``folder``: whoever sees it sees that very folder.

    Afterwards it is removed, with the folders that were made for it and are still empty.
    """
    if folder is None:
        yield None
        return
    mark = folder / f".tmvapy-{uuid.uuid4().hex}"
    new_folders = [path for path in mark.parents if not path.exists()]
    try:
        try:
            folder.mkdir(parents=True, exist_ok=True)
            mark.touch()
        except OSError as error:
            raise OutputError(f"cannot write in {folder}: {error.strerror}") from error
        yield mark
    finally:
        with suppress(OSError):
            mark.unlink()
        with suppress(OSError):
            for path in new_folders:
                path.rmdir()


def check_mark(mark: Path) -> None:
    """On a worker: raises unless it sees the file of ``marked``."""
    if not os.path.exists(mark):  # noqa: PTH110 - Path raises in a folder that is closed to us
        raise UnsharedFolderError(
            f"{mark.parent}: {_this_worker()} does not share this folder, so its results would be "
            "lost. Choose an output that all workers see under the same path."
        )


def _this_worker() -> str:
    return f"the Dask worker on {socket.gethostname()}"


@dataclass(frozen=True)
class SeenFile:
    """A file as one process sees it."""

    path: Path
    size: int
    #: The inode and the times of change. They are equal on all hosts that mount one disk.
    stamp: tuple[int, int, int]

    @classmethod
    def at(cls, path: Path) -> "SeenFile":
        status = path.stat()
        return cls(path, status.st_size, (status.st_ino, status.st_mtime_ns, status.st_ctime_ns))


@lru_cache(maxsize=4096)
def checksum(file: SeenFile) -> str:
    return digest(file.path)


def check_file(expected: SeenFile, expected_checksum: str | None) -> None:
    """On a worker: raises unless it sees the caller's file, or a true copy of it.

    Only a copy needs a checksum, so files on a shared disk are not read for this.
    """
    try:
        found = SeenFile.at(expected.path)
        if found == expected:
            return
        if found.size == expected.size:
            if expected_checksum is None:
                raise ChecksumNeededError(str(expected.path))
            if checksum(found) == expected_checksum:
                return
        fault = "has a file of this name with other content"
    except OSError as error:
        fault = f"does not see this file ({error.strerror})"
    raise InputError(
        f"{expected.path}: {_this_worker()} {fault}. "
        "All workers must see the inputs and the model under the same paths."
    )


def files_read_by(task: object, output: Path | None) -> list[SeenFile]:
    """The files that ``task`` names by an absolute Path, at any depth.

    Those in the folder ``output`` are left out: it has its own proof, and tasks replace them.
    """
    paths: set[Path] = set()

    class Finder(pickle.Pickler):
        def persistent_id(self, item: Any) -> str | None:
            if isinstance(item, Path) and item.is_absolute():
                paths.add(item)
            return "code" if callable(item) and hasattr(item, "__qualname__") else None

    # The callback keeps arrays from being copied.
    Finder(io.BytesIO(), protocol=5, buffer_callback=lambda _: None).dump(task)
    return [
        SeenFile.at(path)
        for path in sorted(paths)
        if path.is_file() and (path.parent != output or path.is_symlink())
    ]
