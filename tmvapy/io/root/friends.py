"""The friends that are stored with a TTree, and which of their entries belongs to which event."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import uproot

from tmvapy.core.arrays import Array
from tmvapy.core.errors import InputError
from tmvapy.io.columns import Column, joined, take
from tmvapy.io.formulas.formula import Formula
from tmvapy.io.source import Source


@dataclass(frozen=True)
class Index:
    """What TTree::BuildIndex stores: two formulas, and the entry for each pair of their values."""

    formulas: tuple[str, str]
    keys: Array
    entries: Array


@dataclass(frozen=True)
class Friend:
    name: str
    source: Source
    index: Index | None

    def read(
        self, parent: Source, columns: list[str], entries: int, size: int
    ) -> Iterator[list[Column]]:
        """The friend's columns for the ``entries`` of ``parent``, ``size`` at a time."""
        fault = f"{parent.name}: its friend '{self.name}'"
        formulas = [Formula(text) for text in self.index.formulas] if self.index else []
        needed = [column for formula in formulas for column in formula.columns]
        # ROOT ignores an index whose formulas do not fit the parent.
        if self.index is None or not all(map(parent.has, needed)):
            chunks = self.source.chunks(columns, size)
            for start in range(0, max(entries, 1), size):
                rows, chunk = min(size, entries - start), next(chunks, None)
                if chunk is None or chunk.size < rows:
                    raise InputError(f"{fault} has fewer entries than the tree's {entries:,}")
                yield [chunk.columns[name][0:rows] for name in columns]
            return
        parts = list(self.source.chunks(columns))
        whole = [joined([part.columns[name] for part in parts]) for name in columns]
        for chunk in parent.chunks(needed, size):
            keys = _pairs(*(formula(chunk) for formula in formulas))
            places = np.searchsorted(self.index.keys, keys)
            found = places < len(self.index.keys)
            found[found] = self.index.keys[places[found]] == keys[found]
            if not found.all():
                raise InputError(
                    f"{fault} has no entry for row {chunk.start + found.argmin()}, where its index "
                    f"({', '.join(self.index.formulas)}) is {keys[found.argmin()]}"
                )
            yield [take(column, self.index.entries[places]) for column in whole]


def _pairs(major: Array, minor: Array) -> Array:
    pairs = np.empty(len(major), [("major", "i8"), ("minor", "i8")])
    pairs["major"], pairs["minor"] = major, minor
    return pairs


class Model_TTreeIndex(uproot.Model):  # type: ignore[misc]
    """TTreeIndex has a streamer of its own, which uproot does not know."""

    def read_members(self, chunk: Any, cursor: Any, context: Any, file: Any) -> None:
        uproot.deserialization.numbytes_version(chunk, cursor, context)  # of TVirtualIndex
        file.class_named("TNamed").read(chunk, cursor, context, file, self._file, self)
        formulas = cursor.string(chunk, context), cursor.string(chunk, context)

        def integers(count: int) -> Array:
            return np.array(cursor.array(chunk, count, np.dtype(">i8"), context), np.int64)

        count = int(integers(1)[0])
        major = integers(count)
        if self.instance_version > 1:
            minor = integers(count)
        else:
            major, minor = major >> 31, major & 0x7FFFFFFF
        self.index = Index(formulas, _pairs(major, minor), integers(count))


def stored_links(file: Any, name: str, tree: Any, *, of_friend: bool) -> tuple[list[Any], Any]:
    """The TFriendElements of the tree ``name``, and its Index if it is a friend and has one."""
    # uproot skips both unless it is told otherwise, which is slower. Few trees have either.
    record = tree.chunk.raw_data.tobytes()
    if b"TFriendElement" not in record and not (of_friend and b"TTreeIndex" in record):
        return [], None
    file.file.options["minimal_ttree_metadata"] = False
    file.file.custom_classes = uproot.classes | {"TTreeIndex": Model_TTreeIndex}
    file.file.object_cache = None
    tree = file[name]
    index = tree.member("fTreeIndex")
    return list(tree.member("fFriends") or ()), index.index if index is not None else None


def friend_file(parent: Any, name: str) -> Any:
    """The file of a friend: from the working folder, as in ROOT, or else beside ``parent``."""
    if not name:
        return parent
    if not isinstance(parent, Path) or "://" in name:
        raise InputError(f"{name}: a friend in another file is read only if both files are local")
    paths = {path.resolve() for path in (Path(name), parent.parent / name) if path.is_file()}
    if len(paths) > 1:
        raise InputError(f"{name} is both in the working folder and beside {parent.name}")
    if not paths:
        raise InputError(f"{name}: no such file")
    return paths.pop()
