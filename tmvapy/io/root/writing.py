"""Output TTrees, each in a file of its own with a provenance record."""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

import awkward as ak
import numpy as np
import uproot

from tmvapy.core.arrays import Array
from tmvapy.core.errors import InputError, OutputError
from tmvapy.core.files import atomic
from tmvapy.core.lineage import Origin
from tmvapy.core.outputs import Recogniser
from tmvapy.io.columns import Column, Ragged
from tmvapy.io.output_records import (
    CONDITIONS_KEY,
    FORMAT_VERSION,
    LINEAGE_KEY,
    PROVENANCE_KEY,
    as_rows,
)
from tmvapy.io.root.files import open_root, read_record


def write_tree(
    path: Path,
    name: str,
    chunks: Iterable[Mapping[str, Column]],
    provenance: dict[str, Any],
    records: dict[str, Any] | None = None,
    small_trees: dict[str, dict[str, Array]] | None = None,
    tidy: bool = True,
    lineage: Callable[[], Sequence[Origin] | None] | None = None,
) -> None:
    """Writes ``chunks`` as a TTree, and ``records`` as JSON. The file appears once it is complete.

    ``provenance`` is stored last, so the code that makes the chunks can still add to it.
    For the same reason ``lineage`` is a function, which is called after the last chunk.
    """
    with (
        atomic(path, tidy) as partial,
        partial.open("w+b") as stream,
        uproot.recreate(stream, compression=uproot.ZSTD(1)) as file,
    ):
        tree, types = None, {}
        for chunk in chunks:
            if tree is None:
                types = {b: c.dtype for b, c in chunk.items() if not isinstance(c, Ragged)}
                tree = file.mktree(
                    name,
                    {b: np.dtype((dtype, np.shape(chunk[b])[1:])) for b, dtype in types.items()}  # type: ignore[arg-type]
                    | {key: array.type.content for key, array in _lists(chunk).items()},
                    counter_name=lambda key: key.removesuffix("_group"),
                    field_name=lambda _, branch: branch,
                )
            if len(next(iter(chunk.values()))):
                scalars = {b: as_type(dtype, b, np.asarray(chunk[b])) for b, dtype in types.items()}
                tree.extend(scalars | _lists(chunk))
        for key, table in (small_trees or {}).items():
            file.mktree(key, {branch: values.dtype for branch, values in table.items()}).extend(
                table
            )
        if lineage and (origins := lineage()) is not None:
            _write_lineage(file, origins)
        stamped = {"format_version": FORMAT_VERSION, **provenance}
        for key, record in {PROVENANCE_KEY: stamped, **(records or {})}.items():
            file[key] = json.dumps(record)


def _write_lineage(file: Any, origins: Sequence[Origin]) -> None:
    """A tree with a row per run, which hadd merges as it does the events."""
    rows, names = as_rows(origins), ("setup", "thrown", "observed")
    tree = file.mktree(LINEAGE_KEY, {"events": np.int64, **dict.fromkeys(names, "string")})
    if rows:
        texts = {n: _padded([json.dumps(r[n], separators=(",", ":")) for r in rows]) for n in names}
        tree.extend({"events": np.array([row["events"] for row in rows], np.int64), **texts})
    if periods := [period for row in rows for period in row["periods"]]:
        file[CONDITIONS_KEY] = json.dumps(periods, separators=(",", ":"))


def _padded(texts: list[str]) -> ak.Array:
    """hadd sizes its buffer by the first file's texts, and a longer one would overrun it."""
    return ak.Array([text.ljust(16_384) for text in texts])


def _lists(chunk: Mapping[str, Column]) -> dict[str, ak.Array]:
    """The lists that share a counter, as one array of records for each."""
    groups: dict[str, dict[str, Ragged]] = {}
    for name, column in chunk.items():
        if isinstance(column, Ragged):
            groups.setdefault(f"{column.counter}_group", {})[name] = column
    return {
        key: ak.unflatten(
            ak.zip({name: column.values for name, column in group.items()}),
            next(iter(group.values())).counts,
        )
        for key, group in groups.items()
    }


def as_type(dtype: np.dtype[Any], branch: str, values: Array) -> Array:
    """``values`` as ``dtype``. Raises InputError if that would change one."""
    # A text table's column can turn from integers to floats between chunks.
    if values.dtype == dtype:
        return values
    with np.errstate(invalid="ignore"):
        cast = values.astype(dtype)
    if not np.array_equal(cast, values):
        raise InputError(f"column '{branch}' starts with whole numbers, then has other values")
    return cast


def read_provenance(path: Path) -> dict[str, Any] | None:
    return read_record(path, PROVENANCE_KEY)


def written_by(command: str) -> Recogniser:
    """Recognises a ROOT file that ``command`` wrote, for ``guard_output``."""

    def is_ours(path: Path) -> bool:
        if (read_provenance(path) or {}).get("command") != command:
            return False
        with open_root(path) as file:
            names = file.keys(cycle=False)
        if sum(not name.startswith(("tmvapy_", "telconfig")) for name in names) > 1:
            raise OutputError(
                f"{path}: has been added to since tmvapy wrote it. To replace it, pass --overwrite."
            )
        return True

    return is_ours
