"""A smooth profile of a gamma's image, fitted to the pixels without any cleaning.

Along and across its axis, the profile has a Gaussian core and exponential tails. It may be longer
and wider at one end. Its axis is better than that of the moments, since the fit discounts stray
light, and knows where the camera ends. What the profile leaves over tells hadrons from gammas.
"""

import math
from functools import partial
from typing import NamedTuple

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.core.conditions import CameraConditions
from tmvapy.core.jit import compiled
from tmvapy.showers.images import Hillas, Pixels, marked
from tmvapy.showers.instrument import Camera
from tmvapy.showers.repairs import UNKNOWN, relative_noise

#: The fitted parameters. Places are in the frame of the Hillas ellipse.
_LN_PEAK, _ALONG, _ACROSS, _TILT, _LN_LENGTH, _LN_WIDTH, _SKEW, _FLARE = range(8)
_PARAMETERS = 8
#: The square of the distance, in widths, at which the core turns into the tails.
_CORE = 2.0
#: A pixel's variance: per photoelectron, and the shower's own graininess as a share of its light.
_VARIANCE_PER_PE, _GRAININESS = 1.2, 0.06
#: Residuals count as Student's t with these degrees of freedom.
_DEGREES = 40.0
_MAX_ASYMMETRY = 0.85
_MAX_STEPS = 12
#: The fit takes the pixels in an ellipse. Its surroundings end at this multiple of that.
_SURROUNDINGS = 2.0
#: The error of a pixel's time: if it is bright, and what is added if it is as faint as its noise.
_JITTER_NS, NOISE_JITTER_NS = 0.4, 4.0
_USUAL_NOISE_PE = 1.0
_MIN_DARK_PIXELS = 100
#: In a camera, noise alone makes a patch of about so many sigmas.
_PATCH_OF_NOISE = 3.3
#: A pixel with more noise than this is one that tells nothing.
_KNOWN_PE = UNKNOWN / 100

#: For the functions with fastmath, and their callers. Otherwise the process that compiles them
#: would run other machine code than those that load it, and round differently.
_inlined = partial(compiled, error_model="numpy", forceinline=True)


class Profile(NamedTuple):
    """Per image. docs/formats.md describes each."""

    along_deg: Array
    across_deg: Array
    tilt_rad: Array
    length_deg: Array
    width_deg: Array
    skew: Array
    flare: Array
    size_pe: Array
    seen_pe: Array
    tilt_error_rad: Array
    misfit: Array
    worst_pixel: Array
    halo: Array
    stray_pe: Array
    worst_patch: Array
    surroundings: Array
    time_slope_ns_deg: Array
    time_spread_ns: Array


_FIELDS = len(Profile._fields)


def fit_profiles(
    camera: Camera,
    pixels: Pixels,
    images: Hillas,
    noise_pe: float,
    conditions: CameraConditions | None = None,
) -> Profile:
    """Fits each image, starting from its Hillas ellipse.

    Whole images show their own pedestal and noise. For others it is ``noise_pe``, if not NaN.
    By the camera's ``conditions``, a noisy pixel counts by its own noise, and one that is off does
    not count: it is taken to hold the profile's light.
    """
    is_reduced = conditions is not None and conditions.stored_from_pe > 0
    if conditions and is_reduced:
        noise_pe = conditions.noise_pe
    start = np.stack(images[:6], axis=1).astype(float)
    geometry = np.asarray(camera.x_deg, float), np.asarray(camera.y_deg, float), camera.neighbours
    pixel_deg2 = camera.pixel_sr * math.degrees(1) ** 2
    noise_pe = noise_pe if noise_pe > 0 else _USUAL_NOISE_PE
    time_ns = np.empty(0, np.float32) if pixels.time_ns is None else pixels.time_ns
    arrays = pixels.starts, pixels.index, pixels.charge_pe, time_ns
    noise = noise_pe, relative_noise(conditions, camera), is_reduced
    return Profile(*_fit_all(*arrays, start, *geometry, camera.pitch_deg, pixel_deg2, *noise).T)


@compiled(error_model="numpy")
def _fit_all(
    starts: Array,
    index: Array,
    charge: Array,
    time_ns: Array,
    ellipses: Array,
    x: Array,
    y: Array,
    neighbours: Array,
    pitch: float,
    pixel_deg2: float,
    usual_noise: float,
    relative: Array,
    is_reduced: bool,
) -> Array:
    result = np.full((len(ellipses), _FIELDS), np.nan)
    light, time, noise = np.empty(len(x)), np.empty(len(x)), np.empty(len(x))
    along, across, reach2 = np.empty(len(x)), np.empty(len(x)), np.empty(len(x))
    for image in range(len(ellipses)):
        size, centre_x, centre_y, width, length, psi = ellipses[image]
        own = slice(starts[image], starts[image + 1])
        _fill_camera(index[own], charge[own], time_ns[own], light, time)
        cos, sin = np.cos(psi), np.sin(psi)
        per_length, per_width = 1 / (3 * length + 2.5 * pitch), 1 / (3 * width + 2 * pitch)
        for pixel in range(len(x)):
            dx, dy = x[pixel] - centre_x, y[pixel] - centre_y
            along[pixel], across[pixel] = cos * dx + sin * dy, cos * dy - sin * dx
            reach2[pixel] = (along[pixel] * per_length) ** 2 + (across[pixel] * per_width) ** 2
        near, around, dark = _by_reach(reach2, light, relative)
        width_pe, is_whole = usual_noise, starts[image + 1] - starts[image] == len(x)
        if is_whole and not is_reduced and len(dark) >= _MIN_DARK_PIXELS:
            pedestal, width_pe = _pedestal(dark)
            for pixel in range(len(x)):
                light[pixel] -= pedestal
        for pixel in range(len(x)):
            noise[pixel] = width_pe * relative[pixel]
        place, seen = np.empty((len(near), 2)), np.empty(len(near))
        for i, pixel in enumerate(near):
            place[i, 0], place[i, 1], seen[i] = along[pixel], across[pixel], light[pixel]

        length, width = max(length, 0.5 * pitch), max(width, 0.4 * pitch)
        first = np.zeros(_PARAMETERS)
        first[_LN_PEAK] = np.log(size * pixel_deg2 / (5 * length * width))
        first[_LN_LENGTH], first[_LN_WIDTH] = np.log(0.8 * length), np.log(0.7 * width)
        leeway = np.array([2.0, length, width, 0.5, 0.5, 0.3, 0.3, 0.3])
        found, tilt_error, model = _fit(place.ravel(), seen, noise[near], first, leeway)
        for i, pixel in enumerate(near):
            if noise[pixel] > _KNOWN_PE:
                seen[i] = light[pixel] = model[i]

        row = result[image]
        row[:3] = found[_ALONG : _TILT + 1]
        row[3], row[4] = np.exp(found[_LN_LENGTH]), np.exp(found[_LN_WIDTH])
        row[5], row[6] = found[_SKEW], found[_FLARE]
        area = 2 * np.pi * (1 + 1 / _CORE) * row[3] * row[4]
        row[7] = np.exp(found[_LN_PEAK]) * area / pixel_deg2
        row[8], row[9] = seen.sum(), tilt_error
        row[10], row[11], row[12], row[13], row[14] = _left_over(
            light, near, model, noise, neighbours
        )
        if is_reduced:  # the pixels whose noise would make the worst patch were not stored
            row[14] = max(row[14], _PATCH_OF_NOISE)
        row[15] = _significance(light, around, noise)
        row[16], row[17] = _timing(along, time, light, near, model, noise)
    return result


@compiled()
def _fill_camera(index: Array, charge: Array, time_ns: Array, light: Array, time: Array) -> None:
    """Spreads one image's stored pixels over ``light`` and ``time``. ``time_ns`` may be empty."""
    light[:], time[:] = 0, np.nan
    for i in range(len(index)):
        if np.isfinite(charge[i]):
            light[index[i]] = charge[i]
            if len(time_ns):
                time[index[i]] = time_ns[i]


@compiled()
def _by_reach(reach2: Array, light: Array, relative_noise: Array) -> tuple[Array, Array, Array]:
    """The pixels in the ellipse, those in its surroundings, and the light of the usual ones beyond."""
    near, around = np.empty(len(light), np.int64), np.empty(len(light), np.int64)
    dark = np.empty(len(light))
    n_near = n_around = n_dark = 0
    for pixel in range(len(light)):
        if reach2[pixel] >= _SURROUNDINGS**2:
            dark[n_dark] = light[pixel]
            n_dark += relative_noise[pixel] == 1
        elif reach2[pixel] >= 1:
            around[n_around] = pixel
            n_around += 1
        elif reach2[pixel] < 1:
            near[n_near] = pixel
            n_near += 1
    return near[:n_near], around[:n_around], dark[:n_dark]


@_inlined(fastmath=True)
def _pedestal(light: Array) -> tuple[float, float]:
    """The mean and the spread of the pixels far from the image, without the bright ones."""
    mean, spread = 0.0, 1e9
    for _ in range(3):
        count = total = squares = 0.0
        for pixel in range(len(light)):
            if abs(light[pixel] - mean) <= 3.5 * spread:
                count += 1
                total += light[pixel]
                squares += light[pixel] ** 2
        mean = total / count
        spread = np.sqrt(max(squares / count - mean**2, 0.1))
    return mean, spread


@_inlined(fastmath=True)
def _variance(model: float, noise: float) -> float:
    return noise**2 + _VARIANCE_PER_PE * model + (_GRAININESS * model) ** 2


@_inlined()
def _fit(
    place: Array, light: Array, noise: Array, first: Array, leeway: Array
) -> tuple[Array, float, Array]:
    """The parameters, the error of the tilt, and the light that they give each pixel.

    These are Gauss-Newton steps, with a Gaussian prior of width ``leeway`` around ``first``.
    """
    found, model = first.copy(), np.empty(len(light))
    slopes, weights = np.empty((_PARAMETERS, len(light))), np.empty(len(light))
    curvature, pull = np.empty((_PARAMETERS, _PARAMETERS)), np.empty(_PARAMETERS)
    _evaluate(place, found, model, slopes)
    for number in range(_MAX_STEPS):
        for i in range(len(light)):
            # The first steps trust every pixel, since the start may be far from all of them.
            outlying = (light[i] - model[i]) ** 2 / _DEGREES if number > 1 else 0.0
            weights[i] = 1 / (_variance(model[i], noise[i]) + outlying)
        _normal_equations(slopes, weights, light - model, curvature, pull)
        for a in range(_PARAMETERS):
            curvature[a, a] += 1 / leeway[a] ** 2
            pull[a] -= (found[a] - first[a]) / leeway[a] ** 2
        step = _solve(curvature, pull)
        found += step / max(1.0, np.max(np.abs(step) / leeway))
        for a in (_SKEW, _FLARE):
            found[a] = min(max(found[a], -_MAX_ASYMMETRY), _MAX_ASYMMETRY)
        _evaluate(place, found, model, slopes)
        if number > 1 and (step * pull).sum() < 0.05:
            break
    pull[:] = 0
    pull[_TILT] = 1
    return found, np.sqrt(_solve(curvature, pull)[_TILT]), model


@_inlined()
def _evaluate(place: Array, found: Array, model: Array, slopes: Array) -> None:
    """Fills in each pixel's light, and its derivative by each parameter."""
    # A loop without the exponential takes several pixels at once, which pays for running it twice.
    model[:] = 0
    ln_model = _differentiate(place, found, model, slopes)
    for i in range(len(model)):
        model[i] = np.exp(ln_model[i])
    _differentiate(place, found, model, slopes)


@_inlined(fastmath=True)
def _differentiate(place: Array, found: Array, model: Array, slopes: Array) -> Array:
    """Fills in the derivatives for a given ``model``, and returns the logarithm of the true one."""
    ln_model = np.empty(len(model))
    cos, sin = np.cos(found[_TILT]), np.sin(found[_TILT])
    per_length, per_width = np.exp(-found[_LN_LENGTH]), np.exp(-found[_LN_WIDTH])
    skew, flare = found[_SKEW], found[_FLARE]
    ln_peak, centre_x, centre_y = found[_LN_PEAK], found[_ALONG], found[_ACROSS]
    for i in range(len(model)):
        dx, dy = place[2 * i] - centre_x, place[2 * i + 1] - centre_y
        along, across = cos * dx + sin * dy, cos * dy - sin * dx
        u = along * per_length
        root = 1 / np.sqrt(4 + u * u)
        end, end_by_u = u * root, 4 * root**3  # from -1 at one end to 1 at the other
        narrowing = 1 / (1 + flare * end)
        z, v = u * (1 - skew * end), across * per_width * narrowing
        radius = np.sqrt(1 + (z * z + v * v) / _CORE)
        ln_model[i] = ln_peak - _CORE * (radius - 1)
        fall = model[i] / radius
        by_u = fall * (v * v * flare * end_by_u * narrowing - z * (1 - skew * (end + u * end_by_u)))
        by_along, by_across = by_u * per_length, -fall * v * per_width * narrowing
        slopes[_LN_PEAK, i] = model[i]
        slopes[_ALONG, i] = sin * by_across - cos * by_along
        slopes[_ACROSS, i] = -sin * by_along - cos * by_across
        slopes[_TILT, i] = by_along * across - by_across * along
        slopes[_LN_LENGTH, i] = -by_u * u
        slopes[_LN_WIDTH, i] = fall * v * v
        slopes[_SKEW, i] = fall * z * u * end
        slopes[_FLARE, i] = fall * v * v * end * narrowing
    return ln_model


@_inlined(fastmath=True)
def _normal_equations(
    slopes: Array, weights: Array, residuals: Array, curvature: Array, pull: Array
) -> None:
    for a in range(_PARAMETERS):
        total = 0.0
        for i in range(len(weights)):
            total += weights[i] * slopes[a, i] * residuals[i]
        pull[a] = total
        for b in range(a + 1):
            total = 0.0
            for i in range(len(weights)):
                total += weights[i] * slopes[a, i] * slopes[b, i]
            curvature[a, b] = curvature[b, a] = total


@compiled(error_model="numpy")
def _solve(matrix: Array, vector: Array) -> Array:
    """For a positive definite matrix. Unlike LAPACK's, it gives NaN where that would raise."""
    matrix, solution = matrix.copy(), vector.copy()
    for a in range(_PARAMETERS):
        for b in range(_PARAMETERS):
            if b != a:
                factor = matrix[b, a] / matrix[a, a]
                solution[b] -= factor * solution[a]
                for c in range(a, _PARAMETERS):
                    matrix[b, c] -= factor * matrix[a, c]
    return solution / np.diag(matrix)


@compiled(error_model="numpy")
def _significance(light: Array, pixels: Array, noise: Array) -> float:
    """The sum of these pixels over its noise. None counts for more than 4 sigmas."""
    total = 0.0
    for pixel in pixels:
        total += np.minimum(light[pixel] / noise[pixel], 4.0)
    return float(total / np.sqrt(max(len(pixels), 1)))


@_inlined()
def _left_over(
    light: Array, near: Array, model: Array, noise: Array, neighbours: Array
) -> tuple[float, float, float, float, float]:
    """Profile's fields from misfit to worst_patch. Each is scaled such that more noise hardly moves it."""
    # One bright pixel alone may be an afterpulse, so none counts for more than 3 sigmas in a patch.
    excess, pulls = light.copy(), np.zeros(len(light) + 1)
    for pixel in range(len(light)):
        pulls[pixel] = np.minimum(light[pixel] / noise[pixel], 3.0)
    squares = lit = worst_pixel = 0.0
    for i, pixel in enumerate(near):
        excess[pixel] -= model[i]
        pull = excess[pixel] / np.sqrt(_variance(model[i], noise[pixel]))
        pulls[pixel] = np.minimum(pull, 3.0)
        if model[i] > 2 and noise[pixel] < _KNOWN_PE:
            lit += 1
            squares += min(pull**2, 25.0)
            worst_pixel = max(worst_pixel, pull)
    halo = _significance(excess, near[marked(model <= 2)], noise)
    stray = worst_patch = 0.0
    for pixel in marked(pulls > 1):
        patch, count = pulls[pixel], 1
        for side in range(neighbours.shape[1]):
            patch += pulls[neighbours[pixel, side]]
            count += neighbours[pixel, side] < len(light)
        patch /= np.sqrt(count)
        worst_patch = max(worst_patch, patch)
        if patch > _PATCH_OF_NOISE:
            stray += excess[pixel]
    return squares / max(lit, 1.0), worst_pixel, halo, stray, worst_patch


@compiled(error_model="numpy")
def _timing(
    along: Array, time: Array, light: Array, near: Array, model: Array, noise: Array
) -> tuple[float, float]:
    """The slope of the bright pixels' times along the axis, and their spread around that line."""
    used, usual, count = np.empty(len(near), np.int64), np.empty(len(near)), 0
    for i, pixel in enumerate(near):
        if model[i] > 1.5 and light[pixel] > 2.5 * noise[pixel] and np.isfinite(time[pixel]):
            used[count] = pixel
            usual[count] = 1 / (
                _JITTER_NS**2 + (NOISE_JITTER_NS * noise[pixel] / light[pixel]) ** 2
            )
            count += 1
    if count < 3:
        return np.nan, np.nan
    along, time, weights = along[used[:count]], time[used[:count]], usual[:count].copy()
    slope = spread = 0.0
    for _ in range(4):
        total = sum_along = sum_time = covariance = variance = 0.0
        for i in range(count):
            total += weights[i]
            sum_along += weights[i] * along[i]
            sum_time += weights[i] * time[i]
        mean_along, mean_time = sum_along / total, sum_time / total
        for i in range(count):
            covariance += weights[i] * (along[i] - mean_along) * time[i]
            variance += weights[i] * (along[i] - mean_along) ** 2
        slope, spread = covariance / variance, 0.0
        for i in range(count):
            residual = time[i] - mean_time - slope * (along[i] - mean_along)
            weights[i] = usual[i] / (1 + usual[i] * residual**2 / 4)
            spread += weights[i] * abs(residual)
    return slope, spread / weights.sum()
