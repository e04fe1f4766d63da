"""Response functions as the FITS tables of GADF 0.3, through pyirf. None holds a NaN."""

from collections.abc import Mapping
from importlib.metadata import version
from typing import Any

import numpy as np
import pandas as pd
from astropy import units as u
from astropy.io import fits
from astropy.table import QTable
from pyirf import io

from tmvapy.core.arrays import Array
from tmvapy.response.background import BackgroundRate
from tmvapy.response.field import RADII_DEG, RATIOS, GammaResponse
from tmvapy.response.selection import OnRegion
from tmvapy.response.thrown import cone_sr

GADF = {
    "HDUCLASS": "GADF",
    "HDUDOC": "https://github.com/open-gamma-ray-astro/gamma-astro-data-formats",
    "HDUVERS": "0.3",
}
#: A bin whose edge is a limit of the safe range must count as within it, however it is rounded.
_ROUNDING = 1e-6


def versions() -> dict[str, str]:
    return {"pyirf": version("pyirf")}


def response_tables(
    gammas: GammaResponse,
    background: BackgroundRate | None,
    region: OnRegion | None,
    cards: Mapping[str, Any],
    live_share: float = 1,
) -> dict[str, Any]:
    """The tables by their HDU_CLASS, each with the header ``cards``.

    With the ``region`` that the gammas were kept in they are point-like, and else full-enclosure.
    GADF's background is per second of observation, dead time included, so its rate is multiplied
    by the run's ``live_share``.
    """
    offsets = gammas.offset_edges_deg * u.deg
    axes = {"true_energy_bins": gammas.true_edges_tev * u.TeV, "fov_offset_bins": offsets}
    is_point_like = region is not None
    density = (gammas.migration / np.diff(RATIOS)).transpose(0, 2, 1)
    tables = {
        "aeff_2d": io.create_aeff2d_hdu(gammas.area_m2 * u.m**2, point_like=is_point_like, **axes),
        "edisp_2d": io.create_energy_dispersion_hdu(
            density, migration_bins=RATIOS, point_like=is_point_like, **axes
        ),
    }
    tables["aeff_2d"].header.update(_thresholds(gammas.safe_tev))
    if region is not None and np.ptp(region.theta_deg) == 0:
        # As a table, one radius would serve either gammapy's circular regions or its points.
        for table in tables.values():
            table.header["RAD_MAX"] = float(region.theta_deg[0]), "[deg]"
    elif region is not None:
        radii: Array = np.repeat(region.theta_deg[:, None], len(offsets) - 1, axis=1)
        tables["rad_max_2d"] = io.create_rad_max_hdu(
            radii * u.deg, region.edges_tev * u.TeV, offsets
        )
    else:
        per_sr = gammas.spread / np.diff(cone_sr(RADII_DEG)) / u.sr
        tables["psf_table"] = io.create_psf_table_hdu(
            per_sr, source_offset_bins=RADII_DEG * u.deg, **axes
        )
    if background is not None:
        tables["bkg_2d"] = io.create_background_2d_hdu(
            background.rate * live_share / (u.s * u.TeV * u.sr),
            background.reco_edges_tev * u.TeV,
            background.offset_edges_deg * u.deg,
        )
        tables["bkg_2d"].header.update(_thresholds(background.covered_tev))
    for table in tables.values():
        table.header.update({**GADF, **cards})
    return tables


def _thresholds(range_tev: tuple[float, float] | None) -> dict[str, float]:
    if range_tev is None:
        return {}
    return {"LO_THRES": range_tev[0] * (1 - _ROUNDING), "HI_THRES": range_tev[1] * (1 + _ROUNDING)}


def sensitivity_hdu(table: pd.DataFrame) -> Any:
    """The sensitivity as a FITS table with units. GADF has no such table."""
    units = {"_tev": u.TeV, "_deg": u.deg, "flux": u.erg / u.cm**2 / u.s, "_hz_sr": 1 / u.s / u.sr}
    by_column = {name: unit for name in table for end, unit in units.items() if name.endswith(end)}
    return fits.BinTableHDU(QTable.from_pandas(table, units=by_column), name="SENSITIVITY")


def header_text(text: object) -> str:
    """Any text in the printable ASCII that a FITS header allows, with escapes for the rest."""
    return str(text).encode("unicode_escape").decode("ascii")
