"""Differential sensitivity on the simulation: box cuts, the thesis, Paris-MVA and the fast engine."""

import warnings
from pathlib import Path

from harness import FOREST_SIZE, arguments, enter, show, sized

import tmvapy
from tmvapy.figures.style import sheet

#: Triggered events. Protons are thrown at E^-2 so that all energies have some, and then weighted.
SAMPLES = {"gamma": sized(100_000, 6000), "proton": sized(300_000, 6000)}
#: With one seed, all models hold out the same half of the showers.
SHARED = {
    "background_weight": "true_energy_tev^-0.62",
    "test_fraction": 0.5,
    "report_correlation": 1,
    **FOREST_SIZE,
    **sized({}, {"axes": [], "gamma_efficiency": 0.8}),
}
BOX = "MRSW > -2 && MRSW < 0.9 && abs(MRSL) < 2"
MODELS = {
    "thesis": ("thesis", "tmva"),
    "Paris-MVA": ("paris", "tmva"),
    "fast engine": ("thesis", "fast"),
}


def prepare() -> None:
    for seed, (particle, events) in enumerate(SAMPLES.items(), 11):
        if not Path(path := f"{particle}.images.root").exists():
            tmvapy.simulate(path, particle=particle, events=events, spectral_index=-2, seed=seed)
    if not Path("tables.npz").exists():
        tmvapy.tables("gamma.images.root", "proton.images.root", "tables.npz", fraction=0.15)
    for particle in SAMPLES:
        if not Path(path := f"{particle}.root").exists():
            tmvapy.convert(f"{particle}.images.root", path, tables="tables.npz", model_fit=True)


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--figures", type=Path, help="where to draw, if not in the folder")
    options = parser.parse_args()
    figures = (options.figures or options.folder).absolute()
    enter(options.folder)
    warnings.simplefilter("ignore")
    prepare()
    files = {"signal": "gamma.root", "background": "proton.root"}
    responses = {"box cuts": tmvapy.irf(None, selection=BOX, ring_deg=1, **files)}
    for name, (preset, engine) in MODELS.items():
        model = tmvapy.train(
            preset, **files, output=f"{preset}.{engine}", engine=engine, overrides=SHARED
        )
        responses[name] = tmvapy.irf(model, ring_deg=1)

    figure, panels = sheet(2, size=(5.2, 4))
    for optimised, ax in enumerate(panels):
        tmvapy.figures.sensitivity(responses, bool(optimised), ax)
        ax.set_title(
            ("with each analysis' own cut", "with the best cut in each bin")[optimised], size=10
        )
    figure.savefig(figures / "sensitivity.png", dpi=90)
    for column in ("flux", "optimised_flux"):
        tables = [
            r.sensitivity.round({"low_tev": 2}).set_index("low_tev")[column]
            for r in responses.values()
        ]
        rows = [
            [low, *(f"{1e12 * t.get(low, float('nan')):.2f}" for t in tables)]
            for low in tables[0].index
        ]
        show(f"{column}, in 1e-12 erg/(cm² s)", ["from TeV", *responses], rows)


if __name__ == "__main__":
    main()
