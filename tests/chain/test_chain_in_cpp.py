"""The macro apply_model.C runs chains on converted events, and gives what Python gives."""

import re
import shutil
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import uproot
from apply_macro import apply_macro
from missing_values import EVENTS, EXPECTED
from toys import cli, read_tree

import tmvapy
from tmvapy.chain.model import open_chain
from tmvapy.io.columns import Chunk
from tmvapy.io.formulas.strict import StrictFormula
from tmvapy.io.images.files import open_inputs

pytestmark = [
    pytest.mark.filterwarnings("ignore::tmvapy.TmvapyWarning"),
    pytest.mark.usefixtures("ROOT"),
]

#: More operators than TTreeFormula takes by default.
LONG = "+".join(f"({'+'.join(f'{i}*{j}' for j in range(20))})" for i in range(20))
CHAIN = f"""
folds = 2
min_events = 30
reconstructed = "n_images > 0 && size_pe > 170"
[images]
min_size_pe = 150
[fast]
max_trees = 8

[[stages]]
name = "formulas"
[stages.results]
constant = "2.5e-1*pi"
long = "size_pe + {LONG}"
image_share = "image_size_pe/size_pe"
image_side = "n_images > 1 ? sign(x_deg - image_x_deg) : -sign(image_skewness)"
image_share_again = "image_share"
chosen = "n_images > 2 ? Max$(image_width_deg) : n_images > 1 ? Min$(image_length_deg) : 7 + Xmax"
chosen_inside = "Sum$(image_side > 0 ? image_width_deg : image_length_deg*MRSW) + 1"
nested = "Sum$(sq(image_width_deg - Sum$(image_width_deg)/Length$(image_width_deg)))"
conditional = "MinIf$(image_size_pe, image_side > 0) - MaxIf$(image_x_deg, image_share < 0.4)"
third = "1 + image_size_pe[2]"
last = "Alt$(image_size_pe[n_images - 2], -1) + Sum$(image_share[]) + Sum$(size_pe)"
absent = "1 + model_width_m + Sum$(image_oak_energy_tev + 1)"
overflow = "size_pe^14"
undefined = "TMath::Log(MRSW) + hypot(core_x_m, floor(core_y_m))"

[[stages]]
name = "direction"
rows = "images"
selection = "image_size_pe > 160"
variables = ["log10(image_size_pe)", "image_width_deg/image_length_deg", "or(image_impact_m, -1)", "n_images"]
[stages.targets]
along = "true_x_deg - image_x_deg"
yield = "log10(true_energy_tev/image_size_pe)"
[stages.results]
x_deg = "Sum$(image_share*(image_x_deg + image_along))/Sum$(image_share + 0*image_along)"
energy_tev = "10^Max$(image_yield + log10(image_size_pe))"
error_deg = "1/sqrt(size_pe)"
[stages.calibrate]
error_deg = "abs(x_deg - true_x_deg)"

[[stages]]
name = "crossing"
operation = "intersect_axes"
point = ["image_x_deg", "image_y_deg"]
axis = "image_psi_rad"
gives = ["crossing_x", "crossing_y", "opening"]

[[stages]]
name = "never"
optional = true
selection = "n_images > 200"
variables = ["size_pe"]
targets = {{ nothing = "true_energy_tev" }}
results = {{ fallback = "or(nothing, energy_tev)" }}

[[stages]]
name = "look"
rows = "images"
selection = "energy_tev > 0 && n_images > 1"
variables = ["image_width_deg", "image_length_deg", "image_energy_tev"]
results = {{ mean_look = "Sum$(image_look)/Sum$(TMath::Finite(image_look))" }}

[[stages]]
name = "depth"
selection = "n_images > 1"
variables = ["Max$(image_size_pe)", "image_width_deg[1]", "Xmax"]
targets = {{ log_energy = "log10(true_energy_tev)" }}

[[stages]]
name = "class"
variables = ["or(MRSW, 0)", "or(mean_look, 0)", "log10(fallback)", "or(log_energy, 0)"]
axes = [{{ expression = "n_images", edges = [1, 3, inf] }}]
"""


@pytest.fixture(scope="module")
def folder(built_once):
    """Images of an array with several types of telescope, a chain, and events for that."""

    def fill(folder):
        for seed, name in enumerate(("gamma", "proton", "run"), 1):
            particle = "proton" if name == "proton" else "gamma"
            options = {"array": "cta", "particle": particle, "seed": seed, "jobs": 1}
            tmvapy.simulate(folder / f"{name}.root", events=300 if seed == 3 else 600, **options)
        (folder / "chain.toml").write_text(CHAIN)
        train(folder / "chain.toml", folder, folder / "chain")
        convert_for(folder / "chain", folder / "run.root", folder / "events.root")

    return built_once("chain_in_cpp", fill)


def train(analysis, folder, output, **overrides):
    classes = folder / "gamma.root", folder / "proton.root"
    tmvapy.train(analysis, *classes, output, engine="fast", jobs=1, overrides=overrides)


def convert_for(chain, images, output):
    tmvapy.convert(images, output, like=chain, jobs=1)


def macro(chain, events, cwd):
    return apply_macro(chain, events, "events", "cpp.root", cwd=cwd)


def compare_with_python(chain, images, events, cwd):
    done = macro(chain, events, cwd)
    assert (done.returncode, done.stderr) == (0, "")
    found = read_tree(cwd / "cpp.root", "events")
    expected = tmvapy.apply(chain, images, jobs=1)
    assert {"x_deg", "energy_tev", "zeta", "Is_Gamma", "Is_Gamma_70", "reconstructed"} < {*found}
    assert expected.zeta.nunique() > 10
    pd.testing.assert_frame_equal(found, expected[list(found)], rtol=1e-6, atol=1e-12)
    return expected


def test_a_chain_with_every_feature(folder, tmp_path):
    events = compare_with_python(
        folder / "chain", folder / "run.root", folder / "events.root", tmp_path
    )
    assert {0, 1, 2, 3} <= {*events.n_images}
    assert not events.reconstructed[events.n_images > 0].all()
    chain = open_chain(folder / "chain")
    assert "never" not in chain.stages
    assert chain.stages["direction"].grid.expressions == ("image_type",)


def test_a_band_is_named_by_its_type_of_telescope(folder):
    with uproot.open(folder / "events.root") as file:
        images = file["events"].arrays(["image_telescope", "image_type"], library="np")
    codes = dict(zip(*map(np.concatenate, images.values()), strict=True))
    batch = next(open_inputs(folder / "run.root", None)[0].batches())
    names = {codes[t.id]: t.type for t in batch.layout.telescopes if t.id in codes}
    stage = open_chain(folder / "chain").stages["direction"]
    text = cli("info", folder / "chain").output
    assert len(names) == len(stage.grid) > 1
    for band, (code, name) in enumerate(sorted(names.items())):
        assert stage.grid.label(band) == f"band {band} (image_type {name})"
        assert name in text
        assert f"[{code:.0f}," not in text


@pytest.mark.slow
def test_a_chain_that_ends_in_a_regression(folder, tmp_path):
    chain = tmp_path / "chain"
    last = {"stages.depth.variables": ["size_pe", "Xmax"]}
    options = {"engine": "fast", "jobs": 1, "overrides": last}
    tmvapy.train(folder / "chain.toml", folder / "gamma.root", None, chain, **options)
    convert_for(chain, folder / "run.root", tmp_path / "events.root")
    assert macro(chain, "events.root", tmp_path).returncode == 0
    found = read_tree(tmp_path / "cpp.root", "events")
    expected = tmvapy.apply(chain, folder / "run.root", jobs=1)
    pd.testing.assert_frame_equal(found, expected[list(found)], rtol=1e-6, atol=1e-12)
    assert (found.log_energy.isna() & (found.reconstructed == 1)).any()


@pytest.mark.slow
def test_a_chain_without_tables_brings_its_cuts(folder, tmp_path):
    stage = {"name": "class", "variables": ["Max$(image_width_deg)", "or(MRSW, 0) + size_pe"]}
    stage["inputs"] = {"energy_tev": "size_pe/1000", "x_deg": "x_deg"}
    images = {"tables": False, "min_size_pe": 120, "tail_cuts_pe": [12, 6]}
    train({"images": images, "stages": [stage]}, folder, tmp_path / "c", **{"fast.max_trees": 9})
    convert_for(tmp_path / "c", folder / "run.root", tmp_path / "events.root")
    compare_with_python(tmp_path / "c", folder / "run.root", "events.root", tmp_path)
    with pytest.raises(tmvapy.TmvapyError, match="brings its own"):
        tmvapy.convert(folder / "run.root", tmp_path / "x.root", like=tmp_path / "c", min_size_pe=9)


@pytest.mark.slow
def test_the_preset(folder, tmp_path):
    train("full", folder, tmp_path / "full", **{"fast.max_trees": 5, "min_events": 30, "folds": 2})
    convert_for(tmp_path / "full", folder / "run.root", tmp_path / "events.root")
    compare_with_python(tmp_path / "full", folder / "run.root", "events.root", tmp_path)


@pytest.fixture(scope="module")
def reader(ROOT):
    """Gives the energies of a chain on files, read as a TChain."""
    assert ROOT.gInterpreter.Declare(f'#include "{tmvapy.macros()}/tmvapy/ChainReader.h"')

    def energies(chain, *paths):
        tree = ROOT.TChain("events")
        for path in paths:
            tree.Add(str(path))
        entries, found = tree.GetEntries(), []
        reader = ROOT.tmvapy.ChainReader(str(chain), tree)
        for entry in range(entries):
            reader.Evaluate(entry)
            found.append(reader.Value("energy_tev"))
        reader.Finish()
        return found

    return energies


def in_cpp(ROOT, text, a, v):
    """A formula's value for an event with the column a, and with v per image."""
    event = ROOT.tmvapy.ChainEvent()
    event.images = len(v)
    for name, values in {"a": [a], "image_v": v}.items():
        event.columns[name] = ROOT.std.vector["double"](list(map(float, values)))
    formula = ROOT.tmvapy.FormulaParser.Parse(re.sub(r"\bv\b", "image_v", text))
    return ROOT.tmvapy.ChainFormula(formula, event, False).At(0)


def test_missing_values_follow_the_same_rules(ROOT, reader):
    for text, expected in EXPECTED.items():
        found = [in_cpp(ROOT, text, *event) for event in EVENTS]
        np.testing.assert_allclose(found, expected, err_msg=text)


def test_every_function_and_every_order_of_operators_is_that_of_python(ROOT, reader):
    texts = [
        "1--a+-a",
        "2*-a^2",
        "a**2**3",
        "-a%2*3",
        "(abs(a)<<2) + (9>>abs(a))",
        "1e-1*.5 + 0x1F",
    ]
    for name, (count, _) in StrictFormula.functions.items():
        if name[0].isalpha() and name != "neg":
            texts.append(f"{name}({', '.join(['a', '1.5'][:count])})")
    operators = ["||", "&&", "|", "&", "<=", "==", "!=", "+", "-", "%", "*", "/", "^"]
    texts += [f"7 {p} abs(a) {q} 3" for p in operators for q in operators if (p, q) != ("<=", "<=")]
    values = np.array([-2.5, 0, 0.6, 2, np.nan])
    for text in texts:
        expected = StrictFormula(text)(Chunk(0, len(values), {"a": values}))
        found = [in_cpp(ROOT, text, a, []) for a in values]
        np.testing.assert_allclose(found, expected, rtol=1e-12, err_msg=text)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["chain", "full"])
def test_a_chain_of_format_1(tmp_path, name):
    stored = Path(__file__).parents[1] / "stored/second"
    convert_for(stored / name, stored / "run.images.root", tmp_path / "events.root")
    assert macro(stored / name, "events.root", tmp_path).returncode == 0
    found = read_tree(tmp_path / "cpp.root", "events")
    expected = tmvapy.apply(stored / name, stored / "run.images.root", jobs=1)
    assert found.zeta.notna().sum() > 10
    pd.testing.assert_frame_equal(found, expected[list(found)], rtol=1e-6, atol=1e-12)


def test_several_files_in_an_event_loop(folder, reader):
    found = reader(folder / "chain", folder / "events.root", folder / "events.root")
    expected = tmvapy.apply(folder / "chain", folder / "run.root", jobs=1).energy_tev
    np.testing.assert_allclose(found, np.tile(expected, 2), rtol=1e-6)


def test_events_that_do_not_fit_are_refused(folder, reader, tmp_path):
    chain, run = folder / "chain", folder / "run.root"
    tmvapy.apply(chain, run, tmp_path / "own.root", jobs=1)
    tmvapy.convert(run, tmp_path / "bare.root", min_size_pe=150, jobs=1)
    tmvapy.convert(run, tmp_path / "cut.root", min_size_pe=90, jobs=1)
    tmvapy.tables(run, None, tmp_path / "other.npz", min_size_pe=150, fraction=1, jobs=1)
    tmvapy.convert(run, tmp_path / "other.root", tables=tmp_path / "other.npz", jobs=1)
    for name, cause in {
        "own": "is the output of a chain",
        "bare": "has no column 'MRSW'",
        "cut": "min_size_pe is 90.0 against 150.0",
        "other": 'the lookup tables "other.npz"',
    }.items():
        with pytest.raises(Exception, match=f"{name}.root: .*{cause}"):
            reader(chain, folder / "events.root", tmp_path / f"{name}.root")


def test_a_missing_time_cleaning_is_refused(folder, reader, tmp_path):
    index = shutil.copytree(folder / "chain", tmp_path / "chain") / "chain.xml"
    index.write_text(index.read_text().replace('value="null"', 'value="[2.0,1]"'))
    with pytest.raises(Exception, match=r"time_cleaning is null against \[2.0,1\]"):
        reader(index.parent, folder / "events.root")


def test_a_needed_column_without_values_is_refused(folder, reader, tmp_path):
    with uproot.open(folder / "events.root") as file:
        events = file["events"].arrays()
    columns = {name: events[name] for name in events.fields} | {"MRSW": events["MRSW"] * np.nan}
    with uproot.recreate(tmp_path / "unfilled.root") as file:
        file.mktree("events", {name: c.type.content for name, c in columns.items()}).extend(columns)
    with pytest.raises(Exception, match="no value of MRSW"):
        reader(folder / "chain", *[tmp_path / "unfilled.root"] * 2)


def test_a_stage_of_another_training_is_refused(folder, tmp_path):
    chain = shutil.copytree(folder / "chain", tmp_path / "chain")
    shutil.rmtree(chain / "depth")
    shutil.copytree(chain / "look", chain / "depth")
    done = macro("chain", folder / "events.root", tmp_path)
    assert done.returncode == 1
    assert "chain/depth: was trained again apart from its chain" in done.stderr
    assert [path.name for path in tmp_path.iterdir()] == ["chain"]
