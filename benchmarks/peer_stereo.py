"""Direction and energy against Eventdisplay-ML, on mscw files that Eventdisplay wrote."""

import shutil
from functools import partial
from itertools import pairwise

import numpy as np
import pandas as pd
from harness import Run, show
from peer import (
    ENERGY_EDGES_TEV,
    TRAIN,
    Comparison,
    compare_runs,
    read,
    run_peer,
    start,
    with_error,
)

TRAINING, TEST = "gamma-diffuse-b", "gamma-point"
RESULTS = {
    "theirs": f"theirs/stereo-{TEST}.mscw.root",
    "ours": f"ours/{TEST}.mscw.xgb_stereo.root",
}


def theirs(comparison: Comparison) -> dict[str, Run]:
    """It trains and applies with its defaults."""
    options = ("--input_file_list", comparison.file_list(TRAINING), "--random_state", 1)
    return {
        TRAIN: run_peer("train", "stereo", *options),
        **comparison.apply_theirs("stereo", [TEST]),
    }


def errors(comparison: Comparison, methods: list[str]) -> pd.DataFrame:
    """Each test event's errors by each method. They are huge where it gave no result."""
    baseline = ["Xoff", "Yoff", "Erec"]
    events = read(comparison.file(TEST), "data", [*baseline, "ErecS", "MCxoff", "MCyoff", "MCe0"])
    results = {"baseline": events[baseline]}
    for who in methods:
        results[who] = read(RESULTS[who], "StereoAnalysis", [f"Dir_{name}" for name in baseline])
    for who, result in results.items():
        x, y, energy = result.fillna(-9999).to_numpy().T
        events[f"{who}_angle"] = np.hypot(x - events.MCxoff, y - events.MCyoff)
        events[f"{who}_energy"] = abs(energy / events.MCe0 - 1)
    return events


def containments(events: pd.DataFrame, column: str) -> pd.Series:
    """The 68% quantile in each bin of true energy."""
    bins = pd.cut(events.MCe0, ENERGY_EDGES_TEV)
    return events[column].groupby(bins, observed=False).quantile(0.68)


def ratio(events: pd.DataFrame, quantity: str, other: str) -> float:
    """Our error over the other's, as the geometric mean of the bins."""
    ratios = containments(events, f"ours_{quantity}") / containments(events, f"{other}_{quantity}")
    return float(np.exp(np.log(ratios).mean()))


def resolutions(comparison: Comparison) -> None:
    methods = ["ours"] if comparison.tiny else ["theirs", "ours"]
    everyone = ["baseline", *methods]
    all_events = errors(comparison, methods)
    # Eventdisplay-ML starts from ErecS, which is missing where the lookup tables failed.
    samples = {"Events with ErecS": all_events.query("ErecS > 0"), "All events": all_events}
    for title, events in samples.items():
        angle, energy = (
            np.transpose([containments(events, f"{who}_{quantity}") for who in everyone])
            for quantity in ("angle", "energy")
        )
        rows = [
            [
                f"{low:g} to {high:g}",
                f"{events.MCe0.between(low, high).sum():,}",
                ", ".join(f"{value:.3f}" for value in angle[index]),
                ", ".join(f"{100 * value:.1f}" for value in energy[index]),
            ]
            for index, (low, high) in enumerate(pairwise(ENERGY_EDGES_TEV))
        ]
        headers = ["true energy (TeV)", "events", "68% angle (°)", "68% energy error (%)"]
        show(f"{title}: {', '.join(everyone)}", headers, rows)
        for quantity in ("angle", "energy"):
            figure = partial(ratio, quantity=quantity, other=everyone[-2])
            value = with_error(figure, [events], comparison.resamplings)
            print(f"{quantity}, ours over {everyone[-2]}: {value}")


def main() -> None:
    comparison = start(__doc__)
    shutil.rmtree("ours", ignore_errors=True)
    ours = comparison.ours("stereo", ["-s", comparison.file(TRAINING)], [TEST])
    if not comparison.tiny:
        compare_runs(theirs(comparison), ours)
    resolutions(comparison)


if __name__ == "__main__":
    main()
