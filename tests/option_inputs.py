"""The small files and models that the tests of options share."""

import shutil
from contextlib import chdir
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import tomli_w
import uproot
from toys import TABLES, profiles

import tmvapy
from tmvapy.simulation.arrays import ARRAYS

FAST = {"engine": "fast", "jobs": 1}
FEW_TREES = {"fast": {"max_trees": 3}, "tmva": {"options": {"NTrees": 3}}, "test_fraction": 0.5}
AXES = [{"expression": "energy_tev", "edges": [0.1, 0.7, 100]}]
CLASSIFIER = FEW_TREES | {"variables": ["MRSW", "MRSL"], "axes": AXES, "min_events": 20}
REGRESSION = CLASSIFIER | {"targets": {"e": "log10(true_energy_tev)"}}
STEREO = FEW_TREES | {
    "variables": ["MRSW", "MRSL"],
    "targets": {"e": "log10(true_energy_tev/energy_tev)"},
    "outputs": {"Dir_Xoff": "0.9*x_deg", "Dir_Yoff": "y_deg", "Dir_Erec": "energy_tev*10^e"},
}
CHAIN = FEW_TREES | {
    "folds": 2,
    "min_events": 20,
    "reconstructed": "energy_tev > 0",
    "stages": [
        {"name": "light", "variables": ["size_pe"], "targets": {"e": "log10(true_energy_tev)"}},
        {"name": "class", "variables": ["MRSW", "MRSL", "e"]},
    ],
}
THROWN = {"thrown": 1e5, "energy_tev": [0.01, 200], "spectral_index": -2, "radius_m": 500}
THROWN |= {"view_cone_deg": 2}
#: Protons that count as thrown widely enough to give a rate.
WIDE = THROWN | {"energy_tev": [0.01, 1000], "view_cone_deg": 8}
_NAMES = ("event", "telescope", "size", "x", "y", "width", "length", "psi")
_NAMES += ("pointing_alt", "pointing_az", "position_x", "position_y", "position_z")
MAPPING = {
    "altitude_m": 1800,
    "columns": {name: name for name in _NAMES},
    "units": dict.fromkeys(("camera", "psi", "pointing"), "deg") | {"position": "m"},
}
SOURCE = (258.568, -22.265)


@pytest.fixture(scope="session")
def inputs(ROOT, data, showers, built_once):
    """A folder with all the files that the options name."""

    def fill(folder):
        with chdir(folder):
            _link(data, showers)
            _simulate()
            _write_tables()
            _train()

    pytest.importorskip("pyirf")
    return built_once("options", fill)


def _link(data, showers):
    written = data / "eventdisplay-written"
    links = {path.name: path for path in showers.iterdir()} | {
        "tables.npz": TABLES,
        "set": written / "cta/set",
        "rates.root": written / "export/rates-vts.root",
        "cuts.dat": written / "cta/step.dat",
        "gamma.mscw.root": written / "cta/gamma.mscw.root",
        "proton.mscw.root": written / "cta/proton.mscw.root",
    }
    links |= {f"epochs/{epoch}": links["set"] for epoch in ("V4", "V5")}
    Path("epochs").mkdir()
    for name, path in links.items():
        Path(name).symlink_to(path)


def _simulate():
    tmvapy.simulate("few.images.root", events=400, jobs=1)
    tmvapy.simulate("few-off.images.root", particle="proton", events=1000, seed=2, jobs=1)
    tmvapy.simulate("other.images.root", array="veritas", events=50, jobs=1)
    for run in (1, 2):
        tmvapy.simulate_run(f"run{run}.root", minutes=2, protons=1500, run=run, jobs=1)
    for name, stem, options in (
        ("few", "few", {}),
        ("few-off", "few-off", {}),
        ("unlike-diffuse", "diffuse", {"min_size_pe": 60, "any_layout": True}),
        ("unlike", "few", {"min_size_pe": 60, "any_layout": True}),
    ):
        tmvapy.convert(f"{stem}.images.root", f"{name}.root", tables=TABLES, jobs=1, **options)


def _train():
    tmvapy.train(CLASSIFIER, "diffuse.root", "proton.root", "classifier", **FAST)
    larger = {"targets.w": "Xmax", "axes": [*AXES, {"expression": "size_pe", "quantiles": 2}]}
    larger |= {"variables": ["MRSW", "MRSL", "size_pe"], "fast.options.learning_rate": 0.7}
    tmvapy.train(REGRESSION, "diffuse.root", None, "regression", overrides=larger, **FAST)
    tmvapy.train(STEREO, "diffuse.root", None, "stereo", **FAST)
    tmvapy.train(CHAIN, "diffuse.images.root", "proton.images.root", "chain", **FAST)
    tmvapy.train(CLASSIFIER | {"axes": []}, "few.root", "few-off.root", "small", **FAST)
    own_function = CLASSIFIER | {"variables": ["twice(MRSW)", "MRSL"]}
    tmvapy.train(own_function, "diffuse.root", "proton.root", "macro", macro="twice.C", **FAST)
    mscw = "gamma.mscw.root", "proton.mscw.root"
    tmvapy.train("cta", *mscw, "cta", overrides={"fast.max_trees": 3, "min_events": 20}, **FAST)
    shutil.copy(next(Path("classifier").glob("*.weights.xml")), "lone.weights.xml")
    profiles(400, 1).assign(kind=lambda t: t.particle + "x", gev=3.0).to_csv("pid.csv", index=False)
    profiles(400, 2).to_csv("more-pid.csv", index=False)
    tmvapy.pid.learn("more-pid.csv", "pid.json", method="independent", jobs=1)


def _write_tables():
    Path("twice.C").write_text("double twice(double x) { return 2 * x; }\n")
    Path("air.csv").write_text("altitude_m,depth_g_cm2\n0,1000\n10000,200\n30000,10\n60000,0.2\n")
    Path("runs.csv").write_text("obs_id,dead_fraction\n1,0.2\n2,0.2\n")
    Path("mapping.toml").write_text(tomli_w.dumps(MAPPING))
    Path("thrown.toml").write_text(tomli_w.dumps({"signal": THROWN, "background": THROWN}))
    Path("wide.toml").write_text(tomli_w.dumps({"background": WIDE}))
    table = _table_of_images()
    table.to_parquet("images.parquet")
    pd.DataFrame({"telescope": range(9), "gain": range(1, 10)}).to_csv("gains.csv", index=False)


def _table_of_images():
    """The simulated images of few.root, as a user's own table with one row for each."""
    with uproot.open("few.root") as file:
        events = file["events"].arrays(filter_name="image_*", library="np")
    names = {"telescope": "telescope", "size": "size_pe", "psi": "psi_rad"}
    names |= {name: f"{name}_deg" for name in ("x", "y", "width", "length")}
    table = pd.DataFrame(
        {new: np.concatenate(events[f"image_{old}"]) for new, old in names.items()}
    )
    counts = list(map(len, events["image_telescope"]))
    places = np.array([one.position_m for one in ARRAYS["hess"].layout.telescopes])
    x, y, z = places[table.telescope - 1].T
    return table.assign(
        event=np.repeat(np.arange(len(counts)), counts),
        psi=np.degrees(table.psi),
        pointing_alt=70.0,
        pointing_az=1.0,
        position_x=x,
        position_y=y,
        position_z=z,
    )
