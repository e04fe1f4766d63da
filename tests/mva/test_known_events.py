"""A model knows the events that it was trained on, in any file."""

import resource
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from toys import QUIET, cli, write_tree

import tmvapy
from tmvapy.io.shower_keys import key_of_events

pytestmark = QUIET
FAST = {"engine": "fast", "jobs": 1}
# Deep trees without a validation that could stop them: they learn their events by heart.
ANALYSIS = {
    "variables": ["a", "b", "c"],
    "selection": "c > -1",
    "test_fraction": 0.3,
    "fast": {"max_trees": 30, "patience": 30, "options": {"max_depth": 10, "learning_rate": 0.5}},
}


def table(seed, shift, size=3000, reuse=0):
    rng = np.random.default_rng(seed)
    events = pd.DataFrame(rng.normal([shift, shift, 0], size=(size, 3)), columns=list("abc"))
    if reuse:
        events["shower_key"] = np.repeat(rng.integers(1, 2**53, size // reuse), reuse)
    return events


@pytest.fixture(scope="module", params=[0, 5], ids=["by event", "by shower"])
def trained(request, tmp_path_factory):
    gammas, protons = table(1, 1, reuse=request.param), table(2, 0, reuse=request.param)
    folder = tmp_path_factory.mktemp("known") / "model"
    return tmvapy.train(ANALYSIS, gammas, protons, folder, **FAST), gammas, protons


def test_apply_marks_and_counts_them_in_a_shuffled_copy_among_others(trained, tmp_path):
    model, gammas, _ = trained
    others = table(3, 1, reuse=5 if "shower_key" in gammas else 0)
    mixed = pd.concat([gammas.assign(old=1), others.assign(old=0)]).sample(frac=1, random_state=0)
    mixed.to_csv(tmp_path / "mixed.csv", index=False)
    found = model.apply(tmp_path / "mixed.csv", copy=["old"], **FAST)
    expected = model.manifest.bands[0].counts.signal_train
    assert found.in_training[found.zeta.notna()].sum() == expected
    assert found.attrs["counts"]["in_training"] == expected
    assert not found.in_training[found.old == 0].any()
    printed = cli(
        "apply", model.path, tmp_path / "mixed.csv", "-o", tmp_path / "o.root", "--engine=fast"
    )
    assert f"{expected:,} of the scored were trained on" in printed.output


def test_judging_uses_just_the_held_out_events_of_a_copy(trained):
    model, gammas, protons = trained
    copies = [events.sample(frac=1, random_state=1) for events in (gammas, protons)]
    if "shower_key" in gammas:  # converted once more, with other values
        copies = [events.assign(a=events.a + 1e-5) for events in copies]
    (row,) = tmvapy.overlay([model], *copies, jobs=1).summary.itertuples()
    band = model.manifest.bands[0]
    assert (row.gammas, row.background) == (band.counts.signal_test, band.counts.background_test)
    assert row.q == pytest.approx(band.performance.cuts["default"].q, rel=0.01)


def test_showers_are_known_by_their_values_without_their_key(trained):
    model, gammas, protons = trained
    bare = [events[list("abc")].iloc[::-1] for events in (gammas, protons)]
    summary = tmvapy.overlay([model], *bare, jobs=1).summary
    assert summary.gammas[0] == model.manifest.bands[0].counts.signal_test


def test_an_independent_file_of_the_same_size_counts_whole(tmp_path):
    for name, seed, shift in (("g", 1, 1), ("p", 2, 0), ("g2", 3, 1), ("p2", 4, 0)):
        table(seed, shift).to_parquet(tmp_path / f"{name}.pq", compression=None)
    assert (tmp_path / "g.pq").stat().st_size == (tmp_path / "g2.pq").stat().st_size
    model = tmvapy.train(ANALYSIS, tmp_path / "g.pq", tmp_path / "p.pq", tmp_path / "m", **FAST)
    summary = tmvapy.overlay([model], tmp_path / "g2.pq", tmp_path / "p2.pq", jobs=1).summary
    assert summary.gammas[0] == (table(3, 1).c > -1).sum()


def test_few_distinct_values_mark_nothing(tmp_path):
    gammas, protons = table(1, 1).round(), table(2, 0).round()
    model = tmvapy.train(ANALYSIS, gammas, protons, tmp_path / "m", **FAST)
    assert "in_training" not in model.apply(table(3, 1).round(), **FAST)
    summary = tmvapy.overlay([model], gammas, protons, jobs=1).summary
    assert summary.gammas[0] == model.manifest.bands[0].counts.signal_test


def test_a_lost_record_is_an_error_and_a_rerun_restores_it(trained, tmp_path):
    model, gammas, protons = trained
    copy = shutil.copytree(model, tmp_path / "copy")
    (copy / "learnt.npz").unlink()
    with pytest.raises(tmvapy.TmvapyError, match=r"learnt\.npz: is missing"):
        tmvapy.apply(copy, gammas, **FAST)
    assert (
        tmvapy.train(ANALYSIS, gammas, protons, copy, **FAST)
        .apply(gammas, **FAST)
        .in_training.any()
    )


def test_a_model_object_follows_its_folder(trained, tmp_path):
    model, gammas, protons = trained
    held = tmvapy.Model(shutil.copytree(model, tmp_path / "copy"))
    before = held.threshold(0)
    tmvapy.optimize(held, signal=gammas, background=protons, jobs=1)
    assert np.isfinite(held.threshold(0, "q"))
    tmvapy.train(ANALYSIS | {"seed": 7}, gammas, protons, held.path, **FAST)
    found = held.apply(gammas, **FAST)
    assert held.threshold(0) != before
    assert ((found.zeta >= held.threshold(0)) == found.Is_Gamma).all()


def test_a_threshold_is_refused_for_a_reader_of_the_earlier_forest(ROOT, trained, tmp_path):
    model, gammas, protons = trained
    held = tmvapy.Model(shutil.copytree(model, tmp_path / "copy"))
    held.reader(0)
    tmvapy.train(ANALYSIS | {"seed": 7}, gammas, protons, held.path, **FAST)
    with pytest.raises(tmvapy.TmvapyError, match="trained again"):
        held.threshold(0)


def test_optimize_on_a_full_disk_changes_neither_file(trained, tmp_path):
    """The limit on a file's size lets the small bands.xml through, and not the manifest."""

    model, gammas, protons = trained
    copy = Path(shutil.copytree(model, tmp_path / "copy"))
    before = {path.name: path.read_bytes() for path in copy.iterdir()}
    limit = (len(before["bands.xml"]) + len(before["manifest.json"])) // 2
    files = write_tree(tmp_path / "g.root", gammas), write_tree(tmp_path / "p.root", protons)
    done = subprocess.run(
        [sys.executable, "-B", "-m", "tmvapy", "optimize", copy, "-s", files[0], "-b", files[1]],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (limit, limit)),
        capture_output=True,
        text=True,
    )
    assert done.returncode == 1
    assert "cannot write" in done.stderr
    assert {path.name: path.read_bytes() for path in copy.iterdir()} == before


def test_the_uses_of_a_shower_share_their_key_though_each_is_turned(data):
    stored = np.load(data / "geant4-array/gamma-diffuse-a.npz")
    energy, altitude, *_, depth = stored["truth"].T
    events = {
        "runNumber": np.ones(len(energy), int),
        "eventNumber": stored["event_id"],
        "true_energy_tev": energy,
        "true_alt_deg": np.degrees(altitude),
        "true_xmax_g_cm2": depth,
    }
    keys, showers = key_of_events(events), stored["event_id"] // 100
    assert len(set(keys)) == len(set(showers)) == len(set(zip(keys, showers, strict=True)))
