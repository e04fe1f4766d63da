"""A full disk, Ctrl-C and a kill, on the real commands for chains and observed runs."""

import re
import resource
import runpy
import signal
import subprocess
import sys
from contextlib import suppress

import psutil
import pytest
from toys import QUIET, TABLES, cli, shorten_pack, toy_events

import tmvapy

pytestmark = [QUIET, pytest.mark.slow]
STORED = TABLES.parents[1] / "tests/stored/second"
#: The command, which sends a signal to its process group, or kills itself alone, just before a
#: file gets a certain name.
SIGNALLED = """
import os, signal, sys
from pathlib import Path
from tmvapy.__main__ import run

number, names = int(sys.argv.pop(1)), [sys.argv.pop(1)]

def watch(event, arguments):
    if event == "os.rename" and names and Path(arguments[1]).match(names[0]):
        names.clear()
        os.kill(os.getpid() if number == signal.SIGKILL else 0, number)

sys.addaudithook(watch)
run()
"""
CHAIN = """
images.tables = false
min_events = 20
test_fraction = 0.4
fast.max_trees = 3
[[stages]]
name = "class"
selection = "n_images > 1"
variables = ["width_deg"]
axes = [{ expression = "size_pe", quantiles = 2 }]
"""
APPLY = "apply {stored}/chain {stored}/run.images.root --engine fast -j 1"
DL3 = "dl3 {stored}/chain {stored}/run.images.root -s ../events.root --source {source} -j 1 -o out"
#: The command, what changes its result, and the file at which it meets the signal.
CASES = {
    "train": (
        "train ../chain.toml -s ../gamma.root -b ../proton.root --engine fast -j 2 -o out",
        "--set seed=2",
        "manifest.json",
    ),
    "root": (f"{APPLY} -o out.root", "--cut 0.5", "out.root"),
    "parquet": (f"{APPLY} -o out.parquet", "--cut 0.5", "out.parquet"),
    "folder": (f"{APPLY} -o out/", "--cut 0.5", "*.root"),
    "dl2": ("apply ../g4 ../g4.h5 --engine fast -j 1 -o out.h5", "--throughput 0.9", "out.h5"),
    "simulate-run": (
        "simulate-run --minutes 1 --protons 9 -j 2 -o out.root",
        "--run 2",
        "out.root",
    ),
    "source": (f"{DL3} --point-like", "--theta 0.2", "dl3.json"),
    "page": (f"{DL3} --page-only", "--theta 0.2", "source.html"),
    "optimize": ("optimize out --goal q -j 1", "--min-background 200", "journal.json"),
    "export": ("export ../vts --to vts --epoch V5_ATM21 --overwrite -o out", "--cut 0.5", "*.dat"),
}


@pytest.fixture(scope="module")
def inputs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("faults")
    tmvapy.simulate(folder / "gamma.root", events=1500, jobs=1)
    tmvapy.simulate(
        folder / "proton.root", events=400, energy_tev=(1, 10), particle="proton", seed=2, jobs=1
    )
    (folder / "chain.toml").write_text(CHAIN)
    return folder


def prepare(name, folder, request):
    """Makes what only this case needs."""
    fast = {"engine": "fast", "jobs": 1}
    if name in ("source", "page"):
        pytest.importorskip("pyirf")
        tmvapy.apply(STORED / "chain", folder / "gamma.root", folder / "events.root", **fast)
    if name == "optimize":
        files = folder / "gamma.parquet", folder / "proton.parquet"
        for seed, path in enumerate(files):
            toy_events(1000, seed, not seed).to_parquet(path)
        tmvapy.train({"variables": ["width"], "test_fraction": 0.5}, *files, "out", **fast)
    if name == "export":
        request.getfixturevalue("ROOT")
        files = folder / "gamma.mscw.root", folder / "off.mscw.root"
        simulated = {"mscw": "vts", "tables": TABLES, "energy_tev": (0.5, 5), "jobs": 1}
        tmvapy.simulate(files[0], events=300, **simulated)
        tmvapy.simulate(files[1], events=700, particle="proton", view_cone_deg=1, **simulated)
        small = {"axes.0.bins": [[-1, 2]], "min_events": 20, "fast.max_trees": 3}
        tmvapy.train("veritas", *files, folder / "vts", overrides=small, **fast)
    if name == "dl2":
        pytest.importorskip("ctapipe")
        packs = request.getfixturevalue("data") / "geant4-array"
        shorten_pack(packs / "gamma-diffuse-a.npz", folder / "g4.npz", 300)
        write = runpy.run_path(str(packs / "make_dl1.py"))["simulation"]
        write(folder / "g4.npz", folder / "g4.h5", 1, 1, 1)
        stage = {"name": "light", "variables": ["size_pe"], "targets": {"e": "true_energy_tev"}}
        chain = {"images": {"tables": False}, "min_events": 20, "stages": [stage]}
        tmvapy.train(chain, folder / "g4.h5", None, folder / "g4", **fast)


def cut_short(words, number=0, name="nothing", room=resource.RLIM_INFINITY):
    """The exit code and the messages. No process of the command may be left."""
    process = psutil.Popen(
        [sys.executable, "-c", SIGNALLED, str(int(number)), name, *words],
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)),
    )
    try:
        # Workers hold the pipe open, so this also waits for them to end.
        message = process.communicate(timeout=120)[1]
    finally:
        with suppress(psutil.NoSuchProcess):
            process.kill()
    assert "Traceback" not in message, message
    return process.returncode, message


def results_in(folder):
    """The content of all files but those of work in progress."""
    return {
        path: path.read_bytes()
        for path in folder.rglob("*")
        if path.is_file()
        and not any(
            part[0] == "." or part == "unfinished" for part in path.relative_to(folder).parts
        )
    }


@pytest.mark.parametrize("name", CASES)
def test_the_earlier_result_stands_and_a_rerun_replaces_it(inputs, name, request, monkeypatch):
    command, change, file = CASES[name]
    (folder := inputs / name).mkdir()
    monkeypatch.chdir(folder)
    prepare(name, inputs, request)
    words = [word.format(stored=STORED, source="258.568,-22.265") for word in command.split()]
    result = cli(*words)
    assert result.exit_code == 0, result.stderr
    earlier, names, words = results_in(folder), set(folder.rglob("*")), words + change.split()

    code, message = cut_short(words, room=2000)
    assert code == 1, message
    assert re.search(r"Error: .*cannot write (\S*/)?out\b", message), message
    assert results_in(folder) == earlier
    code, message = cut_short(words, signal.SIGINT, file)
    assert code in (130, -signal.SIGINT), message
    assert "Interrupted" in message
    assert results_in(folder) == earlier
    assert cut_short(words, signal.SIGKILL, file)[0] == -signal.SIGKILL
    assert results_in(folder) == earlier

    result = cli(*words)
    assert result.exit_code == 0, result.stderr
    assert results_in(folder) != earlier
    assert set(folder.rglob("*")) == names


def test_the_demo_starts_again(tmp_path):
    words = ["demo", str(tmp_path), "--engine", "fast", "-j", "1"]
    assert cut_short(words, signal.SIGKILL, "chain.toml")[0] == -signal.SIGKILL
    assert "Interrupted" in cut_short(words, signal.SIGINT, "chain.toml")[1]
    code, message = cut_short(words, room=2000)
    assert code == 1
    assert "Error: cannot write gamma.images.root" in message
    assert [path.name for path in tmp_path.iterdir()] == ["chain.toml"]
