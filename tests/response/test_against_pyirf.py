"""What ``irf`` returns, against pyirf's estimates from the same events, and against its own files."""

import numpy as np
import pytest
import tomli_w
from astropy import units as u
from astropy.table import QTable
from test_field_response import THROWN, detected
from toys import QUIET

import tmvapy

pytest.importorskip("pyirf")
pytestmark = [QUIET, pytest.mark.slow]

from pyirf import benchmarks, irf, spectral  # noqa: E402
from pyirf.binning import create_histogram_table  # noqa: E402
from pyirf.sensitivity import calculate_sensitivity  # noqa: E402
from pyirf.simulations import SimulatedEventsInfo  # noqa: E402

SHOWERS, HOURS, THETA_DEG, OFFSET_DEG = 1_000_000, 50, 0.08, 0.8
RING = [0.5, 1.1] * u.deg
INFO = SimulatedEventsInfo(
    SHOWERS, *(THROWN["energy_tev"] * u.TeV), 400 * u.m, -1.5, 0 * u.deg, 3 * u.deg
)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("oracle")


@pytest.fixture(scope="module")
def response(folder):
    described = {role: THROWN | {"thrown": SHOWERS} for role in ("signal", "background")}
    (folder / "thrown.toml").write_text(tomli_w.dumps(described))
    inputs = {"signal": detected(SHOWERS, 1), "background": detected(SHOWERS, 2)}
    source = {"theta_deg": THETA_DEG, "offset_deg": OFFSET_DEG, "ring_deg": 0.3}
    return tmvapy.irf(
        None, folder / "irf", thrown=folder / "thrown.toml", jobs=1, **inputs, **source
    )


def in_ring(seed, offset):
    events = detected(SHOWERS, seed)
    table = QTable(
        {
            "true_energy": events.MCe0.to_numpy() * u.TeV,
            "reco_energy": events.energy_tev.to_numpy() * u.TeV,
            "theta": np.hypot(events.Xoff - events.MCxoff, events.Yoff).to_numpy() * u.deg,
            "true_source_fov_offset": events.MCxoff.to_numpy() * u.deg,
            "reco_source_fov_offset": np.hypot(events.Xoff, events.Yoff).to_numpy() * u.deg,
        }
    )
    return table[(table[offset] >= RING[0]) & (table[offset] < RING[1])]


@pytest.fixture(scope="module")
def gammas():
    return in_ring(1, "true_source_fov_offset")


def edges_of(table):
    return np.append(table.low_tev, table.high_tev.iloc[-1]) * u.TeV


def assert_within_errors(ours, theirs, errors, events):
    """In bins of 100 events or more, each agrees within 4σ, and their mean within 3σ."""
    pulls = np.asarray((ours - theirs) / errors)[np.asarray(events >= 100) & np.isfinite(ours)]
    assert len(pulls) >= 8
    assert np.abs(pulls).max() < 4
    assert abs(pulls.mean()) < 3 / np.sqrt(len(pulls))


def test_the_effective_area_is_pyirfs(response, gammas):
    table, kept = response.by_true_energy, gammas[gammas["theta"] <= THETA_DEG * u.deg]
    area = irf.effective_area_per_energy_and_fov(kept, INFO, edges_of(table), RING)
    area, events = area[:, 0].to_value("m2"), np.histogram(kept["true_energy"], edges_of(table))[0]
    assert_within_errors(table.effective_area_m2, area, area / np.sqrt(events), events)


def test_the_energy_dispersion_is_pyirfs(response, gammas):
    table, kept = response.by_true_energy, gammas[gammas["theta"] <= THETA_DEG * u.deg]
    theirs = benchmarks.energy_bias_resolution(gammas, edges_of(table))
    error = np.asarray(theirs["resolution"]) / np.sqrt(table.events)
    assert_within_errors(table.energy_bias, np.asarray(theirs["bias"]), 1.25 * error, table.events)
    assert_within_errors(
        table.energy_resolution, np.asarray(theirs["resolution"]), error, table.events
    )

    ratios, density = response.dispersion
    expected = irf.energy_dispersion(kept, edges_of(table), RING, ratios)[:, :, 0]
    gaps = np.abs(np.cumsum((density - expected) * np.diff(ratios), axis=1)).max(axis=1)
    events = np.histogram(kept["true_energy"], edges_of(table))[0]
    # Kolmogorov's limit at 0.1%, for pyirf's events and the 400 behind each bin of ours.
    assert (gaps < 1.95 * np.sqrt(1 / events + 1 / 400))[events >= 100].all()


def test_the_point_spread_is_pyirfs(response, gammas):
    table = response.by_true_energy
    theirs = benchmarks.angular_resolution(gammas, edges_of(table))["angular_resolution_68"]
    radius = theirs.to_value("deg")
    error = 0.64 * radius * np.sqrt(1 / table.events + 1 / 400)  # of this quantile of a Gaussian
    assert_within_errors(table.angular_resolution_deg, radius, error, table.events)


def test_the_counts_and_the_sensitivity_are_pyirfs(response, gammas):
    table, protons = response.sensitivity, in_ring(2, "reco_source_fov_offset")
    kept = gammas[gammas["theta"] <= THETA_DEG * u.deg]
    thrown = spectral.PowerLaw.from_simulation(INFO, HOURS * u.h)
    ring_sr = 2 * np.pi * (np.cos(RING[0]) - np.cos(RING[1])) * u.sr
    region_sr = 2 * np.pi * (1 - np.cos(THETA_DEG * u.deg)) * u.sr
    energy = kept["true_energy"]
    kept["weight"] = (spectral.CRAB_HEGRA(energy) / thrown(energy) / ring_sr).to_value("")
    protons["weight"] = (region_sr / ring_sr).value * spectral.calculate_event_weights(
        protons["true_energy"], spectral.IRFDOC_PROTON_SPECTRUM, thrown
    )
    signal, off = (create_histogram_table(part, edges_of(table)) for part in (kept, protons))
    for ours, theirs in ((table.crab_excess, signal), (table.background, off)):
        counts, events = theirs["n_weighted"].value, theirs["n"].value
        assert_within_errors(ours, counts, counts / np.sqrt(events), events)

    off["n_weighted"] /= 0.2
    centres = signal["reco_energy_center"] = np.sqrt(table.low_tev * table.high_tev).values * u.TeV
    off["reco_energy_center"] = centres
    crabs = calculate_sensitivity(signal, off, 0.2)["relative_sensitivity"].value
    flux = (crabs * spectral.CRAB_HEGRA(centres) * centres**2).to_value("erg / (cm2 s)")
    error = flux * np.sqrt(1 / signal["n"].value + 1 / off["n"].value)
    assert_within_errors(table.flux, flux, error, signal["n"].value)


def test_gammapy_reads_from_the_files_what_is_returned(response, folder):
    load = pytest.importorskip("gammapy.irf").load_irf_dict_from_file
    point, whole = (load(folder / f"irf/{name}.fits") for name in ("point_like", "full_enclosure"))
    table = response.by_true_energy.dropna()
    energy = np.sqrt(table.low_tev * table.high_tev).to_numpy() * u.TeV
    place = {"energy_true": energy, "offset": OFFSET_DEG * u.deg}
    area = point["aeff"].evaluate(**place).to_value("m2")
    np.testing.assert_allclose(table.effective_area_m2, area, rtol=1e-4)
    radius = whole["psf"].containment_radius(0.6827, **place).to_value("deg")
    np.testing.assert_allclose(table.angular_resolution_deg, radius, rtol=0.03)

    table = response.sensitivity.dropna()
    edges = whole["bkg"].axes["energy"].edges
    per_tev = whole["bkg"].evaluate(offset=OFFSET_DEG * u.deg).ravel()
    rates = (per_tev * np.diff(edges)).to_value("1 / (s sr)")
    first = np.abs(edges.value - table.low_tev.to_numpy()[:, None]).argmin(axis=1)
    np.testing.assert_allclose(table.background_hz_sr, rates[first] + rates[first + 1], rtol=0.005)
