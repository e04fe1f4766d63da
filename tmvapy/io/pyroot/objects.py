"""PyROOT's TTree, TChain and RDataFrame as sources of events."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.core.errors import InputError
from tmvapy.core.lineage import Origin
from tmvapy.io.columns import Column, Ragged, lists_of
from tmvapy.io.pyroot.runtime import LOCK, cpp, root
from tmvapy.io.root.aliases import Aliases
from tmvapy.io.root.branches import check_entries
from tmvapy.io.same_files import Content
from tmvapy.io.source import Source

_TYPES = {
    **{"Bool_t": "?", "Char_t": "i1", "UChar_t": "u1", "Short_t": "i2", "UShort_t": "u2"},
    **{"Int_t": "i4", "UInt_t": "u4", "Long_t": "i8", "ULong_t": "u8", "Long64_t": "i8"},
    **{"ULong64_t": "u8", "Float_t": "f4"},
}
#: A name that TTreeFormula takes for a name, and not for something to compute.
_PLAIN = re.compile(r"[A-Za-z_][\w.]*", re.ASCII)


def adapt(item: Any) -> Source:
    """The source for a PyROOT object."""
    if hasattr(type(item), "__cpp_name__"):
        if isinstance(item, root().TTree):
            return Tree(item)
        if hasattr(item, "AsNumpy"):
            return DataFrame(item)
    raise InputError(
        f"cannot read events from a {type(item).__name__}. Give paths, pandas DataFrames, "
        "TTrees, TChains or RDataFrames, uproot trees, or tables with named columns: awkward or "
        "record arrays, astropy or Arrow tables, or dictionaries of arrays."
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

    def require_each_event_once(self) -> None:
        members = set()
        for file in self.tree.GetListOfFiles() if isinstance(self.tree, root().TChain) else ():
            if (member := (Content(Path(file.GetTitle())), file.GetName())) in members:
                raise InputError(f"{self.name}: holds {file.GetTitle()} twice, or a copy of it")
            members.add(member)

    @property
    def identity(self) -> object:
        return id(self.tree)

    def _family(self) -> list[Any]:
        return [self.tree, *self._friends().values()]

    def _friends(self) -> dict[str, Any]:
        """The friend trees that ROOT can open, by the name that formulas know them by."""
        self.tree.LoadTree(0)
        trees = {
            friend.GetName(): friend.GetTree() for friend in self.tree.GetListOfFriends() or ()
        }
        return {name: tree for name, tree in trees.items() if tree}

    def files(self) -> list[Path]:
        names = []
        for tree in self._family():
            if isinstance(tree, root().TChain):
                names += [element.GetTitle() for element in tree.GetListOfFiles()]
            elif tree.GetCurrentFile():
                names.append(tree.GetCurrentFile().GetName())
        return [Path(name) for name in names if Path(name).exists()]

    def lineage(self) -> list[Origin]:
        from tmvapy.io.root.files import read_lineage

        return [origin for path in self.files() for origin in read_lineage(path)]

    @cached_property
    def _branches(self) -> list[str]:
        friends, names = self._friends(), _leaf_names(self.tree)
        for friend, tree in friends.items():
            theirs = _leaf_names(tree)
            names += theirs + [f"{friend}.{name}" for name in theirs]
        return list(dict.fromkeys(names))

    @cached_property
    def _aliases(self) -> dict[str, str]:
        texts = {}
        for friend, tree in reversed([("", self.tree), *self._friends().items()]):
            for owner in (tree.GetTree(), tree):  # a chain has its own, and those in its files
                for alias in (owner.GetListOfAliases() if owner else None) or ():
                    texts[alias.GetName()] = alias.GetTitle()
                    if friend:
                        texts[f"{friend}.{alias.GetName()}"] = alias.GetTitle()
        return {name: text for name, text in texts.items() if name not in self._branches}

    def _list_columns(self) -> list[str]:
        return [*self._branches, *self._aliases]

    @property
    def id_columns(self) -> list[str]:
        """The run and event numbers of the tree itself. A friend may lack some events."""
        self.tree.LoadTree(0)
        own = _leaf_names(self.tree)
        return [name for name in super().id_columns if name in own]

    def _read(self, columns: list[str], size: int) -> Iterator[tuple[int, list[Column]]]:
        return Aliases(self, self._aliases, columns).read(self._read_stored, size)

    def _read_stored(self, columns: list[str], size: int) -> Iterator[tuple[int, list[Column]]]:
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
        starts = {0}
        for tree in self._family():
            if isinstance(tree, root().TChain):
                tree.GetEntries()  # which finds the offsets
                starts |= {tree.GetTreeOffset()[i] for i in range(tree.GetNtrees())}
        for start in sorted(start for start in starts if start < entries):
            self.tree.LoadTree(start)
            for leaf in filter(None, map(self.tree.FindLeaf, columns)):
                branch = leaf.GetBranch()
                tree = branch.GetTree()
                file = tree.GetCurrentFile()
                source = f"{self.name} in {file.GetName()}" if file else self.name
                check_entries(source, branch.GetName(), branch.GetEntries(), tree.GetEntries())

    def _entries(self, name: str, first: int, end: int, is_integer: bool, index: str = "") -> Any:
        column = cpp("PythonSupport.h").python.Column
        read = column if _PLAIN.fullmatch(name) else column.OfBranch
        try:
            return read(self.tree, name + index, first, end, is_integer)
        except (TypeError, root().std.exception) as error:  # cppyy wraps overloads in a TypeError
            cause = re.search(r"runtime_error: (.*)", str(error))
            raise InputError(f"{self.name}: {cause[1] if cause else error}") from error

    def _lists(self, name: str, kind: str, shape: list[int], first: int, flat: Ragged) -> Ragged:
        """Gives the dimensions back to an array that TTreeFormula has flattened."""
        if kind.count("vector<") > 2:
            raise InputError(f"{self.name}: '{name}' is nested too deeply. Give the file's path.")
        if kind.count("vector<") == 2:
            rows: list[Array] = []
            while (sum(rows) < flat.counts).any():
                read = self._entries(name, first, first + len(flat), False, f"[{len(rows)}]")
                if len(rows) > 100_000:
                    raise InputError(f"{self.name}: ROOT cannot tell the lists in '{name}' apart")
                rows.append(np.array(read.counts))
            lengths = np.array(rows, np.int64).reshape(len(rows), len(flat)).T
            exists = np.cumsum(lengths, axis=1) - lengths < flat.counts[:, None]
            return lists_of(exists.sum(axis=1), Ragged(lengths[exists], flat.values))
        counts = flat.counts
        values: Column = flat.values
        for length in reversed(shape):
            counts = counts // length
            values = lists_of(np.full(len(values) // length, length), values)
        return lists_of(counts, values)

    def _column(self, name: str, first: int, end: int) -> Column:
        leaf = self.tree.FindLeaf(name)
        if not leaf and (branch := self.tree.FindBranch(name)):
            leaf = branch.GetListOfLeaves().First()
        dtype = np.dtype(_TYPES.get(leaf.GetTypeName() if leaf else "", "f8"))
        is_integer = dtype.kind != "f"
        # A chain deletes the leaf when it moves on to another file.
        kind, shape = (leaf.GetTypeName(), _shape(leaf)) if leaf else ("", [])
        read = self._entries(name, first, end, is_integer)
        if len(read.texts):
            return np.array([str(text) for text in read.texts])
        values = np.array(read.integers if is_integer else read.reals).astype(dtype)
        if read.isArray:
            return self._lists(name, kind, shape, first, Ragged(np.array(read.counts), values))
        if len(values) != end - first:
            raise InputError(f"{self.name}: column '{name}' has no value in some entries")
        return values


def _shape(leaf: Any) -> list[int]:
    """The lengths of an array's dimensions after the first."""
    lengths = re.findall(r"\[(\w+)\]", leaf.GetTitle().partition("/")[0])
    if leaf.GetLeafCount() and all(map(str.isdecimal, lengths)):  # a member in a collection
        return list(map(int, lengths))
    return list(map(int, lengths[1:]))


def _leaf_names(tree: Any) -> list[str]:
    """The names of a tree's numbers and texts, members of objects included."""
    names = []
    for leaf in tree.GetListOfLeaves() or ():
        branch = leaf.GetBranch()
        if branch.GetListOfBranches().GetEntries():
            continue
        own = branch.GetName()
        if branch.GetNleaves() > 1:
            names += [leaf.GetName(), str(leaf.GetFullName())]
            continue
        if branch.ClassName() == "TBranch":
            names += [own, leaf.GetName()]
            continue
        own, top = own.partition("[")[0].rstrip("."), branch.GetMother().GetName().rstrip(".")
        spellings = [own] if f"{own}.".startswith(f"{top}.") else [own, f"{top}.{own}"]
        kind = root().TClass.GetClass(leaf.GetTypeName(), True, True)
        if not kind or kind.GetCollectionProxy() or kind.GetName() in ("string", "TString"):
            names += spellings
            continue
        kind.BuildRealData()
        members = [
            member.GetName()
            for member in kind.GetListOfRealData() or ()
            if not member.IsObject() and _PLAIN.fullmatch(member.GetName())
        ]
        names += [f"{name}.{member}" for name in spellings for member in members]
    return names


def _check_member(path: str, tree: str) -> None:
    """Raises InputError if a file of a chain cannot be read."""
    # A chain passes over a file that it cannot read, and is just shorter.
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
        for name in columns:
            if not _PLAIN.fullmatch(name):
                raise InputError(f"{self.name}: cannot define a column from '{name}'. Use apply.")
        cpp("PythonSupport.h")
        code = f"tmvapy::python::Key(){''.join(f'({name})' for name in columns)}.Value()"
        return DataFrame(self.frame.Define(key, code))

    def with_lookup(self, name: str, key: str, keys: Array, values: Array) -> "DataFrame":
        """The frame with a further column ``name``: the value that belongs to each event's key."""
        distinct, first, inverse = np.unique(keys, return_index=True, return_inverse=True)
        if not np.array_equal(values[first][inverse], values, equal_nan=True):
            raise InputError(f"{self.name}: two different events have the same hash. Use apply.")
        if self.frame.HasColumn(name):  # unlike the listed names, this knows those of friends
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
