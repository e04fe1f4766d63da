"""TTrees and RNTuples, read with uproot."""

import json
import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

import awkward as ak
import numpy as np
import uproot

from tmvapy.core.errors import InputError, TmvapyError
from tmvapy.core.lineage import Origin
from tmvapy.io.columns import Column, Ragged, lists_of
from tmvapy.io.eventdisplay.setups import mscw_setup
from tmvapy.io.migrations.event_files import origins_in_format_1
from tmvapy.io.output_records import (
    CONDITIONS_KEY,
    LINEAGE_KEY,
    PROVENANCE_KEY,
    check_version,
    from_rows,
)
from tmvapy.io.root.aliases import Aliases
from tmvapy.io.root.branches import Place, find_places, read_branches
from tmvapy.io.root.friends import Friend, Index, friend_file, stored_links
from tmvapy.io.source import RAW, FileSource, reading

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
    except TmvapyError:  # such as a server that does not answer
        raise
    except Exception:  # whatever uproot raises, the file is not one of ours
        return None
    return record


def read_lineage(path: Path) -> list[Origin]:
    """The runs in a ROOT file of events or images. Empty for a file of another program."""
    with reading(str(path)), open_root(path) as file:
        # hadd keeps the string of each file that it merges, as a cycle of one key.
        records = [json.loads(str(file[key])) for key in file.keys(filter_name=PROVENANCE_KEY)]
        for record in records:
            check_version(path, record)
        origins = origins_in_format_1(records)
        if TELESCOPES_KEY in file:
            setup = mscw_setup(json.loads(str(file[TELESCOPES_KEY]))["telescopes"])
            origins = [replace(origin, setup=setup) for origin in origins]
        if LINEAGE_KEY in file:
            branches = file[LINEAGE_KEY].arrays(library="np")
            rows = [
                {name: json.loads(str(cell)) for name, cell in zip(branches, row, strict=True)}
                for row in zip(*branches.values(), strict=True)
            ]
            for key in file.keys(filter_name=CONDITIONS_KEY) if rows else ():
                rows[0].setdefault("periods", []).extend(json.loads(str(file[key])))
            origins += from_rows(rows)
        return origins


@dataclass
class _Layout:
    """What the names in a formula stand for. A branch goes first, then a friend, then an alias."""

    places: dict[str, Place]
    #: Why each of these branches is no column.
    objects: dict[str, str] = field(default_factory=dict)
    of_friends: dict[str, tuple[Friend, str]] = field(default_factory=dict)
    #: Why each friend that cannot be read cannot.
    lost_friends: list[str] = field(default_factory=list)
    aliases: dict[str, str] = field(default_factory=dict)
    index: Index | None = None


class RootFile(FileSource):
    #: The trees that it is a friend of, directly or not.
    _parents: tuple[object, ...] = ()
    #: The files of the friends that columns were asked of.
    _friend_files: tuple[Path, ...] = ()

    def tables(self) -> list[str]:
        with open_root(self.path) as file:
            return _trees(file)

    @contextmanager
    def _tree(self) -> Iterator[tuple[Any, Any]]:
        """The open file, and the tree in it."""
        with open_root(self.path) as file:
            if (size := self.path.stat().st_size) < file.file.fEND:
                raise InputError(
                    f"{self.name}: is cut short, at {size:,} of {file.file.fEND:,} bytes"
                )
            if not file.fSeekKeys:
                raise InputError(
                    f"{self.name}: was never closed by the program that wrote it. "
                    "ROOT's hadd can copy what is recoverable to a new file."
                )
            trees = _trees(file)
            if self.part is None and {"data", "telconfig"} <= set(trees):  # an mscw file
                self.part = "data"
            yield file, file[self._choose(trees, "tree")]

    def lineage(self) -> list[Origin]:
        return read_lineage(self.path)

    def files(self) -> list[Path]:
        return list(dict.fromkeys([*super().files(), *self._friend_files]))

    @cached_property
    def _layout(self) -> _Layout:
        with self._tree() as (file, tree):
            if not file.file.fSeekFree:
                logging.getLogger("tmvapy").warning(
                    "%s: was never closed, so it may lack events. The %s that were saved are read.",
                    *(self.name, f"{tree.num_entries:,}"),
                )
            if not isinstance(tree, uproot.TTree):
                names = tree.keys()
                return _Layout({name: Place(0, tuple(name.split("."))) for name in names})
            layout = _Layout(*find_places(tree))
            aliases = tree.aliases
            friends, layout.index = stored_links(
                file, str(self.part), tree, of_friend=bool(self._parents)
            )
        for element in friends:
            try:
                self._add_friend(layout, element)
            except InputError as error:
                name = element.member("fName")
                layout.lost_friends.append(f"Its friend '{name}' cannot be read: {error}")
        taken = {*layout.places, *layout.of_friends}
        layout.aliases = {name: text for name, text in aliases.items() if name not in taken}
        return layout

    def _add_friend(self, layout: _Layout, element: Any) -> None:
        path = friend_file(self.path, element.member("fTitle"))
        source = RootFile(path, str(element.member("fTreeName")))
        source._parents = (*self._parents, self.identity)
        if source.identity in source._parents:
            return
        columns = source.columns
        friend = Friend(element.member("fName"), source, source._layout.index)
        for column in columns:
            layout.of_friends.setdefault(f"{friend.name}.{column}", (friend, column))
            # Had an earlier friend been readable, ROOT might have found the bare name there.
            if column not in layout.places and not layout.lost_friends:
                layout.of_friends.setdefault(column, (friend, column))

    def _list_columns(self) -> list[str]:
        layout = self._layout
        return list({**layout.places, **layout.of_friends, **layout.aliases})

    def _stored_name(self, column: str) -> str | None:
        stored = super()._stored_name(column)
        if stored is None and self.part:  # a name may start with that of its tree
            return super()._stored_name(column.removeprefix(f"{self.part.rpartition('/')[2]}."))
        return stored

    @property
    def id_columns(self) -> list[str]:
        """The run and event numbers of the tree itself, each under one name."""
        names, places = super().id_columns, self._layout.places
        first = {places[name]: name for name in reversed(names) if name in places}
        return [name for name in names if name in first.values()]

    def require(self, columns: Sequence[str]) -> list[str]:
        absent = [column.removeprefix(RAW) for column in columns if not self.has(column)]
        try:
            stored = super().require(columns)
        except InputError as error:
            if not absent:
                raise
            objects = self._layout.objects
            causes = [
                f"The branch '{name}' {cause}"
                for name, cause in objects.items()
                if any(f"{column}.".startswith(f"{name}.") for column in absent)
            ]
            raise InputError("\n".join([str(error), *causes, *self._layout.lost_friends])) from None
        for name in Aliases(self, self._layout.aliases, stored).branches:
            if name not in self._layout.places:
                friend, column = self._layout.of_friends[name]
                friend.source.require([column])
                self._friend_files = tuple({*self._friend_files, *friend.source.files()})
        return stored

    def _read(self, columns: list[str], size: int) -> Iterator[tuple[int, list[Column]]]:
        return Aliases(self, self._layout.aliases, columns).read(self._read_stored, size)

    def _read_stored(self, columns: list[str], size: int) -> Iterator[tuple[int, list[Column]]]:
        layout = self._layout
        places = {name: layout.places[name] for name in columns if name in layout.places}
        borrowed = {name: layout.of_friends[name] for name in columns if name not in places}
        with self._tree() as (_, tree):
            readers = []
            for friend in {friend.name: friend for friend, _ in borrowed.values()}.values():
                names = [name for name in borrowed if borrowed[name][0] is friend]
                theirs = [borrowed[name][1] for name in names]
                readers.append((names, friend.read(self, theirs, tree.num_entries, size)))
            for rows, part in self._parts(tree, list(places.values()), size):
                values = {
                    name: self._column(name, _member(part[place.branch], place.members))
                    for name, place in places.items()
                }
                for names, reader in readers:
                    values.update(zip(names, next(reader), strict=True))
                yield rows, [values[name] for name in columns]

    def _parts(
        self, tree: Any, places: list[Place], size: int
    ) -> Iterator[tuple[int, dict[int, Column | ak.Array]]]:
        """The branches of ``places``, ``size`` entries at a time. An RNTuple counts as one."""
        if isinstance(tree, uproot.TTree):
            return read_branches(self.name, tree, {place.branch for place in places}, size)
        names = sorted({place.members[0] for place in places})
        if not tree.num_entries:
            return iter([(0, {0: tree.arrays(filter_name=names)})])
        return ((len(part), {0: part}) for part in tree.iterate(filter_name=names, step_size=size))

    def _column(self, name: str, array: Column | ak.Array) -> Column:
        if isinstance(array, np.ndarray | Ragged):
            return array
        if array.fields:
            raise InputError(f"{self.name}: column '{name}' is no number or list of numbers")
        if array.ndim > 1:
            return lists_of(ak.to_numpy(ak.num(array)), self._column(name, ak.flatten(array)))
        values = ak.to_numpy(array)
        return np.ma.filled(values.astype(float), np.nan) if np.ma.isMaskedArray(values) else values


def _trees(file: Any) -> list[str]:
    kinds = file.classnames(cycle=False)
    return [name for name, kind in kinds.items() if kind in _TREE_CLASSES and name != LINEAGE_KEY]


def _member(record: Any, place: tuple[str, ...]) -> Any:
    for name in place:
        record = record[name]
    return record
