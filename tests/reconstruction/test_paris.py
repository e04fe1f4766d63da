"""Oak, the inputs of Paris-MVA, its preset, and the event display."""

import awkward as ak
import numpy as np
import pandas as pd
import pytest
import uproot
from apply_macro import apply_macro
from toys import ANALYSIS, cli, read_tree, toy_events

import tmvapy
from tmvapy.core.errors import ConfigError
from tmvapy.io.images.files import open_inputs
from tmvapy.reconstruction.measuring import ImageCuts, measure
from tmvapy.reconstruction.paris import fit_model
from tmvapy.reconstruction.table_file import read_tables
from tmvapy.showers.frames import direction, separation_deg
from tmvapy.showers.model3d import model_images
from tmvapy.showers.oak import Oak, correct_bias, fit_bias

pytestmark = pytest.mark.filterwarnings("ignore::tmvapy.TmvapyWarning")
INPUTS = (
    "MRSW MRSL reduced_width reduced_width_error model_Xmax Omega_deg Delta_Q R_E ln_Nphot".split()
)


def test_oak_inverts_a_known_law_in_both_directions():
    random = np.random.default_rng(1)
    ln_energy, impact, depth = random.uniform([-2, 0, 200], [3, 300, 450], (200_000, 3)).T
    charge = 500 * np.exp(1.1 * ln_energy - impact / 150 + depth / 400)
    place = impact, depth, np.full(len(impact), 0.94)
    oak = Oak.fill(charge * random.lognormal(0, 0.2, len(charge)), np.exp(ln_energy), *place)
    energy = oak.energy(charge, *place)
    assert np.quantile(np.abs(np.log(energy) - ln_energy), 0.9) < 0.04
    np.testing.assert_allclose(oak.charge(energy, *place), charge, rtol=1e-9)
    assert np.isnan(
        oak.energy(charge[:2], np.array([900, 100]), depth[:2], np.array([0.94, 0.5]))
    ).all()


def test_the_bias_correction_undoes_a_power_law():
    true = np.geomspace(0.1, 100, 1000)
    found = 1.2 * true**0.95
    np.testing.assert_allclose(correct_bias(found, fit_bias(found, true)), true)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("paris")
    images = folder / "gamma.images.root", folder / "proton.images.root"
    tmvapy.simulate(images[0], events=6000)
    tmvapy.simulate(images[1], particle="proton", events=2000, spectral_index=-2, seed=2)
    tmvapy.tables(*images, folder / "tables.npz", fraction=0.5)
    for name, path in zip(("gamma", "proton"), images, strict=True):
        result = cli(
            "convert",
            path,
            "--tables",
            folder / "tables.npz",
            "--model-fit",
            "-o",
            folder / f"{name}.root",
        )
        assert result.exit_code == 0, result.stderr
    return folder


def events_of(path):
    with uproot.open(path) as file:
        return file["events"].arrays()


def test_the_fit_and_oak_find_the_simulated_truth(folder):
    events, protons = events_of(folder / "gamma.root"), events_of(folder / "proton.root")
    failed = events[~events.model_converged]
    assert len(failed)
    for name in ("model_alt_deg", "model_Xmax", "reduced_width", "ln_Nphot", "Omega_deg", "R_E"):
        assert np.isnan(failed[name].to_numpy()).all()
    assert np.mean(events.model_converged[events.n_images >= 2]) > 0.97
    e = ak.to_dataframe(events[[n for n in events.fields if not n.startswith("image_")]])
    e = e.query("model_converged and ~filled_tables")
    error = separation_deg(
        direction(e.model_alt_deg, e.model_az_deg), direction(e.true_alt_deg, e.true_az_deg)
    )
    assert np.median(error) < 0.1
    assert (
        np.hypot(e.model_core_x_m - e.true_core_x_m, e.model_core_y_m - e.true_core_y_m).median()
        < 20
    )
    assert abs((e.model_Xmax - e.true_xmax_g_cm2).median()) < 50
    ratio = (e.oak_energy_tev / e.true_energy_tev)[e.true_energy_tev > 0.5]
    assert ratio.median() == pytest.approx(1, abs=0.05)
    assert np.ptp(ratio.quantile([0.16, 0.84])) / 2 < 0.25
    assert e.R_E.median() == pytest.approx(1, abs=0.2)
    for name in ("reduced_width", "Omega_deg", "Delta_Q"):
        assert np.nanmedian(protons[name].to_numpy()) > 1.3 * e[name].median()


def test_the_size_ratio_is_the_seen_light_over_the_models_in_the_cleaned_pixels(folder):
    batch = next(open_inputs(folder / "proton.images.root", None)[0].batches())
    measured = measure(batch, ImageCuts())
    modelled = fit_model(measured, ImageCuts())
    seen, ratios = modelled.seen, events_of(folder / "proton.root").model_size_ratio
    converged = np.flatnonzero(modelled.fit.converged)[:30]
    assert len(converged) == 30
    for event in converged:
        charge, predicted = 0.0, 0.0
        for image in np.flatnonzero(seen.event == event):
            own = slice(*seen.pixels.starts[image : image + 2])
            (light,) = model_images(seen, modelled.fit.parameters, np.array([image]))
            predicted += light[seen.pixels.index[own][seen.cleaned[own]]].sum()
            charge += seen.pixels.charge_pe[own][seen.cleaned[own]].sum()
        assert ratios[event] == pytest.approx(charge / predicted, rel=1e-4)


def test_the_model_explains_the_light_of_gammas_better_than_that_of_protons(folder):
    gammas, protons = (events_of(folder / f"{name}.root") for name in ("gamma", "proton"))
    for events in (gammas, protons):
        assert ak.all(np.isfinite(events.model_size_ratio) == events.model_converged)
    of_gammas, of_protons = (np.nanmedian(e.model_size_ratio.to_numpy()) for e in (gammas, protons))
    # The cleaning keeps upward fluctuations, so even gammas lie a little above 1.
    assert of_protons - 1 > 2 * (of_gammas - 1) > 0


def test_oaks_energy_is_the_charge_weighted_mean(folder):
    events = events_of(folder / "gamma.root")
    weights = events.image_size_pe * np.isfinite(events.image_oak_energy_tev)
    with np.errstate(invalid="ignore"):
        mean = ak.nansum(events.image_oak_energy_tev * weights, axis=1) / ak.sum(weights, axis=1)
    a, b = read_tables(folder / "tables.npz").oak_bias
    np.testing.assert_allclose(
        np.exp(a) * events.oak_energy_tev.to_numpy() ** b, mean.to_numpy(), rtol=1e-5
    )


def test_the_result_does_not_depend_on_the_threads(folder, tmp_path):
    tmvapy.convert(
        folder / "proton.images.root",
        tmp_path / "one.root",
        tables=folder / "tables.npz",
        model_fit=True,
        jobs=1,
    )
    one, many = events_of(tmp_path / "one.root"), events_of(folder / "proton.root")
    for name in INPUTS:
        np.testing.assert_array_equal(one[name].to_numpy(), many[name].to_numpy())


def ready_made(count, seed, gamma):
    random = np.random.default_rng(seed)
    table = pd.DataFrame(random.lognormal(0 if gamma else 0.2, 0.5, (count, 9)), columns=INPUTS)
    table["reduced_width_error"] = table.reduced_width * random.lognormal(-2, 0.1, count)
    return table.assign(
        ln_Nphot=random.normal(16, 1, count), n_images=random.choice([2, 4, 9], count)
    )


@pytest.mark.parametrize("engine", [pytest.param("tmva", marks=pytest.mark.slow), "fast"])
def test_the_preset_trains_27_bands_at_rising_efficiencies(ROOT, tmp_path, engine):
    few = {"tmva.options.NTrees": 10, "fast.max_trees": 30}
    model = tmvapy.train(
        "paris",
        ready_made(27_000, 1, True),
        ready_made(9000, 2, False),
        tmp_path / "model",
        engine=engine,
        overrides=few,
    )
    assert len(model.bands) == 27
    for band in model.manifest.bands:
        assert any(
            "signal: log10(reduced_width) and log10(reduced_width_error) (+0.9" in n
            for n in band.notes
        )
        assert not any("MRSW" in note for note in band.notes)
    fresh = ready_made(30_000, 3, True)
    fresh.loc[:19, ["Omega_deg", "R_E"]] = np.nan
    result = model.apply(fresh, engine=engine)
    assert result.zeta[:20].notna().all()
    kept = result.groupby(result.band // 3).Is_Gamma.mean()
    np.testing.assert_allclose(kept, np.linspace(0.5, 0.9, 9), atol=0.06)
    for name, mark in (("R_E", 0), ("Delta_Q", -999), ("MRSW", np.nan)):
        assert model.apply(fresh[:9].assign(**{name: mark}), engine=engine).zeta.isna().all()
    assert "per bin" in cli("info", model.path).stdout

    with uproot.recreate(tmp_path / "in.root") as file:
        file.mktree("events", fresh.dtypes.to_dict()).extend(dict(fresh[:2000]))
    apply_macro("model", "in.root", "events", "out.root", cwd=tmp_path, check=True)
    by_macro = read_tree(tmp_path / "out.root")
    pd.testing.assert_frame_equal(
        by_macro[["band", "Is_Gamma"]], result[["band", "Is_Gamma"]][:2000]
    )
    np.testing.assert_allclose(by_macro.zeta, result.zeta[:2000], atol=1e-12)


@pytest.mark.parametrize("preset", ["paris", "combined"])
def test_converted_events_have_all_that_the_presets_need(folder, tmp_path, preset):
    one_band = {"axes": [], "gamma_efficiency": 0.7}
    model = tmvapy.train(
        preset,
        folder / "gamma.root",
        folder / "proton.root",
        tmp_path / "m",
        engine="fast",
        overrides=one_band,
    )
    assert model.manifest.bands[0].performance.test.auc > 0.9
    protons = events_of(folder / "proton.root")
    fitted = protons.model_converged & np.isfinite(protons.Delta_Q + protons.MRSW + protons.MRSWO)
    lacks_omega = (fitted & np.isnan(protons.Omega_deg)).to_numpy()
    assert lacks_omega.sum() > 20
    # An event with another input far from all in training still gets no score.
    zeta = model.apply(folder / "proton.root", engine="fast").zeta
    assert zeta[lacks_omega].notna().mean() > 0.95


def test_efficiencies_must_match_the_bins(tmp_path):
    with pytest.raises(ConfigError, match="2 values, and the first axis 9 bins"):
        tmvapy.load_analysis("paris", {"gamma_efficiency": [0.5, 0.6]})
    with pytest.raises(ConfigError, match="must be one number"):
        tmvapy.load_analysis("paris", {"cut_axes": [{"expression": "x", "edges": [0, 1]}]})
    tied = {
        "axes": [{"expression": "energy > 1", "quantiles": 3}],
        "gamma_efficiency": [0.5, 0.6, 0.7],
    }
    with pytest.raises(tmvapy.TmvapyError, match="too few distinct values"):
        tmvapy.train(
            ANALYSIS | tied, toy_events(900, 1, True), toy_events(900, 2, False), dry_run=True
        )


def test_ready_made_parameters_with_other_names_and_units(tmp_path):
    table, mapping, output = ready_made(50, 1, True), tmp_path / "paris.toml", tmp_path / "out.root"
    theirs = table.drop(columns=["Omega_deg", "ln_Nphot"]).assign(
        omega=np.radians(table.Omega_deg),
        photons=np.exp(table.ln_Nphot),
        reduced_width=table.reduced_width / 1000,
        reduced_width_error=table.reduced_width_error / 1000,
        event=np.arange(50),
    )
    theirs.loc[0, "omega"], table.loc[0, "Omega_deg"] = -999, np.nan
    theirs.to_csv(tmp_path / "theirs.csv", index=False, sep=";")
    text = '[paris]\nOmega_deg = "omega"\nln_Nphot = "photons"\n[units]\nreduced_width = "1"\nOmega = "rad"\n'
    command = "convert", tmp_path / "theirs.csv", "--mapping", mapping, "-o", output
    for wrong, message in (
        (text, "units.Nphot"),
        (text + 'Nphot = "ln"', "ln_Nphot comes out near"),
        (text.replace('"omega"', '"omga"') + 'Nphot = "ln"', "omga"),
    ):
        mapping.write_text(wrong)
        result = cli(*command)
        assert result.exit_code
        assert message in result.stderr
        assert not output.exists()
    mapping.write_text(text + 'Nphot = "photons"')
    assert cli(*command).exit_code == 0
    converted = ak.to_dataframe(events_of(output))
    np.testing.assert_allclose(converted[table.columns], table, rtol=1e-6)
    assert converted.event.tolist() == list(range(50))


def test_the_display_draws_the_ellipses_and_result_of_convert(folder, tmp_path):
    events = events_of(folder / "gamma.root")
    event = events[(events.n_images == 4) & events.model_converged][3]
    figure = tmvapy.display(
        folder / "gamma.images.root", tmp_path / "e.png", event=event.eventNumber
    )
    assert (tmp_path / "e.png").read_bytes().startswith(b"\x89PNG")
    assert f"({event.reduced_width:.2f} ± " in figure.get_suptitle()
    for image, ax in enumerate(figure.axes[:4]):
        hillas, on_model = ax.patches
        assert hillas.center == pytest.approx(
            (event.image_y_deg[image], event.image_x_deg[image]), abs=1e-5
        )
        assert on_model.center == pytest.approx(hillas.center, abs=0.3)
    for options, message in (
        (("--event", 10**9), "has no event"),
        (("-o", tmp_path / "e.png"), "exists already"),
    ):
        result = cli(
            "display", folder / "gamma.images.root", "-o", tmp_path / "other.png", *options
        )
        assert result.exit_code
        assert message in result.stderr
