import json
import tracemalloc

import numpy as np
import pandas as pd
import pytest
import uproot
from hypothesis import given, settings
from hypothesis import strategies as st
from pid_reference import probabilities
from scipy import integrate, stats
from toys import BLOCKS, QUIET, cli, profiles

import tmvapy
from tmvapy.pid.densities import densities

pytestmark = QUIET


@pytest.mark.parametrize(
    ("prior", "power"), [("variance", 0), ("deviation", 0.5), ("log-variance", 1)]
)
def test_the_predictive_density_against_numerical_integration(prior, power, tmp_path):
    seen = np.array([3.1, 4.5, 2.2, 5.0, 3.9, 4.4, 1.7, 3.3])
    table = pd.DataFrame({"particle": "e-", "e1": seen})
    model = tmvapy.pid.learn(table, tmp_path / "model", method="independent", prior=prior)
    mean, log_variance = np.linspace(-40, 47, 3001)[:, None], np.linspace(-5, 12, 400)

    def evidence(values):
        likelihood = stats.norm.logpdf(values[:, None, None], mean, np.exp(log_variance / 2)).sum(
            axis=0
        )
        return integrate.trapezoid(np.exp(likelihood + (1 - power) * log_variance)).sum()

    new = np.array([0.5, 3.4, 9.0])
    expected = [evidence(np.append(seen, x)) / evidence(seen) for x in new]
    np.testing.assert_allclose(np.exp(densities(model)(new[None])[0][0]), expected, rtol=2e-3)


def test_the_mixtures_density_integrates_to_one(tmp_path):
    model = tmvapy.pid.learn(profiles(600, 1), tmp_path / "model", blocks=["e1"], energy_column="")
    roots = np.linspace(-60, 80, 20_001)
    density = np.exp(densities(model)(np.copysign(roots**2, roots)[None])[0])
    np.testing.assert_allclose(integrate.trapezoid(density, roots), 1, rtol=1e-3)


@pytest.mark.parametrize("method", ["independent", "mixture"])
def test_probabilities_equal_scipys_and_follow_the_priors(method, tmp_path):
    model, new = (
        tmvapy.pid.learn(profiles(1500, 1), tmp_path / "model", method=method),
        profiles(700, 2),
    )
    expected = probabilities(model, new[BLOCKS].to_numpy())
    found = tmvapy.pid.identify(tmp_path / "model", new)
    names = ["p_e_minus_0p5", "p_e_minus_2", "p_pi_minus_0p5", "p_pi_minus_2"]
    np.testing.assert_allclose(found[names], expected, atol=1e-6)
    np.testing.assert_allclose(found.p_e_minus, expected[:, :2].sum(axis=1), atol=1e-6)
    assert found.energy_gev.tolist() == [(0.5, 2)[best % 2] for best in expected.argmax(axis=1)]
    assert found.attrs["tally"].species_right == (found.particle == new.particle).mean()
    assert found.fits_none.mean() < 0.01

    rare = tmvapy.pid.identify(model, new, priors={"e-": 1, "pi-": 9})
    odds = expected[:, :2].sum(axis=1)
    np.testing.assert_allclose(rare.p_e_minus, odds / (odds + 9 * (1 - odds)), atol=1e-6)
    with pytest.raises(tmvapy.TmvapyError, match="pi- lacks one"):
        tmvapy.pid.identify(model, new, priors={"e-": 0.1})


@settings(max_examples=10)
@given(st.lists(st.integers(40, 260), min_size=1, max_size=3, unique=True))
def test_learning_in_parts_equals_learning_at_once(tmp_path_factory, cuts):
    folder, table = tmp_path_factory.mktemp("parts"), profiles(300, 1)
    whole = tmvapy.pid.learn(table, folder / "whole", method="independent")
    for start, stop in zip([0, *sorted(cuts)], [*sorted(cuts), 300], strict=True):
        parts = tmvapy.pid.learn(
            table[start:stop], folder / "parts", method="independent", update=start > 0
        )
    for a, b in zip(whole.conditions, parts.conditions, strict=True):
        assert (a.name, a.events) == (b.name, b.events)
        np.testing.assert_allclose([a.mean, a.squares], [b.mean, b.squares], rtol=1e-10)
    with pytest.raises(tmvapy.TmvapyError, match="learnt already"):
        tmvapy.pid.learn(table[start:], folder / "parts", update=True)


def test_the_command_line_and_a_bdt_that_takes_the_probability(tmp_path):
    table, model, out = (
        profiles(3000, 2).assign(event=range(3000)),
        tmp_path / "model",
        tmp_path / "found.csv",
    )
    table.loc[5, "e2"], table.loc[6, "e3"] = np.nan, 1e5
    table.assign(is_electron=table.particle == "e-").to_csv(
        tmp_path / "test.csv", sep=";", decimal=",", index=False
    )
    profiles(2000, 1).rename(columns=str.upper).to_csv(tmp_path / "learn.csv", index=False)
    assert cli("pid", "learn", tmp_path / "learn.csv", "-o", model).exit_code == 0
    assert json.loads(model.read_text())["format_version"] == 1
    assert "components" in cli("info", model).output
    result = cli(
        "pid", "identify", model, tmp_path / "test.csv", "-o", out, "--copy", "is_electron"
    )
    assert "assigned \\ true" in result.output
    assert "1 lack a deposit" in result.output
    assert (tmp_path / "found.png").stat().st_size > 10_000
    found = pd.read_csv(out)
    assert found.event.tolist() == list(range(3000))
    assert found.fits_none[5:8].tolist() == [1, 1, 0]
    assert found.loc[5, ["particle", "p_e_minus"]].isna().all()

    classes = {"signal_selection": "is_electron", "background_selection": "!is_electron"}
    trained = tmvapy.train(
        {"variables": ["p_e_minus"], **classes}, out, out, tmp_path / "bdt", engine="fast"
    )
    assert trained.manifest.bands[0].performance.test.auc > 0.9
    assert (
        "replace an input"
        in cli("pid", "identify", model, tmp_path / "test.csv", "-o", tmp_path / "test.csv").stderr
    )
    assert (
        "not an output"
        in cli("pid", "learn", tmp_path / "learn.csv", "-o", tmp_path / "test.csv").stderr
    )


def test_a_tree_with_an_array_and_labels_of_other_names(tmp_path):
    table = profiles(500, 1).assign(e5=0.0)  # an empty block has no spread
    columns = {
        "pdg": np.where(table.particle == "e-", 11, -211),
        "beam": table.energy_gev.to_numpy("f4"),
    }
    with uproot.recreate(tmp_path / "tree.root") as file:
        file.mktree("t", {"pdg": "i8", "beam": "f4", "edep": np.dtype(("f8", (5,)))})
        file["t"].extend(columns | {"edep": table[BLOCKS].to_numpy()})
    options = {"method": "independent", "particle_column": "pdg", "energy_column": "beam"}
    model = tmvapy.pid.learn(tmp_path / "tree.root", tmp_path / "a", **options)
    plain = tmvapy.pid.learn(table, tmp_path / "b", method="independent")
    found = tmvapy.pid.identify(model, tmp_path / "tree.root")
    np.testing.assert_allclose(found.p_11, tmvapy.pid.identify(plain, table).p_e_minus, atol=1e-6)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (
            lambda t: t.assign(particle=t.particle.mask(t.index < 90, t.particle.str.upper())),
            "too alike",
        ),
        (lambda t: t.assign(particle="=cmd"), "for a formula"),
        (lambda t: t.assign(energy_gev=np.arange(len(t))), "needs 4 profiles"),
        (lambda t: t.rename(columns=dict(zip(BLOCKS, "abcde", strict=True))), "--block"),
        (lambda t: t.drop(columns="particle"), "no column 'particle'"),
    ],
)
def test_bad_labels_and_blocks(change, message, tmp_path):
    with pytest.raises(tmvapy.TmvapyError, match=message):
        tmvapy.pid.learn(change(profiles(300, 1)), tmp_path / "model")
    assert not any(tmp_path.iterdir())


def test_memory_does_not_grow_with_the_input(tmp_path, monkeypatch):
    monkeypatch.setattr("tmvapy.pid.identifying._CHUNK_VALUES", 20_000)
    model, peaks = tmvapy.pid.learn(profiles(500, 1), tmp_path / "model", method="independent"), []
    for size in (100, 20_000, 160_000):
        profiles(size, 2)[BLOCKS].to_parquet(tmp_path / "in.parquet")
        tracemalloc.start()
        tmvapy.pid.identify(model, tmp_path / "in.parquet", tmp_path / "out.csv", jobs=1)
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert peaks[2] < 1.5 * peaks[1]


def test_lead_glass(data, tmp_path):
    learn, test = data / "leadglass/learn.csv", data / "leadglass/test.csv"
    paper, ours = (
        tmvapy.pid.identify(tmvapy.pid.learn(learn, tmp_path / "model", method=method), test).attrs[
            "tally"
        ]
        for method in ("independent", None)
    )
    assert (round(paper.species_right, 3), round(paper.condition_right, 3)) == (0.933, 0.626)
    assert ours.species_right >= 0.98
    assert ours.calibration_error < 0.01


def test_a_mark_of_failure_is_no_deposit(tmp_path):
    table = profiles(600, 1)
    marked = table.assign(e2=table.e2.mask(table.index % 10 == 0, -999))
    sound = table[table.index % 10 > 0]
    found, expected = (
        tmvapy.pid.learn(events, tmp_path / name, method="independent")
        for name, events in (("marked", marked), ("sound", sound))
    )
    new = np.array(profiles(20, 2)[BLOCKS]).T
    np.testing.assert_allclose(densities(found)(new)[0], densities(expected)(new)[0])
