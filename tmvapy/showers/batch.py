"""Events with their camera images, as every reader and the simulation deliver them."""

from dataclasses import dataclass, field, replace

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.core.conditions import CameraConditions
from tmvapy.showers.azimuth import wrap_azimuth
from tmvapy.showers.image_details import TIME_SLOPE
from tmvapy.showers.images import Hillas, Pixels
from tmvapy.showers.instrument import Camera, Layout

#: The columns of ``Batch.events``. The truth is NaN for observed events, and the particle -1.
EVENT_COLUMNS = {
    "runNumber": np.int64,
    "eventNumber": np.int64,
    "pointing_alt_deg": np.float32,
    "pointing_az_deg": np.float32,
    "true_particle": np.int32,
    "true_energy_tev": np.float32,
    "true_alt_deg": np.float32,
    "true_az_deg": np.float32,
    "true_core_x_m": np.float32,
    "true_core_y_m": np.float32,
    "true_xmax_g_cm2": np.float32,
}
#: Only observed events have these: seconds since 1970-01-01 TAI, and their direction in ICRS.
TIME = "time_s"
SKY_COLUMNS = ("ra_deg", "dec_deg")
#: What the live time and the pointing of an observed run need to know of each event.
TRACK_COLUMNS = ("runNumber", TIME, "pointing_alt_deg", "pointing_az_deg", "n_images")
#: From 1973 to 2100. Any other time has a wrong unit.
TIME_RANGE_S = (1e8, 4.1e9)
#: As sim_telarray numbers them.
PARTICLES = {"gamma": 0, "proton": 101}


@dataclass(frozen=True)
class Batch:
    layout: Layout
    events: dict[str, Array]
    #: Per image, in order of events: its row in ``events``, and its index in the layout.
    event: Array
    telescope: Array
    #: The images, or else their parameters.
    content: Pixels | Hillas
    #: Further parameters of each image, where the input holds parameters.
    extras: dict[str, Array] = field(default_factory=dict)
    #: ``[image, 3, 3]``: from each camera's frame to that of its event's pointing, if any differ.
    turns: Array | None = None
    #: By their number, the state of the telescopes while they took these events.
    conditions: dict[int, CameraConditions] = field(default_factory=dict)

    @property
    def has_times(self) -> bool:
        return isinstance(self.content, Pixels) and self.content.time_ns is not None

    def __len__(self) -> int:
        return len(self.events["eventNumber"])

    def part(self, start: int, stop: int) -> "Batch":
        """The events from ``start`` to before ``stop``."""
        rows = np.arange(len(self))
        return self.with_events((rows >= start) & (rows < stop))

    def with_events(self, is_kept: Array) -> "Batch":
        own = self.with_images(np.flatnonzero(is_kept[self.event]))
        events = {name: values[is_kept] for name, values in self.events.items()}
        return replace(own, events=events, event=(np.cumsum(is_kept) - 1)[own.event])

    def with_images(self, images: Array) -> "Batch":
        """All events, with only these of their images."""
        if len(images) == len(self.event):
            return self
        return replace(
            self,
            event=self.event[images],
            telescope=self.telescope[images],
            content=self.content.take(images),
            extras={name: values[images] for name, values in self.extras.items()},
            turns=self.turns_of(images),
        )

    def camera_of(self, telescope_id: int) -> Camera:
        camera = self.layout.telescopes[self.layout.index_of(np.array(telescope_id))].camera
        assert camera
        return camera

    def whole_images_of(self, telescope_id: int) -> Array:
        """The rows of a telescope's images that list every pixel of its camera."""
        if not isinstance(self.content, Pixels):
            return np.empty(0, int)
        is_whole = np.diff(self.content.starts) == len(self.camera_of(telescope_id).x_deg)
        return np.flatnonzero(is_whole & (self.layout.ids[self.telescope] == telescope_id))

    def turns_of(self, images: Array) -> Array | None:
        return None if self.turns is None else self.turns[images]


def event_columns(given: dict[str, Array]) -> dict[str, Array]:
    """All of EVENT_COLUMNS in their types, with the unknown ones filled in and azimuths wrapped.

    A time is kept, if one is given.
    """
    size = len(given["eventNumber"])
    given = given | {name: wrap_azimuth(given[name]) for name in given if name.endswith("_az_deg")}
    columns: dict[str, Array] = {
        name: np.asarray(given.get(name, np.full(size, np.nan if kind is np.float32 else -1)), kind)
        for name, kind in EVENT_COLUMNS.items()
    }
    if TIME in given:
        columns[TIME] = np.asarray(given[TIME], np.float64)
    return columns


def fold_axes(images: Hillas, extras: dict[str, Array]) -> tuple[Hillas, dict[str, Array]]:
    """The same images with psi in (-π/2, π/2].

    Each half turn changes the sign of the skewness, and of the times' slope.
    """
    half_turns = np.ceil(images.psi_rad / np.pi - 0.5)
    sign = np.where(np.abs(half_turns) % 2 == 1, -1, 1)
    if TIME_SLOPE in extras:
        extras = extras | {TIME_SLOPE: sign * extras[TIME_SLOPE]}
    psi = images.psi_rad - np.pi * half_turns
    return images._replace(psi_rad=psi, skewness=sign * images.skewness), extras
