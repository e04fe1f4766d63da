"""What ``apply`` tells of each input: how many events it scored, and why not the others."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from tmvapy.core.errors import warn
from tmvapy.mva.notebook import html_table
from tmvapy.mva.scoring.scorer import IN_TRAINING
from tmvapy.mva.storage.manifest import FLAGS

if TYPE_CHECKING:
    import pandas as pd

_REASONS = {
    "not_reconstructed": "could not be reconstructed",
    "failed_selection": "failed the selection",
    "outside_bands": "lie outside the bands",
    "in_untrained_bands": "lie in untrained bands",
    "unusable_input": "have a failed, NaN or infinite input",
    "far_from_training": "have an input far from all in training, such as a mark of failure",
    IN_TRAINING: "of the scored were trained on, and look better than other events would",
    "scored_beyond_training": "of the scored have an input beyond the range of the training events",
}


def with_boolean_flags(frame: "pd.DataFrame") -> "pd.DataFrame":
    """Makes masks of the flags, which files hold as bytes. pandas would take 0 and 1 for rows."""
    names = ["Is_Gamma", *FLAGS, IN_TRAINING, "reconstructed"]
    return frame.astype({name: bool for name in names if frame.dtypes.get(name) == "uint8"})


@dataclass(frozen=True)
class Applied:
    """One written file. ``counts`` has the events, the scored ones, and the others by reason."""

    input: str
    output: Path
    counts: dict[str, int]

    def __str__(self) -> str:
        return f"{self.output}: {summary(self.counts)}"

    def _repr_html_(self) -> str:
        labels = {"events": f"events in {self.input}", "scored": "scored"}
        rows = [(f"{self.counts[key]:,}", label) for key, label in labels.items()]
        return html_table(str(self.output), [], rows + _by_reason(self.counts))


def summary(counts: Mapping[str, int]) -> str:
    """The counts in one line."""
    scored = f"{counts['scored']:,} of {counts['events']:,} events scored"
    return "; ".join([scored, *map(" ".join, _by_reason(counts))])


def warn_of_unscored(counts_by_input: Mapping[str, Mapping[str, int]]) -> None:
    """Warns once if there are inputs in which no event got a score."""
    unscored = [
        name
        for name, counts in counts_by_input.items()
        if counts["events"] and not counts["scored"]
    ]
    if not unscored:
        return
    first, *others = unscored
    message = f"no event gets a score in {first} ({summary(counts_by_input[first])})"
    if others:
        message += f", nor in {len(others)} other inputs"
    warn(message)


def _by_reason(counts: Mapping[str, int]) -> list[tuple[str, str]]:
    """The number of events and the words, for each reason that holds for some."""
    reasons = [(f"{counts[key]:,}", words) for key, words in _REASONS.items() if counts.get(key)]
    for key, count in counts.items():
        rows, is_of_stage, stage = key.partition("_lost_in_")
        if is_of_stage and count:
            reasons.append((f"{count:,}", f"{rows} got no estimate in the stage {stage}"))
    return reasons
