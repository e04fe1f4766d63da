"""What Eventdisplay finds in a classifier's friend tree."""

import json

import numpy as np
import pytest
import uproot
from toys import cli, read_tree

import tmvapy

pytestmark = pytest.mark.filterwarnings("ignore::tmvapy.TmvapyWarning")
FAST = {"engine": "fast", "jobs": 1}
QUICK = {"fast.max_trees": 10, "fast.options.learning_rate": 0.3}
OLD_SELECTION = "energy_tev > 0 && MSCW > -2 && MSCW < 2"


@pytest.fixture(scope="module")
def written(data):
    return data / "eventdisplay-written"


def train(written, folder, analysis="eventdisplay-ml", **changes):
    files = (written / f"vts/{name}.mscw.root" for name in ("gamma-diffuse-b", "proton-a"))
    overrides = QUICK | {"axes.0.bins": [[-1.5, 0.25], [-0.25, 2]]} | changes
    return tmvapy.train(analysis, *files, folder, overrides=overrides, **FAST)


@pytest.fixture(scope="module")
def model(written, built_once):
    return tmvapy.Model(built_once("ml", lambda folder: train(written, folder / "ml")) / "ml")


def test_the_flag_keeps_its_share_of_all_gammas_with_an_energy(written, model, tmp_path):
    path = written / "vts/gamma-diffuse-b.mscw.root"
    (applied,) = model.apply(path, tmp_path, **FAST)
    friend = read_tree(applied.output, "Classification")
    energy = uproot.open(path)["data/Erec"].array(library="np")
    np.testing.assert_array_equal(friend.Gamma_Prediction.notna(), energy > 0)
    for least_tev in (0, 2):
        kept = friend.Is_Gamma_70[(energy > least_tev) & (friend.in_training == 0)]
        assert kept.mean() == pytest.approx(0.7, abs=0.04)


def test_trained_bins_score_the_events_of_those_with_too_few(written, tmp_path):
    gammas, protons = (written / f"cta/{name}.mscw.root" for name in ("gamma", "proton"))
    with pytest.warns(tmvapy.TmvapyWarning) as caught:
        model = tmvapy.train(
            "eventdisplay-ml", gammas, protons, tmp_path / "model", overrides=QUICK, **FAST
        )
    assert any("[0.5, 2.0]: 71 signal events" in str(warning.message) for warning in caught)
    energy = uproot.open(gammas)["data/ErecS"].array(library="np")
    assert (energy > 5).any()
    np.testing.assert_array_equal(model.apply(gammas, **FAST).zeta.notna(), energy > 0)


@pytest.mark.parametrize("tmva_style", [False, True])
def test_failures_and_outliers_are_scored(written, model, tmp_path, tmva_style):
    if tmva_style:
        bins = {"energy_bins_log10_tev": [{"E_min": -1, "E_max": 2}], "tmva_style": True}
        path = tmp_path / "parameters.json"
        path.write_text(json.dumps(bins | {"zenith_bins_deg": [{"Ze_min": 0, "Ze_max": 60}]}))
        model = train(written, tmp_path / "model", path, max_events=1000)
    path = tmp_path / "run.mscw.root"
    failed = ["MSCW", "MSCL", "EmissionHeight", "EmissionHeightChi2", "EChi2S", "dES", "ErecS"]
    failed += ["Xcore", "Ycore", "Xoff", "Yoff", "Xoff_intersect", "DispDiff", "SizeSecondMax"]
    changes = [*((name, -99) for name in failed), ("DispAbsSumWeigth", 1e6)]
    with uproot.open(written / "vts/gamma-point.mscw.root") as real, uproot.recreate(path) as file:
        events = real["data"].arrays(entry_stop=300, how=dict)
        for row, (name, value) in enumerate(changes):
            events[name] = events[name].to_numpy().copy()
            events[name][row :: 2 * len(changes)] = value
        columns = ["TelID", "TelType", "TelX", "TelY", "TelZ", "FocalLength", "MirrorArea"]
        for name, tree in (
            ("data", events),
            ("telconfig", real["telconfig"].arrays(columns, how=dict)),
        ):
            file.mktree(name, tree)
    np.testing.assert_array_equal(model.apply(path, **FAST).zeta.notna(), events["Erec"] > 0)


@pytest.mark.parametrize("suffix", ["xgb_gh", "tight"])
def test_the_flag_that_eventdisplay_reads_follows_the_cut(written, model, tmp_path, suffix):
    path = written / "vts/gamma-point.mscw.root"
    options = ("--cut", "0.4", "--suffix", suffix, "--engine", "fast", "--jobs", "1")
    result = cli("apply", model.path, path, "-o", f"{tmp_path}/", *options)
    assert "Is_Gamma_70 holds the cut '0.4'" in result.output
    friend = read_tree(tmp_path / f"gamma-point.mscw.{suffix}.root", "Classification")
    plain = model.apply(path, cut=0.4, **FAST)
    np.testing.assert_array_equal(friend.Is_Gamma_70, plain.Is_Gamma_40)
    assert plain.Is_Gamma_70.sum() > 1.4 * plain.Is_Gamma_40.sum()


def test_the_friend_of_a_set_holds_the_real_evaluators_decision(data, written, tmp_path):
    (applied,) = tmvapy.apply(
        data / "eventdisplay/GammaHadron_BDTs/V4",
        written / "vts/small-with-failures.mscw.root",
        tmp_path,
        cut_file=next(data.glob("eventdisplay/vts_2023/ANASUM*")),
        **FAST,
    )
    expected = np.genfromtxt(written / "expected/vts-v4.csv", delimiter=",", names=True)
    found = read_tree(applied.output, "Classification").Is_Gamma_70
    np.testing.assert_array_equal(found, expected["mva_pass"])


def test_a_model_that_cuts_on_shape_is_warned_of(written, tmp_path):
    model = train(written, tmp_path / "model", selection=OLD_SELECTION, max_events=300)
    with pytest.warns(tmvapy.TmvapyWarning, match="its selection cuts on MSCW"):
        model.apply(written / "vts/gamma-point.mscw.root", tmp_path, **FAST)
