"""The one rule on replacing an output."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from tmvapy.core.errors import OutputError
from tmvapy.core.files import atomic, is_url
from tmvapy.core.locked_folders import is_half_published, is_unused

#: Tells whether a file or folder that exists is an earlier output of the command.
type Recogniser = Callable[[Path], bool]

_END_BYTES = 1 << 16


def guard_output(
    path: Path,
    command: str,
    *,
    overwrite: bool,
    is_ours: Recogniser | None = None,
    inputs: Iterable[Path] = (),
    folder: bool = False,
) -> None:
    """Raises OutputError if writing ``path`` would destroy something.

    An input is never replaced. An empty file, and an earlier output of the same command, always
    are. Anything else takes ``overwrite``.

    Parameters
    ----------
    command
        Its name, for the message.
    is_ours
        Recognises an earlier output. Without it, none is recognised. It may raise an OutputError
        of its own, to give a better reason.
    folder
        Whether the output is a folder.
    """
    if not path.exists():
        return
    if path.is_dir() and not folder:
        raise OutputError(f"{path}: is a folder")
    if folder and not path.is_dir():
        raise OutputError(f"{path}: is a file, and the output is a folder")
    for file in inputs:
        if not is_url(str(file)) and file.exists() and path.samefile(file):
            raise OutputError(f"{path}: the output would replace an input")
    if overwrite or _is_empty(path) or (is_ours and is_ours(path)):
        return
    if folder:
        cause = f"is neither empty nor an output of 'tmvapy {command}'"
    elif is_ours:
        cause = f"exists, and is not an output of 'tmvapy {command}'"
    else:
        cause = "exists already"
    raise OutputError(f"{path}: {cause}. Choose another name, or pass --overwrite.")


def guard_figure(path: Path, command: str, overwrite: bool) -> None:
    """Raises OutputError unless ``save_figure`` may write ``path``."""
    if path.suffix not in (".png", ".pdf", ".svg"):
        raise OutputError(f"{path}: the output must end in .png, .pdf or .svg")
    guard_output(path, command, overwrite=overwrite)


def save_figure(figure: Any, path: Path) -> None:
    with atomic(path) as partial:
        figure.savefig(partial, format=path.suffix[1:], dpi=100)


def marked(mark: str) -> Recogniser:
    """Recognises a file by a text near its start or its end."""

    def has_mark(path: Path) -> bool:
        with path.open("rb") as file:
            ends = file.read(_END_BYTES)
            file.seek(max(path.stat().st_size - _END_BYTES, 0))
            return mark.encode() in ends + file.read()

    return has_mark


def _is_empty(path: Path) -> bool:
    if path.is_dir():  # a half-published one is judged once its lock is taken, and it is whole
        return is_unused(path) or is_half_published(path)
    return path.stat().st_size == 0
