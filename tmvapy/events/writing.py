"""Output TTrees, each in a file of its own with a provenance record."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import numpy as np
import uproot

from tmvapy.errors import InputError, OutputError
from tmvapy.events.columns import Array
from tmvapy.events.root_files import open_root
from tmvapy.files import atomic

FORMAT_VERSION = 1
_PROVENANCE_KEY = "tmvapy_provenance"


def write_tree(
    path: Path, name: str, chunks: Iterable[dict[str, Array]], provenance: dict[str, Any]
) -> None:
    """Writes ``chunks`` as a TTree. The file appears only once it is complete.

    ``provenance`` is stored last, so the code that makes the chunks can still add to it.
    """
    with (
        atomic(path) as partial,
        partial.open("w+b") as stream,
        uproot.recreate(stream, compression=uproot.ZSTD(1)) as file,
    ):
        tree, types = None, {}
        for chunk in chunks:
            if tree is None:
                types = {branch: values.dtype for branch, values in chunk.items()}
                tree = file.mktree(name, types)
            if len(next(iter(chunk.values()))):
                tree.extend({branch: _as(types[branch], branch, chunk[branch]) for branch in types})
        file[_PROVENANCE_KEY] = json.dumps({"format_version": FORMAT_VERSION, **provenance})


def _as(dtype: np.dtype[Any], branch: str, values: Array) -> Array:
    """A text table's column can turn from integers to floats between chunks."""
    if values.dtype == dtype:
        return values
    with np.errstate(invalid="ignore"):
        cast = values.astype(dtype)
    if not np.array_equal(cast, values):
        raise InputError(f"column '{branch}' starts with whole numbers, then has other values")
    return cast


def read_provenance(path: Path) -> dict[str, Any] | None:
    """The record in a ROOT file that tmvapy wrote, or None for any other file."""
    try:
        with open_root(path) as file:
            record: dict[str, Any] = json.loads(str(file[_PROVENANCE_KEY]))
    except Exception:  # whatever uproot raises, the file is not one of ours
        return None
    return record


def check_output(path: Path, command: str, overwrite: bool) -> None:
    """Refuses to replace a file that ``command`` did not write."""
    if not path.exists():
        return
    if path.is_dir():
        raise OutputError(f"{path}: is a folder")
    if overwrite or path.stat().st_size == 0:
        return
    if (read_provenance(path) or {}).get("command") != command:
        raise OutputError(
            f"{path}: exists, and is not an output of 'tmvapy {command}'. "
            "Choose another name, or pass --overwrite."
        )
