"""Real sim_telarray and CTA files, against ctapipe's own processing of the same events."""

import shutil
from pathlib import Path

import h5py
import numpy as np
import pandas as pd
import pytest
import uproot

import tmvapy
from tmvapy.showers.frames import direction, separation_deg

pytest.importorskip("ctapipe", reason="ctapipe is not installed")
tables = pytest.importorskip("tables")
pytestmark = pytest.mark.filterwarnings("ignore")


def converted(path, folder, **options):
    tmvapy.convert(path, folder / "events.root", **options)
    with uproot.open(folder / "events.root") as file:
        return file["events"].arrays()


@pytest.mark.parametrize("name", ["gamma_cta.hdf5", "gamma_diffuse_cta.hdf5"])
def test_direction_on_cta_south_is_as_good_as_ctapipes(data, tmp_path, name):
    path, mapping = (
        data / "cta-south-hillas" / name,
        Path(__file__).parents[2] / "docs/mappings/cta-south.toml",
    )
    ours = converted(path, tmp_path, mapping=mapping, min_size_pe=0, max_distance_deg=9)
    with h5py.File(path) as file:
        theirs = pd.DataFrame({key: values[:] for key, values in file["array_events"].items()})
    theirs = theirs.set_index(["run_id", "array_event_id"]).loc[
        list(zip(ours.runNumber, ours.eventNumber, strict=True))
    ]
    their_error = separation_deg(
        direction(theirs.alt, theirs.az), direction(theirs.mc_alt, theirs.mc_az)
    )
    our_error = np.nan_to_num(ours.true_theta_deg.to_numpy(), nan=99)[np.isfinite(their_error)]
    for share in (0.5, 0.68):
        assert np.quantile(our_error, share) < 1.1 * np.nanquantile(their_error, share)


@pytest.fixture(scope="module")
def processed(data, tmp_path_factory):
    """The proton run, and what ctapipe-process makes of it with our cleaning: images, or only DL2."""
    from ctapipe.core import run_tool
    from ctapipe.tools.process import ProcessorTool

    (raw,), folder = data.glob("simtel/proton*"), tmp_path_factory.mktemp("ctapipe")
    for name, option in (("images", "--write-images"), ("dl2", "--write-showers")):
        arguments = [f"--input={raw}", f"--output={folder}/{name}.h5", "--write-parameters", option]
        arguments.append("--TailcutsImageCleaner.min_picture_neighbors=0")
        run_tool(ProcessorTool(), arguments, cwd=folder)
    return raw, folder


def test_raw_dl1_and_dl2_files_agree(processed, tmp_path):
    from ctapipe.io import TableLoader

    raw, folder = processed
    cuts = {"min_size_pe": 50, "max_distance_deg": 9}
    ours, images, dl2 = (
        converted(p, tmp_path, **cuts) for p in (raw, folder / "images.h5", folder / "dl2.h5")
    )
    assert len(ours) == 4
    assert ours.true_particle.to_list() == [101] * 4
    for other in (images, dl2):
        assert other.eventNumber.to_list() == ours.eventNumber.to_list()
        assert other.image_telescope.to_list() == ours.image_telescope.to_list()
        for name in (
            "size_pe",
            "x_deg",
            "y_deg",
            "width_deg",
            "psi_rad",
            "skewness",
            "leakage",
            "impact_m",
        ):
            found, expected = (
                np.concatenate(list(events[f"image_{name}"])).to_numpy() for events in (ours, other)
            )
            np.testing.assert_allclose(found, expected, rtol=1e-3, atol=1e-3, err_msg=name)
    with TableLoader(folder / "dl2.h5") as loader:
        np.testing.assert_allclose(
            ours.true_energy_tev, loader.read_subarray_events()["true_energy"], rtol=1e-6
        )


def test_an_old_hess_file_without_an_effective_focal_length(data, tmp_path):
    events = converted(data / "simtel/gamma_HESS_example.simhess.gz", tmp_path)
    assert events.true_energy_tev.to_list() == pytest.approx([1] * 10)
    assert min(events.n_images) >= 4


def test_an_old_dl1_file_points_to_the_mapping(data, tmp_path):
    with pytest.raises(tmvapy.TmvapyError, match="--mapping"):
        converted(data / "cta-north-hillas/cta_protons.dl1.h5", tmp_path)


def test_sums_without_samples_lose_their_whole_pedestal(data):
    from tmvapy.io.images.files import open_inputs
    from tmvapy.reconstruction.measuring import ImageCuts, measure

    (batch,) = open_inputs(data / "simtel/gamma_HESS_example.simhess.gz", None)[0].batches()
    assert abs(np.median(batch.content.charge_pe)) < 0.3
    measured = measure(batch, ImageCuts())
    assert 100 < np.median(measured.images.size_pe) < 1000  # of gammas at 1 TeV
    assert np.median(measured.images.width_deg) < 0.15
    batch.content.charge_pe[:] += 3500
    with pytest.raises(tmvapy.TmvapyError, match="pedestal is not subtracted"):
        measure(batch, ImageCuts())


def test_a_file_that_breaks_off_is_refused(data, tmp_path):
    (raw,) = data.glob("simtel/proton*")
    (tmp_path / "cut.simtel.zst").write_bytes(raw.read_bytes()[:-300_000])
    with pytest.raises(tmvapy.TmvapyError, match=r"cut\.simtel\.zst: .*cut short"):
        converted(tmp_path / "cut.simtel.zst", tmp_path)
    assert not (tmp_path / "events.root").exists()


def read_whole(path):
    """The run number of each event, and the file once it has been read."""
    from tmvapy.io.images.files import open_inputs

    (file,) = open_inputs(path, None)
    return [run for batch in file.batches() for run in batch.events["runNumber"]], file


def test_every_run_of_a_concatenated_file_is_read(data, tmp_path):
    parts = [next(data.glob(f"simtel/{name}*")) for name in ("proton", "gamma_diffuse")]
    (tmp_path / "both.simtel.zst").write_bytes(b"".join(part.read_bytes() for part in parts))
    numbers, file = read_whole(tmp_path / "both.simtel.zst")
    assert numbers == [201] * 4 + [10] * 2
    found = [(events, run["thrown"], run["particle"]) for events, run in file.runs()]
    assert found == [(4, 1000, "proton"), (2, 1000, "gamma")]
    assert file.runs()[0][1]["zenith_deg"] == pytest.approx([20, 20])
    assert file.runs()[0][1]["offset_deg"] == 0


def test_a_raw_run_that_stopped_short_counts_the_showers_that_it_threw(data, tmp_path):
    from eventio import EventIOFile

    (raw,), size, showers = data.glob("simtel/proton*"), 0, 0
    with EventIOFile(raw) as blocks:
        for block in blocks:
            showers += block.header.type == 2020
            if showers > 30:
                break
            size += block.header.total_size
    with EventIOFile(raw) as file:
        (tmp_path / "short.simtel").write_bytes(file.read(size))
    ((_, run),) = read_whole(tmp_path / "short.simtel")[1].runs()
    assert run["thrown"] == 30 * 20
    with EventIOFile(raw) as blocks:
        header = next(block for block in blocks if block.header.type == 2000).parse()
    assert run["azimuth_deg"] == pytest.approx(np.degrees(header["direction"][0]) % 360, abs=0.01)


@pytest.fixture
def dl1(processed, tmp_path):
    """A copy of the proton run as DL1, to be changed."""
    return shutil.copy(processed[1] / "dl2.h5", tmp_path)


def change(path, table, column, values):
    with tables.open_file(path, "r+") as file:
        file.get_node(table).modify_column(column=values, colname=column)


def test_the_histogram_and_not_the_header_counts_the_showers(dl1):
    change(dl1, "/configuration/simulation/run", "n_showers", [50_000])
    assert read_whole(dl1)[1].runs()[0][1]["thrown"] == 1000
    with tables.open_file(dl1, "r+") as file:
        file.remove_node("/simulation/service/shower_distribution")
    assert "of the 50,000 showers" in read_whole(dl1)[1].runs()[0][1]["unusable"]


def test_a_run_without_triggers_still_counts(dl1):
    with tables.open_file(dl1, "r+") as file:
        for group in ("/simulation", "/dl1", "/dl2"):
            file.remove_node(group, recursive=True)
    ((events, run),) = read_whole(dl1)[1].runs()
    assert (events, run["thrown"]) == (0, 1000)
    assert run["zenith_deg"] == pytest.approx([20, 20])


def test_calibration_events_are_left_out(dl1, tmp_path):
    before = converted(dl1, tmp_path)
    change(dl1, "/dl1/event/subarray/trigger", "event_type", [0, 32, 5, 32])
    after = converted(dl1, tmp_path)
    for name in ("eventNumber", "image_size_pe", "true_energy_tev"):
        assert after[name].to_list() == before[name][1::2].to_list()
    assert read_whole(dl1)[1].left_out() == {"calibration": 2}
