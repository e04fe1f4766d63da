"""Kills, interrupts, a full disk and rival runs, on the real command."""

import os
import resource
import signal
import subprocess
import sys
import time

import pandas as pd
import psutil
import pytest
import uproot
from toys import QUIET, TABLES, toy_events

import tmvapy

pytestmark = QUIET


@pytest.fixture(scope="module")
def commands(tmp_path_factory):
    """Each is slow enough to be caught writing, and comes with its undisturbed result."""
    folder = tmp_path_factory.mktemp("faults")
    classes = toy_events(1000, 1, True), toy_events(1000, 2, False)
    tmvapy.train({"variables": ["width", "length"]}, *classes, folder / "model", engine="fast")
    toy_events(40_000, 3, None).to_parquet(folder / "run.parquet")
    tmvapy.simulate(folder / "images.root", events=1200)
    found = {
        "apply": [
            "apply",
            folder / "model",
            folder / "run.parquet",
            "--engine",
            "fast",
            "--chunk-size",
            400,
        ],
        "convert": ["convert", folder / "images.root", "--tables", TABLES, "--model-fit"],
    }
    for name, arguments in found.items():
        assert start(arguments, folder / f"{name}.root").wait(120) == 0
    return {
        name: (arguments, content(folder / f"{name}.root")) for name, arguments in found.items()
    }


def start(arguments, output, **options):
    command = [sys.executable, "-m", "tmvapy", *map(str, arguments), "-o", str(output)]
    return psutil.Popen(
        command,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        **options,
    )


def content(path):
    with uproot.open(path) as file:
        (tree,) = (t for t in file.values(filter_classname="TTree") if t.name != "tmvapy_lineage")
        return pd.DataFrame(
            tree.arrays(filter_name=lambda name: "image_" not in name, library="np")
        )


def wait_for(process, folder, pattern):
    while not any(folder.glob(pattern)):
        assert process.poll() is None, process.stderr.read()
        time.sleep(0.002)


def interrupt(process):
    os.killpg(process.pid, signal.SIGINT)
    message = process.communicate()[1]
    assert "Interrupted" in message
    assert "Traceback" not in message
    # Python ends by the signal itself if that met it inside exec(). A shell shows 130 for both.
    assert process.returncode in (130, -signal.SIGINT)


@pytest.mark.parametrize("name", ["apply", "convert"])
def test_a_kill_and_an_interrupt_keep_the_earlier_result(commands, name, tmp_path):
    (arguments, expected), output = commands[name], tmp_path / "out.root"
    process = start(arguments, output)
    wait_for(process, tmp_path, ".*.partial")
    process.kill()
    process.communicate()
    assert not output.exists()

    assert start(arguments, output).wait(120) == 0
    pd.testing.assert_frame_equal(content(output), expected)
    assert list(tmp_path.iterdir()) == [output]

    before, process = output.read_bytes(), start(arguments, output)
    wait_for(process, tmp_path, ".*.partial")
    interrupt(process)
    assert output.read_bytes() == before
    assert list(tmp_path.iterdir()) == [output]


def test_two_runs_on_one_output_leave_one_whole_file(commands, tmp_path):
    (arguments, expected), output = commands["apply"], tmp_path / "out.root"
    processes = [start(arguments, output) for _ in range(2)]
    messages = [process.communicate()[1] for process in processes]
    assert all(message == "" or "another run has written it" in message for message in messages)
    assert "" in messages
    pd.testing.assert_frame_equal(content(output), expected)
    assert list(tmp_path.iterdir()) == [output]


def no_room():
    resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, 20_000))


@pytest.mark.parametrize("name", ["apply", "convert"])
def test_a_full_disk(commands, name, tmp_path):
    process = start(commands[name][0], tmp_path / "out.root", preexec_fn=no_room)
    assert process.communicate()[1].startswith(f"Error: cannot write {tmp_path}/out.root")
    assert process.returncode == 1
    assert not any(tmp_path.iterdir())


@pytest.mark.slow
def test_dl3_resumes_after_a_full_disk_a_kill_and_an_interrupt(tmp_path):
    data_store = pytest.importorskip("gammapy.data").DataStore
    tmvapy.simulate(tmp_path / "gamma.root", events=4000, view_cone_deg=1.5, offset_deg=0, seed=9)
    runs = [tmp_path / f"run{run}.root" for run in (1, 2, 3)]
    for run, path in enumerate(runs, 1):
        tmvapy.simulate_run(path, minutes=5, protons=200, run=run)
    chain, folder = TABLES.with_name("chain"), tmp_path / "dl3"
    arguments = ["dl3", chain, *runs, "-s", tmp_path / "gamma.root", "--point-like", "-j", 1]

    process = start(arguments, folder, preexec_fn=no_room)
    message = process.communicate()[1]
    assert process.returncode == 1
    assert "Error: cannot write" in message
    assert "Traceback" not in message

    process = start(arguments, folder)
    wait_for(process, folder, "run_000001.parquet")
    process.kill()
    process.communicate()
    process = start(arguments, folder)
    wait_for(process, folder, "run_000002.parquet")
    interrupt(process)
    assert not (folder / "hdu-index.fits.gz").exists()

    assert start(arguments, folder).wait(120) == 0
    assert start(arguments, tmp_path / "undisturbed").wait(120) == 0
    assert not list(folder.glob(".*.partial"))
    found, expected = (
        [
            run.events.table["ENERGY"].tolist()
            for run in store.get_observations(required_irf="point-like")
        ]
        for store in map(data_store.from_dir, (folder, tmp_path / "undisturbed"))
    )
    assert found == expected
    assert len(found) == 3


@pytest.mark.parametrize("engine", ["tmva", "fast"])
def test_training_on_a_full_disk_or_interrupted_keeps_the_earlier_model(
    ROOT, toy_files, engine, tmp_path
):
    (tmp_path / "a.toml").write_text('variables = ["width", "length"]\n[tmva.options]\nNTrees = 5')
    files, folder = (toy_files / "gamma.root", toy_files / "proton.root"), tmp_path / "model"
    earlier = tmvapy.train(
        tmp_path / "a.toml", *files, folder, engine="fast", overrides=["seed=5"]
    ).manifest
    arguments = ["train", tmp_path / "a.toml", "-s", files[0], "-b", files[1], "--engine", engine]
    process = start(arguments, folder, preexec_fn=no_room)
    message = process.communicate()[1]
    assert (process.returncode, "cannot write" in message, "Traceback" in message) == (
        1,
        True,
        False,
    )

    slow = ["--set", "tmva.options.NTrees=5000", "--set", "fast.patience=2000", "--set", "seed=2"]
    known = set(folder.glob("unfinished/*"))
    process = start([*arguments, *slow], folder)
    while set(folder.glob("unfinished/*")) == known:
        assert process.poll() is None
        time.sleep(0.01)
    workers = process.children(recursive=True)
    interrupt(process)
    assert all(p.status() == psutil.STATUS_ZOMBIE for p in psutil.wait_procs(workers, 3)[1])
    assert tmvapy.Model(folder).manifest == earlier
    assert tmvapy.apply(folder, files[0], engine="fast").zeta.notna().all()
