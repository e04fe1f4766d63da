"""No model may learn where in the camera the simulated source is."""

import numpy as np
import pandas as pd
import pytest
from toys import QUIET

import tmvapy
from tmvapy.core.errors import InputError
from tmvapy.io.events import open_events
from tmvapy.mva.analysis.loading import presets
from tmvapy.mva.training.source_place import check_source_place

ONE_BAND = {"axes": [], "cut_axes": [], "fast.max_trees": 100, "fast.options.learning_rate": 0.1}
RING = 0.5 * np.exp(1j * np.arange(100))


@QUIET
def test_gammas_from_one_spot_train_a_classifier_for_the_whole_camera(data, tmp_path):
    gammas, protons = (
        data / f"eventdisplay-written/vts/{name}.mscw.root"
        for name in ("gamma-diffuse-b", "proton-a")
    )
    # The even showers of a spot 0.8° off the centre train, and the odd ones test.
    trained = "hypot(MCxoff, MCyoff - 0.8) < 0.6 && shower_key % 2 == 0"
    overrides = ONE_BAND | {"signal_selection": trained}
    model = tmvapy.train(
        "eventdisplay-ml", gammas, protons, tmp_path / "model", overrides=overrides, engine="fast"
    )
    events = model.apply(gammas, engine="fast", copy=["MCxoff", "MCyoff", "shower_key"])
    events = events[events.zeta.notna() & (events.shower_key % 2 == 1)]
    place = events.MCxoff + 1j * events.MCyoff
    threshold = events.zeta[abs(place - 0.8j) < 0.6].quantile(0.3)

    def kept(where):
        return (events.zeta[where] > threshold).mean()

    # A spot has about 700 events of 250 showers, so two shares differ by 0.035 by chance.
    for spot in (-0.8j, 0.8, -0.8, 0):
        assert kept(abs(place - spot) < 0.6) == pytest.approx(0.7, abs=0.07)
    # Images leave the camera out there, which costs a forest of diffuse gammas 0.06 too.
    assert kept(abs(place).between(1.5, 2)) > 0.55


def sources(*places):
    frames = [pd.DataFrame({"MCxoff": np.real(p), "MCyoff": np.imag(p)}) for p in places]
    return open_events(frames, ["MCxoff"])


@pytest.mark.parametrize("variable", ["cosphi_0", "loss_1*dist_1", "Xoff", "frame_base", "y_deg"])
@pytest.mark.parametrize(
    "places", [[np.full(9, 0.5)], [np.full(9, 0.5), np.full(9, -0.5j)], [RING]]
)
def test_variables_that_give_away_a_spot_or_a_ring_are_refused(variable, places):
    analysis = tmvapy.load_analysis({"variables": ["MSCW", variable]})
    with pytest.raises(InputError, match=r"0\.50° off the camera's centre") as caught:
        check_source_place(analysis, sources(*places))
    assert variable in str(caught.value)
    assert "MSCW" not in str(caught.value)


def test_diffuse_gammas_and_a_source_dependent_analysis_pass():
    analysis = {"variables": ["Xoff"]}
    check_source_place(tmvapy.load_analysis(analysis), sources(RING * np.linspace(0, 4, 100)))
    check_source_place(tmvapy.load_analysis(analysis, ["source_dependent=true"]), sources(RING))


def test_our_own_events_of_a_point_source_are_known():
    pointing = {"pointing_alt_deg": [70.0, 50.0], "pointing_az_deg": [0.0, 120.0]}
    events = pd.DataFrame(pointing | {"true_alt_deg": [70.7, 49.3], "true_az_deg": [360.0, 120.0]})
    with pytest.raises(InputError, match=r"0\.70° off"):
        check_source_place(tmvapy.load_analysis({"variables": ["x_deg"]}), open_events(events, []))


@pytest.mark.parametrize("preset", presets())
def test_every_preset_may_train_on_a_point_source(preset):
    check_source_place(tmvapy.load_analysis(preset), sources(np.full(9, 0.5)))
