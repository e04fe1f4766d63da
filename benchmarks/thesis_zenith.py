"""The study of S. Ohm's thesis in those of its zenith bands that geant4-array fills.

There are no test protons at 40°, so the study is cross-validated. Each fold of the showers is
judged by forests and cuts that were made without it.
"""

import warnings
from pathlib import Path

import geant4_array as array
import numpy as np
import pandas as pd
from harness import FOREST_SIZE, arguments, enter, show, sized
from thesis_study import SHARED, STANDARD_SHARE, in_box

import tmvapy

TRAINING_GAMMAS = {"gamma-diffuse-a": 20, "gamma-diffuse-b": 20, "gamma-diffuse-40": 40}
TRAINING_PROTONS = {"proton-a": 20, "proton-40": 40}
TEST_GAMMAS = {"gamma-point": 20, "gamma-point-32": 32, "gamma-point-40": 40}
TEST_PROTONS = {"proton-b": 20, "proton-32": 32}
#: The zenith angle of each pack, in degrees.
PACKS = TRAINING_GAMMAS | TRAINING_PROTONS | TEST_GAMMAS | TEST_PROTONS
TRAINED_ANGLES, UNTRAINED_ANGLE = (20, 40), 32
VARIABLES = ["MRSW", "MRSL", "MRSWO", "MRSLO", "Xmax", "dE_E"]
FOLDS = sized(5, 2)
#: A tiny run has events for only one band of energy.
TINY_AXES = [
    {"expression": "zenith_deg", "edges": [15, 25, 35, 42.5]},
    {"expression": "energy_tev", "edges": [0.5, 100]},
]
ANALYSIS = {"preset": "thesis"} | SHARED | sized({}, {"axes": TINY_AXES})
#: Deep trees fit few events better than many. A second training takes this many of each class.
EQUAL_EVENTS = 350
#: From this energy on, the thesis has forests at both trained angles.
COMMON_FROM_TEV = 0.3
#: The thesis shows the importance against the zenith angle in the band that starts here.
IMPORTANCE_FROM_TEV = 0.5
#: Q is left out where fewer showers of protons pass a cut.
MIN_SHOWERS = sized(20, 1)
#: The threshold is the peak of the rate from a source with this index, smoothed in log10(E).
SOURCE_INDEX, SMOOTHING = 2.6, 0.05


def prepare(data: Path, jobs: int | None) -> None:
    """Writes the images, tables for both angles and zenith-PACK.root, unless they exist."""
    for seed, (pack, angle) in enumerate(PACKS.items(), 1):
        events = 1200 if pack in TRAINING_PROTONS else 300
        array.write_images(data, pack, events=events, seed=seed, zenith_deg=angle)
    tables = Path("zenith-tables.npz")
    if not tables.exists():
        gammas, protons = ([*map(array.images, p)] for p in (TRAINING_GAMMAS, TRAINING_PROTONS))
        tmvapy.tables(gammas, protons, tables, fraction=0.25, min_size_pe=50, jobs=jobs)
    for pack in PACKS:
        if not Path(f"zenith-{pack}.root").exists():
            tmvapy.convert(array.images(pack), f"zenith-{pack}.root", tables=tables, jobs=jobs)


def all_events() -> pd.DataFrame:
    """The events of every pack, with their shower's number and fold."""
    parts = [array.events(f"zenith-{p}").assign(pack=p, angle=angle) for p, angle in PACKS.items()]
    events = pd.concat(parts, ignore_index=True)
    shower = events.groupby(["pack", "shower_key"]).ngroup()
    folds = np.random.default_rng(1).integers(FOLDS, size=shower.max() + 1)
    return events.assign(shower=shower, fold=folds[shower])


def trained_without(
    fold: int, events: pd.DataFrame, jobs: int | None, max_events: int = 0
) -> tmvapy.Model:
    others = events[events.fold != fold]
    gammas, protons = (others[others.pack.isin(p)] for p in (TRAINING_GAMMAS, TRAINING_PROTONS))
    analysis, folder = ANALYSIS | {"max_events": max_events}, f"zenith-fold-{fold}-{max_events}"
    return tmvapy.train(
        analysis, gammas, protons, folder, engine="tmva", overrides=FOREST_SIZE, jobs=jobs
    )


def with_lent_forests(events: pd.DataFrame) -> pd.DataFrame:
    """The events to judge. Those of the untrained band come twice, as if at each trained angle."""
    judged = events[~events.pack.isin(TRAINING_GAMMAS)]
    parts = [
        judged[judged.angle.isin([angle, UNTRAINED_ANGLE])].assign(zenith_deg=float(angle))
        for angle in TRAINED_ANGLES
    ]
    return pd.concat(parts, ignore_index=True)


def tree_errors(model: tmvapy.Model) -> dict[int, float]:
    bands = [band for band in model.manifest.bands if band.performance]
    return {band.index: np.mean(band.performance.train.tree_errors) for band in bands}


def judge(fold: int, events: pd.DataFrame, jobs: int | None) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Trains without a fold. Gives its events with their decision, and a row on each forest."""
    model, test = trained_without(fold, events, jobs), with_lent_forests(events)
    errors = tree_errors(model)
    equal_errors = tree_errors(trained_without(fold, events, jobs, EQUAL_EVENTS))
    result = model.apply(test, engine="fast", jobs=jobs)
    test = test.assign(zeta=result.zeta, band=result.band).dropna(subset="zeta")
    sets_cuts = test.pack.isin(TEST_GAMMAS) & test.angle.isin(TRAINED_ANGLES) & (test.fold != fold)
    cuts = test[sets_cuts].groupby("band").zeta.quantile(1 - STANDARD_SHARE)
    bands = [band for band in model.manifest.bands if band.index in cuts]
    forests = pd.DataFrame(
        {
            "angle": next(a for a in TRAINED_ANGLES if band.ranges[0][0] <= a < band.ranges[0][1]),
            "low": band.ranges[1][0],
            "high": band.ranges[1][1],
            "gammas": band.counts.signal_train,
            "protons": band.counts.background_train,
            "tree_error": errors[band.index],
            "equal_tree_error": equal_errors[band.index],
            "cut": cuts[band.index],
        }
        | {name: 100 * band.learner.importance[name] for name in VARIABLES}
        for band in bands
    )
    own = test[(test.fold == fold) & test.band.isin(cuts.index)]
    low, high = (own.band.map({b.index: b.ranges[1][side] for b in bands}) for side in (0, 1))
    own = own.assign(passes=own.zeta >= own.band.map(cuts), low=low, high=high)
    return own, forests.assign(fold=fold)


def jackknifed(values: pd.Series, digits: int) -> str:
    """The mean and error of a value that was found once without each fold."""
    if values.count() < FOLDS:
        return "too few events"
    return f"{values.mean():.{digits}f} ± {values.std(ddof=0) * np.sqrt(FOLDS - 1):.{digits}f}"


def resampled(events: pd.DataFrame) -> np.ndarray:
    """``[resampling, event]``: how often each event's shower is drawn. Row 0 is the sample."""
    shower, distinct = pd.factorize(events.shower)
    rng = np.random.default_rng(distinct.to_numpy())
    copies = rng.poisson(1, (1 + array.RESAMPLINGS, len(distinct)))
    copies[0] = 1
    return copies[:, shower]


def with_error(values: np.ndarray, digits: int) -> str:
    return f"{values[0]:.{digits}f} ± {values[1:].std():.{digits}f}"


def quality(events: pd.DataFrame) -> list[str]:
    """What zeta keeps, Q of the box cuts and of zeta, and the ratio of the two."""
    is_gamma = (events.true_particle == 0).to_numpy()
    showers = events.shower[events.passes & ~is_gamma].nunique()
    if showers < MIN_SHOWERS:
        return ["", "", str(showers), "too few protons", "", ""]
    weights = resampled(events) * array.weights(events)

    def shares(flags: pd.Series) -> list[np.ndarray]:
        return [weights @ (flags.to_numpy() & c) / (weights @ c) for c in (is_gamma, ~is_gamma)]

    by_box, by_zeta = shares(in_box(events)), shares(events.passes)
    box, zeta = (gammas / np.sqrt(protons) for gammas, protons in (by_box, by_zeta))
    kept = [with_error(by_zeta[0], 2), with_error(by_zeta[1], 3), str(showers)]
    return [*kept, *(with_error(values, 2) for values in (box, zeta, zeta / box))]


def show_quality(judged: pd.DataFrame) -> None:
    own = judged[judged.angle != UNTRAINED_ANGLE]
    rows = [
        [f"{low:g} to {high:g}", angle, angle, *quality(part)]
        for (low, high, angle), part in own.groupby(["low", "high", "angle"])
    ]
    common = judged[judged.energy_tev >= COMMON_FROM_TEV].groupby(["angle", "zenith_deg"])
    rows += [
        [f"above {COMMON_FROM_TEV}", angle, f"{lender:g}", *quality(part)]
        for (angle, lender), part in common
    ]
    headers = ["TeV", "zenith", "forests of", "gammas kept", "protons kept", "their showers"]
    show("Zeta against box cuts", [*headers, "Q of the box", "Q of zeta", "gain"], rows)


def show_forests(forests: pd.DataFrame) -> None:
    rows = [
        [
            f"{low:g} to {high:g}",
            angle,
            f"{part.gammas.mean():,.0f}, {part.protons.mean():,.0f}",
            jackknifed(part.tree_error, 3),
            jackknifed(part.equal_tree_error, 3),
            jackknifed(part.cut, 3),
        ]
        for (low, high, angle), part in forests.groupby(["low", "high", "angle"])
    ]
    errors = ["error of a tree", f"the same with {EQUAL_EVENTS} events"]
    show("The forests", ["TeV", "zenith", "trained on", *errors, "cut on zeta"], rows)
    rows = []
    for name, chosen in (
        (f"the band from {IMPORTANCE_FROM_TEV}", forests.low == IMPORTANCE_FROM_TEV),
        (f"mean of the bands above {COMMON_FROM_TEV}", forests.low >= COMMON_FROM_TEV),
    ):
        for angle, part in forests[chosen].groupby("angle"):
            shares = part.groupby("fold")[VARIABLES].mean()
            rows.append([name, angle, *(jackknifed(shares[v], 1) for v in VARIABLES)])
    show("Importance in percent", ["TeV", "zenith", *VARIABLES], rows)


def show_thresholds(events: pd.DataFrame) -> None:
    rows, trials = [], np.arange(-1.2, 0.5, 0.005)
    for angle, gammas in events[events.pack.isin(TEST_GAMMAS)].groupby("angle"):
        gammas = gammas.dropna(subset="energy_tev")
        copies, energy = resampled(gammas), gammas.true_energy_tev.to_numpy()
        kernel = np.exp(-0.5 * np.square((np.log10(energy)[:, None] - trials) / SMOOTHING))
        # The gammas were thrown at E^-2, and one more power turns dN/dlogE into dN/dE.
        rates = (copies * energy ** (2 - SOURCE_INDEX - 1)) @ kernel
        peak = 10 ** trials[rates.argmax(axis=1)]
        is_low = (gammas.energy_tev < COMMON_FROM_TEV).to_numpy()
        low_share = copies @ is_low / copies.sum(axis=1)
        rows.append([angle, with_error(peak, 3), with_error(low_share, 2)])
    headers = ["zenith", "threshold (TeV)", f"gammas below {COMMON_FROM_TEV} TeV"]
    show("Before any cut against protons", headers, rows)


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("data", type=Path, help="the folder of the public data sets")
    parser.add_argument("--jobs", type=int, default=sized(None, 1), help="how many cores to use")
    options = parser.parse_args()
    data, jobs = options.data.absolute(), options.jobs
    enter(options.folder)
    warnings.simplefilter("ignore", tmvapy.TmvapyWarning)
    prepare(data, jobs)
    events = all_events()
    results = [judge(fold, events, jobs) for fold in range(FOLDS)]
    judged, forests = (pd.concat(parts, ignore_index=True) for parts in zip(*results, strict=True))
    show_quality(judged)
    show_forests(forests)
    show_thresholds(events)


if __name__ == "__main__":
    main()
