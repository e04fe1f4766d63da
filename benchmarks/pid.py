"""Particle identification on two calorimeters, and its speed against scipy.stats."""

import time
from pathlib import Path

import numpy as np
import pandas as pd
from harness import arguments, enter, show, sized, timed
from pid_reference import probabilities

import tmvapy

METHODS = ("independent", "mixture")
PARTICLES = dict(enumerate(("e-", "pi-", "mu-", "gamma")))


def samples(data: Path) -> dict[str, tuple[pd.DataFrame, pd.DataFrame]]:
    """Each to learn from, and to test on. The sampling calorimeters are split into even and odd rows."""
    found = {
        "lead glass": tuple(pd.read_csv(data / f"leadglass/{n}.csv") for n in ("learn", "test"))
    }
    for name, file in (("copper", "Cu"), ("lead", "Pb_RED_3")):
        names = ["particle", *(f"e{layer}" for layer in range(1, 11))]
        table = pd.read_csv(data / f"geant4-calorimeter/training_data_{file}.csv", names=names)
        table["particle"] = table.particle.map(PARTICLES)
        found[name] = table[:: sized(2, 10)], table[1 :: sized(2, 10)]
    return found


def speed(method: str, test: pd.DataFrame) -> list[str]:
    """Both on one core, from profiles in memory to probabilities."""
    model, events = tmvapy.pid.learn("learn.csv", "model.json", method=method), test.iloc[:, 2:]
    events = pd.concat([events] * sized(25, 1), ignore_index=True)
    tmvapy.pid.identify(model, events[:10])
    started = time.perf_counter()
    ours = tmvapy.pid.identify(model, events, jobs=1)
    middle = time.perf_counter()
    theirs = probabilities(model, events.to_numpy())
    seconds = time.perf_counter() - middle, middle - started
    assert np.allclose(ours.iloc[:, -theirs.shape[1] :], theirs, atol=1e-6)
    runs = []
    for rows in sized((1_000_000, 4_000_000), (len(events), 2 * len(events))):
        if not Path(path := f"{rows}.parquet").exists():
            pd.concat([events] * (rows // len(events))).to_parquet(
                path, index=False, row_group_size=100_000
            )
        runs.append(
            timed("tmvapy", "pid", "identify", "model.json", path, "-o", "found.csv", cores=2)
        )
    return [
        method,
        *(f"{1e6 * value / len(events):.2f} µs" for value in seconds),
        f"{seconds[0] / seconds[1]:.1f}x",
        *(f"{run.seconds:.1f} s, {run.megabytes:.0f} MB" for run in runs),
    ]


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("data", type=Path, help="the public data sets")
    options = parser.parse_args()
    found, rows = samples(options.data), []
    enter(options.folder)
    for name, (learnt, tested) in found.items():
        for method in METHODS:
            model = tmvapy.pid.learn(learnt, "model.json", method=method)
            tally = tmvapy.pid.identify(model, tested).attrs["tally"]
            shares = tally.species_right, tally.condition_right, tally.calibration_error
            rows.append(
                [name, method, *(f"{x:.2%}" for x in (*shares, tally.fit_none / tally.events))]
            )
    headers = [
        "data",
        "method",
        "species right",
        "with the energy",
        "calibration error",
        "fit none",
    ]
    show("On the test events", headers, rows)
    found["lead glass"][0].to_csv("learn.csv", index=False)
    rows = [speed(method, found["lead glass"][1]) for method in METHODS]
    show(
        "Per profile, and whole commands",
        ["method", "scipy.stats", "tmvapy", "ratio", "1 million", "4 million"],
        rows,
    )


if __name__ == "__main__":
    main()
