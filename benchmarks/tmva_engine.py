"""The default engine on one core and on two, against the usual sequential C++ macros."""

import shutil
from argparse import ArgumentParser
from pathlib import Path

import numpy as np
import toy_grid
import uproot
from harness import FOREST_SIZE_OPTIONS, Run, arguments, compiled_macro, enter, show, sized, timed

#: Zenith 0-15 degrees and above 0.5 TeV, with the event counts of the thesis.
BANDS = [2, 3, 4, 5]
#: The thesis gives its counts in thousands.
PER_COUNT = sized(1000, 30)
TRAIN = ("tmvapy", "train", "thesis", *FOREST_SIZE_OPTIONS)
PARTS = ["applying", "training"]
#: The macros always have one core.
CORES = {1: "one core", 2: "tmvapy on two cores"}


def subset() -> tuple[str, str]:
    chosen = np.isin(np.arange(42), BANDS).reshape(7, 6)
    return (
        toy_grid.write("subset_signal.root", PER_COUNT * toy_grid.SIGNAL * chosen, 0, seed=1),
        toy_grid.write(
            "subset_background.root", 0, PER_COUNT * toy_grid.BACKGROUND * chosen, seed=2
        ),
    )


def factory_macro() -> Run:
    signal, background = subset()
    macro, bands = compiled_macro("factory_loop.C"), " ".join(map(str, BANDS))
    return timed("root", "-l", "-b", "-q", f'{macro}("{signal}","{background}","{bands}")', cores=1)


def grid_model() -> str:
    """36 forests of the thesis' size, which does not depend on the number of training events."""
    if not Path("grid/manifest.json").exists():
        signal = toy_grid.write("grid_signal.root", 100 * toy_grid.SIGNAL, 0, seed=3)
        background = toy_grid.write("grid_background.root", 0, 100 * toy_grid.BACKGROUND, seed=4)
        timed(*TRAIN, "-s", signal, "-b", background, "-o", "grid", cores=2)
    return "grid"


def mixed_events(size: int) -> str:
    scale = size / (toy_grid.SIGNAL.sum() + toy_grid.BACKGROUND.sum())
    return toy_grid.write(f"{size}.root", scale * toy_grid.SIGNAL, scale * toy_grid.BACKGROUND, 5)


def reader_macro(events: str) -> Run:
    call = f'{compiled_macro("reader_loop.C")}("{grid_model()}","{events}","macro.root")'
    return timed("root", "-l", "-b", "-q", call, cores=1)


def applied(events: str, *options: str, cores: int) -> Run:
    """Times ``tmvapy apply``, and checks it against what the macro last wrote."""
    run = timed("tmvapy", "apply", grid_model(), events, "-o", "ours.root", *options, cores=cores)
    ours, theirs = (
        uproot.open(f)["Classification/zeta"].array() for f in ("ours.root", "macro.root")
    )
    np.testing.assert_array_equal(ours.to_numpy(), theirs.to_numpy())
    return run


def row(work: str, macro: Run, ours: Run) -> list[object]:
    ratio = macro.seconds / ours.seconds
    return [
        work,
        f"{macro.seconds:.1f} s",
        f"{ours.seconds:.1f} s",
        f"{ratio:.1f}x",
        f"{ours.megabytes:.0f} MB",
    ]


HEADERS = ["work", "C++ macro", "tmvapy", "ratio", "tmvapy's memory"]


def chosen_parts(parser: ArgumentParser) -> list[str]:
    """Enters the folder that the command line names, and returns the parts that it asks for."""
    parser.add_argument("--only", choices=PARTS, help="run just this part")
    options = parser.parse_args()
    enter(options.folder)
    return [options.only] if options.only else PARTS


def forget_forests() -> None:
    """Empties the cache, so that the model is as new as one from elsewhere."""
    shutil.rmtree("cache", ignore_errors=True)


def applying() -> list[list[object]]:
    small, large = sized((10_000, 200_000), (1000, 2000))
    forget_forests()
    timed("tmvapy", "info", f"{grid_model()}/band000_BDT.weights.xml", cores=1)  # numba compiles
    rows = []
    for size, states in (
        (small, ("first use of the model", "model cached")),
        (large, ("model cached",)),
    ):
        events = mixed_events(size)
        macro = reader_macro(events)
        for state in states:
            for cores in (1, 2):
                if state != "model cached":
                    forget_forests()
                work = f"apply {size:,} events, {state}, {CORES[cores]}"
                rows.append(row(work, macro, applied(events, cores=cores)))
    return rows


def training() -> list[object]:
    signal, background = subset()
    shutil.rmtree("subset", ignore_errors=True)
    ours = timed(*TRAIN, "-s", signal, "-b", background, "-o", "subset", cores=2)
    return row(f"train 4 bands, 385,000 events, {CORES[2]}", factory_macro(), ours)


def main() -> None:
    parts = chosen_parts(arguments(__doc__))
    if "applying" in parts:
        show("The tmva engine with 36 bands", HEADERS, applying())
    if "training" in parts:
        show("The tmva engine", HEADERS, [training()])
    fastest = min(timed("tmvapy", "--help", cores=2).seconds for _ in range(5))
    print(f"\ntmvapy --help: {fastest:.2f} s")


if __name__ == "__main__":
    main()
