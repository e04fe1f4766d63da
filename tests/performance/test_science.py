import json
import shutil

import numpy as np
import pandas as pd
import pytest
import tomli_w
import uproot
from astropy import units as u
from astropy.table import Table
from hypothesis import given, settings
from hypothesis import strategies as st
from toys import QUIET, TABLES, cli, toy_events

import tmvapy
from tmvapy.core.statistics.significance import best_cut, least_excess, li_ma
from tmvapy.response.thrown import CRAB, INDEX, PROTONS

pytest.importorskip("pyirf")
pytestmark = QUIET

from pyirf import spectral  # noqa: E402
from pyirf.sensitivity import relative_sensitivity  # noqa: E402
from pyirf.simulations import SimulatedEventsInfo  # noqa: E402
from pyirf.statistics import li_ma_significance  # noqa: E402

ANALYSIS = {
    "variables": ["MRSW", "MRSL", "Xmax"],
    "axes": [
        {"expression": "log10(energy_tev)", "edges": [-1, -0.2, 2]},
        {"expression": "zenith_deg", "edges": [10, 30]},
    ],
    "test_fraction": 0.6,
}


@pytest.fixture(scope="module")
def trained(showers, tmp_path_factory):
    files = showers / "gamma.root", showers / "proton.root"
    return tmvapy.train(
        ANALYSIS, *files, tmp_path_factory.mktemp("science") / "model", engine="fast"
    )


@pytest.fixture(scope="module")
def wide_protons(tmp_path_factory):
    """From a cone and from energies that cover the background of a source, and never trained on."""
    folder = tmp_path_factory.mktemp("wide")
    tmvapy.simulate(folder / "i.root", events=6000, seed=8, particle="proton", view_cone_deg=2.5)
    tmvapy.convert(folder / "i.root", folder / "p.root", tables=TABLES)
    return folder / "p.root"


@pytest.fixture
def model(trained, tmp_path):
    """Beside the original, so that the paths of its inputs hold."""
    return shutil.copytree(trained, trained.path.with_name(tmp_path.name))


def test_li_and_ma_and_the_least_excess_equal_pyirfs():
    assert li_ma(130, 505, 0.2) == pytest.approx(2.50229, abs=1e-5)
    assert li_ma(80, 505, 0.2) < 0
    assert li_ma(0, 0, 0.2) == 0
    background = np.geomspace(0.01, 1e6, 9)
    np.testing.assert_allclose(
        li_ma(background + 30, background * 5, 0.2),
        li_ma_significance(background + 30, background * 5, 0.2),
        rtol=1e-5,
    )
    expected = 100 * relative_sensitivity(background + 100, background * 5, 0.2)
    np.testing.assert_allclose(least_excess(background, 0.2), expected, rtol=1e-4)


@settings(max_examples=40)
@given(st.integers(0, 10**6), st.sampled_from(["q", "significance", "flux"]), st.integers(1, 40))
def test_the_best_cut_is_that_of_a_brute_force_scan(seed, goal, least):
    rng = np.random.default_rng(seed)
    signal, background = (
        (rng.normal(mean, 1, 50).round(1), rng.uniform(1, 9, 50)) for mean in (1.5, 0)
    )
    merits = {}
    for cut in signal[0]:
        s, left = signal[1][signal[0] >= cut].sum(), background[1][background[0] >= cut]
        if len(left) and left.sum() ** 2 / (left**2).sum() >= least - 1e-9:
            b = left.sum()
            merits[cut] = {
                "q": s / b**0.5,
                "significance": li_ma_significance(s + b, 5 * b, 0.2),
                "flux": 1 / relative_sensitivity(s + b, 5 * b, 0.2),
            }[goal]
    found = best_cut(goal, signal, background, 0.2, least)
    assert (found and found.threshold) == max(merits, key=merits.get, default=None)


def weights(path, events, spectrum, hours):
    """By pyirf, from the record of what was thrown."""
    (run,) = json.loads(tmvapy.info(path, as_json=True))["simulations"]
    info = SimulatedEventsInfo(
        run["thrown"], *(run["energy_tev"] * u.TeV), run["radius_m"] * u.m, run["spectral_index"],
        0 * u.deg, run["view_cone_deg"] * u.deg,
    )  # fmt: skip
    thrown = spectral.PowerLaw.from_simulation(info, hours * u.h)
    return spectral.calculate_event_weights(events.MCe0.to_numpy(float) * u.TeV, spectrum, thrown)


def test_expected_counts_equal_those_from_pyirfs_weights(model, wide_protons, tmp_path):
    """On files that the model has not seen, so that every event counts."""
    tmvapy.simulate(tmp_path / "i.root", events=3000, seed=7)
    tmvapy.convert(tmp_path / "i.root", tmp_path / "g.root", tables=TABLES)
    files = {"signal": tmp_path / "g.root", "background": wide_protons}
    table = tmvapy.optimize(
        model,
        tmp_path / "cuts.ecsv",
        goal="significance",
        name="faint",
        theta_deg=0.1,
        livetime_h=5,
        strength=0.1,
        **files,
    )
    assert Table.read(tmp_path / "cuts.ecsv")["threshold"].tolist() == table.threshold.tolist()
    names = ["Xoff", "Yoff", "MCxoff", "MCyoff", "MCe0"]
    gammas, protons = (
        tmvapy.apply(model, path, engine="fast", cut="faint", copy=names) for path in files.values()
    )
    gammas["w"] = 0.1 * weights(files["signal"], gammas, spectral.CRAB_HEGRA, 5)
    protons["w"] = weights(files["background"], protons, spectral.IRFDOC_PROTON_SPECTRUM, 5)
    excess = (
        gammas.query("Is_Gamma == 1 and (Xoff - MCxoff)**2 + (Yoff - MCyoff)**2 <= 0.01")
        .groupby("band")
        .w.sum()
    )
    background = (
        0.01 * protons.query("Is_Gamma == 1 and Xoff**2 + Yoff**2 < 1").groupby("band").w.sum()
    )
    np.testing.assert_allclose(table.excess, excess, rtol=1e-4)
    np.testing.assert_allclose(table.background, background, rtol=1e-3)
    np.testing.assert_allclose(
        table.significance, li_ma_significance(excess + background, 5 * background), rtol=1e-3
    )
    assert (table.background_events >= 10).all()

    # The held-out part of the training's inputs must give the same rates.
    held_out = tmvapy.optimize(
        model, goal="flux", background=wide_protons, theta_deg=0.1, livetime_h=5, strength=0.1
    )
    np.testing.assert_allclose(
        held_out.excess / held_out.gamma_efficiency,
        table.excess / table.gamma_efficiency,
        rtol=0.15,
    )
    assert pytest.approx(
        (spectral.CRAB_HEGRA.normalization.to_value("1/(TeV m2 s)"), 0.098, -2.62)
    ) == (CRAB, PROTONS, INDEX)


def test_a_cut_set_lasts_as_long_as_its_forests(model, showers):
    table = tmvapy.optimize(model)
    assert (
        table.q
        >= [b.performance.cuts["default"].q - 1e-6 for b in tmvapy.Model(model).manifest.bands]
    ).all()
    assert f'name="q" threshold="{table.threshold[0]}"' in (model / "bands.xml").read_text()
    files = showers / "gamma.root", showers / "proton.root"
    again = tmvapy.train(
        ANALYSIS, *files, model, engine="fast", overrides={"gamma_efficiency": 0.5}
    )
    assert again.threshold(1, "q") == table.threshold[1]
    with pytest.warns(tmvapy.TmvapyWarning, match="Run optimize again"):
        tmvapy.train(ANALYSIS, *files, model, engine="fast", overrides={"seed": 2})
    assert (
        "has no cut 'q'"
        in cli(
            "apply", model, files[0], "--engine", "fast", "--cut", "q", "-o", model / "x.root"
        ).stderr
    )


def test_eventdisplays_rate_graphs(ROOT, model, tmp_path):
    with ROOT.TFile(str(tmp_path / "rates.root"), "RECREATE") as file:
        energy, zenith = (a.ravel() for a in np.meshgrid(np.linspace(-1, 2, 7), [0.0, 30, 60]))
        background = 0.1 - 0.02 * energy + 0.001 * zenith
        for name, rate in (("gONRate", background + 0.05 - 0.01 * energy), ("gBGRate", background)):
            file.WriteObject(ROOT.TGraph2DErrors(len(rate), energy, zenith, rate), name)
    table = tmvapy.optimize(
        model,
        goal="significance",
        rates=tmp_path / "rates.root",
        livetime_h=1,
        strength=0.1,
        spectral_index=-3.62,
    )
    centres = np.array([-0.6, 0.9])
    np.testing.assert_allclose(
        table.excess / table.gamma_efficiency, 360 * (0.05 - 0.01 * centres) / 10**centres
    )
    # The mean air mass of 10° and 30° is that of 22.84°.
    np.testing.assert_allclose(
        table.background / table.background_efficiency, 3600 * (0.12284 - 0.02 * centres), rtol=1e-4
    )


def test_gammapy_recovers_the_flux_of_a_simulated_source(trained, wide_protons, tmp_path):
    pytest.importorskip("gammapy")
    from astropy.coordinates import SkyCoord
    from gammapy.data import FixedPointingInfo, Observation
    from gammapy.datasets import SpectrumDataset
    from gammapy.irf import load_irf_dict_from_file
    from gammapy.makers import SpectrumDatasetMaker
    from gammapy.maps import MapAxis, RegionGeom
    from gammapy.modeling import Fit
    from gammapy.modeling.models import PowerLawSpectralModel, SkyModel

    response = tmvapy.irf(trained, tmp_path / "irf", background=wide_protons)
    assert set(load_irf_dict_from_file(tmp_path / "irf/full_enclosure.fits")) == {
        "aeff",
        "edisp",
        "psf",
        "bkg",
    }
    irfs = load_irf_dict_from_file(tmp_path / "irf/point_like.fits")

    # Another spectrum than that behind the response, seen for one hour.
    run = tmvapy.simulate(
        tmp_path / "i.root", events=9000, seed=99, spectral_index=-2.4, energy_tev=(0.1, 100)
    )
    amplitude = (
        run["thrown"] / (np.pi * run["radius_m"] ** 2 * 3600) * 1.4 / (0.1**-1.4 - 100**-1.4)
    )
    tmvapy.convert(tmp_path / "i.root", tmp_path / "source.root", tables=TABLES)
    names = ["Xoff", "Yoff", "MCxoff", "MCyoff", "energy_tev"]
    events = trained.apply(tmp_path / "source.root", engine="fast", copy=names).query(
        "Is_Gamma == 1"
    )
    radius = irfs["rad_max"].evaluate(
        energy=events.energy_tev.to_numpy() * u.TeV, offset=0.5 * u.deg, method="nearest"
    )
    events = events[
        np.hypot(events.Xoff - events.MCxoff, events.Yoff - events.MCyoff) < radius.to_value("deg")
    ]

    pointing = FixedPointingInfo(fixed_icrs=SkyCoord(0, 0, unit="deg"))
    observation = Observation.create(pointing=pointing, livetime=1 * u.h, irfs=irfs)
    axis = MapAxis.from_energy_bounds(10**-0.4, 10, 7, unit="TeV")
    true_axis = MapAxis.from_energy_bounds(0.1, 100, 90, unit="TeV", name="energy_true")
    dataset = SpectrumDataset.create(
        RegionGeom.create("icrs;point(0.5, 0)", axes=[axis]), true_axis
    )
    dataset = SpectrumDatasetMaker(["exposure", "edisp"], use_region_center=True).run(
        dataset, observation
    )
    dataset.counts = dataset.mask_safe.copy(
        data=np.histogram(events.energy_tev, axis.edges.value)[0].reshape(-1, 1, 1)
    )
    dataset.mask_safe.data[:] = True
    spectrum = PowerLawSpectralModel(amplitude="1e-11 cm-2 s-1 TeV-1")
    dataset.models = SkyModel(spectrum)
    assert Fit().run(dataset).success
    assert spectrum.amplitude.quantity.to_value("1/(m2 s TeV)") == pytest.approx(amplitude, rel=0.1)
    assert spectrum.index.value == pytest.approx(2.4, abs=0.1)

    table = response.sensitivity.dropna()
    centres = np.sqrt(table.low_tev * table.high_tev).to_numpy() * u.TeV
    crab = (spectral.CRAB_HEGRA(centres) * centres**2).to_value("erg/(cm2 s)")
    np.testing.assert_allclose(
        table.flux,
        crab * least_excess(table.background.to_numpy(), 0.2) / table.crab_excess,
        rtol=1e-3,
    )
    assert len(table) > 3
    assert (table.optimised_flux <= table.flux).all()
    loose = tmvapy.irf(trained, background=wide_protons, cut=1).sensitivity
    assert (loose.optimised_flux < 0.9 * loose.flux).any()
    assert irfs["rad_max"].data.max() < 0.25


@pytest.mark.slow
def test_the_optimised_flux_is_that_of_the_chosen_cut(trained, wide_protons):
    def sensitivity(cut):
        options = {"background": wide_protons, "theta_deg": 0.15, "jobs": 1}
        return tmvapy.irf(trained, cut=cut, **options).sensitivity.set_index("low_tev")

    loose = sensitivity(1).query("optimised_flux < flux")
    compared = 0
    for cut in (0.95, 0.9, 0.85, 0.8):
        table = sensitivity(cut).reindex(loose.index).dropna(subset="flux")
        table = table[table.background_events == loose.optimised_background_events[table.index]]
        np.testing.assert_allclose(loose.optimised_flux[table.index], table.flux, rtol=0.02)
        loose, compared = loose.drop(table.index), compared + len(table)
    assert compared


def test_diffuse_gammas_give_the_effective_area_of_a_point_source(showers):
    shared = {"background": showers / "proton.root", "selection": "MRSW < 1", "theta_deg": 0.3}
    responses = [
        tmvapy.irf(None, signal=showers / name, **shared) for name in ("gamma.root", "diffuse.root")
    ]
    areas = [
        r.by_true_energy.query("0.4 < low_tev < 3").effective_area_m2.mean() for r in responses
    ]
    assert areas[1] == pytest.approx(areas[0], rel=0.15)


def test_what_gives_no_rates_is_refused(model, showers, tmp_path):
    gammas, protons = showers / "gamma.root", showers / "proton.root"
    table = uproot.open(protons)["events"].arrays(
        filter_name=lambda n: "image_" not in n, library="pd"
    )
    table = table.assign(
        Xoff=table.y_deg, Yoff=-table.x_deg, MCxoff=0, MCyoff=0, MCe0=table.true_energy_tev
    )
    table.to_parquet(tmp_path / "bare.parquet")
    (tmp_path / "thrown.toml").write_text(
        "[background]\nthrown = 1e6\nenergy_tev = [1, 50]\n"
        "spectral_index = -2.7\nradius_m = 500\nview_cone_deg = 2"
    )
    for arguments, message in (
        (["-s", protons, "-b", gammas], "is given as signal, and holds protons"),
        (["-b", tmp_path / "bare.parquet"], "--thrown"),
        (
            ["-b", tmp_path / "bare.parquet", "--thrown", tmp_path / "thrown.toml"],
            "outside the range that was thrown",
        ),
        (["--ring", 2], "fill the camera only to 1.2°"),
        (["--zenith", "30:40"], "not both thrown"),
        (["--alpha", 0], "must be positive"),
    ):
        result = cli("irf", model, "-o", tmp_path / "irf", *arguments)
        assert result.exit_code
        assert message in result.stderr
    assert not (tmp_path / "irf").exists()
    assert "to choose a cut on" in cli("optimize", model, "--min-background", 1e6).stderr
    assert "band 1 needs protons beyond a cone" in cli("optimize", model, "--goal", "flux").stderr


def test_each_band_of_zenith_angle_gets_the_whole_live_time(model, wide_protons, tmp_path):
    run = tmvapy.simulate(tmp_path / "i.root", events=6000, zenith_deg=(10, 50), seed=5)
    tmvapy.convert(tmp_path / "i.root", tmp_path / "wide.root", tables=TABLES)
    tmvapy.simulate(tmp_path / "i.root", events=3000, zenith_deg=(10, 30), seed=6)
    tmvapy.convert(tmp_path / "i.root", tmp_path / "narrow.root", tables=TABLES)

    def excess(name, **options):
        table = tmvapy.optimize(
            model,
            goal="flux",
            signal=tmp_path / name,
            background=wide_protons,
            theta_deg=0.3,
            **options,
        )
        return (table.excess / table.gamma_efficiency).sum()

    assert excess("wide.root") == pytest.approx(excess("narrow.root"), rel=0.1)
    described = {
        key: run[key]
        for key in ("thrown", "energy_tev", "spectral_index", "radius_m", "view_cone_deg")
    }
    (tmp_path / "t.toml").write_text(tomli_w.dumps({"signal": described}))
    with pytest.raises(tmvapy.TmvapyError, match="points at 10° to 50°"):
        excess("wide.root", thrown=tmp_path / "t.toml")
    (tmp_path / "t.toml").write_text(
        tomli_w.dumps({"signal": described | {"zenith_deg": [10, 50]}})
    )
    assert excess("wide.root", thrown=tmp_path / "t.toml") == excess("wide.root")


def test_the_efficiency_of_an_excess_is_that_of_its_gammas(tmp_path):
    classes = toy_events(8000, 1, True), toy_events(8000, 2, False)
    analysis = {"variables": ["width", "length"], "test_fraction": 0.5, "gamma_efficiency": 0.7}
    model = tmvapy.train(analysis, *classes, tmp_path / "model", engine="fast")
    measured = []
    for seed in range(10, 70, 3):  # the real gammas are wider than the simulated ones
        gammas = toy_events(1500, seed, True).eval("width = width + 0.5")
        on = pd.concat(
            [gammas, toy_events(np.random.default_rng(seed).poisson(4000), seed + 1, False)]
        )
        row = tmvapy.efficiency(model, on, toy_events(20_000, seed + 2, False), alpha=0.2).iloc[-1]
        measured.append(row.measured)
    truth = model.apply(
        toy_events(50_000, 5, True).eval("width = width + 0.5"), engine="fast"
    ).Is_Gamma.mean()
    assert row.simulated == pytest.approx(0.7)
    assert np.mean(measured) == pytest.approx(truth, abs=row.error)
    assert truth < 0.62
    assert np.std(measured, ddof=1) == pytest.approx(row.error, rel=0.4)
