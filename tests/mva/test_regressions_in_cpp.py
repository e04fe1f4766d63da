"""The macro apply_model.C runs regressions with their outputs, and checks a tree's aliases."""

from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from apply_macro import apply_macro
from toys import read_tree, write_tree

import tmvapy

pytestmark = [
    pytest.mark.filterwarnings("ignore::tmvapy.TmvapyWarning"),
    pytest.mark.usefixtures("ROOT"),
]

STORED = Path(__file__).parents[1] / "stored"
QUICK = {"engine": "fast", "jobs": 1, "overrides": {"fast.max_trees": 5, "min_events": 30}}


def macro(model, events, cwd):
    return apply_macro(model, events, "events", "cpp.root", cwd=cwd)


def compare_with_python(model, events, expected, tree, cwd):
    done = macro(model.path, events, cwd)
    assert (done.returncode, done.stderr) == (0, "")
    expected = expected.drop(columns="in_training")
    pd.testing.assert_frame_equal(read_tree(cwd / "cpp.root", tree), expected, rtol=1e-6)
    assert expected.iloc[:, -1].nunique() > 3


OUTPUTS = {"sum": "depth + log10(z)", "chosen": "y > 0 ? depth*z : x", "plain": "depth"}


@pytest.mark.parametrize("outputs", [{}, OUTPUTS])
def test_targets_and_outputs(tmp_path, outputs):
    events = pd.DataFrame(np.random.default_rng(1).normal(size=(600, 3)), columns=[*"xyz"])
    analysis = {"variables": ["x", "y"], "selection": "x > -1", "targets": {"depth": "3*x + y"}}
    model = tmvapy.train(analysis | {"outputs": outputs}, events, None, tmp_path / "m", **QUICK)
    events.loc[::7, "z"] = events.loc[::11, "y"] = np.nan
    path = write_tree(tmp_path / "in.root", events)
    compare_with_python(model, path, model.apply(path), "Regression", tmp_path)


@pytest.fixture(scope="module")
def tables(built_once):
    def fill(folder):
        tmvapy.simulate(folder / "images.root", events=1500, array="veritas", jobs=1)
        tmvapy.tables(folder / "images.root", None, folder / "tables.npz", fraction=1, jobs=1)

    return built_once("regressions_in_cpp", fill) / "tables.npz"


def test_stereo_on_the_flat_events_of_an_mscw_file(tables, tmp_path):
    mscw, flat = tmp_path / "gamma.mscw.root", tmp_path / "flat.root"
    options = {"array": "veritas", "mscw": "vts", "view_cone_deg": 1.5, "seed": 2, "jobs": 1}
    tmvapy.simulate(mscw, events=600, tables=tables, **options)
    model = tmvapy.train("stereo", mscw, None, tmp_path / "model", **QUICK)
    tmvapy.convert(mscw, flat)
    compare_with_python(model, flat, model.apply(mscw), "StereoAnalysis", tmp_path)


def test_stereo_on_converted_images(tables, tmp_path):
    images, plain, framed = (tmp_path / f"{name}.root" for name in ("images", "plain", "framed"))
    tmvapy.simulate(images, events=600, array="veritas", view_cone_deg=1.5, seed=2, jobs=1)
    tmvapy.convert(images, plain, tables=tables, jobs=1)
    tmvapy.convert(images, framed, tables=tables, frame=True, jobs=1)
    model = tmvapy.train("stereo", plain, None, tmp_path / "model", **QUICK)
    assert "convert the images with --frame" in macro(model.path, plain, tmp_path).stderr
    compare_with_python(model, framed, model.apply(plain), "StereoAnalysis", tmp_path)
    pd.testing.assert_frame_equal(model.apply(framed), model.apply(plain))


def test_an_index_without_the_outputs_is_refused(tmp_path):
    done = macro(STORED / "stereo", STORED / "events.root", tmp_path)
    assert done.returncode == 1
    assert "too old to list the outputs" in done.stderr


@pytest.mark.parametrize(
    ("alias", "cause"),
    [
        ("2*sqrt(abs(x)) + TMath::Pi()", None),
        ("1 + inner", "the alias 'inner' holds more than arithmetic"),
        ("x > 0 ? x:getpid ()", "the alias 'a' holds more than arithmetic"),
        ("a + 1", "the alias 'a' is defined by itself"),
    ],
)
def test_aliases_hold_only_arithmetic(ROOT, alias, cause):
    assert ROOT.gInterpreter.Declare(f'#include "{tmvapy.macros()}/tmvapy/TreeReader.h"')
    tree, x = ROOT.TTree("aliased", ""), np.array([4.0])
    tree.Branch("x", x, "x/D")
    tree.Fill()
    tree.SetAlias("inner", "getpid()")
    tree.SetAlias("a", alias)
    tree.LoadTree(0)
    if cause:
        with pytest.raises(Exception, match=cause):
            ROOT.tmvapy.ScalarFormula("a + x", tree, True)
    else:
        assert ROOT.tmvapy.ScalarFormula("a + x", tree, True).Evaluate() == 8 + np.pi
