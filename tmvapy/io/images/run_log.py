"""What a reader learns about the runs of a file while it reads their events."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from tmvapy.core.arrays import Array
from tmvapy.core.conditions import Period
from tmvapy.core.lineage import RunHeader
from tmvapy.showers.batch import TIME
from tmvapy.showers.pixel_reports import PixelReport

TRIGGER_COLUMNS = ("runNumber", "eventNumber", TIME)


@dataclass
class RunLog:
    #: In the order of the events: how many each run gave, and what it threw if it was simulated.
    runs: list[tuple[int, dict[str, Any] | None]] = field(default_factory=list)
    #: Of the observed runs. A reader that lists them before its first batch lists them all.
    headers: list[RunHeader] = field(default_factory=list)
    #: The conditions under which the events were taken, in their order.
    periods: list[Period] = field(default_factory=list)
    #: The events that were passed over, by reason.
    left_out: Counter[str] = field(default_factory=Counter)
    #: For the dead time, in pieces: the TRIGGER_COLUMNS of all observed events, of any type.
    #: A reader whose batches hold them all may leave it empty.
    triggers: list[dict[str, Array]] = field(default_factory=list)
    #: What the file states about its cameras. A reader adds each before the batches that it holds for.
    pixel_reports: list[PixelReport] = field(default_factory=list)
    #: If so, a reader that knows the TRACK_COLUMNS without the images may give those, and no batch.
    wants_track: bool = False
    track: list[dict[str, Array]] = field(default_factory=list)
