"""What users may pass for a list, and for a number with a unit."""

import sys
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, overload

import numpy as np

from tmvapy.core.errors import ConfigError

if TYPE_CHECKING:
    from astropy import units

#: A number in the unit that ends its keyword's name, or a Quantity in any unit of that dimension.
type Measure = float | units.Quantity

_UNITS = {"deg": "deg", "tev": "TeV", "m": "m", "h": "h", "ns": "ns", "pe": ""}


@overload
def as_list(items: str | Iterable[str] | None) -> list[str]: ...
@overload
def as_list(items: object) -> list[Any]: ...
def as_list(items: object) -> list[Any]:
    """The items as a list. A lone string, path, number or model is a list of one, and None of none.

    Examples
    --------
    >>> from tmvapy.core.arguments import as_list
    >>> as_list("MRSW"), as_list(("MRSW", "MRSL")), as_list(None)
    (['MRSW'], ['MRSW', 'MRSL'], [])
    """
    if items is None:
        return []
    if isinstance(items, Iterable) and not isinstance(items, str | bytes | Mapping):
        return list(items)
    return [items]


def in_unit(keyword: str, value: Any) -> Any:
    """``value`` with each astropy Quantity in it as plain numbers, in the unit that ends ``keyword``.

    Lists, tuples and dictionaries are converted item by item. Anything else is returned as it is.
    Photoelectrons, ``_pe``, may be dimensionless, or in counts, electrons or photons.

    Examples
    --------
    >>> import astropy.units as u
    >>> from tmvapy.core.arguments import in_unit
    >>> in_unit("livetime_h", 30 * u.min), in_unit("energy_tev", [500 * u.GeV, 10])
    (0.5, [0.5, 10])
    """
    if "astropy.units" not in sys.modules:
        return value
    from astropy import units

    if isinstance(value, Mapping):
        return {key: in_unit(keyword, item) for key, item in value.items()}
    if isinstance(value, list):
        return [in_unit(keyword, item) for item in value]
    if isinstance(value, tuple):
        return tuple(in_unit(keyword, item) for item in value)
    if getattr(value, "unit", None) is not None:
        value = getattr(value, "quantity", value)  # a column of a Table
    if not isinstance(value, units.Quantity):
        return value
    unit = _UNITS[keyword.rpartition("_")[2]]
    counted = [(count, None) for count in (units.count, units.electron, units.photon)]
    try:
        numbers = value.to_value(unit, [] if unit else counted)
    except units.UnitsError:
        raise ConfigError(
            f"{keyword} is {value}, which cannot be converted to {unit or 'photoelectrons'}"
        ) from None
    return float(numbers) if value.isscalar else tuple(numbers.tolist())


def convert_fields(instance: object, *names: str) -> None:
    """Applies ``in_unit`` to these fields of a frozen dataclass. An array stays an array."""
    for name in names:
        value = getattr(instance, name)
        numbers = in_unit(name, value)
        if isinstance(value, np.ndarray) and value.ndim:
            numbers = np.asarray(numbers)
        object.__setattr__(instance, name, numbers)
