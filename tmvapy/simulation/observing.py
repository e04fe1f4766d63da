"""Images as an observation gives them, with times and without truth."""

import math
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from tmvapy.core import defaults, lineage, provenance
from tmvapy.core.arrays import Array
from tmvapy.io.images.simulated import write_images
from tmvapy.showers.batch import TIME, Batch, event_columns
from tmvapy.showers.frames import alt_az, camera_axes, from_camera
from tmvapy.showers.images import Pixels
from tmvapy.showers.sky import to_alt_az, to_icrs
from tmvapy.simulation.arrays import ARRAYS
from tmvapy.simulation.simulate import triggered
from tmvapy.simulation.throwing import BLOCK, Setup, throw

_PLACE_DEG = (16.5, -23.27)
#: Due east the field of view does not turn, so the source stays at one place in the camera.
_ZENITH_DEG, _AZIMUTH_DEG, _OFFSET_DEG = 20.0, 90.0, 0.5
#: The middle of run 0, in seconds since 1970. Each run follows one sidereal day after the last.
_FIRST_NIGHT_S, _SIDEREAL_DAY_S = 1_591_048_800, 86_164.0905

_GAMMAS = Setup(
    array="hess",
    particle="gamma",
    zenith_deg=(_ZENITH_DEG, _ZENITH_DEG),
    azimuth_deg=_AZIMUTH_DEG,
    energy_tev=(0.06, 100.0),
    spectral_index=defaults.CRAB_INDEX,
    radius_m=460.0,
    view_cone_deg=0.0,
    offset_deg=_OFFSET_DEG,
    seed=0,
)
_PROTONS = replace(
    _GAMMAS,
    particle="proton",
    energy_tev=(0.12, 100.0),
    spectral_index=-2.7,
    view_cone_deg=4.0,
    offset_deg=0.0,
)


def write_run(
    path: Path, run: int, minutes: float, flux: float, protons: int, jobs: int
) -> dict[str, Any]:
    """Writes the file of ``tmvapy.simulate_run``, and returns the source."""
    # The seeds lie far from those that one gives ``simulate``, so no training has these showers.
    seed, seconds = 2**31 + run, 60 * minutes
    rng = np.random.default_rng(seed)
    gammas = _gammas(replace(_GAMMAS, seed=seed), flux * seconds, rng)
    batches = [*gammas, *triggered(replace(_PROTONS, seed=seed), protons, jobs)]
    layout = replace(ARRAYS["hess"].layout, place_deg=_PLACE_DEG)
    assert layout.site
    start_s = _FIRST_NIGHT_S + run * _SIDEREAL_DAY_S - seconds / 2
    header = lineage.RunHeader(
        run=run,
        instrument="HESS-like",
        site=layout.site,
        pointing_deg=_on_the_sky(0, layout.site),
        interval_s=(start_s, start_s + seconds),
    )
    events = _shuffled(batches, rng)
    events = replace(events, layout=layout, events=_as_observed(len(events), header, rng))

    ra_deg, dec_deg = _on_the_sky(_OFFSET_DEG, layout.site)
    source = {
        "ra_deg": ra_deg,
        "dec_deg": dec_deg,
        "flux_per_cm2_s_tev": flux * defaults.CRAB_FLUX / 1e4,
        "index": -defaults.CRAB_INDEX,
        "gammas": sum(map(len, gammas)),
    }
    made = lineage.Setup(telescopes=tuple((t.type, *t.position_m) for t in layout.telescopes))
    record = provenance.record("simulate-run", events=len(events), source=source)
    origin = lineage.Origin(made, len(events), observed=(header,))
    write_images(path, layout, [events], record, lambda: [origin])
    return source


def _gammas(setup: Setup, crab_seconds: float, rng: np.random.Generator) -> list[Batch]:
    """Those that trigger, of all that the source sends onto the disc of cores."""
    (low, high), power = setup.energy_tev, setup.spectral_index + 1
    per_m2 = crab_seconds * defaults.CRAB_FLUX * (high**power - low**power) / power
    thrown = rng.poisson(per_m2 * math.pi * setup.radius_m**2)
    blocks = (throw(setup, block, BLOCK) for block in range(math.ceil(thrown / BLOCK)))
    # An event's number counts the showers thrown.
    return [batch.part(0, int(np.sum(batch.events["eventNumber"] <= thrown))) for batch in blocks]


def _on_the_sky(offset_deg: float, site: tuple[float, float, float]) -> tuple[float, float]:
    """Right ascension and declination of a point that far from the pointing."""
    axes = camera_axes(np.array([90 - _ZENITH_DEG]), np.array([_AZIMUTH_DEG]))
    alt, az = alt_az(from_camera(np.zeros(1), np.array([offset_deg]), axes))
    ra, dec = to_icrs(alt, az, np.array([_FIRST_NIGHT_S], float), site)
    return float(ra[0]), float(dec[0])


def _shuffled(batches: list[Batch], rng: np.random.Generator) -> Batch:
    """The images of all events, with the events in random order. It has no columns per event."""
    firsts = np.cumsum([0, *map(len, batches)])
    event = np.concatenate([b.event + first for b, first in zip(batches, firsts, strict=False)])
    event = rng.permutation(firsts[-1])[event]
    order = np.argsort(event, kind="stable")
    parts = [batch.content for batch in batches if isinstance(batch.content, Pixels)]
    pixels = Pixels.of_counts(
        np.concatenate([np.diff(part.starts) for part in parts]),
        np.concatenate([part.index for part in parts]),
        np.concatenate([part.charge_pe for part in parts]),
    )
    telescope = np.concatenate([batch.telescope for batch in batches])
    numbers: dict[str, Array] = {"eventNumber": np.arange(firsts[-1])}
    return Batch(batches[0].layout, numbers, event[order], telescope[order], pixels.take(order))


def _as_observed(
    events: int, header: lineage.RunHeader, rng: np.random.Generator
) -> dict[str, Array]:
    """The numbers, times and pointings of a run's events."""
    assert header.interval_s
    assert header.pointing_deg
    assert header.site
    time_s = np.sort(rng.uniform(*header.interval_s, events))
    ra, dec = (np.full(events, angle) for angle in header.pointing_deg)
    alt, az = to_alt_az(ra, dec, time_s, header.site)
    return event_columns(
        {
            "runNumber": np.full(events, header.run),
            "eventNumber": np.arange(1, events + 1),
            "pointing_alt_deg": alt,
            "pointing_az_deg": az,
            TIME: time_s,
        }
    )
