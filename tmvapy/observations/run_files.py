"""The files of observed runs: images, or the parameters or events that were made of them."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from tmvapy.chain.definition import RECONSTRUCTED
from tmvapy.chain.inputs import open_chain_inputs
from tmvapy.core.errors import InputError, check_all, warn
from tmvapy.core.files import PathLike
from tmvapy.core.lineage import RunHeader
from tmvapy.io.images.files import ImageInput, image_files
from tmvapy.io.images.reading import ImageReading
from tmvapy.io.stored_events import open_stored
from tmvapy.observations.timeline import Timeline
from tmvapy.showers.batch import TRACK_COLUMNS


@dataclass(frozen=True)
class RunPart:
    """What one file tells of one run."""

    file: "RunFile"
    header: RunHeader
    timeline: Timeline


class RunFile:
    """One file, which may hold several runs or a part of one."""

    def __init__(self, path: Path, part: str | None, mapping: PathLike | None) -> None:
        self.path, self.part = path, part
        self.name = f"{path}:{part}" if part else str(path)
        reading = ImageReading(None if open_stored(path, part) else mapping)
        (opened,) = open_chain_inputs(self.name, reading)
        #: None for stored parameters or events.
        self.images = opened if isinstance(opened, ImageInput) else None
        self._stored = None if isinstance(opened, ImageInput) else opened.source

    def run_parts(self) -> list[RunPart]:
        """One for each of its runs, and none if it is empty. Raises InputError unless they were observed."""
        headers, pieces = self.images.read_track() if self.images else self._read_converted()
        if not any(len(piece["runNumber"]) for piece in pieces):
            warn(f"{self.path}: holds no events, and is passed over")
            return []
        if not headers:
            raise InputError(
                f"{self.path}: holds no observed events with times. Simulations have none, "
                "and a table needs columns.time in its mapping."
            )
        track = {name: np.concatenate([piece[name] for piece in pieces]) for name in TRACK_COLUMNS}

        def timeline(run: int) -> Timeline:
            is_own = track["runNumber"] == run
            return Timeline.of({name: values[is_own] for name, values in track.items()})

        # A file from hadd has a header for each subrun, and the run's events must count once.
        timelines = {run: timeline(run) for run in {header.run for header in headers}}
        nothing = Timeline.of({name: values[:0] for name, values in track.items()})
        return [RunPart(self, header, timelines.pop(header.run, nothing)) for header in headers]

    def _read_converted(self) -> tuple[list[RunHeader], list[Any]]:
        source = self._stored
        assert source
        origins = source.lineage()
        headers = [header for origin in origins for header in origin.observed]
        names = list(TRACK_COLUMNS) if headers else ["runNumber"]
        chunks = list(source.chunks(names))
        found, written = sum(c.size for c in chunks), sum(origin.events for origin in origins)
        if headers and source.has(RECONSTRUCTED) and found != written:
            raise InputError(
                f"{self.path}: has {found:,} events, and apply wrote {written:,}, so the response "
                "would not hold for them. Give the files of apply."
            )
        return headers, [chunk.columns for chunk in chunks]


def open_run_files(inputs: Any, mapping: PathLike | None) -> list[RunFile]:
    """Each file once. The error lists every bad one."""
    return check_all(lambda file: RunFile(*file, mapping), image_files(inputs))
