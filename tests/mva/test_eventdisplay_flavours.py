"""What was made for one flavour of Eventdisplay is not used for the other unawares."""

import json

import pytest
import uproot

import tmvapy
from tmvapy.core.errors import InputError, LineageError, ModelError

pytestmark = pytest.mark.filterwarnings("ignore::tmvapy.TmvapyWarning")
FAST = {"engine": "fast", "jobs": 1}
FILES = {
    "vts": ("vts/gamma-point.mscw.root", "vts/proton-b.mscw.root"),
    "cta": ("cta/gamma.mscw.root", "cta/proton.mscw.root"),
}
NAMES = {"vts": "VERITAS", "cta": "CTA"}
#: Either flavour could run it.
ANALYSIS = {
    "variables": ["MSCW", "MSCL"],
    "selection": "ErecS > 0",
    "scoring": "eventdisplay",
    "axes": [{"expression": "log10(ErecS)", "bins": [[-2, 2]], "extend": True}],
    "max_events": 500,
    "fast": {"max_trees": 3},
}
PAIRS = [("vts", "cta"), ("cta", "vts")]


@pytest.fixture(scope="module")
def written(data):
    return data / "eventdisplay-written"


def slimmed(path):
    """Without the tree telconfig, which would tell the array."""
    tree = uproot.open(path)["data"]
    return tree.arrays([n for n, kind in tree.typenames().items() if "[" not in kind], library="pd")


@pytest.mark.parametrize("form", ["whole", "slimmed", "converted"])
@pytest.mark.parametrize(
    ("folder", "own", "other"),
    [
        ("../eventdisplay/GammaHadron_BDTs/V4", "vts", "cta"),
        ("export/set", "vts", "cta"),
        ("cta/set", "cta", "vts"),
    ],
)
def test_a_set_refuses_the_other_flavours_events(written, tmp_path, folder, own, other, form):
    events = written / {"vts": "vts/small-with-failures.mscw.root", "cta": FILES["cta"][1]}[other]
    if form == "converted":
        tmvapy.convert(events, tmp_path / "flat.root")
        events = tmp_path / "flat.root"
    events = slimmed(events) if form == "slimmed" else events
    with pytest.raises(LineageError, match=f"by {NAMES[other]}.* a set for {NAMES[own]}"):
        tmvapy.apply(written / folder, events, **FAST)
    if form == "whole" and own == "cta":
        assert tmvapy.apply(written / folder, events, any_layout=True, **FAST).zeta.count() > 1000


@pytest.mark.parametrize(("own", "other"), PAIRS)
def test_a_model_is_neither_applied_nor_exported_across_flavours(written, tmp_path, own, other):
    gammas, protons = (slimmed(written / name) for name in FILES[own])
    strangers = slimmed(written / FILES[other][1])
    model = tmvapy.train(ANALYSIS, gammas, protons, tmp_path / "model", **FAST)
    with pytest.raises(LineageError, match=f"by {NAMES[other]}.* against {NAMES[own]}"):
        model.apply(strangers, **FAST)
    with pytest.raises(LineageError, match=f"by {NAMES[other]}.* against {NAMES[own]}"):
        tmvapy.train(ANALYSIS, gammas, strangers, dry_run=True)
    with pytest.raises(ModelError, match=f"trained on events of {NAMES[own]}"):
        tmvapy.export(model, tmp_path / "set", to=other, epoch="V5_ATM21")
    assert not (tmp_path / "set").exists()


@pytest.mark.parametrize(("own", "other"), PAIRS)
def test_the_telescopes_tell_the_flavour_of_a_model_that_records_none(
    written, tmp_path, own, other
):
    tmvapy.train(ANALYSIS, *(written / name for name in FILES[own]), tmp_path / "model", **FAST)
    path = tmp_path / "model/manifest.json"
    manifest = json.loads(path.read_text())
    for setup in manifest["lineage"]["setups"]:
        del setup["flavour"]
    path.write_text(json.dumps(manifest))
    with pytest.raises(ModelError, match=f"trained on events of {NAMES[own]}"):
        tmvapy.export(path.parent, tmp_path / "set", to=other, epoch="V5_ATM21")


def test_an_export_for_cta_with_an_epoch_is_known_as_such(ROOT, written, tmp_path):
    files = [written / name for name in FILES["cta"]]
    model = tmvapy.train(ANALYSIS, *files, tmp_path / "model", **FAST)
    tmvapy.export(model, tmp_path / "set", to="cta", epoch="prod6")
    assert tmvapy.apply(tmp_path / "set", files[0], **FAST).zeta.count() > 1000
    with pytest.raises(LineageError, match="a set for CTA"):
        tmvapy.apply(tmp_path / "set", written / FILES["vts"][0], **FAST)


def test_the_preset_veritas_says_why_it_cannot_take_ctas_files(written):
    with pytest.raises(InputError, match="CTA's Eventdisplay, which has no Erec"):
        tmvapy.train("veritas", *(written / name for name in FILES["cta"]), dry_run=True)
