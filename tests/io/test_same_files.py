"""One file under several names counts once, and serves only one class."""

import shutil

import pytest
from toys import toy_events

import tmvapy
from tmvapy.core.errors import InputError, TmvapyWarning
from tmvapy.io.events import open_events
from tmvapy.io.same_files import Content

ANALYSIS = {"variables": ["width"], "axes": [], "fast": {"max_trees": 5}}
FAST = {"engine": "fast", "jobs": 1}
pytestmark = pytest.mark.filterwarnings("ignore::tmvapy.core.errors.TmvapyWarning")


def other_names(path):
    """A copy, both kinds of link, another spelling, and a glob of them all."""
    copy, soft, hard = (path.with_name(f"{kind}-{path.name}") for kind in ("copy", "soft", "hard"))
    shutil.copy(path, copy)
    soft.symlink_to(path)
    hard.hardlink_to(path)
    folder = path.parent
    return [copy, soft, hard, folder / ".." / folder.name / path.name, f"{folder}/*{path.name}"]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("names")
    for seed, name in enumerate(("gamma", "off", "new")):
        toy_events(2000, seed, name != "off").to_parquet(folder / f"{name}.parquet")
    classes = folder / "gamma.parquet", folder / "off.parquet"
    tmvapy.train(ANALYSIS, *classes, folder / "model", **FAST)
    return folder


@pytest.fixture
def images(tmp_path):
    tmvapy.simulate(tmp_path / "images.root", events=30, jobs=1)
    return tmp_path / "images.root"


def test_files_that_differ_only_in_their_middle_are_two(tmp_path):
    for name in "ab":
        (tmp_path / name).write_bytes(bytes(100_000) + name.encode() + bytes(100_000))
    copy = shutil.copy(tmp_path / "a", tmp_path / "c")
    assert Content(tmp_path / "a") == Content(copy) != Content(tmp_path / "b")


def test_images_count_once(images, tmp_path):
    with pytest.warns(TmvapyWarning, match=r"copy-images\.root: is the same as .*/images\.root"):
        counts = tmvapy.convert([images, *other_names(images)], tmp_path / "out.root", jobs=1)
    assert counts["events"] == 30


def test_images_are_not_both_classes(images, tmp_path):
    copy = other_names(images)[0]
    with pytest.raises(InputError, match=r"copy-images\.root: is both signal and background"):
        tmvapy.tables(images, copy, tmp_path / "tables.npz", jobs=1)
    with pytest.raises(InputError, match="is both signal and background"):
        tmvapy.train("full", images, copy, tmp_path / "chain", **FAST)


def test_events_count_once(folder, tmp_path):
    path = shutil.copy(folder / "new.parquet", tmp_path / "new.parquet")
    names = [path, *other_names(path)]
    assert len(tmvapy.apply(folder / "model", names, **FAST)) == 2000
    plan = tmvapy.train(ANALYSIS, names, folder / "off.parquet", dry_run=True, jobs=1)
    assert [record.events for record in plan.inputs] == [2000, 2000]


def test_events_are_not_both_classes(folder, tmp_path):
    path, model = folder / "new.parquet", folder / "model"
    copy = shutil.copy(path, tmp_path / "copy.parquet")
    with pytest.raises(InputError, match="is both signal and background"):
        tmvapy.train(ANALYSIS, path, copy, dry_run=True, jobs=1)
    with pytest.raises(InputError, match="is both signal and background"):
        tmvapy.optimize(model, signal=path, background=copy, jobs=1, goal="q")
    with pytest.raises(InputError, match="is both On and Off"):
        tmvapy.efficiency(model, path, off=copy, alpha=0.2, jobs=1)


def test_a_copy_of_a_training_input_is_no_test_sample(folder, tmp_path):
    copy = shutil.copy(folder / "gamma.parquet", tmp_path / "test.parquet")
    of_copy, of_original, of_new = (
        tmvapy.efficiency(folder / "model", path, jobs=1)
        for path in (copy, folder / "gamma.parquet", folder / "new.parquet")
    )
    assert of_copy.equals(of_original)
    assert of_copy.on.iloc[-1] < 0.6 * of_new.on.iloc[-1]


def test_a_chain_of_root_may_not_hold_a_file_twice(ROOT, folder, toy_files, tmp_path):
    chain = ROOT.TChain("events")
    chain.Add(str(toy_files / "mixed.root"))
    assert len(open_events([chain, chain], ["width"])) == 1
    chain.Add(shutil.copy(str(toy_files / "mixed.root"), str(tmp_path / "copy.root")))
    with pytest.raises(InputError, match=r"copy\.root twice, or a copy of it"):
        tmvapy.efficiency(folder / "model", chain, jobs=1)


@pytest.mark.slow
def test_a_copy_adds_nothing_to_a_response(showers, tmp_path):
    gammas, protons = showers / "gamma.root", showers / "proton.root"
    copy = shutil.copy(protons, tmp_path / "copy.root")
    once, twice = (
        tmvapy.irf(None, signal=gammas, background=background, jobs=1).sensitivity
        for background in (protons, [protons, copy])
    )
    assert twice.equals(once)
