"""The showers of geant4-array as converted events, and the protons that a score leaves."""

import subprocess
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import uproot
from harness import IS_TINY, sized

import tmvapy

TRAINING_GAMMAS = ("gamma-diffuse-a", "gamma-diffuse-b")
TRAINING_PROTONS = "proton-a"
TEST_PACKS = ("gamma-point", "proton-b")
PACKS = (*TRAINING_GAMMAS, TRAINING_PROTONS, *TEST_PACKS)
#: Events count only this near to the pointing, where sources are.
IN_FIELD = "n_images >= 2 and x_deg**2 + y_deg**2 < 2**2"
#: Protons are thrown at E^-2 and weighted to E^-2.7.
WEIGHTED = {"background_weight": "true_energy_tev^-0.7"}
RESAMPLINGS = sized(200, 5)


def images(pack: str) -> Path:
    return Path(f"{pack}.images.root" if IS_TINY else f"{pack}.h5")


def write_images(data: Path, pack: str, **stand_in: float) -> None:
    """Unless they exist. A tiny run takes the built-in simulation, with the options ``stand_in``."""
    if images(pack).exists():
        return
    if IS_TINY:
        particle = pack.partition("-")[0]
        tmvapy.simulate(images(pack), particle=particle, spectral_index=-2, **stand_in)
    else:
        folder = data / "geant4-array"
        script, source = folder / "make_dl1.py", folder / f"{pack}.npz"
        command = [sys.executable, "-B", script, "simulation", source, images(pack)]
        subprocess.run(command, check=True)


def prepare(data: Path) -> None:
    """Writes the images, the tables and PACK.root, unless they exist."""
    for seed, pack in enumerate(PACKS, 1):
        write_images(data, pack, events=3000, seed=seed)
    if not Path("tables.npz").exists():
        gammas, protons = [images(pack) for pack in TRAINING_GAMMAS], images(TRAINING_PROTONS)
        tmvapy.tables(gammas, protons, "tables.npz", fraction=0.25, min_size_pe=50)
    for pack in PACKS:
        if not Path(f"{pack}.root").exists():
            tmvapy.convert(images(pack), f"{pack}.root", tables="tables.npz", model_fit=True)


def events(*packs: str) -> pd.DataFrame:
    """The stereo events in the field, without the showers that filled the tables."""
    parts = []
    for pack in packs:
        with uproot.open(f"{pack}.root:events") as tree:
            names = [name for name in tree.keys(recursive=False) if not name.startswith("image_")]
            parts.append(tree.arrays(names, library="pd"))
    return pd.concat(parts).query(f"~filled_tables and {IN_FIELD}").reset_index(drop=True)


def training_events() -> tuple[pd.DataFrame, pd.DataFrame]:
    return events(*TRAINING_GAMMAS), events(TRAINING_PROTONS)


def weights(test: pd.DataFrame) -> np.ndarray:
    return np.where(test.true_particle == 0, 1, test.true_energy_tev**-0.7)


def passes(test: pd.DataFrame, score: pd.Series, band: pd.Series, share: float) -> np.ndarray:
    """Which events pass the cut that keeps ``share`` of their band's gammas. No score is the worst."""
    score = score.fillna(-np.inf)
    of_gammas = score[test.true_particle == 0].groupby(band, observed=True)
    cuts = of_gammas.quantile(1 - share, interpolation="lower")
    return (score > band.map(cuts).astype(float)).to_numpy()


def rejection_rows(
    test: pd.DataFrame, kept: dict[str, np.ndarray], base: str, is_bright: pd.Series
) -> list[list[object]]:
    """Per analysis: the protons that it keeps, that over ``base``'s, and the same for bright ones.

    The errors are from resampling the showers. They leave out the scatter between trainings.
    """
    is_proton = (test.true_particle != 0).to_numpy()
    shower, distinct = pd.factorize(test.shower_key[is_proton])
    # The first row is the sample itself.
    copies = np.random.default_rng(1).poisson(1, (1 + RESAMPLINGS, len(distinct)))
    copies[0] = 1
    resampled = copies[:, shower] * weights(test)[is_proton]

    def share(flags: np.ndarray) -> np.ndarray:
        return resampled @ flags[is_proton] / resampled.sum(axis=1)

    def with_error(values: np.ndarray, digits: int) -> str:
        return f"{values[0]:.{digits}f} ± {values[1:].std():.{digits}f}"

    bright = is_bright.to_numpy()
    return [
        [
            name,
            with_error(share(flags), 3),
            with_error(share(flags) / share(kept[base]), 2),
            with_error(share(flags & bright) / share(kept[base] & bright), 2),
        ]
        for name, flags in kept.items()
    ]


def bias_and_spread(errors: pd.Series, form: str) -> str:
    """The median, and half the range from 16% to 84%."""
    low, median, high = errors.quantile([0.1587, 0.5, 0.8413])
    return f"{median:+{form}}, {(high - low) / 2:{form}}"
