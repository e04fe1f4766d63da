"""dl3 on tables of images from a toy telescope, whose area and source are known."""

import hashlib
import json
import os
import tomllib
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import tomli_w
from astropy import units as u
from astropy.coordinates import AltAz, EarthLocation, SkyCoord
from astropy.io import fits
from astropy.time import Time
from click.testing import CliRunner
from servers import local_cluster
from toys import QUIET, TABLES

import tmvapy
from tmvapy.cli import main
from tmvapy.core.errors import ConfigError, InputError, OutputError
from tmvapy.io.times import offline
from tmvapy.showers.frames import alt_az, camera_axes, direction, from_camera, to_camera

pytest.importorskip("pyirf")
DataStore = pytest.importorskip("gammapy.data").DataStore
dl3_fits = pytest.importorskip("dl3_fits")
pytestmark = QUIET

SITE = EarthLocation.from_geodetic(16.5, -23.27, 1800)
START = Time("2020-06-01T22:00:00")
POINTING, SOURCE = SkyCoord(261.1, -21.9, unit="deg"), SkyCoord(261.5, -21.5, unit="deg")
#: Per TeV, m² and s at 1 TeV, with an index of 2.4.
FLUX = 3e-5
THROWN = {"energy_tev": [0.1, 30], "spectral_index": -2, "radius_m": 200, "view_cone_deg": 3}
MAPPING = {
    "altitude_m": 1800,
    "columns": {"telescope": 1, "length": 0.2, "pointing_alt": "alt", "pointing_az": "az"}
    | {name: name for name in ("run", "event", "size", "x", "y", "width", "psi")},
    "units": dict.fromkeys(("camera", "psi", "pointing", "true_direction"), "deg")
    | {"time": "mjd_utc", "true_energy": "TeV"},
}
CHAIN = """
test_fraction = 0.5
fast.max_trees = 10
cuts.narrow = { gamma_efficiency = 0.6, min_size_pe = 400, min_images = 1, theta2_deg2 = 0.0049 }
[images]
max_distance_deg = 5
[[stages]]
name = "direction"
[stages.results]
x_deg = "Sum$(image_x_deg + 0.7*cos(image_psi_rad))"
y_deg = "Sum$(image_y_deg + 0.7*sin(image_psi_rad))"
energy_tev = "size_pe/1000"
[[stages]]
name = "class"
inputs = { width = "Sum$(image_width_deg)" }
variables = ["width"]
"""


def showers(rng, count, index):
    """True energies, and directions that fill the cone."""
    energy = rng.uniform(30 ** (1 - index), 0.1 ** (1 - index), count) ** (1 / (1 - index))
    radius, angle = 3 * np.sqrt(rng.random(count)), rng.uniform(0, 2 * np.pi, count)
    return pd.DataFrame(
        {"energy": energy, "x": radius * np.cos(angle), "y": radius * np.sin(angle)}
    )


def images(rng, table, width):
    """Those showers that the telescope sees, which are fewer at low energies and far out."""
    chance = np.exp(-((np.hypot(table.x, table.y) / 2.2) ** 4)) / (1 + (0.2 / table.energy) ** 3)
    table = table[rng.random(len(table)) < chance]
    count = len(table)
    psi = rng.uniform(-1.5, 1.5, count)
    return table.assign(
        x=rng.normal(table.x, 0.06) - 0.7 * np.cos(psi),
        y=rng.normal(table.y, 0.06) - 0.7 * np.sin(psi),
        psi=np.degrees(psi),
        size=1000 * table.energy * rng.lognormal(0, 0.15, count),
        width=width * rng.lognormal(0, 0.2, count),
        event=np.arange(count),
    )


def simulation(particle, width, count):
    rng = np.random.default_rng(particle)
    table = showers(rng, count, 2).assign(run=particle + 1, particle=particle, alt=70.0, az=90.0)
    axes = camera_axes(table.alt.to_numpy(), table.az.to_numpy())
    table["true_alt"], table["true_az"] = alt_az(from_camera(table.x.values, table.y.values, axes))
    return images(rng, table, width)


def observation(run, flux=FLUX, start=START):
    """Ten minutes, of which the telescope was live for nine."""
    rng = np.random.default_rng(run)
    expected = flux * 540 * np.pi * 200**2 * (0.1**-1.4 - 30**-1.4) / 1.4
    gammas, protons = showers(rng, rng.poisson(expected), 2.4), showers(rng, 40_000, 2.6)
    steps_s = np.linspace(0, 600, 61)
    frame = AltAz(obstime=start + steps_s * u.s, location=SITE)
    pointing, source = POINTING.transform_to(frame), SOURCE.transform_to(frame)
    track = {"alt": pointing.alt.deg, "az": pointing.az.deg, "mjd": frame.obstime.mjd}
    x, y = to_camera(
        direction(source.alt.deg, source.az.deg), camera_axes(track["alt"], track["az"])
    )

    def timed(table, columns):
        seconds = rng.uniform(0.1, 599.9, len(table))
        return table.assign(**{k: np.interp(seconds, steps_s, v) for k, v in columns.items()})

    parts = (
        images(rng, timed(gammas, track | {"x": x, "y": y}), 0.05),
        images(rng, timed(protons, track), 0.08),
    )
    table = pd.concat(parts).sort_values("mjd")
    return table.assign(run=run, event=np.arange(len(table))).drop(columns="energy")


@pytest.fixture(scope="module", autouse=True)
def _offline():
    with offline():
        yield


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dl3")
    truth = {f"true_{name}": name for name in ("energy", "particle")}
    truth |= {name: name for name in ("true_alt", "true_az")}
    place = {"longitude_deg": 16.5, "latitude_deg": -23.27, "instrument": "Töy'\n"}
    texts = {
        "simulated": MAPPING | {"columns": MAPPING["columns"] | truth},
        "observed": MAPPING | place | {"columns": MAPPING["columns"] | {"time": "mjd"}},
        "thrown": {role: THROWN | {"thrown": 150_000} for role in ("signal", "background")},
    }
    for name, content in texts.items():
        (folder / f"{name}.toml").write_text(tomli_w.dumps(content))
    (folder / "chain.toml").write_text(CHAIN)
    simulation(0, 0.05, 150_000).to_parquet(folder / "gamma.parquet")
    simulation(101, 0.08, 150_000).to_parquet(folder / "proton.parquet")
    inputs = [folder / name for name in ("chain.toml", "gamma.parquet", "proton.parquet", "chaîne")]
    tmvapy.train(*inputs, mapping=folder / "simulated.toml", engine="fast", jobs=1)
    rows = []
    for run, flux in ((7, FLUX), (8, FLUX), (9, 0)):
        start = START + (run - 7) * u.sday
        observation(run, flux, start).to_parquet(folder / f"{run}.parquet")
        rows.append(f"{run},{start.isot},{(start + 10 * u.min).isot},0.1\n")
    (folder / "runs.csv").write_text("obs_id,start,stop,dead_fraction\n" + "".join(rows))
    return folder


def dl3(files, output, runs=(7,), model="chaîne", **options):
    described = {"mapping": "observed.toml", "run_list": "runs.csv", "thrown": "thrown.toml"}
    options = {key: files / name for key, name in described.items()} | {"jobs": 1} | options
    inputs = [run if isinstance(run, Path) else files / f"{run}.parquet" for run in runs]
    return tmvapy.dl3(files / model, inputs, output, **options)


@pytest.fixture(scope="module")
def folder(files):
    words = ["dl3", "chaîne", "7.parquet", "8.parquet", "-o", "out", "-j", "1"]
    words += ["--mapping", "observed.toml", "--run-list", "runs.csv", "--thrown", "thrown.toml"]
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(files)
        result = CliRunner().invoke(main, words, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return files / "out"


def assert_true_spectrum(fitted):
    assert fitted.flux[0] == pytest.approx(FLUX / 1e4, rel=0.07)
    assert fitted.index[0] == pytest.approx(2.4, abs=0.07)


def test_gammapy_validates_the_folder(folder):
    store = DataStore.from_dir(folder)
    findings = list(store.check(["obs_table", "hdu_table", "consistency"]))
    for run in store.get_observations():
        findings += run.check(["gti", "aeff", "edisp", "psf"])
        # gammapy 2.1's check of the columns fails on any event list, since it reads TIME as a Time.
        findings += run.events.check(["meta", "times"])
        assert abs(run.tstart - START - (run.obs_id - 7) * u.sday) < 1 * u.ms
        assert run.observation_live_time_duration.to_value("s") == pytest.approx(540)
        assert run.get_pointing_icrs(run.tmid).separation(POINTING).arcsec < 1
    assert list(store.obs_ids) == [7, 8]
    assert [finding for finding in findings if finding["level"] != "debug"] == []


def test_headers_name_the_model_the_cut_and_the_instrument(folder):
    with fits.open(folder / "run_000007.fits.gz") as file:
        for table in file[1:]:
            named = [table.header[key] for key in ("MODEL", "EV_CLASS", "TELESCOP", "HDUVERS")]
            assert named == [r"cha\xeene", "default", r"T\xf6y'\n", "0.3"]
        header = file["EVENTS"].header
        assert (header["DEADTIME"] == "given") == (header["DEADC"] < 1)
    assert json.loads((folder / "dl3.json").read_text())["format_version"] == 2


def test_reflected_regions_give_the_spectrum(folder):
    assert_true_spectrum(dl3_fits.reflected_regions(folder, SOURCE))


@pytest.mark.slow
def test_a_3d_fit_gives_the_spectrum_and_the_position(folder):
    fitted = dl3_fits.cube(folder, SOURCE.directional_offset_by(1 * u.rad, 0.04 * u.deg))
    assert_true_spectrum(fitted)
    assert fitted.position.separation(SOURCE).deg < 0.005


def test_gammapy_draws_events_from_a_runs_response(folder):
    from gammapy.datasets import MapDataset, MapDatasetEventSampler
    from gammapy.makers import MapDatasetMaker
    from gammapy.maps import MapAxis, WcsGeom
    from gammapy.modeling.models import FoVBackgroundModel

    run = DataStore.from_dir(folder).obs(7)
    geometry = WcsGeom.create(skydir=POINTING, width=1, binsz=0.1, axes=[dl3_fits.ENERGIES])
    ratios = MapAxis.from_bounds(0.3, 3, 20, name="migra", node_type="edges")
    empty = MapDataset.create(geometry, dl3_fits.TRUE_ENERGIES, ratios, name="run")
    dataset = MapDatasetMaker().run(empty, run)
    dataset.models = [FoVBackgroundModel(dataset_name="run")]
    drawn = MapDatasetEventSampler(random_state=1).run(dataset, run)
    assert len(drawn.table) == pytest.approx(dataset.background.data.sum(), rel=0.2)


def test_a_classifier_takes_converted_runs_and_gammas_of_one_offset(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    tmvapy.simulate("g.images.root", events=1500, jobs=1)
    tmvapy.simulate("p.images.root", events=500, particle="proton", seed=2, jobs=1)
    tmvapy.simulate_run("r.images.root", minutes=3, flux=5, protons=200, jobs=1)
    for name in "gpr":
        tmvapy.convert(f"{name}.images.root", f"{name}.root", tables=TABLES, jobs=1)
    changes = {"axes": [], "fast.max_trees": 10, "test_fraction": 0.5, "min_events": 50}
    tmvapy.train("thesis", "g.root", "p.root", "model", engine="fast", overrides=changes, jobs=1)
    with pytest.warns(tmvapy.TmvapyWarning, match=r"only from 0\.25° to 0\.75°"):
        result = tmvapy.dl3("model", "r.root", "out", point_like=True, jobs=1)
    fingerprint = fits.getval("out/run_000001.fits.gz", "MODELSUM", 1)
    tmvapy.apply("model", "r.root", "scores.root", engine="fast", jobs=1)
    assert fingerprint in tmvapy.info("model")
    assert fingerprint in tmvapy.info("scores.root")
    applied = tmvapy.apply("model", "r.root", engine="fast", jobs=1)
    assert result.runs.listed[0] == applied.Is_Gamma.sum() > 50
    area = DataStore.from_dir("out").obs(1, required_irf="point-like").aeff
    inside, outside = area.evaluate(energy_true=1 * u.TeV, offset=[0.5, 1] * u.deg).value
    assert inside > outside == 0


def test_off_source_significances_are_normal(folder):
    for method in (dl3_fits.reflected_significances, dl3_fits.residual_significances):
        found = method(folder, SOURCE)
        assert (found.mean(), found.std()) == pytest.approx((0, 1), abs=0.2)


def test_another_cut_and_a_point_like_response_give_the_same_spectrum(files, folder, tmp_path):
    result = dl3(files, tmp_path, (7, 8), cut=0.4, point_like=True)
    assert result.runs.listed[0] < 0.6 * fits.getval(folder / "run_000007.fits.gz", "NAXIS2", 1)
    assert_true_spectrum(dl3_fits.reflected_regions(tmp_path, SOURCE, point_like=True))


def test_a_named_cut_brings_its_size_and_its_theta(files, tmp_path):
    dl3(files, tmp_path, (7, 8), cut="narrow", point_like=True)
    run = DataStore.from_dir(tmp_path).obs(7, required_irf="point-like")
    np.testing.assert_allclose(run.rad_max.quantity.to_value("deg"), 0.07)
    assert run.events.energy.min().to_value("TeV") == pytest.approx(0.4, rel=0.01)
    assert (run.aeff.meta["EV_CLASS"], run.aeff.meta["MINSIZE"]) == ("narrow", 400)
    assert_true_spectrum(dl3_fits.reflected_regions(tmp_path, SOURCE, point_like=True))


@pytest.mark.parametrize(
    ("rule", "message"),
    [
        ('axes = [{ expression = "zenith_deg", edges = [0, 21.5] }]', "no trained band at 2"),
        ('axes = [{ expression = "zenith_deg", edges = [0, 21.5, 40] }]', "no trained band at 2"),
        ('selection = "zenith_deg < 21.5"', r"selection .* changes at 21\.5°"),
        ('selection = "zenith_deg + width/100 < 21.5"', r"hardly any event .* of 21\.\d° to"),
    ],
)
def test_a_run_that_leaves_the_models_zenith_angles_is_refused(files, tmp_path, rule, message):
    chain = tmp_path / "chain.toml"
    chain.write_text(f"{CHAIN}{rule}\n")
    inputs = files / "gamma.parquet", files / "proton.parquet", tmp_path / "chain"
    tmvapy.train(chain, *inputs, mapping=files / "simulated.toml", engine="fast", jobs=1)
    with pytest.raises(InputError, match=message):
        dl3(files, tmp_path / "out", model=tmp_path / "chain")


def test_a_source_dependent_model_is_refused_before_anything_is_written(files, tmp_path):
    inputs = files / "gamma.parquet", files / "proton.parquet", tmp_path / "chain"
    options = {"mapping": files / "simulated.toml", "overrides": {"source_dependent": True}}
    tmvapy.train(files / "chain.toml", *inputs, engine="fast", jobs=1, **options)
    for page_only in (False, True):
        with pytest.raises(ConfigError, match="is source_dependent"):
            dl3(files, tmp_path / "out", model=inputs[2], source=SOURCE, page_only=page_only)
        assert not (tmp_path / "out").exists()


def test_an_observed_run_is_no_simulation(files, tmp_path):
    with pytest.raises(InputError, match=r"8\.parquet.* no true energies.*--off"):
        dl3(files, tmp_path, background=files / "8.parquet")


def test_off_runs_model_the_background_as_it_is(files, tmp_path):
    position = SOURCE.ra.deg, SOURCE.dec.deg
    dl3(files, tmp_path, (9,), off=files / "7.parquet", source=position)
    run = DataStore.from_dir(tmp_path).obs(9)
    rings = np.linspace(0, 2, 41) * u.deg
    rate = run.bkg.integrate_log_log(
        "energy", energy=[[0.3], [0.5], [1], [2]] * u.TeV, offset=(rings[1:] + rings[:-1]) / 2
    )
    expected = (rate * np.pi * np.diff(rings**2) * 540 * u.s).sum().to_value("")
    events = run.events.select_energy([0.3, 2] * u.TeV)
    assert (events.offset < 2 * u.deg).sum() == pytest.approx(expected, rel=0.15)


def test_only_changed_runs_are_scored_again(files, tmp_path):
    run, output = tmp_path / "8.parquet", tmp_path / "out"
    pd.read_parquet(files / "8.parquet").to_parquet(run)

    def reused(runs=(7, run), **options):
        return dl3(files, output, runs, **options).runs.reused.tolist()

    assert reused([7]) == [False]
    written = (output / "run_000007.fits.gz").stat().st_mtime_ns
    pd.read_parquet(files / "8.parquet").eval("az = az + event / 1000").to_parquet(run)
    with pytest.raises(InputError, match="does not track"):
        reused()
    assert list(DataStore.from_dir(output).obs_ids) == [7]
    pd.read_parquet(files / "8.parquet").to_parquet(run)
    assert reused() == [True, False]
    assert reused([7, output / "../8.parquet"]) == [True, True]
    assert (output / "run_000007.fits.gz").stat().st_mtime_ns == written

    pd.read_parquet(files / "8.parquet")[::2].to_parquet(run)
    os.truncate(output / "run_000007.fits.gz", 5000)
    assert reused() == [True, False]
    assert len(DataStore.from_dir(output).obs(7).events.table) > 1000
    assert reused([7], cut=0.5) == [False]
    assert reused([7], cut=0.5, throughput=0.9) == [False]
    assert list(DataStore.from_dir(output).obs_ids) == [7]


@pytest.mark.slow
@pytest.mark.parametrize("where", ["processes", "dask"])
def test_workers_write_the_same(files, folder, tmp_path, where):
    if where == "processes":
        dl3(files, tmp_path, (7, 8), jobs=2)
    else:
        with local_cluster() as cluster:
            dl3(files, tmp_path, (7, 8), scheduler=cluster.scheduler_address)
    for name in ("run_000007.fits.gz", "run_000008.fits.gz"):
        assert fits.getval(tmp_path / name, "CONTENT") == fits.getval(folder / name, "CONTENT")


def test_a_run_beyond_the_simulated_zenith_angles_is_refused(files, tmp_path, monkeypatch):
    table = pd.read_parquet(files / "7.parquet")
    table.assign(alt=table.alt - 15).to_parquet(tmp_path / "low.parquet")
    with pytest.raises(
        InputError, match=r"low.parquet: run 7 points at .* not trained near 37\.2°"
    ):
        dl3(files, tmp_path / "out", [tmp_path / "low.parquet"])
    # As for a model that was trained for more angles than the response's gammas have.
    monkeypatch.setattr("tmvapy.observations.dl3.reduction.check_track", lambda *_: None)
    with pytest.raises(InputError, match=r"low.parquet: run 7: .* hold from 12\.2° to 25\.6°"):
        dl3(files, tmp_path / "out", [tmp_path / "low.parquet"])
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"source": (83.6, 22)}, InputError, "from the source"),
        ({"source": (83.6,)}, ConfigError, "RA,DEC"),
        ({"source": (10, 100)}, ConfigError, "RA,DEC"),
        ({"theta_deg": 0.1}, ConfigError, "--point-like"),
        ({"off": "7.parquet"}, ConfigError, "Give --source"),
    ],
)
def test_bad_options_are_refused(files, tmp_path, monkeypatch, options, error, message):
    monkeypatch.chdir(files)
    with pytest.raises(error, match=message):
        dl3(files, tmp_path / "out", **options)
    assert not (tmp_path / "out").exists()


def test_a_folder_of_other_files_is_left_alone(files, tmp_path):
    (tmp_path / "hdu-index.fits.gz").write_text("mine")
    with pytest.raises(OutputError, match="--overwrite"):
        dl3(files, tmp_path)
    assert (tmp_path / "hdu-index.fits.gz").read_text() == "mine"


def predicted_background(folder, obs_id):
    """The counts that gammapy expects within the field."""
    from gammapy.datasets import MapDataset
    from gammapy.makers import MapDatasetMaker
    from gammapy.maps import MapAxis, WcsGeom

    energies = MapAxis.from_energy_bounds(0.15, 2, 12, unit="TeV")
    geometry = WcsGeom.create(skydir=POINTING, width=3, binsz=0.1, axes=[energies])
    maker = MapDatasetMaker(selection=["counts", "background"])
    maps = maker.run(MapDataset.create(geometry), DataStore.from_dir(folder).obs(obs_id))
    return maps.background.data.sum(), maps.counts.data.sum()


def listed_with(files, path, dead_fractions):
    """The run list, with other dead times for some runs."""
    table = pd.read_csv(files / "runs.csv")
    table["dead_fraction"] = table.obs_id.map(dead_fractions).fillna(table.dead_fraction)
    table.to_csv(path, index=False)
    return path


@pytest.mark.slow
def test_the_background_is_per_second_of_observation(files, folder, tmp_path):
    def predicted(dead_fractions, **options):
        run_list = listed_with(files, tmp_path / "runs.csv", dead_fractions)
        dl3(files, tmp_path / "out", run_list=run_list, **options)
        return predicted_background(tmp_path / "out", 7)[0]

    assert predicted({7: 0.28}) == pytest.approx(0.8 * predicted_background(folder, 7)[0], rel=1e-4)
    # Run 9 has as many cosmic rays as run 7, and no source.
    dl3(files, tmp_path / "off", (9,))
    counted, off = predicted_background(tmp_path / "off", 9)[1], files / "9.parquet"
    assert predicted({7: 0.28, 9: 0.28}, off=off) == pytest.approx(counted, rel=0.05)
    assert predicted({7: 0.28, 9: 0.1}, off=off) == pytest.approx(0.8 * counted, rel=0.05)


def test_the_index_has_the_mode_and_dates_have_their_time_of_day(folder):
    row, _ = fits.getdata(folder / "obs-index.fits.gz")
    header = fits.getheader(folder / "run_000007.fits.gz", "EVENTS")
    for cards in (row, header):
        assert cards["OBS_MODE"] == "POINTING"
        assert abs(Time(cards["DATE-OBS"], scale="tt") - START) < 1 * u.ms
        assert abs(Time(cards["DATE-END"], scale="tt") - START - 600 * u.s) < 1 * u.ms


def test_one_radius_serves_circular_regions(files, tmp_path):
    from gammapy.datasets import SpectrumDataset
    from gammapy.makers import ReflectedRegionsBackgroundMaker, SpectrumDatasetMaker
    from gammapy.maps import RegionGeom
    from regions import CircleSkyRegion

    dl3(files, tmp_path, point_like=True, theta_deg=0.1)
    run = DataStore.from_dir(tmp_path).obs(7, required_irf="point-like")
    geometry = RegionGeom.create(CircleSkyRegion(SOURCE, 0.1 * u.deg), axes=[dl3_fits.ENERGIES])
    empty = SpectrumDataset.create(geometry, dl3_fits.TRUE_ENERGIES)
    dataset = SpectrumDatasetMaker(selection=["counts", "exposure", "edisp"]).run(empty, run)
    dataset = ReflectedRegionsBackgroundMaker().run(dataset, run)
    events = run.events.select_energy(dl3_fits.ENERGIES.bounds)
    assert dataset.counts.data.sum() == (events.radec.separation(SOURCE).deg < 0.1).sum() > 100
    assert dataset.counts_off.data.sum() > 0
    assert run.aeff.meta["RAD_MAX"] == 0.1


def test_a_file_leads_to_its_model_and_its_simulations(files, folder, tmp_path):
    def named(folder):
        record = json.loads((folder / "dl3.json").read_text())["provenance"]["simulations"]
        header = fits.getheader(folder / "run_000007.fits.gz", "EFFECTIVE AREA")
        assert header["SIMSUM"] == record["checksum"]
        assert header["MODELSUM"] in tmvapy.info(files / "chaîne")
        for file in record["signal"] + record["background"] + record["thrown"]:
            assert file["sha256"] == hashlib.sha256(Path(file["name"]).read_bytes()).hexdigest()
        return record, header["MODELSUM"]

    held_out, fingerprint = named(folder)
    assert held_out["signal"][0]["held_out_of"] == ["gamma.parquet"]
    assert held_out["background"][0]["name"].endswith("chaîne/held_out/background.root")
    applied = tmp_path / "gamma.root"
    options = {"mapping": files / "simulated.toml", "engine": "fast", "jobs": 1}
    tmvapy.apply(files / "chaîne", files / "gamma.parquet", applied, **options)
    assert fingerprint in tmvapy.info(applied)
    dl3(files, tmp_path / "out", signal=applied)
    given, _ = named(tmp_path / "out")
    assert [file["name"] for file in given["signal"]] == [str(applied)]
    assert given["checksum"] != held_out["checksum"]


@pytest.mark.slow
def test_runs_are_scored_again_after_a_change_that_keeps_size_and_date(files, tmp_path):
    mapping = tomllib.loads((files / "observed.toml").read_text())
    mapping["columns"]["size"] = "size*gain"
    (tmp_path / "m.toml").write_text(tomli_w.dumps(mapping | {"join": ["gains.csv"]}))
    run, table = tmp_path / "7.parquet", pd.read_parquet(files / "7.parquet")

    def energy(gain):
        (tmp_path / "gains.csv").write_text(f"gain\n{gain}\n")
        result = dl3(files, tmp_path / "out", [run], mapping=tmp_path / "m.toml", point_like=True)
        events = pd.read_parquet(tmp_path / "out/run_000007.parquet")
        return events.energy_tev.max(), result.runs.reused[0]

    def write(factor):
        scaled = table.assign(size=factor * table["size"])
        scaled.to_parquet(run, compression=None, use_dictionary=False)
        os.utime(run, (1e9, 1e9))
        return run.stat().st_size

    size = write(1)
    first, _ = energy(1.0)
    assert energy(1.0) == (first, True)
    assert energy(1.5) == (pytest.approx(1.5 * first), False)
    assert write(2) == size
    assert energy(1.5) == (pytest.approx(3 * first), False)


def test_a_second_command_is_kept_out_until_the_page_is_written(files, tmp_path, monkeypatch):
    from tmvapy.reports.html import source_page

    def second_command(_):
        with pytest.raises(OutputError, match="another 'tmvapy dl3' is writing"):
            dl3(files, tmp_path, cut=0.5)
        return None, ()

    monkeypatch.setattr(source_page, "update_page", second_command)
    dl3(files, tmp_path, point_like=True)
    assert fits.getval(tmp_path / "run_000007.fits.gz", "EV_CLASS", 1) == "default"


def test_events_that_a_stray_worker_has_written_are_not_used(files, tmp_path, monkeypatch):
    from tmvapy.observations.dl3.folder import Dl3Folder

    store = Dl3Folder.store_events
    monkeypatch.setattr(Dl3Folder, "store_events", lambda *given: store(*given[:-1], "other"))
    with pytest.raises(OutputError, match="a worker of another"):
        dl3(files, tmp_path, point_like=True)
