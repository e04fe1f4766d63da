"""What a reader of the report should look at first."""

from dataclasses import dataclass

from tmvapy.mva.analysis.schema import DEFAULT_CUT
from tmvapy.mva.storage.forest_records import ForestRecord
from tmvapy.mva.storage.manifest import Manifest

#: Our choices. Each leaves an error of about 3% on the gamma efficiency, or of 15% on Q.
LEAST_GAMMAS, LEAST_BACKGROUND = 150, 10
#: A regression is overtrained if its held-out error is this many times that in training.
MOST_ERROR_RATIO = 1.5
_KINDS = {
    "failed": "These bands give no scores.",
    "overtrained": "The forest treats its training events otherwise than new ones. Its cuts and figures of "
    "merit still hold, as they come from held-out events, but a smaller forest may do better.",
    "thin": f"Under {LEAST_GAMMAS} held-out gammas set the cut, or under {LEAST_BACKGROUND} held-out "
    "background events pass it. Weighted events and reused showers count for what they are worth.",
    "skipped": "These bands had too few events to train on, and give no scores.",
    "note": "From the checks of the inputs and from the learner.",
}


@dataclass(frozen=True)
class Finding:
    kind: str
    meaning: str
    #: The bands, each with what was found in it.
    bands: list[tuple[ForestRecord, str]]


def findings(manifest: Manifest) -> list[Finding]:
    found = [(band, of_band(band)) for band in manifest.bands]
    meanings = dict(_KINDS)
    if manifest.analysis.scoring == "eventdisplay":
        nearest = (
            "As in Eventdisplay, their events go to the nearest trained band of their zenith angle."
        )
        meanings["failed"] = nearest
        meanings["skipped"] = f"These bands had too few events to train on. {nearest}"
    listed = (
        Finding(kind, meaning, [(band, own[kind]) for band, own in found if kind in own])
        for kind, meaning in meanings.items()
    )
    return [finding for finding in listed if finding.bands]


def of_band(band: ForestRecord) -> dict[str, str]:
    if band.status != "trained":
        return {band.status: band.notes[0]}
    found, count, worth = {}, band.counts.signal_test, round(band.effective_events("signal"))
    gammas = f"{count} held-out gammas"
    if worth < 0.9 * count:
        gammas += f", worth {worth} independent ones"
    if worth < LEAST_GAMMAS:
        found["thin"] = gammas
    if performance := band.performance:
        test = performance.overtraining
        if test.suspected:
            found["overtrained"] = (
                f"AUC {performance.train.auc:.4f} in training and {performance.test.auc:.4f} held out, "
                f"KS p = {min(test.signal_p_value, test.background_p_value):.1g}"
            )
        let_in = performance.cuts[DEFAULT_CUT].background_efficiency
        left = let_in * band.effective_events("background")
        if left < LEAST_BACKGROUND or "thin" in found:
            found["thin"] = f"{gammas}, and about {left:.0f} independent background events pass"
    if accuracy := band.accuracy:
        seen, new = accuracy.train.mean_absolute, accuracy.test.mean_absolute
        if new > MOST_ERROR_RATIO * seen:
            found["overtrained"] = (
                f"mean absolute error {seen:.3g} in training and {new:.3g} held out"
            )
    if notes := band.notes + (band.learner.notes if band.learner else []):
        found["note"] = "; ".join(notes)
    return found
