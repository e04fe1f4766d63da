"""What a cleaned image tells beyond its Hillas parameters. The definitions are ctapipe's."""

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.core.jit import compiled
from tmvapy.showers.images import Hillas, Pixels, marked
from tmvapy.showers.instrument import Camera

_SHAPE = ("kurtosis", "leakage_2", "concentration_cog", "concentration_core")
CHARGE_STATISTICS = (
    *("charge_max_pe", "charge_min_pe", "charge_mean_pe", "charge_std_pe"),
    *("charge_skewness", "charge_kurtosis"),
)
TIME_STATISTICS = (
    *("time_max_ns", "time_min_ns", "time_mean_ns", "time_std_ns"),
    *("time_skewness", "time_kurtosis"),
)
#: Along the axis in the direction of psi, so it changes its sign with each half turn.
TIME_SLOPE = "time_slope_ns_deg"
_TIMING = (TIME_SLOPE, "time_intercept_ns", "time_deviation_ns")
#: The names of all these parameters.
DETAILS = (
    *_SHAPE,
    "concentration_pixel",
    "n_islands",
    *CHARGE_STATISTICS,
    *_TIMING,
    *TIME_STATISTICS,
)

#: The line through the times is fitted to this share of the pixels, those nearest to it.
_FITTED_SHARE = 0.85
#: That fit starts from all pixels, and from this many pairs of them.
_PAIRS = 4
_MAX_STEPS = 20
#: Up to this many values, comparing all pairs is quicker than partitioning them.
_MAX_RANKED = 100


def image_details(
    camera: Camera, pixels: Pixels, kept: Array, rows: Array, images: Hillas
) -> dict[str, Array]:
    """The DETAILS of the images ``rows`` of ``pixels``. Without times, those of times are NaN.

    ``kept`` marks the stored pixels that survived the cleaning. ``images`` are the parameters of
    these ``rows``, which must all have a width.
    """
    starts, places = _kept_places(pixels.starts, kept, rows)
    index, charge = pixels.index[places], pixels.charge_pe[places].astype(float)
    axes = np.cos(images.psi_rad), np.sin(images.psi_rad)
    ellipses = np.stack([*images[1:5], *axes], axis=1)
    geometry = camera.x_deg, camera.y_deg, camera.is_near_edge, camera.pixel_width_deg**2
    sums, along = _sums_of_charge(starts, index, charge, ellipses, *geometry)

    details = dict(zip(_SHAPE, sums / images.size_pe, strict=True))
    details.update(zip(CHARGE_STATISTICS, _statistics(starts, charge), strict=True))
    details["concentration_pixel"] = details["charge_max_pe"] / images.size_pe
    details["n_islands"] = _count_islands(starts, index, camera.neighbours)
    if pixels.time_ns is not None:
        time = pixels.time_ns[places].astype(float)
        details.update(zip(_TIMING, _timing(starts, along, time), strict=True))
        details.update(zip(TIME_STATISTICS, _statistics(starts, time), strict=True))
    return {name: details.get(name, np.full(len(rows), np.nan)) for name in DETAILS}


@compiled()
def _kept_places(starts: Array, kept: Array, rows: Array) -> tuple[Array, Array]:
    """Where each image begins among the kept pixels of ``rows``, and where those are stored."""
    new_starts = np.zeros(len(rows) + 1, np.int64)
    places, count = np.empty(np.count_nonzero(kept), np.int64), 0
    for image in range(len(rows)):
        first = starts[rows[image]]
        for i in marked(kept[first : starts[rows[image] + 1]]):
            places[count] = first + i
            count += 1
        new_starts[image + 1] = count
    return new_starts, places[:count]


@compiled(error_model="numpy")
def _sums_of_charge(
    starts: Array,
    index: Array,
    charge: Array,
    ellipses: Array,
    x: Array,
    y: Array,
    is_near_edge: Array,
    pixel_deg2: Array,
) -> tuple[Array, Array]:
    """Each of _SHAPE times the image's size, and each pixel's place along its image's axis."""
    sums, along = np.empty((len(_SHAPE), len(ellipses))), np.empty(len(index))
    for image in range(len(ellipses)):
        centre_x, centre_y, width, length, cos, sin = ellipses[image]
        fourth = near_edge = near_centre = in_ellipse = 0.0
        for i in range(starts[image], starts[image + 1]):
            dx, dy = x[index[i]] - centre_x, y[index[i]] - centre_y
            along[i] = dx * cos + dy * sin
            squared_lengths = (along[i] / length) ** 2
            fourth += charge[i] * squared_lengths**2
            if is_near_edge[index[i]]:
                near_edge += charge[i]
            if dx * dx + dy * dy < pixel_deg2[index[i]]:
                near_centre += charge[i]
            if squared_lengths + ((dy * cos - dx * sin) / width) ** 2 <= 1:
                in_ellipse += charge[i]
        sums[0, image], sums[1, image] = fourth, near_edge
        sums[2, image], sums[3, image] = near_centre, in_ellipse
    return sums, along


@compiled(error_model="numpy")
def _statistics(starts: Array, values: Array) -> Array:
    """Per image: maximum, minimum, mean, standard deviation, skewness and excess kurtosis."""
    result = np.full((6, len(starts) - 1), np.nan)
    for image in range(len(starts) - 1):
        own = values[starts[image] : starts[image + 1]]
        highest, lowest, total = -np.inf, np.inf, 0.0
        for value in own:
            highest, lowest, total = max(highest, value), min(lowest, value), total + value
        mean = total / len(own)
        if np.isnan(mean):
            continue
        second = third = fourth = 0.0
        for value in own:
            square = (value - mean) * (value - mean) / len(own)
            second += square
            third += square * (value - mean)
            fourth += square * (value - mean) * (value - mean)
        result[0, image], result[1, image] = highest, lowest
        result[2, image], result[3, image] = mean, np.sqrt(second)
        result[4, image], result[5, image] = third / second**1.5, fourth / (second * second) - 3
    return result


@compiled()
def _count_islands(starts: Array, index: Array, neighbours: Array) -> Array:
    """The number of connected groups among each image's pixels."""
    islands = np.zeros(len(starts) - 1)
    is_unvisited = np.zeros(len(neighbours) + 1, np.bool_)
    stack = np.empty(len(neighbours), np.int64)
    for image in range(len(starts) - 1):
        own = index[starts[image] : starts[image + 1]]
        for pixel in own:
            is_unvisited[pixel] = True
        for pixel in own:
            if not is_unvisited[pixel]:
                continue
            islands[image] += 1
            is_unvisited[pixel], stack[0], depth = False, pixel, 1
            while depth:
                depth -= 1
                for neighbour in neighbours[stack[depth]]:
                    if is_unvisited[neighbour]:
                        is_unvisited[neighbour], stack[depth] = False, neighbour
                        depth += 1
    return islands


@compiled(error_model="numpy")
def _timing(starts: Array, along: Array, time: Array) -> Array:
    """Per image: slope and intercept by least trimmed squares, and the RMS of all residuals.

    ctapipe starts this fit from random pairs of pixels. Fixed ones make it repeatable.
    """
    result = np.full((3, len(starts) - 1), np.nan)
    for image in range(len(starts) - 1):
        x, t = along[starts[image] : starts[image + 1]], time[starts[image] : starts[image + 1]]
        if np.isnan(t.sum()):
            continue
        squares, least = np.zeros(len(x)), np.inf
        for start in range(_PAIRS + 1):
            if start:
                one = (start - 1) * len(x) // (2 * _PAIRS)
                squares[:] = 1
                squares[one] = squares[one + (len(x) + 1) // 2] = 0
            slope, intercept, error = _trimmed_fit(x, t, squares)
            if error < least - 1e-9:
                least, result[0, image], result[1, image] = error, slope, intercept
        _fill_squares(x, t, result[0, image], result[1, image], squares)
        result[2, image] = np.sqrt(squares.sum() / len(x))
    return result


@compiled(error_model="numpy")
def _trimmed_fit(x: Array, t: Array, squares: Array) -> tuple[float, float, float]:
    """Slope, intercept and trimmed sum of squares, starting from the points with ``squares`` 0.

    Each step refits to the points nearest to the last line, until that gains nothing.
    """
    fitted = max(int(_FITTED_SHARE * len(x)), 2)
    best, limit = (np.nan, np.nan, np.inf), 0.0
    for _ in range(_MAX_STEPS):
        count = sum_x = sum_t = sum_xx = sum_xt = 0.0
        for i in range(len(x)):
            if squares[i] <= limit:
                count, sum_x, sum_t = count + 1, sum_x + x[i], sum_t + t[i]
                sum_xx, sum_xt = sum_xx + x[i] * x[i], sum_xt + x[i] * t[i]
        determinant = count * sum_xx - sum_x * sum_x
        if determinant < 1e-9:
            break
        slope = (count * sum_xt - sum_x * sum_t) / determinant
        intercept = (sum_t - slope * sum_x) / count
        if slope == best[0] and intercept == best[1]:
            break
        _fill_squares(x, t, slope, intercept, squares)
        limit, error = _smallest(squares, fitted)
        if error >= best[2]:
            break
        best = slope, intercept, error
    return best


@compiled()
def _smallest(values: Array, count: int) -> tuple[float, float]:
    """The largest of the ``count`` smallest values, and the sum of those."""
    limit = -np.inf
    if len(values) > _MAX_RANKED:
        limit = np.partition(values, count - 1)[count - 1]
    else:
        for value in values:
            below = 0
            for i in range(len(values)):
                below += values[i] < value
            limit = max(limit, value if below < count else -np.inf)
    total, missing = 0.0, count
    for value in values:
        if value < limit:
            total, missing = total + value, missing - 1
    return limit, total + missing * limit


@compiled()
def _fill_squares(x: Array, t: Array, slope: float, intercept: float, squares: Array) -> None:
    for i in range(len(x)):
        squares[i] = (t[i] - slope * x[i] - intercept) ** 2
