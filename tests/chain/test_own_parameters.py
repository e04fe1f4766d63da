"""A user's function of the pixels becomes a column, and then a variable of a chain."""

import runpy
from functools import partial

import awkward as ak
import numpy as np
import pytest
import uproot
from geant4 import geant4_simulation
from servers import local_cluster
from toys import QUIET

import tmvapy
from tmvapy.core.errors import ConfigError, InputError, LineageError
from tmvapy.core.function_checksum import checksum_of
from tmvapy.reconstruction import own_parameters

pytestmark = QUIET
FAST = {"engine": "fast", "jobs": 1}
CHAIN = {
    "images": {"tables": False},
    "selection": "n_images > 1",
    "stages": [
        {"name": "mean", "results": {"image_twice": "2*image_size_pe"}},
        {"name": "class", "variables": ["width_deg"], "min_events": 20, "fast": {"max_trees": 3}},
    ],
}
WITH_FAINT = "stages.class.variables+=Sum$(image_faint)"


def faint(images, below_pe=20):
    return np.sum(images.charge_pe, axis=1, where=images.survives & (images.charge_pe < below_pe))


def read(path):
    with uproot.open(path) as file:
        return file["events"].arrays()


def convert(images, output, function=faint, name="image_faint", **options):
    options = {"like": CHAIN, "jobs": 1} | options
    tmvapy.convert(images, output, image_parameters={name: function}, **options)
    return output


@pytest.fixture(scope="module")
def folder(built_once):
    def fill(folder):
        for seed, particle in enumerate(("gamma", "proton"), 1):
            images = folder / f"{particle}.images.root"
            tmvapy.simulate(images, events=500, particle=particle, seed=seed, jobs=1)
            convert(images, folder / f"{particle}.root")
        classes = folder / "gamma.root", folder / "proton.root"
        tmvapy.train(CHAIN, *classes, folder / "plain", **FAST)
        tmvapy.train(CHAIN, *classes, folder / "faint", overrides=WITH_FAINT, **FAST)

    return built_once("own_parameters", fill)


@pytest.mark.slow
def test_the_blocks_are_ctapipes_images(data, tmp_path, monkeypatch):
    pytest.importorskip("ctapipe")
    from ctapipe.coordinates import TelescopeFrame
    from ctapipe.image import hillas_parameters, tailcuts_clean
    from ctapipe.io import EventSource

    def far_light(images):
        dx = images.pixel_x_deg - images.hillas.x_deg[:, None]
        dy = images.pixel_y_deg - images.hillas.y_deg[:, None]
        return np.sum(images.charge_pe * np.hypot(dx, dy), axis=1, where=images.survives)

    functions = {
        "image_far": far_light,
        "image_all": lambda images: np.nansum(images.charge_pe**2, axis=1),
        "image_late": lambda images: np.sum(images.time_ns, axis=1, where=images.survives),
        "image_number": lambda images: [images.telescope] * len(images.charge_pe),
    }
    monkeypatch.setattr(own_parameters, "_PIXELS_AT_ONCE", 10_000)
    path = geant4_simulation(data, "proton-a", tmp_path / "images.h5", 150)
    cuts = {"min_size_pe": 30, "max_distance_deg": 90}
    tmvapy.convert(path, tmp_path / "own.root", image_parameters=functions, jobs=2, **cuts)
    events = read(tmp_path / "own.root")
    found = {
        (event.eventNumber, number): [event[name][place] for name in functions]
        for event in events
        for place, number in enumerate(event.image_telescope)
    }
    expected = {}
    with EventSource(path) as source:
        cameras = {
            number: telescope.camera.geometry.transform_to(TelescopeFrame())
            for number, telescope in source.subarray.tel.items()
        }
        for event in source:
            for number, dl1 in event.dl1.tel.items():
                if (key := (event.index.event_id, number)) in found:
                    kept = tailcuts_clean(cameras[number], dl1.image, 10, 5)
                    camera, light = cameras[number][kept], dl1.image[kept]
                    hillas = hillas_parameters(camera, light)
                    far = np.hypot(camera.pix_x - hillas.fov_lon, camera.pix_y - hillas.fov_lat)
                    sums = light * far.to_value("deg"), dl1.image**2, dl1.peak_time[kept]
                    expected[key] = [*map(np.sum, sums), number]
    assert len(found) > 100
    np.testing.assert_allclose(list(found.values()), [expected[k] for k in found], 1e-4, 1e-3)


def test_a_pixel_that_is_not_stored_is_missing(folder, tmp_path):
    def unstored(images):
        assert np.isnan(images.time_ns).all()
        assert images.charge_pe.size <= 2**19
        assert np.isfinite(images.charge_pe[images.survives]).all()
        return np.isnan(images.charge_pe).mean(axis=1)

    events = read(convert(folder / "gamma.images.root", tmp_path / "own.root", unstored))
    assert np.median(ak.ravel(events.image_faint).to_numpy()) > 0.5


def test_a_result_that_is_infinite_or_masked_is_missing(folder, tmp_path):
    def odd(images):
        size = images.hillas.size_pe
        return np.ma.masked_array(np.where(size > 500, np.inf, size), size < 150)

    events = read(convert(folder / "gamma.images.root", tmp_path / "own.root", odd))
    size, found = (ak.ravel(events[name]).to_numpy() for name in ("image_size_pe", "image_faint"))
    np.testing.assert_array_equal(found, np.where((size > 500) | (size < 150), np.nan, size))


@pytest.mark.slow
def test_a_cluster_gives_the_same(folder, tmp_path):
    pytest.importorskip("distributed")

    def local(images):
        return np.sum(images.charge_pe, axis=1, where=images.survives & (images.charge_pe < 20))

    with local_cluster(threads=2) as cluster:
        images, far = folder / "gamma.images.root", {"scheduler": cluster.scheduler_address}
        convert(images, tmp_path / "far.root", local, **far)
        with pytest.raises(ConfigError, match=r"image_faint has failed .*ZeroDivisionError"):
            convert(images, tmp_path / "failed.root", lambda _: 1 / 0, **far)
    assert ak.array_equal(
        *(read(p).image_faint for p in (tmp_path / "far.root", folder / "gamma.root"))
    )


@pytest.mark.parametrize(
    ("name", "function", "message"),
    [
        ("halo", faint, "needs a name such as image_halo"),
        ("image_size_pe", faint, "tmvapy writes image_size_pe itself"),
        ("image_fit_halo", faint, "tmvapy writes image_fit_halo itself"),
        ("image_twice", faint, "tmvapy writes image_twice itself"),
        ("image_a", 3, "needs a function, not 3"),
        ("image_a", lambda b: b.charge_pe, r"one number for each .* float64 of shape \(\d+, 960\)"),
        ("image_a", lambda _: None, "has returned None"),
        ("image_a", lambda b: b.charge, r"in line \d+ of .*test_own_parameters.py: AttributeError"),
        ("image_a", lambda b: b.charge_pe.fill(0), "read-only"),
        ("image_a", lambda b: b.charge_pe.sum(axis=1), "no number for any image.*np.nansum"),
    ],
)
def test_a_slip_is_named_and_nothing_is_written(folder, tmp_path, name, function, message):
    with pytest.raises(tmvapy.TmvapyError, match=message):
        convert(folder / "gamma.images.root", tmp_path / "own.root", function, name)
    assert not list(tmp_path.iterdir())


def test_an_input_without_pixels_is_refused(data, tmp_path, request):
    mapping = request.config.rootpath / "docs/mappings/fact.toml"
    with pytest.raises(InputError, match=r"proton\.hdf5: .*no pixels, which image_faint needs"):
        convert(data / "fact-mono/proton.hdf5", tmp_path / "own.root", mapping=mapping)


def test_a_chain_says_how_to_get_the_column(folder, tmp_path):
    images, chain = folder / "gamma.images.root", folder / "faint"
    tmvapy.convert(images, tmp_path / "plain.root", like=CHAIN, jobs=1)
    advice = r"lacks image_faint.*image_parameters=\{'image_faint': FUNCTION\}"
    for path in (images, tmp_path / "plain.root"):
        with pytest.raises(InputError, match=advice):
            tmvapy.apply(chain, path, any_layout=True, **FAST)
    with pytest.raises(InputError, match=advice):
        tmvapy.convert(images, tmp_path / "like.root", like=chain, jobs=1)
    again = convert(images, tmp_path / "like.root", like=chain)
    scores = [tmvapy.apply(chain, path, **FAST).zeta for path in (again, folder / "gamma.root")]
    assert scores[0].count() > 100
    np.testing.assert_array_equal(*scores)


def test_another_version_is_refused_by_the_chains_that_read_it(folder, tmp_path):
    images, changed = folder / "gamma.images.root", partial(faint, below_pe=30)
    other = convert(images, tmp_path / "other.root", changed)
    classes = other, folder / "proton.root"
    for attempt in (
        lambda: tmvapy.apply(folder / "faint", other, **FAST),
        lambda: tmvapy.train(CHAIN, *classes, tmp_path / "mixed", overrides=WITH_FAINT, **FAST),
        lambda: convert(images, tmp_path / "like.root", changed, like=folder / "faint"),
    ):
        with pytest.raises(LineageError, match="another version of the function of image_faint"):
            attempt()
    scores = [tmvapy.apply(folder / "plain", path, **FAST).zeta for path in (other, images)]
    np.testing.assert_array_equal(*scores)


SCRIPT = """
import numpy as np
RADIUS, LEVELS, UNUSED = 0.3, np.array([1, 2]), 5
def helper(x): return x + 1
def parameter(images, power=2):
    return [helper(images.hillas.size_pe)**power*RADIUS*level for level in LEVELS][0]  # light
short = lambda images: parameter(images) - 4
"""


@pytest.mark.parametrize("name", ["parameter", "short"])
def test_the_checksum_follows_what_decides_the_result(tmp_path, name):
    def checksum(old="", new=""):
        path = tmp_path / f"{len(list(tmp_path.iterdir()))}.py"
        path.write_text(SCRIPT.replace(old, new) + f"found = checksum_of({name})")
        return runpy.run_path(str(path), {"checksum_of": checksum_of})["found"]

    for old, new in {"# light": "# other", "**power*": " ** power * ", ", 5": ", 6"}.items():
        assert checksum(old, new) == checksum()
    changes = {"0.3": "0.4", "[1, 2]": "[2, 2]", "x + 1": "x + 2", "=2": "=3", "[0]": "[1]"}
    for old, new in changes.items():
        assert checksum(old, new) != checksum()
    assert (checksum("- 4", "- 3") != checksum()) == (name == "short")
