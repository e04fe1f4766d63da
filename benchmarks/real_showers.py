"""Reconstruction on real CORSIKA simulations, and our own simulation beside them."""

import warnings
from pathlib import Path

import awkward as ak
import h5py
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import uproot
from astropy import units as u
from ctapipe.image import ImageProcessor
from ctapipe.reco import ShowerProcessor
from harness import BLUE, HERE, ORANGE, arguments, enter, show, sized
from sklearn.metrics import roc_auc_score
from traitlets.config import Config

import tmvapy
from tmvapy.io.ctapipe.files import calibrator, open_source
from tmvapy.showers.frames import direction, separation_deg

MAPPINGS = HERE.parent / "docs/mappings"
#: Wider than the thesis' cuts, as CTA's cameras are.
CUTS = {"min_size_pe": 50, "max_distance_deg": 3.5}


def read(path: str) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The events, and the images with their event's columns."""
    with uproot.open(path) as file:
        table = file["events"].arrays()
    scalars = [name for name in table.fields if not name.startswith("image_")]
    return ak.to_dataframe(table[scalars]), ak.to_dataframe(table)


def scaled(
    name: str, files: list, fraction: float, **options: object
) -> tuple[pd.DataFrame, pd.DataFrame]:
    tmvapy.tables(*files, f"{name}.npz", fraction=fraction, **CUTS, **options)
    tmvapy.convert(files, f"{name}.root", tables=f"{name}.npz", **options)
    return read(f"{name}.root")


def half_width(values: pd.Series) -> float:
    return np.ptp(values.quantile([0.1587, 0.8413])) / 2


def summary(events: pd.DataFrame) -> dict[str, str]:
    held_out = events.query("~filled_tables and MRSW.notna()")
    gammas, protons = held_out.query("true_particle == 0"), held_out.query("true_particle > 0")
    error = gammas.energy_tev / gammas.true_energy_tev - 1
    depth = gammas.Xmax - gammas.true_xmax_g_cm2
    core = np.hypot(gammas.core_x_m - gammas.true_core_x_m, gammas.core_y_m - gammas.true_core_y_m)
    return {
        "held-out gammas, protons": f"{len(gammas)}, {len(protons)}",
        "MRSW of gammas: mean, width": f"{gammas.MRSW.mean():+.2f}, {gammas.MRSW.std():.2f}",
        "MRSW of protons: median": f"{protons.MRSW.median():+.2f}",
        "AUC of MRSW alone": f"{roc_auc_score(held_out.true_particle == 0, -held_out.MRSW):.3f}",
        "angular resolution, 68%": f"{gammas.true_theta_deg.quantile(0.68):.2f}°",
        "core resolution, 68%": f"{core.quantile(0.68):.0f} m",
        "Xmax: bias, resolution": f"{depth.median():+.0f}, {half_width(depth):.0f} g/cm²",
        "energy bias, resolution": f"{error.median():+.0%}, {half_width(error):.0%}",
    }


def draw(samples: dict[str, tuple[pd.DataFrame, pd.DataFrame]], path: Path) -> None:
    """Medians, with the middle half as a band, of the gammas' images in the medium telescopes."""
    figure, axes = plt.subplots(2, 4, figsize=(13, 6), layout="constrained")
    against = (
        ("true_energy_tev", np.geomspace(0.03, 30, 7), "true energy (TeV)"),
        ("image_impact_m", np.linspace(0, 420, 8), "impact distance (m)"),
    )
    quantities = {
        "image_width_deg": "width (deg)",
        "image_length_deg": "length (deg)",
        "image_size_pe": "size (p.e.)",
    }
    for (name, (events, images)), colour in zip(samples.items(), (BLUE, ORANGE), strict=True):
        images = images.query("true_particle == 0 and image_telescope > 4 and n_images >= 2")
        for row, (column, edges, label) in zip(axes, against, strict=True):
            groups = images.groupby(pd.cut(images[column], edges), observed=True)
            for ax, (quantity, title) in zip(row, quantities.items(), strict=False):
                x, (low, median, high) = (
                    groups[column].median(),
                    (groups[quantity].quantile(q) for q in (0.25, 0.5, 0.75)),
                )
                ax.plot(x, median, "o-", color=colour, label=name)
                ax.fill_between(x, low, high, color=colour, alpha=0.2, linewidth=0)
                ax.set(xlabel=label, ylabel=title, xscale="log" if "energy" in column else "linear")
                ax.set_yscale("log" if "size" in quantity else "linear")
        held_out = events.query("~filled_tables and MRSW.notna()")
        for ax, particle, title in zip(axes[:, 3], (0, 101), ("gammas", "protons"), strict=True):
            values = held_out.MRSW[held_out.true_particle == particle].clip(-3, 11.9)
            ax.hist(
                values,
                np.arange(-3, 12.1, 0.75),
                density=True,
                histtype="step",
                color=colour,
                linewidth=1.5,
            )
            ax.set(xlabel=f"MRSW of {title}", ylabel="density")
    axes[0, 0].legend()
    figure.savefig(path, dpi=90)


def north(data: Path, figures: Path) -> None:
    files = [data / f"cta-north-hillas/cta_{name}.dl1.h5" for name in ("gammas_diffuse", "protons")]
    samples = {"CORSIKA": scaled("real", files, 0.6, mapping=MAPPINGS / "cta-north.toml")}
    # As the real sample was thrown, but without the outer cores and directions that hardly trigger.
    like = {
        "array": "cta",
        "spectral_index": -2,
        "view_cone_deg": 7,
        "offset_deg": 0,
        "radius_m": 1200,
        "events": sized(8000, 1000),
    }
    tmvapy.simulate("g.root", energy_tev=(0.008, 330), **like)
    tmvapy.simulate("p.root", particle="proton", energy_tev=(0.016, 600), seed=2, **like)
    samples["tmvapy simulate"] = scaled("ours", ["g.root", "p.root"], 0.6)
    table = pd.DataFrame({name: summary(events) for name, (events, _) in samples.items()})
    show("CTA North, diffuse", ["", *table], table.reset_index().to_numpy().tolist())
    draw(samples, figures / "simulation.png")


def compared(name: str, ours: pd.DataFrame, theirs: pd.DataFrame) -> list[object]:
    """On the events that ctapipe reconstructs. One that we do not counts as infinitely far off."""
    both = ours.merge(theirs.dropna(), on=["runNumber", "eventNumber"])
    truth = direction(both.true_alt_deg, both.true_az_deg)
    errors = separation_deg(direction(both.alt, both.az), truth), both.true_theta_deg.fillna(180)
    their, our = (np.quantile(error, 0.68) for error in errors)
    return [name, len(both), f"{their:.3f}°", f"{our:.3f}°", f"{our / their:.2f}"]


def with_ctapipe(path: Path) -> pd.DataFrame:
    rows = []
    with open_source(path) as source:
        cleaning = Config({"TailcutsImageCleaner": {"min_picture_neighbors": 0}})
        kinds = ImageProcessor, ShowerProcessor
        steps = [calibrator(source), *(kind(source.subarray, config=cleaning) for kind in kinds)]
        for event in source:
            # The H.E.S.S. telescopes point a hair beyond the zenith, which astropy refuses.
            array = event.monitoring.pointing
            array.array_altitude = min(array.array_altitude, 90 * u.deg)
            for telescope in event.monitoring.tel.values():
                if telescope.pointing.altitude > 90 * u.deg:
                    telescope.pointing.altitude = 90 * u.deg
            for step in steps:
                step(event)
            found = event.dl2.stereo.geometry["HillasReconstructor"]
            rows.append(
                [
                    event.index.obs_id,
                    event.index.event_id,
                    *(a.to_value("deg") for a in (found.alt, found.az)),
                ]
            )
    return pd.DataFrame(rows, columns=["runNumber", "eventNumber", "alt", "az"])


def directions(data: Path) -> None:
    rows = []
    for path in sorted(data.glob("cta-south-hillas/*.hdf5")):
        tmvapy.convert(
            path,
            "south.root",
            mapping=MAPPINGS / "cta-south.toml",
            min_size_pe=0,
            max_distance_deg=9,
        )
        with h5py.File(path) as file:
            names = {
                "runNumber": "run_id",
                "eventNumber": "array_event_id",
                "alt": "alt",
                "az": "az",
            }
            theirs = pd.DataFrame(
                {ours: file[f"array_events/{name}"][:] for ours, name in names.items()}
            )
        rows.append(compared(f"CTA South, {path.stem}", read("south.root")[0], theirs))

    # Both clean at 10 and 5 p.e. in the same way, and take images of more than 50 p.e.
    results: dict[str, list] = {"CTA": [], "H.E.S.S.": []}
    for path in sorted(data.glob("simtel/*.sim*.*")):
        is_hess = "HESS" in path.name
        tmvapy.convert(path, "raw.root", min_size_pe=50, max_distance_deg=9)
        theirs = with_ctapipe(path)
        results["H.E.S.S." if is_hess else "CTA"].append((read("raw.root")[0], theirs))
    for name, pairs in results.items():
        rows.append(compared(f"sim_telarray, {name}", *map(pd.concat, zip(*pairs, strict=True))))
    show(
        "68% containment of the direction", ["sample", "events", "ctapipe", "tmvapy", "ratio"], rows
    )


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("data", type=Path, help="the public data sets")
    parser.add_argument("--figures", type=Path, help="where to draw, if not in the folder")
    options = parser.parse_args()
    data, figures = options.data.absolute(), (options.figures or options.folder).absolute()
    enter(options.folder)
    warnings.simplefilter("ignore")
    north(data, figures)
    directions(data)


if __name__ == "__main__":
    main()
