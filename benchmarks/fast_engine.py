"""The fast engine against the usual C++ macros, each on one core."""

import shutil

import numpy as np
import pandas as pd
import toy_grid
from harness import Run, arguments, show, sized, timed
from tmva_engine import (
    BANDS,
    HEADERS,
    PER_COUNT,
    TRAIN,
    applied,
    chosen_parts,
    factory_macro,
    forget_forests,
    grid_model,
    mixed_events,
    reader_macro,
    row,
)

import tmvapy

FAST = ("--engine", "fast", "--jobs", "1")


def applying() -> list[list[object]]:
    small, medium, large = map(mixed_events, sized((10_000, 100_000, 10**7), (1000, 2000, 3000)))
    at_small = reader_macro(small)
    forget_forests()
    applied(small, *FAST, cores=1)  # numba compiles once per installation
    forget_forests()
    rows = [
        row(f"apply 10,000 events, {state}", at_small, applied(small, *FAST, cores=1))
        for state in ("first use of the model", "model cached")
    ]
    at_medium = reader_macro(medium)
    rows.append(row("apply 100,000 events", at_medium, applied(medium, *FAST, cores=1)))
    # The macro would need an hour, so its time follows from the two sizes above.
    at_large = Run(at_small.seconds + (at_medium.seconds - at_small.seconds) * 111, 0)
    ours = timed("tmvapy", "apply", grid_model(), large, "-o", "ours.root", *FAST, cores=1)
    return [*rows, row("apply 10,000,000 events (macro extrapolated)", at_large, ours)]


def training() -> list[object]:
    signal = toy_grid.write("signal.root", PER_COUNT * toy_grid.SIGNAL, 0, seed=6)
    background = toy_grid.write("background.root", 0, PER_COUNT * toy_grid.BACKGROUND, seed=7)
    shutil.rmtree("fast", ignore_errors=True)
    ours = timed(*TRAIN, "-s", signal, "-b", background, "-o", "fast", *FAST, cores=1)
    counts = (toy_grid.SIGNAL + toy_grid.BACKGROUND).ravel()
    macro = Run(factory_macro().seconds * counts.sum() / counts[BANDS].sum(), 0)
    return row(
        f"train 36 bands, {PER_COUNT * counts.sum():,} events (macro extrapolated)", macro, ours
    )


def quality() -> list[list[object]]:
    """Q at 84% of the gammas, on a million new events per band."""
    rows, rng = [], np.random.default_rng(8)
    for band in BANDS:
        hadron = rng.random(sized(1_000_000, 5000)) < 2 / 3
        events, cells = pd.DataFrame(toy_grid.events(rng, np.full(len(hadron), band), hadron)), []
        for path in (f"dataset/weights/band{band}_BDT", f"fast/band{band:03d}_BDT"):
            zeta = tmvapy.apply(f"{path}.weights.xml", events, engine="fast").zeta
            passing = (zeta[hadron] >= np.quantile(zeta[~hadron], 0.16)).mean()
            cells.append(f"{0.84 / np.sqrt(passing):.2f}")
        rows.append([band, *cells])
    return rows


def main() -> None:
    parts = chosen_parts(arguments(__doc__))
    if "applying" in parts:
        show("The fast engine with 36 bands", HEADERS, applying())
    if "training" in parts:
        show("The fast engine", HEADERS, [training()])
        show("Q", ["band", "C++ macro", "fast engine"], quality())


if __name__ == "__main__":
    main()
