"""TTrees and RNTuples, read with uproot."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any

import awkward as ak
import numpy as np
import uproot

from tmvapy.errors import InputError
from tmvapy.events.columns import Column, Ragged
from tmvapy.events.lineage import Origin, Setup, mscw_setup, origins_in_format_1
from tmvapy.events.packed_floats import packed_type, unpack
from tmvapy.events.source import FileSource, reading

PROVENANCE_KEY = "tmvapy_provenance"
LINEAGE_TREE = "tmvapy_lineage"
TELESCOPES_KEY = "tmvapy_telescopes"
_TREE_CLASSES = ("TTree", "TNtuple", "TNtupleD", "ROOT::RNTuple")


@contextmanager
def open_root(path: Path) -> Iterator[Any]:
    # A file object, because uproot takes colons and wildcards in a path as its own syntax.
    # Its own reading thread costs a hand-over per basket, which is slower than reading it.
    with (
        path.open("rb") as stream,
        uproot.open(stream, array_cache=None, use_threads=False) as file,
    ):
        yield file


def read_record(path: Path, key: str) -> dict[str, Any] | None:
    """A record in a ROOT file that tmvapy wrote, or None for any other file."""
    try:
        with open_root(path) as file:
            record: dict[str, Any] = json.loads(str(file[key]))
    except Exception:  # whatever uproot raises, the file is not one of ours
        return None
    return record


def read_lineage(path: Path) -> list[Origin]:
    """The runs in a ROOT file of events or images. Empty for a file of another program."""
    with reading(str(path)), open_root(path) as file:
        # hadd keeps the string of each file that it merges, as a cycle of one key.
        records = [json.loads(str(file[key])) for key in file.keys(filter_name=PROVENANCE_KEY)]
        origins = [
            origin
            for record in records
            if record["format_version"] == 1 and record["command"] in ("convert", "simulate")
            for origin in origins_in_format_1(record)
        ]
        if TELESCOPES_KEY in file:
            setup = mscw_setup(json.loads(str(file[TELESCOPES_KEY]))["telescopes"])
            origins = [replace(origin, setup=setup) for origin in origins]
        if LINEAGE_TREE in file:
            rows = file[LINEAGE_TREE].arrays(library="np")
            setups = {text: Setup.model_validate_json(text) for text in set(rows["setup"])}
            origins += [
                Origin(setups[setup], int(events), json.loads(thrown))
                for setup, events, thrown in zip(
                    rows["setup"], rows["events"], rows["thrown"], strict=True
                )
            ]
        return origins


class RootFile(FileSource):
    def tables(self) -> list[str]:
        with open_root(self.path) as file:
            return _trees(file)

    @contextmanager
    def _tree(self) -> Iterator[Any]:
        with open_root(self.path) as file:
            if (size := self.path.stat().st_size) < file.file.fEND:
                raise InputError(
                    f"{self.name}: is cut short, at {size:,} of {file.file.fEND:,} bytes"
                )
            trees = _trees(file)
            if self.part is None and {"data", "telconfig"} <= set(trees):  # an mscw file
                self.part = "data"
            yield file[self._choose(trees, "tree")]

    def telescopes(self) -> list[list[float]] | None:
        return (read_record(self.path, TELESCOPES_KEY) or {}).get("telescopes")

    def lineage(self) -> list[Origin]:
        return read_lineage(self.path)

    @cached_property
    def _places(self) -> dict[str, tuple[str, ...]]:
        """For each name that a formula may use, its branch and the member within that."""
        with self._tree() as tree:
            if not isinstance(tree, uproot.TTree):
                return {name: tuple(name.split(".")) for name in tree.keys()}  # noqa: SIM118
            places: dict[str, tuple[str, ...]] = {}
            by_leaf: dict[str, tuple[str, ...]] = {}
            for branch in tree.itervalues():
                if branch.branches:
                    continue
                leaves = [leaf.member("fName") for leaf in branch.member("fLeaves")]
                if len(leaves) == 1:
                    places.setdefault(branch.name, (branch.name,))
                    continue
                for leaf in leaves:
                    places[f"{branch.name}.{leaf}"] = (branch.name, leaf)
                    by_leaf.setdefault(leaf, (branch.name, leaf))
            return by_leaf | places

    def _list_columns(self) -> list[str]:
        return list(self._places)

    def _read(self, columns: list[str], size: int) -> Iterator[tuple[int, list[Column]]]:
        places = [self._places[column] for column in columns]
        branches = {place[0] for place in places}
        with self._tree() as tree:
            if isinstance(tree, uproot.TTree):
                parts = self._tree_parts(tree, branches, size)
            else:
                parts = tree.iterate(filter_name=sorted(branches), step_size=size)
            for part in parts if tree.num_entries else [tree.arrays(filter_name=list(branches))]:
                arrays = [
                    self._column(column, _member(part, place))
                    for column, place in zip(columns, places, strict=True)
                ]
                yield len(arrays[0]), arrays

    def _tree_parts(self, tree: Any, names: set[str], size: int) -> Iterator[dict[str, ak.Array]]:
        """The branches of these names, ``size`` entries at a time."""
        # Of two branches with one name, TTreeFormula takes the first.
        branches = {b.name: b for b in reversed(tree.values()) if b.name in names}
        for name, branch in branches.items():
            check_entries(self.name, name, branch.num_entries, tree.num_entries)
        packed = {name: branch for name, branch in branches.items() if packed_type(branch)}
        plain = {name: branch for name, branch in branches.items() if name not in packed}
        parts = tree.iterate(
            filter_branch=lambda branch: plain.get(branch.name) is branch, step_size=size, how=dict
        )
        for start in range(0, tree.num_entries, size):
            stop = min(start + size, tree.num_entries)
            part = next(parts) if plain else {}
            yield part | {name: unpack(branch, start, stop) for name, branch in packed.items()}

    def _column(self, name: str, array: ak.Array) -> Column:
        if array.ndim > 2 or array.fields:
            raise InputError(f"{self.name}: column '{name}' is no number or flat list of numbers")
        if array.ndim == 2:
            return Ragged(ak.to_numpy(ak.num(array)), ak.to_numpy(ak.flatten(array)))
        values = ak.to_numpy(array)
        return np.ma.filled(values.astype(float), np.nan) if np.ma.isMaskedArray(values) else values


def check_entries(source: str, branch: str, entries: int, tree_entries: int) -> None:
    """Refuses a branch that is shorter than its tree: nothing tells which events it belongs to."""
    if entries < tree_entries:
        raise InputError(
            f"{source}: the branch '{branch}' has {entries:,} entries, but its tree has "
            f"{tree_entries:,}. Was it added after the first were filled? Fill it for every event."
        )


def _trees(file: Any) -> list[str]:
    kinds = file.classnames(cycle=False)
    return [name for name, kind in kinds.items() if kind in _TREE_CLASSES and name != LINEAGE_TREE]


def _member(record: Any, place: tuple[str, ...]) -> ak.Array:
    for name in place:
        record = record[name]
    return record
