"""From a shower's segments and muons to triggered camera images, photoelectron by photoelectron."""

import math
from typing import NamedTuple

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.simulation.arrays import STORED_FROM_PE, Observatory
from tmvapy.simulation.cascade import (
    BOTTOM,
    DEPOSIT,
    DU,
    DV,
    HARDNESS,
    MUON_ENERGY,
    TOP,
    U,
    V,
    kernel,
    poisson,
)
from tmvapy.simulation.cherenkov import ALTITUDE_STEP_M, ANGLE_STEP_RAD, PHOTONS_PER_DEPTH, Air

_SINGLE_PE_WIDTH = 0.4
#: A brighter image is drawn in bunches of several photoelectrons.
MAX_BUNCHES = 4000.0
_RASTER = 512
_POOL = 1 << 15


class Detector(NamedTuple):
    #: Per telescope.
    position_m: Array
    design: Array
    #: Per design. The area includes the efficiency.
    area_m2: Array
    radius_m: Array
    psf_rad: Array
    noise_pe: Array
    trigger_pe: Array
    pixels: Array
    neighbours: Array
    #: Per design, the pixel at each point of a square of twice this half width.
    half_field_rad: Array
    raster: Array


def detector(observatory: Observatory) -> Detector:
    from scipy.spatial import KDTree

    designs = observatory.designs
    most = max(design.pixels for design in designs)
    neighbours = np.full((len(designs), most, 6), most, np.int32)
    raster, half_field = (
        np.empty((len(designs), _RASTER, _RASTER), np.uint16),
        np.empty(len(designs)),
    )
    for i, design in enumerate(designs):
        camera = design.camera
        neighbours[i, : design.pixels] = np.where(
            camera.neighbours < design.pixels, camera.neighbours, most
        )
        half = np.hypot(camera.x_deg, camera.y_deg).max() + design.pitch_deg
        points = (
            np.moveaxis(np.mgrid[:_RASTER, :_RASTER], 0, -1) + 0.5
        ) * 2 * half / _RASTER - half
        tree = KDTree(np.stack([camera.x_deg, camera.y_deg], axis=1))
        _, nearest = tree.query(points, distance_upper_bound=design.pitch_deg / np.sqrt(3))
        raster[i], half_field[i] = (
            np.where(nearest < design.pixels, nearest, most),
            np.radians(half),
        )
    return Detector(
        position_m=observatory.layout.positions_m,
        design=np.array([designs.index(design) for design, _, _ in observatory.telescopes]),
        area_m2=np.array([design.mirror_m2 * design.efficiency for design in designs]),
        radius_m=np.sqrt([design.mirror_m2 / np.pi for design in designs]),
        psf_rad=np.radians([design.psf_deg for design in designs]),
        noise_pe=np.array([design.noise_pe for design in designs]),
        trigger_pe=np.array([design.trigger_pe for design in designs]),
        pixels=np.array([design.pixels for design in designs]),
        neighbours=neighbours,
        half_field_rad=half_field,
        raster=raster,
    )


def random_pool(rng: np.random.Generator) -> Array:
    """Four rows: uniform, exponential and twice normal numbers.

    Photoelectrons and pixels read them from a random place on, which is faster than new draws.
    """
    size = 2 * _POOL
    rows = [rng.random(size), rng.standard_exponential(size), *rng.standard_normal((2, size))]
    return np.array(rows, np.float32)


#: The columns of a glow: light that is spread along a line of the sky, seen from one telescope.
#: Angles are in radians from the shower's direction.
PE, X0, Y0, X1, Y1, BLUR, RING, ARC = range(8)


@kernel
def illuminate(
    air: Air,
    cos_zenith: float,
    site_m: float,
    place: tuple[float, float, float],
    area_m2: float,
    radius_m: float,
    segments: Array,
    muons: Array,
    glows: Array,
) -> tuple[int, float]:
    """Fills the glows for a telescope at ``place`` in the shower's frame. Returns their number and light."""
    count, total = 0, 0.0
    ground = int(site_m / ALTITUDE_STEP_M + 0.5)
    for segment in segments:
        length = segment[TOP] - segment[BOTTOM]
        top, bottom = segment[TOP] - place[2], segment[BOTTOM] - place[2]
        if bottom < 100:
            continue
        u, v = segment[U] - place[0], segment[V] - place[1]
        # Deposits crowd towards the lower end, where the air is denser.
        middle = math.sqrt(top * bottom)
        x, y = (
            (u + segment[DU] * (top - middle)) / middle,
            (v + segment[DV] * (top - middle)) / middle,
        )
        angle = int(math.sqrt((x + segment[DU]) ** 2 + (y + segment[DV]) ** 2) / ANGLE_STEP_RAD)
        level = int((site_m + (middle + place[2]) * cos_zenith) / ALTITUDE_STEP_M + 0.5)
        if angle >= air.intensity.shape[1] or level >= len(air.depth):
            continue
        seen = math.exp((air.opacity[level] - air.opacity[ground]) / cos_zenith)
        photons = segment[DEPOSIT] * segment[HARDNESS] * air.intensity[level, angle]
        glow = glows[count]
        glow[PE] = photons * area_m2 / middle**2 * seen
        glow[X0], glow[Y0] = u / top, v / top
        glow[X1], glow[Y1] = (
            (u + segment[DU] * length) / bottom,
            (v + segment[DV] * length) / bottom,
        )
        glow[BLUR], glow[RING] = air.lateral_m[level, angle] / middle, 0.0
        count, total = count + 1, total + glow[PE]

    for muon in muons:
        # A muon is seen from the stretch of its track that looks at the dish under the cone's angle.
        fall = muon[TOP] - place[2]
        u, v = muon[U] + muon[DU] * fall - place[0], muon[V] + muon[DV] * fall - place[1]
        impact = math.sqrt(u * u + v * v)
        if impact > 130:
            continue
        level = int((site_m + impact / 0.018 * cos_zenith) / ALTITUDE_STEP_M + 0.5)
        cone_squared = air.cone_rad[level] ** 2 - (0.106 / muon[MUON_ENERGY]) ** 2
        if cone_squared <= 0 or impact > fall * math.sqrt(cone_squared):
            continue
        cone, density = (
            math.sqrt(cone_squared),
            (air.depth[level] - air.depth[level + 1]) / ALTITUDE_STEP_M,
        )
        per_metre = PHOTONS_PER_DEPTH * density * cone_squared / air.cone_rad[level] ** 2
        seen = math.exp((air.opacity[level] - air.opacity[ground]) / cos_zenith)
        glow = glows[count]
        glow[PE] = area_m2 * per_metre / cone / (2 * math.pi * max(impact, radius_m / 2)) * seen
        glow[X0], glow[Y0], glow[X1] = -muon[DU], -muon[DV], math.atan2(v, u)
        glow[BLUR], glow[RING] = 0.0005, cone
        glow[ARC] = math.pi if impact < radius_m else math.asin(radius_m / impact)
        count, total = count + 1, total + glow[PE]
    return count, total


@kernel
def expose(
    rng: np.random.Generator,
    pool: Array,
    detector: Detector,
    design: int,
    to_camera: Array,
    glows: Array,
    total_pe: float,
    image: Array,
) -> bool:
    """Fills ``image`` with charges, and returns whether the camera triggers.

    ``to_camera`` turns vectors of the shower's frame into those of the camera's.
    """
    for pixel in range(len(image)):
        image[pixel] = 0
    bunch = max(total_pe / MAX_BUNCHES, 1.0)
    half, psf = detector.half_field_rad[design], detector.psf_rad[design]
    raster, m = detector.raster[design], to_camera
    for glow in glows:
        if glow[PE] < 0.02:
            continue
        # Light comes from a finite number of electrons, so the pool on the ground is patchy.
        patchiness = min(0.5, 1 / math.sqrt(1 + glow[PE] / 4)) if glow[RING] == 0 else 0.0
        mean = glow[PE] / bunch * math.exp(patchiness * (rng.standard_normal() - patchiness / 2))
        draws = pool[:, int(rng.random() * _POOL) :]
        for draw in range(min(poisson(rng, mean), _POOL)):
            along, width, dx, dy = draws[0, draw], draws[1, draw], draws[2, draw], draws[3, draw]
            if glow[RING]:
                turn = glow[X1] + (2 * along - 1) * glow[ARC]
                x, y = (
                    glow[X0] + glow[RING] * math.cos(turn),
                    glow[Y0] + glow[RING] * math.sin(turn),
                )
            else:
                x, y = (
                    glow[X0] + along * (glow[X1] - glow[X0]),
                    glow[Y0] + along * (glow[Y1] - glow[Y0]),
                )
            # A Gaussian of random width gives the lateral distribution its sharp core and long tail.
            blur = math.sqrt((glow[BLUR] * width) ** 2 + psf * psf)
            x, y = x + blur * dx, y + blur * dy
            scale = _RASTER / 2 / ((m[2, 0] * x + m[2, 1] * y + m[2, 2]) * half)
            row = (m[0, 0] * x + m[0, 1] * y + m[0, 2]) * scale + _RASTER / 2
            column = (m[1, 0] * x + m[1, 1] * y + m[1, 2]) * scale + _RASTER / 2
            if 0 <= row < _RASTER and 0 <= column < _RASTER:
                image[raster[np.uint32(row), np.uint32(column)]] += bunch

    # Noise alone does not trigger, so a camera with too little light is spared the rest.
    image[-1], threshold, lit = 0, np.float32(detector.trigger_pe[design]), 0
    pixels, first = detector.pixels[design], int(rng.random() * _POOL)
    for pixel in range(pixels):
        lit += 2 * image[pixel] >= threshold
    if not lit:
        return False
    night_sky, normal = np.float32(detector.noise_pe[design] ** 2), pool[2, first:]
    for pixel in range(pixels):
        variance = night_sky + image[pixel] * np.float32(_SINGLE_PE_WIDTH**2)
        image[pixel] += math.sqrt(variance) * normal[pixel]
    for pixel in range(pixels):
        if image[pixel] >= threshold:
            lit = 0
            for side in range(6):
                lit += image[detector.neighbours[design, pixel, side]] >= threshold
            if lit >= 2:
                return True
    return False


@kernel
def read_out(detector: Detector, design: int, image: Array, index: Array, charge: Array) -> int:
    """Writes the pixels worth storing, in sixteenths of a photoelectron. Returns their number."""
    count, pixels = 0, detector.pixels[design]
    for pixel in range(pixels):  # index first serves to mark the pixels
        index[pixel] = 0
    for pixel in range(pixels):
        if image[pixel] >= STORED_FROM_PE - 1 / 32:
            index[pixel] = 1
            for side in range(6):
                index[detector.neighbours[design, pixel, side]] = 1
    for pixel in range(pixels):
        if index[pixel]:
            index[count], charge[count] = pixel, np.rint(16 * image[pixel]) / 16
            count += 1
    return count
