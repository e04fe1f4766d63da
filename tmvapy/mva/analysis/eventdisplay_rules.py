"""The rules of Eventdisplay's VTMVAEvaluator: what it feeds a forest, and which forest it takes.

Its own BDT sets follow them, and so does a model of ours with scoring = "eventdisplay".
"""

import math
import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.io.formulas.syntax import without_spaces
from tmvapy.mva.analysis.bands import ENERGIES, NO_BAND, Coordinates, Grid
from tmvapy.mva.analysis.schema import Analysis


def _as_float(branch: str) -> str:
    """A formula that rounds to float32, by Veltkamp's splitting with 2^29 + 1."""
    return f"{branch}*536870913.-({branch}*536870913.-{branch})"


def _logarithm(branch: str, otherwise: str) -> str:
    return f"{branch}>0 ? log10({_as_float(branch)}) : {otherwise}"


def _or_mark(branch: str) -> str:
    return f"TMath::IsNaN({branch}) ? -99 : {branch}"


# These hold for stored values, and for converted files, where a mark of failure has become NaN.
_LOG_ECHI2 = _logarithm("EChi2S", "0")
_BOTH = {
    **{name: _or_mark(name) for name in ("MSCW", "MSCL", "EmissionHeight", "EChi2S", "dES")},
    **{name: name for name in ("NImages", "DispAbsSumWeigth")},
    "dE": _or_mark("dES"),
    "sqrt(Xcore*Xcore+Ycore*Ycore)": (
        "TMath::IsNaN(Xcore+Ycore) ? 99999 : sqrt(Xcore*Xcore+Ycore*Ycore)"
    ),
    "log10(EChi2S)": _LOG_ECHI2,
    "log10(EmissionHeightChi2)": _logarithm("EmissionHeightChi2", "-10"),
    "log10(SizeSecondMax)": _logarithm("SizeSecondMax", "0"),
    "log10(DispDiff)": "DispDiff>0 ? log10(DispDiff) : (is_cta ? 100 : 0)",
}
_ONLY_CTA = {
    "EChi2": _or_mark("EChi2S"),
    "log10(EChi2)": _LOG_ECHI2,
    "(Xoff*Xoff+Yoff*Yoff)": "TMath::IsNaN(Xoff+Yoff) ? 99999 : Xoff*Xoff+Yoff*Yoff",
    **{f"NImages_Ttype[{i}]": f"Alt$(NImages_Ttype[{i}],0)" for i in range(3)},
    "(EChi2S<=0)": "EChi2S>0 ? 0 : 1",
    "(DispDiff<=0)": "DispDiff>0 ? 0 : 1",
    "log10((EChi2S<0)+(EChi2S>0)*EChi2S)": _logarithm("EChi2S", "1"),
    "log10((DispDiff<=0)+(DispDiff>0.)*DispDiff)": "DispDiff>0 ? log10(DispDiff) : 1",
}
#: The only expressions that each flavour can bind, with a formula for the value that it feeds.
BINDABLE = {"vts": _BOTH | {"DispDiff": _or_mark("DispDiff")}, "cta": _BOTH | _ONLY_CTA}
FED = BINDABLE["vts"] | BINDABLE["cta"]
#: What is fed in place of a failed value, apart from 0 and 1.
STAND_INS = (-9999, -99, -10, 100, 99999)
#: In those formulas, a branch that can hold a mark of failure.
_MARKED = re.compile(
    r"\b(MSC[WL]|Emission\w+|EChi2S|dES|[XY]core|[XY]off|SizeSecondMax|DispDiff)\b"
)
#: The formulas that give the zenith angle by which each flavour chooses a bin.
_ZENITHS = {"vts": ("bin_zenith_deg",), "cta": ("bin_zenith_deg", "Ze")}
_ENERGY = re.compile(rf"log10\(({'|'.join(ENERGIES)})\)")
#: Our bands are [low, high) and Eventdisplay's (low, high], so we give it edges this much lower.
_ZENITH_SHIFT_DEG = 1e-9


class Candidate(NamedTuple):
    """One bin that an event can go to."""

    number: int
    log_energy: float
    zenith_low_deg: float
    zenith_high_deg: float


@dataclass(frozen=True)
class NearestBin(Grid):
    """Among the bins that hold the zenith angle, the first with the nearest centre in log energy."""

    candidates: tuple[Candidate, ...] = ()

    def __len__(self) -> int:
        return max([super().__len__(), *(candidate.number + 1 for candidate in self.candidates)])

    def locate(self, coordinates: Coordinates, size: int) -> Array:
        energy = coordinates[self.expressions[0]]
        zenith = coordinates[self.expressions[1]] if len(self.axes) > 1 else 0
        band, nearest = np.full(size, NO_BAND, np.int16), np.full(size, np.inf)
        for number, centre, low, high in self.candidates:
            distance = np.abs(energy - centre)
            better = (zenith > low) & (zenith <= high) & (distance < nearest)
            band[better], nearest[better] = number, distance[better]
        return band


def bin_centre(log_low: float, log_high: float) -> float:
    """The midpoint, rounded as in Eventdisplay's mean over E^-2. That decides between ties."""
    low, high = 10.0**log_low, 10.0**log_high
    return math.log10(-1 / (high - low) * (1 / high - 1 / low)) / -2


def trained_bins(grid: Grid, trained: Iterable[int]) -> tuple[Candidate, ...]:
    """The trained bands of a model that Eventdisplay could run, as it would see them."""
    candidates = []
    for band in sorted(trained):
        low, high = -math.inf, math.inf
        if len(grid.axes) > 1:
            place = band % grid.shape[1]
            low, high = (edge - _ZENITH_SHIFT_DEG for edge in grid.edges[1][place : place + 2])
        candidates.append(Candidate(band, bin_centre(*grid.ranges(band)[0]), low, high))
    return tuple(candidates)


def energy_branch(analysis: Analysis) -> str | None:
    """The energy whose logarithm is the first axis, if there is one."""
    match = (
        _ENERGY.fullmatch(without_spaces(analysis.axes[0].expression)) if analysis.axes else None
    )
    return match[1] if match else None


def obstacles(analysis: Analysis, flavour: str) -> list[str]:
    """Why this flavour of Eventdisplay would not give the flags of such a model."""
    faults = [
        f"Eventdisplay ({flavour}) cannot bind the variable {variable}"
        for variable in analysis.variables
        if without_spaces(variable) not in BINDABLE[flavour]
    ]
    if analysis.is_regression:
        faults.append("Eventdisplay binds no regression of ours")
    if analysis.cut_axes or any(axis.interpolate for axis in analysis.axes):
        faults.append("Eventdisplay does not interpolate scores, and has one cut per bin")
    energy = energy_branch(analysis)
    if energy is None or len(analysis.axes) > 2:
        return [*faults, "Eventdisplay's axes are log10(ErecS) or log10(Erec), and then zenith"]
    bins = analysis.axes[0].bins
    if not bins or not analysis.axes[0].extend or np.abs(bins).max() > 100:
        faults.append(
            "Eventdisplay gives every energy to the bin with the nearest centre. "
            "Train with bins and extend = true on that axis."
        )
    if without_spaces(analysis.selection) not in ("", f"{energy}>0"):
        faults.append(
            f"Eventdisplay would also score the events that fail '{analysis.selection}'. Train with "
            f"selection = '{energy} > 0', and other cuts in signal_selection and background_selection."
        )
    for axis in analysis.axes[1:]:
        if without_spaces(axis.expression) not in _ZENITHS[flavour]:
            faults.append(
                f"Eventdisplay ({flavour}) does not choose the zenith bin by {axis.expression}. "
                "Train with bin_zenith_deg on that axis."
            )
        if not axis.edges or axis.size > 10:
            faults.append("Eventdisplay takes up to 10 zenith bins, given by their edges")
    return faults


def fewest_obstacles(analysis: Analysis) -> list[str]:
    """Those of the flavour that comes nearest to running such a model."""
    return min((obstacles(analysis, flavour) for flavour in BINDABLE), key=len)


def fed_formula(variable: str) -> str:
    """What Eventdisplay feeds a forest for a variable. It scores a mark of failure like any number."""
    formula = FED.get(without_spaces(variable))
    return _MARKED.sub(r"raw.\1", formula) if formula else variable
