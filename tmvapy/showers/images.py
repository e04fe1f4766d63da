"""From the pixels of camera images to Hillas parameters."""

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from tmvapy.core.arguments import Measure, in_unit
from tmvapy.core.arrays import Array
from tmvapy.core.jit import compiled
from tmvapy.showers.instrument import Camera

#: The thesis' distance cut, over the radius of the H.E.S.S. I camera that it was made for.
_DISTANCE_PER_RADIUS = 2.25 / 2.6
_DISTANCE_STEP_DEG = 0.25


@dataclass(frozen=True)
class Pixels:
    """The stored pixels of many images. A pixel that is left out counts as dark."""

    #: Per image, and one more: where its pixels begin.
    starts: Array
    index: Array
    charge_pe: Array
    #: When each pixel's pulse peaks, if the input tells that.
    time_ns: Array | None = None

    @classmethod
    def of_images(cls, images: Array) -> "Pixels":
        """From whole images ``[image, pixel]``."""
        count, size = images.shape
        index = np.tile(np.arange(size, dtype=np.uint16), count)
        return cls(np.arange(count + 1) * size, index, images.astype(np.float32).reshape(-1))

    @classmethod
    def of_counts(
        cls, counts: Array, index: Array, charge_pe: Array, time_ns: Array | None = None
    ) -> "Pixels":
        starts = np.concatenate([[0], np.cumsum(counts, dtype=np.int64)])
        index, charge_pe = index.astype(np.uint16, copy=False), charge_pe.astype("f4", copy=False)
        return cls(starts, index, charge_pe, time_ns)

    def places(self, images: Array) -> Array:
        """Where the pixels of these images are stored."""
        counts = np.diff(self.starts)[images]
        shift = self.starts[images] - (np.cumsum(counts) - counts)
        return np.repeat(shift, counts) + np.arange(counts.sum())

    def copy(self) -> "Pixels":
        """With charges and times that may be changed."""
        time_ns = None if self.time_ns is None else self.time_ns.copy()
        return Pixels(self.starts, self.index, self.charge_pe.copy(), time_ns)

    def charges_of(self, images: Array, size: int) -> Array:
        """``[image, pixel]``, for images that hold all ``size`` pixels of their camera."""
        starts = np.arange(len(images) + 1) * size
        return np.asarray(_gather(self.charge_pe, self.starts[images], starts)).reshape(-1, size)

    def take(self, images: Array) -> "Pixels":
        starts = np.concatenate([[0], np.cumsum(np.diff(self.starts)[images], dtype=np.int64)])

        def gathered(values: Array) -> Array:
            return _gather(values, self.starts[images], starts)

        time_ns = None if self.time_ns is None else gathered(self.time_ns)
        return Pixels(starts, gathered(self.index), gathered(self.charge_pe), time_ns)


class Hillas(NamedTuple):
    """The Hillas parameters of each image. An empty one has size 0, and NaN for its shape."""

    size_pe: Array
    x_deg: Array
    y_deg: Array
    width_deg: Array
    length_deg: Array
    #: The major axis, from x towards y, in (-π/2, π/2].
    psi_rad: Array
    skewness: Array
    #: The share of the size in the camera's outermost pixels.
    leakage: Array
    n_pixels: Array

    def take(self, rows: Array) -> "Hillas":
        return Hillas(*(values[rows] for values in self))


def tail_cuts(
    camera: Camera, pixels: Pixels, picture_pe: Measure = 10, boundary_pe: Measure = 5
) -> Array:
    """Which of the stored pixels survive the two-level cleaning.

    A pixel stays if it reaches one level, and a neighbour reaches the other.
    """
    picture_pe, boundary_pe = in_unit("picture_pe", picture_pe), in_unit("boundary_pe", boundary_pe)
    if len(pixels.index) and pixels.index.max() >= len(camera.x_deg):
        raise ValueError("an image has a pixel that its camera lacks")
    arrays = pixels.starts, pixels.index, pixels.charge_pe, camera.neighbours
    return _tail_cuts(*arrays, float(picture_pe), float(boundary_pe))


def time_cleaning(
    camera: Camera, pixels: Pixels, kept: Array, limit_ns: Measure, min_neighbours: int = 1
) -> Array:
    """Those of the ``kept`` pixels that have enough kept neighbours less than ``limit_ns`` apart."""
    if pixels.time_ns is None:
        raise ValueError("the pixels have no times")
    arrays = pixels.starts, pixels.index, pixels.time_ns, kept, camera.neighbours
    return _time_cleaning(*arrays, float(in_unit("limit_ns", limit_ns)), int(min_neighbours))


def hillas(camera: Camera, pixels: Pixels, kept: Array) -> Hillas:
    """The moments of the ``kept`` pixels of each image."""
    arrays = pixels.starts, pixels.index, pixels.charge_pe, kept
    return Hillas(*_hillas(*arrays, camera.x_deg, camera.y_deg, camera.is_edge))


def distance_cut_deg(camera_radius_deg: float) -> float:
    """The thesis' distance cut, scaled to a camera. Infinite if the radius is NaN.

    It is rounded, so that slightly different descriptions of one camera give the same cut.
    """
    if math.isnan(camera_radius_deg):
        return math.inf
    steps = round(camera_radius_deg * _DISTANCE_PER_RADIUS / _DISTANCE_STEP_DEG)
    return max(steps, 1) * _DISTANCE_STEP_DEG


def passed_cuts(
    images: Hillas, min_size_pe: float, max_distance_deg: float | Array
) -> dict[str, Array]:
    """For each step of the preselection, which images pass it."""
    distance = np.hypot(images.x_deg, images.y_deg)
    has_axis = np.isfinite(distance) & np.isfinite(images.psi_rad)
    return {
        "cleaning": images.size_pe > 0,
        "size": images.size_pe >= min_size_pe,
        "shape": (images.width_deg > 0) & (images.length_deg > 0) & has_axis,
        "distance": distance <= max_distance_deg,
    }


def preselect(images: Hillas, min_size_pe: Measure = 80, max_distance_deg: Measure = 2.25) -> Array:
    """Which images pass the cuts on size, and on the centroid's distance from the camera's centre.

    An image without width, such as a line of pixels, has no usable shape either.
    """
    min_size_pe = in_unit("min_size_pe", min_size_pe)
    max_distance_deg = in_unit("max_distance_deg", max_distance_deg)
    return np.all(list(passed_cuts(images, min_size_pe, max_distance_deg).values()), axis=0)


@compiled()
def _gather(values: Array, old_starts: Array, starts: Array) -> Array:
    """The stretches of ``values`` that begin at ``old_starts``, moved to ``starts``."""
    result = np.empty(starts[-1], values.dtype)
    for image in range(len(old_starts)):
        old, new = values[old_starts[image] :], result[starts[image] : starts[image + 1]]
        for i in range(len(new)):
            new[i] = old[i]
    return result


@compiled()
def _tail_cuts(
    starts: Array, index: Array, charge: Array, neighbours: Array, picture: float, boundary: float
) -> Array:
    kept = np.zeros(len(index), np.bool_)
    camera = np.full(len(neighbours) + 1, -np.inf, np.float32)
    lowest = min(picture, boundary)
    for image in range(len(starts) - 1):
        own = slice(starts[image], starts[image + 1])
        own_index, own_charge, own_kept = index[own], charge[own], kept[own]
        lit = marked(own_charge >= lowest)
        for i in lit:
            camera[own_index[i]] = own_charge[i]
        for i in lit:
            if own_charge[i] >= boundary:
                needed = boundary if own_charge[i] >= picture else picture
                for side in range(neighbours.shape[1]):
                    own_kept[i] |= camera[neighbours[own_index[i], side]] >= needed
        for i in lit:
            camera[own_index[i]] = -np.inf
    return kept


@compiled()
def marked(flags: Array) -> Array:
    """The places of the true ``flags``, as np.flatnonzero gives them, but in a third of its time."""
    places, count = np.empty(len(flags), np.int64), np.uint64(0)
    for i in range(len(flags)):
        places[count] = i
        count += np.uint64(flags[i])
    return places[:count]


@compiled()
def _time_cleaning(
    starts: Array,
    index: Array,
    time: Array,
    kept: Array,
    neighbours: Array,
    limit: float,
    least: int,
) -> Array:
    stays = np.zeros(len(index), np.bool_)
    camera = np.full(len(neighbours) + 1, np.nan, np.float32)
    for image in range(len(starts) - 1):
        first, end = starts[image], starts[image + 1]
        for i in range(first, end):
            if kept[i]:
                camera[index[i]] = time[i]
        for i in range(first, end):
            if kept[i]:
                in_time = 0
                for neighbour in neighbours[index[i]]:
                    if abs(camera[neighbour] - time[i]) < limit:
                        in_time += 1
                stays[i] = in_time >= least
        camera[:] = np.nan
    return stays


@compiled(error_model="numpy")
def _hillas(
    starts: Array, index: Array, charge: Array, kept: Array, x: Array, y: Array, is_edge: Array
) -> Array:
    result = np.full((9, len(starts) - 1), np.nan)
    for image in range(len(starts) - 1):
        size = sum_x = sum_y = at_edge = 0.0
        places = starts[image] + marked(kept[starts[image] : starts[image + 1]])
        for i in places:
            size += charge[i]
            sum_x += charge[i] * x[index[i]]
            sum_y += charge[i] * y[index[i]]
            if is_edge[index[i]]:
                at_edge += charge[i]
        result[0, image], result[8, image] = size, len(places)
        if size <= 0:
            continue
        mean_x, mean_y = sum_x / size, sum_y / size
        xx = xy = yy = xxx = xxy = xyy = yyy = 0.0
        for i in places:
            dx, dy, share = x[index[i]] - mean_x, y[index[i]] - mean_y, charge[i] / size
            xx += share * dx * dx
            xy += share * dx * dy
            yy += share * dy * dy
            xxx += share * dx * dx * dx
            xxy += share * dx * dx * dy
            xyy += share * dx * dy * dy
            yyy += share * dy * dy * dy
        spread = np.hypot(xx - yy, 2 * xy)
        major, minor = (xx + yy + spread) / 2, (xx + yy - spread) / 2
        psi = np.arctan2(2 * xy, xx - yy) / 2
        c, s = np.cos(psi), np.sin(psi)
        third = c * c * (c * xxx + 3 * s * xxy) + s * s * (3 * c * xyy + s * yyy)
        result[1, image], result[2, image] = mean_x, mean_y
        # Pixels in a line leave only the rounding of their positions as width.
        result[3, image] = np.sqrt(minor) if minor > 1e-6 * major else 0.0
        result[4, image], result[5, image] = np.sqrt(major), psi
        result[6, image], result[7, image] = third / major**1.5, at_edge / size
    return result
