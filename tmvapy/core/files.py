"""Reading text, and writing files so that none is ever seen half-written."""

import hashlib
import os
import re
import shutil
import tempfile
import uuid
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from tmvapy.core.errors import InputError, OutputError

type PathLike = str | os.PathLike[str]

#: The buffer for a file that is read from start to end, which saves requests to a server.
READ_AHEAD_BYTES = 1 << 20


def is_url(name: str) -> bool:
    return bool(re.match(r"[A-Za-z][A-Za-z0-9+]+://", name))


def located(name: str, folder: Path) -> str:
    """Where an input is that a model in ``folder`` remembers as ``name``."""
    return name if is_url(name) else os.path.normpath(folder.resolve() / name)


@contextmanager
def local_copy(path: Path) -> Iterator[Path]:
    """``path`` itself, or a temporary download if it is a URL."""
    if not is_url(str(path)):
        yield path
        return
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder) / path.name
        with path.open("rb", READ_AHEAD_BYTES) as remote, copy.open("wb") as local:
            shutil.copyfileobj(remote, local)
        yield copy


def read_text(path: Path) -> str:
    """The text of a UTF-8 file, with or without a byte order mark."""
    try:
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        raise not_utf8(path) from error
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error


def not_utf8(path: Path) -> InputError:
    return InputError(f"{path}: not UTF-8 text. If it is a text file, save it as UTF-8.")


def digest(path: Path, algorithm: str = "sha256") -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, algorithm).hexdigest()


@contextmanager
def atomic(path: Path, tidy: bool = True) -> Iterator[Path]:
    """A hidden file beside ``path``, which becomes ``path`` only if the block succeeds.

    ``tidy`` then removes what other runs have left. It lists the folder, so it is not for many files.
    """
    partial = path.with_name(f".{path.name[:100]}.{uuid.uuid4().hex[:8]}.partial")
    is_created = False
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        partial.touch()
        is_created = True
        yield partial
        with partial.open("rb") as file:
            os.fsync(file.fileno())
        partial.replace(path)
        if tidy:
            remove_partials([path])
    except OSError as error:
        # A library also removes the file when the disk is full, but then gives that as the cause.
        is_taken = is_created and isinstance(error, FileNotFoundError) and not partial.exists()
        if is_taken and path.exists():
            raise OutputError(
                f"{path}: another run has written it meanwhile, and its result stands"
            ) from error
        raise OutputError(f"cannot write {path}: {error.strerror or error}") from error
    finally:
        with suppress(OSError):  # it has become the file, or could not be made
            partial.unlink()


def remove_partials(paths: Iterable[Path]) -> None:
    """Removes what killed processes left of their attempts at ``paths``."""
    prefixes = {path.with_name(f".{path.name[:100]}") for path in paths}
    for folder in {prefix.parent for prefix in prefixes}:
        for partial in folder.glob(".*.partial"):
            if partial.with_suffix("").with_suffix("") in prefixes:
                partial.unlink(missing_ok=True)


def write_text(path: Path, text: str) -> None:
    with atomic(path) as partial:
        partial.write_text(text, encoding="utf-8")


def macros() -> Path:
    """The folder that holds the C++ headers and ROOT macros."""
    package = Path(__file__).parents[1]
    installed = package / "_macros"
    return installed if installed.is_dir() else package.parent / "macros"
