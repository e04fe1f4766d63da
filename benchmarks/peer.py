"""Eventdisplay-ML, and the mscw files on which it is compared with tmvapy."""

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


@dataclass(frozen=True)
class Comparison:
    """The command line of a comparison."""

    files: Path
    tiny: bool
    repeats: int

    def file(self, name: str) -> Path:
        return self.files / f"{name}.mscw.root"

    def file_list(self, name: str) -> str:
        """Writes the list of one file that Eventdisplay-ML trains on."""
        Path(f"{name}.txt").write_text(f"{self.file(name)}\n")
        return f"{name}.txt"

    def repeated(self, name: str) -> list[Path]:
        """Links to a file under several names, to apply a model to more events."""
        links = [Path(f"{name}-{number}.mscw.root") for number in range(self.repeats)]
        for link in links:
            link.unlink(missing_ok=True)
            link.symlink_to(self.file(name))
        return links

    def ours(self, preset: str, training: list[object], tests: list[str]) -> list[Run]:
        """Trains a preset, and applies it to the test files. The results go to ours/."""
        model = f"ours/{preset}"
        inputs = [link for name in tests for link in self.repeated(name)]
        commands = (
            ("train", preset, *training, "-o", model, *(TINY if self.tiny else ())),
            ("apply", model, *inputs, "-o", "ours"),
        )
        return [timed("tmvapy", *command, "--engine", "fast", cores=CORES) for command in commands]

    def apply_theirs(self, task: str, tests: list[str]) -> Run:
        """Applies the model theirs/TASK. The results go to theirs/."""
        runs = [
            run_peer("apply", task, "--input_file", link, "--output_file", f"theirs/{task}-{link}")
            for name in tests
            for link in self.repeated(name)
        ]
        return total(runs)

    @property
    def resamplings(self) -> int:
        return 5 if self.tiny else 200


def start(description: str) -> Comparison:
    """Reads the command line, and enters the working folder."""
    parser = arguments(description)
    parser.add_argument("data", type=Path, help="the public data sets")
    parser.add_argument("--tiny", action="store_true", help="few trees, and no Eventdisplay-ML")
    parser.add_argument("--repeats", type=int, default=1, help="apply to each file this often")
    given = parser.parse_args()
    files = given.data.absolute() / "eventdisplay-written/vts"
    enter(given.folder)
    return Comparison(files, given.tiny, given.repeats)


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


def compare_runs(theirs: list[Run], ours: list[Run]) -> None:
    """Prints the times and memory of training and applying."""
    rows = [
        [
            work,
            *(f"{run.seconds:.1f} s, {run.megabytes:.0f} MB" for run in (their_run, our_run)),
            f"{their_run.seconds / our_run.seconds:.1f}x",
        ]
        for work, their_run, our_run in zip(("train", "apply"), theirs, ours, strict=True)
    ]
    show("Whole commands", ["work", "Eventdisplay-ML", "tmvapy", "ratio"], rows)
