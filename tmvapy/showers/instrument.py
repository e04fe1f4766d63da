"""Cameras and arrays of telescopes."""

import math
import zlib
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from tmvapy.core.arguments import convert_fields
from tmvapy.core.arrays import Array


def type_code(telescope_type: str) -> int:
    """A number for a type's name, which is the same in every file and exact as a float32."""
    return zlib.crc32(telescope_type.encode()) % 1_000_000


def _nearest(centres: Array, count: int, norm: int) -> tuple[Array, Array]:
    """``[pixel, count]``: the distances and indices of the nearest other pixels."""
    from scipy.spatial import KDTree

    distance, index = KDTree(centres).query(centres, k=count + 1, p=norm)
    return distance[:, 1:], index[:, 1:]


@dataclass(frozen=True, eq=False)
class Camera:
    """The centres of the pixels, which may be hexagonal or square."""

    x_deg: Array
    y_deg: Array
    #: The pixels' width from side to side: one for all, or one each. NaN stands for the distance
    #: between neighbours.
    width_deg: float | Array = math.nan

    def __post_init__(self) -> None:
        convert_fields(self, "x_deg", "y_deg", "width_deg")

    @cached_property
    def _nearest(self) -> tuple[Array, Array]:
        return _nearest(np.stack([self.x_deg, self.y_deg], axis=1), 6, norm=2)

    @cached_property
    def radius_deg(self) -> float:
        """The radius of a disc of pixels with the same second moment about the centre."""
        return math.sqrt(2 * np.mean(np.square(self.x_deg) + np.square(self.y_deg)))

    @cached_property
    def pitch_deg(self) -> float:
        return float(np.median(self._nearest[0][:, 0]))

    @cached_property
    def pixel_width_deg(self) -> Array:
        """Per pixel."""
        widths = np.where(np.isnan(self.width_deg), self.pitch_deg, self.width_deg)
        return np.full(len(self.x_deg), widths, float)

    @cached_property
    def _is_hexagonal(self) -> bool:
        """Whether the lines to the nearest pixels repeat every 60° rather than every 90°."""
        return bool(abs(np.mean(self._steps**6)) > abs(np.mean(self._steps**4)))

    @cached_property
    def _steps(self) -> Array:
        """The directions from the pixels to their three nearest ones, as complex numbers."""
        centres = np.asarray(self.x_deg) + 1j * np.asarray(self.y_deg)
        distance, index = (values[:, :3] for values in self._nearest)
        pixel, rank = np.nonzero(distance < 1.2 * distance[:, :1])
        return np.exp(1j * np.angle(centres[index[pixel, rank]] - centres[pixel]))

    @cached_property
    def neighbours(self) -> Array:
        """``[pixel, 6]``: the pixels that share a side, padded with the number of pixels.

        The limits are ctapipe's. Between square pixels, distances are counted along the rows and
        columns, so that a gap between modules does not let a diagonal pixel pass for a neighbour.
        """
        if self._is_hexagonal:
            (distance, index), reach = self._nearest, 1.4
        else:
            turn = np.exp(-1j * np.angle(np.mean(self._steps**4)) / 4)
            upright = turn * (np.asarray(self.x_deg) + 1j * np.asarray(self.y_deg))
            centres = np.stack([upright.real, upright.imag], axis=1)
            (distance, index), reach = _nearest(centres, 4, norm=1), 1.5
        size = len(self.x_deg)
        neighbours = np.full((size, 6), size, np.int32)
        neighbours[:, : index.shape[1]] = np.where(distance < reach * distance[:, :1], index, size)
        return neighbours

    @cached_property
    def pixel_sr(self) -> float:
        return math.radians(self.pitch_deg) ** 2 * (math.sqrt(3) / 2 if self._is_hexagonal else 1)

    @cached_property
    def is_edge(self) -> Array:
        """The pixels that fewer others have for a neighbour than have one inside the camera."""
        count = np.bincount(self.neighbours.ravel(), minlength=len(self.x_deg) + 1)[:-1]
        return count < count.max()

    @cached_property
    def is_near_edge(self) -> Array:
        """The two outermost rings of pixels."""
        return np.asarray(np.append(self.is_edge, False)[self.neighbours].any(axis=1))


@dataclass(frozen=True, eq=False)
class Telescope:
    """One telescope of an array."""

    id: int
    #: Telescopes of one type share their lookup tables and tail cuts.
    type: str
    position_m: tuple[float, float, float]
    #: None where only image parameters are known.
    camera: Camera | None = None
    #: The mirror's area times the photoelectrons per photon.
    effective_area_m2: float = math.nan
    #: The pedestal's width. NaN where whole images are stored, which show it themselves.
    noise_pe: float = math.nan
    #: The radius of the field of view where there is no ``camera``. NaN if it is unknown.
    camera_radius_deg: float = math.nan
    #: The optical efficiency relative to the simulation's, by which its charges have been divided.
    throughput: float = 1

    def __post_init__(self) -> None:
        convert_fields(self, "position_m", "noise_pe", "camera_radius_deg")

    @property
    def radius_deg(self) -> float:
        """The radius of the field of view. NaN if it is unknown."""
        return self.camera.radius_deg if self.camera else self.camera_radius_deg


@dataclass(frozen=True, eq=False)
class Layout:
    """An array of telescopes at its site."""

    telescopes: tuple[Telescope, ...]
    #: Of z = 0, above sea level.
    altitude_m: float
    #: The read-out may drop a pixel below this charge, unless a neighbour reaches it.
    stored_from_pe: float = 0
    #: False if it has only the telescopes whose images have been read so far.
    is_complete: bool = True
    #: Longitude (east) and latitude, for an array that has observed.
    place_deg: tuple[float, float] | None = None

    def __post_init__(self) -> None:
        convert_fields(self, "altitude_m", "stored_from_pe")

    @property
    def site(self) -> tuple[float, float, float] | None:
        """Longitude, latitude and altitude, if they are known."""
        return None if self.place_deg is None else (*self.place_deg, self.altitude_m)

    @cached_property
    def ids(self) -> Array:
        return np.array([telescope.id for telescope in self.telescopes], np.int32)

    @cached_property
    def positions_m(self) -> Array:
        return np.array([telescope.position_m for telescope in self.telescopes], float).reshape(
            -1, 3
        )

    def index_of(self, ids: Array) -> Array:
        """The place in ``telescopes`` of each of these ids."""
        order = np.argsort(self.ids)
        return order[np.searchsorted(self.ids, ids, sorter=order)]

    def rows_by_type(self, telescope: Array) -> dict[str, Array]:
        """For images with these indices into ``telescopes``, the rows of each type that occurs."""
        names, kind = np.unique([t.type for t in self.telescopes], return_inverse=True)
        found = {str(name): np.flatnonzero(kind[telescope] == i) for i, name in enumerate(names)}
        return {name: rows for name, rows in found.items() if len(rows)}
