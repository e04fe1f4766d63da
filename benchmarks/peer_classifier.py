"""The classifier against that of Eventdisplay-ML, on the same simulated mscw files and cores."""

import json
import shutil
from itertools import pairwise
from pathlib import Path

import numpy as np
import pandas as pd
import uproot
from harness import Run, arguments, enter, show, timed
from peer import CORES, ZENITHS, compare_runs, diffuse_gammas, mscw_files, peer, total

import tmvapy

#: Triggered protons per zenith angle. Under a quarter of them are reconstructed.
PROTONS = 120_000
ENERGY_EDGES = (-1, -0.5, -0.25, 0, 0.25, 0.5, 1, 2)


def simulate() -> None:
    """Protons are thrown like the gammas, at E^-2 and within 1.5°, so that all bins have some."""
    diffuse_gammas()
    for number, name in ((1, "proton"), (3, "test_proton")):
        mscw_files(name, number, particle="proton", events=PROTONS, view_cone_deg=1.5)


def train() -> tuple[Run, Run]:
    """Both get the bins of VERITAS' parameter file, and otherwise their own defaults."""
    preset = tmvapy.load_analysis("eventdisplay-ml")
    parameters = {
        "energy_bins_log10_tev": [
            {"E_min": low, "E_max": high} for low, high in preset.axes[0].bins
        ],
        "zenith_bins_deg": [
            {"Ze_min": low, "Ze_max": high} for low, high in pairwise(preset.balance.edges)
        ],
    }
    Path("parameters.json").write_text(json.dumps(parameters))
    lists = (
        "--input_signal_file_list",
        "diffuse.txt",
        "--input_background_file_list",
        "proton.txt",
    )
    options = (
        "--model_prefix",
        "theirs/model",
        "--model_parameters",
        "parameters.json",
        "--random_state",
        1,
    )
    Path("theirs").mkdir(exist_ok=True)
    theirs = [
        timed(
            peer("train-xgb-classify"),
            *lists,
            *options,
            "--energy_bin_number",
            index,
            "--max_cores",
            CORES,
            cores=CORES,
        )
        for index in range(len(preset.axes[0].bins))
    ]
    shutil.rmtree("ours", ignore_errors=True)
    files = ("-s", "diffuse.txt", "-b", "proton.txt", "-o", "ours/model")
    return total(theirs), timed(
        "tmvapy", "train", "parameters.json", *files, "--engine", "fast", cores=CORES
    )


def apply() -> tuple[Run, Run]:
    files = [
        f"test_{particle}{zenith}.mscw.root"
        for particle in ("diffuse", "proton")
        for zenith in ZENITHS
    ]
    options = ("--model_prefix", "theirs/model", "--max_cores", CORES)
    theirs = [
        timed(
            peer("apply-xgb-classify"),
            "--input_file",
            name,
            "--output_file",
            f"theirs/{name}",
            *options,
            cores=CORES,
        )
        for name in files
    ]
    return total(theirs), timed(
        "tmvapy", "apply", "ours/model", *files, "-o", "ours", "--engine", "fast", cores=CORES
    )


def scores(particle: str) -> pd.DataFrame:
    """The independent events that pass the training cuts of both."""
    frames = []
    for zenith in ZENITHS:
        name = f"test_{particle}{zenith}.mscw"
        frame = (
            uproot.open(f"{name}.root:data").arrays(["Erec"], library="pd").assign(zenith=zenith)
        )
        for who, path in (("theirs", f"theirs/{name}.root"), ("ours", f"ours/{name}.xgb_gh.root")):
            tree = uproot.open(f"{path}:Classification")
            frame[who], frame[f"{who}_70"] = (
                tree[b].array(library="np") for b in ("Gamma_Prediction", "Is_Gamma_70")
            )
        frames.append(frame.dropna())
    events = pd.concat(frames)
    return events.assign(bin=pd.cut(np.log10(events.Erec), ENERGY_EDGES))


def separation() -> None:
    gammas, protons, rows, ratios = scores("diffuse"), scores("proton"), [], []
    for interval, signal in gammas.groupby("bin", observed=True):
        background = protons[protons.bin == interval]
        theirs, ours = (
            (background[who] >= signal[who].quantile(0.3)).sum() for who in ("theirs", "ours")
        )
        kept = (
            ", ".join(f"{s:.2f}" for s in signal.groupby("zenith")[f"{who}_70"].mean())
            for who in ("theirs", "ours")
        )
        ratios.append(ours / theirs)
        shares = (f"{count / len(background):.3f} ({count})" for count in (theirs, ours))
        rows.append(
            [f"{interval.left:g} to {interval.right:g}", *shares, f"{ratios[-1]:.2f}", *kept]
        )
    headers = ["log10(E / TeV)", "theirs", "ours", "ratio", "their Is_Gamma_70", "our Is_Gamma_70"]
    show(
        "Background at 70% of the gammas, and the gammas that the flag keeps at each zenith",
        headers,
        rows,
    )
    print(f"\nMean ratio: {np.mean(ratios):.2f}")


def main() -> None:
    enter(arguments(__doc__).parse_args().folder)
    simulate()
    compare_runs({"train nine bins": train(), "apply to four files": apply()})
    separation()


if __name__ == "__main__":
    main()
