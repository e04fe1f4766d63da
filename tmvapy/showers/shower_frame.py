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
        order = np.lexsort((nearness, -images.size, images.event))
        self._images = Images(*(values[order] for values in images))
        self._counts = np.bincount(images.event, minlength=count)
        self._first = np.cumsum(self._counts) - self._counts
        self._direction, self._stored = direction, stored

    def per_event(self, name: str) -> Array:
        return self._columns[1][name]

    def per_rank(self, name: str, rank: int) -> Array:
        """The brightest image has rank 0. An absent one gives 0."""
        return self._of_rank(self._columns[0][name], rank)

    def _of_rank(self, values: Array, rank: int) -> Array:
        return np.append(values, 0)[np.where(rank < self._counts, self._first + rank, -1)]

    def _mean(self, values: Array, weights: Array) -> Array:
        """Over the images that have a value, and 0 if none has."""
        if np.iscomplexobj(values):
            return self._mean(values.real, weights) + 1j * self._mean(values.imag, weights)
        event, known = self._images.event, np.isfinite(values)
        total = np.bincount(event, np.where(known, weights, 0), self._count)
        summed = np.bincount(event, np.where(known, weights * values, 0), self._count)
        return summed / np.where(total > 0, total, 1)

    @cached_property
    @np.errstate(all="ignore")
    def _columns(self) -> tuple[dict[str, Array], dict[str, Array]]:
        images, event = self._images, self._images.event
        roundness = np.where(images.length > 0, images.width / images.length, 1)
        weights = np.sqrt(images.size) * np.square(1.05 - roundness.clip(0, 1))
        offset = images.centroid - self._direction[event]

        # An axis has no sign, and its square has none either.
        alignment = self._mean(np.square(images.axis), weights)
        turn = np.exp(0.5j * np.angle(alignment))
        turn *= _sign((self._mean(offset, weights) / turn).real)
        hand = _sign((self._of_rank(offset, 0) / turn).imag)

        def seen(vectors: Array, rows: Array | slice = event) -> tuple[Array, Array]:
            turned = np.where(np.isfinite(vectors), vectors, 0) * turn[rows].conj()
            return turned.real, turned.imag * hand[rows]

        outward = _sign((offset / images.axis).real)
        miss = 1j * images.axis * (offset / images.axis).imag
        log_energy = np.log10(images.energy)
        mean_energy = self._mean(log_energy, np.sqrt(images.size))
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
            "offset": abs(offset),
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
        per_event = {f"mean_{name}": self._mean(v, weights) for name, v in per_image.items()}
        per_event |= {
            "cos": turn.real,
            "sin": turn.imag,
            "hand": hand,
            "opening": np.degrees(np.arccos(np.minimum(abs(alignment), 1))),
            "log_size": np.log10(np.bincount(event, images.size, self._count)),
            "log_energy": mean_energy,
            "energy_spread": np.sqrt(self._mean(np.square(per_image["energy"]), weights)),
            "height": self._mean(images.impact / np.radians(abs(offset)) / 1000, weights),
        }
        # Of the two brightest images: how far apart their telescopes are, and their centroids.
        for name, places in (("base", images.impact * offset / abs(offset)), ("parallax", offset)):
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
        return {n: np.where(np.isfinite(v), v, 0) for n, v in per_image.items()}, per_event


def _sign(values: Array) -> Array:
    return np.where(values < 0, -1.0, 1.0)
