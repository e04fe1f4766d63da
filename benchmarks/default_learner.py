"""The default learners beside that of the thesis and a random forest, on three data sets."""

import argparse
import tempfile
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import h5py
import magic
import numpy as np
import pandas as pd
import uproot
from harness import FOREST_SIZE, show, sized
from sklearn.ensemble import RandomForestClassifier
from sklearn.metrics import roc_auc_score

import tmvapy

type Split = tuple[pd.DataFrame, pd.DataFrame]

#: By name, the engine and the changes to an analysis without a preset.
LEARNERS = {
    "thesis' options": ("tmva", {"tmva.options.BoostType": "AdaBoost"}),
    "default, tmva": ("tmva", {}),
    "default, fast": ("fast", {}),
}
FACT_VARIABLES = [
    *("size", "width", "length", "skewness_long", "skewness_trans", "leakage1", "leakage2"),
    *(f"concentration_{part}" for part in ("cog", "core", "one_pixel", "two_pixel")),
    *("num_islands", "num_pixel_in_shower"),
    *("photoncharge_shower_mean", "photoncharge_shower_variance"),
]


def five_folds(events: pd.DataFrame, order: np.ndarray) -> Iterator[Split]:
    for fold in range(5):
        yield events[order % 5 != fold], events[order % 5 == fold]


def magic_splits(data: Path) -> Iterator[Split]:
    events = magic.read(data)
    events = events[magic.VARIABLES].assign(is_gamma=events.kind == "g")
    return five_folds(events, np.arange(len(events)))


def fact_splits(data: Path) -> Iterator[Split]:
    classes = []
    for name in ("gamma_diffuse", "proton"):
        with h5py.File(data / f"fact-mono/{name}.hdf5") as file:
            columns = {variable: file["events"][variable][:] for variable in FACT_VARIABLES}
        classes.append(pd.DataFrame(columns).assign(is_gamma=name != "proton"))
    events = pd.concat(classes, ignore_index=True)
    for seed in (1, 2):
        yield from five_folds(events, np.random.default_rng(seed).permutation(len(events)))


def stereo_events(data: Path, name: str) -> pd.DataFrame:
    """The variables of the preset veritas and the energy, after its cuts on the shape."""
    plain = ["MSCW", "MSCL", "EmissionHeight", "NImages", "DispAbsSumWeigth"]
    logarithmic = ["EChi2S", "EmissionHeightChi2", "SizeSecondMax", "Erec"]
    with uproot.open(f"{data}/eventdisplay-written/vts/{name}.mscw.root:data") as tree:
        events = tree.arrays([*plain, *logarithmic, "Xcore", "Ycore"], library="pd")
    events = events.query("Erec > 0 & -2 < MSCW < 2 & -2 < MSCL < 5 & 0 < EmissionHeight < 50")
    return (
        events[plain]
        .join(np.log10(events[logarithmic].clip(lower=1e-11)).add_prefix("log_"))
        .assign(core=np.hypot(events.Xcore, events.Ycore), is_gamma=name.startswith("gamma"))
    )


def stereo_splits(data: Path) -> Iterator[Split]:
    train, test = (
        pd.concat([stereo_events(data, name) for name in names], ignore_index=True)
        for names in (("gamma-diffuse-b", "proton-a"), ("gamma-point", "proton-b"))
    )
    yield train, test


def areas(train: pd.DataFrame, test: pd.DataFrame) -> dict[str, float]:
    """Each learner's AUC. All of them train on the same events."""
    variables = list(train.columns.drop("is_gamma"))
    inputs = {"variables": variables}, train[train.is_gamma], train[~train.is_gamma]
    scores = {}
    for name, (engine, overrides) in LEARNERS.items():
        with tempfile.TemporaryDirectory() as folder:
            model = tmvapy.train(
                *inputs, folder, engine=engine, overrides=overrides | FOREST_SIZE, jobs=1
            )
            scores[name] = model.apply(test, engine="fast").zeta
    sample, _ = tmvapy.train(*inputs, dry_run=True, jobs=1).bands[0].samples[""]
    forest = RandomForestClassifier(sized(200, 5), min_samples_leaf=2, random_state=1)
    forest.fit(sample.inputs.T, sample.is_signal)
    scores["random forest"] = forest.predict_proba(test[variables].to_numpy())[:, 1]
    scored = pd.DataFrame(scores, test.index).dropna()
    return {name: roc_auc_score(test.is_gamma[scored.index], scored[name]) for name in scored}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the public data sets")
    data = parser.parse_args().data
    sets = {"FACT": fact_splits, "Geant4 array": stereo_splits, "MAGIC": magic_splits}
    for name, splits in sets.items():
        found = pd.DataFrame(
            [areas(*split) for split in islice(splits(data), sized(None, 1))]
        ).mean()
        show(name, list(found.index), [[f"{auc:.4f}" for auc in found]])


if __name__ == "__main__":
    main()
