"""Direction and energy against Eventdisplay-ML, on the same simulated mscw files and cores."""

import shutil
from pathlib import Path

import numpy as np
import pandas as pd
import uproot
from harness import Run, arguments, enter, show, timed
from peer import CORES, ZENITHS, compare_runs, diffuse_gammas, peer, total

ENERGY_EDGES = np.arange(-1, 2.1, 0.25)
TEST_FILES = [f"test_diffuse{zenith}.mscw.root" for zenith in ZENITHS]
WELL_FILLED = 1000


def theirs() -> list[Run]:
    """It trains and applies with its defaults."""
    Path("theirs").mkdir(exist_ok=True)
    shared = ("--model_prefix", "theirs/stereo", "--max_cores", CORES)
    given = ("--input_file_list", "diffuse.txt", "--random_state", 1)
    trained = timed(peer("train-xgb-stereo"), *given, *shared, cores=CORES)
    files = (("--input_file", name, "--output_file", f"theirs/{name}") for name in TEST_FILES)
    return [
        trained,
        total([timed(peer("apply-xgb-stereo"), *f, *shared, cores=CORES) for f in files]),
    ]


def ours() -> list[Run]:
    shutil.rmtree("ours", ignore_errors=True)
    commands = (
        ("train", "stereo", "-s", "diffuse.txt", "-o", "ours/stereo"),
        ("apply", "ours/stereo", *TEST_FILES, "-o", "ours"),
    )
    return [timed("tmvapy", *command, "--engine", "fast", cores=CORES) for command in commands]


def errors(zenith: int) -> pd.DataFrame:
    """Of the independent events that have a baseline direction and energy."""
    name = f"test_diffuse{zenith}.mscw"
    branches = ["Xoff", "Yoff", "ErecS", "MCxoff", "MCyoff", "MCe0"]
    events = uproot.open(f"{name}.root:data").arrays(branches, library="pd")
    results = {"baseline": events[branches[:3]].to_numpy().T}
    for who, path in (("theirs", f"theirs/{name}.root"), ("ours", f"ours/{name}.xgb_stereo.root")):
        tree = uproot.open(f"{path}:StereoAnalysis")
        results[who] = [tree[f"Dir_{b}"].array(library="np") for b in ("Xoff", "Yoff", "Erec")]
    for who, (x, y, energy) in results.items():
        events[f"{who}_angle"] = np.hypot(x - events.MCxoff, y - events.MCyoff)
        events[f"{who}_energy"] = energy / events.MCe0 - 1
    return events.query("Xoff > -98 and ErecS > 0")


def resolutions() -> None:
    events = pd.concat(map(errors, ZENITHS))
    rows, gains, everyone = [], [], ("baseline", "theirs", "ours")
    for interval, part in events.groupby(
        pd.cut(np.log10(events.MCe0), ENERGY_EDGES), observed=True
    ):
        angle = [part[f"{who}_angle"].quantile(0.6827) for who in everyone]
        energy = [np.ptp(part[f"{who}_energy"].quantile([0.1587, 0.8413])) / 2 for who in everyone]
        bias = [part[f"{who}_energy"].median() for who in everyone]
        if len(part) >= WELL_FILLED:
            gains.append([1 - angle[2] / angle[1], 1 - energy[2] / energy[1]])
            rows.append(
                [
                    f"{interval.left:g} to {interval.right:g}",
                    f"{len(part):,}",
                    ", ".join(f"{value:.3f}" for value in angle),
                    ", ".join(f"{100 * value:.1f}" for value in energy),
                    ", ".join(f"{100 * value:+.0f}" for value in bias),
                ]
            )
    headers = ["log10(E / TeV)", "events", "68% angle (°)", "energy resolution (%)", "bias (%)"]
    show("Baseline, theirs, ours", headers, rows)
    for name, gain in zip(("angle", "energy"), np.transpose(gains), strict=True):
        print(f"{name}: better by {gain.mean():.1%} on average, and by {gain.min():.1%} at least")
    for who, files in (("theirs", "theirs/stereo.*"), ("ours", "ours/stereo/*")):
        print(
            f"model, {who}: {sum(path.stat().st_size for path in Path().glob(files)) / 1e6:.1f} MB"
        )


def main() -> None:
    enter(arguments(__doc__).parse_args().folder)
    diffuse_gammas()
    pairs = zip(theirs(), ours(), strict=True)
    compare_runs(dict(zip(("train", "apply to two files"), pairs, strict=True)))
    resolutions()


if __name__ == "__main__":
    main()
