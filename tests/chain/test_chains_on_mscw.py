"""Chains that are trained on, and applied to, the files that Eventdisplay wrote."""

import numpy as np
import pytest
import uproot
from toys import QUIET, cli

import tmvapy
from tmvapy.core.errors import ConfigError, InputError, LineageError

pytestmark = [QUIET, pytest.mark.slow]
FAST = {"engine": "fast", "jobs": 1}
#: The direction by disp alone. Skewness and time slope tell on which side the source lies.
CHAIN = {
    "fast": {"max_trees": 40, "options": {"learning_rate": 0.2}},
    "stages": [
        {
            "name": "disp",
            "rows": "images",
            "variables": [
                *("log10(image_size_pe)", "image_width_deg", "image_length_deg"),
                *("image_skewness", "or(image_time_slope_ns_deg, 0)", "or(image_impact_m, 0)"),
            ],
            "inputs": {"image_cos": "cos(image_psi_rad)", "image_sin": "sin(image_psi_rad)"},
            "targets": {
                "along": "(true_x_deg - image_x_deg)*image_cos + (true_y_deg - image_y_deg)*image_sin"
            },
            "results": {
                "x_deg": "Sum$(image_size_pe*(image_x_deg + image_along*image_cos))/size_pe",
                "y_deg": "Sum$(image_size_pe*(image_y_deg + image_along*image_sin))/size_pe",
            },
        },
        {"name": "class", "variables": ["MRSW", "MRSL"], "selection": "TMath::Finite(MRSW)"},
    ],
}


@pytest.fixture(scope="module")
def files(data):
    return data / "eventdisplay-written"


@pytest.fixture(scope="module")
def chain(files, built_once):
    gammas, protons = files / "vts/gamma-diffuse-b.mscw.root", files / "vts/proton-a.mscw.root"
    return built_once("mscw-chain", lambda to: tmvapy.train(CHAIN, gammas, protons, to, **FAST))


def test_the_direction_is_the_true_one(files, chain, tmp_path):
    path, output = files / "vts/gamma-point.mscw.root", tmp_path / "events.root"
    assert cli("apply", chain, path, "-o", output, "--engine", "fast", "-j", "1").exit_code == 0
    with uproot.open(path) as mscw, uproot.open(output) as ours:
        truth = mscw["data"].arrays(["eventNumber", "MCze", "MCaz"], library="np")
        images = mscw["data"].arrays(["ImgSel", "size", "width"], library="np")
        events = ours["events"].arrays(["eventNumber", "alt_deg", "az_deg"], library="np")
    assert np.array_equal(events["eventNumber"], truth["eventNumber"])
    up = events["alt_deg"] - (90 - truth["MCze"])
    across = ((events["az_deg"] - truth["MCaz"] + 180) % 360 - 180) * np.sin(
        np.radians(truth["MCze"])
    )
    is_selected = images["ImgSel"][:, None] >> np.arange(4, dtype=np.uint64) & 1 == 1
    passes_cuts = is_selected & (images["size"] >= 80) & (images["width"] > 0)
    assert np.array_equal(np.isfinite(up), passes_cuts.any(axis=1))
    assert np.nanmedian(np.hypot(up, across)) < 0.2  # the source is 0.5° from the centre


def test_what_a_chain_cannot_take_is_refused(files, chain, tmp_path):
    with pytest.raises(LineageError, match="is unlike the events that the chain was trained on"):
        tmvapy.apply(chain, files / "cta/gamma.mscw.root", **FAST)
    tmvapy.convert(files / "vts/small-no-disp.mscw.root", tmp_path / "flat.root")
    with pytest.raises(InputError, match="holds neither images nor their parameters"):
        tmvapy.apply(chain, tmp_path / "flat.root", **FAST)
    (tmp_path / "paris.toml").write_text("[paris]")
    with pytest.raises(ConfigError, match="Paris parameters, which have no images"):
        tmvapy.apply(chain, tmp_path / "flat.root", mapping=tmp_path / "paris.toml", **FAST)
