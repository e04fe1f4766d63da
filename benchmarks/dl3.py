"""From runs of geant4-array to a spectrum: what gammapy finds in the output of dl3."""

import re
import warnings
from dataclasses import dataclass
from pathlib import Path

import dl3_fits
import numpy as np
from astropy import units as u
from astropy.coordinates import SkyCoord
from conditions import costs, make_dl1
from harness import FOREST_SIZE, arguments, enter, show, sized

import tmvapy
from tmvapy.io.times import offline

CRAB = 2.83e-11
#: Off-source regions need some ten events each before a significance can be normal.
LOOSE_CUT = 0.97


@dataclass(frozen=True)
class Case:
    seed: int
    crabs: float
    index: float
    start: str
    light: float = 1
    is_corrected: bool = True


CASES = [
    Case(1, 1, 2.62, "2020-06-01T22:00:00"),
    Case(2, 5, 2.2, "2012-02-10T01:00:00"),
    Case(3, 2, 3.0, "2024-10-28T23:50:00"),
    Case(4, 3, 2.62, "2020-06-01T22:00:00", light=0.85),
    Case(4, 3, 2.62, "2020-06-01T22:00:00", light=0.85, is_corrected=False),
]


def trained_chain(packs: Path) -> Path:
    if not Path("chain").exists():
        gammas = sized(["gamma-diffuse-a", "gamma-diffuse-b"], ["gamma-diffuse-a"])
        for name in (*gammas, "proton-a"):
            make_dl1(packs, "simulation", packs / f"{name}.npz", f"{name}.h5")
        signal = [f"{name}.h5" for name in gammas]
        tmvapy.train("full", signal, "proton-a.h5", "chain", engine="fast", overrides=FOREST_SIZE)
    return Path("chain")


def observed(packs: Path, case: Case) -> tuple[Path, SkyCoord]:
    """The run's file, and where its source is."""
    run, said = Path(f"run{case.seed}.h5"), Path(f"run{case.seed}.txt")
    if not said.exists():
        options = {"flux": case.crabs * CRAB} | {
            name: getattr(case, name) for name in ("seed", "index", "start", "light")
        }
        files = packs / "gamma-point.npz", packs / "proton-b.npz", run
        words = [f"--{name}={value}" for name, value in options.items()]
        said.write_text(make_dl1(packs, "observation", *files, *words))
    ra, dec = re.findall(r"RA (\S+), Dec (\S+),", said.read_text())[0]
    return run, SkyCoord(float(ra), float(dec), unit="deg")


def cells(fitted: dl3_fits.Fitted, case: Case) -> list[str]:
    ratio, error = np.divide(fitted.flux, case.crabs * CRAB)
    return [
        f"{ratio:.2f} ± {error:.2f}",
        f"{fitted.index[0] - case.index:+.2f} ± {fitted.index[1]:.2f}",
    ]


def spectra(chain: Path, packs: Path, jobs: int | None) -> None:
    rows: list[list[object]] = []
    for case in sized(CASES, CASES[:1]):
        run, source = observed(packs, case)
        throughput = case.light if case.light != 1 and case.is_corrected else None
        folder = f"dl3-{case.seed}-{throughput or 1}"
        tmvapy.dl3(chain, run, folder, throughput=throughput, point_like=True, jobs=jobs)
        point_like = dl3_fits.reflected_regions(folder, source, point_like=True)
        tmvapy.dl3(chain, run, folder, throughput=throughput, jobs=jobs)
        reflected = dl3_fits.reflected_regions(folder, source)
        cube = dl3_fits.cube(folder, source.directional_offset_by(1 * u.rad, 0.04 * u.deg))
        name = f"{case.crabs} Crab, {case.index}, {case.start[:4]}"
        if case.light != 1:
            name += f", light {case.light}, {'corrected' if throughput else 'uncorrected'}"
        fits = [cell for fitted in (reflected, point_like, cube) for cell in cells(fitted, case)]
        rows.append([name, *fits, f"{cube.position.separation(source).deg:.4f}°"])
    methods = ("reflected", "point-like", "3D")
    headers = [text for method in methods for text in (f"{method}: flux", "index")]
    show(
        "Fitted over true flux at 1 TeV, and fitted less true index",
        ["run", *headers, "position"],
        rows,
    )


def off_source(chain: Path, packs: Path, jobs: int | None) -> None:
    run, source = observed(packs, CASES[0])
    tmvapy.dl3(chain, run, "dl3-loose", cut=LOOSE_CUT, jobs=jobs)
    methods = {
        "reflected regions": dl3_fits.reflected_significances("dl3-loose", source),
        "the background model": dl3_fits.residual_significances("dl3-loose", source),
    }
    rows: list[list[object]] = [
        [name, len(found), f"{found.mean():+.2f}", f"{found.std():.2f}", f"{abs(found).max():.1f}"]
        for name, found in methods.items()
    ]
    show("Off-source significances", ["against", "regions", "mean", "width", "largest"], rows)


if __name__ == "__main__":
    parser = arguments(__doc__)
    parser.add_argument("data", type=Path, help="the folder of the public data sets")
    parser.add_argument("--jobs", type=int)
    options = parser.parse_args()
    packs = options.data.absolute() / "geant4-array"
    enter(options.folder)
    warnings.simplefilter("ignore", tmvapy.TmvapyWarning)
    chain = trained_chain(packs)
    with offline():
        spectra(chain, packs, options.jobs)
        off_source(chain, packs, options.jobs)
    costs(chain, packs)
