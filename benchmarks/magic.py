"""Separation on the MAGIC Gamma Telescope data, by five-fold cross-validation."""

import argparse
import tempfile
from pathlib import Path

import numpy as np
import pandas as pd
from harness import FOREST_SIZE, show, sized
from sklearn.metrics import roc_auc_score

import tmvapy

VARIABLES = [
    *("fLength", "fWidth", "fSize", "fConc", "fConc1"),
    *("fAsym", "fM3Long", "fM3Trans", "fAlpha", "fDist"),
]
SIZE_BANDS = [{"expression": "fSize", "edges": [1.9, 2.6, 3.0, 5.5]}]


def read(data: Path) -> pd.DataFrame:
    events = pd.read_csv(data / "magic04/magic04.data", names=[*VARIABLES, "kind"])
    return events.drop_duplicates()[:: sized(1, 8)]


def cross_validated(events: pd.DataFrame, engine: str, axes: list) -> pd.DataFrame:
    analysis = {"preset": "thesis", "variables": VARIABLES, "axes": axes}
    parts = []
    for fold in range(5):
        rest = events[events.fold != fold]
        with tempfile.TemporaryDirectory() as folder:
            classes = rest[rest.kind == "g"], rest[rest.kind == "h"]
            model = tmvapy.train(analysis, *classes, folder, engine=engine, overrides=FOREST_SIZE)
            parts.append(model.apply(events[events.fold == fold], engine="fast"))
    return events.join(pd.concat(parts))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the public data sets")
    events = read(parser.parse_args().data)
    events["fold"] = np.arange(len(events)) % 5
    rows = []
    for engine in ("tmva", "fast"):
        folds = cross_validated(events, engine, []).groupby("fold")
        aucs = np.array([roc_auc_score(fold.kind == "g", fold.zeta) for _, fold in folds])
        kept = (
            cross_validated(events, engine, SIZE_BANDS)
            .query("kind == 'g'")
            .groupby("band")
            .Is_Gamma.mean()
        )
        auc = f"{aucs.mean():.4f} ± {aucs.std(ddof=1) / np.sqrt(5):.4f}"
        rows.append([engine, auc, ", ".join(f"{share:.3f}" for share in kept)])
    show("MAGIC", ["engine", "AUC in one band", "gammas kept in three fSize bands, for 0.84"], rows)


if __name__ == "__main__":
    main()
