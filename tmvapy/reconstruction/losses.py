"""Which step removed how many images, and how many events it left without a direction."""

from collections.abc import Mapping, MutableMapping

import numpy as np

from tmvapy.core.arrays import Array

#: In the order of the steps. An image or event counts at the first one that it fails.
_STEPS = {
    "multiplicity": "fewer than two images in the input",
    "cleaning": "nothing left after cleaning (--tail-cuts)",
    "size": "the size cut (--min-size)",
    "shape": "no width or no axis",
    "distance": "the distance cut (--max-distance)",
    "geometry": "parallel image axes",
}


def count_losses(passes: dict[str, Array], event: Array, has_direction: Array) -> dict[str, int]:
    """The counts ``images``, ``images_lost_to_STEP`` and ``events_lost_to_STEP``.

    ``passes`` says for each image cut which images pass it. ``event`` is each image's event.
    """

    def count_stereo(is_kept: Array) -> int:
        return int((np.bincount(event[is_kept]) >= 2).sum())

    is_kept = np.ones(len(event), bool)
    stereo = count_stereo(is_kept)
    counts = {"images": len(event), "events_lost_to_multiplicity": len(has_direction) - stereo}
    for step, passed in passes.items():
        counts[f"images_lost_to_{step}"] = int((is_kept & ~passed).sum())
        is_kept &= passed
        before, stereo = stereo, count_stereo(is_kept)
        counts[f"events_lost_to_{step}"] = before - stereo
    counts["events_lost_to_geometry"] = stereo - int(has_direction.sum())
    return counts


def recount_for_one_telescope(counts: MutableMapping[str, int]) -> None:
    """Adds ``with_image``, and drops the events lost for stereo, which one telescope never has."""
    lost = sum(counts.get(f"images_lost_to_{step}", 0) for step in _STEPS)
    counts["with_image"] = counts["images"] - lost
    for step in _STEPS:
        counts.pop(f"events_lost_to_{step}", None)


def describe_losses(counts: Mapping[str, int]) -> list[str]:
    """An indented line for each step that removed something."""
    lines = []
    for step, cause in _STEPS.items():
        shares = [
            f"{lost:,} of {counts[what]:,} {what}"
            for what in ("images", "events")
            if (lost := counts.get(f"{what}_lost_to_{step}"))
        ]
        if shares:
            lines.append(f"  {cause}: lost {' and '.join(shares)}")
    return lines
