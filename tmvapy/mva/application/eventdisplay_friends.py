"""What Eventdisplay expects of a friend file: its name, its decision, and a mark in place of NaN."""

import logging
import re
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.core.errors import warn
from tmvapy.io.source import Source
from tmvapy.mva.analysis.schema import DEFAULT_CUT, STEREO_OUTPUTS
from tmvapy.mva.kinds.protocol import StoredModel, Task

#: It looks for the friends of an mscw file under these suffixes.
FRIEND_SUFFIXES: dict[Task, str] = {
    "classification": "xgb_gh",
    "multiclass": "xgb_gh",
    "stereo": "xgb_stereo",
}
_MARK_OF_FAILURE = -9999
#: The only flag that it reads.
_DECISION = "Is_Gamma_70"
_SHAPES = re.compile(r"\b(MSC[WL]|EmissionHeight)\b")

log = logging.getLogger("tmvapy")


def is_classifier_friend(path: Path, source: Source, model: StoredModel) -> bool:
    """Whether Eventdisplay could take its decision from this output. The user chooses its suffix."""
    if model.task != "classification" or path.suffix != ".root":
        return False
    if source.is_mscw and source.path and path.name.startswith(f"{source.path.stem}."):
        return True
    return re.search(r"\.xgb_gh\w*\.root$", path.name) is not None


def with_decision(chunks: Iterator[dict[str, Array]]) -> Iterator[dict[str, Array]]:
    """Puts the chosen cut's flag where Eventdisplay looks for it."""
    for chunk in chunks:
        yield chunk | {_DECISION: chunk["Is_Gamma"]} if "Is_Gamma" in chunk else chunk


def tell_of_decision(model: StoredModel, cut: str | float | None) -> None:
    """Says what Eventdisplay will make of a classifier's friend, where that is not plain."""
    if (cut is None and not model.has_cuts) or model.header.method == "Cuts":
        return
    cut = DEFAULT_CUT if cut is None else cut
    if model.thresholds(cut) != model.thresholds(_DECISION) or model.image_cut(cut):
        log.info(f"{_DECISION} holds the cut '{cut}', since Eventdisplay reads no other flag")
    if shape := _SHAPES.search(model.selection):
        warn(
            f"{model.path}: its selection cuts on {shape[0]}. Eventdisplay loses the events that "
            "fail it, so it keeps fewer gammas than the cut's efficiency says. Train again with "
            "the selection and variables of today's preset eventdisplay-ml."
        )


def is_stereo_friend(path: Path, task: Task) -> bool:
    """Whether Eventdisplay would take the direction and the energy from this output."""
    return task == "stereo" and re.search(r"\.xgb_stereo\w*\.root$", path.name) is not None


def with_marks_of_failure(chunks: Iterator[dict[str, Array]]) -> Iterator[dict[str, Array]]:
    """Marks the failed directions and energies, since Eventdisplay would take NaN for a result."""
    for chunk in chunks:
        marked = {name: np.nan_to_num(chunk[name], nan=_MARK_OF_FAILURE) for name in STEREO_OUTPUTS}
        yield chunk | marked
