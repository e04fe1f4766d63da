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
from pyirf.cuts import calculate_percentile_cut
from pyirf.sensitivity import calculate_sensitivity

from tmvapy.errors import InputError
from tmvapy.events.columns import Array
from tmvapy.performance.binned import energy_edges, resolution
from tmvapy.performance.metrics import ONE_SIGMA
from tmvapy.performance.significance import best_cut
from tmvapy.science.rates import CRAB, INDEX, PROTONS, Field
from tmvapy.science.thrown import cone_sr

_RATIOS = np.geomspace(0.1, 10, 101)
_RADII_DEG = np.append(0, np.geomspace(0.005, 2, 80))
#: The limits of a cut on theta that follows the gammas. It is the upper one where they are too few.
_THETA_DEG = (0.02, 0.5)
_LEAST_BACKGROUND = 10


def versions() -> dict[str, str]:
    return {"pyirf": version("pyirf")}


def compute(
    field: Field, zenith: tuple[float, float], seconds: float, alpha: float, theta_deg: float | None
) -> tuple[pd.DataFrame, pd.DataFrame, tuple[Array, Array], dict[str, list[Any]]]:
    """The fields of a Response."""
    frames = []
    for part, norm in ((field.signal, CRAB), (field.background, PROTONS)):
        events = part.events[part.events.zenith_deg.between(*zenith, inclusive="left")]
        weight = seconds * part.rates(events.true_tev.to_numpy(), norm, INDEX, zenith)
        frames.append(events.assign(weight=weight, passes=events.get("Is_Gamma", 1) == 1))
    gammas, protons = frames
    if not gammas.passes.any():
        raise InputError("no gamma passes the cuts")
    reco = energy_edges(gammas.energy_tev[gammas.passes].to_numpy())
    limits = [
        limit for run in field.signal.runs if run.share_within(zenith) for limit in run.energy_tev
    ]
    true = np.geomspace(
        min(limits), max(limits), max(round(10 * np.log10(max(limits) / min(limits))), 1) + 1
    )
    ring = np.array(field.ring_deg) * u.deg

    # pyirf divides by the contents of empty bins.
    with warnings.catch_warnings(action="ignore", category=RuntimeWarning):
        theta = _theta_cuts(gammas[gammas.passes], reco, theta_deg)
        gammas, protons = (
            f.assign(bin=np.searchsorted(reco, f.energy_tev, "right") - 1) for f in frames
        )
        gammas["inside"] = gammas.theta_deg <= np.append(theta, [0, 0])[gammas.bin]
        passed = gammas[gammas.passes]
        thrown = field.signal.thrown_per_m2(true, zenith)
        hdus: dict[str, list[Any]] = {}
        for name, events in (("full_enclosure", passed), ("point_like", passed[passed.inside])):
            is_point = name == "point_like"
            area = irf.effective_area(np.histogram(events.true_tev, true)[0], thrown, 1 * u.m**2)
            area = np.nan_to_num(area)
            axes = {"true_energy_bins": true * u.TeV, "fov_offset_bins": ring}
            dispersion = irf.energy_dispersion(_table(events), migration_bins=_RATIOS, **axes)
            hdus[name] = [
                io.create_aeff2d_hdu(area[:, None], point_like=is_point, **axes),
                io.create_energy_dispersion_hdu(
                    dispersion, migration_bins=_RATIOS, point_like=is_point, **axes
                ),
            ]
        spread = irf.psf_table(_table(passed), source_offset_bins=_RADII_DEG * u.deg, **axes)
        rate = irf.background_2d(_table(protons[protons.passes]), reco * u.TeV, ring, seconds * u.s)
        hdus["full_enclosure"] += [
            io.create_psf_table_hdu(spread, source_offset_bins=_RADII_DEG * u.deg, **axes),
            io.create_background_2d_hdu(rate, reco * u.TeV, ring),
        ]
        hdus["point_like"].append(io.create_rad_max_hdu(theta[:, None] * u.deg, reco * u.TeV, ring))
        table = _sensitivity(
            gammas[gammas.inside], protons, reco, field.background_share(theta), alpha
        )

    table.insert(2, "theta_deg", theta)
    table["background_hz_sr"] = table.background / seconds / cone_sr(theta)
    units = {"_tev": u.TeV, "_deg": u.deg, "flux": u.erg / u.cm**2 / u.s, "_hz_sr": 1 / u.s / u.sr}
    by_column = {name: unit for name in table for end, unit in units.items() if name.endswith(end)}
    hdus["sensitivity"] = [
        fits.BinTableHDU(QTable.from_pandas(table, units=by_column), name="SENSITIVITY")
    ]
    energies = passed.true_tev.to_numpy(), passed.energy_tev.to_numpy()
    by_true = resolution(*energies, passed.theta_deg.to_numpy(), true)
    by_true["effective_area_m2"] = area.to_value("m2")
    return by_true, table, (_RATIOS, dispersion[:, :, 0]), hdus


def _theta_cuts(gammas: pd.DataFrame, edges: Array, fixed_deg: float | None) -> Array:
    if fixed_deg is not None:
        return np.full(len(edges) - 1, fixed_deg)
    least, most = _THETA_DEG * u.deg
    table = _table(gammas)
    cuts = calculate_percentile_cut(
        table["theta"], table["reco_energy"], edges * u.TeV, most, 100 * ONE_SIGMA, least, most
    )
    return cuts["cut"].to_value("deg")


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
    """With the given cut, and with the best of the flags Is_Gamma_20 to Is_Gamma_95 in each bin."""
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
    table["optimised_background_events"] = np.transpose(best)[2]
    table["optimised_flux"] = _least_flux(edges, best, alpha)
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
