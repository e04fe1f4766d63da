"""Commands that replace several files, cut short before each of their steps on the disk.

What a kill leaves is the earlier result, the new one, or a refusal. A rerun then gives the new one.
"""

import shutil
import sys
from pathlib import Path

import pytest
from toys import QUIET, TABLES, toy_events

import tmvapy

pytestmark = [QUIET, pytest.mark.slow]
FAST = {"engine": "fast", "jobs": 1}
STORED = TABLES.parents[1] / "tests/stored"
STEPS = ("os.rename", "os.remove", "os.rmdir", "shutil.copyfile")
_watchers = []


def _before_step(event, arguments):
    if _watchers and event in STEPS:
        watch = _watchers.pop()  # its own steps do not count
        watch()
        _watchers.append(watch)


@pytest.fixture(scope="module", autouse=True)
def _watch_the_disk():
    sys.addaudithook(_before_step)


def remains_of(command, folder):
    """Copies of ``folder`` in each state that it goes through while ``command`` runs."""
    copies = {}

    def watch():
        names = (path.relative_to(folder) for path in folder.rglob("*"))
        # The files within a hidden folder or a forest's own make no other state.
        shown = (name for name in names if not any("." in part for part in name.parts[1:-1]))
        state = frozenset((name, (folder / name).stat().st_ino) for name in shown)
        if state not in copies:
            copies[state] = shutil.copytree(folder, folder.with_name(f"state{len(copies)}"))

    _watchers.append(watch)
    try:
        command()
    finally:
        _watchers.clear()
    return list(copies.values())


def check_each_state(folder, write, read, stride=1):
    """``write`` changes the output in ``folder``, and ``read`` gives what a user gets from that."""

    def result():
        try:
            return read()
        except tmvapy.TmvapyError as error:
            return str(error)

    earlier = result()
    states = remains_of(write, folder)
    new, names = read(), sorted(folder.rglob("*"))
    assert new != earlier
    assert len(states) > 3
    for state in states[::stride]:
        shutil.rmtree(folder)
        state.replace(folder)
        found = result()
        assert found in (earlier, new) or "did not finish" in found, state
        write()
        assert read() == new, state
        assert sorted(folder.rglob("*")) == names, state


@pytest.fixture(scope="module")
def images(tmp_path_factory):
    folder = tmp_path_factory.mktemp("images")
    tmvapy.simulate(folder / "gamma.root", events=1500, jobs=1)
    tmvapy.simulate(folder / "proton.root", events=150, particle="proton", seed=2, jobs=1)
    return folder / "gamma.root", folder / "proton.root"


@pytest.mark.parametrize("is_first", [True, False])
def test_training_a_chain(images, tmp_path, is_first):
    light = {"name": "light", "variables": ["log10(size_pe)"], "targets": {"e": "true_energy_tev"}}
    stages = [light, {"name": "class", "variables": ["or(width_deg, 0)", "e"]}]
    chain = {"images": {"tables": False}, "folds": 2, "min_events": 20, "test_fraction": 0.4}
    folder = tmp_path / "out"
    folder.mkdir()

    def train(trees):
        analysis = chain | {"fast": {"max_trees": trees}, "stages": stages}
        tmvapy.train(analysis, images[0].with_name("few.root"), images[1], folder / "chain", **FAST)

    tmvapy.simulate(images[0].with_name("few.root"), events=150, jobs=1)
    if not is_first:
        train(2)
    check_each_state(
        folder,
        lambda: train(3),
        lambda: tmvapy.apply(folder / "chain", images[1], **FAST).zeta.sum().hex(),
        stride=7,
    )


def test_storing_cuts(tmp_path):
    files = tmp_path / "gamma.parquet", tmp_path / "proton.parquet"
    for seed, path in enumerate(files):
        toy_events(1000, seed, not seed).to_parquet(path)
    model = tmp_path / "out/model"
    analysis = {"variables": ["width"], "test_fraction": 0.5, "fast": {"max_trees": 5}}
    tmvapy.train(analysis, *files, model, **FAST)
    tmvapy.optimize(model, goal="q", min_background=200, jobs=1)
    check_each_state(
        model.parent,
        lambda: tmvapy.optimize(model, model.with_name("q.ecsv"), goal="q", jobs=1),
        lambda: repr(tmvapy.Model(model).threshold(0, "q")),
    )


@pytest.mark.parametrize("epoch", [["V5_ATM21", "V5_ATM22"], []], ids=["vts", "cta"])
def test_an_export(ROOT, tmp_path, epoch):
    flavour, preset = ("vts", "veritas") if epoch else ("cta", "cta")
    files = tmp_path / "gamma.mscw.root", tmp_path / "off.mscw.root"
    simulated = {"mscw": flavour, "tables": TABLES, "energy_tev": (0.5, 5), "jobs": 1}
    tmvapy.simulate(files[0], events=400, **simulated)
    tmvapy.simulate(files[1], events=1000, particle="proton", view_cone_deg=1, **simulated)
    small = {"axes.0.bins": [[-1, 0.1], [-0.5, 2]], "min_events": 20, "test_fraction": 0.4}
    for trees in (2, 5):
        overrides = small | {"fast.max_trees": trees}
        tmvapy.train(preset, *files, tmp_path / f"model{trees}", overrides=overrides, **FAST)
    folder = tmp_path / "out/BDTs"
    options = {"to": flavour, "epoch": epoch, "overwrite": True}
    tmvapy.export(tmp_path / "model2", folder, **options)

    def scores():
        own = Path(folder, *epoch[-1:])
        cuts = folder / "ANASUM.GammaHadron.BDT.dat"
        if "did not finish" in cuts.read_text() and not any(own.glob("*.xml")):
            return cuts.read_text()
        found = tmvapy.apply(own, files[0], energy="ErecS", cut_file=cuts, **FAST)
        return found[["zeta", "Is_Gamma"]].to_csv()

    def export():  # only a whole set takes --overwrite
        is_whole = "did not finish" not in (folder / "ANASUM.GammaHadron.BDT.dat").read_text()
        tmvapy.export(tmp_path / "model5", folder, **options | {"overwrite": is_whole})

    check_each_state(folder.parent, export, scores)


def test_dl3(images, tmp_path):
    data_store = pytest.importorskip("gammapy.data").DataStore
    folder, chain, run = (
        tmp_path / "out",
        STORED / "second/chain",
        STORED / "second/run.images.root",
    )
    gammas = tmp_path / "gamma.root"
    tmvapy.apply(chain, images[0], gammas, **FAST)

    def dl3(cut):
        tmvapy.dl3(chain, run, folder, signal=gammas, cut=cut, point_like=True, jobs=1)

    def events():
        if not (folder / "hdu-index.fits.gz").exists():
            return "did not finish"
        store = data_store.from_dir(folder)
        listed = store.obs(1, required_irf="point-like").events.table
        return repr((len(listed), store.obs_table["EVENT_COUNT"][0]))

    dl3(0.5)
    check_each_state(folder, lambda: dl3(0.9), events)
