"""Timing of whole commands, with their peak memory."""

import argparse
import os
import platform
import shutil
import subprocess
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import psutil
from tabulate import tabulate

from tmvapy.figures.style import COLOURS

HERE = Path(__file__).absolute().parent
BLUE, ORANGE = COLOURS[:2]
#: With this set, a script only shows that it runs. Its numbers then mean nothing.
IS_TINY = bool(os.environ.get("TMVAPY_TINY_BENCHMARKS"))


def sized[T](usual: T, tiny: T) -> T:
    return tiny if IS_TINY else usual


#: Changes to an analysis, for the Python API and for the command line.
FOREST_SIZE = sized({}, {"tmva.options.NTrees": 3, "fast.max_trees": 10})
FOREST_SIZE_OPTIONS = [f"--set={key}={value}" for key, value in FOREST_SIZE.items()]


@dataclass(frozen=True)
class Run:
    seconds: float
    #: The most that the command and its children held together.
    megabytes: float


def arguments(description: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("folder", type=Path, help="for the generated files, which are reused")
    return parser


def enter(folder: Path) -> None:
    """Works in ``folder``, with a cache of its own, and says which machine this is."""
    folder.mkdir(parents=True, exist_ok=True)
    os.chdir(folder)
    os.environ["TMVAPY_CACHE"] = str(Path("cache").absolute())
    info = Path("/proc/cpuinfo").read_text()
    name = next((line for line in info.splitlines() if "model name" in line), platform.machine())
    print(f"{name.rpartition(': ')[2]}, {len(os.sched_getaffinity(0))} cores", flush=True)


def timed(*command: object, cores: int) -> Run:
    """Runs a command on ``cores`` cores. Its output goes to commands.log."""
    allowed = sorted(os.sched_getaffinity(0))[:cores]
    with Path("commands.log").open("a") as log:
        start = time.perf_counter()
        process = subprocess.Popen(
            list(map(str, command)),
            stdout=log,
            stderr=log,
            preexec_fn=lambda: os.sched_setaffinity(0, allowed),
        )
        has_ended = threading.Event()
        with ThreadPoolExecutor(1) as watcher:
            peak = watcher.submit(_peak_memory, psutil.Process(process.pid), has_ended)
            try:
                process.wait()
            finally:
                has_ended.set()
            seconds = time.perf_counter() - start
    if process.returncode:
        raise SystemExit(f"{command} failed: see {Path('commands.log').absolute()}")
    return Run(seconds, peak.result() / 1e6)


def _peak_memory(process: psutil.Process, has_ended: threading.Event) -> int:
    peak = 0
    while not has_ended.wait(0.05):
        peak = max(peak, _memory(process))
    return peak


def _memory(process: psutil.Process) -> int:
    try:
        return sum(p.memory_info().rss for p in (process, *process.children(recursive=True)))
    except psutil.Error:
        return 0


def compiled_macro(name: str) -> str:
    """Compiles a baseline macro with optimisation, outside of any timing."""
    if not Path(name).exists() or Path(name).read_text() != (HERE / name).read_text():
        shutil.copy(HERE / name, name)
    subprocess.run(
        ["root", "-l", "-b", "-q", "-e", f".L {name}+O"], check=True, capture_output=True
    )
    return f"{name}+O"


def show(title: str, headers: list[str], rows: list[list[object]]) -> None:
    print(f"\n{title}\n\n{tabulate(rows, headers, 'github', disable_numparse=True)}", flush=True)
