"""Events that were made otherwise than a model's are refused, by every command."""

import shlex
import subprocess
from pathlib import Path

import pytest
from toys import QUIET, cli

import tmvapy

pytestmark = QUIET
FAST = {"engine": "fast", "jobs": 1}
STORED = Path(__file__).parents[1].joinpath("stored")
ANALYSIS = {
    "variables": ["MRSW", "MRSL", "Xmax"],
    "min_events": 20,
    "test_fraction": 0.4,
    "fast": {"max_trees": 10},
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """A model, its events g.root and p.root, and gammas that were made in other ways."""
    here = tmp_path_factory.mktemp("lineage")
    protons = {"particle": "proton", "energy_tev": (0.5, 50), "view_cone_deg": 2.5, "seed": 2}
    tmvapy.simulate(here / "g.i.root", events=1200, jobs=1)
    tmvapy.simulate(here / "p.i.root", events=600, jobs=1, **protons)
    tmvapy.simulate(here / "array.i.root", events=600, array="veritas", seed=3, jobs=1)
    ways = {
        "g": {},
        "array": {},
        "cleaning": {"tail_cuts_pe": (12, 6)},
        "size": {"min_size_pe": 120},
        "tables": {"fraction": 0.6},
    }
    for name, options in ways.items():
        images = here / ("array.i.root" if name == "array" else "g.i.root")
        tmvapy.tables(images, [], here / f"{name}.npz", jobs=1, **{"fraction": 0.5} | options)
        tmvapy.convert(images, here / f"{name}.root", tables=here / f"{name}.npz", jobs=1)
    tmvapy.convert(here / "p.i.root", here / "p.root", tables=here / "g.npz", jobs=1)
    tmvapy.train(ANALYSIS, here / "g.root", here / "p.root", here / "model", **FAST)
    return here


@pytest.mark.parametrize(
    ("name", "difference"),
    [
        ("array", "another array"),
        ("cleaning", "tail cuts of 12,6 p.e. against 10,5 p.e."),
        ("size", "a size cut of 120 p.e. against 80 p.e."),
        ("tables", "the lookup tables tables.npz against g.npz"),
    ],
)
def test_apply_and_train_name_the_difference(folder, tmp_path, name, difference):
    other = folder / f"{name}.root"
    with pytest.raises(tmvapy.TmvapyError, match=f"{name}.root: .*{difference}"):
        tmvapy.apply(folder / "model", other, **FAST)
    assert tmvapy.apply(folder / "model", other, any_layout=True, **FAST).zeta.notna().any()
    with pytest.raises(tmvapy.TmvapyError, match=f"{name}.root: .*{difference}"):
        tmvapy.train(ANALYSIS, folder / "p.root", other, tmp_path / "m", **FAST)
    assert not (tmp_path / "m").exists()


def test_tables_that_were_filled_again_are_the_same(folder, tmp_path):
    tmvapy.tables(folder / "g.i.root", [], tmp_path / "again.npz", fraction=0.5, jobs=1)
    tmvapy.convert(folder / "g.i.root", tmp_path / "g.root", tables=tmp_path / "again.npz")
    found = tmvapy.apply(folder / "model", tmp_path / "g.root", **FAST)
    trained = tmvapy.Model(folder / "model").manifest.bands[0].counts.signal_train
    assert found.attrs["counts"]["in_training"] == trained


def test_a_model_of_mixed_inputs_takes_either_kind(folder, tmp_path):
    files = folder / "size.root", folder / "p.root"
    model = tmvapy.train(ANALYSIS, *files, tmp_path / "m", any_layout=True, **FAST)
    assert model.apply(list(files), **FAST).zeta.notna().any()
    with pytest.raises(tmvapy.TmvapyError, match="tail cuts"):
        model.apply(folder / "cleaning.root", **FAST)


def test_a_stranger_is_found_in_a_merged_file_and_in_a_chain(ROOT, folder, tmp_path):
    files = [folder / "g.root", folder / "size.root"]
    subprocess.run(["hadd", tmp_path / "both.root", *files], check=True, capture_output=True)
    chain = ROOT.TChain("events")
    for file in files:
        chain.Add(str(file))
    for events in (tmp_path / "both.root", chain):
        with pytest.raises(tmvapy.TmvapyError, match="a size cut of 120"):
            tmvapy.apply(folder / "model", events, **FAST)


def test_events_of_format_1_are_compared_as_far_as_they_tell(folder):
    with pytest.raises(tmvapy.TmvapyError, match="lookup tables"):
        tmvapy.apply(folder / "model", STORED / "events.root", **FAST)


@pytest.mark.parametrize(
    "command",
    [
        "apply model size.root -o {out}.root --engine fast",
        "report model -s size.root -b p.root -o {out}.html",
        "optimize model -s size.root -b p.root --min-background 1",
        "irf model -s size.root -b p.root -o {out}",
        "irf -s size.root -b p.root -o {out}",
        "efficiency model --on size.root",
        "train tuned -s size.root -b p.root --dry-run --set 'variables=[\"MRSW\"]'",
        "compare tuned -s size.root -b p.root --method fast --set 'variables=[\"MRSW\"]' "
        "--set axes=[] --set min_events=20",
    ],
    ids=lambda command: " ".join(command.split()[:2]),
)
def test_one_option_overrides_it_on_every_command(folder, tmp_path, monkeypatch, command):
    monkeypatch.chdir(folder)
    words = shlex.split(command.format(out=tmp_path / "out"))
    refused = cli(*words)
    assert refused.exit_code == 1
    assert "a size cut of" in refused.output
    assert "--any-layout" in refused.output
    taken = cli(*words, "--any-layout")
    assert taken.exit_code == 0, taken.output
