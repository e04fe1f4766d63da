import json

import numpy as np
import pytest
import uproot
from scipy import stats
from toys import cli

import tmvapy
from tmvapy.showers import frames
from tmvapy.simulation import cascade
from tmvapy.simulation.cherenkov import air


def simulated(path, events=1500, **options):
    thrown = tmvapy.simulate(path, events=events, **options)
    with uproot.open(path) as file:
        return file["images"].arrays(), thrown


def test_the_seed_decides_and_not_the_jobs_or_the_count(tmp_path):
    one, thrown = simulated(tmp_path / "a.root", 3000, jobs=1)
    assert thrown["thrown"] == one.eventNumber[-1] > 10_000
    assert simulated(tmp_path / "b.root", 3000, jobs=3)[0].to_list() == one.to_list()
    assert simulated(tmp_path / "c.root", 50)[0].to_list() == one[:50].to_list()
    assert (
        simulated(tmp_path / "d.root", 50, seed=2)[0].true_energy_tev[0] != one.true_energy_tev[0]
    )
    assert (
        json.loads(cli("info", tmp_path / "a.root", "--json").stdout)["simulations"][0]["thrown"]
        == thrown["thrown"]
    )
    assert min(one.n_images) == 2


def test_where_every_shower_triggers_the_thrown_distributions_come_back(tmp_path):
    options = {
        "energy_tev": (2, 10),
        "radius_m": 80,
        "view_cone_deg": 0.5,
        "offset_deg": 0,
        "zenith_deg": 0,
    }
    events, thrown = simulated(tmp_path / "a.root", **options)
    assert thrown["thrown"] < 1510
    off_axis = 90 - events.true_alt_deg.to_numpy()
    uniform = {
        "energy": (1 / 2 - 1 / events.true_energy_tev.to_numpy()) / (1 / 2 - 1 / 10),
        "core": np.square(np.hypot(events.true_core_x_m, events.true_core_y_m).to_numpy() / 80),
        "direction": np.square(off_axis / 0.5),
    }
    for name, values in uniform.items():
        assert stats.kstest(values, "uniform").pvalue > 0.001, name


def test_a_point_source_lies_at_its_offset(tmp_path):
    events, _ = simulated(tmp_path / "a.root", 50, zenith_deg=(10, 50), azimuth_deg=123)
    source = frames.direction(events.true_alt_deg.to_numpy(), events.true_az_deg.to_numpy())
    x, y = frames.to_camera(source, frames.camera_axes(events.pointing_alt_deg.to_numpy(), 123))
    np.testing.assert_allclose([x, y - 0.5], 0, atol=1e-4)


def test_the_threshold_rises_with_zenith(tmp_path):
    medians = [
        np.median(
            simulated(tmp_path / "a.root", 500, zenith_deg=z, energy_tev=(0.05, 100))[
                0
            ].true_energy_tev
        )
        for z in (0, 40, 60)
    ]
    assert medians[2] > 2 * medians[1] > 2.5 * medians[0]


def test_showers_keep_their_energy_and_grow_with_its_logarithm():
    rng, (segments, muons, hadrons) = np.random.default_rng(1), cascade.workspace()

    def photon(energy):
        count = cascade.electromagnetic(
            rng, air(), 0.5, 0.0, (energy, 0.0, 0.0, 0.0, 0.0, 0.0), 16, 1.0, segments, 0
        )
        return segments[:count, cascade.DEPOSIT].sum() / energy, cascade.depth_of_maximum(
            segments[:count]
        )

    def proton(energy):
        count, muon_count = cascade.hadronic(rng, air(), 0.5, 0.0, energy, segments, muons, hadrons)
        return segments[:count, cascade.DEPOSIT].sum() / energy, muon_count

    (share, low), (_, high) = (
        np.mean([photon(energy) for _ in range(500)], axis=0) for energy in (1e2, 1e4)
    )
    assert share == pytest.approx(1, abs=0.03)
    assert (high - low) / 2 == pytest.approx(np.log(10) * 36.7, rel=0.1)  # the elongation rate
    shares, muon_counts = np.transpose([proton(1e3) for _ in range(500)])
    assert 0.4 < shares.mean() < 0.8
    assert shares.std() > 0.08
    assert 5 < muon_counts.mean() < 50


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--index 2", "write -2"),
        ("--zenith 80", "0 to 65"),
        ("--energy 5:1", "rising pair"),
        ("--energy 1-5", "not numbers"),
        ("--energy 0.001:0.002 --radius 3000", "none of 300,000 showers triggered"),
    ],
)
def test_bad_options(tmp_path, options, message):
    result = cli("simulate", *options.split(), "-o", tmp_path / "a.root")
    assert result.exit_code == 2
    assert message in result.stderr
    assert not list(tmp_path.iterdir())
