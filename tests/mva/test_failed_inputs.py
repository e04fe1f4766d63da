"""A mark of failure is no value: not in training, not in a band, and not in C++."""

import subprocess
import warnings

import awkward
import numpy as np
import pandas as pd
import pytest
import uproot
from apply_macro import apply_macro
from toys import QUIET, read_tree, write_tree

import tmvapy

pytestmark = QUIET
FAST = {"engine": "fast", "jobs": 1}
ANALYSIS = {
    "variables": ["width", "sqrt(size)", "core"],
    "axes": [{"expression": "log10(energy)", "edges": [-1, 0, 1]}],
    "signal_weight": "w",
    "group": "id",
    "test_fraction": 0.3,
    "fast": {"max_trees": 5},
}


def table(seed, size=1500):
    rng = np.random.default_rng(seed)
    return pd.DataFrame(
        {
            "width": rng.normal(seed % 2, 1, size),
            "size": rng.lognormal(6, 1, size),
            "core": rng.normal(0, 150, size),
            "energy": 10 ** rng.uniform(-1, 1, size),
            "w": rng.uniform(0.5, 2, size),
            "n": rng.integers(1, 4, size).astype(float),
            "id": np.arange(size) + 1e5 * seed,
        }
    )


def spoilt(events, column, mark):
    return events.assign(**{column: np.where(events.index % 4, events[column], mark)})


def train(folder, signal, background=None, **changes):
    background = table(1) if background is None else background
    return tmvapy.train(ANALYSIS | changes, signal, background, folder / "model", **FAST)


@pytest.fixture(scope="module")
def clean(tmp_path_factory):
    """The model of the gammas that ``spoilt`` leaves whole."""
    return train(tmp_path_factory.mktemp("clean"), table(2).query("index % 4 > 0"))


def rows_of_plan(signal, **changes):
    plan = tmvapy.train(ANALYSIS | changes, signal, table(1), dry_run=True, **FAST)
    return [band.counts for band in plan.bands]


@pytest.mark.parametrize(
    ("column", "mark"),
    [
        *[("width", mark) for mark in (-99, -999, -9999, 999, -99.9)],
        ("core", -99),
        ("size", 999),
        ("size", -1),
        ("energy", -99),
        ("w", -999),
        ("w", 999),
    ],
)
def test_training_leaves_out_just_the_marked_events(column, mark):
    with pytest.warns(UserWarning, match=f"{column} is {mark}, a mark of failure, in 375 of 1,500"):
        found = rows_of_plan(spoilt(table(2), column, mark))
    assert found == rows_of_plan(table(2).query("index % 4 > 0"))


def test_the_cut_keeps_its_share_of_the_sound_gammas(tmp_path):
    model = train(tmp_path, spoilt(table(2, 12_000), "width", -999), gamma_efficiency=0.5)
    found = model.apply(spoilt(table(4, 12_000), "width", -999), **FAST)
    assert found.zeta.isna().tolist() == (found.index % 4 == 0).tolist()
    assert found.Is_Gamma[found.zeta.notna()].mean() == pytest.approx(0.5, abs=0.04)


def test_diagnose_knows_the_events_of_such_a_training(tmp_path):
    gammas = spoilt(table(2), "width", -999)
    assert tmvapy.diagnose(train(tmp_path, gammas), signal=gammas, background=table(1), jobs=1)


def test_a_marked_target_is_not_learnt(tmp_path):
    events = spoilt(table(2).assign(truth=5 + table(4).width / 100), "truth", -999)
    analysis = {
        "variables": ["width"],
        "targets": {"t": "truth"},
        "outputs": {"estimate": "t * size"},
        "fast": {"max_trees": 20},
    }
    model = tmvapy.train(analysis, events, None, tmp_path / "model", **FAST)
    found = model.apply(spoilt(events.assign(size=1.0), "size", -99), **FAST).estimate
    np.testing.assert_allclose(found, np.where(events.index % 4, 5, np.nan), atol=0.05)


def test_ordinary_numbers_and_stand_ins_are_no_marks():
    rng = np.random.default_rng(0)
    events = spoilt(spoilt(table(2), "width", -1), "w", 5)
    events = events.assign(size=rng.integers(980, 1020, 1500), core=rng.integers(-120, 0, 1500))
    handled = ["width > -90 ? width : -5", "(core > -90)*core*2", "Alt$(size, 0)"]
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        assert rows_of_plan(events) == rows_of_plan(table(2))
        marked = spoilt(spoilt(table(2), "width", -999), "core", -999)
        assert rows_of_plan(marked, variables=handled) == rows_of_plan(table(2))


def test_in_a_chain_only_nan_is_a_failure():
    events = spoilt(table(2), "width", 999)
    assert rows_of_plan(events, in_chain=True) == rows_of_plan(table(2))
    found = rows_of_plan(spoilt(table(2), "size", -3), in_chain=True)
    assert found == rows_of_plan(table(2).query("index % 4 > 0"))


def test_a_column_that_always_failed_is_named(tmp_path):
    with pytest.raises(tmvapy.TmvapyError, match="core is -999, a mark of failure, in 1,500 of"):
        train(tmp_path, table(2).assign(core=-999))


@pytest.mark.parametrize("energy", [-99, -1, -0.3, 0])
def test_a_failed_energy_lands_in_no_band(clean, energy):
    found = clean.apply(spoilt(table(4), "energy", energy), **FAST)
    expected = np.where(found.index % 4, table(4).energy >= 1, -1)
    np.testing.assert_array_equal(found.band, expected)


def test_both_engines_and_cpp_leave_out_the_same_events(ROOT, tmp_path):
    axes = [
        {"expression": "log10(energy)", "edges": [-1, 1]},
        {"expression": "sqrt(size)/w", "edges": [0, np.inf]},
        {"expression": "core", "quantiles": 2},
    ]
    model = train(tmp_path, table(2), variables=["n > 1 ? width : 0", "n"], axes=axes)
    events = table(4, 60).assign(n=2.0)
    failed = [("energy", -99), ("energy", 0), ("size", -3), ("w", 0), ("core", -99), ("width", 999)]
    for row, (column, value) in enumerate(failed):
        events.loc[row, column] = value
    events.loc[6, ["n", "width"]] = 1, -999  # not read
    write_tree(tmp_path / "in.root", events)
    (tmp_path / "both.C").write_text(f"""
        #include "{tmvapy.macros()}/apply_model.C"
        int both() {{
           tmvapy::BandedReader reader("model");
           if (reader.Evaluate({{0, 2}}, {{0, 20, -99}}).band != -1) return 2;
           if (reader.Evaluate({{0, 2}}, {{0, 20, -98}}).band != 0) return 3;
           return apply_model("model", "in.root", "events", "cpp.root");
        }}""")
    subprocess.run(["root", "-l", "-b", "-q", "both.C"], cwd=tmp_path, check=True)
    in_cpp = read_tree(tmp_path / "cpp.root").zeta
    assert np.flatnonzero(in_cpp.isna()).tolist() == list(range(len(failed)))
    for engine in ("fast", "tmva"):
        np.testing.assert_allclose(model.apply(events, engine=engine).zeta, in_cpp, atol=1e-12)


def test_marks_in_arrays_in_python_and_cpp(ROOT, tmp_path):
    def write(name, sizes):
        with uproot.recreate(tmp_path / name) as file:
            columns = {
                "a": awkward.Array(sizes),
                "b": awkward.Array(sizes),
                "c": np.ones(len(sizes)),
            }
            file.mktree("events", columns)
        return tmp_path / name

    rng = np.random.default_rng(0)
    classes = [write(f"{i}.root", rng.normal(i, 9, (300, 3)).tolist()) for i in range(2)]
    analysis = {"variables": ["Sum$((a > -500)*a)", "Alt$(b[2], 0)"], "fast": {"max_trees": 3}}
    tmvapy.train(analysis, *classes, tmp_path / "model", **FAST)
    sizes = [[1.0, 2.0], [1.0, -999.0, 3.0], [1.0, -99.0, 3.0], [1.0, 2.0, -999.0], []]
    found = tmvapy.apply(tmp_path / "model", write("in.root", sizes), **FAST).zeta
    assert found.isna().tolist() == [False, False, True, True, False]
    apply_macro("model", "in.root", "events", "cpp.root", cwd=tmp_path, check=True)
    np.testing.assert_allclose(read_tree(tmp_path / "cpp.root").zeta, found, atol=1e-12)
