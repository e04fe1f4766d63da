"""Paris-MVA: the speed of the fit, real images, Oak's energy, and the separation."""

import time
import warnings
from collections.abc import Callable
from pathlib import Path

import numpy as np
import pandas as pd
import uproot
from harness import FOREST_SIZE, arguments, enter, show, sized, timed
from iminuit import Minuit
from model_reference import log_likelihood
from real_fits import real_fits

import tmvapy
from tmvapy.io.images.files import open_inputs
from tmvapy.reconstruction.measuring import ImageCuts, measure
from tmvapy.reconstruction.paris import seen_in
from tmvapy.showers import fitting, model3d

#: Triggered events. Protons are thrown at E^-2 and weighted to E^-2.7, as in the thesis' study.
SAMPLES = dict.fromkeys(("gamma", "proton"), sized(100_000, 4000))
SHARED = {
    "background_weight": "true_energy_tev^-0.7",
    "gamma_efficiency": 0.7,
    "report_correlation": 1,
}
ENERGY_EDGES = (0.1, 0.3, 0.7, 1.4, 3, 10, 100)


def prepare() -> None:
    for seed, (particle, events) in enumerate(SAMPLES.items(), 1):
        if not Path(f"{particle}.images.root").exists():
            tmvapy.simulate(
                f"{particle}.images.root",
                particle=particle,
                events=events,
                spectral_index=-2,
                seed=seed,
            )
    tmvapy.tables("gamma.images.root", "proton.images.root", "tables.npz", fraction=0.25)


def speed(compared: int) -> None:
    """Both start from the same point, within the same bounds, on the same pixels."""
    measured = measure(next(open_inputs("gamma.images.root", None)[0].batches()), ImageCuts())
    seen = seen_in(measured, ImageCuts())
    start, (first, pixels) = (
        model3d.starting_point(seen, measured.images, measured.stereo),
        model3d.pixel_table(seen),
    )
    (four,) = np.nonzero(np.bincount(measured.event, minlength=len(start)) == 4)
    tables, start, eta = (
        [pixels[first[e] : first[e + 1]] for e in four],
        start[four],
        seen.eta[four],
    )

    def ours(count: int) -> tuple[np.ndarray, float]:
        edges = np.cumsum([0, *map(len, tables[:count])])
        given = (
            start[:count],
            *fitting.bounds(start[:count]),
            eta[:count],
            edges,
            np.concatenate(tables[:count]),
        )
        began = time.perf_counter()
        return fitting.maximise(*given), (time.perf_counter() - began) / count

    def cost(event: int) -> Callable[[np.ndarray], float]:
        return lambda parameters: -log_likelihood(parameters, tables[event], eta[event])

    ours(1)  # compiles
    (found, seconds), (_, on_all) = ours(compared), ours(len(four))
    began, gains = time.perf_counter(), []
    for e, (low, high) in enumerate(zip(*fitting.bounds(start[:compared]), strict=True)):
        minuit = Minuit(
            cost(e),
            fitting.first_guess(start[e], low, high, tables[e], eta[e]),
        )
        minuit.errordef, minuit.strategy, minuit.limits = 0.5, 0, list(zip(low, high, strict=True))
        minuit.errors = [1e-3, 1e-3, 5, 5, 0.05, 0.1, 0.1, 0.1]
        gains.append(minuit.migrad().fval + log_likelihood(found[e, :8], tables[e], eta[e]))
    theirs = (time.perf_counter() - began) / compared
    print(
        f"\nFour telescopes: numpy and iminuit {1e3 * theirs:.0f} ms per event, "
        f"tmvapy {1e3 * seconds:.2f} ms, {theirs / seconds:.0f}x"
    )
    print(f"ln L, ours minus theirs: {np.sort(gains).round(2).tolist()}")
    print(f"All {len(four)} such events: {1 / on_all:.0f} per second on one core")
    for particle, events in SAMPLES.items():
        options = ("--tables", "tables.npz", "--model-fit", "-o", f"{particle}.root")
        run = timed("tmvapy", "convert", f"{particle}.images.root", *options, cores=2)
        print(
            f"convert --model-fit, {events:,} {particle}s, 2 cores: "
            f"{run.seconds:.1f} s, {run.megabytes:.0f} MB"
        )


def real(data: Path) -> None:
    rows = []
    for name, events in real_fits(data).items():
        for is_gamma, part in events.groupby(events.true_particle == 0):
            good = part[part.model_converged]
            rows.append(
                [
                    f"{name}, {'gammas' if is_gamma else 'protons'}",
                    f"{len(good)} of {len(part)}",
                    f"{good.hillas_deg.median():.2f}°, {good.model_deg.median():.2f}°",
                    f"{good.hillas_m.median():.0f} m, {good.model_m.median():.0f} m",
                    f"{good.reduced_width.median():.2f}",
                ]
            )
    show(
        "Medians",
        ["sample", "converged", "direction: Hillas, model", "core: Hillas, model", "reduced width"],
        rows,
    )


def held_out(particle: str) -> pd.DataFrame:
    tree = uproot.open(f"{particle}.root:events")
    events = tree.arrays(
        [name for name in tree.keys(recursive=False) if not name.startswith("image_")], library="pd"
    )
    return events.query("~filled_tables and n_images >= 2")


def energy(gammas: pd.DataFrame) -> None:
    rows = []
    for interval, part in gammas.groupby(
        pd.cut(gammas.true_energy_tev, ENERGY_EDGES), observed=True
    ):
        errors = (
            part[name] / part.true_energy_tev - 1 for name in ("oak_energy_tev", "energy_tev")
        )
        cells = (
            f"{e.median():+.1%}, {np.ptp(e.quantile([0.1587, 0.8413])) / 2:.1%}" for e in errors
        )
        rows.append([f"{interval.left:g} to {interval.right:g}", *cells])
    show("Bias and resolution of the energy", ["TeV", "Oak", "lookup tables"], rows)


def separation(gammas: pd.DataFrame, protons: pd.DataFrame) -> None:
    """Each model scores each half of the events after training on the other half."""
    eight, axes = tmvapy.load_analysis("paris").variables, ("ln_Nphot", "n_images")
    analyses = {
        "thesis": {"preset": "thesis"},
        "paris without Ω, ΔQ, R_E": {"preset": "paris", "variables": eight[:5]},
        "paris": {"preset": "paris"},
        "combined": {"preset": "combined"},
        "one forest without Ω, ΔQ, R_E": {
            "preset": "paris",
            "axes": [],
            "variables": [*eight[:5], *axes],
        },
        "one forest": {"preset": "paris", "axes": [], "variables": [*eight, *axes]},
    }
    events = pd.concat([gammas, protons], ignore_index=True)
    half, is_gamma = events.shower_key % 2, events.true_particle == 0
    kept, scored = {}, np.ones(len(events), bool)
    for number, (name, analysis) in enumerate(analyses.items()):
        kept[name] = np.zeros(len(events), bool)
        for side in (0, 1):
            train = (events[(half != side) & (is_gamma == wanted)] for wanted in (True, False))
            model = tmvapy.train(
                SHARED | analysis | {"test_fraction": 0.3},
                *train,
                f"model{number}{side}",
                engine="fast",
                overrides=FOREST_SIZE | sized({}, {"axes": []}),
            )
            result = model.apply(events[half == side], engine="fast")
            kept[name][half == side] = result.Is_Gamma
            scored[half == side] &= result.zeta.notna().to_numpy()
    weights, rows = events.true_energy_tev**-0.7, []
    for name, flags in kept.items():
        signal = flags[scored & is_gamma].mean()
        background = np.average(flags[scored & ~is_gamma], weights=weights[scored & ~is_gamma])
        left = weights[flags & scored & ~is_gamma]
        error = background * np.sqrt((left**2).sum()) / left.sum()
        rows.append(
            [
                name,
                f"{signal:.3f}",
                f"{background:.4f} ± {error:.4f}",
                f"{signal / np.sqrt(background):.2f}",
            ]
        )
    title = f"On the {(scored & is_gamma).sum():,} gammas and {(scored & ~is_gamma).sum():,} protons scored"
    show(title, ["analysis", "gammas kept", "protons kept", "Q"], rows)


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("data", type=Path, help="the folder of the public data sets")
    options = parser.parse_args()
    data = options.data.absolute()
    enter(options.folder)
    warnings.simplefilter("ignore")
    prepare()
    speed(compared=sized(20, 1))
    real(data)
    gammas, protons = map(held_out, SAMPLES)
    print(
        f"\nConverged: {gammas.model_converged.mean():.1%} of gammas, "
        f"{protons.model_converged.mean():.1%} of protons"
    )
    energy(gammas)
    separation(gammas, protons)


if __name__ == "__main__":
    main()
