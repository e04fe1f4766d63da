"""Observed runs: their site, pointing and good time, from their files and a run list."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np
from astropy.coordinates import EarthLocation, SkyCoord
from astropy.time import Time

from tmvapy.core.arrays import Array
from tmvapy.core.errors import ConfigError, InputError, check_all, warn
from tmvapy.core.files import PathLike, is_url
from tmvapy.core.lineage import RunHeader
from tmvapy.io.images.reading import ImageReading
from tmvapy.io.images.subarray import SubArray, Telescopes
from tmvapy.io.images.throughput import OTHERS, Throughput, factors_by_telescope
from tmvapy.io.times import as_seconds, as_time
from tmvapy.observations.good_time import good_time, length_s, span
from tmvapy.observations.run_files import RunFile, RunPart, open_run_files
from tmvapy.observations.run_list import ListedRun, read_run_list
from tmvapy.observations.timeline import Timeline
from tmvapy.showers.frames import alt_az, direction
from tmvapy.showers.sky import Site, to_alt_az, to_icrs

#: Two runs may share this much time, since their starts and stops are rounded.
_OVERLAP_S = 2
#: Sites that are closer than this are one.
_SAME_SITE_M = 1000


@dataclass(frozen=True, eq=False)
class ObservedRun:
    """One run, which tracks one point on the sky."""

    obs_id: int
    #: Its file, or the first of them.
    path: Path
    instrument: str
    site: EarthLocation
    #: In ICRS.
    pointing: SkyCoord
    #: The good time intervals, as ``[interval, start or stop]``. Pauses are cut from them.
    gti: Time
    #: The length of those, and the part of it in which the array could record an event.
    ontime_s: float
    livetime_s: float
    #: The optical efficiency relative to the simulation's, by telescope number or "*" for the rest.
    throughput: dict[str, float] | None = None
    #: False if nothing tells the dead time. ``livetime_s`` is then ``ontime_s``, an upper limit.
    has_dead_time: bool = False
    #: All its files, each with the table that was named after a colon.
    files: tuple[tuple[Path, str | None], ...] = ()
    #: The telescopes whose images are read, if not all. The times above are the whole array's.
    subarray: SubArray | None = None
    #: True if the dead time is from the gaps between its events, and not from a run list.
    is_dead_time_measured: bool = False
    #: True if ``throughput`` is from its muon rings, and was not given.
    is_throughput_of_muons: bool = False

    @property
    def dead_share(self) -> float | None:
        """The share of its good time in which it could record no event. None if that is unknown."""
        return max(1 - self.livetime_s / self.ontime_s, 0) if self.has_dead_time else None

    @property
    def paths(self) -> list[Path]:
        return [path for path, _ in self.files] or [self.path]

    @property
    def geodetic(self) -> Site:
        longitude, latitude, altitude = self.site.geodetic
        return float(longitude.deg), float(latitude.deg), float(altitude.to_value("m"))

    def alt_az_deg(self, times: Time) -> tuple[Array, Array]:
        """The altitude and azimuth of the pointing at these times."""
        time_s = as_seconds(times).ravel()
        ra, dec = (np.full(len(time_s), a.deg) for a in (self.pointing.ra, self.pointing.dec))
        alt, az = to_alt_az(ra, dec, time_s, self.geodetic)
        return alt.reshape(times.shape), az.reshape(times.shape)

    def zenith_deg(self, times: Time) -> Array:
        """The zenith angle of the pointing at these times."""
        return 90 - self.alt_az_deg(times)[0]


def read_runs(
    inputs: Any,
    *,
    mapping: PathLike | None = None,
    run_list: PathLike | None = None,
    throughput: Throughput | None = None,
    telescopes: Telescopes | None = None,
) -> list[ObservedRun]:
    """The runs in files of images or of converted events, in the order of the files.

    Parameters
    ----------
    mapping
        A TOML file that describes your own tables of images, as for ``convert``.
    run_list
        A table of good time intervals, dead times, sites and throughputs. It overrides the files.
    throughput
        The optical efficiency of all runs relative to the simulation's, as for ``convert``.
    telescopes
        The sub-array to read of runs of images, as for ``convert``.
    """
    subarray = SubArray.of(telescopes)
    factors = factors_by_telescope(throughput)
    listed = None if run_list is None else read_run_list(run_list)
    if factors and any(run.throughput for run in (listed or {}).values()):
        raise ConfigError(f"{run_list} gives a throughput, so leave out --throughput")
    parts: dict[int, list[RunPart]] = {}
    files = open_run_files(inputs, mapping)
    for stored in (file for file in files if not file.images):
        ImageReading(telescopes=telescopes).refuse_stored(stored.name)
    for found in check_all(RunFile.run_parts, files):
        for part in found:
            parts.setdefault(part.header.run, []).append(part)
    if not parts:
        raise InputError(f"{', '.join(str(file.path) for file in files[:3])}: holds no events")

    def completed(obs_id: int) -> ObservedRun:
        name = f"{parts[obs_id][0].file.path}: run {obs_id}"
        try:
            if listed is not None and obs_id not in listed:
                raise InputError(f"has no row in {run_list}. One with only its obs_id will do.")
            run, remarks = _run(parts[obs_id], listed[obs_id] if listed else ListedRun(), factors)
        except InputError as error:
            raise InputError(f"{name} {error}") from error
        for remark in remarks:
            warn(f"{name} {remark}")
        return replace(run, subarray=subarray)

    runs = check_all(completed, parts)
    check_one_at_a_time(runs)
    if without := [str(run.obs_id) for run in runs if not run.has_dead_time]:
        warn(
            f"no dead time is recorded for run {', '.join(without[:5])}{', ...' if without[5:] else ''}, "
            "and the gaps between its events do not tell it: they are too few or not random, their "
            "times are too coarse, or an earlier tmvapy stored them. "
            "The whole duration counts as live, so fluxes are too low by the dead fraction. "
            "Give dead_fraction or livetime_s in a run list."
        )
    return runs


def check_one_at_a_time(runs: Sequence[ObservedRun]) -> None:
    """Raises InputError if two runs of one array share good time, which would count twice."""
    timed = sorted(((as_seconds(run.gti), run) for run in runs), key=lambda pair: pair[0].min())
    for index, (own_s, run) in enumerate(timed):
        for other_s, other in timed[index + 1 :]:
            if other_s.min() >= own_s.max():
                break
            starts_s = np.maximum.outer(own_s[:, 0], other_s[:, 0])
            shared_s = (np.minimum.outer(own_s[:, 1], other_s[:, 1]) - starts_s).clip(0).sum()
            if shared_s > _OVERLAP_S and _are_of_one_array(run, other):
                raise InputError(
                    f"{run.path}: run {run.obs_id} overlaps for {shared_s:.0f} s with run "
                    f"{other.obs_id} in {other.path}, and one array takes one run at a time. If one "
                    "is a copy, leave it out. If different telescopes took them, give each its own "
                    "instrument in a run list."
                )


def _are_of_one_array(one: ObservedRun, other: ObservedRun) -> bool:
    places_m = [[axis.to_value("m") for axis in run.site.geocentric] for run in (one, other)]
    return one.instrument == other.instrument and math.dist(*places_m) < _SAME_SITE_M


def _run(
    parts: list[RunPart], listed: ListedRun, factors: dict[str, float]
) -> tuple[ObservedRun, list[str]]:
    """The run, and what was left out of it."""
    files, header = list(dict.fromkeys(part.file for part in parts)), _common_header(parts)
    site = listed.site or header.site
    if site is None:
        raise InputError(
            "has no site. Give longitude_deg, latitude_deg and altitude_m in a run list or the mapping."
        )
    timeline = Timeline.join(part.timeline for part in parts)
    stated_s = np.array(listed.intervals_s or _stored_intervals_s(parts, timeline))
    dead_times = [part.header.dead_time for part in parts if part.header.dead_time]
    good = good_time(stated_s, listed, timeline, dead_times)
    pointing = header.pointing_deg or _median_pointing(timeline.during(good.intervals_s), site)
    throughput = listed.throughput or factors
    if not files[0].images:
        if throughput and not _are_same_factors(throughput, header.throughput):
            raise InputError(
                f"was converted with {header.throughput or 'no'} throughput, not with {throughput}. "
                "Give that to the command that reads its images."
            )
        throughput = header.throughput
    places = tuple((f.path if is_url(str(f.path)) else f.path.absolute(), f.part) for f in files)
    run = ObservedRun(
        obs_id=header.run,
        path=places[0][0],
        instrument=listed.instrument or header.instrument or "unknown",
        site=EarthLocation.from_geodetic(*site),
        pointing=SkyCoord(*pointing, unit="deg"),
        gti=as_time(good.intervals_s),
        ontime_s=length_s(good.intervals_s),
        livetime_s=good.livetime_s,
        throughput=throughput or None,
        has_dead_time=listed.has_dead_time or good.is_dead_time_measured,
        files=places,
        is_dead_time_measured=good.is_dead_time_measured,
    )
    return run, good.remarks


def _are_same_factors(one: dict[str, float], other: dict[str, float]) -> bool:
    return all(
        one.get(name, one.get(OTHERS, 1)) == other.get(name, other.get(OTHERS, 1))
        for name in {*one, *other}
    )


def _common_header(parts: list[RunPart]) -> RunHeader:
    """The header of a run. Raises InputError unless its files differ only in their times."""
    first, header = parts[0].file, parts[0].header
    for part in parts[1:]:
        file, other = part.file, part.header
        if bool(file.images) != bool(first.images):
            raise InputError(
                f"is also in {file.path}, once as images and once converted. Give one."
            )
        for name in ("instrument", "site", "pointing_deg", "throughput"):
            if getattr(other, name) != getattr(header, name):
                raise InputError(
                    f"is also in {file.path}, with another {name.removesuffix('_deg')}. "
                    "Different runs need different numbers."
                )
    return header


def _stored_intervals_s(parts: list[RunPart], timeline: Timeline) -> list[tuple[float, float]]:
    """Each file of a run tells the interval of the whole run, or else its own."""
    intervals = sorted({part.header.interval_s for part in parts if part.header.interval_s})
    if not all(part.header.interval_s for part in parts):
        hint = f" Its events are {span(timeline)}." if timeline.complete.total else ""
        raise InputError(f"has no start and stop. Give them in a run list, in UTC.{hint}")
    if (np.diff(np.ravel(intervals)) < 0).any():
        raise InputError(
            "has times that overlap between its files. Give start and stop in a run list."
        )
    return intervals


def _median_pointing(timeline: Timeline, site: Site) -> tuple[float, float]:
    """Right ascension and declination, from the pointing of the events."""
    events = timeline.complete
    ra, dec = to_icrs(events.alt_deg, events.az_deg, events.first_s, site)
    # As vectors, which do not jump at 0 h.
    middle_dec, middle_ra = alt_az(np.median(direction(dec, ra), axis=0))
    return float(middle_ra), float(middle_dec)
