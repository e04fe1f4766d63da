"""Dask, on a real cluster of processes on the loopback interface."""

import os
import signal
import threading
import time

import pytest
from servers import local_cluster
from toys import ANALYSIS, cli, read_tree, toy_events, write_tree

import tmvapy
from tmvapy.core.cluster import Cluster
from tmvapy.core.executors import Processes, WorkerDiedError

distributed = pytest.importorskip("distributed", reason="Dask is not installed")
pytestmark = pytest.mark.filterwarnings("ignore::tmvapy.TmvapyWarning")


@pytest.fixture(scope="module")
def client():
    scheduler = {"allowed_failures": 1, "dashboard_address": "127.0.0.1:0"}
    with (
        local_cluster(2, dashboard_address=None, scheduler_kwargs=scheduler) as cluster,
        distributed.Client(cluster) as client,
    ):
        yield client


def kill_a_worker_at(client, folder, pattern):
    """Kills one worker as soon as both are busy, which files matching ``pattern`` show."""
    client.wait_for_workers(2)
    victim, killed = next(iter(client.run(os.getpid).values())), threading.Event()

    def watch():
        deadline = time.monotonic() + 60
        while time.monotonic() < deadline:
            if len(list(folder.glob(pattern))) >= 2:
                os.kill(victim, signal.SIGKILL)
                return killed.set()
            time.sleep(0.002)
        return None

    threading.Thread(target=watch, daemon=True).start()
    return killed


@pytest.mark.slow
def test_training_survives_a_killed_worker(client, model, toy_files, tmp_path):
    killed = kill_a_worker_at(client, tmp_path, "model/unfinished/*/*.log")
    files = toy_files / "gamma.root", toy_files / "proton.root"
    remote = tmvapy.train(ANALYSIS, *files, tmp_path / "model", scheduler=client)
    assert killed.is_set()
    assert remote.bands == model.bands
    for index in model.bands:
        ours, local = remote.manifest.bands[index], model.manifest.bands[index]
        assert (ours.learner.sha256, ours.performance) == (local.learner.sha256, local.performance)


@pytest.mark.slow
def test_applying_survives_a_killed_worker(client, model, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)  # the workers stay where they were
    inputs = [write_tree(f"{seed}.root", toy_events(20_000, seed, None)) for seed in range(5)]
    killed = kill_a_worker_at(client, tmp_path, "out/.*.partial")
    address = client.scheduler.address
    result = cli(
        "apply", model.path, *inputs, "-o", "out", "--scheduler", address, "--chunk-size", 2000
    )
    assert result.exit_code == 0, result.stderr
    assert killed.is_set()
    assert sorted(os.listdir("out")) == [f"{seed}.tmvapy.root" for seed in range(5)]  # noqa: PTH208
    for seed, name in enumerate(inputs):
        assert read_tree(f"out/{seed}.tmvapy.root").equals(model.apply(name, engine="fast"))


@pytest.mark.parametrize("kind", ["processes", "dask"])
def test_a_task_that_kills_its_workers_fails_alone(client, kind):
    executor = Cluster(client) if kind == "dask" else Processes(2)
    outcomes = dict(executor.run(lambda n: os._exit(1) if n == 1 else n * n, range(5)))
    assert isinstance(outcomes.pop(1), WorkerDiedError)
    assert outcomes == {0: 0, 2: 4, 3: 9, 4: 16}


def test_a_scheduler_that_is_gone(toy_files, tmp_path):
    import dask

    with local_cluster(0) as cluster:
        address = cluster.scheduler_address
    files = toy_files / "gamma.root", toy_files / "proton.root"
    with (
        dask.config.set({"distributed.comm.timeouts.connect": "0.3s"}),
        pytest.raises(tmvapy.TmvapyError, match="cannot reach a Dask scheduler"),
    ):
        tmvapy.train(ANALYSIS, *files, tmp_path / "model", engine="fast", scheduler=address)
    assert not list(tmp_path.iterdir())
