"""The preset full on FACT's and H.E.S.S.'s simulations, in folds by shower, beside their own methods."""

import re
import warnings
from collections.abc import Callable
from pathlib import Path

import fact_forests
import numpy as np
import pandas as pd
from astropy.table import Table
from harness import FOREST_SIZE, HERE, arguments, enter, show, sized
from sklearn.metrics import roc_auc_score

import tmvapy
from tmvapy.showers.frames import direction, separation_deg

MAPPINGS = HERE.parent / "docs/mappings"
FOLDS = 5
TESTED_FOLDS = range(sized(FOLDS, 1))
RESAMPLINGS = sized(200, 5)

#: Each takes the events' truth, and a method's results for them.
type Figure = Callable[[pd.DataFrame, pd.DataFrame], float]


def mapping_with(name: str, condition: str) -> Path:
    """Writes a mapping of the manual that reads only the events that meet a condition."""
    text = (MAPPINGS / f"{name}.toml").read_text()
    if earlier := re.search(r'^has_image = "(.*)"\n', text, re.M):
        text, condition = text.replace(earlier[0], ""), f"{earlier[1]} && {condition}"
    path = Path(f"{name}.toml")
    path.write_text(text.replace("[columns]\n", f'[columns]\nhas_image = "{condition}"\n'))
    return path


def chain_results(
    name: str, shower: str, fold: int, gammas: list[Path], protons: list[Path]
) -> list[pd.DataFrame]:
    """Trains on the other folds, and gives the results for this fold of each file."""
    mapping = mapping_with(name, f"{shower} % {FOLDS} != {fold}")
    folder, options = f"{name}{fold}", {"engine": "fast", "mapping": mapping}
    tmvapy.train("full", gammas, protons or None, folder, overrides=FOREST_SIZE, **options)
    mapping_with(name, f"{shower} % {FOLDS} == {fold}")
    return [tmvapy.apply(folder, path, **options) for path in (*gammas, *protons)]


def angle_deg(results: pd.DataFrame, true_alt_deg: pd.Series, true_az_deg: pd.Series) -> np.ndarray:
    angles = results.alt_deg, results.az_deg, true_alt_deg, true_az_deg
    alt, az, true_alt, true_az = (values.to_numpy(float) for values in angles)
    return separation_deg(direction(alt, az), direction(true_alt, true_az))


def containment(errors: pd.Series) -> float:
    """The 68% quantile. An event without a result counts as a miss."""
    return float(np.quantile(errors.fillna(np.inf), 0.68, method="higher"))


def angle(events: pd.DataFrame, results: pd.DataFrame) -> float:
    return containment(results.angle_deg[events.is_gamma])


def energy_error(events: pd.DataFrame, results: pd.DataFrame) -> float:
    return containment(abs(results.energy_tev / events.true_energy_tev - 1)[events.is_gamma])


def auc(events: pd.DataFrame, results: pd.DataFrame) -> float:
    return float(roc_auc_score(events.is_gamma, results.zeta.fillna(-2)))


def compared(
    events: pd.DataFrame, theirs: pd.DataFrame, ours: pd.DataFrame, figures: dict[str, Figure]
) -> pd.DataFrame:
    """Each figure of both methods, their ratio, and its error from resampling the events."""

    def both(rows: np.ndarray) -> np.ndarray:
        truth, *methods = (t.iloc[rows].reset_index(drop=True) for t in (events, theirs, ours))
        return np.array([[figure(truth, one) for figure in figures.values()] for one in methods])

    events = events[["is_gamma", "true_energy_tev"]]
    table = pd.DataFrame(both(np.arange(len(events))).T, list(figures), ["theirs", "ours"])
    draws = np.random.default_rng(1).integers(len(events), size=(RESAMPLINGS, len(events)))
    ratios = [found[1] / found[0] for found in map(both, draws)]
    return table.assign(ratio=table.ours / table.theirs, error=np.std(ratios, axis=0))


def fact(data: Path) -> pd.DataFrame:
    names = "gamma_diffuse", "gamma_diffuse_more", "proton"
    paths = [data / f"fact-mono/{name}.hdf5" for name in names]
    files = [fact_forests.read(path).set_index(["run_id", "event_num"]) for path in paths]
    events = pd.concat(files, keys=range(len(files)))
    shower, theirs, ours = "corsika_event_header_event_number", [], []
    for fold in TESTED_FOLDS:
        is_test = events[shower] % FOLDS == fold
        theirs.append(fact_forests.results(events[~is_test], events[is_test]))
        parts = chain_results("fact", shower, fold, paths[:2], paths[2:])
        parts = [part.set_index(["runNumber", "eventNumber"]) for part in parts]
        ours.append(pd.concat(parts, keys=range(len(parts))))
    by_forests = pd.concat(theirs)
    events, by_chain = (t.reindex(by_forests.index) for t in (events, pd.concat(ours)))
    source = 90 - events.source_position_zd, events.source_position_az
    by_chain = by_chain[["zeta", "energy_tev"]].assign(angle_deg=angle_deg(by_chain, *source))
    figures = {"AUC": auc, "angle (°)": angle, "energy error": energy_error}
    return compared(events, by_forests, by_chain, figures)


def hess(data: Path) -> pd.DataFrame:
    (path,) = (data / "hess-hillas").glob("*.gz")
    columns = ["EVENT_ID", "MC_SHOWERID", "MC_ENERGY", "MC_ALT", "MC_AZ", "ALT", "AZ", "ENERGY"]
    events = Table.read(path, "EVENTS", unit_parse_strict="silent")[columns].to_pandas()
    events = events[(events.MC_SHOWERID % FOLDS).isin(TESTED_FOLDS)].set_index("EVENT_ID")
    events = events.assign(is_gamma=True, true_energy_tev=events.MC_ENERGY)
    theirs = events.rename(columns={"ALT": "alt_deg", "AZ": "az_deg", "ENERGY": "energy_tev"})
    parts = [chain_results("hess", "MC_SHOWERID", fold, [path], [])[0] for fold in TESTED_FOLDS]
    ours = pd.concat(parts).set_index("eventNumber").reindex(events.index)
    source = events.MC_AZ, events.MC_ALT  # the file has these two swapped
    theirs, ours = (
        t[["energy_tev"]].assign(angle_deg=angle_deg(t, *source)) for t in (theirs, ours)
    )

    def above_threshold(figure: Figure) -> Figure:
        def restricted(truth: pd.DataFrame, results: pd.DataFrame) -> float:
            is_above = truth.true_energy_tev > 0.3
            return figure(truth[is_above], results[is_above])

        return restricted

    figures: dict[str, Figure] = {"angle (°)": angle, "energy error": energy_error}
    figures |= {f"{name} above 0.3 TeV": above_threshold(one) for name, one in figures.items()}
    return compared(events, theirs, ours, figures)


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("data", type=Path, help="the folder of the public data sets")
    parser.add_argument("--only", choices=["fact", "hess"])
    options = parser.parse_args()
    data = options.data.absolute()
    enter(options.folder)
    warnings.simplefilter("ignore", tmvapy.TmvapyWarning)
    for study, peer in ((fact, "random forests"), (hess, "H.E.S.S.")):
        if options.only in (None, study.__name__):
            table = study(data)
            table.to_csv(f"{study.__name__}.csv")
            rows = [
                [name, f"{theirs:.3f}", f"{ours:.3f}", f"{ratio:.3f} ± {error:.3f}"]
                for name, theirs, ours, ratio, error in table.itertuples()
            ]
            show(study.__name__, ["", peer, "full", "ratio"], rows)


if __name__ == "__main__":
    main()
