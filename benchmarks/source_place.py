"""The preset eventdisplay-ml beside a variant with Eventdisplay-ML's variables of the camera."""

import argparse
import re
import tempfile
from pathlib import Path

import numpy as np
import pandas as pd
from harness import FOREST_SIZE, show
from sklearn.metrics import roc_auc_score

import tmvapy

IN_SHOWER_FRAME = re.compile(
    r"frame_(offset|along|across|tgrad|asym|miss_across|disp_along|disp_across)_\d"
)
IN_CAMERA = [
    f"{name}_{{rank}}"
    for name in (
        *("asym", "dist", "loss", "loss_{rank}*dist", "tgrad_x"),
        *("cosphi", "sinphi", "tel_rel_x", "tel_rel_y"),
    )
]
TRUTH = ["MCxoff", "MCyoff", "Xoff", "Yoff", "shower_key"]
SPOT_DEG = 0.4


def scores(changes: dict, gammas: Path, protons: Path, *tested: Path) -> list[pd.DataFrame]:
    with tempfile.TemporaryDirectory() as folder:
        model = tmvapy.train(
            "eventdisplay-ml",
            gammas,
            protons,
            folder,
            engine="fast",
            overrides=changes | FOREST_SIZE,
            jobs=1,
        )
        return [model.apply(path, engine="fast", copy=TRUTH).dropna() for path in tested]


def gammas_kept(files: dict[str, Path], changes: dict) -> list[float]:
    """Trained on the point source, the diffuse gammas kept at its place, opposite, and in rings."""
    point = files["gamma-point"]
    trained, diffuse = scores(changes, point, files["proton-a"], point, files["gamma-diffuse-b"])
    source = trained.MCxoff.mean() + 1j * trained.MCyoff.mean()
    place = diffuse.MCxoff + 1j * diffuse.MCyoff
    regions = [abs(place - spot) < SPOT_DEG for spot in (source, -source)]
    regions += [abs(place).between(low, low + 0.5) for low in (1, 1.5)]
    return [diffuse.Is_Gamma[region].mean() for region in regions]


def separation(files: dict[str, Path], changes: dict) -> list[float]:
    """Each half of the diffuse showers trains for the other: the AUC, and the protons left."""
    diffuse, results = files["gamma-diffuse-b"], []
    for half in (0, 1):
        halved = changes | {"signal_selection": f"shower_key % 2 == {half}"}
        gammas, protons = (
            events[np.hypot(events.Xoff, events.Yoff) < 2]  # gammas were thrown to 2.5° only
            for events in scores(halved, diffuse, files["proton-a"], diffuse, files["proton-b"])
        )
        gammas = gammas[gammas.shower_key % 2 != half]
        is_gamma = np.arange(len(gammas) + len(protons)) < len(gammas)
        auc = roc_auc_score(is_gamma, np.append(gammas.zeta, protons.zeta))
        results.append([auc, (protons.zeta > gammas.zeta.quantile(0.3)).mean()])
    return list(np.mean(results, axis=0))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the public data sets")
    folder = parser.parse_args().data / "eventdisplay-written/vts"
    files = {path.name.removesuffix(".mscw.root"): path for path in folder.glob("*.mscw.root")}
    preset = tmvapy.load_analysis("eventdisplay-ml").variables
    variables = [name for name in preset if not IN_SHOWER_FRAME.match(name)] + IN_CAMERA
    variants = {"preset": {}, "camera": {"variables": variables, "source_dependent": True}}
    rows = [
        [name, *(f"{x:.3f}" for x in (*gammas_kept(files, changes), *separation(files, changes)))]
        for name, changes in variants.items()
    ]
    headers = ["variables", "there", "opposite", "1 to 1.5°", "1.5 to 2°", "AUC", "protons left"]
    show("Gammas kept after training on a point source; separation of diffuse ones", headers, rows)


if __name__ == "__main__":
    main()
