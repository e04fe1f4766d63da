"""A Dask cluster as a user meets it: by its address, with workers that may see other disks."""

import os
import shutil
from pathlib import Path

import pytest
from servers import local_cluster
from toys import QUIET, fresh_cli, read_tree, toy_events, write_tree

import tmvapy
from tmvapy.core.cluster import connect
from tmvapy.core.errors import ConfigError, InputError, OutputError

distributed = pytest.importorskip("distributed", reason="Dask is not installed")
#: One path that leads each process to its own working folder, as /tmp leads each host to its own.
LOCAL = Path("/proc/self/cwd")
pytestmark = [QUIET, pytest.mark.skipif(not LOCAL.exists(), reason="needs Linux' /proc")]
ANALYSIS = 'variables = ["width", "length"]\n[fast]\nmax_trees = 3\n'


@pytest.fixture(scope="module")
def cluster():
    """One worker, and no Client that the code under test could lean on."""
    with local_cluster() as cluster:
        yield cluster


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    folder = tmp_path_factory.mktemp("trained")
    (folder / "analysis.toml").write_text(ANALYSIS)
    gammas = write_tree(folder / "gamma.root", toy_events(1500, 1, True))
    protons = write_tree(folder / "proton.root", toy_events(1500, 2, False))
    tmvapy.train(folder / "analysis.toml", gammas, protons, folder / "model", engine="fast", jobs=1)
    return folder


@pytest.fixture
def disks(cluster, tmp_path, monkeypatch):
    """What LOCAL is for the caller, and for the worker."""
    ours, theirs = tmp_path / "caller", tmp_path / "worker"
    ours.mkdir()
    theirs.mkdir()
    monkeypatch.chdir(ours)
    with distributed.Client(cluster, set_as_default=False) as client:
        client.run(os.chdir, theirs)
    return ours, theirs


def test_an_address_on_the_command_line(cluster, trained, tmp_path):
    options = "--engine", "fast", "--scheduler", cluster.scheduler_address
    classes = "-s", "gamma.root", "-b", "proton.root"
    for words in (
        ("train", "analysis.toml", *classes, "-o", tmp_path / "model"),
        ("apply", tmp_path / "model", "gamma.root", "-o", tmp_path / "out/scores.root"),
    ):
        result = fresh_cli(*words, *options, cwd=trained)
        assert result.returncode == 0, result.stderr
    local = tmvapy.apply(trained / "model", trained / "gamma.root", engine="fast", jobs=1)
    assert read_tree(tmp_path / "out/scores.root").equals(local)
    assert not list(tmp_path.rglob(".*"))


def test_an_empty_address():
    with pytest.raises(ConfigError, match="is empty"), connect(""):
        pass


def test_a_shared_folder_keeps_no_trace(cluster, tmp_path):
    with connect(cluster.scheduler_address, output=tmp_path / "new/folder") as executor:
        assert not list(tmp_path.iterdir())
        assert dict(executor.run(abs, [-1, -2])) == {-1: 1, -2: 2}
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("has_namesake", [False, True])
def test_no_task_runs_on_a_worker_with_another_output_folder(cluster, disks, has_namesake):
    ours, theirs = disks
    if has_namesake:
        (theirs / "out").mkdir()
    with (
        connect(cluster.scheduler_address, output=LOCAL / "out") as executor,
        pytest.raises(OutputError, match=r"out: the Dask worker on .* does not share this folder"),
    ):
        list(executor.run(Path.touch, [theirs / "ran"]))
    assert not (theirs / "ran").exists()
    assert not list(ours.iterdir())


def test_a_worker_that_joins_later_is_checked_too(cluster, disks):
    """The first task turns a worker that shares the folder into one that does not."""
    ours, theirs = disks
    with connect(cluster.scheduler_address) as executor:
        list(executor.run(os.chdir, [ours]))
    with (
        connect(cluster.scheduler_address, output=LOCAL / "out") as executor,
        pytest.raises(OutputError, match="does not share this folder"),
    ):
        list(executor.run(os.chdir, [theirs, theirs]))


@pytest.mark.parametrize("name", ["gamma.root", "model/band000_BDT.weights.xml"])
def test_inputs_and_model_must_be_the_callers_or_true_copies(cluster, trained, disks, name):
    ours, theirs = disks
    for disk in disks:
        shutil.copytree(trained, disk, dirs_exist_ok=True)
    output = ours / "out/scores.root"

    def apply():
        options = {"engine": "fast", "scheduler": cluster.scheduler_address}
        tmvapy.apply(LOCAL / "model", LOCAL / "gamma.root", output, **options)

    apply()
    assert read_tree(output).equals(tmvapy.apply("model", "gamma.root", engine="fast", jobs=1))
    output.unlink()

    content = bytearray((theirs / name).read_bytes())
    content[len(content) // 2] ^= 1
    (theirs / name).write_bytes(content)
    with pytest.raises(InputError, match=f"{name}: the Dask worker on .* with other content"):
        apply()
    (theirs / name).unlink()
    with pytest.raises(InputError, match=f"{name}: the Dask worker on .* does not see this file"):
        apply()
    assert not output.exists()


def test_training_names_an_input_that_the_worker_lacks(cluster, trained, disks):
    shutil.copytree(trained, disks[0], dirs_exist_ok=True)
    files = LOCAL / "gamma.root", LOCAL / "proton.root"
    options = {"engine": "fast", "scheduler": cluster.scheduler_address}
    with pytest.raises(InputError, match=r"gamma\.root: the Dask worker on .* does not see"):
        tmvapy.train("analysis.toml", *files, disks[0] / "new", **options)
    assert not (disks[0] / "new").exists()


def test_commands_fail_and_leave_nothing_without_a_shared_output(cluster, trained, disks):
    options = "--engine", "fast", "--scheduler", cluster.scheduler_address
    classes = "-s", trained / "gamma.root", "-b", trained / "proton.root"
    for words in (
        ("train", trained / "analysis.toml", *classes, "-o", LOCAL / "model"),
        ("apply", trained / "model", trained / "gamma.root", "-o", LOCAL / "out/scores.root"),
    ):
        result = fresh_cli(*words, *options)
        assert result.returncode == 1
        assert "does not share this folder" in result.stderr
    assert [list(disk.iterdir()) for disk in disks] == [[], []]
