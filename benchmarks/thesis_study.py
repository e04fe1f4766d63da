"""The study of S. Ohm's thesis over its full grid of bands, on tmvapy's own simulation."""

import warnings
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path

import matplotlib.pyplot as plt
import numpy as np
from harness import BLUE, COLOURS, FOREST_SIZE, ORANGE, arguments, enter, show, sized

import tmvapy
from tmvapy.mva.storage.forest_records import ForestRecord

#: Protons are thrown at E^-2 and weighted to E^-2.7, or the upper bands would stay empty.
ANALYSIS = {
    "preset": "thesis",
    "background_weight": "true_energy_tev^-0.7",
    "test_fraction": 0.3,
    "min_events": sized(1000, 20),
}
#: A Q from fewer surviving background events than this says little.
LEAST_SURVIVORS = 10


def prepare(events: int) -> tuple[str, str]:
    """One run per particle and zenith band. Existing runs are kept."""
    edges = tmvapy.load_analysis("thesis").axes[0].edges
    for seed, (particle, z) in enumerate(
        ((p, z) for p in ("gamma", "proton") for z in range(7)), 1
    ):
        if not (path := Path(f"{events}/{particle}{z}.root")).exists():
            options = {"zenith_deg": edges[z : z + 2], "spectral_index": -2, "seed": seed}
            tmvapy.simulate(path, particle=particle, events=events, **options)
    runs = f"{events}/gamma*.root", f"{events}/proton*.root"
    tmvapy.tables(*runs, "study.npz", fraction=0.2)
    for pattern, name in zip(runs, ("gamma.root", "proton.root"), strict=True):
        tmvapy.convert(pattern, name, tables="study.npz")
    return "gamma.root", "proton.root"


def grid_table(title: str, model: tmvapy.Model, cell: Callable[[ForestRecord], str]) -> None:
    zenith, energy = ([f"{a:g}-{b:g}" for a, b in pairwise(e)] for e in model.axes.values())
    cells = np.reshape(
        [cell(band) if band.performance else "" for band in model.manifest.bands], (7, 6)
    )
    show(
        title,
        ["zenith (°), TeV", *energy],
        [[label, *row] for label, row in zip(zenith, cells, strict=True)],
    )


def gains(model: tmvapy.Model, files: tuple[str, str]) -> dict[int, tuple[float, float]]:
    """Q of the zeta cut and of the standard box cuts, on each band's held-out events."""
    found = {}
    for planned in tmvapy.train(ANALYSIS, *files, dry_run=True).bands:
        if planned.index in model.bands:
            test, cut = (
                planned.samples[""][1],
                model.manifest.bands[planned.index].performance.cuts["std"],
            )
            in_box = (test.inputs[0] > -2) & (test.inputs[0] < 0.9) & (np.abs(test.inputs[1]) < 2)
            kept, let_in = (
                np.average(in_box[c], weights=test.weights[c])
                for c in (test.is_signal, ~test.is_signal)
            )
            if cut.background_efficiency * planned.counts.background_test >= LEAST_SURVIVORS:
                found[planned.index] = cut.q, kept / np.sqrt(let_in)
    return found


def draw(model: tmvapy.Model, path: Path) -> None:
    bands = model.manifest.bands
    figure, axes = plt.subplots(2, 2, figsize=(10, 7), layout="constrained")
    slices = (
        (bands[6:12], 1, "energy (TeV)", "zenith 15 to 25°"),
        (bands[2::6], 0, "zenith (deg)", "0.5 to 1 TeV"),
    )
    for ax, (chosen, axis, label, title) in zip(axes[0], slices, strict=True):
        chosen = [band for band in chosen if band.learner]
        x = [np.sqrt(np.prod(b.ranges[axis])) if axis else np.mean(b.ranges[axis]) for b in chosen]
        for variable, colour, marker in zip(model.variables, COLOURS[:6], "osv^DP", strict=True):
            shares = [100 * band.learner.importance[variable] for band in chosen]
            ax.plot(x, shares, marker=marker, color=colour, label=variable)
        ax.set(
            xlabel=label,
            ylabel="importance (%)",
            title=title,
            xscale="log" if axis else "linear",
            ylim=0,
        )
    axes[0, 0].legend(ncols=3, loc="lower center")
    trained = [band for band in bands[6:12] if band.performance]
    for ax, band in zip(axes[1], (trained[0], trained[-1]), strict=True):
        result = band.performance
        for name, key, colour in (
            ("gammas", "signal_zeta", BLUE),
            ("protons", "background_zeta", ORANGE),
        ):
            ax.stairs(
                getattr(result.test, key),
                result.zeta_edges,
                fill=True,
                alpha=0.4,
                color=colour,
                label=f"{name}, test",
            )
            ax.stairs(
                getattr(result.train, key),
                result.zeta_edges,
                color=colour,
                label=f"{name}, training",
            )
        ax.set(
            xlabel="ζ",
            ylabel="share per bin",
            title="zenith 15 to 25°, {:g} to {:g} TeV".format(*band.ranges[1]),
        )
    axes[1, 0].legend()
    figure.savefig(path, dpi=90)


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument(
        "--events",
        type=int,
        default=sized(60_000, 1000),
        help="triggered, per particle and zenith band",
    )
    parser.add_argument("--figures", type=Path, help="where to draw, if not in the folder")
    options = parser.parse_args()
    figures = (options.figures or options.folder).absolute()
    enter(options.folder)
    warnings.simplefilter("ignore", tmvapy.TmvapyWarning)
    files = prepare(options.events)
    model = tmvapy.train(ANALYSIS, *files, "study", overrides=FOREST_SIZE)

    grid_table(
        "Table 2.1: training events in thousands, signal/background",
        model,
        lambda b: f"{b.counts.signal_train / 1e3:.1f}/{b.counts.background_train / 1e3:.1f}",
    )
    grid_table(
        "Table 2.2: mean error of one tree on the training events",
        model,
        lambda b: f"{np.mean(b.performance.train.tree_errors):.3f}",
    )
    grid_table(
        "The forest's error on the test events",
        model,
        lambda b: f"{b.performance.test.forest_error:.3f}",
    )
    found = gains(model, files)
    grid_table(
        "Q of zeta std / Q of box std",
        model,
        lambda b: "{:.1f}/{:.1f}".format(*found[b.index]) if b.index in found else "?",
    )
    ratios = [zeta / box for zeta, box in found.values()]
    low, median, high = np.quantile(ratios, [0, 0.5, 1])
    print(f"\nGain over {len(ratios)} bands: {low:.2f} to {high:.2f}, median {median:.2f}")
    draw(model, figures / "thesis.png")


if __name__ == "__main__":
    main()
