"""The runs in a sim_telarray file. eventio's reader ends with the first, so each gets its own file."""

import tempfile
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from tmvapy.core.errors import InputError, needing

with needing("ctapipe[eventio]", "reading sim_telarray files"):
    from eventio import EventIOFile

#: sim_telarray's numbers for its kinds of block.
_HISTORY, _METADATA, _RUN_HEADER, _HISTOGRAMS = 70, 75, 2000, 100
_TRIGGERED, _THROWN, _CALIBRATION = 2010, 2021, 2028
_BYTES_AT_ONCE = 2**24


@dataclass
class SimtelRun:
    #: Where it begins in the uncompressed file.
    start: int
    blocks: Counter[int] = field(default_factory=Counter)

    @property
    def thrown(self) -> int | None:
        """The showers that it lists. None if it may list only those that triggered."""
        return self.blocks[_THROWN] if self.blocks[_THROWN] > self.blocks[_TRIGGERED] else None

    @property
    def calibration_events(self) -> int:
        return self.blocks[_CALIBRATION]


def each_run(path: Path) -> Iterator[tuple[Path, SimtelRun]]:
    """Each run, with a file that holds only it. That file lasts until the next run is asked for."""
    runs = _find_runs(path)
    if len(runs) == 1:
        yield path, runs[0]
        return
    with EventIOFile(path) as file, tempfile.TemporaryDirectory() as folder:
        single = Path(folder) / "run.simtel"
        for run, end in zip(runs, [*(later.start for later in runs[1:]), 2**63], strict=True):
            with single.open("wb") as copy:
                while data := file.read(min(_BYTES_AT_ONCE, end - file.tell())):
                    copy.write(data)
            yield single, run


def _find_runs(path: Path) -> list[SimtelRun]:
    runs, position = [SimtelRun(0)], 0
    with EventIOFile(path) as file:
        try:
            for block in file:
                kind, seen = block.header.type, runs[-1].blocks
                has_begun = seen[_THROWN] or seen[_TRIGGERED] or seen[_HISTOGRAMS]
                if has_begun and kind in (_HISTORY, _METADATA, _RUN_HEADER):
                    runs.append(SimtelRun(position))
                runs[-1].blocks[kind] += 1
                position += block.header.total_size
        except EOFError as error:
            raise InputError("is cut short") from error
    return runs
