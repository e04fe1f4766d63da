"""Whether each file of image parameters is like those that a chain was trained on."""

from collections.abc import Iterator
from itertools import groupby
from operator import attrgetter
from pathlib import Path

import numpy as np

from tmvapy.chain.event_table import EventTable
from tmvapy.chain.filling import Census
from tmvapy.chain.manifest import ChainManifest
from tmvapy.chain.parameters import Parameters
from tmvapy.chain.storage import held_out_file
from tmvapy.core.errors import LineageError, warn
from tmvapy.core.lineage import OVERRIDE, Origin
from tmvapy.io.root.files import read_lineage

#: A file is refused if more of its events lie at zenith angles for which the chain was not trained.
_MAX_BEYOND_REACH = 0.1
_MAX_FAULTS = 5


def like_training(
    parts: Iterator[Parameters], record: ChainManifest, zenith_reach_deg: tuple[float, float]
) -> Iterator[Parameters]:
    """Passes on ``parts``. Raises LineageError at the end of a file that is unlike the training's."""
    lowest, highest = zenith_reach_deg
    for name, of_file in groupby(parts, key=attrgetter("file")):
        census, events, beyond_deg = Census(name, record.needs), 0, []
        for part in of_file:
            census.add(table := EventTable(part.columns))
            zenith_deg, events = table.values("zenith_deg"), events + table.size
            beyond_deg.append(zenith_deg[(zenith_deg < lowest) | (zenith_deg > highest)])
            yield part
        if len(beyond := np.concatenate(beyond_deg)) > _MAX_BEYOND_REACH * events:
            raise LineageError(
                f"{name}: {len(beyond):,} of {events:,} events have zenith angles of "
                f"{beyond.min():.1f}° to {beyond.max():.1f}°, and the chain was trained for "
                f"{lowest:.1f}° to {highest:.1f}°. Train it for those too. {OVERRIDE}"
            )
        if faults := list(census.faults(record.filling, "the events of the chain's training")):
            advice = f"Train the chain on inputs like this one. {OVERRIDE}"
            raise LineageError("\n".join([*faults[:_MAX_FAULTS], advice]))


def warn_of_reduction(name: str, origins: list[Origin], chain: Path) -> None:
    """Warns if these images were reduced in volume, and those of the chain's training were not."""
    if not _is_reduced(origins):
        return
    gammas = held_out_file(chain, "signal")
    if gammas.is_file() and not _is_reduced(read_lineage(gammas)):
        warn(
            f"{name}: pixels far from the showers were not stored, and the chain was trained with "
            "them. So it rejects fewer hadrons. Train it on images that are reduced alike."
        )


def _is_reduced(origins: list[Origin]) -> bool:
    periods = [period for origin in origins for period in origin.periods]
    return any(camera.stored_from_pe for period in periods for camera in period.cameras)
