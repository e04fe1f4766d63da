"""The files that ``convert`` and ``tables`` take, each told by its content."""

import os
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from tmvapy.core.errors import InputError, check_all
from tmvapy.core.files import is_url, local_copy
from tmvapy.io.images.mapping import ColumnMapping
from tmvapy.io.images.run_log import RunLog
from tmvapy.io.images.simulated import read_images, read_layout
from tmvapy.io.inputs import find_files, magic
from tmvapy.io.root.files import read_lineage
from tmvapy.io.root.writing import read_provenance
from tmvapy.io.source import blaming, reading
from tmvapy.showers.batch import Batch
from tmvapy.showers.instrument import Layout

#: How a sim_telarray file begins: plain, or compressed by gzip or zstd. And how HDF5 does.
_FOR_CTAPIPE = (b"\x37\x8a\x1f\xd4", b"\x1f\x8b", b"\x28\xb5\x2f\xfd", b"\x89HDF")
_ADVICE = "For a table of image parameters, describe its columns with --mapping."


@dataclass(frozen=True)
class ImageInput:
    path: Path
    read: Callable[[RunLog], Iterator[Batch]]
    _log: RunLog = field(default_factory=RunLog)

    def batches(self) -> Iterator[Batch]:
        self._log.runs.clear()
        self._log.left_out.clear()
        events = 0
        with blaming(str(self.path)), reading(str(self.path)):
            for batch in self.read(self._log):
                events += len(batch)
                yield batch
        # A table tells no runs. Nor do those hold of a file that was skimmed or added to.
        if not self._log.runs or sum(count for count, _ in self._log.runs) != events:
            self._log.runs[:] = [(events, None)]

    def runs(self) -> list[tuple[int, dict[str, Any] | None]]:
        """The events of each run and what it threw, if known. Call it after reading all batches."""
        return list(self._log.runs)

    def left_out(self) -> dict[str, int]:
        """The number of events passed over, by reason. Call it after reading all batches."""
        return dict(+self._log.left_out)


def open_inputs(inputs: Any, mapping: ColumnMapping | None) -> list[ImageInput]:
    """Each file once. The error lists every bad one."""
    patterns = inputs if isinstance(inputs, list | tuple) else [inputs]
    for pattern in patterns:
        if not isinstance(pattern, str | os.PathLike):
            raise InputError(f"images are read from files, not from a {type(pattern).__name__}")
    found = check_all(lambda pattern: find_files(os.fspath(pattern)), patterns)
    files = {(path.resolve(), part): path for matches in found for path, part in matches}

    def checked(key: tuple[Path, str | None]) -> ImageInput:
        with blaming(str(files[key])), reading(str(files[key])):
            return _open(files[key], key[1], mapping)

    return check_all(checked, files)


def _open(path: Path, part: str | None, mapping: ColumnMapping | None) -> ImageInput:
    start = magic(path)
    if mapping:
        from tmvapy.io.images.mapped_tables import MappedFile

        table = MappedFile(path, part, mapping)
        return ImageInput(path, table.batches)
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
        return ImageInput(path, lambda log: _read_download(path, log))
    return _open_with_ctapipe(path)


def _read_download(url: Path, log: RunLog) -> Iterator[Batch]:
    """The images of a remote file."""
    # ctapipe opens only local files, so each is fetched when its turn comes.
    with local_copy(url) as copy:
        yield from _open_with_ctapipe(copy).read(log)


def _open_with_ctapipe(path: Path) -> ImageInput:
    from tmvapy.io.ctapipe import files as ctapipe_files

    try:
        ctapipe_files.open_source(path).close()
    except ValueError as error:
        raise InputError(f"{ctapipe_files.why_unreadable(path)} {_ADVICE}") from error
    return ImageInput(path, lambda log: ctapipe_files.read(path, log))


def _open_simulated(path: Path, layout: Layout) -> ImageInput:
    """Opens a file of ``simulate``, or several that hadd has merged."""
    origins = read_lineage(path)

    def read(log: RunLog) -> Iterator[Batch]:
        log.runs += [(origin.events, origin.thrown) for origin in origins]
        return read_images(path, layout)

    return ImageInput(path, read)
