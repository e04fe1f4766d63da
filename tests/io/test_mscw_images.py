"""The images of mscw files, against the simulation's truth and Eventdisplay's own results."""

import numpy as np
import pytest
import uproot

from tmvapy.chain.inputs import open_chain_inputs
from tmvapy.core.errors import ConfigError, InputError
from tmvapy.io.images.reading import ImageReading
from tmvapy.reconstruction.columns import shower_columns
from tmvapy.reconstruction.measuring import ImageCuts, measure
from tmvapy.showers.atmosphere import us_standard
from tmvapy.showers.frames import direction, separation_deg

GAMMAS = ["vts/gamma-diffuse-b", "vts/small-with-failures", "cta/gamma", "cta/gamma-subarray"]


def path_of(data, name):
    return data / f"eventdisplay-written/{name}.mscw.root"


def first_events(path, mapping=None):
    (file,) = open_chain_inputs(path, ImageReading(mapping))
    measured = measure(next(file.batches()), ImageCuts())
    return measured, shower_columns(measured, us_standard(), None)


def from_source_deg(measured, events):
    """From the true source to each centroid, along the image's axis."""
    images, event = measured.images, measured.event
    x, y = images.x_deg - events["true_x_deg"][event], images.y_deg - events["true_y_deg"][event]
    return x * np.cos(images.psi_rad) + y * np.sin(images.psi_rad)


@pytest.mark.parametrize("name", [*GAMMAS, "cta/gamma-long-tree"])
def test_the_axes_meet_at_the_true_direction_and_core(data, name):
    measured, events = first_events(path_of(data, name))
    assert np.nanmedian(events["true_theta_deg"]) < 0.15
    misses = [events[f"core_{axis}_m"] - events[f"true_core_{axis}_m"] for axis in "xy"]
    assert np.nanmedian(np.hypot(*misses)) < 30

    # An image's tail points away from the source.
    images, along = measured.images, from_source_deg(measured, events)
    is_whole = (images.leakage == 0) & (images.size_pe > 200)
    assert np.mean((along * images.skewness > 0)[is_whole]) > 0.7


@pytest.mark.parametrize("name", [*GAMMAS, "vts/proton-b", "cta/simtel-proton"])
def test_the_true_direction_is_the_one_that_the_file_gives_on_the_sky(data, name):
    _, events = first_events(path_of(data, name))
    with uproot.open(path_of(data, name)) as file:
        stored = file["data"].arrays(
            ["MCze", "MCaz"], entry_stop=len(events["x_deg"]), library="np"
        )
    ours = direction(events["true_alt_deg"], events["true_az_deg"])
    assert separation_deg(ours, direction(90 - stored["MCze"], stored["MCaz"])).max() < 0.003


def test_light_arrives_later_away_from_the_source_in_distant_telescopes(data):
    measured, events = first_events(path_of(data, "vts/gamma-diffuse-b"))
    slope = events["image_time_slope_ns_deg"].values * np.sign(from_source_deg(measured, events))
    impact_m = measured.stereo.impact_m
    assert np.nanmedian(slope[impact_m > 200]) > 2
    assert np.nanmedian(slope[impact_m < 80]) < 0


def test_the_time_slope_is_in_nanoseconds_or_unknown(data):
    def sample_lengths_ns(name):
        (file,) = open_chain_inputs(path_of(data, name))
        batch = next(file.batches())
        with uproot.open(path_of(data, name)) as mscw:
            gradients = mscw["data/tgrad_x"].array(library="np")
        is_vts = name.startswith("vts")
        stored = gradients[batch.event, batch.telescope] if is_vts else np.concatenate(gradients)
        slope = batch.extras["time_slope_ns_deg"]
        return np.unique(np.abs(slope[stored != 0] / stored[stored != 0]).round(4)).tolist()

    assert sample_lengths_ns("vts/gamma-point")[0] == 2
    assert sample_lengths_ns("cta/simtel-proton") == [0.9766, 1]  # LST and MST
    assert np.isnan(sample_lengths_ns("cta/gamma")).all()


@pytest.mark.parametrize(
    ("name", "branch"), [("vts/gamma-point", "R_core"), ("cta/gamma-subarray", "R")]
)
def test_each_image_has_its_own_telescope(data, name, branch):
    measured, events = first_events(path_of(data, name))
    with uproot.open(path_of(data, name)) as file:
        stored = file["data"].arrays([branch, "ImgSel_list"], library="np")
    expected = []
    for event, number in zip(measured.event, events["image_telescope"].values, strict=True):
        place = (
            list(stored["ImgSel_list"][event]).index(number - 1) if branch == "R" else number - 1
        )
        expected.append(stored[branch][event][place])
    assert np.nanmedian(np.abs(measured.stereo.impact_m - expected)) < 10


def test_all_uses_of_a_shower_share_their_key(data):
    measured, events = first_events(path_of(data, "vts/proton-b"))
    showers = len(np.unique(events["true_energy_tev"]))
    assert showers < 0.8 * len(measured.batch)
    assert len(np.unique(measured.shower_key)) == pytest.approx(showers, rel=0.002)


def test_a_shower_keeps_its_key_under_another_run_number(data, tmp_path):
    path, copy = path_of(data, "vts/small-no-disp"), tmp_path / "other-run.mscw.root"
    with uproot.open(path) as file, uproot.recreate(copy) as renumbered:
        tree = file["data"].arrays(how=dict)
        renumbered.mktree("data", tree | {"runNumber": tree["runNumber"] + 1})
        renumbered.mktree("telconfig", file["telconfig"].arrays(how=dict))
    (first, events), (second, other_events) = first_events(path), first_events(copy)
    assert (other_events["runNumber"] == events["runNumber"] + 1).all()
    assert len(np.unique(first.shower_key)) > 100
    np.testing.assert_array_equal(second.shower_key, first.shower_key)


def test_the_shower_maximum_needs_the_altitude_of_the_site(data, tmp_path):
    path = path_of(data, "vts/gamma-point")
    assert np.isnan(first_events(path)[1]["Xmax"]).all()
    (tmp_path / "site.toml").write_text("altitude_m = 1835")
    _, events = first_events(path, tmp_path / "site.toml")
    true_xmax = np.load(data / "geant4-array/gamma-point.npz")["truth"][:, 6]
    assert np.nanmedian(events["Xmax"]) == pytest.approx(np.median(true_xmax), rel=0.1)


def test_inputs_without_images_are_refused(data, tmp_path):
    path = path_of(data, "cta/gamma")
    (tmp_path / "paris.toml").write_text("[paris]\nMRSW = 'w'")
    with pytest.raises(ConfigError, match="Paris parameters, which have no images"):
        open_chain_inputs("events.csv", ImageReading(tmp_path / "paris.toml"))

    with uproot.open(path) as file, uproot.recreate(tmp_path / "slim.root") as slim:
        slim["data"] = file["data"].arrays(["MSCW", "ErecS", "EChi2S", "dESabs"], library="np")
    with pytest.raises(InputError, match=r"slim\.root: .*needs the branch size"):
        open_chain_inputs(tmp_path / "slim.root")
    with pytest.raises(InputError, match="is an mscw file, and the first input is not"):
        open_chain_inputs([data / "geant4-array/gamma-point.npz", path])
