"""Eventdisplay-ML, and the simulated mscw files on which it is compared with tmvapy."""

import subprocess
import sys
from pathlib import Path

from harness import Run, show

import tmvapy

PEER = "eventdisplay-ml==3.2.0"
CORES = 2
ZENITHS = (20, 40)


def peer(command: str) -> str:
    """One of its commands, from an environment of its own."""
    path = f"peer/bin/eventdisplay-ml-{command}"
    if not Path(path).exists():
        subprocess.run([sys.executable, "-m", "venv", "peer"], check=True)
        subprocess.run(["peer/bin/pip", "install", "-qq", PEER], check=True)
    return path


def mscw_files(name: str, number: int, **options: object) -> None:
    """NAME20.mscw.root and NAME40.mscw.root, and NAME.txt, which lists them."""
    shared = {"array": "veritas", "spectral_index": -2}
    if not Path("tables.npz").exists():
        for seed, zenith in enumerate(ZENITHS, 100):
            path = f"table{zenith}.root"
            tmvapy.simulate(path, events=60_000, zenith_deg=zenith, seed=seed, **shared)
        tmvapy.tables("table*.root", None, "tables.npz")
    paths = {zenith: Path(f"{name}{zenith}.mscw.root").absolute() for zenith in ZENITHS}
    Path(f"{name}.txt").write_text("".join(f"{path}\n" for path in paths.values()))
    shared |= {"mscw": "vts", "tables": "tables.npz"}
    for zenith, path in paths.items():
        if not path.exists():
            tmvapy.simulate(
                path, seed=100 * zenith + number, zenith_deg=zenith, **options, **shared
            )


def diffuse_gammas() -> None:
    """To train on, and to test on. From a point source, a forest could learn where that is."""
    for number, (name, events) in enumerate(
        {"diffuse": 120_000, "test_diffuse": 150_000}.items(), 10
    ):
        mscw_files(name, number, events=events, view_cone_deg=1.5, offset_deg=0)


def total(runs: list[Run]) -> Run:
    return Run(sum(run.seconds for run in runs), max(run.megabytes for run in runs))


def compare_runs(pairs: dict[str, tuple[Run, Run]]) -> None:
    """Each pair is their run, then ours."""
    rows = [
        [
            work,
            *(f"{run.seconds:.1f} s, {run.megabytes:.0f} MB" for run in (theirs, ours)),
            f"{theirs.seconds / ours.seconds:.1f}x",
        ]
        for work, (theirs, ours) in pairs.items()
    ]
    show("Whole commands", ["work", "Eventdisplay-ML", "tmvapy", "ratio"], rows)
