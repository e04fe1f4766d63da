"""A folder that one training at a time writes to."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from tmvapy.core.errors import OutputError


@contextmanager
def holding(folder: Path, lock: str, unfinished: str) -> Iterator[None]:
    """Makes the folder and keeps others out. Leaves no trace if nothing was written.

    The file ``lock`` stays as long as the entry ``unfinished`` does, and marks the folder as ours.
    """
    is_new = not folder.exists()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(folder / lock, blocking=False):
            try:
                yield
            finally:
                if not (folder / unfinished).exists():
                    (folder / lock).unlink(missing_ok=True)
    except Timeout as error:
        raise OutputError(f"{folder}: another training, or optimize, is writing to it") from error
    except OSError as error:
        raise OutputError(f"cannot write {folder}: {error.strerror or error}") from error
    finally:
        if is_new:
            with suppress(OSError):
                folder.rmdir()
