"""The one way to change a folder of results: lock it, write aside, and move in by a journal.

Until the journal is written, the earlier result stands. From then on the new one does, since the
next command that takes the lock completes the moves of one that was killed.
"""

import json
import shutil
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from tmvapy.core.errors import OutputError
from tmvapy.core.files import write_text

#: The subfolder for long work, which outlasts a failure so that a rerun can go on with it.
UNFINISHED = "unfinished"
_LOCK, _STAGING = ".lock", ".staging.partial"
_JOURNAL = f"{_STAGING}/journal.json"


@dataclass(frozen=True)
class LockedFolder:
    path: Path

    @property
    def staging(self) -> Path:
        """An empty hidden folder to write in. It goes with the lock."""
        return self.path / _STAGING

    def publish(self, entries: Mapping[str, Path], remove: Iterable[str] = ()) -> None:
        """Removes the names in ``remove``, and then moves each entry to its name, in their order.

        Name the file by which readers know the result first in ``remove`` and last in ``entries``.
        Then they never see half of it.
        """
        moves = {name: str(path.relative_to(self.path)) for name, path in entries.items()}
        write_text(self.path / _JOURNAL, json.dumps({"remove": list(remove), "move": moves}))
        self._follow_journal()

    def _follow_journal(self) -> None:
        if not is_half_published(self.path):
            return
        journal = json.loads((self.path / _JOURNAL).read_bytes())
        moves = {self._inside(name): self._inside(at) for name, at in journal["move"].items()}
        for path in map(self._inside, journal["remove"]):
            if path not in moves or moves[path].exists():  # or else it is the new one
                _remove(path)
        for path, staged in moves.items():
            if staged.exists():
                path.parent.mkdir(exist_ok=True)
                staged.replace(path)
        (self.path / _JOURNAL).unlink()

    def _inside(self, name: str) -> Path:
        if Path(name).is_absolute() or ".." in Path(name).parts or not Path(name).name:
            raise OutputError(f"{self.path / _JOURNAL}: names {name!r}, outside the folder")
        return self.path / name


@contextmanager
def holding(folder: Path, rival: str = "command", wait: bool = False) -> Iterator[LockedFolder]:
    """Makes the folder and keeps others out. Leaves no trace if nothing was written.

    If it is held already, this waits, or raises an OutputError that blames another ``rival``.
    """
    from filelock import FileLock, Timeout

    locked, is_new = LockedFolder(folder.absolute()), not folder.exists()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(locked.path / _LOCK, blocking=wait):
            try:
                locked._follow_journal()
                if locked.staging.exists():
                    shutil.rmtree(locked.staging)
                locked.staging.mkdir()
                yield locked
            finally:
                if not is_half_published(folder):
                    shutil.rmtree(locked.staging, ignore_errors=True)
                if not (folder / UNFINISHED).exists():
                    (folder / _LOCK).unlink(missing_ok=True)
    except Timeout as error:
        raise OutputError(f"{folder}: another {rival} is writing to it") from error
    except OSError as error:
        if error.filename and not Path(str(error.filename)).absolute().is_relative_to(locked.path):
            raise OutputError(f"{folder}: not written: {error}") from error
        raise OutputError(f"cannot write {folder}: {error.strerror or error}") from error
    finally:
        if is_new:
            with suppress(OSError):
                folder.rmdir()


def is_half_published(folder: Path) -> bool:
    """Whether a command is moving its result in, or was killed at that."""
    return (folder / _JOURNAL).exists()


def is_unused(folder: Path) -> bool:
    """Whether the folder holds no more than the lock and the hidden files of a command."""
    return all(entry.name == _LOCK or entry.suffix == ".partial" for entry in folder.iterdir())


def has_unfinished_work(folder: Path) -> bool:
    """Whether ``UNFINISHED`` is there, and is no folder of the user's: our lock file stays by it."""
    return (folder / UNFINISHED).is_dir() and any(folder.glob(f"*{_LOCK}"))


def _remove(path: Path) -> None:
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)
