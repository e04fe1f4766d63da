"""The trees and RNTuples that a user has opened with uproot."""

from pathlib import Path
from typing import Any, cast

import uproot

from tmvapy.core.errors import InputError
from tmvapy.core.files import is_url
from tmvapy.io.root.files import open_root
from tmvapy.io.source import reading

_ADVICE = "Open it from its file again, or give tree.arrays()."


def place_of(item: Any) -> tuple[Path, str | None]:
    """The file of a tree, and the tree's name in it. A whole file has no such name.

    The events are then read from that file, with its friends, aliases, lineage and telconfig.
    """
    if isinstance(item, uproot.ReadOnlyDirectory) and not item.path:
        key = None
    elif isinstance(item, uproot.TTree | uproot.behaviors.RNTuple.RNTuple):
        key = item.object_path.strip("/")
    else:
        raise InputError(
            f"cannot read events from uproot's {type(item).__name__}. Give a tree or an RNTuple."
        )
    path = _path(item.file.file_path)
    name, _, cycle = (key or "").partition(";")
    with reading(str(path)), open_root(path) as file:
        if file.file.uuid != item.file.uuid or file.file.fEND != item.file.fEND:
            raise InputError(f"{path}: has changed since uproot opened it. {_ADVICE}")
        if cycle and file.key(name).fCycle != int(cycle):
            raise InputError(f"{path}: '{key}' is not the tree's last cycle. {_ADVICE}")
    return path, name or None


def _path(opened: Any) -> Path:
    """``opened`` is what uproot was given: a path, a URL or an open file."""
    name = getattr(opened, "name", None) if hasattr(opened, "read") else str(opened)
    if not isinstance(name, str):
        raise InputError(f"the uproot tree is in no file. {_ADVICE}")
    name = name.removeprefix("file://")
    if is_url(name):
        from tmvapy.core.urls import Url

        return cast(Path, Url(name))
    path = Path(name).expanduser()
    if not path.is_file():
        raise InputError(f"{name}: no such file, though uproot has opened it. {_ADVICE}")
    return path
