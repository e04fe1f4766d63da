"""The maximum of the 3D-Model's likelihood, by Fisher scoring with Levenberg-Marquardt damping."""

import math

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.core.jit import compiled
from tmvapy.showers.photosphere import (
    CHARGE,
    LN_PHOTONS,
    LN_WIDTH,
    NOISE,
    SINGLE_PE_VARIANCE,
    kernel,
    log_light,
    log_probability,
    unpack,
)

#: A fit has converged when a full step would gain less than this in ln L.
TOLERANCE = 0.005
MAX_STEPS = 200
#: ln μ is held within these, where the sum over photoelectrons is still short.
_LN_LIGHT_RANGE = (-300.0, 14.0)


def bounds(start: Array) -> tuple[Array, Array]:
    """Direction ±10°, core ±100 m, L and length 0.5 to 50 km, and width 1 to 100 m."""
    reach = np.array([np.radians(10)] * 2 + [100] * 2)
    fixed = np.log([[500.0, 500.0, 1.0, 1.0], [5e4, 5e4, 100.0, 1e15]])
    low, high = (np.broadcast_to(row, (len(start), 4)) for row in fixed)
    return np.hstack([start[:, :4] - reach, low]), np.hstack([start[:, :4] + reach, high])


@kernel
def log_likelihood(
    parameters: Array,
    pixels: Array,
    eta: float,
    counts: Array,
    gradient: Array,
    information: Array,
    slopes: Array,
) -> float:
    """ln L. Fills its gradient and Fisher information, and each pixel's likeliest photoelectrons."""
    for i in range(8):
        gradient[i] = 0
        for j in range(8):
            information[i, j] = 0
    shower, total = unpack(parameters), 0.0
    for index in range(len(pixels)):
        pixel = pixels[index]
        ln_mean = log_light(shower, pixel, eta, slopes)
        if not ln_mean < _LN_LIGHT_RANGE[1]:
            return -math.inf
        ln_mean = max(ln_mean, _LN_LIGHT_RANGE[0])
        value, counts[index] = log_probability(pixel[CHARGE], pixel[NOISE], ln_mean, counts[index])
        mean = math.exp(ln_mean)
        total += value
        weight = mean * mean / (pixel[NOISE] + mean * (1 + SINGLE_PE_VARIANCE))
        for i in range(8):
            gradient[i] += (counts[index] - mean) * slopes[i]
            for j in range(i + 1):
                information[i, j] += weight * slopes[i] * slopes[j]
    return total


@kernel
def _solve(
    information: Array, damping: float, free: Array, right: Array, factor: Array, result: Array
) -> bool:
    """Solves for the free parameters by Cholesky, from the lower triangle. False if it is singular."""
    for i in range(8):
        for j in range(i + 1):
            if not (free[i] and free[j]):
                value = 1.0 if i == j else 0.0
            elif i == j:
                value = information[i, j] * (1 + damping)
            else:
                value = information[i, j]
            for k in range(j):
                value -= factor[i, k] * factor[j, k]
            if i == j and not value > (1e-10 * information[i, i] if free[i] else 0.0):
                return False
            factor[i, j] = math.sqrt(value) if i == j else value / factor[j, j]
        result[i] = right[i] if free[i] else 0.0
        for k in range(i):
            result[i] -= factor[i, k] * result[k]
        result[i] /= factor[i, i]
    for i in range(7, -1, -1):
        for k in range(i + 1, 8):
            result[i] -= factor[k, i] * result[k]
        result[i] /= factor[i, i]
    return True


@compiled(error_model="numpy")
def first_guess(start: Array, low: Array, high: Array, pixels: Array, eta: float) -> Array:
    """Within the bounds, and with as much light as was seen."""
    guess = np.minimum(np.maximum(start, low), high)
    shower, light = unpack(guess), 0.0
    for pixel in pixels:
        light += math.exp(log_light(shower, pixel, eta, guess[:0]))
    guess[LN_PHOTONS] += math.log(max(pixels[:, CHARGE].sum(), 1.0) / light)
    return guess


@compiled(error_model="numpy")
def maximise(
    start: Array, low: Array, high: Array, eta: Array, first_pixel: Array, pixels: Array
) -> Array:
    """Per event: the eight parameters, the error of ln(width), and ln L. NaN if the fit fails."""
    results = np.full((len(start), 10), np.nan)
    gradient, information = np.empty((2, 8)), np.empty((2, 8, 8))
    slopes, step, factor, free = np.empty(8), np.empty(8), np.empty((8, 8)), np.empty(8, np.bool_)
    for event in range(len(start)):
        own = pixels[first_pixel[event] : first_pixel[event + 1]]
        if len(own) <= 8 or not np.isfinite(start[event]).all():
            continue
        here = first_guess(start[event], low[event], high[event], own, eta[event])
        counts = np.maximum(own[:, CHARGE], 0)
        best = log_likelihood(here, own, eta[event], counts, gradient[0], information[0], slopes)
        if not math.isfinite(best):
            continue

        damping, converged = 0.01, False
        for _ in range(MAX_STEPS):
            for i in range(8):  # a parameter that presses against its bound stays there
                free[i] = (
                    here[i] < high[event, i] if gradient[0, i] > 0 else here[i] > low[event, i]
                )
            if not _solve(information[0], 1e-9, free, gradient[0], factor, step):
                break
            # The emission has a kink at the cone's edge. On it, the gradient stays and no step gains.
            converged = (step * gradient[0]).sum() < 2 * TOLERANCE or damping > 1e5
            if converged:
                break
            _solve(information[0], damping, free, gradient[0], factor, step)
            trial = np.minimum(np.maximum(here + step, low[event]), high[event])
            value = log_likelihood(
                trial, own, eta[event], counts, gradient[1], information[1], slopes
            )
            if value > best:
                converged = value - best < TOLERANCE / 50
                here, best, gradient[0], information[0] = trial, value, gradient[1], information[1]
                damping = max(damping / 4, 1e-6)
                if converged:
                    break
            else:
                damping = max(damping * 8, 1e-3)

        free[LN_WIDTH], slopes[:] = True, 0.0
        slopes[LN_WIDTH] = 1
        if converged and _solve(information[0], 0.0, free, slopes, factor, step):
            results[event, :8], results[event, 8], results[event, 9] = (
                here,
                math.sqrt(step[LN_WIDTH]),
                best,
            )
    return results


@compiled(error_model="numpy")
def expected_images(parameters: Array, eta: Array, position_m: Array, camera: Array) -> Array:
    """``[image, pixel]``: μ for each image's shower and telescope, over the pixels of one camera."""
    images, pixel = np.zeros((len(parameters), len(camera)), np.float32), np.empty(camera.shape[1])
    for image in range(len(parameters)):
        shower = unpack(parameters[image])
        for index in range(len(camera)):
            for column in range(len(pixel)):
                pixel[column] = (
                    position_m[image, column - 3] if 3 <= column < 6 else camera[index, column]
                )
            images[image, index] = math.exp(log_light(shower, pixel, eta[image], pixel[:0]))
    return images
