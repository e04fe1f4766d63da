"""Observed runs: their site, pointing and good time, from their files and a run list."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from astropy.coordinates import EarthLocation, SkyCoord
from astropy.time import Time

from tmvapy.core.arrays import Array
from tmvapy.core.errors import ConfigError, InputError, check_all, warn
from tmvapy.core.files import PathLike, is_url
from tmvapy.core.lineage import RunHeader
from tmvapy.io.images.throughput import Throughput, factors_by_telescope
from tmvapy.io.times import as_seconds, as_text, as_time
from tmvapy.observations.run_files import RunFile, open_run_files
from tmvapy.observations.run_list import ListedRun, read_run_list
from tmvapy.showers.batch import TIME
from tmvapy.showers.frames import alt_az, direction
from tmvapy.showers.sky import Site, to_alt_az, to_icrs

#: A live time may exceed the good time by this share, since both are rounded.
_ROUNDING = 1e-3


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
    #: The good time intervals, as ``[interval, start or stop]``.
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
    """
    factors = factors_by_telescope(throughput)
    listed = None if run_list is None else read_run_list(run_list)
    if factors and any(run.throughput for run in (listed or {}).values()):
        raise ConfigError(f"{run_list} gives a throughput, so leave out --throughput")
    parts: dict[int, list[tuple[RunFile, RunHeader]]] = {}
    files = open_run_files(inputs, mapping)
    for file, headers in zip(files, check_all(RunFile.headers, files), strict=True):
        for header in headers:
            parts.setdefault(header.run, []).append((file, header))

    def completed(obs_id: int) -> ObservedRun:
        try:
            if listed is not None and obs_id not in listed:
                raise InputError(f"has no row in {run_list}. One with only its obs_id will do.")
            return _run(parts[obs_id], listed[obs_id] if listed else ListedRun(), factors)
        except InputError as error:
            raise InputError(f"{parts[obs_id][0][0].path}: run {obs_id} {error}") from error

    runs = check_all(completed, parts)
    if without := [str(run.obs_id) for run in runs if not run.has_dead_time]:
        warn(
            f"no dead time is recorded for run {', '.join(without[:5])}{', ...' if without[5:] else ''}. "
            "The whole duration counts as live, so fluxes are too low by the dead fraction. "
            "Give dead_fraction or livetime_s in a run list."
        )
    return runs


def is_within(intervals_s: Array, time_s: Array) -> Array:
    """Which times lie in one of the intervals ``[interval, start or stop]``, or on its edge."""
    latest = np.searchsorted(intervals_s[:, 0], time_s, "right") - 1
    within: Array = (latest >= 0) & (time_s <= intervals_s[latest, 1])
    return within


def _run(
    parts: list[tuple[RunFile, RunHeader]], listed: ListedRun, factors: dict[str, float]
) -> ObservedRun:
    files, header = list(dict.fromkeys(file for file, _ in parts)), _common_header(parts)
    site = listed.site or header.site
    if site is None:
        raise InputError(
            "has no site. Give longitude_deg, latitude_deg and altitude_m in a run list or the mapping."
        )
    intervals_s = np.array(listed.intervals_s or _stored_intervals_s(parts, files))
    ontime_s = float(np.diff(intervals_s).sum())
    livetime_s = listed.livetime_s or ontime_s * (1 - (listed.dead_fraction or 0))
    if livetime_s > ontime_s * (1 + _ROUNDING):
        raise InputError(f"has a livetime_s of {livetime_s:g}, but lasts only {ontime_s:g} s")
    pointing = header.pointing_deg or _median_pointing(_track(files, header.run), intervals_s, site)
    throughput = listed.throughput or factors
    if not files[0].images:
        if throughput and throughput != header.throughput:
            raise InputError(
                f"was converted with {header.throughput or 'no'} throughput, not with {throughput}. "
                "Give that to convert."
            )
        throughput = header.throughput
    places = tuple((f.path if is_url(str(f.path)) else f.path.absolute(), f.part) for f in files)
    return ObservedRun(
        obs_id=header.run,
        path=places[0][0],
        instrument=listed.instrument or header.instrument or "unknown",
        site=EarthLocation.from_geodetic(*site),
        pointing=SkyCoord(*pointing, unit="deg"),
        gti=as_time(intervals_s),
        ontime_s=ontime_s,
        livetime_s=min(livetime_s, ontime_s),
        throughput=throughput or None,
        has_dead_time=listed.livetime_s is not None or listed.dead_fraction is not None,
        files=places,
    )


def _common_header(parts: list[tuple[RunFile, RunHeader]]) -> RunHeader:
    """The header of a run. Raises InputError unless its files differ only in their times."""
    first, header = parts[0]
    for file, other in parts[1:]:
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


def _stored_intervals_s(
    parts: list[tuple[RunFile, RunHeader]], files: list[RunFile]
) -> list[tuple[float, float]]:
    """Each file of a run tells the interval of the whole run, or else its own."""
    intervals = sorted({header.interval_s for _, header in parts if header.interval_s})
    if not all(header.interval_s for _, header in parts):
        time_s = _track(files, parts[0][1].run)[TIME].dropna()
        span = ""
        if len(time_s):
            span = f" Its events are from {as_text(time_s.min())} to {as_text(time_s.max())}."
        raise InputError(f"has no start and stop. Give them in a run list, in UTC.{span}")
    if (np.diff(np.ravel(intervals)) < 0).any():
        raise InputError(
            "has times that overlap between its files. Give start and stop in a run list."
        )
    return intervals


def _track(files: list[RunFile], obs_id: int) -> pd.DataFrame:
    track = pd.concat(file.track() for file in files)
    return track[track["runNumber"] == obs_id]


def _median_pointing(track: pd.DataFrame, intervals_s: Array, site: Site) -> tuple[float, float]:
    """Right ascension and declination, from the pointing of the events in the good time."""
    track = track[is_within(intervals_s, track[TIME].to_numpy())].dropna()
    if not len(track):
        raise InputError(
            f"has no image between {as_text(intervals_s.min())} and {as_text(intervals_s.max())} UTC"
        )
    columns = (track[name].to_numpy() for name in ("pointing_alt_deg", "pointing_az_deg", TIME))
    alt, az, time_s = columns
    ra, dec = to_icrs(alt, az, time_s, site)
    # As vectors, which do not jump at 0 h.
    middle_dec, middle_ra = alt_az(np.median(direction(dec, ra), axis=0))
    return float(middle_ra), float(middle_dec)
