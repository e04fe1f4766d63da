"""What users stored with a release must open whole in every later one. Never remake these files."""

import json
import re
import shutil
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import uproot
from astropy.table import Table
from toys import cli

import tmvapy
from tmvapy.models import open_model
from tmvapy.observations.dl3.adding import observed_run
from tmvapy.observations.dl3.folder import Dl3Folder
from tmvapy.observations.runs import read_runs
from tmvapy.observations.search.record import SourceResult

STORED = Path(__file__).with_name("stored")
#: Version 2 of the first formats, and version 1 of a chain.
SECOND = STORED / "second"
#: Version 2 of a chain and of dl3.json, image parameters, and Parquet and DL2 with their lineage.
THIRD = STORED / "third"


def expected(name):
    return pd.read_csv(STORED / f"{name}.csv", engine="pyarrow")


def test_images_and_lookup_tables(tmp_path):
    tmvapy.convert(STORED / "images.root", tmp_path / "events.root", tables=STORED / "tables.npz")
    now, then = (
        tmvapy.apply(
            STORED / "classifier", path, engine="fast", copy=["energy_tev", "MRSW", "MRSLO", "Xmax"]
        )
        for path in (tmp_path / "events.root", STORED / "events.root")
    )
    pd.testing.assert_frame_equal(now, then, rtol=1e-4)


@pytest.mark.parametrize("engine", ["tmva", "fast"])
@pytest.mark.parametrize(("name", "cut"), [("classifier", "q"), ("stereo", None)])
def test_models_and_events(request, name, cut, engine):
    if engine == "tmva":
        request.getfixturevalue("ROOT")
    found, then = (
        tmvapy.apply(STORED / name, STORED / "events.root", engine=engine, cut=cut),
        expected(name),
    )
    np.testing.assert_allclose(found[list(then)].astype(float), then, rtol=1e-6, atol=1e-7)
    assert then.notna().all(axis=1).sum() > 10


@pytest.mark.parametrize("name", ["classifier", "stereo"])
def test_every_part_of_a_manifest_is_still_read(name, tmp_path):
    assert not tmvapy.diagnose(STORED / name, only=["shap", "gap", "curves"])["shap"].empty
    with pytest.warns(tmvapy.TmvapyWarning, match="no longer at"):
        assert "Provenance" in tmvapy.report(STORED / name, tmp_path / "page.html").read_text()


@pytest.mark.parametrize("method", ["independent", "mixture"])
def test_pid_models(method):
    found, then = (
        tmvapy.pid.identify(STORED / f"{method}.json", STORED / "profiles.csv"),
        expected(method),
    )
    pd.testing.assert_frame_equal(found, then, check_dtype=False, atol=1e-6)


def test_the_shipped_example_works(tmp_path):
    weights = STORED.parents[1] / "weights"
    assert sum(path.stat().st_size for path in weights.rglob("*")) < 5e6
    tmvapy.convert(STORED / "images.root", tmp_path / "events.root", tables=weights / "tables.npz")
    gammas = tmvapy.apply(weights / "model", tmp_path / "events.root", engine="fast").dropna()
    assert gammas.Is_Gamma.mean() > 0.6


def test_the_shipped_chain_works(tmp_path):
    tmvapy.simulate(tmp_path / "images.root", events=500, seed=7)
    chain = STORED.parents[1] / "weights/chain"
    gammas = tmvapy.apply(chain, tmp_path / "images.root", engine="fast").query(
        "reconstructed == 1"
    )
    assert gammas.Is_Gamma.mean() > 0.7
    assert (gammas.energy_tev / gammas.true_energy_tev).median() == pytest.approx(1, abs=0.1)


def test_a_chain_on_the_images_of_a_run():
    then = expected("second/chain")
    found = tmvapy.apply(SECOND / "chain", SECOND / "run.images.root", engine="fast")
    pd.testing.assert_frame_equal(found[list(then)], then, check_dtype=False, rtol=1e-6)
    assert then.zeta.notna().sum() > 10


def test_the_preset_full_of_format_1(tmp_path):
    then = expected("second/full")
    found = tmvapy.apply(SECOND / "full", SECOND / "run.images.root", engine="fast")
    pd.testing.assert_frame_equal(found[list(then)], then, check_dtype=False, rtol=1e-6)
    assert then.zeta.notna().sum() > 10


def test_a_chain_of_format_1_gives_no_result_where_a_forest_refuses_an_image(tmp_path):
    """It gave such an image the score 0, so that its event could pass as a gamma."""
    tmvapy.convert(SECOND / "run.images.root", tmp_path / "parameters.root", like=SECOND / "full")
    events = uproot.open(tmp_path / "parameters.root")["events"].arrays()
    columns = {name: events[name] for name in events.fields if name != "n_images"}
    is_wide = (events.eventNumber % 4 == 0).to_numpy()
    columns["image_width_deg"] = events.image_width_deg * np.where(is_wide, 300, 1).astype("f4")
    columns["n_images"] = events.n_images
    with uproot.recreate(tmp_path / "wide.root") as file:
        file.mktree("events", {name: c.type.content for name, c in columns.items()}).extend(columns)
    found = tmvapy.apply(SECOND / "full", tmp_path / "wide.root", engine="fast")
    assert expected("second/full").Is_Gamma[is_wide].any()
    assert not found.reconstructed[is_wide].any()
    np.testing.assert_allclose(found.zeta[~is_wide], expected("second/full").zeta[~is_wide])


@pytest.mark.slow
def test_the_file_of_the_preset_full_of_format_1_still_trains(tmp_path):
    for seed, particle in enumerate(("gamma", "proton"), 1):
        options = {"particle": particle, "view_cone_deg": 1.5, "seed": seed}
        tmvapy.simulate(tmp_path / f"{particle}.root", events=800, **options)
    files = tmp_path / "gamma.root", tmp_path / "proton.root", tmp_path / "chain"
    few = {"fast.max_trees": 5, "min_events": 30, "folds": 2}
    with pytest.warns(tmvapy.TmvapyWarning) as said:
        chain = tmvapy.train(SECOND / "full.toml", *files, engine="fast", overrides=few)
    assert "has its earlier meaning" in str(said[0].message)
    found = tmvapy.apply(chain, files[0], engine="fast")
    assert (found.zeta.notna() == (found.n_images > 0)).all()


def test_second_versions_of_a_model_its_events_and_its_scores():
    then = uproot.open(SECOND / "scores.root")["Classification"].arrays(library="pd")
    model, events = SECOND / "classifier", SECOND / "run.events.root"
    found = tmvapy.apply(model, events, engine="fast", cut="hard")
    pd.testing.assert_frame_equal(found[list(then)], then, check_dtype=False)
    assert 0 < then.Is_Gamma.sum() < then.zeta.notna().sum()


@pytest.mark.parametrize("name", ["run.images.root", "run.events.root"])
def test_the_header_of_an_observed_run(name):
    with pytest.warns(tmvapy.TmvapyWarning, match="no dead time"):
        (run,) = read_runs(SECOND / name)
    assert (run.obs_id, run.instrument, round(run.ontime_s)) == (1, "HESS-like", 30)


def test_the_records_of_a_dl3_folder():
    (run,) = Dl3Folder(SECOND / "dl3").record().runs
    assert (run.obs_id, run.livetime_s) == (1, 1500)
    source = SourceResult.model_validate_json((SECOND / "dl3/source.json").read_text())
    assert source.counts.significance > 5


@pytest.mark.parametrize("name", ["run.results.root", "run.results.parquet"])
def test_a_chains_optimized_cuts_and_its_results(name):
    path = SECOND / name
    columns = ["eventNumber", "energy_tev", "ra_deg", "dec_deg", "zeta", "Is_Gamma"]
    if path.suffix == ".root":
        then = uproot.open(path)["events"].arrays(columns, library="pd")
    else:
        then = pd.read_parquet(path, columns=columns)
    found = tmvapy.apply(SECOND / "judged", SECOND / "run.images.root", engine="fast", cut="bright")
    pd.testing.assert_frame_equal(found[columns], then, check_dtype=False, rtol=1e-6)
    assert 0 < then.Is_Gamma.sum() < then.zeta.notna().sum()
    again = tmvapy.apply(SECOND / "judged/class", path, engine="fast", cut="bright")
    pd.testing.assert_frame_equal(again[columns[-2:]], then[columns[-2:]], check_dtype=False)


def test_a_chains_held_out_events_give_the_rates_of_its_cuts(tmp_path):
    (then,) = Table.read(SECOND / "bright.ecsv")
    cuts = open_model(SECOND / "judged").event_cuts("bright")
    assert cuts.theta_deg == pytest.approx(then["theta_deg"])
    chain = shutil.copytree(SECOND / "judged", tmp_path / "chain")
    source = {"strength": 1, "livetime_h": 1, "theta_deg": cuts.theta_deg}
    (found,) = tmvapy.optimize(chain, goal="significance", min_background=1, **source).itertuples()
    for name in ("threshold", "excess", "significance"):
        assert getattr(found, name) == pytest.approx(then[name], rel=1e-3)


def test_a_dl3_folder():
    data_store = pytest.importorskip("gammapy.data").DataStore
    folder = Dl3Folder(SECOND / "run.dl3")
    (record,), events = folder.record().runs, folder.events(1)
    run = data_store.from_dir(folder.path).obs(1, required_irf="point-like")
    gamma_like = events.energy_tev[events.Is_Gamma == 1]
    np.testing.assert_allclose(run.events.energy.to_value("TeV"), gamma_like, rtol=1e-6)
    assert (record.events, record.listed) == (len(events), len(gamma_like)) == (69, 19)
    assert run.rad_max.quantity.to_value("deg").max() == pytest.approx(0.049, abs=1e-3)


@pytest.mark.slow
def test_dl2():
    with pytest.importorskip("ctapipe.io").TableLoader(SECOND / "dl2.h5") as loader:
        events = loader.read_subarray_events()
    record = json.loads(tmvapy.info(SECOND / "dl2.h5", as_json=True))
    assert len(events) == record["counts"]["events"] == 18
    assert events["TmvapyClassifier_is_valid"].sum() == record["counts"]["scored"] == 10


@pytest.mark.parametrize(
    "name",
    [
        *("chain", "chain/tables.npz", "classifier", "scores.root", "judged"),
        *("run.results.root", "run.results.parquet", "run.dl3"),
    ],
)
def test_info_opens_them(name):
    result = cli("info", SECOND / name)
    assert result.exit_code == 0, result.stderr


@pytest.mark.parametrize("name", ["run.results.parquet", "dl2.h5"])
def test_results_without_a_lineage_say_what_to_give_instead(name, tmp_path):
    result = cli("dl3", SECOND / "judged", SECOND / name, "-o", tmp_path)
    assert result.exit_code
    assert re.search(rf"{name}: was written by an earlier tmvapy.*Give the images", result.stderr)


@pytest.mark.parametrize("name", ["parameters.root", "events.root", "events.parquet", "events.h5"])
def test_each_level_of_a_run_gives_its_events_and_its_header(name):
    then = expected("third/events")
    found = tmvapy.apply(THIRD / "chain", THIRD / name, engine="fast", cut="hard")
    pd.testing.assert_frame_equal(found[list(then)], then, check_dtype=False, rtol=1e-6)
    assert 0 < then.Is_Gamma.sum() < then.zeta.notna().sum()
    with pytest.warns(tmvapy.TmvapyWarning, match="no dead time"):
        (run,) = read_runs(THIRD / name)
    assert (run.obs_id, round(run.ontime_s), run.throughput) == (5001, 180, {"*": 0.9})


def test_the_second_version_of_a_dl3_folder():
    store = pytest.importorskip("gammapy.data").DataStore.from_dir(THIRD / "dl3")
    then, folder = store.obs(5001, required_irf="point-like"), Dl3Folder(THIRD / "dl3")
    (listed,) = folder.record().runs
    run = observed_run(listed)
    assert run.pointing.separation(then.pointing.fixed_icrs).deg < 1e-6
    assert abs(run.gti[0, 0] - then.gti.time_start[0]).sec < 1e-3
    assert folder.has_events(5001, listed.stamp)
    assert folder.events(5001).Is_Gamma.sum() == len(then.events.table) == listed.listed


def from_a_later_release(path):
    """Gives a stored file the format version 99."""

    def later(text):
        return json.dumps(json.loads(text) | {"format_version": 99})

    if path.suffix == ".json":
        path.write_text(later(path.read_text()))
    elif path.suffix == ".npz":
        arrays = dict(np.load(path))
        np.savez(path, **arrays | {"header": later(arrays["header"].item())})
    else:
        with uproot.update(path) as file:
            file["tmvapy_provenance"] = later(str(file["tmvapy_provenance"]))


@pytest.mark.parametrize(
    ("name", "command"),
    [
        ("chain/chain.json", "apply chain run.images.root --engine fast -o new.root"),
        (
            "chain/chain.json",
            "train full -s run.images.root -b run.images.root --engine fast -o chain",
        ),
        ("chain/light/manifest.json", "apply chain run.images.root --engine fast -o new.root"),
        ("classifier/manifest.json", "apply classifier run.events.root --engine fast -o new.root"),
        ("chain/tables.npz", "convert run.images.root --tables chain/tables.npz -o new.root"),
        ("run.images.root", "apply chain run.images.root --engine fast -o new.root"),
        ("run.events.root", "apply classifier run.events.root --engine fast -o new.root"),
        ("run.results.root", "apply judged/class run.results.root --engine fast -o new.root"),
        ("judged/held_out/signal.root", "optimize judged --goal significance"),
        ("run.dl3/dl3.json", "info run.dl3"),
    ],
)
def test_a_later_version_is_refused(tmp_path, monkeypatch, name, command):
    monkeypatch.chdir(shutil.copytree(SECOND, tmp_path / "stored"))
    from_a_later_release(Path(name))
    result = cli(*command.split())
    assert result.exit_code
    assert re.search(rf"{Path(name).name}: has format version 99.*Upgrade tmvapy", result.stderr)
    assert not Path("new.root").exists()


def test_a_model_keeps_the_fingerprint_that_published_files_carry():
    found = json.loads(tmvapy.info(SECOND / "classifier", as_json=True))["fingerprint"]
    assert found == "10683a37e5d3cefd9cdfd49e93d78b10d4ba925da7135411705c770583c7b912"
