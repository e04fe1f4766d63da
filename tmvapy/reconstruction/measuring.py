"""A batch of images, cleaned, selected and reconstructed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from tmvapy.core.arguments import Measure, in_unit
from tmvapy.core.arrays import Array
from tmvapy.core.errors import ConfigError, InputError
from tmvapy.core.lineage import ANY_TYPE
from tmvapy.io.shower_keys import key_of_events
from tmvapy.reconstruction.losses import count_losses
from tmvapy.showers.batch import Batch
from tmvapy.showers.images import Hillas, distance_cut_deg, hillas, passed_cuts, tail_cuts
from tmvapy.showers.instrument import Layout
from tmvapy.showers.stereo import Stereo, reconstruct

type TailCuts = Sequence[Measure] | Mapping[str, Sequence[Measure]]

#: The ``extras`` of Measured that tmvapy itself knows.
EXTRA_PARAMETERS: tuple[str, ...] = ()


@dataclass(frozen=True)
class ImageCuts:
    """Cleaning levels and image cuts. The defaults are the thesis', with the H.E.S.S. cleaning."""

    #: Picture and boundary level by telescope type.
    tail_cuts_pe: dict[str, list[float]] = field(default_factory=lambda: {ANY_TYPE: [10.0, 5.0]})
    min_size_pe: float = 80.0
    #: None follows each camera's size.
    max_distance_deg: float | None = None

    def changed(
        self,
        tail_cuts_pe: TailCuts | None,
        min_size_pe: Measure | None,
        max_distance_deg: Measure | None,
    ) -> "ImageCuts":
        """A copy, in which each argument that is not None replaces that cut."""
        tail_cuts_pe = in_unit("tail_cuts_pe", tail_cuts_pe)
        min_size_pe = in_unit("min_size_pe", min_size_pe)
        max_distance_deg = in_unit("max_distance_deg", max_distance_deg)
        if not isinstance(tail_cuts_pe, Mapping):
            tail_cuts_pe = {} if tail_cuts_pe is None else {ANY_TYPE: tail_cuts_pe}
        cuts = ImageCuts(
            self.tail_cuts_pe
            | {name: list(map(float, pair)) for name, pair in tail_cuts_pe.items()},
            self.min_size_pe if min_size_pe is None else min_size_pe,
            self.max_distance_deg if max_distance_deg is None else max_distance_deg,
        )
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
class Measured:
    batch: Batch
    #: Per selected image, beginning with its place among the batch's images.
    image: Array
    event: Array
    telescope: Array
    images: Hillas
    stereo: Stereo
    #: What each cut removed, as ``count_losses`` gives it.
    losses: dict[str, int] = field(default_factory=dict)
    #: Further parameters of the selected images, as far as the input gives them.
    extras: dict[str, Array] = field(default_factory=dict)

    @cached_property
    def cos_zenith(self) -> Array:
        """The cosine of the pointing's zenith angle, per image."""
        return np.sin(np.radians(self.batch.events["pointing_alt_deg"], dtype=float))[self.event]

    @cached_property
    def shower_key(self) -> Array:
        """Per event, a number that is equal for all uses of one shower, and fits into a double."""
        return key_of_events(self.batch.events)


def measure(batch: Batch, cuts: ImageCuts) -> Measured:
    images = batch.content if isinstance(batch.content, Hillas) else clean(batch, cuts)[0]
    by_type = cuts.distances_deg(batch.layout)
    distances = np.array([by_type[telescope.type] for telescope in batch.layout.telescopes])
    passes = passed_cuts(images, cuts.min_size_pe, distances[batch.telescope])
    (kept,) = np.nonzero(np.all(list(passes.values()), axis=0))
    images, event, telescope = images.take(kept), batch.event[kept], batch.telescope[kept]
    pointing = batch.events["pointing_alt_deg"], batch.events["pointing_az_deg"]
    stereo = reconstruct(images, event, batch.layout.positions_m[telescope], *pointing)
    losses = count_losses(passes, batch.event, np.isfinite(stereo.x_deg))
    return Measured(batch, kept, event, telescope, images, stereo, losses)


def clean(batch: Batch, cuts: ImageCuts) -> tuple[Hillas, Array]:
    """Each image's parameters, and which of the stored pixels survive."""
    assert not isinstance(batch.content, Hillas)
    telescopes = batch.layout.telescopes
    types = sorted({telescope.type for telescope in telescopes})
    if unknown := set(cuts.tail_cuts_pe) - {ANY_TYPE, *types}:
        raise InputError(
            f"has no telescope type '{unknown.pop()}' for tail cuts, only {', '.join(types)}"
        )
    by_camera: dict[tuple[int, str], list[int]] = {}
    for index, telescope in enumerate(telescopes):
        by_camera.setdefault((id(telescope.camera), telescope.type), []).append(index)
    table = np.empty((len(Hillas._fields), len(batch.event)))
    survives = np.zeros(len(batch.content.index), bool)
    for (_, name), members in by_camera.items():
        (rows,) = np.nonzero(np.isin(batch.telescope, members))
        if len(rows) and (camera := telescopes[members[0]].camera):
            pixels = batch.content if len(by_camera) == 1 else batch.content.take(rows)
            levels = cuts.levels(name)
            if levels[1] < batch.layout.stored_from_pe:
                raise InputError(
                    f"holds every pixel only from {batch.layout.stored_from_pe:g} p.e. on, "
                    f"so the boundary level cannot be {levels[1]:g}"
                )
            kept = tail_cuts(camera, pixels, *levels)
            table[:, rows] = hillas(camera, pixels, kept)
            if len(rows) >= 5 and np.median(table[-1, rows]) > 0.9 * len(camera.x_deg):
                raise InputError(
                    f"most images of {name} fill the camera after cleaning. "
                    "Their pedestal is not subtracted, or the tail cuts are too low."
                )
            survives[slice(None) if len(by_camera) == 1 else batch.content.places(rows)] = kept
    return Hillas(*table), survives
