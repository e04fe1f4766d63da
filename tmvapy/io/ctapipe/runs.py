"""What each run of a sim_telarray or ctapipe file threw, from its header and from its events."""

from dataclasses import dataclass, field
from itertools import groupby
from typing import Any

import numpy as np

from tmvapy.showers.batch import PARTICLES, Batch
from tmvapy.showers.frames import direction, separation_deg

#: A run whose pointings are no further apart has one pointing.
_FIXED_POINTING_DEG = 1
#: sim_telarray's event number is this many times the shower's number, plus that of its reuse.
_EVENTS_PER_SHOWER = 100
#: A run stopped early if a whole one would less often end with so many showers without a trigger.
MIN_CHANCE = 1e-6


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
    showers: set[int] = field(default_factory=set)
    particles: set[int] = field(default_factory=set)
    #: Altitude and azimuth of the lowest and the highest pointing in each batch.
    pointings: list[tuple[float, float]] = field(default_factory=list)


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
            seen.showers.update((events["eventNumber"][is_own] // _EVENTS_PER_SHOWER).tolist())
            seen.particles.update(events["true_particle"][is_own].tolist())
            alt, az = events["pointing_alt_deg"][is_own], events["pointing_az_deg"][is_own]
            if np.isfinite(alt).any():
                for row in (np.nanargmin(alt), np.nanargmax(alt)):
                    seen.pointings.append((float(alt[row]), float(az[row])))

    def runs(self, counted: dict[int, int]) -> list[tuple[int, dict[str, Any] | None]]:
        """As RunLog has them. ``counted`` holds the showers that runs really threw, where known."""
        records = {run: self._record(run, counted.get(run)) for run in self._configs}
        runs: list[tuple[int, dict[str, Any] | None]] = []
        for run, stretches in groupby(self._stretches, key=lambda stretch: stretch[0]):
            events, record = sum(size for _, size in stretches), records.get(run)
            if record and events < self._seen[run].events:  # other runs lie between its events
                record = record | {"thrown": record["thrown"] * events / self._seen[run].events}
            runs.append((events, record))
        return runs + [(0, record) for run, record in records.items() if run not in self._seen]

    def _record(self, run: int, counted: int | None) -> dict[str, Any]:
        config, seen = self._configs[run], self._seen.get(run, _Seen())
        record = {"run": run} | _header(config)
        if counted:
            record["thrown"] = counted
        elif _stopped_early(config, seen.showers):
            record["unusable"] = (
                f"its events end at shower {max(seen.showers):,} of the {config.n_showers:,} "
                "in its header, and it has no histogram of those that were thrown"
            )
        if config.min_scatter_range.to_value("m") > 0:
            record["unusable"] = "its cores do not fill a disc"
        if seen.particles:
            names = {number: name for name, number in PARTICLES.items()}
            found = (names.get(number, f"particle {number}") for number in sorted(seen.particles))
            record["particle"] = " and ".join(found)
        pointings = seen.pointings or self._planned_pointing(run)
        altitudes = [alt for alt, _ in pointings]
        if altitudes and max(altitudes) - min(altitudes) <= _FIXED_POINTING_DEG:
            # Rounded as the events' zenith_deg is, so that both fall on one side of a band's edge.
            record["zenith_deg"] = [float(abs(90 - np.float32(np.median(altitudes))))] * 2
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


def _stopped_early(config: Any, triggered: set[int]) -> bool:
    """Whether the numbers of the showers that triggered end too far below the header's count."""
    is_numbered_by_shower = config.shower_reuse > 1 or config.simtel_version > 0
    if not triggered or not is_numbered_by_shower or not config.n_showers > 0:
        return False
    reached = min((max(triggered) + 1) / config.n_showers, 1)
    return bool(reached ** len(triggered) < MIN_CHANCE)
