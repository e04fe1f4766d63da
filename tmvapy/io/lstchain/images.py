"""lstchain's table of images, which has the same rows as its table of parameters."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import h5py
import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.core.errors import InputError
from tmvapy.io.lstchain.monitoring import Monitoring
from tmvapy.io.lstchain.rows import PARAMETERS, column, times_of
from tmvapy.io.tables.hdf5 import read_unconverted
from tmvapy.showers.images import Pixels
from tmvapy.showers.instrument import Telescope
from tmvapy.showers.pixel_reports import PEDESTALS_PER_REPORT, PixelReport, pedestal_reports

IMAGES = "/dl1/event/telescope/image/LST_LSTCam"
_SKY_PEDESTAL_TYPE = 2


class ImageTable:
    """``file`` is open in PyTables, and ``images`` in h5py, which unpacks them faster."""

    def __init__(self, file: Any, images: h5py.Dataset, telescope: Telescope) -> None:
        self._parameters, self._node = file.get_node(PARAMETERS), file.get_node(IMAGES)
        if len(images) != self._parameters.nrows:
            raise InputError(
                f"has {len(images):,} rows in {IMAGES}, "
                f"and {self._parameters.nrows:,} in {PARAMETERS}"
            )
        assert telescope.camera
        self._images, self._telescope, self._size = images, telescope, len(telescope.camera.x_deg)
        self._is_observed = "dragon_time" in self._parameters.colnames
        self._monitoring = Monitoring(file, self._node)

    def read(self, start: int, rows: Array) -> Pixels:
        """The images of these ``rows`` of parameters, which begin at ``start``."""
        stored = read_unconverted(self._images, slice(start, start + len(rows)))
        time_ns = column(stored, "peak_time", IMAGES).astype(np.float32)
        return replace(Pixels.of_images(self._charges(stored, rows)), time_ns=time_ns.ravel())

    def reports(self) -> list[PixelReport]:
        """The unusable pixels, and each pixel's noise.

        Pedestal events tell the noise best, since their charges are found as those of showers are.
        """
        number = self._telescope.id
        noise = list(self._pedestal_reports()) or self._monitoring.noise_reports(number)
        return [*self._monitoring.unusable_reports(number), *noise]

    def _pedestal_reports(self) -> Iterator[PixelReport]:
        if not self._is_observed:
            return
        places = self._parameters.get_where_list(f"event_type == {_SKY_PEDESTAL_TYPE}", sort=True)
        for own in np.array_split(places, max(len(places) // PEDESTALS_PER_REPORT, 1)):
            rows = self._parameters.read_coordinates(own)
            charge_pe, time_s = (
                self._charges(self._node.read_coordinates(own), rows),
                times_of(rows),
            )
            is_timed = np.isfinite(time_s)
            yield from pedestal_reports(self._telescope.id, time_s[is_timed], charge_pe[is_timed])

    def _charges(self, stored: Array, rows: Array) -> Array:
        """``[image, pixel]`` of the ``stored`` rows of images, whose parameters are ``rows``."""
        for number in ("obs_id", "event_id"):
            if not np.array_equal(column(stored, number, IMAGES), rows[number]):
                raise InputError(
                    f"has other events, or another order, in {IMAGES} than in {PARAMETERS}"
                )
        charge_pe = column(stored, "image", IMAGES).astype(np.float32)
        if charge_pe.shape[1:] != (self._size,):
            raise InputError(
                f"has images of shape {charge_pe.shape[1:]}, and a camera of {self._size} pixels"
            )
        if self._is_observed:
            self._monitoring.blank(charge_pe, rows["dragon_time"])
        return charge_pe
