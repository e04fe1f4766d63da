"""The sky around a source: On and Off counts at every place."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.signal import fftconvolve

from tmvapy.core.arrays import Array
from tmvapy.observations.search.regions import OnOff, Target
from tmvapy.showers.frames import alt_az, camera_axes, dot, from_camera, separation_deg, to_camera

HALF_WIDTH_DEG, PIXEL_DEG = 2.0, 0.02
#: A run says nothing of a place whose Off area is under this share of its On area.
_MIN_OFF_AREA = 0.5


@dataclass(frozen=True)
class SkyGrid:
    """Pixels ``[north, east]`` in the plane that touches the sky at the source."""

    target: Target

    @cached_property
    def _margin(self) -> int:
        """The pixels beyond each side of the map, which its outermost On regions reach into."""
        return int(self.target.theta_deg / PIXEL_DEG)

    @cached_property
    def _steps_deg(self) -> Array:
        half = round(HALF_WIDTH_DEG / PIXEL_DEG) + self._margin
        return np.arange(-half, half + 1) * PIXEL_DEG

    @cached_property
    def _axes(self) -> tuple[Array, Array, Array]:
        return camera_axes(self.target.dec_deg, self.target.ra_deg)

    @cached_property
    def _places(self) -> Array:
        north, east = np.meshgrid(self._steps_deg, self._steps_deg, indexing="ij")
        return from_camera(north, east, self._axes)

    @property
    def places(self) -> Array:
        """The unit vector of each pixel of the map."""
        return self._cropped(self._places)

    def _cropped(self, image: Array) -> Array:
        inner = slice(self._margin, len(image) - self._margin)
        return image[inner, inner]

    def _within_theta(self, image: Array) -> Array:
        steps = np.arange(-self._margin, self._margin + 1) * PIXEL_DEG
        disc = np.hypot(*np.meshgrid(steps, steps)) <= self.target.theta_deg
        return np.asarray(fftconvolve(image, disc.astype(float), "valid"))

    def on_off(self, places: Array, pointing: Array) -> OnOff:
        """The counts of one run's events, in an On region around each pixel.

        Its Off region is the ring around the pointing that it lies in, without itself and without
        the exclusion. As for reflected regions, the acceptance must depend on the offset alone.
        """
        edges = np.append(self._steps_deg, self._steps_deg[-1] + PIXEL_DEG) - PIXEL_DEG / 2
        counts = np.histogram2d(*to_camera(places, self._axes), (edges, edges))[0]
        areas = dot(self._places, self.target.place) ** 3
        is_open = self.target.distance_deg(self._places) > self.target.exclusion_deg
        offsets = separation_deg(self._places, pointing)
        order = np.argsort(offsets, axis=None)
        reach = self.target.theta_deg + PIXEL_DEG / 10
        inner, outer = (
            np.searchsorted(offsets.ravel()[order], self._cropped(offsets) + side)
            for side in (-reach, reach)
        )

        def in_off_region(image: Array) -> Array:
            image = np.where(is_open, image, 0)
            below = np.append(0, np.cumsum(image.ravel()[order]))
            return below[outer] - below[inner] - self._within_theta(image)

        on_area, off_area = self._within_theta(areas), in_off_region(areas)
        is_known = off_area > _MIN_OFF_AREA * on_area
        n_on, n_off = (
            np.where(is_known, np.rint(values).clip(0), 0)
            for values in (self._within_theta(counts), in_off_region(counts))
        )
        return OnOff.of(n_on, n_off, on_area / np.where(is_known, off_area, on_area))


@dataclass(frozen=True)
class SkyMap:
    grid: SkyGrid
    counts: OnOff

    def beyond_the_source(self) -> Array:
        """The significances of the places whose On region keeps clear of the exclusion."""
        target, values = self.grid.target, self.counts.significance
        is_far = target.distance_deg(self.grid.places) > target.exclusion_deg + target.theta_deg
        return values[is_far & np.isfinite(values)]

    def peak(self) -> tuple[float, float, float] | None:
        """The right ascension, declination and significance of the most significant place.

        The significance has a flat top, so the position is the centroid of the excess around it.
        """
        values = self.counts.significance
        if np.isnan(values).all():
            return None
        pixel = np.unravel_index(np.nanargmax(values), values.shape)
        places, excess = self.grid.places, self.counts.excess
        is_near = separation_deg(places, places[pixel]) < 2 * self.grid.target.theta_deg
        weights = (excess[is_near] - excess[pixel] / 2).clip(0)
        dec_deg, ra_deg = alt_az(weights @ places[is_near] if weights.any() else places[pixel])
        return float(ra_deg), float(dec_deg), float(values[pixel])
