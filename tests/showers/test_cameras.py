"""Cleaning and image parameters against ctapipe's, on the cameras of real telescopes."""

import json
from types import SimpleNamespace

import numpy as np
import pytest
from astropy import units
from astropy.coordinates import EarthLocation

from tmvapy.showers.image_details import image_details
from tmvapy.showers.images import Pixels, hillas, tail_cuts
from tmvapy.showers.instrument import Camera

pytest.importorskip("ctapipe", reason="ctapipe is not installed")
pytestmark = pytest.mark.filterwarnings("ignore")

IMAGES = 12


def geometry_of(x_m, y_m, area_m2, shape):
    from ctapipe.coordinates import CameraFrame
    from ctapipe.instrument import CameraGeometry

    places = np.asarray(x_m) * units.m, np.asarray(y_m) * units.m
    area, frame = np.full(len(x_m), area_m2) * units.m**2, CameraFrame(focal_length=10 * units.m)
    return CameraGeometry("test", np.arange(len(x_m)), *places, area, shape, frame=frame)


def camera_of(geometry):
    """As the readers of ctapipe's files make it."""
    from tmvapy.io.ctapipe.batches import layout_of

    telescope = SimpleNamespace(
        type="MST",
        camera=SimpleNamespace(geometry=geometry),
        optics=SimpleNamespace(mirror_area=100 * units.m**2),
    )
    subarray = SimpleNamespace(
        tel={1: telescope},
        positions={1: np.zeros(3) * units.m},
        reference_location=EarthLocation(lon=1, lat=1, height=2000),
    )
    return layout_of(SimpleNamespace(subarray=subarray, is_simulation=True)).telescopes[0].camera


def draw_images(camera):
    """Ellipses out to the edge, over noise that leaves islands."""
    random, size = np.random.default_rng(1), len(camera.x_deg)
    places, charges = camera.x_deg + 1j * camera.y_deg, []
    centres = [*random.choice(places, IMAGES - 2), *random.choice(places[camera.is_edge], 2)]
    for centre in centres:
        turned = (places - centre) * np.exp(1j * random.uniform(0, np.pi)) / camera.pitch_deg
        light = 150 * np.exp(-np.square(turned.real / 3) / 2 - np.square(turned.imag / 1.3) / 2)
        charges.append(random.poisson(light) + random.normal(0, 3.5, size))
    return np.array(charges, np.float32)


def by_ctapipe(geometry, charge, time):
    """The mask, and the parameters under our names."""
    from ctapipe import image

    mask = image.tailcuts_clean(geometry, charge, 10, 5)
    lit = geometry[mask]
    shape = image.hillas_parameters(lit, charge[mask])
    leakage = image.leakage_parameters(geometry, charge, mask)
    concentration = image.concentration_parameters(lit, charge[mask], shape)
    timing = image.timing_parameters(lit, charge[mask], time[mask], shape)
    psi = np.pi / 2 - shape.psi.to_value("rad")
    sign = -1 if psi > np.pi / 2 else 1
    return mask, {
        "size_pe": shape.intensity,
        "x_deg": shape.fov_lat.to_value("deg"),
        "y_deg": shape.fov_lon.to_value("deg"),
        "width_deg": shape.width.to_value("deg"),
        "length_deg": shape.length.to_value("deg"),
        "psi_rad": psi if sign > 0 else psi - np.pi,
        "skewness": sign * shape.skewness,
        "kurtosis": shape.kurtosis,
        "leakage": leakage.intensity_width_1,
        "leakage_2": leakage.intensity_width_2,
        "n_islands": image.number_of_islands(geometry, mask)[0],
        **{f"concentration_{part}": concentration[part] for part in ("cog", "core", "pixel")},
        "time_slope_ns_deg": sign * timing.slope.to_value("1/deg"),
    }


def assert_like_ctapipe(geometry):
    from ctapipe.coordinates import TelescopeFrame

    camera, on_sky = camera_of(geometry), geometry.transform_to(TelescopeFrame())
    matrix, size = geometry.neighbor_matrix_sparse, geometry.n_pixels
    assert [set(row) - {size} for row in camera.neighbours.tolist()] == [
        set(row) for row in np.split(matrix.indices, matrix.indptr[1:-1])
    ]
    np.testing.assert_array_equal(camera.is_edge, geometry.get_border_pixel_mask(1))

    charges = draw_images(camera)
    stored = Pixels.of_images(charges)
    kept = tail_cuts(camera, stored)
    shapes = hillas(camera, stored, kept)
    masks = kept.reshape(charges.shape)
    # The fit of the times starts at random in ctapipe, so they lie on a line along each axis.
    along = np.outer(np.cos(shapes.psi_rad), camera.x_deg)
    along += np.outer(np.sin(shapes.psi_rad), camera.y_deg)
    times = (20 + 3 * along).astype(np.float32)
    pixels = Pixels(stored.starts, stored.index, stored.charge_pe, times.ravel())
    ours = shapes._asdict() | image_details(camera, pixels, kept, np.arange(IMAGES), shapes)
    for row in range(IMAGES):
        mask, theirs = by_ctapipe(on_sky, charges[row], times[row])
        np.testing.assert_array_equal(masks[row], mask)
        for name, value in theirs.items():
            assert ours[name][row] == pytest.approx(value, rel=2e-3, abs=1e-5), (name, row)
    assert 0 < shapes.leakage.max() < 1


@pytest.mark.slow
@pytest.mark.parametrize("layout", ["layout-101", "layout-194"])
def test_the_cameras_of_cta(data, layout):
    stored = json.loads((data / "cta-images" / layout / "cta_camera_definitions.json").read_text())
    for camera in stored.values():
        shape = "square" if camera["pixel_type"] == "rectangular" else "hexagon"
        places = camera["pixel_x_positions"], camera["pixel_y_positions"]
        assert_like_ctapipe(geometry_of(*places, camera["pixel_area"], shape))


@pytest.mark.slow
@pytest.mark.parametrize(
    "pattern", ["simtel/*.simhess.gz", "simtel/gamma_diffuse*", "lst1-dl1/*.h5"]
)
def test_the_cameras_in_files(data, pattern):
    from ctapipe.instrument import SubarrayDescription
    from ctapipe.io import EventSource

    path = min(data.glob(pattern))
    if path.suffix == ".h5":
        subarray = SubarrayDescription.from_hdf(path, focal_length_choice="EQUIVALENT")
    else:
        with EventSource(path, focal_length_choice="EQUIVALENT") as source:
            subarray = source.subarray
    for camera in subarray.camera_types:
        assert_like_ctapipe(camera.geometry)


def modules_with_gaps():
    """Square pixels of 2 cm in modules of 6 x 6, whose gaps are nearly half a pixel."""
    line = 0.02 * (np.arange(24) + 0.45 * (np.arange(24) // 6))
    return [values.ravel() - line.mean() for values in np.meshgrid(line, line)]


@pytest.mark.slow
def test_pixels_of_several_sizes_in_modules_with_gaps():
    x, y = modules_with_gaps()
    areas = np.where(np.hypot(x, y) < 0.15, 0.012, 0.019) ** 2
    assert_like_ctapipe(geometry_of(x, y, areas, "square"))


@pytest.mark.parametrize("angle_deg", [0, 20, 45])
def test_the_edge_of_square_pixels_is_their_outer_ring_however_they_are_turned(angle_deg):
    x, y = modules_with_gaps()
    turned = (x + 1j * y) * np.exp(1j * np.radians(angle_deg))
    is_outermost = np.isclose(np.maximum(abs(x), abs(y)), x.max())
    np.testing.assert_array_equal(Camera(turned.real, turned.imag).is_edge, is_outermost)
