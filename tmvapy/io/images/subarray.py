"""Chooses some of an array's telescopes, and the events on which those would have triggered."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import groupby

import numpy as np

from tmvapy.core.arguments import as_list
from tmvapy.core.arrays import Array
from tmvapy.core.errors import ConfigError, InputError, warn
from tmvapy.showers.batch import TIME, Batch
from tmvapy.showers.instrument import Layout, Telescope

#: Numbers, ranges and types, as a list or as one text such as "1,2,5-9,LST".
type Telescopes = str | int | Iterable[str | int]
_NUMBERS = re.compile(r"(\d+)(?:\s*-\s*(\d+))?")


@dataclass(frozen=True)
class SubArray:
    """The user's choice of telescopes. A lone number is a range of one."""

    items: tuple[range | str, ...]

    @classmethod
    def of(cls, telescopes: Telescopes | None) -> "SubArray | None":
        if telescopes is None:
            return None
        text = ",".join(map(str, as_list(telescopes)))
        items: list[range | str] = []
        for word in map(str.strip, text.split(",")):
            numbers = _NUMBERS.fullmatch(word)
            item = range(int(numbers[1]), int(numbers[2] or numbers[1]) + 1) if numbers else word
            if not item:
                raise ConfigError(
                    f"telescopes are numbers, ranges or types, such as 1,2,5-9,LST, not '{text}'"
                )
            items.append(item)
        return cls(tuple(dict.fromkeys(items)))

    def __str__(self) -> str:
        return ",".join(map(_as_text, self.items))

    def __contains__(self, telescope: Telescope) -> bool:
        return any(_names(item, telescope) for item in self.items)

    @property
    def numbers(self) -> set[int]:
        return {number for item in self.items if isinstance(item, range) for number in item}

    def unknown_in(self, layout: Layout) -> list[str]:
        """The items that name none of its telescopes."""
        return [
            _as_text(item)
            for item in self.items
            if not any(_names(item, telescope) for telescope in layout.telescopes)
        ]


def _names(item: range | str, telescope: Telescope) -> bool:
    """A type is named in full, or up to a hyphen, as "LST" for "LST-1855px"."""
    if isinstance(item, range):
        return int(telescope.id) in item
    return f"{telescope.type}-".lower().startswith(f"{item}-".lower())


def _as_text(item: range | str) -> str:
    if isinstance(item, str):
        return item
    return str(item.start) if len(item) == 1 else f"{item.start}-{item[-1]}"


def as_ranges(numbers: Iterable[int]) -> str:
    """Telescopes' numbers as ``--telescopes`` takes them, such as 1,2,4-9."""
    items: list[range] = []
    for _, pairs in groupby(enumerate(sorted(numbers)), key=lambda pair: pair[1] - pair[0]):
        row = [number for _, number in pairs]
        items += [range(row[0], row[-1] + 1)] if len(row) > 2 else [range(n, n + 1) for n in row]
    return ",".join(map(_as_text, items))


def _describe(layout: Layout) -> str:
    kinds = dict.fromkeys(telescope.type for telescope in layout.telescopes)
    return " and ".join(
        f"{as_ranges(t.id for t in layout.telescopes if t.type == kind)} of type {kind}"
        for kind in kinds
    )


@dataclass
class SoftwareTrigger:
    """One pass over a file, which gives the events that its sub-array would have recorded.

    An event needs images of two chosen telescopes, or of the only one. An event that had a single
    image in the whole array stays if that telescope is chosen, since it has triggered alone.
    """

    subarray: SubArray
    #: The file, for warnings.
    name: str
    #: The numbers of the telescopes that it has left out so far.
    others: set[int] = field(default_factory=set)
    #: For each batch so far, which of its events were passed on.
    _kept: list[Array] = field(default_factory=list)

    def __call__(self, batches: Iterable[Batch]) -> Iterator[Batch]:
        whole = None
        for batch in batches:
            if batch.layout is not whole:
                whole = batch.layout
                is_chosen = np.array([t in self.subarray for t in whole.telescopes], bool)
                layout = self._layout(whole)
                self.others.update(whole.ids[~is_chosen].tolist())
            is_own = is_chosen[batch.telescope]
            images = np.bincount(batch.event[is_own], minlength=len(batch))
            is_mono = np.bincount(batch.event, minlength=len(batch)) == 1
            is_alone = layout.is_complete and len(layout.telescopes) == 1
            triggers = images >= np.where(is_mono | is_alone, 1, 2)
            # An observed event keeps its row without images, since its time tells the live time.
            self._kept.append(triggers | (TIME in batch.events))
            own = batch.with_images(np.flatnonzero(is_own & triggers[batch.event]))
            own = own.with_events(self._kept[-1])
            if len(own):
                places = np.cumsum(is_chosen, dtype=own.telescope.dtype) - 1
                yield replace(own, layout=layout, telescope=places[own.telescope])
        if whole and (unknown := self.subarray.unknown_in(whole)):
            if len(unknown) == len(self.subarray.items):
                raise InputError(f"has no telescope {unknown[0]}, only {_describe(whole)}")
            warn(f"{self.name}: has no image of telescope {','.join(unknown)}, which is chosen")

    def _layout(self, whole: Layout) -> Layout:
        telescopes = tuple(t for t in whole.telescopes if t in self.subarray)
        if whole.is_complete:
            if unknown := self.subarray.unknown_in(whole):
                raise InputError(f"has no telescope {unknown[0]}, only {_describe(whole)}")
            return replace(whole, telescopes=telescopes)
        # A table shows its telescopes only as their images come. Numbers tell when all have come.
        if any(isinstance(item, str) for item in self.subarray.items):
            raise InputError("is a table, which lists no array. Choose its telescopes by number.")
        is_complete = len(telescopes) == len(self.subarray.numbers)
        return replace(whole, telescopes=telescopes, is_complete=is_complete)

    def recounted[T](self, runs: list[tuple[int, T]]) -> list[tuple[int, T]]:
        """The same runs, with the events that stayed of each. Empty unless those were all events."""
        is_kept = np.concatenate([np.empty(0, bool), *self._kept])
        ends = np.cumsum([events for events, _ in runs])
        if not runs or ends[-1] != len(is_kept):
            return []
        parts = np.split(is_kept, ends[:-1])
        return [(int(own.sum()), thrown) for own, (_, thrown) in zip(parts, runs, strict=True)]

    @property
    def lost(self) -> int:
        """The number of events that it has not passed on."""
        return sum(int((~is_kept).sum()) for is_kept in self._kept)
