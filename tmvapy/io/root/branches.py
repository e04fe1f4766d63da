"""The branches of a TTree: the names that TTree::Draw knows them by, and their values.

Numbers are read one basket after the other. uproot's own iteration walks the list of all baskets
for every chunk, which is quadratic in the size of the file.
"""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import awkward as ak
import numpy as np
import uproot

from tmvapy.core.arrays import Array
from tmvapy.core.errors import InputError
from tmvapy.io.columns import Column, lists_of
from tmvapy.io.root.packed_floats import packed_type, unpack

_NUMBERS_OR_TEXT = re.compile(
    r"(vector<|ROOT::VecOps::RVec<)*"
    r"(unsigned|long|short|int|char|bool|float|double|string|TString|[A-Z][a-z]\w*_t|U\w+_t| )+[ >]*"
)
#: TBranchElement's fType for a base class, and for the size of a collection.
_BASE_CLASS, _COLLECTIONS = 1, (3, 4)


@dataclass(frozen=True)
class Place:
    """Where a column is stored: a branch, by its number in the tree, and the member within it."""

    branch: int
    members: tuple[str, ...] = ()


def find_places(tree: Any) -> tuple[dict[str, Place], dict[str, str]]:
    """The place of each name that a formula may use, and for each object why it is no column.

    As in TTreeFormula, a branch goes before a leaf of the same name, and the first before others.
    """
    places: dict[str, Place] = {}
    by_leaf: dict[str, Place] = {}
    objects: dict[str, str] = {}
    for number, branch in enumerate(tree.itervalues()):
        leaves = [leaf.member("fName") for leaf in branch.member("fLeaves")]
        names = _names(branch)
        if branch.branches or not leaves:
            if branch.member("fType", none_if_missing=True) in _COLLECTIONS:
                by_leaf.setdefault(leaves[0], Place(number))
            objects.setdefault(names[0], "is an object. Name one of its members.")
        elif len(leaves) > 1:
            for leaf in leaves:
                for name in names:
                    places.setdefault(f"{name}.{leaf}", Place(number, (leaf,)))
                by_leaf.setdefault(leaf, Place(number, (leaf,)))
        elif (members := _members(branch)) is None:
            for name in names:
                places.setdefault(name, Place(number))
            if branch.classname == "TBranch" and leaves[0] != branch.name:
                for name in (leaves[0], f"{branch.name}.{leaves[0]}"):
                    by_leaf.setdefault(name, Place(number))
        else:
            for name in names:
                objects[name] = (
                    f"is an object. Name one of its members, as in {name}.{members[0]}."
                    if members
                    else "is an unsplit object of a class that tmvapy cannot take apart. "
                    "Write it split, or pass the tree from PyROOT."
                )
                for member in members:
                    places.setdefault(f"{name}.{member}", Place(number, tuple(member.split("."))))
    return places | {name: place for name, place in by_leaf.items() if name not in places}, objects


def _names(branch: Any) -> list[str]:
    """A branch's own name, and its names as a member of the objects that it lies in."""
    if branch.classname == "TBranch" and branch.top_level:
        return [branch.name]
    bare = branch.name.partition("[")[0].rstrip(".")
    full, bases, parent = bare, [], branch
    while not parent.top_level:
        parent = parent.parent
        if parent.member("fType", none_if_missing=True) == _BASE_CLASS:
            bases.append(parent.name.rpartition(".")[2])
    top = parent.name.rstrip(".")
    if parent is not branch and not bare.startswith(f"{top}."):
        full = f"{top}.{bare}"
    inherited = ".".join(
        [top, *(word for word in full[len(top) :].split(".")[1:] if word not in bases)]
    )
    return list(dict.fromkeys([bare, full, inherited, branch.name]))


def _members(branch: Any) -> list[str] | None:
    """The members that can be read of an unsplit object. None if the branch holds no object."""
    (leaf,) = branch.member("fLeaves")
    if leaf.classname not in ("TLeafElement", "TLeafObject"):
        return None
    if leaf.classname == "TLeafElement" and 0 < leaf.member("fType") < uproot.const.kObject:
        return None
    if _NUMBERS_OR_TEXT.fullmatch(branch.member("fClassName")):
        return None
    try:
        if _NUMBERS_OR_TEXT.fullmatch(branch.typename.replace("std::", "").partition("[")[0]):
            return None
        if _has_packed_floats(branch.file, branch.typename, set()):
            return []
        members = branch.interpretation.awkward_form(branch.file).columns()
    except Exception:  # whatever uproot makes of this class, the other branches can be read
        return []
    return None if members == [""] else [name for name in members if "@" not in name]


def _has_packed_floats(file: Any, typename: str, seen: set[str]) -> bool:
    """Whether a class holds Double32_t or Float16_t, which only a split branch unpacks rightly."""
    for name in set(re.findall(r"[\w:]+", typename)) - seen:
        seen.add(name)
        if name in ("Double32_t", "Float16_t"):
            return True
        for streamer in file.streamers.get(name, {}).values():
            for element in streamer.elements:
                kind = element.member("fTypeName")
                if _has_packed_floats(file, element.name if kind == "BASE" else kind, seen):
                    return True
    return False


def read_branches(
    source: str, tree: Any, numbers: set[int], size: int
) -> Iterator[tuple[int, dict[int, Column | ak.Array]]]:
    """The number of entries and the branches of these numbers, ``size`` entries at a time."""
    every = tree.values()
    branches = {number: every[number] for number in numbers}
    for branch in branches.values():
        check_entries(source, branch.name, branch.num_entries, tree.num_entries)
    unpacked = {number: branch for number, branch in branches.items() if not packed_type(branch)}
    readers = {
        number: read_numbers(branch, tree.num_entries, size)
        for number, branch in unpacked.items()
        if tree.num_entries and holds_numbers(branch)
    }
    # Text and objects are left to uproot.
    # Reading together keeps a basket that two chunks share, but finds branches by their names.
    uses = Counter(branch.name for branch in every)
    together = {b.name: b for n, b in unpacked.items() if uses[b.name] == 1 and n not in readers}
    if uses.keys() & tree.aliases.keys():  # which uproot would warn of
        together = {}
    parts = tree.iterate(
        filter_branch=lambda branch: together.get(branch.name) is branch, step_size=size, how=dict
    )
    for start in range(0, max(tree.num_entries, 1), size):
        stop = min(start + size, tree.num_entries)
        part = next(parts) if together and stop else {}
        arrays = {
            number: part[branch.name] if branch.name in part else _read_alone(branch, start, stop)
            for number, branch in branches.items()
            if number not in readers
        }
        yield stop - start, arrays | {number: next(reader) for number, reader in readers.items()}


def _read_alone(branch: Any, start: int, stop: int) -> ak.Array:
    if packed_type(branch):
        return unpack(branch, start, stop)
    return branch.array(entry_start=start, entry_stop=stop)


def check_entries(source: str, branch: str, entries: int, tree_entries: int) -> None:
    """Refuses a branch that is shorter than its tree: nothing tells which events it belongs to."""
    if entries < tree_entries:
        raise InputError(
            f"{source}: the branch '{branch}' has {entries:,} entries, but its tree has "
            f"{tree_entries:,}. Was it added after the first were filled? Fill it for every event."
        )


def holds_numbers(branch: Any) -> bool:
    """Whether each entry is a number, an array of them, or a list of either."""
    stored = branch.interpretation
    if isinstance(stored, uproot.AsJagged):
        stored = stored.content
    return type(stored) is uproot.AsDtype and stored.from_dtype.base.kind in "biuf"


def read_numbers(branch: Any, entries: int, size: int) -> Iterator[Column]:
    """The first ``entries`` of a branch that ``holds_numbers``, ``size`` at a time."""
    baskets = _baskets(branch)
    offsets: Any = range(1)
    values, first = np.empty(0), 0
    for start in range(0, entries, size):
        missing, counts, parts = min(size, entries - start), [], []
        while missing:
            if first == len(offsets) - 1:
                (offsets, values), first = next(baskets), 0
            last = min(first + missing, len(offsets) - 1)
            parts.append(values[offsets[first] : offsets[last]])
            if not isinstance(offsets, range):
                counts.append(offsets[first + 1 : last + 1] - offsets[first:last])
            missing, first = missing - (last - first), last
        column = _as_lists(np.concatenate(parts, dtype=values.dtype.newbyteorder("=")))
        yield lists_of(np.concatenate(counts, dtype=np.int64), column) if counts else column


def _baskets(branch: Any) -> Iterator[tuple[range | Array, Array]]:
    """Per basket, where each entry's values start and the last's end, and all its values."""
    interpretation, library = branch.interpretation, uproot.interpretation.library.NumPy()
    is_list = isinstance(interpretation, uproot.AsJagged)
    for number, (start, stop) in enumerate(pairwise(branch.entry_offsets)):
        basket = branch.basket(number)
        array = interpretation.basket_array(
            basket.data, basket.byte_offsets, basket, branch, branch.context, 0, library, {}
        )
        if len(array) != stop - start or (is_list and not _are_sound(array)):
            raise ValueError(f"basket {number} of the branch '{branch.name}' is corrupt")
        yield (array.offsets, array.content) if is_list else (range(len(array) + 1), array)


def _are_sound(lists: Any) -> bool:
    """Whether the lists of a basket follow one another, within its values."""
    offsets = lists.offsets
    is_ordered = (offsets[1:] >= offsets[:-1]).all()
    return bool(is_ordered and offsets[0] >= 0 and offsets[-1] <= len(lists.content))


def _as_lists(values: Array) -> Column:
    """An array whose further dimensions have become lists."""
    if values.ndim == 1:
        return values
    rows, length, *inner = values.shape
    return lists_of(np.full(rows, length), _as_lists(values.reshape(rows * length, *inner)))
