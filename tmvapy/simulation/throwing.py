"""Throws showers at an array until enough have triggered."""

from dataclasses import asdict, dataclass
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.core.jit import compiled
from tmvapy.showers.batch import PARTICLES, Batch, event_columns
from tmvapy.showers.frames import alt_az, camera_axes, from_camera
from tmvapy.showers.images import Pixels
from tmvapy.simulation import cascade
from tmvapy.simulation.arrays import ARRAYS
from tmvapy.simulation.cherenkov import Air, air
from tmvapy.simulation.detector import Detector, detector, expose, illuminate, random_pool, read_out

#: Showers are thrown in blocks that each have their own random numbers, whatever the thread count.
BLOCK = 10_000
#: A camera that expects fewer photoelectrons than this many trigger thresholds is not drawn.
MIN_LIGHT = 3.0
_GAMMA_STEPS = 16


@dataclass(frozen=True)
class Setup:
    """What is thrown. With the number of showers, it gives effective areas."""

    array: str
    particle: str
    zenith_deg: tuple[float, float]
    azimuth_deg: float
    energy_tev: tuple[float, float]
    #: dN/dE is proportional to E to this power.
    spectral_index: float
    #: Cores are uniform in a disc of this radius across the shower's axis, around the array's centre.
    radius_m: float
    #: Directions are uniform in a cone of this half angle, around a point that lies ``offset_deg``
    #: from the pointing towards growing azimuth.
    view_cone_deg: float
    offset_deg: float
    #: It is also the run number.
    seed: int

    def record(self, thrown: int) -> dict[str, Any]:
        return asdict(self) | {"thrown": thrown}


@cache
def _detector(array: str) -> Detector:
    return detector(ARRAYS[array])


def throw(setup: Setup, block: int, max_events: int) -> Batch:
    """Up to ``max_events`` triggered events of one block. An event's number counts the showers thrown."""
    rng = np.random.default_rng([setup.seed, PARTICLES[setup.particle], block])
    observatory, uniform = ARRAYS[setup.array], rng.random((6, BLOCK))
    (low, high), power = setup.energy_tev, setup.spectral_index + 1
    ratio = high / low
    energy = low * (
        ratio ** uniform[0] if power == 0 else (1 + uniform[0] * (ratio**power - 1)) ** (1 / power)
    )
    alt = 90 - (setup.zenith_deg[0] + uniform[1] * (setup.zenith_deg[1] - setup.zenith_deg[0]))
    alt = alt.astype(np.float32)
    pointing = camera_axes(alt, setup.azimuth_deg)

    offset = np.full(BLOCK, np.degrees(np.tan(np.radians(setup.offset_deg))))
    centre = camera_axes(*alt_az(from_camera(np.zeros(BLOCK), offset, pointing)))
    cos_off = 1 - uniform[2] * (1 - np.cos(np.radians(setup.view_cone_deg)))
    away = np.degrees(np.tan(np.arccos(cos_off))) * _unit(uniform[3])
    true_alt, true_az = alt_az(from_camera(away[0], away[1], centre))
    frame = np.stack(camera_axes(true_alt, true_az), axis=1)  # [shower, axis, xyz]
    u, v = setup.radius_m * np.sqrt(uniform[4]) * _unit(uniform[5])
    point = u[:, None] * frame[:, 0] + v[:, None] * frame[:, 1]
    core = point - frame[:, 2] * (point[:, 2] / frame[:, 2, 2])[:, None]

    to_camera = np.stack(pointing, axis=1) @ frame.transpose(0, 2, 1)
    seen = _observe(
        rng,
        random_pool(rng),
        air(),
        _detector(setup.array),
        float(observatory.altitude_m),
        setup.particle == "proton",
        (1000 * energy, core, frame, to_camera),
        max_events,
        cascade.workspace(),
    )
    shower = seen.shower
    events = {
        "runNumber": np.full(len(shower), setup.seed),
        "eventNumber": block * BLOCK + shower + 1,
        "pointing_alt_deg": alt[shower],
        "pointing_az_deg": np.full(len(shower), setup.azimuth_deg),
        "true_particle": np.full(len(shower), PARTICLES[setup.particle]),
        "true_energy_tev": energy[shower],
        "true_alt_deg": true_alt[shower],
        "true_az_deg": true_az[shower],
        "true_core_x_m": core[shower, 0],
        "true_core_y_m": core[shower, 1],
        "true_xmax_g_cm2": seen.xmax_g_cm2,
    }
    pixels = Pixels.of_counts(seen.n_pixels, seen.pixel, seen.charge_pe)
    return Batch(observatory.layout, event_columns(events), seen.event, seen.telescope, pixels)


def _unit(turns: Array) -> Array:
    return np.array([np.cos(2 * np.pi * turns), np.sin(2 * np.pi * turns)])


class _Triggered(NamedTuple):
    """The events that triggered the array."""

    #: Per event. ``shower`` is its place among those thrown.
    shower: Array
    xmax_g_cm2: Array
    #: Per image.
    event: Array
    telescope: Array
    n_pixels: Array
    #: Per stored pixel.
    pixel: Array
    charge_pe: Array


@compiled()
def _observe(
    rng: np.random.Generator,
    pool: Array,
    air: Air,
    detector: Detector,
    site_m: float,
    is_proton: bool,
    thrown: tuple[Array, Array, Array, Array],
    max_events: int,
    workspace: tuple[Array, Array, Array],
) -> _Triggered:
    """Develops each shower and exposes the cameras, until ``max_events`` have triggered."""
    (energies, cores, frames, to_camera), (segments, muons, hadrons) = thrown, workspace
    telescopes, camera_size = len(detector.design), detector.neighbours.shape[1] + 1
    glows = np.empty((telescopes, len(segments) + len(muons), 8))
    n_glows, light = np.empty(telescopes, np.int64), np.empty(telescopes)
    image = np.empty(camera_size, np.float32)
    showers, xmax = np.empty(max_events, np.int64), np.empty(max_events)
    images = np.empty((3, max_events * telescopes), np.int64)
    index, charge = np.empty(0, np.uint16), np.empty(0, np.float32)
    n_events = n_images = n_pixels = 0

    for shower in range(len(energies)):
        frame, cos_zenith = frames[shower], frames[shower, 2, 2]
        if is_proton:
            n_segments, n_muons = cascade.hadronic(
                rng, air, cos_zenith, site_m, energies[shower], segments, muons, hadrons
            )
        else:
            photon, n_muons = (energies[shower], 0.0, 0.0, 0.0, 0.0, 0.0), 0
            n_segments = cascade.electromagnetic(
                rng, air, cos_zenith, site_m, photon, _GAMMA_STEPS, 1.0, segments, 0
            )

        candidates = 0
        for tel in range(telescopes):
            design = detector.design[tel]
            x, y = (
                detector.position_m[tel, 0] - cores[shower, 0],
                detector.position_m[tel, 1] - cores[shower, 1],
            )
            place = (
                frame[0, 0] * x + frame[0, 1] * y,
                frame[1, 0] * x + frame[1, 1] * y,
                frame[2, 0] * x + frame[2, 1] * y,
            )
            n_glows[tel], light[tel] = illuminate(
                air,
                cos_zenith,
                site_m,
                place,
                detector.area_m2[design],
                detector.radius_m[design],
                segments[:n_segments],
                muons[:n_muons],
                glows[tel],
            )
            if light[tel] < MIN_LIGHT * detector.trigger_pe[design]:
                n_glows[tel] = 0
            candidates += n_glows[tel] > 0
        if candidates < 2:
            continue

        if n_pixels + telescopes * camera_size > len(index):
            room = len(index) + telescopes * camera_size
            index = np.concatenate((index, np.empty(room, np.uint16)))
            charge = np.concatenate((charge, np.empty(room, np.float32)))
        first_image, first_pixel = n_images, n_pixels
        for tel in range(telescopes):
            design, seen = detector.design[tel], glows[tel, : n_glows[tel]]
            if len(seen) and expose(
                rng, pool, detector, design, to_camera[shower], seen, light[tel], image
            ):
                stored = read_out(detector, design, image, index[n_pixels:], charge[n_pixels:])
                images[0, n_images], images[1, n_images], images[2, n_images] = (
                    n_events,
                    tel,
                    stored,
                )
                n_images, n_pixels = n_images + 1, n_pixels + stored
        if n_images - first_image < 2:  # the array needs two cameras
            n_images, n_pixels = first_image, first_pixel
            continue
        showers[n_events], xmax[n_events] = shower, cascade.depth_of_maximum(segments[:n_segments])
        n_events += 1
        if n_events == max_events:
            break
    event, telescope, counts = images[0, :n_images], images[1, :n_images], images[2, :n_images]
    return _Triggered(
        showers[:n_events],
        xmax[:n_events],
        event,
        telescope,
        counts,
        index[:n_pixels],
        charge[:n_pixels],
    )
