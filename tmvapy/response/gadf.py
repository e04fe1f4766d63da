"""The response to a point source and the sensitivity, in bins of energy, through pyirf."""

from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from astropy import units as u
from astropy.io import fits
from astropy.table import QTable
from pyirf import irf
from pyirf.sensitivity import calculate_sensitivity

from tmvapy.core.arrays import Array
from tmvapy.core.errors import InputError
from tmvapy.core.statistics.binned import resolution
from tmvapy.core.statistics.significance import best_cut
from tmvapy.performance.observation import Observation
from tmvapy.response.coverage import uncovered_energies, uncovered_true_energies
from tmvapy.response.field import RATIOS
from tmvapy.response.on_region import OnRegion, on_region
from tmvapy.response.rates import PointSourceEvents
from tmvapy.response.selection import passes_cuts
from tmvapy.response.spectra import CRAB, INDEX
from tmvapy.response.thrown import cone_sr

_MIN_BACKGROUND = 10


def versions() -> dict[str, str]:
    return {"pyirf": version("pyirf")}


@dataclass(frozen=True)
class BinnedEvents:
    """The events of one observation, with their bins and what the simulations cover of those."""

    #: With ``weight``, the expected count, ``passes``, and ``bin`` of reconstructed energy.
    #: The gammas also have ``inside``, for the On region.
    gammas: pd.DataFrame
    protons: pd.DataFrame
    true_edges_tev: Array
    reco_edges_tev: Array
    #: The radius of the On region per bin of reconstructed energy, and its share of the ring.
    theta_deg: Array
    background_share: Array
    ring_deg: tuple[float, float]
    #: Per bin of true energy.
    thrown_per_m2: Array
    #: Why each bin of true energy is not covered, or "".
    true_reasons: Array
    #: The same for each bin of reconstructed energy.
    gamma_reasons: Array
    proton_reasons: Array

    def passed(self, *, point_like: bool) -> pd.DataFrame:
        """The gammas that pass the cut, and if ``point_like`` also the one on theta."""
        gammas = self.gammas[self.gammas.passes]
        return gammas[gammas.inside] if point_like else gammas

    @property
    def region(self) -> OnRegion:
        return OnRegion(self.reco_edges_tev, self.theta_deg)

    @property
    def axes(self) -> dict[str, Any]:
        """The bins of true energy and of offset, as pyirf's keywords."""
        return {
            "true_energy_bins": self.true_edges_tev * u.TeV,
            "fov_offset_bins": np.array(self.ring_deg) * u.deg,
        }


def bin_events(source: PointSourceEvents, observation: Observation) -> BinnedEvents:
    """Weights the events to the Crab and to cosmic protons, and sets the bins and cuts on theta."""
    zenith, gammas, protons = observation.zenith_deg, source.signal.events, source.background.events
    crab = source.signal.rates(gammas.true_energy_tev.to_numpy(), CRAB, INDEX, zenith)
    gammas = _expected(gammas, crab, observation)
    protons = _expected(protons, source.background.cosmic_rates(protons, zenith), observation)
    if not gammas.passes.any():
        raise InputError("no gamma passes the cuts")
    gamma_runs = source.signal.runs_within(observation.zenith_deg)
    proton_runs = source.background.runs_within(observation.zenith_deg)
    limits = [limit for run in gamma_runs for limit in run.energy_tev]
    decades = np.log10(max(limits) / min(limits))
    true = np.geomspace(min(limits), max(limits), max(round(10 * decades), 1) + 1)
    region = on_region(gammas[gammas.passes], observation.theta_deg, source.offset_deg)
    reco, theta = region.edges_tev, region.theta_deg
    for events in (gammas, protons):
        events["bin"] = np.searchsorted(reco, events.energy_tev, "right") - 1
    gammas["inside"] = region.holds(gammas)
    passed = gammas[gammas.passes]
    return BinnedEvents(
        gammas=gammas,
        protons=protons,
        true_edges_tev=true,
        reco_edges_tev=reco,
        theta_deg=theta,
        background_share=source.background_share(theta),
        ring_deg=source.ring_deg,
        thrown_per_m2=source.signal.thrown_per_m2(true, observation.zenith_deg),
        true_reasons=uncovered_true_energies(passed, gamma_runs, true),
        gamma_reasons=uncovered_energies("gammas", passed, gamma_runs, reco),
        proton_reasons=uncovered_energies("protons", protons, proton_runs, reco),
    )


def _expected(events: pd.DataFrame, rates: Array, observation: Observation) -> pd.DataFrame:
    """The events at the observation's zenith angles, each weighted to the count it stands for."""
    events = events.assign(weight=observation.livetime_s * rates, passes=passes_cuts(events))
    return events[events.zenith_deg.between(*observation.zenith_deg, inclusive="left")].copy()


def effective_area(binned: BinnedEvents, *, point_like: bool) -> Any:
    """The area that the gammas which pass stand for.

    Returns
    -------
    astropy.units.Quantity
        Per bin of true energy, in m². NaN where the simulations do not cover it.
    """
    energies = binned.passed(point_like=point_like).true_energy_tev
    counts, _ = np.histogram(energies, binned.true_edges_tev)
    area = irf.effective_area(counts, binned.thrown_per_m2, 1 * u.m**2)
    area[binned.true_reasons != ""] = np.nan
    return area


def energy_dispersion(binned: BinnedEvents, *, point_like: bool) -> Array:
    """The distribution of reconstructed over true energy, in the bins ``RATIOS``.

    Returns
    -------
    numpy.ndarray
        The density ``[true energy, ratio, offset]``. NaN where the simulations do not cover it.
    """
    events = _table(binned.passed(point_like=point_like))
    density: Array = irf.energy_dispersion(events, migration_bins=RATIOS, **binned.axes)
    density[binned.true_reasons != ""] = np.nan
    return density


def by_true_energy(binned: BinnedEvents) -> pd.DataFrame:
    """The resolutions without a cut on theta, and the effective area with it.

    Returns
    -------
    pandas.DataFrame
        A row per bin of true energy. ``reason`` says why one is NaN.
    """
    gammas = binned.passed(point_like=False)
    energies = gammas.true_energy_tev.to_numpy(), gammas.energy_tev.to_numpy()
    table = resolution(*energies, gammas.theta_deg.to_numpy(), binned.true_edges_tev)
    table["effective_area_m2"] = effective_area(binned, point_like=True).to_value("m2")
    resolutions = ["angular_resolution_deg", "energy_resolution", "energy_bias"]
    table.loc[binned.true_reasons != "", resolutions] = np.nan
    table["reason"] = binned.true_reasons
    return table


def sensitivity(binned: BinnedEvents, observation: Observation) -> pd.DataFrame:
    """The expected counts, and the least flux that is detected.

    Returns
    -------
    pandas.DataFrame
        A row per bin of reconstructed energy, with fluxes as E² dN/dE in erg / (cm² s).
    """
    table = _counts_and_fluxes(
        binned.gammas[binned.gammas.inside],
        binned.protons,
        binned.reco_edges_tev,
        binned.background_share,
        observation.alpha,
    )
    table.insert(2, "theta_deg", binned.theta_deg)
    _blank(table, binned.gamma_reasons, binned.proton_reasons)
    rate = table.background / observation.livetime_s / cone_sr(binned.theta_deg)
    table.insert(len(table.columns) - 1, "background_hz_sr", rate)
    return table


def sensitivity_hdu(table: pd.DataFrame) -> Any:
    """The result of ``sensitivity`` as a FITS table with units."""
    units = {"_tev": u.TeV, "_deg": u.deg, "flux": u.erg / u.cm**2 / u.s, "_hz_sr": 1 / u.s / u.sr}
    by_column = {name: unit for name in table for end, unit in units.items() if name.endswith(end)}
    return fits.BinTableHDU(QTable.from_pandas(table, units=by_column), name="SENSITIVITY")


def _blank(table: pd.DataFrame, gamma_reasons: Array, proton_reasons: Array) -> None:
    """Sets what the simulations do not cover to NaN, and adds the reason for each missing flux."""
    reasons = np.where(table.flux.isna(), "no simulated proton passes", "").astype(object)
    reasons[table.crab_excess == 0] = "no simulated gamma passes"
    for column, of_class in (("crab_excess", gamma_reasons), ("background", proton_reasons)):
        table.loc[of_class != "", [column, "flux", "optimised_flux"]] = np.nan
    for number, both in enumerate(zip(gamma_reasons, proton_reasons, strict=True)):
        reasons[number] = "; ".join(filter(None, both)) or reasons[number]
    table["reason"] = reasons


def _table(events: pd.DataFrame) -> Any:
    """The events as a table with pyirf's names and units."""
    names = {
        "true_energy": ("true_energy_tev", u.TeV),
        "reco_energy": ("energy_tev", u.TeV),
        "theta": ("theta_deg", u.deg),
        "true_source_fov_offset": ("true_offset_deg", u.deg),
        "reco_source_fov_offset": ("offset_deg", u.deg),
        "weight": ("weight", 1),
    }
    return QTable(
        {name: events[ours].to_numpy(float) * unit for name, (ours, unit) in names.items()}
    )


def _counts_and_fluxes(
    gammas: pd.DataFrame, protons: pd.DataFrame, edges: Array, shares: Array, alpha: float
) -> pd.DataFrame:
    """Counts and fluxes per bin: with the given cut, and with the best of it and the flags."""
    given, best = [], []
    for number, share in enumerate(shares):
        signal, background = gammas[gammas.bin == number], protons[protons.bin == number]
        weights = background.weight[background.passes]
        events = weights.sum() ** 2 / (np.square(weights).sum() or 1)
        given.append([signal.weight[signal.passes].sum(), share * weights.sum(), events])
        best.append(given[-1])
        if "level" in signal:
            kept, let_in = (
                (rows.level.to_numpy(), factor * rows.weight.to_numpy())
                for rows, factor in ((signal[signal.level > 0], 1), (background, share))
            )
            cut = best_cut("flux", kept, let_in, alpha, _MIN_BACKGROUND)
            best[-1] = [cut.signal, cut.background, cut.background_events] if cut else given[-1]
    table = pd.DataFrame({"low_tev": edges[:-1], "high_tev": edges[1:]})
    table["crab_excess"], table["background"], table["background_events"] = np.transpose(given)
    table["flux"] = _least_flux(edges, given, alpha)
    flux = _least_flux(edges, best, alpha)
    is_better = (flux < table.flux) | table.flux.isna()
    table["optimised_background_events"] = table.background_events.mask(
        is_better, np.transpose(best)[2]
    )
    table["optimised_flux"] = table.flux.mask(is_better, flux)
    return table


def _least_flux(edges: Array, counted: list[list[float]], alpha: float) -> Array:
    """The least detectable flux per bin. NaN without simulated background, whose rate is unknown."""
    excess, background, _ = np.transpose(counted)
    centres = np.sqrt(edges[:-1] * edges[1:]) * u.TeV
    bins = {"reco_energy_low": edges[:-1] * u.TeV, "reco_energy_high": edges[1:] * u.TeV}
    signal, off = (
        QTable(
            bins
            | {"reco_energy_center": centres, "n": np.ones(len(counts), int), "n_weighted": counts}
        )
        # pyirf logs a failure for a bin without background, whose result is dropped below.
        for counts in (excess, np.where(background > 0, background, 1) / alpha)
    )
    factor = np.asarray(calculate_sensitivity(signal, off, alpha)["relative_sensitivity"])
    crab = CRAB * centres.value**INDEX / (u.TeV * u.m**2 * u.s)
    flux = (factor * crab * centres**2).to_value("erg / (cm2 s)")
    return np.where((background > 0) & np.isfinite(flux), flux, np.nan)


def write(hdus: dict[str, list[Any]], folder: Path) -> None:
    for name, tables in hdus.items():
        fits.HDUList([fits.PrimaryHDU(), *tables]).writeto(folder / f"{name}.fits")
