"""The FITS files of ``irf``."""

from importlib.metadata import version
from pathlib import Path
from typing import Any

import pandas as pd
from astropy import units as u
from astropy.io import fits
from astropy.table import QTable


def versions() -> dict[str, str]:
    return {"pyirf": version("pyirf")}


def sensitivity_hdu(table: pd.DataFrame) -> Any:
    """The sensitivity as a FITS table with units."""
    units = {"_tev": u.TeV, "_deg": u.deg, "flux": u.erg / u.cm**2 / u.s, "_hz_sr": 1 / u.s / u.sr}
    by_column = {name: unit for name in table for end, unit in units.items() if name.endswith(end)}
    return fits.BinTableHDU(QTable.from_pandas(table, units=by_column), name="SENSITIVITY")


def write(hdus: dict[str, list[Any]], folder: Path) -> None:
    for name, tables in hdus.items():
        fits.HDUList([fits.PrimaryHDU(), *tables]).writeto(folder / f"{name}.fits")
