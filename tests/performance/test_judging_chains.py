"""The commands that judge a model, on chains."""

import json
import shutil
import subprocess
import sys
import warnings

import numpy as np
import pandas as pd
import pytest
import tomli_w
import uproot
from toys import cli

import tmvapy
from tmvapy.core.errors import ConfigError, InputError, ModelError
from tmvapy.models import open_model
from tmvapy.mva.scoring.scorer import ScoringOptions, open_scorer
from tmvapy.performance.unseen import EventReader
from tmvapy.reports.info import training_summary
from tmvapy.response.simulated import read_simulated

pytestmark = pytest.mark.filterwarnings("ignore::tmvapy.core.errors.TmvapyWarning")

ENERGY = {
    "name": "energy",
    "rows": "images",
    "variables": ["log10(image_size_pe)", "or(image_impact_m, 0)", "image_length_deg"],
    "targets": {"yield": "log10(true_energy_tev/image_size_pe)"},
    "results": {"energy_tev": "10^(Sum$(image_yield + log10(image_size_pe))/n_images)"},
}
SHARED = {"test_fraction": 0.4, "folds": 2, "min_events": 20, "fast": {"max_trees": 10}}
CLASS = {"name": "class", "variables": ["MRSW", "MRSL"], "selection": "n_images > 1"}
CORRECTION = {
    "name": "correction",
    "variables": ["log10(energy_tev)", "n_images"],
    "targets": {"ratio": "log10(true_energy_tev/energy_tev)"},
    "results": {"corrected_tev": "energy_tev*10^ratio"},
}


def train(showers, output, last=CLASS, **keys):
    protons = None if "targets" in last else showers / "p.root"
    analysis = SHARED | keys | {"stages": [ENERGY, last]}
    gammas = [showers / "g1.root", showers / "g2.root"]
    return tmvapy.train(analysis, gammas, protons, output, engine="fast", jobs=1)


@pytest.fixture(scope="module")
def files(built_once):
    def fill(folder):
        for seed, name in enumerate(("g1", "g2", "new"), 1):
            run = tmvapy.simulate(folder / f"{name}.root", events=800, seed=seed, jobs=1)
            (folder / f"{name}.json").write_text(json.dumps(run))
        options = {"particle": "proton", "view_cone_deg": 2.5, "jobs": 1}
        tmvapy.simulate(folder / "p.root", events=700, seed=9, **options)
        with warnings.catch_warnings(action="ignore"):
            train(folder, folder / "chain")
            for name in ("new", "g1", "p"):
                images, events = folder / f"{name}.root", folder / f"{name}.events.root"
                tmvapy.apply(folder / "chain", images, events, engine="fast", jobs=1)

    return built_once("judged-chain", fill)


def reader_of(model):
    return EventReader.of([open_scorer(open_model(model), ScoringOptions())], 1)


def passing_share(files, inputs, thrown=None):
    """Of the thrown gammas, those that pass, and the error of that."""
    gammas = read_simulated(reader_of(files / "chain"), {"signal": inputs}, "", thrown)["signal"]
    passed, total = gammas.events.Is_Gamma.sum(), sum(run.thrown for run in gammas.runs)
    return passed / total, np.sqrt(passed) / total


def test_rates_agree_with_a_direct_count(files, tmp_path):
    run = json.loads((files / "new.json").read_text())
    counted = uproot.open(files / "new.events.root")["events"]["Is_Gamma"].array().to_numpy().sum()
    for name in ("new.root", "new.events.root"):
        assert passing_share(files, files / name)[0] == pytest.approx(counted / run["thrown"])
    held_out = files / "chain/held_out/signal.root"
    share, error = passing_share(files, held_out)
    assert abs(share - counted / run["thrown"]) < 4 * error < 0.3 * share
    again = passing_share(files, [files / "g1.root", files / "g2.root"])[0]
    assert again == pytest.approx(share, rel=0.01)

    # A description of what was thrown holds for each whole file of the training.
    each = sum(json.loads((files / f"g{n}.json").read_text())["thrown"] for n in (1, 2)) // 2
    keys = ("energy_tev", "spectral_index", "radius_m", "view_cone_deg", "offset_deg")
    lines = [f"{key} = {run[key]}" for key in keys]
    (tmp_path / "t.toml").write_text("\n".join(["[signal]", f"thrown = {each}", *lines]))
    assert passing_share(files, held_out, tmp_path / "t.toml")[0] == pytest.approx(share, rel=1e-3)


def test_irf_is_the_same_from_held_out_events_and_from_the_training_files(files):
    pytest.importorskip("pyirf")
    options = {"theta_deg": 0.3, "jobs": 1}
    default = tmvapy.irf(files / "chain", **options).by_true_energy
    gammas = [files / "g1.events.root", files / "g2.root"]
    given = tmvapy.irf(files / "chain", signal=gammas, background=files / "p.root", **options)
    assert default.effective_area_m2.max() > 1e4
    assert given.by_true_energy.events.equals(default.events)
    # Only with the held-out files do all gammas of the training tell the trigger's area.
    ratio = given.by_true_energy.effective_area_m2 / default.effective_area_m2
    events = default.events[ratio.notna()]
    assert np.average(ratio.dropna(), weights=events) == pytest.approx(
        1, abs=2 / events.sum() ** 0.5
    )


def test_a_shower_that_only_an_earlier_stage_learnt_is_left_out(files, tmp_path):
    """The last stage takes no gamma of the first file, and no tables mark its showers."""
    last = CLASS | {"variables": ["log10(energy_tev)"], "signal_selection": "runNumber == 2"}
    chain = train(files, tmp_path / "chain", last, images={"tables": False})
    (part,) = reader_of(chain).read(files / "g1.root", {"key": "shower_key"})
    held_out = uproot.open(chain.path / "held_out/signal.root")["events"].arrays(library="np")
    assert sorted(part.values.key) == sorted(held_out["shower_key"][held_out["runNumber"] == 1])


def test_optimised_cuts_reach_apply_and_survive_a_rerun(files, tmp_path):
    chain = shutil.copytree(files / "chain", tmp_path / "chain")
    (threshold,) = tmvapy.optimize(chain, goal="q", name="best", jobs=1).threshold
    train(files, chain)
    events = tmvapy.apply(chain, files / "new.root", engine="fast", cut="best", jobs=1)
    assert (events.Is_Gamma == (events.zeta >= threshold)).all()
    assert threshold != tmvapy.Model(chain).threshold(0)


def test_chains_are_laid_over_each_other_on_images(files, tmp_path):
    other = train(files, tmp_path / "other", CLASS | {"variables": ["MRSL"]}, seed=5)
    both, gammas, protons = [files / "chain", other], files / "new.root", files / "p.root"
    summary = tmvapy.overlay(both, gammas, protons, jobs=1).summary
    for row, chain in enumerate(both):
        events = tmvapy.apply(chain, gammas, engine="fast", jobs=1).dropna(subset="zeta")
        assert summary.gamma_efficiency[row] == pytest.approx(events.Is_Gamma.mean(), abs=0.01)
    alone = tmvapy.overlay(files / "chain", gammas, protons, jobs=1).summary
    assert summary.background[0] < 0.6 * alone.background[0]
    with pytest.raises(InputError, match=r"other has not written"):
        tmvapy.overlay(both, files / "new.events.root", protons, jobs=1)

    # With another seed, they have only some held-out events in common.
    default = tmvapy.overlay(both, jobs=1)
    given = tmvapy.overlay(both, [files / "g1.root", files / "g2.root"], protons, jobs=1)
    pd.testing.assert_frame_equal(default.summary, given.summary, rtol=0.02)


def test_the_report_tells_whether_a_variable_helped(files, tmp_path):
    chain, fewer = files / "chain", tmp_path / "fewer"
    train(files, fewer, CLASS | {"variables": ["MRSL"]})
    printed = cli("report", fewer, chain, "-o", tmp_path / "page.html", "-j", "1").output
    assert "background left, cut per energy" in printed
    assert "angular resolution (deg)" in (tmp_path / "page.html").read_text()

    found = tmvapy.overlay([fewer, chain], jobs=1).differences.set_index("figure")
    row = found.loc["background left"]
    assert row.difference < -2 * row.difference_error < 0
    gammas, protons = (
        uproot.open(chain / f"held_out/{role}.root")["events"]["zeta"].array(library="np")
        for role in ("signal", "background")
    )
    cut = np.nanquantile(gammas, 1 - row.gamma_efficiency)
    protons = protons[np.isfinite(protons)]
    assert np.mean(protons > cut) - 0.02 <= row.value <= np.mean(protons >= cut) + 0.02
    assert found.difference["energy resolution"] == 0
    assert not tmvapy.overlay([chain, chain], jobs=1).differences.difference.any()


@pytest.mark.slow
def test_compare_gives_a_stage_the_events_that_train_gives_it(files, tmp_path):
    last = CLASS | {"variables": ["MRSW", "log10(energy_tev)", "0*n_images"]}
    chain = train(files, tmp_path / "chain", last)
    analysis = SHARED | {"stages": [ENERGY, last]}
    classes = [files / "g1.root", files / "g2.root"], files / "p.root"
    options = {"engine": "fast", "jobs": 1}
    trials = tmvapy.compare(analysis, *classes, methods=["fast", "box"], **options).trials
    assert trials.learner.tolist() == ["fast", "box"]
    assert trials.auc[0] == pytest.approx(chain.manifest.bands[0].performance.test.auc, abs=1e-5)

    scan = {"fast.max_trees": [1, 10]}
    found = tmvapy.compare(analysis, *classes, stage="energy", scan=scan, **options).summary
    assert found.target.tolist() == ["yield", "yield"]
    assert found.s2[1] < found.s2[0]
    with pytest.raises(ConfigError, match=r"no stage 'enrgy' .* energy, class"):
        tmvapy.compare(analysis, *classes, stage="enrgy")


def test_an_operation_is_named_and_its_working_columns_are_not(files, tmp_path):
    mean = {"name": "mean", "operation": "weighted_mean", "weight": "image_size_pe"}
    mean |= {"values": ["image_width_deg"], "gives": ["mean_width"]}
    analysis = SHARED | {"stages": [mean, CLASS | {"variables": ["mean_width"]}]}
    classes = files / "g1.root", files / "p.root"
    chain = tmvapy.train(analysis, *classes, tmp_path / "chain", engine="fast", jobs=1)
    page = tmvapy.report(chain, tmp_path / "page.html", jobs=1).read_text()
    for text in (page, tmvapy.info(chain), training_summary(chain)):
        assert "weighted_mean" in text
        assert "mean__" not in text


def test_a_figure_along_an_axis_that_the_model_lacks_is_refused(files):
    with pytest.raises(ConfigError, match="has no axis 1"):
        tmvapy.figures.importance(files / "chain", axis=1)


def test_an_ordinary_model_joins_only_the_chain_whose_events_it_learnt(files, tmp_path):
    analysis = {"variables": ["MRSW"], "seed": 3, "min_events": 20, "fast": {"max_trees": 5}}
    options = {"engine": "fast", "jobs": 1}
    classes = files / "new.events.root", files / "p.events.root"
    late = tmvapy.train(analysis, *classes, tmp_path / "late", **options)
    summary = tmvapy.overlay([files / "chain", late], jobs=1).summary
    assert summary.model.tolist() == ["chain", "late"]
    tables = [{"MRSW": np.random.default_rng(n).normal(n, 1, 200)} for n in (0, 1)]
    stranger = tmvapy.train(analysis, *tables, tmp_path / "stranger", **options)
    with pytest.raises(ModelError, match="stranger: was not trained on events of the chain"):
        tmvapy.overlay([files / "chain", stranger], jobs=1)


def test_efficiency_counts_add_up(files):
    on, off = files / "g1.root", files / "new.events.root"
    row = tmvapy.efficiency(files / "chain", on, jobs=1).iloc[-1]
    assert row.excess == row.on < 0.5 * 800
    options = {"alpha": 0.2, "jobs": 1}
    row = tmvapy.efficiency(files / "chain", on, off, **options).iloc[-1]
    assert row.excess == pytest.approx(row.on - 0.2 * row.off)
    assert row.off == pytest.approx(row.on, rel=0.15)


def test_info_report_and_diagnose_cover_every_stage(files, tmp_path):
    chain = files / "chain"
    page = tmvapy.report(chain, tmp_path / "page.html", jobs=1).read_text()
    assert "Stage energy, on images" in page
    assert 'id="efficiency"' in page
    for text in (tmvapy.info(chain), training_summary(chain)):
        assert "yield ±" in text
        assert "68% angle" in text
    assert list(json.loads(tmvapy.info(chain, as_json=True))["models"]) == ["energy", "class"]

    tables = tmvapy.diagnose(chain, tmp_path / "out", variables="MRSL", jobs=1)
    assert set(tables["dependence"].variable) == {"MRSL"}
    assert tables["importance"].stage.unique().tolist() == ["energy", "class"]
    assert tables["permutation"].variable[0] == "MRSW"
    assert len(list((tmp_path / "out").glob("*.png"))) == 3
    gammas = [files / "g1.root", files / "g2.root"]
    again = tmvapy.diagnose(chain, only="resolution", signal=gammas, jobs=1)["resolution"]
    numbers = ["events", "angular_resolution_deg", "energy_bias"]
    np.testing.assert_allclose(again[numbers], tables["resolution"][numbers], atol=1e-4)


def test_a_chain_without_a_classifier(files, tmp_path):
    chain = train(files, tmp_path / "chain", CORRECTION)
    assert "Stage correction" in tmvapy.report(chain, tmp_path / "page.html", jobs=1).read_text()
    assert "resolution" in tmvapy.diagnose(chain, jobs=1)
    with pytest.raises(ModelError, match="has no classifier"):
        tmvapy.optimize(chain)
    pytest.importorskip("pyirf")
    with pytest.raises(InputError, match="no held-out background"):
        tmvapy.irf(chain)
    response = tmvapy.irf(chain, background=files / "p.root", selection="MRSW < 1", jobs=1)
    assert response.by_true_energy.effective_area_m2.max() > 1e4


def test_refusals(files, tmp_path):
    chain = files / "chain"
    with pytest.raises(ModelError, match="is a chain"):
        tmvapy.export(chain, tmp_path / "out", to="cta")
    with pytest.raises(ConfigError, match="leave out --stereo"):
        tmvapy.optimize(chain, goal="significance", stereo=chain)
    tmvapy.convert(files / "new.root", tmp_path / "plain.root", min_size_pe=60, jobs=1)
    with pytest.raises(tmvapy.TmvapyError, match=r"plain\.root: was converted otherwise than"):
        tmvapy.efficiency(chain, tmp_path / "plain.root")


def test_tables_of_images_are_read_through_a_mapping(tmp_path):
    columns = {name: name for name in ("event", "size", "width", "true_energy")}
    columns |= {"run": "run", "true_particle": "particle", "telescope": 1, "x": 1, "y": 0}
    columns |= {"length": 0.3, "psi": 0, "pointing_alt": 70, "pointing_az": 0}
    units = {"camera": "deg", "psi": "rad", "pointing": "deg", "true_energy": "TeV"}
    mapping = tmp_path / "map.toml"
    mapping.write_text(tomli_w.dumps({"altitude_m": 1800, "columns": columns, "units": units}))
    for run, (name, particle) in enumerate({"gamma": 0, "proton": 101, "new": 0}.items()):
        rng = np.random.default_rng(run)
        table = pd.DataFrame({"event": range(500), "run": run, "particle": particle, "size": 500})
        table["width"] = rng.normal(0.08 if particle else 0.06, 0.01, 500)
        table["true_energy"] = rng.uniform(1, 10, 500)
        table.to_parquet(tmp_path / f"{name}.parquet")
    stage = {"name": "class", "inputs": {"mean": "Sum$(image_width_deg)"}, "variables": ["mean"]}
    analysis = {"test_fraction": 0.4, "fast": {"max_trees": 5}, "stages": [stage]}
    gammas, protons, new = (tmp_path / f"{name}.parquet" for name in ("gamma", "proton", "new"))
    options = {"engine": "fast", "mapping": mapping, "jobs": 1}
    chain = tmvapy.train(analysis, gammas, protons, tmp_path / "chain", **options)
    share = tmvapy.apply(chain, new, **options).Is_Gamma.mean()

    command = ["efficiency", chain.path, "--on", new, "--mapping", mapping, "-j", "1"]
    printed = subprocess.run(
        [sys.executable, "-m", "tmvapy", *command], capture_output=True, text=True, check=True
    )
    assert float(printed.stdout.split()[-3]) == pytest.approx(share, abs=1e-3)
    inputs = {"signal": new, "background": protons, "mapping": mapping, "jobs": 1}
    assert 'id="efficiency"' in tmvapy.report(chain, tmp_path / "page.html", **inputs).read_text()
