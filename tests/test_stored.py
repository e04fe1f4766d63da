"""What users stored with a release must open whole in every later one. Never remake these files."""

from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import uproot
from toys import cli

import tmvapy
from tmvapy.observations.dl3_folder import Dl3Folder
from tmvapy.observations.runs import read_runs
from tmvapy.observations.source_record import SourceResult

STORED = Path(__file__).with_name("stored")
#: Version 2 of the first formats, and version 1 of a chain.
SECOND = STORED / "second"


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
    np.testing.assert_allclose(found[list(then)], then, rtol=1e-6, atol=1e-7)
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


@pytest.mark.parametrize("name", ["chain", "chain/tables.npz", "classifier", "scores.root"])
def test_info_opens_them(name):
    result = cli("info", SECOND / name)
    assert result.exit_code == 0, result.stderr
