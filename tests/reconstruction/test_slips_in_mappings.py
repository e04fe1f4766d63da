"""A first mapping of FACT's tables, with the slips that a user makes."""

from pathlib import Path

import pytest
from toys import QUIET

import tmvapy
from tmvapy.core.errors import InputError

pytestmark = QUIET
MAPPINGS = Path(__file__).parents[2] / "docs/mappings"
FACT = (MAPPINGS / "fact.toml").read_text()
QUICK = {"engine": "fast", "jobs": 1, "overrides": {"fast.max_trees": 5}}


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"GeV"', '"TeV"', "p.e. per TeV. Check units.true_energy"),
        ('"GeV"', '"MeV"', "p.e. per TeV. Check units.true_energy"),
        ('focal_length = "mm"', 'focal_length = "m"', "long. Check units.camera and units.focal"),
        ('psi = "rad"', 'psi = "deg"', "Check units.psi"),
        ("-TMath::Pi()/2 - delta", "-90 - 57.3*delta", "Check units.psi"),
        ('"width"\nlength = "length"', '"length"\nlength = "width"', "wider than long"),
        ('true_direction = "rad"', 'true_direction = "deg"', "Check units.true_direction"),
        ("90 - pointing_position_zd", "pointing_position_zd", "no zenith angle"),
    ],
)
def test_what_no_telescope_gives_is_refused(data, tmp_path, old, new, message):
    assert FACT.count(old) == 1
    (tmp_path / "map.toml").write_text(FACT.replace(old, new))
    with pytest.raises(InputError, match=message):
        tmvapy.convert(
            data / "fact-mono/gamma_diffuse.hdf5",
            tmp_path / "events.root",
            mapping=tmp_path / "map.toml",
            jobs=1,
        )
    assert not (tmp_path / "events.root").exists()


def classes(data):
    return data / "fact-mono/gamma_diffuse.hdf5", data / "fact-mono/proton.hdf5"


def test_a_direction_is_not_learnt_without_the_true_one(data, tmp_path):
    truth = ("true_alt", "true_az", "true_direction")
    lines = [line for line in FACT.splitlines() if not line.startswith(truth)]
    (tmp_path / "map.toml").write_text("\n".join(lines))
    with pytest.raises(InputError, match="has no true direction"):
        tmvapy.train("full", *classes(data), tmp_path / "m", mapping=tmp_path / "map.toml", **QUICK)


@pytest.fixture(scope="module")
def chain(data, tmp_path_factory):
    folder = tmp_path_factory.mktemp("fact") / "chain"
    analysis, mapping = MAPPINGS / "fact-chain.toml", MAPPINGS / "fact.toml"
    tmvapy.train(analysis, *classes(data), folder, mapping=mapping, **QUICK)
    return folder


def test_cuts_are_stored_for_a_telescope_without_a_position(chain):
    (threshold,) = tmvapy.optimize(chain, jobs=1).threshold
    assert tmvapy.Model(chain).threshold(0, "q") == threshold


def test_a_wide_point_spread_leaves_room_for_off_regions(data, chain, tmp_path):
    pytest.importorskip("pyirf")
    run = data / "fact-observed/star.root"
    options = {"mapping": MAPPINGS / "mars.toml", "run_list": MAPPINGS / "fact-runs.csv"}
    options |= {"source": (83.6331, 22.0145), "jobs": 1}
    with pytest.raises(InputError, match="--page-only"):
        tmvapy.dl3(chain, run, tmp_path / "crab", **options)
    found = tmvapy.dl3(chain, run, tmp_path / "crab", page_only=True, **options).source
    assert found.theta_deg == pytest.approx(0.49 * 0.6, rel=0.01)
    assert found.runs[0].off_regions >= 2
    assert found.counts.n_off > 0


def test_bins_without_background_are_printed_as_a_dash_and_quietly(chain, tmp_path, caplog):
    pytest.importorskip("pyirf")
    thrown = "thrown = 1e5\nenergy_tev = [0.01, 1000]\nspectral_index = -2\nradius_m = 900\n"
    thrown += "view_cone_deg = 8\nzenith_deg = [0, 32]\n"
    (path := tmp_path / "thrown.toml").write_text(f"[signal]\n{thrown}[background]\n{thrown}")
    response = tmvapy.irf(chain, thrown=path, livetime_h=1e5, theta_deg=0.2, jobs=1)
    empty = response.sensitivity.query("background_events == 0 and crab_excess > 0")
    assert len(empty)
    assert empty[["background", "flux"]].isna().all(axis=None)
    assert "nan" not in str(response)
    assert not [record for record in caplog.records if record.name.startswith("pyirf")]
