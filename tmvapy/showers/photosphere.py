"""The 3D-Model: the light that a Gaussian photosphere sends into a pixel, and a pixel's likelihood.

The formulas are those of Lemoine-Goumard, Degrange and Tluczykont (2006) as Eventdisplay had them.
Vectors are in the frame of the pointing: x towards growing altitude, y towards growing azimuth,
and z along it.
"""

import math
from typing import NamedTuple

from tmvapy.core.arrays import Array
from tmvapy.core.jit import compiled

#: The parameters. The direction is (X, Y, 1), and the axis passes through (U, V, 0) in metres.
#: From there it is L to the maximum. The others are natural logarithms, of metres and of photons.
X, Y, U, V, LN_L, LN_LENGTH, LN_WIDTH, LN_PHOTONS = range(8)
#: The columns of a pixel: its line of sight, its telescope's place, the product of area,
#: efficiency, solid angle and cos(off-axis angle), its charge, and its pedestal's variance.
PX, PY, PZ, TX, TY, TZ, ACCEPTANCE, CHARGE, NOISE = range(9)
#: Of a single photoelectron's charge.
SINGLE_PE_VARIANCE = 0.4**2

kernel = compiled(error_model="numpy", _nrt=False)


class Shower(NamedTuple):
    """A photosphere, in the quantities that the formulas use."""

    #: The unit vector of the axis, and 1 / the norm of (X, Y, 1).
    axis_x: float
    axis_y: float
    axis_z: float
    scale: float
    core_u_m: float
    core_v_m: float
    distance_m: float
    length_squared: float
    width_squared: float
    ln_photons: float


@kernel
def unpack(parameters: Array) -> Shower:
    """The shower that the eight parameters describe."""
    x, y = parameters[X], parameters[Y]
    scale = 1 / math.sqrt(1 + x * x + y * y)
    length, width = math.exp(2 * parameters[LN_LENGTH]), math.exp(2 * parameters[LN_WIDTH])
    distance = math.exp(parameters[LN_L])
    core = parameters[U], parameters[V]
    return Shower(
        x * scale,
        y * scale,
        scale,
        scale,
        core[0],
        core[1],
        distance,
        length,
        width,
        parameters[LN_PHOTONS],
    )


@kernel
def cone_angle(cos_zenith: float) -> float:
    return 0.015 * math.sqrt(cos_zenith)


@kernel
def log_emission(angle: float, eta: float) -> float:
    """ln I: the share of photons per steradian at ``angle`` to the axis."""
    flat = -math.log(9 * math.pi * eta * eta)
    return flat if angle <= eta else flat + math.log(eta / angle) - (angle - eta) / (4 * eta)


@kernel
def log_light(shower: Shower, pixel: Array, eta: float, slopes: Array) -> float:
    """ln μ, the pixel's expected photoelectrons. Fills ``slopes``, unless empty, with its gradient."""
    sx, sy, sz, scale, core_u, core_v, distance, b, a, ln_photons = shower
    px, py, pz = pixel[PX], pixel[PY], pixel[PZ]
    bx, by = core_u + distance * sx - pixel[TX], core_v + distance * sy - pixel[TY]
    bz = distance * sz - pixel[TZ]
    u, b_s, b_p = (
        sx * px + sy * py + sz * pz,
        bx * sx + by * sy + bz * sz,
        bx * px + by * py + bz * pz,
    )
    miss = bx * bx + by * by + bz * bz - b_p * b_p
    sine2, d, w = max(1 - u * u, 1e-18), b - a, u * b_p - b_s
    sigma2 = a * u * u + b * sine2
    k = 1 / (a * sigma2)
    root = math.sqrt(k / b)
    z = (b * b_p - d * u * b_s) * root
    in_front = 1.0 if z > 8 else max(0.5 * math.erfc(-z / math.sqrt(2)), 1e-300)
    angle = math.asin(math.sqrt(sine2))
    value = ln_photons - 0.5 * (miss / a - d * w * w * k) + log_emission(angle, eta)
    value += math.log(pixel[ACCEPTANCE] * in_front * math.sqrt(k) / (2 * math.pi))
    if not len(slopes):
        return value

    # First by the six numbers that the formula is written in, then by the chain rule.
    h = 0.0 if z > 8 else math.exp(-z * z / 2) / (math.sqrt(2 * math.pi) * in_front)
    by_sigma2 = -(d * w * w * k + 1 + h * z) / (2 * sigma2)
    by_b_p = b_p / a + d * w * u * k + h * b * root
    by_b_s = -d * w * k - h * d * u * root
    by_u = d * w * b_p * k - h * d * b_s * root - 2 * u * d * by_sigma2
    if angle > eta:
        by_u += (1 / angle + 1 / (4 * eta)) / math.sqrt(sine2)
    by_a = miss / (2 * a * a) - w * w * k * b / (2 * a) - (1 + h * z) / (2 * a) + h * u * b_s * root
    by_b = w * w * k / 2 + h * ((b_p - u * b_s) * root - z / (2 * b))
    gx = -bx / a + by_b_p * px + by_b_s * sx
    gy = -by / a + by_b_p * py + by_b_s * sy
    gz = -bz / a + by_b_p * pz + by_b_s * sz
    tx, ty = by_u * px + by_b_s * bx + distance * gx, by_u * py + by_b_s * by + distance * gy
    along = tx * sx + ty * sy + (by_u * pz + by_b_s * bz + distance * gz) * sz
    slopes[X], slopes[Y] = (tx - along * sx) * scale, (ty - along * sy) * scale
    slopes[U], slopes[V], slopes[LN_L] = gx, gy, distance * (gx * sx + gy * sy + gz * sz)
    slopes[LN_LENGTH] = 2 * b * (by_b + by_sigma2 * sine2)
    slopes[LN_WIDTH] = 2 * a * (by_a + by_sigma2 * u * u)
    slopes[LN_PHOTONS] = 1.0
    return value


@kernel
def log_probability(
    charge: float, noise: float, ln_mean: float, guess: float
) -> tuple[float, float]:
    """ln P(q | μ), summed over the number n of photoelectrons, and the mean n behind that sum.

    The terms have one peak, so the sum walks from ``guess`` to both sides until they vanish. Where
    the peak is wide it takes every few terms, which for so smooth a peak loses nothing.
    """
    while True:
        start = float(max(int(guess + 0.5), 0))
        stride = max(float(int(0.3 * math.sqrt(start))), 1.0)
        ln_sum, guess = _sum_terms(charge, noise, ln_mean, start, stride)
        if (
            stride == 1 or not guess < 0.85 * start
        ):  # else the peak lies lower, where it is narrower
            return ln_sum - math.exp(ln_mean), guess


@kernel
def _sum_terms(
    charge: float, noise: float, ln_mean: float, start: float, stride: float
) -> tuple[float, float]:
    highest, total, counted = -math.inf, 0.0, 0.0
    for step in (stride, -stride):
        n = start if step > 0 else start + step
        while n >= 0:
            variance = noise + n * SINGLE_PE_VARIANCE
            term = (
                n * ln_mean
                - math.lgamma(n + 1)
                - 0.5 * ((charge - n) ** 2 / variance + math.log(variance))
            )
            if term > highest:
                rescale, highest = math.exp(highest - term), term
                total, counted = total * rescale + 1, counted * rescale + n
            elif term > highest - 16:
                share = math.exp(term - highest)
                total, counted = total + share, counted + share * n
            else:
                break
            n += step
    return highest + math.log(total * stride / math.sqrt(2 * math.pi)), counted / total
