"""Paris-MVA: the speed of the fit, real images, Oak's energy, and the separation."""

import tempfile
import time
import warnings
from collections.abc import Callable
from pathlib import Path

import geant4_array as array
import numpy as np
import pandas as pd
import uproot
from harness import FOREST_SIZE, arguments, enter, show, sized
from iminuit import Minuit
from model_reference import log_likelihood
from real_fits import real_fits

import tmvapy
from tmvapy.io.images.files import open_inputs
from tmvapy.reconstruction.measuring import ImageCuts, measure
from tmvapy.reconstruction.paris import seen_in
from tmvapy.showers import fitting, model3d
from tmvapy.showers.frames import direction
from tmvapy.showers.oak import Oak
from tmvapy.showers.stereo import impact_distance, weighted_mean

ENERGY_EDGES_TEV = (0.15, 0.3, 1, 3, 30)
GAMMA_SHARE = 0.7
#: The scores of this many forests, which hold out different showers, are averaged.
TRAININGS = sized(5, 1)


def speed(compared: int) -> None:
    """Both start from the same point, within the same bounds, on the same pixels."""
    if not Path("speed.images.root").exists():
        tmvapy.simulate("speed.images.root", events=sized(5000, 500), spectral_index=-2)
    measured = measure(next(open_inputs("speed.images.root", None)[0].batches()), ImageCuts())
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


def with_images(pack: str) -> tuple[pd.DataFrame, pd.DataFrame]:
    """All events of a pack, and the images of those in the field, with three impact distances."""
    with uproot.open(f"{pack}.root:events") as tree:
        names = [name for name in tree.keys(recursive=False) if not name.startswith("image_")]
        events = tree.arrays(names, library="pd")
        ragged = tree.arrays(["image_size_pe", "image_impact_m", "image_telescope"], library="np")
    images = pd.DataFrame({name: np.concatenate(values) for name, values in ragged.items()})
    images["event"] = np.repeat(events.index, events.n_images)
    images = images.join(events, on="event").query(array.IN_FIELD)
    layout = next(open_inputs(array.images(pack), None)[0].batches()).layout
    places = layout.positions_m[pd.Index(layout.ids).get_indexer(images.image_telescope)]
    for by in ("true", "model"):
        core = images[[f"{by}_core_x_m", f"{by}_core_y_m"]].assign(z=0).to_numpy()
        axis = direction(images[f"{by}_alt_deg"].to_numpy(), images[f"{by}_az_deg"].to_numpy())
        images[f"{by}_impact_m"] = impact_distance(places - core, axis)
    return events, images


def oak_energy(
    filling: pd.DataFrame, images: pd.DataFrame, impact: str, depth: str, count: int
) -> np.ndarray:
    """Per event, Oak's energy with these columns as impact and depth, in filling and in reading."""

    def places(table: pd.DataFrame) -> list[np.ndarray]:
        cos_zenith = np.cos(np.radians(table.zenith_deg))
        return [column.to_numpy(float) for column in (table[impact], table[depth], cos_zenith)]

    filling = filling.dropna(subset=[impact, depth])
    known = filling[["image_size_pe", "true_energy_tev"]].to_numpy(float).T
    size = images.image_size_pe.to_numpy(float)
    per_image = Oak.fill(*known, *places(filling)).energy(size, *places(images))
    return weighted_mean(per_image, size, images.event.to_numpy(), count)


def energy() -> None:
    """The product's two energies, and Oak's with other knowledge of the shower's geometry."""
    _, filling = with_images(array.TRAINING_GAMMAS[0])
    events, images = with_images(array.TEST_PACKS[0])
    energies = {name: events[name] for name in ("energy_tev", "oak_energy_tev")}
    for name, columns in {
        "Oak, as reconstructed": ("image_impact_m", "Xmax"),
        "Oak, true depth": ("image_impact_m", "true_xmax_g_cm2"),
        "Oak, true impact": ("true_impact_m", "Xmax"),
        "Oak, both of the 3D-Model": ("model_impact_m", "model_Xmax"),
    }.items():
        energies[name] = oak_energy(filling, images, *columns, len(events))
    by_energy = pd.cut(events.query(array.IN_FIELD).true_energy_tev, ENERGY_EDGES_TEV)
    rows = []
    for name, values in energies.items():
        errors = (values / events.true_energy_tev - 1).groupby(by_energy, observed=False)
        rows.append([name, *errors.agg(array.bias_and_spread, ".0%")])
    headers = [f"{one.left:g} to {one.right:g}" for one in by_energy.cat.categories]
    show("Bias and resolution of the energy", ["TeV", *headers], rows)


def separation() -> None:
    """One forest for each set of variables, with the preset's axes as further inputs."""
    eight, combined = (list(tmvapy.load_analysis(n).variables) for n in ("paris", "combined"))
    five, axes = eight[:5], ["ln_Nphot", "n_images"]
    size_ratio = ["log10(model_size_ratio)"]
    sets = {
        "without Ω, ΔQ and R_E": five,
        "all eight": eight,
        "model_size_ratio in place of the three": five + size_ratio,
        "combined, without model_size_ratio": [v for v in combined if v not in size_ratio],
        "combined": combined,
    }
    training, test = array.training_events(), array.events(*array.TEST_PACKS)
    for name, part in test.groupby(np.where(test.true_particle == 0, "gammas", "protons")):
        print(
            f"{len(part):,} {name}: the fit fails for {1 - part.model_converged.mean():.1%}, "
            f"and Ω is missing for {part.Omega_deg.isna().mean():.1%}"
        )
    test = test[test.model_converged].reset_index(drop=True)

    def zeta(analysis: dict[str, object], seed: int) -> pd.Series:
        analysis = array.WEIGHTED | analysis | {"seed": seed}
        with tempfile.TemporaryDirectory() as folder:
            model = tmvapy.train(analysis, *training, folder, engine="fast", overrides=FOREST_SIZE)
            return model.apply(test, engine="fast").zeta

    analyses = {name: {"variables": variables + axes} for name, variables in sets.items()}
    edges = test.ln_Nphot[test.true_particle == 0].quantile(np.arange(1, 9) / 9)
    band, kept = pd.Series(np.digitize(test.ln_Nphot, edges)), {}
    for name, analysis in analyses.items():
        score = sum(zeta(analysis, seed) for seed in range(TRAININGS))
        kept[name] = array.passes(test, score, band, GAMMA_SHARE)
    rows = array.rejection_rows(test, kept, next(iter(sets)), band >= 3)
    headers = ["variables", "protons kept", "ratio", "ratio without the three faintest bins"]
    show(f"At {GAMMA_SHARE:.0%} of the gammas", headers, rows)


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("data", type=Path, help="the folder of the public data sets")
    options = parser.parse_args()
    data = options.data.absolute()
    enter(options.folder)
    warnings.simplefilter("ignore")
    speed(compared=sized(20, 1))
    real(data)
    array.prepare(data)
    energy()
    separation()


if __name__ == "__main__":
    main()
