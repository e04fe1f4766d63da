"""The study of S. Ohm's thesis on geant4-array: zeta against box cuts, and what each variable adds."""

import warnings
from pathlib import Path

import geant4_array as array
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from harness import BLUE, COLOURS, FOREST_SIZE, ORANGE, arguments, enter, show, sized

import tmvapy

SHARED = array.WEIGHTED | {"min_events": sized(100, 20)}
#: The share of the gammas that the cut `std` keeps.
STANDARD_SHARE = 0.84
TRUE_ENERGY_EDGES_TEV = (0.15, 0.3, 1, 3, 30)


def trained(name: str, engine: str, **changes: object) -> tmvapy.Model:
    analysis = {"preset": "thesis"} | SHARED | changes
    gammas, protons = array.training_events()
    return tmvapy.train(
        analysis, gammas, protons, f"thesis-{name}", engine=engine, overrides=FOREST_SIZE
    )


def in_box(events: pd.DataFrame) -> pd.Series:
    return events.MRSW.between(-2, 0.9) & (events.MRSL.abs() < 2)


def against_box_cuts(model: tmvapy.Model, test: pd.DataFrame) -> None:
    """Q per band, with the cuts that the model itself has set."""
    result, weights = model.apply(test, engine="fast"), array.weights(test)
    is_gamma, rows = test.true_particle == 0, []

    def shares(flags: pd.Series, chosen: pd.Series) -> list[float]:
        classes = chosen & is_gamma, chosen & ~is_gamma
        return [np.average(flags[c], weights=weights[c]) for c in classes]

    def compared(chosen: pd.Series) -> list[str]:
        both = shares(in_box(test), chosen), shares(result.Is_Gamma, chosen)
        box, zeta = (gammas / np.sqrt(protons) for gammas, protons in both)
        survivors = (result.Is_Gamma & chosen & ~is_gamma).sum()
        kept = [f"{gammas:.2f}, {protons:.3f}" for gammas, protons in both]
        return [*kept, str(survivors), f"{box:.1f}, {zeta:.1f}", f"{zeta / box:.2f}"]

    for band in model.manifest.bands:
        if band.performance:
            rows.append(
                [
                    "{:g} to {:g}".format(*band.ranges[1]),
                    f"{band.counts.signal_train:,}, {band.counts.background_train:,}",
                    f"{np.mean(band.performance.train.tree_errors):.2f}",
                    *compared(result.band == band.index),
                ]
            )
    rows.append(["all", "", "", *compared(result.zeta.notna())])
    headers = ["TeV", "trained on", "error of a tree", "box keeps", "zeta keeps", "protons left"]
    show("Gammas, protons", [*headers, "Q: box, zeta", "gain"], rows)


def by_variables(model: tmvapy.Model, test: pd.DataFrame) -> None:
    """Each analysis keeps the same share of the test gammas in each band."""
    six = model.variables
    models = {
        "MRSW and MRSL": trained("two", "fast", variables=six[:2]),
        "with MRSWO and MRSLO": trained("four", "fast", variables=six[:4]),
        "with Xmax": trained("five", "fast", variables=six[:5]),
        "with dE_E: all six": trained("six", "fast"),
        "all six, tmva, thesis": model,
        "all six, tmva, tuned": trained("tuned", "tmva", preset="tuned"),
    }
    test = test[model.apply(test, engine="fast").zeta.notna()].reset_index(drop=True)
    band = model.apply(test, engine="fast").band
    scores = {"a cut on MRSW": -test.MRSW}
    scores |= {name: one.apply(test, engine="fast").zeta for name, one in models.items()}
    kept = {name: array.passes(test, s, band, STANDARD_SHARE) for name, s in scores.items()}
    rows = array.rejection_rows(test, kept, "a cut on MRSW", test.energy_tev >= 0.3)
    headers = ["variables", "protons kept", "ratio", "ratio above 0.3 TeV"]
    show(f"At {STANDARD_SHARE:.0%} of the gammas", headers, rows)


def depth_against_truth(gammas: pd.DataFrame) -> None:
    rows = []
    by_energy = pd.cut(gammas.true_energy_tev, TRUE_ENERGY_EDGES_TEV)
    for interval, part in gammas.groupby(by_energy, observed=True):
        errors = array.bias_and_spread(part.Xmax - part.true_xmax_g_cm2, ".0f")
        in_tails = (part.Xmax < 100) | (part.Xmax > 700)
        rows.append([f"{interval.left:g} to {interval.right:g}", errors, f"{in_tails.mean():.1%}"])
    show("Xmax in g/cm²", ["TeV", "bias, resolution", "outside of 100 to 700"], rows)


def draw(model: tmvapy.Model, path: Path) -> None:
    bands = [band for band in model.manifest.bands if band.performance]
    figure, axes = plt.subplots(1, 3, figsize=(12, 3.8), layout="constrained")
    energies = [np.sqrt(np.prod(band.ranges[1])) for band in bands]
    for variable, colour, marker in zip(model.variables, COLOURS[:6], "osv^DP", strict=True):
        shares = [100 * band.learner.importance[variable] for band in bands]
        axes[0].plot(energies, shares, marker=marker, color=colour, label=variable)
    axes[0].set(xlabel="energy (TeV)", ylabel="importance (%)", xscale="log", ylim=0)
    axes[0].legend(ncols=3, loc="lower center", fontsize="small")
    for ax, band in zip(axes[1:], (bands[0], bands[len(bands) // 2]), strict=True):
        result = band.performance
        for name, key, colour in (
            ("gammas", "signal_zeta", BLUE),
            ("protons", "background_zeta", ORANGE),
        ):
            held_out, training = getattr(result.test, key), getattr(result.train, key)
            edges = result.zeta_edges
            ax.stairs(held_out, edges, fill=True, alpha=0.4, color=colour, label=f"{name}, test")
            ax.stairs(training, edges, color=colour, label=f"{name}, training")
        ax.set(xlabel="ζ", ylabel="share per bin", title="{:g} to {:g} TeV".format(*band.ranges[1]))
    axes[2].legend(fontsize="small", loc="upper center")
    figure.savefig(path, dpi=90)


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("data", type=Path, help="the folder of the public data sets")
    parser.add_argument("--figures", type=Path, help="where to draw, if not in the folder")
    options = parser.parse_args()
    data, figures = options.data.absolute(), (options.figures or options.folder).absolute()
    enter(options.folder)
    warnings.simplefilter("ignore", tmvapy.TmvapyWarning)
    array.prepare(data)
    model, test = trained("tmva", "tmva"), array.events(*array.TEST_PACKS)
    against_box_cuts(model, test)
    by_variables(model, test)
    depth_against_truth(array.events(*array.TRAINING_GAMMAS))
    draw(model, figures / "thesis.png")


if __name__ == "__main__":
    main()
