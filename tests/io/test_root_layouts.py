"""Objects, arrays, aliases and friends in files that ROOT wrote, against TTreeFormula."""

import subprocess
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import uproot
from apply_macro import apply_macro
from toys import tree_formula

import tmvapy
from tmvapy.core.errors import ConfigError, InputError
from tmvapy.io.events import open_events
from tmvapy.io.formulas.formula import Formula
from tmvapy.io.formulas.syntax import spelled, without_spaces

FORMULAS = {
    "objects.root": """
        one.fX two.fX dotted.fY whole.fX event.fY first p.first q.first p.first-q.first core.x y
        tracks.fZ[1] tracks[1].fZ Sum$(tracks.fZ) DispAbsSumWeigth DispAbsSumWeight
        grid[1][2] grid[n][1] rows[2][1] cube[1][0][1] nested[1][0] Alt$(rows[2][1],-1)
        Sum$(grid) Sum$(grid[1]) Sum$(grid[][2]) Max$(rows) Min$(rows[][1]) Sum$(rows[2])
        Length$(rows) Length$(grid[1]) Sum$(cube[][1]) Sum$(grid*rows) Sum$(grid[][2]*rows)
        Sum$(rows*tracks.fZ) MaxIf$(grid,grid<0.5) Sum$(nested) Length$(nested) Sum$(nested[1])
        radius twice*2 table[1][2] Sum$(doubled) constant run first_row Alt$(first_row,-1)
    """,
    "friends.root": """
        own shared in_near nick.shared far.shared in_far+own in_indexed indexed.shared both
    """,
}


@pytest.fixture(scope="module")
def written(ROOT, tmp_path_factory):
    folder = tmp_path_factory.mktemp("layouts")
    macro = Path(__file__).parents[1].joinpath("root_layouts.C")
    subprocess.run(["root", "-l", "-b", "-q", macro], cwd=folder, check=True, capture_output=True)
    return folder


@pytest.fixture(params=["path", "PyROOT"])
def tree(request, ROOT, written, monkeypatch):
    """Gives the tree in a file as a path, or as ROOT's object."""
    monkeypatch.chdir(written)
    files = []

    def opened(name):
        if request.param == "path":
            return f"{name}:t"
        files.append(ROOT.TFile(name))
        return files[-1]["t"]

    yield opened
    for file in files:
        file.Close()


def values(inputs, text):
    formula = Formula(text)
    (source,) = open_events(inputs, formula.columns)
    return np.concatenate([formula(chunk) for chunk in source.chunks(formula.columns, 7)])


@pytest.mark.parametrize("name", FORMULAS)
def test_formulas_have_the_values_of_ttreeformula(ROOT, tree, name):
    formulas, inputs, faults = FORMULAS[name].split(), tree(name), []
    for text, expected in zip(formulas, tree_formula(ROOT, name, formulas, "t").T, strict=True):
        found = values(inputs, text)
        if not np.allclose(found, expected, rtol=1e-12, equal_nan=True):
            faults.append(f"{text}: {found[:6]} for {expected[:6]}")
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("objects.root", "circle", "alias 'circle' is defined by itself"),
        ("objects.root", "call", "alias 'call' cannot be evaluated"),
        ("objects.root", "grid[1]", r"as in grid\[0\]\[0\]"),
        ("objects.root", "grid[1][1][1]", "only 2 dimension"),
        ("objects.root", "Sum$(nested[][1])", "beyond some of its lists"),
        ("friends.root", "in_brief", "friend.* (fewer entries|no entry for row 10)"),
        ("friends.root", "in_sparse", "friend.* no entry for row 1"),
        ("friends.root", "in_gone", "no column 'in_gone'"),
    ],
)
def test_what_cannot_be_read_is_named(tree, name, text, cause):
    with pytest.raises(InputError, match=cause):
        values(tree(name), text)


def test_odd_names_and_an_object_called_event(ROOT, tree):
    expected = tree_formula(ROOT, "objects.root", ["w+e"], "t")[:, 0]
    np.testing.assert_array_equal(values(tree("objects.root"), "`Width (deg)`+énergie"), expected)
    assert open_events(tree("objects.root"), [])[0].id_columns == ["run"]


def test_friends_are_found_beside_the_file_or_missed_by_name(written):
    assert len(values(f"{written}/friends.root:t", "in_far")) == 20
    with pytest.raises(InputError, match=r"friend 'gone' cannot be read: gone\.root: no such file"):
        values(f"{written}/friends.root:t", "in_gone")


def test_a_file_that_was_never_closed_says_so(written, caplog):
    with pytest.raises(InputError, match="never closed"):
        values(written / "unsaved.root", "w")
    assert len(values(written / "saved.root", "w")) == 20
    assert "never closed" in caplog.text


@pytest.mark.filterwarnings("ignore:no dictionary for class")
@pytest.mark.parametrize(
    ("name", "formulas"),
    [
        (
            "Events",
            ["MHillas.fSize", "MTime.fMjd", "MTime.fTime.fMilliSec", "Events.MHillas.fWidth"],
        ),
        ("Drive", ["MReportDrive.fCurrentZd", "MReportDrive.MReport.fState", "MTimeDrive.fMjd"]),
    ],
)
def test_a_file_of_mars(ROOT, data, name, formulas):
    path = data / "fact-observed/star.root"
    for text in formulas:
        with ROOT.TFile(str(path)) as file:
            tree = file[name]
            tree.SetMakeClass(1)  # without the libraries of MARS, Draw crashes on these objects
            leaf, expected = tree.GetLeaf(text.removeprefix(f"{name}.")), []
            kinds = {"Float_t": "f4", "Double_t": "f8", "UInt_t": "u4", "UChar_t": "u1"}
            value = np.zeros(1, kinds.get(leaf.GetTypeName(), "i8"))
            leaf.GetBranch().SetAddress(value)
            for entry in range(tree.GetEntries()):
                leaf.GetBranch().GetEntry(entry)
                expected.append(value[0])
        (source,) = open_events(f"{path}:{name}", [text])
        np.testing.assert_array_equal(Formula(text)(next(source.chunks([text]))), expected)


@pytest.mark.parametrize(
    ("method", "engine"), [("BDT", "fast"), ("BDT", "tmva"), ("Fisher", "tmva")]
)
def test_variable_arrays_score_as_in_tmva(written, method, engine):
    with uproot.open(written / "factory.root") as file:
        test = file["set/TestTree"].arrays(["id", method], library="np")
    weights = written / f"set/weights/job_{method}.weights.xml"
    scored = tmvapy.apply(weights, written / "arrays.root", engine=engine, jobs=1)
    np.testing.assert_allclose(scored.zeta[test["id"].astype(int)], test[method], atol=1e-6)


@pytest.mark.parametrize("name", ["Width (deg)", "énergie", "a:=b", "a`b", r"\u0041", "pi", "θ  ²"])
def test_any_name_can_be_written_and_survives_a_weight_file(name):
    assert Formula(without_spaces(f"2 * {spelled(name)}")).columns == [name]


def test_an_unquoted_name_is_shown_its_quotes():
    with pytest.raises(ConfigError, match="backticks"):
        Formula("Width (deg)")


@pytest.mark.parametrize("engine", ["fast", "tmva"])
def test_training_on_odd_names(ROOT, tmp_path, engine):
    rng = np.random.default_rng(1)
    gammas, protons = (
        pd.DataFrame(rng.normal(mean, 1, (400, 2)), columns=["Width (deg)", "énergie"])
        for mean in (0, 1)
    )
    analysis = tmp_path / "analysis.toml"
    analysis.write_text(
        'variables = ["`Width (deg)`", "énergie"]\nselection = "`Width (deg)` < 9"\n'
    )
    model = tmvapy.train(
        analysis, gammas, protons, output=tmp_path / "model", engine=engine, jobs=1
    )
    gammas.to_csv(tmp_path / "gammas.csv", index=False)
    expected = model.apply(gammas).zeta
    (weights,) = (tmp_path / "model").rglob("*.weights.xml")
    for applier in ("fast", "tmva"):
        output = tmp_path / f"{applier}.root"
        tmvapy.apply(
            weights, tmp_path / "gammas.csv", output, engine=applier, copy=list(gammas), jobs=1
        )
        with uproot.open(output) as file:
            tree = file["Classification"]
            np.testing.assert_allclose(tree["zeta"].array(), expected, atol=1e-6)
            for name in gammas:
                np.testing.assert_allclose(tree[name].array(), gammas[name])

    done = apply_macro("model", "fast.root", "Classification", "cpp.root", cwd=tmp_path)
    assert done.returncode == 1
    assert "formula '`Width (deg)`': TTreeFormula cannot read" in done.stderr

    reader, inputs = ROOT.TMVA.Reader("Silent"), gammas.to_numpy(np.float32)[0].copy()
    reader.AddVariable(r"`Width\u0020(deg)`", inputs[:1])
    reader.AddVariable("énergie", inputs[1:])
    reader.BookMVA("BDT", str(weights))
    assert reader.EvaluateMVA("BDT") == pytest.approx(expected[0], abs=1e-6)
