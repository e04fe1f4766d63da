import json
import shutil
import tracemalloc

import numpy as np
import pandas as pd
import pytest
import uproot
from toys import ANALYSIS, HandBooked, cli, read_tree, toy_events, tree_formula, write_tree

import tmvapy
from tmvapy.core import executors
from tmvapy.core.errors import InputError, ModelError, OutputError

FLAGS = ["Is_Gamma", *(f"Is_Gamma_{percent}" for percent in range(20, 100, 5))]


@pytest.fixture(scope="module")
def scored(model, toy_files, tmp_path_factory):
    path = tmp_path_factory.mktemp("applied") / "out.root"
    assert cli("apply", model.path, toy_files / "mixed.root", "-o", path).exit_code == 0
    return path


def test_each_row_has_the_score_of_a_hand_booked_reader(ROOT, model, toy_files, scored):
    events, result = read_tree(toy_files / "mixed.root", "events"), read_tree(scored)
    inputs = tree_formula(ROOT, toy_files / "mixed.root", ANALYSIS["variables"])
    usable = np.isfinite(inputs).all(axis=1) & (events["size"] > 12)
    band, zeta = np.full(len(events), -1), np.full(len(events), np.nan)
    for index, (z, e) in {0: (0, -1), 1: (0, 0), 3: (30, -1), 4: (30, 0)}.items():
        in_energy = np.log10(events.energy).between(e, min(e + 1, 0.99), inclusive="left")
        rows = usable & in_energy & events.zenith.between(z, z + 30, inclusive="left")
        reader = HandBooked(ROOT, model.path / f"band{index:03d}_BDT.weights.xml")
        band[rows], zeta[rows] = index, reader(inputs[rows])[:, 0]
        assert np.array_equal(result.Is_Gamma[rows], zeta[rows] >= model.threshold(index))
    assert 300 < (band == -1).sum() < 1000
    assert np.array_equal(result.band, band)
    assert np.array_equal(result.zeta, zeta, equal_nan=True)
    np.testing.assert_allclose(result.Gamma_Prediction, (zeta + 1) / 2, atol=1e-7)
    assert not result[FLAGS][band == -1].to_numpy().any()


def test_the_output_is_a_friend_with_ids_of_the_same_type(ROOT, toy_files, scored):
    events, result = read_tree(toy_files / "mixed.root", "events"), read_tree(scored)
    ids = ["runNumber", "eventNumber"]
    pd.testing.assert_frame_equal(result[ids], events[ids])
    assert list(result) == [*ids, "zeta", "band", "Gamma_Prediction", *FLAGS, "in_training"]
    with uproot.open(scored) as file:
        types = [file["Classification"][name].typename for name in ("zeta", "band", "Is_Gamma_70")]
    assert types == ["double", "int32_t", "uint8_t"]
    with ROOT.TFile(str(toy_files / "mixed.root")) as file:
        file["events"].AddFriend("Classification", str(scored))
        assert (
            file["events"].GetEntries("Is_Gamma && is_gamma")
            == (result.Is_Gamma & events.is_gamma).sum()
        )


@pytest.mark.parametrize(("chunk_size", "jobs"), [(97, 1), (1000, 3), (10**6, 2)])
def test_rows_do_not_depend_on_chunks_or_jobs(model, toy_files, scored, tmp_path, chunk_size, jobs):
    model.apply(toy_files / "mixed.root", tmp_path / "out.root", chunk_size=chunk_size, jobs=jobs)
    pd.testing.assert_frame_equal(read_tree(tmp_path / "out.root"), read_tree(scored))


def test_threads_that_share_a_band_agree_with_one_thread(model):
    events = toy_events(60_000, 4, None).assign(zenith=10, energy=2)
    pd.testing.assert_frame_equal(model.apply(events, jobs=4), model.apply(events, jobs=1))


def test_inputs_bind_by_name_in_any_type_and_keep_their_index(model, toy_files, scored):
    events = read_tree(toy_files / "mixed.root", "events")
    events = (
        events[events.columns[::-1]]
        .astype({"size": "u2", "width": "f8"})
        .set_axis(events.index + 7)
    )
    result = model.apply(events)
    assert result.index.equals(events.index)
    assert np.array_equal(result.zeta, read_tree(scored).zeta, equal_nan=True)


def test_only_bands_with_events_are_booked(model, monkeypatch):
    from tmvapy.mva.engines.tmva import reader

    booked, book = [], reader._book_for_scoring
    monkeypatch.setattr(
        reader, "_book_for_scoring", lambda f, *a: booked.append(f.path.name) or book(f, *a)
    )
    model.apply(toy_events(500, 1, None).assign(zenith=40, energy=2), chunk_size=100)
    assert booked == ["band004_BDT.weights.xml"]


def test_other_cuts(model, toy_files):
    loose = model.apply(toy_files / "mixed.root", cut="loose")
    assert loose.Is_Gamma.equals(loose.Is_Gamma_90.rename("Is_Gamma"))
    half = model.apply(toy_files / "mixed.root", cut="0.5", copy=["energy"])
    assert half.Is_Gamma.tolist() == half.Is_Gamma_50.tolist() != loose.Is_Gamma.tolist()
    assert "energy" in half
    with pytest.raises(tmvapy.TmvapyError, match=r"no cut 'tight'. Give one of default, std"):
        model.apply(toy_files / "mixed.root", cut="tight")


@pytest.mark.parametrize("in_processes", [False, True])
def test_several_inputs_go_to_a_folder(model, tmp_path, monkeypatch, in_processes):
    if in_processes:
        monkeypatch.setattr(
            "tmvapy.mva.application.apply.for_files", lambda *_: executors.Processes(2)
        )
    frames = [toy_events(size, size, None) for size in (0, 30, 400)]
    write_tree(tmp_path / "a.root", frames[0])
    frames[1].to_csv(tmp_path / "b.csv", index=False)
    frames[2].to_parquet(tmp_path / "c.parquet")
    model.apply(sorted(tmp_path.iterdir()), tmp_path / "out")
    for name, frame in zip("abc", frames, strict=True):
        result = read_tree(tmp_path / "out" / f"{name}.tmvapy.root")
        assert np.array_equal(result.zeta, model.apply(frame).zeta, equal_nan=True)
        assert result.eventNumber.tolist() == frame.eventNumber.tolist()


def test_nothing_but_an_earlier_output_is_replaced(model, toy_files, scored, tmp_path):
    events = shutil.copy(toy_files / "mixed.root", tmp_path / "a.root")
    other = shutil.copy(toy_files / "gamma.root", tmp_path / "other.root")
    (tmp_path / "link.root").symlink_to(events)
    for output in (events, tmp_path / "link.root"):
        with pytest.raises(OutputError, match="would replace an input"):
            model.apply(events, output, overwrite=True)
    with pytest.raises(OutputError, match="not an output of 'tmvapy apply'"):
        model.apply(events, other)
    assert events.read_bytes() == (toy_files / "mixed.root").read_bytes()
    assert other.read_bytes() == (toy_files / "gamma.root").read_bytes()
    with pytest.raises(OutputError, match="must be a folder"):
        model.apply([events, other], tmp_path / "out.root")
    (tmp_path / "sub").mkdir()
    with pytest.raises(OutputError, match="would both be written"):
        model.apply([events, shutil.copy(other, tmp_path / "sub/a.root")], tmp_path / "out")
    model.apply(events, tmp_path / "out")
    model.apply(events, tmp_path / "out")
    with pytest.raises(OutputError, match="holds the scores of another input"):
        model.apply(tmp_path / "sub/a.root", tmp_path / "out")
    with uproot.update(tmp_path / "out/a.tmvapy.root") as file:
        file["mine"] = np.histogram([1, 2])
    with pytest.raises(OutputError, match="has been added to"):
        model.apply(events, tmp_path / "out")
    model.apply(toy_events(5, 1, None), shutil.copy(scored, tmp_path / "earlier.root"))
    assert len(read_tree(tmp_path / "earlier.root")) == 5


def test_a_failure_halfway_keeps_the_earlier_output(model, scored, tmp_path):
    events = write_tree(tmp_path / "a.root", toy_events(5000, 1, None))
    with uproot.open(events) as file:
        place = file["events"]["width"].member("fBasketSeek")[3]
    with events.open("r+b") as file:
        file.seek(place + 100)
        file.write(bytes(200))
    output = shutil.copy(scored, tmp_path / "out.root")
    with pytest.raises(InputError, match=r"a\.root: cannot be read"):
        model.apply(events, output, chunk_size=1000)
    assert output.read_bytes() == scored.read_bytes()
    assert sorted(path.name for path in tmp_path.iterdir()) == ["a.root", "out.root"]


def test_memory_does_not_grow_with_the_file(model, tmp_path):
    def peak(size):
        events = toy_events(size, 1, None)
        with uproot.recreate(tmp_path / "in.root", compression=None) as file:
            tree = file.mktree("events", dict(events.dtypes))
            for start in range(0, size, 20_000):
                tree.extend({c: events[c].to_numpy()[start : start + 20_000] for c in events})
        tracemalloc.start()
        (applied,) = model.apply(tmp_path / "in.root", tmp_path / "out.root", chunk_size=20_000)
        highest = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        assert applied.counts["scored"] > size / 2
        return highest

    assert peak(600_000) < 1.5 * peak(100_000)


def test_a_changed_or_newer_model_is_refused(model, toy_files, tmp_path):
    folder = shutil.copytree(model.path, tmp_path / "model")
    shutil.copy(folder / "band000_BDT.weights.xml", folder / "band001_BDT.weights.xml")
    (folder / "band003_BDT.weights.xml").unlink()
    with pytest.raises(ModelError, match=r"(?s)band001.*changed since.*band003.*No such file"):
        tmvapy.apply(folder, toy_files / "mixed.root")
    manifest = json.loads((folder / "manifest.json").read_text())
    (folder / "manifest.json").write_text(json.dumps({**manifest, "format_version": 99}))
    with pytest.raises(ModelError, match=r"format version 99.*Upgrade"):
        tmvapy.Model(folder)


def test_info_prints_the_provenance_of_an_output(model, scored):
    record = json.loads(cli("info", scored, "--json").stdout)
    assert record["counts"]["scored"] == read_tree(scored).zeta.count()
    assert 0 < record["counts"].pop("scored_beyond_training") < 30
    assert sum(record["counts"].values()) == 2 * 3000
    assert (
        record["model"]["sha256"]["band000_BDT.weights.xml"]
        == model.manifest.bands[0].learner.sha256
    )
    assert "mixed.root" in cli("info", scored).stdout
