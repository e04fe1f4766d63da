"""Tells an mscw tree from other tables, and VERITAS' flavour from CTA's, however few its branches."""

from typing import Literal

import numpy as np

from tmvapy.io.source import Source

type Flavour = Literal["vts", "cta"]


#: Names that no other program is likely to choose.
_UNMISTAKABLE = {
    *("ErecS", "EChi2S", "dES", "dESabs", "ErecQL", "NErecT", "NErecST", "NMSCW", "SizeSecondMax"),
    *("EmissionHeightChi2", "NTelPairs", "ImgSel", "ImgSel_list", "NImages_Ttype", "img2_ang"),
    *("Xoff_derot", "Yoff_derot", "Xoff_intersect", "Yoff_intersect", "NImages_intersect"),
    *("DispDiff", "DispNImages", "DispAbsSumWeigth", "DispTelList_T", "Disp_T", "DispXoff_T"),
    *("DispYoff_T", "DispWoff_T", "ArrayPointing_Elevation", "ArrayPointing_Azimuth", "MCe0"),
    *("MCxoff", "MCyoff", "MCxcore", "MCycore", "MCprimary", "meanPedvar_Image"),
}
#: Names that tell the tree only if it has no foreign one.
_TYPICAL = {"MSCW", "MSCL", "MWR", "MLR", "EmissionHeight", "NImages", "EChi2", "Xoff", "Xcore"}
_COMMON = {
    *("runNumber", "eventNumber", "MJD", "Time", "WobbleN", "WobbleE", "NTrig", "LTrig", "NTtype"),
    *("Ze", "Az", "Yoff", "Ycore", "Chi2", "theta2", "stdS", "stdP", "Erec", "dE", "MCze", "MCaz"),
    *("size", "loss", "dist", "width", "length", "asym", "cen_x", "cen_y", "cosphi", "sinphi"),
    *("tgrad_x", "ntubes", "nlowgain", "fui", "R", "R_core", "E", "ES", "ra", "dec"),
    *("TelElevation", "TelAzimuth"),
}
_ONLY_VERITAS = ("R_core", "Erec", "EChi2", "dE", "NErecT", "NImages_intersect", "fpointing_dx")
_ONLY_CTA = ("fui", "MCR", "TtypeID", "dESabs", "NErecST", "crossO", "MCCorsikaRunID")
#: VERITAS stores these as floats, and CTA as doubles.
_OF_EITHER_PRECISION = ("MSCW", "MSCL", "ErecS", "EChi2S", "dES")
_SAMPLED_ROWS = 5000


def is_whole_mscw(source: Source) -> bool:
    return all(map(source.has, ("MSCW", "NImages", "ImgSel_list", "ErecS")))


def is_mscw(source: Source) -> bool:
    """Whether it is such a tree, whole or slimmed. The files of ``convert`` are not."""
    names = {name for name in source.columns if not name.startswith("tmvapy_")}
    if names & {"is_cta", "image_psi_rad"}:
        return False
    if not names - _UNMISTAKABLE - _TYPICAL - _COMMON:
        return bool(names & (_UNMISTAKABLE | _TYPICAL))
    # Users give their own tables Eventdisplay's names for the truth, which irf knows.
    telling = {name for name in names & _UNMISTAKABLE if not name.startswith("MC")}
    if is_whole_mscw(source) or len(telling) >= 2:
        return True
    return bool(telling) and len(names & (_UNMISTAKABLE | _TYPICAL)) >= 3


def flavour_of(events: Source) -> Flavour | None:
    """That of opened mscw files, or of the flat files made of them. None if they do not tell."""
    if not events.has("is_cta"):
        return None
    is_cta = np.asarray(next(events.chunks(["is_cta"], 1)).columns["is_cta"])
    if not is_cta.size:
        return None
    return "cta" if is_cta[0] else "vts"


def tell_is_cta(source: Source) -> bool | None:
    """The flavour, by the branches or else by their precision. None if neither tells it."""
    if any(map(source.has, _ONLY_VERITAS)):
        return False
    if any(map(source.has, _ONLY_CTA)):
        return True
    names = [name for name in _OF_EITHER_PRECISION if source.has(name)]
    columns = next(source.chunks(names, _SAMPLED_ROWS)).columns.values() if names else ()
    values = np.concatenate([np.empty(0), *(np.asarray(column, float) for column in columns)])
    values = values[np.isfinite(values) & (values * 1024 % 1 != 0)]  # round ones fit either type
    if len(values) and (values == values.astype(np.float32)).all():
        return False
    # Text gives a float other digits, and a DataFrame may have come from text.
    is_root = source.index is None and (source.path is None or source.path.suffix == ".root")
    if (len(values) and is_root) or is_whole_mscw(source):
        return True
    return None
