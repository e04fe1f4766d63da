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
PER_DISP = ("Disp_T", "DispXoff_T", "DispYoff_T", "DispWoff_T")
#: The value that a real one exceeds.
ABOVE = {
    **dict.fromkeys(
        ("Xoff", "Yoff", "Xoff_derot", "Yoff_derot", "Xoff_intersect", "Yoff_intersect"), _CODES_END
    ),
    **dict.fromkeys(("MSCW", "MSCL", "EmissionHeightChi2"), _CODES_END),
    **dict.fromkeys(("MSCWT", "MSCLT", "MSCWTSigma", "MSCLTSigma"), _CODES_END),
    **dict.fromkeys(("MCprimary", "EmissionHeightT", *PER_DISP), _CODES_END),
    **dict.fromkeys(("Ze", *_AZIMUTHS), -9998),
    **dict.fromkeys(("Erec", "ErecS", "EmissionHeight", "SizeSecondMax", "E", "ES"), 0),
    **dict.fromkeys(("MWR", "MLR", "dES", "meanPedvar_Image"), 0),
    **dict.fromkeys(("Chi2", "DispDiff", "R", "R_core", "stdS", "stdP", "dESabs"), _NOT_NEGATIVE),
    **dict.fromkeys(("EChi2", "EChi2S", "dE"), _NO_SCATTER),
}
#: The value that a real one stays below. Distances from a failed direction are about 100 or more.
BELOW = {"theta2": 9000, "theta2_All": 99, "cross": 90, "crossO": 90, "img2_ang": 180}
#: Branches that can look sound in a failed event, each with the branch that tells.
WITNESSES = {
    **dict.fromkeys(("Chi2", "DispDiff", "stdS", "stdP", "img2_ang", "theta2"), "Xoff"),
    **dict.fromkeys(("MWR", "MLR"), "MSCW"),
    **dict.fromkeys(PER_DISP, "DispNImages"),
}


def without_marks(branch: str, stored: Mapping[str, Any], may_be_rescaled: bool) -> Any:
    """A branch with NaN for each mark. ``stored`` holds its witness, if the tree has that.

    Where a user may have kept a logarithm under the branch's name, small negative values stay.
    """
    column = stored[branch]
    values = column.values if isinstance(column, Ragged) else column
    if branch in _CORES:  # a core can really lie at -100 m
        failed = np.isin(values, _FAILED_CORES)
    elif branch in ABOVE or branch in BELOW:
        failed = (values <= ABOVE.get(branch, -np.inf)) | (values >= BELOW.get(branch, np.inf))
    else:
        return column
    if may_be_rescaled:
        failed &= (values >= 0) | (values <= _CODES_END)
    if (witness := WITNESSES.get(branch, "")) in stored:
        told = stored[witness] == 0 if witness == "DispNImages" else stored[witness] <= _CODES_END
        failed |= np.repeat(told, column.counts) if isinstance(column, Ragged) else told
    values = np.where(failed, np.nan, values)
    if branch in _AZIMUTHS:
        values = wrap_azimuth(values)
    return Ragged(column.counts, values) if isinstance(column, Ragged) else values
