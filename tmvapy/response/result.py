"""What ``irf`` returns, and the files that it makes of it."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pandas as pd
from astropy.io import fits

from tmvapy.core.arrays import Array
from tmvapy.mva.notebook import html_frame


@dataclass(frozen=True)
class InstrumentResponse:
    """The result of ``irf``. Printing it gives the sensitivity."""

    #: Effective area, angular and energy resolution, and bias. In both tables, ``reason`` says why
    #: a bin is NaN.
    by_true_energy: pd.DataFrame
    #: Per bin of reconstructed energy, with fluxes as E² dN/dE in erg / (cm² s).
    sensitivity: pd.DataFrame
    #: The edges in reconstructed over true energy, and the density ``[true energy, ratio]``.
    dispersion: tuple[Array, Array]
    #: The FITS tables, by the name of their file.
    hdus: dict[str, list[Any]]

    def __str__(self) -> str:
        from tabulate import tabulate

        table = self.sensitivity.drop(columns="background_hz_sr")
        headers = [name.replace("_", "\n") for name in table]
        rows = table.astype(object).where(table.notna(), None).to_numpy()
        lines = [tabulate(rows, headers, floatfmt=".3g", missingval="-")]
        unknown = self.by_true_energy[self.by_true_energy.reason != ""]
        for reason, rows in unknown.groupby("reason"):
            low, high = rows.low_tev.min(), rows.high_tev.max()
            lines.append(f"No effective area from {low:.3g} to {high:.3g} TeV: it {reason}.")
        return "\n".join(lines)

    def _repr_html_(self) -> str:
        sensitivity = html_frame("Sensitivity, as E² dN/dE in erg / (cm² s)", self.sensitivity)
        return sensitivity + html_frame("Response by true energy", self.by_true_energy)


def uncovered_bins(response: InstrumentResponse) -> list[dict[str, Any]]:
    """The bins that have no value, each with the reason."""
    tables = {"true": response.by_true_energy, "reconstructed": response.sensitivity}
    return [
        {"energy": kind, "low_tev": row.low_tev, "high_tev": row.high_tev, "reason": row.reason}
        for kind, table in tables.items()
        for row in table[table.reason != ""].itertuples()
    ]


def write_files(response: InstrumentResponse, folder: Path, file_type: str) -> None:
    """The FITS files, and a sheet of figures."""
    from tmvapy.figures import science
    from tmvapy.figures.style import sheet

    for name, tables in response.hdus.items():
        fits.HDUList([fits.PrimaryHDU(), *tables]).writeto(folder / f"{name}.fits")
    figure, panels = sheet(6)
    science.effective_area(response, panels[0])
    science.energy_dispersion(response, panels[1])
    science.point_spread(response, panels[2])
    science.background_rate(response, panels[3])
    science.sensitivity(response, False, panels[4]).set_title("with the given cut", size=10)
    science.sensitivity(response, True, panels[5]).set_title(
        "with the best cut in each bin", size=10
    )
    figure.savefig(folder / f"irf.{file_type}")
