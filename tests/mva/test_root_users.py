"""PyROOT objects, the C++ macros, and users' own macros."""

import shutil
import subprocess
import sys
from xml.etree import ElementTree

import numpy as np
import pandas as pd
import pytest
from toys import ANALYSIS, cli, read_tree, toy_events, write_tree

import tmvapy
from tmvapy.core.errors import InputError

pytestmark = pytest.mark.filterwarnings("ignore::tmvapy.TmvapyWarning")


@pytest.fixture(scope="module")
def expected(model, toy_files):
    return model.apply(toy_files / "mixed.root")


def test_trees_chains_and_rdataframes(ROOT, model, toy_files, expected):
    path = str(toy_files / "mixed.root")
    with ROOT.TFile(path) as file:
        pd.testing.assert_frame_equal(model.apply(file["events"], chunk_size=700), expected)
    chain = ROOT.TChain("events")
    chain.Add(path)
    chain.Add(path)
    pd.testing.assert_frame_equal(model.apply(chain), pd.concat([expected] * 2, ignore_index=True))
    with pytest.raises(tmvapy.TmvapyError, match="would replace an input"):
        model.apply(chain, path, overwrite=True)
    with pytest.raises(tmvapy.TmvapyError, match="not an output"):
        model.apply(ROOT.RDataFrame("events", path), path, overwrite=True)
    for bad in (model.path / "band000.events.root", toy_files / "absent.root"):
        broken = ROOT.TChain("events")
        for member in (path, str(bad), path):
            broken.Add(member)
        with pytest.raises(InputError, match=f"{bad.name}: is unreadable, or has no tree"):
            model.apply(broken)
    filtered = model.apply(ROOT.RDataFrame("events", path).Filter("eventNumber % 2 == 0"))
    assert np.array_equal(filtered.zeta, expected.zeta[::2], equal_nan=True)


def test_a_tree_with_a_friend_an_alias_and_arrays(ROOT, model, toy_files, expected, tmp_path):
    events = read_tree(toy_files / "mixed.root", "events")
    write_tree(tmp_path / "friend.root", events[["width"]], "more")
    write_tree(
        tmp_path / "main.root", events.drop(columns="width").rename(columns={"depth": "xmax"})
    )
    with ROOT.TFile(str(tmp_path / "main.root")) as file:
        tree = file["events"]
        tree.AddFriend("more", str(tmp_path / "friend.root"))
        tree.SetAlias("depth", "xmax")
        pd.testing.assert_frame_equal(model.apply(tree), expected)

    tree, sizes = ROOT.TTree("memory", ""), ROOT.std.vector["float"]()
    tree.Branch("sizes", sizes)
    for count in range(300):
        sizes.assign(count % 4, count)
        tree.Fill()
    analysis = {
        "variables": ["Sum$(sizes)"],
        "signal_selection": "Length$(sizes)>1",
        "background_selection": "Length$(sizes)<2",
        "min_events": 20,
    }
    for source in (tree, ROOT.RDataFrame(tree)):
        samples = tmvapy.train(analysis, source, source, dry_run=True).bands[0].samples[""]
        found = np.concatenate([sample.inputs[0, sample.is_signal] for sample in samples])
        assert sorted(found) == sorted(n * (n % 4) for n in range(300) if n % 4 > 1)


def test_training_from_root_objects_sees_the_same_events(ROOT, model, toy_files):
    chain = ROOT.TChain("events")
    chain.Add(str(toy_files / "gamma.root"))
    frame = ROOT.RDataFrame("events", str(toy_files / "proton.root"))
    plan = tmvapy.train(ANALYSIS, chain, frame, dry_run=True)
    assert [band.counts for band in plan.bands] == [band.counts for band in model.manifest.bands]


def test_the_booked_reader_of_a_band(ROOT, model):
    event = toy_events(1, 1, True).assign(size=100, length=2.0, zenith=45.0, energy=2.0)
    band = model.find_band(45, np.log10(2))
    reader = model.reader(band)
    assert isinstance(reader, ROOT.TMVA.Reader)
    values = ROOT.std.vector["float"]([float(event.width[0]), 2, 2, float(event.depth[0])])
    assert (band, reader.EvaluateMVA(values, "BDT")) == (4, model.apply(event).zeta[0])
    assert model.find_band(45, 0.995) == model.find_band(70, 0) == -1


def test_zeta_as_a_column_of_an_rdataframe(ROOT, model, toy_files, expected):
    frame = ROOT.RDataFrame("events", str(toy_files / "mixed.root")).Filter("eventNumber % 2 == 0")
    frame = model.define(frame, ["zeta", "Is_Gamma"])
    assert np.array_equal(frame.AsNumpy(["zeta"])["zeta"], expected.zeta[::2], equal_nan=True)
    assert frame.Filter("Is_Gamma").Count().GetValue() == expected.Is_Gamma[::2].sum()
    with pytest.raises(InputError, match="has a column 'zeta' already"):
        model.define(frame)


@pytest.mark.slow
def test_define_with_implicit_multithreading(model, toy_files, expected, tmp_path):
    script = f"""
import ROOT, numpy, tmvapy
ROOT.EnableImplicitMT(2)
frame = ROOT.RDataFrame("events", [{str(toy_files / "mixed.root")!r}] * 4)
found = tmvapy.Model({str(model.path)!r}).define(frame).AsNumpy(["eventNumber", "zeta"])
numpy.save("zeta.npy", found["zeta"][numpy.argsort(found["eventNumber"])])
"""
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, check=True, timeout=120)
    assert np.array_equal(np.load(tmp_path / "zeta.npy"), expected.zeta.repeat(4), equal_nan=True)


@pytest.fixture(scope="module")
def macros(tmp_path_factory):
    """A copy, since ACLiC writes beside a macro."""
    return shutil.copytree(tmvapy.macros(), tmp_path_factory.mktemp("cpp") / "macros")


def root(*arguments, cwd):
    command = ["root", "-l", "-b", "-q", *map(str, arguments)]
    return subprocess.run(command, cwd=cwd, capture_output=True, text=True, timeout=200)


@pytest.mark.parametrize("aclic", ["", pytest.param("+", marks=pytest.mark.slow)])
def test_the_apply_macro_writes_what_python_writes(
    model, toy_files, expected, macros, tmp_path, aclic
):
    arguments = f'"{model.path}", "{toy_files}/mixed.root", "events", "out.root"'
    call = f"{macros}/apply_model.C{aclic}({arguments})"
    result = root(call, cwd=tmp_path)
    assert result.returncode == 0, result.stderr
    scores = expected.drop(columns="in_training")  # the macro does not know the training events
    pd.testing.assert_frame_equal(read_tree(tmp_path / "out.root"), scores, check_exact=True)


def test_the_apply_macro_fails_cleanly(model, toy_files, macros, tmp_path):
    folder = shutil.copytree(model.path, tmp_path / "model")
    shutil.copy(folder / "band000_BDT.weights.xml", folder / "band001_BDT.weights.xml")
    result = root(
        f'{macros}/apply_model.C("model", "{toy_files}/mixed.root", "events", "o.root")',
        cwd=tmp_path,
    )
    assert result.returncode == 1
    assert "band001_BDT.weights.xml: missing, or changed" in result.stderr
    assert [path.name for path in tmp_path.iterdir()] == ["model"]


@pytest.mark.parametrize("aclic", ["", pytest.param("+", marks=pytest.mark.slow)])
def test_the_factory_macro_trains_the_same_forest(model, macros, tmp_path, aclic):
    result = root(f'{macros}/train_band.C{aclic}("{model.path}", 3, "again")', cwd=tmp_path)
    assert result.returncode == 0, result.stderr
    ours, theirs = (
        ElementTree.parse(f / "band003_BDT.weights.xml") for f in (model.path, tmp_path / "again")
    )
    assert ElementTree.tostring(ours.find("Weights")) == ElementTree.tostring(
        theirs.find("Weights")
    )
    assert [v.get("Expression") for v in theirs.find("Variables")] == [
        v.get("Expression") for v in ours.find("Variables")
    ]


def test_a_users_macro_supplies_variables(ROOT, macros, tmp_path):
    (tmp_path / "mine.C").write_text(
        "#include <cmath>\n"
        "namespace hess { float area(float width, double length) { return width * length; } }\n"
        "int decade(int size) { return std::log10(size); }\n"
    )
    gammas, protons = toy_events(1500, 1, True), toy_events(1500, 2, False)
    write_tree(tmp_path / "in.root", gammas)
    analysis = {"variables": ["hess::area(width,length)", "decade(size)"], "tmva": ANALYSIS["tmva"]}
    model = tmvapy.train(analysis, gammas, protons, tmp_path / "model", macro=tmp_path / "mine.C")

    without = cli("apply", model.path, tmp_path / "in.root", "-o", tmp_path / "out.root")
    assert without.exit_code == 2
    assert "--macro" in without.stderr
    zeta = model.apply(gammas, macro=tmp_path / "mine.C").zeta
    reader = model.reader()
    rows = np.stack([gammas.width * gammas.length, np.floor(np.log10(gammas["size"]))], 1).astype(
        "f4"
    )
    assert zeta.tolist() == [
        reader.EvaluateMVA(ROOT.std.vector["float"](row), "BDT") for row in rows
    ]

    root(
        "-e",
        ".L mine.C",
        f'{macros}/apply_model.C("model", "in.root", "events", "cpp.root")',
        cwd=tmp_path,
    )
    assert read_tree(tmp_path / "cpp.root").zeta.equals(zeta)
