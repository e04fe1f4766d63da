"""The showers and events that a model learnt from, so that any file's copies of them are known."""

import zipfile
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from pathlib import Path

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.core.errors import ModelError
from tmvapy.core.files import atomic
from tmvapy.core.hashing import hash_columns
from tmvapy.io.columns import Chunk
from tmvapy.io.shower_keys import shower_keys
from tmvapy.io.source import SHOWER_KEY

LEARNT = "learnt.npz"
#: If other events equal a trained one more often than this, values do not tell events apart.
_MAX_CHANCE = 0.05
#: The first variables are enough to tell events apart.
HASHED_VARIABLES = 24


def event_keys(inputs: Array) -> Array:
    """Per event, a uint64 from its float32 ``[variable, event]``, whatever its file and row."""
    return hash_columns(list((inputs[:HASHED_VARIABLES] + np.float32(0)).view(np.uint32)))


@dataclass(frozen=True)
class TrainingEvents:
    """Sorted keys of what the forests were fitted to, and of what was held out beside it."""

    trained_showers: Array
    held_out_showers: Array
    trained_events: Array
    held_out_events: Array
    #: Whether every trained event names its shower.
    has_all_showers: bool
    #: How often an independent event has the values of a trained one.
    chance: float

    @classmethod
    def of(cls, parts: Iterable[tuple[Array, Array, Array]]) -> "TrainingEvents":
        """Sorts events by their ``shower_keys``, their ``event_keys`` and whether they were held out."""
        showers, events, is_held_out = (np.concatenate(a) for a in zip(*parts, strict=True))
        is_named = np.isfinite(showers)
        trained, held_out = np.unique(events[~is_held_out]), events[is_held_out]
        # Each event that repeats an earlier one is a pair, and a pair has two events.
        chance = 2 * (1 - len(trained) / np.count_nonzero(~is_held_out))
        if chance > _MAX_CHANCE:
            trained, held_out = trained[:0], held_out[:0]
        return cls(
            np.unique(showers[is_named & ~is_held_out]),
            np.unique(showers[is_named & is_held_out]),
            trained,
            np.unique(held_out),
            bool(is_named.all()),
            chance,
        )

    @property
    def knows_all(self) -> bool:
        """Whether it can tell its training events from all others.

        False for plain tables of so few distinct values that other events repeat them.
        """
        return self.has_all_showers or len(self.trained_events) > 0

    def was_trained(self, chunk: Chunk, inputs: Array) -> Array:
        """Per event, whether a forest was fitted to it or to another use of its shower."""
        return self._find(chunk, inputs, self.trained_showers, self.trained_events)

    def was_held_out(self, chunk: Chunk, inputs: Array) -> Array:
        return self._find(chunk, inputs, self.held_out_showers, self.held_out_events)

    def _find(self, chunk: Chunk, inputs: Array, showers: Array, events: Array) -> Array:
        if SHOWER_KEY not in chunk.columns:
            return _among(event_keys(inputs), events)
        is_known = _among(shower_keys(chunk), showers)
        return is_known if self.has_all_showers else is_known | _among(event_keys(inputs), events)

    def write(self, path: Path) -> None:
        with atomic(path) as partial, partial.open("wb") as file:
            np.savez(file, allow_pickle=False, **asdict(self))

    @classmethod
    def read(cls, path: Path) -> "TrainingEvents":
        try:
            with np.load(path) as stored:
                return cls(**stored)
        except (OSError, ValueError, TypeError, EOFError, zipfile.BadZipFile) as error:
            raise ModelError(f"{path}: is missing or damaged. Run train again.") from error


def _among(keys: Array, known: Array) -> Array:
    """Which ``keys`` are in the sorted ``known``."""
    if not len(known):
        return np.zeros(len(keys), bool)
    # Sorted keys are found several times faster, and most inputs have none that is known.
    ordered = np.sort(keys)
    hits = ordered[known[np.searchsorted(known[:-1], ordered)] == ordered]
    if not len(hits):
        return np.zeros(len(keys), bool)
    return hits[np.searchsorted(hits[:-1], keys)] == keys
