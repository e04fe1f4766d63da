"""How Eventdisplay made its events, as far as its files tell."""

from collections.abc import Iterable

from tmvapy.core.lineage import Setup
from tmvapy.io.eventdisplay.flavours import Flavour

#: The meaning of the columns that ``convert`` makes of mscw files.
FLAT_FORMAT = 2


def mscw_setup(telescopes: Iterable[Iterable[float]] | None, is_cta: bool | None = None) -> Setup:
    """The setup of Eventdisplay's events, from each telescope's TelType, TelX, TelY and TelZ."""
    # What format 1 recorded of merged files lists each telescope several times.
    rows = list(dict.fromkeys((str(int(kind)), *place) for kind, *place in telescopes or ()))
    flavour = None if is_cta is None else "cta" if is_cta else "vts"
    known = {"program": "Eventdisplay", "flavour": flavour, "telescopes": rows or None}
    return Setup.model_validate(known)


def flavour_of_setup(setup: Setup) -> Flavour | None:
    """Where a setup does not record it, the types tell it: VERITAS numbers them by telescope."""
    if setup.flavour or setup.program != "Eventdisplay" or len(setup.telescopes or ()) < 2:
        return setup.flavour
    types = [kind for kind, *_ in setup.telescopes or ()]
    if len(set(types)) < len(types):
        return "cta"
    return "vts" if set(types) == {str(number + 1) for number in range(len(types))} else None
