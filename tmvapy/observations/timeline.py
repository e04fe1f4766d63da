"""When a run took its events: all that its live time and its pointing need, in a row per second."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

import numpy as np
import pandas as pd

from tmvapy.core.arrays import Array
from tmvapy.showers.batch import TIME, TRACK_COLUMNS

#: What the events of a row lack.
NOTHING, A_TIME, A_POINTING = range(3)


class Timeline(NamedTuple):
    """The events with an image. A row holds those of one second that lack the same thing."""

    #: The first and the last time. Events without one count at a time between their neighbours'.
    first_s: Array
    last_s: Array
    events: Array
    lacking: Array
    #: The pointing at the first time.
    alt_deg: Array
    az_deg: Array

    @classmethod
    def of(cls, track: Mapping[str, Array]) -> "Timeline":
        """From the TRACK_COLUMNS of one run's events, in the order of their file."""
        events = pd.DataFrame({name: track[name] for name in TRACK_COLUMNS})
        is_pointed = np.isfinite(events["pointing_alt_deg"] + events["pointing_az_deg"])
        events["lacking"] = np.select([events[TIME].isna(), ~is_pointed], [A_TIME, A_POINTING])
        # An event without an image has no pointing either, and nothing is lost with it.
        events = events[is_pointed | (events["n_images"] > 0)].copy()
        events[TIME] = events[TIME].interpolate(limit_area="inside")
        events = events.assign(second=np.floor(events[TIME])).sort_values(TIME, kind="stable")
        rows = events.groupby(["second", "lacking"], dropna=False, as_index=False).agg(
            first_s=(TIME, "first"),
            last_s=(TIME, "last"),
            events=(TIME, "size"),
            alt_deg=("pointing_alt_deg", "first"),
            az_deg=("pointing_az_deg", "first"),
        )
        return cls._make(rows[name].to_numpy() for name in cls._fields)

    @classmethod
    def join(cls, parts: Iterable["Timeline"]) -> "Timeline":
        whole = cls._make(map(np.concatenate, zip(*parts, strict=True)))
        return whole.take(np.argsort(whole.first_s, kind="stable"))

    def take(self, rows: Array) -> "Timeline":
        return Timeline(*(values[rows] for values in self))

    def without(self, lacking: int) -> "Timeline":
        return self.take(self.lacking == lacking)

    @property
    def complete(self) -> "Timeline":
        """The events that have both a time and a pointing."""
        return self.without(NOTHING)

    @property
    def total(self) -> int:
        return int(self.events.sum())

    def touches(self, intervals_s: Array) -> Array:
        """Which rows reach into one of the intervals ``[interval, start or stop]``."""
        return is_within(intervals_s, self.first_s) | is_within(intervals_s, self.last_s)

    def during(self, intervals_s: Array) -> "Timeline":
        return self.take(self.touches(intervals_s))


def is_within(intervals_s: Array, time_s: Array) -> Array:
    """Which times lie in one of the intervals ``[interval, start or stop]``, or on its edge."""
    latest = np.searchsorted(intervals_s[:, 0], time_s, "right") - 1
    within: Array = (latest >= 0) & (time_s <= intervals_s[latest, 1])
    return within
