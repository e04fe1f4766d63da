"""The branches of Eventdisplay's mscw files that the simulation has no values for. They hold 0."""

from collections.abc import Mapping

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.io.columns import Column, Ragged

type _ByType = Mapping[str, tuple[str, ...]]

_VTS_SCALARS = {
    "f8": (
        *("TargetElev", "TargetAz", "TargetDec", "TargetRA", "ra", "dec", "MCxcos", "MCycos"),
        *("MCxcore_SC", "MCycore_SC", "Xcore_SC", "Ycore_SC"),
    ),
    "i4": ("RecID",),
    "u4": ("ArrayPointing_Status",),
}
_VTS_PER_TELESCOPE = {
    "f8": ("TelDec", "TelRA", "fpointing_dx", "fpointing_dy"),
    "f4": ("fracLow", "max1", "max2", "max3", "alpha", "los", "tchisq_x"),
    "i4": ("maxindex1", "maxindex2", "maxindex3", "Fitstat"),
    "u2": ("nsat", "nlowgain"),
}
_CTA_SCALARS = {
    "f8": ("stdP",),
    "f4": ("MCFirstInteractionHeight", "MCFirstInteractionDepth"),
    "i4": ("RecID", "MCCorsikaRunID", "MCCorsikaShowerID"),
}
_CTA_PER_IMAGE = {"f4": ("dwidth", "dlength", "dcen_x", "dcen_y", "dphi"), "i4": ("Fitstat",)}
_TELCONFIG = {
    "f4": ("CameraCentreOffset", "CameraRotation", "Sample_time_slice", "HiLoScale", "HiLoOffset"),
    "i4": ("HiLoThreshold",),
    "u4": ("NSamples",),
}


def unfilled_data(n_images: Array, telescopes: int, is_cta: bool) -> dict[str, Column]:
    """The unfilled branches of the tree ``data``. CTA's productions write the short tree."""
    events = len(n_images)
    if not is_cta:
        return {**_zeros(_VTS_SCALARS, events), **_zeros(_VTS_PER_TELESCOPE, events, telescopes)}
    per_image = _zeros(_CTA_PER_IMAGE, int(n_images.sum()))
    lists = {name: Ragged(n_images, values, "NImages") for name, values in per_image.items()}
    return {**_zeros(_CTA_SCALARS, events), **lists}


def unfilled_telconfig(telescopes: int) -> dict[str, Array]:
    return _zeros(_TELCONFIG, telescopes)


def _zeros(names_by_type: _ByType, *shape: int) -> dict[str, Array]:
    return {name: np.zeros(shape, kind) for kind, names in names_by_type.items() for name in names}
