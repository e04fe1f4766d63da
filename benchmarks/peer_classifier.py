"""The classifier against that of Eventdisplay-ML, on mscw files that Eventdisplay wrote."""

import json
import shutil
from functools import partial
from itertools import pairwise
from pathlib import Path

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
    total,
    with_error,
)

import tmvapy

GAMMAS, PROTONS = "gamma-diffuse-b", "proton-a"
FLAG = "Is_Gamma_70"
TESTS = ["gamma-point", "proton-b"]
RESULTS = {"theirs": "theirs/classify-{}.mscw.root", "ours": "ours/{}.mscw.xgb_gh.root"}
#: The cuts with which Eventdisplay-ML trains. Both score all events with an energy.
THEIR_CUTS = "-2 < MSCW < 2 and -2 < MSCL < 5 and 0 < EmissionHeight < 50"


def theirs(comparison: Comparison) -> dict[str, Run]:
    """It gets the bins of VERITAS' parameter file, as the preset has them, and its defaults."""
    preset = tmvapy.load_analysis("eventdisplay-ml")
    bins = preset.axes[0].bins
    parameters = {
        "energy_bins_log10_tev": [{"E_min": low, "E_max": high} for low, high in bins],
        "zenith_bins_deg": [
            {"Ze_min": low, "Ze_max": high} for low, high in pairwise(preset.balance.edges)
        ],
    }
    Path("parameters.json").write_text(json.dumps(parameters))
    options = (
        *("--input_signal_file_list", comparison.file_list(GAMMAS)),
        *("--input_background_file_list", comparison.file_list(PROTONS)),
        *("--model_parameters", "parameters.json", "--random_state", 1),
    )
    trainings = [
        run_peer("train", "classify", *options, "--energy_bin_number", index)
        for index in range(len(bins))
    ]
    return {TRAIN: total(trainings), **comparison.apply_theirs("classify", TESTS)}


def scores(comparison: Comparison, name: str, methods: list[str]) -> pd.DataFrame:
    """The events of a test file, with each method's score and flag. The baseline is -MSCW."""
    branches = ["Erec", "MSCW", "MSCL", "EmissionHeight", "MCe0"]
    events = read(comparison.file(name), "data", branches)
    events["baseline"] = -events.MSCW.where(events.MSCW > -90, np.inf)
    for who in methods:
        result = read(RESULTS[who].format(name), "Classification", ["Gamma_Prediction", FLAG])
        events[who] = result.Gamma_Prediction.fillna(-1)
        events[f"{who} flag"] = result[FLAG]
    events["bin"] = np.digitize(events.Erec, ENERGY_EDGES_TEV) - 1
    return events[events.bin.between(0, len(ENERGY_EDGES_TEV) - 2)]


def protons_left(gammas: pd.DataFrame, protons: pd.DataFrame, who: str) -> pd.Series:
    """In each bin of Erec, how many protons pass the cut that keeps 70% of its gammas."""
    cuts = gammas.groupby("bin")[who].quantile(0.3, interpolation="lower")
    return (protons[who] >= protons.bin.map(cuts)).groupby(protons.bin).sum()


def ratio(gammas: pd.DataFrame, protons: pd.DataFrame, other: str) -> float:
    """Our protons over the other's. The bins are summed, since some keep only a few."""
    return protons_left(gammas, protons, "ours").sum() / protons_left(gammas, protons, other).sum()


def separation(comparison: Comparison) -> None:
    methods = ["ours"] if comparison.tiny else ["theirs", "ours"]
    everyone = ["baseline", *methods]
    gammas, protons = (scores(comparison, name, methods) for name in TESTS)
    left = [protons_left(gammas, protons, who) for who in everyone]
    kept = [gammas.groupby("bin")[f"{who} flag"].mean().map("{:.2f}".format) for who in methods]
    rows = [
        [f"{low:g} to {high:g}", (protons.bin == index).sum(), *(c[index] for c in left + kept)]
        for index, (low, high) in enumerate(pairwise(ENERGY_EDGES_TEV))
    ]
    headers = ["Erec (TeV)", "protons", *everyone, *(f"{FLAG}, {who}" for who in methods)]
    show("Protons left at 70% of the gammas, and the gammas that the flag keeps", headers, rows)
    figure = partial(ratio, other=everyone[-2])
    value = with_error(figure, [gammas, protons], comparison.resamplings)
    print(f"protons, ours over {everyone[-2]}: {value}")
    if not comparison.tiny:
        within = [events.query(THEIR_CUTS) for events in (gammas, protons)]
        print(f"within their training cuts: {with_error(figure, within, comparison.resamplings)}")


def main() -> None:
    comparison = start(__doc__)
    shutil.rmtree("ours", ignore_errors=True)
    training = ["-s", comparison.file(GAMMAS), "-b", comparison.file(PROTONS)]
    ours = comparison.ours("eventdisplay-ml", training, TESTS)
    if not comparison.tiny:
        compare_runs(theirs(comparison), ours)
    separation(comparison)


if __name__ == "__main__":
    main()
