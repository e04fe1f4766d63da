"""lstchain's DL1 files of LST-1, against the numbers that lstchain has stored in them."""

import shutil

import numpy as np
import pytest
from astropy.time import Time
from click.testing import CliRunner
from numpy.lib.recfunctions import drop_fields
from toys import read_tree

import tmvapy
from tmvapy.cli import main
from tmvapy.core.errors import InputError
from tmvapy.core.lineage import differences
from tmvapy.io.images.files import open_inputs
from tmvapy.io.root.files import read_lineage
from tmvapy.observations.runs import read_runs
from tmvapy.showers.batch import fold_axes
from tmvapy.showers.image_details import image_details
from tmvapy.showers.images import hillas

pytest.importorskip("ctapipe", reason="ctapipe is not installed")
tables = pytest.importorskip("tables")
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")

PARAMETERS = "/dl1/event/telescope/parameters/LST_LSTCam"
IMAGES = "/dl1/event/telescope/image/LST_LSTCam"
CALIBRATION = "/dl1/event/telescope/monitoring/calibration"
PEDESTAL = "/dl1/event/telescope/monitoring/pedestal"
RUNS = "/simulation/run_config"
NIGHTS_UNUSABLE = [1233, 1357]


@pytest.fixture
def simulated(data, tmp_path):
    return shutil.copyfile(data / "lst1-dl1/dl1_gamma_example.h5", tmp_path / "gamma.h5")


@pytest.fixture
def observed(data, tmp_path):
    return shutil.copyfile(data / "lst1-dl1/dl1_realdata_example.h5", tmp_path / "run.0000.h5")


def stored(path, table):
    with tables.open_file(path) as file:
        return file.get_node(table).read()


def rewrite(path, table, rows):
    with tables.open_file(path, "a") as file:
        if table in file:
            file.remove_node(table, recursive=True)
        if rows is not None:
            file.create_table(*table.rsplit("/", 1), rows, createparents=True)


def change(path, table, **columns):
    with tables.open_file(path, "a") as file:
        for name, values in columns.items():
            file.get_node(table).modify_column(colname=name, column=values)


def read(path, stored_parameters=False):
    (file,) = open_inputs(path, None)
    (batch,) = file.batches(stored_parameters)
    return file, batch


def charges(path):
    return read(path)[1].content.charge_pe.reshape(-1, 1855)


def test_our_parameters_are_lstchains_for_its_mask(simulated):
    batch, theirs = read(simulated)[1], read(simulated, stored_parameters=True)[1]
    camera, mask = batch.camera_of(1), stored(simulated, IMAGES)["image_mask"].ravel()
    ours = hillas(camera, batch.content, mask)
    details = image_details(camera, batch.content, mask, np.arange(25), ours)
    ours, details = fold_axes(ours, details)

    for name, values in ours._asdict().items():
        expected = getattr(theirs.content, name)
        np.testing.assert_allclose(values, expected, rtol=1e-6, atol=1e-6, err_msg=name)
    shapes = "kurtosis", "leakage_2", "n_islands"
    for name in (*shapes, "concentration_cog", "concentration_core", "concentration_pixel"):
        np.testing.assert_allclose(details[name], theirs.extras[name], atol=1e-6, err_msg=name)
    # lstchain starts its fit of the times from random pixels.
    slopes = details["time_slope_ns_deg"], theirs.extras["time_slope_ns_deg"]
    assert np.isclose(*slopes, rtol=1e-6).sum() >= 23


def test_stored_angles_have_the_effective_focal_length(simulated):
    rows, images = stored(simulated, PARAMETERS), read(simulated, True)[1].content
    np.testing.assert_allclose(images.x_deg, np.degrees(rows["x"] / 29.30565), rtol=1e-6)
    np.testing.assert_allclose(images.width_deg, rows["width"] * 28 / 29.30565, rtol=1e-4)


def test_truth_and_thrown_showers(simulated, tmp_path):
    tmvapy.convert(simulated, tmp_path / "events.root", jobs=1)
    events, rows = read_tree(tmp_path / "events.root", "events"), stored(simulated, PARAMETERS)
    np.testing.assert_allclose(events["true_energy_tev"], rows["mc_energy"], rtol=1e-6)
    np.testing.assert_allclose(events["true_core_y_m"], rows["mc_core_y"], rtol=1e-6)
    # lstchain has placed the source in the camera, with the nominal focal length.
    for axis in "xy":
        expected = np.degrees(rows[f"src_{axis}"] / 28)
        np.testing.assert_allclose(events[f"true_{axis}_deg"], expected, atol=2e-3)
    (origin,) = read_lineage(tmp_path / "events.root")
    expected = {"run": 2401, "thrown": 100, "particle": "gamma", "zenith_deg": [20, 20]}
    expected |= {"radius_m": 250, "view_cone_deg": 2, "spectral_index": -2}
    assert {key: origin.thrown[key] for key in expected} == expected


def test_a_file_without_images_gives_its_parameters(simulated):
    expected = read(simulated, stored_parameters=True)[1].content
    rewrite(simulated, IMAGES, None)
    np.testing.assert_array_equal(read(simulated)[1].content, expected)


def test_the_observed_run_fits_the_simulation(simulated, observed, tmp_path):
    setups = []
    for path in (simulated, observed):
        tmvapy.convert(path, path.with_suffix(".root"), stored_parameters=True, jobs=1)
        setups.append(read_lineage(path.with_suffix(".root"))[0].setup)
    assert setups[0].telescopes != setups[1].telescopes
    assert differences(*setups) == []


def test_the_observed_run_goes_through_convert_and_info(observed, tmp_path):
    output = tmp_path / "events.root"
    command = ["convert", str(observed), "-o", str(output)]
    # This file's pixels sit on a level of 12 p.e.
    result = CliRunner().invoke(main, command)
    assert result.exit_code
    assert "pedestal is not subtracted" in result.stderr
    assert CliRunner().invoke(main, [*command, "--stored-parameters"]).exit_code == 0
    assert "events: 25" in CliRunner().invoke(main, ["info", str(output)]).stdout

    events = read_tree(output, "events")
    expected = Time(stored(observed, PARAMETERS)["dragon_time"], format="unix").unix_tai
    np.testing.assert_allclose(events["time_s"], expected, rtol=0, atol=1e-6)
    assert (events["true_particle"] == -1).all()


def test_subruns_make_one_run_that_points_near_the_crab_nebula(observed, tmp_path):
    later = shutil.copyfile(observed, tmp_path / "run.0001.h5")
    rows = stored(observed, PARAMETERS)
    lasts_s = np.ptp(rows["dragon_time"])
    change(later, PARAMETERS, dragon_time=rows["dragon_time"] + lasts_s + 1e-4)
    for table in (PARAMETERS, IMAGES):
        change(later, table, event_id=rows["event_id"] + 25)
    (run,) = read_runs([observed, later])
    assert (run.obs_id, run.instrument, len(run.paths)) == (2008, "LST-1", 2)
    assert run.ontime_s == pytest.approx(2 * lasts_s, abs=1e-6)
    assert run.gti[0, 0].utc.isot.startswith("2020-02-18T21:02:32")
    assert (run.pointing.ra.deg, run.pointing.dec.deg) == pytest.approx((83.63, 22.01), abs=0.5)


def test_the_dead_time_counts_the_calibration_events_too(observed):
    rng, rows = np.random.default_rng(1), stored(observed, PARAMETERS)[np.zeros(40_000, int)]
    rows["dragon_time"] += np.cumsum(7.6e-6 + rng.exponential(1 / 10_000, len(rows)))
    rows["event_id"], rows["event_type"][::3] = np.arange(len(rows)), 2
    rewrite(observed, PARAMETERS, rows)
    rewrite(observed, IMAGES, None)
    (run,) = read_runs(observed)
    assert run.dead_share == pytest.approx(7.6 / 107.6, abs=0.005)


def test_calibration_events_are_left_out_and_broken_times_are_missing(observed):
    rows, whole = stored(observed, PARAMETERS), charges(observed)
    rows["event_type"][:3], rows["dragon_time"][5], rows["alt_tel"][6] = (0, 2, 255), 0, np.nan
    rewrite(observed, PARAMETERS, rows)
    file, batch = read(observed)
    assert file.left_out() == {"calibration": 2}
    np.testing.assert_array_equal(charges(observed), whole[2:])
    assert batch.events["eventNumber"][np.isnan(batch.events["time_s"])].tolist() == [6]
    assert batch.events["eventNumber"][np.isnan(batch.events["pointing_az_deg"])].tolist() == [7]
    assert np.ptp(file.headers()[0].interval_s) < 1


def test_unusable_pixels_read_zero(observed):
    # The file's second calibration rests on one event, and has no gains.
    expected = stored(observed, IMAGES)["image"]
    expected[:, NIGHTS_UNUSABLE] = 0
    np.testing.assert_array_equal(charges(observed), expected)

    rows, time_s = stored(observed, CALIBRATION)[[0, 1, 1]], stored(observed, PARAMETERS)
    rows["dc_to_pe"], rows["unusable_pixels"][1:] = rows["dc_to_pe"][0], False
    rows["time_min"][1:] = time_s["dragon_time"][[0, 10]] - 1e-5
    rows["unusable_pixels"][2, 0, 7] = True
    rewrite(observed, CALIBRATION, rows)
    expected[10:, 7] = 0
    np.testing.assert_array_equal(charges(observed), expected)


def test_pixels_that_were_not_stored_read_zero_after_a_second_calibration(observed):
    rng, images = np.random.default_rng(1), stored(observed, IMAGES)["image"]
    is_stored = rng.random(images.shape) < 0.1
    second = stored(observed, CALIBRATION)[:1]
    second["dc_to_pe"] = rng.normal(1, 0.02, (2, 1855))
    second["pedestal_per_sample"] = rng.normal(0, 0.01, (2, 1855))
    rewrite(observed, "/dl1/monitoring/telescope/catB/calibration", second)
    pedestal, gain = 8 * second["pedestal_per_sample"][0, 0], second["dc_to_pe"][0, 0]
    change(observed, IMAGES, image=(images * is_stored - pedestal) * gain)
    is_stored[:, NIGHTS_UNUSABLE] = False
    np.testing.assert_array_equal(charges(observed) != 0, is_stored)


@pytest.mark.parametrize("told_by", ["pedestal events", "table"])
def test_a_reduced_run_gets_its_noise_from_its_pedestals(observed, told_by):
    """Empty pixels have a positive mean, as at LST-1, and a star lies in pixel 100."""
    rng, first = np.random.default_rng(1), np.zeros(900, int)
    rows, images = stored(observed, PARAMETERS)[first], stored(observed, IMAGES)[first]
    rows["dragon_time"] += np.arange(900) / 1000
    rows["event_id"] = images["event_id"] = np.arange(900)
    noise_pe = np.where(np.arange(1855) == 100, 4, 1.6)
    images["image"] = rng.normal(1.3, noise_pe, (900, 1855))
    if told_by == "pedestal events":
        rows["event_type"][::3] = 2
    else:
        calibrations, pedestals = stored(observed, CALIBRATION), stored(observed, PEDESTAL)
        calibrations["dc_to_pe"], calibrations["unusable_pixels"][1] = 0.0125, False
        pedestals["charge_std"][1], pedestals["n_events"][1] = 80 * noise_pe, 2500
        rewrite(observed, CALIBRATION, calibrations)
        rewrite(observed, PEDESTAL, pedestals)
    camera = read(observed)[1].camera_of(1)
    for row in np.flatnonzero(rows["event_type"] == 32):
        image = images["image"][row]
        image[rng.integers(1855, size=60)] += rng.exponential(8, 60)
        is_bright = np.append(image >= 8, False)
        image *= is_bright[:-1] | is_bright[camera.neighbours].any(axis=1)
    rewrite(observed, PARAMETERS, rows)
    rewrite(observed, IMAGES, images)

    (file,) = open_inputs(observed, None)
    conditions = list(file.batches())[-1].conditions[1]
    assert conditions.stored_from_pe == pytest.approx(8, abs=0.3)
    assert conditions.noise_pe == pytest.approx(1.6, rel=0.05)
    assert conditions.noisy == pytest.approx({100: 4}, rel=0.15)
    assert list(conditions.off) == NIGHTS_UNUSABLE


def with_two_telescopes(rows):
    rows["tel_id"][3] = 2
    return rows


@pytest.mark.parametrize(
    ("table", "damage", "message"),
    [
        (PARAMETERS, None, "has no table .*parameters/LST_LSTCam"),
        (PARAMETERS, lambda rows: drop_fields(rows, "alt_tel"), "has no column 'alt_tel'"),
        (PARAMETERS, with_two_telescopes, "has images of telescopes 1 and 2"),
        (IMAGES, lambda rows: rows[:20], "has 20 rows in .* and 25 in"),
        (IMAGES, lambda rows: rows[::-1].copy(), "has other events, or another order"),
        (RUNS, lambda rows: rows[[0, 0]], "holds several runs with the number 2401"),
        ("/simulation", None, "has simulated showers, but no group /simulation"),
        ("/configuration", None, "has no description of its telescope"),
    ],
)
def test_a_damaged_file_is_refused(simulated, tmp_path, table, damage, message):
    rewrite(simulated, table, damage and damage(stored(simulated, table)))
    with pytest.raises(InputError, match=f"gamma.h5: {message}"):
        tmvapy.convert(simulated, tmp_path / "events.root", jobs=1)
    assert not (tmp_path / "events.root").exists()


@pytest.mark.parametrize("is_cut_short", [True, False])
def test_lost_bytes_are_found(observed, tmp_path, is_cut_short):
    h5py = pytest.importorskip("h5py")
    with h5py.File(observed) as file:
        place = file[IMAGES].id.get_chunk_info(0).byte_offset + 100
    content = observed.read_bytes()
    observed.write_bytes(content[:place] + (b"" if is_cut_short else b"?" + content[place + 1 :]))
    with pytest.raises(InputError, match=r"run.0000.h5: cannot be read, and may be damaged"):
        tmvapy.convert(observed, tmp_path / "events.root", jobs=1)
