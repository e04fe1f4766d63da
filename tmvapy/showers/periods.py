"""Measures the conditions of a run while its events pass, and gives each batch its own."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import Any

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.core.conditions import CameraConditions, Period
from tmvapy.showers.batch import TIME, Batch
from tmvapy.showers.images import Pixels
from tmvapy.showers.instrument import Camera
from tmvapy.showers.pixel_reports import PixelReport, with_reports
from tmvapy.showers.pixel_status import MIN_IMAGES, pixel_status

#: A period ends with the batch that brings it to so many events, or so many stored pixels.
_EVENTS, _PIXELS = 1500, 30_000_000
#: A telescope's pixels are judged on its latest so many images, from earlier periods if need be.
_IMAGES = 600
#: A telescope is away if it misses so many of its usual spacings of events in a row.
_AWAY_SPACINGS = 25


def with_conditions(
    batches: Iterable[Batch], periods: list[Period], reports: Sequence[PixelReport] = ()
) -> Iterator[Batch]:
    """The same events, with ``conditions``. Each period is added to ``periods`` before its events.

    ``reports`` is what their file states. Its reader may add to it while it gives the batches.
    """
    waiting: list[Batch] = []
    watches: dict[int, _PixelWatch] = {}

    def concluded() -> Iterator[Batch]:
        periods.append(_period(waiting, watches, reports))
        cameras = {camera.telescope: camera for camera in periods[-1].cameras}
        yield from (replace(batch, conditions=cameras) for batch in waiting)
        waiting.clear()

    for batch in (part for whole in batches for part in _by_run(whole)):
        if waiting and _run_of(batch) != _run_of(waiting[0]):
            yield from concluded()
            if TIME in batch.events:  # the runs of a simulation have one camera
                watches.clear()
        waiting.append(batch)
        pixels = sum(len(own.content.index) for own in waiting if isinstance(own.content, Pixels))
        if sum(map(len, waiting)) >= _EVENTS or pixels >= _PIXELS:
            yield from concluded()
    if waiting:
        yield from concluded()


def _run_of(batch: Batch) -> int:
    """An observed batch's run. The runs of a simulation count as one."""
    return int(batch.events["runNumber"][0]) if TIME in batch.events else 0


def _by_run(batch: Batch) -> Iterator[Batch]:
    runs = batch.events["runNumber"]
    changes = np.flatnonzero(runs[1:] != runs[:-1]) + 1
    if TIME in batch.events and len(changes):
        yield from (batch.part(*ends) for ends in pairwise([0, *changes, len(batch)]))
    elif len(batch):
        yield batch


def _period(
    batches: list[Batch], watches: "dict[int, _PixelWatch]", reports: Sequence[PixelReport]
) -> Period:
    starts = np.cumsum([0, *map(len, batches)])
    event = np.concatenate([start + b.event for start, b in zip(starts, batches, strict=False)])
    number = np.concatenate([batch.layout.ids[batch.telescope] for batch in batches])
    time_s = np.concatenate([batch.events.get(TIME, np.empty(0)) for batch in batches])
    interval_s = (np.nanmin(time_s), np.nanmax(time_s)) if np.isfinite(time_s).any() else None
    cameras, layout = [], batches[-1].layout
    for telescope in sorted(layout.telescopes, key=lambda telescope: telescope.id):
        if not len(own_events := event[number == telescope.id]):
            continue
        fields: dict[str, Any] = {"images": len(own_events), "throughput": telescope.throughput}
        if layout.is_complete and len(layout.telescopes) == 1:
            fields["place_m"] = 0, 0
        elif np.isfinite(telescope.position_m[:2]).all():
            fields["place_m"] = np.round(telescope.position_m[:2], 1).tolist()
        if telescope.noise_pe > 0:
            fields["noise_pe"] = telescope.noise_pe
        if np.isfinite(time_s).any():
            fields["active_share"] = _active_share(own_events, time_s)
        if telescope.camera:
            watch = watches.setdefault(telescope.id, _PixelWatch(telescope.camera))
            watch.add(batches, telescope.id)
            fields |= watch.status
        if stated := [report for report in reports if report.telescope == telescope.id]:
            fields = with_reports(fields, stated, telescope, interval_s)
        cameras.append(CameraConditions.model_validate({"telescope": telescope.id, **fields}))
    return Period(
        run=_run_of(batches[0]), events=starts[-1], interval_s=interval_s, cameras=tuple(cameras)
    )


@dataclass
class _PixelWatch:
    """One camera's latest whole images, and what they tell."""

    camera: Camera
    images: list[Array] = field(default_factory=list)
    status: dict[str, Any] = field(default_factory=dict)
    #: The number of images that ``status`` rests on, and of those that have come since.
    judged: int = 0
    new: int = 0

    def add(self, batches: list[Batch], telescope: int) -> None:
        """Takes about _IMAGES images from all over a period, and judges anew if enough are new."""
        for batch in batches:
            rows = batch.whole_images_of(telescope)
            if isinstance(batch.content, Pixels) and len(rows):
                rows = rows[:: max(len(rows) * len(batches) // _IMAGES, 1)]
                self.images.append(batch.content.charges_of(rows, len(self.camera.x_deg)))
                self.new += len(rows)
        if self.new >= max(self.judged / 3, MIN_IMAGES):
            latest = np.concatenate(self.images)[-max(self.new, _IMAGES) :]
            self.status = pixel_status(self.camera, latest)
            self.images, self.judged, self.new = [latest], min(len(latest), _IMAGES), 0


def _active_share(own_events: Array, time_s: Array) -> float:
    """The share of a period's time in which a telescope was not away, from the events that it has."""
    marks = np.concatenate([[-1], own_events, [len(time_s)]])
    missed = np.diff(marks) - 1
    # The mean spacing, without the longest gaps.
    spacing = 1 + np.mean(np.sort(missed)[: max(len(missed) - 3, 1)])
    (away,) = np.nonzero(missed > _AWAY_SPACINGS * spacing)
    rising_s = np.fmax.accumulate(np.nan_to_num(time_s, nan=np.nanmin(time_s)))
    ends_s = rising_s[marks.clip(0, len(time_s) - 1)]
    duration_s = ends_s[-1] - ends_s[0]
    return round(1 - float(np.diff(ends_s)[away].sum() / duration_s), 3) if duration_s > 0 else 1
