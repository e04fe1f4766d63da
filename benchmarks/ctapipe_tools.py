"""Whole commands on the DL1 images of geant4-array, against ctapipe's tools on as many cores.

ctapipe processes each file once. On two cores it runs as two processes, and is credited with
half of their summed time, as if its files divided evenly.
"""

import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from importlib.resources import files
from pathlib import Path

import numpy as np
import tables
import yaml
from chain import GAMMAS, PROTONS, TEST_PACKS, images
from harness import FOREST_SIZE_OPTIONS, Run, arguments, enter, show, sized, timed

TRIGGERS = "/dl1/event/subarray/trigger"
EVENTS, WARM_UP_EVENTS = sized(10_000, 100), 700
REPEATS = sized(3, 1)
#: The forests with which geant4-array's results of ctapipe were made.
FOREST = {"n_estimators": sized(100, 3), "min_samples_leaf": 5, "max_features": 0.33}


def first_events(path: Path, count: int) -> Path:
    """A copy of a DL1 file that ends after ``count`` events. It is made unless it exists."""
    short = Path(f"{path.stem}-{count}.h5")
    if not short.exists():
        with tables.open_file(shutil.copy(path, "unfinished.h5"), "a") as file:
            kept = file.get_node(TRIGGERS).col("event_id")[:count]
            for table in file.walk_nodes(classname="Table"):
                if "event_id" in table.colnames:
                    table.truncate(np.isin(table.col("event_id"), kept).sum())
        Path("unfinished.h5").rename(short)
    return short


def count_events(*paths: Path) -> int:
    total = 0
    for path in paths:
        with tables.open_file(path) as file:
            total += file.get_node(TRIGGERS).nrows
    return total


def example(name: str) -> dict:
    """One of the configurations that come with ctapipe."""
    text = (files("ctapipe") / "resources" / f"{name}.yaml").read_text()
    return yaml.safe_load(text.replace("ExtraTrees", "RandomForest"))


def ctapipe(tool: str, output: str, config: dict, *options: object, cores: int) -> Run:
    Path(f"{output}.yaml").write_text(yaml.safe_dump(config))
    common = "-c", f"{output}.yaml", "-o", output, "--provenance-log", f"{output}.log"
    return timed(f"ctapipe-{tool}", *common, "--overwrite", *options, cores=cores)


def process(path: Path, *options: object) -> Run:
    """From images to their parameters and the Hillas reconstruction, on one core."""
    config = example("base_config") | example("ml_preprocessing_config")
    levels = {"picture_threshold_pe": 10.0, "boundary_threshold_pe": 5.0}
    config["ImageProcessor"]["TailcutsImageCleaner"].update(levels)
    return ctapipe("process", f"{path.stem}.dl2.h5", config, "-i", path, *options, cores=1)


def process_on_two_cores(*halves: list[Path]) -> Run:
    def on_core(core: int, paths: list[Path]) -> Run:
        os.sched_setaffinity(0, [core])  # of this thread alone
        return in_turn(*map(process, paths))

    cores = sorted(os.sched_getaffinity(0))
    with ThreadPoolExecutor(2) as pool:
        runs = list(pool.map(on_core, (cores[0], cores[-1]), halves))
    return Run(sum(run.seconds for run in runs) / 2, sum(run.megabytes for run in runs))


def train(tool: str, part: str, *inputs: str) -> Run:
    """Trains the ``part`` of a tool on two cores, without cross-validation."""
    config = example(f"train_{tool}")
    (settings,) = config.values()
    settings["CrossValidator"]["n_cross_validations"] = 0
    for key in settings[part]:
        if key.endswith("_config"):
            settings[part][key] = dict(FOREST)
    settings[part]["n_jobs"] = 2
    return ctapipe(f"train-{tool.replace('_', '-')}", f"{tool}.pkl", config, *inputs, cores=2)


def three_trainings() -> Run:
    """The two later ones need the first's energies. The time to add those is not counted."""
    energy = train("energy_regressor", "EnergyRegressor", "-i", f"{GAMMAS[0]}.dl2.h5")
    for pack, output in ((GAMMAS[1], "gammas.h5"), (PROTONS, "protons.h5")):
        options = "-i", f"{pack}.dl2.h5", "--reconstructor", "energy_regressor.pkl"
        ctapipe("apply-models", output, {}, *options, cores=2)
    classes = "--signal", "gammas.h5", "--background", "protons.h5"
    return in_turn(
        energy,
        train("particle_classifier", "ParticleClassifier", *classes),
        train("disp_reconstructor", "DispReconstructor", "-i", "gammas.h5"),
    )


def in_turn(*runs: Run) -> Run:
    return Run(sum(run.seconds for run in runs), max(run.megabytes for run in runs))


def tmvapy(*words: object, cores: int, repeats: int = 1) -> Run:
    """The run of median length."""
    runs = [timed("tmvapy", *words, "-j", cores, cores=cores) for _ in range(repeats)]
    return sorted(runs, key=lambda run: run.seconds)[repeats // 2]


def our_commands(gammas: list[Path], protons: Path, test: Path, repeats: int) -> list[Run]:
    """apply on one core, and train and convert on two."""
    shutil.rmtree("full", ignore_errors=True)
    classes = *(word for path in gammas for word in ("-s", path)), "-b", protons
    fast, inputs = ("--engine", "fast"), (*gammas, protons, test)
    training = tmvapy("train", "full", *classes, "-o", "full", *fast, *FOREST_SIZE_OPTIONS, cores=2)
    return [
        tmvapy("apply", "full", test, "-o", "applied.root", *fast, cores=1, repeats=repeats),
        training,
        tmvapy("convert", *inputs, "-o", "converted.root", cores=2, repeats=repeats),
    ]


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("data", type=Path, help="the public data sets")
    options = parser.parse_args()
    sample = options.data.absolute() / "geant4-array"
    enter(options.folder)
    gammas, protons = [images(sample, pack) for pack in GAMMAS], images(sample, PROTONS)
    test = first_events(images(sample, TEST_PACKS[1]), EVENTS)

    # Both compile on first use.
    few_gammas, few_protons = (first_events(path, WARM_UP_EVENTS) for path in (gammas[0], protons))
    our_commands([few_gammas], few_protons, first_events(test, 20), repeats=1)
    process(few_gammas, "--max-events", 20)

    ours = our_commands(gammas, protons, test, REPEATS)
    alone, packs = process(test), process_on_two_cores(gammas, [protons])
    trainings = three_trainings()
    peers = [
        alone,
        in_turn(packs, trainings),
        Run(packs.seconds + alone.seconds / 2, packs.megabytes),
    ]
    tasks = [
        ("`apply full`, over `ctapipe-process`", [test], 1),
        ("`train full`, over that and three trainings", [*gammas, protons], 2),
        ("`convert`, over `ctapipe-process`", [*gammas, protons, test], 2),
    ]
    rows = [
        [
            task,
            f"{count_events(*paths):,}",
            cores,
            *(f"{run.seconds:.1f} s, {run.megabytes:,.0f} MB" for run in (peer, own)),
            f"{peer.seconds / own.seconds:.1f}x",
        ]
        for (task, paths, cores), peer, own in zip(tasks, peers, ours, strict=True)
    ]
    show("With start-up", ["", "events", "cores", "ctapipe", "tmvapy", "ratio"], rows)
    print(f"\nctapipe's three trainings took {trainings.seconds:.0f} s of that.")


if __name__ == "__main__":
    main()
