"""The numbers that Eventdisplay writes where it has no value."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from tmvapy.io.columns import Ragged
from tmvapy.showers.azimuth import wrap_azimuth

#: Every mark that is a negative code lies below this.
_CODES_END = -98
_NOT_NEGATIVE = -1e-30
#: Eventdisplay writes 1e-10 for a scatter that it could not compute.
_NO_SCATTER = 1.5e-10
_CORES = ("Xcore", "Ycore")
_FAILED_CORES = (-99, -9999, -99999, -999999)
_AZIMUTHS = ("Az", "MCaz", "ArrayPointing_Azimuth")
#: The value that a real one exceeds, as models of format 1 were trained with it.
_ABOVE_IN_FORMAT_1 = {
    **dict.fromkeys(
        ("Xoff", "Yoff", "Xoff_derot", "Yoff_derot", "Xoff_intersect", "Yoff_intersect"), _CODES_END
    ),
    **dict.fromkeys(("MSCW", "MSCL", "MWR", "MLR", "EmissionHeightChi2"), _CODES_END),
    **dict.fromkeys(("DispXoff_T", "DispYoff_T", "DispWoff_T"), _CODES_END),
    **dict.fromkeys(("Ze", *_AZIMUTHS), -9998),
    **dict.fromkeys(("Erec", "ErecS", "EmissionHeight", "SizeSecondMax", "E", "ES"), 0),
    **dict.fromkeys(("Chi2", "DispDiff", "EChi2S", "dES", "R", "R_core"), _NOT_NEGATIVE),
    **dict.fromkeys(("EChi2", "dE"), _NO_SCATTER),
}
_ABOVE = _ABOVE_IN_FORMAT_1 | {
    **dict.fromkeys(("MSCWT", "MSCLT", "MSCWTSigma", "MSCLTSigma"), _CODES_END),
    **dict.fromkeys(("MCprimary", "Disp_T", "EmissionHeightT"), _CODES_END),
    **dict.fromkeys(("stdS", "stdP", "dESabs"), _NOT_NEGATIVE),
    **dict.fromkeys(("MWR", "MLR", "dES", "meanPedvar_Image"), 0),
    "EChi2S": _NO_SCATTER,
}
#: The value that a real one stays below. Distances from a failed direction are about 100 or more.
_BELOW = {"theta2": 9000, "theta2_All": 99, "cross": 90, "crossO": 90, "img2_ang": 180}
PER_DISP = ("Disp_T", "DispXoff_T", "DispYoff_T", "DispWoff_T")
#: Branches that can look sound in a failed event, each with the branch that tells.
WITNESSES = {
    **dict.fromkeys(("Chi2", "DispDiff", "stdS", "stdP", "img2_ang", "theta2"), "Xoff"),
    **dict.fromkeys(("MWR", "MLR"), "MSCW"),
    **dict.fromkeys(PER_DISP, "DispNImages"),
}
#: Those that models of format 1 read with other marks.
OTHER_IN_FORMAT_1 = {
    *(name for name, least in _ABOVE.items() if _ABOVE_IN_FORMAT_1.get(name) != least),
    *_BELOW,
    *WITNESSES,
}


def without_marks(branch: str, stored: Mapping[str, Any], may_be_rescaled: bool) -> Any:
    """A branch with NaN for each mark. ``stored`` holds its witness, if the tree has that.

    Where a user may have kept a logarithm under the branch's name, small negative values stay.
    """
    column = stored[branch]
    values = _values(column)
    if branch in _CORES:  # a core can really lie at -100 m
        failed = np.isin(values, _FAILED_CORES)
    elif branch in _ABOVE or branch in _BELOW:
        failed = (values <= _ABOVE.get(branch, -np.inf)) | (values >= _BELOW.get(branch, np.inf))
    else:
        return column
    if may_be_rescaled:
        failed &= (values >= 0) | (values <= _CODES_END)
    if (witness := WITNESSES.get(branch, "")) in stored:
        told = stored[witness] == 0 if witness == "DispNImages" else stored[witness] <= _CODES_END
        failed |= np.repeat(told, column.counts) if isinstance(column, Ragged) else told
    return _blanked(branch, column, failed)


def without_marks_of_format_1(branch: str, column: Any, is_cta: bool) -> Any:
    """A branch with NaN for only those marks that were known to models of format 1."""
    if branch in _CORES:
        return _blanked(branch, column, np.isin(_values(column), _FAILED_CORES))
    if branch not in _ABOVE_IN_FORMAT_1:
        return column
    least = _NO_SCATTER if branch == "EChi2S" and is_cta else _ABOVE_IN_FORMAT_1[branch]
    return _blanked(branch, column, _values(column) <= least)


def _values(column: Any) -> Any:
    return column.values if isinstance(column, Ragged) else column


def _blanked(branch: str, column: Any, failed: Any) -> Any:
    values = np.where(failed, np.nan, _values(column))
    if branch in _AZIMUTHS:
        values = wrap_azimuth(values)
    return Ragged(column.counts, values) if isinstance(column, Ragged) else values
