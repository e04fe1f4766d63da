"""The files of observed runs: images, or events that ``convert`` has made of them."""

from pathlib import Path
from typing import Any

import pandas as pd

from tmvapy.core.errors import InputError, check_all
from tmvapy.core.files import PathLike
from tmvapy.core.lineage import RunHeader
from tmvapy.io.images.files import ImageInput, image_files
from tmvapy.io.images.simulated import read_layout
from tmvapy.io.inputs import magic, open_file
from tmvapy.io.root.writing import read_provenance
from tmvapy.reconstruction.chain.applying import open_images
from tmvapy.showers.batch import TIME

_TRACK = ["runNumber", TIME, "pointing_alt_deg", "pointing_az_deg"]


class RunFile:
    """One file, which may hold several runs or a part of one."""

    def __init__(self, path: Path, part: str | None, mapping: PathLike | None) -> None:
        self.path, self.part = path, part
        #: None for converted events.
        self.images: ImageInput | None = None
        if mapping or not _is_converted(path):
            (self.images,) = open_images(f"{path}:{part}" if part else str(path), mapping)

    def headers(self) -> list[RunHeader]:
        """What it tells of each of its runs. Raises InputError if they were not observed."""
        if self.images:
            headers = self.images.read_headers()
        else:
            origins = open_file(self.path, self.part).lineage()
            headers = [header for origin in origins for header in origin.observed]
        if not headers:
            raise InputError(
                f"{self.path}: holds no observed events with times. Simulations have none, "
                "and a table needs columns.time in its mapping."
            )
        return headers

    def track(self) -> pd.DataFrame:
        """The run, time and pointing of each event."""
        if self.images:
            parts: Any = (batch.events for batch in self.images.batches())
        else:
            parts = (chunk.columns for chunk in open_file(self.path, self.part).chunks(_TRACK))
        return pd.concat(pd.DataFrame({name: part[name] for name in _TRACK}) for part in parts)


def open_run_files(inputs: Any, mapping: PathLike | None) -> list[RunFile]:
    """Each file once. The error lists every bad one."""
    return check_all(lambda file: RunFile(*file, mapping), image_files(inputs))


def _is_converted(path: Path) -> bool:
    return magic(path) == b"root" and not read_layout(path) and bool(read_provenance(path))
