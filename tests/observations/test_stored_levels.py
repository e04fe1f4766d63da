"""Runs and simulations give the same from every stored level, and separate jobs fill one folder."""

import json
import runpy
import shutil
import subprocess
import sys
import warnings

import numpy as np
import pandas as pd
import pyarrow.parquet as pq
import pytest
from geant4 import first_events, geant4_simulation
from toys import QUIET, cli, read_tree

import tmvapy
from tmvapy.core.errors import InputError, OutputError
from tmvapy.core.locked_folders import holding
from tmvapy.observations.dl3 import reduction

ctapipe_io = pytest.importorskip("ctapipe.io")
tables = pytest.importorskip("tables")
fits = pytest.importorskip("astropy.io.fits")
DataStore = pytest.importorskip("gammapy.data").DataStore

pytestmark = [QUIET, pytest.mark.slow]
FAST = {"engine": "fast", "jobs": 1}
FORMATS = ("root", "parquet", "h5")
NAMES = ("gamma-diffuse-b", "proton-b", "run1", "run2")
CHAIN = {
    "fast": {"max_trees": 10},
    "reconstructed": "n_images > 1",
    "gamma_efficiency": 0.98,
    "cuts": {"hard": {"gamma_efficiency": 0.97, "min_size_pe": 80}},
    "stages": [
        {
            "name": "light",
            "rows": "images",
            "variables": ["image_length_deg", "image_impact_m"],
            "targets": {"yield": "log10(true_energy_tev/image_size_pe)"},
            "results": {
                "image_energy_tev": "image_size_pe*10^image_yield",
                "image_gammaness": "exp(-image_width_deg)",
                "image_source_x_deg": "x_deg + 0*image_x_deg",
                "image_source_y_deg": "y_deg + 0*image_y_deg",
                "energy_tev": "10^(Sum$(log10(image_energy_tev))/n_images)",
            },
        },
        {"name": "class", "variables": ["MRSW", "MRSL", "log10(energy_tev)"]},
    ],
}


def dl3(folder, output, runs, ending="tmvapy.root", **options):
    def files(*names):
        return [folder / f"{name}.{ending}" for name in names]

    simulations = {"signal": files("gamma-diffuse-b"), "background": files("proton-b")}
    options = simulations | {"run_list": folder / "runs.csv", "jobs": 1} | options
    return tmvapy.dl3(folder / "chain", files(*runs), output, **options)


@pytest.fixture(scope="module")
def folder(data, built_once):
    """A chain, every stored level, and what the images gave before they were deleted."""

    def fill(folder):
        with warnings.catch_warnings(action="ignore"):
            for pack in ("gamma-diffuse-a", "proton-a", *NAMES[:2]):
                geant4_simulation(data, pack, folder / f"{pack}.h5", 3000)
            observe = runpy.run_path(str(data / "geant4-array/make_dl1.py"))["observation"]
            packs = [first_events(data, pack, folder, 1200) for pack in ("gamma-point", "proton-b")]
            for night in (1, 2):
                source = 2.83e-11, 2.62, 5, f"2020-06-0{night}T22:00:00"
                observe(*packs, folder / f"run{night}.h5", 1, 1, night, *source)
        # With much less light the response would need the gammas' images, which events lack.
        (folder / "runs.csv").write_text(
            "obs_id,dead_fraction,throughput\n5001,0.1,0.98\n5002,0.1,1\n"
        )
        classes = folder / "gamma-diffuse-a.h5", folder / "proton-a.h5"
        chain = tmvapy.train(CHAIN, *classes, folder / "chain", **FAST).path
        for cut in ("default", "hard"):
            dl3(folder, folder / cut, ["run1"], "h5", cut=cut)
        given = {"signal": folder / "gamma-diffuse-b.h5", "background": folder / "proton-b.h5"}
        tmvapy.irf(chain, **given, cut="hard", jobs=1).by_true_energy.to_csv(folder / "irf.csv")
        for names, throughput in ((["run1"], 0.98), ([*NAMES[:2], "run2"], None)):
            images = [folder / f"{name}.h5" for name in names]
            for format in FORMATS:
                options = {"format": format, "throughput": throughput, "cut": 0.9}
                tmvapy.apply(chain, images, folder, **options, **FAST)
            for path in images:
                output = path.with_suffix(".parameters.root")
                tmvapy.convert(path, output, like=chain, throughput=throughput, jobs=1)
                path.unlink()

    return built_once("stored levels", fill)


def assert_same_tables(path, other):
    with fits.open(path) as found, fits.open(other) as expected:
        assert [table.name for table in found] == [table.name for table in expected]
        for ours, theirs in zip(found[1:], expected[1:], strict=True):
            assert ours.header.get("LIVETIME") == theirs.header.get("LIVETIME")
            for name in theirs.columns.names:
                np.testing.assert_array_equal(ours.data[name], theirs.data[name], name)


@pytest.mark.parametrize(
    ("ending", "cut"),
    [
        *((f"tmvapy.{format}", "hard") for format in FORMATS),
        ("tmvapy.h5", "default"),
        ("parameters.root", "hard"),
    ],
)
def test_every_level_gives_the_event_list_and_the_response_of_the_images(
    folder, tmp_path, ending, cut
):
    (run,) = dl3(folder, tmp_path, ["run1"], ending, cut=cut).runs.itertuples()
    assert 10 < run.listed < run.events
    assert run.livetime_s == pytest.approx(270)
    assert_same_tables(tmp_path / "run_005001.fits.gz", folder / cut / "run_005001.fits.gz")


def test_every_format_gives_the_same_area_and_the_same_best_cut(folder, tmp_path):
    best = []
    for format in FORMATS:
        gammas, protons = (folder / f"{name}.tmvapy.{format}" for name in NAMES[:2])
        given = {"signal": gammas, "background": protons, "jobs": 1}
        found = tmvapy.irf(folder / "chain", **given, cut="hard").by_true_energy
        assert found.effective_area_m2.max() > 1e3
        assert found.to_csv() == (folder / "irf.csv").read_text()
        chain = shutil.copytree(folder / "chain", tmp_path / format)
        best.append(tmvapy.optimize(chain, **given, goal="significance", min_background=1))
        pd.testing.assert_frame_equal(best[0], best[-1], check_exact=True)


@pytest.mark.parametrize("format", FORMATS)
def test_a_throughput_must_be_the_stored_one(folder, tmp_path, format):
    with pytest.raises(InputError, match=r"0\.98.* throughput, not with .*0\.8"):
        dl3(folder, tmp_path, ["run1"], f"tmvapy.{format}", run_list=None, throughput=0.8)


def test_changed_files_give_no_rates(folder, tmp_path):
    whole = folder / "gamma-diffuse-b.tmvapy.parquet"
    pd.read_parquet(whole).query("zeta > 0").to_parquet(tmp_path / "pandas.parquet")
    kept = pq.read_table(whole)[:900].replace_schema_metadata(pq.read_metadata(whole).metadata)
    pq.write_table(kept, tmp_path / "arrow.parquet")
    shutil.copy(folder / "run1.tmvapy.h5", tmp_path / "appended.h5")
    for name, runs in {"merged.h5": (1, 2), "appended.h5": (2,)}.items():
        with ctapipe_io.HDF5Merger(tmp_path / name, append=len(runs) == 1) as merger:
            for run in runs:
                merger(folder / f"run{run}.tmvapy.h5")
    for name in ("pandas.parquet", "arrow.parquet", "merged.h5", "appended.h5"):
        with pytest.raises(InputError, match=f"{name}: has been merged, filtered or written anew"):
            tmvapy.irf(folder / "chain", signal=tmp_path / name, jobs=1)


def test_a_later_version_is_refused(folder, tmp_path):
    later = json.dumps({"format_version": 99}).encode()
    table = pq.read_table(folder / "run1.tmvapy.parquet")
    pq.write_table(
        table.replace_schema_metadata({"tmvapy_provenance": later}), tmp_path / "a.parquet"
    )
    with tables.open_file(shutil.copy(folder / "run1.tmvapy.h5", tmp_path / "a.h5"), "a") as file:
        file.remove_node("/tmvapy_provenance")
        file.create_array("/", "tmvapy_provenance", np.frombuffer(later, np.uint8))
    for name in ("a.parquet", "a.h5"):
        result = cli("dl3", folder / "chain", tmp_path / name, "-o", tmp_path / "out")
        assert f"{name}: has format version 99. Upgrade tmvapy." in result.stderr


def test_ctapipe_joins_the_results_per_telescope(folder):
    root = read_tree(folder / "gamma-diffuse-b.tmvapy.root", "events")
    lists = ["image_telescope", "image_energy_tev", "image_gammaness"]
    images = root[["eventNumber", "alt_deg", "az_deg"]].assign(
        **{name: [list(values) for values in root[name]] for name in lists}
    )
    images = images.explode(lists).dropna(subset="image_telescope")
    images = images.astype({"image_telescope": int}).set_index(["eventNumber", "image_telescope"])
    path = folder / "gamma-diffuse-b.tmvapy.h5"
    with ctapipe_io.TableLoader(path) as loader, warnings.catch_warnings():
        warnings.filterwarnings("error", "Table order does not match")
        chunks = [chunk.data for chunk in loader.read_telescope_events_chunked(700)]
    assert sum(map(len, chunks)) > len(images) > 2000
    for found in chunks:
        expected = images.reindex(list(zip(found["event_id"], found["tel_id"], strict=True)))
        for ours, theirs in {
            "image_energy_tev": "TmvapyEnergy_tel_energy",
            "image_gammaness": "TmvapyClassifier_tel_prediction",
        }.items():
            np.testing.assert_array_equal(found[theirs], expected[ours].astype(float))
        has_direction = expected.alt_deg.notna().to_numpy()
        assert found["TmvapyGeometry_tel_is_valid"][has_direction].all()
        for angle in ("alt", "az"):  # this chain gives each image the direction of its event
            apart = found[f"TmvapyGeometry_tel_{angle}"] - expected[f"{angle}_deg"].to_numpy()
            assert abs((apart[has_direction] + 180) % 360 - 180).max() < 1e-3
    with ctapipe_io.EventSource(path, max_events=30) as source:
        for event in source:
            for number, results in event.dl2.tel.items():
                energy = images.image_energy_tev.get((event.index.event_id, number), np.nan)
                np.testing.assert_equal(results.energy["TmvapyEnergy"].energy.value, energy)


def test_jobs_that_run_at_once_fill_one_folder(folder, tmp_path):
    words = [sys.executable, "-m", "tmvapy", "dl3", "chain", "--add", "-o", tmp_path / "jobs"]
    words += ["-s", "gamma-diffuse-b.tmvapy.root", "-b", "proton-b.tmvapy.root"]
    words += ["--run-list", "runs.csv", "-j", "1"]
    jobs = [
        subprocess.Popen([*words, run], cwd=folder)
        for run in ("run2.tmvapy.h5", "run1.tmvapy.root")
    ]
    assert [job.wait() for job in jobs] == [0, 0]
    dl3(folder, tmp_path / "one", ["run1", "run2"])
    assert list(DataStore.from_dir(tmp_path / "jobs").obs_ids) == [5001, 5002]
    for path in (tmp_path / "one").glob("*.fits.gz"):
        assert_same_tables(tmp_path / "jobs" / path.name, path)


def test_a_job_scores_without_the_lock_and_its_page_covers_all_runs(folder, tmp_path, monkeypatch):
    listed = fits.getdata(folder / "hard/run_005001.fits.gz", "EVENTS")
    source = {"source": (np.median(listed["RA"]), np.median(listed["DEC"]))}
    together = dl3(folder, tmp_path / "one", ["run1", "run2"], page_only=True, **source).source
    score_runs = reduction.score_runs

    def another_job_comes_between(*given):
        monkeypatch.undo()
        with holding(tmp_path / "jobs"):  # this fails if the first job holds it
            pass
        dl3(folder, tmp_path / "jobs", ["run2"], add=True)
        return score_runs(*given)

    monkeypatch.setattr(reduction, "score_runs", another_job_comes_between)
    assert list(dl3(folder, tmp_path / "jobs", ["run1"], add=True).runs.obs_id) == [5001]
    assert list(DataStore.from_dir(tmp_path / "jobs").obs_ids) == [5001, 5002]
    found = dl3(folder, tmp_path / "jobs", ["run1"], add=True, page_only=True, **source).source
    assert found.counts == together.counts
    assert [run.obs_id for run in found.runs] == [5001, 5002]


def test_a_job_with_other_settings_or_another_file_of_a_run_is_refused(folder, tmp_path):
    dl3(folder, tmp_path, ["run1"], add=True)
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    for options, cause in [
        ({"cut": "hard"}, "another cut"),
        ({"point_like": True, "background": None}, "another kind of response"),
        ({"signal": folder / "gamma-diffuse-b.tmvapy.h5"}, "another set of simulations"),
    ]:
        with pytest.raises(OutputError, match=cause):
            dl3(folder, tmp_path, ["run2"], add=True, **options)
    given = {
        "signal": folder / "gamma-diffuse-b.tmvapy.root",
        "background": folder / "proton-b.tmvapy.root",
    }
    with pytest.raises(OutputError, match="has run 5001 already"):
        dl3(folder, tmp_path, ["run1"], "tmvapy.h5", add=True, **given)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before
    assert dl3(folder, tmp_path, ["run1"], add=True).runs.reused.all()
    dl3(folder, tmp_path, ["run2"], cut="hard")
    assert list(DataStore.from_dir(tmp_path).obs_ids) == [5002]
