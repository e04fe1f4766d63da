"""The number that names a shower, in every use of it and in every file."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.core.hashing import hash_columns
from tmvapy.io.columns import Chunk
from tmvapy.io.formulas.formula import Formula
from tmvapy.io.migrations.event_files import key_in_format_1
from tmvapy.io.source import SHOWER_KEY, Source

#: What the key of a converted event is made from.
KEY_PARTS = ("runNumber", "eventNumber", "true_energy_tev", "true_alt_deg", "true_xmax_g_cm2")
#: The shower's number within its run, which events have only if their mapping names it.
SHOWER_NUMBER = "showerNumber"
#: The key that a shower has in its mscw file, which holds under any run number.
MSCW_KEY = "mscw_shower_key"


def key_of_events(events: Mapping[str, Any]) -> Array:
    """Per converted event, a whole number that fits into a double.

    A simulation may turn a shower for each use. So the direction counts only without a depth of
    maximum. A shower's number takes the place of both.
    """
    if MSCW_KEY in events:
        return np.asarray(events[MSCW_KEY], np.int64)
    energy, altitude, depth = (np.asarray(events[name], np.float32) for name in KEY_PARTS[2:])
    altitude = np.where(depth > 0, np.float32(0), altitude)
    numbers = events["runNumber"], np.where(np.isfinite(energy), 0, events["eventNumber"])
    if SHOWER_NUMBER in events:
        numbers = events["runNumber"], events[SHOWER_NUMBER]
        altitude = depth = np.zeros_like(energy)
    columns = [np.asarray(values, np.int64).view(np.uint64) for values in numbers]
    columns += [np.nan_to_num(values).view(np.uint32) for values in (energy, altitude, depth)]
    return (hash_columns(columns) >> 11).astype(np.int64)


def key_columns(source: Source) -> list[str]:
    """What ``shower_keys`` needs from ``source``. Empty if that does not name its showers."""
    if not source.has(SHOWER_KEY):
        return []
    if not all(map(source.has, KEY_PARTS)):
        return [SHOWER_KEY]
    return [SHOWER_KEY, *filter(source.has, (*KEY_PARTS, SHOWER_NUMBER))]


def shower_keys(chunk: Chunk) -> Array:
    """Per event, its shower's key as a double, whichever format stored it. NaN if there is none."""
    if SHOWER_KEY not in chunk.columns:
        return np.full(chunk.size, np.nan)
    stored = Formula(SHOWER_KEY)(chunk) + 0.0
    if not all(name in chunk.columns for name in KEY_PARTS):
        return stored
    is_old = stored == key_in_format_1(chunk.columns)
    return np.where(is_old, key_of_events(chunk.columns), stored) if is_old.any() else stored
