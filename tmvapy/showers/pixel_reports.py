"""What a file states about a camera, and how that joins what the camera's images show."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.core.errors import InputError
from tmvapy.showers.instrument import Telescope
from tmvapy.showers.pixel_status import MIN_IMAGES, is_reduced, noisy_pixels, pedestal_noise_pe

#: So many pedestal events make one report, in which each pixel's noise is known to 5%.
PEDESTALS_PER_REPORT = 300
#: A stated noise that is this many times off that of the images is not in photoelectrons.
_OTHER_UNIT = 4


class PixelReport(NamedTuple):
    """One telescope's state. Each field holds until a later report gives it, and None gives none."""

    telescope: int
    #: In seconds since 1970 TAI, or -inf. The first report also holds before its time.
    from_s: float
    #: Per pixel, whether its charges are of no use, also if they were replaced by the neighbours'.
    off: Array | None = None
    #: Per pixel, the width of its pedestal, before any correction for the throughput.
    #: NaN or 0 where it is unknown.
    noise_pe: Array | None = None
    #: The number of events that ``noise_pe`` rests on.
    events: int = 1000
    #: The optical efficiency that muon rings show. NaN if it is unknown from now on.
    muon_efficiency: float | None = None


def pedestal_reports(telescope: int, time_s: Array, images: Array) -> Iterator[PixelReport]:
    """The noise that pedestal events ``[event, pixel]`` show, which are in the order of time."""
    if len(images) < MIN_IMAGES or is_reduced(images):
        return
    for rows in np.array_split(np.arange(len(images)), max(len(images) // PEDESTALS_PER_REPORT, 1)):
        noise_pe = pedestal_noise_pe(images[rows])
        yield PixelReport(telescope, float(time_s[rows[0]]), noise_pe=noise_pe, events=len(rows))


def with_reports(
    shown: dict[str, Any],
    reports: Sequence[PixelReport],
    telescope: Telescope,
    interval_s: tuple[float, float] | None,
) -> dict[str, Any]:
    """The fields of ``CameraConditions`` for a period, from those that its images have ``shown``.

    A pixel is off if either says so, at any time of the period.
    """
    fields = dict(shown)
    muons = _holding(reports, "muon_efficiency", interval_s)
    if muons and np.isfinite(muons[-1].muon_efficiency or np.nan):
        fields["muon_efficiency"] = muons[-1].muon_efficiency
    if not telescope.camera:
        return fields
    is_off = np.zeros(len(telescope.camera.x_deg), bool)
    is_off[shown.get("off", [])] = True
    for report in _holding(reports, "off", interval_s):
        is_off |= _per_pixel(report.off, telescope, len(is_off)).astype(bool)
    if is_off.all():  # the telescope has images, so this tells of a failed calibration
        return fields
    if noises := _holding(reports, "noise_pe", interval_s):
        report = noises[len(noises) // 2]
        noise_pe = _per_pixel(report.noise_pe, telescope, len(is_off)) / telescope.throughput
        fields |= _noise_fields(shown, np.where(is_off, np.nan, noise_pe), report.events)
    noisy = {pixel: noise for pixel, noise in fields.get("noisy", {}).items() if not is_off[pixel]}
    return fields | {"off": np.flatnonzero(is_off).tolist(), "noisy": noisy}


def _holding(
    reports: Sequence[PixelReport], field: str, interval_s: tuple[float, float] | None
) -> list[PixelReport]:
    """Those that give ``field`` for some time of the interval. A simulation has the first."""
    own = [report for report in reports if getattr(report, field) is not None]
    own.sort(key=lambda report: report.from_s)
    if interval_s is None:
        return own[:1]
    first, last = np.searchsorted([report.from_s for report in own], interval_s, "right").clip(1)
    return own[first - 1 : last]


def _per_pixel(values: Array | None, telescope: Telescope, pixels: int) -> Array:
    values = np.asarray(values)
    if values.shape != (pixels,):
        raise InputError(
            f"has a monitoring table of {values.size} pixels for telescope {telescope.id}, "
            f"whose camera has {pixels}"
        )
    return values


def _noise_fields(shown: dict[str, Any], stated_pe: Array, events: int) -> dict[str, Any]:
    """Whole images tell the usual noise just as those of a simulation do, so theirs stays.

    The stated noise then only adds the pixels that stand out in it. Images that are reduced in
    volume show little of the pedestal, and give way.
    """
    stated_pe = np.where(np.isfinite(stated_pe) & (stated_pe > 0), stated_pe, np.nan)
    if np.isnan(stated_pe).mean() > 0.5:
        return {}
    stated_usual_pe = float(np.nanmedian(stated_pe))
    usual_pe, noisy = shown.get("noise_pe", stated_usual_pe), shown.get("noisy", {})
    if shown.get("stored_from_pe"):
        noisy = {pixel: noise for pixel, noise in noisy.items() if np.isnan(stated_pe[pixel])}
        if 1 / _OTHER_UNIT < stated_usual_pe / usual_pe < _OTHER_UNIT:
            usual_pe = stated_usual_pe
    stated = noisy_pixels(stated_pe * usual_pe / stated_usual_pe, usual_pe, events)
    noisy = {pixel: noise for pixel, noise in (stated | noisy).items() if noise > usual_pe}
    return {"noise_pe": round(usual_pe, 3), "noisy": dict(sorted(noisy.items()))}
