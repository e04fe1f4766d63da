"""Eventdisplay-ML, and the mscw files on which it is compared with tmvapy."""

import math
import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd
import uproot
from harness import Run, arguments, enter, show, timed

PEER = "eventdisplay-ml==3.2.0"
CORES = 2
ENERGY_EDGES_TEV = (0.15, 0.3, 1, 3, 30)
#: What --tiny changes in a preset. Without the peer, tmvapy is then compared with the baseline.
TINY = ("--set", "fast.max_trees=10", "--set", "fast.options.learning_rate=0.3")
TRAIN = "train"
APPLY_TO_ALL = "apply to the test files, tmvapy in one command"
APPLY_TO_EACH = "apply to the test files, both in one command for each"
APPLY_TO_LARGE = "apply to one large file"


@dataclass(frozen=True)
class Comparison:
    """The command line of a comparison."""

    files: Path
    tiny: bool
    #: Those of the large file, at least.
    events: int

    def file(self, name: str) -> Path:
        return self.files / f"{name}.mscw.root"

    def file_list(self, name: str) -> str:
        """Writes the list of one file that Eventdisplay-ML trains on."""
        Path(f"{name}.txt").write_text(f"{self.file(name)}\n")
        return f"{name}.txt"

    def large_file(self, tests: list[str]) -> Path:
        """The test files, merged over and over until they are as long as an observed run."""
        files = [self.file(name) for name in tests]
        repeats = math.ceil(self.events / sum(map(_count_events, files)))
        path = Path(f"{'+'.join(tests)}-{repeats}x.mscw.root")
        if not path.exists():
            command = ["hadd", "-fk", "merging.root", *files * repeats]
            subprocess.run(command, check=True, capture_output=True)
            Path("merging.root").rename(path)
        return path

    def ours(self, preset: str, training: list[object], tests: list[str]) -> dict[str, Run]:
        """Trains a preset, and applies it. The results go to ours/."""

        def run(*command: object) -> Run:
            return timed("tmvapy", *command, "--engine", "fast", cores=CORES)

        model, files = f"ours/{preset}", [self.file(name) for name in tests]
        runs = {TRAIN: run("train", preset, *training, "-o", model, *(TINY if self.tiny else ()))}
        runs[APPLY_TO_ALL] = run("apply", model, *files, "-o", "ours")
        runs[APPLY_TO_EACH] = total([run("apply", model, f, "-o", "ours/each") for f in files])
        large = self.large_file(tests)
        print(f"the large file has {_count_events(large):,} events")
        runs[APPLY_TO_LARGE] = run("apply", model, large, "-o", "ours")
        return runs

    def apply_theirs(self, task: str, tests: list[str]) -> dict[str, Run]:
        """Applies the model theirs/TASK, which takes one file at a time. The results go to theirs/."""

        def run(path: Path) -> Run:
            output = f"theirs/{task}-{path.name}"
            return run_peer("apply", task, "--input_file", path, "--output_file", output)

        each = total([run(self.file(name)) for name in tests])
        large = run(self.large_file(tests))
        return {APPLY_TO_ALL: each, APPLY_TO_EACH: each, APPLY_TO_LARGE: large}

    @property
    def resamplings(self) -> int:
        return 5 if self.tiny else 200


def start(description: str) -> Comparison:
    """Reads the command line, and enters the working folder."""
    parser = arguments(description)
    parser.add_argument("data", type=Path, help="the public data sets")
    parser.add_argument("--tiny", action="store_true", help="few trees, and no Eventdisplay-ML")
    parser.add_argument("--events", type=int, default=500_000, help="of the large file")
    given = parser.parse_args()
    files = given.data.absolute() / "eventdisplay-written/vts"
    enter(given.folder)
    return Comparison(files, given.tiny, 1 if given.tiny else given.events)


def run_peer(verb: str, task: str, *options: object) -> Run:
    """Runs one of its commands on the model theirs/TASK, from an environment of its own."""
    path = f"peer/bin/eventdisplay-ml-{verb}-xgb-{task}"
    if not Path(path).exists():
        subprocess.run([sys.executable, "-m", "venv", "peer"], check=True)
        subprocess.run(["peer/bin/pip", "install", "-qq", PEER], check=True)
    Path("theirs").mkdir(exist_ok=True)
    shared = ("--model_prefix", f"theirs/{task}", "--max_cores", CORES)
    return timed(path, *options, *shared, cores=CORES)


def read(path: object, tree: str, branches: list[str]) -> pd.DataFrame:
    with uproot.open(str(path)) as file:
        return file[tree].arrays(branches, library="pd")


def _count_events(path: Path) -> int:
    with uproot.open(str(path)) as file:
        return file["data"].num_entries


def resampled(events: pd.DataFrame, random: np.random.Generator) -> pd.DataFrame:
    """As many showers, drawn with replacement. The events of a shower share its true energy."""
    energies, shower = np.unique(events.MCe0, return_inverse=True)
    draws = np.bincount(random.integers(len(energies), size=len(energies)), minlength=len(energies))
    return events.iloc[np.repeat(np.arange(len(events)), draws[shower])]


def with_error(figure: Callable[..., float], samples: list[pd.DataFrame], resamplings: int) -> str:
    """A figure of the samples, with its standard deviation over resampled showers."""
    random = np.random.default_rng(0)
    values = [figure(*(resampled(s, random) for s in samples)) for _ in range(resamplings)]
    return f"{figure(*samples):.3f} ± {np.std(values, ddof=1):.3f}"


def total(runs: list[Run]) -> Run:
    return Run(sum(run.seconds for run in runs), max(run.megabytes for run in runs))


def compare_runs(theirs: dict[str, Run], ours: dict[str, Run]) -> None:
    """Prints the times and memory of training and applying."""
    rows = [
        [
            work,
            *(f"{run.seconds:.1f} s, {run.megabytes:.0f} MB" for run in (theirs[work], our_run)),
            f"{theirs[work].seconds / our_run.seconds:.1f}x",
            f"{our_run.megabytes / theirs[work].megabytes:.2f}",
        ]
        for work, our_run in ours.items()
    ]
    headers = ["work", "Eventdisplay-ML", "tmvapy", "speed", "memory, ours over theirs"]
    show("Whole commands", headers, rows)
