"""Chains, on a table of images whose truth is known."""

import json
import shutil
import subprocess
import sys
import time

import numpy as np
import pandas as pd
import pytest
import tomli_w
import uproot
from toys import QUIET, HandBooked, as_returned, cli, read_tree

import tmvapy
from tmvapy.chain.definition import load_chain
from tmvapy.chain.inputs import open_chain_inputs
from tmvapy.chain.showers import add_table_columns, read_training_set
from tmvapy.core.errors import ConfigError
from tmvapy.core.locked_folders import holding

pytestmark = QUIET
FAST = {"engine": "fast", "jobs": 1}
MAPPING = """
altitude_m = 1800
[columns]
run = "run"
event = "event"
telescope = "tel"
type = "kind"
size = "size"
x = "x"
y = "y"
width = "width"
length = "length"
psi = "psi"
skewness = "skewness"
pointing_alt = 70
pointing_az = 0
true_particle = "particle"
true_energy = "energy"
true_alt = "70 + source_x"
true_az = 0
[units]
camera = "deg"
psi = "rad"
pointing = "deg"
true_energy = "TeV"
true_direction = "deg"
"""
CHAIN = {
    "test_fraction": 0.3,
    "fast": {"max_trees": 40, "options": {"learning_rate": 0.2, "max_depth": 4}},
    "tmva": {"options": {"NTrees": 30}},
    "stages": [
        {
            "name": "light",
            "rows": "images",
            "variables": ["image_length_deg", "image_skewness", "MRSW"],
            "targets": {"yield": "log10(true_energy_tev/image_size_pe)"},
            "results": {
                "energy_tev": "10^(Sum$(image_yield + log10(image_size_pe))/n_images)",
                "energy_error": "1/sqrt(n_images)",
            },
            "calibrate": {"energy_error": "abs(energy_tev/true_energy_tev - 1)"},
        },
        {
            "name": "class",
            "inputs": {"mean_width": "Sum$(image_width_deg)/n_images"},
            "variables": ["mean_width", "log10(energy_tev)", "or(width_deg, 0)"],
        },
    ],
}


def images(run, gamma, events=1500):
    """One to three images. The second type of telescope collects four times the light."""
    rng = np.random.default_rng(run)
    event = np.repeat(np.arange(events), rng.integers(1, 4, events))
    table = pd.DataFrame({"run": run, "event": event, "particle": 0 if gamma else 101})
    size = len(table)
    table["tel"] = table.groupby("event").cumcount() + 1
    table["kind"] = np.where(table.tel == 2, "large", "small")
    table["energy"] = (10 ** rng.uniform(0, 1, events))[event]
    table["source_x"] = rng.uniform(-1, 1, events)[event]
    table["length"] = rng.uniform(0.15, 0.4, size)
    light = np.where(table.tel == 2, 4, 1) * 2000 * table.length * rng.lognormal(0, 0.1, size)
    table["size"] = table.energy * light
    table["width"] = rng.normal(0.06 if gamma else 0.08, 0.01, size)
    table["psi"], table["skewness"] = rng.uniform(-1.5, 1.5, size), rng.normal(size=size)
    return table.assign(x=table.source_x + np.cos(table.psi), y=np.sin(table.psi))


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    here = tmp_path_factory.mktemp("chain")
    (here / "map.toml").write_text(MAPPING)
    for run, name in enumerate(("gamma", "proton", "new"), 1):
        images(run, name != "proton").to_parquet(here / f"{name}.parquet")
    train(here, here / "model")
    return here


def train(folder, output, chain=CHAIN, signal="gamma.parquet", **options):
    inputs = folder / signal, folder / "proton.parquet"
    return tmvapy.train(chain, *inputs, output, mapping=folder / "map.toml", **FAST | options)


def apply(folder, model, name="new.parquet", output=None, **options):
    options = FAST | {"mapping": folder / "map.toml"} | options
    return tmvapy.apply(model, folder / name, output, **options)


def test_a_forest_per_type_finds_the_energy_and_its_error(folder):
    found = apply(folder, folder / "model")
    error = found.energy_tev / found.true_energy_tev - 1
    assert found.eventNumber.tolist() == list(range(1500))
    for count, rows in error.groupby(found.n_images):
        assert abs(rows.median()) < 0.02
        assert rows.std() == pytest.approx(0.1 / np.sqrt(count), rel=0.2)
    assert (error.abs() < found.energy_error).mean() == pytest.approx(0.68, abs=0.05)
    assert found.Is_Gamma.mean() == pytest.approx(0.84, abs=0.05)
    assert not found.in_training.any()
    stage = tmvapy.Model(folder / "model/light")
    assert stage.variables == ["image_length_deg", "image_skewness"]  # this input has no MRSW
    assert len(stage.bands) == 2


def test_training_showers_are_marked_and_the_others_are_stored(folder):
    found = apply(folder, folder / "model", "gamma.parquet")
    stored = read_tree(folder / "model/held_out/signal.root", "events")
    new = found[found.in_training == 0]
    assert len(new) == pytest.approx(450, abs=60)
    assert stored.eventNumber.tolist() == new.eventNumber.tolist()
    np.testing.assert_array_equal(stored.energy_tev, new.energy_tev)


def test_no_stage_sees_an_estimate_that_was_learnt_by_heart(folder, tmp_path):
    """With shuffled truth, forests of one leaf per image would hand that truth to the next stage."""
    table = images(1, True, 3000)
    energies = np.random.default_rng(0).permutation(table.groupby("event").energy.first())
    table.assign(energy=energies[table.event]).to_parquet(folder / "shuffled.parquet")
    by_heart = {"max_depth": 14, "min_child_weight": 0, "learning_rate": 1, "subsample": 1}
    first, _ = CHAIN["stages"]
    memory = {
        "name": "memory",
        "rows": "images",
        "variables": ["image_skewness", "image_psi_rad", "image_x_deg"],
        "source_dependent": True,
        "fast": {"max_trees": 3, "options": by_heart},
        "targets": {"recalled": "log10(true_energy_tev)"},
        "results": {"guess": "Sum$(image_recalled)/n_images"},
    }
    second = {
        "name": "energy",
        "variables": ["guess", "size_pe"],
        "targets": {"log_energy": "log10(true_energy_tev)"},
        "results": {"energy_tev": "10^log_energy"},
    }
    chain = CHAIN | {"stages": [first | memory | {"calibrate": {}}, second]}
    with pytest.warns(tmvapy.TmvapyWarning, match="learnt nothing of the energy"):
        model = tmvapy.train(
            chain,
            folder / "shuffled.parquet",
            None,
            tmp_path / "m",
            mapping=folder / "map.toml",
            **FAST,
        )
    seen = apply(folder, model, "shuffled.parquet").query("in_training == 1")
    assert np.corrcoef(seen.guess, np.log10(seen.true_energy_tev))[0, 1] > 0.7  # it can recall
    accuracy = model.manifest.bands[0].accuracy
    assert accuracy.train.deviation > 0.9 * np.log10(energies).std()
    assert "learnt nothing" in (tmp_path / "m/chain.json").read_text()


def test_a_stage_can_read_a_column_that_its_results_replace(folder, tmp_path):
    light = CHAIN["stages"][0]
    light = light | {
        "variables": [*light["variables"], "x_deg"],
        "selection": "x_deg != 0",
        "results": light["results"] | {"x_deg": "2*x_deg"},
    }
    last = CHAIN["stages"][1] | {"selection": "energy_tev > 0"}
    train(folder, tmp_path / "model", CHAIN | {"stages": [light, last]})
    stored = uproot.open(tmp_path / "model/held_out/signal.root")["events"]
    in_training = stored.arrays(["eventNumber", "energy_tev"], library="pd")
    applied = apply(folder, tmp_path / "model", "gamma.parquet").set_index("eventNumber")
    assert (in_training.energy_tev > 1.01).mean() > 0.3
    np.testing.assert_array_equal(
        in_training.energy_tev, applied.energy_tev[in_training.eventNumber]
    )


def test_classes_that_are_alike_are_reported(folder, tmp_path):
    images(9, True).assign(particle=101).to_parquet(folder / "alike.parquet")
    inputs = folder / "gamma.parquet", folder / "alike.parquet"
    with pytest.warns(tmvapy.TmvapyWarning, match="learnt nothing of the class"):
        tmvapy.train(CHAIN, *inputs, tmp_path / "m", mapping=folder / "map.toml", **FAST)
    assert not json.loads((folder / "model/chain.json").read_text())["notes"]


def test_a_shower_is_looked_up_in_tables_that_it_has_not_filled(tmp_path):
    """Its own width, made absurd, must not move the tables that it is compared with."""

    tmvapy.simulate(tmp_path / "g.root", events=1500, jobs=1)
    chain, energies = load_chain(CHAIN), []
    data = read_training_set({"signal": open_chain_inputs(tmp_path / "g.root")}, chain, False, 1)
    table = data.classes["signal"].table
    fold = data.folds.of_events(table)
    for factor in (1, 10):
        table.values("true_energy_tev")[fold == 0] *= factor
        add_table_columns(data.classes, chain, data.folds, data.setups)
        energies.append(table.values("energy_tev"))
    np.testing.assert_array_equal(energies[0][fold == 0], energies[1][fold == 0])
    assert np.nanmean(energies[1][fold == 1]) > 1.5 * np.nanmean(energies[0][fold == 1])


def test_a_rerun_trains_only_what_has_changed(folder, tmp_path, caplog):
    copy = shutil.copytree(folder / "model", tmp_path / "copy")
    (copy / "notes.txt").write_text("mine")
    with caplog.at_level("INFO", "tmvapy"):
        train(folder, copy, overrides={"stages.class.fast.max_trees": 5})
    assert "forests to train: 0" in caplog.text
    assert "bands to train: 1" in caplog.text
    before, after = (apply(folder, model) for model in (folder / "model", copy))
    pd.testing.assert_series_equal(before.energy_tev, after.energy_tev)
    assert not before.zeta.equals(after.zeta)
    assert (copy / "notes.txt").read_text() == "mine"
    assert not (copy / "unfinished").exists()


def test_what_a_failed_training_left_brings_no_older_cuts_back(folder, tmp_path):
    copy = shutil.copytree(folder / "model", tmp_path / "copy")

    def optimize(name, events):
        tmvapy.optimize(copy, goal="q", name=name, min_background=events, overwrite=True, jobs=1)
        return tmvapy.Model(copy / "class").manifest.cut_sets

    older = optimize("mine", 5)
    with pytest.raises(tmvapy.TmvapyError):
        train(folder, copy, signal="proton.parquet")
    assert (copy / "unfinished/class").is_dir()
    optimize("mine", 10)
    newer = optimize("second", 8)
    assert newer["mine"] != older["mine"]
    train(folder, copy)
    assert tmvapy.Model(copy / "class").manifest.cut_sets == newer
    # A cut that was stored during a training would be lost when the new chain moves in.
    with holding(copy), pytest.raises(tmvapy.TmvapyError, match="another training"):
        optimize("third", 8)


def test_a_failed_rerun_leaves_the_chain_whole(folder, tmp_path):
    copy = shutil.copytree(folder / "model", tmp_path / "copy")
    changes = {"stages.light.fast.max_trees": 3, "variables": ["mean_widht"]}
    with pytest.raises(ConfigError, match=r"stage class: .*mean_widht.*nearest is 'mean_width'"):
        train(folder, copy, overrides=changes)
    pd.testing.assert_frame_equal(apply(folder, copy), apply(folder, folder / "model"))


def test_a_stage_that_was_trained_apart_is_refused(folder, tmp_path):
    other = train(folder, tmp_path / "other", overrides={"fast.max_trees": 3})
    copy = shutil.copytree(folder / "model", tmp_path / "copy")
    shutil.copytree(other.path / "light", copy / "light", dirs_exist_ok=True)
    with pytest.raises(tmvapy.TmvapyError, match="apart from its chain"):
        apply(folder, copy)


def test_inputs_unlike_the_trainings_are_refused(folder, tmp_path):
    (tmp_path / "plain.toml").write_text(MAPPING.replace('skewness = "skewness"\n', ""))
    with pytest.raises(tmvapy.TmvapyError, match="gives no image_skewness"):
        apply(folder, folder / "model", output=tmp_path / "o.root", mapping=tmp_path / "plain.toml")
    assert not (tmp_path / "o.root").exists()
    images(5, True).assign(kind="other").to_parquet(folder / "other.parquet")
    with pytest.raises(tmvapy.TmvapyError, match="another array"):
        apply(folder, folder / "model", "other.parquet")


def test_every_output_has_the_same_events(folder, tmp_path):
    expected = apply(folder, folder / "model")
    common = "apply", folder / "model", folder / "new.parquet", "--mapping", folder / "map.toml"
    for output in ("o.root", "o.parquet", "many/"):
        for _ in range(2):  # the second run replaces the first one's file
            done = cli(*common, "--engine", "fast", "-o", f"{tmp_path}/{output}")
            assert "1,500 of 1,500 events scored" in done.output
    for found in (
        read_tree(tmp_path / "o.root", "events"),
        read_tree(tmp_path / "many/new.tmvapy.root", "events"),
        as_returned(pd.read_parquet(tmp_path / "o.parquet")),
    ):
        pd.testing.assert_frame_equal(found[list(expected)], expected)

    namesake = shutil.copy(folder / "new.parquet", tmp_path)
    options = {"mapping": folder / "map.toml", "engine": "fast"}
    with pytest.raises(tmvapy.TmvapyError, match="holds the scores of another input"):
        tmvapy.apply(folder / "model", namesake, tmp_path / "many", **options)
    with pytest.raises(tmvapy.TmvapyError, match="would replace an input"):
        tmvapy.apply(folder / "model", namesake, namesake, overwrite=True, **options)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"stages.lihgt.rows": "events"}, "one of light, class"),
        ({"stages.light.variables": ["Sum$(image_size_pe)"]}, "a name first"),
        ({"stages.class.rows": "images"}, "the last stage needs"),
        ({"stages.light.seed": 5}, "hold out the same showers"),
        ({"stages.light.varaibles": ["x_deg"]}, "stage light: unknown key 'varaibles'"),
        ({"stages.light.results.energy_tev": "image_yeild"}, "nearest is 'image_yield'"),
    ],
)
def test_a_dry_run_names_a_fault_of_the_chain(folder, changes, message):
    with pytest.raises(tmvapy.TmvapyError, match=message):
        train(folder, None, overrides=changes, dry_run=True)


def test_for_gammas_alone_the_last_regression_may_sum_images(folder, tmp_path):
    summed = {"name": "sum", "variables": ["Max$(image_x_deg)"], "targets": {"e": "true_x_deg"}}
    chain = {"stages": [summed | {"source_dependent": True}, CHAIN["stages"][-1]]}
    options = FAST | {"mapping": folder / "map.toml"}
    found = apply(
        folder, tmvapy.train(chain, folder / "gamma.parquet", None, tmp_path / "m", **options)
    )
    assert found.e.corr(found.true_x_deg) > 0.8
    assert "zeta" not in found


@pytest.mark.slow
def test_tmva_trains_and_applies_it_and_every_forest_is_plain_xml(ROOT, folder, tmp_path):
    model = train(folder, tmp_path / "m", engine="tmva")
    found = apply(folder, model, engine="tmva")
    pd.testing.assert_frame_equal(found, apply(folder, model), rtol=1e-6)
    assert (found.energy_tev / found.true_energy_tev).std() < 0.11
    reader = HandBooked(ROOT, model.path / "class/band000_BDT.weights.xml")
    rows = found[["mean_width", "energy_tev", "width_deg"]].fillna(0).to_numpy(float)[:100]
    rows[:, 1] = np.log10(rows[:, 1])
    np.testing.assert_allclose(reader(rows)[:, 0], found.zeta[:100], atol=1e-6)


@pytest.mark.slow
def test_a_killed_training_keeps_the_earlier_chain_and_resumes(folder, tmp_path):
    copy = shutil.copytree(folder / "model", tmp_path / "copy")
    (tmp_path / "chain.toml").write_text(tomli_w.dumps(CHAIN | {"seed": 2}))
    command = [sys.executable, "-m", "tmvapy", "train", tmp_path / "chain.toml", "-o", copy]
    command += [
        "-s",
        "gamma.parquet",
        "-b",
        "proton.parquet",
        "--mapping=map.toml",
        "--engine=fast",
    ]
    kept = copy / "unfinished/folds/light.npz"
    earlier = (copy / "folds/light.npz").read_bytes()
    with subprocess.Popen(command, cwd=folder, stderr=subprocess.DEVNULL) as process:
        while process.poll() is None and not (kept.exists() and kept.read_bytes() != earlier):
            time.sleep(0.002)
        process.kill()
    pd.testing.assert_frame_equal(apply(folder, copy), apply(folder, folder / "model"))
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=True)
    assert "forests to train: 0" in done.stderr
    fresh = train(folder, tmp_path / "fresh", CHAIN | {"seed": 2})
    pd.testing.assert_frame_equal(apply(folder, copy), apply(folder, fresh))
