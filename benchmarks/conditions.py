"""What the conditions of real nights cost the preset full, on the test packs of geant4-array."""

import subprocess
import sys
from pathlib import Path

import numpy as np
import pandas as pd
from harness import show, sized

import tmvapy

NIGHTS = {
    "clean": [],
    "6% of the pixels off": ["--dead=0.06"],
    "six stars": ["--stars=6"],
    "volume reduction at 8 p.e.": ["--reduce=8"],
    "moon: noise of 2.5 p.e.": ["--noise=2.5"],
}
LEAST_ENERGY_TEV = 0.2


def make_dl1(packs: Path, *words: object) -> str:
    command = [sys.executable, "-B", packs / "make_dl1.py", *map(str, words)]
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def passing(chain: Path, pack: Path, conditions: list[str]) -> pd.DataFrame:
    make_dl1(pack.parent, "simulation", pack, "night.h5", *conditions)
    events = tmvapy.apply(chain, "night.h5", engine="fast")
    Path("night.h5").unlink()
    return events[(events.Is_Gamma == 1) & (events.energy_tev > LEAST_ENERGY_TEV)]


def figures(chain: Path, packs: Path, conditions: list[str]) -> dict[str, float]:
    gammas, protons = (
        passing(chain, packs / f"{name}.npz", conditions) for name in ("gamma-point", "proton-b")
    )
    angle_deg = np.hypot(gammas.x_deg - gammas.true_x_deg, gammas.y_deg - gammas.true_y_deg)
    return {"gammas": len(gammas), "angle": angle_deg.quantile(0.68), "protons": len(protons)}


def costs(chain: Path, packs: Path) -> None:
    names = sized(list(NIGHTS), ["clean"])
    table = pd.DataFrame({name: figures(chain, packs, NIGHTS[name]) for name in names}).T
    ratios = table / table.loc["clean"]
    rows = [
        [name, *(f"{table.at[name, key]:.4g} ({ratios.at[name, key]:.3f})" for key in table)]
        for name in names
    ]
    show("Above 0.2 TeV after the cut, and over the clean night", ["night", *table], rows)
