"""The preset stereo on real CORSIKA simulations of CTA North, cross-validated by shower."""

import argparse
import tempfile
import warnings
from pathlib import Path

import numpy as np
import pandas as pd
from harness import HERE, show

import tmvapy

FOLDS = 5
TRUTH = ["Xoff", "Yoff", "ErecS", "MCxoff", "MCyoff", "MCe0", "shower_key", "filled_tables"]


def cross_validated(data: Path, folder: Path, engine: str, **overrides: object) -> pd.DataFrame:
    """Every shower is scored by a model that has not seen it. None of them filled the tables."""
    path = data / "cta-north-hillas/cta_gammas_diffuse.dl1.h5"
    shared = {"mapping": HERE.parent / "docs/mappings/cta-north.toml"}
    tables, events, parts = folder / "tables.npz", folder / "events.root", []
    tmvapy.tables(path, None, tables, fraction=0.4, min_size_pe=50, max_distance_deg=3.5, **shared)
    tmvapy.convert(path, events, tables=tables, **shared)
    for fold in range(FOLDS):
        keys = {"signal_selection": f"shower_key % {FOLDS} != {fold}", **overrides}
        model = tmvapy.train(
            "stereo", events, None, folder / "model", engine=engine, overrides=keys
        )
        found = model.apply(events, engine="fast", copy=TRUTH)
        parts.append(found[(found.shower_key % FOLDS == fold) & ~found.filled_tables])
    return pd.concat(parts).dropna()


def resolutions(events: pd.DataFrame, prefix: str) -> tuple[float, float, float]:
    x, y = (events[f"{prefix}{name}"] - events[f"MC{name.lower()}"] for name in ("Xoff", "Yoff"))
    error = events["Dir_Erec" if prefix else "ErecS"] / events.MCe0 - 1
    width = np.ptp(error.quantile([0.1587, 0.8413])) / 2
    return np.hypot(x, y).quantile(0.6827), width, error.median()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the public data sets")
    data, rows = parser.parse_args().data, {}
    warnings.simplefilter("ignore")
    for engine in ("fast", "tmva"):
        with tempfile.TemporaryDirectory() as folder:
            events = cross_validated(data, Path(folder), engine)
        rows |= {"baseline": resolutions(events, ""), engine: resolutions(events, "Dir_")}
    show(
        f"{len(events)} events",
        ["", "68% angle", "energy resolution", "bias"],
        [[name, f"{a:.3f}°", f"{r:.1%}", f"{b:+.1%}"] for name, (a, r, b) in rows.items()],
    )


if __name__ == "__main__":
    main()
