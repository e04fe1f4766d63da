"""PyROOT's TTree, TChain and RDataFrame as sources of events."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np

from tmvapy.engines.tmva.runtime import LOCK, cpp, root
from tmvapy.errors import InputError
from tmvapy.events.columns import Array, Column, Ragged
from tmvapy.events.lineage import Origin
from tmvapy.events.root_files import check_entries
from tmvapy.events.source import Source

_TYPES = {
    **{"Bool_t": "?", "Char_t": "i1", "UChar_t": "u1", "Short_t": "i2", "UShort_t": "u2"},
    **{"Int_t": "i4", "UInt_t": "u4", "Long_t": "i8", "ULong_t": "u8", "Long64_t": "i8"},
    **{"ULong64_t": "u8", "Float_t": "f4"},
}


def adapt(item: Any) -> Source:
    """The source for a PyROOT object."""
    if hasattr(type(item), "__cpp_name__"):
        if isinstance(item, root().TTree):
            return Tree(item)
        if hasattr(item, "AsNumpy"):
            return DataFrame(item)
    raise InputError(
        f"cannot read events from a {type(item).__name__}. Give paths, pandas DataFrames, "
        "TTrees, TChains or RDataFrames."
    )


class Tree(Source):
    """A tree or chain, with its friends and aliases."""

    def __init__(self, tree: Any) -> None:
        self.name = f"the tree '{tree.GetName()}'"
        self.tree = tree
        if tree.GetEntryList() or tree.GetEventList():
            raise InputError(f"{self.name}: has an entry list. Pass tree.CopyTree('') instead.")

        for member in self._family():
            for file in member.GetListOfFiles() if isinstance(member, root().TChain) else ():
                _check_member(file.GetTitle(), file.GetName())

    def _family(self) -> list[Any]:
        self.tree.LoadTree(0)
        return [self.tree, *(friend.GetTree() for friend in self.tree.GetListOfFriends() or ())]

    def files(self) -> list[Path]:
        names = []
        for tree in self._family():
            if isinstance(tree, root().TChain):
                names += [element.GetTitle() for element in tree.GetListOfFiles()]
            elif tree.GetCurrentFile():
                names.append(tree.GetCurrentFile().GetName())
        return [Path(name) for name in names if Path(name).exists()]

    def lineage(self) -> list[Origin]:
        from tmvapy.events.root_files import read_lineage

        return [origin for path in self.files() for origin in read_lineage(path)]

    def _list_columns(self) -> list[str]:
        names = []
        for tree in self._family():
            for leaf in tree.GetListOfLeaves() or ():
                branch = leaf.GetBranch()
                alone = branch.GetNleaves() == 1
                own = [branch.GetName()] if alone else [leaf.GetName(), str(leaf.GetFullName())]
                names += own + [f"{tree.GetName()}.{own[0]}"] * (tree is not self.tree)
        names += [alias.GetName() for alias in self.tree.GetListOfAliases() or ()]
        return list(dict.fromkeys(names))

    def _read(self, columns: list[str], size: int) -> Iterator[tuple[int, list[Column]]]:
        entries = self.tree.GetEntries()
        for name in columns:
            if self.tree.FindBranch(name) and not self.tree.GetBranchStatus(name):
                raise InputError(f"{self.name}: the branch '{name}' is switched off")
        with LOCK:
            self._check_entries(columns, entries)
        for first in range(0, entries, size):
            end = min(first + size, entries)
            with LOCK:
                arrays = [self._column(name, first, end) for name in columns]
            yield end - first, arrays

    def _check_entries(self, columns: list[str], entries: int) -> None:
        """Checks the branches behind ``columns``, in each file of a chain and of its friends."""
        names = list(columns)
        for name in names:  # which grows by the names in each alias
            used = re.findall(r"[A-Za-z_][\w.]*", self.tree.GetAlias(name) or "")
            names += [other for other in used if other not in names]
        starts = {0}
        for tree in self._family():
            if isinstance(tree, root().TChain):
                tree.GetEntries()  # which finds the offsets
                starts |= {tree.GetTreeOffset()[i] for i in range(tree.GetNtrees())}
        for start in sorted(start for start in starts if start < entries):
            self.tree.LoadTree(start)
            for leaf in filter(None, map(self.tree.FindLeaf, names)):
                branch = leaf.GetBranch()
                tree = branch.GetTree()
                file = tree.GetCurrentFile()
                source = f"{self.name} in {file.GetName()}" if file else self.name
                check_entries(source, branch.GetName(), branch.GetEntries(), tree.GetEntries())

    def _column(self, name: str, first: int, end: int) -> Column:
        leaf = self.tree.FindLeaf(name)
        dtype = np.dtype(_TYPES.get(leaf.GetTypeName() if leaf else "", "f8"))
        is_integer = dtype.kind != "f"
        read = cpp("PythonSupport.h").python.Column(self.tree, name, first, end, is_integer)
        if len(read.texts):
            return np.array([str(text) for text in read.texts])
        values = np.array(read.integers if is_integer else read.reals).astype(dtype)
        if read.isArray:
            return Ragged(np.array(read.counts), values)
        if len(values) != end - first:
            raise InputError(f"{self.name}: column '{name}' has no value in some entries")
        return values


def _check_member(path: str, tree: str) -> None:
    """A chain passes over a file that it cannot read, and is just shorter."""
    with suppress(OSError), root().TFile.Open(path) as file:
        if not file.TestBit(file.kRecovered) and isinstance(file.Get(tree), root().TTree):
            return
    raise InputError(f"{path}: is unreadable, or has no tree '{tree}'")


class DataFrame(Source):
    """An RDataFrame or one of its nodes. The needed columns are read whole, in one event loop."""

    knows_its_files = False

    def __init__(self, frame: Any) -> None:
        self.name = "the RDataFrame"
        self.frame = frame
        self.ordered = frame.GetNSlots() == 1

    def _list_columns(self) -> list[str]:
        return [str(name) for name in self.frame.GetColumnNames()]

    def _read(self, columns: list[str], size: int) -> Iterator[tuple[int, list[Column]]]:
        with LOCK:
            found = self.frame.AsNumpy(columns)
        arrays = [_from_rdataframe(np.asarray(found[name])) for name in columns]
        for start in range(0, len(arrays[0]), size):
            part = [array[start : start + size] for array in arrays]
            yield len(part[0]), part

    def with_key(self, columns: list[str], key: str) -> "DataFrame":
        """The frame with a further column ``key``: a hash of each event's ``columns``."""
        self.require(columns)  # so that only the frame's own names reach the interpreter
        assert all(re.fullmatch(r"[\w.]+", name) for name in columns)
        cpp("PythonSupport.h")
        code = f"tmvapy::python::Key(){''.join(f'({name})' for name in columns)}.Value()"
        return DataFrame(self.frame.Define(key, code))

    def with_lookup(self, name: str, key: str, keys: Array, values: Array) -> "DataFrame":
        """The frame with a further column ``name``: the value that belongs to each event's key."""
        distinct, first, inverse = np.unique(keys, return_index=True, return_inverse=True)
        if not np.array_equal(values[first][inverse], values, equal_nan=True):
            raise InputError(f"{self.name}: two different events have the same hash. Use apply.")
        if name in self.columns:
            raise InputError(f"{self.name}: has a column '{name}' already")
        kind = {"f8": "double", "f4": "float", "i4": "int", "u1": "bool"}[values.dtype.str[1:]]
        table = distinct.astype(np.ulonglong), values[first].astype(np.float64)
        lookup = cpp("PythonSupport.h").python.Lookup[kind](*table, len(distinct))
        return DataFrame(self.frame.Define(name, lookup, [key]))


def _from_rdataframe(values: Array) -> Column:
    if values.dtype != object or not len(values):
        return values
    if isinstance(values[0], str | root().std.string):
        return np.array([str(text) for text in values])
    if not hasattr(values[0], "__len__"):  # PyROOT hands small integers over as objects
        return np.array(values.tolist())
    lists = [np.asarray(numbers) for numbers in values]
    return Ragged(np.array([len(numbers) for numbers in lists]), np.concatenate(lists))
