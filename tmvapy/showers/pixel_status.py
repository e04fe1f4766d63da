"""The state of a camera's pixels, as its own images of showers show it.

A shower lights few pixels of an image, and other ones each time. So over some hundred images each
pixel shows its pedestal: whether it gives any signal, and how noisy it is.
"""

from typing import Any

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.core.jit import compiled
from tmvapy.showers.instrument import Camera

#: Fewer whole images than this tell nothing of single pixels.
MIN_IMAGES = 20
#: Images are reduced in volume if more than this share of their pixels reads exactly 0.
_MOST_ZEROS = 0.5
#: A pixel is off if it never varies in so many images in which its like were stored.
_IMAGES_TO_BE_OFF = 15
#: A pedestal is measured within this many of its widths, which is this share of a Gaussian's.
_CLIP, _CLIPPED_WIDTH = 2.5, 0.9546
#: A pixel is noisy from this multiple of the usual noise on, if that is also so many standard errors.
_NOISY, _NOISY_SIGMAS = 1.25, 6
#: The threshold of a volume reduction is searched in steps of this size, up to the last.
_STEP_PE, _MAX_STORED_FROM_PE = 0.25, 40
#: The trigger's threshold is that which this share of the images falls short of.
BELOW_TRIGGER = 0.01


def pixel_status(camera: Camera, images: Array) -> dict[str, Any]:
    """The fields of ``CameraConditions`` that whole images ``[image, pixel]`` of one telescope tell."""
    stored, varies, below, below_squares = _counts(images)
    reduced = is_reduced(images)
    usual = np.median(stored) if reduced else len(images)
    is_off = ~varies & (usual >= _IMAGES_TO_BE_OFF)
    if reduced:
        # Pixels at the camera's edge are stored less often than others.
        is_off &= np.where(camera.is_edge, usual / 3, usual) >= _IMAGES_TO_BE_OFF
    if is_off.all() or (reduced and not below.any()):  # then they show no pedestal
        return {}
    status: dict[str, Any] = {
        "pixels": images.shape[1],
        "off": np.flatnonzero(is_off).tolist(),
    }
    if reduced:
        # Light only adds to a pixel, so the negative charges of the stored ones show their noise.
        noise, counts = np.sqrt(below_squares / np.maximum(below, 1)), below
        usual_noise = np.sqrt(below_squares.sum() / max(below.sum(), 1))
        status["stored_from_pe"] = _stored_from_pe(camera, np.nan_to_num(images), is_off)
    else:
        noise, counts = pedestal_noise_pe(images), len(images)
        usual_noise = np.median(noise[~is_off])
        trigger_pe = np.quantile(trigger_charges(camera, images), BELOW_TRIGGER)
        status["trigger_pe"] = round(float(trigger_pe), 2)
    if not usual_noise > 0:
        return {}
    status["noisy"] = noisy_pixels(np.where(is_off, np.nan, noise), usual_noise, counts)
    return status | {"noise_pe": round(float(usual_noise), 3)}


def is_reduced(images: Array) -> bool:
    """Whether most working pixels of these images ``[image, pixel]`` were not stored."""
    stored = ((images != 0) & np.isfinite(images)).sum(axis=0)
    return not stored.any() or bool(np.median(stored[stored > 0]) < (1 - _MOST_ZEROS) * len(images))


def pedestal_noise_pe(images: Array) -> Array:
    """Per pixel of whole images ``[image, pixel]``, the width of its pedestal."""
    return np.asarray(_pedestal_widths(np.ascontiguousarray(images, np.float32)) / _CLIPPED_WIDTH)


def noisy_pixels(noise_pe: Array, usual_pe: float, counts: Array | int) -> dict[int, float]:
    """The noise of the pixels that have clearly more than usual, from so many charges each."""
    least = np.maximum(_NOISY, 1 + _NOISY_SIGMAS / np.sqrt(2 * np.maximum(counts, 1)))
    noisy = np.flatnonzero(noise_pe > least * usual_pe)
    return {int(pixel): round(float(noise_pe[pixel]), 2) for pixel in noisy}


def trigger_charges(camera: Camera, images: Array) -> Array:
    """Per image, the highest charge that a pixel and two of its neighbours all reach.

    Most cameras trigger on such a coincidence, so its lower edge follows their threshold.
    """
    return np.asarray(_trigger_charges(images, camera.neighbours))


def _stored_from_pe(camera: Camera, images: Array, is_off: Array) -> float:
    """The charge from which on a pixel's neighbours are all stored."""
    total, at_border = _borders(images, camera.neighbours, is_off)
    # A stored pixel may read 0 by chance, so a few seem to lie at a border at any charge.
    (steps,) = np.nonzero((at_border > 0.05 * total) & (at_border > 2))
    return float((steps.max(initial=0) + 1) * _STEP_PE)


@compiled()
def _counts(images: Array) -> tuple[Array, Array, Array, Array]:
    """Per pixel: the images that store it, if it varies, and its negative charges' number and squares."""
    size = images.shape[1]
    stored, below = np.zeros(size, np.int32), np.zeros(size, np.int32)
    low, high = np.full(size, np.inf, np.float32), np.full(size, -np.inf, np.float32)
    squares = np.zeros(size, np.float32)
    for image in images:
        for pixel in range(size):
            charge = image[pixel] if np.isfinite(image[pixel]) else np.float32(0)
            stored[pixel] += charge != 0
            below[pixel] += charge < 0
            squares[pixel] += min(charge, np.float32(0)) ** 2
            low[pixel], high[pixel] = min(low[pixel], charge), max(high[pixel], charge)
    return stored, low < high, below, squares


@compiled(error_model="numpy")
def _pedestal_widths(images: Array) -> Array:
    """Per pixel, the standard deviation within _CLIP widths of the mean."""
    size = images.shape[1]
    mean, reach = np.zeros(size, np.float32), np.full(size, 30, np.float32)
    for _ in range(5):
        count = np.zeros(size, np.float32)
        total, squares = np.zeros(size, np.float32), np.zeros(size, np.float32)
        for image in images:
            for pixel in range(size):
                offset = image[pixel] - mean[pixel]
                is_near = abs(offset) <= reach[pixel]
                offset = offset if is_near else np.float32(0)
                count[pixel] += is_near
                total[pixel] += offset
                squares[pixel] += offset * offset
        count = np.maximum(count, np.float32(1))
        width = np.sqrt(np.maximum(squares / count - (total / count) ** 2, np.float32(0)))
        mean += total / count
        reach = np.float32(_CLIP / _CLIPPED_WIDTH) * width
    return width


@compiled()
def _trigger_charges(images: Array, neighbours: Array) -> Array:
    size = images.shape[1]
    result = np.zeros(len(images))
    for row, image in enumerate(images):
        best = 0.0
        for pixel in range(size):
            if image[pixel] > best:
                first = second = 0.0
                for neighbour in neighbours[pixel]:
                    if neighbour < size and image[neighbour] > second:
                        first, second = max(first, image[neighbour]), min(first, image[neighbour])
                best = max(best, min(image[pixel], second))
        result[row] = best
    return result


@compiled()
def _borders(images: Array, neighbours: Array, is_off: Array) -> tuple[Array, Array]:
    """Per step of charge: the stored pixels, and those beside two or more that are not stored."""
    size, steps = images.shape[1], int(_MAX_STORED_FROM_PE / _STEP_PE)
    total, at_border = np.zeros(steps), np.zeros(steps)
    for image in images:
        for pixel in range(size):
            if 0 < image[pixel] < _MAX_STORED_FROM_PE:
                absent = 0
                for neighbour in neighbours[pixel]:
                    absent += neighbour < size and image[neighbour] == 0 and not is_off[neighbour]
                total[int(image[pixel] / _STEP_PE)] += 1
                at_border[int(image[pixel] / _STEP_PE)] += absent >= 2
    return total, at_border
