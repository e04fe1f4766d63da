"""What each run of a sim_telarray or ctapipe file threw, from its header and from its events."""

import tempfile
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby
from pathlib import Path
from typing import Any

import numpy as np

from tmvapy.core.errors import InputError, needing
from tmvapy.showers.batch import PARTICLES, Batch
from tmvapy.showers.frames import direction, separation_deg

#: A run whose pointings are no further apart has one pointing.
_FIXED_POINTING_DEG = 1
#: sim_telarray's event number is this many times the shower's number, plus that of its reuse.
_EVENTS_PER_SHOWER = 100
#: A run stopped early if a whole one would less often end with so many showers without a trigger.
MIN_CHANCE = 1e-6

with needing("ctapipe[eventio]", "reading sim_telarray files"):
    from eventio import EventIOFile

#: sim_telarray's numbers for its kinds of block.
_HISTORY, _METADATA, _RUN_HEADER, _HISTOGRAMS = 70, 75, 2000, 100
_TRIGGERED, _THROWN, _CALIBRATION = 2010, 2021, 2028
_BYTES_AT_ONCE = 2**24


def _header(config: Any) -> dict[str, Any]:
    """What a run was set to throw, from ctapipe's SimulationConfigContainer."""
    return {
        "thrown": int(np.nan_to_num(config.n_showers * config.shower_reuse)),
        "energy_tev": [
            float(config.energy_range_min.to_value("TeV")),
            float(config.energy_range_max.to_value("TeV")),
        ],
        "spectral_index": float(config.spectral_index),
        "radius_m": float(config.max_scatter_range.to_value("m")),
        "view_cone_deg": float(config.max_viewcone_radius.to_value("deg")),
        "inner_cone_deg": float(np.nan_to_num(config.min_viewcone_radius.to_value("deg"))),
    }


@dataclass
class _Seen:
    """The events of one run."""

    events: int = 0
    #: The numbers of the showers that triggered, and the highest number of a shower's use.
    showers: set[int] = field(default_factory=set)
    last_use: int = 0
    particles: set[int] = field(default_factory=set)
    #: Altitude and azimuth of the lowest and the highest pointing in each batch.
    pointings: list[tuple[float, float]] = field(default_factory=list)


@dataclass(frozen=True)
class _Extent:
    """How far the events of a run reach among the showers that it is said to have thrown."""

    run: int
    showers: int
    seen: _Seen
    #: Equal for runs that were thrown alike, and so trigger equally often.
    settings: str

    @property
    def outside(self) -> int:
        """The showers before the first that triggered, and after the last."""
        triggered = self.seen.showers
        return max(self.showers - (max(triggered) - min(triggered) + 1 if triggered else 0), 0)

    def is_like(self, other: "_Extent") -> bool:
        particles = self.seen.particles, other.seen.particles
        return self.settings == other.settings and (
            particles[0] == particles[1] or not all(particles)
        )


def _chance(empty: int, extents: list[_Extent]) -> float:
    """That the triggers of whole runs leave as many as ``empty`` showers at two ends without one."""
    triggers = sum(len(extent.seen.showers) for extent in extents)
    share = empty / sum(extent.showers for extent in extents)
    return (1 - share) ** max(triggers - 1, 0) * (1 + max(triggers - 1, 0) * share)


def _cut_short(extents: list[_Extent]) -> dict[int, str]:
    """By run, why its events cannot be all that its showers gave.

    ctapipe copies the headers and histograms of whole runs, however few events it processes. In a
    merged file, later runs then have no events at all, and only the other runs show that they should.
    """
    reasons = {}
    for place, extent in enumerate(extents):
        alike = [other for other in extents if extent.is_like(other)]
        later = [other for other in extents[place + 1 :] if extent.is_like(other)]
        empty = extent.outside
        if not any(other.seen.showers for other in (extent, *later)):
            empty += sum(other.showers for other in later)
        if min(_chance(extent.outside, [extent]), _chance(empty, alike)) >= MIN_CHANCE:
            continue
        finding = "unlike the file's other runs, it has no event from any"
        if triggered := extent.seen.showers:
            finding = f"its events span only numbers {min(triggered):,} to {max(triggered):,}"
        reasons[extent.run] = (
            f"{finding} of the {extent.showers:,} showers that it counts as thrown. It was cut "
            "short, as by ctapipe's --max-events. Process the whole run"
        )
    return reasons


class RunCounter:
    """Follows the events of one EventSource, and then tells its runs."""

    def __init__(self, configs: dict[int, Any], observation_blocks: dict[int, Any]) -> None:
        self._configs, self._blocks = configs, observation_blocks
        self._seen: dict[int, _Seen] = {}
        self._stretches: list[tuple[int, int]] = []

    def add(self, batch: Batch) -> None:
        events = batch.events
        for run, rows in groupby(events["runNumber"].tolist()):
            self._stretches.append((run, len(list(rows))))
        for run in set(events["runNumber"].tolist()) & set(self._configs):
            seen, is_own = self._seen.setdefault(run, _Seen()), events["runNumber"] == run
            seen.events += int(is_own.sum())
            showers, uses = np.divmod(events["eventNumber"][is_own], _EVENTS_PER_SHOWER)
            seen.showers.update(showers.tolist())
            seen.last_use = max(seen.last_use, int(uses.max()))
            seen.particles.update(events["true_particle"][is_own].tolist())
            alt, az = events["pointing_alt_deg"][is_own], events["pointing_az_deg"][is_own]
            if np.isfinite(alt).any():
                for row in (np.nanargmin(alt), np.nanargmax(alt)):
                    seen.pointings.append((float(alt[row]), float(az[row])))

    def runs(self, counted: dict[int, int]) -> list[tuple[int, dict[str, Any] | None]]:
        """As RunLog has them. ``counted`` holds the showers that runs really threw, where known."""
        records = {run: self._record(run, counted.get(run)) for run in self._configs}
        for run, reason in _cut_short(self._extents(records)).items():
            records[run].setdefault("unusable", reason)
        runs: list[tuple[int, dict[str, Any] | None]] = []
        for run, stretches in groupby(self._stretches, key=lambda stretch: stretch[0]):
            events, record = sum(size for _, size in stretches), records.get(run)
            if record and events < self._seen[run].events:  # other runs lie between its events
                record = record | {"thrown": record["thrown"] * events / self._seen[run].events}
            runs.append((events, record))
        return runs + [(0, record) for run, record in records.items() if run not in self._seen]

    def _extents(self, records: dict[int, dict[str, Any]]) -> list[_Extent]:
        """Those of the runs whose event numbers tell their showers, in the order of the file."""
        extents = []
        for run, config in self._configs.items():
            seen, uses = self._seen.get(run, _Seen()), max(config.shower_reuse, 1)
            is_numbered_by_shower = (uses > 1 or config.simtel_version > 0) and (
                seen.last_use <= uses
            )
            if is_numbered_by_shower and (showers := round(records[run]["thrown"] / uses)):
                altitude = config.min_alt.to_value("deg")
                settings = repr((_header(config) | {"thrown": None}, uses, altitude))
                extents.append(_Extent(run, showers, seen, settings))
        return extents

    def _record(self, run: int, counted: int | None) -> dict[str, Any]:
        config, seen = self._configs[run], self._seen.get(run, _Seen())
        record = {"run": run} | _header(config)
        if counted:
            record["thrown"] = counted
        if config.min_scatter_range.to_value("m") > 0:
            record["unusable"] = "its cores do not fill a disc"
        if seen.particles:
            names = {number: name for name, number in PARTICLES.items()}
            particle_names = (
                names.get(number, f"particle {number}") for number in sorted(seen.particles)
            )
            record["particle"] = " and ".join(particle_names)
        pointings = seen.pointings or self._planned_pointing(run)
        altitudes = [alt for alt, _ in pointings]
        if altitudes and max(altitudes) - min(altitudes) <= _FIXED_POINTING_DEG:
            # Rounded as the events' zenith_deg is, so that both fall on one side of a band's edge.
            record["zenith_deg"] = [float(abs(90 - np.float32(np.median(altitudes))))] * 2
            turns = (np.array([az for _, az in pointings]) - pointings[0][1] + 180) % 360
            if np.ptp(turns) <= _FIXED_POINTING_DEG:
                record["azimuth_deg"] = round(pointings[0][1], 2) % 360
            alt = (config.min_alt + config.max_alt).to_value("deg") / 2
            az = (config.min_az + config.max_az).to_value("deg") / 2
            offset = float(separation_deg(direction(alt, az), direction(*pointings[0])))
            if np.isfinite(offset):
                record["offset_deg"] = round(offset, 2)
        return record

    def _planned_pointing(self, run: int) -> list[tuple[float, float]]:
        block = self._blocks.get(run)
        if block is None or block.subarray_pointing_frame.name != "ALTAZ":
            return []
        alt = float(block.subarray_pointing_lat.to_value("deg"))
        az = float(block.subarray_pointing_lon.to_value("deg"))
        return [(alt, az)] if np.isfinite(alt) else []


@dataclass
class SimtelRun:
    #: Where it begins in the uncompressed file.
    start: int
    blocks: Counter[int] = field(default_factory=Counter)

    @property
    def thrown(self) -> int | None:
        """The showers that it lists. None if it may list only those that triggered."""
        return self.blocks[_THROWN] if self.blocks[_THROWN] > self.blocks[_TRIGGERED] else None

    @property
    def calibration_events(self) -> int:
        return self.blocks[_CALIBRATION]


def each_run(path: Path) -> Iterator[tuple[Path, SimtelRun]]:
    """Each run, with a file that holds only it. That file lasts until the next run is asked for."""
    runs = _find_runs(path)
    if len(runs) == 1:
        yield path, runs[0]
        return
    with EventIOFile(path) as file, tempfile.TemporaryDirectory() as folder:
        single = Path(folder) / "run.simtel"
        for run, end in zip(runs, [*(later.start for later in runs[1:]), 2**63], strict=True):
            with single.open("wb") as copy:
                while data := file.read(min(_BYTES_AT_ONCE, end - file.tell())):
                    copy.write(data)
            yield single, run


def _find_runs(path: Path) -> list[SimtelRun]:
    runs, position = [SimtelRun(0)], 0
    with EventIOFile(path) as file:
        try:
            for block in file:
                kind, seen = block.header.type, runs[-1].blocks
                has_begun = seen[_THROWN] or seen[_TRIGGERED] or seen[_HISTOGRAMS]
                if has_begun and kind in (_HISTORY, _METADATA, _RUN_HEADER):
                    runs.append(SimtelRun(position))
                runs[-1].blocks[kind] += 1
                position += block.header.total_size
        except EOFError as error:
            raise InputError("is cut short") from error
    return runs
