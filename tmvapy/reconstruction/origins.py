"""Measures the inputs of ``convert`` and ``tables``, and notes how the events of each were made."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

import numpy as np

from tmvapy.core.errors import LineageError
from tmvapy.core.executors import count_jobs, map_in_threads
from tmvapy.core.lineage import OVERRIDE, Origin, Setup, differences, distinct, require_alike
from tmvapy.io.images.files import ImageInput
from tmvapy.io.source import blaming
from tmvapy.reconstruction.measuring import ImageCuts, Measured, measure
from tmvapy.showers.batch import Batch
from tmvapy.showers.images import Pixels
from tmvapy.showers.instrument import Layout


@dataclass
class Reconstruction:
    """One pass over files of images, which refuses those that were made differently."""

    cuts: ImageCuts
    #: What every setup holds besides the array and the image cuts.
    shared: Setup = field(default_factory=Setup)
    #: The events must be made like one of these, such as those that filled their lookup tables.
    like: Sequence[Setup] = ()
    like_name: str = ""
    any_layout: bool = False
    #: The runs of the files that have been read to their end.
    origins: list[Origin] = field(default_factory=list)
    #: Each distinct setup that has been accepted, with the first file that had it.
    _accepted: list[tuple[str, Setup]] = field(default_factory=list)

    def measure_each[R](
        self, files: list[ImageInput], jobs: int | None, use: Callable[[Measured], R]
    ) -> Iterator[R]:
        """``use`` of each measured batch, in order."""

        def work(item: tuple[ImageInput, Batch]) -> R:
            with blaming(str(item[0].path)):
                return use(measure(item[1], self.cuts))

        batches = ((file, batch) for file in files for batch in self._batches(file))
        return map_in_threads(work, batches, count_jobs(jobs))

    @property
    def setups(self) -> list[Setup]:
        """Each setup of the files with images, once."""
        return distinct(o.setup for o in self.origins if o.setup.telescopes is not None)

    def _batches(self, file: ImageInput) -> Iterator[Batch]:
        setup, layout = self.shared, None
        for batch in file.batches():
            if not len(batch):
                continue
            if batch.layout is not layout:
                layout = batch.layout
                setup = self._setup(layout, isinstance(batch.content, Pixels))
                # A table shows its array bit by bit, so that is compared at its end.
                known = {} if layout.is_complete else {"telescopes": None}
                self._check(str(file.path), setup.model_copy(update=known))
            yield batch
        self._check(str(file.path), setup)
        self.origins += [Origin(setup, events, thrown) for events, thrown in file.runs()]

    def _setup(self, layout: Layout, from_pixels: bool) -> Setup:
        """How events were made, with the cuts of each telescope type, and z above sea level."""
        distances = self.cuts.distances_deg(layout)
        places = layout.positions_m + np.array([0, 0, layout.altitude_m])
        telescopes = [
            (layout.telescopes[index].type, *places[index].tolist())
            for index in np.argsort(layout.ids, kind="stable")
        ]
        own = {
            "telescopes": telescopes,
            "lists_all_telescopes": layout.is_complete,
            "program": "tmvapy",
            "from_pixels": from_pixels,
            "min_size_pe": self.cuts.min_size_pe,
            "max_distance_deg": distances,
        }
        if from_pixels:
            own["tail_cuts_pe"] = {name: self.cuts.levels(name) for name in distances}
        return Setup.model_validate(self.shared.model_dump() | own)

    def _check(self, name: str, setup: Setup) -> None:
        if self.any_layout or any(setup == earlier for _, earlier in self._accepted):
            return
        if self.like:
            nearest = min((differences(setup, other) for other in self.like), key=len)
            if nearest:
                raise LineageError(
                    f"{name}: is unlike {self.like_name}: {'; '.join(nearest)}. {OVERRIDE}"
                )
        for earlier_name, earlier in self._accepted:
            pair = {earlier_name: [earlier]}
            pair.setdefault(name, []).append(setup)
            require_alike(pair)
        self._accepted.append((name, setup))
