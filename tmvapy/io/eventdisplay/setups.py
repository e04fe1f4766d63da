"""How Eventdisplay made its events, as far as its files tell."""

from collections.abc import Iterable, Sequence

from tmvapy.core.errors import LineageError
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


def require_flat_format(
    name: str, setups: Iterable[Setup], flat_format: int, columns: Sequence[str]
) -> None:
    """Raises LineageError if a flat file of mscw events has ``columns`` with another meaning."""
    formats = {setup.flat_format for setup in setups if setup.program == "Eventdisplay"}
    if not columns or formats <= {flat_format}:
        return
    meanings = {
        1: "with images ranked by TelType, and with disp values even where no disp ran",
        2: "with images ranked by size, and without disp values where no disp ran",
    }
    if flat_format == 1:
        cause = f"{meanings[2]}, and the model was trained {meanings[1]}"
        advice = "Give it the mscw files themselves, or train it again."
    else:
        cause = f"as an earlier tmvapy wrote it, {meanings[1]}"
        advice = "Convert the mscw files again."
    raise LineageError(f"{name}: holds {columns[0]} {cause}. {advice}")
