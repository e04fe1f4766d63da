"""The preset full on geant4-array: against ctapipe, on dimmer and noisier images, and by engine."""

import runpy
import subprocess
import sys
import time
import warnings
from pathlib import Path

import numpy as np
import pandas as pd
from harness import FOREST_SIZE, IS_TINY, arguments, enter, show

import tmvapy

GAMMAS, PROTONS = ("gamma-diffuse-a", "gamma-diffuse-b"), "proton-a"
TEST_PACKS = ("gamma-point", "proton-b")
LIGHT, NOISE = 0.85, 1.4
EDGES_TEV = [0.15, 0.3, 0.6, 1.2, 2.5, 5, 10, 30]
#: The rows of each forest where the engines are compared.
ENGINE_ROWS = 6000
TINY_EVENTS = 1200


def first_events(pack: Path) -> Path:
    """A copy of the start of a pack."""
    stored = dict(np.load(pack))
    rows = np.searchsorted(stored["event"], TINY_EVENTS)
    count = stored["count"][:rows]
    lengths = dict.fromkeys(("event_id", "truth"), TINY_EVENTS)
    lengths |= dict.fromkeys(("event", "tel", "count"), rows)
    lengths |= {"large": (count == 255).sum(), "time": (count > 1).sum()}
    np.savez(pack.name, **{name: values[: lengths.get(name)] for name, values in stored.items()})
    return Path(pack.name)


def images(sample: Path, pack: str, is_degraded: bool = False) -> Path:
    """A pack as a DL1 file, which is made unless it exists."""
    path = Path(f"{pack}-degraded.h5" if is_degraded else f"{pack}.h5")
    if not path.exists():
        source = first_events(sample / f"{pack}.npz") if IS_TINY else sample / f"{pack}.npz"
        options = [f"--light={LIGHT}", f"--noise={NOISE}"] if is_degraded else []
        command = [sys.executable, "-B", sample / "make_dl1.py", "simulation", source, path]
        subprocess.run([*command, *options], check=True)
    return path


def results(model: str, path: Path, **options: object) -> pd.DataFrame:
    events = tmvapy.apply(model, path, engine="fast", **options)
    return events.rename(columns={"eventNumber": "event_id", "zeta": "score"}).set_index("event_id")


def scored(sample: Path, tests: list[pd.DataFrame]) -> tuple[pd.DataFrame, dict[str, float]]:
    """score.py's table, and its ratios to ctapipe's."""
    score = runpy.run_path(str(sample / "score.py"))
    peers = [score["read"](sample / f"peers/ctapipe-{pack}.csv.gz") for pack in TEST_PACKS]
    return score["compare"](*tests, *peers)


def show_by_energy(title: str, columns: dict[str, pd.Series]) -> None:
    table = pd.DataFrame(columns)
    rows = [
        [f"{band.left:g}-{band.right:g}", *(f"{value:.3f}" for value in row)]
        for band, row in table.iterrows()
    ]
    show(title, ["TeV", *table], rows)


def share(is_so: pd.Series, energy: pd.Series) -> pd.Series:
    return is_so.groupby(pd.cut(energy, EDGES_TEV), observed=False).mean()


def median_ratio(gammas: pd.DataFrame, by: str, index: float) -> pd.Series:
    """Of the estimated over the true energy, for a spectrum of this index. The packs have 2."""

    def median(part: pd.DataFrame) -> float:
        ratios, weights = (
            part.energy_tev / part.true_energy_tev,
            part.true_energy_tev ** (2 - index),
        )
        return np.quantile(ratios, 0.5, weights=weights, method="inverted_cdf")

    bands = pd.cut(gammas[by], EDGES_TEV).rename("band")
    return gammas.groupby(bands, observed=True).apply(median)


def show_calibration(gammas: pd.DataFrame, degraded: pd.DataFrame) -> None:
    gammas, degraded = (events.query("reconstructed == 1") for events in (gammas, degraded))
    miss = abs(gammas.energy_tev / gammas.true_energy_tev - 1)
    shares = {
        "within direction_error_deg": gammas.true_theta_deg < gammas.direction_error_deg,
        "within energy_error": miss < gammas.energy_error,
        "Is_Gamma": gammas.Is_Gamma == 1,
    }
    columns = {name: share(is_so, gammas.energy_tev) for name, is_so in shares.items()}
    columns["Is_Gamma, degraded"] = share(degraded.Is_Gamma == 1, degraded.energy_tev)
    show_by_energy("Shares of all reconstructed gammas, by estimated energy", columns)
    print(f"Is_Gamma: {gammas.Is_Gamma.mean():.3f}, degraded {degraded.Is_Gamma.mean():.3f}")
    for title, cut in {"all reconstructed": "n_images > 0", "gamma-like": "Is_Gamma == 1"}.items():
        columns = {
            f"index {index}, by {by}": median_ratio(gammas.query(cut), by, index)
            for by in ("true_energy_tev", "energy_tev")
            for index in (2, 3)
        }
        columns["index 2, degraded"] = median_ratio(degraded.query(cut), "true_energy_tev", 2)
        show_by_energy(f"Median of the estimated over the true energy, {title} gammas", columns)


def show_ratios(title: str, ratios: dict[str, dict[str, float]]) -> None:
    rows = [[name, *(f"{value:.3f}" for value in own.values())] for name, own in ratios.items()]
    show(title, ["", "68% angle", "energy error", "protons left"], rows)


def against_ctapipe(sample: Path) -> None:
    gammas, protons = [images(sample, pack) for pack in GAMMAS], images(sample, PROTONS)
    paths = [images(sample, pack) for pack in TEST_PACKS]
    start = time.process_time()
    tmvapy.train("full", gammas, protons, "full", engine="fast", overrides=FOREST_SIZE)
    trained = time.process_time()
    tests = [results("full", path) for path in paths]
    rate = sum(map(len, tests)) / (time.process_time() - trained)
    print(f"CPU time: {trained - start:.0f} s to train, and {rate:.0f} events/s to apply")

    table, ratios = scored(sample, tests)
    rows = [[band, *(f"{value:.4g}" for value in row)] for band, row in table.iterrows()]
    show("On the events that ctapipe reconstructs", ["", *table], rows)
    show_ratios("Over ctapipe's", {"full": ratios})
    degraded = images(sample, TEST_PACKS[0], is_degraded=True)
    show_calibration(tests[0], results("full", degraded, throughput=LIGHT))


def by_engine(sample: Path) -> None:
    gammas, protons, ratios = images(sample, GAMMAS[0]), images(sample, PROTONS), {}
    overrides = FOREST_SIZE | {"max_events": ENGINE_ROWS}
    for engine in ("fast", "tmva"):
        tmvapy.train("full", gammas, protons, engine, engine=engine, overrides=overrides)
        tests = [results(engine, images(sample, pack)) for pack in TEST_PACKS]
        ratios[engine] = scored(sample, tests)[1]
    show_ratios(f"Over ctapipe's, with {ENGINE_ROWS:,} rows per forest and class", ratios)


def main() -> None:
    parts = {"ctapipe": against_ctapipe, "engines": by_engine}
    parser = arguments(__doc__)
    parser.add_argument("data", type=Path, help="the public data sets")
    parser.add_argument("--only", choices=parts)
    options = parser.parse_args()
    sample = options.data.absolute() / "geant4-array"
    enter(options.folder)
    warnings.simplefilter("ignore")
    for name, part in parts.items():
        if options.only in (None, name):
            part(sample)


if __name__ == "__main__":
    main()
