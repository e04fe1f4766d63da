"""Measures the inputs of ``convert`` and ``tables``, and notes how the events of each were made."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from tmvapy.core.errors import InputError, LineageError
from tmvapy.core.executors import Executor, count_jobs, in_order, map_in_threads, result_of
from tmvapy.core.lineage import (
    OVERRIDE,
    CameraMark,
    Origin,
    Setup,
    differences,
    distinct,
    part_of,
    require_alike,
)
from tmvapy.io.images.files import ImageInput
from tmvapy.io.images.mirrors import CameraCheck
from tmvapy.io.images.subarray import as_ranges
from tmvapy.io.same_files import require_apart
from tmvapy.io.source import FILLED_TABLES, blaming
from tmvapy.reconstruction.columns import OPTIONAL_COLUMNS, shower_columns
from tmvapy.reconstruction.measuring import EXTRA_PARAMETERS, ImageCuts, MeasuredImages, measure
from tmvapy.showers.atmosphere import us_standard
from tmvapy.showers.batch import EVENT_COLUMNS, TIME, Batch
from tmvapy.showers.images import Pixels
from tmvapy.showers.instrument import Layout


@dataclass
class ImagePass:
    """One pass over files of images, which refuses those that were made differently."""

    cuts: ImageCuts
    #: What every setup holds besides the array and the image cuts.
    shared: Setup = field(default_factory=Setup)
    #: The events must be made like one of these, such as those that filled their lookup tables.
    like: Sequence[Setup] = ()
    like_name: str = ""
    any_layout: bool = False
    #: Refuse a file without pixel times. Otherwise only those with times are cleaned by them.
    needs_times: bool = False
    #: The events that got no row, by reason.
    left_out: Counter[str] = field(default_factory=Counter)
    #: The runs of the files that have been read to their end.
    origins: list[Origin] = field(default_factory=list)
    #: Each distinct setup that has been accepted, with the first file that had it.
    _accepted: list[tuple[str, Setup]] = field(default_factory=list)
    #: The names of the files that it has been given, by their identity.
    _given: dict[Hashable, str] = field(default_factory=dict)

    def measure_each[R](
        self,
        files: list[ImageInput],
        jobs: int | None,
        use: Callable[[MeasuredImages], R],
        cluster: Executor | None = None,
    ) -> Iterator[tuple[ImageInput, R]]:
        """``use`` of each measured batch, in order, with its file. On a ``cluster``, each file is a task.

        A second call is for the background, which must share no file with the signal.
        """
        self._note_given({file.identity: str(file.path) for file in files})
        if cluster:
            return self._measure_on(cluster, files, use)
        return self._measure_here(count_jobs(jobs), files, use)

    @property
    def setups(self) -> list[Setup]:
        """Each setup of the files with images, once."""
        return distinct(o.setup for o in self.origins if o.setup.telescopes is not None)

    def admit(self, name: str, identity: Hashable, setups: Sequence[Setup]) -> None:
        """Checks a file that was measured before, as ``measure_each`` does one of images."""
        self._note_given({identity: name})
        for setup in distinct(setups):
            self._check(name, setup)

    def with_own_cuts(self, setup: Setup, has_times: bool) -> Setup:
        """How this pass would have made the events of ``setup``."""
        cuts, types = self.cuts, sorted({kind for kind, *_ in setup.telescopes or ()})
        known = self.shared.model_dump(exclude_defaults=True) | {"min_size_pe": cuts.min_size_pe}
        if cuts.max_distance_deg is not None:
            known["max_distance_deg"] = dict.fromkeys(types, cuts.max_distance_deg)
        if cuts.stored_parameters:
            known["from_pixels"] = False
        if setup.from_pixels:
            known["tail_cuts_pe"] = {kind: cuts.levels(kind) for kind in types}
            is_cleaned = has_times and cuts.time_limit_ns is not None
            known["time_cleaning"] = (
                (cuts.time_limit_ns, cuts.time_neighbours) if is_cleaned else None
            )
        return Setup.model_validate(setup.model_dump() | known)

    def _note_given(self, names: dict[Hashable, str]) -> None:
        require_apart(self._given, names)
        self._given |= names

    def _measure_here[R](
        self, jobs: int, files: list[ImageInput], use: Callable[[MeasuredImages], R]
    ) -> Iterator[tuple[ImageInput, R]]:
        def work(item: tuple[ImageInput, Batch]) -> tuple[ImageInput, MeasuredImages, R]:
            file, batch = item
            with blaming(str(file.path)):
                measured = measure(batch, self.cuts)
                return file, measured, use(measured)

        batches = ((file, batch) for file in files for batch in self._batches(file))
        current, cameras = None, CameraCheck()
        for file, measured, result in map_in_threads(work, batches, jobs):
            if file is not current:
                current, cameras = file, CameraCheck()
            if file.has_foreign_cameras:
                with blaming(str(file.path)):
                    cameras.add(measured.batch, measured.images, measured.event, measured.telescope)
            yield file, result

    def _measure_on[R](
        self, cluster: Executor, files: list[ImageInput], use: Callable[[MeasuredImages], R]
    ) -> Iterator[tuple[ImageInput, R]]:
        unused = replace(self, left_out=Counter(), origins=[], _accepted=[], _given={})
        tasks = [(file, unused, use) for file in files]
        outcomes = in_order(cluster, _measure_file, tasks, lambda task: str(task[0].path))
        for file, outcome in zip(files, outcomes, strict=True):
            results, of_file = result_of(outcome)
            for name, setup in of_file._accepted:
                self._check(name, setup)
            self.origins += of_file.origins
            self.left_out.update(of_file.left_out)
            yield from ((file, result) for result in results)

    def _batches(self, file: ImageInput) -> Iterator[Batch]:
        setup, layout, has_times = self.shared, None, False
        for batch in file.batches(self.cuts.stored_parameters):
            if not len(batch):
                continue
            if layout is None:
                _check_passed_names(file, batch)
            if batch.layout is not layout or (len(batch.event) and batch.has_times != has_times):
                layout, has_times = batch.layout, batch.has_times
                if self.needs_times and not has_times:
                    raise InputError(f"{file.path}: has no pixel times for --time-limit")
                setup = self._setup(batch)
                # A table shows its array bit by bit, so that is compared at its end.
                unknown = {} if layout.is_complete else {"telescopes": None}
                self._check(str(file.path), setup.model_copy(update=unknown), layout)
            yield batch
        self._check(str(file.path), setup, layout)
        first, *others = [Origin(setup, events, thrown) for events, thrown in file.runs()]
        first = replace(first, observed=tuple(file.headers()), periods=tuple(file.periods()))
        self.origins += [first, *others]
        self.left_out.update(file.left_out())

    def _setup(self, batch: Batch) -> Setup:
        """How events were made, with the cuts of each telescope type, and z above sea level."""
        layout, from_pixels = batch.layout, isinstance(batch.content, Pixels)
        distances = self.cuts.distances_deg(layout)
        places = layout.positions_m + np.array([0, 0, layout.altitude_m])
        telescopes = [
            (layout.telescopes[index].type, *places[index].tolist())
            for index in np.argsort(layout.ids, kind="stable")
        ]
        known = {
            "telescopes": telescopes,
            "lists_all_telescopes": layout.is_complete,
            "cameras": _camera_marks(layout),
            "program": "tmvapy",
            "from_pixels": from_pixels,
            "min_size_pe": self.cuts.min_size_pe,
            "max_distance_deg": distances,
        }
        if from_pixels:
            known["tail_cuts_pe"] = {name: self.cuts.levels(name) for name in distances}
        if batch.has_times and self.cuts.time_limit_ns is not None:
            known["time_cleaning"] = self.cuts.time_limit_ns, self.cuts.time_neighbours
        return Setup.model_validate(self.shared.model_dump() | known)

    def _check(self, name: str, setup: Setup, layout: Layout | None = None) -> None:
        if self.any_layout or any(setup == earlier for _, earlier in self._accepted):
            return
        if self.like:
            nearest = min((differences(setup, other) for other in self.like), key=len)
            if nearest:
                advice = _sub_array_advice(setup, self.like[0], layout) + OVERRIDE
                raise LineageError(
                    f"{name}: is unlike {self.like_name}: {'; '.join(nearest)}. {advice}"
                )
        for earlier_name, earlier in self._accepted:
            pair = {earlier_name: [earlier]}
            pair.setdefault(name, []).append(setup)
            require_alike(pair)
        self._accepted.append((name, setup))


def _sub_array_advice(setup: Setup, wanted: Setup, layout: Layout | None) -> str:
    """How to get the ``wanted`` array, if it is a part of this one. Stored files have no layout."""
    if not (places := part_of(setup, wanted)):
        return ""
    if layout is None:
        return "Those are of a sub-array, so give the images, and choose it with --telescopes. "
    numbers = as_ranges(np.sort(layout.ids)[places].tolist())
    return f"Those are of a sub-array, so pass --telescopes {numbers}. "


def _measure_file[R](
    task: tuple[ImageInput, ImagePass, Callable[[MeasuredImages], R]],
) -> tuple[list[R], ImagePass]:
    """On a worker: the results of one file, and the pass that has seen only that."""
    file, unused, use = task
    of_file = replace(unused, left_out=Counter(), origins=[], _accepted=[])
    return [result for _, result in of_file._measure_here(1, [file], use)], of_file


def _camera_marks(layout: Layout) -> dict[str, list[CameraMark]] | None:
    marks: dict[str, list[CameraMark]] = {}
    for kind, camera in dict.fromkeys((t.type, t.camera) for t in layout.telescopes):
        if camera and (mark := CameraMark.of(camera.x_deg, camera.y_deg)) not in marks.get(
            kind, ()
        ):
            marks.setdefault(kind, []).append(mark)
    return marks or None


def _check_passed_names(file: ImageInput, batch: Batch) -> None:
    """Raises InputError if a mapping passes a column through under the name of one of ours."""
    passed = {f"image_{name}" for name in batch.extras if name not in EXTRA_PARAMETERS}
    passed |= set(batch.events) - {*EVENT_COLUMNS, TIME}
    if not passed:
        return
    empty = batch.part(0, 0)
    bare = replace(empty, events={name: empty.events[name] for name in EVENT_COLUMNS}, extras={})
    ours = shower_columns(measure(bare, ImageCuts()), us_standard())
    if taken := passed & {*ours, *OPTIONAL_COLUMNS, FILLED_TABLES, "n_images"}:
        raise InputError(
            f"{file.path}: its mapping passes on a column as {min(taken)}, which tmvapy writes "
            "itself. Choose another name."
        )
