"""What Eventdisplay expects of a friend file: its name, and a mark in place of NaN."""

import re
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.mva.analysis.schema import STEREO_OUTPUTS
from tmvapy.mva.kinds.protocol import Task

#: It looks for the friends of an mscw file under these suffixes.
FRIEND_SUFFIXES: dict[Task, str] = {
    "classification": "xgb_gh",
    "multiclass": "xgb_gh",
    "stereo": "xgb_stereo",
}
_MARK_OF_FAILURE = -9999


def is_stereo_friend(path: Path, task: Task) -> bool:
    """Whether Eventdisplay would take the direction and the energy from this output."""
    return task == "stereo" and re.search(r"\.xgb_stereo\w*\.root$", path.name) is not None


def with_marks_of_failure(chunks: Iterator[dict[str, Array]]) -> Iterator[dict[str, Array]]:
    """Marks the failed directions and energies, since Eventdisplay would take NaN for a result."""
    for chunk in chunks:
        marked = {name: np.nan_to_num(chunk[name], nan=_MARK_OF_FAILURE) for name in STEREO_OUTPUTS}
        yield chunk | marked
