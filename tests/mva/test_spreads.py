"""Inputs in other units, and marks of failure, get no score."""

from itertools import product
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from apply_macro import apply_macro
from hypothesis import given, settings
from hypothesis import strategies as st
from toys import QUIET, cli, read_tree, write_tree

import tmvapy
from tmvapy.mva.storage.spreads import CLASSIFIER_REACH, combine, measure_ranges

pytestmark = QUIET
FAST = {"engine": "fast", "jobs": 1}
STORED = Path(__file__).parents[1].joinpath("stored")


def table(seed, is_gamma, size=2000):
    rng = np.random.default_rng(seed)
    is_poor = rng.random(size) < (0 if is_gamma else 0.03)  # as real protons have
    return pd.DataFrame(
        {
            "MRSW": rng.normal(size=size) + (0 if is_gamma else rng.lognormal(1, 0.8, size)),
            "Xmax": rng.normal(330, 60 if is_gamma else 90, size) * np.where(is_poor, 1e-3, 1),
            "size": 80 * (1 + rng.pareto(1.2, size)),
        }
    )


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    analysis = {"variables": ["MRSW", "Xmax", "log10(size)"], "fast": {"max_trees": 10}}
    folder = tmp_path_factory.mktemp("spreads") / "model"
    return tmvapy.train(analysis, table(1, True), table(2, False), folder, **FAST)


@pytest.mark.parametrize("is_gamma", [True, False])
def test_a_pure_class_is_scored_whole(trained, is_gamma):
    assert trained.apply(table(3, is_gamma, 50_000), **FAST).zeta.notna().all()


@pytest.mark.parametrize("column", ["MRSW", "Xmax", "size"])
@pytest.mark.parametrize("value", [-99, -9999, 1e30])
def test_a_mark_of_failure_gets_no_score(trained, column, value):
    events = table(4, False)
    events.loc[::5, column] = value
    found = trained.apply(events, **FAST)
    assert found.zeta.isna().tolist() == (events[column] == value).tolist()
    assert not found.Is_Gamma[::5].any()
    assert found.attrs["counts"]["far_from_training" if value > 0 else "unusable_input"] == 400


@pytest.mark.parametrize("factor", [1 / 36.7, 10])
def test_other_units_are_refused_alike_in_a_file_and_in_memory(trained, tmp_path, factor):
    events = table(5, True).eval(f"Xmax = Xmax * {factor}")
    with pytest.raises(tmvapy.TmvapyError, match="the DataFrame: Xmax lies outside") as error:
        trained.apply(events, **FAST)
    assert "MRSW" not in str(error.value)
    path, output = write_tree(tmp_path / "other.root", events), tmp_path / "o.root"
    done = cli("apply", trained.path, path, "-o", output, "--engine", "fast")
    assert done.exit_code == 1
    assert str(error.value).replace("the DataFrame", str(path)) in done.output
    assert not output.exists()
    assert (
        cli("apply", trained.path, path, "-o", output, "--engine=fast", "--any-layout").exit_code
        == 0
    )
    with pytest.raises(tmvapy.TmvapyError, match="Xmax lies outside"):
        tmvapy.optimize(trained, signal=events, background=table(6, False))


def test_a_model_of_format_1_refuses_them_too():
    events = pd.concat([read_tree(STORED / "events.root", "events")] * 3)
    assert tmvapy.apply(STORED / "classifier", events, **FAST).zeta.notna().any()
    with pytest.raises(tmvapy.TmvapyError, match="Xmax lies outside"):
        tmvapy.apply(STORED / "classifier", events.eval("Xmax = Xmax * 10"), **FAST)
    events.iloc[::4, events.columns.get_loc("MRSW")] = -99
    assert tmvapy.apply(STORED / "classifier", events, **FAST).zeta[::4].isna().all()


@settings(max_examples=40)
@given(
    st.sampled_from(["normal", "exponential", "lognormal", "uniform", "laplace", "poisson"]),
    st.sampled_from([200, 2000]),
    st.floats(-1e3, 1e3),
    st.floats(1e-2, 1e3),
    st.integers(0, 1000),
)
def test_events_of_the_same_distribution_are_usual(shape, size, offset, scale, seed):
    draw = getattr(np.random.default_rng(seed), shape)
    seen, later = ((offset + scale * draw(size=n)).astype("f4") for n in (size, 2000))
    (spread,) = combine([measure_ranges(seen[None], CLASSIFIER_REACH)], [None])
    unusual, far = spread.judge(later)
    assert len(unusual) < 0.2 * len(later)
    assert len(far) <= 1


@pytest.mark.slow
def test_real_protons_are_usual_for_models_of_gammas_and_of_both(data, tmp_path):
    files = data / "eventdisplay-written/vts"
    gammas, protons = files / "gamma-point.mscw.root", files / "proton-b.mscw.root"
    quick = {"fast.max_trees": 2, "max_events": 4000}
    stereo = tmvapy.train("stereo", gammas, None, tmp_path / "s", overrides=quick, **FAST)
    classifier = tmvapy.train("veritas", gammas, protons, tmp_path / "c", overrides=quick, **FAST)
    others = files / "proton-a.mscw.root", files / "gamma-diffuse-b.mscw.root"
    for model, other in product((stereo, classifier), others):
        counts = model.apply(other, **FAST).attrs["counts"]
        assert counts["scored"] > 5000
        assert counts["far_from_training"] == 0


def test_the_cpp_reader_leaves_out_the_same_events(ROOT, trained, tmp_path):
    events = table(7, False, 300)
    events.loc[::3, "size"], events.loc[1::7, "MRSW"] = -99, -1e6
    write_tree(tmp_path / "in.root", events)
    apply_macro(trained.path, "in.root", "events", "cpp.root", cwd=tmp_path, check=True)
    expected = trained.apply(events, **FAST).zeta
    assert 100 < expected.isna().sum() < 150
    np.testing.assert_allclose(read_tree(tmp_path / "cpp.root").zeta, expected, atol=1e-12)
