"""What ``info`` tells of a run's conditions."""

import html
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import numpy as np
from tabulate import tabulate

from tmvapy.core.conditions import CameraConditions, Period
from tmvapy.io.times import as_text
from tmvapy.observations.quality.run_file import FileConditions
from tmvapy.observations.quality.summary import as_ranges, cameras_of
from tmvapy.observations.runs import ObservedRun

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_MAX_TELESCOPES, _MAX_PERIODS = 6, 8
_HEADERS = (
    *("telescope", "images", "took\npart", "throughput", "noise\n(p.e.)"),
    *("pixels\noff", "noisy\npixels", "stored from\n(p.e.)"),
)
_FORMATS = ("{:,.0f}", "{:.0%}", "{:.2f}", "{:.2f}", "{:.0f}", "{:.0f}", "{:.1f}")


class RunDescription(str):
    """The text of ``info``, which a notebook shows with the camera maps."""

    _conditions: FileConditions

    @classmethod
    def of(cls, conditions: FileConditions, beginning: str) -> "RunDescription":
        text = cls(f"{beginning}\n\n{_in_words(conditions)}".strip())
        text._conditions = conditions
        return text

    def _repr_html_(self) -> str:
        from tmvapy.reports.html.pictures import embedded

        figure = maps_of(self._conditions)
        picture = f'<img src="{embedded(figure)}" alt="Camera maps">' if figure else ""
        return f"<pre>{html.escape(self)}</pre>{picture}"


def maps_of(conditions: FileConditions) -> "Figure | None":
    """None if the file has no whole images."""
    from tmvapy.reports.camera_maps import camera_maps, panels_of

    panels = [
        panel
        for obs_id, periods in _by_run(conditions.periods).items()
        for panel in panels_of(obs_id, cameras_of(periods), conditions.cameras)
    ]
    return camera_maps(panels) if panels else None


def as_record(conditions: FileConditions) -> dict[str, Any]:
    runs = [
        {
            "obs_id": run.obs_id,
            "events": events,
            "ontime_s": run.ontime_s,
            "livetime_s": run.livetime_s if run.has_dead_time else None,
        }
        for run, events in conditions.runs
    ]
    periods = [period.model_dump(mode="json") for period in conditions.periods]
    return {"runs": runs, "periods": periods, "remarks": conditions.remarks}


def _in_words(conditions: FileConditions) -> str:
    """A line per run, and a table per period."""
    times = [_times(run, events) for run, events in conditions.runs]
    sections = ["\n".join(times + conditions.remarks)]
    sections += map(_period, conditions.periods[:_MAX_PERIODS])
    if (more := len(conditions.periods) - _MAX_PERIODS) > 0:
        sections.append(f"--json also gives the other {more} periods.")
    if not conditions.periods:
        sections.append("The file has no record of its cameras' conditions.")
    return "\n\n".join(filter(None, sections))


def _by_run(periods: Sequence[Period]) -> dict[int, list[Period]]:
    by_run: dict[int, list[Period]] = {}
    for period in periods:
        by_run.setdefault(period.run, []).append(period)
    return by_run


def _times(run: ObservedRun, events: int) -> str:
    start = f"Run {run.obs_id}: {events:,} events in {run.ontime_s / 60:.1f} min of good time."
    rate = f"rate {events / run.livetime_s:.4g} per second"
    if run.dead_share is None:
        return f"{start} Dead time unknown, {rate}."
    return f"{start} Dead time {run.dead_share:.1%}, {rate} of live time."


def _period(period: Period) -> str:
    """Of many telescopes, it lists those with most faults, and the range of the rest."""
    title = "Simulated events"
    if period.interval_s:
        title = "Run {}, from {} to {}".format(period.run, *map(as_text, period.interval_s))
    title += f": {period.events:,} events"
    cameras = list(period.cameras)
    if len(cameras) <= _MAX_TELESCOPES + 1:
        rows = [_row(str(own.telescope), [own]) for own in cameras]
    else:
        title += f", in telescopes {as_ranges([own.telescope for own in cameras])}"
        cameras.sort(key=_faults, reverse=True)
        rows = [_row(str(own.telescope), [own]) for own in cameras[:_MAX_TELESCOPES]]
        rest = cameras[_MAX_TELESCOPES:]
        rows.append(_row(f"other {len(rest)}", rest))
    return f"{title}\n{tabulate(rows, _HEADERS, disable_numparse=True, stralign='right')}"


def _faults(own: CameraConditions) -> float:
    return 1 - own.active_share + (len(own.off) + len(own.noisy)) / max(own.pixels, 1)


def _row(name: str, cameras: Sequence[CameraConditions]) -> list[str]:
    """Each cell is one value, the range of several, or a dash if there is none."""

    def values(own: CameraConditions) -> list[float]:
        counts = [len(own.off), len(own.noisy)] if own.pixels else [np.nan, np.nan]
        noise_pe, stored_pe = own.noise_pe or np.nan, own.stored_from_pe or np.nan
        return [own.images, own.active_share, own.throughput, noise_pe, *counts, stored_pe]

    cells = [name]
    for column, style in zip(np.transpose([*map(values, cameras)]), _FORMATS, strict=True):
        known = column[np.isfinite(column)]
        ends = [style.format(end) for end in (known.min(), known.max())] if len(known) else ["-"]
        cells.append(" to ".join(dict.fromkeys(ends)))
    return cells
