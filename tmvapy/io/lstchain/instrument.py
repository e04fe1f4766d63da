"""The telescope that a file of lstchain describes."""

from dataclasses import dataclass, replace
from typing import Any

from ctapipe.instrument import SubarrayDescription

from tmvapy.core.errors import InputError
from tmvapy.io.ctapipe.batches import in_unit, telescopes_of
from tmvapy.showers.instrument import Layout

NAME = "LST-1"
#: Its longitude (east) and latitude, and the altitude that its simulations have.
_PLACE_DEG, _ALTITUDE_M = (-17.891497, 28.761526), 2199.0


@dataclass(frozen=True)
class Instrument:
    layout: Layout
    #: The mirror's focal length, and the longer one that turns places in the camera into angles.
    nominal_focal_length_m: float
    effective_focal_length_m: float


def read_instrument(file: Any, telescope: int, configs: dict[int, Any] | None) -> Instrument:
    """``configs`` are the headers of a simulation's runs, and None for an observed run."""
    try:
        subarray = SubarrayDescription.from_hdf(file, focal_length_choice="EFFECTIVE")
    except (OSError, LookupError, RuntimeError) as error:
        raise InputError(
            "has no description of its telescope, with an effective focal length, that ctapipe "
            f"can read in /configuration/instrument: {str(error).rstrip('.')}. If it is of "
            "lstchain before 0.10, lstchain_dl1ab renews that description."
        ) from error
    if telescope not in subarray.tel:
        raise InputError(f"has events of telescope {telescope}, which it does not describe")
    layout = Layout(telescopes_of(subarray.select_subarray([telescope])), _ALTITUDE_M)
    if configs is None:
        layout = replace(layout, place_deg=_PLACE_DEG)
    elif configs:
        altitude_m = in_unit(next(iter(configs.values())).prod_site_alt, "m")
        layout = replace(layout, altitude_m=altitude_m if altitude_m > 0 else _ALTITUDE_M)
    optics = subarray.tel[telescope].optics
    lengths = optics.equivalent_focal_length, optics.effective_focal_length
    return Instrument(layout, *(in_unit(length, "m") for length in lengths))
