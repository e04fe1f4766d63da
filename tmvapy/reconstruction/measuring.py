"""A batch of images, cleaned, selected and reconstructed."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from tmvapy.core.arguments import Measure, in_unit
from tmvapy.core.arrays import Array
from tmvapy.core.errors import ConfigError, InputError
from tmvapy.core.lineage import ANY_TYPE
from tmvapy.io.shower_keys import key_of_events
from tmvapy.reconstruction.losses import count_losses
from tmvapy.showers.batch import Batch
from tmvapy.showers.image_details import DETAILS, image_details
from tmvapy.showers.images import (
    Hillas,
    Pixels,
    distance_cut_deg,
    hillas,
    passed_cuts,
    tail_cuts,
    time_cleaning,
)
from tmvapy.showers.instrument import Camera, Layout
from tmvapy.showers.pointing import turn_images
from tmvapy.showers.repairs import for_cleaning, repaired
from tmvapy.showers.stereo import Stereo, reconstruct

type TailCuts = Sequence[Measure] | Mapping[str, Sequence[Measure]]

#: The ``extras`` of MeasuredImages that tmvapy itself knows.
EXTRA_PARAMETERS: tuple[str, ...] = DETAILS


@dataclass(frozen=True)
class ImageCuts:
    """Cleaning levels and image cuts. The defaults are the thesis', with the H.E.S.S. cleaning."""

    #: Picture and boundary level by telescope type.
    tail_cuts_pe: dict[str, list[float]] = field(default_factory=lambda: {ANY_TYPE: [10.0, 5.0]})
    min_size_pe: float = 80.0
    #: None follows each camera's size.
    max_distance_deg: float | None = None
    #: Where pixels have times, each needs this many neighbours less than the limit apart.
    time_limit_ns: float | None = None
    time_neighbours: int = 1
    #: Take the parameters that a file holds, even if it has images.
    stored_parameters: bool = False

    def changed(
        self,
        tail_cuts_pe: TailCuts | None,
        min_size_pe: Measure | None,
        max_distance_deg: Measure | None,
        time_limit_ns: Measure | None = None,
        time_neighbours: int | None = None,
        stored_parameters: bool = False,
    ) -> "ImageCuts":
        """A copy, in which each argument that is not None replaces that cut."""
        tail_cuts_pe = in_unit("tail_cuts_pe", tail_cuts_pe)
        min_size_pe = in_unit("min_size_pe", min_size_pe)
        max_distance_deg = in_unit("max_distance_deg", max_distance_deg)
        time_limit_ns = in_unit("time_limit_ns", time_limit_ns)
        if not isinstance(tail_cuts_pe, Mapping):
            tail_cuts_pe = {} if tail_cuts_pe is None else {ANY_TYPE: tail_cuts_pe}
        cuts = ImageCuts(
            self.tail_cuts_pe
            | {name: list(map(float, pair)) for name, pair in tail_cuts_pe.items()},
            self.min_size_pe if min_size_pe is None else min_size_pe,
            self.max_distance_deg if max_distance_deg is None else max_distance_deg,
            self.time_limit_ns if time_limit_ns is None else float(time_limit_ns),
            self.time_neighbours if time_neighbours is None else time_neighbours,
            self.stored_parameters or stored_parameters,
        )
        if cuts.time_limit_ns is None and time_neighbours is not None:
            raise ConfigError("the number of neighbours in time needs a time limit")
        if cuts.time_limit_ns is not None and not 0 < cuts.time_limit_ns < np.inf:
            raise ConfigError(f"the time limit must be positive, not {cuts.time_limit_ns:g} ns")
        if cuts.time_neighbours not in range(1, 7):
            raise ConfigError(f"the neighbours in time are 1 to 6, not {cuts.time_neighbours}")
        if not all(
            len(pair) == 2 and pair[0] >= pair[1] > 0 for pair in cuts.tail_cuts_pe.values()
        ):
            raise ConfigError(
                "tail cuts are the picture level, then a boundary level no higher: 10,5"
            )
        distance = cuts.max_distance_deg
        if not (cuts.min_size_pe >= 0 and (distance is None or distance > 0)):
            raise ConfigError("the least size and the greatest distance must be positive")
        return cuts

    def refuse_unused(self, tail_cuts_pe: TailCuts | None, is_mapped: bool = False) -> None:
        """Raises ConfigError if the user gave tail cuts, for stored parameters or a mapped table."""
        if (self.stored_parameters or is_mapped) and tail_cuts_pe is not None and len(tail_cuts_pe):
            raise ConfigError("stored parameters are cleaned already, so tail cuts do not apply")

    def levels(self, telescope_type: str) -> list[float]:
        return self.tail_cuts_pe.get(telescope_type, self.tail_cuts_pe[ANY_TYPE])

    def distances_deg(self, layout: Layout) -> dict[str, float]:
        """The distance cut of each telescope type. If its cameras differ, the smallest sets it."""
        if self.max_distance_deg is not None:
            return {telescope.type: self.max_distance_deg for telescope in layout.telescopes}
        distances: dict[str, float] = {}
        for telescope in layout.telescopes:
            own = distance_cut_deg(telescope.radius_deg)
            distances[telescope.type] = min(own, distances.get(telescope.type, own))
        return distances


@dataclass(frozen=True)
class MeasuredImages:
    batch: Batch
    #: Per selected image, beginning with its place among the batch's images.
    image: Array
    event: Array
    telescope: Array
    #: In the frame of their event's pointing.
    images: Hillas
    stereo: Stereo
    #: What each cut removed, as ``count_losses`` gives it.
    losses: dict[str, int] = field(default_factory=dict)
    #: Further parameters of the selected images, as far as the input gives them.
    extras: dict[str, Array] = field(default_factory=dict)

    @cached_property
    def images_in_camera(self) -> Hillas:
        """The images where their pixels lie, which differs if the telescopes point a little apart."""
        turns = self.batch.turns_of(self.image)
        return self.images if turns is None else turn_images(self.images, turns.swapaxes(1, 2))

    @cached_property
    def cos_zenith(self) -> Array:
        """The cosine of the pointing's zenith angle, per image."""
        return np.sin(np.radians(self.batch.events["pointing_alt_deg"], dtype=float))[self.event]

    @cached_property
    def shower_key(self) -> Array:
        """Per event, a number that is equal for all uses of one shower, and fits into a double."""
        return key_of_events(self.batch.events)


def measure(batch: Batch, cuts: ImageCuts) -> MeasuredImages:
    batch = repaired(batch)
    images, survives = (
        (batch.content, None) if isinstance(batch.content, Hillas) else clean(batch, cuts)
    )
    by_type = cuts.distances_deg(batch.layout)
    distances = np.array([by_type[telescope.type] for telescope in batch.layout.telescopes])
    passes = passed_cuts(images, cuts.min_size_pe, distances[batch.telescope])
    (kept,) = np.nonzero(np.all(list(passes.values()), axis=0))
    images, event, telescope = images.take(kept), batch.event[kept], batch.telescope[kept]
    turns = batch.turns_of(kept)
    turned = images if turns is None else turn_images(images, turns)
    pointing = batch.events["pointing_alt_deg"], batch.events["pointing_az_deg"]
    stereo = reconstruct(turned, event, batch.layout.positions_m[telescope], *pointing)
    losses = count_losses(passes, batch.event, np.isfinite(stereo.x_deg))
    if survives is None:
        extras = {name: values[kept] for name, values in batch.extras.items()}
    else:
        extras = _details(batch, survives, kept, images)
    return MeasuredImages(batch, kept, event, telescope, turned, stereo, losses, extras)


def clean(batch: Batch, cuts: ImageCuts) -> tuple[Hillas, Array]:
    """Each image's parameters, and which of the stored pixels survive."""
    content = batch.content
    assert isinstance(content, Pixels)
    types = sorted({telescope.type for telescope in batch.layout.telescopes})
    if unknown := set(cuts.tail_cuts_pe) - {ANY_TYPE, *types}:
        raise InputError(
            f"has no telescope type '{unknown.pop()}' for tail cuts, only {', '.join(types)}"
        )
    if cuts.time_limit_ns is None:
        content = replace(content, time_ns=None)
    boundary_pe = {own.id: cuts.levels(own.type)[1] for own in batch.layout.telescopes}
    weighed = for_cleaning(replace(batch, content=content), boundary_pe)
    table = np.empty((len(Hillas._fields), len(batch.event)))
    survives = np.zeros(len(content.index), bool)
    for name, camera, rows in _by_camera(batch.layout, batch.telescope):
        is_all = len(rows) == len(batch.event)
        pixels, levels = content if is_all else content.take(rows), cuts.levels(name)
        if levels[1] < batch.layout.stored_from_pe:
            raise InputError(
                f"holds every pixel only from {batch.layout.stored_from_pe:g} p.e. on, "
                f"so the boundary level cannot be {levels[1]:g}"
            )
        if weighed is content:
            kept = tail_cuts(camera, pixels, *levels)
        else:
            kept = tail_cuts(camera, weighed if is_all else weighed.take(rows), *levels)
        if cuts.time_limit_ns is not None and pixels.time_ns is not None:
            if kept.any() and np.isnan(pixels.time_ns[kept]).all():
                raise InputError(f"has no pixel times for {name}, which the time cleaning needs")
            kept = time_cleaning(camera, pixels, kept, cuts.time_limit_ns, cuts.time_neighbours)
        table[:, rows] = hillas(camera, pixels, kept)
        if len(rows) >= 5 and np.median(table[-1, rows]) > 0.75 * len(camera.x_deg):
            raise InputError(
                f"most images of {name} fill the camera after cleaning. "
                "Their pedestal is not subtracted, or the tail cuts are too low."
            )
        survives[slice(None) if is_all else content.places(rows)] = kept
    return Hillas(*table), survives


def _details(batch: Batch, survives: Array, selected: Array, images: Hillas) -> dict[str, Array]:
    """The EXTRA_PARAMETERS of the ``selected`` images, whose Hillas parameters are ``images``."""
    assert isinstance(batch.content, Pixels)
    table = np.empty((len(DETAILS), len(selected)), np.float32)
    for _, camera, rows in _by_camera(batch.layout, batch.telescope[selected]):
        details = image_details(camera, batch.content, survives, selected[rows], images.take(rows))
        table[:, rows] = list(details.values())
    return dict(zip(DETAILS, table, strict=True))


def _by_camera(layout: Layout, telescope: Array) -> Iterator[tuple[str, Camera, Array]]:
    """For images of these telescopes: each type and camera that occurs, with its rows."""
    members: dict[tuple[str, Camera | None], list[int]] = {}
    for index, own in enumerate(layout.telescopes):
        members.setdefault((own.type, own.camera), []).append(index)
    for (name, camera), indices in members.items():
        (rows,) = np.nonzero(np.isin(telescope, indices))
        if len(rows) and camera:
            yield name, camera, rows
