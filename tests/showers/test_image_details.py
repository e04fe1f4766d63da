"""Timing, concentration, islands, statistics and time cleaning, against ctapipe on real pixels."""

import numpy as np
import pytest
import uproot

import tmvapy
from tmvapy.io.images.files import open_inputs
from tmvapy.reconstruction.measuring import EXTRA_PARAMETERS, ImageCuts, clean, measure
from tmvapy.showers.image_details import _smallest

pytest.importorskip("ctapipe", reason="ctapipe is not installed")
pytestmark = pytest.mark.filterwarnings("ignore")

TIMING = ("time_slope_ns_deg", "time_intercept_ns", "time_deviation_ns")
CUTS = {"min_size_pe": 50, "max_distance_deg": 10}


@pytest.fixture(scope="module")
def processed(data, tmp_path_factory):
    """Protons with images and ctapipe's own parameters, in either of its frames."""
    from ctapipe.core import run_tool
    from ctapipe.tools.process import ProcessorTool

    (raw,), folder = data.glob("simtel/proton*"), tmp_path_factory.mktemp("details")
    options = [
        *("--write-images", "--write-parameters"),
        "--TailcutsImageCleaner.picture_threshold_pe=10",
        "--TailcutsImageCleaner.boundary_threshold_pe=5",
        "--TailcutsImageCleaner.min_picture_neighbors=0",
    ]
    for source, name, frame in (
        (raw, "sky", []),
        (folder / "sky.h5", "camera", ["--camera-frame"]),
    ):
        files = [f"--input={source}", f"--output={folder}/{name}.h5"]
        run_tool(ProcessorTool(), [*files, *options, *frame], cwd=folder)
    return folder


def image_columns(source, output, **options):
    tmvapy.convert(source, output, jobs=1, **CUTS, **options)
    with uproot.open(output) as file:
        arrays = file["events"].arrays(filter_name="image_*", library="np")
    return {name.removeprefix("image_"): np.concatenate(rows) for name, rows in arrays.items()}


@pytest.mark.parametrize("frame", ["sky", "camera"])
def test_our_parameters_are_those_that_ctapipe_stored(processed, tmp_path, frame):
    ours = image_columns(processed / f"{frame}.h5", tmp_path / "a.root")
    theirs = image_columns(processed / f"{frame}.h5", tmp_path / "b.root", stored_parameters=True)
    assert list(ours) == list(theirs)
    assert len(ours["size_pe"]) > 8
    for name in {*EXTRA_PARAMETERS, "skewness", "psi_rad"} - set(TIMING):
        assert np.isfinite(ours[name]).all()
        np.testing.assert_allclose(ours[name], theirs[name], rtol=1e-3, atol=1e-3, err_msg=name)
    # ctapipe's fit starts at random, and does not always end in the same minimum.
    for name in TIMING:
        assert np.isclose(ours[name], theirs[name], rtol=0.02).mean() > 0.7, name


def test_the_line_through_the_times_is_that_of_a_thorough_fit_by_ctapipe(processed):
    from ctapipe.fitting import lts_linear_regression

    (batch,) = open_inputs(processed / "sky.h5", None)[0].batches()
    cuts = ImageCuts(**CUTS)
    measured, survives, excess = measure(batch, cuts), clean(batch, cuts)[1], []
    for row, image in enumerate(measured.image):
        places = batch.content.places(np.array([image]))
        places = places[survives[places]]
        camera = batch.layout.telescopes[batch.telescope[image]].camera
        index, time = batch.content.index[places], batch.content.time_ns[places].astype(float)
        own = measured.images.take(row)
        along = (camera.x_deg[index] - own.x_deg) * np.cos(own.psi_rad)
        along += (camera.y_deg[index] - own.y_deg) * np.sin(own.psi_rad)
        _, least = lts_linear_regression(along, time, samples=200, rng=np.random.default_rng(1))
        slope, intercept, deviation = (measured.extras[name][row] for name in TIMING)
        squares = np.sort(np.square(time - slope * along - intercept))
        assert deviation == pytest.approx(np.sqrt(squares.mean()), rel=1e-4)
        excess.append(squares[: int(0.85 * len(time))].sum() - least * 1.001)
    assert np.mean(np.array(excess) < 1e-6) > 0.8


def test_sim_telarray_gives_the_times_of_its_dl1_file(data, processed, tmp_path):
    raw = image_columns(next(data.glob("simtel/proton*")), tmp_path / "raw.root")
    dl1 = image_columns(processed / "sky.h5", tmp_path / "dl1.root")
    assert np.isfinite(raw["time_mean_ns"]).all()
    np.testing.assert_allclose(np.sort(raw["time_mean_ns"]), np.sort(dl1["time_mean_ns"]), 1e-4)


@pytest.mark.parametrize(("limit_ns", "neighbours"), [(2, 1), (1, 2)])
def test_time_cleaning_is_ctapipes(processed, limit_ns, neighbours):
    from ctapipe.image import apply_time_delta_cleaning, tailcuts_clean
    from ctapipe.io import EventSource

    plain, expected = [], []
    with EventSource(processed / "sky.h5") as source:
        for event in source:
            for number, dl1 in sorted(event.dl1.tel.items()):
                geometry = source.subarray.tel[number].camera.geometry
                plain.append(tailcuts_clean(geometry, dl1.image, 6, 3))
                expected.append(
                    apply_time_delta_cleaning(
                        geometry, plain[-1], dl1.peak_time, neighbours, limit_ns
                    )
                )
    (batch,) = open_inputs(processed / "sky.h5", None)[0].batches()
    _, kept = clean(batch, ImageCuts().changed((6, 3), None, None, limit_ns, neighbours))
    np.testing.assert_array_equal(kept, np.concatenate(expected))
    assert 0 < kept.sum() < np.concatenate(plain).sum()


def test_files_that_were_cleaned_otherwise_in_time_are_unlike(processed, tmp_path):
    from tmvapy.core.lineage import differences
    from tmvapy.io.root.files import read_lineage

    image_columns(processed / "sky.h5", tmp_path / "a.root", time_limit_ns=2)
    image_columns(processed / "sky.h5", tmp_path / "b.root")
    setups = (read_lineage(tmp_path / name)[0].setup for name in ("a.root", "b.root"))
    assert differences(*setups) == ["a time cleaning of 2 ns to 1 neighbour(s) against none"]


def test_the_display_cleans_and_scales_as_convert_does(processed, tmp_path):
    options = {"time_limit_ns": 1.0, "time_neighbours": 2, "throughput": 0.8}
    image_columns(processed / "sky.h5", tmp_path / "a.root", **options)
    with uproot.open(tmp_path / "a.root") as file:
        events = file["events"].arrays()
    event = events[np.isfinite(events.x_deg)][0]

    def widths(**given):
        figure = tmvapy.display(processed / "sky.h5", event=event.eventNumber, **CUTS, **given)
        cameras = figure.axes[: min(event.n_images, 6)]
        return [ax.patches[0].height / 2 for ax in cameras if ax.patches]

    brightest = np.sort(np.argsort(-event.image_size_pe.to_numpy())[:6])
    expected = pytest.approx(event.image_width_deg[brightest].tolist(), rel=1e-5)
    assert widths(**options) == expected
    assert widths(throughput=0.8) != expected

    tmvapy.simulate(tmp_path / "untimed.root", events=5, jobs=1)
    with pytest.raises(tmvapy.TmvapyError, match=r"untimed\.root: has no pixel times"):
        tmvapy.display(tmp_path / "untimed.root", time_limit_ns=1.0)


@pytest.mark.parametrize("size", [3, 7, 40, 100, 101, 600])
def test_the_trimmed_sum_is_that_of_the_sorted_values(size):
    values = np.random.default_rng(size).integers(0, 30, size).astype(float)  # with ties
    for count in (2, size // 2 + 1, size):
        smallest = np.sort(values)[:count]
        assert _smallest(values, count) == (smallest[-1], smallest.sum())
