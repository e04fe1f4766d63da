"""The only user of pyirf: response functions and sensitivity, as tables of GADF."""

import warnings
from importlib.metadata import version
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from astropy import units as u
from astropy.io import fits
from astropy.table import QTable
from pyirf import io, irf
from pyirf.sensitivity import calculate_sensitivity

from tmvapy.core.arrays import Array
from tmvapy.core.errors import InputError
from tmvapy.core.statistics.binned import energy_edges, resolution
from tmvapy.core.statistics.scores import ONE_SIGMA
from tmvapy.core.statistics.significance import best_cut
from tmvapy.performance.response.coverage import uncovered_energies, uncovered_true_energies
from tmvapy.performance.response.rates import CRAB, INDEX, PROTONS, Field
from tmvapy.performance.response.thrown import cone_sr

_RATIOS = np.geomspace(0.1, 10, 101)
_RADII_DEG = np.append(0, np.geomspace(0.005, 2, 80))
#: The limits of a cut on theta that follows the gammas.
_THETA_DEG = (0.02, 0.5)
#: A bin with fewer gammas takes its cut on theta from its neighbours.
_LEAST_GAMMAS = 20
#: Five Off regions fit on the source's circle in the camera if theta is under half of its radius.
#: A source nearer to the centre than the second value is not observed with Off regions.
_THETA_PER_OFFSET, _LEAST_WOBBLE_DEG = 0.49, 0.3
_LEAST_BACKGROUND = 10


def versions() -> dict[str, str]:
    return {"pyirf": version("pyirf")}


def compute(
    field: Field, zenith: tuple[float, float], seconds: float, alpha: float, theta_deg: float | None
) -> tuple[pd.DataFrame, pd.DataFrame, tuple[Array, Array], dict[str, list[Any]]]:
    """The fields of a InstrumentResponse."""
    frames = []
    for part, norm in ((field.signal, CRAB), (field.background, PROTONS)):
        events = part.events[part.events.zenith_deg.between(*zenith, inclusive="left")]
        weight = seconds * part.rates(events.true_tev.to_numpy(), norm, INDEX, zenith)
        frames.append(events.assign(weight=weight, passes=events.get("Is_Gamma", 1) == 1))
    gammas, protons = frames
    if not gammas.passes.any():
        raise InputError("no gamma passes the cuts")
    reco = energy_edges(gammas.energy_tev[gammas.passes].to_numpy())
    gamma_runs, proton_runs = field.signal.runs_within(zenith), field.background.runs_within(zenith)
    limits = [limit for run in gamma_runs for limit in run.energy_tev]
    true = np.geomspace(
        min(limits), max(limits), max(round(10 * np.log10(max(limits) / min(limits))), 1) + 1
    )
    ring = np.array(field.ring_deg) * u.deg

    # pyirf divides by the contents of empty bins.
    with warnings.catch_warnings(action="ignore", category=RuntimeWarning):
        theta = _theta_cuts(gammas[gammas.passes], reco, theta_deg, field.offset_deg)
        gammas, protons = (
            f.assign(bin=np.searchsorted(reco, f.energy_tev, "right") - 1) for f in frames
        )
        gammas["inside"] = gammas.theta_deg <= np.append(theta, [0, 0])[gammas.bin]
        passed = gammas[gammas.passes]
        thrown = field.signal.thrown_per_m2(true, zenith)
        true_reasons = uncovered_true_energies(passed, gamma_runs, true)
        is_unknown = true_reasons != ""
        gamma_reasons = uncovered_energies("gammas", passed, gamma_runs, reco)
        proton_reasons = uncovered_energies("protons", protons, proton_runs, reco)
        hdus: dict[str, list[Any]] = {}
        for name, events in (("full_enclosure", passed), ("point_like", passed[passed.inside])):
            is_point = name == "point_like"
            area = irf.effective_area(np.histogram(events.true_tev, true)[0], thrown, 1 * u.m**2)
            axes = {"true_energy_bins": true * u.TeV, "fov_offset_bins": ring}
            dispersion = irf.energy_dispersion(_table(events), migration_bins=_RATIOS, **axes)
            area[is_unknown], dispersion[is_unknown] = np.nan, np.nan
            hdus[name] = [
                io.create_aeff2d_hdu(area[:, None], point_like=is_point, **axes),
                io.create_energy_dispersion_hdu(
                    dispersion, migration_bins=_RATIOS, point_like=is_point, **axes
                ),
            ]
            hdus[name][0].header.update(_safe_range(reco, gamma_reasons == ""))
        spread = irf.psf_table(_table(passed), source_offset_bins=_RADII_DEG * u.deg, **axes)
        rate = irf.background_2d(_table(protons[protons.passes]), reco * u.TeV, ring, seconds * u.s)
        spread[is_unknown], rate[proton_reasons != ""] = np.nan, np.nan
        hdus["full_enclosure"] += [
            io.create_psf_table_hdu(spread, source_offset_bins=_RADII_DEG * u.deg, **axes),
            io.create_background_2d_hdu(rate, reco * u.TeV, ring),
        ]
        hdus["point_like"].append(io.create_rad_max_hdu(theta[:, None] * u.deg, reco * u.TeV, ring))
        table = _sensitivity(
            gammas[gammas.inside], protons, reco, field.background_share(theta), alpha
        )

    table.insert(2, "theta_deg", theta)
    _blank(table, gamma_reasons, proton_reasons)
    table.insert(
        len(table.columns) - 1, "background_hz_sr", table.background / seconds / cone_sr(theta)
    )
    units = {"_tev": u.TeV, "_deg": u.deg, "flux": u.erg / u.cm**2 / u.s, "_hz_sr": 1 / u.s / u.sr}
    by_column = {name: unit for name in table for end, unit in units.items() if name.endswith(end)}
    hdus["sensitivity"] = [
        fits.BinTableHDU(QTable.from_pandas(table, units=by_column), name="SENSITIVITY")
    ]
    energies = passed.true_tev.to_numpy(), passed.energy_tev.to_numpy()
    by_true = resolution(*energies, passed.theta_deg.to_numpy(), true)
    by_true["effective_area_m2"] = area.to_value("m2")
    by_true.loc[is_unknown, ["angular_resolution_deg", "energy_resolution", "energy_bias"]] = np.nan
    by_true["reason"] = true_reasons
    return by_true, table, (_RATIOS, dispersion[:, :, 0]), hdus


def _safe_range(edges_tev: Array, is_covered: Array) -> dict[str, float]:
    """GADF's keywords for the longest stretch of reconstructed energy that the gammas cover."""
    steps = np.flatnonzero(np.diff(is_covered, prepend=False, append=False)).reshape(-1, 2)
    if not len(steps):
        return {}
    low, high = edges_tev[steps[np.diff(steps).argmax()]]
    return {"LO_THRES": low, "HI_THRES": high}


def _blank(table: pd.DataFrame, gamma_reasons: Array, proton_reasons: Array) -> None:
    """Sets what the simulations do not cover to NaN, and adds the reason for each missing flux."""
    reasons = np.where(table.flux.isna(), "no simulated proton passes", "").astype(object)
    reasons[table.crab_excess == 0] = "no simulated gamma passes"
    for column, own in (("crab_excess", gamma_reasons), ("background", proton_reasons)):
        table.loc[own != "", [column, "flux", "optimised_flux"]] = np.nan
    for number, both in enumerate(zip(gamma_reasons, proton_reasons, strict=True)):
        reasons[number] = "; ".join(filter(None, both)) or reasons[number]
    table["reason"] = reasons


def _theta_cuts(
    gammas: pd.DataFrame, edges: Array, fixed_deg: float | None, offset_deg: float
) -> Array:
    """The radius of the source's region in each bin of reconstructed energy."""
    if fixed_deg is not None:
        return np.full(len(edges) - 1, fixed_deg)
    groups = gammas.theta_deg.groupby(np.searchsorted(edges, gammas.energy_tev, "right") - 1)
    cuts = groups.quantile(ONE_SIGMA)[groups.size() >= _LEAST_GAMMAS]
    if cuts.empty:
        cuts = pd.Series([gammas.theta_deg.quantile(ONE_SIGMA)])
    least, most = _THETA_DEG
    if offset_deg >= _LEAST_WOBBLE_DEG:
        most = min(most, _THETA_PER_OFFSET * offset_deg)
    return np.interp(np.arange(len(edges) - 1), cuts.index, cuts).clip(least, most)


def _table(events: pd.DataFrame) -> Any:
    """Under pyirf's names. The gammas all count as lying at the source's offset."""
    names = {
        "true_energy": ("true_tev", u.TeV),
        "reco_energy": ("energy_tev", u.TeV),
        "theta": ("theta_deg", u.deg),
        "true_source_fov_offset": ("true_offset_deg", u.deg),
        "reco_source_fov_offset": ("offset_deg", u.deg),
        "weight": ("weight", 1),
    }
    return QTable(
        {name: events[ours].to_numpy(float) * unit for name, (ours, unit) in names.items()}
    )


def _sensitivity(
    gammas: pd.DataFrame, protons: pd.DataFrame, edges: Array, shares: Array, alpha: float
) -> pd.DataFrame:
    """With the given cut, and with the best of it and the flags Is_Gamma_20 to _95 in each bin."""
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
            found = best_cut("flux", kept, let_in, alpha, _LEAST_BACKGROUND)
            best[-1] = (
                [found.signal, found.background, found.background_events] if found else given[-1]
            )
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
    """NaN for a bin without simulated background, whose true rate is then unknown."""
    excess, background, _ = np.transpose(counted)
    centres = np.sqrt(edges[:-1] * edges[1:]) * u.TeV
    bins = {"reco_energy_low": edges[:-1] * u.TeV, "reco_energy_high": edges[1:] * u.TeV}
    signal, off = (
        QTable(
            bins
            | {"reco_energy_center": centres, "n": np.ones(len(counts), int), "n_weighted": counts}
        )
        for counts in (excess, background / alpha)
    )
    factor = np.asarray(calculate_sensitivity(signal, off, alpha)["relative_sensitivity"])
    crab = CRAB * centres.value**INDEX / (u.TeV * u.m**2 * u.s)
    flux = (factor * crab * centres**2).to_value("erg / (cm2 s)")
    return np.where((background > 0) & np.isfinite(flux), flux, np.nan)


def write(hdus: dict[str, list[Any]], folder: Path) -> None:
    for name, tables in hdus.items():
        fits.HDUList([fits.PrimaryHDU(), *tables]).writeto(folder / f"{name}.fits")
