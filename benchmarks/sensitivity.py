"""Differential sensitivity on geant4-array: box cuts, thesis, paris, full and ctapipe."""

import warnings
from pathlib import Path

import chain
import geant4_array as array
import numpy as np
import pandas as pd
import thesis_study
from cross_validated import EDGES_TEV, Analysis, Sensitivity, sensitivity, with_angles
from harness import FOREST_SIZE, arguments, enter, show

import tmvapy
from tmvapy.figures.style import line, logarithmic, sheet

PEER, OURS = "ctapipe", "full"


def as_share_of_gammas(model: tmvapy.Model, events: pd.DataFrame) -> pd.Series:
    """A score that means the same in every band: minus the share of held-out gammas above it."""
    result = model.apply(events, engine="fast")
    score = pd.Series(np.nan, events.index)
    for band, cell in model.manifest.cuts.items():
        rows = result.band == band
        score[rows] = -np.interp(result.zeta[rows], cell.curve[::-1], np.arange(100, 0, -1) / 100)
    return score


def from_converted_events() -> dict[str, Analysis]:
    test = [
        array.events(pack).rename(columns={"eventNumber": "event_id"}) for pack in array.TEST_PACKS
    ]
    thesis = thesis_study.trained("tmva", "tmva")
    changes = thesis_study.SHARED | FOREST_SIZE
    paris = tmvapy.train("paris", *array.training_events(), "paris", overrides=changes)

    def in_box(events: pd.DataFrame) -> pd.Series:
        return -events.MRSW.where((events.MRSW > -2) & (events.MRSL.abs() < 2))

    boxed = [events.assign(score=in_box(events)) for events in test]
    by_thesis, by_paris = (
        [events.assign(score=as_share_of_gammas(model, events)) for events in test]
        for model in (thesis, paris)
    )
    by_paris = [events.assign(energy_tev=events.oak_energy_tev) for events in by_paris]
    return {
        "box cuts": [with_angles(*boxed)],
        "thesis": [with_angles(*by_thesis)],
        "paris": [with_angles(*by_paris), with_angles(*by_paris, prefix="model_")],
    }


def from_the_chain(sample: Path) -> Analysis:
    results = [Path(f"full-{pack}.parquet") for pack in chain.TEST_PACKS]
    if not Path("full/chain.json").exists():
        gammas = [chain.images(sample, pack) for pack in chain.GAMMAS]
        protons = chain.images(sample, chain.PROTONS)
        tmvapy.train("full", gammas, protons, "full", engine="fast", overrides=FOREST_SIZE)
    for pack, path in zip(chain.TEST_PACKS, results, strict=True):
        if not path.exists() or path.stat().st_mtime < Path("full/chain.json").stat().st_mtime:
            chain.results("full", chain.images(sample, pack)).reset_index().to_parquet(path)
    return [with_angles(*map(pd.read_parquet, results))]


def from_the_peer(sample: Path) -> Analysis:
    results = [pd.read_csv(sample / f"peers/ctapipe-{pack}.csv.gz") for pack in array.TEST_PACKS]
    return [with_angles(*results), with_angles(*results, prefix="disp_")]


def show_curve(name: str, curve: Sensitivity) -> None:
    rows = [
        [
            f"{EDGES_TEV[index]:g} to {EDGES_TEV[index + 1]:g}",
            f"{curve.theta_deg[index]:.3f}",
            f"{curve.gammas[0, index]:.0f}",
            f"{curve.background[0, index]:.3g}",
            f"{curve.protons[index]:.1f}",
            f"{1e12 * curve.flux[0, index]:.2f} ± {1e12 * curve.flux[1:, index].std():.2f}"
            if curve.is_measured[index]
            else "too few protons",
        ]
        for index in range(len(EDGES_TEV) - 1)
    ]
    headers = ["TeV", "theta", "gammas of the Crab", "background", "simulated protons"]
    show(f"{name}, in 50 h", [*headers, "least flux, 1e-12 erg/(cm² s)"], rows)


def show_ratios(curves: dict[str, Sensitivity]) -> None:
    """Over the peer's flux, in the bins where both are measured and limited by background."""
    peer, rows = curves[PEER], []
    for name, curve in curves.items():
        counts = curve.is_limited_by_background & peer.is_limited_by_background
        if name != PEER:
            ratios = curve.flux / peer.flux
            mean = np.exp(np.log(ratios[:, counts]).mean(axis=1))
            cells = [
                with_error(ratio) if ok else "" for ratio, ok in zip(ratios.T, counts, strict=True)
            ]
            rows.append([name, *cells, with_error(mean)])
    headers = ["from TeV", *(f"{edge:g}" for edge in EDGES_TEV[:-1]), "geometric mean"]
    show(f"The least flux over {PEER}'s", headers, rows)


def with_error(values: np.ndarray) -> str:
    """The value of the sample itself, and the scatter of its resamplings."""
    return f"{values[0]:.2f} ± {values[1:].std():.2f}"


def draw(curves: dict[str, Sensitivity], path: Path) -> None:
    figure, (ax,) = sheet(1, size=(6.4, 4.4))
    centres = np.sqrt(EDGES_TEV[:-1] * EDGES_TEV[1:])
    for index, (name, curve) in enumerate(curves.items()):
        flux = np.where(curve.is_measured, curve.flux[0], np.nan)
        errors = abs(np.quantile(curve.flux[1:], [0.16, 0.84], axis=0) - flux)
        ax.errorbar(centres * 1.02 ** (index - 2), flux, errors, label=name, **line(index))
    ax.set(xlabel="reconstructed energy (TeV)", ylabel="least E² dN/dE in 50 h (erg / cm² s)")
    ax.set_yscale("log")
    logarithmic(ax, "x")
    ax.legend()
    figure.savefig(path, dpi=100)


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("data", type=Path, help="the folder of the public data sets")
    parser.add_argument("--figures", type=Path, help="where to draw, if not in the folder")
    options = parser.parse_args()
    data, figures = options.data.absolute(), (options.figures or options.folder).absolute()
    enter(options.folder)
    warnings.simplefilter("ignore")
    array.prepare(data)
    sample = data / "geant4-array"
    analyses = from_converted_events() | {OURS: from_the_chain(sample), PEER: from_the_peer(sample)}
    curves = {name: sensitivity(analysis) for name, analysis in analyses.items()}
    for name, curve in curves.items():
        show_curve(name, curve)
    show_ratios(curves)
    draw(curves, figures / "sensitivity.png")


if __name__ == "__main__":
    main()
