"""Our reader of ctapipe's HDF5 tables, on files of ctapipe-process and against ctapipe's readers."""

import shutil

import numpy as np
import pytest

import tmvapy
from tmvapy.io.images.files import open_inputs

pytest.importorskip("ctapipe", reason="ctapipe is not installed")
tables = pytest.importorskip("tables")
pytestmark = pytest.mark.filterwarnings("ignore")

POINTING = "/configuration/telescope/pointing"


@pytest.fixture(scope="module")
def processed(data, tmp_path_factory):
    """Four protons: images as integers, and parameters in the telescope and in the camera frame."""
    from ctapipe.core import run_tool
    from ctapipe.tools.process import ProcessorTool

    (raw,), folder = data.glob("simtel/proton*"), tmp_path_factory.mktemp("ctapipe")

    def process(source, name, *options):
        arguments = [f"--input={source}", f"--output={folder}/{name}.h5", *options]
        run_tool(ProcessorTool(), arguments, cwd=folder)

    process(
        raw,
        "images",
        "--write-images",
        "--no-write-parameters",
        "--DataWriter.transform_image=True",
    )
    process(folder / "images.h5", "sky", "--write-parameters")
    process(folder / "images.h5", "camera", "--write-parameters", "--camera-frame")
    return folder


@pytest.fixture
def dl1(processed, tmp_path):
    return shutil.copy(processed / "sky.h5", tmp_path)


def read(path):
    (batch,) = open_inputs(path, None)[0].batches()
    return batch


def assert_same_images(found, expected, **tolerance):
    np.testing.assert_array_equal(found.event, expected.event)
    np.testing.assert_array_equal(found.telescope, expected.telescope)
    np.testing.assert_allclose(np.array(found.content), np.array(expected.content), **tolerance)


def test_images_truth_and_pointing_are_those_of_the_event_source(processed):
    from ctapipe.io import EventSource

    batch, image = read(processed / "images.h5"), 0
    images = np.split(batch.content.charge_pe, batch.content.starts[1:-1])
    with EventSource(processed / "images.h5") as source:
        for row, event in enumerate(source):
            assert batch.events["eventNumber"][row] == event.index.event_id
            energy = event.simulation.shower.energy.to_value("TeV")
            assert batch.events["true_energy_tev"][row] == pytest.approx(energy)
            for number, dl1 in sorted(event.dl1.tel.items()):
                assert (batch.event[image], batch.layout.ids[batch.telescope[image]]) == (
                    row,
                    number,
                )
                np.testing.assert_array_equal(images[image], dl1.image.astype(np.float32))
                altitude = event.monitoring.tel[number].pointing.altitude.to_value("deg")
                assert batch.events["pointing_alt_deg"][row] == pytest.approx(altitude)
                image += 1
    assert image == len(images) > 8


def test_the_camera_frame_gives_the_parameters_of_the_telescope_frame(processed):
    with tables.open_file(processed / "camera.h5") as file:
        assert (
            "camera_frame_hillas_x" in next(iter(file.root.dl1.event.telescope.parameters)).colnames
        )
    camera, sky = read(processed / "camera.h5"), read(processed / "sky.h5")
    assert np.isfinite(sky.content.psi_rad).sum() > 4
    assert_same_images(camera, sky, rtol=1e-4, atol=1e-5)


def test_without_an_effective_focal_length_the_nominal_one_is_taken(processed, tmp_path):
    path = shutil.copy(processed / "camera.h5", tmp_path)
    before = read(path)
    with tables.open_file(path, "r+") as file:
        optics = file.root.configuration.instrument.telescope.optics
        optics.cols.equivalent_focal_length[:] = 2 * optics.col("effective_focal_length")
        optics.cols.effective_focal_length[:] = np.full(optics.nrows, np.nan)
    np.testing.assert_allclose(read(path).content.x_deg, before.content.x_deg / 2, rtol=1e-6)


def move_pointing(path, group, seconds, altitudes_deg):
    """Makes the events 10 s apart, and stores the pointing by time in ``group``."""
    from astropy import units
    from astropy.table import Table
    from astropy.time import Time
    from ctapipe.io import read_table, write_table

    start, numbers = Time("2020-01-01", scale="tai"), read(path).events["eventNumber"]
    triggers = read_table(path, "/dl1/event/telescope/trigger")
    triggers["time"] = start + 10 * np.searchsorted(numbers, triggers["event_id"]) * units.s
    write_table(triggers, path, "/dl1/event/telescope/trigger", overwrite=True)
    angles = {
        "altitude": np.radians(altitudes_deg) * units.rad,
        "azimuth": np.zeros(len(seconds)) * units.rad,
    }
    for number in set(triggers["tel_id"]):
        write_table(
            Table({"time": start + seconds * units.s, **angles}), path, f"{group}/tel_{number:03d}"
        )
    with tables.open_file(path, "r+") as file:
        file.remove_node(POINTING, recursive=True)


@pytest.mark.parametrize(
    ("level", "seconds", "altitudes", "expected"),
    [
        ("dl1", [0], [65], [65] * 4),
        ("dl1", [0, 30], [65, 50], [65, 65, 65, 50]),
        ("dl0", [-10, 40], [60, 65], [61, 62, 63, 64]),
    ],
)
def test_pointing_by_time(dl1, level, seconds, altitudes, expected):
    move_pointing(dl1, f"/{level}/monitoring/telescope/pointing", seconds, altitudes)
    np.testing.assert_allclose(read(dl1).events["pointing_alt_deg"], expected, atol=1e-4)


def test_a_file_without_pointing_says_so(dl1):
    with tables.open_file(dl1, "r+") as file:
        file.remove_node(POINTING, recursive=True)
    with pytest.raises(tmvapy.TmvapyError, match="does not tell where telescope"):
        read(dl1)


def test_an_old_file_without_a_site_takes_the_altitude_of_its_simulation(dl1):
    expected = read(dl1).layout.altitude_m
    with tables.open_file(dl1, "r+") as file:
        del file.root.configuration.instrument.subarray.layout.attrs["reference_itrs_x"]
    assert read(dl1).layout.altitude_m == pytest.approx(expected, abs=50)
    assert expected > 2000


def test_repeated_event_numbers_keep_their_own_images_and_truth(dl1):
    before = read(dl1)
    with tables.open_file(dl1, "r+") as file:
        for table in file.walk_nodes("/", "Table"):
            if "event_id" in table.colnames:
                table.cols.event_id[:] = np.full(table.nrows, 7)
    after = read(dl1)
    assert after.events["eventNumber"].tolist() == [7] * 4
    np.testing.assert_array_equal(after.events["true_energy_tev"], before.events["true_energy_tev"])
    assert_same_images(after, before)

    with tables.open_file(dl1, "r+") as file:
        max(file.root.dl1.event.telescope.parameters, key=len).remove_row(0)
    with pytest.raises(tmvapy.TmvapyError, match="repeats event number 7 in run 201"):
        read(dl1)


def test_merged_runs_with_the_same_event_numbers(processed, dl1, tmp_path):
    from ctapipe.io import HDF5Merger

    with tables.open_file(dl1, "r+") as file:
        for table in file.walk_nodes("/", "Table"):
            for name in {"obs_id", "sb_id"} & set(table.colnames):
                table.modify_column(column=np.full(table.nrows, 5), colname=name)
        for table in file.get_node(POINTING):
            table.cols.telescope_pointing_altitude[:] = table.col("telescope_pointing_altitude") / 2
    with HDF5Merger(tmp_path / "merged.h5") as merge:
        merge(processed / "sky.h5")
        merge(dl1)
    merged = read(tmp_path / "merged.h5")
    assert merged.events["runNumber"].tolist() == [201] * 4 + [5] * 4
    assert merged.events["pointing_alt_deg"] == pytest.approx([70] * 4 + [35] * 4)
    assert_same_images(merged.part(4, 8), read(dl1))


def test_a_telescope_without_images_changes_no_other(dl1):
    before = read(dl1)
    with tables.open_file(dl1, "r+") as file:
        first, second, *_ = file.root.dl1.event.telescope.parameters
        gone = [int(table.col("tel_id")[0]) for table in (first, second)]
        first.truncate(0)
        second.remove()
    is_kept = ~np.isin(before.layout.ids[before.telescope], gone)
    np.testing.assert_array_equal(read(dl1).content.size_pe, before.content.size_pe[is_kept])


def test_files_that_ctapipe_does_not_take_are_told_apart(data):
    with pytest.raises(tmvapy.TmvapyError, match=r"data model v1\.0\.0.* reads only v.*--mapping"):
        read(data / "cta-north-hillas/cta_protons.dl1.h5")
    with pytest.raises(tmvapy.TmvapyError, match=r"names no data model.*--mapping"):
        read(data / "cta-south-hillas/gamma_cta.hdf5")


def test_images_that_are_fewer_than_the_triggers_find_their_events(processed, tmp_path):
    path = shutil.copy(processed / "images.h5", tmp_path)
    before = read(path)
    with tables.open_file(path, "r+") as file:
        table = max(file.root.dl1.event.telescope.images, key=len)
        number = table[0]["tel_id"]
        table.remove_row(0)
    gone = np.argmax(before.layout.ids[before.telescope] == number)
    kept, after = np.delete(np.arange(len(before.event)), gone), read(path)
    np.testing.assert_array_equal(after.event, before.event[kept])
    np.testing.assert_array_equal(after.content.charge_pe, before.content.take(kept).charge_pe)


def test_images_in_another_order_than_the_triggers_are_not_mixed_up(processed, tmp_path):
    path = shutil.copy(processed / "images.h5", tmp_path)
    with tables.open_file(path, "r+") as file:
        table = max(file.root.dl1.event.telescope.images, key=len)
        table[:] = table[:][::-1].copy()
    with pytest.raises(tmvapy.TmvapyError, match="another order"):
        read(path)


@pytest.mark.parametrize("group", ["/simulation", "/dl1/event/telescope/trigger"])
def test_tables_that_are_not_needed_may_be_absent(dl1, group):
    before = read(dl1)
    with tables.open_file(dl1, "r+") as file:
        file.remove_node(group, recursive=True)
    assert_same_images(read(dl1), before)


def test_a_file_without_images_and_parameters_says_so(dl1):
    with tables.open_file(dl1, "r+") as file:
        file.remove_node("/dl1/event/telescope/parameters", recursive=True)
    with pytest.raises(tmvapy.TmvapyError, match="neither images nor image parameters"):
        read(dl1)


def test_a_flipped_bit_in_the_images_is_noticed(processed, tmp_path):
    path = tmp_path / "damaged.h5"
    with tables.open_file(processed / "images.h5") as file:
        chunk = next(iter(file.root.dl1.event.telescope.images)).chunk_info((0,))
    content = bytearray((processed / "images.h5").read_bytes())
    content[chunk.offset + chunk.size // 2] ^= 1
    path.write_bytes(content)
    with pytest.raises(
        tmvapy.TmvapyError, match=r"damaged\.h5: cannot be read, and may be damaged"
    ):
        read(path)


def test_the_integers_that_stand_for_nan_and_infinity_are_no_charges(processed, tmp_path):
    path, limits = shutil.copy(processed / "images.h5", tmp_path), np.iinfo(np.int32)
    with tables.open_file(path, "a") as file:
        for table in file.root.dl1.event.telescope.images:
            images = table.col("image")
            images[:, :4] = limits.min, limits.min + 1, limits.max, 123
            table.modify_column(column=images, colname="image")
    pixels = read(path).content
    for start in pixels.starts[:-1]:
        expected = np.float32([-np.inf, np.nan, np.inf, 12.3])
        np.testing.assert_array_equal(pixels.charge_pe[start : start + 4], expected)
