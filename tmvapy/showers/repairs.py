"""What the measurement of an image makes of pixels that are off, noisy or not stored."""

from dataclasses import replace

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.core.conditions import CameraConditions
from tmvapy.core.jit import compiled
from tmvapy.showers.batch import Batch
from tmvapy.showers.images import Pixels
from tmvapy.showers.instrument import Camera

#: The noise of a pixel that tells nothing, over the usual one. Compiled code must not see infinity.
UNKNOWN = 1e6
#: For the cleaning, the boundary level of a noisy pixel is at least so many of its own widths.
_BOUNDARY_SIGMAS = 2.5
#: A pixel that was not stored has this share of its neighbours' mean light. On training showers
#: it gave reduced images the energies and directions of whole ones.
_FADING = 0.85


def repaired(batch: Batch) -> Batch:
    """The same images, in which a pixel that is off or was not stored has its likely light."""
    damaged = [own for own in batch.conditions.values() if own.off or own.stored_from_pe]
    if not damaged or not isinstance(batch.content, Pixels):
        return batch
    pixels = batch.content.copy()
    time_ns = np.empty(0, np.float32) if pixels.time_ns is None else pixels.time_ns
    for own in damaged:
        camera = batch.camera_of(own.telescope)
        starts = pixels.starts[batch.whole_images_of(own.telescope)]
        if own.off:
            _fill_off(pixels, starts, camera, np.array(own.off))
        if own.stored_from_pe:
            _fill_unstored(pixels.charge_pe, time_ns, starts, camera.neighbours, own.stored_from_pe)
    return replace(batch, content=pixels)


def _fill_off(pixels: Pixels, starts: Array, camera: Camera, off: Array) -> None:
    """Gives each pixel that is ``off`` the mean of its neighbours, in the images at ``starts``.

    In a patch of such pixels that holds for all at once, which is the smoothest way to fill it.
    Their time is the mean of the neighbours' times, weighted by their squared charge.
    """
    border, weights = _interpolation(camera, off)
    known, unknown = starts[:, None] + border, starts[:, None] + off
    charge = np.nan_to_num(pixels.charge_pe[known])
    pixels.charge_pe[unknown] = charge @ weights
    if pixels.time_ns is not None:
        time = pixels.time_ns[known]
        light = np.where(np.isfinite(time), np.square(charge.clip(0.01)), 0)
        with np.errstate(invalid="ignore"):
            pixels.time_ns[unknown] = ((light * np.nan_to_num(time)) @ weights) / (light @ weights)


@compiled()
def _fill_unstored(
    charge: Array, time_ns: Array, starts: Array, neighbours: Array, stored_from_pe: float
) -> None:
    """Lets each image fade out over two rings of pixels beyond those that were stored."""
    size = len(neighbours)
    around, is_unstored = np.empty(size + 1, np.float32), np.empty(size + 1, np.bool_)
    for start in starts:
        image = charge[start : start + size]
        is_unstored[:size] = (image == 0) | np.isnan(image)
        for pixel in range(size):
            if image[pixel] >= stored_from_pe:  # its neighbours were stored, and may read 0
                for neighbour in neighbours[pixel]:
                    is_unstored[neighbour] = False
        for _ in range(2):
            around[:] = 0
            for pixel in range(size):
                if image[pixel] > 0:
                    for neighbour in neighbours[pixel]:
                        around[neighbour] += min(image[pixel], stored_from_pe)
            for pixel in range(size):
                if is_unstored[pixel]:
                    image[pixel] = _FADING * around[pixel] / neighbours.shape[1]
        for pixel in range(size if len(time_ns) else 0):
            if is_unstored[pixel]:
                time_ns[start + pixel] = np.nan


def _interpolation(camera: Camera, off: Array) -> tuple[Array, Array]:
    """The working pixels beside those that are ``off``, and their weights ``[beside, off]``."""
    size = len(camera.x_deg)
    links = np.zeros((len(off), size + 1), np.float32)
    np.put_along_axis(links, camera.neighbours[off], 1, axis=1)
    links = links[:, :size]
    border = np.setdiff1d(np.flatnonzero(links.any(axis=0)), off)
    # A patch with no working neighbour at all gets no light.
    laplacian = np.diag(links.sum(axis=1) + 1e-4) - links[:, off]
    return border, np.linalg.solve(laplacian, links[:, border]).T.astype(np.float32)


def for_cleaning(batch: Batch, boundary_pe: dict[int, float]) -> Pixels:
    """The pixels, with the charges of noisy ones scaled down so that noise passes no tail cut."""
    assert isinstance(batch.content, Pixels)
    with_stars = [camera for camera in batch.conditions.values() if camera.noisy]
    if not with_stars:
        return batch.content
    pixels = replace(batch.content, charge_pe=batch.content.charge_pe.copy())
    for camera in with_stars:
        noisy, noise_pe = np.array(list(camera.noisy)), np.array(list(camera.noisy.values()))
        usual_pe = max(boundary_pe[camera.telescope] / _BOUNDARY_SIGMAS, camera.noise_pe)
        places = pixels.starts[batch.whole_images_of(camera.telescope), None] + noisy
        pixels.charge_pe[places] *= np.minimum(usual_pe / noise_pe, 1).astype(np.float32)
    return pixels


def relative_noise(conditions: CameraConditions | None, camera: Camera) -> Array:
    """Per pixel, its noise over the usual one."""
    relative = np.ones(len(camera.x_deg))
    if conditions and conditions.pixels:
        relative[list(conditions.noisy)] = (
            np.array(list(conditions.noisy.values())) / conditions.noise_pe
        )
        relative[list(conditions.off)] = UNKNOWN
    return relative
