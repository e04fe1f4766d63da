"""The files that ``convert`` and ``tables`` take, each told by its content."""

import os
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.core.conditions import Period, merged
from tmvapy.core.dead_time import measure_dead_time
from tmvapy.core.errors import InputError, check_all
from tmvapy.core.files import is_url, local_copy
from tmvapy.core.lineage import Origin, RunHeader
from tmvapy.io.images.mapping import ColumnMapping
from tmvapy.io.images.run_log import TRIGGER_COLUMNS, RunLog
from tmvapy.io.images.simulated import has_pixels, read_images, read_layout
from tmvapy.io.images.subarray import SoftwareTrigger, SubArray, Telescopes
from tmvapy.io.images.throughput import Throughput, corrected, factors_by_telescope
from tmvapy.io.inputs import find_files, magic
from tmvapy.io.root.files import read_lineage
from tmvapy.io.root.writing import read_provenance
from tmvapy.io.same_files import Content, files_once
from tmvapy.io.source import blaming, reading
from tmvapy.showers.batch import TIME, TRACK_COLUMNS, Batch
from tmvapy.showers.degrading import degraded
from tmvapy.showers.instrument import Layout
from tmvapy.showers.periods import with_conditions

#: How a sim_telarray file begins: plain, or compressed by gzip or zstd. And how HDF5 does.
_FOR_CTAPIPE = (b"\x37\x8a\x1f\xd4", b"\x1f\x8b", b"\x28\xb5\x2f\xfd", b"\x89HDF")
_ADVICE = "For a table of image parameters, describe its columns with --mapping."


@dataclass(frozen=True)
class ImageInput:
    """One file of images or their parameters. It can be sent to a cluster's worker."""

    path: Path
    read: Callable[[RunLog], Iterator[Batch]]
    #: Reads the stored parameters, also where there are images. None if the format has none.
    read_parameters: Callable[[RunLog], Iterator[Batch]] | None = None
    #: The optical efficiency relative to the simulation's, as ``factors_by_telescope`` gives it.
    throughput: dict[str, float] = field(default_factory=dict)
    #: The telescopes whose images are read, if not all.
    subarray: SubArray | None = None
    #: The tree or table that was named with the file.
    part: str | None = None
    #: Whether another program has described its cameras, which may then be mirrored.
    has_foreign_cameras: bool = False
    #: For a simulation: the conditions that its images are degraded to, each with its share.
    degradation: Sequence[tuple[float, Period]] = ()
    _log: RunLog = field(default_factory=RunLog)

    @property
    def identity(self) -> Hashable:
        """A key that is equal for two inputs that are the same images."""
        return Content(self.path), self.part

    def read_with(self, throughput: Throughput | None, subarray: SubArray | None) -> "ImageInput":
        """The same file, with only these telescopes, and its charges divided by these factors."""
        factors = factors_by_telescope(throughput)
        return replace(self, throughput=factors, subarray=subarray, _log=RunLog())

    def choices(self) -> dict[str, Any]:
        """What ``read_with`` has set, for a record of provenance."""
        telescopes = {"telescopes": str(self.subarray)} if self.subarray else {}
        return {"throughput": self.throughput or None, **telescopes}

    def degraded_to(self, mix: Sequence[tuple[float, Period]]) -> "ImageInput":
        return replace(self, degradation=mix, _log=RunLog())

    def batches(self, stored_parameters: bool = False) -> Iterator[Batch]:
        read = self.read_parameters if stored_parameters else self.read
        if read is None:
            raise InputError(
                f"{self.path}: holds no image parameters. Leave out --stored-parameters."
            )
        self._log.runs.clear()
        self._log.headers.clear()
        self._log.periods.clear()
        self._log.pixel_reports.clear()
        self._log.left_out.clear()
        self._log.triggers.clear()
        events, triggers = 0, []
        software = self.subarray and SoftwareTrigger(self.subarray, str(self.path))
        with blaming(str(self.path)), reading(str(self.path)):
            batches = read(self._log)
            if software:
                batches = software(batches)
            if self.throughput:
                batches = corrected(batches, self.throughput, software.others if software else ())
            if not self._log.wants_track:
                batches = with_conditions(batches, self._log.periods, self._log.pixel_reports)
            if self.degradation:
                batches = degraded(batches, self.degradation)
            for batch in batches:
                events += len(batch)
                if TIME in batch.events:
                    triggers.append({name: batch.events[name] for name in TRIGGER_COLUMNS})
                yield batch
        self._log.headers = _with_dead_times(self._log.headers, self._log.triggers or triggers)
        self._log.triggers.clear()
        if software:
            self._log.runs[:] = software.recounted(self._log.runs)
            self._log.left_out["untriggered"] += software.lost
        # A table tells no runs. Nor do those hold of a file that was skimmed or added to.
        if not self._log.runs or sum(count for count, _ in self._log.runs) != events:
            self._log.runs[:] = [(events, None)]

    def runs(self) -> list[tuple[int, dict[str, Any] | None]]:
        """The events of each run and what it threw, if known. Call it after reading all batches."""
        return list(self._log.runs)

    def headers(self) -> list[RunHeader]:
        """Those of its observed runs. Call it after reading all batches."""
        return [h.model_copy(update={"throughput": self.throughput}) for h in self._log.headers]

    def periods(self) -> list[Period]:
        """The conditions of its events. Call it after reading all batches."""
        return merged(self._log.periods)

    def read_track(self) -> tuple[list[RunHeader], list[dict[str, Array]]]:
        """The ``headers``, and the events' TRACK_COLUMNS in pieces. It reads no more than it must."""
        log = RunLog(wants_track=True)
        file = replace(self, _log=log)
        for batch in file.batches():
            columns = batch.events | {"n_images": np.bincount(batch.event, minlength=len(batch))}
            log.track.append({name: columns[name] for name in TRACK_COLUMNS if name in columns})
            if len(batch) and TIME not in columns:
                break
        return file.headers(), log.track

    def left_out(self) -> dict[str, int]:
        """The number of events passed over, by reason. Call it after reading all batches."""
        return dict(+self._log.left_out)


def _with_dead_times(headers: list[RunHeader], triggers: list[dict[str, Array]]) -> list[RunHeader]:
    if not triggers:
        return headers
    run, number, time_s = (
        np.concatenate([piece[name] for piece in triggers]) for name in TRIGGER_COLUMNS
    )
    found = {
        own: measure_dead_time(time_s[run == own], number[run == own])
        for own in {header.run for header in headers}
    }
    return [header.model_copy(update={"dead_time": found[header.run]}) for header in headers]


def open_inputs(
    inputs: Any,
    mapping: ColumnMapping | None,
    throughput: Throughput | None = None,
    telescopes: Telescopes | None = None,
) -> list[ImageInput]:
    """Each file once. The error lists every bad one."""
    factors, subarray = factors_by_telescope(throughput), SubArray.of(telescopes)
    files = check_all(lambda file: open_image_file(*file, mapping), image_files(inputs))
    return [file.read_with(factors, subarray) for file in files]


def open_image_file(path: Path, part: str | None, mapping: ColumnMapping | None) -> ImageInput:
    with blaming(str(path)), reading(str(path)):
        return _open(path, part, mapping)


def image_files(inputs: Any) -> list[tuple[Path, str | None]]:
    """Each file that ``inputs`` name once, with its ``:table``."""
    patterns = inputs if isinstance(inputs, list | tuple) else [inputs]
    for pattern in patterns:
        if not isinstance(pattern, str | os.PathLike):
            raise InputError(f"images are read from files, not from a {type(pattern).__name__}")
    found = check_all(lambda pattern: find_files(os.fspath(pattern)), patterns)
    return files_once(file for matches in found for file in matches)


def _open(path: Path, part: str | None, mapping: ColumnMapping | None) -> ImageInput:
    start = magic(path)
    if mapping:
        from tmvapy.io.images.mapped_tables import MappedFile

        # Unlike a bound method, a partial shows a cluster which files it reads.
        read = partial(MappedFile.batches, MappedFile(path, part, mapping))
        return ImageInput(path, read, read, part=part)
    if start == b"root" and (layout := read_layout(path)):
        return _open_simulated(path, layout)
    if start == b"root" and read_provenance(path):
        raise InputError(
            "holds tmvapy's events or scores, and no images. Give the file that it was made from."
        )
    if not start.startswith(_FOR_CTAPIPE) or ".csv" in path.suffixes:
        raise InputError(
            f"is not a whole file of 'tmvapy simulate', sim_telarray or ctapipe. {_ADVICE}"
        )

    if is_url(str(path)):
        read = partial(_read_download, path)
    else:
        _check_foreign(path)
        read = partial(_read_foreign, path.absolute())
    return ImageInput(path, read, partial(read, stored_parameters=True), has_foreign_cameras=True)


def _read_download(url: Path, log: RunLog, stored_parameters: bool = False) -> Iterator[Batch]:
    """The images of a remote file."""
    # ctapipe opens only local files, so each is fetched when its turn comes.
    with local_copy(url) as copy:
        _check_foreign(copy)
        yield from _read_foreign(copy, log, stored_parameters)


def _check_foreign(path: Path) -> None:
    from tmvapy.io.ctapipe import files as ctapipe_files
    from tmvapy.io.lstchain import files as lstchain_files

    if lstchain_files.is_of_lstchain(path):
        lstchain_files.check(path)
        return
    try:
        ctapipe_files.open_source(path).close()
    except ValueError as error:
        raise InputError(f"{ctapipe_files.why_unreadable(path)} {_ADVICE}") from error


def _read_foreign(path: Path, log: RunLog, stored_parameters: bool = False) -> Iterator[Batch]:
    from tmvapy.io.ctapipe import files as ctapipe_files
    from tmvapy.io.lstchain import files as lstchain_files

    reader = lstchain_files if lstchain_files.is_of_lstchain(path) else ctapipe_files
    return reader.read(path, log, stored_parameters)


def _open_simulated(path: Path, layout: Layout) -> ImageInput:
    """Opens a file of ``simulate``, or several that hadd has merged."""
    place = path if is_url(str(path)) else path.absolute()
    read = partial(_read_simulated, place, layout, read_lineage(path))
    return ImageInput(path, read, None if has_pixels(path) else read)


def _read_simulated(
    path: Path, layout: Layout, origins: list[Origin], log: RunLog
) -> Iterator[Batch]:
    log.runs += [(origin.events, origin.thrown) for origin in origins]
    log.headers += [header for origin in origins for header in origin.observed]
    return read_images(path, layout)
