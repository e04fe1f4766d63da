"""An event's images, seen in a frame that turns with the shower.

The origin is the reconstructed direction. The first axis runs along the images' mean major axis,
towards their centroids. Nearly parallel images fix the direction badly along it, and well across
it. The second axis points to the side of the brightest image. So the numbers stay the same if the
camera is shifted, turned or mirrored, or if the telescopes are numbered otherwise.
"""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.showers.ordering import brightest_first
from tmvapy.showers.stereo import intersect

#: Of each image. The event has their mean, and that of each rank.
PER_IMAGE = (
    *("along", "across", "offset", "miss", "miss_along", "miss_across", "log_size", "width"),
    *("length", "roundness", "asym", "tgrad", "loss", "pixels", "impact", "focal_length"),
    *(
        "energy",
        "other_energy",
        "disp_along",
        "disp_across",
        "disp_weight",
        "density",
        "pixel_charge",
    ),
)
#: A smaller shift is only the rounding of stored values, whose size would tell the place in the camera.
_ROUNDING_DEG = 1e-5
_ESTIMATORS = ("even", "bright", "narrow", "stored")
PER_EVENT = (
    *("cos", "sin", "hand", "opening", "log_size", "log_energy", "energy_spread", "height"),
    *("base", "parallax"),
    *(f"{name}_{axis}" for name in _ESTIMATORS for axis in ("along", "across")),
    *(f"mean_{name}" for name in PER_IMAGE),
)


class Images(NamedTuple):
    """Image parameters, in order of events. Points and vectors are x + iy, in degrees."""

    event: Array
    size: Array
    centroid: Array
    #: The unit vector along the major axis, which the signs of ``asym`` and ``tgrad`` refer to.
    axis: Array
    width: Array
    length: Array
    asym: Array
    tgrad: Array
    loss: Array
    pixels: Array
    impact: Array
    focal_length: Array
    #: Its own estimates, or NaN: two of the energy, and one of the direction with its weight.
    energy: Array
    other_energy: Array
    disp: Array
    disp_weight: Array


class ShowerFrame:
    """``direction`` and ``stored``, a second estimate of it or NaN, are complex, one per event."""

    def __init__(self, images: Images, direction: Array, stored: Array) -> None:
        self._count = count = len(direction)
        # Of two images of one size, the nearer one leads.
        nearness = abs(images.centroid - direction[images.event])
        order = brightest_first(images.event, images.size, nearness)
        self._images = Images(*(values.take(order) for values in images))
        self._counts = np.bincount(images.event, minlength=count)
        self._first = np.cumsum(self._counts) - self._counts
        self._direction, self._stored = direction, stored
        #: By rank, the events that have such an image, and its place among all images.
        self._ranked: dict[int, tuple[Array, Array]] = {}

    def per_event(self, name: str) -> Array:
        return self._columns[1][name]

    def per_rank(self, name: str, rank: int) -> Array:
        """The brightest image has rank 0. An absent one gives 0."""
        return self._of_rank(self._columns[0][name], rank)

    def _of_rank(self, values: Array, rank: int) -> Array:
        if rank not in self._ranked:
            (events,) = np.nonzero(rank < self._counts)
            self._ranked[rank] = events, self._first[events] + rank
        events, places = self._ranked[rank]
        column = np.zeros(self._count, values.dtype)
        column[events] = values.take(places)
        return column

    @cached_property
    @np.errstate(all="ignore")
    def _columns(self) -> tuple[dict[str, Array], dict[str, Array]]:
        images, event = self._images, self._images.event
        roundness = np.where(images.length > 0, images.width / images.length, 1)
        weights = np.sqrt(images.size) * np.square(1.05 - roundness.clip(0, 1))
        mean = _Mean(event, weights, self._count)
        mean_by_size = _Mean(event, np.sqrt(images.size), self._count)
        offset = images.centroid - self._direction[event]
        distance = abs(offset)

        # An axis has no sign, and its square has none either.
        alignment = mean(np.square(images.axis))
        turn = np.exp(0.5j * np.angle(alignment))
        turn *= _sign((mean(offset) / turn).real)
        hand = _sign((self._of_rank(offset, 0) / turn).imag)

        def seen(vectors: Array, rows: Array | slice = event) -> tuple[Array, Array]:
            turned = _finite(vectors) * turn[rows].conj()
            return turned.real, turned.imag * hand[rows]

        on_axis = offset / images.axis
        outward = _sign(on_axis.real)
        miss = 1j * images.axis * on_axis.imag
        log_energy = np.log10(images.energy)
        mean_energy = mean_by_size(log_energy)
        per_image = {
            **dict(zip(("along", "across"), seen(offset), strict=True)),
            **dict(zip(("miss_along", "miss_across"), seen(miss), strict=True)),
            **dict(
                zip(
                    ("disp_along", "disp_across"),
                    seen(images.disp - self._direction[event]),
                    strict=True,
                )
            ),
            **{name: getattr(images, name) for name in PER_IMAGE if name in Images._fields},
            "offset": distance,
            "miss": abs(miss),
            "log_size": np.log10(images.size),
            "roundness": roundness,
            "density": np.log10(images.size / (images.width * images.length + 1e-4)),
            "pixel_charge": np.log10(images.size / images.pixels),
            "asym": outward * images.asym,
            "tgrad": outward * images.tgrad,
            "energy": log_energy - mean_energy[event],
            "other_energy": np.log10(images.other_energy) - mean_energy[event],
        }
        per_event = {f"mean_{name}": mean(v) for name, v in per_image.items()}
        per_event |= {
            "cos": turn.real,
            "sin": turn.imag,
            "hand": hand,
            "opening": np.degrees(np.arccos(np.minimum(abs(alignment), 1))),
            "log_size": np.log10(np.bincount(event, images.size, self._count)),
            "log_energy": mean_energy,
            "energy_spread": np.sqrt(mean(np.square(per_image["energy"]))),
            "height": mean(images.impact / np.radians(distance) / 1000),
        }
        # Of the two brightest images: how far apart their telescopes are, and their centroids.
        for name, places in (("base", images.impact * offset / distance), ("parallax", offset)):
            per_event[name] = np.nan_to_num(
                abs(self._of_rank(places, 0) - self._of_rank(places, 1))
            )
        lines = offset.real, offset.imag, images.axis.real, images.axis.imag
        narrow = images.size / np.square(roundness.clip(0.1) * (1 + 10 * images.loss))
        for name, weight in zip(
            _ESTIMATORS, (images.size**0, images.size**2, narrow, None), strict=True
        ):
            shift = self._stored - self._direction
            if weight is not None:
                x, y = intersect(*lines, weight, event, self._count)
                shift = x + 1j * y
            shift = np.where(abs(shift) > _ROUNDING_DEG, shift, 0)
            per_event[f"{name}_along"], per_event[f"{name}_across"] = seen(shift, slice(None))
        return {n: _finite(v) for n, v in per_image.items()}, per_event


class _Mean:
    """Each event's weighted mean over the images that have a value, and 0 if none has."""

    def __init__(self, event: Array, weights: Array, count: int) -> None:
        self._event, self._weights, self._count = event, weights, count
        self._total = self._divisor(weights)

    def __call__(self, values: Array) -> Array:
        if np.iscomplexobj(values):
            return self(values.real) + 1j * self(values.imag)
        weighted, total, is_known = self._weights * values, self._total, np.isfinite(values)
        if not is_known.all():
            weighted[~is_known] = 0
            total = self._divisor(np.where(is_known, self._weights, 0))
        return np.bincount(self._event, weighted, self._count) / total

    def _divisor(self, weights: Array) -> Array:
        total = np.bincount(self._event, weights, self._count)
        return np.where(total > 0, total, 1)


def _finite(values: Array) -> Array:
    """With 0 for each NaN and infinity."""
    is_finite = np.isfinite(values)
    return values if is_finite.all() else np.where(is_finite, values, 0)


def _sign(values: Array) -> Array:
    return np.where(values < 0, -1.0, 1.0)
