"""What a command costs before its first event, and for each further file."""

import shutil
import statistics
import sys
from pathlib import Path

import toy_grid
from harness import FOREST_SIZE_OPTIONS, arguments, enter, show, sized, timed

REPEATS = sized(15, 1)
FILES = sized(2000, 3)
FAST = ("--engine", "fast")
WEIGHTS = Path(__file__).absolute().parents[1] / "weights"


def prepare() -> None:
    """A hundred events, as images, converted, and as the variables of a model with 36 bands."""
    if Path("showers.root").exists():
        return
    signal = toy_grid.write("signal.root", 30 * toy_grid.SIGNAL, 0, seed=1)
    background = toy_grid.write("background.root", 0, 30 * toy_grid.BACKGROUND, seed=2)
    training = ("-s", signal, "-b", background, "-o", "model", *FOREST_SIZE_OPTIONS)
    timed("tmvapy", "train", "thesis", *training, *FAST, cores=2)
    toy_grid.write("events.root", 100 * toy_grid.SIGNAL / toy_grid.SIGNAL.sum(), 0, seed=3)
    timed("tmvapy", "simulate", "-n", 100, "-o", "images.root", cores=2)
    tables = ("--tables", WEIGHTS / "tables.npz")
    timed("tmvapy", "convert", "images.root", *tables, "-o", "showers.root", cores=2)


def few_events() -> None:
    model, output = WEIGHTS / "model", ("-o", "out.root", "--overwrite")
    function = f"import tmvapy; tmvapy.apply('{model}', 'showers.root', 'out.root', engine='fast')"
    commands = {
        'python -c "import uproot, numba"': (sys.executable, "-c", "import uproot, numba"),
        "--help": ("tmvapy", "--help"),
        "info": ("tmvapy", "info", model),
        "apply, 6 bands": ("tmvapy", "apply", model, "showers.root", *output, *FAST),
        "the same from Python": (sys.executable, "-c", function),
        "apply, 36 bands": ("tmvapy", "apply", "model", "events.root", *output, *FAST),
        "convert": ("tmvapy", "convert", "images.root", *output),
        "apply a chain": ("tmvapy", "apply", WEIGHTS / "chain", "images.root", *output, *FAST),
    }
    seconds: dict[str, list[float]] = {name: [] for name in commands}
    for _ in range(REPEATS):  # in turns, so that a slow minute meets all alike
        for name, command in commands.items():
            seconds[name].append(timed(*command, cores=1).seconds)
    medians = {name: statistics.median(values) for name, values in seconds.items()}
    imports = next(iter(medians.values()))
    rows = [[name, f"{own:.2f} s", f"{own / imports:.2f}"] for name, own in medians.items()]
    show("On 100 events and one core", ["command", "median time", "over the imports"], rows)


def many_files() -> None:
    rows = []
    models = {"36 bands": ("model", "events.root"), "a chain": (WEIGHTS / "chain", "images.root")}
    for name, (model, source) in models.items():
        for folder in ("inputs", "outputs"):
            shutil.rmtree(folder, ignore_errors=True)
            Path(folder).mkdir()
        for number in range(FILES):
            shutil.copy(source, f"inputs/{number}.root")
        command = ("tmvapy", "apply", model, "inputs/*.root", "-o", "outputs", *FAST)
        runs = [timed(*command, cores=2) for _ in range(2)]
        rows.append([name, *(f"{run.seconds:.1f} s, {run.megabytes:.0f} MB" for run in runs)])
    show(f"{FILES:,} files into one folder, on two cores", ["model", "first", "second"], rows)


def main() -> None:
    enter(arguments(__doc__).parse_args().folder)
    prepare()
    few_events()
    many_files()


if __name__ == "__main__":
    main()
