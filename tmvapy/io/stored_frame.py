"""The columns of the preset stereo, to be stored with converted events for programs in C++."""

from collections.abc import Iterator, Mapping

import numpy as np

from tmvapy.io.columns import Column, Ragged
from tmvapy.io.eventdisplay.flat_events import FRAME_RANKS
from tmvapy.io.frame_columns import Framed, frame_columns
from tmvapy.io.source import Source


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
