import os
import shutil
import signal
import subprocess
import sys
import time
from xml.etree import ElementTree

import numpy as np
import psutil
import pytest
import uproot
from filelock import FileLock
from toys import ANALYSIS, HandBooked, cli, read_tree, toy_events

import tmvapy
from tmvapy.core.errors import ModelError, OutputError, TrainingError

pytestmark = pytest.mark.filterwarnings("ignore::tmvapy.TmvapyWarning")


@pytest.fixture
def copy(model, tmp_path):
    return shutil.copytree(model.path, tmp_path / "model")


def retrain(toy_files, folder, **overrides):
    files = toy_files / "gamma.root", toy_files / "proton.root"
    return tmvapy.train(ANALYSIS, *files, folder, overrides=overrides)


def stamps(folder):
    return {path.name: path.stat().st_mtime_ns for path in folder.glob("*.weights.xml")}


def band_events(model, index, part):
    path = model.path / f"band{index:03d}.events.root"
    signal, background = (
        read_tree(path, f"{kind}_{part}").to_numpy() for kind in ("signal", "background")
    )
    table = np.vstack([signal, background])
    return table[:, :-1], table[:, -1], np.arange(len(table)) < len(signal)


def test_the_folder_holds_plain_tmva_files_trained_at_one_to_two(model):
    assert model.bands == [0, 1, 3, 4]
    assert [b.status for b in model.manifest.bands] == ["trained", "trained", "skipped"] * 2
    assert "min_events is 100" in model.manifest.bands[2].notes[0]
    for index in model.bands:
        learner = model.manifest.bands[index].learner
        xml = ElementTree.parse(model.path / learner.weights)
        expressions = [v.get("Expression") for v in xml.findall("Variables/Variable")]
        assert expressions == [
            "width",
            "log10(size)",
            "length>0.5?length:0.5",
            "(size>99?0:depth)+depth",
        ]
        assert float(xml.find("Weights/BinaryTree/Node").get("purity")) == pytest.approx(
            1 / 3, abs=1e-4
        )
        assert learner.options["MinNodeSize"] == "0.625%"
        assert str(model.path) not in (model.path / learner.weights).read_text()
        assert "Training 12 Decision Trees" in (model.path / f"band{index:03d}.log").read_text()


def test_cuts_and_errors_are_those_of_the_reader_on_held_out_events(ROOT, model):
    band = model.manifest.bands[1]
    reader = HandBooked(ROOT, model.path / band.learner.weights)
    inputs, weights, is_signal = band_events(model, 1, "test")
    zeta = reader(inputs)[:, 0]
    for cut in band.performance.cuts.values():
        assert cut.threshold == np.quantile(
            zeta[is_signal], 1 - cut.requested, method="inverted_cdf"
        )
        assert cut.background_efficiency == pytest.approx(
            (zeta[~is_signal] >= cut.threshold).mean()
        )
    error = np.average((zeta >= 0) != is_signal, weights=weights)
    assert band.performance.test.forest_error == pytest.approx(error)


def test_tree_errors_equal_a_plain_descent(model):
    band = model.manifest.bands[0]
    inputs, weights, is_signal = band_events(model, 0, "test")

    def vote(node, row):
        while node.get("nType") == "0":
            passes = row[int(node.get("IVar"))] >= np.float32(node.get("Cut"))
            node = node.find(f"Node[@pos='{'r' if passes == int(node.get('cType')) else 'l'}']")
        return node.get("nType") == "1"

    roots = ElementTree.parse(model.path / band.learner.weights).findall("Weights/BinaryTree/Node")
    errors = [
        np.average([vote(r, row) for row in inputs] != is_signal, weights=weights) for r in roots
    ]
    np.testing.assert_allclose(band.performance.test.tree_errors, errors, rtol=1e-4)


def test_importance_finds_the_variable_that_separates(model):
    for index in model.bands:
        importance = model.manifest.bands[index].learner.importance
        assert sum(importance.values()) == pytest.approx(1)
        assert max(importance, key=importance.get) == "width"


def test_flags_keep_their_share_of_independent_gammas(model):
    scored = model.apply(toy_events(20_000, 9, True))
    for index in model.bands:
        band, rows = model.manifest.bands[index], scored[scored.band == index]
        for flag, wanted in (("Is_Gamma", 0.84), ("Is_Gamma_50", 0.5), ("Is_Gamma_95", 0.95)):
            error = np.sqrt(wanted * (1 - wanted) * (1 / band.counts.signal_test + 1 / len(rows)))
            assert rows[flag].mean() == pytest.approx(wanted, abs=3.5 * error)


def test_a_rerun_trains_only_what_is_missing_or_changed(model, toy_files, copy):
    before = stamps(copy)
    retrain(toy_files, copy)
    assert stamps(copy) == before

    tighter = retrain(toy_files, copy, gamma_efficiency=0.6)
    assert stamps(copy) == before
    assert tighter.threshold(0) == model.threshold(0, 0.6) > model.threshold(0)

    (copy / "band003_BDT.weights.xml").unlink()
    with (copy / "band001_BDT.weights.xml").open("a") as file:
        file.write(" ")
    retrain(toy_files, copy)
    assert {name[:7] for name in before if stamps(copy)[name] != before[name]} == {
        "band001",
        "band003",
    }
    for name in before:  # the same bytes, whichever worker trained them and when
        assert (copy / name).read_bytes() == (model.path / name).read_bytes()


def test_forests_survive_a_change_of_the_grid_around_them(model, toy_files, copy, caplog):
    (copy / "notes.txt").write_text("mine")
    with caplog.at_level("INFO", "tmvapy"):
        moved = retrain(toy_files, copy, **{"axes.1.edges": [-1, 0, 0.99]})
    assert "bands to train: 0, kept from before: 4" in caplog.text
    assert moved.threshold(2) == model.threshold(3)
    assert sorted(stamps(copy)) == [f"band00{i}_BDT.weights.xml" for i in range(4)]
    assert (copy / "notes.txt").read_text() == "mine"


def test_a_failed_rerun_leaves_the_model_whole(toy_files, copy):
    before = (copy / "manifest.json").read_bytes(), stamps(copy)
    with pytest.raises(
        TrainingError, match=r"(?s)band 4 \(zenith \[30, 60\).*NTres.*4 of 4 bands failed"
    ):
        retrain(toy_files, copy, **{"tmva.options.NTres": 5})
    assert ((copy / "manifest.json").read_bytes(), stamps(copy)) == before


def test_one_band_fails_by_name_and_the_others_finish(ROOT, tmp_path):
    gammas, protons = toy_events(2000, 1, True), toy_events(2000, 2, False)
    protons.loc[protons.zenith < 30, "width"] += 100  # separable, which AdaBoost cannot weight
    analysis = {**ANALYSIS, "axes": ANALYSIS["axes"][:1]}
    with pytest.raises(
        TrainingError, match=r"band 0 \(zenith \[0, 30\)\) failed: one tree separates"
    ):
        tmvapy.train(analysis, gammas, protons, tmp_path / "model", jobs=1, keep_factory_file=True)
    model = tmvapy.Model(tmp_path / "model")
    assert model.bands == [1]
    assert (tmp_path / "model" / "band000.log").exists()
    with pytest.warns(tmvapy.TmvapyWarning, match="band 0 failed in training"):
        assert model.apply(gammas[gammas.zenith < 30]).zeta.isna().all()

    with uproot.open(tmp_path / "model" / "band001.factory.root") as file:
        assert "dataset/InputVariables_Id" in file
        assert "dataset/Method_BDT/BDT/MVA_BDT_rejBvsS" in file
        assert file["dataset/TestTree"].num_entries > 100


def test_another_method_as_the_learner(ROOT, tmp_path):
    gammas, protons = toy_events(2000, 1, True), toy_events(2000, 2, False)
    analysis = {"variables": ["width", "length"], "tmva": {"method": "Fisher"}}
    model = tmvapy.train(analysis, gammas, protons, tmp_path / "model")
    assert model.manifest.bands[0].performance.test.auc > 0.8
    expected = HandBooked(ROOT, model.path / "band000_Fisher.weights.xml")(
        gammas[["width", "length"]].to_numpy()
    )
    assert np.array_equal(model.apply(gammas).zeta, expected[:, 0])
    assert "Trained bands (1 of 1)" in tmvapy.info(model)


def start_training(toy_files, folder):
    """A training of three bands in a row, once the first is finished and the second has begun."""
    analysis = folder.with_suffix(".toml")
    analysis.write_text(
        'variables=["width","length","depth"]\ntmva.options.NTrees=150\n'
        '[[axes]]\nexpression="zenith"\nquantiles=3'
    )
    files = ["-s", toy_files / "gamma.root", "-b", toy_files / "proton.root"]
    arguments = ["train", analysis, *files, "-o", folder, "-j", "1"]
    process = subprocess.Popen(
        [sys.executable, "-m", "tmvapy", *arguments], stderr=subprocess.PIPE, text=True
    )
    deadline = time.monotonic() + 90
    while len(list(folder.glob("unfinished/*/*.log"))) < 2:
        assert time.monotonic() < deadline
        assert process.poll() is None
        time.sleep(0.02)
    return process, psutil.Process(process.pid).children(), arguments


@pytest.mark.slow
def test_a_crashed_worker_fails_only_its_band(ROOT, toy_files, tmp_path):
    process, children, _ = start_training(toy_files, tmp_path / "model")
    (worker,) = (child for child in children if "popen_loky" in " ".join(child.cmdline()))
    worker.send_signal(signal.SIGSEGV)
    stderr = process.communicate(timeout=90)[1]
    assert process.returncode == 1
    assert "failed: its worker process crashed" in stderr
    assert "Traceback" not in stderr
    assert len(tmvapy.Model(tmp_path / "model").bands) == 2


@pytest.mark.slow
def test_a_killed_training_leaves_no_worker_and_resumes(ROOT, toy_files, tmp_path):
    process, children, arguments = start_training(toy_files, tmp_path / "model")
    os.kill(process.pid, signal.SIGKILL)
    process.communicate(timeout=20)  # returns once no child holds the pipe
    _, alive = psutil.wait_procs(children, timeout=3)
    assert all(child.status() == psutil.STATUS_ZOMBIE for child in alive)
    with pytest.raises(ModelError, match="did not finish"):
        tmvapy.Model(tmp_path / "model")
    assert "bands to train: 2, kept from before: 1" in cli(*arguments[:-2]).stderr
    assert tmvapy.Model(tmp_path / "model").bands == [0, 1, 2]


def test_foreign_and_busy_folders_are_refused(toy_files, copy, tmp_path):
    (tmp_path / "thesis.tex").write_text("years of work")
    with pytest.raises(OutputError, match="neither empty nor a model"):
        retrain(toy_files, tmp_path)
    with FileLock(copy / ".lock"), pytest.raises(OutputError, match="another training"):
        retrain(toy_files, copy)
    with pytest.raises(TrainingError, match="no band has enough events"):
        retrain(toy_files, tmp_path / "new", min_events=10**6)
    assert not (tmp_path / "new").exists()


def test_info_prints_the_manifest(model):
    text = cli("info", model.path).stdout
    for expected in (
        "seed: 1",
        "ROOT: 6.",
        "gamma.root: 12000 events",
        "Importance",
        "skipped",
        "KS",
    ):
        assert expected in text
    assert f"{model.threshold(3, 'hard'):+.4f}" in text
