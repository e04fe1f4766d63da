"""Tables of ready-made Paris-MVA parameters, brought to the names and units of the preset."""

from collections.abc import Iterator
from typing import Any, Literal

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.core.errors import InputError
from tmvapy.core.settings import Settings
from tmvapy.io.columns import Column, Ragged
from tmvapy.io.formulas.formula import Formula
from tmvapy.io.images.mapping import ANGLES, Angle, Needed
from tmvapy.io.inputs import open_sources
from tmvapy.io.source import Source, blaming

#: Below these a value can only be a mark of failure. Of the others, all from 0 on are possible.
_LEAST = {"MRSW": -90, "MRSL": -90}
#: A median outside these can only come from a wrong unit.
_PLAUSIBLE = {"reduced_width": (0.1, 100), "ln_Nphot": (8, 28)}


class Parameters(Settings):
    """A formula for each. The default is a column of the same name."""

    MRSW: Needed = "MRSW"
    MRSL: Needed = "MRSL"
    reduced_width: Needed = "reduced_width"
    reduced_width_error: Needed = "reduced_width_error"
    model_Xmax: Needed = "model_Xmax"
    Omega_deg: Needed = "Omega_deg"
    Delta_Q: Needed = "Delta_Q"
    R_E: Needed = "R_E"
    ln_Nphot: Needed = "ln_Nphot"
    n_images: Needed = "n_images"


class ParameterUnits(Settings):
    """There are no defaults, since a wrong unit gives numbers that look right."""

    reduced_width: Literal["1e-3", "1"]
    Omega: Angle
    Nphot: Literal["ln", "log10", "photons"]


class ParisMapping(Settings):
    paris: Parameters
    units: ParameterUnits


def ready_made(
    inputs: Any, mapping: ParisMapping
) -> tuple[list[Source], list[Iterator[dict[str, Column]]]]:
    """The opened inputs, and the events of each, with the run and event numbers that all of them have."""
    formulas = {name: Formula(text) for name, text in mapping.paris.model_dump().items()}
    needed = list(
        dict.fromkeys(column for formula in formulas.values() for column in formula.columns)
    )
    sources, units = open_sources(inputs, columns=needed), mapping.units
    ids = [name for name in sources[0].id_columns if all(source.has(name) for source in sources)]

    def chunks(source: Source) -> Iterator[dict[str, Column]]:
        with blaming(source.name):
            for chunk in source.chunks([*needed, *ids]):
                values = {name: formula.checked(chunk) for name, formula in formulas.items()}
                for name in ("reduced_width", "reduced_width_error"):
                    values[name] = values[name] * float(units.reduced_width) * 1e3
                values["Omega_deg"] = values["Omega_deg"] * ANGLES[units.Omega]
                photons = values["ln_Nphot"]
                if units.Nphot == "photons":
                    values["ln_Nphot"] = np.log(np.where(photons > 0, photons, np.nan))
                elif units.Nphot == "log10":
                    values["ln_Nphot"] = photons * np.log(10)
                values = {name: _possible(name, column) for name, column in values.items()}
                copied = {
                    n: c
                    for n in ids
                    if not isinstance(c := chunk.columns[n], Ragged) and c.dtype.kind in "iuf"
                }
                yield {
                    **copied,
                    **{name: column.astype(np.float32) for name, column in values.items()},
                }

    return sources, [chunks(source) for source in sources]


def _possible(name: str, values: Array) -> Array:
    """The values, with NaN for marks of failure. Raises InputError if the unit cannot be right."""
    values = np.where(values >= _LEAST.get(name, 0), values, np.nan)
    if name in _PLAUSIBLE and len(good := values[values > 0]):
        (low, high), median = _PLAUSIBLE[name], np.median(good)
        if not low < median < high:
            raise InputError(
                f"{name} comes out near {median:.3g}, and not within {low} to {high}. Check [units]."
            )
    return values
