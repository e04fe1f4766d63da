"""Flat events with Eventdisplay's names, which need no knowledge of arrays and marks of failure."""

import os
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import islice
from typing import Any

import numpy as np

from tmvapy.core.errors import InputError, check_all
from tmvapy.io.columns import Column, Ragged
from tmvapy.io.eventdisplay.mscw import PER_IMAGE, PER_TELESCOPE, Mscw, is_mscw
from tmvapy.io.frame_columns import Framed, frame_columns
from tmvapy.io.inputs import find_files, is_of_uproot, magic, open_file, open_sources
from tmvapy.io.root.uproot_objects import place_of
from tmvapy.io.source import Source

#: Columns are written for this many images of each event.
MAX_RANKS = 8
FRAME_RANKS = 4


def open_mscw(inputs: Any) -> list[Mscw]:
    """The inputs, if the first is an mscw file. Then all must be."""
    first = inputs[0] if isinstance(inputs, list | tuple) and inputs else inputs
    try:
        if is_of_uproot(first):
            path, part = place_of(first)
        elif isinstance(first, str | os.PathLike):
            path, part = find_files(os.fspath(first))[0]
        else:
            return []
        if magic(path) != b"root" or not is_mscw(open_file(path, part)):
            return []
    except InputError:  # the other readers will name the fault, together with those of all inputs
        return []
    sources = open_sources(inputs)
    if others := [source.name for source in sources if not isinstance(source, Mscw)]:
        raise InputError(f"{others[0]}: is not an mscw file, as the first input is")
    return [source for source in sources if isinstance(source, Mscw)]


def flat_events(sources: list[Mscw]) -> list[Iterator[dict[str, Column]]]:
    """The events of each source, with the scalars that all have and the columns by rank."""
    telescopes = sources[0].telescopes()
    for source in sources:
        if bool(source.telescopes()) != bool(telescopes) or source.is_cta != sources[0].is_cta:
            raise InputError(
                f"{source.name}: is of another flavour than {sources[0].name}, or only one has the "
                "tree telconfig. Convert them apart."
            )
    ranks = range(min(len(telescopes or ()), MAX_RANKS))
    ranked = [f"{name}_{rank}" for rank in ranks for name in PER_IMAGE + PER_TELESCOPE]
    scalars = [
        name for name in sources[0].columns if name not in ranked and _is_scalar(sources[0], name)
    ]
    names = [name for name in (*scalars, *ranked) if all(source.has(name) for source in sources)]
    framed = [Framed(source) for source in sources]
    with suppress(InputError):  # a short tree may lack an array that these need
        check_all(lambda source: source.require(frame_columns(FRAME_RANKS)), framed)
        names += frame_columns(FRAME_RANKS)
    return [(c.columns for c in source.chunks(names) if c.size) for source in framed]


def _is_scalar(source: Mscw, name: str) -> bool:
    if not source.data.has(name):
        return source.has(name) and not name.endswith("_0")
    try:
        columns = [chunk.columns[name] for chunk in islice(source.data.chunks([name], 1), 1)]
    except InputError:  # an object, or an array of several dimensions
        return False
    return not isinstance(columns[0], Ragged) and columns[0].dtype.kind in "biuf"


def columns_of_stereo(events: Mapping[str, Column]) -> dict[str, Column]:
    """The frame's columns and the baseline's, for a batch of converted events."""
    names = ["Xoff", "Yoff", "ErecS", "NImages", *frame_columns(FRAME_RANKS)]
    chunks = list(Framed(_Batch(events)).chunks(names))
    return {name: np.concatenate([np.asarray(c.columns[name]) for c in chunks]) for name in names}


class _Batch(Source):
    name = "the converted events"

    def __init__(self, events: Mapping[str, Column]) -> None:
        telescopes = events["image_telescope"]
        assert isinstance(telescopes, Ragged)
        self._rows = len(telescopes.counts)
        self._events = {**events, "n_images": telescopes.counts.astype(np.int32)}

    def _list_columns(self) -> list[str]:
        return list(self._events)

    def _read(self, columns: list[str], size: int) -> Iterator[tuple[int, list[Column]]]:
        yield self._rows, [self._events[name] for name in columns]
