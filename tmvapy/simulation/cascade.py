"""The development of one shower, as a list of glowing track segments and muons.

Coordinates are those of the shower: (u, v) across the axis in m, slant depth in g/cm² along it,
and slopes (du, dv) per metre of travel. Energies are in GeV.
"""

import math

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.core.jit import compiled
from tmvapy.simulation.cherenkov import DEPTH_STEP, RADIATION_LENGTH, Air

#: The columns of a segment. Its ends are given as distances up the axis from the core.
TOP, BOTTOM, U, V, DU, DV, DEPOSIT, DEPTH, HARDNESS = range(9)
#: The columns of a muon: where it is made, and then U, V, DU and DV.
MUON_ENERGY = BOTTOM
MAX_SEGMENTS = 4000
MAX_MUONS = 4000

_CRITICAL_ENERGY = 0.085
#: The share of track above 150 MeV, the typical energy behind the light that reaches a telescope.
_SHINING_SHARE = 22 / (26 + 150)
_MAX_HADRONS = 400
_MAX_PIONS = 24
#: A segment with under a quarter of this share of its shower is not worth drawing.
MIN_SHARE = 0.004

# These functions allocate nothing. Counting references to their arrays would take half their time.
kernel = compiled(error_model="numpy", _nrt=False)


@kernel
def poisson(rng: np.random.Generator, mean: float) -> int:
    """By inversion, and from a normal for a large mean. The generator's own would allocate."""
    if mean > 25:
        return max(int(mean + math.sqrt(mean) * rng.standard_normal() + 0.5), 0)
    count, chance, left = 0, math.exp(-mean), rng.random()
    while left > chance > 0:
        count, left = count + 1, left - chance
        chance *= mean / count
    return count


@kernel
def distance_up(air: Air, depth: float, cos_zenith: float, site_m: float) -> float:
    """From the core to a slant depth, in a flat atmosphere. Negative under the ground."""
    place = min(depth * cos_zenith / DEPTH_STEP, len(air.altitude_m) - 1.001)
    below = int(place)
    altitude = air.altitude_m[below] + (place - below) * (
        air.altitude_m[below + 1] - air.altitude_m[below]
    )
    return (altitude - site_m) / cos_zenith


@kernel
def electromagnetic(
    rng: np.random.Generator,
    air: Air,
    cos_zenith: float,
    site_m: float,
    particle: tuple[float, float, float, float, float, float],
    steps: int,
    stretch: float,
    segments: Array,
    count: int,
) -> int:
    """Adds the segments of a photon's shower, and returns their new number.

    ``particle`` is (energy, depth, u, v, du, dv). The deposit follows a gamma distribution in
    depth, whose start and shape fluctuate, and which ``stretch`` lengthens for hadrons.
    """
    energy, start, u, v, du, dv = particle
    above = distance_up(air, start, cos_zenith, site_m)
    start += 9 / 7 * RADIATION_LENGTH * rng.standard_exponential()
    t_max = max(math.log(energy / _CRITICAL_ENERGY) - 1 + 0.6 * rng.standard_normal(), 1.0)
    scale = 2 * RADIATION_LENGTH * stretch
    shape = 1 + t_max / 2
    step = (shape + 3.2 * math.sqrt(shape)) * scale / steps
    normalisation = math.log(energy * step / scale) - math.lgamma(shape)
    # The few leading particles of a small shower scatter, and take the whole shower with them.
    wander = 0.021 / energy**0.75 / math.sqrt(steps)
    top = distance_up(air, start, cos_zenith, site_m)
    u, v = u + du * (above - top), v + dv * (above - top)
    for index in range(steps):
        t = (index + 0.5) * step / scale
        bottom = distance_up(air, start + (index + 1) * step, cos_zenith, site_m)
        if bottom < 200 or count == len(segments):
            break
        du, dv = du + wander * rng.standard_normal(), dv + wander * rng.standard_normal()
        deposit = math.exp(normalisation + (shape - 1) * math.log(t) - t)
        if deposit > MIN_SHARE * energy / 4:
            segment = segments[count]
            segment[TOP], segment[BOTTOM], segment[U], segment[V] = top, bottom, u, v
            segment[DU], segment[DV], segment[DEPOSIT] = du, dv, deposit
            segment[DEPTH] = start + t * scale
            # The share of electrons fast enough to shine goes as its value at the maximum to the
            # power of the shower's age, which is 1 there.
            age = max(3 * t / (t + t_max), 0.4)
            segment[HARDNESS] = math.exp((age - 1) * math.log(_SHINING_SHARE))
            count += 1
        u, v, top = u + du * (top - bottom), v + dv * (top - bottom), bottom
    return count


@kernel
def hadronic(
    rng: np.random.Generator,
    air: Air,
    cos_zenith: float,
    site_m: float,
    energy: float,
    segments: Array,
    muons: Array,
    hadrons: Array,
) -> tuple[int, int]:
    """Fills the segments and muons of a proton's shower, and returns the number of each.

    In each collision a leading particle keeps part of the energy, and pions share the rest. A
    third of them are neutral, and start sub-showers. Charged ones decay to muons or collide again.
    """
    followed = max(25.0, 0.04 * energy)  # hadrons below this become one diffuse sub-shower
    for column in range(7):  # energy, depth, u, v, du, dv, and whether it is a pion
        hadrons[0, column] = energy if column == 0 else 0.0
    waiting, n_segments, n_muons, is_primary = 1, 0, 0, True
    shares = hadrons[:_MAX_PIONS, 7]  # room to divide one collision's energy
    while waiting:
        waiting -= 1
        row = hadrons[waiting]
        own, depth, u, v, du, dv, is_pion = (
            row[0],
            row[1],
            row[2],
            row[3],
            row[4],
            row[5],
            row[6] > 0,
        )
        above = distance_up(air, depth, cos_zenith, site_m)
        path = (115 if is_pion else 85) * rng.standard_exponential()
        here = distance_up(air, depth + path, cos_zenith, site_m)
        flight = (
            55.9 * own * rng.standard_exponential()
        )  # a charged pion's decay length is 55.9 m per GeV
        if is_pion and flight < above - here:
            n_muons = _add_muon(
                muons, n_muons, 0.8 * own, above - flight, u + du * flight, v + dv * flight, du, dv
            )
            continue
        if here < 200:
            continue
        depth, u, v = depth + path, u + du * (above - here), v + dv * (above - here)

        if own < followed and not is_primary:
            visible = own * (1 - min(own**-0.15, 0.9)) * 2 * rng.random()
            if visible > 1:
                kick = 0.4 * 3 / own
                slopes = du + kick * rng.standard_normal(), dv + kick * rng.standard_normal()
                particle = (min(visible, own), depth, u, v, slopes[0], slopes[1])
                n_segments = electromagnetic(
                    rng, air, cos_zenith, site_m, particle, 3, 1.4, segments, n_segments
                )
            for _ in range(min(poisson(rng, (own / 25) ** 0.85), 30)):
                born = distance_up(
                    air, depth + 120 * rng.standard_exponential(), cos_zenith, site_m
                )
                muon = min(4 + 10 * rng.standard_exponential(), own)
                slopes = (
                    du + 0.3 / muon * rng.standard_normal(),
                    dv + 0.3 / muon * rng.standard_normal(),
                )
                place = u + du * (here - born), v + dv * (here - born)
                n_muons = _add_muon(
                    muons, n_muons, muon, born, place[0], place[1], slopes[0], slopes[1]
                )
            continue

        is_primary = False
        released = own * (0.2 + 0.75 * rng.random())
        pions = min(2 + poisson(rng, 0.7 * math.log(own)), _MAX_PIONS)
        total = 0.0
        for i in range(pions):
            shares[i] = rng.standard_exponential() ** 2
            total += shares[i]
        for i in range(-1, pions):
            part = own - released if i < 0 else released * shares[i] / total
            if part < 2:
                continue
            kick = 0.35 / part  # the transverse momentum is some hundred MeV
            particle = (
                part,
                depth,
                u,
                v,
                du + kick * rng.standard_normal(),
                dv + kick * rng.standard_normal(),
            )
            if i >= 0 and rng.random() < 1 / 3:
                steps = 8 if part > 0.1 * energy else 4
                n_segments = electromagnetic(
                    rng, air, cos_zenith, site_m, particle, steps, 1.0, segments, n_segments
                )
            elif waiting < len(hadrons):
                for column in range(6):
                    hadrons[waiting, column] = particle[column]
                hadrons[waiting, 6] = is_pion or i >= 0
                waiting += 1
    return n_segments, n_muons


@kernel
def _add_muon(
    muons: Array, count: int, energy: float, born: float, u: float, v: float, du: float, dv: float
) -> int:
    if count == len(muons) or born < 200 or energy < 4:
        return count
    muon = muons[count]
    muon[TOP], muon[MUON_ENERGY], muon[U], muon[V], muon[DU], muon[DV] = born, energy, u, v, du, dv
    return count + 1


@kernel
def depth_of_maximum(segments: Array) -> float:
    """The slant depth at which the deposit peaks, after smoothing over the segments' ends."""
    best, highest = np.nan, 0.0
    for depth in range(60, 1500, 10):
        level = 0.0
        for segment in segments:
            level += segment[DEPOSIT] * max(1 - ((segment[DEPTH] - depth) / 120) ** 2, 0.0) ** 2
        if level > highest:
            best, highest = depth, level
    return best


def workspace() -> tuple[Array, Array, Array]:
    """Room for the segments, muons and waiting hadrons of one shower."""
    return np.empty((MAX_SEGMENTS, 9)), np.empty((MAX_MUONS, 6)), np.empty((_MAX_HADRONS, 8))
