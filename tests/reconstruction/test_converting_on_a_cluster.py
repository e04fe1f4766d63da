"""``convert`` and ``tables`` from a fresh process, on a worker with another working folder."""

import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import uproot
from servers import local_cluster

import tmvapy
from tmvapy.core.errors import LineageError
from tmvapy.io.root.files import read_lineage
from tmvapy.io.root.writing import read_provenance
from tmvapy.reconstruction.table_file import read_tables

distributed = pytest.importorskip("distributed")


def read(path, name):
    with uproot.open(path) as file:
        return np.hstack(list(file["events"][name].array(library="np")))


@pytest.fixture(scope="module")
def address():
    with local_cluster(threads=2) as cluster:
        yield cluster.scheduler_address


def test_the_results_are_those_of_a_local_run(address, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    files = ["large.root", "small.root"]  # the second is done first
    for seed, (name, events) in enumerate(zip(files, (1500, 100), strict=True)):
        tmvapy.simulate(name, events=events, seed=seed + 1, jobs=1)
    for command in (
        "tables -s large.root -s small.root -o far.npz",
        "convert large.root small.root --tables far.npz --throughput 2=1.1 -o far.root",
    ):
        arguments = [sys.executable, "-m", "tmvapy", *command.split(), "--scheduler", address]
        subprocess.run(arguments, check=True)
    tables = tmvapy.tables(files, None, "near.npz", jobs=1)
    assert read_tables(tmp_path / "far.npz").fingerprint() == tables.fingerprint()
    counts = tmvapy.convert(files, "near.root", tables="far.npz", throughput={2: 1.1}, jobs=1)
    assert read_provenance(tmp_path / "far.root")["counts"] == counts
    assert read_lineage(tmp_path / "far.root") == read_lineage(tmp_path / "near.root")
    with uproot.open("near.root") as file:
        names = file["events"].keys()
    for name in names:
        np.testing.assert_array_equal(read("far.root", name), read("near.root", name), name)


def test_a_chain_reads_its_showers_there(address, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for seed in (1, 2):
        tmvapy.simulate(f"{seed}.root", events=600, seed=seed, jobs=1)
    Path("chain.toml").write_text(
        'min_events = 20\nfast.max_trees = 5\n[images]\ntables = false\n[[stages]]\nname = "light"\n'
        'variables = ["size_pe"]\ntargets.e = "true_energy_tev"\n'
    )
    command = f"train chain.toml -s 1.root -s 2.root -o far --engine fast --scheduler {address}"
    subprocess.run([sys.executable, "-m", "tmvapy", *command.split()], check=True)
    with distributed.Client(address) as client, distributed.get_task_stream(client) as stream:
        tmvapy.train("chain.toml", "?.root", None, None, dry_run=True, scheduler=client)
    assert len(stream.data) == 2
    tmvapy.train("chain.toml", "?.root", None, "near", engine="fast", jobs=1)
    far, near = (tmvapy.apply(chain, "1.root", engine="fast")["e"] for chain in ("far", "near"))
    assert near.nunique() > 3
    np.testing.assert_array_equal(far, near)


def test_files_of_different_arrays_are_refused(address, tmp_path):
    tmvapy.simulate(tmp_path / "a.root", events=20, jobs=1)
    tmvapy.simulate(tmp_path / "b.root", events=20, array="veritas", jobs=1)
    with pytest.raises(LineageError, match=r"b\.root: was made otherwise than .*a\.root"):
        tmvapy.convert(f"{tmp_path}/?.root", tmp_path / "out.root", scheduler=address)
    assert not (tmp_path / "out.root").exists()


def test_a_mapped_table(address, data, tmp_path):
    (source,) = data.glob("hess-hillas/*.fits.gz")
    mapping = Path(__file__).parents[2] / "docs/mappings/hess.toml"
    near = tmvapy.convert(source, tmp_path / "near.root", mapping=mapping, jobs=1)
    assert tmvapy.convert(source, tmp_path / "far.root", mapping=mapping, scheduler=address) == near


def test_a_file_of_sim_telarray(address, data, tmp_path):
    pytest.importorskip("ctapipe")
    source = data / "simtel/gamma_HESS_example.simhess.gz"
    near = tmvapy.convert(source, tmp_path / "near.root", jobs=1)
    assert tmvapy.convert(source, tmp_path / "far.root", scheduler=address) == near
