"""Makes tests/stored/third: ``python tests/make_stored_third.py DATA``. Never run it after their release."""

import runpy
import shutil
import sys
import tempfile
from contextlib import chdir
from pathlib import Path

from geant4 import first_events, geant4_simulation

import tmvapy

THIRD = Path(__file__).absolute().parent / "stored/third"
FAST = {"engine": "fast", "jobs": 1}
CHAIN = {
    "fast": {"max_trees": 4},
    "test_fraction": 0.4,
    "folds": 2,
    "cuts": {"hard": {"gamma_efficiency": 0.6, "min_size_pe": 120}},
    "stages": [
        {
            "name": "crossing",
            "operation": "intersect_axes",
            "point": ["image_x_deg", "image_y_deg"],
            "axis": "image_psi_rad",
            "weight": "image_size_pe",
            "gives": ["crossing_x_deg", "crossing_y_deg", "opening"],
        },
        {
            "name": "light",
            "rows": "images",
            "variables": ["image_length_deg", "image_impact_m"],
            "targets": {"yield": "log10(true_energy_tev/image_size_pe)"},
            "results": {
                "image_energy_tev": "image_size_pe*10^image_yield",
                "energy_tev": "10^(Sum$(log10(image_energy_tev))/n_images)",
            },
        },
        {"name": "class", "variables": ["width_deg", "length_deg", "log10(energy_tev)", "opening"]},
    ],
}
EXPECTED = ["eventNumber", "energy_tev", "ra_deg", "dec_deg", "opening", "zeta", "Is_Gamma"]


def make(data):
    classes = [
        geant4_simulation(data, pack, Path(f"{pack}.h5"), events)
        for pack, events in (("gamma-diffuse-a", 1500), ("proton-a", 700))
    ]
    packs = [first_events(data, pack, Path(), 60) for pack in ("gamma-point", "proton-b")]
    observe = runpy.run_path(str(data / "geant4-array/make_dl1.py"))["observation"]
    observe(*packs, "run.h5", 1, 1, 1, 2.83e-11, 2.62, 3, "2020-06-01T22:00:00")
    tmvapy.train(CHAIN, *classes, "third/chain", **FAST)
    tmvapy.convert("run.h5", "third/parameters.root", like="third/chain", throughput=0.9, jobs=1)
    for ending in ("root", "parquet", "h5"):
        tmvapy.apply("third/chain", "run.h5", f"third/events.{ending}", throughput=0.9, **FAST)
    events = tmvapy.apply("third/chain", "run.h5", cut="hard", throughput=0.9, **FAST)
    events[EXPECTED].to_csv("third/events.csv", index=False)
    tmvapy.dl3("third/chain", "run.h5", "third/dl3", point_like=True, throughput=0.9, jobs=1)


if __name__ == "__main__":
    data = Path(sys.argv[1]).absolute()
    # The files name their inputs, so they are made in a folder that tells nothing.
    with tempfile.TemporaryDirectory(dir="/tmp") as folder, chdir(folder):
        make(data)
        shutil.rmtree(THIRD, ignore_errors=True)
        shutil.copytree("third", THIRD, ignore=shutil.ignore_patterns("*.log"))
