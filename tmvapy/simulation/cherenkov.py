"""How much light the electrons of a shower send in each direction, tabulated by altitude.

Electrons follow a power-law track spectrum. Each radiates on its Cherenkov cone, and multiple
scattering turns that cone and carries the electron off the axis, the more so the lower its energy.
So light seen close to the cone comes from a narrow core, and light at wide angles from a broad one.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.showers.atmosphere import us_standard

ALTITUDE_STEP_M = 500.0
ANGLE_STEP_RAD = 0.001
DEPTH_STEP = 1.0
RADIATION_LENGTH = 36.7
#: Photons of 300 to 600 nm per g/cm² of track, far above the threshold. Air's refractivity grows
#: with its density, so this is the same at every altitude.
PHOTONS_PER_DEPTH = 350.0

_REFRACTIVITY = 2.83e-4 / 1.225e-3  # n - 1 per g/cm³
#: The electrons' total track is the shower's energy over the ionisation loss of 2.2 MeV per g/cm².
_TRACK_PER_GEV = 1000 / 2.2


class Air(NamedTuple):
    #: By vertical depth in steps of DEPTH_STEP.
    altitude_m: Array
    #: By altitude in steps of ALTITUDE_STEP_M.
    depth: Array
    cone_rad: Array
    #: The optical depth of all air above, looking straight up.
    opacity: Array
    #: By altitude and angle to the axis: photons per steradian and per GeV deposited, and the
    #: distance from the axis, per coordinate, at which they are typically emitted.
    intensity: Array
    lateral_m: Array


@cache
def air() -> Air:
    from scipy.special import i0e

    atmosphere = us_standard()
    altitude = np.arange(0, 60_001, ALTITUDE_STEP_M)
    depth, density = atmosphere.depth(altitude), atmosphere.density(altitude)
    cone = np.sqrt(2 * _REFRACTIVITY * density)

    # [altitude, angle, energy]. The share of track above E is 22 / (26 + E / MeV) near the maximum.
    bounds = np.geomspace(15, 1e5, 41)
    energy = np.sqrt(bounds[1:] * bounds[:-1])
    track = -np.diff(22 / (26 + bounds) / np.square(1 + 1e-4 * bounds))
    above_threshold = np.maximum(1 - np.square(0.511 / cone[:, None, None] / energy), 0)
    ring = cone[:, None, None] * np.sqrt(above_threshold)
    angle = (np.arange(200)[:, None] + 0.5) * ANGLE_STEP_RAD
    scattering = 0.5 * 21 / (energy + 20)
    light = np.zeros((len(altitude), len(angle), len(energy)))
    for factor in (0.4, 1.35):  # two Gaussians stand for a distribution with a core and a tail
        variance = np.square(factor * scattering) + ANGLE_STEP_RAD**2
        smeared_ring = np.exp(-np.square(angle - ring) / (2 * variance)) * i0e(
            angle * ring / variance
        )
        light += 0.5 * track * above_threshold * smeared_ring / (2 * np.pi * variance)
    total = light.sum(axis=2)
    typical = np.exp((light * np.log(scattering)).sum(axis=2) / np.maximum(total, 1e-300))
    radiation_length_m = RADIATION_LENGTH / density / 100

    return Air(
        altitude_m=atmosphere.altitude(np.maximum(np.arange(0, 1040, DEPTH_STEP), depth[-1])),
        depth=depth,
        cone_rad=cone,
        opacity=0.36 * depth / 1036 + 0.15 * np.exp(-altitude / 1500),  # Rayleigh, and aerosols
        intensity=total * PHOTONS_PER_DEPTH * _TRACK_PER_GEV,
        lateral_m=0.8 * np.where(total > 0, typical, 0) * radiation_length_m[:, None],
    )
